//! Russia's industrial centres (6.5).

use engine::ensure;

use crate::{
    Entry, Event, Hex, Nation, Place, Plan, Ruling, Situation, Tally, charts, economy::accounts, redeployment,
};

/// The redeployments that it takes to move one.
pub const REDEPLOYMENTS: u16 = 2;

pub fn value(now: &Situation, year: u16) -> i32 {
    charts::in_year(&now.charts.industry, year).into()
}

/// A captured centre yields half.
pub fn output(now: &Situation, power: Nation, year: u16) -> i32 {
    let held = now.industry.iter().filter(|&hex| now.holder(hex).map(|it| now.lead(it)) == Some(power)).count() as i32;
    held * if power == Nation::Russia { value(now, year) } else { value(now, year) / 2 }
}

/// Russia loses a centre's BRPs for the year with the centre.
pub(crate) fn lose(plan: &mut Plan, hex: Hex) {
    if plan.industry.contains(hex) && plan.holder(hex) == Some(Nation::Russia) {
        accounts::book(plan, Nation::Russia, -value(plan, plan.turn.year), Entry::IndustryLost);
    }
}

pub fn check(now: &Situation, from: Hex, to: Option<Hex>) -> Ruling {
    let holder = now.holder(from).filter(|&it| now.industry.contains(from) && now.acting().contains(it));
    ensure!(holder.is_some(), "R34", "You hold no industrial centre there");
    ensure!(now.is_at_war(Nation::Russia), "R34", "Industry is moved or destroyed only while Russia is at war");
    let Some(to) = to else { return Ok(()) };
    let is_free_city =
        now.map.site(to).city.is_some() && now.map.country(Nation::Russia).contains(to) && !now.industry.contains(to);
    ensure!(
        holder == Some(Nation::Russia) && is_free_city,
        "R34",
        "Russia moves a centre to one of its cities that has none"
    );
    let reach = redeployment::Reach::new(now, Nation::Russia, None, Place::Hex(from))?;
    ensure!(reach.by_land.contains(to), "R20", "No safe way leads there by land");
    accounts::check(now, Nation::Russia, now.charts.costs.evacuation.into(), "R34")?;
    redeployment::check_capacity(now, Nation::Russia, REDEPLOYMENTS)
}

pub(crate) fn shift(plan: &mut Plan, from: Hex, to: Option<Hex>) -> Ruling {
    check(plan, from, to)?;
    if to.is_some() {
        accounts::spend(plan, Nation::Russia, plan.charts.costs.evacuation.into(), Entry::Evacuation);
        plan.count(Tally::Redeployments(Nation::Russia), REDEPLOYMENTS);
    } else {
        lose(plan, from);
    }
    plan.emit(Event::Industry { from: Some(from), to });
    Ok(())
}
