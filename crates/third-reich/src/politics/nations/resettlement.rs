//! What is left of the French forces is shared out over the land of Vichy (19.22).

use std::iter::repeat;

use engine::{Refusal, ensure};
use geography::Hex;
use itertools::Itertools;
use strum::VariantArray;

use crate::{
    Action, Aircraft, Berth, Cause, Event, Flotilla,
    Nation::{France, Vichy},
    Outcome, Place, Post, Ship, Situation, Squadron, UnitId, Wing,
    air::bases,
    land::stacking,
    out_of_place,
    politics::{self, Question, Routine},
    sea::ports,
};

/// The TAC factors that stay at home, and as many again in the colonies.
pub(super) const TAC_IN_EACH_PART: u8 = 2;
/// Where the fleet at home lies: in the first, as far as that has room.
const NAVAL_BASES: [&str; 2] = ["Marseille", "Toulon"];
const CAUSE: Cause = Cause::Deployment;

fn is_overseas(now: &Situation, hex: Hex) -> bool {
    !now.map.is_home(Vichy, hex)
}

fn is_colonial_port(now: &Situation, hex: Hex) -> bool {
    let is_colony = !hex.is_annexed() && now.map.country(hex).is_some_and(|land| land.colony);
    is_colony && now.controller(hex) == Some(Vichy) && now.map.site(hex).port.is_some()
}

fn is_quarters(now: &Situation, hex: Hex) -> bool {
    !hex.is_annexed()
        && now.controller(hex) == Some(Vichy)
        && now.map.site(hex).terrain.is_passable()
        && (now.troops(hex) | now.aircraft(hex)).without(Vichy).is_empty()
}

/// Vichy's hexes at home or overseas that hold no stranger: capitals first, then cities.
pub fn quarters(now: &Situation, overseas: bool) -> Vec<Hex> {
    let hexes = now.map.grid.hexes().filter(|&hex| is_overseas(now, hex) == overseas && is_quarters(now, hex));
    let is_capital = |hex| now.map.site(hex).capital || now.map.capital(Vichy) == Some(hex);
    hexes.sorted_by_key(|&hex| (!is_capital(hex), now.map.site(hex).city.is_none())).collect()
}

fn army(now: &Situation) -> impl Iterator<Item = (UnitId, Hex)> {
    now.fielded().filter(|(_, unit, _)| unit.nation == Vichy).map(|(id, _, hex)| (id, hex))
}

fn fleet(now: &Situation, ship: Ship) -> impl Iterator<Item = Flotilla> {
    // One SURF factor stays in Indo-China.
    let is_eastern = |it: &Flotilla| {
        it.ship == Ship::Surf && it.berth.port().is_some_and(|port| now.map.site(port).lies_in("Indo-China"))
    };
    let all = now.navy.iter().filter(move |it| (it.nation, it.ship) == (Vichy, ship) && it.berth.is_afloat());
    all.map(move |it| Flotilla { factors: it.factors - u8::from(is_eastern(&it)), ..it }).filter(|it| it.factors > 0)
}

/// Sets everything down in a way that meets the terms, for France's player to rearrange.
pub fn begin(now: &Situation) -> Outcome {
    let (home, overseas) = (quarters(now, false), quarters(now, true));
    let colonial = overseas.iter().take(army(now).count() / 3);
    let places = colonial.chain(&home).chain(&home).copied().map(Place::Map).chain(repeat(Place::Pool));
    Outcome::all(army(now).zip(places).map(|((unit, _), place)| Event::Placed { unit, place, cause: CAUSE }))
        .and_all(base_aircraft(now, [&home, &overseas]))
        .and_all(Ship::VARIANTS.iter().flat_map(|&ship| moor(now, ship, &overseas)))
        .then(Routine::Settle.into())
        .then(Question::Resettle.put_to(France))
}

fn base_aircraft(now: &Situation, parts: [&[Hex]; 2]) -> Vec<Event> {
    let (wing, post) = (Wing(Vichy, Aircraft::Tac), Post::Dormant);
    let mut left = now.air.factors(wing, post);
    let shares = parts.into_iter().filter_map(|hexes| {
        let squadron = Squadron { wing, post, factors: left.min(TAC_IN_EACH_PART) };
        left -= squadron.factors;
        let base = hexes.iter().find(|&&hex| bases::capacity(now, hex) > 0);
        let to = base.map_or(Post::Pool, |&base| Post::Ready(base));
        (squadron.factors > 0).then_some(Event::AirMoved { squadron, to, cause: CAUSE })
    });
    shares.collect()
}

/// A third of the ships of one type go to a colony, and the rest come home.
fn moor(now: &Situation, ship: Ship, overseas: &[Hex]) -> Vec<Event> {
    let total = now.navy.afloat(Vichy, ship);
    let room = |port| {
        let own = fleet(now, ship).filter(|it| it.berth.port() == Some(port)).map(|it| u32::from(it.factors));
        ports::room(now, port, ship).saturating_add(own.sum())
    };
    let colony =
        overseas.iter().find(|&&hex| is_colonial_port(now, hex)).map(|&port| (port, room(port).min(total / 3)));
    let home = NAVAL_BASES.iter().filter_map(|city| now.map.city(city)).map(|port| (port, room(port)));
    let mut berths = colony.into_iter().chain(home).map(|(port, room)| (Berth::Ready(port), room)).collect_vec();
    berths.push((Berth::Pool, total));
    let mut moves = Vec::new();
    for mut flotilla in fleet(now, ship) {
        for (to, room) in &mut berths {
            let factors = flotilla.factors.min(u8::try_from(*room).unwrap_or(u8::MAX));
            let part = Flotilla { factors, ..flotilla };
            moves.extend((factors > 0).then_some(Event::ShipsMoved { flotilla: part, to: *to, cause: CAUSE }));
            (flotilla.factors, *room) = (flotilla.factors - factors, *room - u32::from(factors));
        }
    }
    moves
}

