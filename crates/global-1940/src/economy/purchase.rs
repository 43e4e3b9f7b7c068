//! Buying and repair.

use engine::{Refusal, ensure};
use itertools::Itertools;
use strum::VariantArray;

use crate::{
    Advance, Cause, Economy, Event, Facility, Item, Kind, Note, Outcome, Side, Situation, Space, Unit,
    places::BURMA_ROAD,
};

/// Of one item in one order.
pub const MOST: u16 = 200;

pub fn next_shopper(now: &Situation) -> Option<Economy> {
    now.power.economies().find(|&economy| {
        let has_a_use = || {
            wares(now, economy).any(|item| price(now, item) <= now.treasury(economy))
                || now.treasury(economy) > 0 && damaged(now, economy).next().is_some()
        };
        now.has_capital(economy) && !now.noted(Note::Shopped(economy)) && has_a_use()
    })
}

pub fn is_burma_road_open(now: &Situation) -> bool {
    BURMA_ROAD.iter().all(|&space| now.side_holds(Side::Allies, space))
}

pub fn wares<'a>(now: &'a Situation, economy: Economy) -> impl Iterator<Item = Item> + 'a {
    let facilities = Facility::VARIANTS.iter().filter(|it| now.charts.facilities.contains_key(it));
    let all = Kind::all().map(Item::Unit).chain(facilities.copied().map(Item::Facility)).chain([Item::Upgrade]);
    all.filter(move |&item| match item {
        _ if economy != Economy::China => true,
        _ if now.house_rules() => false,
        Item::Unit(Kind::Artillery) => is_burma_road_open(now),
        item => item == Item::Unit(Kind::Infantry),
    })
}

pub fn price(now: &Situation, item: Item) -> u32 {
    u32::from(match item {
        Item::Unit(kind) => {
            let improved = now.charts.shipyards.get(&kind).filter(|_| now.knows(now.power, Advance::Shipyards));
            improved.map_or(u8::MAX, |&cost| cost).min(now.profile(kind).cost)
        }
        Item::Facility(facility) => now.charts.facilities.get(&facility).copied().unwrap_or(u8::MAX),
        Item::Upgrade => now.charts.upgrade,
    })
}

/// The facilities that an economy could repair.
pub fn damaged<'a>(now: &'a Situation, economy: Economy) -> impl Iterator<Item = (Space, Facility, u8)> + 'a {
    let lands =
        now.lands(now.power).filter(move |&at| now.economy_of(at) == Some(economy) && economy != Economy::China);
    lands.flat_map(|at| now.facilities(at).filter(|it| it.1 > 0).map(move |(facility, damage)| (at, facility, damage)))
}

pub fn cost(now: &Situation, items: &[(u16, Item)], repairs: &[(Space, Facility, u8)]) -> u32 {
    let points: u32 = repairs.iter().map(|&(.., points)| u32::from(points)).sum();
    let repairs = if now.knows(now.power, Advance::FactoryProduction) { points.div_ceil(2) } else { points };
    repairs + items.iter().map(|&(count, item)| u32::from(count) * price(now, item)).sum::<u32>()
}

pub fn check_items(items: &[(u16, Item)]) -> Result<(), Refusal> {
    let is_repeated = items.iter().map(|it| it.1).sorted().dedup().count() < items.len();
    ensure!(
        !is_repeated && items.iter().all(|it| (1..=MOST).contains(&it.0)),
        "purchase",
        "An order lists 1 to {MOST} of each item"
    );
    Ok(())
}

pub fn buy(
    now: &Situation,
    economy: Economy,
    items: &[(u16, Item)],
    repairs: &[(Space, Facility, u8)],
) -> Result<Outcome, Refusal> {
    check_items(items)?;
    for &(_, item) in items {
        let rule = if economy == Economy::China { "China" } else { "purchase" };
        ensure!(wares(now, economy).contains(&item), rule, "{economy} cannot buy any {item}");
    }
    let mut events = Vec::new();
    for (index, &(at, facility, points)) in repairs.iter().enumerate() {
        let damage = damaged(now, economy).find(|it| (it.0, it.1) == (at, facility)).map_or(0, |it| it.2);
        let is_repeated = repairs[..index].iter().any(|it| (it.0, it.1) == (at, facility));
        ensure!(
            (1..=damage).contains(&points) && !is_repeated,
            "repair",
            "{economy} has no such damage to mend in {at}"
        );
        events.push(Event::Facility { at, facility, damage: Some(damage - points), cause: Cause::Repair });
    }
    let (cost, funds) = (cost(now, items, repairs), now.treasury(economy));
    ensure!(cost <= funds, "purchase", "That costs {cost} IPCs, and {economy} has {funds}");
    events.push(Event::Bought { economy, items: items.into() });
    events.extend(items.iter().map(|&(count, item)| Event::Basket { economy, item, now: count }));
    events.extend(now.pay(economy, -i64::from(cost), Cause::Purchase));
    Ok(Outcome::all(events).and(Event::note(Note::Shopped(economy))))
}

/// A naval base mends the capital ships beside it for nothing. A power with no capital has no repair phase.
pub fn mend_ships(now: &Situation) -> Vec<Event> {
    if !now.power.economies().any(|economy| now.has_capital(economy)) {
        return Vec::new();
    }
    let mend = |zone| {
        let damaged = now.own(zone).filter(|group| group.1.damaged && now.has_harbour(now.power, zone));
        Event::moving(&[zone], damaged, |ship| Unit { damaged: false, ..ship })
    };
    Space::zones().filter_map(mend).collect()
}
