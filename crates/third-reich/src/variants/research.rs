//! Paying for an atomic bomb, as Japan (28.7) and Germany (3.14) both do.

use super::{Action, Event, Moment, Order};
use crate::{
    Cause, Nation, Outcome, Season, Situation, Turn,
    economy::{brps, funds},
};

pub const READY: Turn = Turn { year: 1945, season: Season::Summer };
pub const YEARLY_COST: u8 = 10;

pub fn paid(now: &Situation, nation: Nation) -> u32 {
    now.variants.research.iter().filter(|it| it.0 == nation).map(|it| u32::from(it.2)).sum()
}

/// Payments are made once the Spring's income is in.
pub fn is_due(now: &Situation, moment: Moment, nation: Nation, cost: u8) -> bool {
    let is_time = moment == Moment::AfterIncome && now.turn.season == Season::Spring;
    is_time && now.stands(nation) && funds(now, nation) >= cost.into()
}

/// Whether a nation has paid this much in all, and for the current year, and its marker's time has come.
pub fn bears_fruit(now: &Situation, nation: Nation, total: u32) -> bool {
    let is_paid_up = now.variants.research.iter().any(|&(payer, year, _)| (payer, year) == (nation, now.turn.year));
    is_paid_up && now.turn >= READY && now.stands(nation) && paid(now, nation) >= total
}

pub fn progress(now: &Situation, nation: Nation, total: u32) -> String {
    format!("{nation} has paid {} of {total}", paid(now, nation))
}

pub fn choices(cost: u8) -> Vec<Order> {
    vec![Order::button(format!("Pay {cost} BRPs"), Action::FundResearch)]
}

pub fn fund(now: &Situation, nation: Nation, cost: u8) -> Outcome {
    let payment = brps(now, nation, -i32::from(cost), Cause::Marker);
    Outcome::of(Event::Researched { nation, brps: cost }.into()).and_all(payment)
}
