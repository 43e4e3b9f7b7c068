//! `hexfront selfplay`.

use std::{collections::BTreeMap, fs, path::PathBuf, time::Instant};

use anyhow::Context;
use catalog::workbench::{self, Playout};
use clap::ValueEnum;
use engine::{
    computer::Level,
    selfplay::{Plan, Sides},
};
use serde_json::json;

use crate::output::Output;

#[derive(clap::Args)]
pub struct Arguments {
    game: String,
    scenario: String,
    /// The seed of the first game; each later game takes the next
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many games to play
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Who plays the Axis
    #[arg(long, value_enum, default_value_t)]
    axis: Player,
    /// Who plays the Allies, the USSR included
    #[arg(long, value_enum, default_value_t)]
    allies: Player,
    /// Stop each game after this many turns
    #[arg(long)]
    turns: Option<u32>,
    /// Write the last game here, or the one in which a fault is found
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Also try every choice that the screen offers, and reopen saves along the way
    #[arg(long)]
    thorough: bool,
    /// Play each game with optional rules that are drawn from its seed
    #[arg(long)]
    random_options: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum Player {
    #[default]
    Random,
    /// The computer at its strong level
    Computer,
    /// The computer at its easy level
    Easy,
}

impl Player {
    fn level(self) -> Option<Level> {
        match self {
            Self::Random => None,
            Self::Computer => Some(Level::Strong),
            Self::Easy => Some(Level::Easy),
        }
    }
}

pub fn run(arguments: &Arguments, output: Output) -> anyhow::Result<()> {
    let Arguments { game, scenario, seed, games, axis, allies, turns, save, thorough, random_options } = arguments;
    let sides = Sides { axis: axis.level(), allies: allies.level() };
    for number in 1..=*games {
        let (seed, start) = (seed.wrapping_add(u64::from(number - 1)), Instant::now());
        let options = random_options.then(|| workbench::random_options(game, scenario, seed)).transpose()?;
        let Playout { standing, feats, table } = workbench::self_play_with(
            game,
            scenario,
            options.clone().unwrap_or_default(),
            seed,
            Plan { turns: *turns, thorough: *thorough },
            sides,
        )?;
        let (seconds, actions) = (start.elapsed().as_secs_f64(), table.summary().actions);
        if let Some(path) = save.as_ref().filter(|_| number == *games || feats.is_err()) {
            fs::write(path, table.export()).with_context(|| format!("{} cannot be written", path.display()))?;
        }
        let mut report = json!({
            "seed": seed,
            "finished": standing.verdict.is_some(),
            "winner": standing.verdict.as_ref().map(|verdict| verdict.winner),
            "actions": actions,
            "seconds": seconds,
            "surrendered": standing.surrendered.into_iter().collect::<BTreeMap<_, _>>(),
            "feats": feats.with_context(|| format!("Seed {seed} has found a fault"))?,
        });
        if let Some(options) = options {
            report["options"] = json!(options);
        }
        let result =
            standing.verdict.map_or_else(|| format!("Stopped in {}", standing.turn), |verdict| verdict.headline);
        output.print(&report, || format!("Seed {seed}: {result}, after {actions} actions and {seconds:.2} s"))?;
    }
    Ok(())
}
