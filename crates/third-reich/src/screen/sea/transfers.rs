//! Sending BRPs, and asking an ally's leave.

use engine::screen::{Mark, Role, Section, Sheet};
use itertools::Itertools;

use super::{boxes::voyage, overseas, picker};
use crate::{
    Action, Nation, Situation,
    economy::{self, Route, Transfer, routes, transfers},
    redeployment::{
        self,
        consent::{Favour, Request},
    },
    sailing::Target,
    screen::{
        desk::{Desk, Draft, act},
        words::{self, count},
    },
    sea::{self, Crossing},
};

/// The way in from the redeployment prompt.
pub fn show_entrance(desk: &mut Desk) {
    if desk.now.scenario.whole_war && desk.draft.hex.is_none() && !transfers::pairs(desk.now, desk.nation).is_empty() {
        desk.offer.option("Transfer BRPs", Role::Plain, desk.edit(|draft| draft.sea.transfer = Some(None)));
    }
}

pub fn arrange(desk: &mut Desk, chosen: Option<(Nation, Nation, u8)>) {
    let (now, major) = (desk.now, desk.nation);
    desk.offer.ask("Transfer BRPs", "14.9", "A transfer costs the giver and the receiver one SR each.");
    desk.offer.figure("SRs left", redeployment::left(now, major));
    desk.offer.figure("BRPs to give", transfers::purse(now, major));
    let mut rows = Vec::new();
    for (from, to) in transfers::pairs(now, major) {
        let terms = transfers::most(now, from, to).and_then(|most| Ok((most, routes::find(now, from, to)?)));
        let (partner, label) =
            if from == major { (to, format!("Aid to {to}")) } else { (from, format!("Tribute from {from}")) };
        let note = match &terms {
            Ok((most, _)) if routes::spans_the_axis(from, to) => format!("Up to {most}, by way of Suez"),
            Ok((most, ways)) => format!("Up to {most}, {}", ways.iter().map(route_name).join(" or ")),
            Err(refusal) => format!("{} ({})", refusal.reason, refusal.rule),
        };
        rows.push([label.clone(), now.stockpile(partner).to_string(), note]);
        match (terms, chosen) {
            (Ok((most, _)), None) => {
                let start = if from == major && !transfers::is_convoy(from, to) { most.min(10) } else { most };
                desk.offer.option(
                    label,
                    Role::Plain,
                    desk.edit(|draft| draft.sea.transfer = Some(Some((from, to, start)))),
                );
            }
            (Ok((most, ways)), Some((giver, taker, brps))) if (giver, taker) == (from, to) => {
                detail(desk, Transfer { from, to, brps, route: Route::Overland }, most, &ways);
            }
            _ => {}
        }
    }
    let made = now
        .industry
        .transfers
        .iter()
        .map(|it| [format!("{} to {}", it.from, it.to), it.turn.to_string(), it.brps.to_string()]);
    let sections = [
        Section::new("Open to you").columns(["Transfer", "Its stockpile", "Terms"]).rows(rows),
        Section::new("This year").columns(["Transfer", "Turn", "BRPs"]).rows(made),
    ];
    let sections = sections.into_iter().filter(|section| !section.rows.is_empty()).collect();
    desk.offer.prompt.card = Some(Sheet { title: "Transfers".into(), sections });
    desk.cancel();
}

fn detail(desk: &mut Desk, transfer: Transfer, most: u8, ways: &[Route]) {
    let (now, Transfer { from, to, brps, .. }, way) = (desk.now, transfer, desk.draft.sea.way);
    if !transfers::is_convoy(from, to) {
        let set = |brps| desk.edit(|draft| draft.sea.transfer = Some(Some((from, to, brps))));
        let (less, more, all) = ((brps > 1).then(|| set(brps - 1)), (brps < most).then(|| set(brps + 1)), set(most));
        desk.offer.quantity(format!("BRPs from {from} to {to}"), brps.into(), less, more);
        desk.offer.option(format!("The most: {most}"), Role::Plain, (brps < most).then_some(all));
    }
    for (index, route) in ways.iter().enumerate().filter(|_| ways.len() > 1) {
        desk.offer.option(
            format!("Go {}", route_name(route)),
            Role::Toggle(index == way),
            desk.edit(|draft| draft.sea.way = index),
        );
    }
    let Some(mut route) = ways.get(way).or(ways.first()).cloned() else { return };
    match &mut route {
        Route::Atlantic(ships) | Route::MiddleEast(ships) => {
            *ships = picker::escorts(desk, &routes::escort_pool(now, from).collect_vec(), ships);
        }
        Route::Sea(crossing) => *crossing = choose_crossing(desk, from, to).unwrap_or_else(|| crossing.clone()),
        Route::Overland => {}
    }
    let transfer = Transfer { from, to, brps, route };
    for [label, value] in particulars(now, &transfer) {
        desk.offer.figure(label, value);
    }
    let verdict = transfers::propose(now, desk.nation, &transfer).map(drop);
    let order = verdict.is_ok().then(|| act(economy::Action::Transfer(transfer).into()));
    desk.offer.option(format!("Send {}", count(brps, "BRP")), Role::Confirm, order);
    desk.offer.prompt.warning = verdict.err();
}

