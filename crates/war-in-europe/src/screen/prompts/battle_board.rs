//! An attack's odds, the reasons for them, and the chance of each result.

use engine::screen::{BattleSide, Chances, Possibility, Section, Sheet};
use itertools::Itertools;

use crate::{
    Attack, Situation, UnitId,
    charts::CombatResult,
    combat::{
        WHOLE,
        odds::{self, Odds},
        strength::Strength,
    },
    screen::{capitalised, counters, desk::Desk},
};

pub fn meaning(result: CombatResult) -> &'static str {
    match result {
        CombatResult::Ae => "every attacker loses a step",
        CombatResult::AEx => "attackers lose the defenders' strength",
        CombatResult::Ar => "attackers retreat",
        CombatResult::Br => "both retreat",
        CombatResult::Dr => "defenders retreat",
        CombatResult::Ex => "defenders lose a step, attackers as much",
        CombatResult::HalfEx => "defenders lose a step, attackers half as much",
        CombatResult::De => "every defender loses a step",
    }
}

fn points(strength: &Strength) -> String {
    (f64::from(strength.total) / f64::from(WHOLE)).to_string()
}

fn side(now: &Situation, name: &str, units: &[UnitId], strength: &Strength) -> BattleSide {
    let units = units.iter().map(|&id| now.unit(id));
    BattleSide {
        name: name.into(),
        nations: units.clone().map(|unit| unit.nation().livery()).unique().collect(),
        counters: units.map(|unit| (counters::counter(unit), String::new())).collect(),
        sources: Vec::new(),
        summary: format!("Strength {}", points(strength)),
        notes: strength.reasons.iter().map(|(rule, reason)| format!("{} ({rule}).", capitalised(reason))).collect(),
    }
}

pub fn lay_out(desk: &mut Desk, attack: &Attack, odds: &Odds) {
    let now = desk.now;
    let column = odds.column.map_or("Below 1:2".into(), odds::column_name);
    desk.offer.figure("Odds", &column);
    desk.offer.figure("Table", odds.table);
    if odds.modifier() != 0 {
        desk.offer.figure("Roll", format!("{:+}", odds.modifier()));
    }
    let mut attackers = side(now, "Attack", &attack.units, &odds.attack);
    attackers
        .notes
        .extend(odds.modifiers.iter().map(|(rule, what, by)| format!("{what}: {by:+} to the roll ({rule}).")));
    if odds.is_unsupplied {
        attackers.notes.push(format!("Out of supply: they lose {} more, whatever the result (12.43).", odds.price));
    }
    let possibility = |(faces, result): (usize, CombatResult)| Possibility {
        label: format!("{result}: {}", meaning(result)),
        chance: faces as f64 / 6.0,
        decisive: result >= CombatResult::Dr,
    };
    let is_exchange = |result| matches!(result, CombatResult::AEx | CombatResult::Ex | CombatResult::HalfEx);
    let chances = odds.column.map(|_| Chances {
        title: format!("{column} on table {}", odds.table),
        results: odds.results(now).into_iter().sorted().rev().dedup_with_count().map(possibility).collect(),
        summary: match odds.results(now).into_iter().any(is_exchange) {
            true => format!("An exchange costs the attackers {} in printed strength.", odds.price),
            false => String::new(),
        },
    });
    let sides = [attackers, side(now, "Defence", &odds.defenders, &odds.defence)];
    desk.offer.prompt.card = Some(Sheet::of("The odds", Section::default().sides(sides).chances(chances)));
}
