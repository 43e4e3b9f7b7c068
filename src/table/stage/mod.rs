//! The part of the map that the header, the bar and a card leave clear, and keeping the action inside it.

mod cursor;
mod fan;
mod maps;

use engine::screen::{Mark, Overlay, Point, SpaceChoice, SpaceId, Viewpoint};
use leptos::{ev, html::Div, prelude::*, task::spawn_local};

pub use self::fan::Fan;
use super::session::{Mode, Session};
use crate::map::{Accents, Artwork, Camera, Map, Pose, Rect, centre, distance, save_picture};

/// In map units: how much around a space's centre must be clear for it to count as seen.
const SEEN: f64 = 50.0;
/// The same for an area, whose counters lie side by side.
const SEEN_OF_AN_AREA: f64 = 180.0;
/// In map units: how much more is brought into view with it, which takes in its neighbours.
const SURROUNDINGS: f64 = 100.0;
/// In pixels: the height of the header, the usual height of the bar, and the width of the map's buttons.
const HEADER: f64 = 52.0;
const BAR: f64 = 190.0;
const TOOLS: f64 = 56.0;
/// In pixels: the least room under a card that is worth giving to the report.
const REPORT: f64 = 170.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum ReportPlace {
    #[default]
    Left,
    Right,
    /// In this much room, in pixels.
    UnderCard {
        width: f64,
        height: f64,
    },
}

#[derive(Clone, Copy)]
pub struct Stage {
    pub camera: Camera,
    pub element: NodeRef<Div>,
    pub report_place: RwSignal<ReportPlace>,
    pub accents: Accents,
    /// The overlay that is on, among the game's lenses.
    pub lens: RwSignal<Option<usize>>,
    /// The nation that the player has asked for, and the space that was touched last.
    pub viewpoint: RwSignal<Viewpoint>,
    fanned: RwSignal<Option<SpaceId>>,
    walk: StoredValue<cursor::Walk>,
    /// The theatre that was last shown, and how the camera then stood.
    fitted: StoredValue<Option<(usize, Pose)>>,
    picture_wanted: Trigger,
    session: Session,
}

/// The map, with the game on it.
#[component]
pub fn TableMap(session: Session, stage: Stage, artworks: StoredValue<Vec<Artwork>>) -> impl IntoView {
    let print = move |(): &(), _: Option<&()>, _| {
        let Some(printed) = artworks.read_value().get(stage.camera.map.get_untracked()).cloned() else { return };
        let saving = save_picture(&printed, session.board, session.view.into());
        spawn_local(async move {
            if saving.await.is_err() && !session.notice.is_disposed() {
                session.tell("The browser could not make an image of the map.");
            }
        });
    };
    Effect::watch(move || stage.picture_wanted.track(), print, false);
    view! {
        <Map
            artworks
            board=session.board
            view=session.view
            prompt=session.prompt
            camera=stage.camera
            accents=stage.accents
            tap=move |space| stage.tap(space)
            inspect=move |space| stage.inspect(space)
            stroke=Memo::new(move |_| session.stroke_wanted())
            stroked=move |spaces| session.stroke(spaces)
        />
    }
}

/// Asks nothing of the game while no overlay is on.
fn overlay(session: Session, lens: RwSignal<Option<usize>>, viewpoint: RwSignal<Viewpoint>) -> Memo<Option<Overlay>> {
    let deciding = Memo::new(move |_| session.prompt.read().as_ref().map(|prompt| prompt.nation.name));
    Memo::new(move |_| {
        let (lens, Viewpoint { nation, space }) = (lens.get()?, viewpoint.get());
        let viewpoint = Viewpoint { nation: nation.or_else(|| deciding.get()), space };
        let action = (session.mode.get() == Mode::History).then(|| session.moment.get());
        let overlay = session.ask(|table| table.overlay(lens, viewpoint, action));
        Some(overlay.unwrap_or_else(|error| Overlay { note: error.to_string(), ..Overlay::default() }))
    })
}

