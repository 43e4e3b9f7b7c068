//! Buying admirals, giving them ships, and the dice that they add (28.62).

use std::cmp::Reverse;

use itertools::Itertools;

use super::{Action, LeaderId, Station, affordable, button, officers, post, serving};
use crate::{
    Berth, Flotilla, Nation, Nations, Outcome, Position, Question, SeaBox, Ship, Situation, Zone,
    sailing::{self, Target},
    variants::{Entry, Game, Moment, Order},
};

pub const ENTRY: Entry = Entry {
    id: "naval-leaders",
    name: "Naval leaders",
    rule: "28.62",
    explanation: "Admirals sail with SURF or CV and add dice whenever those fight. Most of their ratings are \
                  reconstructed.",
    games: Game::WHOLE_WAR,
    set_up: Some(set_up),
    orders: Some(orders),
    review: Some(review),
    ..Entry::USUAL
};

pub(super) fn station_with(flotilla: Flotilla) -> Station {
    Station::Ships(flotilla.ship, flotilla.berth)
}

/// The admirals who are with a flotilla, the best for it first.
pub fn aboard(now: &Situation, flotilla: Flotilla) -> Vec<LeaderId> {
    let own =
        now.leaders().filter(|&(id, it)| it.nation == flotilla.nation && now.station(id) == station_with(flotilla));
    let ranked = own.filter(|_| !flotilla.prize).sorted_by_key(|(_, it)| Reverse(it.skill(flotilla.ship)));
    ranked.map(|(id, _)| id).collect()
}

/// The admirals of a nation's side who are in the boxes of a zone, each with his skill there.
pub(super) fn on_patrol(now: &Situation, nation: Nation, zone: Zone) -> impl Iterator<Item = (LeaderId, u8)> {
    now.leaders().filter(move |(_, it)| now.friends(nation).contains(it.nation)).filter_map(move |(id, it)| {
        match now.station(id) {
            Station::Ships(ship, Berth::Box(sea_box)) if sea_box.zone() == zone => Some((id, it.skill(ship))),
            _ => None,
        }
    })
}

/// A side has one admiral in the boxes of a zone. Where ships have brought more, the most skilful counts.
fn is_in_command(now: &Situation, id: LeaderId, flotilla: Flotilla) -> bool {
    let Berth::Box(sea_box) = flotilla.berth else { return true };
    on_patrol(now, flotilla.nation, sea_box.zone())
        .min_by_key(|&(_, skill)| Reverse(skill))
        .is_some_and(|it| it.0 == id)
}

/// The dice that admirals add to these ships: never more than the ships' own factors.
pub fn dice(now: &Situation, ships: impl IntoIterator<Item = Flotilla>) -> u32 {
    let skill = |it: Flotilla| {
        let commanders = aboard(now, it).into_iter().filter(|&id| is_in_command(now, id, it));
        commanders.map(|id| u32::from(now.leader_of(id).skill(it.ship))).sum()
    };
    let led = ships.into_iter().take_while(|_| !now.variants.leaders.stations.is_empty());
    led.map(|flotilla| u32::from(flotilla.factors).min(skill(flotilla))).sum()
}

/// The same for a nation's ships of these kinds among some forces.
pub fn dice_among(now: &Situation, forces: &[Target], nation: Nation, kind: sailing::Kind) -> u32 {
    let own = forces.iter().filter(|force| (force.nation(), force.kind()) == (nation, kind));
    dice(now, own.filter_map(|&force| if let Target::Ships(ships) = force { Some(ships) } else { None }))
}

