//! The build sheet.

use std::collections::BTreeMap;

use engine::{
    Refusal,
    screen::{Counter, Mark, Role, words::count},
};
use itertools::Itertools;

use super::cautions;
use crate::{
    Action, Detachment, Hex, Nation, OffMap, Order, Place, Plan, Ruling, Service, Situation, Unit,
    air::bases,
    economy::{accounts, construction},
    land::stacking,
    map::Distances,
    screen::{
        counters,
        desk::{Basket, Desk, Draft, Pick, Ware, draft, give},
    },
};

/// The factors in one step of a count.
fn lot(service: Service) -> u16 {
    if service == Service::Fleet { service.counter() } else { 1 }
}

fn factors(power: Nation, factors: u16) -> Detachment {
    Detachment { nation: power, from: Place::Unbuilt, factors }
}

fn unbuilt<'a>(now: &'a Situation, counter: crate::Counter) -> impl Iterator<Item = &'a Unit> {
    now.units.iter().filter(move |it| it.at == Place::Unbuilt && it.counter == counter)
}

/// What a power and its minor countries could build, and how many of each.
fn pool(now: &Situation, power: Nation) -> BTreeMap<Ware, usize> {
    let units = now.units.iter().filter(|it| it.at == Place::Unbuilt && now.lead(it.nation()) == power);
    let kinds = units.map(|it| Ware::Ground(it.counter)).sorted().dedup_with_count().map(|(count, ware)| (ware, count));
    let forces = construction::unbuilt(now, power).filter(|_| power.is_major());
    kinds
        .chain(forces.map(|it| (Ware::Factors(it.service), (it.factors / lot(it.service)).into())))
        .filter(|it| it.1 > 0)
        .collect()
}

fn price(now: &Situation, power: Nation, ware: Ware) -> Ruling<i32> {
    match ware {
        Ware::Ground(counter) => unbuilt(now, counter).next().map_or(Ok(0), |unit| construction::price(now, unit)),
        Ware::Factors(service) => construction::price_of_factors(now, service, factors(power, lot(service))),
    }
}

fn look(power: Nation, ware: Ware) -> Counter {
    match ware {
        Ware::Ground(counter) => counters::printed(counter),
        Ware::Factors(service) => counters::factors(power, service, lot(service)),
    }
}

/// The order that builds the first of some wares in a place, and how many of them it takes.
fn order(now: &Situation, power: Nation, wares: &[Ware], to: Place) -> Ruling<(Order, usize)> {
    let none = || Refusal::new("7.291", "There is no more of that to build");
    match *wares.first().ok_or_else(none)? {
        Ware::Ground(counter) => {
            let unit = unbuilt(now, counter).next().ok_or_else(none)?.id;
            construction::check(now, unit, to).map(|_| (Order::Post { unit, to }, 1))
        }
        ware @ Ware::Factors(service) => {
            let room = to.hex().map_or(u16::MAX, |hex| bases::room(now, service, hex)).min(service.counter());
            let lots = wares.iter().take_while(|&&it| it == ware).count().min((room / lot(service)).into()).max(1);
            let force = factors(power, lots as u16 * lot(service));
            construction::check_factors(now, service, force, to).map(|_| (Order::Base { service, force, to }, lots))
        }
    }
}

/// Where a ware might be built, those nearest to the enemy first. Stacking is left aside.
fn sites(now: &Situation, power: Nation, ware: Ware, front: &Distances) -> Vec<Place> {
    let (nation, hexes): (_, Vec<Hex>) = match ware {
        Ware::Ground(counter) => (counter.nation, now.map.country(construction::home(counter.nation)).iter().collect()),
        Ware::Factors(service) => (power, bases::of(now, power, service).collect()),
    };
    let is_open = |&place: &Place| {
        ware == Ware::Factors(Service::Submarine) || construction::may_build_in(now, nation, place).is_ok()
    };
    // Aircraft and ships are safer a little way back.
    let best = if matches!(ware, Ware::Ground(_)) { 0 } else { 4 };
    let hexes = hexes.into_iter().sorted_by_key(|&hex| front.to(hex).unwrap_or(u8::MAX).abs_diff(best));
    hexes.map(Place::Hex).filter(is_open).chain([OffMap::Us.into()]).collect()
}

