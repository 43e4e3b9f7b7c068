//! The part of the map that the header, the bar and a card leave clear.

mod cursor;
mod fan;
mod follow;
mod maps;
mod report;

use engine::screen::{Mark, Overlay, Point, SpaceChoice, SpaceId, Viewpoint};
use leptos::{html::Div, prelude::*, task::spawn_local};

pub use self::{fan::Fan, report::ReportPlace};
use super::session::{Mode, Session};
use crate::map::{Accents, Artwork, Camera, Map, Pose, Rect, save_picture};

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
    /// Notified once the frame that answers a tap has been painted.
    answered: Trigger,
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
        let (element, report_place, fanned, walk, fitted, picture_wanted, answered) = Default::default();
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
            answered,
            session,
        };
        // A table that is laid out again keeps its view.
        let keeps_view = camera.has_been_placed();
        if !keeps_view {
            camera.turn_to(session.board.with_value(|board| board.map_at(board.focus[0])));
            camera.open_on(stage.focus(0), stage.expected());
        }
        stage.follow_play(keeps_view);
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
        self.camera.pose.get_untracked().to_screen(self.camera.near(self.session.board.read_value().centre(space)))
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
}

fn is_in_hand(marked: &SpaceChoice) -> bool {
    matches!(marked.mark, Mark::Selected | Mark::Engaged)
}
