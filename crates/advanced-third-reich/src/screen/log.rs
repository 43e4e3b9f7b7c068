//! The log's words for each event.

use engine::screen::{LogLine, Weight};

use crate::{Event, Situation};

pub fn describe(_: &Situation, event: &Event) -> Option<LogLine> {
    if let Event::Dawned(turn) = event { Some(LogLine::new(Weight::Turn, turn.to_string())) } else { None }
}
