//! Who plays which powers. It decides who is asked, and nothing else.

use std::collections::BTreeSet;

use engine::Seat;

use crate::Power::{self, *};

pub const THREE_PLAYERS: &str = "three-players";
pub const FOUR_PLAYERS: &str = "four-players";
pub const FIVE_PLAYERS: &str = "five-players";
pub const SIX_PLAYERS: &str = "six-players";

/// A seat's id and name, and its powers.
type Chair = (&'static str, &'static str, &'static [Power]);

const AXIS: Chair = ("axis", "Axis", &[Germany, Japan, Italy]);
const ALLIES: Chair = ("allies", "Allies", &[Ussr, Usa, China, Uk, Anzac, France]);
const EUROPEAN_AXIS: Chair = ("germany-italy", "Germany and Italy", &[Germany, Italy]);
const GERMANY: Chair = ("germany", "Germany", &[Germany]);
const ITALY: Chair = ("italy", "Italy", &[Italy]);
const JAPAN: Chair = ("japan", "Japan", &[Japan]);
const GIANTS: Chair = ("ussr-usa", "USSR, USA and China", &[Ussr, Usa, China]);
const EMPIRES: Chair = ("empires", "UK, ANZAC and France", &[Uk, Anzac, France]);
const USA: Chair = ("usa", "USA and China", &[Usa, China]);
const UK: Chair = ("uk", "UK and France", &[Uk, France]);
const USSR: Chair = ("ussr", "USSR and ANZAC", &[Ussr, Anzac]);

const SEATINGS: [(&str, &[Chair]); 4] = [
    (THREE_PLAYERS, &[AXIS, GIANTS, EMPIRES]),
    (FOUR_PLAYERS, &[EUROPEAN_AXIS, JAPAN, GIANTS, EMPIRES]),
    (FIVE_PLAYERS, &[EUROPEAN_AXIS, JAPAN, USSR, USA, UK]),
    (SIX_PLAYERS, &[GERMANY, JAPAN, ITALY, USSR, USA, UK]),
];

pub(crate) struct Seating {
    pub seats: Vec<Seat>,
    chairs: &'static [Chair],
}

impl Seating {
    pub fn of(options: &BTreeSet<String>) -> Result<Self, &'static str> {
        let mut asked = SEATINGS.iter().filter(|(option, _)| options.contains(*option));
        let chairs = asked.next().map_or(&[AXIS, ALLIES][..], |&(_, chairs)| chairs);
        let seats = chairs.iter().map(|&(id, name, _)| Seat { id: id.into(), name: name.into() }).collect();
        asked.next().map_or(Ok(Self { seats, chairs }), |_| Err("it names more than one number of players"))
    }

    pub fn seat(&self, power: Power) -> &Seat {
        &self.seats[self.chairs.iter().position(|(.., powers)| powers.contains(&power)).unwrap_or(0)]
    }

    pub fn powers(&self, seat: &Seat) -> &'static [Power] {
        self.chairs.iter().find(|(id, ..)| *id == seat.id).map_or(&[], |&(.., powers)| powers)
    }
}
