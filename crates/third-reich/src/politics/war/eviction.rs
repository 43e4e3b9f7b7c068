//! Moves the pieces that politics has left where they may not be (16.34, 19.61, 26.36).

use geography::Hex;

use super::guests;
use crate::{
    Cause, Event, Nation, Outcome, Place, Post, Situation, Squadron, Unit, UnitId,
    air::{bases, factors},
    land::{capture, stacking},
    pacific::australia,
    politics::{Fact, limits::Passport, note},
};

/// A piece with no place of refuge this near goes to the force pool.
const FARTHEST_REFUGE: u8 = 8;

/// The first thing that is out of place, put right.
pub fn next(now: &Situation) -> Option<Outcome> {
    let mut passport: Option<Passport> = None;
    let ground = on_the_map(now).find_map(|(id, unit, hex)| {
        passport.take_if(|passport| passport.nation != unit.nation);
        stray(now, passport.get_or_insert_with(|| Passport::new(now, unit.nation)), id, hex)
    });
    // Unwelcome aircraft go before any make way for lack of room, or two could chase each other from base to base.
    ground
        .or_else(|| crowd(now))
        .or_else(|| markers(now))
        .or_else(|| guests::give_notice(now))
        .or_else(|| now.air.iter().find_map(|squadron| unwelcome(now, squadron)))
        .or_else(|| now.air.iter().find_map(|squadron| surplus(now, squadron)))
}

fn on_the_map<'a>(now: &'a Situation) -> impl Iterator<Item = (UnitId, &'a Unit, Hex)> {
    now.fielded().filter(|&(.., hex)| !now.map.is_depot(hex))
}

fn stray(now: &Situation, passport: &Passport, unit: UnitId, hex: Hex) -> Option<Outcome> {
    let (guest, holder, troops) = (passport.nation, now.controller(hex), now.troops(hex));
    let foes = troops & passport.enemies;
    if !foes.is_empty() && now.map.is_australian_box(hex) {
        return None;
    }
    if !foes.is_empty() {
        let has_the_right = holder.is_some_and(|it| passport.friends.contains(it) && now.enemies(it).meets(foes));
        return (!has_the_right).then(|| withdraw(now, unit));
    }
    if now.is_held_by(passport.hosts, hex) || passport.uses_corridor(hex) {
        return None;
    }
    if capture::is_prize(now, passport.enemies, hex) {
        let may_take = passport.is_belligerent(hex) && troops.without(passport.friends).is_empty();
        let mut foreign = now.air.based(hex).filter(|squadron| passport.enemies.contains(squadron.nation()));
        // Ships in the hex are moved later, with all others that have lost their port.
        let take =
            || if may_take { Outcome::all(capture::enter(now, &[unit], &[hex]).events) } else { withdraw(now, unit) };
        return Some(foreign.find_map(|squadron| unwelcome(now, squadron)).unwrap_or_else(take));
    }
    let host = holder?;
    if host.is_major() && now.map.is_home(host, hex) {
        return Some(withdraw(now, unit));
    }
    let intrusion = Fact::Intruding { guest, host };
    now.since(intrusion).is_none().then(|| Outcome::of(note(intrusion)))
}

fn crowd(now: &Situation) -> Option<Outcome> {
    let stacks = stacking::survey(now);
    let crowded = on_the_map(now).map(|(.., hex)| hex).filter(|&hex| stacks.get(hex).is_over_limit()).min()?;
    now.units_in(crowded).last().map(|(unit, _)| withdraw(now, unit))
}

/// The nearest such hex, on the same landmass if there is one.
pub fn nearest(now: &Situation, from: Hex, is_refuge: impl Fn(Hex) -> bool) -> Option<Hex> {
    let near = now.map.grid.within(from, FARTHEST_REFUGE).filter(|&hex| hex != from && is_refuge(hex));
    near.min_by_key(|&hex| (now.map.site(hex).landmass != now.map.site(from).landmass, hex.distance(from)))
}

fn withdraw(now: &Situation, unit: UnitId) -> Outcome {
    let passport = Passport::of_unit(now, unit);
    let is_refuge = |hex| {
        now.is_held_by(passport.friends, hex)
            && passport.bar_to_entry(hex).is_none()
            && stacking::check_room(now, &[unit], hex).is_ok()
    };
    let place = nearest(now, now.hex_of(unit), is_refuge).map_or(Place::Pool, Place::Map);
    Outcome::of(Event::Placed { unit, place, cause: Cause::Withdrawal })
}

/// Airbases and beachheads do not outlast their owner's welcome.
fn markers(now: &Situation) -> Option<Outcome> {
    let lost = |(&hex, &owner): (&Hex, &Nation)| {
        let is_welcome = now.stands(owner) && now.is_held_by(now.friends(owner) | now.hosts(owner), hex);
        (!is_welcome && !australia::is_invaded_by(now, now.friends(owner), hex)).then_some(hex)
    };
    let airbase = now.airbases.iter().find_map(lost).map(Event::AirbaseRemoved);
    airbase.or_else(|| now.beachheads.iter().find_map(lost).map(Event::BeachheadRemoved)).map(Outcome::of)
}

fn base(now: &Situation, squadron: Squadron) -> Option<Hex> {
    squadron.post.base().filter(|&hex| !now.map.is_depot(hex))
}

/// Aircraft leave at once, unless a minor has given them time to.
fn unwelcome(now: &Situation, squadron: Squadron) -> Option<Outcome> {
    let (base, nation) = (base(now, squadron)?, squadron.nation());
    let has_time = guests::is_leaving(now, nation, base) && bases::capacity(now, base) > 0;
    let is_welcome = (has_time || bases::is_base_of(now, now.friends(nation) | now.hosts(nation), base))
        && (now.map.is_australian_box(base) || !now.troops(base).meets(now.enemies(nation)));
    (!is_welcome).then(|| fly_out(now, squadron, base))
}

fn surplus(now: &Situation, squadron: Squadron) -> Option<Outcome> {
    let base = base(now, squadron)?;
    let excess = factors(now.air.based(base)).saturating_sub(bases::capacity(now, base));
    let factors = u8::try_from(excess).unwrap_or(u8::MAX).min(squadron.factors);
    (factors > 0).then(|| fly_out(now, Squadron { factors, ..squadron }, base))
}

/// Sends as many as fit to the nearest base with room, so that a squadron can split among several.
pub fn fly_out(now: &Situation, squadron: Squadron, base: Hex) -> Outcome {
    let fits = |hex, factors| bases::check_landing(now, &[(squadron.wing, factors)], Some(base), hex).is_ok();
    let has_room = |hex| bases::capacity(now, hex) > factors(now.air.based(hex)) && fits(hex, 1);
    let refuge = nearest(now, base, has_room);
    let fitting = refuge.and_then(|hex| (1..=squadron.factors).rev().find(|&factors| fits(hex, factors)));
    let to = refuge.map_or(Post::Pool, if squadron.post.is_ready() { Post::Ready } else { Post::Spent });
    let squadron = Squadron { factors: fitting.unwrap_or(squadron.factors), ..squadron };
    Outcome::of(Event::AirMoved { squadron, to, cause: Cause::Withdrawal })
}
