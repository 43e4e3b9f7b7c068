use super::Counter;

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
    /// From left to right, and far apart. The screen shows one at a time.
    pub maps: Vec<Mapsheet>,
    /// The corners of a space that has no shape of its own, around its centre.
    pub outline: Vec<Point>,
    pub spaces: Vec<Space>,
    /// Opposite corners of the area to show first.
    pub focus: [Point; 2],
    pub specimens: Vec<Specimen>,
    /// The width of a map whose east edge meets its west.
    pub girth: Option<f64>,
}

/// One printed map. Most boards have no other.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mapsheet {
    pub name: &'static str,
    /// The path of the SVG artwork, from the root of the site.
    pub artwork: &'static str,
    /// How far to the right of its own coordinates the artwork lies on the board.
    pub left: f64,
    pub key: Vec<KeyEntry>,
    /// The name and corners of each part that a player can jump to. The map opens on the first.
    pub parts: Vec<(&'static str, [Point; 2])>,
    /// The corners of a chart that is printed over the grid, where spaces show no number.
    pub inset: Option<[Point; 2]>,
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

    /// A share of the way to another.
    #[must_use]
    pub fn toward(self, to: Self, share: f64) -> Self {
        Self { x: self.x + (to.x - self.x) * share, y: self.y + (to.y - self.y) * share }
    }

    /// The top left and the bottom right of the rectangle around some points.
    pub fn corners(points: impl IntoIterator<Item = Self>) -> Option<[Self; 2]> {
        points.into_iter().map(|point| [point; 2]).reduce(|[least, most], [Self { x, y }, _]| {
            [Self { x: least.x.min(x), y: least.y.min(y) }, Self { x: most.x.max(x), y: most.y.max(y) }]
        })
    }

    /// On a map that wraps, the same place as many times around as brings it nearest to another.
    #[must_use]
    pub fn near(self, other: Self, girth: Option<f64>) -> Self {
        Self { x: self.x + girth.map_or(0.0, |girth| ((other.x - self.x) / girth).round() * girth), ..self }
    }
}

impl Mapsheet {
    pub fn new(artwork: &'static str, key: impl IntoIterator<Item = KeyEntry>) -> Self {
        Self { artwork, key: key.into_iter().collect(), ..Self::default() }
    }
}

impl Board {
    /// The place in [`Self::maps`] of the one that a point is on.
    pub fn map_at(&self, point: Point) -> usize {
        self.maps.iter().rposition(|map| map.left <= point.x).unwrap_or(0)
    }

    pub fn map_of(&self, space: SpaceId) -> usize {
        self.map_at(self.centre(space))
    }

    /// On a grid, every space has the same outline and one stack, and the outlines fit together.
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
}
