//! The battle board of a ground attack.

use engine::screen::{BattleSide, Counter, DiceSource, Section, Sheet};
use itertools::Itertools;

use super::{chances, sources};
use crate::{
    Mission, Post, Situation, Stage, Unit,
    combat::{
        Battle,
        engagement::{Engagement, support},
        force::{Combatant, Force},
    },
    screen::{counters, words::count},
};

/// Before the dice: the board, and the chances.
pub fn ahead(now: &Situation, engagement: &Engagement) -> Sheet {
    let sides = on_the_map(now, engagement, |unit| (counter(now, unit), toughness(unit)));
    let mut chart = match engagement.defenders.unhurt.is_empty() {
        true => {
            Section::default().text("No dice are rolled: an HQ alone is eliminated (9.33), and an empty hex is open.")
        }
        false => chances::of_ground_battle(engagement),
    };
    let is_undecided = now.impulse.as_ref().is_some_and(|impulse| impulse.stage != Stage::Battles);
    if is_undecided && !chart.chances.is_empty() {
        chart.text += " Any defensive air support is still to come.";
    }
    Sheet { title: title(engagement), sections: vec![Section::default().sides(sides), chart] }
}

/// After the dice: what has become of each unit, and the hits that are still to be taken.
pub fn under_way(now: &Situation, battle: &Battle) -> Sheet {
    let engagement = &battle.engagement;
    let fate = |unit: &Combatant| {
        let (counter, there) = (counter(now, unit), now.unit(unit.id));
        match there.hex() {
            None => (Counter { spent: true, ..counter }, "Lost".into()),
            Some(hex) if hex != unit.hex => (counter, format!("To {hex}")),
            Some(_) if there.face() != unit.face => (counter, "Reduced".into()),
            Some(_) => (counter, toughness(unit)),
        }
    };
    let mut sides = on_the_map(now, engagement, fate);
    let [attack, defence] = &mut sides;
    let pending = [(attack, &engagement.attackers, !battle.defending), (defence, &engagement.defenders, true)];
    for (side, force, _) in
        pending.into_iter().filter(|(_, it, is_due)| *is_due && it.hits > 0 && !it.unhurt.is_empty())
    {
        side.notes.insert(0, format!("{} not yet taken.", count(force.hits, "hit")));
    }
    Sheet::of(title(engagement), Section::default().sides(sides))
}

fn title(engagement: &Engagement) -> String {
    format!("Battle board: {}", engagement.hexes().join(", ")).trim_end_matches([':', ' ']).to_owned()
}

fn counter(now: &Situation, unit: &Combatant) -> Counter {
    counters::unit(&Unit { spent: false, ..now.unit(unit.id).clone() })
}

/// The hits that cost a unit a step.
pub fn toughness(unit: &Combatant) -> String {
    if unit.strength == 0 { String::new() } else { format!("Takes {}", unit.toughness()) }
}

fn on_the_map(
    now: &Situation,
    engagement: &Engagement,
    draw: impl Fn(&Combatant) -> (Counter, String),
) -> [BattleSide; 2] {
    let mut sides = sides(engagement, draw);
    let missions =
        [(&engagement.attackers, Mission::OffensiveSupport), (&engagement.defenders, Mission::DefensiveSupport)];
    for (side, (force, mission)) in sides.iter_mut().zip(missions) {
        side.nations = force.units.iter().map(|unit| unit.nation).sorted().dedup().map(counters::livery).collect();
        let flights = engagement.hexes().flat_map(|hex| support(now, mission, hex));
        let squadrons = flights.flat_map(|id| now.air.at(Post::Flight(id)));
        side.counters.extend(squadrons.map(|squadron| (counters::squadron(squadron), "Air".into())));
    }
    sides
}

/// The attack and the defence, with their ground units drawn and captioned by `draw`.
pub fn sides(engagement: &Engagement, draw: impl Fn(&Combatant) -> (Counter, String)) -> [BattleSide; 2] {
    let side = |name: &str, force: &Force, sources: Vec<DiceSource>| {
        let counters = force.units.iter().sorted_by_key(|unit| (!unit.dropping, unit.strength)).map(|unit| {
            let (counter, caption) = draw(unit);
            (Counter { unsupplied: force.unsupplied.contains(&unit.id), ..counter }, caption)
        });
        let sources =
            if engagement.defenders.units.iter().any(|unit| unit.strength > 0) { sources } else { Vec::new() };
        BattleSide {
            name: name.into(),
            counters: counters.collect(),
            sources,
            summary: String::new(),
            notes: notes(force),
            nations: Vec::new(),
        }
    };
    [
        side("Attack", &engagement.attackers, sources::attack(engagement)),
        side("Defence", &engagement.defenders, sources::defence(engagement)),
    ]
}

fn notes(force: &Force) -> Vec<String> {
    let has = |test: fn(&Combatant) -> bool| force.units.iter().any(test);
    let notes = [
        (!force.unsupplied.is_empty(), "Out of supply: leftover hits cost a step (9.36)."),
        (!force.bankrupt.is_empty(), "No quarter: leftover hits cost a step, not BRPs (9.36)."),
        (has(|unit| unit.landing), "Units that land are hit first, and any hit costs a step (10.25)."),
        (has(|unit| unit.dropping && !unit.landing), "A PARA is hit first, and is lost if its hex holds (9.38)."),
        (has(|unit| unit.toughness() > unit.strength), "A garrison at most doubles, and takes twice the hits (13.61)."),
    ];
    notes.into_iter().filter(|&(holds, _)| holds).map(|(_, note)| note.into()).collect()
}
