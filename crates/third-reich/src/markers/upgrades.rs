//! Counters exchanged for better ones: Italy's tanks, and the army of a France that holds out (19.8).

use engine::{Refusal, ensure};

use super::{
    Action, Event, Note,
    counters::{armour, back, infantry},
    effects::note,
};
use crate::{
    Cause, Face,
    Nation::{self, France, FreeFrance, Italy},
    Outcome, Place, Situation, UnitId, out_of_place,
};

const FIRST_YEAR_OF_REARMING: u16 = 1941;
const FIRST_YEAR_OF_ALLIED_ARMS: u16 = 1943;

/// 19.8: an exchange that France may make.
#[derive(Clone, Copy, Debug)]
pub struct Exchange {
    pub from: Face,
    pub to: Face,
    times: usize,
    /// The new counter is one of Free France's.
    free_french: bool,
}

const EXCHANGES: [Exchange; 3] = [
    Exchange { from: infantry(2, 3), to: armour(4, 5), times: 1, free_french: true },
    Exchange { from: infantry(2, 3), to: infantry(3, 3), times: 8, free_french: false },
    Exchange { from: infantry(3, 3), to: infantry(3, 4), times: 1, free_french: true },
];

pub fn light_tanks<'a>(now: &'a Situation) -> impl Iterator<Item = UnitId> + 'a {
    let own = now.all_units().filter(|(_, unit)| unit.nation == Italy && unit.place != Place::Lost);
    own.filter(|(_, unit)| unit.front == armour(2, 5)).map(|(id, _)| id)
}

/// The 2-5 is the back of the 4-5, so a unit in the field comes up to strength by repair (15.31).
pub fn license_tanks(now: &Situation) -> Outcome {
    let front = armour(4, 5);
    let upgrade = |unit| Event::Upgraded { unit, front, back: back(front), reduced: now.unit(unit).hex().is_some() };
    Outcome::of(note(Note::TankLicence)).and_all(light_tanks(now).map(|unit| upgrade(unit).into()))
}

fn france_holds_out(now: &Situation) -> bool {
    now.scenario.whole_war && now.turn.year >= FIRST_YEAR_OF_REARMING && now.power(France).surrendered.is_none()
}

/// 19.8: the airbase markers that a nation has besides its own.
pub fn lent_airbases(now: &Situation, nation: Nation) -> usize {
    usize::from(nation == France && france_holds_out(now))
}

impl Exchange {
    pub fn left(self, now: &Situation) -> usize {
        let made = now.markers.notes.iter().filter(|(note, _)| *note == Note::FrenchUpgrade(Some(self.to)));
        self.times.saturating_sub(made.count())
    }

    pub fn units<'a>(self, now: &'a Situation) -> impl Iterator<Item = UnitId> + 'a {
        let own = now.all_units().filter(move |(_, unit)| unit.nation == France && unit.front == self.from);
        own.filter(|(_, unit)| matches!(unit.place, Place::Map(_) | Place::Pool)).map(|(id, _)| id)
    }
}

/// The exchanges that a nation may still make in this Production Segment, the best first.
pub fn exchanges(now: &Situation, nation: Nation) -> Vec<Exchange> {
    let is_settled = |(note, turn): &(Note, _)| matches!(note, Note::FrenchUpgrade(_)) && *turn == now.turn;
    if nation != France || !france_holds_out(now) || now.markers.notes.iter().any(is_settled) {
        return Vec::new();
    }
    let due = EXCHANGES.into_iter().filter(|it| !it.free_french || now.turn.year >= FIRST_YEAR_OF_ALLIED_ARMS);
    due.filter(|it| it.left(now) > 0 && it.units(now).next().is_some()).collect()
}

pub fn decide(now: &Situation, action: &crate::Action) -> Result<Outcome, Refusal> {
    let (unit, to) = match *action {
        crate::Action::Done => return Ok(Outcome::of(note(Note::FrenchUpgrade(None)))),
        crate::Action::Markers(Action::Upgrade { unit, to }) => (unit, to),
        _ => return Err(out_of_place("19.8")),
    };
    let exchange = exchanges(now, France).into_iter().find(|it| it.to == to);
    let exchange = exchange.ok_or_else(|| Refusal::new("19.8", format!("France has no {to} to take")))?;
    ensure!(exchange.units(now).any(|it| it == unit), "19.8", "A {to} replaces a French {}", exchange.from);
    let spare = now.all_units().find(|(_, it)| (it.nation, it.front, it.place) == (FreeFrance, to, Place::Dormant));
    let used = spare.filter(|_| exchange.free_french);
    Ok(Outcome::of(Event::Upgraded { unit, front: to, back: back(to), reduced: now.unit(unit).reduced }.into())
        .and(note(Note::FrenchUpgrade(Some(to))))
        .and_all(used.map(|(unit, _)| crate::Event::Placed { unit, place: Place::Lost, cause: Cause::Transfer })))
}
