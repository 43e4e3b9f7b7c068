//! The conquest of minor countries and colonies.

use itertools::Itertools;
use strum::VariantArray;

use crate::{
    Event, Fact, Hex, HexSet,
    Nation::{self, *},
    Plan, Situation, Status,
    land::occupation,
    politics::{minors, pact},
};

/// The hexes that conquer a country: a state's capital, a colony's cities, or failing those all of it.
pub fn keys(now: &Situation, country: Nation) -> Vec<Hex> {
    let land = now.map.country(country);
    let is_state = country.first_owner() == country || country == Vichy || now.is_sovereign(country);
    let cities = now.map.cities().map(|site| site.id).filter(|&hex| land.contains(hex));
    match now.map.capital(country).filter(|_| is_state) {
        Some(capital) => vec![capital],
        None if Nation::PACT.contains(&country) => land.iter().collect(),
        None => Some(cities.collect_vec()).filter(|it| !it.is_empty()).unwrap_or_else(|| land.iter().collect()),
    }
}

/// Whether a country is conquered by its keys. A major power that stands has its own rule.
pub fn is_conquerable(now: &Situation, country: Nation) -> bool {
    match country {
        Vichy => now.owner(Vichy) != France,
        Ukraine => now.is_sovereign(Ukraine),
        _ => !now.is_standing(country),
    }
}

fn conqueror(now: &Situation, country: Nation) -> Option<Nation> {
    let (keys, owner) = (keys(now, country), now.camp(now.owner(country)));
    let by = now.lead(now.holder(*keys.first()?)?);
    let camp = now.camp(by);
    (by.is_major() && now.are_hostile(camp, owner) && keys.iter().all(|&hex| now.holds(camp, hex))).then_some(by)
}

pub(crate) fn settle(plan: &mut Plan) {
    for &country in Nation::VARIANTS.iter().filter(|&&country| is_conquerable(plan, country)).collect_vec() {
        let (Some(by), loser) = (conqueror(plan, country), plan.owner(country)) else { continue };
        if loser == country && !country.is_major() {
            fall(plan, country, by);
        } else {
            take(plan, country, by);
        }
        if by == Russia
            && plan.has_pact()
            && plan.status(loser) == Status::Invaded(Russia)
            && Nation::PACT.contains(&country)
        {
            minors::make_peace(plan, loser);
        }
    }
}

/// A country goes to a new owner, with the hexes of its old owner's camp in which no unit of that camp stands.
/// A major power's land is too large for that, and is taken hex by hex.
pub(crate) fn take(plan: &mut Plan, country: Nation, by: Nation) {
    let (lines, mut land) = (plan.lines(plan.camp(plan.owner(country))), plan.map.country(country).clone());
    land.keep_only(&lines.held);
    land.remove_all(&lines.occupied);
    // A country that is freed goes back to the power that it had belonged to.
    let first = country.first_owner();
    let by = if first != country
        && (plan.is_standing(first) || plan.is_sovereign(first))
        && plan.camp(first) == plan.camp(by)
    {
        first
    } else {
        by
    };
    plan.emit(Event::Owned { country, by });
    if !country.is_major() {
        plan.hand_over(land, by);
        occupation::evict(plan);
    }
}

fn fall(plan: &mut Plan, minor: Nation, by: Nation) {
    let patron = Some(plan.lead(minor)).filter(|lead| lead.is_major());
    let exiles = patron.or(if by.side() == crate::Side::Axis { plan.western_lead() } else { Some(Germany) });
    plan.note(Fact::Fell(minor));
    minors::disarm(plan, minor);
    if minor == Poland && plan.owner(EasternPoland) == Poland && plan.has_pact() {
        pact::cede(plan, EasternPoland);
    }
    // Vichy's colonies fight on.
    bequeath(plan, minor, |country| exiles.filter(|_| minor == Vichy && country != Vichy).unwrap_or(by));
    plan.emit(Event::Aligned { minor, status: Status::Neutral });
    occupation::evict(plan);
}

/// Shares out the countries and hexes of a nation that has fallen. A hex goes to whoever has troops in it.
pub(crate) fn bequeath(plan: &mut Plan, fallen: Nation, heir: impl Fn(Nation) -> Nation) {
    let held = plan.control.get(&fallen).cloned().unwrap_or_default();
    let taker = |hex: Hex| {
        let country = if plan.map.country(Vichy).contains(hex) && fallen == Vichy {
            Some(Vichy)
        } else {
            plan.map.site(hex).country
        };
        let troops = plan.stack(hex).map(|unit| plan.lead(unit.nation())).find(|&lead| lead != fallen);
        troops.unwrap_or_else(|| heir(country.unwrap_or(fallen)))
    };
    let shares = held.iter().map(|hex| (taker(hex), hex)).sorted().chunk_by(|share| share.0);
    let shares = shares.into_iter().map(|(by, hexes)| (by, hexes.map(|it| it.1).collect::<HexSet>())).collect_vec();
    shares.into_iter().for_each(|(by, hexes)| plan.hand_over(hexes, by));
    for country in plan.possessions(fallen).collect_vec() {
        plan.emit(Event::Owned { country, by: heir(country) });
    }
}
