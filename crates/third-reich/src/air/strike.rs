//! Naval strikes on ships in port (11.6).

use engine::{Refusal, ensure};
use geography::Hex;

use super::{
    landing,
    raid::{self, Salvo},
};
use crate::{
    Aircraft, Berth, Cause, Mission,
    Nation::{self, France},
    Nations, Outcome, Post, Situation, Squadron, Volley,
    pacific::kamikaze,
    politics::nations::vichy,
    sailing::{Event as Sailing, Hits, Kind, Line, Roll, Routine, Scene, carriers},
    variants::leaders::admirals,
};

/// The nations whose ships a nation may strike. 19.21: for a moment, Britain may strike the French.
pub fn prey(now: &Situation, nation: Nation) -> Nations {
    if now.sailing.french_fleet { France.into() } else { now.enemies(nation) }
}

pub fn check_target(now: &Situation, nations: Nations, port: Hex) -> Result<(), Refusal> {
    let moored: Nations = now.navy.in_port(port).map(|flotilla| flotilla.nation).collect();
    for nation in nations.iter() {
        ensure!(prey(now, nation).meets(moored), "11.6", "No enemy ships are in port there");
        let is_hostile = now.sailing.french_fleet || now.is_held_by(now.enemies(nation), port);
        ensure!(is_hostile, "5.46", "{nation} is not at war with the nation that holds {}", now.map.name(port));
        let is_own = now.active().commands(now, nation);
        ensure!(is_own, "4.23", "A Naval chit activates another major's units only for transport and landings");
    }
    Ok(())
}

/// 11.61, 13.5
pub fn salvo(now: &Situation, squadron: Squadron, is_far: bool) -> Salvo {
    let (hits_on, per_die) = match squadron.aircraft() {
        Aircraft::Tac => (5, 1),
        Aircraft::Sac | Aircraft::Lsac => {
            (if raid::has_guided_bombs(now, squadron.wing) { 4 } else { 6 }, if is_far { 3 } else { 2 })
        }
    };
    Salvo { hits_on, per_die, nation: squadron.nation(), factors: squadron.factors.into() }
}

pub fn salvos(now: &Situation, port: Hex) -> Vec<Salvo> {
    let all = raid::flights(now, Mission::Strike, port).flat_map(|(id, flight)| {
        let decks: Vec<_> = carriers::aloft(now, &[id]).collect();
        let decks = decks.into_iter().map(|it| Salvo {
            hits_on: 5,
            per_die: 1,
            nation: it.nation,
            factors: u32::from(it.factors) + admirals::dice(now, [it]),
        });
        let aircraft = now.air.at(Post::Flight(id)).flat_map(move |it| {
            let (all, diving) = (salvo(now, it, raid::is_far(flight.base(), port)), kamikaze::of(now, it));
            [
                Salvo { factors: all.factors - diving, ..all },
                Salvo { hits_on: kamikaze::HITS_ON, factors: diving, ..all },
            ]
        });
        aircraft.chain(decks)
    });
    raid::pooled(all)
}

pub fn next(now: &Situation) -> Outcome {
    let Some(port) = raid::next_target(now, Mission::Strike) else { return Outcome::default() };
    let dice = salvos(now, port).into_iter().map(Salvo::dice).sum();
    let posts = || raid::flights(now, Mission::Strike, port).map(|(id, _)| Post::Flight(id)).collect();
    kamikaze::around(now, posts, Roll::Strike(port).dice(dice)).then(Routine::NextStrike.into())
}

pub fn rolled(now: &Situation, port: Hex, faces: &[u8]) -> Outcome {
    let volleys = raid::volleys(&salvos(now, port), faces);
    let hits = volleys.first().map(|first| {
        let (count, line) = (
            volleys.iter().map(Volley::hits).sum(),
            Line::new(vec![Berth::Ready(port), Berth::Spent(port)], Vec::new()),
        );
        Hits {
            victims: prey(now, first.nation),
            ..Hits::new(now, first.nation, count, Scene::Port(port), line, Kind::SHIPS, Cause::Bombing)
        }
    });
    let outrage = volleys.first().map(|first| vichy::on_raid(now, first.nation, port)).unwrap_or_default();
    Outcome::all((!faces.is_empty()).then(|| Sailing::Struck { at: port, volleys }.into()))
        .with(outrage)
        .with(kamikaze::expend(now))
        .then_all(hits.map(Into::into))
        .with(landing::recall(raid::flights(now, Mission::Strike, port).map(|(id, _)| id).collect()))
}
