//! Advance after combat (9.5).

use engine::{Refusal, ensure};
use geography::Hex;
use itertools::Itertools;

use super::declaration::check_weather;
use crate::{
    Action, Advance, Cause, Event, Outcome, Place, Situation, UnitId,
    land::{capture, movement, stacking},
    out_of_place,
    politics::limits::Passport,
};

static NO_ADVANCE: Advance = Advance { units: Vec::new(), vacated: Vec::new() };

pub fn on_offer<'a>(now: &'a Situation) -> &'a Advance {
    now.active().advance.as_ref().unwrap_or(&NO_ADVANCE)
}

/// The units that have somewhere to go.
pub fn candidates(now: &Situation) -> Vec<UnitId> {
    on_offer(now).units.iter().copied().filter(|&unit| !paths(now, &[unit]).is_empty()).collect()
}

pub fn has_choice(now: &Situation) -> bool {
    !candidates(now).is_empty()
}

/// A legal path to each hex that these units can reach together. It starts at the vacated hex.
pub fn paths(now: &Situation, units: &[UnitId]) -> Vec<Vec<Hex>> {
    let vacated = &on_offer(now).vacated;
    let beyond = vacated.iter().flat_map(|&first| now.map.by_land(first).map(move |second| vec![first, second]));
    let legal = vacated.iter().map(|&hex| vec![hex]).chain(beyond).filter(|path| check(now, units, path).is_ok());
    legal.unique_by(|path| path.last().copied()).collect()
}

pub fn check(now: &Situation, units: &[UnitId], path: &[Hex]) -> Result<(), Refusal> {
    let advance = on_offer(now);
    let may_go =
        !units.is_empty() && units.iter().all_unique() && units.iter().all(|unit| advance.units.contains(unit));
    ensure!(may_go, "9.5", "Only units that attacked may advance, each once");
    let (&[first @ last] | &[first, last]) = path else {
        return Err(Refusal::new("9.5", "An advance is of one or two hexes"));
    };
    ensure!(advance.vacated.contains(&first), "9.5", "An advance goes into a hex that the defenders have left");
    for &unit in units {
        let passport = Passport::of_unit(now, unit);
        if now.hex_of(unit) == first {
            ensure!(last != first, "10.25", "A unit that has landed is in that hex already");
        } else {
            ensure!(now.hex_of(unit).touches(first), "9.5", "A unit advances only into a hex next to it");
            passport.refuse(passport.bar_to_step(now.hex_of(unit), first), first)?;
        }
        if last != first {
            let is_watched = first.neighbours().iter().any(|&next| now.troops(next).meets(passport.enemies));
            ensure!(!is_watched, "9.5", "An advance stops in the vacated hex while an enemy unit is next to it");
            passport.refuse(passport.bar_to_step(first, last), last)?;
            check_weather(now, now.active().activation(now, unit)?.mired, last)?;
        }
    }
    stacking::check_room(now, units, last)?;
    movement::check_arrival(now, units, last)
}

pub fn decide(now: &Situation, action: &Action) -> Result<Outcome, Refusal> {
    match action {
        Action::Advance { units, path } => {
            check(now, units, path)?;
            let mut rest = on_offer(now).clone();
            rest.units.retain(|unit| !units.contains(unit));
            let moves = units.iter().cartesian_product(path.last());
            Ok(Outcome::all(moves.map(|(&unit, &hex)| Event::Placed {
                unit,
                place: Place::Map(hex),
                cause: Cause::Advance,
            }))
            .and(Event::AdvanceOffered(Some(rest)))
            .with(capture::enter(now, units, path)))
        }
        Action::Done => Ok(Outcome::of(Event::AdvanceOffered(None))),
        _ => Err(out_of_place("9.5")),
    }
}
