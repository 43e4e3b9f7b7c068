//! What becomes of a surrendering minor's ships, and of Dutch aircraft (26.21, 26.9).

use geography::Hex;
use itertools::{Itertools, repeat_n};

use super::{exodus::Exodus, surrender};
use crate::{
    Berth, Cause, Event, Flotilla,
    Nation::{self, Netherlands},
    Navy, Outcome, Post, Situation, Squadron, Wing,
    politics::{Fact, Roll, Routine, Test, dice_rolled},
    sailing::{self, Target, displacement, hits::merged},
    sea::{Navigator, placement::shift},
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
    let controller = now
        .power(loser)
        .controller
        .filter(|_| matches!(loser, Netherlands | Nation::DutchIndies) && now.scenario.whole_war);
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

pub fn rolled(now: &Situation, loser: Nation, conqueror: Nation, faces: &[u8]) -> Outcome {
    let heir = heir(now, loser);
    let is_surprised = now.wars(loser).majors().any(|by| now.since(Fact::Declared { by, on: loser }) == Some(now.turn));
    let modifier = if heir.is_some() && !is_surprised { WARNING } else { 0 };
    let rolls = at_stake(now, loser).into_iter().zip(faces.iter().map(|face| face + modifier)).collect_vec();
    Outcome::of(dice_rolled(Test::Fleet, loser, faces, modifier.into(), true))
        .with(heir.map_or_else(|| dispose(now, conqueror, &rolls), |heir| inherit(heir, &rolls)))
        .then(Routine::Surrender { loser, conqueror }.into())
}

/// 26.21
fn dispose(now: &Situation, conqueror: Nation, rolls: &[(Factor, u8)]) -> Outcome {
    let (mut fates, mut fugitives) = (Vec::new(), Navy::default());
    for &(factor, face) in rolls {
        let Factor::Ship(flotilla) = factor else { continue };
        let harbourer = flotilla.berth.port().and_then(|port| now.controller(port)).filter(|&it| it != flotilla.nation);
        match face {
            1 => fates.push(Event::ShipsTransferred { flotilla, to: harbourer.unwrap_or(conqueror), prize: true }),
            6 => fugitives.add(flotilla),
            _ => fates.push(scuttle(flotilla)),
        }
    }
    Outcome::all(fates).then_all(fugitives.iter().map(|flotilla| Routine::Fugitives(flotilla).into()))
}

/// Scuttled ships can be built again once the minor is liberated.
fn scuttle(flotilla: Flotilla) -> Event {
    Event::ShipsMoved { flotilla, to: Berth::Dormant, cause: Cause::Scuttling }
}

/// The closest allied ports that the ships can reach, each with how many of them fit there.
fn closest_ports(now: &Situation, flotilla: Flotilla) -> Vec<(Hex, u8)> {
    let allies = now.friends(flotilla.nation).without(flotilla.nation);
    // They sail as the ally's ships, which 26.1 does not confine.
    let flotilla = Flotilla { nation: now.leader(flotilla.nation).unwrap_or(flotilla.nation), ..flotilla };
    let (from, ports) = match flotilla.berth {
        Berth::Box(sea_box) => {
            let ports = Navigator::new(now, flotilla.nation).ports().map(|port| (port, flotilla.factors)).collect();
            (now.charts.sea.hex_of(sea_box), ports)
        }
        berth => {
            let here = berth.port().map(|port| (port, flotilla.factors));
            (berth.port(), here.into_iter().chain(displacement::in_range(now, flotilla)).collect_vec())
        }
    };
    let allied = ports.into_iter().filter(|&(port, _)| now.is_held_by(allies, port));
    allied.min_set_by_key(|&(port, _)| from.map(|from| from.distance(port)))
}

/// 26.21: ships that have got away make for the closest port of an ally, and a die breaks a tie.
pub fn flee(now: &Situation, flotilla: Flotilla) -> Outcome {
    match closest_ports(now, flotilla).len() {
        0 | 1 => flee_to(now, flotilla, 0),
        tied => Outcome::step(Roll::Refuge(flotilla).among(tied)),
    }
}

/// The holder of that one of the closest ports takes as many as fit there. Ships in a box stay in it for the turn.
pub fn flee_to(now: &Situation, all: Flotilla, drawn: usize) -> Outcome {
    let refuge = closest_ports(now, all).get(drawn).and_then(|&(port, fit)| Some((port, fit, now.controller(port)?)));
    let Some((port, factors, ally)) = refuge else { return Outcome::of(scuttle(all)) };
    let (flotilla, rest) = (Flotilla { factors, ..all }, Flotilla { factors: all.factors - factors, ..all });
    let voyage = sailing::Routine::RunFor(Flotilla { nation: ally, prize: true, ..flotilla }, port);
    Outcome::of(Event::ShipsTransferred { flotilla, to: ally, prize: true })
        .then_all(all.berth.port().is_some_and(|here| here != port).then(|| voyage.into()))
        .then_all((rest.factors > 0).then(|| Routine::Fugitives(rest).into()))
}

/// 26.9: each Dutch factor passes to the major, on the board or in its force pool.
fn inherit(heir: Nation, rolls: &[(Factor, u8)]) -> Outcome {
    let (mut outcome, mut survivors) = (Outcome::default(), Vec::new());
    for &(factor, roll) in rolls {
        let (transfer, taken, cause) = match factor {
            Factor::Ship(flotilla) => (
                Event::ShipsTransferred { flotilla, to: heir, prize: false },
                Target::Ships(Flotilla { nation: heir, prize: false, ..flotilla }),
                Cause::Scuttling,
            ),
            Factor::Air(squadron) => (
                Event::AirTransferred { squadron, to: heir },
                Target::Air(Squadron { wing: Wing(heir, squadron.aircraft()), ..squadron }),
                Cause::Withdrawal,
            ),
        };
        let escapes = roll >= DUTCH_ESCAPE;
        survivors.extend(escapes.then_some(taken));
        outcome = outcome.and(transfer).and_all(shift(taken, Berth::Pool, Post::Pool, cause).filter(|_| !escapes));
    }
    outcome.then(Routine::Exodus(Exodus { heir, survivors: merged(survivors.into_iter()) }).into())
}
