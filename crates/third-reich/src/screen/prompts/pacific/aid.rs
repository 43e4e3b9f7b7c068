//! BRPs for China.

use engine::screen::Role;

use super::{conclude, weigh};
use crate::{
    Nation::UnitedStates,
    economy::funds,
    pacific::{
        Action,
        aid::{self, COST_OF_THE_CALCUTTA_ROUTE},
    },
    redeployment::escorts::SURF_FACTORS,
    screen::{desk::Desk, words::count},
};

/// The sum that is first proposed, where more could go.
const USUAL: u8 = 10;

/// What can be sent, the most first.
fn sums(desk: &Desk) -> Vec<u8> {
    let orders = aid::orders(desk.now, desk.nation).into_iter();
    orders.filter_map(|it| if let Action::Aid(brps) = it { Some(brps) } else { None }).collect()
}

/// The ways in from redeployment.
pub fn show_entrance(desk: &mut Desk) {
    let (now, major) = (desk.now, desk.nation);
    let Some(faction) = aid::faction(now, major).filter(|_| desk.draft.hex.is_none()) else { return };
    let least = if major == UnitedStates { 2 } else { 1 };
    let first = sums(desk).into_iter().find(|&it| it <= USUAL).unwrap_or(least);
    let next = aid::send(now, major, first).map(|_| weigh(Action::Aid(first)));
    desk.offer.option(format!("Aid to {faction}…"), Role::Plain, next);
    if aid::open_route(now, major).is_ok() {
        desk.offer.option("Calcutta Trade Route…", Role::Plain, weigh(Action::OpenCalcuttaRoute));
    }
}

pub fn send(desk: &mut Desk, brps: u8) {
    let (now, major, sums) = (desk.now, desk.nation, sums(desk));
    let faction = aid::faction(now, major).unwrap_or(major);
    let (rule, text) = match major {
        UnitedStates => {
            ("23.48", format!("It takes an SR and {SURF_FACTORS} SURF as an escort, and only half of it arrives."))
        }
        _ => ("25.1", "It takes one of your SRs, and all of it arrives.".into()),
    };
    desk.offer.ask(format!("Aid to {faction}"), rule, text);
    desk.offer.figure("BRPs to give", funds(now, major));
    desk.offer.figure("Its stockpile", now.stockpile(faction));
    desk.offer.figure("Arriving", aid::arriving(major, brps));
    let step = |to: Option<&u8>| to.map(|&to| weigh(Action::Aid(to)));
    let (less, more) = (step(sums.iter().find(|&&it| it < brps)), step(sums.iter().rfind(|&&it| it > brps)));
    desk.offer.quantity("BRPs".into(), brps.into(), less, more);
    conclude(desk, format!("Send {}", count(brps, "BRP")), &Action::Aid(brps));
}

pub fn calcutta_route(desk: &mut Desk) {
    let text = "With Rangoon lost, no aid reaches China. This route carries it from next turn on, for as long as Japan \
                does not hold Calcutta.";
    desk.offer.ask("Calcutta Trade Route", "23.48", text);
    desk.offer.figure("BRPs to spend", funds(desk.now, desk.nation));
    conclude(desk, format!("Open it for {COST_OF_THE_CALCUTTA_ROUTE} BRPs"), &Action::OpenCalcuttaRoute);
}
