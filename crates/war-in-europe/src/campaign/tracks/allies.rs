//! Allied reinforcements and withdrawals (22.14, 23.0, U1.5, U1.6).

use engine::ensure;
use itertools::Itertools;

use super::{Event, Item, Kind, MOST_OWED, Question, delivery, record};
use crate::{
    Arm, Asset, Cause, Counter, Date, Front, Mark, Nation, Plan, Ruling, Side, Situation, Size, Stock, Unit, UnitId,
    Whereabouts, campaign::politics,
};

/// 43.56
pub const US_ENTRY: Date = Date::new(2, 13, 41);
const OUTBREAK: Date = Date::new(3, 9, 39);
/// 22.14
const LAST_CYCLE: Date = Date::new(1, 6, 45);

/// What the Commonwealth's marker or the United States' brings when it reaches a cycle.
pub fn convoy(now: &Situation, nation: Nation, cycle: Date) -> Vec<Item> {
    let tables = &now.charts.tracks;
    let listed = |cycle| tables.west.get(&nation).into_iter().flat_map(move |track| track.on(cycle));
    let mut items = match cycle.weeks_since(LAST_CYCLE.cycles_on(1)) {
        None => listed(cycle).collect_vec(),
        // 22.14
        Some(weeks) => {
            let repeats = [Asset::Air, Asset::InfantryReplacement, Asset::MechanizedReplacement].map(Kind::Points);
            listed(LAST_CYCLE.cycles_on(-3).after(weeks % 16)).filter(|item| repeats.contains(&item.kind)).collect()
        }
    };
    if nation == Nation::Commonwealth {
        // 43.48
        items.retain(|item| item.starred || item.suez || !politics::is_britain_conquered(now));
        items.extend(tables.common.on(cycle));
    }
    items
}

pub(super) fn receive_convoy(plan: &mut Plan, nation: Nation, cycle: Date) {
    convoy(plan, nation, cycle).into_iter().for_each(|item| delivery::take(plan, nation, item, None));
}

/// 22.3, 43.13, 43.63: the Allies whose reinforcements no U-boat delays, while they are in the war.
pub fn continentals(now: &Situation) -> impl Iterator<Item = Nation> {
    let is_fighting = |&nation: &Nation| now.side_of(nation) == Some(Side::Allies) && !now.has_surrendered(nation);
    [Nation::French, Nation::Polish].into_iter().filter(is_fighting)
}

fn receive_continentals(plan: &mut Plan, cycle: Date) {
    for nation in continentals(plan).collect_vec() {
        let items = plan.charts.tracks.west.get(&nation).into_iter().flat_map(|track| track.on(cycle));
        items.for_each(|item| delivery::take(plan, nation, item, None));
    }
}

/// 4.3: the war begins after its first cycle, whose reinforcements come in the first turn.
pub(super) fn receive_the_first(plan: &mut Plan) {
    if plan.date == OUTBREAK {
        receive_convoy(plan, Nation::Commonwealth, OUTBREAK.cycles_on(0));
        receive_continentals(plan, OUTBREAK.cycles_on(0));
    }
}

/// All that goes by the calendar. The rest has come with the roll of the U-boat war.
pub(super) fn receive(plan: &mut Plan) {
    receive_continentals(plan, plan.date);
    replace_air_transports(plan);
    demand_withdrawals(plan);
}

pub fn is_airborne_division(unit: &Unit) -> bool {
    unit.arm() == Arm::Airborne && unit.counter.size == Size::Division
}

/// U1.6
fn replace_air_transports(plan: &mut Plan) {
    let divisions = plan.units_of(Side::Allies).filter(|unit| unit.is_alive() && is_airborne_division(unit)).count();
    let resting = plan.deliveries.iter().map(|it| (&it.stock, &it.points));
    let is_transport = |stock: &Stock| (stock.nation, stock.asset) == (Side::Allies.leader(), Asset::AirTransport);
    let piles = plan.stocks.iter().chain(resting).filter(|(stock, _)| is_transport(stock));
    let lacking = divisions.saturating_sub(piles.map(|(_, &points)| usize::from(points)).sum());
    delivery::gain(plan, Side::Allies.leader(), Asset::AirTransport, lacking as u16);
}

