use super::Counter;

/// Half the side of a counter, in the artwork's units.
const HALF_COUNTER: f64 = 31.0;

/// A space's place in [`Board::spaces`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SpaceId(pub usize);

/// A place on the artwork, in its own units, with y downward.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

/// The part of the table that never changes during a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    /// The name of the scenario.
    pub title: String,
    /// The path of the SVG artwork, from the root of the site.
    pub artwork: &'static str,
    /// The corners of a space that has no shape of its own, around its centre.
    pub outline: Vec<Point>,
    pub spaces: Vec<Space>,
    /// Opposite corners of the area to show first.
    pub focus: [Point; 2],
    pub key: Vec<KeyEntry>,
    pub specimens: Vec<Specimen>,
    /// The width of a map whose east edge meets its west.
    pub girth: Option<f64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Space {
    /// The printed number or name.
    pub id: String,
    pub centre: Point,
    /// The polygons of an area, around the centre: clockwise, but for its holes. Empty on a grid.
    pub shape: Vec<Vec<Point>>,
    /// Where an area has room for counters side by side, around the centre and the best first. Empty on a grid.
    pub slots: Vec<Point>,
    /// The city or port there.
    pub place: Option<String>,
    /// A capital or an objective, whose name stays in view when the map is small.
    pub prominent: bool,
    /// Land that this scenario leaves out.
    pub out_of_play: bool,
}

/// A line of the terrain key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyEntry {
    /// The id of a `<symbol>` in the artwork.
    pub symbol: &'static str,
    pub name: &'static str,
    pub effect: &'static str,
}

/// A counter in the key, to show what its look means.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Specimen {
    pub counter: Counter,
    pub name: &'static str,
    pub meaning: &'static str,
}

impl Point {
    pub fn distance(self, to: Self) -> f64 {
        (self.x - to.x).hypot(self.y - to.y)
    }

    /// On a map that wraps, the same place as many times around as brings it nearest to another.
    #[must_use]
    pub fn near(self, other: Self, girth: Option<f64>) -> Self {
        Self { x: self.x + girth.map_or(0.0, |girth| ((other.x - self.x) / girth).round() * girth), ..self }
    }
}

impl Board {
    /// On a grid, every space has the same outline and one stack.
    pub fn is_grid(&self) -> bool {
        !self.outline.is_empty()
    }

    pub fn centre(&self, space: SpaceId) -> Point {
        self.spaces.get(space.0).map(|space| space.centre).unwrap_or_default()
    }

    pub fn distance(&self, from: SpaceId, to: SpaceId) -> f64 {
        self.centre(from).near(self.centre(to), self.girth).distance(self.centre(to))
    }

    /// The polygons of a space, around its centre.
    pub fn shape<'a>(&'a self, space: &'a Space) -> &'a [Vec<Point>] {
        if space.shape.is_empty() { std::slice::from_ref(&self.outline) } else { &space.shape }
    }

    pub fn space_at(&self, point: Point) -> Option<SpaceId> {
        let within = |space: &Space| {
            let Point { x, y } = point.near(space.centre, self.girth);
            Point { x: x - space.centre.x, y: y - space.centre.y }
        };
        // A counter on a small island overlaps the sea.
        let on_a_counter = self.least(|space| {
            let Point { x, y } = within(space);
            space.slots.iter().map(|slot| (x - slot.x).abs().max((y - slot.y).abs())).find(|&off| off <= HALF_COUNTER)
        });
        // An island is nearer than the sea around it.
        on_a_counter.or_else(|| {
            self.least(|space| {
                let point = within(space);
                let holds = self.shape(space).iter().filter(|polygon| encloses(polygon, point)).count() % 2 == 1;
                holds.then(|| point.distance(Point::default()))
            })
        })
    }

    pub fn nearest(&self, point: Point) -> Option<SpaceId> {
        self.least(|space| Some(space.centre.near(point, self.girth).distance(point)))
    }

    /// The next space toward a heading, which is a unit vector. Of two that are as near, it is the one nearer to the
    /// line through `course`, so that a walk along a row of hexes does not drift.
    pub fn step(&self, from: SpaceId, heading: Point, course: Point) -> Option<SpaceId> {
        let start = self.centre(from);
        let ahead = |of: Point, at: Point| (at.x - of.x) * heading.x + (at.y - of.y) * heading.y;
        let aside = |of: Point, at: Point| ((at.x - of.x) * heading.y - (at.y - of.y) * heading.x).abs();
        self.least(|&Space { centre, .. }| {
            let centre = centre.near(start, self.girth);
            (ahead(start, centre) > 0.9 * aside(start, centre))
                .then(|| start.distance(centre) + aside(course, centre) / 2.0)
        })
    }

    fn least(&self, measure: impl Fn(&Space) -> Option<f64>) -> Option<SpaceId> {
        let measured = self.spaces.iter().enumerate().filter_map(|(index, space)| Some((index, measure(space)?)));
        measured.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| SpaceId(index))
    }
}

/// A ray from the point crosses an odd number of sides.
fn encloses(polygon: &[Point], Point { x, y }: Point) -> bool {
    let sides = polygon.iter().zip(polygon.iter().cycle().skip(1));
    let crossed = sides.filter(|(a, b)| (a.y > y) != (b.y > y) && x < a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x));
    crossed.count() % 2 == 1
}
