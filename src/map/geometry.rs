//! Rectangles, and the outlines of groups of spaces.

use std::{collections::BTreeMap, fmt::Write};

use engine::screen::{Atlas, Point, SpaceId};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Rect {
    pub fn around(points: impl IntoIterator<Item = Point>) -> Option<Self> {
        Point::corners(points).map(|[least, most]| Self { left: least.x, top: least.y, right: most.x, bottom: most.y })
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

    /// The part that lies in another, which may have no width or height.
    pub fn within(self, other: Self) -> Self {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        Self { left, top, right: self.right.min(other.right).max(left), bottom: self.bottom.min(other.bottom).max(top) }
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

pub fn translation(Point { x, y }: Point) -> String {
    format!("translate({} {})", tenths(x), tenths(y))
}

/// Formatting a number to a precision is many times slower than rounding it first.
fn tenths(length: f64) -> f64 {
    (length * 10.0).round() / 10.0
}

/// The path of polygons around the origin, shrunk to a fraction of their size.
pub fn shape_path(shape: &[Vec<Point>], fraction: f64) -> String {
    let scaled = |&Point { x, y }: &Point| Point { x: x * fraction, y: y * fraction };
    shape.iter().map(|polygon| format!("M{}Z", points(polygon.iter().map(scaled)))).collect()
}

pub fn points(points: impl IntoIterator<Item = Point>) -> String {
    let mut text = String::new();
    points.into_iter().for_each(|Point { x, y }| _ = write!(text, "{} {} ", tenths(x), tenths(y)));
    text.pop();
    text
}

/// One path around a group of spaces, without the sides that they share.
pub fn region_path(board: &Atlas, spaces: impl IntoIterator<Item = SpaceId>) -> String {
    // Rounding makes the corners of neighbours equal.
    type Corner = (i32, i32);
    let mut sides = BTreeMap::<Corner, Vec<Corner>>::new();
    let (spaces, mut is_member): (Vec<_>, _) = (spaces.into_iter().collect(), vec![false; board.spaces.len()]);
    for space in &spaces {
        is_member.get_mut(space.0).into_iter().for_each(|is_member| *is_member = true);
    }
    let spaces = spaces.into_iter().filter_map(|id| Some((id, board.spaces.get(id.0)?)));
    for (id, at, polygon) in spaces.flat_map(|(id, it)| board.shape(it).iter().map(move |ring| (id, it.centre, ring))) {
        let corner = |index: usize| {
            let Point { x, y } = polygon[index % polygon.len()];
            ((at.x + x).round() as i32, (at.y + y).round() as i32)
        };
        // A grid knows its inner sides, which are nearly all of a large region's.
        let mut neighbours = board.neighbours(id);
        for side in (0..polygon.len()).filter(|_| !neighbours.next().flatten().is_some_and(|next| is_member[next.0])) {
            let (from, to) = (corner(side), corner(side + 1));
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
