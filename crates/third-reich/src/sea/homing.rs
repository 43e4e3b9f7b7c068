//! Leaving a box for a port or airbase: at the end of the turn (6.9), or out of a battle (6.31).

use engine::{Refusal, ensure};
use geography::Hex;
use itertools::Itertools;

use super::{
    Action, Navigator, Question, Routine, Zones, atlantic_boxes, control,
    placement::{self, SUBMARINE_RADIUS, admiral, exists, shift},
    ports,
};
use crate::{
    Berth, Cause, Nation, Outcome, Post, SeaBox, Ship, Situation,
    air::bases,
    out_of_place,
    pacific::trains,
    sailing::{Target, hits::sink},
};

pub fn box_of(force: Target) -> Option<SeaBox> {
    match force {
        Target::Ships(crate::Flotilla { berth: Berth::Box(sea_box), .. })
        | Target::Air(crate::Squadron { post: Post::Box(sea_box), .. }) => Some(sea_box),
        _ => None,
    }
}

/// Everything that is in a box.
pub fn at_sea<'a>(now: &'a Situation) -> impl Iterator<Item = Target> + 'a {
    let forces = now.navy.iter().map(Target::Ships).chain(now.air.iter().map(Target::Air));
    forces.filter(|&force| box_of(force).is_some())
}

/// What a major has in one box, or in all of them.
pub fn forces(now: &Situation, major: Nation, only: Option<SeaBox>) -> Vec<Target> {
    let is_wanted = |&force: &Target| only.is_none() || box_of(force) == only;
    at_sea(now).filter(|force| admiral(now, force.nation()) == major).filter(is_wanted).collect()
}

/// Every base open to a force, with how many of its factors fit there: those that it came from, then the nearest.
pub fn havens(now: &Situation, force: Target) -> Vec<(Hex, u8)> {
    let Some(sea_box) = box_of(force) else { return Vec::new() };
    // 13.82
    let is_across_the_atlantic = |hex| {
        let faces_it = now.map.is_depot(hex) && now.map.seas.zones(hex).meets(atlantic_boxes());
        faces_it && atlantic_boxes().contains(sea_box.zone())
    };
    let may_return_to = |hex| {
        !now.map.is_depot(hex)
            || is_across_the_atlantic(hex)
            || origins(now, force).iter().any(|&(origin, _)| origin == hex)
    };
    let mut havens = match force {
        Target::Ships(ships) => {
            let navigator = Navigator::of_ships(now, ships.nation, &[ships]);
            let tended = origins(now, force).into_iter().map(|(port, _)| port);
            let tended = tended.filter(|&port| trains::idle(now, ships.nation, port) > 0).collect_vec();
            let range = if ships.ship == Ship::Sub { SUBMARINE_RADIUS + u8::from(!tended.is_empty()) } else { 1 };
            let near_a_train = tended.iter().fold(Zones::NONE, |zones, &port| zones | navigator.approaches(port));
            let zones = navigator.reach(sea_box.zone().into(), ships.ship, range, Zones::ALL)
                | navigator.reach(near_a_train, ships.ship, 2, Zones::ALL);
            let is_near = |port| navigator.approaches(port).meets(zones) || is_across_the_atlantic(port);
            let near = ports::all(now).filter(|&port| is_near(port));
            let open = near.filter(|&port| navigator.is_port(port) && may_return_to(port));
            let room = |port| u8::try_from(ports::room(now, port, ships.ship)).unwrap_or(u8::MAX);
            open.map(|port| (port, room(port).min(ships.factors))).collect_vec()
        }
        Target::Air(squadron) => {
            let coast = now.map.sites().iter().map(|site| site.id).filter(|&hex| {
                now.map.seas.zones(hex).contains(sea_box.zone()) && may_return_to(hex) && bases::capacity(now, hex) > 0
            });
            let welcome = now.friends(squadron.nation()) | now.hosts(squadron.nation());
            let fit = |hex| {
                let most = squadron.factors.min(u8::try_from(bases::room(now, hex)).unwrap_or(u8::MAX));
                (1..=most)
                    .rev()
                    .find(|&factors| bases::check_landing(now, &[(squadron.wing, factors)], None, hex).is_ok())
            };
            coast
                .filter(|&hex| now.is_held_by(welcome, hex) || now.map.off_map(hex).is_some())
                .filter_map(|hex| Some((hex, fit(hex)?)))
                .collect()
        }
        Target::Navy(..) => Vec::new(),
    };
    let origins = origins(now, force);
    let centre = origins.first().map(|&(hex, _)| hex).or(now.charts.sea.hex_of(sea_box)).unwrap_or(Hex::NOWHERE);
    havens.retain(|&(_, factors)| factors > 0);
    havens.sort_by_key(|&(hex, _)| (origins.iter().all(|&(origin, _)| origin != hex), hex.distance(centre)));
    havens
}

