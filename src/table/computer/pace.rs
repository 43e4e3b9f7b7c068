//! How long each of the computer's actions stays in view.

use std::time::Duration;

use engine::screen::{LogLine, Weight};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    Slow,
    #[default]
    Steady,
    Fast,
    Instant,
}

impl Pace {
    pub const ALL: [(Self, &str); 4] =
        [(Self::Slow, "Slow"), (Self::Steady, "Steady"), (Self::Fast, "Fast"), (Self::Instant, "Instant")];

    /// Dice take longest to read, and an action that the log says nothing of takes no time.
    pub fn time_for(self, lines: &[LogLine]) -> Duration {
        let beat = match self {
            Self::Slow => 1_100,
            Self::Steady => 500,
            Self::Fast => 150,
            Self::Instant => 0,
        };
        let beats = lines.iter().map(|line| match line.weight {
            _ if !line.dice.is_empty() => 4,
            Weight::Detail => 1,
            _ => 2,
        });
        Duration::from_millis(beat * beats.max().unwrap_or(0))
    }
}
