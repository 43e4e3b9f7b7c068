//! A flight from take-off to its target (11.51, 11.81, 13.11).

use itertools::Itertools;

use super::{battle::AirBattle, factors, landing, losses::AirLosses};
use crate::{
    Cause, Event, Fight, FlightId, Leg, Mission, Nation, Nations, Outcome, Place, Post, Roll, Routine, Ship, Situation,
    Squadron, Volley, land::capture, markers::atomic_bomb, politics::nations::vichy, sailing::carriers,
};

/// Lets the enemy intercept every flight that is on its way, then flies each to its target.
pub fn resolve(now: &Situation, flier: Nation) -> Outcome {
    let enemies = now.friends(flier).iter().flat_map(|friend| now.enemies(friend).iter());
    let fighters = now.air.iter().filter(|squadron| squadron.post.is_ready()).map(Squadron::nation);
    let decks = now.navy.iter().filter(|flotilla| flotilla.ship == Ship::Cv).map(|flotilla| flotilla.nation);
    let armed: Nations = fighters.chain(decks).collect();
    let armed = enemies.filter(|&enemy| armed.contains(enemy));
    let offers = now.one_per_seat(armed).into_iter().map(|enemy| Routine::OfferInterception(enemy).into());
    Outcome::default().then_all(offers).then(Routine::NextFlight.into())
}

pub fn next(now: &Situation) -> Outcome {
    let Some((id, flight)) = now.flights_on(Leg::Outbound).next() else {
        // Interceptors land last, so that those who rose from a base are not strafed there.
        let done = now.flights_on(Leg::OnStation).filter(|(_, flight)| matches!(flight.mission, Mission::Intercept(_)));
        let done = done.map(|(id, _)| id).collect_vec();
        return carriers::stand_down(now, done.iter().filter_map(|&id| now.flight(id).fleet))
            .with(landing::recall(done));
    };
    let battles = flight.path.iter().unique().filter_map(|&hex| {
        let opposing = interceptors(now, id).filter(|&other| now.flight(other).target() == hex).collect_vec();
        (!opposing.is_empty()).then(|| Routine::AirBattle(AirBattle::interception(hex, id, opposing)).into())
    });
    Outcome::default().then_all(battles).then_all([Routine::Arrive(id).into(), Routine::NextFlight.into()])
}

pub fn interceptors(now: &Situation, quarry: FlightId) -> impl Iterator<Item = FlightId> {
    now.all_flights().filter(move |(_, flight)| flight.mission == Mission::Intercept(quarry)).map(|(id, _)| id)
}

pub fn arrive(now: &Situation, id: FlightId) -> Outcome {
    let flight = now.flight(id);
    let (target, survivors) = (flight.target(), now.air.at(Post::Flight(id)));
    let para = flight.para.filter(|&para| now.unit(para).hex().is_some());
    let arrived = Outcome::of(Event::Arrived(id));
    match (flight.mission, para) {
        (Mission::Redeploy | Mission::Rebase, _) => arrived
            .and_all(survivors.map(|squadron| Event::AirMoved {
                squadron,
                to: Post::Spent(target),
                cause: Cause::Rebasing,
            }))
            .and_all(para.map(|unit| Event::Placed { unit, place: Place::Map(target), cause: Cause::Redeployment })),
        (Mission::Strafe, _) if now.aircraft(target).meets(now.enemies(flight.nation)) => {
            arrived.then(Roll::Strafing(id).dice(factors(survivors)))
        }
        (Mission::AtomicBomb, _) => arrived.with(atomic_bomb::detonate(now, id)),
        (Mission::Drop, Some(unit)) => {
            let landed = arrived.and(Event::Dropped { unit, at: target });
            let opposed = now.troops(target).meets(now.enemies(now.unit(unit).nation));
            if opposed { landed } else { landed.with(capture::enter(now, &[unit], &[target])) }
        }
        _ => arrived,
    }
}

/// 11.51
pub fn strafed(now: &Situation, id: FlightId, faces: &[u8]) -> Outcome {
    let flight = now.flight(id);
    let (at, hits_on) = (flight.target(), if interceptors(now, id).next().is_some() { 6 } else { 5 });
    let volley = Volley { nation: flight.nation, hits_on, faces: faces.to_vec() };
    let (nations, posts) = (now.enemies(flight.nation), vec![Post::Spent(at), Post::Ready(at)]);
    let losses = AirLosses { nations, posts, hits: volley.hits(), ..AirLosses::over(at, Cause::Strafing) };
    let fired = (!faces.is_empty()).then(|| Event::Fired { at, fight: Fight::Strafing, volleys: vec![volley] });
    Outcome::all(fired).with(vichy::on_raid(now, flight.nation, at)).then(Routine::AirLosses(losses).into())
}
