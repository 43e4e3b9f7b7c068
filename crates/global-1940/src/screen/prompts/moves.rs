//! A move phase between orders: who can move, what is under attack, and what finishing would cost.

use engine::{
    Refusal, ensure,
    screen::{Mark, Role},
};
use itertools::Itertools;

use crate::{
    Action, Duty, Kind, Leaning, Note, Role as Side, Situation, Space, Spaces, Unit,
    combat::{
        engagements::{self, Engagement},
        raid,
    },
    movement::{air, decks::Recovery, reach, sea},
    odds::Matchup,
    politics::{neutrals, war},
    screen::{
        battle_board::percent,
        desk::{Desk, Draft, Topic},
        ids,
    },
    unit::{grouped, in_words},
};

/// An attack that is less likely to win than this is pointed out.
const RASH: f64 = 0.35;

pub fn survey(desk: &mut Desk) {
    let now = desk.now;
    let movers = reach::all(now);
    let sources: Spaces = movers.iter().map(|&(at, ..)| at).collect();
    let aloft = now.everywhere().filter(|&(at, it)| {
        it.1.power == now.power && it.kind().is_air() && it.1.duty != Duty::Idle && sources.contains(at)
    });
    let aloft: Spaces = aloft.map(|(at, _)| at).filter(|&at| !air::is_airfield(now, at)).collect();
    let front =
        if now.is_combat_move() || aloft.is_empty() { front(now, sources) } else { aloft.iter().take(1).collect() };
    desk.offer.prompt.front = ids(front);
    for canal in sea::closed_canals(now).filter(|canal| {
        movers.iter().any(|&(at, it, _)| it.kind().is_ship() && could_pass(now, it.1, at, canal.between))
    }) {
        desk.button(format!("Ask to use the {}", canal.name), Role::Plain, Action::AskPassage(canal.keys[0]));
    }
    if now.is_combat_move() {
        let reach = |flies: bool| {
            movers.iter().filter(|it| it.1.kind().is_air() == flies).fold(Spaces::default(), |all, it| all | it.2)
        };
        attacks(desk, sources, [(Mark::Target, reach(false)), (Mark::InRange, reach(true))]);
    } else {
        desk.offer.ask("Noncombat move", "noncombat move", "Tap units to move them, and land your aircraft.");
        for at in sources.iter() {
            let label = if aloft.contains(at) { "Aloft" } else { "" };
            desk.offer.space(at.into(), Mark::Source, label, Draft::about(Topic::From(at)));
        }
        let lost = Recovery::plan(now).stranded().collect_vec();
        if !lost.is_empty() {
            let text = format!(
                "These have nowhere to land, and will be lost: {}.",
                in_words(grouped(lost.iter().map(|it| it.1)))
            );
            desk.caution("aircraft", text, lost.iter().map(|it| it.0).dedup());
        }
        desk.button(
            if aloft.is_empty() { "End the move" } else { "Land the rest and end" },
            Role::Finish,
            Action::Done,
        );
    }
}

/// An attack on it has consequences that a stray tap should not bring about.
fn is_strict(now: &Situation, at: Space) -> bool {
    matches!(now.spaces[at].neutral, Some(Leaning::Strict | Leaning::Mongolia))
}

/// Whether a ship could reach a canal with a move to spare.
fn could_pass(now: &Situation, ship: Unit, from: Space, ends: [Space; 2]) -> bool {
    let routes = sea::routes(now, ship, from);
    ends.into_iter().filter_map(|end| routes.steps(end)).any(|steps| steps < now.range(ship, from))
}

/// The force that has the most to do, by its own size and that of the enemy beside it, with the spaces around it.
fn front(now: &Situation, sources: Spaces) -> Vec<Space> {
    let weight = |&at: &Space| {
        let enemies: u32 = now.map.land_beside(at).map(|it| now.count(it, |unit| now.is_enemy(now.power, unit))).sum();
        let is_capital = now.map.site(at).capital.is_some();
        now.count(at, |unit| unit.power == now.power)
            + if at.is_land() { 3 * enemies } else { 0 }
            + 4 * u32::from(is_capital)
    };
    sources.iter().max_by_key(weight).into_iter().flat_map(|at| now.map.land_beside(at).chain([at])).collect()
}

