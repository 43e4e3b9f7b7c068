//! Putting ships and TAC in the boxes of sea zones (3.3, 6.4).

use engine::{Refusal, ensure};
use geography::Hex;
use itertools::Itertools;

use super::{Action, Event as Sea, Navigator, Posting, Question, Zones, atlantic_boxes};
use crate::{
    Aircraft, Berth, Cause, Event,
    Nation::{self, Britain, France, Germany, Italy, Japan, UnitedStates, Ussr},
    Outcome, Phase, Post, SeaBox, Ship, Situation, Theatre, Zone,
    economy::{funds, spend},
    out_of_place,
    pacific::{america, trains},
    sailing::{Target, hits::total, tonnage},
};

pub const MAX_POSTINGS: usize = 1_000;
/// 6.42
pub const MOST_TO_PAY: u32 = 5;
/// 6.41, 6.9: the zones from a submarine's port to its box, both included.
pub const SUBMARINE_RADIUS: u8 = 4;

/// 6.4: a major that has surrendered and fights on goes first.
pub fn order(now: &Situation) -> Vec<Nation> {
    let carriers = |major| {
        let is_there = |berth: Berth| berth.hex().is_some_and(|hex| hex.is_annexed() && !now.map.is_depot(hex));
        tonnage(now.navy.iter().filter(|it| (it.nation, it.ship) == (major, Ship::Cv) && is_there(it.berth)))
    };
    let last = if carriers(UnitedStates) > carriers(Japan) { [Japan, UnitedStates] } else { [UnitedStates, Japan] };
    let majors = [Ussr, France, Germany, Italy, Britain].into_iter().chain(last);
    majors.filter(|major| now.powers.contains_key(major)).sorted_by_key(|&major| now.fell(major).is_none()).collect()
}

/// The major that places a nation's ships.
pub fn admiral(now: &Situation, nation: Nation) -> Nation {
    now.power(nation).controller.unwrap_or(nation)
}

/// A nation that has begun is asked until it says that it is done, so that it can still undo.
pub fn question(now: &Situation, phase: Phase, major: Nation) -> Option<Question> {
    let is_own = |it: &Posting| admiral(now, it.force.nation()) == major && it.to == box_of(phase, it.to.zone());
    (now.sea.postings.iter().any(is_own) || candidates(now, major).next().is_some()).then_some(Question::Place)
}

pub fn box_of(phase: Phase, zone: Zone) -> SeaBox {
    if phase == Phase::Raiding { SeaBox::Raiding(zone) } else { SeaBox::Control(zone) }
}

/// What a major could place, if only one factor of it.
pub fn candidates<'a>(now: &'a Situation, major: Nation) -> impl Iterator<Item = Target> + 'a {
    let forces = now.navy.iter().map(Target::Ships).chain(now.air.iter().map(Target::Air));
    forces.filter(move |&force| {
        admiral(now, force.nation()) == major
            && base(force).is_some_and(|base| !now.map.seas.zones(base).is_empty())
            && radius(now, force).is_ok()
            && cost(now, force.nation(), theatre(now, force), 1) <= funds(now, force.nation())
    })
}

/// Where a force lies, if it has not activated.
pub fn base(force: Target) -> Option<Hex> {
    match force {
        Target::Ships(ships) => ships.berth.port().filter(|&port| ships.berth == Berth::Ready(port)),
        Target::Air(squadron) => squadron.post.base().filter(|_| squadron.post.is_ready()),
        Target::Navy(..) => None,
    }
}

/// 6.41, 6.43: the zones in whose boxes a force may be placed.
pub fn radius(now: &Situation, force: Target) -> Result<Zones, Refusal> {
    let zones = radius_with(now, force, trains::idle(now, force.nation(), base(force).unwrap_or(Hex::NOWHERE)))?;
    america::open_zones(now, force, zones)
}

/// The map on which a force lies.
pub fn theatre(now: &Situation, force: Target) -> Theatre {
    now.theatre_of(base(force).unwrap_or(Hex::NOWHERE))
}

/// The same with the help of so many fleet trains.
fn radius_with(now: &Situation, force: Target, trains: u8) -> Result<Zones, Refusal> {
    let base = base(force).ok_or_else(|| Refusal::new("6.4", "Only units that have not activated go in a box"))?;
    // 13.82
    let open = match now.map.is_depot(base) {
        true if now.map.is_world() && now.map.seas.zones(base).meets(atlantic_boxes()) => atlantic_boxes(),
        true => return Err(Refusal::new("7.4", "Units leave that box only by redeploying")),
        false => Zones::ALL,
    };
    ensure!(!force.nation().is_chinese(), "6.43", "Chinese aircraft never go in a box");
    match force {
        Target::Ships(ships) => {
            ensure!(ships.ship != Ship::Lc, "6.43", "Landing craft never go in a box");
            ensure!(ships.ship != Ship::Train, "6.43", "A fleet train never goes in a box");
            let navigator = Navigator::new(now, ships.nation);
            navigator.check_open(base)?;
            // 23.46: from North America, any ship reaches all three boxes of the Atlantic.
            let range = if ships.ship == Ship::Sub || now.map.is_depot(base) { SUBMARINE_RADIUS } else { 1 };
            Ok(navigator.reach(navigator.approaches(base), ships.ship, range.saturating_add(trains), open))
        }
        _ => {
            let is_tac = matches!(force, Target::Air(squadron) if squadron.aircraft() == Aircraft::Tac);
            let zones = now.map.seas.zones(base);
            ensure!(is_tac && !zones.is_empty(), "6.4", "Of aircraft, only TAC based on the coast go in a box");
            let is_guest = !now.is_held_by(now.friends(force.nation()), base) && now.map.off_map(base).is_none();
            ensure!(!is_guest, "16.34", "Aircraft based in a client fly no combat mission");
            Ok(zones & open)
        }
    }
}

