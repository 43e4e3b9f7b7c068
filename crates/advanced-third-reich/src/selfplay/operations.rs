//! A random player's attacks and voyages.

use itertools::Itertools;
use rand::{
    Rng,
    seq::{IndexedRandom, IteratorRandom, SliceRandom},
};

use crate::{
    Action, Arm, Attack, Detachment, Hex, Landing, Overrun, Service, Situation, UnitId, Voyage,
    air::{self, raid},
    combat::{
        attack::{self, SUPPORT},
        overrun,
        strength::Strengths,
    },
    land::bridgehead,
    sea::{invasion, voyage},
    selfplay::some,
};

/// A port's ready fleets, with troops there that they can carry.
fn expedition(now: &Situation, each: u32, rng: &mut impl Rng) -> Option<(Hex, Vec<Detachment>, Vec<UnitId>)> {
    let fleets = now.ready(now.acting(), Service::Fleet).filter_map(|it| Some((it.from.hex()?, it))).collect_vec();
    let &(port, ships) = fleets.choose_weighted(rng, |it| 1 + 5 * now.stack(it.0).count() as u32).ok()?;
    let troops =
        now.stack(port).filter(|unit| each * unit.strength() <= ships.factors.into()).map(|unit| unit.id).choose(rng);
    Some((port, vec![ships], troops.into_iter().collect()))
}

fn shares_a_sea(now: &Situation, one: Hex, other: Hex) -> bool {
    now.map.site(one).seas.iter().any(|sea| now.map.site(other).seas.contains(sea))
}

pub fn in_movement(now: &Situation, rng: &mut impl Rng) -> Option<Action> {
    let tanks = now.fielded().filter(|(unit, _)| {
        unit.arm() == Arm::Armour && now.acting().contains(unit.nation()) && unit.movement_left() >= overrun::COST
    });
    let chances = tanks.flat_map(|(unit, at)| {
        now.map
            .beside(at)
            .filter(|&hex| now.lines(now.camp(unit.nation())).enemies.contains(hex))
            .map(move |hex| (at, hex))
    });
    let order = |(at, target)| {
        let units = now.stack(at).map(|unit| unit.id).take(overrun::MOST_UNITS).collect_vec();
        let air = Detachment::first(&air::in_reach(now, now.acting(), &[target]), SUPPORT * now.strength(&units));
        Some(Overrun { target, units, air }).filter(|order| overrun::check(now, order).is_ok())
    };
    chances.filter_map(order).choose(rng).map(Action::Overrun).or_else(|| {
        let (port, ships, troops) = expedition(now, voyage::TRANSPORT, rng)?;
        let held = &now.lines(now.camp(ships[0].nation)).held;
        let to =
            held.iter().filter(|&hex| bridgehead::is_landfall(now, hex) && shares_a_sea(now, port, hex)).choose(rng)?;
        Some(Action::Sail(Voyage { ships, troops, to }))
    })
}

pub fn in_combat(now: &Situation, rng: &mut impl Rng) -> Option<Action> {
    let mut attacks = Vec::new();
    for camp in now.acting().iter().map(|nation| now.camp(nation)).sorted().dedup() {
        let lines = now.lines(camp);
        let targets = lines.enemies.iter().filter(|&hex| now.map.by_land(hex).any(|it| lines.occupied.contains(it)));
        attacks.extend(targets.map(|hex| Attack::on(hex, attack::attackers(now, camp, hex))));
        for (unit, at) in now.army(camp).filter(|it| it.0.arm() == Arm::Airborne) {
            let target = at.within(air::DROP_RANGE).filter(|&hex| lines.hostile.contains(hex)).choose(rng);
            attacks.extend(target.map(|hex| Attack { drops: vec![unit.id], ..Attack::on(hex, Vec::new()) }));
        }
    }
    if let Some((port, ships, troops)) = expedition(now, voyage::INVASION, rng) {
        let shores = now
            .lines(now.camp(ships[0].nation))
            .hostile
            .iter()
            .filter(|&hex| shares_a_sea(now, port, hex) && invasion::may_invade(now, hex).is_ok());
        attacks.extend(
            shores
                .choose(rng)
                .map(|hex| Attack { landing: Some(Landing { ships, troops }), ..Attack::on(hex, Vec::new()) }),
        );
    }
    attacks.shuffle(rng);
    // It takes any odds now and then, and good ones nearly always.
    let is_made = |mut order: Attack| {
        if now.stack(order.target).next().is_some() {
            order.air =
                some(&air::in_reach(now, now.acting(), &[order.target]), SUPPORT * now.strength(&order.troops()), rng);
        }
        let odds = Strengths::of(now, &attack::check(now, &order).ok()?).odds()?;
        rng.random_ratio(
            if odds.0 > 0 {
                19
            } else if odds.0 == 0 {
                6
            } else {
                1
            },
            20,
        )
        .then_some(Action::Attack(order))
    };
    attacks.into_iter().filter(|it| !it.troops().is_empty()).find_map(is_made).or_else(|| {
        let prey = now
            .forces
            .iter()
            .filter(|it| !now.acting().contains(it.nation))
            .filter_map(|it| Some((it.at.hex()?, it.service)));
        let raids = prey.collect_vec().into_iter().filter_map(|(target, against)| {
            let air = some(&air::in_reach(now, now.acting(), &[target]), u32::MAX, rng);
            raid::check(now, target, against, &air).ok().map(|()| Action::Raid { target, against, air })
        });
        raids.collect_vec().choose(rng).cloned().filter(|_| rng.random_ratio(1, 3))
    })
}
