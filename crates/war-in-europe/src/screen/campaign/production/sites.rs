//! Orders and markers for centres and placement hexes, and Lend-Lease.

use engine::screen::{Counter, Mark, Role, Sheet, Symbol};
use itertools::Itertools;

use super::{planner, reports};
use crate::{
    Action, Arm, Command, Fort, Hex, Phase, Plan, Side, Situation,
    campaign::production::{Command as Order, centres, outages, placement, soviet, spiral},
    fortify,
    screen::{
        counters::{self, PLAIN},
        desk::{Desk, Edit, Lead, Topic, give},
        terms,
    },
    staff::evacuation,
};

fn order(order: Order) -> Lead {
    give(vec![Command::Production(order)])
}

fn is_allowed(now: &Situation, order: Order) -> bool {
    Plan::new(now.rules, now).give(&Command::Production(order)).is_ok()
}

pub fn centres(desk: &mut Desk) {
    let (now, side) = (desk.now, desk.now.player);
    desk.say(
        if side == Side::Axis { "26.72" } else { "30.81" },
        "A captured centre works again some cycles after it is paid for.",
    );
    desk.offer.prompt.subject = "centres".into();
    desk.offer.prompt.help = Some(planner::help(side));
    for hex in outages::idle(now) {
        let costs = outages::terms(now, hex).into_iter().flat_map(|it| it.0).map(|it| it.1).join(" + ");
        let next = desk.judged(Action::Commands(vec![Command::Production(Order::Reopen(hex))]));
        desk.mark(hex, Mark::Source, "", None);
        desk.offer.option(format!("Restore {} ({costs})", terms::place(now, hex)), Role::Plain, next);
    }
    if side == Side::Axis {
        let wall = fortify::marker_sites(now).into_iter().filter(|&hex| now.fort(hex) == Some(Fort::WestWall));
        let sites = wall.filter_map(|hex| Some((hex, spiral::price_on_the_west_wall(now, hex).ok()?))).collect_vec();
        if !sites.is_empty() {
            desk.offer.prompt.text += " A tap on the West Wall buys a fortification marker for that hex at once.";
        }
        for (hex, price) in sites {
            desk.mark(hex, Mark::Destination, price.to_string(), order(Order::Strengthen(hex)));
        }
        desk.button("Disband a placement hex", desk.draft.to(Topic::Disbanding));
    } else if is_allowed(now, Order::Grant(1)) {
        let granted = 1 + now.campaign.production.granted;
        desk.offer.prompt.text += " Under the Pact, Germany has the output of as many resource centres as you grant.";
        for count in 1..=soviet::MOST_GRANTED {
            desk.offer.option(format!("Grant {count}"), Role::Toggle(count == granted), order(Order::Grant(count)));
        }
    }
    let section = if side == Side::Axis { reports::german_centres(now) } else { reports::soviet_centres(now) };
    desk.offer.prompt.card = Some(Sheet::of("Production", section));
    desk.offer.option("Back", Role::Cancel, desk.draft.to(Topic::Survey));
}

pub fn disband(desk: &mut Desk) {
    let (now, draft) = (desk.now, desk.draft);
    desk.say("27.2", "Tap a placement hex. It yields a security division, and is then out of use for good.");
    desk.offer.prompt.help = Some(planner::help(Side::Axis));
    for hex in placement::active(now) {
        let mark = if draft.from == Some(hex) { Mark::Selected } else { Mark::Source };
        desk.mark(hex, mark, "", draft.with(|draft| draft.from = Some(hex)));
    }
    if let Some(hex) = draft.from {
        let next = desk.judged(Action::Commands(vec![Command::Production(Order::Disband(hex))]));
        desk.confirm(format!("Disband {}", terms::place(now, hex)), next);
    }
    desk.offer.option("Back", Role::Cancel, draft.with(|draft| (draft.topic, draft.from) = (Topic::More, None)));
}

pub fn lend_lease(desk: &mut Desk) {
    let (now, due) = (desk.now, soviet::aid_due(desk.now));
    desk.say("30.93", format!("Up to {due} arms points go to the Soviet Union in each cycle. You may send fewer."));
    let counts = match desk.draft.edit() {
        Some(Edit::Counts(counts)) if counts.len() == 1 => counts.clone(),
        _ => vec![now.campaign.production.aid.unwrap_or(due).min(due)],
    };
    desk.stepper("Arms points".into(), &counts, 0, due);
    desk.confirm("Confirm", Ok(order(Order::Aid(Some(counts[0]).filter(|&sent| sent < due)))));
    desk.cancel();
}

pub fn add_orders(desk: &mut Desk) {
    let (now, draft) = (desk.now, desk.draft);
    match (now.player, now.phase, &draft.topic) {
        (Side::Allies, _, Topic::More) if draft.units.is_empty() && is_allowed(now, Order::Aid(None)) => {
            desk.button("Lend-Lease", draft.to(Topic::LendLease));
        }
        (Side::Soviet, Phase::Rail, Topic::Survey) => {
            let trains = evacuation::evacuate(now, &evacuation::evacuees(now));
            if !trains.is_empty() {
                desk.button(format!("Evacuate centres ({})", trains.len()), give(trains));
            }
        }
        (Side::Soviet, Phase::Rail, Topic::Stack) => {
            let party = draft.party(now).into_iter().map(|id| *now.unit(id)).filter(|unit| unit.arm().is_centre());
            let trains = evacuation::evacuate(now, &party.collect_vec());
            if !trains.is_empty() {
                desk.button("Toward Siberia", give(trains));
            }
        }
        _ => {}
    }
}

fn outage(now: &Situation, hex: Hex) -> Option<String> {
    let until = now.campaign.production.shut.get(&hex).filter(|_| !now.holds(Side::Allies, hex))?;
    Some(until.map_or("Idle until it is paid for".into(), |date| format!("Idle until {}", date.as_cycle())))
}

pub fn idle_marker(why: &str) -> Counter {
    Counter { figures: "Idle".into(), ..counters::marker(PLAIN, Symbol::MinorFactory, format!("Centre: {why}")) }
}

pub fn markers(now: &Situation) -> Vec<(Hex, Counter)> {
    now.campaign.production.shut.keys().filter_map(|&hex| Some((hex, idle_marker(&outage(now, hex)?)))).collect()
}

/// A line for the hex inspector.
pub fn inspect(now: &Situation, hex: Hex) -> String {
    let is_closed = now.campaign.production.disbanded.contains(&hex);
    let kinds =
        [Arm::ArmsCentre, Arm::TrainingCentre].into_iter().filter(|&arm| now.stack(hex).any(|it| it.arm() == arm));
    let works = kinds.flat_map(|arm| centres::survey(now, arm)).filter(|(unit, _)| unit.hex() == Some(hex));
    let works =
        works.map(|(unit, stoppage)| format!("{unit}: {}", stoppage.unwrap_or("Working").to_lowercase())).unique();
    outage(now, hex).into_iter().chain(is_closed.then(|| "No longer a placement hex".into())).chain(works).join(". ")
}
