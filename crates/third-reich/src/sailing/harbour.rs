//! The end of a leg, and of a fleet's time at sea (6.21, 6.72, 10.1, 10.22, 10.27).

use engine::{Refusal, ensure};
use geography::Hex;
use itertools::Itertools;

use super::{
    Action::{Disembark, Sail},
    Errand, Fleet, FleetId, Load, Progress, Question, Routine, Voyage, cargo, carriers,
    course::Helm,
    hits::sink,
    voyage::Admiral,
};
use crate::{Action, Berth, Cause, Event, Flotilla, Outcome, Ship, Situation, out_of_place, sea::ports};

pub fn arrive(now: &Situation, id: FleetId) -> Outcome {
    let reach = |progress| Outcome::of(now.amend(id, |fleet| fleet.progress = progress));
    match now.fleet(id).errand {
        _ if now.ships_of(id).next().is_none() => reach(Progress::Gone),
        Errand::Port | Errand::Guard => reach(Progress::Homing).then(Routine::MakePort(id).into()),
        Errand::Call => reach(Progress::Homing).then(Routine::Onward(id).into()),
        Errand::Strike(_) => reach(Progress::OnStation).with(carriers::launch(now, id)),
        Errand::Landing { .. } | Errand::Support(_) | Errand::Bombard => reach(Progress::OnStation),
    }
}

/// Sends every fleet that is wanted to find a port.
pub fn recall(now: &Situation, wanted: impl Fn(&Fleet) -> bool) -> Outcome {
    now.fleets().filter(|(_, fleet)| wanted(fleet)).fold(Outcome::default(), |outcome, (id, _)| {
        let emptied = now.holds(id).filter(|&hold| !now.load(hold).has_passengers());
        outcome
            .and_all(emptied.flat_map(|hold| cargo::release(hold, &now.load(hold)).collect_vec()))
            .and(now.amend(id, |fleet| fleet.progress = Progress::Homing))
            .then(Routine::Onward(id).into())
    })
}

/// Asks where a fleet goes next, if there is more than one answer.
pub fn offer(now: &Situation, id: FleetId) -> Outcome {
    let (fleet, helm, loads) = (now.fleet(id), Helm::of_fleet(now, id), Admiral::new(now, Some(id)).aboard());
    let may_stay = helm.check_stay(fleet.to, &loads).is_ok();
    let has_choice = match fleet.errand {
        _ if helm.ships.is_empty() || fleet.route.is_empty() && may_stay => false,
        Errand::Call => true,
        // Escorts can go on without LC that have used up their range.
        _ if helm.is_port(fleet.to) && helm.has(Ship::Lc) && now.navy.at(id.escorts()).count() > 1 => true,
        _ => helm.havens(&loads).take(2).count() + usize::from(may_stay) > 1,
    };
    if has_choice { Outcome::step(Question::Onward(id).put_to(fleet.nation)) } else { make_port(now, id) }
}

pub fn decide(now: &Situation, id: FleetId, action: &Action) -> Result<Outcome, Refusal> {
    match action {
        Action::Sailing(Sail(voyage)) => Admiral::new(now, Some(id)).sail(voyage),
        Action::Sailing(Disembark(hold)) => disembark(now, id, *hold),
        Action::Done => Ok(make_port(now, id)),
        _ => Err(out_of_place("6.72")),
    }
}

pub fn disembark(now: &Situation, id: FleetId, hold: u16) -> Result<Outcome, Refusal> {
    let port = now.fleet(id).to;
    let load = now.loads(id).filter(|&(laden, _)| laden == hold).map(|(_, load)| load).collect_vec();
    ensure!(!load.is_empty() && now.fleet(id).errand == Errand::Call, "10.1", "Passengers go ashore in a port of call");
    cargo::check_ashore(now, &load, port)?;
    let served = now.amend(id, |fleet| fleet.served = true);
    Ok(Outcome::all(cargo::disembark(now, hold, port)).and(served).then(Routine::Onward(id).into()))
}

