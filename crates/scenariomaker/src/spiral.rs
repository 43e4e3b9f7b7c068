//! Reads what is in production, such as `German 3x6-5 7xair 3xu-boat-hull`. A hull is a ship that is only completing
//! the first of its two steps.

use anyhow::{Context, Result, anyhow};
use war_in_europe::{
    Date, Nation, Position, Side,
    campaign::production::{Product, Work},
};

use crate::counters::Counters;

/// 26.84
const SECOND_STEP_WEEKS: u16 = 20;

/// The cycle is written as `0/8/41`.
pub fn load(position: &mut Position, counters: &Counters, cycle: &str, list: &str) -> Result<()> {
    let due: Date = cycle.replacen("0/", "1/", 1).parse().map_err(|fault: String| anyhow!(fault))?;
    let mut maker: Option<(Nation, Side)> = None;
    for word in list.split_whitespace() {
        if let Ok(nation) = word.parse() {
            maker = position.side_of(nation).map(|side| (nation, side));
            continue;
        }
        let (nation, side) = maker.context("a nation at war comes first")?;
        let (count, name) = word.split_once('x').unwrap_or(("1", word));
        let (name, due) = name.strip_suffix("-hull").map_or((name, due), |ship| (ship, due.after(SECOND_STEP_WEEKS)));
        let product = match name.parse() {
            Ok(asset) => Product::Points(side, asset),
            Err(_) => Product::Unit(counters.unit(nation, name)?.counter),
        };
        position.campaign.production.spiral.push(Work { due, product, count: count.parse()?, siberian: false });
    }
    position.campaign.production.spiral.sort_by_key(|work| work.due);
    Ok(())
}
