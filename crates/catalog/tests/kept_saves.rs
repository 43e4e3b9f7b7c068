//! Every save under `tests/saves/` was written by the Hexfront of its day, and must go on working.
#![allow(clippy::unwrap_used)]

use std::{
    fs,
    path::{Path, PathBuf},
};

use engine::{
    computer::Level,
    save::{Parts, Piecemeal},
    screen::{Choice, Prompt, Role},
};
use hexfront_catalog::{Summary, Table, import, title_of, titles};

const MOST_TAPS: usize = 5_000;

fn shelf() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/saves")
}

fn kept_saves() -> Vec<PathBuf> {
    let within = |folder: PathBuf| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut saves: Vec<_> = within(shelf()).filter(|path| path.is_dir()).flat_map(within).collect();
    saves.sort();
    saves
}

/// Declines whatever can be declined, and otherwise takes the first choice.
fn pass(prompt: &Prompt) -> Option<Choice> {
    let button = |role| prompt.options.iter().filter(|option| option.role == role).find_map(|option| option.choice);
    let space = prompt.spaces.iter().find_map(|space| space.choice);
    let piece = prompt.pieces.iter().find_map(|piece| piece.choice);
    button(Role::Finish).or(button(Role::Confirm)).or(space).or(piece)
}

fn play_to_the_end(table: &mut dyn Table) {
    table.consent().unwrap();
    if table.was_sealed() && table.summary().verdict.is_none() {
        // No phrase is kept with it.
        table.reseal(&table.seats()[0].id, true).unwrap();
    }
    for _ in 0..MOST_TAPS {
        while table.awaited_throw().is_some() {
            table.throw(None).unwrap();
        }
        if table.duty().is_some() {
            if table.play_on().is_none() {
                table.think();
            }
            continue;
        }
        let Some(prompt) = table.prompt() else { return };
        table.choose(pass(&prompt).unwrap()).unwrap();
    }
}

#[test]
fn every_kept_save_opens_verifies_and_plays_to_its_end() {
    let (saves, contents) = (kept_saves(), fs::read_to_string(shelf().join("contents.tsv")).unwrap());
    assert_eq!(saves.len(), contents.lines().count());
    for (path, expected) in saves.into_iter().zip(contents.lines()) {
        let name = path.display().to_string();
        let mut table = import(&fs::read(&path).unwrap()).unwrap_or_else(|error| panic!("{name}: {error}"));
        let Summary { game, turn, actions, verdict, .. } = table.summary();
        let file = path.strip_prefix(shelf()).unwrap().display();
        assert_eq!(format!("{file}\t{game}\t{turn}\t{actions}\t{}", table.digest()), expected);
        assert_eq!(verdict.is_some(), name.ends_with("finished.json"), "{name}");
        play_to_the_end(&mut *table);
        assert!(table.summary().verdict.is_some(), "{name}");
        assert!((0..table.log_pages()).all(|page| table.log(page).is_ok()), "{name}");
        assert_eq!(import(table.export().as_bytes()).map(|copy| copy.digest()), Ok(table.digest()), "{name}");
    }
}

#[test]
fn a_head_written_in_pieces_and_reopened_on_trust_is_the_same_game() {
    for path in kept_saves() {
        let parts = Parts::from_file(&fs::read(&path).unwrap()).unwrap();
        let rulebook = title_of(&parts).unwrap().linked();
        let (table, mut written) = (rulebook.open(parts).unwrap(), Piecemeal::default());
        let head = std::iter::repeat_with(|| table.head_by_pieces(&mut written)).flatten().next().unwrap();
        assert_eq!(head, table.head(), "{}", path.display());
        let again = rulebook.reopen(Parts { head, blocks: table.blocks().to_vec() }).unwrap();
        let seen =
            |table: &dyn Table| (table.export(), table.digest(), table.summary(), table.prompt(), table.report());
        assert!(seen(&*again) == seen(&*table), "{}", path.display());
    }
}

#[test]
fn every_game_has_a_kept_save_from_the_middle_of_a_battle_and_a_finished_one() {
    let contents = fs::read_to_string(shelf().join("contents.tsv")).unwrap();
    for title in titles() {
        for kind in ["mid-battle", "finished"] {
            assert!(contents.contains(&format!("{kind}.json\t{}\t", title.id)), "{}: {kind}", title.id);
        }
    }
}

fn of_format_2(name: &str) -> Box<dyn Table> {
    import(
        &fs::read(kept_saves().iter().find(|path| path.ends_with(format!("format-2/{name}.json"))).unwrap()).unwrap(),
    )
    .unwrap()
}

#[track_caller]
fn assert_logged(table: &dyn Table, phrases: &[&str]) {
    let log: Vec<_> = (0..table.log_pages()).flat_map(|page| table.log(page).unwrap()).collect();
    for phrase in phrases {
        assert!(log.iter().any(|line| line.text.contains(phrase)), "the log does not say {phrase:?}");
    }
}

#[test]
fn a_kept_game_by_mail_has_its_letters_players_and_orders() {
    let mut table = of_format_2("west-1940-by-mail");
    let (letters, places) = (table.letters(), table.places());
    assert_eq!((&*letters[0].note, &*places[0].player, table.is_grouped()), ("Good luck!", "Zoë", true));
    let orders = table.orders(&places[1].seat.id);
    assert_eq!((orders.also_here, orders.general.len(), orders.exceptions.len()), (true, 2, 1));
    assert_logged(&*table, &["Ivan takes over as USSR"]);
    table.sit([letters.last().unwrap().from.clone()].into());
    assert!(table.advance().unwrap().planned > 0);
}

#[test]
fn a_kept_game_has_what_its_seats_agreed_and_what_they_have_yet_to() {
    let table = of_format_2("poland-1939-umpired");
    assert_logged(&*table, &["growth: 50 becomes 45", "Real dice, typed in", "Back to action", "Allies turns down"]);
    let pending = table.pending().unwrap();
    assert_eq!((&*pending.by.id, &*pending.what, pending.effect.is_ok()), ("allies", "an umpire's edit", true));
    assert_logged(&*of_format_2("poland-1939-conceded-finished"), &["Allies concedes"]);
}

#[test]
fn a_kept_battle_in_poland_has_its_standing_orders() {
    let table = of_format_2("war-in-europe-poland-mid-battle");
    assert_eq!((table.prompt().unwrap().title.as_str(), table.orders("axis").general.len()), ("Retreat", 2));
}

#[test]
fn a_kept_battle_in_1940_has_its_diplomatic_points_face_down() {
    let table = of_format_2("advanced-third-reich-1940-mid-battle");
    assert_eq!(table.prompt().unwrap().title, "Defensive air support");
    assert_logged(&*table, &["Germany lays its diplomatic points face down"]);
}

#[test]
fn a_kept_game_against_the_computer_has_its_seat() {
    let table = of_format_2("poland-1939-against-the-computer");
    assert_eq!(Vec::from_iter(table.places().iter().map(|place| place.computer)), [Some(Level::Strong), None]);
    assert_logged(&*table, &["The computer decides for Axis."]);
}