/// Where a fleet goes if left to itself: nowhere, else home, else the nearest port that can take all of it.
pub fn haven(now: &Situation, id: FleetId) -> Option<Hex> {
    let (fleet, helm, loads) = (now.fleet(id), Helm::of_fleet(now, id), Admiral::new(now, Some(id)).aboard());
    let here = helm.check_stay(fleet.to, &loads).is_ok().then_some(fleet.to);
    let elsewhere = || helm.havens(&loads).min_by_key(|&port| (port != fleet.home, fleet.to.distance(port)));
    if fleet.errand == Errand::Bombard { elsewhere().or(here) } else { here.or_else(elsewhere) }
}

pub fn make_port(now: &Situation, id: FleetId) -> Outcome {
    let (helm, here) = (Helm::of_fleet(now, id), now.fleet(id).to);
    let gone = now.amend(id, |fleet| fleet.progress = Progress::Gone);
    match haven(now, id) {
        _ if helm.ships.is_empty() => Outcome::of(gone),
        Some(port) if port == here => Outcome::all(now.holds(id).flat_map(|hold| cargo::disembark(now, hold, port)))
            .and_all(helm.ships.iter().map(|&it| moor(Flotilla { berth: id.escorts(), ..it }, port)))
            .and(gone),
        Some(port) => steer(now, id, &helm, port),
        None => salvage(now, id, &helm),
    }
}

pub fn moor(flotilla: Flotilla, port: Hex) -> Event {
    Event::ShipsMoved { flotilla, to: Berth::Spent(port), cause: Cause::Sailing }
}

fn steer(now: &Situation, id: FleetId, helm: &Helm, to: Hex) -> Outcome {
    let (escorts, route) = (now.navy.at(id.escorts()).collect(), helm.route_to(to).unwrap_or_default());
    let voyage = Voyage { from: helm.from, escorts, loads: Vec::new(), route, to, errand: Errand::Port };
    Admiral::new(now, Some(id)).depart(helm, &voyage, Cause::Sailing)
}

/// As many of these factors as a port has room for.
pub fn fitting(now: &Situation, flotilla: Flotilla, port: Hex) -> Option<Flotilla> {
    let room = u8::try_from(ports::room(now, port, flotilla.ship)).unwrap_or(u8::MAX);
    (room > 0).then_some(Flotilla { factors: flotilla.factors.min(room), ..flotilla })
}

/// No port can take the whole fleet. Saves one part of it or gives one up, and then looks again.
fn salvage(now: &Situation, id: FleetId, helm: &Helm) -> Outcome {
    let (here, loads) = (helm.from, now.loads(id).collect_vec());
    let again = |events: Vec<Event>| Outcome::all(events).then(Routine::MakePort(id).into());
    let takes = |port, load: &Load| cargo::check_ashore(now, std::slice::from_ref(load), port).is_ok();
    let empty = || helm.ships.iter().filter(|it| loads.iter().all(|&(hold, _)| it.berth != Berth::Sailing(hold)));
    if helm.is_port(here) {
        if let Some(&(hold, _)) = loads.iter().find(|(_, load)| takes(here, load)) {
            return again(cargo::disembark(now, hold, here));
        }
        if let Some(flotilla) = empty().find_map(|&flotilla| fitting(now, flotilla, here)) {
            return again(vec![moor(flotilla, here)]);
        }
    }
    let nearest =
        |wanted: &dyn Fn(Hex) -> bool| helm.ports().filter(|&it| wanted(it)).min_by_key(|&it| here.distance(it));
    if let Some((_, load)) = loads.first() {
        return match nearest(&|port| takes(port, load)) {
            Some(port) => steer(now, id, helm, port),
            None => again(cargo::drown(now, load, Cause::NoPort)),
        };
    }
    if let Some(port) = nearest(&|port| empty().any(|&flotilla| fitting(now, flotilla, port).is_some())) {
        return steer(now, id, helm, port);
    }
    // The others may have the range that the LC lack.
    let doomed = helm.ships.iter().filter(|flotilla| flotilla.ship == Ship::Lc || !helm.has(Ship::Lc));
    again(doomed.map(|&flotilla| sink(now, flotilla, Cause::NoPort)).collect())
}