impl Stage {
    pub fn new(session: Session, camera: Camera) -> Self {
        let (lens, viewpoint) = Default::default();
        let accents = Accents {
            overlay: overlay(session, lens, viewpoint),
            cursor: RwSignal::default(),
            found: RwSignal::default(),
            suggestion: RwSignal::default(),
            fannable: Memo::new(move |_| fan::fannable(session)),
        };
        let (element, report_place, fanned, walk, fitted, picture_wanted) = Default::default();
        let stage = Self {
            camera,
            element,
            report_place,
            accents,
            lens,
            viewpoint,
            fanned,
            walk,
            fitted,
            picture_wanted,
            session,
        };
        // A table that is laid out again keeps its view.
        let keeps_view = camera.has_been_placed();
        if !keeps_view {
            camera.turn_to(session.board.with_value(|board| board.map_at(board.focus[0])));
            camera.open_on(stage.focus(0), stage.expected());
        }
        Effect::new(move |before: Option<_>| {
            let step = session.prompt.read().as_ref().map(|prompt| (prompt.nation, prompt.title.clone()));
            if before.is_some() || !keeps_view {
                // A theatre or a vast map is wider than the screen, so such a game opens on the step's own front.
                let board = session.board.read_value();
                let has_parts = board.maps.iter().any(|map| !map.parts.is_empty());
                let is_wide = !session.view.read_untracked().theatres.is_empty() || board.is_vast() || has_parts;
                stage.settle(before.map_or(is_wide, |before| before != step));
            }
            step
        });
        // A tablet that is turned may hide the battle.
        let turning = window_event_listener(ev::resize, move |_| stage.settle(false));
        on_cleanup(|| turning.remove());
        stage
    }

    pub fn save_image(self) {
        self.picture_wanted.notify();
    }

    fn tap(self, space: SpaceId) {
        self.look_at(space);
        if !self.turn_fan(space) {
            self.session.tap(space);
        }
    }

    fn inspect(self, space: SpaceId) {
        self.look_at(space);
        self.session.inspect(space);
    }

    fn look_at(self, space: SpaceId) {
        self.viewpoint.maybe_update(|viewpoint| viewpoint.space.replace(space) != Some(space));
    }

    /// Follows the prompt in the next frame, by when the bar and the card have taken their new sizes.
    pub fn settle(self, is_new_step: bool) {
        request_animation_frame(move || {
            if !self.element.is_disposed() {
                self.follow_prompt(is_new_step);
            }
        });
    }

    /// Asked again with the camera unmoved, it goes on to the next theatre.
    pub fn fit(self) {
        let unmoved = self.fitted.get_value().filter(|&(_, pose)| pose == self.camera.pose.get_untracked());
        let theatre = unmoved.map_or(0, |(theatre, _)| theatre + 1);
        self.camera.fit(self.focus(theatre), self.clear());
        self.fitted.set_value(Some((theatre, self.camera.pose.get_untracked())));
    }

    pub fn zoom(self, factor: f64) {
        let middle = self.clear().centre();
        self.camera.drag(middle, middle, factor);
    }

    pub fn show(self, space: SpaceId) {
        self.visit(&[space]);
        let mut clear = self.clear();
        clear.right = self.cover(".panel").map_or(clear.right, |panel| panel.left);
        self.camera.bring(self.on_screen(space), clear.centre());
    }

    /// Like [`Self::show`], but leaves the camera alone if the space is in view.
    pub fn glance(self, space: SpaceId) {
        self.visit(&[space]);
        if !self.sight().contains(self.on_screen(space)) {
            self.show(space);
        }
    }

    pub fn is_on_right(self, space: SpaceId) -> bool {
        self.on_screen(space).x > self.camera.screen().centre().x
    }

    fn focus(self, theatre: usize) -> Rect {
        let (board, map) = (self.session.board.read_value(), self.camera.map.get_untracked());
        let theatre = self.session.view.read_untracked().theatres.iter().cycle().nth(theatre).copied();
        let first_part = board.maps.get(map).and_then(|map| map.parts.first()).map(|&(_, corners)| corners);
        let is_here = |corners: &[Point; 2]| corners.iter().all(|&corner| board.map_at(corner) == map);
        let focus = [theatre, Some(board.focus), first_part].into_iter().flatten().find(is_here);
        focus.and_then(Rect::around).map_or(self.camera.bounds(), |focus| focus.grown(SEEN))
    }

    /// Where the stage will be, for the first frame, which is drawn before it can be measured.
    fn expected(self) -> Rect {
        let screen = self.camera.screen();
        Rect { top: screen.top + HEADER, bottom: screen.bottom - BAR, ..screen }
    }