/// 6.42: what so many more factors cost a nation this turn, on one map.
pub fn cost(now: &Situation, nation: Nation, on: Theatre, factors: u32) -> i32 {
    let own = now.sea.postings.iter().filter(|it| it.force.nation() == nation && theatre(now, it.force) == on);
    let placed: u32 = own.map(|posting| u32::from(posting.force.factors())).sum();
    let due = (placed + factors).min(MOST_TO_PAY) - placed.min(MOST_TO_PAY);
    now.power(nation).economy.map_or(0, |_| due.cast_signed())
}

/// As much of last turn's placement as can be made again.
pub fn as_before(now: &Situation, major: Nation) -> Vec<Posting> {
    let mut again = Vec::new();
    for &posting in now.sea.former_postings.iter().filter(|it| admiral(now, it.force.nation()) == major) {
        again.push(posting);
        if now.sea.postings.contains(&posting) || post(now, major, &again).is_err() {
            again.pop();
        }
    }
    again
}

pub fn decide(now: &Situation, major: Nation, action: &crate::Action) -> Result<Outcome, Refusal> {
    match action {
        crate::Action::Done => Ok(Outcome::of(Event::Finished(major))),
        crate::Action::Sea(Action::Post(postings)) => post(now, major, postings),
        _ => Err(out_of_place("3.3")),
    }
}

pub fn post(now: &Situation, major: Nation, postings: &[Posting]) -> Result<Outcome, Refusal> {
    ensure!((1..=MAX_POSTINGS).contains(&postings.len()), "6.4", "Choose the ships or TAC that go in the box");
    america::check_patrols(now, postings)?;
    let forces = postings.iter().map(|posting| posting.force).collect_vec();
    let sum = |wanted: &dyn Fn(&Target) -> bool| total(&forces.iter().copied().filter(wanted).collect_vec());
    let mut outcome = Outcome::default();
    for &posting @ Posting { force, to } in postings {
        ensure!(to == box_of(now.phase, to.zone()), "6.4", "All sea control boxes are filled before any raiding box");
        ensure!(admiral(now, force.nation()) == major, "6.4", "{major} does not command those units");
        let in_reach = radius(now, force)?.contains(to.zone());
        ensure!(in_reach, "6.41", "Ships and TAC go in a box of their own zone; submarines up to three zones further");
        let all = u8::try_from(sum(&|other| other.is_part_of(force))).ok().filter(|_| force.factors() > 0);
        ensure!(all.is_some_and(|all| exists(now, force.with(all))), "6.4", "That base has too few of those units");
        let moved = shift(force, Berth::Box(to), Post::Box(to), Cause::SeaBoxes);
        let needs_trains = !radius_with(now, force, 0)?.contains(to.zone());
        let tending =
            base(force).filter(|_| needs_trains).and_then(|port| trains::tend_behind(now, force.nation(), port, &[]));
        outcome = outcome.and_all(moved).and(Sea::Posted(posting).into()).and_all(tending);
    }
    for nation in forces.iter().map(|force| force.nation()).sorted().dedup() {
        let on = |on| cost(now, nation, on, sum(&|&force| force.nation() == nation && theatre(now, force) == on));
        let cost = Theatre::BOTH.map(on).into_iter().sum();
        outcome = outcome.and_all(spend(now, nation, cost, Cause::SeaBoxes)?);
    }
    Ok(outcome)
}

pub fn exists(now: &Situation, force: Target) -> bool {
    match force {
        Target::Ships(flotilla) => now.navy.holds(flotilla),
        Target::Air(squadron) => now.air.holds(squadron),
        Target::Navy(..) => false,
    }
}

/// Moves ships to the berth, or aircraft to the post.
pub fn shift(force: Target, berth: Berth, post: Post, cause: Cause) -> Option<Event> {
    match force {
        Target::Ships(flotilla) => Some(Event::ShipsMoved { flotilla, to: berth, cause }),
        Target::Air(squadron) => Some(Event::AirMoved { squadron, to: post, cause }),
        Target::Navy(..) => None,
    }
}
