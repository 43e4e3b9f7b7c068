//! Picking factors of ships, and of TAC that work with them.

use engine::{
    Refusal,
    screen::{Counter, Mark, Next},
};
use geography::Hex;
use itertools::Itertools;

use crate::{
    Berth, Flotilla,
    sailing::Target,
    screen::{
        counters,
        desk::{Desk, Draft, NO_MORE, only_if},
        words,
    },
};

const TOO_DEAR: &str = "There are too few BRPs left to pay for another factor";

pub fn counter(force: Target) -> Counter {
    match force {
        Target::Ships(flotilla) => counters::flotilla(flotilla),
        Target::Air(squadron) => counters::squadron(squadron),
        Target::Navy(nation, _) => counters::beachhead(nation),
    }
}

pub fn name(force: Target) -> String {
    match force {
        Target::Ships(flotilla) => words::flotilla(flotilla),
        Target::Air(squadron) => words::squadron(squadron),
        Target::Navy(nation, _) => nation.to_string(),
    }
}

/// Ground units and aircraft that are picked take the place of ships.
pub fn picked(draft: &Draft) -> &[Target] {
    if draft.units.is_empty() && draft.air.is_empty() { &draft.sea.picked } else { &[] }
}

/// The one flotilla that is picked.
pub fn ships(draft: &Draft) -> Option<Flotilla> {
    if let &[Target::Ships(flotilla)] = picked(draft) { Some(flotilla) } else { None }
}

pub fn factors_of(picked: &[Target], force: Target) -> u8 {
    picked.iter().find(|it| it.is_part_of(force)).map_or(0, |it| it.factors())
}

/// The picked factors, with this many of one force.
pub fn with(picked: &[Target], force: Target) -> Vec<Target> {
    let others = picked.iter().copied().filter(|other| !other.is_part_of(force));
    others.chain((force.factors() > 0).then_some(force)).collect()
}

/// A force to tap, and once it is picked, how many of its factors.
pub struct Pick {
    pub force: Target,
    pub caption: String,
    /// The factors that a tap picks, and the most that can be.
    pub first: u8,
    pub most: u8,
    /// Picking it drops any other.
    pub singly: bool,
}

impl Pick {
    pub fn all(force: Target) -> Self {
        Self { force, caption: String::new(), first: force.factors(), most: force.factors(), singly: true }
    }

    pub fn show(self, desk: &mut Desk) {
        let Self { force, caption, first, most, singly } = self;
        let before = picked(desk.draft);
        let taken = factors_of(before, force);
        let [none, less, more, some] = [0, taken.saturating_sub(1), taken.saturating_add(1), first].map(|factors| {
            desk.edit(|draft| {
                (draft.units, draft.air) = Default::default();
                draft.sea.picked = with(if singly { &[] } else { before }, force.with(factors));
            })
        });
        let next = only_if(taken > 0 || most > 0, if taken > 0 { none } else { some }, "14.14", TOO_DEAR);
        desk.offer.piece(counter(force), caption, taken > 0, next);
        if taken > 0 && most > 1 {
            let label = match force {
                Target::Ships(flotilla) => format!("{} {}", flotilla.nation, flotilla.ship),
                Target::Air(squadron) => format!("{} {}", squadron.nation(), squadron.aircraft()),
                Target::Navy(..) => name(force),
            };
            let limit = match force {
                _ if most == force.factors() => NO_MORE,
                Target::Ships(flotilla) if flotilla.berth == Berth::Pool => TOO_DEAR,
                _ => "One counter at a time, and it holds no more factors than that",
            };
            desk.factors(label, (taken, most), [less, more], limit);
        }
    }
}

/// Lays out the ships of the picked hex, one flotilla at a time and no more than `most` of it.
pub fn show_ships(desk: &mut Desk, ships: &[Flotilla], most: impl Fn(Flotilla) -> u8) {
    for &flotilla in ships.iter().filter(|flotilla| flotilla.berth.port() == desk.draft.hex) {
        let most = most(flotilla).min(flotilla.factors);
        Pick { first: most, most, ..Pick::all(Target::Ships(flotilla)) }.show(desk);
    }
}

/// Marks the ports that hold any of these ships and nothing else to pick up.
pub fn show_ports(desk: &mut Desk, ships: &[Flotilla], most: impl Fn(Flotilla) -> u8) {
    for &flotilla in ships.iter().unique_by(|flotilla| flotilla.berth.port()) {
        let mut draft = Draft { hex: flotilla.berth.port(), tool: desk.draft.tool, ..Draft::default() };
        draft.sea.picked = vec![Target::Ships(flotilla).with(most(flotilla).min(flotilla.factors))];
        desk.mark(flotilla.berth.port().unwrap_or(Hex::NOWHERE), Mark::Source, Next::Draft(draft));
    }
}

/// Lets the player change which ships escort, where there are more than are needed. Returns those chosen.
pub fn escorts(desk: &mut Desk, ready: &[Flotilla], suggested: &[Flotilla]) -> Vec<Flotilla> {
    let suggestion = || suggested.iter().copied().map(Target::Ships).collect_vec();
    let chosen = desk.draft.sea.escorts.clone().unwrap_or_else(suggestion);
    for &flotilla in ready.iter().filter(|_| ready.len() > 1 && !suggested.is_empty()) {
        let (force, taken) = (Target::Ships(flotilla), factors_of(&chosen, Target::Ships(flotilla)));
        // The total is fixed, so one more here is one fewer elsewhere.
        let trade = |here: u8, there: Target| {
            desk.edit(|draft| draft.sea.escorts = Some(with(&with(&chosen, there), force.with(here))))
        };
        let others = || ready.iter().map(|&it| Target::Ships(it)).filter(|it| !it.is_part_of(force));
        let donor = others().find(|&it| factors_of(&chosen, it) > 0).filter(|_| taken < flotilla.factors);
        let taker = others().find(|&it| factors_of(&chosen, it) < it.factors()).filter(|_| taken > 0);
        let more = donor.map(|it| trade(taken + 1, it.with(factors_of(&chosen, it) - 1)));
        let less = taker.map(|it| trade(taken - 1, it.with(factors_of(&chosen, it) + 1)));
        let port = desk.now.map.name(flotilla.berth.port().unwrap_or(Hex::NOWHERE));
        let fixed = || Refusal::new("7.22", "The escort's size is fixed, and no other ships can make up the change");
        let (less, more) = (less.ok_or_else(fixed), more.ok_or_else(fixed));
        desk.offer.quantity(format!("Escort from {} in {port}", name(force)), taken.into(), less, more);
    }
    chosen.into_iter().filter_map(|force| if let Target::Ships(ships) = force { Some(ships) } else { None }).collect()
}
