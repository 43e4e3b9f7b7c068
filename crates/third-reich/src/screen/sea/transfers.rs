//! Sending BRPs, and asking an ally's leave.

use engine::screen::{Role, Section, Sheet};
use itertools::Itertools;

use super::{boxes::voyage, overseas, picker};
use crate::{
    Action, Nation, Situation,
    economy::{self, Route, Transfer, routes, transfers},
    redeployment::{self, consent::Request},
    sailing::Target,
    screen::{
        desk::{Desk, act},
        words::{self, count},
    },
    sea,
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
    let Some(mut route) = ways.get(way).cloned() else { return };
    match &mut route {
        Route::Atlantic(ships) | Route::MiddleEast(ships) => {
            *ships = picker::escorts(desk, &routes::escort_pool(now, from).collect_vec(), ships);
        }
        Route::Sea(crossing) => desk.offer.prompt.arrows.push(voyage(now, [crossing.from, crossing.to])),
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

pub fn consent(desk: &mut Desk, Request { asker, order, .. }: &Request) {
    let now = desk.now;
    let (rule, wish, rows) = match order {
        Action::Economy(economy::Action::Transfer(transfer @ Transfer { from, to, brps, .. })) => {
            let rule = if from.is_major() { "14.9" } else { "14.95" };
            let wish = format!("transfer {} from {from} to {to}, for an SR of each", count(*brps, "BRP"));
            (rule, wish, particulars(now, transfer))
        }
        Action::Sea(sea::Action::Ship(shipment)) => {
            desk.offer.prompt.arrows.push(voyage(now, [shipment.crossing.from, shipment.crossing.to]));
            let wish = format!("have your ships carry {}", overseas::cargo_name(now, shipment.cargo));
            ("7.7", wish, overseas::particulars(now, &shipment.crossing).into())
        }
        _ => ("7.7", "use your forces".into(), Vec::new()),
    };
    desk.offer.ask(format!("{asker} asks"), rule, format!("{asker} wishes to {wish}."));
    if !rows.is_empty() {
        let section = Section::new("Request").text("Ships that escort can do nothing else this turn.").rows(rows);
        desk.offer.prompt.card = Some(Sheet { title: asker.to_string(), sections: vec![section] });
    }
    desk.offer.option("Agree", Role::Confirm, act(sea::Action::Agree.into()));
    desk.offer.option("Refuse", Role::Plain, act(Action::Done));
}
