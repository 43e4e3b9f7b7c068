//! Draws up a cycle's production: afresh, or from an earlier order.

use itertools::Itertools;

use super::{Staff, establishment};
use crate::{
    Asset, Command, Mark, Side, Situation, Stock, UnitId,
    campaign::{
        peace,
        production::{
            self, Product, Programme, Recipe, cadres, german, outages, pools,
            workshop::{self, Workshop, is_air, is_naval},
        },
    },
    map::spread,
};

/// No whole unit is taken for a cadre so near to the enemy.
pub(super) const FRONT_LINE: u8 = 6;

/// The cadres on the map that are better left where they are.
pub fn needed_on_the_map(now: &Situation) -> Vec<UnitId> {
    let front = spread(&now.lines(now.player).hostile, FRONT_LINE, |_| true);
    // 45.22: in peace every unit has its post.
    let is_posted = now.player == Side::Soviet && peace::is_at_peace(now);
    let is_needed = |unit: &crate::Unit| {
        unit.hex().is_some_and(|hex| {
            !unit.is(Mark::Reduced) && (is_posted || front.contains(hex) || unit.is(Mark::Fortified))
        })
    };
    cadres::at_hand(now).into_iter().filter(is_needed).map(|unit| unit.id).collect()
}

pub fn workshop<'a>(now: &'a Situation<'a>, spared: &[UnitId]) -> Workshop<'a> {
    let mut shop = Workshop::new(now);
    shop.cadres.retain(|unit| !spared.contains(&unit.id));
    shop
}

/// The repeating order if there is one, and otherwise the proposal.
pub fn usual(now: &Situation) -> Vec<Command> {
    let repeating = &now.campaign.production.repeating[now.player];
    if repeating.is_empty() { proposed(now) } else { vec![repeated(now, repeating)] }
}

/// Restores the centres that are worth it, and spends the rest.
pub fn proposed(now: &Situation) -> Vec<Command> {
    let mut staff = Staff::new(now);
    let is_short_of_factories = || {
        let income = german::Income::new(now);
        german::working(&income.manufacturing) <= german::working(&income.resources)
    };
    let is_worth_it = |hex| {
        let is_resource = now.map.places.get(&hex).is_some_and(|place| place.resources > 0);
        let is_safe = now.lines(now.player).hostile.iter().all(|enemy| enemy.distance(hex) > 3);
        is_safe && (is_resource || is_short_of_factories())
    };
    for hex in outages::idle(now).into_iter().filter(|&hex| is_worth_it(hex)) {
        staff.give(Command::Production(production::Command::Reopen(hex)));
    }
    let shop = workshop(&staff.plan, &needed_on_the_map(now));
    let order = command(&shop, &proposal(&shop));
    staff.commands.into_iter().chain([order]).collect()
}

/// As much of an earlier order as can be had now.
pub fn repeated(now: &Situation, programme: &Programme) -> Command {
    let shop = workshop(now, &needed_on_the_map(now));
    command(&shop, &fit(&shop, programme))
}

fn command(shop: &Workshop, counts: &[u16]) -> Command {
    let mut repeating = shop.now.campaign.production.repeating[shop.side].clone();
    repeating.retain(|id, _| shop.recipes.iter().any(|recipe| recipe.id == *id));
    Command::Production(production::Command::Build { lines: shop.draw_up(counts).unwrap_or_default(), repeating })
}

/// Ranks the next group of a want by the middle of its part, so that a small want does not always come first.
fn progress(got: u16, wanted: u16, group: u8) -> u32 {
    1_000 * (2 * u32::from(got) + u32::from(group)) / u32::from(wanted)
}

/// It is no emergency, and uses up no mechanized division.
fn is_routine(recipe: &Recipe) -> bool {
    let is_precious = |cadre| matches!(cadre, Product::Unit(it) if it.arm.is_mechanized() && it.back.is_some());
    !recipe.siberian && recipe.cycles > 0 && !recipe.unit_cadres().any(is_precious)
}

/// An order in the making, which is always within the side's means.
pub(super) struct Basket<'a> {
    pub shop: &'a Workshop<'a>,
    pub counts: Vec<u16>,
}

impl<'a> Basket<'a> {
    fn new(shop: &'a Workshop<'a>) -> Self {
        let nothing = shop.nothing();
        let compulsory = shop.compulsory().map(|(place, count)| workshop::with(&nothing, place, count));
        Self { shop, counts: compulsory.unwrap_or(nothing) }
    }

