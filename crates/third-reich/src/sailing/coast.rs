//! Naval combat in a landing hex, before the troops go in (6.83, 10.23).

use engine::{Refusal, ensure};
use geography::Hex;
use itertools::Itertools;

use super::{
    Action::Engage, Errand, FleetId, Kind, Line, Question, Round, Routine, Scene, Target, cargo, carriers,
    hits::are_among, landing,
};
use crate::{
    Action, Berth, Cause, Event, Flight, FlightId, Leg, Mission, Nation, Nations, Outcome, Post, Ship, Situation,
    Sortie,
    air::{self, flights, missions::Dispatcher},
    out_of_place,
    politics::nations::vichy,
};

/// Lets the ships in each landing hex come out against the force that lies off it.
pub fn alert(now: &Situation) -> Outcome {
    let hexes = now.fleets().filter(|(_, fleet)| fleet.is_landing()).map(|(_, fleet)| fleet.to).unique();
    // 13.81
    let hexes = hexes.filter(|&hex| !now.map.is_australian_box(hex));
    hexes.fold(Outcome::default(), |outcome, hex| {
        let seats = now.one_per_seat(defenders(now, hex).iter());
        let asks = seats.into_iter().map(|nation| Question::Sally(hex).put_to(nation));
        outcome.then_all(asks).then(Routine::Cover(hex).into())
    })
}

fn invaders(now: &Situation, hex: Hex) -> Nations {
    landing::fleets_off(now, hex).into_iter().flat_map(|id| now.flags_of(id).iter()).collect()
}

/// The nations with ready warships in the hex that are at war with the force.
fn defenders(now: &Situation, hex: Hex) -> Nations {
    let armed = now.navy.at(Berth::Ready(hex)).filter(|it| it.ship != Ship::Lc && !vichy::is_idle(now, it.nation));
    armed.map(|flotilla| flotilla.nation).filter(|&nation| now.enemies(nation).meets(invaders(now, hex))).collect()
}

/// What a seat may commit: its ships in the hex, their own nation's TAC within two hexes, and carriers as near.
pub fn forces(now: &Situation, nation: Nation, hex: Hex) -> Vec<Target> {
    let own: Nations = defenders(now, hex).iter().filter(|&it| now.share_a_seat(it, nation)).collect();
    let foes = invaders(now, hex);
    let ships = now.navy.iter().filter(|it| match (it.berth, it.ship) {
        (Berth::Ready(port), Ship::Cv) => {
            port.distance(hex) <= carriers::AIR_RANGE.into()
                && now.share_a_seat(it.nation, nation)
                && now.enemies(it.nation).meets(foes)
                && !vichy::is_idle(now, it.nation)
        }
        (berth, ship) => berth == Berth::Ready(hex) && ship != Ship::Lc && own.contains(it.nation),
    });
    let dispatcher = Dispatcher::new(now, nation, Mission::CoastDefence);
    let air = dispatcher.squadrons().into_iter().filter(|squadron| own.contains(squadron.nation()));
    let air = air.filter(|&squadron| !dispatcher.sorties_to(&Sortie::of(squadron), &[hex]).is_empty());
    ships.map(Target::Ships).chain(air.map(Target::Air)).collect()
}

pub fn decide_sally(now: &Situation, nation: Nation, hex: Hex, action: &Action) -> Result<Outcome, Refusal> {
    let chosen = match action {
        Action::Sailing(Engage(chosen)) => chosen,
        Action::Done => return Ok(Outcome::default()),
        _ => return Err(out_of_place("10.23")),
    };
    ensure!(are_among(chosen, &forces(now, nation, hex)), "10.23", "Those units cannot fight off that hex");
    let ships = chosen.iter().filter_map(|force| if let Target::Ships(ships) = force { Some(*ships) } else { None });
    let in_the_hex: Nations = ships.clone().filter(|it| it.berth == Berth::Ready(hex)).map(|it| it.nation).collect();
    let are_attended = chosen.iter().all(|force| force.kind() != Kind::Air || in_the_hex.contains(force.nation()));
    ensure!(
        !in_the_hex.is_empty() && are_attended,
        "10.23",
        "Aircraft fight only beside ships in the hex, and TAC only beside their own nation's"
    );

    let by_port = ships.sorted_by_key(|flotilla| flotilla.berth).chunk_by(|flotilla| flotilla.berth.port());
    let mut outcome = Outcome::default();
    for ((port, ships), id) in by_port.into_iter().zip((now.next_fleet().0..=u16::MAX).map(FleetId)) {
        outcome = outcome.with(carriers::guard(id, port.unwrap_or(hex), &ships.collect_vec()));
    }
    let (mission, ids) = (Mission::CoastDefence, (0..=u16::MAX).skip(now.flights.len()).map(FlightId));
    let air = chosen.iter().filter_map(|force| if let Target::Air(air) = force { Some(*air) } else { None });
    let sorties = air
        .flat_map(|it| Dispatcher::new(now, nation, mission).sorties_to(&Sortie::of(it), &[hex]).pop().zip(Some(it)));
    for ((Sortie { path, .. }, squadron), id) in sorties.zip(ids) {
        let flight = Flight { nation: squadron.nation(), mission, path, para: None, fleet: None, leg: Leg::OnStation };
        outcome = outcome.and(Event::TookOff(flight));
        outcome = outcome.and(Event::AirMoved { squadron, to: Post::Flight(id), cause: Cause::TakeOff });
    }
    Ok(outcome)
}