/// A place for a ware, with all the orders if that would be the last.
type Site = (Place, Option<Vec<Order>>);

/// A basket, placed where the player has tapped and otherwise as proposed.
struct Layout {
    orders: Vec<Order>,
    /// The first ware that the player has not placed.
    next: Option<(Ware, Vec<Site>)>,
    fault: Option<Refusal>,
}

fn lay_out(now: &Situation, basket: &Basket) -> Layout {
    let (power, mut plan, mut left) = (basket.power, Plan::new(now.rules, now), &basket.wares[..]);
    let front = Distances::new(now.lines(now.camp(power)).enemies.iter(), u8::MAX, Hex::neighbours);
    let (mut layout, mut known) = (Layout { orders: Vec::new(), next: None, fault: None }, BTreeMap::new());
    while let Some(&ware) = left.first() {
        let sites: &Vec<_> = known.entry(ware).or_insert_with(|| sites(now, power, ware, &front));
        // Room is cheap to judge, and rules out most of what has been filled.
        let has_room = |to: &&Place| match (ware, to.hex()) {
            (Ware::Ground(counter), Some(hex)) => {
                unbuilt(&plan, counter).take(1).all(|it| stacking::check_room(&plan, &[*it], hex).is_ok())
            }
            _ => true,
        };
        let mut able = sites.iter().filter(has_room).filter_map(|&to| Some((to, order(&plan, power, left, to).ok()?)));
        let step = match basket.sites.get(layout.orders.len()) {
            Some(&to) => order(&plan, power, left, to).ok(),
            None if layout.next.is_none() => {
                let all = able.collect_vec();
                let whole = |last: &Order, taken| {
                    (taken == left.len()).then(|| [&layout.orders[..], std::slice::from_ref(last)].concat())
                };
                layout.next = Some((ware, all.iter().map(|(to, (last, taken))| (*to, whole(last, *taken))).collect()));
                all.into_iter().next().map(|it| it.1)
            }
            None => able.next().map(|it| it.1),
        };
        let Some((order, taken)) = step.filter(|it| plan.give(&it.0).is_ok()) else {
            layout.fault =
                Some(Refusal::new("R19", format!("There is nowhere to build the {}", look(power, ware).label)));
            break;
        };
        layout.orders.push(order);
        left = &left[taken..];
    }
    layout
}

pub fn may_place(now: &Situation, basket: &Basket, to: Place) -> Ruling {
    let next = lay_out(now, basket).next.map(|it| it.0);
    next.map_or(Ok(()), |ware| order(now, basket.power, &[ware], to).map(drop))
}

pub fn sheet(desk: &mut Desk, made: &Draft) {
    let now = desk.now;
    let can_build = |&power: &Nation| pool(now, power).keys().any(|&ware| price(now, power, ware).is_ok());
    let powers = now.acting().iter().filter(|&it| now.lead(it) == it).filter(can_build).collect_vec();
    let empty = |power| Basket { power, wares: Vec::new(), sites: Vec::new() };
    let first = powers.first().copied().unwrap_or(desk.decision.nation);
    let basket = &if let Draft::Build(basket) = made { basket.clone() } else { empty(first) };
    let cost = counts(desk, basket);
    if !basket.wares.is_empty() {
        return placing(desk, basket, cost);
    }
    let text = if powers.is_empty() {
        "Nothing more can be built."
    } else {
        "Tap a counter once for each that you want to build."
    };
    desk.say(basket.power.name(), text);
    desk.face_home();
    for &power in powers.iter().filter(|_| powers.len() > 1) {
        desk.offer.option(power.name(), Role::Toggle(power == basket.power), draft(Draft::Build(empty(power))));
    }
    desk.open("Disband", Draft::Disband(Pick::default()));
    desk.finish("End construction");
}

