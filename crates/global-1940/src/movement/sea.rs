//! Ships: hostile zones, canals, and the limits of powers at peace.

use engine::{Refusal, ensure};
use itertools::Itertools;

use super::{
    after, approached, end,
    routes::{Routes, Way},
};
use crate::{
    Canal, Duty, Event, Group, Kind, Leg, Note, Outcome,
    Power::{self, *},
    Question, Situation, Space, Unit,
};

/// Those within two zones of the Western United States or Alaska.
const AMERICAN_WATERS: [usize; 8] = [1, 2, 3, 8, 9, 10, 11, 12];
const NEUTRALITY_PATROL: Space = Space::zone(102);

/// The power at peace, on the other side, whose leave a canal needs.
pub fn gatekeeper(now: &Situation, canal: &Canal) -> Option<Power> {
    let is_at_peace = |&holder: &Power| !holder.sides_with(now.power) && !now.at_war(now.power, holder);
    let holders = canal.keys.iter().map(|&key| now.holder(key).filter(is_at_peace));
    holders.collect::<Option<Vec<_>>>()?.first().copied()
}

fn may_pass(now: &Situation, canal: &Canal, kind: Kind) -> bool {
    let is_ours = |&key: &Space| now.holder(key).is_some_and(|it| it.sides_with(now.power)) && !now.is_newly_held(key);
    let has_leave = || gatekeeper(now, canal).is_some() && now.noted(Note::Passage(canal.keys[0], true));
    canal.submarines_pass && kind == Kind::Submarine || canal.keys.iter().all(is_ours) || has_leave()
}

/// The canals whose keepers could still be asked.
pub fn closed_canals<'a>(now: &'a Situation) -> impl Iterator<Item = &'a Canal> + 'a {
    let is_answered = |canal: &Canal| [true, false].into_iter().any(|it| now.noted(Note::Passage(canal.keys[0], it)));
    now.map.canals.iter().filter(move |canal| gatekeeper(now, canal).is_some() && !is_answered(canal))
}

pub fn ask_passage(now: &Situation, key: Space) -> Result<Outcome, Refusal> {
    let keeper = closed_canals(now).find(|canal| canal.keys[0] == key).and_then(|canal| gatekeeper(now, canal));
    let keeper =
        keeper.ok_or_else(|| Refusal::new("canals", "Only a holder at peace can be asked, and once a turn"))?;
    Ok(Outcome::step(Question::Passage(key).put_to(keeper)))
}

pub fn answer_passage(key: Space, is_granted: bool) -> Outcome {
    Outcome::of(Event::note(Note::Passage(key, is_granted)))
}

fn halts(now: &Situation, kind: Kind, zone: Space) -> bool {
    match kind {
        Kind::Submarine => now.has_enemy(now.power, zone, |kind| kind == Kind::Destroyer),
        _ => now.is_hostile_zone(now.power, zone),
    }
}

pub fn way(now: &Situation, kind: Kind, from: Space, to: Space) -> Way {
    match () {
        () if to.is_land() || now.map.canal(from, to).is_some_and(|canal| !may_pass(now, canal, kind)) => Way::Closed,
        () if !halts(now, kind, to) => Way::Open,
        () if now.is_combat_move() || kind == Kind::Submarine => Way::Stop,
        () => Way::Closed,
    }
}

pub fn routes(now: &Situation, ship: Unit, from: Space) -> Routes {
    Routes::search(now.map, [from], now.range(ship, from), |from, to| way(now, ship.kind, from, to))
}

pub fn check_route(now: &Situation, kind: Kind, path: &[Space]) -> Result<(), Refusal> {
    for (index, (&from, &to)) in path.iter().tuple_windows().enumerate() {
        ensure!(to.is_sea(), "moves", "Ships stay at sea");
        if let Some(canal) = now.map.canal(from, to).filter(|canal| !may_pass(now, canal, kind)) {
            let keys = canal.keys.iter().join(" and ");
            return Err(Refusal::new(
                "canals",
                format!("To use the {}, a side must have held {keys} since the turn began", canal.name),
            ));
        }
        let (way, is_last) = (way(now, kind, from, to), index + 2 == path.len());
        ensure!(way != Way::Closed, "noncombat move", "{to} is hostile, and is entered only in the combat move");
        let reason = if kind == Kind::Submarine { "an enemy destroyer" } else { "enemy warships" };
        ensure!(way == Way::Open || is_last, "hostile zones", "A {kind} stops for {reason} in {to}");
    }
    if path.len() > 1 { check_anchorage(now, kind, end(path)) } else { Ok(()) }
}

/// Where Japan and the USA may stop while they are at peace.
pub fn check_anchorage(now: &Situation, kind: Kind, zone: Space) -> Result<(), Refusal> {
    let is_off = |power| now.map.land_beside(zone).any(|coast| now.holds(power, coast));
    match now.power {
        Japan if !now.at_war(Japan, Usa) => {
            let is_near = zone.number().is_some_and(|number| AMERICAN_WATERS.contains(&number));
            ensure!(!is_near, "peace", "At peace with the USA, Japan keeps two zones from its west coast and Alaska");
        }
        Usa => {
            ensure!(
                now.at_war(Usa, Japan) || !is_off(Japan),
                "peace",
                "At peace with Japan, the USA keeps off its coasts"
            );
            let is_free = now.map.site(zone).pacific || now.at_war(Usa, Germany) || now.at_war(Usa, Italy);
            let is_patrol = zone == NEUTRALITY_PATROL && kind.is_warship();
            let reason = "At peace in Europe, US ships there stay beside US land, or warships in zone 102";
            ensure!(is_free || is_off(Usa) || is_patrol, "peace", "{reason}");
        }
        _ => {}
    }
    Ok(())
}

