//! Rectangles, and the outlines of groups of spaces.

use std::{collections::BTreeMap, fmt::Write};

use engine::screen::{Board, Point, SpaceId};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Rect {
    pub fn around(points: impl IntoIterator<Item = Point>) -> Option<Self> {
        points.into_iter().map(|Point { x, y }| Self { left: x, top: y, right: x, bottom: y }).reduce(|a, b| Self {
            left: a.left.min(b.left),
            top: a.top.min(b.top),
            right: a.right.max(b.right),
            bottom: a.bottom.max(b.bottom),
        })
    }

    /// Where an element is on the screen.
    pub fn of(element: &web_sys::Element) -> Self {
        let rect = element.get_bounding_client_rect();
        Self { left: rect.left(), top: rect.top(), right: rect.right(), bottom: rect.bottom() }
    }

    pub fn width(self) -> f64 {
        self.right - self.left
    }

    pub fn height(self) -> f64 {
        self.bottom - self.top
    }

    pub fn centre(self) -> Point {
        Point { x: self.left.midpoint(self.right), y: self.top.midpoint(self.bottom) }
    }

    pub fn contains(self, Point { x, y }: Point) -> bool {
        (self.left..=self.right).contains(&x) && (self.top..=self.bottom).contains(&y)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right && other.left < self.right && self.top < other.bottom && other.top < self.bottom
    }

    pub fn view_box(self) -> String {
        format!("{} {} {} {}", self.left, self.top, self.width(), self.height())
    }

    /// Where a point lies in it, from 0 to 1 each way.
    pub fn share(self, Point { x, y }: Point) -> Point {
        Point { x: (x - self.left) / self.width(), y: (y - self.top) / self.height() }
    }

    /// The point that has such a [`Self::share`].
    pub fn at(self, Point { x, y }: Point) -> Point {
        Point { x: self.left + x * self.width(), y: self.top + y * self.height() }
    }

    pub fn grown(self, by: f64) -> Self {
        Self { left: self.left - by, top: self.top - by, right: self.right + by, bottom: self.bottom + by }
    }

    pub fn shifted(self, east: f64) -> Self {
        Self { left: self.left + east, right: self.right + east, ..self }
    }

    /// The smallest rectangle around this one whose sides lie on a grid.
    pub fn snapped(self, step: f64) -> Self {
        let (down, up) = (|at: f64| (at / step).floor() * step, |at: f64| (at / step).ceil() * step);
        Self { left: down(self.left), top: down(self.top), right: up(self.right), bottom: up(self.bottom) }
    }
}

pub fn distance(from: Point, to: Point) -> f64 {
    from.distance(to)
}

pub fn centre(board: &Board, space: SpaceId) -> Point {
    board.centre(space)
}

pub fn translation(Point { x, y }: Point) -> String {
    format!("translate({x:.1} {y:.1})")
}

/// The path of polygons around the origin, shrunk to a fraction of their size.
pub fn shape_path(shape: &[Vec<Point>], fraction: f64) -> String {
    let scaled = |&Point { x, y }: &Point| Point { x: x * fraction, y: y * fraction };
    shape.iter().map(|polygon| format!("M{}Z", points(polygon.iter().map(scaled)))).collect()
}

pub fn points(points: impl IntoIterator<Item = Point>) -> String {
    points.into_iter().map(|Point { x, y }| format!("{x:.1} {y:.1}")).collect::<Vec<_>>().join(" ")
}

/// One path around a group of spaces, without the sides that they share.
pub fn region_path(board: &Board, spaces: impl IntoIterator<Item = SpaceId>) -> String {
    // Rounding makes the corners of neighbours equal.
    type Corner = (i32, i32);
    let mut sides = BTreeMap::<Corner, Vec<Corner>>::new();
    let spaces = spaces.into_iter().filter_map(|space| board.spaces.get(space.0));
    for (at, polygon) in spaces.flat_map(|space| board.shape(space).iter().map(|polygon| (space.centre, polygon))) {
        let corners = polygon.iter().map(|it| ((at.x + it.x).round() as i32, (at.y + it.y).round() as i32));
        for (from, to) in corners.clone().zip(corners.cycle().skip(1)) {
            match sides.get_mut(&to).filter(|ends| ends.contains(&from)) {
                Some(ends) => ends.retain(|&end| end != from),
                None => sides.entry(from).or_default().push(to),
            }
        }
    }

    let mut path = String::new();
    for start in sides.keys().copied().collect::<Vec<_>>() {
        let (mut at, mut command) = (start, 'M');
        while let Some(next) = sides.get_mut(&at).and_then(Vec::pop) {
            _ = write!(path, "{command}{} {}", at.0, at.1);
            (at, command) = (next, ' ');
        }
        if command != 'M' {
            path.push('Z');
        }
    }
    path
}