    pub fn clear(self) -> Rect {
        let stage = self.element.get_untracked().map_or_else(|| self.expected(), |stage| Rect::of(&stage));
        // On a phone the legend and the report reach right across.
        let is_across = |it: &Rect| it.width() > 0.7 * stage.width() && it.height() < 0.7 * stage.height();
        let legend = self.lens.get_untracked().and_then(|_| self.cover(".map-legend")).filter(is_across);
        let bottom = legend.map_or(stage.bottom, |legend| legend.top);
        let report = self.cover(".report").filter(|it| is_across(it) && it.bottom < bottom - 2.0 * SEEN);
        Rect { top: report.map_or(stage.top, |report| report.bottom), right: stage.right - TOOLS, bottom, ..stage }
    }

    fn cover(self, selector: &str) -> Option<Rect> {
        Some(Rect::of(&self.element.get_untracked()?.query_selector(selector).ok()??))
    }

    fn on_screen(self, space: SpaceId) -> Point {
        self.camera.pose.get_untracked().to_screen(self.camera.near(centre(&self.session.board.read_value(), space)))
    }

    fn all_on_screen(self, spaces: impl Iterator<Item = SpaceId>) -> Vec<Point> {
        let (board, pose) = (self.session.board.read_value(), self.camera.pose.get_untracked());
        let (middle, map) = (pose.to_map(self.camera.screen().centre()), self.camera.map.get_untracked());
        let spaces = spaces.filter(|&space| board.map_of(space) == map);
        spaces.map(|space| pose.to_screen(board.centre(space).near(middle, board.girth))).collect()
    }

    fn marked(self, wanted: impl Fn(&SpaceChoice) -> bool) -> Vec<Point> {
        let prompt = self.session.prompt.read_untracked();
        let spaces = prompt.iter().flat_map(|prompt| &prompt.spaces);
        self.all_on_screen(spaces.filter(|marked| wanted(marked)).map(|marked| marked.space))
    }

    /// Where a space's centre must be for the space to count as seen.
    fn sight(self) -> Rect {
        self.clear().grown(-self.margin(0.0))
    }

    /// In pixels: the room that a space needs around its centre, and so many map units more.
    fn margin(self, more: f64) -> f64 {
        let seen = if self.session.board.read_value().is_grid() { SEEN } else { SEEN_OF_AN_AREA };
        (seen + more) * self.camera.pose.get_untracked().scale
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
    fn find_marks(self, is_new_step: bool) {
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

    fn place_report(self) {
        self.report_place.set(self.room_under_card().unwrap_or_else(|| self.side_for_report()));
    }

    /// A card beside the map has its column to itself, and a report there hides nothing more.
    fn room_under_card(self) -> Option<ReportPlace> {
        let stage = Rect::of(&*self.element.get_untracked()?);
        let card = Rect::of(&document().query_selector(".prompt-card:not([hidden])").ok()??);
        let (width, height) = (card.width(), stage.bottom - card.bottom);
        (width > 0.0 && card.left < stage.left && height >= REPORT).then_some(ReportPlace::UnderCard { width, height })
    }

    /// The side of the screen that the fight is not on.
    fn side_for_report(self) -> ReportPlace {
        let sight = self.sight();
        let reported = self.session.report.read_untracked().iter().rev().find_map(|line| line.space);
        let offered = || self.marked(|marked| marked.choice.is_some()).into_iter().filter(|&it| sight.contains(it));
        let fight = Rect::around(self.all_on_screen(reported.into_iter()))
            .or_else(|| Rect::around(self.marked(is_in_hand)))
            .or_else(|| Rect::around(offered()));
        let is_on_left = fight.is_some_and(|fight| fight.centre().x < sight.centre().x);
        if is_on_left { ReportPlace::Right } else { ReportPlace::Left }
    }
}

fn is_in_hand(marked: &SpaceChoice) -> bool {
    matches!(marked.mark, Mark::Selected | Mark::Engaged)
}

fn fits(points: &[Point], frame: Rect) -> bool {
    let area = Rect::around(points.iter().copied()).unwrap_or_default();
    area.width() <= frame.width() && area.height() <= frame.height()
}

fn nearest(points: Vec<Point>, to: Point) -> Option<Point> {
    points.into_iter().min_by(|&a, &b| distance(a, to).total_cmp(&distance(b, to)))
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
