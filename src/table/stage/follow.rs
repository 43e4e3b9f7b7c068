//! Keeps the action on the stage.
//!
//! The frame that answers a tap has the bar and what is in hand. The card, the report and the camera follow it.

use std::time::Duration;

use engine::screen::{Mark, Point, SpaceChoice, SpaceId};
use leptos::{ev, prelude::*};

use super::{SURROUNDINGS, Stage, is_in_hand};
use crate::map::Rect;

impl Stage {
    /// What is to be drawn of a value that can wait until a tap has been answered. One that is empty goes at once.
    pub fn afterwards<T>(self, value: impl Fn() -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: Clone + Default + PartialEq + Send + Sync + 'static,
    {
        self.afterwards_if(value, |now, _| *now != T::default())
    }

    /// The same for a value that waits only when it is much changed from what has been drawn.
    pub fn afterwards_if<T>(self, value: impl Fn() -> T + Send + Sync + 'static, waits: fn(&T, &T) -> bool) -> Memo<T>
    where
        T: Clone + PartialEq + Send + Sync + 'static,
    {
        let value = Memo::new(move |_| value());
        let late = Memo::new(move |_| {
            self.answered.track();
            value.get_untracked()
        });
        Memo::new(move |_| if waits(&value.read(), &late.read()) { late.get() } else { value.get() })
    }

    pub(super) fn follow_play(self, keeps_view: bool) {
        let session = self.session;
        Effect::watch(
            move || session.report.track(),
            move |(), _, _| self.after_paint(move || self.answered.notify()),
            false,
        );
        Effect::new(move |before: Option<_>| {
            let step = session.prompt.read().as_ref().map(|prompt| (prompt.nation, prompt.title.clone()));
            if before.is_some() || !keeps_view {
                // A theatre or a vast map is wider than the screen, so such a game opens on the step's own front.
                let board = session.board.read_value();
                let has_parts = board.maps.iter().any(|map| !map.parts.is_empty());
                let is_wide = !session.view.read_untracked().theatres.is_empty() || board.is_vast() || has_parts;
                match before {
                    Some(before) => self.settle_after_paint(before != step),
                    None => self.settle(is_wide),
                }
            }
            step
        });
        // It is watched after the prompt, and so has the last word.
        let show_restored = move |&space: &Option<SpaceId>, _: Option<&_>, _| {
            space.into_iter().for_each(|space| self.after_paint(move || self.glance(space)));
        };
        Effect::watch(move || session.restored.get(), show_restored, false);
        // A tablet that is turned may hide the battle.
        let turning = window_event_listener(ev::resize, move |_| self.settle(false));
        on_cleanup(|| turning.remove());
    }

    /// Follows the prompt in the next frame, by when the bar and the card have taken their new sizes.
    pub fn settle(self, is_new_step: bool) {
        request_animation_frame(move || {
            if !self.element.is_disposed() {
                self.follow_prompt(is_new_step);
            }
        });
    }

    /// The card is drawn between the two timers, since the second measures it.
    fn settle_after_paint(self, is_new_step: bool) {
        self.after_paint(move || self.answered.notify());
        self.after_paint(move || self.follow_prompt(is_new_step));
    }

    fn after_paint(self, work: impl FnOnce() + 'static) {
        let work = move || {
            if !self.element.is_disposed() {
                work();
            }
        };
        set_timeout(work, Duration::ZERO);
    }

    fn follow_prompt(self, is_new_step: bool) {
        self.camera.set_inset(self.clear().left);
        self.visit_prompt(is_new_step);
        let in_hand = self.marked(is_in_hand);
        let front = self.session.prompt.read_untracked().as_ref().map(|prompt| prompt.front.clone());
        match front.filter(|front| is_new_step && !front.is_empty()) {
            // Whoever draws has chosen where to look, and a group may be far larger than the screen.
            _ if !is_new_step && untrack(|| self.session.stroke_wanted()).is_some() => {}
            _ if self.session.board.read_value().is_vast() && self.sees_part_of(&in_hand) => {}
            _ if !in_hand.is_empty() => self.follow_order(in_hand),
            Some(front) => self.face(&front),
            None => self.find_marks(is_new_step),
        }
        self.place_report();
    }

    /// Whether some of a group that is too wide to be shown whole is in view.
    fn sees_part_of(self, points: &[Point]) -> bool {
        let sight = self.sight();
        !fits(points, sight) && points.iter().any(|&it| sight.contains(it))
    }

    /// Centres the busiest part of a front, unless that is well in view.
    fn face(self, front: &[SpaceId]) {
        let points = self.all_on_screen(front.iter().copied());
        let middle = self.clear().grown(-self.margin(SURROUNDINGS));
        let crowd = thickest(&points, middle);
        if crowd.iter().any(|&point| !middle.contains(point)) {
            self.camera.bring(mean(&crowd), middle.centre());
        }
    }

    /// Within a step the player chooses where to look, for as long as anything is marked there.
    pub(super) fn find_marks(self, is_new_step: bool) {
        let offered = Some(self.marked(|marked| marked.choice.is_some())).filter(|offered| !offered.is_empty());
        let (marks, sight) = (offered.unwrap_or_else(|| self.marked(|_| true)), self.sight());
        let seen = marks.iter().filter(|&&point| sight.contains(point)).count();
        let wanted = match is_new_step {
            true if 2 * seen < marks.len() => Some(thickest(&marks, sight))
                .filter(|crowd| 2 * seen < crowd.len())
                .and_then(Rect::around)
                .map(Rect::centre),
            false if seen == 0 => nearest(marks, sight.centre()),
            _ => None,
        };
        wanted.into_iter().for_each(|point| self.camera.bring(point, sight.centre()));
    }

    /// Keeps the pieces in hand in view, and with them somewhere that they may go, which for a fleet can be far.
    fn follow_order(self, in_hand: Vec<Point>) {
        let is_grid = self.session.board.read_value().is_grid();
        let is_goal =
            |marked: &SpaceChoice| marked.mark == Mark::Destination || marked.mark == Mark::Target && !is_grid;
        let (goals, sight) = (self.marked(is_goal), self.sight());
        let goal = if goals.iter().any(|&goal| sight.contains(goal)) { None } else { nearest(goals, mean(&in_hand)) };
        let is_in_view = goal.is_none() && in_hand.iter().all(|&point| sight.contains(point));
        // The middle of marks that are far apart may be empty sea.
        if goal.is_none() && self.session.board.read_value().is_vast() && !fits(&in_hand, sight) {
            let crowd = Rect::around(thickest(&in_hand, sight));
            return crowd.into_iter().for_each(|crowd| self.camera.bring(crowd.centre(), sight.centre()));
        }
        let Some(area) = Rect::around(in_hand.into_iter().chain(goal)).filter(|_| !is_in_view) else { return };
        let area = area.grown(self.margin(SURROUNDINGS));
        if goal.is_some() { self.camera.take_in(area, self.clear()) } else { self.camera.nudge(area, self.clear()) }
    }
}

fn fits(points: &[Point], frame: Rect) -> bool {
    let area = Rect::around(points.iter().copied()).unwrap_or_default();
    area.width() <= frame.width() && area.height() <= frame.height()
}

fn nearest(points: Vec<Point>, to: Point) -> Option<Point> {
    points.into_iter().min_by(|&a, &b| a.distance(to).total_cmp(&b.distance(to)))
}

/// The most points that a frame of this size can hold while one of them is in its middle.
fn thickest(points: &[Point], frame: Rect) -> Vec<Point> {
    const TRIES: usize = 64;
    let around = |middle: Point| {
        let is_near = move |it: &Point| {
            2.0 * (it.x - middle.x).abs() <= frame.width().max(0.0)
                && 2.0 * (it.y - middle.y).abs() <= frame.height().max(0.0)
        };
        points.iter().copied().filter(is_near)
    };
    let middles = points.iter().copied().step_by(points.len() / TRIES + 1);
    middles.max_by_key(|&middle| around(middle).count()).map(|middle| around(middle).collect()).unwrap_or_default()
}

fn mean(points: &[Point]) -> Point {
    let of = |axis: fn(&Point) -> f64| points.iter().map(axis).sum::<f64>() / points.len() as f64;
    Point { x: of(|point| point.x), y: of(|point| point.y) }
}
