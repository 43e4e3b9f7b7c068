//! The count of objectives, against the victory tables.

use engine::screen::Section;
use itertools::Itertools;

use crate::{
    Nation::Germany,
    Nations, Situation,
    victory::tables::{self, Contender, NATIONAL_GOALS, Tables},
};

pub fn sections(now: &Situation, tables: &Tables) -> [Section; 3] {
    let standings = tables.contenders().map(|contender| {
        let (members, level) = (contender.members(now), tables.level(now, contender));
        let held = match contender {
            _ if !members.is_empty() => tables::objectives(now, members).to_string(),
            Contender::Alliance(_) => "not allied".into(),
            Contender::Major(_) => "fallen".into(),
        };
        let survival = tables.german_survival.iter().flatten().filter(|_| contender == Contender::Major(Germany));
        let needs =
            tables.needs(now, contender).into_iter().map(|needed| needed.map_or("–".into(), |it| it.to_string()));
        let needs = Some(survival.into_iter().join(" / "))
            .filter(|turns| !turns.is_empty())
            .unwrap_or_else(|| needs.into_iter().join(" / "));
        [contender.name().to_owned(), held, needs, level.map_or("none".into(), |level| level.to_string())]
    });
    let printed = || now.map.sites().iter().filter(|site| site.objective);
    let holders = Nations::ALL.majors().map(Some).chain([None]).filter_map(|major| {
        let names =
            printed().filter(|site| tables::claimant(now, site.id) == major).filter_map(|site| site.name()).sorted();
        let holder = major.map_or("Nobody", |major| major.name());
        (names.len() > 0).then(|| [format!("{holder} ({})", names.len()), names.into_iter().join(", ")])
    });
    let goals = NATIONAL_GOALS.map(|goal @ (land, major)| {
        [
            land.to_owned(),
            major.to_string(),
            if tables::has_reached(now, goal) { "held" } else { "not held" }.to_owned(),
        ]
    });
    let text = format!(
        "After {} at the latest, each side scores the best level of its alliance or of any one major, and the higher \
         level wins (27). The levels are Stalemate, Marginal, Tactical and Decisive.",
        now.scenario.last_turn
    );
    [
        Section::new("As things stand").text(text).columns(["", "Objectives", "Levels at", "Level"]).rows(standings),
        Section::new("Objectives").text("A minor ally's count for its major.").rows(holders),
        Section::new("National goals").text("Each is one more objective, for that major alone (27.5).").rows(goals),
    ]
}
