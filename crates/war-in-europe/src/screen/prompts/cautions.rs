//! What a player would regret having left behind when a phase ends.

use itertools::Itertools;

use super::{attack, command, reinforce};
use crate::{
    Mark, Order, Phase, Side,
    combat::battle,
    deployment,
    land::stacking,
    nations::east,
    screen::{counted, desk::Desk},
    supply,
};

/// A withdrawal is announced so many turns ahead, which is about what the journey takes.
const NOTICE: u16 = 3;

pub fn add(desk: &mut Desk) {
    let now = desk.now;
    standing_orders(desk);
    match now.phase {
        Phase::Deployment(_) => {
            let holes = deployment::holes(now);
            if !holes.is_empty() {
                desk.caution("S3.23", "No infantry covers part of the start line.", holes.iter());
            }
        }
        phase if phase.takes_arrivals() => {
            if let count @ 1.. = reinforce::waiting(now).len() {
                desk.caution("E2.1", format!("{} would wait for another turn.", counted(count, "reinforcement")), []);
            }
        }
        Phase::Movement => {
            let hexes = stacking::overstacked(now);
            if !hexes.is_empty() {
                let names = hexes.iter().map(|&hex| now.map.name(hex)).join(", ");
                desk.caution(
                    "12.62",
                    format!("Units would be lost for overstacking in {names}. Unstack moves them."),
                    hexes,
                );
            }
            garrisons(desk);
            withdrawals(desk);
        }
        Phase::Rail => withdrawals(desk),
        Phase::Combat => {
            let hexes = battle::assaults(now);
            if !hexes.is_empty() {
                desk.caution("7.33", "An assault would be fought with only the units that landed.", hexes);
            }
            let hexes = attack::delegated(now);
            let has_fought =
                now.army(now.player).any(|(it, _)| it.order == Some(Order::Delegated) && it.is(Mark::Attacked));
            if !hexes.is_empty() && !has_fought && desk.draft.topic == Default::default() {
                desk.caution("11.0", "The units left to the computer have made no attack.", hexes);
            }
        }
        Phase::Mechanized => {
            let flown = now.army(now.player).filter(|(unit, _)| unit.is(Mark::Flown));
            let hexes = flown.filter(|(unit, _)| !supply::is_supplied(now, unit)).map(|(_, hex)| hex).collect_vec();
            if !hexes.is_empty() {
                desk.caution("8.0", "Airborne units that supply has not reached would be lost.", hexes);
            }
        }
        _ => {}
    }
}

fn standing_orders(desk: &mut Desk) {
    let now = desk.now;
    let hexes = command::awaited(now);
    if !hexes.is_empty() {
        let text = format!("{} with standing orders would not move.", counted(hexes.len(), "unit"));
        desk.caution(command::rule(now), text, hexes);
    }
}

/// Only infantry counts, and this is the phase in which it marches.
fn garrisons(desk: &mut Desk) {
    let hexes = east::weak_garrisons(desk.now);
    if desk.now.player == Side::Axis && !hexes.is_empty() {
        let names = hexes.iter().map(|&hex| desk.now.map.name(hex)).join(", ");
        let text =
            format!("An uprising may start at {names}, with less than {} in infantry on or beside it.", east::GARRISON);
        desk.caution("U5.0", text, hexes);
    }
}

fn withdrawals(desk: &mut Desk) {
    let now = desk.now;
    let Some((date, demand)) = east::next_withdrawal(now).filter(|_| now.player == Side::Axis) else { return };
    if !demand.0.is_empty() && date > now.date && date <= now.date.after(NOTICE) {
        let owed =
            demand.0.iter().dedup_with_count().map(|(count, strength)| format!("{count} of strength {strength}"));
        desk.caution(
            "E2.23",
            format!("German units must leave by the west edge before {date}: {}.", owed.format(", ")),
            [],
        );
    }
}
