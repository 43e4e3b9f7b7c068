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
    /// The corners of a space, around its centre.
    pub outline: Vec<Point>,
    pub spaces: Vec<Space>,
    /// Opposite corners of the area to show first.
    pub focus: [Point; 2],
    pub key: Vec<KeyEntry>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Space {
    /// The printed number or name.
    pub id: String,
    pub centre: Point,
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

impl Board {
    /// The space under a point: on a hex grid, the one with the nearest centre.
    pub fn space_at(&self, point: Point) -> Option<SpaceId> {
        let squared = |from: Point, to: Point| (from.x - to.x).powi(2) + (from.y - to.y).powi(2);
        let reach = self.outline.iter().map(|&corner| squared(corner, Point::default())).fold(0.0, f64::max);
        let distances = self.spaces.iter().map(|space| squared(space.centre, point)).enumerate();
        let (index, _) = distances.filter(|&(_, distance)| distance <= reach).min_by(|a, b| a.1.total_cmp(&b.1))?;
        Some(SpaceId(index))
    }
}
