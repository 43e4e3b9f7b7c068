//! `hexfront odds`.

use std::collections::BTreeMap;

use anyhow::{anyhow, ensure};
use catalog::workbench::{
    Role,
    global_odds::{self, Theatre},
    third_reich_odds::{Reckoning, reckon},
};
use clap::ValueEnum;
use serde_json::json;

use crate::output::Output;

#[derive(clap::Args)]
pub struct Arguments {
    game: String,
    /// The attackers, such as "4-6 ARM, 3-3 INF, 5 TAC" or "3 infantry, 2 tanks"
    #[arg(long)]
    attack: String,
    /// The defenders of one space, written the same way
    #[arg(long)]
    defend: String,
    /// Third Reich: any of mountain, swamp, fortress, objective and river, with commas
    #[arg(long)]
    terrain: Vec<String>,
    /// Global 1940: the rule set [default: house]
    #[arg(long, value_enum)]
    rules: Option<RuleSet>,
    /// Global 1940: where the battle is fought [default: land]
    #[arg(long, value_enum)]
    kind: Option<Kind>,
    /// Global 1940: the attacker loses his last land unit after his aircraft
    #[arg(long)]
    keep_land_unit: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum RuleSet {
    Base,
    House,
}

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    Land,
    Sea,
    /// On land, after the attacker's cruisers and battleships have bombarded
    Amphibious,
}

pub fn run(arguments: &Arguments, output: Output) -> anyhow::Result<()> {
    match catalog::title(&arguments.game)?.id {
        "global-1940" => global(arguments, output),
        "third-reich" => third_reich(arguments, output),
        other => Err(anyhow!("The odds of {other} are worked out only by the calculator in the app.")),
    }
}

fn global(arguments: &Arguments, output: Output) -> anyhow::Result<()> {
    let Arguments { attack, defend, terrain, rules, kind, keep_land_unit, .. } = arguments;
    ensure!(terrain.is_empty(), "Global 1940 has no terrain, so leave out --terrain.");
    let theatre = match kind {
        None | Some(Kind::Land) => Theatre::Land,
        Some(Kind::Sea) => Theatre::Sea,
        Some(Kind::Amphibious) => Theatre::Amphibious,
    };
    let odds = global_odds::reckon(*rules != Some(RuleSet::Base), theatre, attack, defend, *keep_land_unit)
        .map_err(|fault| anyhow!(fault))?;
    let (attacker, defender) = (odds.wins(Role::Attacker), odds.wins(Role::Defender));
    let report = json!({
        "attacker_wins": attacker,
        "defender_wins": defender,
        "draw": odds.draw,
        "captures": odds.captures,
        "attacker_loses": odds.losses[0],
        "defender_loses": odds.losses[1],
    });
    output.print(&report, || {
        let chances = [("Attacker wins", attacker), ("Defender wins", defender), ("Draw", odds.draw)];
        let captures = (theatre != Theatre::Sea).then_some(("Captured", odds.captures));
        let lines =
            chances.into_iter().chain(captures).map(|(what, chance)| format!("{what}: {:.2}%\n", 100.0 * chance));
        let [attacking, defending] = odds.losses;
        lines.collect::<String>() + &format!("Expected losses: {attacking:.1} IPCs attacking, {defending:.1} defending")
    })
}

fn third_reich(arguments: &Arguments, output: Output) -> anyhow::Result<()> {
    ensure!(
        arguments.rules.is_none() && arguments.kind.is_none() && !arguments.keep_land_unit,
        "--rules, --kind and --keep-land-unit are for Global 1940 only."
    );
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
