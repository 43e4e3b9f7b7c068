//! The prompts and log lines of ships under way.

mod aid;
mod ashore;
mod battle;
pub mod chart;
mod goals;
mod hits;
mod log;
mod muster;
pub mod raids;
mod voyage;

use engine::{Refusal, screen::Sheet};
use geography::Hex;
pub use log::describe;

use super::desk::Desk;
use crate::{
    Flotilla, Situation, Squadron, Stage, UnitId,
    sailing::{Question, Target},
};

#[derive(Clone, Debug, Default)]
pub struct Draft {
    /// The factors that have been picked, once the player has changed the suggestion.
    picked: Option<Vec<Target>>,
    /// The same for the units that go ashore.
    party: Option<Vec<UnitId>>,
    raid: Option<raids::Raid>,

    /// The fleet in the making: its port, ships and passengers.
    port: Option<Hex>,
    ships: Vec<Flotilla>,
    units: Vec<UnitId>,
    air: Vec<Squadron>,
    /// Passengers go in SURF before LC.
    by_surf: bool,
    /// Spare ships join those that carry passengers.
    spreads: bool,
    /// The hex that has been tapped for it, and which of the ways there it takes.
    goal: Option<Hex>,
    route: usize,
    /// A landing force is shown its own side's coasts and ports as well.
    own_shores: bool,
    calls: bool,
    waits: bool,
}

pub fn lay_out(desk: &mut Desk, question: &Question) {
    match question {
        Question::Hits(hits) => hits::assign(desk, hits),
        Question::FrenchFleet if desk.now.active().stage == Stage::CounterAir => raids::plan(desk),
        Question::Sail | Question::FrenchFleet => voyage::send(desk),
        Question::Onward(fleet) => voyage::onward(desk, *fleet),
        Question::Refuge(refugees) => ashore::refuge(desk, refugees),
        Question::Encounter(encounter) => battle::encounter(desk, encounter),
        Question::Sally(hex) => battle::sally(desk, *hex),
        Question::Cover(hex) => battle::cover(desk, *hex),
        Question::Land(party) => ashore::land(desk, *party),
        Question::Beachhead(hex) => ashore::beachhead(desk, *hex),
    }
}

pub fn why_not(desk: &Desk, question: &Question, hex: Hex) -> Result<(), Refusal> {
    match question {
        Question::FrenchFleet if desk.now.active().stage == Stage::CounterAir => raids::why_not(desk, hex),
        Question::Sail | Question::FrenchFleet => voyage::why_not(desk, None, hex),
        Question::Onward(fleet) => voyage::why_not(desk, Some(*fleet), hex),
        Question::Refuge(_) => Err(Refusal::new("6.71", "Displaced ships go to the nearest friendly port with room")),
        _ => Ok(()),
    }
}

pub fn sheets(now: &Situation) -> Vec<Sheet> {
    now.scenario.whole_war.then(aid::sheet).into_iter().collect()
}
