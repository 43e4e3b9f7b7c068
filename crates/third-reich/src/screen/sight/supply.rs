//! Where a nation's units would be in supply.

use engine::screen::{Overlay, Pattern};
use geography::Hex;

use super::{FRIENDLY, HOSTILE, Look, NOTABLE, land, shade, supply_line};
use crate::{
    Nation::Japan,
    pacific::{bushido, china},
    screen::board::Panel,
    sea::{Navigator, Waters},
    supply::Supply,
};

/// 12.1, 12.4
pub fn overlay(look @ &Look { now, nation, hex }: &Look) -> Overlay {
    let (supply, friends, enemies) = (Supply::of(now, nation), now.friends(nation), now.enemies(nation));
    let is_ours = |&hex: &Hex| now.is_held_by(friends, hex) || now.troops(hex).contains(nation);
    let (fed, starved): (Vec<_>, Vec<_>) = land(now).filter(is_ours).partition(|&hex| supply.feeds(now, hex));
    let is_covered = |hex| (now.troops(hex) | now.zones(hex)).meets(enemies);
    let blocked = land(now).filter(|&hex| is_covered(hex) && !supply.passes_through(hex));
    let hostile = Navigator::new(now, nation).zones(|waters| waters == Waters::Hostile);
    let is_closed = |&hex: &Hex| {
        let zones = now.map.seas.zones(hex);
        now.map.site(hex).terrain.is_water() && !zones.is_empty() && zones.without(hostile).is_empty()
    };
    let shades = [
        shade(now, "In supply", (FRIENDLY, Pattern::Dots), fed),
        shade(
            now,
            "Blocked by the enemy",
            (HOSTILE, Pattern::Falling),
            blocked.chain(now.map.grid.hexes().filter(is_closed)),
        ),
        shade(now, "Cut off", ("#23211c", Pattern::Crossed), starved),
        shade(now, "Source", (NOTABLE, Pattern::Solid), supply.sources().iter().copied()),
    ];
    let Some(hex) = hex.filter(|&hex| (now.troops(hex) | now.aircraft(hex)).contains(nation)) else {
        return Overlay::of(shades, "Tap a unit to see its supply line.");
    };
    if china::contains(now, hex) && (nation == Japan || nation.is_chinese()) && supply.traces_from(hex) {
        let how = match nation {
            Japan => "from a river, a provincial capital, a beachhead or an HQ nearby (12.5)",
            _ => "as Chinese units are anywhere in China (12.24)",
        };
        return Overlay::of(shades, format!("{} is supplied, {how}.", now.map.name(hex)));
    }
    let line = supply_line::trace(now, nation, &supply, hex).filter(|_| supply.traces_from(hex));
    let note = verdict(look, &supply, hex, line.as_deref().and_then(<[Hex]>::last).copied());
    let line = line.filter(|line| line.len() > 1).map(|line| line.into_iter().map(|hex| now.map.space(hex)).collect());
    Overlay { line: line.map(|line| ("Supply line".into(), line)), ..Overlay::of(shades, note) }
}

fn verdict(&Look { now, nation, .. }: &Look, supply: &Supply, hex: Hex, source: Option<Hex>) -> String {
    let mut units = now.units_in(hex).filter(|(_, unit)| unit.nation == nation);
    let here = now.map.name(hex);
    match source {
        Some(source) if source == hex => format!("{here} is itself a source (12.2)."),
        Some(source) if !supply.sources().contains(&source) => {
            format!("{here} is supplied from the west edge (12.22).")
        }
        Some(source) => {
            let beyond = match Panel::of(source) {
                panel if panel == Panel::of(hex) => "",
                Panel::Europe => " The line goes on across Europe's map.",
                Panel::Pacific => " The line goes on across the Pacific map.",
                Panel::Chart => " The line goes on across the off-map chart.",
            };
            format!("{here} is supplied from {}.{beyond}", now.map.name(source))
        }
        None if supply.feeds(now, hex) => format!("{here} has no line, but a fortress supplies its own hex (12.6)."),
        None if now.units_in(hex).any(|(id, _)| now.variants.airlifted.contains(&id)) => {
            format!("{here} has no line. What was supplied from the air has enough for this turn (12.7).")
        }
        None if units.any(|(id, _)| supply.feeds_unit(now, id)) => {
            format!("{here} has no line. What dropped or came by sea is supplied for this turn (12.26, 12.29).")
        }
        None if nation == Japan => {
            let needs = bushido::HOLDS_OUT_ON - bushido::modifier(now, hex);
            let why = if china::contains(now, hex) {
                "no source in China is near enough"
            } else {
                "no path leads to a source"
            };
            format!("{here} is out of supply: {why}. Each unit holds out on {needs} or more (12.34).")
        }
        None => format!("{here} is out of supply: no open path leads to a source (12.1)."),
    }
}
