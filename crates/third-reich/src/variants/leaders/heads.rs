//! Hitler, Stalin and Mussolini (28.61).

use super::{Action, Event, Fate, LeaderId, Question, Roll, Station, post};
use crate::{
    Nation::{Germany, Italy, Ussr},
    Outcome, Situation,
    markers::{self, Marker},
    politics::Fact,
    variants::{self, Order},
};

const STALIN_DIES_ON: u8 = 3;

/// Those who are due to take their seats. Mussolini has one only in Saló.
pub(super) fn seats(now: &Situation) -> impl Iterator<Item = (LeaderId, Station)> {
    now.leaders().filter(|&(id, _)| now.station(id) == Station::Pool).filter_map(|(id, leader)| {
        let (city, is_due) = match leader.nation {
            Italy => (leader.seat.as_ref()?, now.since(Fact::SaloFounded).is_some()),
            Germany => (leader.seat.as_ref()?, now.drawn(Marker::HitlerKilled).is_none()),
            _ => (leader.seat.as_ref()?, true),
        };
        let side = now.friends(if leader.nation == Italy { Germany } else { leader.nation });
        Some((id, Station::City(now.map.city(city).filter(|&hex| is_due && now.is_held_by(side, hex))?)))
    })
}

pub(super) fn review(now: &Situation) -> Outcome {
    let mut outcome = Outcome::all(seats(now).map(|(id, station)| post(id, station)));
    for (id, leader) in now.leaders() {
        let Station::City(city) = now.station(id) else { continue };
        let master = if leader.nation == Italy { Germany } else { leader.nation };
        let has_fallen = now.is_held_by(now.enemies(master), city);
        let is_dead = leader.nation == Germany && now.drawn(Marker::HitlerKilled).is_some();
        outcome = match leader.nation {
            _ if is_dead || !now.stands(master) => outcome.and(post(id, Station::Gone)),
            _ if !has_fallen => outcome,
            Germany => outcome
                .and_all([post(id, Station::Gone), markers::Event::TookEffect(Marker::HitlerKilled).into()])
                .with(markers::effects::of(now, Marker::HitlerKilled)),
            Ussr => outcome.then(Roll::Stalin(id).dice(1)),
            _ => outcome.and(post(id, Station::Gone)),
        };
    }
    outcome
}

/// Mussolini flees once his city has been attacked.
pub(super) fn flights(now: &Situation, attacked: &[geography::Hex]) -> Vec<crate::Event> {
    let is_attacked = |id| matches!(now.station(id), Station::City(city) if attacked.contains(&city));
    let fleeing = now.leaders().filter(|&(id, leader)| leader.nation == Italy && is_attacked(id));
    fleeing.map(|(id, _)| post(id, Station::Gone)).collect()
}

pub(super) fn rolled(now: &Situation, leader: LeaderId, faces: &[u8]) -> Outcome {
    let escapes = faces.iter().any(|&face| face > STALIN_DIES_ON) && !refuges(now, leader).is_empty();
    let fate = if escapes { Fate::Spared } else { Fate::Lost };
    Outcome::of(Event::Tested { leader, faces: faces.to_vec(), modifier: 0, fate }.into())
        .then_all(escapes.then(|| Question::Refuge(leader).put_to(Ussr)))
}

/// The farthest from his old seat comes first.
pub(super) fn refuges(now: &Situation, id: LeaderId) -> Vec<Order> {
    let mut cities: Vec<_> = now.map.objectives_of(Ussr).filter(|&hex| now.controller(hex) == Some(Ussr)).collect();
    cities.sort_by_key(|&hex| std::cmp::Reverse(now.leaders_hex(id).map(|seat| seat.distance(hex))));
    let order = |hex| Order::at(hex, "", variants::Action::Leaders(Action::Post(id, Station::City(hex))));
    cities.into_iter().map(order).collect()
}
