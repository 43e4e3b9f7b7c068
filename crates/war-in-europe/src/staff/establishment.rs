//! The armies that production aims at, which are near to those of the rulebook's set-ups.

use std::collections::BTreeMap;

use super::{economy::Basket, rearmament};
use crate::{
    Arm::{self, *},
    Asset, Counter, Date, Mark, Side, Situation, Whereabouts,
    campaign::{
        peace::{self, Status},
        production::{Product, Recipe, soviet, spiral},
    },
    reinforcement::replacement,
};

/// A kind of unit by its arm and attack strength, or a kind of point.
#[derive(Clone, Copy)]
enum Kind {
    Unit(Arm, u8),
    Points(Asset),
}

/// The German columns are for these dates.
const GERMAN_DATES: [Date; 5] =
    [Date::new(1, 5, 40), Date::new(1, 5, 41), Date::new(1, 7, 42), Date::new(1, 7, 43), Date::new(1, 6, 44)];
const GERMAN: [(Kind, [u16; 5]); 14] = [
    (Kind::Unit(Armour, 10), [12, 21, 23, 26, 28]),
    (Kind::Unit(Mechanized, 8), [10, 17, 17, 17, 18]),
    (Kind::Unit(Armour, 3), [3, 7, 7, 7, 7]),
    (Kind::Unit(Security, 6), [2, 11, 12, 12, 12]),
    (Kind::Unit(Infantry, 6), [125, 165, 185, 195, 205]),
    (Kind::Unit(Mechanized, 11), [0, 0, 2, 6, 6]),
    (Kind::Unit(Armour, 13), [0, 0, 0, 1, 6]),
    (Kind::Unit(Static, 0), [0, 3, 12, 22, 30]),
    (Kind::Unit(Repair, 0), [2, 5, 7, 8, 8]),
    (Kind::Unit(Supply, 0), [0, 4, 6, 6, 6]),
    (Kind::Unit(Flak, 0), [0, 0, 18, 36, 59]),
    (Kind::Points(Asset::UBoat), [6, 20, 45, 50, 50]),
    (Kind::Points(Asset::AirTransport), [3, 3, 3, 3, 3]),
    (Kind::Points(Asset::Fortification), [0, 0, 0, 4, 16]),
];

/// The first Soviet column is for peace (45.22), and the others for these cycles of Total War.
const SOVIET_CYCLES: [u16; 4] = [7, 13, 26, 38];
const SOVIET: [(Kind, [u16; 5]); 14] = [
    (Kind::Unit(Infantry, 1), [204, 150, 100, 100, 60]),
    (Kind::Unit(Armour, 2), [46, 10, 10, 0, 0]),
    (Kind::Unit(Mechanized, 3), [16, 4, 4, 0, 0]),
    (Kind::Unit(AntiTank, 0), [12, 10, 12, 26, 32]),
    (Kind::Unit(Cavalry, 1), [10, 0, 0, 0, 0]),
    (Kind::Unit(Infantry, 4), [0, 28, 36, 40, 45]),
    (Kind::Unit(Infantry, 5), [0, 0, 22, 30, 42]),
    (Kind::Unit(Armour, 8), [0, 2, 8, 24, 26]),
    (Kind::Unit(Mechanized, 9), [0, 2, 7, 12, 12]),
    (Kind::Unit(Cavalry, 2), [0, 2, 8, 18, 20]),
    (Kind::Unit(Artillery, 10), [3, 0, 2, 15, 18]),
    (Kind::Unit(Supply, 0), [1, 0, 3, 5, 6]),
    (Kind::Unit(Repair, 0), [2, 0, 4, 6, 6]),
    (Kind::Points(Asset::Air), [10, 0, 0, 30, 70]),
];

/// No goal is hurried into fewer cycles.
const HASTE: u16 = 2;

/// How many are wanted, and in how many cycles.
type Goal = (u16, u16);

