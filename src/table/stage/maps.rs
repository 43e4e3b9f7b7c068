//! Which of a board's maps is on the stage.

use engine::screen::{Point, Prompt, SpaceChoice, SpaceId};
use leptos::prelude::*;

use super::{SEEN, Stage, is_in_hand};
use crate::map::Rect;

impl Stage {
    /// An order in the making stays as it is, and somewhere that it may go comes into view.
    pub fn switch_to(self, map: usize) {
        self.turn_to(map);
        let has_order = self.session.prompt.read_untracked().iter().flat_map(|it| &it.spaces).any(is_in_hand);
        if has_order && self.marked(is_in_hand).is_empty() {
            self.find_marks(false);
        }
    }

    pub fn jump_to(self, corners: [Point; 2]) {
        self.camera.survey(Rect::around(corners).unwrap_or_default().grown(SEEN), self.clear());
    }

    /// How many spaces of a map can be tapped.
    pub fn offers_on(self, map: usize) -> usize {
        let (board, prompt) = (self.session.board.read_value(), self.session.prompt.read());
        let marked = prompt.iter().flat_map(|prompt| &prompt.spaces);
        marked.filter(|marked| marked.choice.is_some() && board.map_of(marked.space) == map).count()
    }

    pub(super) fn is_on_stage(self, space: SpaceId) -> bool {
        self.session.board.read_value().map_of(space) == self.camera.map.get_untracked()
    }

    /// Turns to the map of the first of these spaces, unless any is on the stage already.
    pub(super) fn visit(self, spaces: &[SpaceId]) {
        if let Some(&first) = spaces.first().filter(|_| !spaces.iter().any(|&space| self.is_on_stage(space))) {
            self.turn_to(self.session.board.read_value().map_of(first));
        }
    }

    /// Turns to the map that the prompt is about.
    pub(super) fn visit_prompt(self, is_new_step: bool) {
        if self.session.board.read_value().maps.len() > 1 {
            let prompt = self.session.prompt.read_untracked();
            self.visit(&prompt.as_ref().map(|prompt| concern(prompt, is_new_step)).unwrap_or_default());
        }
    }

    fn turn_to(self, map: usize) {
        if map != self.camera.map.get_untracked() {
            self.fanned.set(None);
            if !self.camera.turn_to(map) {
                self.camera.open_on(self.focus(0), self.clear());
            }
        }
    }
}

/// The spaces of which at least one should be on the stage. Within a step, anything that can be tapped will do.
fn concern(prompt: &Prompt, is_new_step: bool) -> Vec<SpaceId> {
    let marked = |is_wanted: fn(&SpaceChoice) -> bool| -> Vec<_> {
        prompt.spaces.iter().filter(|it| is_wanted(it)).map(|it| it.space).collect()
    };
    let (in_hand, offered) = (marked(is_in_hand), marked(|it| it.choice.is_some()));
    if !is_new_step {
        return [in_hand, offered].concat();
    }
    [in_hand, prompt.front.clone(), offered, marked(|_| true)].into_iter().find(|it| !it.is_empty()).unwrap_or_default()
}
