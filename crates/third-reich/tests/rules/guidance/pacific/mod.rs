//! The Pacific's orders, given by taps.

mod entry;
mod forces;
mod production;
mod questions;
mod redeployment;

use hexfront_third_reich::{markers::Marker, pacific::Track};

use super::*;

const WEST_COAST: &str = "P0557";
const EAST_COAST: &str = "P1157";
const PEARL_HARBOR: &str = "P9443";
const YOKOHAMA: &str = "P7921";
const KWAJALEIN: &str = "P7945";
const WAKE: &str = "P8338";
const SHANGHAI: &str = "P6215";

fn at_war() -> Fixture {
    Fixture::pacific().pacific_war()
}

/// A hex of China next to Shanghai.
fn inland() -> String {
    let rules = Fixture::pacific().rules();
    rules.map.by_land(hex(SHANGHAI)).next().unwrap().to_string()
}

fn with_divisions(fixture: Fixture, nation: Nation, face: &str) -> Fixture {
    let pooled = fixture.unit(nation, face, "pool").unit(nation, face, "pool");
    pooled.with(|position| position.units.iter_mut().rev().take(2).for_each(|unit| unit.division = true))
}
