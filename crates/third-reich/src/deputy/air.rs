//! Standing orders for defensive support, interception and air losses (11.4, 11.8, 11.9).

use engine::mail::{ASK, Brief, Instruction, Policy, PolicyKind};
use geography::Hex;
use itertools::Itertools;

use super::{
    ground,
    replies::{ALWAYS, NEVER, Reply},
    subjects,
};
use crate::{
    Action, Aircraft, Flight, FlightId, Leg, Mission, Nation, Odds, Situation, Sortie, Squadron,
    air::{battle::strength, factors, flights, losses::AirLosses, missions::Dispatcher},
    combat::engagement::Engagement,
    sailing::{Action::Scramble, assault, carriers},
};

/// An attack that is less likely than this to cost the defenders a step is left to them.
const WORTH_A_SORTIE: f64 = 0.15;
/// The fighters that are sent against a flight, beyond a match for its own.
const MARGIN: u32 = 5;

pub static SUPPORT: Policy = Policy {
    id: "air-support",
    name: "Defensive air support",
    rule: "11.4",
    kind: PolicyKind::Reply,
    instructions: &[
        Instruction { id: "danger", name: "Where there is danger, key hexes first" },
        Instruction { id: "key", name: "Only over key hexes and landings" },
        ALWAYS,
        NEVER,
    ],
};

pub static INTERCEPTION: Policy = Policy {
    id: "interception",
    name: "Interception",
    rule: "11.8",
    kind: PolicyKind::Reply,
    instructions: &[Instruction { id: "threats", name: "Drops, raids and weaker flights" }, ALWAYS, NEVER],
};

pub static LOSSES: Policy = Policy {
    id: "air-losses",
    name: "Air losses",
    rule: "11.9",
    kind: PolicyKind::Reply,
    instructions: &[
        Instruction { id: "tac", name: "Carrier aircraft, TAC, SAC, then PARA" },
        Instruction { id: "sac", name: "Carrier aircraft, SAC, TAC, then PARA" },
    ],
};

/// The squadrons that could fly to any of these hexes, and are not held back. Absent if the player is to be asked.
fn on_call(dispatcher: &Dispatcher, hexes: &[Hex], policy: &'static Policy, brief: &Brief) -> Option<Vec<Squadron>> {
    let mut squadrons = Vec::new();
    for squadron in dispatcher.squadrons() {
        let group = Sortie::of(squadron);
        if dispatcher.sorties(&group).iter().any(|sortie| hexes.contains(&sortie.target())) {
            match brief.exception(policy, &subjects::airfield(group.base())) {
                Some(ASK) => return None,
                Some(id) if id == NEVER.id => {}
                _ => squadrons.push(squadron),
            }
        }
    }
    Some(squadrons)
}

/// The largest sortie, of no more than so many factors, that one of these squadrons can fly to one of these hexes.
fn largest(dispatcher: &Dispatcher, squadrons: &[Squadron], most: u32, hexes: &[Hex]) -> Option<Sortie> {
    let most = u8::try_from(most).unwrap_or(u8::MAX);
    let groups = squadrons.iter().map(|&it| Sortie::of(Squadron { factors: it.factors.min(most), ..it }));
    let sorties = groups.filter(|_| most > 0).flat_map(|group| dispatcher.sorties(&group));
    let legal = sorties.filter(|sortie| hexes.contains(&sortie.target()));
    legal.min_by_key(|sortie| (std::cmp::Reverse(factors(sortie.squadrons())), sortie.path.len()))
}

