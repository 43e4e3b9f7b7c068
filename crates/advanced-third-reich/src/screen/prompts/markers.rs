//! Airbases, bridgeheads and industrial centres, and the disbanding of units.

use engine::screen::{Mark, Role};
use itertools::Itertools;

use super::{attrition::pick_on_map, hand, proposal};
use crate::{
    Action, Hex, Marker, Nation, Order, Situation,
    air::bases,
    economy::industry,
    land::bridgehead,
    screen::{
        counters,
        desk::{Desk, Draft, Pick, Quest, draft, give},
    },
};

pub fn offer_airbases(desk: &mut Desk) {
    if desk.now.acting().majors().any(|power| desk.now.charts.power(power).airbases > 0) {
        desk.open("Airbase", Draft::Seeking(Quest::Airbase));
    }
}

pub fn seek_airbase(desk: &mut Desk) {
    let now = desk.now;
    desk.say("Airbase", "Tap a spare counter below to place it, or one on the map to move it.");
    for power in now.acting().majors() {
        let spare = bridgehead::spare(now, power, Marker::Airbase);
        let next = (spare > 0).then(|| draft(Draft::Airbase(power, None)));
        desk.offer.piece(counters::marker(power, Marker::Airbase), format!("{spare} spare"), false, next);
    }
    for (&hex, &power) in now.airbases.iter().filter(|it| now.acting().contains(*it.1)) {
        desk.mark(hex, Mark::Source, "", draft(Draft::Airbase(power, Some(hex))));
    }
}

pub fn place_airbase(desk: &mut Desk, power: Nation, from: Option<Hex>) {
    let now = desk.now;
    desk.say(
        format!("{} airbase", power.adjective()),
        "Tap its hex. It holds five air factors, besides those of a city.",
    );
    from.into_iter().for_each(|hex| desk.mark(hex, Mark::Selected, "", None));
    let verdicts = now.lines(now.camp(power)).held.iter().map(|to| bases::may_place(now, power, from, to).map(|()| to));
    let (sites, refusals): (Vec<_>, Vec<_>) = verdicts.partition_result();
    desk.offer.prompt.warning = refusals.into_iter().next().filter(|_| sites.is_empty());
    for to in sites {
        desk.mark(to, Mark::Destination, "", give(Order::Airbase { power, from, to }));
    }
    desk.cancel();
}

pub fn bridgeheads<'a>(now: &'a Situation) -> impl Iterator<Item = Hex> + 'a {
    now.bridgeheads.iter().filter(|it| now.acting().contains(*it.1)).map(|it| *it.0)
}

pub fn seek_bridgehead(desk: &mut Desk) {
    desk.say("Bridgehead", "Tap a bridgehead to take its counter back. The hex then holds only two units.");
    bridgeheads(desk.now).for_each(|hex| desk.mark(hex, Mark::Target, "", give(Order::LiftBridgehead(hex))));
}

pub fn centres<'a>(now: &'a Situation) -> impl Iterator<Item = Hex> + 'a {
    now.industry.iter().filter(|&hex| industry::check(now, hex, None).is_ok())
}

pub fn seek_industry(desk: &mut Desk) {
    desk.say("Industry", "Tap an industrial centre to move it out of danger, or to destroy it.");
    centres(desk.now).for_each(|hex| desk.mark(hex, Mark::Source, "", draft(Draft::Industry(hex))));
}

pub fn move_industry(desk: &mut Desk, from: Hex) {
    let now = desk.now;
    let (brps, lifts) = (now.charts.costs.evacuation, industry::REDEPLOYMENTS);
    let text = format!("Russia can move it to a marked city, for {brps} BRPs and {lifts} redeployments.");
    desk.say(format!("industry in {}", now.map.name(from)), text);
    desk.mark(from, Mark::Selected, "", None);
    desk.offer.figure("BRPs a year", industry::value(now, now.turn.year));
    hand::redeployments_left(desk);
    for to in now.map.cities().map(|site| site.id).filter(|&to| industry::check(now, from, Some(to)).is_ok()) {
        desk.mark(to, Mark::Destination, "", give(Order::Industry { from, to: Some(to) }));
    }
    desk.act("Destroy it", Role::Plain, Order::Industry { from, to: None });
    desk.cancel();
}

pub fn disband(desk: &mut Desk, pick: &Pick) {
    desk.say("Disband", "Tap a hex, then the units to give up. Most can be built again from the next turn.");
    pick_on_map(desk, &proposal::own_units(desk.now).map(|(unit, _)| unit.id).collect_vec(), pick, Draft::Disband);
    desk.act("Disband these", Role::Confirm, Action::Orders(pick.units.iter().copied().map(Order::Disband).collect()));
    desk.cancel();
}
