//! Carriers as airbases: strikes, support and interception (11.3, 11.6, 11.82, 13.2).

use engine::{Refusal, ensure};
use geography::Hex;
use itertools::Itertools;

use super::{
    Errand, Event as Sailing, Fleet, FleetId, Progress, Voyage, assault, course::Helm, harbour, tonnage,
    voyage::Admiral,
};
use crate::{
    Berth, Cause, Event, Flight, FlightId, Flotilla, Leg, Mission, Nation, Nations, Outcome, Ship, Situation, Terrain,
    air::{routes::Pilot, strike, targets::check_support},
    combat::declaration::holders,
    politics::nations::vichy,
};

/// 13.2
pub const AIR_RANGE: u8 = 2;

fn mission(errand: Errand) -> Option<(Mission, Hex)> {
    match errand {
        Errand::Strike(target) => Some((Mission::Strike, target)),
        Errand::Support(target) => Some((Mission::OffensiveSupport, target)),
        _ => None,
    }
}

/// A way for carrier aircraft to a hex within their range.
fn approach(now: &Situation, flags: Nations, mission: Mission, from: Hex, target: Hex) -> Option<Vec<Hex>> {
    let pilot = Pilot::new(now, flags, mission, AIR_RANGE);
    let direct = [from, target].into_iter().dedup().collect_vec();
    let by_way_of = from.neighbours().into_iter().filter(|hex| hex.touches(target)).map(|hex| vec![from, hex, target]);
    [direct].into_iter().chain(by_way_of).find(|path| pilot.check(path).is_ok())
}

/// Checks the mission of carriers that are to fly from this hex.
pub fn check(now: &Situation, helm: &Helm, station: Hex, errand: Errand) -> Result<(), Refusal> {
    let carriers = helm.ships.iter().filter(|flotilla| flotilla.ship == Ship::Cv);
    let flags: Nations = carriers.map(|flotilla| flotilla.nation).collect();
    let Some((mission, target)) = mission(errand).filter(|_| !flags.is_empty() && !helm.has(Ship::Lc)) else {
        return Err(Refusal::new("13.2", "That mission is for carriers, with SURF as their escort"));
    };
    if mission == Mission::Strike {
        strike::check_target(now, flags, target)?;
    } else {
        let (enemy, is_coast) = (holders(now, target), !now.map.seas.zones(target).is_empty());
        let is_hostile = flags.iter().all(|nation| now.enemies(nation).meets(enemy));
        ensure!(is_coast && is_hostile, "11.32", "Carriers support an attack on enemy units in a coastal hex");
    }
    let in_range = approach(now, flags, mission, station, target).is_some();
    ensure!(in_range, "13.2", "Carrier aircraft fly {AIR_RANGE} hexes, over land and in weather open to them");
    Ok(())
}

pub fn check_station(now: &Situation, helm: &Helm, hex: Hex) -> Result<(), Refusal> {
    ensure!(now.map.site(hex).terrain == Terrain::Sea, "13.2", "Carriers fly from their own port or from a sea hex");
    helm.check_narrows(hex)
}

/// The voyages by which these ships could fly a mission, the safest first.
pub fn plans(admiral: Admiral, now: &Situation, helm: &Helm, errand: Errand) -> Vec<Voyage> {
    let Some((_, target)) = mission(errand) else { return Vec::new() };
    let voyage =
        |to, route| Voyage { from: helm.from, escorts: helm.ships.clone(), loads: Vec::new(), route, to, errand };
    let waters = now.map.grid.within(target, AIR_RANGE).filter(|&hex| now.map.site(hex).terrain == Terrain::Sea);
    let at_sea = waters.filter_map(|hex| Some(voyage(hex, helm.route_to(hex)?)));
    let in_port = (helm.from.distance(target) <= AIR_RANGE.into()).then(|| voyage(helm.from, Vec::new()));
    let all = in_port.into_iter().chain(at_sea);
    let ranked = all.sorted_by_cached_key(|it| (helm.danger(&it.route), it.route.len(), it.to.distance(target)));
    let mut plans = Vec::<Voyage>::new();
    for voyage in ranked {
        if plans.iter().all(|known| known.route != voyage.route) && admiral.check_errand(helm, &voyage).is_ok() {
            plans.push(voyage);
        }
    }
    plans
}

/// The hexes that could be the target of a strike, or of support.
pub fn targets(now: &Situation, errand: fn(Hex) -> Errand) -> Vec<Hex> {
    let enemies = strike::prey(now, now.active().nation);
    let hexes = match errand(Hex::NOWHERE) {
        Errand::Strike(_) => {
            now.navy.iter().filter(|it| enemies.contains(it.nation)).filter_map(|it| it.berth.port()).collect_vec()
        }
        _ => now.fielded().filter(|(_, unit, _)| enemies.contains(unit.nation)).map(|(.., hex)| hex).collect(),
    };
    hexes.into_iter().filter(|&hex| !now.map.seas.zones(hex).is_empty()).sorted().dedup().collect()
}

/// Whether the carriers in a port could strike anything.
pub fn can_strike(admiral: Admiral, now: &Situation, port: Hex) -> bool {
    let mut carriers = admiral.ships_in(port);
    carriers.retain(|it| it.ship == Ship::Cv && now.active().commands(now, it.nation));
    if carriers.is_empty() {
        return false;
    }
    let helm = Helm::new(now, port, carriers);
    targets(now, Errand::Strike).into_iter().any(|hex| !plans(admiral, now, &helm, Errand::Strike(hex)).is_empty())
}

