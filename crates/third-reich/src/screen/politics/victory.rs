//! The count of objectives, against the victory tables.

use engine::screen::Section;
use itertools::Itertools;

use crate::{
    Nation::{self, Germany, Japan},
    Nations, Situation, Theatre,
    markers::far_east,
    victory::tables::{self, Contender, NATIONAL_GOALS, Tables},
};

const COLUMNS: [&str; 7] = ["", "Holds", "Stalemate", "Marginal", "Tactical", "Decisive", "Level"];

pub fn sections(now: &Situation, tables: &Tables) -> Vec<Section> {
    let has_europe = now.map.has(Theatre::Europe);
    let text = format!(
        "After {} at the latest, each side scores the best level of its alliance or of any one major, and the higher \
         level wins (27). A level takes that many objectives{}.",
        now.scenario.last_turn,
        if has_europe { ", or for Germany to last until that turn" } else { "" }
    );
    let can_win = |&contender: &Contender| has_europe || tables.needs(now, contender).iter().any(Option::is_some);
    let standings = tables.contenders().filter(can_win).map(|contender| standing(now, tables, contender));
    let holders = Nations::ALL.majors().map(Some).chain([None]).filter_map(|major| holdings(now, major));
    let european = NATIONAL_GOALS.into_iter().filter(|_| has_europe);
    let european = european.map(|goal @ (land, major)| (land.to_owned(), major, tables::has_reached(now, goal)));
    let american = far_east::american_goals(now).into_iter().filter(|&hex| !now.map.site(hex).objective);
    let american = american.map(|hex| (now.map.name(hex), Japan, now.controller(hex) == Some(Japan)));
    let goals = european
        .chain(american)
        .map(|(goal, major, is_held)| [goal, major.to_string(), if is_held { "held" } else { "not held" }.into()]);
    let sections = [
        Section::new("As things stand").text(text).columns(COLUMNS).rows(standings),
        Section::new("Objectives").text("Those of a minor ally count for its major.").rows(holders),
        Section::new("National goals").text("Each is one more objective, for that major alone (27.5).").rows(goals),
    ];
    sections.into_iter().filter(|section| !section.rows.is_empty()).collect()
}

fn standing(now: &Situation, tables: &Tables, contender: Contender) -> [String; 7] {
    let members = contender.members(now);
    let held = match contender {
        _ if !members.is_empty() => tables::objectives(now, members).to_string(),
        Contender::Alliance(_) => "not allied".into(),
        Contender::Major(_) => "fallen".into(),
    };
    let must_survive = contender == Contender::Major(Germany) && tables.german_survival.iter().any(Option::is_some);
    let [stalemate, marginal, tactical, decisive] =
        if must_survive { levels(tables.german_survival) } else { levels(tables.needs(now, contender)) };
    let level = tables.level(now, contender).map_or("none".into(), |level| level.to_string());
    [contender.name().to_owned(), held, stalemate, marginal, tactical, decisive, level]
}

fn levels(row: tables::Row<impl ToString>) -> [String; 4] {
    row.map(|needed| needed.map_or("–".into(), |it| it.to_string()))
}

/// The objectives that count for a major, or for nobody.
fn holdings(now: &Situation, major: Option<Nation>) -> Option<[String; 2]> {
    let held = now.map.sites().iter().filter(|site| site.objective && tables::claimant(now, site.id) == major);
    let names = held.filter_map(|site| site.name()).sorted().collect_vec();
    let holder = major.map_or("Nobody", Nation::name);
    (!names.is_empty()).then(|| [format!("{holder} ({})", names.len()), names.join(", ")])
}