/// The bases that a force set out from, with the factors from each.
fn origins(now: &Situation, force: Target) -> Vec<(Hex, u8)> {
    let is_same = |other: Target| (other.nation(), other.kind()) == (force.nation(), force.kind());
    let postings = now.sea.postings.iter().filter(|it| Some(it.to) == box_of(force) && is_same(it.force));
    let bases = postings.filter_map(|it| Some((placement::base(it.force)?, it.force.factors()))).sorted();
    bases.coalesce(|a, b| if a.0 == b.0 { Ok((a.0, a.1.saturating_add(b.1))) } else { Err((a, b)) }).collect()
}

/// Where the next factors of a force go if their owner does not say: each base gets back those that left it.
fn way_home(now: &Situation, force: Target) -> Option<(Hex, u8)> {
    let (havens, mut others) = (havens(now, force), 0_u8);
    let mut last = None;
    for (base, factors) in origins(now, force) {
        if let Some(&(_, room)) = havens.iter().find(|&&(haven, _)| haven == base).filter(|_| others < force.factors())
        {
            last = Some((base, room.min(force.factors() - others)));
            others = others.saturating_add(factors);
        }
    }
    last.or(havens.first().copied())
}

/// 3.93
pub(super) fn begin(now: &Situation) -> Outcome {
    let admirals = placement::order(now).into_iter().chain(at_sea(now).map(|force| admiral(now, force.nation())));
    let steps = admirals.unique().map(|major| Routine::OfferReturn(major).into());
    Outcome::all(control::count(now)).then_all(steps)
}

pub(super) fn offer(now: &Situation, major: Nation) -> Outcome {
    if forces(now, major, None).into_iter().any(|force| havens(now, force).len() > 1) {
        Outcome::step(Question::Return.put_to(major))
    } else {
        send_home(now, major, None)
    }
}

/// Out of one box, a force with no base stays. Out of all of them, it is lost.
pub(super) fn send_home(now: &Situation, major: Nation, only: Option<SeaBox>) -> Outcome {
    let event = forces(now, major, only).into_iter().find_map(|force| match (way_home(now, force), force) {
        (Some((base, factors)), _) => {
            shift(force.with(factors), Berth::Spent(base), Post::Spent(base), Cause::SeaBoxes)
        }
        (None, _) if only.is_some() => None,
        (None, Target::Ships(ships)) => Some(sink(now, ships, Cause::NoPort)),
        (None, _) => shift(force, Berth::Pool, Post::Pool, Cause::NoBase),
    });
    event.map(|event| Outcome::of(event).then(Routine::SendHome(major, only).into())).unwrap_or_default()
}

pub fn send(now: &Situation, major: Nation, only: Option<SeaBox>, force: Target, to: Hex) -> Result<Outcome, Refusal> {
    let is_own = exists(now, force) && forces(now, major, only).iter().any(|all| force.is_part_of(*all));
    ensure!(is_own, "6.9", "{major} has no such units in that box");
    match force {
        Target::Ships(ships) => {
            Navigator::of_ships(now, ships.nation, &[ships]).check_berth(to, ships.ship, ships.factors.into())?
        }
        Target::Air(squadron) => bases::check_landing(now, &[(squadron.wing, squadron.factors)], None, to)?,
        Target::Navy(..) => {}
    }
    ensure!(
        havens(now, force).contains(&(to, force.factors())),
        "6.9",
        "Ships and TAC return to the coast of their own zone; submarines up to three zones further"
    );
    Ok(Outcome::all(shift(force, Berth::Spent(to), Post::Spent(to), Cause::SeaBoxes)))
}

pub(super) fn decide(now: &Situation, major: Nation, action: &crate::Action) -> Result<Outcome, Refusal> {
    match *action {
        crate::Action::Done => Ok(Outcome::step(Routine::SendHome(major, None).into())),
        crate::Action::Sea(Action::Send { force, to }) => {
            Ok(send(now, major, None, force, to)?.then(Routine::OfferReturn(major).into()))
        }
        _ => Err(out_of_place("6.9")),
    }
}
