//! `hexfront odds`.

use std::collections::BTreeMap;

use catalog::workbench::third_reich_odds::{Reckoning, reckon};
use serde_json::json;

use crate::output::Output;

#[derive(clap::Args)]
pub struct Arguments {
    game: String,
    /// The attackers, such as "4-6 ARM, 3-3 INF, 5 TAC"
    #[arg(long)]
    attack: String,
    /// The defenders of one hex, written the same way
    #[arg(long)]
    defend: String,
    /// Any of mountain, swamp, fortress, objective and river, with commas
    #[arg(long)]
    terrain: Vec<String>,
}

pub fn run(arguments: &Arguments, output: Output) -> anyhow::Result<()> {
    catalog::title(&arguments.game)?;
    let Reckoning { attack_dice, defence_dice, cleared, cleared_after_air_battle } =
        reckon(&arguments.attack, &arguments.defend, &arguments.terrain.join(","))?;
    let report = json!({
        "attack_dice": attack_dice,
        "defence_dice": defence_dice,
        "cleared": cleared,
        "cleared_after_air_battle": cleared_after_air_battle,
    });
    output.print(&report, || {
        let mut words = format!(
            "Attack: {}\nDefence: {}\nCleared: {:.2}%",
            dice(&attack_dice),
            dice(&defence_dice),
            100.0 * cleared
        );
        if cleared_after_air_battle < cleared {
            words += &format!(", or {:.2}% if the air battle is still to be fought", 100.0 * cleared_after_air_battle);
        }
        words
    })
}

fn dice(dice: &BTreeMap<u8, u32>) -> String {
    let groups: Vec<_> = dice.iter().map(|(hits_on, count)| format!("{count} hitting on {hits_on}+")).collect();
    if groups.is_empty() { "no dice".into() } else { groups.join(", ") }
}
