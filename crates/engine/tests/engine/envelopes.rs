//! A save that has been through mail programs and editors.

use hexfront_engine::{
    Game,
    save::{Backup, Delivery, Kept, Parts, SaveError},
};

use crate::{support::*, toy::Toy};

fn sent() -> Game<Toy> {
    let mut game = long_game();
    game.hand_off("red", "blue", "Grüße {\"aus\"} Köln > Bonn").unwrap();
    game
}

/// Breaks a text into lines of 72 letters.
fn wrapped(text: &str, line_break: &str) -> String {
    let lines: Vec<_> = text.trim().as_bytes().chunks(72).map(|line| str::from_utf8(line).unwrap()).collect();
    lines.join(line_break)
}

#[test]
fn a_save_is_found_in_an_email() {
    let file = sent().export();
    let (indented, copied) = (serde_json::to_string_pretty(&json(&sent())).unwrap(), file.replace(' ', "\\u0020"));
    let older = played(&[]).export();
    for (how, text) in [
        ("fenced", format!("```json\n{indented}\n```")),
        ("with words around", format!("Dear Ann, {{as agreed}} it's \"your move :-{{\n\n{file}\nRegards, {{Bob}}")),
        ("after other JSON", format!("{{\"from\": \"Bob\"}}\n{file}")),
        ("above the one that it answers", format!("{file}\nOn Monday Ann wrote:\n> {older}")),
        ("wrapped", wrapped(&copied, "\r\n")),
        ("wrapped and quoted twice", format!("> > {}", wrapped(&copied, " \n> > "))),
        ("flowed", file.replace(' ', " \n").replace("\n>", ">")),
        ("quoted-printable", wrapped(&file.replace('=', "=3D"), "=\r\n")),
        ("indented with hard spaces", indented.replace("  ", "\u{a0} ")),
    ] {
        assert_eq!(import::<1>(text).map(|game| game.export()).as_ref(), Ok(&file), "{how}");
    }
}

#[test]
fn a_save_in_a_western_code_page_opens() {
    let mut game = played(&[]);
    game.hand_off("red", "blue", "Grüße").unwrap();
    let text = format!("Schöne Grüße\n{}", game.export().replace("\\u00fc", "ü").replace("\\u00df", "ß"));
    let latin1: Vec<_> = text.chars().map(|letter| u8::try_from(letter).unwrap()).collect();
    assert_eq!(import::<1>(latin1).unwrap().export(), game.export());
}

#[test]
fn a_pasted_save_that_breaks_off_says_so() {
    let file = sent().export();
    let half = &file[..file.len() / 2];
    for text in [format!("Your move:\n{half}"), wrapped(half, "\n")] {
        assert_eq!(Parts::from_file(text.as_bytes()), Err(SaveError::CutOff));
    }
}

#[test]
fn a_backup_gives_back_every_game_even_beside_a_damaged_one() {
    let kept = |save: String| Kept { name: "Zoë's".into(), seats: Some(here(&["red"])), save };
    let backup = Backup { games: vec![kept(sent().export()), kept("{garbled".into())] };
    let file = backup.to_file();
    assert_eq!(Delivery::from_file(file.as_bytes()), Ok(Delivery::Backup(backup)));
    assert_eq!(Parts::from_file(file.as_bytes()), Err(SaveError::Backup));
    assert_eq!(Delivery::from_file(&file.as_bytes()[..file.len() - 40]), Err(SaveError::CutOff));
    let newer = file.replacen("\"version\":1", "\"version\":2", 1);
    assert_eq!(Delivery::from_file(newer.as_bytes()), Err(SaveError::NewerBackup));
}

#[test]
fn a_game_plays_on_without_its_old_history_and_gets_it_back_from_a_file() {
    let whole = long_game();
    let mut parts = Parts::from_file(whole.export().as_bytes()).unwrap();
    assert_eq!(import::<1>(parts.to_file()).unwrap().export(), whole.export());
    parts.blocks[1].clear();
    let mut game = Game::<Toy>::open(parts).unwrap();
    play(&mut game, &[&TURN[5..], &TURN.repeat(10)].concat());
    assert!(!game.is_whole() && !game.mend(played(&[]).blocks()));
    assert!(game.mend(whole.blocks()) && game.verify().is_ok());
}
