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

    pub fn grown(self, by: f64) -> Self {
        Self { left: self.left - by, top: self.top - by, right: self.right + by, bottom: self.bottom + by }
    }

    /// The smallest rectangle around this one whose sides lie on a grid.
    pub fn snapped(self, step: f64) -> Self {
        let (down, up) = (|at: f64| (at / step).floor() * step, |at: f64| (at / step).ceil() * step);
        Self { left: down(self.left), top: down(self.top), right: up(self.right), bottom: up(self.bottom) }
    }
}

pub fn distance(from: Point, to: Point) -> f64 {
    (from.x - to.x).hypot(from.y - to.y)
}

pub fn centre(board: &Board, space: SpaceId) -> Point {
    board.spaces.get(space.0).map(|space| space.centre).unwrap_or_default()
}

pub fn translation(Point { x, y }: Point) -> String {
    format!("translate({x:.1} {y:.1})")
}

/// The path of one space around the origin, shrunk to a fraction of its size.
pub fn space_path(board: &Board, fraction: f64) -> String {
    let corners = board.outline.iter().map(|corner| format!("{:.1} {:.1}", corner.x * fraction, corner.y * fraction));
    format!("M{}Z", corners.collect::<Vec<_>>().join(" "))
}

/// One path around a group of spaces, without the sides that they share.
pub fn region_path(board: &Board, spaces: impl IntoIterator<Item = SpaceId>) -> String {
    // Rounding makes the corners of neighbours equal.
    type Corner = (i32, i32);
    let mut sides = BTreeMap::<Corner, Vec<Corner>>::new();
    for space in spaces {
        let at = centre(board, space);
        let corners = board.outline.iter().map(|it| ((at.x + it.x).round() as i32, (at.y + it.y).round() as i32));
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
