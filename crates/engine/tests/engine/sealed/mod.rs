//! Sealed play, between devices that share nothing but files.

mod consent;
mod dice;
mod recovery;
mod secrets;

use hexfront_engine::{
    Answer, Game, Setup,
    mail::{Here, Kinship},
    save::{Parts, SaveError},
    seal::{Keyring, Phrase, SEALED},
};
use serde_json::Value;

use crate::{
    support::*,
    toy::{Action, Event, Scenario, Toy},
};

pub struct Device {
    here: Here,
    game: Game<Toy>,
}

fn phrase(number: u8) -> Phrase {
    Phrase::new([number; 16])
}

fn sealed_game(turns: u32, seats: usize) -> Game<Toy> {
    let mut data = data(turns, None);
    data.insert("scenario", serde_json::to_string(&Scenario { turns, flaw: None, seats: Some(seats) }).unwrap());
    Game::new(Setup { options: [SEALED.into()].into(), ..setup() }, &data).unwrap()
}

/// Red, who is to move, and blue, who has yet to see the game.
fn pair(turns: u32) -> (Device, Device) {
    (Device::new(sealed_game(turns, 2), "red", 1), Device::without_keys(sealed_game(turns, 2), "blue"))
}

/// Both seats are sealed, and red is to move in turn 2.
fn seated(turns: u32) -> (Device, Device) {
    let (mut red, _) = pair(turns);
    red.play(&[Action::End]);
    let mut blue = Device::new(mailed(&red.game), "blue", 2);
    blue.play(&[Action::End]);
    red.receive(&blue);
    (red, blue)
}

impl Device {
    fn without_keys(game: Game<Toy>, seat: &str) -> Self {
        Self { here: here(&[seat]), game }
    }

    fn new(game: Game<Toy>, seat: &str, number: u8) -> Self {
        let mut device = Self::without_keys(game, seat);
        device.game.take_keyring(Keyring::new(phrase(number)), [number; 32]);
        device.game.follow_orders(&device.here);
        device
    }

    fn answer(&mut self, answer: Answer<Toy>) {
        self.game.answer(answer).unwrap();
        self.game.follow_orders(&self.here);
    }

    fn play(&mut self, actions: &[Action]) {
        actions.iter().for_each(|&action| self.answer(Toy::answer(action)));
    }

    fn hide(&mut self, chit: u8) {
        self.answer(Answer { action: Action::Hide, face_down: vec![chit] });
    }

    /// How a file stands to this device's copy, once it has been checked as the app checks it.
    fn check(&self, file: &str) -> Result<Kinship, SaveError> {
        let file = Game::open(Parts::from_file(file.as_bytes())?)?;
        let kinship = self.game.kinship(&file)?;
        verified_beyond(&file, &self.game)?;
        Ok(self
            .game
            .unagreed(&file, &self.here)?
            .filter(|_| kinship == Kinship::Continues)
            .map_or(kinship, Kinship::Altered))
    }

    /// Why a file is not taken as the next one.
    fn complaint(&self, file: &str) -> String {
        match self.check(file) {
            Ok(Kinship::Altered(difference)) => difference.how.into(),
            Ok(other) => panic!("the file passes as {other:?}"),
            Err(error) => error.to_string(),
        }
    }

    /// Plays on from a file, whatever it is, with the keyring as the device has stored it.
    fn adopt(&mut self, file: &str) {
        let stored = self.game.keyring().map(|keyring| serde_json::to_string(keyring).unwrap());
        self.game = import(file).unwrap();
        if let Some(stored) = stored {
            let random = [self.game.play().actions() as u8; 32];
            self.game.take_keyring(serde_json::from_str(&stored).unwrap(), random);
        }
        self.game.follow_orders(&self.here);
    }

    fn receive(&mut self, from: &Self) {
        let file = from.game.export();
        assert!(matches!(self.check(&file), Ok(Kinship::Continues | Kinship::Duplicate)), "{:?}", self.check(&file));
        self.adopt(&file);
    }

    fn awaited(&self) -> &str {
        &self.game.awaited().unwrap().id
    }

    /// Every roll so far.
    fn rolls(&self) -> Vec<Vec<u8>> {
        let mut rolls = Vec::new();
        let note = |_: &Toy, _: &_, event: &Event| {
            if let Event::Hit { faces, .. } = event {
                rolls.push(faces.clone());
            }
        };
        self.game.walk(0..self.game.pages(), note).unwrap();
        rolls
    }
}

/// Red attacks, and blue's standing order fires. Both devices then know the dice.
fn exchange(red: &mut Device, blue: &mut Device) {
    red.play(&[Action::Attack]);
    blue.receive(red);
    red.receive(blue);
}

/// The links in a save's head, the latest last.
fn links(save: &mut Value) -> Vec<&mut Value> {
    let entries = save["entries"].as_array_mut().unwrap().iter_mut();
    entries.filter_map(|entry| entry.pointer_mut("/seal/act/link")).collect()
}
