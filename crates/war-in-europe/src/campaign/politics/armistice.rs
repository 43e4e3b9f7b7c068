//! Vichy in a campaign: its founding, and what it does when attacked (43.7 to 43.75).

use itertools::Itertools;

use super::{AMERICA_ENTERS, Milestone, Response, Violation, bounds, reach, reached};
use crate::{
    Arm, Cause, Counter, Country, Date, Event, Hex, HexSet, Nation, Plan, Region, Side, Situation, Size, Unit, UnitId,
    Whereabouts,
    nations::{neutrals, surrender, vichy},
};

/// 43.75: after this turn.
const LEVANT_OPENS: Date = Date::new(2, 3, 41);
/// 43.72: the game turns in which the Axis must leave.
const GRACE: u16 = 2;

const fn brigade(arm: Arm, movement: u8) -> Counter {
    Counter { size: Size::Brigade, ..Counter::division(Nation::Vichy, arm, (1, movement), None) }
}

/// 43.72
const GARRISONS: [(Counter, &str); 4] = [
    (Counter::division(Nation::Vichy, Arm::Infantry, (3, 4), None), "C1717 C1524"),
    (brigade(Arm::Cavalry, 3), "A2134 A3237"),
    (
        Counter::division(Nation::Vichy, Arm::Infantry, (1, 4), None),
        "A0225 A0426 D0312 D0723 D1015 D1017 D0513 J1222 J1518",
    ),
    (brigade(Arm::Armour, 6), "A3237 J1420"),
];

/// All that is Vichy's when it is founded.
fn realm(now: &Situation) -> HexSet {
    let mut hexes = now.map.region(Region::VichyFrance).clone();
    vichy::TERRITORIES.into_iter().for_each(|country| hexes.add_all(now.map.country(country)));
    hexes
}

/// 43.71: the Axis has given its answer, so no die is rolled again.
pub fn is_answered(now: &Situation) -> bool {
    is_accepted(now) || reached(now, Milestone::ArmisticeRefused).is_some()
}

pub fn is_accepted(now: &Situation) -> bool {
    reached(now, Milestone::ArmisticeAccepted).is_some()
}

/// As an Allied player turn begins.
pub(super) fn lay_down_arms(plan: &mut Plan) {
    let is_due = reached(plan, Milestone::ArmisticeAccepted).is_some_and(|turn| turn < plan.turn);
    if is_due && !plan.has_surrendered(Nation::French) {
        surrender::disarm(plan, Nation::French);
    }
}

/// The last game turn in which a side may stay in Vichy's lands, while that is still to come.
pub fn deadline(now: &Situation, side: Side) -> Option<u16> {
    match (side, reached(now, Milestone::VichyFounded)) {
        (Side::Axis, Some(turn)) => Some(turn.saturating_add(GRACE)).filter(|&last| now.turn <= last),
        (Side::Allies, None) => Some(now.turn).filter(|_| is_accepted(now) && now.has_surrendered(Nation::French)),
        _ => None,
    }
    .filter(|_| now.side_of(Nation::Vichy).is_none() && !vichy::is_in_limbo(now))
}

/// A side's units that have yet to leave them.
pub fn lingering(now: &Situation, side: Side) -> Vec<(UnitId, Hex)> {
    let Some(realm) = deadline(now, side).map(|_| realm(now)) else { return Vec::new() };
    now.army(side).filter(|&(_, hex)| realm.contains(hex)).map(|(unit, hex)| (unit.id, hex)).collect()
}

/// As that player turn ends. The hexes that the Axis has entered stay its own for now, as its way out.
pub(super) fn found(plan: &mut Plan) {
    if deadline(plan, Side::Allies).is_none() {
        return;
    }
    lingering(plan, Side::Allies).into_iter().for_each(|(id, _)| plan.destroy(id, Cause::Withdrawal));
    reach(plan, Milestone::VichyFounded);
    let mut land = realm(plan);
    land.remove_all(&plan.control.axis);
    land.remove_all(&plan.control.soviet);
    for (counter, posts) in GARRISONS {
        for post in posts.split(' ').filter_map(|post| post.parse::<Hex>().ok()) {
            let has_room = |&hex: &Hex| plan.stack(hex).count() < 2;
            if let Some(hex) = land.iter().filter(has_room).min_by_key(|hex| hex.distance(post)) {
                plan.raise(counter, Whereabouts::Hex(hex), Cause::Reorganization);
            }
        }
    }
    bounds::neutralize(plan, land);
}

