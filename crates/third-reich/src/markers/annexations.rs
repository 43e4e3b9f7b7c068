//! Land that changes hands by a marker: Südtirol, Slovenia and Ukraine (17.11, 17.2).

use geography::Hex;

use super::{
    Note, Proposal, Routine,
    counters::ukrainian_corps,
    effects::{change_base, note},
};
use crate::{
    Cause, Event,
    Nation::{self, Germany, Italy, Ukraine},
    Outcome, Place, Situation,
    politics::{self, territory},
};

const SUDTIROL: &str = "Südtirol";
pub const SLOVENIA: &str = "Slovenia";

fn hexes<'a>(now: &'a Situation, land: &'a str) -> impl Iterator<Item = Hex> + 'a {
    now.map.sites().iter().filter(move |site| site.lies_in(land)).map(|site| site.id)
}

/// Units that were to mobilise in a lost province will do so in the nearest hex that is left.
pub fn cede(now: &Situation, land: &str, to: Nation) -> Outcome {
    let is_lost = |hex| now.map.site(hex).lies_in(land);
    let uprooted = now.all_units().filter_map(|(unit, piece)| {
        let Place::Waiting(from) = piece.place else { return None };
        let is_left = |&hex: &Hex| !is_lost(hex) && now.controller(hex) == Some(piece.nation);
        let refuges = is_lost(from).then(|| now.map.grid.hexes().filter(is_left))?;
        let is_taken = |hex| now.units.iter().any(|other| other.place == Place::Waiting(hex));
        let refuge = refuges.min_by_key(|&hex| (is_taken(hex), hex.distance(from)))?;
        Some(Event::Placed { unit, place: Place::Waiting(refuge), cause: Cause::Mobilisation })
    });
    Outcome::all(uprooted).with(territory::cede(now, land, to))
}

pub fn italy_must_agree(now: &Situation) -> bool {
    now.stands(Italy)
}

/// Germany is asked only if the hex is its own or Italy's to give.
pub fn claim_sudtirol(now: &Situation) -> Outcome {
    let givers = now.friends(Germany) | Italy;
    let is_at_hand = hexes(now, SUDTIROL).all(|hex| now.is_held_by(givers.without(now.enemies(Germany)), hex));
    if is_at_hand && now.stands(Germany) { Proposal::ClaimSudtirol.put(now) } else { Outcome::default() }
}

pub fn annex_sudtirol(now: &Situation) -> Outcome {
    Outcome::of(note(Note::Sudtirol { yielded: italy_must_agree(now) }))
        .and(Event::ControlTaken { nation: Germany, hexes: hexes(now, SUDTIROL).collect() })
        .then(politics::Routine::Settle.into())
}

pub fn can_annex_slovenia(now: &Situation) -> bool {
    hexes(now, SLOVENIA).all(|hex| now.is_held_by(now.friends(Germany), hex))
}

pub fn value_of_slovenia(now: &Situation) -> i32 {
    now.map.territory(SLOVENIA).map_or(0, |land| land.brps.into())
}

pub fn annex_slovenia(now: &Situation) -> Outcome {
    Outcome::of(note(Note::SouthStyria))
        .and_all(change_base(now, Germany, value_of_slovenia(now)))
        .then(Routine::Cede(SLOVENIA, Germany).into())
}

/// Whether a hex is inside a nation's printed borders, or has been annexed to them.
pub fn is_home_soil(now: &Situation, nation: Nation, hex: Hex) -> bool {
    now.map.is_home(nation, hex)
        || nation == Germany && now.markers.noted(&Note::SouthStyria).is_some() && now.map.site(hex).lies_in(SLOVENIA)
}

pub fn holds_ukraine(now: &Situation) -> bool {
    let mut cities = hexes(now, Ukraine.name()).filter(|&hex| now.map.site(hex).city.is_some());
    cities.all(|hex| now.controller(hex) == Some(Germany))
}

/// The new state gets the hexes that Germany holds, and has to fight for the rest.
pub fn found_ukraine(now: &Situation) -> Outcome {
    let land = hexes(now, Ukraine.name()).filter(|&hex| now.controller(hex) == Some(Germany));
    Outcome::of(note(Note::Ukraine))
        .with(politics::war::ally(now, Ukraine, Germany))
        .and(politics::Event::Ceded { territory: Ukraine.name().into(), to: Ukraine }.into())
        .and(Event::ControlTaken { nation: Ukraine, hexes: land.collect() })
        .and_all(ukrainian_corps().map(Event::UnitRaised))
}
