//! What the coach sees, and how it finds the control for an order. It goes by where a choice leads, not by its label.

use engine::Rules;
use engine::screen::{Advice, Choice, Cue, Next, Offer, Presenter, Pupil, Role, Subject};
use geography::Hex;

use crate::{Action, Decision, Nation, Situation, ThirdReich, screen::desk::Draft};

pub struct Coach<'a> {
    pub now: &'a Situation<'a>,
    pub decision: &'a Decision,
    pub draft: &'a Draft,
    pub can_undo: bool,
    pub can_redo: bool,
    /// Poland's capital.
    pub goal: Hex,
    rules: &'a ThirdReich,
    pupil: &'a Pupil<'a, ThirdReich>,
    offer: &'a Offer<ThirdReich>,
}

impl<'a> Coach<'a> {
    pub fn new(
        rules: &'a ThirdReich,
        now: &'a Situation<'a>,
        pupil: &'a Pupil<'a, ThirdReich>,
        decision: &'a Decision,
        offer: &'a Offer<ThirdReich>,
    ) -> Self {
        let capital =
            now.map.sites().iter().find(|site| site.capital && now.map.owner(site.id) == Some(Nation::Poland));
        let goal = capital.map_or(Hex::NOWHERE, |site| site.id);
        Self {
            now,
            decision,
            draft: pupil.draft,
            can_undo: pupil.can_undo,
            can_redo: pupil.can_redo,
            goal,
            rules,
            pupil,
            offer,
        }
    }

    pub fn has_covered(&self, topic: &str) -> bool {
        self.pupil.progress.has_covered(topic)
    }

    pub fn holds_goal(&self) -> bool {
        self.now.controller(self.goal) == Some(Nation::Germany)
    }

    /// Something to read, unless it has been read.
    pub fn lecture(&self, topic: &'static str, subject: Subject, text: impl Into<String>) -> Option<Advice> {
        (!self.has_covered(topic)).then(|| Advice { topic, text: text.into(), cue: Cue::Read, subject: Some(subject) })
    }

    /// A tap, explained in full the first time and briefly after that.
    pub fn teach(&self, topic: &'static str, choice: Choice, first: &str, again: &str) -> Advice {
        tap(topic, choice, if self.has_covered(topic) { again } else { first })
    }

    pub fn place(&self, hex: Hex) -> Subject {
        Subject::Space(self.now.map.space(hex))
    }

    pub fn orders(&self) -> impl Iterator<Item = (Choice, &'a Action)> {
        self.offer.controls().filter_map(|(choice, next)| match next {
            Next::Answer(answer) => Some((choice, &answer.action)),
            Next::Draft(_) => None,
        })
    }

    pub fn drafts(&self) -> impl Iterator<Item = (Choice, &'a Draft)> {
        self.offer.controls().filter_map(|(choice, next)| match next {
            Next::Draft(draft) => Some((choice, draft)),
            Next::Answer(_) => None,
        })
    }

    /// The drafts that would be a tap away from another.
    pub fn drafts_after(&self, draft: &Draft) -> Vec<Draft> {
        let offer = self.rules.offer(self.now, self.decision, draft);
        offer
            .nexts()
            .iter()
            .filter_map(|next| if let Next::Draft(draft) = next { Some(draft.clone()) } else { None })
            .collect()
    }

    /// The draft that a tap on a hex would lead to.
    pub fn tap_on(&self, hex: Hex) -> Option<(Choice, &'a Draft)> {
        let space = self.now.map.space(hex);
        let choice = self.offer.prompt.spaces.iter().find(|marked| marked.space == space)?.choice?;
        self.drafts().find(|&(other, _)| other == choice)
    }

    pub fn button(&self, role: Role) -> Option<Choice> {
        self.offer.prompt.options.iter().filter(|option| option.role == role).find_map(|option| option.choice)
    }

    /// Ends the step, first dropping any order that is in the way.
    pub fn finish(&self) -> Option<Choice> {
        let done = self.orders().find(|&(_, action)| *action == Action::Done).map(|(choice, _)| choice);
        done.or_else(|| self.button(Role::Finish)).or_else(|| self.button(Role::Cancel))
    }

    /// The least that the rules demand, or the first tap toward it.
    pub fn duty(&self) -> Option<Choice> {
        let owed = self.rules.default_answer(self.now, self.decision).action;
        let gives_it = |next: &Next<ThirdReich>| matches!(next, Next::Answer(answer) if answer.action == owed);
        let leads_to_it = |draft| self.rules.offer(self.now, self.decision, draft).nexts().iter().any(gives_it);
        let direct = self.orders().find(|&(_, action)| *action == owed).map(|(choice, _)| choice);
        direct
            .or_else(|| self.finish().filter(|_| owed == Action::Done))
            .or_else(|| self.drafts().find(|&(_, draft)| leads_to_it(draft)).map(|(choice, _)| choice))
    }

    /// For whatever the lesson has not foreseen.
    pub fn carry_on(&self) -> Advice {
        let choice = (self.duty().or_else(|| self.finish()).or_else(|| self.button(Role::Confirm)))
            .or_else(|| self.orders().map(|(choice, _)| choice).next())
            .or_else(|| self.drafts().map(|(choice, _)| choice).next());
        let text = "The bar always says who decides what. This is the simplest answer.".into();
        Advice { topic: "Carrying on", text, cue: choice.map_or(Cue::Leave, Cue::Choose), subject: None }
    }
}

pub fn tap(topic: &'static str, choice: Choice, text: impl Into<String>) -> Advice {
    Advice { topic, text: text.into(), cue: Cue::Choose(choice), subject: None }
}
