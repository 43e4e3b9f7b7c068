//! Bases and bomb damage, on the map and in the hex inspector.

use engine::screen::{Counter, Symbol};
use itertools::Itertools;

use super::log;
use crate::{
    Hex, Side, Situation,
    campaign::bombing::{Base, Damage, Status, bases},
    screen::{
        capitalised,
        counters::{self, PLAIN},
        terms::list,
    },
};

pub fn all(now: &Situation) -> Vec<(Hex, Counter)> {
    let state = &now.campaign.bombing;
    let bases = state.bases.iter().map(|&base| (base.hex, base_marker(base)));
    let damage = state.hits.iter().map(|hit| hit.hex).unique().map(|hex| {
        let hits = state.hits.iter().filter(|hit| hit.hex == hex).map(|hit| letter(hit.damage));
        let figures =
            hits.sorted().dedup_with_count().map(|(n, it)| if n > 1 { format!("{n}{it}") } else { it.into() });
        let marker = counters::marker(PLAIN, Symbol::HeavyBomber, format!("Bomb damage. {}", damage_at(now, hex)));
        (hex, Counter { figures: figures.format(" ").to_string(), ..marker })
    });
    bases.chain(damage).collect()
}

fn base_marker(base: Base) -> Counter {
    let marker =
        counters::marker(Side::Allies.livery(), Symbol::Airbase, format!("Strategic air base: {}", state_of(base)));
    let is_open = base.status == Status::Open;
    let figures = if is_open { format!("{}/{}", base.bombers, base.escorts) } else { String::new() };
    Counter { figures, spent: !is_open, ..marker }
}

fn letter(damage: Damage) -> &'static str {
    match damage {
        Damage::Manufacturing => "M",
        Damage::Resource => "R",
        Damage::Transport => "T",
    }
}

fn state_of(base: Base) -> String {
    match base.status {
        Status::Building => "being built".into(),
        Status::Open => log::wing(base.bombers, base.escorts),
        Status::Closing => "closing".into(),
    }
}

/// Empty if there is none.
pub fn base_at(now: &Situation, hex: Hex) -> String {
    let Some(base) = now.campaign.bombing.base(hex) else { return String::new() };
    capitalised(state_of(base)) + if bases::is_supplied(now, hex) { "" } else { ", out of supply" }
}

/// Empty if there is none.
pub fn damage_at(now: &Situation, hex: Hex) -> String {
    capitalised(list(now.campaign.bombing.hits.iter().filter(|hit| hit.hex == hex).map(|&hit| log::hit(now, hit))))
}
