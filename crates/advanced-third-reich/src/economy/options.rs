//! Each power's option on each front (9.23), and limited offensives.

use std::collections::BTreeMap;

use engine::ensure;
use itertools::Itertools;

use crate::{
    Camp, Choice, Detachment, Entry, Event, Front, FrontOption, Nation, Plan, Ruling, Situation, Tally, UnitId,
    economy::accounts, politics::winter,
};

/// A limited offensive pays 1 BRP for each ground or air factor, and for so many naval ones.
const NAVAL_FACTORS: u32 = 3;

/// A minor country that fights alone has a free offensive.
pub fn option(now: &Situation, nation: Nation, front: Front) -> FrontOption {
    match now.lead(nation) {
        lead if lead.is_major() => now.power(lead).options.get(&front).copied().unwrap_or_default(),
        _ => FrontOption::Offensive,
    }
}

/// Whether a power's enemies hold anything on a front.
pub fn is_engaged(now: &Situation, power: Nation, front: Front) -> bool {
    now.lines(now.camp(power)).hostile.iter().any(|hex| now.map.front(hex) == front && now.is_in_play(hex))
}

fn check_weather(now: &Situation, power: Nation, front: Front) -> Ruling {
    let is_frozen = winter::is_on(now) && front == Front::Eastern && now.camp(power) == Camp::Axis;
    ensure!(!is_frozen, "R37", "The Axis makes no offensive in the east during the first Russian winter");
    Ok(())
}

/// What each power would pay for its choices. An offensive that the scenario gives is free.
pub fn check(now: &Situation, choices: &[Choice]) -> Ruling<BTreeMap<Nation, i32>> {
    ensure!(
        choices.iter().map(|it| (it.power, it.front)).sorted().dedup().count() == choices.len(),
        "9.23",
        "A power has one option on each front"
    );
    let mut costs = BTreeMap::new();
    for &Choice { power, front, option: chosen } in choices {
        ensure!(
            power.is_major() && now.acting().contains(power),
            "9.23",
            "It is not for you to choose {}'s options",
            power.name()
        );
        if chosen == FrontOption::Offensive && option(now, power, front) != chosen {
            check_weather(now, power, front)?;
            *costs.entry(power).or_default() += i32::from(now.charts.costs.offensive);
        }
    }
    costs.iter().try_for_each(|(&power, &cost)| accounts::check(now, power, cost, "9.23"))?;
    Ok(costs)
}

pub(crate) fn choose(plan: &mut Plan, choices: &[Choice]) -> Ruling {
    check(plan, choices)?;
    for &choice in choices.iter().filter(|it| option(plan, it.power, it.front) != it.option).collect_vec() {
        plan.emit(Event::Chose(choice));
        if choice.option == FrontOption::Offensive {
            accounts::spend(plan, choice.power, plan.charts.costs.offensive.into(), Entry::Offensive(choice.front));
        }
    }
    Ok(())
}

/// The forces in an offensive operation.
#[derive(Clone, Copy, Default)]
pub struct Effort<'a> {
    pub units: &'a [UnitId],
    pub air: &'a [Detachment],
    pub ships: &'a [Detachment],
}

/// What each power pays for an operation on a front. That is nothing under an offensive option.
pub fn bill(now: &Situation, front: Front, effort: Effort) -> Ruling<Vec<(Nation, i32)>> {
    let units =
        effort.units.iter().map(|&id| now.unit(id)).map(|unit| (unit.nation(), NAVAL_FACTORS * unit.strength()));
    let air = effort.air.iter().map(|it| (it.nation, NAVAL_FACTORS * u32::from(it.factors)));
    let ships = effort.ships.iter().map(|it| (it.nation, it.factors.into()));
    let mut thirds = BTreeMap::<Nation, u32>::new();
    units.chain(air).chain(ships).for_each(|(nation, weight)| *thirds.entry(now.lead(nation)).or_default() += weight);
    thirds.retain(|&power, _| option(now, power, front) != FrontOption::Offensive);
    let charge = |(power, thirds): (Nation, u32)| {
        let (cost, left) = (thirds.div_ceil(NAVAL_FACTORS) as i32, limited_left(now, power, front));
        ensure!(
            option(now, power, front) != FrontOption::Pass,
            "R13",
            "{} has passed on the {front} front",
            power.name()
        );
        check_weather(now, power, front)?;
        ensure!(
            cost <= left,
            "R17",
            "Without an offensive that costs {cost} BRPs, and {} may spend only {left} more in that way on the {front} front",
            power.name()
        );
        accounts::check(now, power, cost, "R17").map(|()| (power, cost))
    };
    thirds.into_iter().map(charge).collect()
}

/// Limited offensives on a front stay below the price of a whole one.
pub fn limited_left(now: &Situation, power: Nation, front: Front) -> i32 {
    i32::from(now.charts.costs.offensive) - 1 - i32::from(now.tally(Tally::Limited(power, front)))
}

/// The bill must have been checked.
pub(crate) fn charge(plan: &mut Plan, front: Front, effort: Effort) {
    for (power, cost) in bill(plan, front, effort).unwrap_or_default() {
        accounts::spend(plan, power, cost, Entry::LimitedOffensive(front));
        plan.count(Tally::Limited(power, front), cost as u16);
    }
}
