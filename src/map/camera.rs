//! Which part of the map is in view.

use std::ops::RangeInclusive;

use engine::screen::Point;
use leptos::prelude::*;

use super::{Artwork, geometry::Rect};

const LARGEST_SCALE: f64 = 2.0;
/// Below this a counter is smaller than a fingertip, and hard to read.
const TOUCHABLE_SCALE: f64 = 0.6;
/// An area is a larger target, so its counters need only be read.
const LEGIBLE_SCALE: f64 = 0.5;
/// What is drawn reaches this far past the screen, in pixels, and changes in steps of [`TILE`] map units.
const OVERSCAN: f64 = 120.0;
pub(super) const TILE: f64 = 250.0;
/// Drawing back to less than this share of the scale lays the map out at once, and so cannot glide.
pub(super) const LEAP: f64 = 0.5;

/// How much bare table may show beside the map, in pixels.
const MARGIN: f64 = 110.0;
/// Below it there may be this share of the screen, for the bar and a card to cover.
const COVERED: f64 = 0.6;

/// A flick runs as far as its first speed would take it in this many milliseconds.
const COASTING: f64 = 280.0;
/// In pixels a millisecond.
const AT_REST: f64 = 0.03;

/// A map point appears on the screen at `point * scale + offset`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub offset: Point,
    pub scale: f64,
    /// The camera travels here, where a gesture puts it at once.
    pub glide: bool,
}

impl Pose {
    fn placing(point: Point, on_screen: Point, scale: f64, glide: bool) -> Self {
        Self { offset: Point { x: on_screen.x - point.x * scale, y: on_screen.y - point.y * scale }, scale, glide }
    }

    pub fn to_screen(self, point: Point) -> Point {
        Point { x: point.x * self.scale + self.offset.x, y: point.y * self.scale + self.offset.y }
    }

    pub fn to_map(self, point: Point) -> Point {
        Point { x: (point.x - self.offset.x) / self.scale, y: (point.y - self.offset.y) / self.scale }
    }
}

#[derive(Clone, Copy)]
pub struct Camera {
    pub pose: RwSignal<Pose>,
    /// Which of the board's maps it looks at.
    pub map: RwSignal<usize>,
    /// The extent of each map's artwork, and how the camera stood when it last left that map.
    maps: StoredValue<Vec<(Rect, Option<Pose>)>>,
    girth: Option<f64>,
    /// The least scale that it is played at.
    playable: f64,
    screen: RwSignal<Rect>,
    /// How much of the left of the screen a card covers, in pixels.
    inset: StoredValue<f64>,
    /// Counts the times that it has been set.
    moves: StoredValue<u32>,
    /// How fast it is coasting.
    speed: StoredValue<f64>,
}

impl Camera {
    pub fn new(artworks: &[Artwork]) -> Self {
        let screen = RwSignal::new(screen());
        let resizing = window_event_listener(leptos::ev::resize, move |_| screen.set(self::screen()));
        on_cleanup(|| resizing.remove());
        let pose = RwSignal::new(Pose { offset: Point::default(), scale: 1.0, glide: false });
        Self {
            pose,
            map: RwSignal::new(0),
            maps: StoredValue::new(artworks.iter().map(|artwork| (artwork.bounds, None)).collect()),
            girth: artworks.first().and_then(|artwork| artwork.girth),
            playable: if artworks.iter().all(|artwork| artwork.is_grid) { TOUCHABLE_SCALE } else { LEGIBLE_SCALE },
            screen,
            inset: StoredValue::new(0.0),
            moves: StoredValue::new(0),
            speed: StoredValue::new(0.0),
        }
    }

    /// The extent of the map that it looks at.
    pub fn bounds(self) -> Rect {
        self.maps.read_value().get(self.map.get_untracked()).map(|&(bounds, _)| bounds).unwrap_or_default()
    }

