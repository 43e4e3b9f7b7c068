//! The `hexfront` command, which `docs/command-line.md` describes.

mod check;
mod listings;
mod odds;
mod output;
mod selfplay;
mod verify;

use std::{io, path::PathBuf, process::ExitCode};

use clap::{Parser, Subcommand, error::ErrorKind};

use crate::output::Output;

/// Checks Hexfront saves, works out odds and runs self-play.
#[derive(Parser)]
#[command(name = "hexfront", version)]
struct Arguments {
    /// Print JSON
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// List the games and their scenarios
    Games,
    /// Check a save's whole history against the rules
    Verify { file: PathBuf },
    /// Check a map, charts or scenario file, and list what it changes
    Check { game: String, file: PathBuf },
    /// List every space of a game's map
    Map {
        game: String,
        /// Which of the game's maps
        #[arg(long)]
        map: Option<String>,
    },
    /// Play seeded games, checking invariants after every action
    Selfplay(selfplay::Arguments),
    /// Work out the exact odds of a battle
    Odds(odds::Arguments),
}

fn main() -> ExitCode {
    let Arguments { json, command } = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) if !error.use_stderr() => error.exit(),
        Err(error) if error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            return refuse("Give a command: games, verify, check, map, selfplay or odds. Try --help.");
        }
        Err(error) => {
            let message = error.to_string();
            return refuse(message.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default());
        }
    };
    let output = Output { json };
    let outcome = match command {
        Command::Games => listings::games(output),
        Command::Verify { file } => verify::run(&file, output),
        Command::Check { game, file } => check::run(&game, &file, output),
        Command::Map { game, map } => listings::map(&game, map.as_deref(), output),
        Command::Selfplay(arguments) => selfplay::run(&arguments, output),
        Command::Odds(arguments) => odds::run(&arguments, output),
    };
    match outcome {
        // The reader of a pipe, such as `head`, has all that it wants.
        Err(error) if error.downcast_ref::<io::Error>().is_none_or(|it| it.kind() != io::ErrorKind::BrokenPipe) => {
            refuse(&format!("{error:#}"))
        }
        _ => ExitCode::SUCCESS,
    }
}

fn refuse(reason: &str) -> ExitCode {
    eprintln!("{}", output::one_line(reason));
    ExitCode::FAILURE
}
