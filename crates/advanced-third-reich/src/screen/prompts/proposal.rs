//! The forces with which an attack is first shown.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::{
    Arm, Attack, Detachment, Hex, Landing, Mark, Nation, Overrun, Phase, Service, Situation, Unit, UnitId, air,
    combat::{
        attack::{self, Battle, SUPPORT},
        overrun,
        strength::Strengths,
    },
    economy::options::{self, Effort},
    sea::{invasion, route, voyage},
};

/// At these odds the worst result is an exchange.
const SAFE: u32 = 3;

/// The power that would decide for these units.
pub fn leader(now: &Situation, units: &[UnitId]) -> Nation {
    let own = units.iter().map(|&id| now.unit(id).nation()).filter(|&it| now.acting().contains(it));
    own.map(|it| now.lead(it)).min().or(now.acting().iter().next()).unwrap_or(Nation::Germany)
}

pub fn battle(now: &Situation, attack: &Attack) -> Battle {
    Battle::new(now, leader(now, &attack.troops()), attack.clone())
}

pub fn own_units<'a>(now: &'a Situation) -> impl Iterator<Item = (&'a Unit, Hex)> {
    now.fielded().filter(|(unit, _)| now.acting().contains(unit.nation()))
}

pub fn bill(now: &Situation, attack: &Attack) -> crate::Ruling<Vec<(Nation, i32)>> {
    let effort = Effort { units: &attack.troops(), air: &attack.air, ships: attack.ships() };
    options::bill(now, now.map.front(attack.target), effort)
}

/// All of the player's units of one camp that are at hand and can be paid for, the strongest first.
pub fn by_land(now: &Situation, target: Hex) -> Attack {
    let near =
        own_units(now).filter(|&(unit, at)| at.distance(target) == 1 && attack::may_strike(now, unit, target).is_ok());
    let mut attack = Attack::on(target, Vec::new());
    for (unit, _) in near.sorted_by_key(|(unit, _)| Reverse(unit.strength())) {
        let camp = now.camp(unit.nation());
        let is_ally = attack.units.first().is_none_or(|&first| now.camp(now.unit(first).nation()) == camp);
        attack.units.push(unit.id);
        if !is_ally || !now.lines(camp).enemies.contains(target) || bill(now, &attack).is_err() {
            attack.units.pop();
        }
    }
    attack
}

/// Armour that is not needed stays back to exploit, and aircraft join only if they reach a better column.
pub fn refined(now: &Situation, mut attack: Attack) -> Attack {
    let armour = attack.units.iter().copied().filter(|&id| now.unit(id).arm() == Arm::Armour).collect_vec();
    for &spare in armour.iter().skip(1).filter(|_| now.phase == Phase::Combat) {
        let lean = Attack { units: attack.units.iter().copied().filter(|&id| id != spare).collect(), ..attack.clone() };
        let strengths = Strengths::of(now, &battle(now, &lean));
        if strengths.attack >= SAFE * strengths.defence {
            attack = lean;
        }
    }
    let battle = battle(now, &attack);
    let Strengths { attack: ours, defence, .. } = Strengths::of(now, &battle);
    let flyers = air::in_reach(now, now.acting() & now.lines(now.camp(battle.by)).members, &[attack.target]);
    let most = Detachment::total(&flyers).min(SUPPORT * now.strength(&attack.troops()));
    let needs = (1..=SAFE).rev().map(|odds| (odds * defence).saturating_sub(ours)).filter(|&needed| needed <= most);
    let mut supported = needs.map(|needed| Attack { air: Detachment::first(&flyers, needed), ..attack.clone() });
    supported.find(|it| bill(now, it).is_ok()).unwrap_or(attack)
}

