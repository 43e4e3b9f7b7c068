//! Every save under `tests/saves/` was written by the app or the command line, and must go on working.
#![allow(clippy::unwrap_used)]

use std::{
    fs,
    path::{Path, PathBuf},
};

use engine::screen::{Choice, Prompt, Role};
use hexfront_catalog::{Table, import};

const MOST_TAPS: usize = 5_000;

fn kept_saves() -> Vec<PathBuf> {
    let within = |folder: PathBuf| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    within(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/saves")).flat_map(within).collect()
}

/// Declines whatever can be declined, and otherwise takes the first choice.
fn pass(prompt: &Prompt) -> Option<Choice> {
    let button = |role| prompt.options.iter().filter(|option| option.role == role).find_map(|option| option.choice);
    let space = prompt.spaces.iter().find_map(|space| space.choice);
    let piece = prompt.pieces.iter().find_map(|piece| piece.choice);
    button(Role::Finish).or(button(Role::Confirm)).or(space).or(piece)
}

fn play_to_the_end(table: &mut dyn Table) {
    for _ in 0..MOST_TAPS {
        let Some(prompt) = table.prompt() else { return };
        table.choose(pass(&prompt).unwrap()).unwrap();
    }
}

#[test]
fn every_kept_save_opens_verifies_and_plays_to_its_end() {
    let saves = kept_saves();
    assert!(saves.len() >= 4);
    for path in saves {
        let name = path.display().to_string();
        let mut table = import(&fs::read(&path).unwrap()).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!(table.summary().verdict.is_some(), name.ends_with("finished.json"), "{name}");
        play_to_the_end(&mut *table);
        assert!(table.summary().verdict.is_some(), "{name}");
        assert!((0..table.log_pages()).all(|page| table.log(page).is_ok()), "{name}");
        assert_eq!(import(table.export().as_bytes()).map(|copy| copy.digest()), Ok(table.digest()), "{name}");
    }
}
