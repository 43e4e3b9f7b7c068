//! The random player's part in sea zones and their boxes, and what must hold of them.

use itertools::Itertools;
use rand::Rng;

use super::random::Player;
use crate::{
    Action, Berth, Phase, Port, SeaBox, Ship, Situation,
    sailing::{Kind, Target},
    sea::{self, Course, Event, Posting, Question, homing, placement, ports, trade},
};

pub fn action(player: &mut Player<impl Rng>, question: &Question) -> Option<Action> {
    let (now, nation) = (player.now, player.nation);
    let order = match *question {
        Question::Place => post(player)?,
        Question::Order(docket) => sea::Action::Next(player.pick(docket.zones.iter()).filter(|_| player.percent(30))?),
        Question::Withdraw { .. } if player.percent(20) => sea::Action::Withdraw,
        Question::Withdraw { zone, .. } => player.percent(15).then(|| send(player, Some(SeaBox::Control(zone))))??,
        Question::Plunder(ref raid, hits) => {
            let (victim, room) = player.pick(raid.victims(now, nation))?;
            sea::Action::Plunder(vec![(victim, room.min(u8::try_from(hits).ok()?))])
        }
        Question::Consent(_) => return player.percent(15).then_some(Action::Done),
        Question::Return => player.percent(25).then(|| send(player, None))??,
    };
    Some(order.into())
}

fn post(player: &mut Player<impl Rng>) -> Option<sea::Action> {
    let (now, major, raids) = (player.now, player.nation, player.now.phase == Phase::Raiding);
    if !player.percent(if now.enemies(major).is_empty() { 10 } else { 60 }) {
        return None;
    }
    if player.percent(10) {
        return Some(sea::Action::Post(placement::as_before(now, major)));
    }
    let is_fit = |force: &Target| player.percent(if (force.kind() == Kind::SUB) == raids { 90 } else { 15 });
    let forces = placement::candidates(now, major).filter(is_fit).collect_vec();
    let force = player.pick(forces)?;
    let zones = placement::radius(now, force).ok()?.iter();
    let zone = player.pick(zones.filter(|&zone| !raids || trade::prey(now, force.nation(), zone).next().is_some()))?;
    let force = if player.percent(50) { force } else { force.with(player.pick(1..=force.factors())?) };
    Some(sea::Action::Post(vec![Posting { force, to: placement::box_of(now.phase, zone) }]))
}

fn send(player: &mut Player<impl Rng>, only: Option<SeaBox>) -> Option<sea::Action> {
    let force = player.pick(homing::forces(player.now, player.nation, only))?;
    let (to, factors) = player.pick(homing::havens(player.now, force))?;
    Some(sea::Action::Send { force: force.with(factors), to })
}

pub fn audit(now: &Situation) -> Result<(), String> {
    for flotilla in now.navy.iter() {
        let fault = match flotilla.berth {
            Berth::Box(_) if flotilla.ship == Ship::Lc => "landing craft are in a box",
            Berth::Box(_) if matches!(now.phase, Phase::Builds | Phase::Chits) => "ships have stayed in a box",
            Berth::Ready(port) | Berth::Spent(port) if !now.map.is_depot(port) => {
                let moored = now.navy.in_port(port).filter(|other| other.ship == flotilla.ship);
                let most = match (ports::kind(now, port), flotilla.ship) {
                    (Some(Port::Minor), Ship::Surf) => 18,
                    (Some(Port::Minor), Ship::Cv | Ship::Sub) => 6,
                    (_, Ship::Surf) => 36,
                    _ => u32::MAX,
                };
                if moored.map(|other| u32::from(other.factors)).sum::<u32>() <= most {
                    continue;
                }
                "a port is over its capacity"
            }
            _ => continue,
        };
        return Err(format!("{fault}: {flotilla:?}"));
    }
    Ok(())
}

pub fn feat(event: &Event) -> Option<&'static str> {
    Some(match event {
        Event::BattleBegan(_) => "sea_control_battles",
        Event::Hunted(_) => "raiders_hunted",
        Event::Raided(_) => "raids",
        Event::Escorted(_) => "escorted_srs",
        Event::Crossed { course: Course::Cape, .. } => "srs_round_the_cape",
        Event::Crossed { american: 1.., .. } => "srs_from_the_us_box",
        Event::Crossed { .. } => "srs_by_sea",
        Event::TradeChanged(trade) if trade.detour => "trade_detours",
        _ => return None,
    })
}
