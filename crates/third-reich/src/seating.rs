//! Who plays which majors when there are more than two players (1.1). It decides who is asked, and nothing else.

use std::collections::BTreeSet;

use engine::Seat;

use crate::{
    Map,
    Nation::{self, Britain, France, Germany, Italy, Japan, UnitedStates, Ussr},
    Scenario, Theatre,
    scenario::{Command, Side},
};

pub const THREE_PLAYERS: &str = "three-players";
pub const FOUR_PLAYERS: &str = "four-players";
pub const FIVE_PLAYERS: &str = "five-players";
pub const SIX_PLAYERS: &str = "six-players";

/// A seat's id and name, its side and its majors.
type Chair = (&'static str, &'static str, Side, &'static [Nation]);

const AXIS: Chair = ("axis", "Axis", Side::Axis, &[Germany, Italy]);
const GERMANY: Chair = ("germany", "Germany", Side::Axis, &[Germany]);
const ITALY: Chair = ("italy", "Italy", Side::Axis, &[Italy]);
const WEST: Chair = ("west", "Western Allies", Side::Allies, &[Britain, France, UnitedStates]);
const BRITAIN: Chair = ("britain", "Britain", Side::Allies, &[Britain]);
const FRANCE_AND_US: Chair = ("france-us", "France and US", Side::Allies, &[France, UnitedStates]);
const USSR: Chair = ("soviet", "USSR", Side::Allies, &[Ussr]);

const JAPAN: Chair = ("japan", "Japan", Side::Axis, &[Japan]);
const ALL_THE_AXIS: Chair = ("axis", "Axis", Side::Axis, &[Germany, Italy, Japan]);
const JAPAN_AND_ITALY: Chair = ("japan-italy", "Japan and Italy", Side::Axis, &[Japan, Italy]);
const UNITED_STATES: Chair = ("us", "United States", Side::Allies, &[UnitedStates]);
/// The Pacific game has no French player, so Britain's looks after Indo-China.
const EMPIRES: Chair = ("britain", "Britain", Side::Allies, &[Britain, France]);
const EMPIRES_AND_USSR: Chair = ("britain-ussr", "Britain and USSR", Side::Allies, &[Britain, France, Ussr]);

const OPTIONS: [&str; 4] = [THREE_PLAYERS, FOUR_PLAYERS, FIVE_PLAYERS, SIX_PLAYERS];

/// The seats for three players, for four, and so on.
type Seatings = &'static [&'static [Chair]];

const EUROPE: Seatings =
    &[&[AXIS, WEST, USSR], &[GERMANY, ITALY, WEST, USSR], &[GERMANY, ITALY, BRITAIN, FRANCE_AND_US, USSR]];
const PACIFIC: Seatings = &[&[JAPAN, UNITED_STATES, EMPIRES_AND_USSR], &[JAPAN, UNITED_STATES, EMPIRES, USSR]];
const WORLD: Seatings = &[
    &[ALL_THE_AXIS, WEST, USSR],
    &[GERMANY, JAPAN_AND_ITALY, WEST, USSR],
    &[GERMANY, JAPAN_AND_ITALY, BRITAIN, FRANCE_AND_US, USSR],
    &[GERMANY, ITALY, JAPAN, BRITAIN, FRANCE_AND_US, USSR],
];

/// The seats that the options call for, if not the scenario's own.
pub fn chosen(
    map: &Map,
    scenario: &Scenario,
    options: &BTreeSet<String>,
) -> Result<Option<Vec<Command>>, &'static str> {
    let seatings = match (map.has(Theatre::Europe), map.has(Theatre::Pacific)) {
        (true, true) => WORLD,
        (false, true) => PACIFIC,
        (_, false) => EUROPE,
    };
    let mut asked = (0..OPTIONS.len()).filter(|&index| options.contains(OPTIONS[index]));
    match (asked.next(), asked.next()) {
        (None, _) => Ok(None),
        (Some(_), Some(_)) => Err("it names more than one number of players"),
        (Some(_), None) if !scenario.whole_war => Err("this scenario is for two players"),
        (Some(index), None) => {
            let chairs = seatings.get(index).ok_or("this scenario has no seats for so many players")?;
            Ok(Some(chairs.iter().map(command).collect()))
        }
    }
}

fn command(&(id, name, side, majors): &Chair) -> Command {
    Command { seat: Seat { id: id.into(), name: name.into() }, side, majors: majors.iter().copied().collect() }
}
