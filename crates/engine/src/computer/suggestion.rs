//! Counsel as a player is shown it, before it is followed.

use super::{Counsel, Strategist};
use crate::{
    Answer, Play,
    screen::{Arrow, ArrowKind, Choice, Motion, Next, Offer, SpaceId},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Suggestion {
    /// What would be done, a sentence or a button's label to each.
    pub words: Vec<String>,
    pub reason: String,
    pub spaces: Vec<SpaceId>,
    pub arrows: Vec<Arrow>,
}

impl<R: Strategist> Play<R> {
    /// Only what the answer itself does is told, so that no die is thrown and no secret opened.
    pub fn suggestion(&self, Counsel { answer, reason }: &Counsel<R>) -> Option<Suggestion> {
        let (rules, decision) = (self.rules(), self.decision()?);
        let mut suggestion = Suggestion { reason: reason.clone(), ..Suggestion::default() };
        let mut after = self.position.clone();
        for event in rules.decide(&self.position, decision, answer, self.slots()).ok()?.events {
            if let Some(line) = rules.describe(&after, &event) {
                suggestion.words.extend(line.text.lines().next().map(String::from));
                suggestion.spaces.extend(line.space);
            }
            R::apply(&mut after, &event);
        }
        let secrets: Vec<_> = answer.face_down.iter().filter_map(|it| rules.name_secret(&self.position, it)).collect();
        suggestion.words.extend((!secrets.is_empty()).then(|| format!("Face down: {}.", secrets.join(", "))));
        if suggestion.words.is_empty() {
            self.name_the_taps(decision, answer, &mut suggestion);
        }

        let (before, after) = (rules.view(&self.position), rules.view(&after));
        suggestion.arrows.extend(after.arrows.iter().filter(|arrow| !before.arrows.contains(arrow)).cloned());
        for motion in after.motions_since(&before, &rules.board()) {
            match motion {
                Motion::Moved { from, to, .. } => {
                    suggestion.arrows.push(Arrow { kind: ArrowKind::Attack, path: vec![from, to] });
                }
                Motion::Hit(space) | Motion::Lost(_, space) | Motion::Entered(space) => suggestion.spaces.push(space),
            }
        }
        suggestion.arrows.dedup();
        suggestion.spaces.sort();
        suggestion.spaces.dedup();
        Some(suggestion)
    }

    /// Whether an answer is the one that the Finish button gives.
    pub fn would_finish(&self, answer: &Answer<R>) -> bool {
        let rules = self.rules();
        let is_plain = |it: &&R::Decision| rules.default_answer(&self.position, it).action == answer.action;
        self.decision().filter(is_plain).is_some_and(|decision| {
            let offer = rules.offer(&self.position, decision, &R::Draft::default());
            offer.prompt.finish().is_some_and(|finish| gives(&offer, finish.choice, answer))
        })
    }

    /// Words for an answer that the log says nothing of. It may take a button first, as a choice of terms does.
    fn name_the_taps(&self, decision: &R::Decision, answer: &Answer<R>, suggestion: &mut Suggestion) {
        let offer = |draft: &R::Draft| self.rules().offer(&self.position, decision, draft);
        let first = offer(&R::Draft::default());
        self.name_the_tap(&first, answer, suggestion);
        for option in &first.prompt.options {
            if suggestion.words.is_empty()
                && let Some(Next::Draft(draft)) = option.choice.and_then(|choice| first.nexts().get(choice.0))
            {
                self.name_the_tap(&offer(draft), answer, suggestion);
                if !suggestion.words.is_empty() {
                    suggestion.words.insert(0, format!("{}.", option.label));
                }
            }
        }
    }

    fn name_the_tap(&self, offer: &Offer<R>, answer: &Answer<R>, suggestion: &mut Suggestion) {
        let prompt = &offer.prompt;
        let option = prompt.options.iter().find(|it| gives(offer, it.choice, answer));
        let piece = prompt.pieces.iter().find(|it| gives(offer, it.choice, answer));
        let space = prompt.spaces.iter().find(|it| gives(offer, it.choice, answer)).map(|it| it.space);
        let words = option.map(|it| format!("{}.", it.label)).or_else(|| {
            let chosen = piece.map(|it| it.counter.label.clone()).or_else(|| {
                let printed = self.rules().board().spaces.into_iter().nth(space?.0)?;
                Some(printed.place.unwrap_or(printed.id))
            });
            chosen.map(|chosen| format!("Choose {chosen}."))
        });
        suggestion.words.extend(words);
        suggestion.spaces.extend(space);
    }
}

fn gives<R: Strategist>(offer: &Offer<R>, choice: Option<Choice>, answer: &Answer<R>) -> bool {
    matches!(
        choice.and_then(|choice| offer.nexts().get(choice.0)),
        Some(Next::Answer(given)) if given.action == answer.action && given.face_down == answer.face_down
    )
}
