//! How things that are built are named and drawn.

use engine::screen::{Counter, Symbol};
use itertools::Itertools;

use crate::{
    Asset, Date, Mark, Side, Unit, UnitId, Whereabouts,
    campaign::production::{Product, Recipe, Work, pools},
    screen::{capitalised, counters, terms},
};

fn unit(product: Product) -> Option<Unit> {
    let mut unit = Unit::new(UnitId(0), product.counter()?, Whereabouts::Trained);
    unit.marks.set(Mark::Reduced, matches!(product, Product::Battlegroup(_)));
    Some(unit)
}

/// Such as `6-5 infantry division`.
fn name(product: Product) -> String {
    match (product, unit(product)) {
        (Product::Points(_, asset), _) => terms::asset(asset).into(),
        (_, unit) => unit.iter().flat_map(|unit| unit.to_string().split_once(' ').map(|it| it.1.to_owned())).collect(),
    }
}

/// For the head of a row.
pub fn kind(product: Product) -> String {
    if product.counter().is_some() { name(product) } else { capitalised(name(product)) + "s" }
}

/// A number must not run into a counter's figures.
pub fn several(count: u32, product: Product) -> String {
    if product.counter().is_some() {
        format!("{count} × {}", name(product))
    } else {
        terms::count(count, &name(product))
    }
}

/// Like things are added up.
pub fn products<'a>(works: impl IntoIterator<Item = &'a Work>) -> String {
    let mut totals = std::collections::BTreeMap::<Product, u32>::new();
    works.into_iter().for_each(|work| *totals.entry(work.product).or_default() += u32::from(work.count));
    totals.into_iter().map(|(product, count)| several(count, product)).join(", ")
}

pub fn counter(product: Product, side: Side) -> Counter {
    let symbol = match product {
        Product::Points(_, Asset::Air | Asset::WreckedAir) => Symbol::Fighter,
        Product::Points(_, Asset::AirTransport) => Symbol::Bomber,
        Product::Points(_, Asset::MechanizedReplacement) => Symbol::Armour,
        Product::Points(_, Asset::NavalTransport) => Symbol::Transport,
        Product::Points(_, Asset::Amphibious) => Symbol::LandingCraft,
        Product::Points(_, Asset::SurfaceFleet) => Symbol::Warship,
        Product::Points(_, Asset::Fortification) => Symbol::Fortress,
        Product::Points(_, Asset::UBoat) => Symbol::Submarine,
        _ => Symbol::Infantry,
    };
    unit(product).map_or_else(|| counters::marker(side.livery(), symbol, name(product)), |it| counters::counter(&it))
}

/// Such as `12`, or `2 + 1` for personnel and arms.
pub fn price(recipe: &Recipe, side: Side, count: u16) -> String {
    pools(side).iter().map(|&pool| recipe.price(pool, count)).join(" + ")
}

pub fn price_heading(side: Side) -> &'static str {
    if side == Side::Axis { "Points" } else { "Personnel + arms" }
}

pub fn cadres(recipe: &Recipe) -> String {
    let short = |cadre| {
        unit(cadre).map_or_else(|| name(cadre), |unit| format!("{} {}", unit.face(), counters::counter(&unit).name))
    };
    let each = |(count, &cadre): (usize, &Product)| {
        if count > 1 { format!("{count} × {}", short(cadre)) } else { short(cadre) }
    };
    recipe.cadres.iter().dedup_with_count().map(each).join(", ")
}

/// Such as `7/41`.
pub fn cycle(date: Date) -> String {
    format!("{}/{}", date.cycle(), date.year() % 100)
}
