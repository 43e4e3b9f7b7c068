//! Where the stack in hand can go over land.

use std::collections::BTreeMap;

use engine::screen::Mark;
use itertools::Itertools;

use super::command;
use crate::{
    Arm, Command, Hex, Move, Order, Plan, Situation, Unit, UnitId, deployment, land,
    nations::{limits, neutrals},
    screen::desk::{Desk, Goal, Topic, give},
    staff,
};

/// In a set-up, the hexes so near are marked. Any other can be pointed at.
const REDEPLOYMENT: u8 = 4;

pub fn destinations(desk: &mut Desk, from: Hex, party: &[Unit]) {
    let (now, draft) = (desk.now, desk.draft);
    // 20.14, 50.3: those that must stay in supply go before the others can break it.
    let party = party.iter().sorted_by_key(|unit| !(unit.arm().is_gun() || unit.arm() == Arm::Security)).collect_vec();
    let mut stops = BTreeMap::<Hex, Vec<staff::Stop>>::new();
    for stop in party.iter().flat_map(|unit| staff::reach(now, unit)) {
        stops.entry(stop.hex).or_default().push(stop);
    }
    let has_overruns = overruns(desk, from, &party);
    let size = party.iter().filter(|unit| unit.arm().takes_room()).count();
    stops.retain(|&hex, ways| ways.len() == party.len() && now.room(now.player, hex) >= size);
    let is_tangled = |hex| {
        party.len() > 1 && party.iter().any(|unit| unit.arm() == Arm::Repair || limits::is_rationed(now, unit, hex))
    };
    let (is_stuck, mut has_forced) = (stops.is_empty(), false);
    for (hex, ways) in stops {
        let is_forced = ways.iter().any(|way| way.is_forced);
        let cost = ways.iter().map(|way| way.cost).max().unwrap_or_default();
        let invades = ways.iter().flat_map(|way| &way.path).any(|&hex| neutrals::is_violation(now, now.player, hex));
        // Dice and a new enemy are confirmed first, as is a move that depends on how the one before it goes.
        let next = if is_forced || invades || is_tangled(hex) {
            draft.to(Topic::Preview(Goal::Near(hex)))
        } else {
            let moves = party.iter().zip(ways).map(|(unit, way)| Command::Move(Move::along(unit.id, way.path)));
            give(countermand(party.iter().copied()).into_iter().chain(moves).collect())
        };
        has_forced |= is_forced;
        desk.mark(hex, Mark::Destination, if is_forced { "F".into() } else { cost.to_string() }, next);
    }
    let sentences = [
        (is_stuck, "These units can go nowhere together."),
        (!is_stuck, "Tap where they go. A figure is the cost."),
        (party.iter().any(|unit| unit.arm() == Arm::Repair), "Send far has it mend the track to any hex."),
        (has_forced, "F needs a forced march."),
        (has_overruns, "A red hex can be overrun."),
    ];
    desk.say(command::rule(now), sentences.iter().filter(|it| it.0).map(|it| it.1).join(" "));
    let points = party.iter().map(|unit| land::allowance(now, unit, from).saturating_sub(unit.spent));
    desk.offer.figure("Movement points", points.min().unwrap_or(0));
}

/// An order given by hand ends a destination or a sleep.
pub fn countermand<'a>(party: impl IntoIterator<Item = &'a Unit>) -> Option<Command> {
    let is_bound = |unit: &&Unit| unit.hex().is_some() && unit.order.is_some_and(|order| order != Order::Delegated);
    let units = party.into_iter().filter(is_bound).map(|unit| unit.id).collect_vec();
    (!units.is_empty()).then_some(Command::Standing { units, order: None })
}

/// Returns whether there is any.
fn overruns(desk: &mut Desk, from: Hex, party: &[&Unit]) -> bool {
    let (now, ids) = (desk.now, party.iter().map(|unit| unit.id).collect_vec());
    let range = party.iter().map(|unit| land::allowance(now, unit, from)).max().unwrap_or(0);
    let near = from.within(range).filter(|&hex| now.lines(now.player).hostile.contains(hex));
    let (mut has_any, mut has_prize) = (false, false);
    for hex in near {
        let Some(command) = overrun(now, &ids, hex, desk.draft.manner.scorches) else { continue };
        has_any = true;
        has_prize |= now.stack(hex).any(|unit| unit.arm() == Arm::Supply);
        let is_neutral = |order: &Move| order.path.iter().any(|&hex| neutrals::is_violation(now, now.player, hex));
        let invades =
            now.is_campaign() && matches!(&command, Command::Overrun { moves, .. } if moves.iter().any(is_neutral));
        let next = if invades { desk.draft.to(Topic::Preview(Goal::Far(hex))) } else { give(vec![command]) };
        desk.mark(hex, Mark::Target, "Overrun", next);
    }
    if has_prize {
        desk.switch("Destroy supply", |manner| &mut manner.scorches);
    }
    has_any
}

pub fn overrun(now: &Situation, units: &[UnitId], hex: Hex, scorches: bool) -> Option<Command> {
    match staff::overrun(now, units, hex)? {
        Command::Overrun { moves, .. } => Some(Command::Overrun { moves, capture: !scorches }),
        other => Some(other),
    }
}

/// The enemies nearest to these units are overrun first, since that opens the way to those behind.
pub fn all_overruns(now: &Situation, units: &[UnitId]) -> Vec<Command> {
    let stands = units.iter().filter_map(|&id| now.unit(id).hex()).sorted().dedup().collect_vec();
    let enemies = now.lines(now.player).hostile.iter();
    let enemies = enemies.sorted_by_cached_key(|hex| stands.iter().map(|at| at.distance(*hex)).min());
    let mut plan = Plan::new(now.rules, now);
    enemies.filter_map(|hex| staff::overrun(&plan, units, hex).filter(|command| plan.give(command).is_ok())).collect()
}

pub fn redeploy(desk: &mut Desk, from: Hex, party: &[Unit]) {
    let now = desk.now;
    let areas = party.iter().filter_map(|unit| deployment::party(now, unit.id).ok()).collect_vec();
    let names = areas.iter().map(|area| &area.name).unique().join("; ");
    desk.say("S0.1", format!("Tap a hex nearby, or use Send far. Their area: {names}."));
    let is_open = |&hex: &Hex| {
        let has_room = now.stack(hex).count() + party.len() <= Situation::stacking_limit(now.player);
        has_room && now.map.land.contains(hex) && areas.iter().all(|area| area.hexes.contains(hex))
    };
    for hex in from.within(REDEPLOYMENT).filter(is_open) {
        desk.mark(hex, Mark::Destination, "", desk.draft.to(Topic::Preview(Goal::Far(hex))));
    }
}
