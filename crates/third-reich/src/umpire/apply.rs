//! How each edit changes a position. Like any event, none can panic.

use std::collections::BTreeMap;

use super::{Edit, Relation, far_east};
use crate::{Event, Flotilla, Nation, Place, Position, Squadron, UnitId, economy};

impl Edit {
    pub(crate) fn apply(&self, position: &mut Position) {
        match *self {
            Self::Placed { unit, place } => place_unit(position, unit, place),
            Self::Flipped { unit, reduced } => position.change(unit, |it| it.reduced = reduced && it.back.is_some()),
            Self::Spent { unit, spent } => {
                position.change(unit, |unit| unit.spent = spent);
                if spent {
                    stand_down(position, unit);
                }
            }
            Self::Raised(ref unit) => position.units.push(unit.clone()),
            Self::Air(ref squadrons) => squadrons.iter().for_each(|&squadron| {
                position.air.take(Squadron { factors: u8::MAX, ..squadron });
                position.air.add(squadron);
            }),
            Self::Ships(ref flotillas) => flotillas.iter().for_each(|&flotilla| {
                position.navy.take(Flotilla { factors: u8::MAX, ..flotilla });
                position.navy.add(flotilla);
            }),
            Self::Airbase { at, nation } => set(&mut position.airbases, at, nation),
            Self::Beachhead { at, nation } => set(&mut position.beachheads, at, nation),
            Self::Ruin { at, ruined: true } => drop(position.ruins.insert(at)),
            Self::Ruin { at, ruined: false } => drop(position.ruins.remove(&at)),

            Self::Control { nation, ref hexes } => position.control.extend(hexes.iter().map(|&hex| (hex, nation))),
            Self::Conquest { ref territory, by } => set(&mut position.conquests, territory.clone(), by),
            Self::Economy { nation, economy } => position.power_mut(nation).economy = Some(economy),
            Self::Relation(one, other, relation) => {
                relate(position, one, other, relation);
                relate(position, other, one, relation);
            }
            Self::Controller { minor, by } => position.power_mut(minor).controller = by,
            Self::Surrender { nation, surrendered: true } => position.apply(&Event::Surrendered { nation, to: nation }),
            Self::Surrender { nation, surrendered: false } => position.power_mut(nation).surrendered = None,
            Self::Influence { minor, major, to } => {
                set(position.politics.influence.entry(minor).or_default(), major, to)
            }
            Self::Attitude(attitude) => position.politics.vichy_attitude = Some(attitude),

            Self::Entry { track, to } => set(&mut position.pacific.tracks, track, to),
            Self::LimitedWar(is_limited) => position.pacific.limited_war = is_limited,
            Self::Embargoes(marker, embargoes) => embargoes.apply(position, marker),
            Self::BrokenDown(breakdown) => far_east::break_down(position, breakdown),
            Self::Recombined { unit, at } => far_east::recombine(position, unit, at),
            Self::DisputeDue(is_due) => far_east::set_dispute(position, is_due),
            Self::Claim { by, hex } => {
                position.pacific.today.dispute.iter_mut().for_each(|dispute| set(&mut dispute.claims, by, hex));
            }
            Self::DisputeEnded => {
                position.pacific.today.dispute = None;
                Self::Relation(Nation::Japan, Nation::Ussr, Relation::Peace).apply(position);
            }
            Self::Turn(turn) => position.turn = turn,
            Self::TurnBegan(turn) => position.apply(&Event::TurnBegan(turn)),
            Self::Weather(weather) => position.weather = weather,
            Self::Track(ref track) => position.track.clone_from(track),
            Self::Cup(ref cup) => position.cup.clone_from(cup),
            Self::Step { phase, ref queue } => {
                economy::Event::Closed.apply(position);
                if phase != position.phase {
                    position.apply(&Event::PhaseBegan { phase, queue: Vec::new() });
                }
                position.queue.clone_from(queue);
            }
            Self::Stage(stage) => {
                let impulse = position.impulse.take();
                position.apply(&Event::ImpulseEnded);
                position.impulse = impulse;
                if let Some(impulse) = &mut position.impulse {
                    (impulse.stage, impulse.queue, impulse.attacks, impulse.advance) = (stage, vec![], vec![], None);
                }
            }
            Self::ImpulseEnded => position.apply(&Event::ImpulseEnded),
            Self::Reopened => position.result = None,
        }
    }
}

fn set<K: Ord, V>(map: &mut BTreeMap<K, V>, key: K, value: Option<V>) {
    map.remove(&key);
    map.extend(value.map(|value| (key, value)));
}

fn place_unit(position: &mut Position, id: UnitId, place: Place) {
    position.change(id, |unit| {
        (unit.place, unit.dropped) = (place, false);
        if unit.hex().is_none() {
            (unit.reduced, unit.spent) = (false, false);
        }
    });
    position.sailing.landed.retain(|landed| landed.unit != id);
    if let Some(impulse) = &mut position.impulse {
        impulse.attacks.retain(|attack| !attack.units.contains(&id));
        impulse.advance.iter_mut().for_each(|advance| advance.units.retain(|&unit| unit != id));
    }
    if !matches!(place, Place::Map(_)) {
        stand_down(position, id);
    }
}

fn stand_down(position: &mut Position, id: UnitId) {
    if let Some(impulse) = &mut position.impulse {
        impulse.active.retain(|active| active.unit != id);
    }
}

fn relate(position: &mut Position, nation: Nation, other: Nation, relation: Relation) {
    let power = position.power_mut(nation);
    (power.enemies, power.allies) = (power.enemies.without(other), power.allies.without(other));
    power.plans_war_on.take_if(|victim| *victim == other);
    match relation {
        Relation::War => power.enemies = power.enemies | other,
        Relation::Alliance if other.is_major() => power.allies = power.allies | other,
        Relation::Alliance | Relation::Peace => {}
    }
}
