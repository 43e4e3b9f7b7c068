//! The count of objectives, against the victory tables.

use engine::screen::Section;
use itertools::Itertools;

use crate::{
    Nation::{self, Germany},
    Nations, Situation,
    victory::tables::{self, Contender, NATIONAL_GOALS, Tables},
};

const COLUMNS: [&str; 7] = ["", "Holds", "Stalemate", "Marginal", "Tactical", "Decisive", "Level"];

pub fn sections(now: &Situation, tables: &Tables) -> [Section; 3] {
    let text = format!(
        "After {} at the latest, each side scores the best level of its alliance or of any one major, and the higher \
         level wins (27). A level takes that many objectives, or for Germany to last until that turn.",
        now.scenario.last_turn
    );
    let standings = tables.contenders().map(|contender| standing(now, tables, contender));
    let holders = Nations::ALL.majors().map(Some).chain([None]).filter_map(|major| holdings(now, major));
    let goals = NATIONAL_GOALS.map(|goal @ (land, major)| {
        [land, major.name(), if tables::has_reached(now, goal) { "held" } else { "not held" }]
    });
    [
        Section::new("As things stand").text(text).columns(COLUMNS).rows(standings),
        Section::new("Objectives").text("Those of a minor ally count for its major.").rows(holders),
        Section::new("National goals").text("Each is one more objective, for that major alone (27.5).").rows(goals),
    ]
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
