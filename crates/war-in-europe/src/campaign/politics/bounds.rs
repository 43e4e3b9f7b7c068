//! Where and when a campaign lets the armies move (W1.7, C5.4, C6.4, C8.0, 47.29).

use itertools::Itertools;

use super::{Milestone, is_in_force, reach, reached};
use crate::{
    Cause, Country, Date, Event, Fact, Form, Front, Hex, HexSet, Mark, Nation, Plan, Script, Side, Situation, Unit,
    UnitId, Whereabouts,
    campaign::peace,
    nations::{
        limits::{self, Bar},
        neutrals,
    },
    places::ATHENS,
};

/// 36.6 a
const FINLAND_OPENS: Date = Date::new(1, 4, 40);
/// C5.4, C6.4: in a campaign that opens in this cycle before this week, one theatre waits for it.
const THAWS: [(Date, bool); 2] = [(Date::new(4, 7, 43), false), (Date::new(4, 6, 44), true)];
/// How far a unit that has outstayed its welcome is carried.
const FURTHEST_EVICTION: u8 = 20;

/// What keeps a whole side out of a hex.
pub fn may_violate(now: &Situation, side: Side, hex: Hex) -> Result<(), Bar> {
    match (now.form(), now.map.site(hex).country) {
        (Form::West, Some(Country::Finland | Country::Ussr)) => {
            Err(Bar("W1.71", "Finland and the Soviet Union are out of play"))
        }
        (Form::Europe, Some(Country::Finland)) => {
            let is_early = side == Side::Axis && now.date < FINLAND_OPENS && neutrals::is_violation(now, side, hex);
            limits::bar_if(is_early, "36.6", "The Axis may not invade Finland before 1/4/40")
        }
        _ => Ok(()),
    }
}

/// 47.29
pub fn keeps_italians_from_russia(now: &Situation) -> bool {
    now.form() == Form::Europe && reached(now, Milestone::GermansInGreece).is_none() && !opens_with_greece_lost(now)
}

fn opens_with_greece_lost(now: &Situation) -> bool {
    now.turn == 0 && now.holds(Side::Axis, ATHENS)
}

/// At the end of a game turn, and as a scenario opens.
pub(super) fn review(plan: &mut Plan) {
    let is_invader =
        |(unit, hex): (&Unit, Hex)| unit.nation() == Nation::German && plan.map.is_in(hex, Country::Greece);
    if opens_with_greece_lost(plan) || plan.army(Side::Axis).any(is_invader) {
        reach(plan, Milestone::GermansInGreece);
    }
}

pub(super) fn neutralize(plan: &mut Plan, hexes: HexSet) {
    plan.emit(Event::Track { side: None, hexes: hexes.clone() });
    plan.emit(Event::Held { side: None, hexes });
}

pub(super) fn evict(plan: &mut Plan, side: Side, land: &HexSet) {
    for id in plan.army(side).filter(|&(_, hex)| land.contains(hex)).map(|(unit, _)| unit.id).collect_vec() {
        if !displace(plan, side, id, |_, hex| !land.contains(hex)) {
            plan.destroy(id, Cause::Withdrawal);
        }
    }
}

/// Puts a unit in the nearest hex of its side's that suits. Returns whether there is one.
pub(super) fn displace(plan: &mut Plan, side: Side, id: UnitId, suits: impl Fn(&Situation, Hex) -> bool) -> bool {
    let unit = *plan.unit(id);
    let is_open = |&hex: &Hex| {
        plan.holds(side, hex)
            && suits(plan, hex)
            && !plan.lines(side).barred.contains(hex)
            && limits::may_enter(plan, &unit, side, hex).is_ok()
            && limits::may_stand(plan, &unit, side, hex).is_ok()
    };
    let nearest = |from: Hex| from.within(FURTHEST_EVICTION).sorted_by_key(|hex| hex.distance(from)).find(is_open);
    let Some(hex) = unit.hex().and_then(nearest) else { return false };
    plan.mark([id], Mark::Entrained, false);
    plan.send(id, Whereabouts::Hex(hex), Cause::Withdrawal);
    true
}

/// C5.4, C6.4: the turn that a frozen theatre waits for, and whether that theatre is the eastern one.
pub fn thaw(now: &Situation) -> Option<(Date, bool)> {
    let opens_near = |date: Date| date.weeks_since(now.scenario.begins).is_some_and(|weeks| weeks < 4);
    THAWS.into_iter().find(|&(date, _)| now.form() == Form::Europe && now.date < date && opens_near(date))
}

pub fn is_frozen(now: &Situation, unit: &Unit) -> bool {
    thaw(now).is_some_and(|(_, is_east)| {
        let is_in_the_east = match now.owner(unit) {
            Some(Side::Axis) => unit.hex().is_some_and(|hex| now.map.site(hex).front == Front::East),
            side => side == Some(Side::Soviet) && unit.nation() == Nation::Soviet,
        };
        is_in_the_east == is_east
    })
}

/// As a player turn begins.
pub(super) fn freeze(plan: &mut Plan) {
    let frozen = plan.units_of(plan.player).filter(|unit| unit.is_alive() && is_frozen(plan, unit));
    plan.mark(frozen.map(|unit| unit.id).collect_vec(), Mark::Resting, true);
}

/// S2.44, C8.0: whether the Allies are moving in the turn of the first attack on France.
pub fn shocks_allies(now: &Situation) -> bool {
    let is_struck = || now.form() == Form::Europe && now.fact(Fact::WestInvaded) == Some(now.turn);
    now.player == Side::Allies && (now.is_first_turn_of(Script::France1940) || is_struck())
}

/// S2.42, S2.44: whether a German step falls in that turn, or opens the attack.
pub fn speeds_germans(now: &Situation, to: Hex) -> bool {
    if now.form() != Form::Europe {
        return now.script() == Script::France1940 && now.turn <= 1;
    }
    match now.fact(Fact::WestInvaded) {
        Some(turn) => turn == now.turn && now.map.site(to).front == Front::West,
        None => opens_the_west(now, to),
    }
}

/// 19.0, 43.36: whether an Axis blow at a hex is an attack on France.
pub fn opens_the_west(now: &Situation, hex: Hex) -> bool {
    let is_at_stake = now.script() == Script::France1940 || is_in_force(now) && !now.has_surrendered(Nation::French);
    matches!(now.map.site(hex).country, Some(Country::France | Country::Belgium)) && is_at_stake
}

/// S3.41, C8.0: whether the Axis is moving in the turn in which it falls on a Soviet Union that it was not yet fighting.
pub fn surprises_soviets(now: &Situation) -> bool {
    let is_sudden = || now.total_war.is_some() && peace::eastern_war(now) == Some(now.date);
    now.player == Side::Axis && (now.is_first_turn_of(Script::Barbarossa) || now.form() == Form::Europe && is_sudden())
}
