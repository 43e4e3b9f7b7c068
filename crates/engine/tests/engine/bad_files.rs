use hexfront_engine::{
    Game,
    save::{MAX_FILE_BYTES, Parts, SaveError},
};
use serde_json::{Value, json};

use crate::{
    support::*,
    toy::{Action::*, Toy},
};

#[test]
fn a_file_of_another_kind_is_named_as_such() {
    for (file, error) in [
        (&b""[..], SaveError::Empty),
        (b"\xef\xbb\xbf \r\n\0", SaveError::Empty),
        (b"Dear Ann, your move.", SaveError::NotJson),
        (b"{\\rtf1 Dear Ann}", SaveError::NotJson),
        (b"\x89PNG\r\n\x1a\n", SaveError::NotJson),
        (b"PK\x03\x04hexfront-save", SaveError::Archive),
        (b"\x1f\x8b\x08\0", SaveError::Archive),
        (b"[1, 2]", SaveError::NotASave),
        (br#"{"version": "1.0.0", "game": {}}"#, SaveError::NotASave),
        (br#"{"format": "hexfront-save", "version": 99, "game": {}}"#, SaveError::Newer(99)),
    ] {
        assert_eq!(Parts::from_file(file), Err(error), "{}", file.escape_ascii());
    }
}

#[test]
fn a_file_cut_off_anywhere_says_so() {
    let file = serde_json::to_vec(&json(&played(&TURN))).unwrap();
    for length in 1..file.len() {
        assert_eq!(Parts::from_file(&file[..length]), Err(SaveError::CutOff), "at {length}");
    }
}

#[test]
fn a_damaged_field_is_named() {
    let game = long_game();
    for (pointer, value, words) in [
        ("/version", json!("1"), "its format version"),
        ("/game", json!(null), "names no game"),
        ("/game", json!("chess"), "does not have: \"chess\""),
        ("/id", json!("12"), "its id is not 16 hexadecimal digits"),
        ("/seed", json!("+000000000000001"), "its seed is not 16 hexadecimal digits"),
        ("/seats/0/id", json!("green"), "its seats"),
        ("/checkpoint/position/miles", json!(-1), "checkpoint.position.miles: invalid value"),
        ("/checkpoint/position/mover", json!(2), "the mover has no seat"),
        ("/checkpoint/position/hidden", json!([500]), "a chit does not exist"),
        ("/entries/1/action", json!("dance"), "entries[1].action: unknown variant `dance`"),
        ("/secrets", json!([]), "face-down pieces are missing"),
        ("/blocks", json!([]), "counts 3 blocks of data and history, not 0"),
        ("/blocks/1", json!(7), "blocks: [1]: invalid type"),
        ("/blocks/0", json!(pack("{}")), "the scenario cannot be used: it is missing"),
        ("/blocks/1", json!("?"), "part 1 of its history is not base64"),
        ("/blocks/2", json!(game.blocks()[2][..200]), "part 2 of its history is corrupt"),
        ("/blocks/2", json!(pack([0xff])), "part 2 of its history is not text"),
        ("/blocks/2", json!(pack("{}")), "part 2 of its history cannot be read: missing field `start`"),
    ] {
        let message = refusal(edited(&game, pointer, value));
        assert_says(&message, words);
        assert!(!message.contains("at line"), "{message}");
    }
}

#[test]
fn damage_to_the_text_is_named() {
    let game = played(&[]);
    let indented = serde_json::to_string_pretty(&json(&game)).unwrap();
    assert_says(&refusal(indented.replacen("],", "]", 1)), "at line 5");
}

#[test]
fn a_message_is_one_short_line_whatever_the_file_holds() {
    for pointer in ["/game", "/entries/1/action"] {
        let message = refusal(edited(&played(&[End]), pointer, "\x1b[2J\n".repeat(10_000)));
        assert!(message.len() < 400 && !message.contains(char::is_control), "{message:?}");
    }
}

#[test]
fn sizes_are_capped() {
    // Were it read at all, this file would be called empty.
    assert_eq!(Parts::from_file(&vec![0; MAX_FILE_BYTES + 1]), Err(SaveError::TooLarge));
    let (game, padding) = (long_game(), " ".repeat((16 << 20) + 1));
    let bomb = pack(&padding);
    assert_says(&refusal(edited(&game, "/blocks/0", &*bomb)), "its data unpacks to more than 16 MB");
    assert_says(&refusal(edited(&game, "/blocks/2", bomb)), "history unpacks to more than 16 MB");
    assert_says(&refusal(edited(&game, "/scenario", padding)), "head is larger than 16 MB");
}

#[test]
fn deep_nesting_does_not_overflow_the_stack() {
    let nest = "[".repeat(200_000) + &"]".repeat(200_000);
    assert_eq!(Parts::from_file(nest.as_bytes()), Err(SaveError::TooDeep));
    let file = played(&[]).export().replace("\"superseded\":[]", &format!("\"superseded\":{nest}"));
    assert_says(&refusal(file), "more than 64 deep");
}

fn pointers(value: &Value, here: &str) -> Vec<String> {
    let below: Vec<_> = match value {
        Value::Array(items) => items.iter().enumerate().map(|(index, item)| (index.to_string(), item)).collect(),
        Value::Object(fields) => fields.iter().map(|(key, field)| (key.clone(), field)).collect(),
        _ => Vec::new(),
    };
    below.into_iter().flat_map(|(key, value)| pointers(value, &format!("{here}/{key}"))).chain([here.into()]).collect()
}

/// Whatever opens must also play on and save again.
fn open_and_use<const REVISION: u32>(file: &str) -> bool {
    let opened = Parts::from_file(file.as_bytes()).and_then(Game::open);
    let Ok(mut game): Result<Game<Toy<REVISION>>, _> = opened else { return false };
    let _ = (game.verify(), game.log(0), game.report(), game.undo());
    for action in [Halt, Reveal, Hide, Raid, Fire] {
        let _ = game.answer(Toy::answer(action));
    }
    let reopened = Parts::from_file(game.export().as_bytes()).and_then(Game::open);
    assert_eq!(reopened.map(|copy: Game<Toy<REVISION>>| copy.digest()), Ok(game.digest()));
    true
}

#[test]
fn no_value_in_any_field_causes_a_panic() {
    let game = long_game();
    let values =
        [json!(null), json!(0), json!(2), json!(u32::MAX), json!(u64::MAX), json!(""), json!([]), json!(false)];
    let mut opened = 0;
    for pointer in pointers(&json(&game), "") {
        for value in &values {
            let file = edited(&game, &pointer, value.clone());
            opened += u32::from(open_and_use::<1>(&file)) + u32::from(open_and_use::<2>(&file));
        }
    }
    assert!(opened > 100, "only {opened} files reached the rules");
}
