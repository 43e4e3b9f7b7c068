//! The Nazi-Soviet Pact (5.61).

use engine::ensure;

use crate::{
    Camp, Entry, Event, Hex,
    Nation::{self, *},
    Plan, Question, Ruling, Side, Situation, Status,
    economy::accounts,
    land::occupation,
    politics::war,
};

pub(crate) fn may_attack(now: &Situation, by: Nation, minor: Nation) -> Ruling {
    let is_spared =
        minor == BalticStates || by == Russia && [Finland, Rumania, Hungary, Bulgaria, Poland].contains(&minor);
    ensure!(
        !(now.has_pact() && is_spared),
        "R58",
        "The Pact rules out a war on {}. Russia may demand its share",
        minor.name()
    );
    Ok(())
}

/// The Axis keeps out of Russia's share, and in a border war Russia keeps to it.
pub(crate) fn may_enter(now: &Situation, nation: Nation, hex: Hex) -> Ruling {
    let country = now.map.site(hex).country.filter(|_| now.has_pact());
    let is_axis = now.lead(nation).is_major() && now.lead(nation).side() == Side::Axis;
    ensure!(!(is_axis && country == Some(EasternPoland)), "R58", "The Pact leaves Eastern Poland to Russia");
    let is_beyond = nation == Russia && matches!(country, Some(Finland | Rumania)) && !now.holds(Camp::Russia, hex);
    ensure!(!is_beyond, "R58", "In a border war Russia enters only the territory that it has demanded");
    Ok(())
}

/// What a demand costs, if it is allowed.
pub fn check(now: &Situation, territory: Nation) -> Ruling<i32> {
    let (owner, name) = (now.owner(territory), territory.name());
    ensure!(
        now.has_pact() && Nation::PACT.contains(&territory),
        "R58",
        "Russia makes its demands only under the Pact, and only for its share"
    );
    let is_open = territory == EasternPoland || matches!(now.status(owner), Status::Neutral | Status::Penetrated);
    ensure!(owner == territory.first_owner() && is_open, "R58", "{name} can no longer be demanded");
    let cost = if territory == EasternPoland { 0 } else { now.charts.costs.war_on_minor.into() };
    accounts::check(now, Russia, cost, "R58")?;
    Ok(cost)
}

pub(crate) fn demand(plan: &mut Plan, territory: Nation) -> Ruling {
    ensure!(plan.acting().contains(Russia), "9.22", "It is not for you to decide that now");
    let cost = check(plan, territory)?;
    plan.emit(Event::Declared { by: Russia, on: territory });
    accounts::spend(plan, Russia, cost, Entry::War(territory));
    match territory {
        Bessarabia | FinnishBorder => plan.ask(plan.owner(territory), Question::Yield(territory)),
        _ => cede(plan, territory),
    }
    Ok(())
}

pub(crate) fn cede(plan: &mut Plan, territory: Nation) {
    plan.emit(Event::Owned { country: territory, by: Russia });
    plan.hand_over(plan.map.country(territory).clone(), Russia);
    occupation::evict(plan);
}

pub(crate) fn resist(plan: &mut Plan, territory: Nation) {
    war::invade(plan, Russia, plan.owner(territory));
}
