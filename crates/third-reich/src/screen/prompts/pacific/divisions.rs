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

/// A button for each kind of these units that can break down. One that lacks only the counters says so.
pub fn show_breakdowns(desk: &mut Desk, units: &[UnitId]) {
    let now = desk.now;
    let offers = units.iter().filter_map(|&unit| {
        let (whole, verdict) = (now.unit(unit), divisions::break_down(now, unit));
        let has_kin = || now.units.iter().any(|it| it.division && (it.nation, it.arm()) == (whole.nation, whole.arm()));
        let is_shown = verdict
            .as_ref()
            .err()
            .is_none_or(|it| it.reason == divisions::NO_COUNTERS && has_kin() && now.hex_of(unit).is_annexed());
        is_shown.then(|| ((whole.nation, whole.to_string()), verdict.map(|_| order(Action::BreakDown(unit)))))
    });
    for ((_, name), next) in offers.unique_by(|(kind, _)| kind.clone()) {
        desk.offer.option(format!("Break down {name}"), Role::Plain, next);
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
