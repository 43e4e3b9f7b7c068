use hexfront_engine::{Game, save::Parts};
use serde_json::Value;

use crate::{
    support::*,
    toy::{Action::*, Decision, Toy},
};

#[test]
fn a_game_reopened_after_every_answer_is_the_same_game() {
    let (mut steady, mut reopened) = (played(&[]), played(&[]));
    for action in TURN.repeat(10) {
        play(&mut steady, &[action]);
        play(&mut reopened, &[action]);
        reopened = import(reopened.export()).unwrap();
        assert_eq!(reopened.export(), steady.export());
        assert_eq!(reopened.play().position(), steady.play().position());
        assert_eq!(reopened.play().decision(), steady.play().decision());
        assert_eq!((reopened.can_undo(), reopened.report()), (steady.can_undo(), steady.report()));
    }
    assert_eq!(steady.blocks().len(), 2);
}

#[test]
fn the_head_and_blocks_open_like_the_file() {
    let game = long_game();
    let opened = Game::<Toy>::open(Parts { head: game.head(), blocks: game.blocks().to_vec() }).unwrap();
    assert_eq!(opened.export(), game.export());
}

#[test]
fn a_file_opens_however_it_was_saved() {
    let game = long_game();
    let clean = game.export();
    // This also sorts the keys, and writes letters beyond ASCII as they are.
    let indented = serde_json::to_string_pretty(&json(&game)).unwrap();
    assert!(indented.starts_with("{\n  \"blocks\"") && !indented.is_ascii());
    let marked = format!("\u{feff}{indented}\r\n");
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let files = [
        ("indented", indented.clone().into_bytes()),
        ("CRLF", indented.replace('\n', "\r\n").into()),
        ("CR and tabs", indented.replace('\n', "\r\t").into()),
        ("byte-order mark", marked.clone().into()),
        ("no final newline", clean.trim_end().into()),
        ("blank lines", format!("\n \n{clean}\n\n").into()),
        ("NULs", format!("{clean}\0\0\0").into()),
        ("end-of-file mark", format!("{clean}\x1a").into()),
        ("escaped slashes", clean.replace('/', "\\/").into()),
        ("UTF-16LE", utf16(&marked, u16::to_le_bytes)),
        ("UTF-16BE", utf16(&marked, u16::to_be_bytes)),
        ("UTF-16LE, unmarked", utf16(&indented, u16::to_le_bytes)),
        ("UTF-16BE, unmarked", utf16(&indented, u16::to_be_bytes)),
        ("read as Latin-1", clean.bytes().map(char::from).collect::<String>().into()),
    ];
    for (how, file) in files {
        assert_eq!(import::<1>(file).map(|opened| opened.export()).as_ref(), Ok(&clean), "{how}");
    }
}

#[test]
fn the_id_and_seed_survive_javascript_numbers() {
    fn round_to_doubles(value: &mut Value) {
        match value {
            Value::Number(number) => *value = (number.as_f64().unwrap() as u64).into(),
            Value::Array(items) => items.iter_mut().for_each(round_to_doubles),
            Value::Object(fields) => fields.values_mut().for_each(round_to_doubles),
            _ => {}
        }
    }
    let mut save = json(&long_game());
    round_to_doubles(&mut save);
    assert_eq!(import::<1>(save.to_string()).unwrap().setup(), &setup());
}

#[test]
fn the_digest_follows_the_position_and_not_the_way_there() {
    assert_eq!(played(&[March(1), March(2)]).digest(), played(&[March(3)]).digest());
    assert_ne!(played(&[March(2)]).digest(), played(&[March(3)]).digest());
}

#[test]
fn a_kept_save_of_format_1_opens_and_plays_on() {
    let mut game = import::<1>(include_bytes!("../saves/format-1.json")).unwrap();
    assert_eq!((game.play().actions(), game.play().decision()), (141, Some(&Decision::Pursuit)));
    assert_eq!(game.digest(), long_game().digest());
    play(&mut game, &[Halt, Reveal]);
    assert_eq!(game.play().position().revealed, Some(7));
}

#[test]
fn a_kept_save_of_format_2_opens_and_plays_on() {
    let mut game = import::<1>(include_bytes!("../saves/format-2.json")).unwrap();
    assert_eq!((&*game.letters()[0].note, &*game.player("blue").name), ("Again?", "Zoë"));
    assert_eq!((game.data(), game.play().has_real_dice()), (Ok(data(30, None)), true));
    game.consent(&here(&["blue"])).unwrap();
    assert_eq!((game.play().position().hits, game.play().decision()), (11, Some(&Decision::Pursuit)));
    play(&mut game, &[Halt, End]);
    assert_eq!(mailed(&game).play().position().turn, 1);
}

#[test]
fn a_text_compressed_by_slices_expands_whole() {
    use hexfront_engine::save::{Compression, expand};
    let (text, mut compression) = ("Łódź 🏰, ".repeat(20_000), Compression::default());
    text.as_bytes().chunks(4099).for_each(|slice| compression.add(slice));
    assert_eq!(expand(&compression.finish(), "the head"), Ok(text));
}
