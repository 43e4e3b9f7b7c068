//! What the defenders are asked before the battles, and after them.

use engine::screen::{Mark, Role};
use itertools::Itertools;

use crate::{
    Action, Dive, Duty, Group, Situation, Space, Unit,
    combat::{kamikaze, replies, stranded},
    odds::Matchup,
    screen::{
        battle_board, capitalised, counters,
        desk::{Desk, Look, Row, picked},
    },
    situation::Sketch,
    unit::in_words,
};

/// So many like ships are shown one by one.
const SHIPS_SHOWN: usize = 3;

pub fn kamikaze(desk: &mut Desk) {
    let now = desk.now;
    desk.offer.ask(
        "Kamikaze",
        "kamikaze",
        "Each token hits its ship on 2 or less. Name them all before any is thrown.",
    );
    let ships = kamikaze::targets(now)
        .into_iter()
        .flat_map(|(zone, it)| it.units().take(SHIPS_SHOWN).map(move |ship| (zone, ship)));
    let ships = ships.collect_vec();
    let row = |&(zone, ship): &(Space, Unit)| Row {
        look: Look::Beside(counters::group(Group(1, ship.rested()))),
        ..Row::number(format!("{}, {zone}", capitalised(ship.kind)), now.kamikaze.into())
    };
    let dives = |counts: &[u16]| {
        let dives = ships.iter().zip(counts).map(|(&(zone, ship), &tokens)| Dive { zone, ship, tokens: tokens as u8 });
        dives.filter(|dive| dive.tokens > 0).collect_vec()
    };
    let dives = dives(
        &desk.steppers(ships.iter().map(row).collect(), |counts| kamikaze::launch(now, &dives(counts)).map(drop)),
    );
    ships.iter().for_each(|&(zone, _)| desk.point_at(zone, Mark::Engaged));
    desk.offer.figure("Tokens left", now.kamikaze - dives.iter().map(|dive| dive.tokens).sum::<u8>());
    match dives.is_empty() {
        true => desk.button("Spend none", Role::Finish, Action::Done),
        false => desk.button("Dive", Role::Confirm, Action::Kamikaze(dives)),
    }
}

/// Lets the player pick among the aircraft, and returns the order.
fn take_off(desk: &mut Desk, able: &[(Space, Group)], [go, stay]: [&str; 2]) -> Action {
    let (now, decision) = (desk.now, desk.decision);
    let rows = able.iter().map(|&(base, group)| Row::of(group, base, 0)).collect();
    let check = |counts: &[u16]| decision.judge(now, &Action::TakeOff(picked(able, counts))).map(drop);
    let aircraft = picked(able, &desk.steppers(rows, check));
    let (label, role) = if aircraft.is_empty() { (stay, Role::Finish) } else { (go, Role::Confirm) };
    let action = if aircraft.is_empty() { Action::Done } else { Action::TakeOff(aircraft) };
    desk.button(label, role, action.clone());
    action
}

pub fn scramble(desk: &mut Desk, zone: Space) {
    let (now, able) = (desk.now, replies::scramblers(desk.now, desk.decision.power, zone));
    desk.offer.ask(
        "Scramble",
        "scramble",
        format!("{} has come to {zone}. Each air base may send three aircraft.", now.power),
    );
    desk.point_at(zone, Mark::Engaged);
    able.iter().for_each(|&(base, _)| desk.point_at(base, Mark::Source));
    let (action, mut sketch) = (take_off(desk, &able, ["Scramble", "Stay on the ground"]), Sketch::new(now));
    sketch.add(desk.decision.judge(now, &action).map(|outcome| outcome.events).unwrap_or_default());
    let matchup = Matchup::at(&sketch.now(), zone);
    let odds = matchup.odds();
    desk.offer.prompt.figures = battle_board::figures(&matchup, &odds);
    desk.offer.prompt.card = Some(battle_board::sheet(battle_board::name(zone), &matchup, Some(&odds)));
}

fn raiders(now: &Situation, at: Space) -> String {
    in_words(now.groups_where(at, |unit| unit.duty == Duty::Raid))
}

pub fn intercept(desk: &mut Desk, at: Space) {
    let now = desk.now;
    let stakes = match (now.options.earlier_raids, now.house_rules()) {
        (true, _) => "Fighters would hit on 2 or less, and bombers on 1.",
        (false, true) => "Each aircraft would throw one die, needing 1. One interceptor cancels every bomber's +2.",
        (false, false) => "Each aircraft would throw one die, needing 1.",
    };
    desk.offer.ask("Intercept", "raids", format!("{} raids {at} with {}. {stakes}", now.power, raiders(now, at)));
    desk.point_at(at, Mark::Engaged);
    take_off(desk, &replies::interceptors(now, desk.decision.power, at), ["Intercept", "Stay on the ground"]);
}

pub fn divert(desk: &mut Desk, from: Space, group: Group) {
    desk.offer.ask("Stranded aircraft", "stranded aircraft", format!("Tap where to land {group} from {from}."));
    let count = desk.steppers(vec![Row::of(group, from, group.0)], |_| Ok(()))[0];
    for (to, room) in stranded::refuges(desk.now, from, group) {
        let order = desk.order(Action::Divert(count.max(1).min(room), to)).ok();
        desk.offer.space(to.into(), Mark::Destination, "", order);
    }
    desk.point_at(from, Mark::Selected);
}