/// At the end of a game turn.
pub(super) fn review(plan: &mut Plan) {
    if deadline(plan, Side::Axis) == Some(plan.turn) {
        let mut land = realm(plan);
        land.keep_only(&plan.control.axis);
        bounds::evict(plan, Side::Axis, &land);
        bounds::neutralize(plan, land);
    }
    // 43.75: the Levant falls with the last of its defenders.
    let levant = plan.map.country(Country::LevantStates);
    let there = plan.units.iter().filter(|unit| unit.hex().is_some_and(|hex| levant.contains(hex)));
    if there.map(|unit| plan.owner(unit)).all_equal_value() == Ok(Some(Side::Allies)) && is_resisting(plan) {
        neutrals::cede(plan, levant, Side::Allies);
        reach(plan, Milestone::LevantTaken);
    }
}

fn is_resisting(now: &Situation) -> bool {
    reached(now, Milestone::LevantInvaded).is_some() && reached(now, Milestone::LevantTaken).is_none()
}

/// 36.4, 43.7
pub(super) fn foresee(now: &Situation, by: Side, country: Country) -> Violation {
    let (response, points) = match by {
        Side::Allies if country == Country::LevantStates && now.date > LEVANT_OPENS => {
            return Violation { country, response: Response::Resists, points: 0 };
        }
        Side::Axis | Side::Allies if vichy::is_in_limbo(now) => (Response::Submits, 0),
        Side::Axis => (Response::Joins(Side::Allies), -2),
        Side::Allies if now.date >= AMERICA_ENTERS => (Response::Wavers, 0),
        _ => (Response::Joins(Side::Axis), 5),
    };
    Violation { country: Country::France, response, points }
}

/// 43.75: the Axis commands the Levant's garrison, and the rest of Vichy stays neutral.
fn resist(plan: &mut Plan, by: Side) {
    let land = neutrals::neutral_part(plan, Country::LevantStates);
    plan.emit(Event::Violated { country: Country::LevantStates, by });
    reach(plan, Milestone::LevantInvaded);
    neutrals::cede(plan, &land, Side::Axis);
    neutrals::enlist(plan, Nation::Levantine, Side::Axis);
    let garrison = land.iter().flat_map(|hex| plan.stack(hex)).filter(|unit| unit.nation() == Nation::Vichy);
    for Unit { id, counter, .. } in garrison.copied().collect_vec() {
        plan.emit(Event::Rebuilt { unit: id, counter: Counter { nation: Nation::Levantine, ..counter } });
    }
}

pub(super) fn violate(plan: &mut Plan, by: Side, party: &[Unit], hex: Hex, response: Response) {
    let south = plan.map.region(Region::VichyFrance);
    let neutral: HexSet = south.iter().filter(|&hex| plan.holder(hex).is_none()).collect();
    if response == Response::Resists {
        return resist(plan, by);
    }
    if south.contains(hex) {
        plan.emit(Event::Violated { country: Country::France, by });
    }
    match (by, response) {
        (Side::Allies, Response::Submits) => {}
        // 43.74: the Axis takes the south of France unopposed, and the colonies go over to the Allies.
        (_, Response::Submits) => {
            surrender::remove(plan, Nation::Vichy, |_, unit| unit.hex().is_some_and(|hex| south.contains(hex)));
            neutrals::cede(plan, &neutral, by);
            return vichy::violate(plan, by, party, hex);
        }
        _ => vichy::violate(plan, by, party, hex),
    }
    match plan.side_of(Nation::Vichy) {
        Some(side) => neutrals::cede(plan, &neutral, side),
        // 43.73: its railways must be repaired.
        None if south.contains(hex) => plan.emit(Event::Held { side: Some(by), hexes: neutral }),
        None => {}
    }
}