/// For each kind, the next two goals.
fn goals(now: &Situation) -> Vec<(Kind, [Goal; 2])> {
    let until = |date: Date| date.weeks_since(now.date).unwrap_or(0) / 4;
    let (table, left) = match now.player {
        Side::Axis => (&GERMAN, GERMAN_DATES.map(until)),
        _ if peace::footing(now) == Status::Peace => {
            return SOVIET.map(|(kind, row)| (kind, [(row[0], until(GERMAN_DATES[1]).saturating_sub(1)); 2])).into();
        }
        _ => {
            let [a, b, c, d] = SOVIET_CYCLES.map(|cycle| cycle.saturating_sub(soviet::cycle_of_war(now)));
            (&SOVIET, [0, a, b, c, d])
        }
    };
    let next = left.iter().position(|&cycles| cycles > HASTE).unwrap_or(4);
    table.map(|(kind, row)| (kind, [next, (next + 1).min(4)].map(|column| (row[column], left[column])))).into()
}

/// The recipe by which a kind is usually made, which is the first that the schedule lists.
fn recipe_for(recipes: &[Recipe], kind: Kind) -> Option<&Recipe> {
    recipes.iter().find(|recipe| match (kind, recipe.makes) {
        (Kind::Unit(arm, attack), Product::Unit(counter)) => (counter.arm, counter.front.attack) == (arm, attack),
        (Kind::Points(asset), Product::Points(_, made)) => asset == made,
        _ => false,
    })
}

/// In play or on the spiral. A battlegroup counts as its unit, and the army in Siberia not at all.
fn strength(now: &Situation, product: Product) -> u16 {
    let of_counter = |counter: Counter| {
        let units =
            now.units.iter().filter(|it| it.counter == counter && it.is_alive() && it.at != Whereabouts::Siberia);
        units.count() as u32 + spiral::under_way(now, |made| made.counter() == Some(counter))
    };
    let count = match product {
        Product::Unit(counter) | Product::Battlegroup(counter) => of_counter(counter),
        Product::Points(side, asset) => spiral::points(now, side, asset),
    };
    u16::try_from(count).unwrap_or(u16::MAX)
}

/// What to start now to meet the goals, with the cadres that later cycles will need. With money to spare, the nearer
/// goals are met at once.
fn wants(basket: &Basket, is_flush: bool) -> Vec<(Product, u16)> {
    let (now, recipes) = (basket.shop.now, basket.shop.recipes);
    let ordered = |product: Product| -> u16 {
        let lines = basket.shop.ordered(&basket.counts);
        lines.filter(|it| it.0.makes == product && !it.0.is_rebuild()).map(|it| it.1).sum()
    };
    let made_from = |part| recipes.iter().find(|it| it.makes == part).into_iter().flat_map(Recipe::unit_cadres);
    let (mut wants, mut cadres) = (Vec::new(), BTreeMap::<Product, (u16, u16)>::new());
    for (kind, goals) in goals(now) {
        let recipe = recipe_for(recipes, kind).filter(|it| it.from.is_none_or(|from| now.date >= from));
        let Some(recipe) = recipe else { continue };
        let short = |goal: u16| goal.saturating_sub(strength(now, recipe.makes)).saturating_sub(ordered(recipe.makes));
        let starts = |cycles: u16| cycles.saturating_sub(recipe.cycles.into()).max(HASTE);
        let [(near, soon), (far, late)] = goals;
        // Without rifle divisions there is no front at all.
        let is_urgent = recipe.makes == Product::Unit(Counter::SOVIET_INFANTRY) && !peace::is_at_peace(now);
        let pace = if is_flush || is_urgent {
            short(near)
        } else {
            short(near).div_ceil(starts(soon)).max(short(far) / starts(late))
        };
        wants.push((recipe.makes, pace));
        // A cadre may itself need one.
        for part in recipe.unit_cadres().flat_map(|part| made_from(part).chain([part])) {
            let (flow, total) = cadres.entry(part).or_default();
            *flow = flow.saturating_add(pace);
            *total = total.saturating_add(short(near.max(far)));
        }
    }
    let coming = |part| u16::try_from(spiral::under_way(now, |made| made == part)).unwrap_or(u16::MAX);
    let needed = |(part, (flow, total)): (Product, (u16, u16))| {
        (part, flow.min(total.saturating_sub(coming(part))).saturating_sub(ordered(part)))
    };
    wants.into_iter().chain(cadres.into_iter().map(needed)).collect()
}

