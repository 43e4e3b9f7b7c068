//! Fleet trains (6.41, 6.73, 6.9, 7.21, 13.3).

use engine::{Refusal, ensure};
use geography::Hex;

use super::Event;
use crate::{
    Berth, Cause, Flotilla, Nation, Outcome, Port, Ship, Situation, Stage,
    sailing::hits::sink,
    sea::{Navigator, ports},
};

fn count(ships: impl Iterator<Item = Flotilla>) -> u8 {
    ships.filter(|it| it.ship == Ship::Train).fold(0, |sum, it| sum.saturating_add(it.factors))
}

/// Those that have promised to stay in a port.
fn bound(now: &Situation, port: Hex) -> u8 {
    now.pacific.today.tending.get(&port).copied().unwrap_or(0)
}

/// 13.31: the trains of a nation's side that have lain still in a port this turn. One that has helped counts even if sunk.
pub fn idle(now: &Situation, nation: Nation, port: Hex) -> u8 {
    let ready =
        now.navy.at(Berth::Ready(port)).filter(|it| it.ship == Ship::Train && now.friends(nation).contains(it.nation));
    count(ready).max(bound(now, port))
}

/// Those of them that are not among these ships.
pub fn left_behind(now: &Situation, nation: Nation, port: Hex, ships: &[Flotilla]) -> u8 {
    idle(now, nation, port).saturating_sub(count(ships.iter().copied().filter(|it| it.berth == Berth::Ready(port))))
}

/// Binds the trains that these ships leave behind, whose help they need.
pub fn tend_behind(now: &Situation, nation: Nation, port: Hex, ships: &[Flotilla]) -> Option<crate::Event> {
    let trains = left_behind(now, nation, port, ships);
    (trains > bound(now, port)).then(|| Event::Tended { port, trains }.into())
}

/// As much of a flotilla as may leave its port.
pub fn free_to_move(now: &Situation, flotilla: Flotilla) -> Option<Flotilla> {
    let Some(port) = flotilla.berth.port().filter(|_| flotilla.ship == Ship::Train) else { return Some(flotilla) };
    let factors = count(now.navy.at(Berth::Ready(port))).saturating_sub(bound(now, port)).min(flotilla.factors);
    (factors > 0).then_some(Flotilla { factors, ..flotilla })
}

pub fn check_free(now: &Situation, flotilla: Flotilla) -> Result<(), Refusal> {
    let is_free = free_to_move(now, flotilla) == Some(flotilla);
    ensure!(is_free, "13.31", "A fleet train that has helped other ships stays as it is for the turn");
    Ok(())
}

/// 13.32: the trains that could be turned over now.
pub fn flips(now: &Situation) -> Vec<Flotilla> {
    let trains = now.navy.iter().filter(|it| it.ship == Ship::Train).map(|it| Flotilla { factors: 1, ..it });
    trains.filter(|&train| flip(now, train).is_ok()).collect()
}

/// 13.32
pub fn flip(now: &Situation, train: Flotilla) -> Result<Outcome, Refusal> {
    let (impulse, port) = (now.active(), train.berth.hex().unwrap_or(Hex::NOWHERE));
    let is_active = impulse.chit.has_ships()
        && impulse.stage == Stage::Sailing
        && impulse.nations.contains(train.nation)
        && impulse.commands(now, train.nation)
        && impulse.covers(port);
    let is_one = (train.ship, train.factors) == (Ship::Train, 1) && now.navy.holds(train);
    ensure!(is_active && is_one, "13.32", "Choose one fleet train that this chit activates, as the ships move");
    let to = match train.berth {
        Berth::Ready(_) => {
            check_free(now, train)?;
            ensure!(ports::kind(now, port) == Some(Port::Minor), "13.32", "A fleet train improves only a minor port");
            Berth::Docked(port)
        }
        Berth::Docked(_) if !now.pacific.today.flipped.contains(&port) => {
            let fits = |ship| ports::room_as(now, port, Some(Port::Minor), ship).is_some();
            ensure!(
                [Ship::Surf, Ship::Cv, Ship::Sub].into_iter().all(fits),
                "13.32",
                "The ships there still need a major port"
            );
            Berth::Spent(port)
        }
        _ => return Err(Refusal::new("13.32", "That fleet train has already activated this turn")),
    };
    Ok(Outcome::all([
        crate::Event::ShipsMoved { flotilla: train, to, cause: Cause::FleetTrain },
        Event::Flipped(port).into(),
    ]))
}

/// 6.71, 13.33: a train on its port side is lost with the port.
pub fn overrun(now: &Situation) -> Outcome {
    let is_lost =
        |it: &Flotilla| matches!(it.berth, Berth::Docked(port) if !Navigator::new(now, it.nation).may_lie_in(port));
    Outcome::all(now.navy.iter().filter(is_lost).map(|train| sink(now, train, Cause::Overrun)))
}
