//! Defenders of a port that retreat by sea (9.45).

use geography::Hex;
use itertools::Itertools;

use super::{Action, Entry, Event, Game, Order, Question, Variant};
use crate::{
    Cause, Flotilla, Outcome, Routine, Ship, Situation, UnitId,
    combat::{Battle, retreat},
    sailing::{
        Errand, Voyage,
        cargo::{self, Shore},
        course::Helm,
        displacement::RANGE,
        voyage::Admiral,
    },
};

pub const ENTRY: Entry = Entry {
    id: "naval-evacuation",
    name: "Naval evacuation",
    rule: "9.45",
    explanation: "Units that retreat from a port may board the SURF and LC there, and sail for the nearest friendly port.",
    games: Game::WHOLE_WAR,
    ..Entry::USUAL
};

/// More than any hex can hold. It bounds the search among groups.
const MOST_ABOARD: usize = 6;

/// Every way in which some of the defenders could leave by sea, the largest groups first.
fn voyages(now: &Situation, battle: &Battle) -> Vec<Voyage> {
    if !now.plays(Variant::NavalEvacuation) || battle.is_overland {
        return Vec::new();
    }
    let (holding, mut voyages) = (battle.holding(now), Vec::new());
    for port in battle.engagement.hexes() {
        let troops = holding.iter().copied().filter(|&unit| now.hex_of(unit) == port).take(MOST_ABOARD);
        for units in troops.powerset().filter(|units| !units.is_empty()) {
            voyages.extend(passages(now, battle, port, &units).into_iter().flatten());
        }
    }
    let strength = |voyage: &Voyage| passengers(voyage).map(|unit| now.unit(unit).strength() + 1).sum::<u32>();
    voyages.sort_by_key(|voyage| std::cmp::Reverse(strength(voyage)));
    voyages
}

/// 6.71, 10.11: to each of the nearest ports that can take them. The other warships go too, if it has room.
fn passages(now: &Situation, battle: &Battle, from: Hex, units: &[UnitId]) -> Option<Vec<Voyage>> {
    let owner = now.unit(*units.first()?).nation;
    let is_at_hand = |it: &Flotilla| {
        matches!(it.ship, Ship::Lc | Ship::Surf | Ship::Cv)
            && now.friends(owner).contains(it.nation)
            && now.share_a_seat(it.nation, owner)
    };
    let ships = now.navy.in_port(from).filter(is_at_hand).collect_vec();
    let (loads, spare) = cargo::stow(now, ships.clone(), (units, &[]), Shore::Port, Ship::Lc).ok()?;
    loads.iter().try_for_each(|load| load.check(now, Shore::Port)).ok()?;
    let helm = |ships| Helm::new(now, from, ships).with_range(RANGE);
    let (laden, all) = (helm(loads.iter().flat_map(|load| load.ships.clone()).collect()), helm(ships));
    let havens = laden.havens(&loads).filter(|port| !battle.engagement.hexes().contains(port));
    let voyages = havens.min_set_by_key(|&port| from.distance(port)).into_iter().filter_map(|to| {
        let (escorts, route) = match all.route_to(to).filter(|_| all.check_stay(to, &loads).is_ok()) {
            Some(route) => (spare.clone(), route),
            None => (Vec::new(), laden.route_to(to)?),
        };
        Some(Voyage { from, escorts, loads: loads.clone(), route, to, errand: Errand::Port })
    });
    Some(voyages.collect())
}

pub fn passengers(voyage: &Voyage) -> impl Iterator<Item = UnitId> {
    voyage.loads.iter().flat_map(|load| load.units.iter().copied())
}

/// The defenders that have no retreat by land.
fn trapped(now: &Situation, battle: &Battle) -> Vec<UnitId> {
    battle.holding(now).into_iter().filter(|&unit| retreat::routes(now, battle, unit).is_empty()).collect()
}

/// 9.42: whether ships can take off every defender that has no other way out.
pub fn saves_the_trapped(now: &Situation, battle: &Battle) -> bool {
    let voyages = voyages(now, battle);
    let ports = || trapped(now, battle).into_iter().into_group_map_by(|&unit| now.hex_of(unit)).into_values();
    let takes = |voyage: &Voyage, units: &[UnitId]| units.iter().all(|unit| passengers(voyage).contains(unit));
    !voyages.is_empty() && ports().all(|units| voyages.iter().any(|voyage| takes(voyage, &units)))
}

/// Nobody is left to die on the quay while there is room aboard.
pub(super) fn may_decline(now: &Situation, battle: &Battle) -> bool {
    let trapped = trapped(now, battle);
    !voyages(now, battle).iter().flat_map(passengers).any(|unit| trapped.contains(&unit))
}

pub fn offer(now: &Situation, battle: &Battle) -> Option<Outcome> {
    let first = passengers(voyages(now, battle).first()?).next()?;
    Some(Outcome::step(Question::Evacuate(Box::new(battle.clone())).put_to(now.unit(first).nation)))
}

pub(super) fn choices(now: &Situation, battle: &Battle) -> Vec<Order> {
    let order = |voyage: Voyage| {
        let label =
            format!("{} to {}", passengers(&voyage).map(|it| now.unit(it)).join(" and "), now.map.name(voyage.to));
        Order::button(label, Action::Evacuate(Box::new(voyage)))
    };
    voyages(now, battle).into_iter().map(order).collect()
}

pub(super) fn answered(now: &Situation, battle: &Battle, voyage: Option<&Voyage>) -> Outcome {
    let departure = voyage.map(|voyage @ &Voyage { from, to, .. }| {
        let admiral = Admiral::new(now, None);
        let helm = admiral.helm(from, &voyage.escorts, &voyage.loads).with_range(RANGE);
        Outcome::of(Event::Evacuated { units: passengers(voyage).collect(), from, to }.into()).with(admiral.depart(
            &helm,
            voyage,
            Cause::Displacement,
        ))
    });
    let battle = Box::new(Battle { is_overland: voyage.is_none(), ..battle.clone() });
    departure.unwrap_or_default().then(Routine::Retreat(battle).into())
}
