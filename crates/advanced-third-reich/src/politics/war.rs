//! Declarations of war, and intervention (9.22).

use engine::ensure;
use strum::VariantArray;

use crate::{
    Camp, Entry, Event, Fact, Front, HexSet,
    Nation::{self, *},
    Order, Plan, Ruling, Season, Situation, Stance, Status, Turn,
    economy::accounts,
    land::occupation,
    politics::{minors, pact, tension},
};

const PACT_ENDS: Turn = Turn { year: 1941, season: Season::Fall };
/// The German ground and air factors on the eastern front that keep Russia to the Pact until then.
pub const EASTERN_GARRISON: u32 = 20;

/// The factors that the Axis keeps in a country that has surrendered: in all, and on the ground.
pub fn garrison(major: Nation) -> (u32, u32) {
    if major == Russia { (45, 30) } else { (15, 10) }
}

pub fn eastern_factors(now: &Situation) -> u32 {
    let east: HexSet = now.map.land.iter().filter(|&hex| now.map.front(hex) == Front::Eastern).collect();
    let (ground, air) = now.factors_in(Germany.into(), &east);
    ground + air
}

/// Whether a power that is not at war may choose to enter it.
fn may_enter_war(now: &Situation, by: Nation) -> Ruling {
    match (by, now.power(by).stance) {
        (_, Stance::Surrendered) => {
            let (ground, air) = now.factors_in(now.members(Camp::Axis), now.map.country(by));
            let (all, troops) = garrison(by);
            ensure!(
                ground + air < all || ground < troops,
                "R47",
                "{} stays at peace while the Axis keeps {all} factors there, {troops} of them on the ground",
                by.name()
            );
        }
        (Russia, Stance::Neutral) => ensure!(
            now.turn >= PACT_ENDS || eastern_factors(now) < EASTERN_GARRISON,
            "R58",
            "Russia keeps the Pact until {PACT_ENDS}, while Germany has {EASTERN_GARRISON} factors on the eastern front"
        ),
        (UnitedStates, Stance::Neutral) => tension::may_america_fight(now)?,
        _ => {}
    }
    Ok(())
}

/// What a declaration costs, if it is allowed.
pub fn check(now: &Situation, by: Nation, on: Nation) -> Ruling<i32> {
    let (name, costs) = (on.name(), &now.charts.costs);
    ensure!(!now.scenario.spares_neutrals, "7.22", "No war is declared in this scenario");
    ensure!(by.is_major() && now.is_standing(by), "R46", "Only a major power declares war");
    ensure!(!now.are_hostile(now.camp(by), now.camp(on)), "R46", "{} is at war with {name} already", by.name());
    let cost = if on.is_major() {
        ensure!(now.is_standing(on) && on.side() != by.side(), "R46", "{} cannot go to war with {name}", by.name());
        may_enter_war(now, by)?;
        costs.war_on_major
    } else {
        let is_neutral = matches!(now.status(on), Status::Neutral | Status::Penetrated);
        ensure!(
            now.is_sovereign(on) && is_neutral && !now.map.country(on).is_empty(),
            "R46",
            "{name} is not a neutral country"
        );
        let is_free = now.is_at_war(by) || now.power(by).stance == Stance::Neutral && by != UnitedStates;
        ensure!(is_free, "R46", "{} attacks no minor country while it is at peace", by.name());
        pact::may_attack(now, by, on)?;
        costs.war_on_minor
    };
    accounts::check(now, by, cost.into(), "R46")?;
    Ok(cost.into())
}

pub(crate) fn declare(plan: &mut Plan, by: Nation, on: Nation) -> Ruling {
    ensure!(plan.acting().contains(by), "9.22", "It is not for you to decide that now");
    let cost = check(plan, by, on)?;
    plan.emit(Event::Declared { by, on });
    accounts::spend(plan, by, cost, Entry::War(on));
    tension::provoke(plan, by, on);
    if !on.is_major() {
        invade(plan, by, on);
        return Ok(());
    }
    for power in [by, on] {
        if !plan.is_at_war(power) {
            plan.emit(Event::Stood { power, stance: Stance::AtWar });
        }
    }
    occupation::evict(plan);
    Ok(())
}

pub(crate) fn invade(plan: &mut Plan, by: Nation, minor: Nation) {
    plan.emit(Event::Aligned { minor, status: Status::Invaded(by) });
    plan.note(Fact::Invaded(minor));
}

pub fn may_intervene(now: &Situation, by: Nation, minor: Nation) -> Ruling {
    let is_against_enemy =
        matches!(now.status(minor), Status::Invaded(invader) if now.are_hostile(now.camp(by), now.camp(invader)));
    ensure!(
        by.is_major() && now.is_at_war(by) && is_against_enemy,
        "R55",
        "A power at war can help only a minor country that its enemy has invaded"
    );
    Ok(())
}

pub(crate) fn intervene(plan: &mut Plan, by: Nation, minor: Nation) -> Ruling {
    ensure!(plan.acting().contains(by), "9.22", "It is not for you to decide that now");
    may_intervene(plan, by, minor)?;
    plan.emit(Event::Aligned { minor, status: Status::Associated(by) });
    Ok(())
}

pub fn targets(now: &Situation, by: Nation) -> impl Iterator<Item = Nation> {
    Nation::VARIANTS.iter().copied().filter(move |&on| check(now, by, on).is_ok())
}

pub(crate) fn has_choices(now: &Situation, by: Nation) -> bool {
    targets(now, by).next().is_some()
        || now.minors.keys().any(|&minor| may_intervene(now, by, minor).is_ok())
        || by == Russia && Nation::PACT.into_iter().any(|territory| pact::check(now, territory).is_ok())
}

/// The US enters the war as soon as it may, and every invaded country is helped.
pub fn usual(now: &Situation) -> Vec<Order> {
    let entry = (now.acting().contains(UnitedStates) && check(now, UnitedStates, Germany).is_ok())
        .then_some(Order::Declare { by: UnitedStates, on: Germany });
    let help = now.minors.keys().filter_map(|&minor| {
        let by = now.acting().majors().find(|&by| may_intervene(now, by, minor).is_ok())?;
        Some(Order::Intervene { by, minor })
    });
    entry.into_iter().chain(help).collect()
}

/// A war on a minor country lapses unless it is entered or attacked in that turn.
pub fn idle_wars(now: &Situation) -> Vec<Nation> {
    let is_untouched = |minor| {
        let is_its_own = |hex| now.possessions(minor).any(|country| now.map.country(country).contains(hex));
        !now.contested.iter().any(is_its_own)
    };
    let is_new = |minor| {
        now.since(Fact::Invaded(minor)) == Some(now.turn)
            && matches!(now.status(minor), Status::Invaded(by) if by.side() == now.side)
    };
    now.minors.keys().copied().filter(|&minor| now.minor.is_none() && is_new(minor) && is_untouched(minor)).collect()
}

pub(crate) fn drop_idle_wars(plan: &mut Plan) {
    idle_wars(plan).into_iter().for_each(|minor| minors::make_peace(plan, minor));
}