pub fn support(now: &Situation, nation: Nation, brief: &Brief) -> Option<Reply> {
    let dispatcher = Dispatcher::new(now, nation, Mission::DefensiveSupport);
    let mut calls = Vec::new();
    let mut last = brief.instruction(&SUPPORT, &[]);
    for engagement in now.active().attacks.iter().map(|attack| Engagement::of(now, attack)) {
        let danger = Odds::of(&engagement).defender_hurt;
        for (sector, hex) in engagement.sectors.iter().filter_map(|sector| Some((sector, sector.hex?))) {
            let squadrons = on_call(&dispatcher, &[hex], &SUPPORT, brief)?;
            if squadrons.is_empty() {
                continue;
            }
            let instruction = brief.instruction(&SUPPORT, &[subjects::place(hex)])?;
            let is_key = ground::is_key(now, hex) || assault::is_at(now, hex);
            let is_wanted = *instruction == ALWAYS
                || danger >= WORTH_A_SORTIE && (instruction.id == "danger" || instruction.id == "key" && is_key);
            // 11.42: no more factors throw dice than the defenders' printed strength.
            let here = engagement.defenders.units.iter().filter(|unit| unit.hex == hex);
            let room = here.map(|unit| u32::from(unit.face.strength)).sum::<u32>().saturating_sub(sector.defending_tac);
            let sortie = largest(&dispatcher, &squadrons, room, &[hex]).filter(|_| is_wanted);
            calls.extend(sortie.map(|sortie| ((*instruction == ALWAYS, is_key, danger), sortie, instruction)));
            last = Some(instruction);
        }
    }
    match calls.into_iter().reduce(|best, call| if call.0 > best.0 { call } else { best }) {
        Some((_, sortie, instruction)) => Some((Action::Fly(sortie), &SUPPORT, instruction)),
        None => Some((Action::Done, &SUPPORT, last?)),
    }
}

pub fn intercept(now: &Situation, nation: Nation, brief: &Brief) -> Option<Reply> {
    let scrambles = carriers::scrambles(now, nation);
    let mut replies = Vec::new();
    let mut last = brief.instruction(&INTERCEPTION, &[]);
    for (id, flight) in now.flights_on(Leg::Outbound) {
        let dispatcher = Dispatcher::new(now, nation, Mission::Intercept(id));
        let squadrons = on_call(&dispatcher, &flight.path, &INTERCEPTION, brief)?;
        let scramble = scrambles.iter().find(|(quarry, ..)| *quarry == id);
        if squadrons.is_empty() && scramble.is_none() {
            continue;
        }
        let instruction = brief.instruction(&INTERCEPTION, &[subjects::place(flight.target())])?;
        last = Some(instruction);
        let aloft = flights::interceptors(now, id).collect_vec();
        let (sent, escort) = (strength(now, &aloft, Aircraft::Tac), fighters(now, id));
        let is_weaker = sent + factors(squadrons.iter().copied()) >= escort;
        if *instruction == NEVER || *instruction != ALWAYS && !is_worth_a_fight(flight, is_weaker) {
            continue;
        }
        let sortie = largest(&dispatcher, &squadrons, (escort + MARGIN).saturating_sub(sent), &flight.path);
        let from_decks = scramble
            .filter(|_| aloft.is_empty())
            .map(|&(flight, carriers, at)| Scramble { flight, carriers, at }.into());
        let action = sortie.map(|sortie| Action::Intercept { flight: id, sortie }).or(from_decks);
        replies.extend(action.map(|action| (action, &INTERCEPTION, instruction)));
    }
    replies.into_iter().next().or_else(|| Some((Action::Done, &INTERCEPTION, last?)))
}

/// What can shoot back from a flight.
fn fighters(now: &Situation, id: FlightId) -> u32 {
    strength(now, &[id], Aircraft::Tac) + carriers::strength(now, now.flight(id).fleet.as_slice())
}

fn is_worth_a_fight(flight: &Flight, is_weaker: bool) -> bool {
    match flight.mission {
        Mission::Drop | Mission::Strafe | Mission::Strike | Mission::AtomicBomb => true,
        // Defensive support meets those aircraft just the same, and then helps on the ground.
        Mission::OffensiveSupport => false,
        _ => is_weaker,
    }
}

pub fn lose(now: &Situation, losses: &AirLosses, brief: &Brief) -> Option<Reply> {
    let instruction = brief.instruction(&LOSSES, &[])?;
    let first = if instruction.id == "tac" { Aircraft::Tac } else { Aircraft::Sac };
    let action = losses.choices(now).into_iter().min_by_key(|action| match action {
        Action::Sailing(_) => 0,
        Action::LoseAir(squadron) => 1 + u8::from(squadron.aircraft() != first),
        _ => 3,
    })?;
    Some((action, &LOSSES, instruction))
}
