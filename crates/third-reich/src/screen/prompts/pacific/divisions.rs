//! Counters that are exchanged or turned over: divisions and fleet trains.

use engine::screen::Role;
use geography::Hex;
use itertools::Itertools;

use super::order;
use crate::{
    Berth, UnitId,
    pacific::{Action, divisions, trains},
    screen::{desk::Desk, words},
};

/// A button for each kind of these units that can break down.
pub fn show_breakdowns(desk: &mut Desk, units: &[UnitId]) {
    let now = desk.now;
    let breakable = units.iter().copied().filter(|&unit| divisions::break_down(now, unit).is_ok());
    for unit in breakable.unique_by(|&unit| (now.unit(unit).nation, now.unit(unit).to_string())) {
        desk.offer.option(format!("Break down {}", now.unit(unit)), Role::Plain, order(Action::BreakDown(unit)));
    }
}

pub fn show_reunions(desk: &mut Desk) {
    let now = desk.now;
    for unit in divisions::reunited(now, desk.nation) {
        let divisions = now.pacific.breakdowns.iter().filter(|it| it.unit == unit);
        let place = divisions.map(|it| words::place(now, now.hex_of(it.divisions[0]))).join("");
        desk.offer.option(
            format!("Recombine {} in {place}", now.unit(unit)),
            Role::Plain,
            order(Action::Recombine(unit)),
        );
    }
}

/// The trains that can be turned over in a port, or with none picked, anywhere.
pub fn show_trains(desk: &mut Desk, port: Option<Hex>) {
    let now = desk.now;
    for train in trains::flips(now).into_iter().filter(|it| port.is_none() || it.berth.hex() == port) {
        let place = train.berth.hex().map(|hex| words::place(now, hex)).unwrap_or_default();
        let label = match train.berth {
            Berth::Docked(_) => format!("Free the fleet train at {place}"),
            _ => format!("Make {place} a major port"),
        };
        desk.offer.option(label, Role::Plain, order(Action::Flip(train)));
    }
}
