//! Decides which hexes are land and which hexsides are water, and reshapes the real coast to agree.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use geo::{
    Area, BooleanOps, Buffer, Contains, Coord, LineString, MapCoords, MultiLineString, MultiPolygon, Point, Polygon,
    Simplify, indexed::IntervalTreeMultiPolygon, unary_union,
};
use geography::{Grid, Hex, PerHex};

use crate::{
    earth::Earth,
    islands,
    recipe::{Brush, CoastEdits},
    shapes::{self, Side, centre, roughen, samples},
    tile::Tile,
};

/// The share of a hex that must be dry for it to be land.
const LAND_SHARE: f64 = 0.2;
/// The share of a hexside that must be dry for a unit to walk across.
const CROSSING_SHARE: f64 = 0.15;
/// Half the width of the channel that is cut along a water hexside.
const CHANNEL: f64 = 6.5;
/// The area below which islets and ponds are left out.
const SPECK: f64 = 45.0;

/// A shape that is quick to test points against.
pub struct Mask(IntervalTreeMultiPolygon<f64>);

impl Mask {
    pub fn new(shape: &MultiPolygon) -> Self {
        Self(IntervalTreeMultiPolygon::new(shape))
    }

    pub fn covers(&self, point: Coord) -> bool {
        self.0.contains(&point)
    }

    pub fn share_of_hex(&self, hex: impl Tile) -> f64 {
        self.share(samples(hex, 6.0))
    }

    fn share_of_side(&self, side: Side<impl Tile>) -> f64 {
        self.share(side.samples())
    }

    fn share(&self, points: impl Iterator<Item = Coord>) -> f64 {
        let (inside, all) =
            points.fold((0.0, 0.0), |(inside, all), point| (inside + f64::from(self.covers(point)), all + 1.0));
        inside / all
    }
}

pub struct Coast<H = Hex> {
    pub is_land: PerHex<bool>,
    /// The hexes of inland seas and lakes.
    pub is_lake: PerHex<bool>,
    /// Hexsides between land hexes that cannot be crossed.
    pub water: BTreeSet<Side<H>>,
    pub straits: BTreeSet<Side<H>>,
    /// The land as it is drawn.
    pub land: MultiPolygon,
    pub dry: Mask,
    /// The water that ships can reach.
    pub ocean: MultiPolygon,
}

impl<H: Tile> Coast<H> {
    pub fn new(grid: Grid, edits: &CoastEdits<H>, earth: &Earth, has_place: impl Fn(H) -> bool) -> Result<Self> {
        let frame = shapes::frame(grid).map_coords(H::lay).to_polygon();
        let natural = earth.land.intersection(&frame.buffer(30.0));
        let natural = islands::redraw(natural, &edits.enlarged, &edits.atolls);
        let natural = natural.union(&paint(&edits.fill)).difference(&paint(&edits.flood));
        // Closing the narrowest inlets keeps the coast legible at the scale of a hex.
        let natural = natural.buffer(1.2).buffer(-1.2).simplify(0.2);
        let dry = Mask::new(&natural);

        let mut is_land = PerHex::new(grid);
        let is_dry = |hex: H| {
            let forced = edits.land.contains(&hex) || has_place(hex);
            forced || (dry.share_of_hex(hex) >= LAND_SHARE && !edits.sea.contains(&hex))
        };
        // What lies off the board is left alone, so that its edge is not taken for a shore.
        grid.hexes().for_each(|hex| is_land.set(hex, H::from_grid(hex).is_none_or(is_dry)));
        let is_lake = grid.flood(edits.inland_seas.iter().map(|hex| hex.on_grid()), |_, next| !is_land.get(next));

        let joins_land = |side: &Side<H>| side.hexes().iter().all(|hex| is_land.get(hex.on_grid()));
        let adrift: Vec<_> = edits.water.iter().chain(&edits.straits).filter(|side| !joins_land(side)).collect();
        ensure!(adrift.is_empty(), "these water or strait hexsides are not between two land hexes: {adrift:?}");
        let straits: BTreeSet<Side<H>> = edits.straits.iter().copied().collect();
        let water: BTreeSet<Side<H>> = Side::<H>::on_board(grid)
            .filter(|side| joins_land(side) && !straits.contains(side))
            .filter(|side| edits.water.contains(side) || dry.share_of_side(*side) < CROSSING_SHARE)
            .collect();

        let land = reshape(&natural, &cut(grid, &is_land, water.union(&straits).copied(), 3.0));
        let mut ocean = frame.difference(&land);
        let open_sea: Vec<Coord> =
            grid.hexes().filter(|&hex| !is_land.get(hex) && !is_lake.get(hex)).map(centre).map(H::lay).collect();
        ocean.0.retain(|body| open_sea.iter().any(|point| body.contains(point)));

        Ok(Self { is_land, is_lake, water, straits, dry: Mask::new(&land), land, ocean })
    }

