//! Whether to attack an enemy fleet, and with what.

use engine::screen::{Counter, Mark, Role, Section};
use geography::Hex;
use itertools::Itertools;

use super::{chart, log};
use crate::{
    Action, Mission, SeaBox, Sortie,
    air::missions::Dispatcher,
    sailing::{Action::Engage, FleetId, Hits, Round, Target, coast, landing, passage::Encounter, round::Phase},
    screen::{
        counters,
        desk::{Desk, Pieces, act},
        ledger,
        sea::picker::{factors_of, with},
    },
};

pub fn encounter(desk: &mut Desk, encounter: &Encounter) {
    let (now, fleet) = (desk.now, desk.now.fleet(encounter.fleet));
    let text = format!(
        "A fleet of {} has entered the {}. You may fight one round with any of your units there, and must decide now.",
        fleet.nation, encounter.zone
    );
    desk.offer.ask("Enemy fleet sighted", "6.81", text);
    if let Some(hex) = now.charts.sea.hex_of(SeaBox::Control(encounter.zone)) {
        desk.mark(hex, Mark::Selected, None);
    }
    let picked = pick(desk, &encounter.forces(now, desk.nation));
    let round = encounter.round(now, &[&encounter.committed[..], &picked].concat());
    show_round(desk, &round, &[encounter.fleet]);
    desk.offer.option("Attack", Role::Confirm, (!picked.is_empty()).then(|| act(Engage(picked).into())));
    desk.finish("Let it pass");
}

pub fn sally(desk: &mut Desk, hex: Hex) {
    let (now, nation) = (desk.now, desk.nation);
    let text = "Your ships may fight one round before the troops land, adding 1 to every die. Aircraft that join them can give no defensive support.";
    desk.offer.ask(format!("Landing force off {}", now.map.name(hex)), "10.23", text);
    desk.mark(hex, Mark::Engaged, None);
    let picked = pick(desk, &coast::forces(now, nation, hex));
    show_round(desk, &coast::round(now, hex, &picked), &landing::fleets_off(now, hex));
    let action = Engage(picked).into();
    desk.offer.prompt.warning = coast::decide_sally(now, nation, hex, &action).err();
    desk.offer.option("Attack", Role::Confirm, desk.offer.prompt.warning.is_none().then(|| act(action)));
    desk.finish("Stay in port");
}

pub fn cover(desk: &mut Desk, hex: Hex) {
    let now = desk.now;
    let text = "Enemy ships are coming out against the landing. Tap a base, then the hex, to send TAC. Those that go cannot support the assault.";
    desk.offer.ask("Cover the landing", "10.23", text);
    let mut air = Dispatcher::new(now, desk.nation, Mission::Cover).squadrons();
    air.retain(|&squadron| !coast::cover_sorties(now, &Sortie::of(squadron), hex).is_empty());
    let pieces = Pieces { air, ..Pieces::default() };
    desk.show_picked(&pieces, |_| String::new());
    let sortie = desk.draft.hex.and_then(|_| coast::cover_sorties(now, &desk.draft.group(), hex).pop());
    desk.mark(hex, if sortie.is_some() { Mark::Target } else { Mark::Engaged }, sortie.map(|it| act(Action::Fly(it))));
    desk.show_sources(&pieces);
    let joining = desk.draft.air.iter().map(|&squadron| Target::Air(squadron)).collect_vec();
    show_round(desk, &coast::round(now, hex, &joining), &landing::fleets_off(now, hex));
    desk.finish("Fight");
}

pub fn counter(force: Target) -> Option<Counter> {
    match force {
        Target::Ships(flotilla) => Some(counters::flotilla(flotilla)),
        Target::Air(squadron) => Some(counters::squadron(squadron)),
        Target::Navy(..) => None,
    }
}

/// Lets the player hold back any of these, and returns those that fight.
fn pick(desk: &mut Desk, forces: &[Target]) -> Vec<Target> {
    let picked = desk.draft.sailing.picked.clone().unwrap_or_else(|| forces.to_vec());
    for &all in forces {
        let (Some(counter), going) = (counter(all), factors_of(&picked, all)) else { continue };
        let [none, less, more, every] = [0, going.saturating_sub(1), going.saturating_add(1), all.factors()]
            .map(|factors| desk.edit(|draft| draft.sailing.picked = Some(with(&picked, all.with(factors)))));
        let base = match all {
            Target::Ships(flotilla) => flotilla.berth.port(),
            Target::Air(squadron) => squadron.post.base(),
            Target::Navy(..) => None,
        };
        let caption = base.map(|hex| hex.to_string()).unwrap_or_default();
        desk.offer.piece(counter, caption, going > 0, if going > 0 { none } else { every });
        if going > 0 && all.factors() > 1 {
            let label = format!("{} {}", all.nation(), log::name(all.kind()));
            desk.offer.quantity(
                label,
                going.into(),
                (going > 1).then_some(less),
                (going < all.factors()).then_some(more),
            );
        }
    }
    picked
}

/// The battle board, and the passengers of the fleets at stake.
fn show_round(desk: &mut Desk, round: &Round, fleets: &[FleetId]) {
    let now = desk.now;
    let batteries = round.batteries(now, Phase::Sea);
    for (label, is_own) in [("Hits you can expect", true), ("Hits you risk", false)] {
        let side = batteries.iter().filter(|it| now.enemies(desk.nation).contains(it.nation) != is_own);
        let sixths = side.map(|battery| battery.dice * u32::from(7 - battery.hits_on)).sum::<u32>();
        desk.offer.figure(label, format!("{:.1}", f64::from(sixths) / 6.0));
    }
    let mut board = ledger::sea::ahead(now, desk.nation, round);
    let passengers = fleets.iter().flat_map(|&id| now.loads(id)).flat_map(|(_, load)| chart::aboard(now, &load));
    let aboard = Section::new("Aboard the fleet").counters(passengers.map(|counter| (counter, String::new())));
    board.sections.extend((!aboard.counters.is_empty()).then_some(aboard));
    desk.offer.prompt.card = Some(board);
}

pub fn show_hits(desk: &mut Desk, hits: &Hits) {
    desk.offer.prompt.card = ledger::sea::under_way(desk.now, hits);
}
