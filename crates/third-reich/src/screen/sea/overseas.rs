//! Redeploying by sea: ships alone, and units with their escorts.

use engine::{
    Refusal,
    screen::{Mark, Next, Role, Section, Sheet},
};
use geography::Hex;
use itertools::Itertools;

use super::{boxes::voyage, picker};
use crate::{
    SeaBox, Situation,
    land::stacking,
    redeployment::{
        escorts::Escorts,
        fleets,
        passage::{Helm, Passage},
        shipping::{Itinerary, Shipper},
    },
    sailing::Target,
    screen::{
        desk::{Desk, Draft, act, departure},
        sailing::chart,
        view::flight_arrow,
        words::{self, count},
    },
    sea::{Action, Cargo, Course, Crossing, ports},
};

fn shipper<'a>(desk: &Desk<'a>) -> Option<Result<Shipper<'a>, Refusal>> {
    let cargo = desk.draft.cargo()?;
    desk.now.scenario.whole_war.then(|| Shipper::new(desk.now, desk.nation, cargo))
}

/// Marks the ports that the picked piece can cross to, each with the cost.
pub fn show_ports(desk: &mut Desk) {
    let now = desk.now;
    if let Some(flotilla) = picker::ships(desk.draft) {
        let helm = Helm::of_ships(now, flotilla);
        for to in
            helm.navigator.ports().filter(|&to| fleets::send(now, desk.nation, flotilla, to).is_ok()).collect_vec()
        {
            let cost = fleets::best(now, &helm, flotilla, to).map_or(0, |(_, cost)| cost);
            let order = Action::Send { force: Target::Ships(flotilla), to };
            desk.destination(to, count(cost, "SR"), || act(order.clone().into()));
        }
    }
    let Some(Ok(shipper)) = shipper(desk) else { return };
    let quays = shipper.quays();
    // Nothing is cheaper than one SR, and Japan has many quays to try for each of a hundred ports.
    let cheapest = |to| {
        let ways = quays.chunks(1).filter_map(|quay| shipper.itineraries(quay, to).into_iter().next());
        let way = ways.take_while_inclusive(|it| it.passage.cost > 1).min_by_key(|it| it.passage.cost)?;
        // A full port is worth marking only if the unit can go on from it.
        (check_room(now, shipper.cargo, to).is_ok() || !shipper.shipments(&way).is_empty()).then_some(way.passage.cost)
    };
    let best = ports::all(now).filter_map(|to| Some((to, cheapest(to)?))).collect_vec();
    for &(to, cost) in &best {
        let label = if cost > 1 { format!("sea, {cost}") } else { "sea".into() };
        let mut bound = desk.draft.clone();
        bound.sea.landfall = Some(to);
        desk.destination(to, label, || Next::Draft(bound.clone()));
    }
    if !best.is_empty() {
        let by_sea = desk.draft.sea.by_sea;
        desk.offer.option("By sea only", Role::Toggle(by_sea), desk.edit(|draft| draft.sea.by_sea = !by_sea));
    }
}

fn check_room(now: &Situation, cargo: Cargo, port: Hex) -> Result<(), Refusal> {
    if let Cargo::Unit(unit) = cargo { stacking::check_room(now, &[unit], port) } else { Ok(()) }
}