/// 18.11: the points that the battlegroups in the field could use, beyond those that there are.
fn replacements(now: &Situation) -> [(Product, u16); 2] {
    [(Asset::InfantryReplacement, 14), (Asset::MechanizedReplacement, 5)].map(|(asset, most)| {
        let worn =
            now.army(Side::Axis).filter(|(unit, _)| unit.nation() == Side::Axis.leader() && unit.is(Mark::Reduced));
        let prices = worn.filter_map(|(unit, _)| replacement::price(unit)).filter(|price| price.0 == asset);
        let (product, needed) = (Product::Points(Side::Axis, asset), prices.map(|price| price.1).sum::<u16>());
        (product, (needed + most / 2).saturating_sub(strength(now, product)).div_ceil(3).min(most))
    })
}

pub(super) fn fill(basket: &mut Basket) {
    let (shop, now) = (basket.shop, basket.shop.now);
    let is_fighter = |recipe: &Recipe| recipe.asset() == Some(Asset::Air);
    if shop.side == Side::Axis {
        // 28.1
        let funds = shop.funds(Asset::Production);
        while 100 * (funds - basket.left(Asset::Production)) < 30 * funds && basket.add_any(is_fighter, 1) > 0 {}
    }
    // 30.6: in the first shock there are more men than the training centres can take.
    let is_flooded = |basket: &Basket| soviet::is_reeling(now) && basket.left(Asset::Personnel) > 90;
    while is_flooded(basket) && basket.add_any(|it| it.cycles == 0, u16::MAX) > 0 {}
    basket.share_out(&rearmament::wants(now));
    // Whatever else wants an infantry battlegroup has the first pick.
    let is_special = |product: Product| product.counter().is_some_and(|it| it != Counter::GERMAN_INFANTRY);
    let is_costly = |product: Product| shop.recipes.iter().any(|it| it.makes == product && !it.cadres.is_empty());
    let (first, mut rest): (Vec<_>, Vec<_>) = (wants(basket, false).into_iter())
        .partition(|&(product, _)| shop.side == Side::Axis && is_special(product) && is_costly(product));
    while basket.add_any(|it| it.is_rebuild() && is_special(it.makes), u16::MAX) > 0 {}
    basket.share_out(&first);
    while basket.add_any(Recipe::is_rebuild, u16::MAX) > 0 {}
    if shop.side == Side::Axis {
        rest.extend(replacements(now));
    }
    basket.share_out(&rest);
    if shop.side == Side::Soviet && peace::is_at_peace(now) {
        // 45.7: what the districts do not need improves the army in Siberia.
        while basket.left(Asset::Personnel) > 40 && basket.add_any(|it| it.siberian, u16::MAX) > 0 {}
        return;
    }
    basket.share_out(&wants(basket, true));
    let has_room = |basket: &Basket| shop.shares(&basket.counts).is_none_or(|it| it.air < it.part(42));
    let has_surplus = |basket: &Basket| basket.left(Asset::Production) > 20 || basket.left(Asset::Arms) > 60;
    while has_surplus(basket) && has_room(basket) && basket.add_any(is_fighter, u16::MAX) > 0 {}
    let rifles =
        [(Product::Battlegroup(Counter::GERMAN_INFANTRY), 205), (Product::Unit(Counter::SOVIET_INFANTRY), 160)];
    // More than these would only crowd the front.
    basket.share_out(
        &rifles.map(|(product, most): (_, u16)| (product, most.saturating_sub(strength(now, product)).min(8))),
    );
}
