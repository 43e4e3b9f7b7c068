//! The SHQ chit, which sends an HQ and its units into action again (4.37).

use std::cmp::Reverse;

use geography::Hex;
use itertools::Itertools;

use super::{Action, Entry, Event, Game, Order, Question, Routine, Variant, leaders::generals, record};
use crate::{
    Arm, Chit,
    Nation::{self, Germany, Ussr},
    Outcome, Post, Situation, Squadron, Step, Theatre, UnitId,
    impulse::activation,
};

pub const ENTRY: Entry = Entry {
    id: "sustained-offensive",
    name: "Sustained offensives",
    rule: "4.37",
    explanation: "Germany, and from 1942 the USSR, may buy SHQ chits. Each activates any one HQ and the units near \
                  it, even those that have already acted this turn. With ground leaders, each western power has one.",
    games: Game::EUROPEAN_MAP,
    next: Some(stand_down),
    ..Entry::USUAL
};

/// The SHQ chits that a nation may put in a cup.
pub fn chits(now: &Situation, nation: Nation, theatre: Theatre) -> usize {
    if !now.plays(Variant::SustainedOffensive) || theatre != Theatre::Europe {
        return 0;
    }
    let holds = |city: &&str| now.map.city(city).is_some_and(|hex| now.controller(hex) == Some(Germany));
    match (nation, now.turn.year) {
        (Germany, year) if holds(&"Prague") => {
            let cut = match (year, ["Moscow", "Leningrad", "Stalingrad"].into_iter().filter(holds).count()) {
                (1942, 0) => 1,
                (1943.., ..2) => 2,
                _ => 0,
            };
            ["Prague", "Warsaw", "Paris"].into_iter().filter(holds).count().saturating_sub(cut)
        }
        (Ussr, 1942) => 1,
        (Ussr, 1943..) => 2,
        _ => usize::from(generals::champion(nation).is_some() && now.plays(Variant::GroundLeaders)),
    }
}

pub fn begin(now: &Situation, nation: Nation) -> Outcome {
    match hqs(now, nation)[..] {
        // The next chit is drawn at once, with no roll for a halt.
        [] if generals::champion(nation).is_some() => Outcome::default(),
        [] => Outcome::step(crate::Routine::EndImpulse.into()),
        [hq] => rouse(now, hq),
        _ => Outcome::step(Question::Sustain.put_to(nation)),
    }
}

/// The HQs that the chit could activate, first those with the most strength at the front.
pub fn hqs(now: &Situation, nation: Nation) -> Vec<UnitId> {
    let is_in_europe = |hex| !now.map.is_depot(hex) && now.theatre_of(hex) == Theatre::Europe;
    let own = now.fielded().filter(|&(_, it, hex)| it.nation == nation && it.arm() == Arm::Hq && is_in_europe(hex));
    let own = own.filter(|&(.., hex)| generals::may_sustain(now, nation, hex));
    let weight = |hq| {
        let impulse = activation::activate(now, nation, Chit::Hq(hq), Some(now.hex_of(hq)));
        let near =
            now.fielded().filter(|&(_, unit, hex)| impulse.nations.contains(unit.nation) && impulse.reaches(hex));
        near.filter(|&(.., hex)| now.is_beside(now.enemies(nation), hex)).map(|(_, it, _)| it.strength()).sum::<u32>()
    };
    own.map(|(hq, ..)| hq).sorted_by_cached_key(|&hq| Reverse(weight(hq))).collect()
}

pub(super) fn choices(now: &Situation, nation: Nation) -> Vec<Order> {
    let order = |hq| Order::at(now.hex_of(hq), &*now.unit(hq).name, Action::Sustain(hq));
    hqs(now, nation).into_iter().map(order).collect()
}

/// Stands upright what the HQ can reach. A PARA that has dropped this turn stays as it is.
pub(super) fn rouse(now: &Situation, hq: UnitId) -> Outcome {
    let impulse = activation::activate(now, now.unit(hq).nation, Chit::Hq(hq), Some(now.hex_of(hq)));
    let is_called = |nation, hex: Hex| impulse.nations.contains(nation) && impulse.reaches(hex);
    let units = now.fielded().filter(|&(_, unit, hex)| unit.spent && !unit.dropped && is_called(unit.nation, hex));
    let air = now.air.iter().filter(|it| matches!(it.post, Post::Spent(base) if is_called(it.nation(), base)));
    Outcome::of(Event::Roused { hq, units: units.map(|(id, ..)| id).collect(), air: air.collect() }.into())
        .then(Routine::Sustain(hq).into())
}

pub(super) fn activate(now: &Situation, hq: UnitId) -> Outcome {
    activation::begin(now, now.unit(hq).nation, Chit::Hq(hq), None)
}

/// What was roused is spent again after the impulse, whether or not it acted.
fn stand_down(now: &Situation) -> Option<Step> {
    let roused = now.variants.roused.as_ref()?;
    let units = roused.units.iter().copied().filter(|&unit| now.unit(unit).hex().is_some());
    let air = roused.fresh_air.iter().filter_map(|&fresh| {
        let factors = now.air.factors(fresh.wing, fresh.post).saturating_sub(fresh.factors);
        (factors > 0).then_some(Squadron { factors, ..fresh })
    });
    Some(record([Event::StoodDown { units: units.collect(), air: air.collect() }]))
}
