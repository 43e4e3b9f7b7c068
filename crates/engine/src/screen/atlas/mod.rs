//! Finds spaces by where they lie.

mod lattice;
mod strokes;

use std::ops::Deref;

use self::lattice::Lattice;
use super::{Board, Counter, Point, Space, SpaceId};

/// A board with more spaces than this is too large to draw piece by piece from afar.
const VAST: usize = 10_000;
/// How far the search for a next space reaches at each try, in radii of a space.
const REACHES: [f64; 3] = [4.0, 16.0, 64.0];

/// A board with an index. A grid may have many thousands of spaces, of which a question looks at only a few.
#[derive(Clone, Debug)]
pub struct Atlas {
    board: Board,
    lattice: Option<Lattice>,
}

impl From<Board> for Atlas {
    fn from(board: Board) -> Self {
        Self { lattice: Lattice::of(&board), board }
    }
}

impl Deref for Atlas {
    type Target = Board;

    fn deref(&self) -> &Board {
        &self.board
    }
}

impl Atlas {
    pub fn is_vast(&self) -> bool {
        self.spaces.len() > VAST
    }

    /// In ascending order, the spaces whose centres lie from one corner up to, but not on, the other.
    pub fn between(&self, corners @ [least, most]: [Point; 2]) -> Vec<SpaceId> {
        let mut spaces = self.candidates(corners);
        spaces.retain(|&space| {
            let Point { x, y } = self.centre(space);
            (least.x..most.x).contains(&x) && (least.y..most.y).contains(&y)
        });
        spaces.sort_unstable();
        spaces
    }

    /// On a grid, what lies beyond each side of the outline.
    pub fn neighbours(&self, space: SpaceId) -> impl Iterator<Item = Option<SpaceId>> {
        let Point { x, y } = self.centre(space);
        self.lattice.iter().flat_map(move |lattice| {
            lattice.ways.iter().map(move |way| lattice.centred_on(Point { x: x + way.x, y: y + way.y }))
        })
    }

    pub fn space_at(&self, point: Point) -> Option<SpaceId> {
        let within = |space: &Space| {
            let Point { x, y } = point.near(space.centre, self.girth);
            Point { x: x - space.centre.x, y: y - space.centre.y }
        };
        let near = self.around(point, self.radius());
        // A counter on a small island overlaps the sea.
        let on_a_counter = self.least(&near, |space| {
            let Point { x, y } = within(space);
            space
                .slots
                .iter()
                .map(|slot| (x - slot.x).abs().max((y - slot.y).abs()))
                .find(|&off| off <= Counter::SIDE / 2.0)
        });
        // An island is nearer than the sea around it.
        let found = on_a_counter.or_else(|| {
            self.least(&near, |space| {
                let point = within(space);
                let holds = self.shape(space).iter().filter(|polygon| encloses(polygon, point)).count() % 2 == 1;
                holds.then(|| point.distance(Point::default()))
            })
        });
        found.map(|(space, _)| space)
    }

    pub fn nearest(&self, point: Point) -> Option<SpaceId> {
        self.closest(point, |space| Some(space.centre.near(point, self.girth).distance(point)))
    }

    /// The next space toward a heading, which is a unit vector. Of two that are as near, it is the one nearer to the
    /// line through `course`, so that a walk along a row of hexes does not drift.
    pub fn step(&self, from: SpaceId, heading: Point, course: Point) -> Option<SpaceId> {
        let start = self.centre(from);
        let ahead = |of: Point, at: Point| (at.x - of.x) * heading.x + (at.y - of.y) * heading.y;
        let aside = |of: Point, at: Point| ((at.x - of.x) * heading.y - (at.y - of.y) * heading.x).abs();
        self.closest(start, |&Space { centre, .. }| {
            let centre = centre.near(start, self.girth);
            (ahead(start, centre) > 0.9 * aside(start, centre))
                .then(|| start.distance(centre) + aside(course, centre) / 2.0)
        })
    }

    /// The least by a measure that is never under the distance from a point, so that the search can stop early.
    fn closest(&self, point: Point, measure: impl Fn(&Space) -> Option<f64>) -> Option<SpaceId> {
        let mut best = None;
        for reach in REACHES.map(|radii| radii * self.radius()) {
            best = self.least(&self.around(point, reach), &measure);
            if best.is_some_and(|(_, measured)| measured <= reach) {
                break;
            }
        }
        best.map(|(space, _)| space)
    }

    fn radius(&self) -> f64 {
        self.lattice.as_ref().map_or(f64::INFINITY, |lattice| lattice.radius)
    }

    fn around(&self, Point { x, y }: Point, reach: f64) -> Vec<SpaceId> {
        self.candidates([-reach, reach].map(|by| Point { x: x + by, y: y + by }))
    }

    /// An area map has few spaces, and any of them may reach anywhere.
    fn candidates(&self, corners: [Point; 2]) -> Vec<SpaceId> {
        match &self.lattice {
            Some(lattice) => lattice.between(corners).collect(),
            None => (0..self.spaces.len()).map(SpaceId).collect(),
        }
    }

    fn least(&self, among: &[SpaceId], measure: impl Fn(&Space) -> Option<f64>) -> Option<(SpaceId, f64)> {
        let measured = among.iter().filter_map(|&space| Some((space, measure(self.spaces.get(space.0)?)?)));
        measured.min_by(|a, b| a.1.total_cmp(&b.1).then(a.0.cmp(&b.0)))
    }
}

/// A ray from the point crosses an odd number of sides.
fn encloses(polygon: &[Point], Point { x, y }: Point) -> bool {
    let sides = polygon.iter().zip(polygon.iter().cycle().skip(1));
    let crossed = sides.filter(|(a, b)| (a.y > y) != (b.y > y) && x < a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x));
    crossed.count() % 2 == 1
}
