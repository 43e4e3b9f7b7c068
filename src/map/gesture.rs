//! Tells taps, drags, flicks and pinches apart, for a mouse and for fingers alike.

use engine::screen::Point;

/// How far a finger may slip, in pixels, and still have tapped.
const SLIP: f64 = 10.0;
/// A flick is judged by this many milliseconds before the finger lifts.
const FLICK_TIME: f64 = 100.0;
/// In pixels a millisecond: the least speed that is a flick, and the most that it is given.
const FLICK_SPEED: (f64, f64) = (0.3, 4.0);

#[derive(Default)]
pub struct Gesture {
    pointers: Vec<(i32, Point)>,
    /// One pointer is down, and has neither moved nor been held.
    tapping: bool,
    /// When and where a lone pointer has lately been.
    trail: Vec<(f64, Point)>,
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
        self.trail.clear();
    }

    pub fn slide(&mut self, id: i32, to: Point, time: f64) -> Option<Drag> {
        let (from, spread) = self.grip()?;
        let (_, at) = self.pointers.iter_mut().find(|(other, _)| *other == id)?;
        if self.tapping && at.distance(to) < SLIP {
            return None;
        }
        (*at, self.tapping) = (to, false);
        self.trail.retain(|&(then, _)| time - then <= FLICK_TIME);
        self.trail.extend((self.pointers.len() == 1).then_some((time, to)));
        let (to, new_spread) = self.grip()?;
        Some(Drag { from, to, factor: new_spread / spread })
    }

    /// Returns where the pointer tapped, if it did.
    pub fn release(&mut self, id: i32) -> Option<Point> {
        let tap = self.hold();
        self.pointers.retain(|&(other, _)| other != id);
        tap
    }

    /// The speed of the pointer that has just lifted, if it was the last and was still moving.
    pub fn flick(&mut self, time: f64) -> Option<Point> {
        let trail = std::mem::take(&mut self.trail);
        let (&(begun, from), &(ended, to)) = (trail.first()?, trail.last()?);
        let (speed, (least, most)) = (from.distance(to) / (time - begun).max(1.0), FLICK_SPEED);
        let rate = speed.min(most) / from.distance(to);
        (self.pointers.is_empty() && time - ended <= FLICK_TIME && speed >= least)
            .then_some(Point { x: (to.x - from.x) * rate, y: (to.y - from.y) * rate })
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
                Some((Point { x: a.x.midpoint(b.x), y: a.y.midpoint(b.y) }, a.distance(b).max(1.0)))
            }
        }
    }
}
