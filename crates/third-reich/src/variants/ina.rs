//! The Indian National Army takes the field (28.5).

use geography::Hex;
use itertools::Itertools;

use super::{Action, Entry, Game, Moment, Order, Question, Routine, Variant, Wording};
use crate::{
    Cause, Event,
    Nation::Japan,
    Origin, Outcome, Place, Situation, Unit, UnitId,
    land::stacking,
    markers::{Marker, counters::infantry},
};

/// Addu Atoll is in the Maldives.
pub const LANDS: [&str; 8] = ["Malaya", "Burma", "Siam", "India", "Andamans", "Ceylon", "Maldives", "Sumatra"];
const MOST_UNITS: usize = 8;

pub const ENTRY: Entry = Entry {
    id: "indian-national-army",
    name: "Indian National Army",
    rule: "28.5",
    explanation: "The marker goes back in the cup. Drawn again, it gives Japan a 2-3 INF at Singapore, and one more \
                  to build for each city that it holds in India.",
    games: Game::PACIFIC_MAP,
    review: Some(|now, moment| if moment == Moment::EndOfTurn { muster(now) } else { Outcome::default() }),
    ..Entry::USUAL
};

fn draws(now: &Situation) -> usize {
    now.markers.drawn.iter().filter(|&&(marker, _)| marker == Marker::IndianNationalArmy).count()
}

/// Whether the marker has had its first effect, and is in the cup for its second.
pub fn has_returned(now: &Situation, marker: Marker) -> bool {
    marker == Marker::IndianNationalArmy && now.plays(Variant::Ina) && draws(now) == 1
}

pub fn is_depot(now: &Situation, hex: Hex) -> bool {
    let site = now.map.site(hex);
    now.map.city("Singapore") == Some(hex) || site.city.is_some() && site.lies_in("India")
}

fn corps(place: Place) -> Event {
    let plain = Unit::new(Japan, infantry(2, 3), None, place);
    Event::UnitRaised(Unit { name: "INA".into(), origin: Some(Origin::Ina), ..plain })
}

/// The second draw. A corps that Singapore cannot take waits, paid for, to be placed like any new unit.
pub fn raise(now: &Situation) -> Outcome {
    let has_room = |&hex: &Hex| {
        let stack = now.units_in(hex).map(|(_, unit)| unit.into());
        let bulk: stacking::Bulk = crate::Arm::Infantry.into();
        now.controller(hex) == Some(Japan) && !stacking::is_over_limit(stack.chain([bulk]))
    };
    let place = now.map.city("Singapore").filter(has_room).map_or(Place::Arrives(now.turn.plus(1)), Place::Map);
    Outcome::all(now.stands(Japan).then(|| corps(place))).then(Routine::MusterIna.into())
}

fn army<'a>(now: &'a Situation) -> impl Iterator<Item = (UnitId, &'a Unit)> {
    now.all_units().filter(|(_, unit)| unit.origin == Some(Origin::Ina))
}

fn serving<'a>(now: &'a Situation) -> impl Iterator<Item = (UnitId, &'a Unit)> {
    army(now).filter(|(_, unit)| !matches!(unit.place, Place::Dormant | Place::Lost))
}

/// The first corps, and one for each city.
fn allowed(now: &Situation) -> usize {
    let cities = now.map.centres().filter(|site| site.city.is_some() && site.lies_in("India"));
    1 + cities.filter(|site| now.controller(site.id) == Some(Japan)).count()
}

/// Brings the number of units one nearer to what is allowed, then looks again.
pub(super) fn muster(now: &Situation) -> Outcome {
    let (count, allowed) = (serving(now).count(), allowed(now));
    let reserve = army(now).find(|(_, unit)| unit.place == Place::Dormant);
    let change = match (&choices(now)[..], reserve) {
        _ if draws(now) < 2 || !now.stands(Japan) || count == allowed => None,
        ([only], _) if count > allowed => return disband(Some(&only.action)),
        _ if count > allowed => return Outcome::step(Question::DisbandIna.put_to(Japan)),
        (_, Some((unit, _))) => Some(Event::Placed { unit, place: Place::Pool, cause: Cause::Marker }),
        _ => (army(now).count() < MOST_UNITS).then(|| corps(Place::Pool)),
    };
    change.map(|event| Outcome::of(event).then(Routine::MusterIna.into())).unwrap_or_default()
}

pub(super) fn wording(now: &Situation) -> Wording {
    Wording {
        title: "Indian National Army",
        rule: "28.5",
        text: format!(
            "Japan's cities in India now support only {} of these corps. Choose one to disband.",
            allowed(now)
        ),
        advice: "Give up a corps that is still in the force pool, if there is one.",
        decline: None,
    }
}

/// One unit from each place, those off the map first.
pub(super) fn choices(now: &Situation) -> Vec<Order> {
    let label = |unit: &Unit| match (unit.hex(), unit.place) {
        (Some(hex), _) => format!("Disband the corps in {}", now.map.name(hex)),
        (_, Place::Pool) => "Disband a corps in the force pool".into(),
        _ => "Disband a corps that is on its way".into(),
    };
    let units = serving(now).sorted_by_key(|(_, unit)| (unit.place != Place::Pool, unit.hex()));
    units.map(|(id, unit)| Order::button(label(unit), Action::GiveUp(id))).unique_by(|it| it.label.clone()).collect()
}

pub(super) fn disband(choice: Option<&Action>) -> Outcome {
    let Some(&Action::GiveUp(unit)) = choice else { return Outcome::default() };
    Outcome::of(Event::Placed { unit, place: Place::Dormant, cause: Cause::Marker }).then(Routine::MusterIna.into())
}
