//! Losses, and the questions that need only a yes, a no or a hex.

use engine::screen::{Mark, Role};
use itertools::Itertools;

use super::battle_board::meaning;
use crate::{
    Action, Counter, Hex, UnitId,
    charts::CombatResult,
    combat::{
        battle::Battle,
        losses::{self, Toll},
    },
    land::stacking,
    nations::east::{self, Demand},
    screen::{
        counted, counters,
        desk::{Desk, Edit, answer, toggled},
    },
};

/// The bar holds so many counters. With more to pick from, it shows those of the hex last tapped.
const MOST_SHOWN: usize = 24;

/// Returns the units that are picked. Where a fixed number are wanted, a new pick displaces the oldest.
pub fn pick(desk: &mut Desk, candidates: &[UnitId], wanted: Option<usize>, label: &str) -> Vec<UnitId> {
    let (now, draft) = (desk.now, desk.draft);
    let picked = match (draft.edit(), desk.decision.default_action(now)) {
        (Some(Edit::Pick(units)), _) => units.clone(),
        (_, Action::Pick(units)) => units,
        _ => Vec::new(),
    };
    let are_many = candidates.len() > MOST_SHOWN;
    for &id in candidates {
        let (hex, is_picked) = (now.unit(id).hex(), picked.contains(&id));
        if !are_many || is_picked || hex == draft.from {
            let mut units = toggled(&picked, &[id]);
            units.drain(..wanted.map_or(0, |wanted| units.len().saturating_sub(wanted)));
            let caption = hex.map(|hex| hex.to_string()).unwrap_or_default();
            desk.unit(id, caption, is_picked, Ok(draft.edited(Edit::Pick(units))));
        }
    }
    for (units, mark) in [(&picked[..], Mark::Selected), (candidates, Mark::Source)] {
        for hex in units.iter().filter_map(|&id| now.unit(id).hex()) {
            desk.mark(hex, mark, "", are_many.then(|| draft.with(|draft| draft.from = Some(hex))));
        }
    }
    desk.confirm(label, desk.judged(Action::Pick(picked.clone())));
    picked
}

pub fn losses(desk: &mut Desk, toll: &Toll) {
    let now = desk.now;
    let text = "Each unit picked loses a step, and pays its whole printed strength. The cheapest are proposed.";
    desk.offer.ask("Losses", "12.43", text);
    let paid: u32 =
        pick(desk, &toll.units, None, "Take the losses").iter().map(|&id| losses::worth(now.unit(id))).sum();
    desk.offer.figure("Paid", format!("{paid} of {}", toll.owed));
}

pub fn overstack(desk: &mut Desk, hex: Hex) {
    let (now, excess) = (desk.now, stacking::excess(desk.now, hex));
    desk.offer.ask(
        "Overstacking",
        "12.62",
        format!("The hex must lose {}. Tap to change which.", counted(excess, "unit")),
    );
    desk.offer.prompt.subject = now.map.name(hex);
    pick(desk, &stacking::candidates(now, hex), Some(excess), "Eliminate");
}

pub fn frostbite(desk: &mut Desk) {
    let text = "The cold reduces one infantry division to a battlegroup. Tap a stack to choose another.";
    desk.offer.ask("The first winter", "U4.2", text);
    pick(desk, &east::frostbitten(desk.now).collect_vec(), Some(1), "Reduce it");
}

pub fn demand(desk: &mut Desk, demand: &Demand) {
    let text =
        "The Axis has missed a withdrawal, so you choose the German units that leave. Tap a stack to see its own.";
    desk.offer.ask("Missed withdrawal", "E2.23", text);
    let owed = demand.0.iter().dedup_with_count().map(|(count, strength)| format!("{count} × {strength}"));
    desk.offer.figure("Owed, by least strength", owed.format(", "));
    pick(desk, &east::exactable(desk.now), None, "Withdraw them");
}

pub fn swap(desk: &mut Desk, battle: &Battle, result: CombatResult) {
    let text = format!("The result is {result}: {}. In this winter you may retreat instead.", meaning(result));
    desk.offer.ask("Winter attack", "U4.3", text);
    battle.attack.targets.iter().for_each(|&hex| desk.mark(hex, Mark::Engaged, result.to_string(), None));
    desk.show(&battle.attack.units);
    yes_or_no(desk, "Take an Ar", &format!("Keep {result}"));
}

pub fn uprising(desk: &mut Desk, centre: Hex) {
    let now = desk.now;
    desk.offer.ask("Uprising", "U5.2", "The garrison is too weak, and a division rises. Tap where it appears.");
    desk.offer.prompt.subject = now.map.name(centre);
    desk.offer.piece(counters::printed(Counter::SOVIET_INFANTRY), String::new(), true, None);
    for hex in east::uprising_hexes(now, centre) {
        desk.mark(hex, Mark::Destination, "", answer(Action::Place(hex)));
    }
    desk.finish("No uprising");
}

pub fn associate(desk: &mut Desk) {
    let text = format!("The {} offer to end hostilities, and to be your associates again.", desk.now.player.name());
    desk.offer.ask("Association", "37.0", text);
    yes_or_no(desk, "Accept", "Refuse");
}

/// The usual answer is the main button.
pub fn yes_or_no(desk: &mut Desk, yes: &str, no: &str) {
    let usual = desk.decision.default_action(desk.now);
    for (label, action) in [(yes, Action::Agree), (no, Action::Done)] {
        desk.offer.option(label, if action == usual { Role::Confirm } else { Role::Plain }, answer(action));
    }
}
