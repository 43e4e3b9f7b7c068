//! The units and places for which a seat can make an exception. Their ids are stored in saves.

use engine::{
    Seat,
    mail::{Charge, Policy, Subject},
};
use geography::Hex;

use super::{air, ground, naval};
use crate::{Nation, Situation, UnitId, Zone, air::bases};

pub fn place(hex: Hex) -> String {
    format!("hex {hex}")
}

/// The aircraft that are based in a hex, whichever they are at the time.
pub fn airfield(hex: Hex) -> String {
    format!("airfield {hex}")
}

pub fn unit(unit: UnitId) -> String {
    format!("unit {}", unit.0)
}

pub fn zone(zone: Zone) -> String {
    format!("zone {zone}")
}

pub fn at(now: &Situation, seat: &Seat, hex: Hex) -> Vec<Charge> {
    let is_ours = |nation: Nation| now.takes_part(nation) && now.command(nation).seat == *seat;
    let charge =
        |id, name, policies: &[&'static Policy]| Charge { subject: Subject { id, name }, policies: policies.into() };
    let units = || now.units_in(hex).filter(|(_, unit)| is_ours(unit.nation));
    let (site, name) = (now.map.site(hex), now.map.name(hex));
    let mut charges = Vec::new();
    if now.controller(hex).is_some_and(is_ours) || units().next().is_some() {
        let sallies = (now.scenario.whole_war && site.port.is_some()).then_some(&naval::SALLIES);
        let policies = [&ground::STANDING, &air::SUPPORT, &air::INTERCEPTION].into_iter().chain(sallies);
        charges.push(charge(place(hex), name.clone(), &policies.collect::<Vec<_>>()));
        if bases::capacity(now, hex) > 0 {
            charges.push(charge(
                airfield(hex),
                format!("Aircraft based at {name}"),
                &[&air::SUPPORT, &air::INTERCEPTION],
            ));
        }
    }
    charges.extend(
        units().map(|(id, it)| charge(unit(id), format!("{} {it}", it.nation), &[&ground::STANDING, &ground::LOSSES])),
    );
    let waters = now.map.seas.zones(hex).iter().filter(|_| now.scenario.whole_war && site.country.is_none());
    charges.extend(waters.map(|it| charge(zone(it), it.to_string(), &[&naval::ENCOUNTERS, &naval::WITHDRAWAL])));
    charges
}
