//! What a tap or a stroke on the map comes to.

use engine::screen::{Mark, SpaceId, Stroke};
use leptos::prelude::*;

use super::{Mode, Panel, Session, renew};
use crate::table::umpire;

impl Session {
    pub fn tap(self, space: SpaceId) {
        match self.mode.get_untracked() {
            _ if self.inspecting.get_untracked() => return self.inspect(space),
            Mode::History => return self.inspect(space),
            Mode::Umpire => return umpire::tap(self, space),
            Mode::Play => {}
        }
        let offered = self.prompt.with_untracked(|prompt| {
            let marked = prompt.as_ref()?.spaces.iter().find(|marked| marked.space == space)?;
            Some((marked.mark, marked.choice?))
        });
        if let Some((mark, choice)) = offered {
            self.put_away(mark);
            return self.choose(Some(choice));
        }
        if self.try_stroke(&[space]) {
            return;
        }
        match self.peek(|table| table.why_not(space)).filter(|_| self.curtain.read_untracked().is_none()) {
            Some(refusal) => self.notice.set(Some(refusal.into())),
            None => self.inspect(space),
        }
    }

    /// What one finger would draw on the map.
    pub fn stroke_wanted(self) -> Option<Stroke> {
        self.prompt.read().as_ref()?.stroke.filter(|_| self.mode.get() == Mode::Play && !self.inspecting.get())
    }

    pub fn stroke(self, spaces: &[SpaceId]) {
        if !self.try_stroke(spaces) {
            self.tell("Nothing there can be chosen. Draw again, or move the map with two fingers.");
        }
    }

    fn try_stroke(self, spaces: &[SpaceId]) -> bool {
        let is_taken = untrack(|| self.stroke_wanted()).is_some() && self.handle(|table| table.stroke(spaces));
        if is_taken {
            self.notice.set(None);
            self.put_away(Mark::Source);
            self.show_prompt();
        }
        is_taken
    }

    pub fn inspect(self, space: SpaceId) {
        self.notice.set(None);
        self.panel.set(Some(Panel::Space(space)));
    }

    /// Clears the map of what a player who has begun another order no longer needs.
    fn put_away(self, chosen: Mark) {
        if matches!(self.panel.get_untracked(), Some(Panel::Space(_))) {
            self.panel.set(None);
        }
        if matches!(chosen, Mark::Source | Mark::Target | Mark::InRange) {
            renew(self.report, Vec::new());
        }
    }
}
