use engine::{
    AccordError,
    mail::Motion,
    save::SaveError,
    screen::{LogLine, Moment, Weight},
};

use crate::{
    Table,
    sitting::{Hosted, Sitting},
};

/// The past: reading it, and going back to it. `by` is the id of a seat that proposes something, to which all
/// those played here have agreed.
pub trait Recalling {
    /// Only the last page changes. It may begin in the middle of an impulse.
    fn log_pages(&self) -> usize;
    fn log(&self, page: usize) -> Result<Vec<LogLine>, SaveError>;
    fn moment(&self, action: u32) -> Result<Moment, SaveError>;
    /// The nearest action after this one, or before it, with a line of at least this weight.
    fn landmark(&self, from: u32, later: bool, weight: Weight) -> Result<u32, SaveError>;

    fn can_undo(&self) -> bool;
    fn undo(&mut self) -> Result<(), SaveError>;
    fn can_redo(&self) -> bool;
    fn redo(&mut self);

    fn go_back(&mut self, by: &str, to: u32) -> Result<(), AccordError>;
    fn use_real_dice(&mut self, by: &str, real_dice: bool) -> Result<(), AccordError>;
    /// A copy of the position after an action, with dice from another seed.
    fn sandbox(&self, action: u32, seed: u64) -> Result<Box<dyn Table>, AccordError>;
}

impl<R: Hosted> Recalling for Sitting<R> {
    fn log_pages(&self) -> usize {
        self.game.pages()
    }

    fn log(&self, page: usize) -> Result<Vec<LogLine>, SaveError> {
        self.game.log(page)
    }

    fn moment(&self, action: u32) -> Result<Moment, SaveError> {
        self.game.moment(action)
    }

    fn landmark(&self, from: u32, later: bool, weight: Weight) -> Result<u32, SaveError> {
        self.game.landmark(from, later, weight)
    }

    fn can_undo(&self) -> bool {
        self.has_unsent_plans() || self.rehearsal.is_none() && self.game.can_undo()
    }

    fn undo(&mut self) -> Result<(), SaveError> {
        self.clear_desk();
        if self.has_unsent_plans() {
            self.game.unplan(&self.here);
            self.rehearsal = self.game.rehearse(&self.here);
        } else if self.rehearsal.is_none() {
            self.undone.extend(self.game.undo_step()?);
        }
        Ok(())
    }

    fn can_redo(&self) -> bool {
        !self.undone.is_empty() && self.rehearsal.is_none()
    }

    fn redo(&mut self) {
        self.clear_desk();
        // The position is the one in which the answer was accepted before.
        if self.undone.pop().is_some_and(|answer| self.game.answer(answer).is_err()) {
            self.undone.clear();
        }
    }

    fn go_back(&mut self, by: &str, to: u32) -> Result<(), AccordError> {
        self.propose(by, Motion::GoBack(to))
    }

    fn use_real_dice(&mut self, by: &str, real_dice: bool) -> Result<(), AccordError> {
        self.propose(by, Motion::RealDice(real_dice))
    }

    fn sandbox(&self, action: u32, seed: u64) -> Result<Box<dyn Table>, AccordError> {
        let mut sitting = Self::at(self.game.sandbox(action, seed)?);
        sitting.is_sandbox = true;
        Ok(Box::new(sitting))
    }
}