pub fn has_enemies(now: &Situation, zone: Space) -> bool {
    now.has_enemy(now.power, zone, |_| true)
}

/// Whether the power on the move is landing troops from a zone.
pub fn has_landing(now: &Situation, zone: Space) -> bool {
    now.has(zone, |unit| matches!(unit.duty, Duty::Landing(_)))
}

pub fn can_attack(now: &Situation, zone: Space) -> bool {
    now.own(zone).any(|group| now.profile(group.kind()).attack > 0)
}

pub fn sail(now: &Situation, groups: &[Group], path: &[Space]) -> Result<Vec<Event>, Refusal> {
    groups.iter().try_for_each(|group| check_route(now, group.kind(), path))?;
    let to = end(path);
    if !now.is_combat_move() {
        let arrive = |ship: Unit| if halts(now, ship.kind, to) { ship.spent() } else { after(now, ship, path) };
        return Ok(Event::moving(path, groups.to_vec(), arrive).into_iter().collect());
    }
    let has_cause = has_enemies(now, path[0]) || has_enemies(now, to) || has_landing(now, to);
    ensure!(
        has_cause,
        "combat move",
        "Ships move now only to fight, to get away, or to join a landing that has been ordered"
    );
    let moved = Event::moving(path, groups.to_vec(), |ship| ship.spent().on(Duty::Attack));
    Ok(moved.into_iter().chain(approached(now, path)).collect())
}

/// What is wrong with the force that has been sent to a zone.
fn fault(now: &Situation, zone: Space) -> Option<Refusal> {
    let has_come = now.own(zone).any(|group| !group.1.is_fresh());
    let lands_troops = has_landing(now, zone);
    if (has_come || lands_troops) && now.is_hostile_zone(now.power, zone) && !can_attack(now, zone) {
        return Some(Refusal::new("hostile zones", format!("Send something that can attack to {zone} first")));
    }
    let has_escort = now.own(zone).any(|group| group.kind().is_warship());
    let is_stalked = lands_troops && !has_escort && now.has_enemy(now.power, zone, |kind| kind == Kind::Submarine);
    is_stalked
        .then(|| Refusal::new("landings", format!("A landing needs a warship in {zone}, where a submarine lurks")))
}

pub fn check_fleets(before: &Situation, now: &Situation, legs: &[Leg]) -> Result<(), Refusal> {
    let changed = Space::zones().filter(|&zone| now.spaces[zone] != before.spaces[zone]);
    changed.filter(|&zone| fault(before, zone).is_none()).find_map(|zone| fault(now, zone)).map_or(Ok(()), Err)?;
    for zone in attacked_zones(before, now, legs) {
        ensure!(can_attack(now, zone), "combat move", "Send something that can attack to {zone} first");
    }
    Ok(())
}

/// Where units have gone with no purpose but to fight. Ships may instead be getting away, or joining a landing.
fn attacked_zones(before: &Situation, now: &Situation, legs: &[Leg]) -> Vec<Space> {
    let ends = legs.iter().filter_map(|leg| match leg {
        Leg::March { groups, path } if groups[0].kind().is_air() => Some(end(path)),
        Leg::March { path, .. } if !has_enemies(before, path[0]) && !has_landing(now, end(path)) => Some(end(path)),
        _ => None,
    });
    ends.filter(|space| space.is_sea()).sorted().dedup().collect()
}

/// Units that are sent against submarines and transports mean to fight them.
pub fn engagements(before: &Situation, now: &Situation, legs: &[Leg]) -> Vec<Event> {
    let zones = attacked_zones(before, now, legs).into_iter();
    let zones = zones.filter(|&zone| is_optional(now, zone) && !now.noted(Note::Engaged(zone)));
    zones.map(|zone| Event::note(Note::Engaged(zone))).collect()
}

/// Whether the enemy has only submarines and transports in a zone, and these could be attacked.
pub fn is_optional(now: &Situation, zone: Space) -> bool {
    zone.is_sea() && has_enemies(now, zone) && !now.is_hostile_zone(now.power, zone) && can_attack(now, zone)
}

pub fn engage(now: &Situation, zone: Space, fights: bool) -> Result<Outcome, Refusal> {
    ensure!(is_optional(now, zone), "hostile zones", "There is no choice about fighting in {zone}");
    ensure!(fights != now.noted(Note::Engaged(zone)), "hostile zones", "That is the order already");
    let has_no_other_cause = |group: Group| group.1.duty == Duty::Attack && !has_landing(now, zone);
    ensure!(
        fights || !now.own(zone).any(has_no_other_cause),
        "combat move",
        "Units that were sent to attack must fight"
    );
    Ok(Outcome::of(Event::Noted(Note::Engaged(zone), fights)))
}
