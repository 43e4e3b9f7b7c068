//! Who plays which majors when there are more than two players (1.1). It decides who is asked, and nothing else.

use std::collections::BTreeSet;

use engine::Seat;

use crate::{
    Nation::{self, Britain, France, Germany, Italy, UnitedStates, Ussr},
    Scenario,
    scenario::{Command, Side},
};

pub const THREE_PLAYERS: &str = "three-players";
pub const FOUR_PLAYERS: &str = "four-players";
pub const FIVE_PLAYERS: &str = "five-players";

/// A seat's id and name, its side and its majors.
type Chair = (&'static str, &'static str, Side, &'static [Nation]);

const AXIS: Chair = ("axis", "Axis", Side::Axis, &[Germany, Italy]);
const GERMANY: Chair = ("germany", "Germany", Side::Axis, &[Germany]);
const ITALY: Chair = ("italy", "Italy", Side::Axis, &[Italy]);
const WEST: Chair = ("west", "Western Allies", Side::Allies, &[Britain, France, UnitedStates]);
const BRITAIN: Chair = ("britain", "Britain", Side::Allies, &[Britain]);
const FRANCE_AND_US: Chair = ("france-us", "France and US", Side::Allies, &[France, UnitedStates]);
const USSR: Chair = ("soviet", "USSR", Side::Allies, &[Ussr]);

const SEATINGS: [(&str, &[Chair]); 3] = [
    (THREE_PLAYERS, &[AXIS, WEST, USSR]),
    (FOUR_PLAYERS, &[GERMANY, ITALY, WEST, USSR]),
    (FIVE_PLAYERS, &[GERMANY, ITALY, BRITAIN, FRANCE_AND_US, USSR]),
];

/// The seats that the options call for, if not the scenario's own.
pub fn chosen(scenario: &Scenario, options: &BTreeSet<String>) -> Result<Option<Vec<Command>>, &'static str> {
    let mut asked = SEATINGS.iter().filter(|(option, _)| options.contains(*option));
    match (asked.next(), asked.next()) {
        (None, _) => Ok(None),
        (Some(_), Some(_)) => Err("it names more than one number of players"),
        (Some(_), None) if !scenario.whole_war => Err("this scenario is for two players"),
        (Some((_, chairs)), None) => Ok(Some(chairs.iter().map(command).collect())),
    }
}

fn command(&(id, name, side, majors): &Chair) -> Command {
    Command { seat: Seat { id: id.into(), name: name.into() }, side, majors: majors.iter().copied().collect() }
}
