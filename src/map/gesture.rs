//! Tells taps, drags and pinches apart, for a mouse and for fingers alike.

use engine::screen::Point;

use super::geometry::distance;

/// How far a finger may slip, in pixels, and still have tapped.
const SLIP: f64 = 10.0;

#[derive(Default)]
pub struct Gesture {
    pointers: Vec<(i32, Point)>,
    /// One pointer is down, and has neither moved nor been held.
    tapping: bool,
}

pub struct Drag {
    pub from: Point,
    pub to: Point,
    pub factor: f64,
}

impl Gesture {
    pub fn press(&mut self, id: i32, at: Point, first: bool) {
        // A release that the browser never reported must not leave a finger down for ever.
        self.pointers.retain(|&(other, _)| !first && other != id);
        self.pointers.push((id, at));
        self.tapping = self.pointers.len() == 1;
    }

    pub fn slide(&mut self, id: i32, to: Point) -> Option<Drag> {
        let (from, spread) = self.grip()?;
        let (_, at) = self.pointers.iter_mut().find(|(other, _)| *other == id)?;
        if self.tapping && distance(*at, to) < SLIP {
            return None;
        }
        (*at, self.tapping) = (to, false);
        let (to, new_spread) = self.grip()?;
        Some(Drag { from, to, factor: new_spread / spread })
    }

    /// Returns where the pointer tapped, if it did.
    pub fn release(&mut self, id: i32) -> Option<Point> {
        let tap = self.hold();
        self.pointers.retain(|&(other, _)| other != id);
        tap
    }

    /// Turns what would have been a tap into a long press, and returns where it is.
    pub fn hold(&mut self) -> Option<Point> {
        let (_, at) = *self.pointers.first()?;
        std::mem::take(&mut self.tapping).then_some(at)
    }

    /// The middle of the first two pointers, and how far apart they are.
    fn grip(&self) -> Option<(Point, f64)> {
        match self.pointers[..] {
            [] => None,
            [(_, only)] => Some((only, 1.0)),
            [(_, a), (_, b), ..] => {
                Some((Point { x: a.x.midpoint(b.x), y: a.y.midpoint(b.y) }, distance(a, b).max(1.0)))
            }
        }
    }
}