fn guards(now: &Situation) -> Vec<FleetId> {
    now.fleets().filter(|(_, fleet)| fleet.errand == Errand::Guard).map(|(id, _)| id).collect()
}

/// Whether ships have come out against the landing in this hex.
pub fn is_contested(now: &Situation, hex: Hex) -> bool {
    guards(now).into_iter().any(|id| now.fleet(id).home == hex) && !landing::fleets_off(now, hex).is_empty()
}

/// The active player's cover for the landing in this hex.
pub fn cover_sorties(now: &Situation, group: &Sortie, hex: Hex) -> Vec<Sortie> {
    let mut sorties = Dispatcher::new(now, now.active().nation, Mission::Cover).sorties(group);
    sorties.retain(|sortie| sortie.target() == hex);
    sorties
}

pub fn offer_cover(now: &Situation, hex: Hex) -> Outcome {
    if !is_contested(now, hex) {
        return Outcome::default();
    }
    let squadrons = Dispatcher::new(now, now.active().nation, Mission::Cover).squadrons();
    match squadrons.into_iter().any(|squadron| !cover_sorties(now, &Sortie::of(squadron), hex).is_empty()) {
        true => Outcome::step(Question::Cover(hex).put_to(now.active().nation)),
        false => close(now, hex),
    }
}

pub fn decide_cover(now: &Situation, nation: Nation, hex: Hex, action: &Action) -> Result<Outcome, Refusal> {
    match action {
        Action::Fly(sortie) => {
            ensure!(sortie.target() == hex, "10.23", "The battle is off {}", now.map.name(hex));
            let take_off = Dispatcher::new(now, nation, Mission::Cover).launch(std::slice::from_ref(sortie))?;
            Ok(take_off.then(Routine::Cover(hex).into()))
        }
        Action::Done => Ok(close(now, hex)),
        _ => Err(out_of_place("10.23")),
    }
}

fn close(now: &Situation, hex: Hex) -> Outcome {
    flights::resolve(now, now.active().nation).then(Routine::CoastBattle(hex).into())
}

fn aircraft(now: &Situation) -> Vec<FlightId> {
    let over = now.all_flights().filter(|(_, it)| matches!(it.mission, Mission::Cover | Mission::CoastDefence));
    over.filter(|(_, flight)| flight.leg != Leg::Homing).map(|(id, _)| id).collect()
}

/// The round as it stands, with these of the defenders added to it.
pub fn round(now: &Situation, hex: Hex, joining: &[Target]) -> Round {
    let mut line = Line::of(now, joining);
    line.posts.extend(aircraft(now).into_iter().map(Post::Flight));
    let round = Round::new(Scene::Port(hex), line);
    let round = guards(now).into_iter().fold(round, |round, id| round.joined_by(now, id));
    let coastal = round.line.forces(now).into_iter().map(Target::nation);
    let coastal = coastal.filter(|&nation| now.enemies(nation).meets(invaders(now, hex))).collect();
    landing::fleets_off(now, hex).into_iter().fold(Round { coastal, ..round }, |round, id| round.joined_by(now, id))
}

pub fn fight(now: &Situation, hex: Hex) -> Outcome {
    let fleets = landing::fleets_off(now, hex);
    Outcome::all(fleets.iter().map(|&id| now.amend(id, |fleet| fleet.flown = true)))
        .then(round(now, hex, &[]).into())
        .then(Routine::Casualties(cargo::muster(now, &fleets)).into())
        .then(Routine::StandDown.into())
}

pub fn stand_down(now: &Situation) -> Outcome {
    carriers::stand_down(now, guards(now)).with(air::landing::recall(aircraft(now)))
}
