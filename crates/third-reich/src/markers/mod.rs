//! Political markers (3.14).

mod agenda;
mod stored;
mod victory;

pub use agenda::{Question, Roll, Routine};
pub use stored::{Action, Duty, Ending, Event, Marker, Note, Piece, State, Task, Test};
pub use victory::{
    fundamental_differences, poland_guaranteed, russo_japanese_war, south_styria_annexed, sudtirol_annexed,
    sudtirol_yielded,
};
