//! What a conqueror does with a beaten minor, and with captured fleets.

use engine::screen::{Mark, Role, Section, Sheet};
use geography::Hex;

use super::{Draft, order, pick};
use crate::{
    Action, Flotilla, Nation, Ship,
    politics::{
        Action::{Accept, Take},
        conquest::{
            exodus::{self, Exodus},
            switching,
        },
        nations::{capitulation, italy},
    },
    screen::{
        counters,
        desk::{Desk, act},
        sea::picker::{self, Pick},
        words::{count, percent},
    },
    sea,
};

fn choice(desk: &mut Desk, title: &str, ways: [(&str, &str); 2]) {
    let sections = ways.map(|(heading, text)| Section::new(heading).text(text)).into();
    desk.offer.prompt.card = Some(Sheet { title: title.into(), sections });
}

pub fn switch(desk: &mut Desk, minor: Nation) {
    let dice = switching::dice(desk.now, minor);
    let text = "You hold its capital. Take its surrender, or ask it to change sides.";
    desk.offer.ask(format!("{minor} is beaten"), "26.4", text);
    desk.offer.figure("Its units and factors", dice);
    desk.offer.figure("Chance that it changes sides", percent(1.0 - 0.5_f64.powf(dice.into())));
    desk.now.map.capital(minor).into_iter().for_each(|capital| desk.mark(capital, Mark::Selected, None));
    let switching = "Each of its units and factors deserts on 4 to 6. If any is left, it keeps its land and its BRPs, \
                     and fights on as your ally. If none is, it surrenders.";
    let surrender = "Its forces leave the game. You take its land, half of its stockpile, and its BRPs each Spring.";
    choice(desk, minor.name(), [("Changing sides", switching), ("Surrender", surrender)]);
    desk.offer.option("Ask it to change sides", Role::Plain, order(Accept));
    desk.finish("Take its surrender");
}

pub fn croatia(desk: &mut Desk) {
    desk.offer.ask("The fate of Yugoslavia", "17.2", "Keep it whole, or make Croatia your ally. The choice is final.");
    let whole = "Whoever holds Belgrade draws all of its BRPs.";
    let divided = "Croatia joins you, with one unit. Slovenia is worth 3 BRPs and the Banat 1, and each can be given away \
                   or lost by itself. The rest goes with Belgrade.";
    choice(desk, "Yugoslavia", [("Whole", whole), ("Divided", divided)]);
    desk.offer.option("Found Croatia", Role::Plain, order(Accept));
    desk.finish("Keep it whole");
}

/// Lays out ships to pick from, and returns those that are picked.
pub fn pick_ships(
    desk: &mut Desk,
    fleet: impl Iterator<Item = Flotilla>,
    most: impl Fn(Ship) -> u8,
) -> Option<Flotilla> {
    let picked = desk.draft.politics.ships;
    let choose = |flotilla, factors| pick(Draft { ships: Some(Flotilla { factors, ..flotilla }), ..Draft::default() });
    for flotilla in fleet {
        let most = most(flotilla.ship).min(flotilla.factors);
        let taken = picked.filter(|it| *it == Flotilla { factors: it.factors, ..flotilla }).map(|it| it.factors);
        let place =
            flotilla.berth.port().map_or("at sea", |port| desk.now.map.site(port).name().unwrap_or("beachhead"));
        let next = if taken.is_some() { pick(Draft::default()) } else { choose(flotilla, most) };
        desk.offer.piece(counters::flotilla(flotilla), place.into(), taken.is_some(), next);
        if let Some(taken) = taken {
            let (less, more) =
                ((taken > 1).then(|| choose(flotilla, taken - 1)), (taken < most).then(|| choose(flotilla, taken + 1)));
            desk.offer.quantity(flotilla.ship.to_string(), taken.into(), less, more);
        }
    }
    picked
}

pub fn spoils(desk: &mut Desk, ports: &[Hex]) {
    let (now, victor) = (desk.now, desk.nation);
    let text = "These ships are yours. Tap any that you would rather give to an ally.";
    desk.offer.ask("The French fleet", "19.21", text);
    if let Some(flotilla) = pick_ships(desk, capitulation::spoils(now, victor, ports), |_| u8::MAX) {
        for by in capitulation::sharers(now, victor) {
            desk.offer.option(format!("Give them to {by}"), Role::Confirm, order(Take { flotilla, by }));
        }
    }
    desk.finish("Keep the rest");
}

pub fn italian_fleet(desk: &mut Desk, left: u8) {
    let text =
        "Italy is giving up. Tap the ships that Germany seizes; they make for a port of its side. The rest are lost.";
    desk.offer.ask("The Italian fleet", "20.2", text);
    desk.offer.figure("Factors left to take", left);
    if let Some(flotilla) = pick_ships(desk, italy::fleet(desk.now), |_| left) {
        let label = format!("Seize {}", count(flotilla.factors, "factor"));
        desk.offer.option(label, Role::Confirm, order(Take { flotilla, by: desk.nation }));
    }
    desk.finish("Take no more");
}

pub fn salo(desk: &mut Desk) {
    desk.offer.ask(
        "The Republic of Saló",
        "20.3",
        "Italy is giving up. Germany may try to found a Fascist state there.",
    );
    let needs = italy::SALO_NEEDS;
    desk.offer.figure(format!("Chance ({needs} or more)"), percent(f64::from(7 - needs) / 6.0));
    let founded = "Germany takes the Italian hexes that the enemy has not, and can build three INF and a TAC factor, \
                   which never leave Italy.";
    let unfounded =
        "The conqueror takes those hexes, and in four turns the Americans may raise an Italian unit (20.4).";
    choice(desk, "Italy", [("With Saló", founded), ("Without it", unfounded)]);
    desk.offer.option("Roll for Saló", Role::Confirm, order(Accept));
    desk.finish("Do not try");
}

/// The order that would take the picked survivors to a hex.
pub fn exodus_to(desk: &Desk, to: Hex) -> Option<Action> {
    picker::picked(desk.draft).first().map(|&force| sea::Action::Send { force, to }.into())
}

pub fn exodus(desk: &mut Desk, Exodus { heir, survivors }: &Exodus) {
    let now = desk.now;
    let text = format!(
        "These Dutch forces now serve {heir}. Tap one, then a marked port or base. Any that you leave in the \
         Netherlands make for the nearest."
    );
    desk.offer.ask("The Dutch survivors", "26.9", text);
    for &force in survivors {
        let Some(base) = exodus::base(force) else { continue };
        Pick { caption: now.map.site(base).name().unwrap_or_default().into(), ..Pick::all(force) }.show(desk);
    }
    if let Some(&force) = picker::picked(desk.draft).first() {
        exodus::base(force).into_iter().for_each(|base| desk.mark(base, Mark::Selected, None));
        for (to, _) in exodus::refuges(now, force).into_iter().filter(|&(_, fit)| fit == force.factors()) {
            desk.mark(to, Mark::Destination, exodus_to(desk, to).map(act));
        }
    }
    let any_must_leave = survivors.iter().any(|&force| exodus::must_leave(now, force));
    desk.finish(if any_must_leave { "Use the nearest" } else { "Leave them there" });
}
