//! Declarations of war, interventions and Russia's demands.

use engine::screen::{Mark, Role, Section, Sheet};
use itertools::Itertools;
use strum::VariantArray;

use super::cautions;
use crate::{
    Action, Nation, Order, Ruling, Service, Situation, Status,
    economy::accounts,
    politics::{pact, war},
    screen::{
        counters,
        desk::{Desk, Draft, draft, flag, seat_of},
    },
};

pub struct Deed {
    by: Nation,
    label: String,
    action: Action,
    pub cost: Ruling<i32>,
}

/// All that the player might think of doing about a country, whether or not it is allowed.
pub fn deeds(now: &Situation, on: Nation) -> Vec<Deed> {
    let of = |by: Nation| {
        let (verb, action, cost) = match now.status(on) {
            _ if by == Nation::Russia && Nation::PACT.contains(&on) && now.has_pact() => {
                ("demands it", Action::Demand(on), pact::check(now, on))
            }
            Status::Invaded(invader) if invader.side() != by.side() => {
                ("intervenes", Order::Intervene { by, minor: on }.into(), war::may_intervene(now, by, on).map(|()| 0))
            }
            _ => ("declares war", Order::Declare { by, on }.into(), war::check(now, by, on)),
        };
        Deed { by, label: format!("{} {verb}", by.name()), action, cost }
    };
    now.acting().majors().map(of).collect()
}

pub fn survey(desk: &mut Desk) {
    let now = desk.now;
    desk.say("", "Tap a marked country to weigh a war on it, or help for it. Each shows the cost in BRPs.");
    for &country in Nation::VARIANTS {
        let able = deeds(now, country).into_iter().filter_map(|it| Some((it.cost.ok()?, it.by)));
        let Some((cost, by)) = able.min() else { continue };
        let open = || draft(Draft::Country(country));
        seat_of(now, country).into_iter().for_each(|hex| desk.mark(hex, Mark::Target, cost.to_string(), open()));
        // The rare chances are easily missed on the map.
        if country.is_major() || cost == 0 || Nation::PACT.contains(&country) {
            let whose = if now.acting().majors().count() == 1 { String::new() } else { format!(", by {}", by.name()) };
            desk.offer.piece(flag(country), format!("{}{whose}", country.name()), false, open());
        }
    }
    desk.face_home();
    desk.finish("No more declarations");
}

pub fn weigh(desk: &mut Desk, country: Nation) {
    let now = desk.now;
    let text = match now.status(country) {
        _ if country.is_major() => "This brings both powers, and their allies, into the war.",
        _ if Nation::PACT.contains(&country) => {
            "Russia takes it under the Pact. Finland and Rumania may fight for theirs."
        }
        Status::Invaded(_) => "Its forces join yours, and your own may enter it.",
        _ => "Its army is set up at once. Enter or attack it in this turn, or the war lapses.",
    };
    let deeds =
        deeds(now, country).into_iter().filter_map(|it| Some((it.label, it.action, it.cost.ok()?))).collect_vec();
    let risk = cautions::double_move(now, deeds.iter().map(|it| it.2).max().unwrap_or(0));
    desk.say(country.name(), [text.to_owned()].into_iter().chain(risk.map(|it| it.text)).join(" "));
    seat_of(now, country).into_iter().for_each(|hex| desk.mark(hex, Mark::Selected, "", None));
    desk.offer.prompt.card = Some(Sheet::of(country.name(), dossier(now, country)));
    for power in now.acting().majors() {
        desk.offer.figure(format!("{} may spend", power.name()), accounts::allowance(now, power));
    }
    for (label, action, cost) in deeds {
        desk.act(if cost > 0 { format!("{label}: {cost}\u{a0}BRPs") } else { label }, Role::Confirm, action);
    }
    desk.cancel();
}

/// What a country is worth, and what it would fight with.
pub fn dossier(now: &Situation, country: Nation) -> Section {
    if country.is_major() {
        let (ground, air) = now.factors_in(country.into(), &now.map.land);
        let brps = now.power(country).brps;
        return Section::new("Forces")
            .text(format!("It has {brps} BRPs, and {ground} ground and {air} air factors on the map."));
    }
    let chart = now.charts.minors.get(&country).cloned().unwrap_or_default();
    let troops = chart.units.iter().map(|(&counter, count)| (counters::printed(counter), format!("× {count}")));
    let others = [(Service::Air, chart.air), (Service::Fleet, chart.fleet)].into_iter().filter(|it| it.1 > 0);
    let others = others.map(|(service, factors)| (counters::factors(country, service, factors.into()), String::new()));
    let army = if chart.units.is_empty() { " It has no army." } else { "" };
    let text = format!("It yields {} BRPs a year to its owner.{army}", now.charts.value(country));
    Section::new("Forces").text(text).counters(troops.chain(others))
}
