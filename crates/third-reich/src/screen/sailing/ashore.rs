//! Choices at the end of a voyage: who lands, where the beachhead comes from, and a port of refuge.

use engine::{
    Refusal,
    screen::{Counter, Mark, Role},
};
use geography::Hex;

use super::voyage;
use crate::{
    sailing::{
        Action::{Choose, Land},
        Wave, beachhead,
        displacement::Refugees,
        landing::{self, Party},
        tonnage,
    },
    screen::{
        counters,
        desk::{Desk, act, toggle},
    },
};

pub fn land(desk: &mut Desk, party: Party) {
    let (now, place) = (desk.now, desk.now.map.name(party.hex));
    let (title, rule, text) = match party.wave {
        Wave::Unopposed => {
            ("Landing at", "10.24", "Tap those that land: two units and an HQ at most. The others go back to port.")
        }
        Wave::Assault => {
            ("Assault on", "10.25", "Pick up to two units and an HQ. On a beach the others may follow if it succeeds.")
        }
        Wave::FollowUp => (
            "Follow-up at",
            "10.25",
            "ARM and CAV pass through the hex as they exploit, and must not overstack it in the end. Others need room in it.",
        ),
    };
    desk.offer.ask(format!("{title} {place}"), rule, text);
    desk.mark(party.hex, Mark::Engaged, None);
    let picked = desk.draft.sailing.party.clone().unwrap_or_else(|| party.suggestion(now));
    for (unit, _) in landing::afloat(now, party.hex) {
        let next = desk.edit(|draft| toggle(draft.sailing.party.insert(picked.clone()), unit));
        let caption = if party.passes_through(now, unit) { "Exploits" } else { "Aboard" };
        let counter = Counter { spent: false, ..counters::unit(now.unit(unit)) };
        desk.offer.piece(counter, caption.into(), picked.contains(&unit), next);
    }
    desk.offer.prompt.warning = party.check(now, &picked).err();
    let is_legal = desk.offer.prompt.warning.is_none();
    if is_legal && party.wave == Wave::Assault {
        voyage::show_assault(desk, now, party, Some(&picked));
    }
    let label = if picked.is_empty() { "Land nobody" } else { "Send them in" };
    desk.offer.option(label, Role::Confirm, is_legal.then(|| act(Land(picked).into())));
}

pub fn beachhead(desk: &mut Desk, hex: Hex) {
    let (now, nation) = (desk.now, desk.nation);
    let text = format!(
        "Every beachhead marker of {nation} is in use. Tap one to move it to {}: any ships there must then leave.",
        now.map.name(hex)
    );
    desk.offer.ask("Beachhead", "10.28", text);
    desk.mark(hex, Mark::Engaged, None);
    for old in beachhead::markers(now, nation) {
        desk.mark(old, Mark::Source, act(Choose(old).into()));
    }
    desk.finish("Do without");
}

pub fn refuge(desk: &mut Desk, refugees: &Refugees) {
    let now = desk.now;
    let text =
        format!("The ships in {} must leave. These ports are equally near: tap one.", now.map.name(refugees.port));
    desk.offer.ask("Ships displaced", "6.71", text);
    desk.mark(refugees.port, Mark::Selected, None);
    for &flotilla in &refugees.ships {
        desk.offer.piece(
            counters::flotilla(flotilla),
            "Must leave".into(),
            true,
            Err(Refusal::new("6.71", "All of these ships must leave: tap a marked port")),
        );
    }
    let helm = refugees.helm(now, refugees.ships.clone());
    for port in refugees.refuges(now) {
        let (route, fitting) = (helm.route_to(port).unwrap_or_default(), tonnage(refugees.bound_for(now, port)));
        desk.offer.prompt.arrows.extend(super::chart::arrow(now, refugees.port, &route, port));
        desk.offer.figure(format!("Enemy factors on the way to {}", now.map.name(port)), helm.danger(&route));
        let label = if fitting < tonnage(helm.ships.clone()) { format!("only {fitting}") } else { String::new() };
        desk.label(port, Mark::Destination, label, act(Choose(port).into()));
    }
}
