//! Thinking that is done in another thread. All that passes between the two is text, and all of it is public.

use std::{collections::BTreeSet, rc::Rc};

use serde::{Deserialize, Serialize};

use super::{Character, Counsel, Intent, Strategist};
use crate::{
    Answer, Data, Game, Play, Rules, Source,
    data::parse_json,
    history::Checkpoint,
    save::{SaveError, block},
};

/// What a thinker is told once. It has neither the game's seed nor its id.
#[derive(Serialize, Deserialize)]
pub struct Briefing {
    pub game: String,
    options: BTreeSet<String>,
    data: Data,
}

#[derive(Serialize, Deserialize)]
struct Question<P> {
    position: P,
    character: Character,
}

/// A [`Counsel`]: the action, what is laid face down with it, and the reason.
type Sent<R> = (<R as Rules>::Action, Vec<<R as Rules>::Secret>, String);

impl Briefing {
    pub fn read(text: &str) -> Result<Self, String> {
        parse_json(text)
    }
}

/// The rules, with no game.
pub struct Thinker<R>(Rc<R>);

impl<R: Strategist> Thinker<R> {
    pub fn new(Briefing { options, data, .. }: &Briefing) -> Result<Self, String> {
        let load = || R::load(data).and_then(|mut rules| rules.seat(options).map(|()| rules));
        load().map(|rules| Self(Rc::new(rules))).map_err(|error| error.to_string())
    }

    /// Answers a [`Play::question`].
    pub fn reply(&self, question: &str) -> Result<String, String> {
        let Question { position, character } = parse_json(question)?;
        let play =
            Play::at(Rc::clone(&self.0), &Checkpoint::first(String::new(), position), Vec::new(), Source::Scripted);
        let counsel = play.counsel(character).into_iter();
        let sent: Vec<Sent<R>> = counsel.map(|it| (it.answer.action, it.answer.face_down, it.reason)).collect();
        Ok(block::to_json(&sent))
    }
}

impl<R: Strategist> Game<R> {
    pub fn briefing(&self) -> Result<String, SaveError> {
        let options = self.setup.options.clone();
        Ok(block::to_json(&Briefing { game: R::GAME.into(), options, data: self.data()? }))
    }
}

impl<R: Strategist> Play<R> {
    /// The decision at hand, for a [`Thinker`]. Inside a procedure the position alone does not tell it, so there is none.
    pub fn question(&self, character: Character) -> Option<String> {
        self.decision().filter(|_| self.is_quiet())?;
        Some(block::to_json(&Question { position: &self.position, character }))
    }

    /// Takes up a thinker's reply. One that cannot be read is as good as no counsel.
    pub fn hear(&self, reply: &str) -> Option<Intent<R>> {
        let sent: Vec<Sent<R>> = parse_json(reply).unwrap_or_default();
        let counsel = |(action, face_down, reason)| Counsel { answer: Answer { action, face_down }, reason };
        self.intend(sent.into_iter().map(counsel).collect())
    }
}