/// The flotillas that have a factor to spare for him, the most suitable first.
pub(super) fn berths(now: &Situation, id: LeaderId) -> Vec<Flotilla> {
    let leader = now.leader_of(id);
    let is_warship =
        |it: &Flotilla| it.nation == leader.nation && matches!(it.ship, Ship::Surf | Ship::Cv) && !it.prize;
    let is_in_service = |it: &Flotilla| it.berth.is_afloat() || matches!(it.berth, Berth::Waiting(_));
    let open = now.navy.iter().filter(is_warship).filter(is_in_service).map(|it| (it, aboard(now, it).len()));
    let ranked = open
        .filter(|&(it, admirals)| admirals < it.factors.into())
        .sorted_by_key(|&(it, admirals)| Reverse((leader.skill(it.ship), usize::from(it.factors) / (admirals + 1))));
    ranked.map(|(flotilla, _)| flotilla).collect()
}

pub fn limit(now: &Situation, nation: Nation) -> usize {
    now.charts.leaders.admirals.get(&nation).copied().unwrap_or(0).into()
}

fn set_up(now: &Situation, position: &mut Position) {
    for nation in Nations::ALL.majors() {
        for id in officers(now, nation, true).into_iter().take(limit(now, nation)) {
            if let Some(&flotilla) = berths(&now.supposing(position), id).first() {
                position.variants.leaders.set(id, station_with(flotilla));
            }
        }
    }
}

fn orders(now: &Situation, nation: Nation, question: &Question) -> Vec<Order> {
    match question {
        Question::Build if !appointments(now, nation).is_empty() => vec![button("Admirals", Action::Admirals)],
        Question::CounterAir | Question::Sailing(sailing::Question::Sail) if now.active().chit.has_ships() => {
            serving(now, nation, true).into_iter().filter_map(|id| change_of_flag(now, id)).collect()
        }
        _ => Vec::new(),
    }
}

/// An admiral may go over to the other type of ship in his port, if the chit activates both.
fn change_of_flag(now: &Situation, id: LeaderId) -> Option<Order> {
    let Station::Ships(ship, berth @ Berth::Ready(port)) = now.station(id) else { return None };
    let other =
        berths(now, id).into_iter().find(|it| it.berth == berth && it.ship != ship && now.active().covers(port))?;
    let label = format!("Move {} to the {} in {}", now.leader_of(id), other.ship, now.map.name(port));
    Some(button(label, Action::Post(id, station_with(other))))
}

pub(super) fn appointments(now: &Situation, nation: Nation) -> Vec<Order> {
    let serving = serving(now, nation, true);
    let has_room = serving.len() < limit(now, nation);
    let pool = affordable(now, nation, true).into_iter().filter(|&id| has_room && !berths(now, id).is_empty());
    let hire = |id| button(format!("Buy {}: {} BRPs", now.leader_of(id), now.leader_of(id).cost()), Action::Pick(id));
    let retire = |id| button(format!("Retire {}", now.leader_of(id)), Action::Post(id, Station::Pool));
    pool.map(hire).chain(serving.into_iter().map(retire)).collect()
}

pub(super) fn flagships(now: &Situation, id: LeaderId) -> Vec<Order> {
    let order = |it: Flotilla| {
        let label = format!("{} {} {}", it.factors, it.ship, whereabouts(now, it.berth));
        button(label, Action::Post(id, station_with(it)))
    };
    berths(now, id).into_iter().map(order).collect()
}

pub fn whereabouts(now: &Situation, berth: Berth) -> String {
    match berth {
        Berth::Ready(port) | Berth::Spent(port) | Berth::Waiting(port) => format!("in {}", now.map.name(port)),
        Berth::Box(SeaBox::Control(zone) | SeaBox::Raiding(zone)) => format!("in the {zone}"),
        _ => "at sea".into(),
    }
}

/// An admiral whose ships have changed hands returns to the force pool.
fn review(now: &Situation, _: Moment) -> Outcome {
    let is_stranded = |id, nation| match now.station(id) {
        Station::Ships(ship, berth) => !now.navy.holds(Flotilla { nation, ship, prize: false, berth, factors: 1 }),
        _ => false,
    };
    Outcome::all(now.leaders().filter(|&(id, it)| is_stranded(id, it.nation)).map(|(id, _)| post(id, Station::Pool)))
}