fn attacks(desk: &mut Desk, sources: Spaces, in_reach: [(Mark, Spaces); 2]) {
    let now = desk.now;
    desk.offer.ask(
        "Combat move",
        "combat move",
        "Tap a target to gather an attack on it, or tap your units to send them.",
    );
    for (engagement, at) in engagements::all(now) {
        let chance = (engagement != Engagement::Raid).then(|| Matchup::at(now, at).odds().wins(Side::Attacker));
        let topic = if sources.contains(at) { Topic::From(at) } else { Topic::To(at) };
        desk.offer.space(at.into(), Mark::Declared, chance.map_or("Raid".into(), percent), Draft::about(topic));
        if let Some(chance) = chance.filter(|&chance| chance < RASH) {
            desk.caution("combat move", format!("The attack in {at} has a chance of {}.", percent(chance)), [at]);
        }
    }
    for at in sources.iter() {
        desk.offer.space(at.into(), Mark::Source, "", Draft::about(Topic::From(at)));
    }
    let is_target =
        |&at: &Space| if at.is_sea() { sea::has_enemies(now, at) } else { now.check_target(now.power, at).is_ok() };
    // A strict neutral can be attacked, but is not pointed out.
    for (mark, spaces) in in_reach {
        for at in spaces.iter().filter(is_target).filter(|&at| !is_strict(now, at)) {
            desk.offer.space(at.into(), mark, "", Draft::about(Topic::To(at)));
        }
    }
    for zone in Space::zones().filter(|&zone| sea::is_optional(now, zone)) {
        let fights = now.noted(Note::Engaged(zone));
        if let Ok(order) = desk.order(Action::Engage(zone, !fights)) {
            desk.offer.option(format!("Fight in {zone}"), Role::Toggle(fights), order);
        }
    }
    for base in now.lands(now.power).filter(|&base| !raid::rocket_range(now, base).is_empty()) {
        desk.offer.option(format!("Rocket from {base}"), Role::Plain, Draft::about(Topic::Rocket(base, None)));
    }
    if war::targets(now).next().is_some() {
        desk.offer.option("Declare war", Role::Plain, Draft::about(Topic::War));
    }
    let attacked =
        now.turn.notes.iter().filter_map(|note| if let Note::Attacked(at, None) = *note { Some(at) } else { None });
    for at in attacked.filter(|&at| !neutrals::offended(now, at).is_empty()) {
        desk.caution("neutrals", format!("An attack on {at} turns the other strict neutrals against you."), [at]);
    }
    let has_battles = !engagements::all(now).is_empty();
    desk.button(if has_battles { "Fight the battles" } else { "Make no attack" }, Role::Finish, Action::Done);
}

pub fn why_not(now: &Situation, space: Space) -> Result<(), Refusal> {
    if now.own(space).next().is_some() {
        let has_only_guns = now.is_combat_move() && now.own(space).all(|group| group.kind() == Kind::Aaa);
        ensure!(!has_only_guns, "combat move", "AAA moves only in the noncombat move");
        let has_moves = now.own(space).any(|group| reach::is_available(now, group.1, space));
        ensure!(has_moves, "moves", "Those units have moved or fought already");
        ensure!(
            !now.is_combat_move(),
            "combat move",
            "Those units have no enemy in reach. They can move after the battles"
        );
        return Err(Refusal::new("moves", "Those units have nowhere to go"));
    }
    if now.is_combat_move() && space.is_land() && !now.is_friendly(now.power, space) {
        now.check_target(now.power, space)?;
        ensure!(!is_strict(now, space), "neutrals", "To attack a strict neutral, tap your units first");
        return Err(Refusal::new("moves", "None of your units can reach it"));
    }
    Ok(())
}
