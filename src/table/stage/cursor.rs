//! The cursor: how the keys, a search and the button for the next unit point at a space.

use engine::screen::{Mark, Point, Prompt, SpaceChoice, SpaceId};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{SEEN, SURROUNDINGS, Stage};
use crate::map::Rect;

#[derive(Clone, Copy, Default)]
pub struct Walk {
    /// Where the cursor was last, even if a finger has put it away since.
    last: Option<SpaceId>,
    /// The heading of the latest steps, and where they began.
    course: Option<(Point, Point)>,
    /// The cursor has not moved since it last tapped.
    has_tapped: bool,
}

impl Stage {
    /// The first press only brings the cursor out.
    pub fn step_cursor(self, heading: Point) {
        let Some(from) = self.accents.cursor.get_untracked().filter(|&it| self.is_on_stage(it)) else {
            return self.likeliest().into_iter().for_each(|space| self.point_at(space));
        };
        let along = self.walk.get_value().course.filter(|(old, _)| old.x.abs() == heading.x.abs());
        let course = along.map_or_else(|| self.session.board.read_value().centre(from), |(_, start)| start);
        let to = self.session.board.read_value().step(from, heading, course);
        self.point_at(to.unwrap_or(from));
        self.walk.write_value().course = Some((heading, course));
    }

    /// Goes through the offered spaces: those for the order in hand if there are any, else all.
    pub fn next_offer(self, onward: bool) {
        let is_for_the_order = |mark| matches!(mark, Mark::Destination | Mark::Target | Mark::InRange | Mark::Declared);
        let spaces = self.session.prompt.with_untracked(|prompt| offered(prompt, [is_for_the_order, |_| true]));
        self.next_of(&spaces, onward).into_iter().for_each(|space| self.point_at(space));
    }

    /// The stacks that may still act or, in a step that starts from its targets, those.
    pub fn still_to_act(self) -> Vec<SpaceId> {
        offered(&self.session.prompt.read(), [|mark| mark == Mark::Source, |mark| mark == Mark::Target])
    }

    pub fn next_to_act(self) {
        self.next_of(&untrack(|| self.still_to_act()), true).into_iter().for_each(|space| self.go_to(space));
    }

    /// Brings a space to the middle, near enough to play on, with the cursor on it.
    pub fn go_to(self, space: SpaceId) {
        self.visit(&[space]);
        self.camera.approach(self.session.board.read_value().centre(space), self.clear().centre());
        self.point_at(space);
    }

    /// Shows all of an area, with a line around it.
    pub fn outline(self, spaces: Vec<SpaceId>) {
        self.visit(&spaces);
        let here = spaces.iter().filter(|&&space| self.is_on_stage(space));
        let area = Rect::around(here.map(|&space| self.session.board.read_value().centre(space)));
        self.camera.survey(area.unwrap_or_default().grown(2.0 * SEEN), self.clear());
        self.accents.put_away();
        self.accents.found.set(spaces);
        focus_map();
    }

    /// Whether Enter is better spent on the cursor's space than on confirming the order.
    pub fn cursor_has_a_choice(self) -> bool {
        let spaces = self.session.prompt.with_untracked(|prompt| offered(prompt, [|_| true]));
        let is_drawing = untrack(|| self.session.stroke_wanted()).is_some();
        let cursor = self.accents.cursor.get_untracked().filter(|_| !self.walk.get_value().has_tapped);
        cursor.is_some_and(|it| is_drawing || spaces.contains(&it))
    }

    /// Each of these two returns whether there was a cursor.
    pub fn tap_cursor(self) -> bool {
        self.walk.write_value().has_tapped = true;
        self.accents.cursor.get_untracked().map(|space| self.tap(space)).is_some()
    }

    pub fn inspect_cursor(self) -> bool {
        self.accents.cursor.get_untracked().map(|space| self.inspect(space)).is_some()
    }

    fn point_at(self, space: SpaceId) {
        self.visit(&[space]);
        self.walk.set_value(Walk { last: Some(space), ..Walk::default() });
        self.accents.put_away();
        self.accents.cursor.set(Some(space));
        self.look_at(space);
        let at = self.on_screen(space);
        if let Some(spot) = Rect::around([at]).filter(|_| !self.sight().contains(at)) {
            self.camera.nudge(spot.grown(SURROUNDINGS * self.camera.pose.get_untracked().scale), self.clear());
        }
        focus_map();
    }

    fn next_of(self, spaces: &[SpaceId], onward: bool) -> Option<SpaceId> {
        let from = self.walk.get_value().last;
        let next = match onward {
            true => spaces.iter().find(|&&space| Some(space) > from).or(spaces.first()),
            false => spaces.iter().rfind(|&&space| Some(space) < from).or(spaces.last()),
        };
        next.copied()
    }

    /// The space that was touched last if it is in view, else the one in the middle.
    fn likeliest(self) -> Option<SpaceId> {
        let (sight, touched) = (self.sight(), self.viewpoint.get_untracked().space);
        let middle = self.camera.pose.get_untracked().to_map(sight.centre());
        touched.filter(|&it| sight.contains(self.on_screen(it))).or(self.session.board.read_value().nearest(middle))
    }
}

/// The offered spaces of the first kind that has any, in order.
fn offered<const N: usize>(prompt: &Option<Prompt>, kinds: [fn(Mark) -> bool; N]) -> Vec<SpaceId> {
    let of_kind = |is_wanted: fn(Mark) -> bool| {
        let marked = prompt.iter().flat_map(|prompt| &prompt.spaces);
        let wanted = marked.filter(|SpaceChoice { mark, choice, .. }| choice.is_some() && is_wanted(*mark));
        wanted.map(|marked| marked.space).collect::<Vec<_>>()
    };
    let mut spaces = kinds.into_iter().map(of_kind).find(|spaces| !spaces.is_empty()).unwrap_or_default();
    spaces.sort_unstable();
    spaces
}

pub fn focus_map() {
    if let Ok(Some(map)) = document().query_selector(".map") {
        _ = map.unchecked_into::<HtmlElement>().focus();
    }
}
