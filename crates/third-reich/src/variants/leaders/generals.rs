//! Buying generals, and posting them to HQs (28.61).

use geography::Hex;
use itertools::Itertools;

use super::{Action, LeaderId, Station, affordable, button, heads, officers, post, serving};
use crate::{
    Arm,
    Nation::{self, Italy},
    Nations, Outcome, Place, Position, Question, Situation, UnitId,
    supply::Supply,
    variants::{self, Entry, Moment, Order},
};

/// He alone may serve with an ally's HQ, an Italian one.
const ROMMEL: &str = "Rommel";

pub const ENTRY: Entry = Entry {
    id: "ground-leaders",
    name: "Ground leaders",
    rule: "28.61",
    explanation: "Generals serve with HQs, and each adds dice to one battle a turn. Their ratings are reconstructed.",
    set_up: Some(set_up),
    orders: Some(orders),
    review: Some(review),
    ..Entry::USUAL
};

fn headquarters<'a>(now: &'a Situation, nations: Nations) -> impl Iterator<Item = UnitId> + 'a {
    now.fielded().filter(move |(_, it, _)| it.arm() == Arm::Hq && nations.contains(it.nation)).map(|(id, ..)| id)
}

/// 4.37: the general without whom a western power's SHQ chit does nothing.
pub fn champion(nation: Nation) -> Option<&'static str> {
    match nation {
        Nation::Britain => Some("O'Connor"),
        Nation::France => Some("De Gaulle"),
        Nation::UnitedStates => Some("Patton"),
        _ => None,
    }
}

/// 4.37: whether a nation's SHQ chit could activate its HQ in this hex.
pub fn may_sustain(now: &Situation, nation: Nation, hex: Hex) -> bool {
    let is_there = |id| matches!(now.station(id), Station::Hq(hq) if now.hex_of(hq) == hex);
    champion(nation).is_none_or(|name| now.leaders().any(|(id, leader)| leader.name == name && is_there(id)))
}

/// How many generals a nation may have on the board.
pub fn complement(now: &Situation, nation: Nation) -> usize {
    headquarters(now, nation.into()).count().max(1)
}

/// The best generals who are due take the HQs that have the largest armies around them.
fn set_up(now: &Situation, position: &mut Position) {
    for nation in Nations::ALL.majors().filter(|&it| now.stands(it)) {
        let army = |&hq: &UnitId| {
            let near = now.fielded().filter(|&(_, it, hex)| it.nation == nation && hex.distance(now.hex_of(hq)) <= 4);
            std::cmp::Reverse(near.map(|(_, unit, _)| unit.strength()).sum::<u32>())
        };
        let posts = headquarters(now, nation.into()).sorted_by_key(army).map(Station::Hq).chain([Station::Capital]);
        for (id, station) in officers(now, nation, false).into_iter().zip(posts).take(complement(now, nation)) {
            position.variants.leaders.set(id, station);
        }
    }
    heads::seats(now).for_each(|(id, station)| position.variants.leaders.set(id, station));
}

fn orders(now: &Situation, nation: Nation, question: &Question) -> Vec<Order> {
    let label = match question {
        Question::Build if !affordable(now, nation, false).is_empty() && has_capital(now, nation) => "Generals",
        Question::Redeploy if !transfers(now, nation).is_empty() => "Redeploy generals",
        _ => return Vec::new(),
    };
    vec![button(label, Action::Generals)]
}

/// A capital that is off the map cannot be lost.
fn has_capital(now: &Situation, nation: Nation) -> bool {
    now.stands(nation) && !now.map.capital(nation).is_some_and(|hex| now.is_held_by(now.enemies(nation), hex))
}

/// With a full complement, one must retire before another is bought.
pub(super) fn appointments(now: &Situation, nation: Nation) -> Vec<Order> {
    let (serving, pool) = (serving(now, nation, false), affordable(now, nation, false));
    let hire = |id| {
        let leader = now.leader_of(id);
        button(format!("Buy {leader}: {} BRPs", leader.cost()), Action::Post(id, Station::Capital))
    };
    let retire = |id| button(format!("Retire {}", now.leader_of(id)), Action::Post(id, Station::Pool));
    match serving.len() < complement(now, nation) {
        _ if pool.is_empty() => Vec::new(),
        true => pool.into_iter().map(hire).collect(),
        false => serving.into_iter().rev().map(retire).collect(),
    }
}

pub(super) fn transfers(now: &Situation, nation: Nation) -> Vec<Order> {
    let free = serving(now, nation, false).into_iter().filter(|&id| !destinations(now, id).is_empty());
    let place = |id| now.leaders_hex(id).map_or("the capital".into(), |hex| now.map.name(hex));
    free.map(|id| button(format!("{}, in {}", now.leader_of(id), place(id)), Action::Pick(id))).collect()
}

/// The vacant HQs that a general can reach, and the capital. Both ends of the journey must be in supply.
pub(super) fn destinations(now: &Situation, id: LeaderId) -> Vec<Order> {
    let (leader, station) = (now.leader_of(id), now.station(id));
    let supply = Supply::of(now, leader.nation);
    let is_open = |hq| now.unit(hq).hex().is_some_and(|hex| supply.traces_from(hex));
    if matches!(station, Station::Hq(hq) if !is_open(hq)) {
        return Vec::new();
    }
    let is_lent = leader.name == ROMMEL && now.friends(leader.nation).contains(Italy);
    let hosts = if is_lent { Nations::from(Italy) | leader.nation } else { leader.nation.into() };
    let vacant = headquarters(now, hosts).filter(|&hq| !now.variants.leaders.stations.contains(&Station::Hq(hq)));
    let order = |hex, label, to| Order::at(hex, label, variants::Action::Leaders(Action::Post(id, to)));
    let hqs = vacant.filter(|&hq| is_open(hq)).map(|hq| order(now.hex_of(hq), "HQ", Station::Hq(hq)));
    let home = (station != Station::Capital && has_capital(now, leader.nation))
        .then(|| button("Recall him to the capital", Action::Post(id, Station::Capital)));
    hqs.unique_by(|order| order.hex).chain(home).collect()
}

/// A general whose HQ is lost goes to the capital, and from a capital that is lost to the force pool.
fn review(now: &Situation, moment: Moment) -> Outcome {
    if !matches!(moment, Moment::AfterImpulse | Moment::EndOfTurn) {
        return Outcome::default();
    }
    let displaced = now.leaders().filter_map(|(id, leader)| {
        let is_in_post = |hq| {
            let unit = now.unit(hq);
            matches!(unit.place, Place::Map(_) | Place::Aboard(_)) && now.friends(leader.nation).contains(unit.nation)
        };
        let refuge = if has_capital(now, leader.nation) { Station::Capital } else { Station::Pool };
        match now.station(id) {
            Station::Hq(hq) if !is_in_post(hq) => Some(post(id, refuge)),
            Station::Capital if refuge == Station::Pool => Some(post(id, refuge)),
            _ => None,
        }
    });
    Outcome::all(displaced).with(heads::review(now))
}