/// The best two of some units, with the aircraft that would make up the odds.
pub fn overrun(now: &Situation, among: &[UnitId], target: Hex) -> Option<Overrun> {
    let rank = |&id: &UnitId| Reverse((now.unit(id).arm() == Arm::Armour, now.unit(id).strength()));
    let able = among.iter().copied().filter(|&id| now.unit(id).movement_left() >= overrun::COST);
    let units = able.sorted_by_key(rank).take(overrun::MOST_UNITS).collect_vec();
    let battle = Some(battle(now, &Attack::on(target, units.clone()))).filter(|it| !it.defenders.is_empty())?;
    let Strengths { attack, defence, .. } = Strengths::of(now, &battle);
    let flyers = air::in_reach(now, now.acting() & now.lines(now.camp(battle.by)).members, &[target]);
    Some(Overrun { target, units, air: Detachment::first(&flyers, (overrun::ODDS * defence).saturating_sub(attack)) })
}

/// The ready fleets in a port that could carry a nation's troops.
pub fn fleets_in(now: &Situation, port: Hex, nation: Nation) -> Vec<Detachment> {
    let fleets = now.ready(now.lines(now.camp(nation)).members, Service::Fleet).filter(|it| it.from == port.into());
    fleets.sorted_by_key(|it| it.nation != nation).collect()
}

pub fn may_embark(now: &Situation, unit: &Unit) -> bool {
    let is_fit = unit.counter.movement > 0 && !unit.is(Mark::Unsupplied) && !unit.is(Mark::Shipped);
    is_fit && attack::may_attack(now, unit).is_ok()
}

/// These troops, with just the ships that they need.
pub fn embarked(now: &Situation, troops: Vec<UnitId>) -> Option<Landing> {
    let first = now.unit(*troops.first()?);
    let fleets = fleets_in(now, first.hex()?, first.nation());
    Some(Landing { ships: Detachment::first(&fleets, voyage::INVASION * now.strength(&troops)), troops })
}

/// The strongest landing that each port could send.
pub fn expeditions(now: &Situation) -> Vec<(Hex, Landing)> {
    let units = own_units(now)
        .filter(|&(unit, at)| now.phase == Phase::Combat && now.map.site(at).port && may_embark(now, unit));
    let by_port = units.sorted_by_key(|&(unit, port)| (port, Reverse(unit.strength()))).chunk_by(|it| it.1);
    let load = |(port, units): (Hex, Vec<&Unit>)| {
        let mut room = Detachment::total(&fleets_in(now, port, units.first()?.nation())) / voyage::INVASION;
        let aboard =
            units.iter().filter(|unit| room.checked_sub(unit.strength()).inspect(|&left| room = left).is_some());
        Some((port, embarked(now, aboard.map(|unit| unit.id).take(invasion::MOST_UNITS).collect())?))
    };
    by_port.into_iter().map(|(port, units)| (port, units.map(|it| it.0).collect())).filter_map(load).collect()
}

/// Those of them that could land on a hex, the strongest first.
pub fn landings_on(now: &Situation, expeditions: &[(Hex, Landing)], target: Hex) -> Vec<(Hex, Landing)> {
    let can_reach = |(port, landing): &&(Hex, Landing)| {
        let nation = now.unit(landing.troops[0]).nation();
        route::seas(now, (*port).into()).iter().any(|sea| now.map.site(target).seas.contains(sea))
            && now.lines(now.camp(nation)).hostile.contains(target)
            && crate::land::may_enter(now, nation, target).is_ok()
            && invasion::may_invade(now, target).is_ok()
    };
    let rank = |(port, landing): &(Hex, Landing)| (Reverse(now.strength(&landing.troops)), port.distance(target));
    expeditions.iter().filter(can_reach).cloned().sorted_by_key(rank).collect()
}

pub fn paratroops<'a>(now: &'a Situation) -> impl Iterator<Item = (&'a Unit, Hex)> {
    own_units(now).filter(|&(unit, at)| unit.arm() == Arm::Airborne && attack::may_drop(now, unit, at).is_ok())
}
