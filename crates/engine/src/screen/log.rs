use std::fmt;

use super::SpaceId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogLine {
    pub weight: Weight,
    /// Any lines after the first give its particulars.
    pub text: String,
    pub dice: Vec<DiceRow>,
    /// Where it happened.
    pub space: Option<SpaceId>,
    /// The action that brought it. The engine fills this in.
    pub action: u32,
}

/// The weightiest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    /// Opens a turn.
    Turn,
    /// Opens an impulse or a battle.
    Heading,
    /// A result that players should see without opening the log.
    News,
    /// What a player has just ordered.
    Detail,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DiceRow {
    /// Who rolls, or for what. The screen adds the face that is needed.
    pub label: String,
    pub faces: Vec<u8>,
    /// Absent if the dice are added up.
    pub hits_on: Option<Needs>,
}

/// The faces with which a die succeeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Needs {
    AtLeast(u8),
    AtMost(u8),
}

impl Needs {
    pub fn is_met(self, face: u8) -> bool {
        match self {
            Self::AtLeast(lowest) => face >= lowest,
            Self::AtMost(highest) => face <= highest,
        }
    }
}

impl fmt::Display for Needs {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::AtLeast(only @ 6) | Self::AtMost(only @ 1) => write!(f, "{only}"),
            Self::AtLeast(lowest) => write!(f, "{lowest}+"),
            Self::AtMost(highest) => write!(f, "{highest} or less"),
        }
    }
}

impl LogLine {
    pub fn new(weight: Weight, text: impl Into<String>) -> Self {
        Self { weight, text: text.into(), dice: Vec::new(), space: None, action: 0 }
    }

    #[must_use]
    pub fn at(self, space: SpaceId) -> Self {
        Self { space: Some(space), ..self }
    }

    /// Dice that succeed on a face or more, or that are added up.
    #[must_use]
    pub fn dice(self, label: impl Into<String>, faces: &[u8], lowest: Option<u8>) -> Self {
        self.dice_needing(label, faces, lowest.map(Needs::AtLeast))
    }

    #[must_use]
    pub fn dice_needing(mut self, label: impl Into<String>, faces: &[u8], hits_on: Option<Needs>) -> Self {
        if !faces.is_empty() {
            self.dice.push(DiceRow { label: label.into(), faces: faces.to_vec(), hits_on });
        }
        self
    }
}