/// The crossing to a chosen port: its way, its escorts, and where the piece goes from there.
pub fn plan(desk: &mut Desk, to: Hex) {
    let (now, draft) = (desk.now, &desk.draft.sea);
    let text = format!("Tap {} to stop there, or a marked hex beyond it.", now.map.name(to));
    desk.offer.ask("Redeploy by sea", "7.22", text);
    desk.cancel();
    let Some(Ok(shipper)) = shipper(desk) else { return };
    let ways = shipper.itineraries(&shipper.quays(), to);
    let Some(suggested) = ways.get(draft.way) else { return };
    let &Crossing { from, by, course, .. } = &suggested.crossing;
    let ready = Escorts::new(now, &shipper.helm, [from, to], by, course).ready().collect_vec();
    let escorts = picker::escorts(desk, &ready, &suggested.crossing.escorts);
    let staying = Crossing { escorts, ..suggested.crossing.clone() };
    let gather = if staying.escorts.iter().all(|it| it.berth.port() == Some(to)) { from } else { to };
    let sailing = Crossing { gather: Some(gather), ..staying.clone() };
    let fleet = Escorts::new(now, &shipper.helm, [from, to], by, course);
    let may_sail = !staying.escorts.is_empty() && fleet.activate(&sailing, &suggested.passage).is_ok();
    let sails = may_sail && draft.escorts_sail;
    if may_sail {
        let label = format!("Escorts end in {}", now.map.name(gather));
        desk.offer.option(label, Role::Toggle(sails), desk.edit(|draft| draft.sea.escorts_sail = !sails));
    }
    let way = Itinerary { crossing: if sails { sailing } else { staying }, ..suggested.clone() };
    let shipments = shipper.shipments(&way);
    if shipments.iter().all(|it| it.at == to) {
        desk.offer.prompt.text = format!("The voyage ends in {}.", now.map.name(to));
    }
    for shipment in shipments {
        if shipment.at == to {
            desk.offer.option(
                format!("Stop in {}", now.map.name(to)),
                Role::Confirm,
                act(Action::Ship(shipment.clone()).into()),
            );
        }
        desk.mark(shipment.at, Mark::Destination, act(Action::Ship(shipment).into()));
    }
    let take = |index| move |draft: &mut Draft| (draft.sea.way, draft.sea.escorts) = (index, None);
    let rivals = ways.iter().positions(|other| other.crossing.from == from).collect_vec();
    if let Some(&next) = rivals.iter().find(|&&index| index > draft.way).or(rivals.first()).filter(|_| rivals.len() > 1)
    {
        desk.offer.option("Another route or escort", Role::Plain, desk.edit(take(next)));
    }
    desk.label(from, departure(from, to), "from", None);
    desk.offer.prompt.front.push(now.map.space(to));
    for (index, other) in ways.iter().enumerate().filter(|(_, other)| other.crossing.from != from) {
        desk.label(other.crossing.from, Mark::Source, "from", desk.edit(take(index)));
    }
    desk.offer.figure("Cost", count(way.passage.cost, "SR"));
    desk.offer.prompt.arrows.push(course_arrow(now, &way.passage));
    desk.offer.prompt.arrows.extend((!way.outward.is_empty()).then(|| flight_arrow(now, &way.outward)));
    let rows = [["Zones".to_owned(), zones(&way.passage)]].into_iter().chain(particulars(now, &way.crossing));
    let section = Section::new(cargo_name(now, shipper.cargo)).rows(rows).text(
        "Nine SURF or one LC carry any number of units between two ports, and twice as many are needed where the enemy \
         shares control. Tap a port marked \"from\" to sail from there.",
    );
    desk.offer.prompt.card = Some(Sheet { title: "Crossing".into(), sections: vec![section] });
}

fn course_arrow(now: &Situation, passage: &Passage) -> engine::screen::Arrow {
    // The way round the Cape leaves the map, so it is drawn from box to box.
    let boxes = passage.zones.iter().filter_map(|&zone| now.charts.sea.hex_of(SeaBox::Control(zone)));
    let by_water =
        (passage.course != Course::Cape).then(|| chart::arrow(now, passage.from, &passage.zones, passage.to));
    by_water.flatten().unwrap_or_else(|| voyage(now, [passage.from].into_iter().chain(boxes).chain([passage.to])))
}

fn zones(passage: &Passage) -> String {
    if passage.zones.is_empty() {
        return "None: it stays off the map".into();
    }
    let cape = if passage.course == Course::Cape { ", and round the Cape" } else { "" };
    format!("{}{cape}{}", passage.zones.iter().join(", "), if passage.contested { " (contested)" } else { "" })
}

pub fn cargo_name(now: &Situation, cargo: Cargo) -> String {
    match cargo {
        Cargo::Unit(unit) => words::unit(now, unit),
        Cargo::Air(squadron) => words::squadron(squadron),
    }
}

pub fn particulars(now: &Situation, crossing: &Crossing) -> [[String; 2]; 2] {
    let escorts = match &crossing.escorts[..] {
        [] => "Already at work between these ports".into(),
        escorts => words::forces(escorts.iter().copied().map(Target::Ships)),
    };
    let ports = format!("{} to {}", now.map.name(crossing.from), now.map.name(crossing.to));
    [["Ports".into(), ports], ["Escorts".into(), escorts]]
}

/// Why a port is not among those marked.
pub fn why_not(desk: &Desk, to: Hex) -> Result<(), Refusal> {
    let now = desk.now;
    if let Some(flotilla) = picker::ships(desk.draft) {
        return fleets::send(now, desk.nation, flotilla, to).map(drop);
    }
    let Some(shipper) = shipper(desk).filter(|_| ports::kind(now, to).is_some()) else { return Ok(()) };
    let shipper = shipper?;
    shipper.check_landfall(to)?;
    let Some((from, _)) = shipper.quays().into_iter().find(|&(from, _)| from != to) else {
        return Err(Refusal::new("7.22", "The unit can reach no port to sail from"));
    };
    shipper.check_ports(from, to)?;
    shipper.helm.passage(from, to, crate::Ship::Surf, Course::Contested)?;
    check_room(now, shipper.cargo, to)?;
    Err(Refusal::new(
        "7.22",
        "A crossing takes an SR, and 9 SURF or 1 LC ready in its two ports: twice that if contested",
    ))
}