    /// Looks at another map as it last did. Returns whether it has looked at that one before.
    pub fn turn_to(self, map: usize) -> bool {
        let pose = self.has_been_placed().then(|| Pose { glide: false, ..self.pose.get_untracked() });
        self.maps.write_value().get_mut(self.map.get_untracked()).into_iter().for_each(|left| left.1 = pose);
        self.map.set(map);
        let kept = self.maps.read_value().get(map).and_then(|&(_, pose)| pose);
        kept.map(|pose| self.set(pose)).is_some()
    }

    pub fn has_been_placed(self) -> bool {
        self.moves.get_value() > 0
    }

    /// Lets the map's edge come out from under a card, and takes it back once the card has gone.
    pub fn set_inset(self, inset: f64) {
        if std::mem::replace(&mut *self.inset.write_value(), inset) > inset {
            self.set(Pose { glide: true, ..self.pose.get_untracked() });
        }
    }

    pub fn screen(self) -> Rect {
        self.screen.get_untracked()
    }

    /// The part of the map that is worth drawing.
    pub fn window(self) -> Rect {
        self.under(self.screen.get().grown(OVERSCAN)).snapped(TILE)
    }

    /// Which copies of a map that wraps are in view. The camera runs on around it, and the first copy is 0.
    pub fn laps(self) -> RangeInclusive<i32> {
        let Some(girth) = self.girth else { return 0..=0 };
        let (seen, lap) = (self.under(self.screen.get().grown(OVERSCAN)), |x: f64| (x / girth).floor() as i32);
        lap(seen.left - self.bounds().left)..=lap(seen.right - self.bounds().left)
    }

    /// The copy of a point that is nearest to the middle of the screen.
    pub fn near(self, point: Point) -> Point {
        point.near(self.pose.get_untracked().to_map(self.screen().centre()), self.girth)
    }

    /// The part of the map that lies under a part of the screen.
    pub fn under(self, part: Rect) -> Rect {
        let pose = self.pose.get();
        let corners = [Point { x: part.left, y: part.top }, Point { x: part.right, y: part.bottom }];
        Rect::around(corners.map(|corner| pose.to_map(corner))).unwrap_or_default()
    }

    /// Puts a point of the map at one of the screen.
    pub fn place(self, point: Point, on_screen: Point) {
        self.set(Pose::placing(self.near(point), on_screen, self.pose.get_untracked().scale, false));
    }

    /// Glides there, and comes near enough to play.
    pub fn approach(self, point: Point, on_screen: Point) {
        self.set(Pose::placing(self.near(point), on_screen, self.pose.get_untracked().scale.max(self.playable), true));
    }

    /// Glides until a part of the screen holds an area of the map, no larger than it is usually played on.
    pub fn survey(self, area: Rect, clear: Rect) {
        self.set(Pose::placing(self.near(area.centre()), clear.centre(), self.fitting(area, clear).min(1.0), true));
    }

    /// Lets the map run on at a speed in pixels a millisecond, until it tires or anything else moves the camera.
    pub fn coast(self, speed: Point) {
        let (moves, since) = (self.moves.get_value(), js_sys::Date::now());
        self.speed.set_value(speed.distance(Point::default()));
        request_animation_frame(move || {
            if self.moves.try_get_value() == Some(moves) && self.speed.get_value() > AT_REST {
                let left = (-(js_sys::Date::now() - since).max(0.0) / COASTING).exp();
                let run = COASTING * (1.0 - left);
                self.drag(Point::default(), Point { x: speed.x * run, y: speed.y * run }, 1.0);
                self.coast(Point { x: speed.x * left, y: speed.y * left });
            }
        });
    }

    /// Ends any coasting. Returns whether the map was still going too fast to aim at.
    pub fn halt(self) -> bool {
        *self.moves.write_value() += 1;
        std::mem::take(&mut *self.speed.write_value()) > 5.0 * AT_REST
    }

