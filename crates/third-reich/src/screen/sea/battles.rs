//! The decisions of the Sea Control and Raiding Segment.

use engine::screen::{Mark, Role, Section, Sheet};
use itertools::Itertools;

use super::{boxes, sheets};
use crate::{
    SeaBox, Zone,
    sailing::Round,
    screen::{
        desk::{Desk, act},
        ledger,
        words::count,
    },
    sea::{
        Action,
        contest::{Docket, ROUNDS},
        homing,
        raiding::{Raid, sum},
    },
};

pub fn order(desk: &mut Desk, Docket { raids, zones }: Docket) {
    let (now, (title, rule, what)) = (
        desk.now,
        match raids {
            true => ("Order of raids", "6.61", "raid"),
            false => ("Order of sea battles", "6.51", "battle"),
        },
    );
    desk.offer.ask(title, rule, format!("Tap the box whose {what} comes next, or take them all from north to south."));
    let mut sections = Vec::new();
    for zone in zones.iter() {
        let sea_box = if raids { SeaBox::Raiding(zone) } else { SeaBox::Control(zone) };
        if let Some(hex) = now.charts.sea.hex_of(sea_box) {
            desk.mark(hex, Mark::Target, act(Action::Next(zone).into()));
        }
        sections.push(if raids { sheets::raid(now, zone) } else { sheets::control(now, zone) });
    }
    desk.offer.prompt.card = Some(Sheet { title: title.into(), sections });
    desk.finish("Take them as they come");
}

pub fn withdraw(desk: &mut Desk, zone: Zone, round: u8) {
    let (now, sea_box) = (desk.now, SeaBox::Control(zone));
    let text = format!(
        "Round {round} of {ROUNDS} is over. Fight on, or withdraw: everything, or what you tap here to a marked base."
    );
    desk.offer.ask(format!("Battle for the {zone}"), "6.31", text);
    let mut board = ledger::sea::ahead(now, desk.nation, &Round::for_control(zone));
    board.sections.push(sheets::control(now, zone).counters([]));
    desk.offer.prompt.card = Some(board);
    boxes::show_havens(desk, &homing::forces(now, desk.nation, Some(sea_box)));
    desk.offer.option("Withdraw everything", Role::Plain, act(Action::Withdraw.into()));
    desk.finish("Fight on");
}

pub fn plunder(desk: &mut Desk, raid: &Raid, hits: u32) {
    let (now, victims) = (desk.now, raid.victims(desk.now, desk.nation));
    let chosen = desk.draft.sea.shares.clone().unwrap_or_else(|| raid.suggestion(now, desk.nation, hits));
    let share = |nation| chosen.iter().find(|&&(victim, _)| victim == nation).map_or(0, |&(_, share)| share);
    let text =
        format!("Your raiders have scored {}. Each destroys one BRP of the enemy you choose.", count(hits, "hit"));
    desk.offer.ask(format!("Raid in the {}", raid.zone), "6.61", text);
    for &(nation, room) in &victims {
        // The total is fixed, so one more here is one fewer elsewhere.
        let shift = |from, to| {
            let moved = |victim| share(victim) + u8::from(victim == to) - u8::from(victim == from);
            let shares = victims.iter().map(|&(victim, _)| (victim, moved(victim))).collect_vec();
            desk.edit(|draft| draft.sea.shares = Some(shares))
        };
        let others = || victims.iter().copied().filter(|&(other, _)| other != nation);
        let donor = others().find(|&(other, _)| share(other) > 0).filter(|_| share(nation) < room);
        let taker = others().find(|&(other, room)| share(other) < room).filter(|_| share(nation) > 0);
        let (less, more) = (taker.map(|(to, _)| shift(nation, to)), donor.map(|(from, _)| shift(from, nation)));
        desk.offer.quantity(format!("BRPs of {nation}"), share(nation).into(), less, more);
    }
    let rows =
        victims.iter().map(|&(nation, room)| [nation.to_string(), now.stockpile(nation).to_string(), room.to_string()]);
    let section = Section::new("Trade at risk").columns(["Nation", "Stockpile", "Can still lose"]).rows(rows);
    desk.offer.prompt.card = Some(Sheet { title: raid.zone.to_string(), sections: vec![section] });
    if let Some(hex) = now.charts.sea.hex_of(SeaBox::Raiding(raid.zone)) {
        desk.mark(hex, Mark::Engaged, None);
    }
    desk.offer.option(
        format!("Destroy {}", count(sum(&chosen), "BRP")),
        Role::Confirm,
        act(Action::Plunder(chosen).into()),
    );
}
