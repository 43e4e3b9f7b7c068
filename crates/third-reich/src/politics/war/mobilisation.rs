//! A minor's forces take the field when it goes to war (5.51).

use engine::Refusal;
use geography::Hex;

use super::eviction::nearest;
use crate::{
    Action, Berth, Cause, Event, Flotilla, Nation, Nations, Outcome, Place, Post, Situation, deployment,
    politics::{Question, Routine},
    sea::ports,
};

/// Puts each new belligerent's forces where the scenario has them, and lets its controller rearrange them.
pub fn begin(now: &Situation) -> Outcome {
    let ground = now.units.iter().filter(|unit| matches!(unit.place, Place::Waiting(_))).map(|unit| unit.nation);
    let air = now.air.iter().filter(|it| matches!(it.post, Post::Waiting(_))).map(|it| it.nation());
    let ships = now.navy.iter().filter(|it| matches!(it.berth, Berth::Waiting(_))).map(|it| it.nation);
    let waiting: Nations = ground.chain(air).chain(ships).collect();
    let due = || waiting.iter().filter(|&nation| now.takes_part(nation));
    Outcome::all(due().flat_map(|nation| take_the_field(now, nation)))
        .then_all(due().next().map(|_| Routine::Settle.into()))
        .then_all(due().filter(|nation| !nation.is_major()).map(|minor| Question::Mobilise.put_to(minor)))
}

pub fn take_the_field(now: &Situation, nation: Nation) -> Vec<Event> {
    let cause = Cause::Mobilisation;
    let ground = now.all_units().filter(|(_, unit)| unit.nation == nation).filter_map(|(id, unit)| match unit.place {
        Place::Waiting(hex) => Some(Event::Placed { unit: id, place: station(now, nation, hex), cause }),
        _ => None,
    });
    let air = now.air.iter().filter(|it| it.nation() == nation).filter_map(|squadron| match squadron.post {
        Post::Waiting(hex) => Some(Event::AirMoved { squadron, to: Post::Ready(hex), cause }),
        _ => None,
    });
    let ships = now.navy.iter().filter(|it| it.nation == nation).filter_map(|flotilla| match flotilla.berth {
        Berth::Waiting(hex) => Some(Event::ShipsMoved { flotilla, to: mooring(now, flotilla, hex), cause }),
        _ => None,
    });
    ground.chain(air).chain(ships).collect()
}

/// A unit whose usual hex has been lost or ceded musters in the nearest that its country still holds.
fn station(now: &Situation, nation: Nation, usual: Hex) -> Place {
    let is_open = |hex| now.controller(hex) == Some(nation) && !now.troops(hex).meets(now.enemies(nation));
    let is_refuge = |hex| is_open(hex) && now.counts_as_home(nation, hex) && now.map.site(hex).terrain.is_passable();
    let stands = now.map.is_depot(usual) || is_open(usual);
    stands.then_some(usual).or_else(|| nearest(now, usual, is_refuge)).map_or(Place::Pool, Place::Map)
}

/// Ships whose usual port is full of guests lie in the nearest of their own that has room, or wait in the force pool.
fn mooring(now: &Situation, flotilla: Flotilla, usual: Hex) -> Berth {
    let has_room = |hex| ports::check_room(now, hex, flotilla.ship, flotilla.factors.into()).is_ok();
    let is_refuge = |hex| now.controller(hex) == Some(flotilla.nation) && has_room(hex);
    has_room(usual).then_some(usual).or_else(|| nearest(now, usual, is_refuge)).map_or(Berth::Pool, Berth::Ready)
}

pub fn decide(now: &Situation, minor: Nation, action: &Action) -> Result<Outcome, Refusal> {
    match action {
        Action::Done => Ok(Outcome::default()),
        _ => Ok(deployment::decide(now, minor, action)?.then(Question::Mobilise.put_to(minor))),
    }
}
