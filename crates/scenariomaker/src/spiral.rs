//! Reads what is in production, such as `German 3x6-5 7xair 3xu-boat-hull`. A hull is a ship that is only completing
//! the first of its two steps.

use anyhow::{Context, Result, anyhow};
use war_in_europe::{
    Date, Nation, Position,
    campaign::production::{Product, Work},
};

use crate::counters::Counters;

/// 26.84
const SECOND_STEP_WEEKS: u16 = 20;

/// The cycle is written as `0/8/41`.
pub fn load(position: &mut Position, counters: &Counters, cycle: &str, list: &str) -> Result<()> {
    let due: Date = cycle.replacen("0/", "1/", 1).parse().map_err(|fault: String| anyhow!(fault))?;
    let mut words = list.split_whitespace();
    let nation: Nation = words.next().and_then(|word| word.parse().ok()).context("a nation comes first")?;
    let side = position.side_of(nation).context("a neutral produces nothing")?;
    for word in words {
        let (count, name) = word.split_once('x').unwrap_or(("1", word));
        let (name, due) = name.strip_suffix("-hull").map_or((name, due), |ship| (ship, due.after(SECOND_STEP_WEEKS)));
        let product = match name.parse() {
            Ok(asset) => Product::Points(side, asset),
            Err(_) => Product::Unit(counters.unit(nation, name)?.counter),
        };
        position.campaign.production.spiral.push(Work { due, product, count: count.parse()? });
    }
    position.campaign.production.spiral.sort_by_key(|work| work.due);
    Ok(())
}