/// The units that stand overseas, and how many should.
pub fn colonial_army(now: &Situation) -> (usize, usize) {
    let abroad = army(now).filter(|&(_, hex)| is_overseas(now, hex)).count();
    (abroad, if quarters(now, true).is_empty() { 0 } else { army(now).count() / 3 })
}

/// A move toward the right share, if one is needed and there is room for it.
pub fn correction(now: &Situation) -> Option<Action> {
    let (abroad, due) = colonial_army(now);
    let (unit, _) = army(now).find(|&(_, hex)| abroad != due && is_overseas(now, hex) == (abroad > due))?;
    let at = quarters(now, abroad < due).into_iter().find(|&hex| stacking::check_room(now, &[unit], hex).is_ok())?;
    Some(Action::Place { units: vec![unit], at })
}

pub fn check_finished(now: &Situation) -> Result<(), Refusal> {
    let (abroad, due) = colonial_army(now);
    ensure!(correction(now).is_none(), "19.22", "A third of the units stand overseas: that is {due}, not {abroad}");
    Ok(())
}

pub fn decide(now: &Situation, action: &Action) -> Result<Outcome, Refusal> {
    let moved = match *action {
        Action::Done => return check_finished(now).map(|()| Outcome::default()),
        Action::Place { ref units, at } => move_unit(now, units, at)?,
        Action::PlaceAir { squadron, at } => move_aircraft(now, squadron, at)?,
        Action::Politics(politics::Action::Berth { flotilla, at }) => move_ships(now, flotilla, at)?,
        _ => return Err(out_of_place("19.22")),
    };
    Ok(Outcome::of(moved).then(Question::Resettle.put_to(France)))
}

fn check_quarters(now: &Situation, hex: Hex) -> Result<(), Refusal> {
    ensure!(is_quarters(now, hex), "19.22", "Choose a hex of Vichy or its colonies that holds no foreign unit");
    Ok(())
}

fn move_unit(now: &Situation, units: &[UnitId], at: Hex) -> Result<Event, Refusal> {
    let chosen = army(now).find(|&(unit, hex)| units == [unit] && hex != at);
    let (unit, _) = chosen.ok_or_else(|| Refusal::new("19.22", "Choose one Vichy unit that stands elsewhere"))?;
    check_quarters(now, at)?;
    stacking::check_room(now, units, at)?;
    Ok(Event::Placed { unit, place: Place::Map(at), cause: CAUSE })
}

fn move_aircraft(now: &Situation, squadron: Squadron, at: Hex) -> Result<Event, Refusal> {
    let from = squadron.post.base().filter(|&from| squadron.nation() == Vichy && now.air.holds(squadron) && from != at);
    let from = from.ok_or_else(|| Refusal::new("19.22", "Choose Vichy aircraft at another base"))?;
    check_quarters(now, at)?;
    let is_there = |it: &Squadron| it.post.base().is_some_and(|base| is_overseas(now, base) == is_overseas(now, at));
    let there: u8 = now.air.iter().filter(|it| it.nation() == Vichy).filter(is_there).map(|it| it.factors).sum();
    let fits = is_overseas(now, from) == is_overseas(now, at) || there + squadron.factors <= TAC_IN_EACH_PART;
    ensure!(fits, "19.22", "At most two TAC stay at home, and two go overseas");
    bases::check_landing(now, &[(squadron.wing, squadron.factors)], Some(from), at)?;
    Ok(Event::AirMoved { squadron, to: Post::Ready(at), cause: CAUSE })
}

fn move_ships(now: &Situation, flotilla: Flotilla, at: Hex) -> Result<Event, Refusal> {
    let Flotilla { nation, ship, berth, factors, .. } = flotilla;
    let from = berth.port().filter(|&from| nation == Vichy && now.navy.holds(flotilla) && from != at);
    let from = from.ok_or_else(|| Refusal::new("19.22", "Choose Vichy ships in another port"))?;
    if is_overseas(now, at) {
        ensure!(is_colonial_port(now, at), "19.22", "Choose a port in one of Vichy's colonies");
        let away = fleet(now, ship).filter(|it| it.berth.port().is_some_and(|port| is_overseas(now, port)));
        let away = away.map(|it| u32::from(it.factors)).sum::<u32>() + u32::from(factors);
        let fits = is_overseas(now, from) || away <= now.navy.afloat(Vichy, ship) / 3;
        ensure!(fits, "19.22", "At most a third of each kind of ship goes to the colonies");
    } else {
        let mut bases = NAVAL_BASES.iter().filter_map(|city| now.map.city(city));
        let is_right = bases.find(|&port| port == from || ports::room(now, port, ship) > 0) == Some(at);
        ensure!(is_right, "19.22", "The fleet at home lies in Marseille, and in Toulon only when that is full");
    }
    ports::check_room(now, at, ship, factors.into())?;
    Ok(Event::ShipsMoved { flotilla, to: Berth::Ready(at), cause: CAUSE })
}
