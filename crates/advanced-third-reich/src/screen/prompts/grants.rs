//! Grants of BRPs, and the Persian route.

use engine::screen::Role;
use itertools::{Itertools, iproduct};

use super::hand;
use crate::{
    Nation, Order, Route, Ruling, Situation,
    economy::{accounts, grants},
    screen::desk::{Desk, Draft, Grant, draft, flag},
};

const STEP: u16 = 5;

fn check(now: &Situation, Grant { from, to, brps, route }: Grant) -> Ruling {
    grants::check(now, from, to, brps, route)
}

/// Each way by which BRPs could go, with as many as one redeployment carries.
fn channels(now: &Situation) -> Vec<Grant> {
    let all = iproduct!(now.acting().majors(), Nation::MAJORS, [Route::Direct, Route::Murmansk, Route::Persia]);
    let open = all.map(|(from, to, route)| Grant { from, to, brps: 1, route }).filter(|&it| check(now, it).is_ok());
    let load = |least| {
        (1..=grants::BRPS_A_REDEPLOYMENT).rev().map(|brps| Grant { brps, ..least }).find(|&it| check(now, it).is_ok())
    };
    open.filter_map(load).collect_vec()
}

pub fn offer(desk: &mut Desk) {
    let now = desk.now;
    channels(now).into_iter().take(1).for_each(|grant| desk.open("Grant BRPs", Draft::Grant(grant)));
    for power in now.acting().majors() {
        if let Ok(cost) = grants::may_open_persia(now, power) {
            desk.act(format!("{} opens Persia: {cost} BRPs", power.name()), Role::Plain, Order::OpenPersia(power));
        }
    }
}

pub fn assemble(desk: &mut Desk, grant: Grant) {
    let (now, Grant { from, to, brps, route }) = (desk.now, grant);
    let way = match route {
        Route::Direct => "They arrive at once.",
        Route::Murmansk => "They arrive as the game turn ends, less what the enemy sinks.",
        Route::Persia => "They arrive in the next turn, unless the Axis cuts the route.",
    };
    let text = format!("{way} Each {} take one redeployment.", grants::BRPS_A_REDEPLOYMENT);
    desk.say(format!("{} to {}", from.name(), to.name()), text);
    for other in channels(now) {
        let by = ["", " by Murmansk", " by Persia"][other.route as usize];
        let is_chosen = Grant { brps, ..other } == grant;
        desk.offer.piece(
            flag(other.from),
            format!("to {}{by}", other.to.name()),
            is_chosen,
            draft(Draft::Grant(other)),
        );
    }
    let set = |brps| check(now, Grant { brps, ..grant }).map(|()| draft(Draft::Grant(Grant { brps, ..grant })));
    let lower = |by| brps.checked_sub(by).and_then(|less| set(less).ok());
    desk.offer.quantity("BRPs".into(), brps.into(), lower(1), set(brps + 1));
    desk.offer.quantity("In fives".into(), (brps / STEP).into(), lower(STEP), set(brps + STEP));
    desk.offer.figure("May spend", accounts::allowance(now, from));
    hand::redeployments_left(desk);
    desk.confirm(format!("Grant {brps}"), Order::Grant { from, to, brps, route });
    desk.cancel();
}
