//! Partisan warfare (49.2 to 51).

mod resistance;
mod soviet;
mod units;
mod yugoslav;

use hexfront_war_in_europe::campaign::partisans::Command::{self as Order, *};

use crate::support::*;

fn order(order: Order) -> Command {
    Command::Partisans(order)
}

fn plant(at: &str) -> Command {
    order(Plant(hex(at)))
}

fn rouse(numbers: &[u16]) -> Command {
    order(Rouse(numbers.iter().copied().map(UnitId).collect()))
}