/// Lets the player change the ports, the course and the escorts of a transfer by sea.
fn choose_crossing(desk: &mut Desk, from: Nation, to: Nation) -> Option<Crossing> {
    let (now, draft) = (desk.now, &desk.draft.sea);
    let all = routes::crossings(now, from, to).ok()?;
    let suggested = all.get(draft.way)?;
    let take = |index| move |draft: &mut Draft| (draft.sea.way, draft.sea.escorts) = (index, None);
    let ports = |crossing: &Crossing| [crossing.from, crossing.to];
    for (end, label) in ["from", "to"].into_iter().enumerate() {
        desk.label(ports(suggested)[end], Mark::Selected, label, None);
        // A tap changes one port, and the other only if it must.
        let nearest = all.iter().enumerate().sorted_by_key(|(_, it)| ports(it)[1 - end] != ports(suggested)[1 - end]);
        let others = nearest.filter(|(_, it)| ports(it)[end] != ports(suggested)[end]);
        for (index, other) in others.unique_by(|(_, it)| ports(it)[end]) {
            desk.label(ports(other)[end], [Mark::Source, Mark::Destination][end], label, desk.edit(take(index)));
        }
    }
    if all.iter().any(|other| ports(other) != ports(suggested)) {
        desk.offer.prompt.text.push_str(" Tap a marked port to use it instead.");
    }
    if let Some(index) = all.iter().position(|other| ports(other) == ports(suggested) && other != suggested) {
        desk.offer.option("Another route", Role::Plain, desk.edit(take(index)));
    }
    desk.offer.prompt.arrows.push(voyage(now, ports(suggested)));

    let escorts = picker::escorts(desk, &routes::escorts_at_hand(now, from, to, suggested), &suggested.escorts);
    let staying = Crossing { escorts, ..suggested.clone() };
    let have_arrived = staying.escorts.iter().all(|it| it.berth.port() == Some(staying.to));
    let gather = if have_arrived { staying.from } else { staying.to };
    let sailing = Crossing { gather: Some(gather), ..staying.clone() };
    let may_sail = !staying.escorts.is_empty() && routes::open(now, from, to, &Route::Sea(sailing.clone())).is_ok();
    let sails = may_sail && draft.escorts_sail;
    if may_sail {
        let label = format!("Escorts end in {}", now.map.name(gather));
        desk.offer.option(label, Role::Toggle(sails), desk.edit(|draft| draft.sea.escorts_sail = !sails));
    }
    Some(if sails { sailing } else { staying })
}

fn route_name(route: &Route) -> &'static str {
    match route {
        Route::Overland => "by land",
        Route::Sea(_) => "by sea",
        Route::Atlantic(_) => "by Atlantic convoy",
        Route::MiddleEast(_) => "through the Middle East",
    }
}

fn particulars(now: &Situation, Transfer { to, route, .. }: &Transfer) -> Vec<[String; 2]> {
    let mut rows = match route {
        Route::Sea(crossing) => overseas::particulars(now, crossing).into(),
        Route::Atlantic(ships) | Route::MiddleEast(ships) if !ships.is_empty() => {
            vec![["Escorts".into(), words::forces(ships.iter().copied().map(Target::Ships))]]
        }
        _ => Vec::new(),
    };
    let delay =
        transfers::is_delayed(now, *to, route).then(|| ["Arrives".into(), "Next turn, for two SRs each".into()]);
    rows.extend(delay);
    rows
}

pub fn consent(desk: &mut Desk, Request { asker, favour, .. }: &Request) {
    let now = desk.now;
    let (rule, wish, rows) = match favour {
        Favour::Order(Action::Economy(economy::Action::Transfer(transfer @ Transfer { from, to, brps, .. }))) => {
            let rule = if from.is_major() { "14.9" } else { "14.95" };
            let wish = format!("transfer {} from {from} to {to}, for an SR of each", count(*brps, "BRP"));
            (rule, wish, particulars(now, transfer))
        }
        Favour::Order(Action::Sea(sea::Action::Ship(shipment))) => {
            desk.offer.prompt.arrows.push(voyage(now, [shipment.crossing.from, shipment.crossing.to]));
            let wish = format!("have your ships carry {}", overseas::cargo_name(now, shipment.cargo));
            ("7.7", wish, overseas::particulars(now, &shipment.crossing).into())
        }
        Favour::Order(_) => ("7.7", "use your forces".into(), Vec::new()),
        Favour::Units => {
            let (impulse, camp) = (now.active(), now.camp(desk.nation));
            for active in impulse.active.iter().filter(|active| camp.contains(now.unit(active.unit).nation)) {
                desk.mark(now.hex_of(active.unit), Mark::Selected, None);
            }
            let chit = words::chit(now, impulse.chit);
            (
                "4.12",
                format!("use your units in this impulse ({chit}). Any that it uses are spent for the turn"),
                Vec::new(),
            )
        }
    };
    desk.offer.ask(format!("{asker} asks"), rule, format!("{asker} wishes to {wish}."));
    if !rows.is_empty() {
        let section = Section::new("Request").text("Ships that escort can do nothing else this turn.").rows(rows);
        desk.offer.prompt.card = Some(Sheet { title: asker.to_string(), sections: vec![section] });
    }
    desk.offer.option("Agree", Role::Confirm, act(sea::Action::Agree.into()));
    desk.offer.option("Refuse", Role::Plain, act(Action::Done));
}
