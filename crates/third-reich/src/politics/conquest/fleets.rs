//! What becomes of a surrendering minor's ships, and of Dutch aircraft (26.21, 26.9).

use geography::Hex;
use itertools::{Itertools, repeat_n};

use super::surrender;
use crate::{
    Berth, Cause, Event, Flotilla,
    Nation::{self, Netherlands},
    Outcome, Post, Situation, Squadron, Wing,
    air::bases,
    politics::{Fact, Roll, Routine, Test, dice_rolled},
    sea::Navigator,
};

/// 26.9: the modified roll on which a Dutch factor gets away, and what a turn's warning adds.
const DUTCH_ESCAPE: u8 = 5;
const WARNING: u8 = 2;

/// One factor that is on the board.
#[derive(Clone, Copy)]
pub enum Factor {
    Ship(Flotilla),
    Air(Squadron),
}

/// A nation's naval factors, then its air factors, one by one.
pub fn factors(now: &Situation, nation: Nation) -> Vec<Factor> {
    let is_in_play = |post: Post| post.base().is_some() || matches!(post, Post::Box(_));
    let ships = now.navy.iter().filter(|it| it.nation == nation && it.berth.is_afloat());
    let air = now.air.iter().filter(|it| it.nation() == nation && is_in_play(it.post));
    let ships = ships.flat_map(|it| repeat_n(Factor::Ship(Flotilla { factors: 1, ..it }), it.factors.into()));
    ships.chain(air.flat_map(|it| repeat_n(Factor::Air(Squadron { factors: 1, ..it }), it.factors.into()))).collect()
}

/// 26.9: the major that takes over the Dutch forces. An enemy that has had to play them does not.
pub fn heir(now: &Situation, loser: Nation) -> Option<Nation> {
    let controller = now.power(loser).controller.filter(|_| loser == Netherlands && now.scenario.whole_war);
    controller.filter(|&major| !now.wars(loser).contains(major))
}

fn at_stake(now: &Situation, loser: Nation) -> Vec<Factor> {
    let mut factors = factors(now, loser);
    factors.retain(|factor| matches!(factor, Factor::Ship(_)) || heir(now, loser).is_some());
    factors
}

pub fn then_surrender(now: &Situation, loser: Nation, conqueror: Nation) -> Outcome {
    match u32::try_from(at_stake(now, loser).len()) {
        Ok(dice @ 1..) => Outcome::step(Roll::MinorFleet { loser, conqueror }.dice(dice)),
        _ => surrender::of_minor(now, loser, conqueror),
    }
}

/// Ships that change flag in a port that is closed to them then make for the nearest open one, as by 6.71.
pub fn rolled(now: &Situation, loser: Nation, conqueror: Nation, faces: &[u8]) -> Outcome {
    let heir = heir(now, loser);
    let is_surprised = now.wars(loser).majors().any(|by| now.since(Fact::Declared { by, on: loser }) == Some(now.turn));
    let modifier = if heir.is_some() && !is_surprised { WARNING } else { 0 };
    let fates = at_stake(now, loser).into_iter().zip(faces).flat_map(|(factor, &face)| match (factor, heir) {
        (Factor::Ship(flotilla), Some(heir)) => inherit_ship(flotilla, heir, face + modifier >= DUTCH_ESCAPE),
        (Factor::Air(squadron), Some(heir)) => inherit_air(now, squadron, heir, face + modifier >= DUTCH_ESCAPE),
        (Factor::Ship(flotilla), None) => vec![dispose(now, flotilla, conqueror, face)],
        (Factor::Air(_), None) => Vec::new(),
    });
    Outcome::of(dice_rolled(Test::Fleet, loser, faces, modifier.into(), true))
        .and_all(fates)
        .then(Routine::Surrender { loser, conqueror }.into())
}

/// 26.21. Scuttled ships can be built again once the minor is liberated.
fn dispose(now: &Situation, flotilla: Flotilla, conqueror: Nation, face: u8) -> Event {
    let harbourer = flotilla.berth.port().and_then(|port| now.controller(port)).filter(|&it| it != flotilla.nation);
    let taker = match face {
        1 => harbourer.or(Some(conqueror)),
        6 => nearest_ally(now, flotilla),
        _ => None,
    };
    match taker {
        Some(to) => Event::ShipsTransferred { flotilla, to, prize: true },
        None => Event::ShipsMoved { flotilla, to: Berth::Dormant, cause: Cause::Scuttling },
    }
}

/// The ally that holds the nearest port. Among equals the minor's own major comes first.
fn nearest_ally(now: &Situation, Flotilla { nation, berth, .. }: Flotilla) -> Option<Nation> {
    let from = if let Berth::Box(sea_box) = berth { now.charts.sea.hex_of(sea_box) } else { berth.port() }?;
    let allies = now.friends(nation).without(nation);
    let ports = Navigator::new(now, nation).ports().filter(|&port| now.is_held_by(allies, port)).collect_vec();
    let rank = |&port: &Hex| (port.distance(from), now.controller(port) != now.leader(nation));
    now.controller(ports.into_iter().min_by_key(rank)?)
}

/// 26.9: a Dutch factor passes to the major, on the board or in its force pool.
fn inherit_ship(flotilla: Flotilla, heir: Nation, escapes: bool) -> Vec<Event> {
    let taken = Flotilla { nation: heir, prize: false, ..flotilla };
    let sunk = (!escapes).then_some(Event::ShipsMoved { flotilla: taken, to: Berth::Pool, cause: Cause::Scuttling });
    [Event::ShipsTransferred { flotilla, to: heir, prize: false }].into_iter().chain(sunk).collect()
}

/// 26.9: aircraft that are still at home need a base of the major's within range.
fn inherit_air(now: &Situation, squadron: Squadron, heir: Nation, escapes: bool) -> Vec<Event> {
    let taken = Squadron { wing: Wing(heir, squadron.aircraft()), ..squadron };
    let to = match squadron.post.base().filter(|&base| now.controller(base) == Some(squadron.nation())) {
        _ if !escapes => Some(Post::Pool),
        Some(base) => Some(refuge(now, taken, base).map_or(Post::Pool, Post::Spent)),
        None => None,
    };
    let moved = to.map(|to| Event::AirMoved { squadron: taken, to, cause: Cause::Withdrawal });
    [Event::AirTransferred { squadron, to: heir }].into_iter().chain(moved).collect()
}

fn refuge(now: &Situation, squadron: Squadron, from: Hex) -> Option<Hex> {
    let near = now.map.grid.within(from, squadron.aircraft().range());
    let own = near.filter(|&hex| now.controller(hex) == Some(squadron.nation()));
    let open = own.filter(|&hex| bases::check_landing(now, &[(squadron.wing, squadron.factors)], None, hex).is_ok());
    open.min_by_key(|&hex| hex.distance(from))
}
