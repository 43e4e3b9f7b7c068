//! Grants of BRPs (9.27).

use engine::ensure;

use crate::{
    Camp, Entry, Fact,
    Nation::{self, *},
    Plan, Route, Ruling, Side, Situation, Tally,
    economy::accounts,
    redeployment, strategic,
};

/// The most that a power receives in a turn, and that Persia can carry.
pub const MOST: u16 = 40;
pub const MOST_BY_PERSIA: u16 = 20;
pub const BRPS_A_REDEPLOYMENT: u16 = 20;

/// The route is cut while the Axis holds a city in Persia, Iraq or Kuwait.
pub fn is_persia_clear(now: &Situation) -> bool {
    let is_on_route = |country| matches!(country, Some(Persia | Iraq | Kuwait));
    !now.map.cities().any(|site| is_on_route(site.country) && now.holds(Camp::Axis, site.id))
}

pub fn check(now: &Situation, from: Nation, to: Nation, brps: u16, route: Route) -> Ruling {
    ensure!(from.is_major() && now.acting().contains(from) && brps > 0, "9.27", "It is not for you to make that grant");
    ensure!(from != Russia, "R36", "Russia makes no grants");
    let are_allies =
        from != to && to.is_major() && from.side() == to.side() && now.is_at_war(from) && now.is_at_war(to);
    ensure!(are_allies, "R36", "Grants pass only between major powers that are at war on the same side");
    ensure!(
        (to == Russia) != (route == Route::Direct),
        "R36",
        "Grants to Russia, and no others, go by Murmansk or Persia"
    );
    let left = MOST.saturating_sub(now.tally(Tally::Granted(to)));
    ensure!(brps <= left, "R36", "{} can receive only {left} more BRPs in this turn", to.name());
    let left = now.power(from).total / 2 - now.power(from).granted;
    ensure!(i32::from(brps) <= left, "R36", "{} can grant only {} more BRPs in this year", from.name(), left.max(0));
    if route == Route::Persia {
        ensure!(now.knows(Fact::PersianRoute) && is_persia_clear(now), "R38", "The Persian route is not open");
        let left = MOST_BY_PERSIA.saturating_sub(now.tally(Tally::ByPersia));
        ensure!(brps <= left, "R38", "Persia can carry only {left} more BRPs in this turn");
    }
    accounts::check(now, from, brps.into(), "R36")?;
    redeployment::check_capacity(now, from, brps.div_ceil(BRPS_A_REDEPLOYMENT))
}

pub(crate) fn grant(plan: &mut Plan, from: Nation, to: Nation, brps: u16, route: Route) -> Ruling {
    check(plan, from, to, brps, route)?;
    accounts::spend(plan, from, brps.into(), Entry::Grant);
    plan.restate(from, |power| power.granted += i32::from(brps));
    plan.count(Tally::Granted(to), brps);
    plan.count(Tally::Redeployments(from), brps.div_ceil(BRPS_A_REDEPLOYMENT));
    match route {
        Route::Direct => accounts::book(plan, to, brps.into(), Entry::Grant),
        Route::Murmansk => strategic::update(plan, |war| war.murmansk = war.murmansk.saturating_add(brps)),
        Route::Persia => {
            plan.count(Tally::ByPersia, brps);
            strategic::update(plan, |war| war.persia = war.persia.saturating_add(brps));
        }
    }
    Ok(())
}

pub fn may_open_persia(now: &Situation, power: Nation) -> Ruling<i32> {
    let cost = now.charts.costs.persian_route.into();
    ensure!(
        power.is_major() && now.acting().contains(power) && now.camp(power) == Camp::West,
        "R38",
        "Only a Western Ally opens the Persian route"
    );
    ensure!(!now.knows(Fact::PersianRoute), "R38", "The Persian route has been opened");
    ensure!(
        now.is_at_war(Russia) && is_persia_clear(now),
        "R38",
        "Russia must be at war, and the Axis out of Persia, Iraq and Kuwait"
    );
    accounts::check(now, power, cost, "R38").map(|()| cost)
}

pub(crate) fn open_persia(plan: &mut Plan, power: Nation) -> Ruling {
    let cost = may_open_persia(plan, power)?;
    accounts::spend(plan, power, cost, Entry::PersianRoute);
    plan.note(Fact::PersianRoute);
    Ok(())
}

/// 4.94: a grant through Persia spends a turn in the South Africa box.
pub(crate) fn unload_persia(plan: &mut Plan) {
    if plan.side == Side::Allies {
        let arrives = is_persia_clear(plan) && plan.is_at_war(Russia);
        accounts::book(plan, Russia, i32::from(plan.strategic.persia) * i32::from(arrives), Entry::Grant);
        strategic::update(plan, |war| war.persia = 0);
    }
}
