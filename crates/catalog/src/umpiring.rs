use engine::{
    AccordError, Data, Provenance,
    mail::Motion,
    screen::{Bench as Edits, Excerpt, Gesture, Ink, Part, Preview},
};

use crate::sitting::{Hosted, Sitting};

/// The umpire's edits, and the game's data. Errors are in words for the player.
pub trait Umpiring {
    /// The action to go back to before anything can be edited, if a procedure is unfinished.
    fn way_to_the_bench(&self) -> Result<Option<u32>, String>;
    /// Begins to edit, or goes on with edits that were put aside in this very position.
    fn open_bench(&mut self) -> Result<(), String>;
    fn leave_bench(&mut self);
    fn clear_bench(&mut self);
    fn preview(&mut self) -> Option<Preview>;
    fn umpire(&mut self, gesture: Gesture) -> Result<(), String>;
    /// Adds a player's map or charts to the edits.
    fn load_onto_bench(&mut self, file: &[u8]) -> Result<(), String>;
    fn take_back_edit(&mut self);
    /// Proposes the edits, to which every seat here has agreed. Returns whether they change the data, and so the board.
    fn amend(&mut self, by: &str) -> Result<bool, AccordError>;

    /// What to draw over the artwork, edits in the making included.
    fn patches(&self) -> Vec<Ink>;
    fn parts(&self) -> Vec<(&'static Part, Provenance)>;
    fn data(&self) -> Result<Data, String>;
    fn excerpt(&self, action: u32) -> Result<Excerpt, String>;
    /// The file of a scenario that opens after an action.
    fn to_scenario(&self, action: u32, name: &str) -> Result<String, String>;
}

/// The changes that an umpire is assembling.
pub(crate) struct Bench<R: Hosted> {
    open: Option<Edits<R>>,
    put_aside: Option<Edits<R>>,
}

impl<R: Hosted> Default for Bench<R> {
    fn default() -> Self {
        Self { open: None, put_aside: None }
    }
}

impl<R: Hosted> Sitting<R> {
    /// The game, or an umpire's preview of it.
    pub fn shown(&self) -> (&R, &R::Position) {
        self.bench.open.as_ref().map_or_else(|| (self.rules(), self.position()), Edits::shown)
    }

    fn edits(&mut self) -> Result<&mut Edits<R>, String> {
        self.bench.open.as_mut().ok_or_else(|| "Nothing is being edited.".to_owned())
    }
}

impl<R: Hosted> Umpiring for Sitting<R> {
    fn way_to_the_bench(&self) -> Result<Option<u32>, String> {
        if self.game.play().is_quiet() {
            return Ok(None);
        }
        let found = self.game.latest_quiet(self.game.play().actions(), |_| true).map_err(|error| error.to_string())?;
        found.map(Some).ok_or_else(|| "The game is still being set up. Finish that first.".to_owned())
    }

    fn open_bench(&mut self) -> Result<(), String> {
        self.leave_bench();
        let kept = self.bench.put_aside.take().filter(|edits| edits.fits(&self.game));
        self.bench.open = Some(kept.map_or_else(|| Edits::new(&self.game), Ok).map_err(|error| error.to_string())?);
        Ok(())
    }

    fn leave_bench(&mut self) {
        self.bench.put_aside = self.bench.open.take().or(self.bench.put_aside.take());
    }

    fn clear_bench(&mut self) {
        self.bench = Bench::default();
    }

    fn preview(&mut self) -> Option<Preview> {
        self.bench.open.as_mut().map(Edits::preview)
    }

    fn umpire(&mut self, gesture: Gesture) -> Result<(), String> {
        self.edits()?.act(gesture)
    }

    fn load_onto_bench(&mut self, file: &[u8]) -> Result<(), String> {
        self.edits()?.load(file)
    }

    fn take_back_edit(&mut self) {
        self.bench.open.iter_mut().for_each(Edits::take_back);
    }

    fn amend(&mut self, by: &str) -> Result<bool, AccordError> {
        let edits = self.bench.open.as_ref().filter(|edits| edits.fits(&self.game));
        let amendment = edits.ok_or_else(|| AccordError::Unsound("the game has moved on".into()))?.amendment();
        let corrects_data = amendment.data != Data::default();
        self.propose(by, Motion::Amend(amendment.clone()))?;
        self.clear_bench();
        Ok(corrects_data)
    }

    fn patches(&self) -> Vec<Ink> {
        self.shown().0.patches()
    }

    fn parts(&self) -> Vec<(&'static Part, Provenance)> {
        R::PARTS.iter().filter_map(|part| Some((part, self.rules().provenance(part.id)?.clone()))).collect()
    }

    fn data(&self) -> Result<Data, String> {
        self.game.data().map_err(|error| error.to_string())
    }

    fn excerpt(&self, action: u32) -> Result<Excerpt, String> {
        self.game.excerpt(action).map_err(|error| error.to_string())
    }

    fn to_scenario(&self, action: u32, name: &str) -> Result<String, String> {
        self.game.to_scenario(action, name).map_err(|error| match error {
            AccordError::Unsound(reason) => reason,
            other => other.to_string(),
        })
    }
}
