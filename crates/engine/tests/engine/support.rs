use base64::{Engine, prelude::BASE64_STANDARD};
use hexfront_engine::{
    Data, Game, Rules, Setup,
    mail::Here,
    save::{Parts, SaveError, Verified},
};
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::toy::{
    Action::{self, *},
    Flaw, Scenario, Toy,
};

/// One turn with something of everything.
pub const TURN: [Action; 8] = [March(2), Hide, Attack, Fire, Pursue, Halt, Reveal, End];

/// The id and seed are too large for a JavaScript number.
pub fn setup() -> Setup {
    Setup { id: u64::MAX - 1, scenario: "skirmish".into(), options: ["fog".into()].into(), seed: (1 << 63) + 1 }
}

pub fn data(turns: u32, flaw: Option<Flaw>) -> Data {
    let mut data = Data::default();
    data.insert("scenario", serde_json::to_string(&Scenario { turns, flaw, seats: None }).unwrap());
    data
}

pub fn flawed(flaw: Flaw) -> Game<Toy> {
    Game::new(setup(), &data(20, Some(flaw))).unwrap()
}

pub fn played(actions: &[Action]) -> Game<Toy> {
    let mut game = Game::new(setup(), &data(1000, None)).unwrap();
    play(&mut game, actions);
    game
}

/// Two archived chunks, and a head that ends in the middle of a battle with a chit hidden.
pub fn long_game() -> Game<Toy> {
    let game = played(&[&TURN.repeat(17), &TURN[..5]].concat());
    assert_eq!(game.blocks().len(), 3);
    game
}

pub fn play<const REVISION: u32>(game: &mut Game<Toy<REVISION>>, actions: &[Action]) {
    for &action in actions {
        game.answer(Toy::answer(action)).unwrap();
    }
}

/// Opens a file and checks its whole history, as the app does.
pub fn import<const REVISION: u32>(file: impl AsRef<[u8]>) -> Result<Game<Toy<REVISION>>, SaveError> {
    let game = Game::open(Parts::from_file(file.as_ref())?)?;
    game.verify()?;
    Ok(game)
}

pub fn refusal(file: impl AsRef<[u8]>) -> String {
    import::<1>(file).err().expect("the file is refused").to_string()
}

#[track_caller]
pub fn assert_says(message: &str, words: &str) {
    assert!(message.contains(words), "{message:?} does not say {words:?}");
}

pub fn json<const REVISION: u32>(game: &Game<Toy<REVISION>>) -> Value {
    serde_json::from_str(&game.export()).unwrap()
}

/// The game's file, with the value at a JSON pointer replaced.
pub fn edited(game: &Game<Toy>, pointer: &str, value: impl Into<Value>) -> String {
    let mut save = json(game);
    *save.pointer_mut(pointer).unwrap() = value.into();
    save.to_string()
}

pub fn pack(text: impl AsRef<[u8]>) -> String {
    BASE64_STANDARD.encode(compress_to_vec_zlib(text.as_ref(), 1))
}

pub fn unpack(block: &str) -> Value {
    serde_json::from_slice(&decompress_to_vec_zlib(&BASE64_STANDARD.decode(block).unwrap()).unwrap()).unwrap()
}

pub fn link(chain: &str, block: &str) -> String {
    format!("{:x}", Sha256::digest(format!("{chain}{block}")))
}

pub fn here(seats: &[&str]) -> Here {
    seats.iter().map(|&seat| seat.to_owned()).collect()
}

/// The first line of each entry in the log.
pub fn log<const REVISION: u32>(game: &Game<Toy<REVISION>>) -> Vec<String> {
    let lines = (0..game.pages()).flat_map(|page| game.log(page).unwrap());
    lines.map(|line| line.text.lines().next().unwrap().to_owned()).collect()
}

/// The game as its own file gives it back, checked.
pub fn mailed(game: &Game<Toy>) -> Game<Toy> {
    let copy = import(game.export()).unwrap();
    assert_eq!(copy.export(), game.export());
    copy
}

pub fn verified_beyond<R: Rules>(file: &Game<R>, known: &Game<R>) -> Result<Verified, SaveError> {
    known.check_arrival(file, |_, verified| Ok(verified))?.finish()
}
