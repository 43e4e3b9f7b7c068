//! The part of the map that the header, the bar and a card leave clear, and keeping the action inside it.

use engine::screen::{Mark, Point, SpaceChoice, SpaceId};
use leptos::{html::Div, prelude::*};

use super::session::Session;
use crate::map::{Artwork, Camera, Map, Rect, centre, distance};

/// In map units: how much around a space's centre must be clear for it to count as seen.
const SEEN: f64 = 50.0;
/// In map units: how much is brought into view with it, which takes in its neighbours.
const SURROUNDINGS: f64 = 150.0;
/// In pixels: the height of the header, the usual height of the bar, and the width of the map's buttons.
const HEADER: f64 = 52.0;
const BAR: f64 = 190.0;
const TOOLS: f64 = 56.0;

#[derive(Clone, Copy)]
pub struct Stage {
    pub camera: Camera,
    pub element: NodeRef<Div>,
    pub report_on_right: RwSignal<bool>,
    session: Session,
}

/// The map, with the game on it.
#[component]
pub fn TableMap(session: Session, stage: Stage, artwork: Artwork) -> impl IntoView {
    view! {
        <Map
            artwork
            board=session.board
            view=session.view
            prompt=session.prompt
            camera=stage.camera
            tap=move |space| session.tap(space)
            inspect=move |space| session.inspect(space)
        />
    }
}

impl Stage {
    pub fn save_image(self) {}

    pub fn new(session: Session, camera: Camera) -> Self {
        let stage = Self { camera, element: NodeRef::new(), report_on_right: RwSignal::new(false), session };
        camera.open_on(stage.focus(), stage.expected());
        Effect::new(move |before: Option<_>| {
            let step = session.prompt.read().as_ref().map(|prompt| (prompt.nation, prompt.title.clone()));
            let is_new_step = before.is_some_and(|before| before != step);
            stage.settle(is_new_step);
            step
        });
        stage
    }

    /// Follows the prompt in the next frame, by when the bar and the card have taken their new sizes.
    pub fn settle(self, is_new_step: bool) {
        request_animation_frame(move || {
            if !self.element.is_disposed() {
                self.follow_prompt(is_new_step);
            }
        });
    }

    pub fn fit(self) {
        self.camera.fit(self.focus(), self.clear());
    }

    pub fn zoom(self, factor: f64) {
        let middle = self.clear().centre();
        self.camera.drag(middle, middle, factor);
    }

    pub fn show(self, space: SpaceId) {
        let mut clear = self.clear();
        clear.right = self.cover(".panel").map_or(clear.right, |panel| panel.left);
        self.camera.bring(self.on_screen(space), clear.centre());
    }

    /// Like [`Self::show`], but leaves the camera alone if the space is in view.
    pub fn glance(self, space: SpaceId) {
        if !self.sight().contains(self.on_screen(space)) {
            self.show(space);
        }
    }

    pub fn is_on_right(self, space: SpaceId) -> bool {
        self.on_screen(space).x > self.camera.screen().centre().x
    }

    fn focus(self) -> Rect {
        Rect::around(self.session.board.read_value().focus).unwrap_or_default().grown(SEEN)
    }

    /// Where the stage will be, for the first frame, which is drawn before it can be measured.
    fn expected(self) -> Rect {
        let screen = self.camera.screen();
        Rect { top: screen.top + HEADER, bottom: screen.bottom - BAR, ..screen }
    }

    fn clear(self) -> Rect {
        let stage = self.element.get_untracked().map_or_else(|| self.expected(), |stage| Rect::of(&stage));
        Rect { right: stage.right - TOOLS, ..stage }
    }

    fn cover(self, selector: &str) -> Option<Rect> {
        Some(Rect::of(&self.element.get_untracked()?.query_selector(selector).ok()??))
    }

    fn on_screen(self, space: SpaceId) -> Point {
        self.camera.pose.get_untracked().to_screen(centre(&self.session.board.read_value(), space))
    }

    fn marked(self, wanted: impl Fn(&SpaceChoice) -> bool) -> Vec<Point> {
        let prompt = self.session.prompt.read_untracked();
        let spaces = prompt.iter().flat_map(|prompt| &prompt.spaces);
        spaces.filter(|marked| wanted(marked)).map(|marked| self.on_screen(marked.space)).collect()
    }

    /// Where a space's centre must be for the space to count as seen.
    fn sight(self) -> Rect {
        self.clear().grown(-SEEN * self.camera.pose.get_untracked().scale)
    }

    fn follow_prompt(self, is_new_step: bool) {
        self.camera.set_inset(self.clear().left);
        let in_hand = self.marked(is_in_hand);
        if in_hand.is_empty() {
            self.find_marks(is_new_step)
        } else {
            self.follow_order(in_hand)
        }
        self.place_report();
    }

    /// Within a step the player chooses where to look, for as long as anything is marked there.
    fn find_marks(self, is_new_step: bool) {
        let offered = Some(self.marked(|marked| marked.choice.is_some())).filter(|offered| !offered.is_empty());
        let (marks, sight) = (offered.unwrap_or_else(|| self.marked(|_| true)), self.sight());
        let (enough, wanted) = if is_new_step { (marks.len().div_ceil(3), mean(&marks)) } else { (1, sight.centre()) };
        if marks.iter().filter(|&&point| sight.contains(point)).count() < enough
            && let Some(point) = nearest(marks, wanted)
        {
            self.camera.bring(point, sight.centre());
        }
    }

    /// Keeps the pieces in hand in view, and with them somewhere that they may go, which for a fleet can be far.
    fn follow_order(self, in_hand: Vec<Point>) {
        let (goals, sight) = (self.marked(|marked| marked.mark == Mark::Destination), self.sight());
        let goal = if goals.iter().any(|&goal| sight.contains(goal)) { None } else { nearest(goals, mean(&in_hand)) };
        let is_in_view = goal.is_none() && in_hand.iter().all(|&point| sight.contains(point));
        let Some(area) = Rect::around(in_hand.into_iter().chain(goal)).filter(|_| !is_in_view) else { return };
        let area = area.grown(SURROUNDINGS * self.camera.pose.get_untracked().scale);
        if goal.is_some() { self.camera.take_in(area, self.clear()) } else { self.camera.nudge(area, self.clear()) }
    }

    /// The report takes the side of the screen that the fight is not on.
    fn place_report(self) {
        let sight = self.sight();
        let reported = self.session.report.read_untracked().iter().rev().find_map(|line| line.space);
        let offered = || self.marked(|marked| marked.choice.is_some()).into_iter().filter(|&it| sight.contains(it));
        let fight = Rect::around(reported.map(|space| self.on_screen(space)))
            .or_else(|| Rect::around(self.marked(is_in_hand)))
            .or_else(|| Rect::around(offered()));
        self.report_on_right.set(fight.is_some_and(|fight| fight.centre().x < sight.centre().x));
    }
}

fn is_in_hand(marked: &SpaceChoice) -> bool {
    matches!(marked.mark, Mark::Selected | Mark::Engaged)
}

fn nearest(points: Vec<Point>, to: Point) -> Option<Point> {
    points.into_iter().min_by(|&a, &b| distance(a, to).total_cmp(&distance(b, to)))
}

fn mean(points: &[Point]) -> Point {
    let of = |axis: fn(&Point) -> f64| points.iter().map(axis).sum::<f64>() / points.len() as f64;
    Point { x: of(|point| point.x), y: of(|point| point.y) }
}