    /// Adds what fills a group, or as much of that as can be had. Returns how many.
    fn add(&mut self, place: usize, most: u16) -> u16 {
        let (group, count) = (u16::from(self.shop.recipes[place].group), self.counts[place]);
        let fits = |&more: &u16| self.shop.draw_up(&workshop::with(&self.counts, place, count + more)).is_ok();
        let more = (1..=most.min(group - count % group)).rev().find(fits).unwrap_or(0);
        self.counts[place] += more;
        more
    }

    /// Adds by the cheapest recipe that can be used. Returns how many that makes.
    pub fn add_any(&mut self, is_wanted: impl Fn(&Recipe) -> bool, most: u16) -> u16 {
        let (shop, price) = (self.shop, |it: &Recipe| it.cost.values().map(|&cost| u32::from(cost)).sum::<u32>());
        let wanted = shop.recipes.iter().enumerate().filter(|(_, recipe)| is_wanted(recipe));
        let mut wanted = wanted.sorted_by_key(|(_, recipe)| 12 * price(recipe) / u32::from(recipe.group));
        wanted.find_map(|(place, _)| Some(self.add(place, most)).filter(|&more| more > 0)).unwrap_or(0)
    }

    /// Takes turns among the wants, so that a short purse leaves each with the same share of what it asked for.
    pub fn share_out(&mut self, wants: &[(Product, u16)]) {
        let mut open =
            wants.iter().filter(|want| want.1 > 0).map(|&(product, wanted)| (product, wanted, 0)).collect_vec();
        let recipes = self.shop.recipes;
        let group = |product| recipes.iter().find(|it| it.makes == product).map_or(1, |it| it.group);
        let share = |&(product, wanted, got): &(Product, u16, u16)| progress(got, wanted, group(product));
        while let Some(next) = open.iter().position_min_by_key(|want| share(want)) {
            let (product, wanted, got) = open[next];
            let more = self.add_any(|recipe| recipe.makes == product && is_routine(recipe), u16::MAX);
            open[next].2 += more;
            if more == 0 || got + more >= wanted {
                open.remove(next);
            }
        }
    }

    /// 28.1: adds aircraft where that helps, and otherwise drops whatever is in excess.
    fn balanced(mut self) -> Vec<u16> {
        let (shop, mut may_add) = (self.shop, true);
        while let Some(shares) = shop.shares(&self.counts).filter(|_| shop.check_balance(&self.counts).is_err()) {
            let is_excess: fn(&Recipe) -> bool = match () {
                () if shares.naval > shares.part(30) => is_naval,
                () if shares.air > shares.part(50) => {
                    may_add = false;
                    is_air
                }
                () if may_add && self.add_any(|it| it.asset() == Some(Asset::Air), 1) > 0 => continue,
                () => |recipe| !is_air(recipe),
            };
            let excess =
                (0..self.counts.len()).filter(|&place| self.counts[place] > 0 && is_excess(&shop.recipes[place]));
            let Some(place) = excess.max_by_key(|&place| self.counts[place]) else { return shop.nothing() };
            self.counts[place] -= 1;
        }
        // A cadre that is no longer used up may have freed a counter for another line.
        if shop.draw_up(&self.counts).is_ok() { self.counts } else { Self::new(shop).counts }
    }

    pub fn left(&self, pool: Asset) -> u32 {
        self.shop.funds(pool).saturating_sub(self.shop.bill(&self.counts, pool))
    }
}

pub fn fit(shop: &Workshop, programme: &Programme) -> Vec<u16> {
    let mut basket = Basket::new(shop);
    let wanted = shop.recipes.iter().map(|recipe| programme.get(&recipe.id).copied().unwrap_or(0)).collect_vec();
    let mut open = (0..wanted.len()).filter(|&place| wanted[place] > basket.counts[place]).collect_vec();
    while let Some(next) = open
        .iter()
        .position_min_by_key(|&&place| progress(basket.counts[place], wanted[place], shop.recipes[place].group))
    {
        let place = open[next];
        if basket.add(place, wanted[place].saturating_sub(basket.counts[place])) == 0 {
            open.remove(next);
        }
    }
    basket.balanced()
}

/// What keeps the army near to its strength in the war itself.
pub fn proposal(shop: &Workshop) -> Vec<u16> {
    let mut basket = Basket::new(shop);
    if pools(shop.side).iter().any(|&pool| shop.now.stock(Stock::of(shop.side, pool)) > 0) {
        establishment::fill(&mut basket);
    }
    basket.balanced()
}
