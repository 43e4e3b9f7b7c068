//! Standing orders for fighting at sea (6.31, 6.81, 10.23).

use engine::mail::{Brief, Instruction, Policy, PolicyKind};
use geography::Hex;

use super::{
    replies::{ALWAYS, NEVER, Reply},
    subjects,
};
use crate::{
    Action, Nation, Situation, Zone,
    sailing::{Action::Engage, Kind, Round, coast, passage::Encounter, round::Phase},
    sea,
};

pub static ENCOUNTERS: Policy = Policy {
    id: "encounters",
    name: "Attacking a passing fleet",
    rule: "6.81",
    kind: PolicyKind::Reply,
    instructions: &[Instruction { id: "favoured", name: "If it carries troops, or the dice favour us" }, ALWAYS, NEVER],
};

pub static SALLIES: Policy = Policy {
    id: "sallies",
    name: "Coming out against a landing",
    rule: "10.23",
    kind: PolicyKind::Reply,
    instructions: &[
        Instruction { id: "ships", name: "With ships; keep aircraft for the beach" },
        Instruction { id: "all", name: "With ships and aircraft" },
        NEVER,
    ],
};

pub static WITHDRAWAL: Policy = Policy {
    id: "withdrawal",
    name: "Leaving a sea battle",
    rule: "6.31",
    kind: PolicyKind::Reply,
    instructions: &[Instruction { id: "outgunned", name: "When outgunned two to one" }, ALWAYS, NEVER],
};

/// The hits that a nation's side, and its enemies, can expect from a round, in sixths.
pub fn firepower(now: &Situation, nation: Nation, round: &Round) -> (u32, u32) {
    round.batteries(now, Phase::Sea).into_iter().fold((0, 0), |(own, enemy), battery| {
        let sixths = battery.dice * u32::from(7 - battery.hits_on);
        match now.enemies(nation).contains(battery.nation) {
            true => (own, enemy + sixths),
            false if now.enemies(nation).meets(now.enemies(battery.nation)) => (own + sixths, enemy),
            false => (own, enemy),
        }
    })
}

pub fn engage(now: &Situation, nation: Nation, encounter: &Encounter, brief: &Brief) -> Option<Reply> {
    let instruction = brief.instruction(&ENCOUNTERS, &[subjects::zone(encounter.zone)])?;
    let forces = encounter.forces(now, nation);
    let (own, enemy) = firepower(now, nation, &encounter.round(now, &[&encounter.committed[..], &forces].concat()));
    let is_favoured = own >= enemy || now.loads(encounter.fleet).any(|(_, load)| load.has_passengers());
    let attacks = *instruction == ALWAYS || *instruction != NEVER && is_favoured;
    Some((if attacks { Engage(forces).into() } else { Action::Done }, &ENCOUNTERS, instruction))
}

pub fn sally(now: &Situation, nation: Nation, hex: Hex, brief: &Brief) -> Option<Reply> {
    let instruction = brief.instruction(&SALLIES, &[subjects::place(hex)])?;
    let mut forces = coast::forces(now, nation, hex);
    forces.retain(|force| instruction.id == "all" || force.kind() != Kind::Air);
    Some((if *instruction == NEVER { Action::Done } else { Engage(forces).into() }, &SALLIES, instruction))
}

pub fn withdraw(now: &Situation, major: Nation, zone: Zone, brief: &Brief) -> Option<Reply> {
    let instruction = brief.instruction(&WITHDRAWAL, &[subjects::zone(zone)])?;
    let (own, enemy) = firepower(now, major, &Round::for_control(zone));
    let leaves = *instruction == ALWAYS || *instruction != NEVER && 2 * own < enemy;
    Some((if leaves { sea::Action::Withdraw.into() } else { Action::Done }, &WITHDRAWAL, instruction))
}