/// 43.49, U1.5: one that cannot be made is owed until it can.
fn demand_withdrawals(plan: &mut Plan) {
    let tables = &plan.charts.tracks;
    let due = tables.units(Nation::Commonwealth, tables.withdrawals.on(plan.date));
    let owed = plan.campaign.tracks.owed.iter().copied().chain(due).take(MOST_OWED).sorted().collect_vec();
    if owed != plan.campaign.tracks.owed {
        record(plan, Event::Owed(owed.clone()));
    }
    for (count, counter) in owed.into_iter().dedup_with_count() {
        if let count @ 1.. = count.min(withdrawable(plan, counter).len()) {
            plan.ask(Side::Allies, crate::Question::Tracks(Question::Withdrawal(counter, count)));
        }
    }
}

/// The whole units of a kind, those furthest from the enemy first.
pub fn withdrawable(now: &Situation, counter: Counter) -> Vec<UnitId> {
    let whole = now.army(Side::Allies).filter(|(unit, _)| unit.counter == counter && !unit.is(Mark::Reduced));
    let hostile = &now.lines(Side::Allies).hostile;
    let safety = |hex| std::cmp::Reverse(hostile.iter().map(|enemy| enemy.distance(hex)).min());
    whole.sorted_by_cached_key(|&(_, hex)| safety(hex)).map(|(unit, _)| unit.id).collect()
}

pub(super) fn withdraw(plan: &mut Plan, counter: Counter, count: usize, units: &[UnitId]) -> Ruling {
    let whole = withdrawable(plan, counter);
    let fits = units.len() == count && units.iter().all_unique() && units.iter().all(|id| whole.contains(id));
    ensure!(fits, "U1.5", "You must withdraw {count} of that kind, at full strength");
    units.iter().for_each(|&id| plan.send(id, Whereabouts::Gone, Cause::Withdrawal));
    let mut owed = plan.campaign.tracks.owed.clone();
    owed.extract_if(.., |it| *it == counter).take(count).for_each(drop);
    record(plan, Event::Owed(owed));
    Ok(())
}

/// The points of a pile that came in this cycle, and are still there.
pub fn assignable(now: &Situation, stock: Stock) -> u16 {
    let is_open = now.player == Side::Allies && now.phase.takes_arrivals();
    now.campaign.tracks.unassigned.get(&stock).filter(|_| is_open).map_or(0, |&points| points.min(now.stock(stock)))
}

pub(super) fn assign(plan: &mut Plan, stock: Stock, to: Front, points: u16) -> Ruling {
    let fresh = assignable(plan, stock);
    let is_fresh = (1..=fresh).contains(&points) && stock.front != Some(to);
    ensure!(is_fresh, "23.22", "Only points that have just come can be given to another front");
    let has_base = stock.asset != Asset::Air || crate::air::commitment::open_fronts(plan, Side::Allies).contains(&to);
    ensure!(has_base, "13.81", "You have no base on the {to} front");
    plan.spend(stock, points, Cause::Choice);
    plan.gain(Stock { front: Some(to), ..stock }, points, Cause::Choice);
    record(plan, Event::Unassigned { stock, points: fresh - points });
    Ok(())
}

/// What the Allies have not given to another front stays where it came.
pub(super) fn close_assignment(plan: &mut Plan) {
    let piles = plan.campaign.tracks.unassigned.keys().filter(|_| plan.player == Side::Allies).copied().collect_vec();
    piles.into_iter().for_each(|stock| record(plan, Event::Unassigned { stock, points: 0 }));
}
