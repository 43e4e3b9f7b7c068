//! Iran, Iraq and Saudi Arabia (48.6).

use engine::ensure;
use itertools::Itertools;

use super::{Milestone, Question, is_in_force, reach, reached};
use crate::{
    Cause, Country, Date, Front, Hex, Mark, Nation, Plan, Region, Ruling, Side, Situation, Size, Unit, UnitId,
    Whereabouts, nations::neutrals, places::SOUTHERN_RAILHEADS,
};

/// 48.65: the revolt, and the turn from which its garrison is free.
pub const IRAQ_REVOLTS: Date = Date::new(1, 5, 41);
const IRAQ_IS_QUIET: Date = Date::new(1, 6, 41);
/// 48.61
pub const IRAN_DUE: Date = Date::new(1, 9, 41);
const JOURNEY: u16 = 2;

/// 48.64: nobody violates these.
pub fn is_open_country(now: &Situation, hex: Hex) -> bool {
    matches!(now.map.site(hex).country, Some(Country::Iran | Country::Iraq | Country::SaudiArabia)) && is_in_force(now)
}

/// 48.61, 48.62
pub(super) fn take_stock(plan: &mut Plan) {
    for country in [Country::Iran, Country::Iraq] {
        neutrals::cede(plan, &neutrals::neutral_part(plan, country), Side::Allies);
    }
}

fn railhead(country: Country) -> Hex {
    let [_, iraq, iran] = SOUTHERN_RAILHEADS;
    if country == Country::Iraq { iraq } else { iran }
}

/// 48.61: whether the Allies have yet to send a unit.
pub fn iran_is_owed(now: &Situation) -> bool {
    let is_there = |(unit, hex): (&Unit, Hex)| unit.is_combat_unit() && now.map.is_in(hex, Country::Iran);
    now.scenario.begins < IRAN_DUE
        && now.date <= IRAN_DUE
        && reached(now, Milestone::IranEntered).is_none()
        && !now.army(Side::Allies).any(is_there)
}

/// The units that could be sent, the weakest first: to Iraq a whole division from Africa, and to Iran any from the south.
pub fn detachable(now: &Situation, country: Country) -> Vec<UnitId> {
    let is_fit = |&(unit, hex): &(&Unit, Hex)| {
        let is_free = matches!(unit.nation(), Nation::Commonwealth | Nation::Us) && unit.face().movement > 0;
        is_free
            && match country {
                Country::Iraq => {
                    let is_whole = unit.counter.size == Size::Division && !unit.is(Mark::Reduced);
                    is_whole && now.map.region(Region::Africa).contains(hex)
                }
                _ => unit.is_combat_unit() && now.map.site(hex).front == Front::South,
            }
    };
    let is_engaged = |hex| now.enemy_zone(Side::Allies).contains(hex);
    let fit = now.army(Side::Allies).filter(is_fit);
    fit.sorted_by_key(|&(unit, hex)| (is_engaged(hex), unit.face().attack)).map(|(unit, _)| unit.id).collect()
}

/// As an Allied player turn begins.
pub(super) fn call(plan: &mut Plan) {
    let country = match plan.date {
        IRAQ_REVOLTS => Country::Iraq,
        IRAN_DUE if iran_is_owed(plan) => Country::Iran,
        _ => return,
    };
    let hex = railhead(country);
    if plan.map.is_in(hex, country) && plan.holds(Side::Allies, hex) && !detachable(plan, country).is_empty() {
        plan.ask(Side::Allies, crate::Question::Politics(Question::Detach(country)));
    }
}

/// At the end of a game turn.
pub(super) fn review(plan: &mut Plan) {
    if plan.date < IRAN_DUE && !iran_is_owed(plan) {
        reach(plan, Milestone::IranEntered);
    }
}

pub(super) fn detach(plan: &mut Plan, country: Country, units: &[UnitId]) -> Ruling {
    let is_one = matches!(units, [id] if detachable(plan, country).contains(id));
    ensure!(is_one, if country == Country::Iraq { "48.65" } else { "48.61" }, "Pick one of the units that are marked");
    reach(plan, Milestone::Detached(country, units[0]));
    plan.send(units[0], Whereabouts::Due { turn: plan.turn + JOURNEY, entry: None }, Cause::Withdrawal);
    Ok(())
}

/// Where a unit that is on its way there comes back.
pub fn door(now: &Situation, unit: &Unit) -> Option<Hex> {
    let due = |turn: u16| Whereabouts::Due { turn: turn.saturating_add(JOURNEY), entry: None };
    let is_bound = |&country: &Country| reached(now, Milestone::Detached(country, unit.id)).map(due) == Some(unit.at);
    [Country::Iraq, Country::Iran].into_iter().find(is_bound).map(railhead)
}

/// 48.65
pub fn is_held_in_iraq(now: &Situation, unit: &Unit) -> bool {
    (IRAQ_REVOLTS..IRAQ_IS_QUIET).contains(&now.date)
        && reached(now, Milestone::Detached(Country::Iraq, unit.id)).is_some()
}