    /// Carries what is under one point of the screen to another, and magnifies it by a factor.
    pub fn drag(self, from: Point, to: Point, factor: f64) {
        let pose = self.pose.get_untracked();
        self.set(Pose::placing(pose.to_map(from), to, self.allowed(pose.scale * factor), false));
    }

    /// Fills a part of the screen with an area of the map.
    pub fn fit(self, area: Rect, clear: Rect) {
        self.set(Pose::placing(area.centre(), clear.centre(), self.fitting(area, clear), false));
    }

    /// Like [`Self::fit`], but crops an area that would be too small to play on.
    pub fn open_on(self, area: Rect, clear: Rect) {
        let scale = self.fitting(area, clear).max(self.playable);
        self.set(Pose::placing(area.centre(), clear.centre(), scale, false));
    }

    /// Glides until what is under one point of the screen is under another.
    pub fn bring(self, from: Point, to: Point) {
        let pose = self.pose.get_untracked();
        self.set(Pose::placing(pose.to_map(from), to, pose.scale, true));
    }

    /// Pans as little as will bring a rectangle of the screen into another, or centres one that is too large.
    pub fn nudge(self, area: Rect, clear: Rect) {
        let shift = |least: f64, most: f64| if least > most { least.midpoint(most) } else { 0_f64.clamp(least, most) };
        let Pose { offset, scale, .. } = self.pose.get_untracked();
        let x = offset.x + shift(clear.left - area.left, clear.right - area.right);
        let y = offset.y + shift(clear.top - area.top, clear.bottom - area.bottom);
        self.set(Pose { offset: Point { x, y }, scale, glide: true });
    }

    /// Like [`Self::nudge`], but draws back from a rectangle that is too large.
    pub fn take_in(self, area: Rect, clear: Rect) {
        let (pose, factor) =
            (self.pose.get_untracked(), (clear.width() / area.width()).min(clear.height() / area.height()));
        if factor >= 1.0 {
            return self.nudge(area, clear);
        }
        self.set(Pose::placing(pose.to_map(area.centre()), clear.centre(), self.allowed(pose.scale * factor), true));
    }

    fn fitting(self, area: Rect, clear: Rect) -> f64 {
        self.allowed((clear.width() / area.width()).min(clear.height() / area.height()))
    }

    fn allowed(self, scale: f64) -> f64 {
        let screen = self.screen();
        let whole_map = (screen.width() / self.bounds().width()).min(screen.height() / self.bounds().height());
        // Once around the world is as far as the screen may reach.
        let least = self.girth.map_or(whole_map * 0.75, |girth| screen.width() / girth);
        scale.max(least).min(LARGEST_SCALE)
    }

    /// Keeps the map over the screen, or within it once it is the smaller of the two.
    fn set(self, pose: Pose) {
        let (Pose { offset, scale, .. }, map) = (pose, self.bounds());
        let screen = self.screen();
        let (left, bottom) = (self.inset.get_value() + MARGIN, screen.height() * (1.0 - COVERED));
        let frame = Rect { left, bottom, ..screen.grown(-MARGIN) };
        let between = |value: f64, a: f64, b: f64| value.max(a.min(b)).min(a.max(b));
        let x = match self.girth {
            Some(_) => offset.x,
            None => between(offset.x, frame.left - map.left * scale, frame.right - map.right * scale),
        };
        let y = between(offset.y, frame.top - map.top * scale, frame.bottom - map.bottom * scale);
        let glide = pose.glide && scale >= LEAP * self.pose.get_untracked().scale;
        let pose = Pose { offset: Point { x, y }, scale, glide };
        self.halt();
        if pose != self.pose.get_untracked() {
            self.pose.set(pose);
        }
    }
}

fn screen() -> Rect {
    let page = document().document_element();
    let (width, height) = page.map_or((1, 1), |page| (page.client_width(), page.client_height()));
    Rect { left: 0.0, top: 0.0, right: width.max(1).into(), bottom: height.max(1).into() }
}