/// Sends a fleet's aircraft on its errand. They may be intercepted.
pub fn launch(now: &Situation, id: FleetId) -> Outcome {
    let (fleet, flags) = (now.fleet(id), now.decks(id).map(|deck| deck.nation).collect::<Nations>());
    let (mission, target) = mission(fleet.errand).unwrap_or((Mission::OffensiveSupport, fleet.to));
    let flight = |(nation, path)| Flight { nation, mission, path, para: None, fleet: Some(id), leg: Leg::Outbound };
    Outcome::all(
        flags.iter().next().zip(approach(now, flags, mission, fleet.to, target)).map(flight).map(Event::TookOff),
    )
}

/// The fleets whose aircraft are to support an attack by these nations on a hex.
pub fn supporting(now: &Situation, ground: Nations, hex: Hex) -> Vec<FleetId> {
    let is_assigned = |fleet: &Fleet| match fleet.errand {
        Errand::Landing { .. } => fleet.to == hex && fleet.progress == Progress::Committed,
        errand => errand == Errand::Support(hex),
    };
    let may_fly = |id| {
        let flags: Nations = now.decks(id).map(|deck| deck.nation).collect();
        let way = approach(now, flags, Mission::OffensiveSupport, now.fleet(id).to, hex);
        !flags.is_empty() && check_support(now, flags, ground).is_ok() && way.is_some()
    };
    now.fleets().filter(|&(id, fleet)| is_assigned(fleet) && !fleet.flown && may_fly(id)).map(|(id, _)| id).collect()
}

/// 11.31: once the attacks are declared, carriers send their support.
pub fn launch_support(now: &Situation) -> Outcome {
    let fleets = now.active().attacks.iter().flat_map(|attack| {
        let ground = attack.units.iter().map(|&unit| now.unit(unit).nation).collect();
        attack.targets.iter().flat_map(move |&hex| supporting(now, ground, hex))
    });
    fleets.fold(Outcome::default(), |outcome, id| outcome.with(launch(now, id)))
}

/// The carrier factors that fly in these flights.
pub fn aloft(now: &Situation, flights: &[FlightId]) -> impl Iterator<Item = Flotilla> {
    flights.iter().filter_map(|&flight| now.flight(flight).fleet).flat_map(|id| now.decks(id))
}

pub fn strength(now: &Situation, fleets: &[FleetId]) -> u32 {
    tonnage(fleets.iter().flat_map(|&id| now.decks(id)))
}

/// 11.61, 11.82: every way in which the seat of a nation could send carrier aircraft against a flight.
pub fn scrambles(now: &Situation, nation: Nation) -> Vec<(FlightId, Flotilla, Hex)> {
    let mut found = Vec::new();
    for (id, flight) in now.flights_on(Leg::Outbound) {
        let wards: Nations = match flight.mission {
            Mission::Strike => now.navy.in_port(flight.target()).map(|flotilla| flotilla.nation).collect(),
            Mission::OffensiveSupport if assault::is_at(now, flight.target()) => holders(now, flight.target()),
            _ => continue,
        };
        for carriers in now.navy.iter().filter(|it| it.ship == Ship::Cv && now.share_a_seat(it.nation, nation)) {
            let (Berth::Ready(port), owner) = (carriers.berth, carriers.nation) else { continue };
            if now.enemies(owner).contains(flight.nation)
                && now.friends(owner).meets(wards)
                && !vichy::is_idle(now, owner)
            {
                let reaches = |&&hex: &&Hex| approach(now, owner.into(), Mission::Intercept(id), port, hex).is_some();
                found.extend(flight.path.iter().filter(reaches).map(|&hex| (id, carriers, hex)));
            }
        }
    }
    found
}

pub fn scramble(
    now: &Situation,
    nation: Nation,
    flight: FlightId,
    carriers: Flotilla,
    at: Hex,
) -> Result<Outcome, Refusal> {
    let whole = |all: Flotilla| Flotilla { factors: all.factors, ..carriers } == all;
    let is_open = scrambles(now, nation).into_iter().any(|(id, all, hex)| (id, hex) == (flight, at) && whole(all));
    let mission = Mission::Intercept(flight);
    let path = carriers.berth.port().and_then(|port| approach(now, carriers.nation.into(), mission, port, at));
    let Some(path) = path.filter(|_| is_open && now.navy.holds(carriers)) else {
        let reason = "Ready carriers intercept only a naval strike or the support of an assault, within two hexes";
        return Err(Refusal::new("11.82", reason));
    };
    let (id, nation) = (now.next_fleet(), carriers.nation);
    let flight = Flight { nation, mission, path: path.clone(), para: None, fleet: Some(id), leg: Leg::OnStation };
    Ok(guard(id, path[0], &[carriers]).and(Event::TookOff(flight)))
}

/// Ships that fight from their port make a fleet for as long as they do.
pub fn guard(id: FleetId, port: Hex, ships: &[Flotilla]) -> Outcome {
    let fleet = ships.first().map(|first| Fleet::lying_in(first.nation, port, Errand::Guard, Progress::OnStation));
    Outcome::all(ships.iter().map(|&flotilla| Event::ShipsMoved { flotilla, to: id.escorts(), cause: Cause::Sailing }))
        .and_all(fleet.map(|fleet| Sailing::Amended(id, fleet).into()))
}

/// They have activated, and lie in their port again.
pub fn stand_down(now: &Situation, fleets: impl IntoIterator<Item = FleetId>) -> Outcome {
    fleets.into_iter().fold(Outcome::default(), |outcome, id| {
        let moored = now.ships_of(id).map(|flotilla| harbour::moor(flotilla, now.fleet(id).home));
        outcome.and_all(moored).and(now.amend(id, |fleet| fleet.progress = Progress::Gone))
    })
}
