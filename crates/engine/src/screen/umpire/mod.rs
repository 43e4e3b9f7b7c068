//! How an umpire edits a game, and how players bring data of their own.

mod bench;
mod excerpt;
mod form;
pub mod ink;
pub mod vetting;

pub use bench::{Bench, Preview};
pub use excerpt::Excerpt;
pub use form::{Form, Gesture, Input, Row, Slate, Widget};
pub use ink::Ink;

use super::Presenter;
pub use crate::data::{
    file::{DataFileError, MAX_DATA_FILE_BYTES, read_data_file},
    json::{differences, readable, with_field},
};
use crate::{BadData, Data, Provenance};

/// The id of the part that holds the opening position.
pub const SCENARIO: &str = "scenario";

pub trait Umpire: Presenter {
    /// What the umpire has in hand: a tool, a space, a piece.
    type Pen: Default;
    const PARTS: &'static [Part];

    /// Lays out the umpire's controls, and acts on the one that the slate says has been used.
    fn attend(&self, position: &Self::Position, data: &Data, pen: &mut Self::Pen, slate: &mut Slate<Self>);
    /// What is sound in a position, yet could not have come about under the rules.
    fn doubts(&self, position: &Self::Position) -> Vec<String>;
    /// What to draw over the artwork, where the map is not the one that it shows.
    fn patches(&self) -> Vec<Ink>;

    /// Checks data that has loaded for all else that a file from a player may get wrong.
    fn vet(&self) -> Result<(), BadData>;
    fn provenance(&self, part: &str) -> Option<&Provenance>;
    /// The first and last turns.
    fn span(&self) -> String;

    /// What a scenario could not keep of a position, such as face-down pieces.
    fn left_out(&self, position: &Self::Position) -> Option<String>;
    /// The file of a scenario that opens at a quiet position, and is otherwise like the one being played.
    fn scenario(&self, position: &Self::Position, played: &str, name: &str) -> Result<String, String>;
}

/// One of the files that a game is played with.
#[derive(Debug, PartialEq, Eq)]
pub struct Part {
    pub id: &'static str,
    pub name: &'static str,
    /// A top field that no other part has.
    pub telltale: &'static str,
}

/// A scenario's file, opening at another position under another name.
pub fn reopened(played: &str, position: &impl serde::Serialize, name: &str, origin: String) -> String {
    let text = with_field(&with_field(played, "position", position), "name", &name);
    with_field(&text, "provenance", &Provenance::Players(origin))
}
