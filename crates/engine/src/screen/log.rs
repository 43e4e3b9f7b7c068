use super::{Presenter, SpaceId};
use crate::{
    Game,
    history::{Entry, last_quiet},
    save::SaveError,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogLine {
    pub weight: Weight,
    /// Any lines after the first give its particulars.
    pub text: String,
    pub dice: Vec<DiceRow>,
    /// Where it happened.
    pub space: Option<SpaceId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    pub label: String,
    pub faces: Vec<u8>,
    /// The lowest face that succeeds, unless the dice are added up.
    pub hits_on: Option<u8>,
}

impl LogLine {
    pub fn new(weight: Weight, text: impl Into<String>) -> Self {
        Self { weight, text: text.into(), dice: Vec::new(), space: None }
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

impl<R: Presenter> Game<R> {
    /// The log has a page for each sealed chunk, and a last one that grows.
    pub fn log_pages(&self) -> usize {
        self.blocks.len()
    }

    pub fn log(&self, page: usize) -> Result<Vec<LogLine>, SaveError> {
        if page >= self.log_pages() - 1 {
            return Ok(self.lines(self.checkpoint.position.clone(), &self.entries, 0));
        }
        let chunk = self.chunk(page + 1)?;
        self.play.rules().validate(&chunk.start.position, self.play.slots()).map_err(SaveError::Damaged)?;
        Ok(self.lines(chunk.start.position, &chunk.entries, 0))
    }

    /// What the latest procedure has brought, such as a battle's dice and losses. Empty if it was only an order.
    pub fn report(&self) -> Vec<LogLine> {
        let start = last_quiet(&self.entries[..self.entries.len().saturating_sub(1)]);
        let mut lines = self.lines(self.checkpoint.position.clone(), &self.entries, start);
        lines.retain(|line| line.weight != Weight::Detail);
        lines
    }

    fn lines(&self, mut position: R::Position, entries: &[Entry<R>], first: usize) -> Vec<LogLine> {
        let mut lines = Vec::new();
        let mut revision = None;
        for (index, entry) in entries.iter().enumerate() {
            let previous = revision.replace(entry.revision).unwrap_or(R::REVISION);
            if index >= first && entry.revision != previous {
                lines.push(revision_note(entry));
            }
            for event in &entry.events {
                if index >= first {
                    lines.extend(self.play.rules().describe(&position, event));
                }
                R::apply(&mut position, event);
            }
        }
        lines
    }
}

fn revision_note<R: Presenter>(entry: &Entry<R>) -> LogLine {
    let check = if entry.is_foreign() { "not rechecked" } else { "rechecked" };
    LogLine::new(Weight::Detail, format!("From here, played under revision {} of the rules: {check}.", entry.revision))
}