    pub fn is_ashore(&self, hex: H) -> bool {
        self.is_land.get(hex.on_grid())
    }

    /// Whether dry land joins two neighbours. A strait does not.
    pub fn joins(&self, a: H, b: H) -> bool {
        let wet = |side| self.water.contains(&side) || self.straits.contains(&side);
        self.is_ashore(a) && self.is_ashore(b) && Side::new(a, b).is_some_and(|side| !wet(side))
    }

    /// Refuses a drawing that would mislead a player about where a unit may stand or walk.
    pub fn check(&self, grid: Grid) -> Result<()> {
        let unseen: Vec<H> =
            self.is_land.marked().filter_map(H::from_grid).filter(|&hex| self.dry.share_of_hex(hex) < 0.05).collect();
        ensure!(unseen.is_empty(), "these land hexes show almost no land; fill them or make them sea: {unseen:?}");
        let drowned: Vec<_> = Side::<H>::on_board(grid)
            .filter(|&side| self.joins(side.hexes()[0], side.hexes()[1]) && self.dry.share_of_side(side) < 0.1)
            .collect();
        ensure!(drowned.is_empty(), "these crossings show almost no land; fill them or make them water: {drowned:?}");
        Ok(())
    }
}

pub fn paint(brushes: &[Brush]) -> MultiPolygon {
    let stroke = |brush: &Brush| match brush.along[..] {
        [spot] => Point(spot.0).buffer(brush.radius),
        _ => brush.along.iter().map(|spot| spot.0).collect::<LineString>().buffer(brush.radius),
    };
    roughen(&unary_union(&brushes.iter().map(stroke).collect::<Vec<_>>()))
}

/// What must be drawn as water: the sea hexes, less a rim of `leeway`, and a channel along each wet hexside.
pub fn cut<H: Tile>(
    grid: Grid,
    is_land: &PerHex<bool>,
    wet: impl Iterator<Item = Side<H>>,
    leeway: f64,
) -> MultiPolygon {
    // The hexes just off the grid follow their neighbours, so that the map's edge is not taken for a shore.
    let with_margin = (0..=grid.columns + 1).flat_map(|column| (0..=grid.rows + 1).map(move |row| (column, row)));
    let sea = with_margin
        .filter(|&(column, row)| !is_land.get(Hex::new(column.clamp(1, grid.columns), row.clamp(1, grid.rows))))
        .map(|(column, row)| Hex::new(column, row));
    let sea = shapes::round_off(&shapes::union(sea), 28.0).buffer(-leeway).map_coords(H::lay);
    let channels = MultiLineString(shapes::chains(wet)).buffer(CHANNEL);
    roughen(&sea.union(&channels).buffer(9.0).buffer(-9.0))
}

/// Cuts the land back, and sweeps up the crumbs.
fn reshape(natural: &MultiPolygon, cut: &MultiPolygon) -> MultiPolygon {
    let mut land = natural.difference(cut).buffer(-1.0).buffer(1.0).simplify(0.45);
    let beside_a_cut = Mask::new(&cut.buffer(2.0));
    land.0.retain(|piece| {
        let is_offcut = piece.exterior().coords().any(|&point| beside_a_cut.covers(point));
        piece.unsigned_area() > if is_offcut { 10.0 * SPECK } else { SPECK }
    });
    land.into_iter().map(fill_ponds).collect()
}

pub fn fill_ponds(piece: Polygon) -> Polygon {
    let (shore, mut lakes) = piece.into_inner();
    lakes.retain(|lake| Polygon::new(lake.clone(), Vec::new()).unsigned_area() > SPECK);
    Polygon::new(shore, lakes)
}
