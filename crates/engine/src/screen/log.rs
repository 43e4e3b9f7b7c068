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
    /// The lowest face that succeeds, unless the dice are added up.
    pub hits_on: Option<u8>,
}

impl LogLine {
    pub fn new(weight: Weight, text: impl Into<String>) -> Self {
        Self { weight, text: text.into(), dice: Vec::new(), space: None, action: 0 }
    }

    #[must_use]
    pub fn at(self, space: SpaceId) -> Self {
        Self { space: Some(space), ..self }
    }

    #[must_use]
    pub fn dice(mut self, label: impl Into<String>, faces: &[u8], hits_on: Option<u8>) -> Self {
        if !faces.is_empty() {
            self.dice.push(DiceRow { label: label.into(), faces: faces.to_vec(), hits_on });
        }
        self
    }
}