/// Lays out a count for each ware, and returns the cost of the basket.
fn counts(desk: &mut Desk, basket: &Basket) -> i32 {
    let (now, power) = (desk.now, basket.power);
    let cost: i32 = basket.wares.iter().filter_map(|&ware| price(now, power, ware).ok()).sum();
    let left = accounts::allowance(now, power) - cost;
    for (ware, stock) in pool(now, power) {
        let (taken, each) = (basket.wares.iter().filter(|&&it| it == ware).count(), price(now, power, ware));
        let set = |wanted| {
            let others = basket.wares.iter().copied().filter(|&it| it != ware);
            let wares = others.chain(std::iter::repeat_n(ware, wanted)).sorted().collect();
            draft(Draft::Build(Basket { power, wares, sites: Vec::new() }))
        };
        // A minor country that fights alone raises one unit, for nothing.
        let afforded = |each: i32| {
            left.checked_div(each).map_or(usize::from(basket.wares.is_empty()), |more| more.max(0) as usize)
        };
        let top = stock.min(taken + each.clone().map_or(0, afforded));
        let more = each.clone().and_then(|each| {
            engine::ensure!(taken < stock, "7.291", "The force pool has no more of those");
            accounts::check(now, power, cost + each, "R19")?;
            engine::ensure!(taken < top, "R53", "A minor country raises one unit in a turn");
            Ok(set(taken + 1))
        });
        let tag = each.map_or("too dear".into(), |each| count(each, "BRP"));
        let counter = look(power, ware);
        let (heading, kind) = match ware {
            Ware::Ground(it) => (it.nation.name(), format!("{} {}", it.figures(), it.arm)),
            Ware::Factors(Service::Fleet) => ("Air and naval", "Whole fleet".into()),
            Ware::Factors(service) => ("Air and naval", format!("1 {service} factor")),
        };
        let label = format!("{kind}\n{tag}");
        let counter = Counter { figures: format!("{taken}/{stock}"), ..counter };
        desk.offer.share(counter, label, taken as u32, taken.checked_sub(1).map(set), more);
        desk.offer.tally(heading.into(), (top > taken).then(|| set(top)), (taken > 0 && top == taken).then(|| set(0)));
    }
    if power.is_major() {
        desk.offer.figure("May still spend", left);
        desk.offer.figure("BRPs left", now.power(power).brps - cost);
    }
    cost
}

fn placing(desk: &mut Desk, basket: &Basket, cost: i32) {
    let (now, Layout { orders, next, fault }) = (desk.now, lay_out(desk.now, basket));
    let place =
        |order: &Order| if let Order::Post { to, .. } | Order::Base { to, .. } = order { Some(*to) } else { None };
    let label = |at| {
        Some(orders.iter().filter(|it| place(it) == Some(at)).count()).filter(|&it| it > 0).map(|it| format!("+{it}"))
    };
    let mut text = "Each + shows where a counter would go.".to_owned();
    if let Some((ware, sites)) = next {
        text += &format!(" Tap a hex to put the {} there instead.", look(basket.power, ware).label);
        for (to, whole) in sites {
            let placed =
                || draft(Draft::Build(Basket { sites: [&basket.sites[..], &[to]].concat(), ..basket.clone() }));
            desk.mark(
                to,
                Mark::Destination,
                label(to).unwrap_or_default(),
                whole.map_or_else(placed, |all| give(Action::Orders(all))),
            );
        }
    }
    orders.iter().filter_map(place).for_each(|at| desk.mark(at, Mark::Selected, label(at).unwrap_or_default(), None));
    desk.say(
        basket.power.name(),
        [text].into_iter().chain(cautions::double_move(now, cost).map(|it| it.text)).join(" "),
    );
    desk.offer.prompt.warning.clone_from(&fault);
    let built = fault.map_or_else(|| Ok(give(Action::Orders(orders))), Err);
    desk.offer.option(format!("Build for {}", count(cost, "BRP")), Role::Confirm, built);
    desk.cancel();
}
