//! Voyages, and their interception.

use engine::screen::{
    ArrowKind, Mark, Role, Section, Sheet,
    words::{count, percent},
};
use itertools::Itertools;

use super::battle_board;
use crate::{
    Action, Detachment, Nations, Service, Voyage,
    economy::options::{self, Effort},
    screen::{
        counters,
        desk::{Desk, Draft, Pick},
    },
    sea::{
        battle, interception,
        voyage::{self, Convoy, Purpose},
    },
    seating,
};

pub fn voyage(desk: &mut Desk, order: &Voyage) {
    let now = desk.now;
    let Some(port) = order.ships.first().map(|it| it.from) else { return desk.cancel() };
    let text = match order.troops.is_empty() {
        true => "The fleets change base. To carry troops there and come back, tap the troops.".into(),
        false => format!(
            "The fleets land the troops and come back. They need {} factors for each one carried.",
            voyage::TRANSPORT
        ),
    };
    desk.say(format!("{} to {}", now.map.name(port), now.map.name(order.to)), text);
    desk.mark(port, Mark::Selected, "", None);
    desk.mark(order.to, Mark::Engaged, "", None);
    let troops = now.units.iter().filter(|it| it.at == port && now.acting().contains(it.nation())).map(|it| it.id);
    let fleets = now.ready(now.acting(), Service::Fleet).filter(|it| it.from == port).collect_vec();
    desk.pick_units(&troops.collect_vec(), &order.troops, |troops| {
        let needed = voyage::TRANSPORT * now.strength(&troops);
        let is_short = Detachment::total(&order.ships) < needed;
        let ships = if is_short { Detachment::first(&fleets, needed) } else { order.ships.clone() };
        Draft::Voyage(Voyage { ships, troops, to: order.to })
    });
    desk.pick_factors(Service::Fleet, (&fleets, u32::MAX), &order.ships, |ships| {
        if ships.is_empty() { Draft::Blank } else { Draft::Voyage(Voyage { ships, ..order.clone() }) }
    });
    if let Ok(convoy) = Convoy::new(now, &order.ships, &[], order.to, Purpose::Rebase) {
        desk.offer.prompt.card = Some(Sheet::of("Dangers on the way", dangers(desk, &convoy)));
        if !order.troops.is_empty() {
            battle_board::cost(
                desk,
                options::bill(now, convoy.sea.front(), Effort { ships: &order.ships, ..Effort::default() }),
            );
        }
    }
    desk.confirm("Sail", Action::Sail(order.clone()));
    desk.cancel();
}

/// Draws a convoy's route, and lists all that could meet it.
pub fn dangers(desk: &mut Desk, convoy: &Convoy) -> Section {
    let (fleets, air) = interception::candidates(desk.now, Nations::ALL, convoy);
    let bases = fleets.iter().dedup_by(|one, other| one.0.from == other.0.from);
    let missed: f64 = bases.map(|it| 1.0 - f64::from(it.1) / 6.0).product();
    desk.offer.figure(
        "Fleets intercept",
        if fleets.is_empty() { "None can".into() } else { format!("Up to {}", percent(1.0 - missed)) },
    );
    hunters(desk, convoy, &fleets, &air)
}

fn hunters(desk: &mut Desk, convoy: &Convoy, fleets: &[(Detachment, u8)], air: &[Detachment]) -> Section {
    let now = desk.now;
    desk.arrow(ArrowKind::Voyage, convoy.route.iter().copied());
    let row = |it: &Detachment, service: Service, chance: String| {
        [now.map.name(it.from), format!("{} {} {service}", it.factors, it.nation.adjective()), chance]
    };
    let ships = fleets.iter().map(|(it, needs)| row(it, Service::Fleet, percent(f64::from(*needs) / 6.0)));
    let rows = ships.chain(air.iter().map(|it| row(it, Service::Air, percent(1.0)))).collect_vec();
    match rows.is_empty() {
        true => Section::new("At sea").text("No enemy can reach the route."),
        false => Section::new("At sea").columns(["Base", "Factors", "Makes contact"]).rows(rows),
    }
}

pub fn intercept(desk: &mut Desk, convoy: &Convoy, pick: &Pick) {
    let now = desk.now;
    let (fleets, air) = interception::candidates(now, seating::companions(now, desk.decision.nation), convoy);
    let errand = match convoy.purpose {
        Purpose::Invasion(_) => "to invade",
        Purpose::Transport => "with troops for",
        Purpose::Rebase | Purpose::Raid => "for",
    };
    let goal = convoy.goal().map_or_else(String::new, |hex| now.map.name(hex));
    let size = count(Detachment::total(&convoy.ships), &format!("{} naval factor", convoy.nation.adjective()));
    desk.say("", format!("{size} put out {errand} {goal}. What you send is spent, even if it finds nothing."));
    convoy.goal().into_iter().for_each(|hex| desk.mark(hex, Mark::Engaged, "", None));
    let cargo = convoy.troops.iter().map(|&id| (counters::unit(now.unit(id)), "Aboard".to_owned()));
    desk.offer.prompt.card = Some(Sheet::of("Who can intercept", hunters(desk, convoy, &fleets, &air).counters(cargo)));
    if !pick.ships.is_empty() {
        let modifiers = battle::modifiers(now, [&pick.ships, &convoy.ships], convoy.goal());
        desk.offer.figure("You win, if all make contact", battle_board::duel(modifiers));
    }
    let fleets = fleets.into_iter().map(|it| it.0).collect_vec();
    desk.pick_factors(Service::Fleet, (&fleets, u32::MAX), &pick.ships, |ships| {
        Draft::Reply(Pick { ships, ..pick.clone() })
    });
    desk.pick_factors(Service::Air, (&air, u32::MAX), &pick.air, |air| Draft::Reply(Pick { air, ..pick.clone() }));
    let action = Action::Intercept { fleets: pick.ships.clone(), air: pick.air.clone() };
    desk.act("Intercept", Role::Confirm, action);
    desk.finish("Let it pass");
}
