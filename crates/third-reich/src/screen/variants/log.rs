//! The log's words for the events of optional rules.

use engine::screen::LogLine;

use crate::{Situation, variants::Event};

pub fn describe(now: &Situation, event: &Event) -> Option<LogLine> {
    match *event {}
}
