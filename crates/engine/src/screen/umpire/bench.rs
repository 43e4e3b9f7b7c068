//! An amendment in the making, and the table as it would leave it.

use std::rc::Rc;

use super::{Form, Gesture, Part, SCENARIO, Slate, Umpire, differences};
use crate::{
    Amendment, Data, Game, Setup, Slot,
    save::SaveError,
    screen::{DataFileError, Livery, Mark, Offer, Prompt, View, read_data_file},
};

const UMPIRE: Livery = Livery { name: "Umpire", tag: "UMP", fill: "#5b2d86", ink: "#ffffff" };
/// How many of a loaded file's differences go in the log.
const MAX_LISTED: usize = 40;

pub struct Bench<R: Umpire> {
    amendment: Amendment<R>,
    pen: R::Pen,
    /// The game's own table, and then the table after each change.
    first: Stage<R>,
    later: Vec<Stage<R>>,
    setup: Setup,
    slots: Slot,
    actions: u32,
}

struct Stage<R: Umpire> {
    rules: Rc<R>,
    data: Rc<Data>,
    position: R::Position,
    /// The change in words.
    lines: Vec<String>,
    /// The amendment before the change: its counts of edits and corrections, and its data.
    before: (usize, usize, Data),
}

/// What the umpire sees.
#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    pub form: Form,
    pub view: View,
    /// Marks the selected space, and offers nothing.
    pub prompt: Prompt,
    /// Every change so far, the oldest first.
    pub lines: Vec<String>,
    /// What those changes have brought that the rules would not allow.
    pub doubts: Vec<String>,
}

impl<R: Umpire> Bench<R> {
    pub fn new(game: &Game<R>) -> Result<Self, SaveError> {
        let (rules, position, data) = (Rc::clone(&game.play.rules), game.play.position.clone(), Rc::new(game.data()?));
        Ok(Self {
            amendment: Amendment::default(),
            pen: R::Pen::default(),
            first: Stage { rules, data, position, lines: Vec::new(), before: Default::default() },
            later: Vec::new(),
            setup: game.setup.clone(),
            slots: game.play.slots(),
            actions: game.play.actions,
        })
    }

    /// Whether the game still stands where the edits began.
    pub fn fits(&self, game: &Game<R>) -> bool {
        self.actions == game.play.actions && self.first.position == game.play.position
    }

    pub fn amendment(&self) -> &Amendment<R> {
        &self.amendment
    }

    pub fn shown(&self) -> (&R, &R::Position) {
        (&self.latest().rules, &self.latest().position)
    }

    pub fn form(&mut self) -> Form {
        self.attend(None).form
    }

    pub fn preview(&mut self) -> Preview {
        let form = self.form();
        let (rules, position) = self.shown();
        let mut offer = Offer::<R>::new(UMPIRE.name, UMPIRE);
        form.selected.into_iter().for_each(|space| offer.space(space, Mark::Selected, "", None));
        let (mut doubts, old) = (rules.doubts(position), self.first.rules.doubts(&self.first.position));
        doubts.retain(|doubt| !old.contains(doubt));
        let lines = self.later.iter().flat_map(|stage| stage.lines.clone()).collect();
        Preview { form, view: rules.view(position), prompt: offer.prompt, lines, doubts }
    }

    /// After an error, which says why, the amendment is as it was.
    pub fn act(&mut self, gesture: Gesture) -> Result<(), String> {
        let Slate { change, refusal, .. } = self.attend(Some(gesture));
        refusal.map_or_else(|| self.add(change), Err)
    }

    /// Replaces the map or another part with a player's file.
    pub fn load(&mut self, file: &[u8]) -> Result<(), String> {
        let (&Part { id, .. }, text) = read_data_file(file, R::PARTS).map_err(|error| error.to_string())?;
        if id == SCENARIO {
            return Err("A scenario can only begin a game. Load it for new games.".into());
        }
        let played = self.latest().data.text(id).ok_or_else(|| format!("This game is not played with that {id}."))?;
        let found = differences(played, &text);
        let mut change = Amendment::default();
        change.data.insert(id, text);
        change.corrections.extend(found.iter().take(MAX_LISTED).map(|line| format!("In the {id}, {line}.")));
        match found.len() {
            0 => return Err(format!("It is the same as this game's {id}.")),
            all if all > MAX_LISTED => change.corrections.push(format!("And {} more in the {id}.", all - MAX_LISTED)),
            _ => {}
        }
        self.add(change)
    }

    pub fn take_back(&mut self) {
        if let Some(Stage { before: (edits, corrections, data), .. }) = self.later.pop() {
            self.amendment.edits.truncate(edits);
            self.amendment.corrections.truncate(corrections);
            self.amendment.data = data;
        }
    }

    fn latest(&self) -> &Stage<R> {
        self.later.last().unwrap_or(&self.first)
    }

    fn attend(&mut self, gesture: Option<Gesture>) -> Slate<R> {
        let (stage, mut slate) = (self.later.last().unwrap_or(&self.first), Slate::new(gesture));
        stage.rules.attend(&stage.position, &stage.data, &mut self.pen, &mut slate);
        slate
    }

    fn add(&mut self, change: Amendment<R>) -> Result<(), String> {
        let mut stage = self.after(self.latest(), &change)?;
        // A value that is set twice running makes one change, and one that is set back makes none.
        let earlier = self.later.iter().rev().chain([&self.first]).nth(1);
        if let Some(earlier) = earlier
            && Rc::ptr_eq(&earlier.data, &stage.data)
            && !change.edits.is_empty()
            && let Ok(direct) = self.after(earlier, &change)
            && direct.position == stage.position
        {
            self.take_back();
            stage = direct;
        }
        if stage.position != self.latest().position || stage.data != self.latest().data {
            let Amendment { edits, data, corrections } = &mut self.amendment;
            stage.before = (edits.len(), corrections.len(), data.clone());
            edits.extend(change.edits);
            corrections.extend(change.corrections);
            *data = std::mem::take(data).with(change.data);
            self.later.push(stage);
        }
        Ok(())
    }

    fn after(&self, stage: &Stage<R>, change: &Amendment<R>) -> Result<Stage<R>, String> {
        let (mut rules, mut data) = (Rc::clone(&stage.rules), Rc::clone(&stage.data));
        if change.data != Data::default() {
            data = Rc::new(Data::clone(&data).with(change.data.clone()));
            let loaded = Game::<R>::load(&self.setup, &data).and_then(|rules| match rules.vet() {
                // An older save's data may have a fault that is no fault of this change.
                Err(bad) if stage.rules.vet().as_ref() != Err(&bad) => Err(bad),
                _ => Ok(rules),
            });
            rules = loaded.map_err(|bad| DataFileError::from(bad).to_string())?;
        }
        let (mut position, mut lines) = (stage.position.clone(), change.corrections.clone());
        for edit in &change.edits {
            lines.extend(rules.describe(&position, edit).map(|line| line.text));
            R::apply(&mut position, edit);
        }
        rules.validate(&position, self.slots).map_err(|fault| format!("The position would be unsound: {fault}."))?;
        Ok(Stage { rules, data, position, lines, before: Default::default() })
    }
}
