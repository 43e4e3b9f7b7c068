//! BRPs for the Chinese factions (23.48, 25.1).

use engine::{Refusal, ensure};

use super::{Action, Theatre, china};
use crate::{
    Cause,
    Nation::{self, Japan, UnitedStates},
    Outcome, Situation,
    economy::{Event as Industry, Remittance, brps, routes, spend},
    politics::{Fact, note},
    redeployment,
};

/// 23.48
const MOST_IN_A_TURN: u8 = 10;
pub const COST_OF_THE_CALCUTTA_ROUTE: i32 = 10;

pub fn orders(now: &Situation, major: Nation) -> Vec<Action> {
    let amounts = (1..=most(now, major).unwrap_or(0)).rev().filter(|&it| major != UnitedStates || it % 2 == 0);
    let aid = amounts.filter(|&amount| send(now, major, amount).is_ok()).map(Action::Aid);
    aid.chain(open_route(now, major).ok().map(|_| Action::OpenCalcuttaRoute)).collect()
}

pub fn faction(now: &Situation, major: Nation) -> Option<Nation> {
    china::FACTIONS
        .into_iter()
        .find(|&it| china::patron(it) == Some(major) && now.stands(it) && !now.wars(major).contains(it))
}

/// Half of what the United States sends is lost on the way.
pub fn arriving(major: Nation, sent: u8) -> u8 {
    if major == UnitedStates { sent / 2 } else { sent }
}

fn is_japanese(now: &Situation, city: &str) -> bool {
    now.map.city(city).is_some_and(|hex| now.is_held_by(now.camp(Japan), hex))
}

/// The most that a major may send now, before it counts its BRPs, SRs and ships.
fn most(now: &Situation, major: Nation) -> Result<u8, Refusal> {
    let to =
        faction(now, major).ok_or_else(|| Refusal::new("25.1", format!("{major} has no Chinese faction to aid")))?;
    let sent = || now.industry.transfers.iter().filter(|it| it.to == to);
    ensure!(sent().all(|it| it.turn != now.turn), "23.48", "{to} has had its aid for this turn");
    if major != UnitedStates {
        // 14.91
        let left = now.power(to).economy.map_or(0, |it| it.base) - sent().map(|it| i32::from(it.brps)).sum::<i32>();
        return Ok(u8::try_from(left.max(0)).unwrap_or(u8::MAX));
    }
    let is_detoured =
        now.since(Fact::CalcuttaRoute).is_some_and(|opened| opened < now.turn) && !is_japanese(now, "Calcutta");
    ensure!(
        is_detoured || !is_japanese(now, "Rangoon"),
        "23.48",
        "With Rangoon lost, aid needs the Calcutta Trade Route"
    );
    Ok(now.us_level(Theatre::Pacific).filter(|_| now.pacific.limited_war).map_or(MOST_IN_A_TURN, |level| level.aid))
}

pub fn send(now: &Situation, from: Nation, amount: u8) -> Result<Outcome, Refusal> {
    let (most, to) = (most(now, from)?, faction(now, from).unwrap_or(from));
    let rule = if from == UnitedStates { "23.48" } else { "14.91" };
    ensure!(
        amount <= most && arriving(from, amount) > 0,
        rule,
        "{from} can send {to} at most {most} BRPs now, and one must arrive"
    );
    let way = [now.map.capital(to).unwrap_or(geography::Hex::NOWHERE); 2];
    let escort = if from == UnitedStates { routes::escort_any(now, from)? } else { Outcome::default() };
    Ok(Outcome::of(
        Industry::Transferred { remittance: Remittance { from, to, brps: amount, turn: now.turn }, delayed: false }
            .into(),
    )
    .with(redeployment::pay(now, from, from, 1, false, way)?)
    .with(escort)
    .and_all(spend(now, from, amount.into(), Cause::Transfer)?)
    .and_all(brps(now, to, arriving(from, amount).into(), Cause::Transfer)))
}

pub fn open_route(now: &Situation, major: Nation) -> Result<Outcome, Refusal> {
    let is_needed = major == UnitedStates && is_japanese(now, "Rangoon") && now.since(Fact::CalcuttaRoute).is_none();
    ensure!(is_needed, "23.48", "The United States opens the Calcutta Trade Route once, after Rangoon has fallen");
    ensure!(!is_japanese(now, "Calcutta"), "23.48", "Japan holds Calcutta");
    Ok(Outcome::of(note(Fact::CalcuttaRoute)).and_all(spend(now, major, COST_OF_THE_CALCUTTA_ROUTE, Cause::Transfer)?))
}
