//! A step's orders, each tried on a copy of the position before the next is thought of.

use engine::{
    Rules, Slot,
    computer::{Character, Counsel, Level},
};

use crate::{Action, Answer, Decision, Nation, Position, Situation, ThirdReich};

pub struct Staff<'a> {
    rules: &'a ThirdReich,
    pub decision: &'a Decision,
    position: Position,
    pub nation: Nation,
    pub character: Character,
    counsel: Vec<Counsel<ThirdReich>>,
}

impl<'a> Staff<'a> {
    pub fn new(rules: &'a ThirdReich, position: &Position, decision: &'a Decision, character: Character) -> Self {
        Self { rules, decision, position: position.clone(), nation: decision.nation, character, counsel: Vec::new() }
    }

    /// The position as the orders so far would leave it.
    pub fn now(&self) -> Situation<'_> {
        self.rules.situation(&self.position)
    }

    /// Another position, which stays as it is while orders are given.
    pub fn supposing<'b>(&self, position: &'b Position) -> Situation<'b>
    where
        'a: 'b,
    {
        self.rules.situation(position)
    }

    pub fn is_strong(&self) -> bool {
        self.character.level == Level::Strong
    }

    pub fn allows(&self, action: &Action) -> bool {
        self.decision.judge(&self.now(), &Answer::open(action.clone()), Slot::MIN).is_ok()
    }

    /// Gives an order if the rules allow it, and says whether they do.
    pub fn order(&mut self, action: impl Into<Action>, reason: impl Into<String>) -> bool {
        self.answer(Answer::open(action.into()), reason)
    }

    pub fn answer(&mut self, answer: Answer, reason: impl Into<String>) -> bool {
        let Ok(outcome) = self.decision.judge(&self.now(), &answer, Slot::MIN) else { return false };
        self.rules.run_ahead(&mut self.position, outcome);
        self.counsel.push(Counsel { answer, reason: reason.into() });
        true
    }

    /// The last order: whatever the rules still demand, or else the end of the step.
    pub fn close(&mut self, reason: &str) {
        let answer = self.rules.default_answer(&self.position, self.decision);
        let reason = if answer.action == Action::Done { reason } else { "The rules demand it." };
        self.counsel.push(Counsel { answer, reason: reason.into() });
    }

    pub fn into_counsel(self) -> Vec<Counsel<ThirdReich>> {
        self.counsel
    }
}
