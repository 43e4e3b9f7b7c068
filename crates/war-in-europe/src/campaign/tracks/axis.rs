//! What the Axis receives without producing it (42.23, 42.32, 42.33, 42.42, 42.43, 42.49, 46.12, 46.13, E1.1).

use engine::ensure;
use itertools::Itertools;

use super::{Event, Item, Kind, Route, delivery, record};
use crate::{
    Country, Date, Form, Nation, Phase, Plan, Region, Ruling, Side, Situation, Unit, UnitId, campaign::peace,
    nations::east, supply,
};

/// 42.493: from this cycle the track of War in the East releases Rumanians, before it raises any.
const RUMANIANS_HELD: Date = Date::new(1, 1, 42);
/// 46.11: a Finland with more divisions than these has mobilized already.
const FINNISH_PEACETIME_ARMY: usize = 5;

/// What a nation that is not an Ally receives in a cycle, as things stand. Italy's units wait while she is neutral.
pub fn due(now: &Situation, nation: Nation, cycle: Date) -> Vec<Item> {
    let tables = &now.charts.tracks;
    let track = match (now.form(), nation) {
        _ if now.has_surrendered(nation) => None,
        (Form::East, _) => tables.east.get(&nation),
        (_, Nation::Italian) => tables.west.get(&nation),
        (Form::Europe, _) => return levied(now, nation, cycle).unwrap_or_default(),
        _ => None,
    };
    track.into_iter().flat_map(|track| track.on(cycle)).collect()
}

fn levied(now: &Situation, nation: Nation, cycle: Date) -> Option<Vec<Item>> {
    let levy = now.charts.tracks.minors.get(&nation)?;
    let cycles = cycle.weeks_since(mobilized(now, nation)?.cycles_on(0)).filter(|&weeks| weeks > 0)? / 4;
    let periodic = levy.every.iter().filter(|&(&period, _)| cycles.is_multiple_of(period));
    let numbered = levy.numbered.iter().filter(|&(&divisor, _)| cycle.cycle().is_multiple_of(divisor));
    Some(periodic.chain(numbered).flat_map(|(_, lot)| lot.0.iter().copied()).collect())
}

/// A scenario that opens with the war in the east under way has the minor powers mobilized.
pub fn mobilized(now: &Situation, nation: Nation) -> Option<Date> {
    let before_play = now.scenario.position.total_war.map(|began| began.cycles_on(1));
    now.campaign.tracks.mobilized.get(&nation).copied().or(before_play.filter(|&date| date <= now.scenario.begins))
}

pub const NATIONS: [Nation; 5] =
    [Nation::German, Nation::Italian, Nation::Hungarian, Nation::Rumanian, Nation::Finnish];

pub(super) fn receive(plan: &mut Plan) {
    if (plan.form(), plan.player, plan.date) == (Form::East, Side::Axis, RUMANIANS_HELD) {
        let army = plan.units.iter().filter(|unit| unit.nation() == Nation::Rumanian && unit.is_alive());
        record(plan, Event::Refitting { units: army.map(|unit| unit.id).collect(), on: true });
    }
    for nation in NATIONS {
        if plan.side_of(nation).unwrap_or(Side::Axis) != plan.player {
            continue;
        }
        for item in due(plan, nation, plan.date) {
            let count = item.count - release(plan, nation, item);
            delivery::take(plan, nation, Item { count, ..item }, None);
        }
        if nation != Nation::Finnish && peace::eastern_war(plan).is_some_and(|began| began < plan.date) {
            mobilize(plan, nation, true);
        }
    }
}

/// 46.12: as soon as it is at war.
pub(super) fn mobilize_finland(plan: &mut Plan) {
    let army = plan.units.iter().filter(|unit| unit.nation() == Nation::Finnish).count();
    mobilize(plan, Nation::Finnish, army <= FINNISH_PEACETIME_ARMY);
}

fn mobilize(plan: &mut Plan, nation: Nation, has_reserves: bool) {
    let is_at_war = plan.side_of(nation) == Some(plan.player) && !plan.has_surrendered(nation);
    let is_due = plan.form() == Form::Europe && is_at_war && mobilized(plan, nation).is_none();
    let Some(levy) = plan.charts.tracks.minors.get(&nation).filter(|_| is_due) else { return };
    record(plan, Event::Mobilized { nation, date: plan.date });
    for &item in levy.mobilization.0.iter().filter(|_| has_reserves) {
        delivery::take(plan, nation, item, Some(Route::Mobilization));
    }
}

/// 42.493: returns how many of an entry's units were found among those that are refitting.
fn release(plan: &mut Plan, nation: Nation, item: Item) -> u8 {
    let counter = plan.charts.tracks.counter(nation, item.kind).filter(|_| matches!(item.kind, Kind::Unit(_)));
    let is_wanted = |&id: &UnitId| Some(plan.unit(id).counter) == counter && plan.unit(id).is_alive();
    let units = plan.campaign.tracks.refitting.iter().copied().filter(is_wanted).take(item.count.into()).collect_vec();
    let released = units.len() as u8;
    if released > 0 {
        record(plan, Event::Refitting { units, on: false });
    }
    released
}

/// 42.493
pub fn is_refitting(now: &Situation, unit: &Unit) -> bool {
    now.campaign.tracks.refitting.contains(&unit.id)
}

/// The Rumanians in Russia whom supply still reaches. The rest must find their own way.
pub fn homeward(now: &Situation) -> Vec<UnitId> {
    let is_in_russia = |hex| now.map.region(Region::Soviet1941).contains(hex) && !now.map.is_in(hex, Country::Rumania);
    let abroad = now.army(Side::Axis).filter(|&(unit, hex)| unit.nation() == Nation::Rumanian && is_in_russia(hex));
    abroad.filter(|(unit, _)| supply::is_supplied(now, unit)).map(|(unit, _)| unit.id).collect()
}

pub fn may_bring_rumanians_home(now: &Situation) -> Ruling {
    let is_time = (now.player, now.phase) == (Side::Axis, Phase::Reinforcement) && now.first_winter() == Some(1);
    ensure!(
        is_time && east::rumanians_refit(now),
        "42.492",
        "The Rumanians are taken home only as the first snow falls"
    );
    ensure!(!homeward(now).is_empty(), "42.492", "No Rumanian unit is in supply in Russia");
    Ok(())
}

pub(super) fn bring_rumanians_home(plan: &mut Plan) -> Ruling {
    may_bring_rumanians_home(plan)?;
    homeward(plan).into_iter().for_each(|unit| delivery::reroute(plan, unit, Route::Homecoming));
    Ok(())
}
