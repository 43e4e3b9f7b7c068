//! The AIF: Australia calls its troops home, and puts them under American command.

use geography::Hex;
use itertools::Itertools;

use super::{Duty, Ending, Moment, Note, counters::infantry, effects::note, far_east};
use crate::{
    Cause, Event,
    Nation::{Britain, UnitedStates},
    Origin, Outcome, Place, Situation, Theatre, Unit, UnitId,
    land::stacking,
    pacific,
    politics::Routine,
};

fn is_anzac(unit: &Unit) -> bool {
    unit.origin == Some(Origin::Anzac)
}

/// The corps that comes home in the Pacific game.
pub(super) fn corps(now: &Situation) -> Option<UnitId> {
    now.all_units()
        .find(|(_, it)| is_anzac(it) && (it.front, it.place) == (infantry(3, 4), Place::Pool))
        .map(|(id, _)| id)
}

pub fn cities(now: &Situation) -> Vec<Hex> {
    let cities = now.map.centres().filter(|site| site.city.is_some() && site.lies_in("Australia")).map(|site| site.id);
    let has_room = |hex| corps(now).is_some_and(|unit| stacking::check_room(now, &[unit], hex).is_ok());
    cities.filter(|&hex| now.is_held_by(now.friends(Britain), hex) && has_room(hex)).collect()
}

pub(super) fn fall_due(now: &Situation, moment: Moment) -> Option<Outcome> {
    match (now.map.is_world(), moment) {
        (true, Moment::EndOfTurn) => Some(recall(now)),
        (true, _) => None,
        _ if cities(now).is_empty() => Some(Duty::Aif.close(Ending::Lapsed)),
        _ => Some(Duty::Aif.close(Ending::Met).then(pacific::Question::Homecoming.put_to(Britain))),
    }
}

pub fn come_home(now: &Situation, city: Hex) -> Outcome {
    let arrival =
        |unit| [Event::Placed { unit, place: Place::Map(city), cause: Cause::Marker }, note(Note::AifCorps(unit))];
    Outcome::all(corps(now).into_iter().flat_map(arrival)).then(Routine::Settle.into())
}

/// The ANZAC units that are far from Australia, the strongest first. That one may stay.
pub fn absentees(now: &Situation) -> Vec<UnitId> {
    let is_australian = |hex| now.map.site(hex).lies_in("Australia");
    let near = far_east::waters_off(now, is_australian);
    let away = now
        .fielded()
        .filter(|&(_, unit, hex)| is_anzac(unit) && !is_australian(hex) && !now.map.seas.zones(hex).meets(near));
    away.sorted_by_key(|(_, unit, _)| std::cmp::Reverse(unit.strength())).map(|(id, ..)| id).collect()
}

fn recall(now: &Situation) -> Outcome {
    let lost = absentees(now)
        .into_iter()
        .skip(1)
        .map(|unit| Event::Placed { unit, place: Place::Pool, cause: Cause::Marker })
        .collect_vec();
    Duty::Aif
        .close(if lost.is_empty() { Ending::Met } else { Ending::Failed })
        .and_all(lost)
        .and(note(Note::AnzacsCameHome))
}

/// Those in the field serve an allied United States. In the force pool they are Britain's, which builds them.
pub fn change_of_command(now: &Situation) -> Option<Outcome> {
    now.drawn(super::Marker::Aif)?;
    let may_lead = now.us_fights_in(Theatre::Pacific) && now.friends(Britain).contains(UnitedStates);
    let is_called =
        |unit| [Note::AnzacsCameHome, Note::AifCorps(unit)].iter().any(|it| now.markers.noted(it).is_some());
    let transfers = now.all_units().filter(|(_, it)| is_anzac(it)).filter_map(|(unit, piece)| {
        let to = match piece.place {
            Place::Pool => Britain,
            Place::Map(hex) if may_lead && is_called(unit) && now.theatre_of(hex) == Theatre::Pacific => UnitedStates,
            _ => return None,
        };
        (piece.nation != to).then_some(Event::UnitTransferred { unit, to })
    });
    Some(Outcome::all(transfers)).filter(|outcome| !outcome.events.is_empty())
}
