//! Decides which hexes and hexsides are land, lake or sea, and reshapes the real coast to agree.

use std::collections::{BTreeMap, BTreeSet};

use geo::{Area, BooleanOps, Buffer, Coord, LineString, MultiPolygon, Rect, Simplify};
use geography::{HexSet, PerHex, SheetHex};

use super::{
    atlas::Atlas,
    board::Place,
    edge::{Edge, Seats, centre, hex_at},
    recipe::{Coast, Track},
};
use crate::{
    areas::raster::{CELL, Raster},
    coast::{cut, fill_ponds, paint},
    shapes::{self, length, samples},
};

/// The share of a hex that must be dry for it to be land, beside the sea and beside a lake.
const LAND_SHARE: f64 = 0.15;
const LAKESIDE_SHARE: f64 = 0.4;
/// The share of a hexside that must be dry for a unit to walk across, likewise.
const CROSSING_SHARE: f64 = 0.1;
const LAKE_CROSSING_SHARE: f64 = 0.35;
/// How far the drawn land may stray into a sea hex.
const LEEWAY: f64 = 12.0;
/// The area below which an islet is left out.
const ISLET: f64 = 110.0;
/// How far from its hex's centre a town may lie and still decide which bank the hex is on.
const TOWN_REACH: f64 = 85.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Surface {
    Sea,
    Land,
    Lake,
}

/// What covers each point of the artwork.
pub struct Survey(Raster);

impl Survey {
    fn new(land: &MultiPolygon, lakes: &MultiPolygon) -> Self {
        let mut raster = blank(Surface::Sea as _);
        for (shape, surface) in [(lakes, Surface::Lake), (land, Surface::Land)] {
            shape.iter().for_each(|piece| raster.fill(piece, |_, cell| *cell = surface as _));
        }
        Self(raster)
    }

    pub fn is(&self, surface: Surface, point: Coord) -> bool {
        self.0.at((point.x / CELL) as i32, (point.y / CELL) as i32) == surface as u16
    }

    pub fn share(&self, surface: Surface, points: impl Iterator<Item = Coord>) -> f64 {
        let (hits, all) =
            points.fold((0.0, 0.0), |(hits, all), point| (hits + f64::from(self.is(surface, point)), all + 1.0));
        hits / all
    }

    pub fn share_of_hex(&self, surface: Surface, hex: SheetHex) -> f64 {
        self.share(surface, samples(hex.on_grid(), 7.0))
    }

    /// Land, if enough of the points are dry; or else the commoner water.
    fn judge(&self, points: &[Coord], beside_sea: f64, beside_lake: f64) -> Surface {
        let share = |surface| self.share(surface, points.iter().copied());
        let is_lake = share(Surface::Lake) > share(Surface::Sea);
        let (water, needed) = if is_lake { (Surface::Lake, beside_lake) } else { (Surface::Sea, beside_sea) };
        if share(Surface::Land) >= needed { Surface::Land } else { water }
    }

    /// The dry point nearest to the middle of a hex's land.
    fn heart(&self, hex: SheetHex) -> Option<Coord> {
        let dry: Vec<Coord> = samples(hex.on_grid(), 7.0).filter(|&point| self.is(Surface::Land, point)).collect();
        let middle = dry.iter().fold(Coord::zero(), |sum, &point| sum + point) / dry.len() as f64;
        dry.into_iter().min_by(|&a, &b| length(a - middle).total_cmp(&length(b - middle)))
    }
}

/// A raster over the whole artwork.
pub fn blank(id: u16) -> Raster {
    Raster::new(Rect::new(Coord::zero(), shapes::frame(SheetHex::GRID).max()), id)
}

pub struct Shore {
    pub land: HexSet,
    pub lake: HexSet,
    pub sea: HexSet,
    /// Hexsides between land hexes that are all water. Those with a crossing arrow are among them.
    pub wet: BTreeMap<Edge, Surface>,
    /// The wet hexsides that ships may follow.
    pub navigable: BTreeSet<Edge>,
    pub seats: Seats,
    /// The land as it is drawn.
    pub outline: MultiPolygon,
    pub drawn: Survey,
}

impl Shore {
    pub fn new(edits: &Coast, atlas: &Atlas, places: &[Place]) -> Self {
        let frame = shapes::frame(SheetHex::GRID).to_polygon().buffer(30.0);
        let natural = atlas.land.intersection(&frame).difference(&atlas.lagoons).difference(&atlas.lakes);
        let natural = natural.union(&paint(&edits.fill)).simplify(1.0);
        let survey = Survey::new(&natural, &atlas.lakes);

        let towns: BTreeMap<SheetHex, Coord> = places.iter().map(|place| (place.hex, place.at)).collect();
        let [mut land, mut lake, mut sea]: [HexSet; 3] = Default::default();
        for hex in SheetHex::all() {
            let points: Vec<Coord> = samples(hex.on_grid(), 7.0).collect();
            match survey.judge(&points, LAND_SHARE, LAKESIDE_SHARE) {
                _ if edits.sea.contains(hex) => sea.insert(hex),
                _ if edits.land.contains(hex) || towns.contains_key(&hex) => land.insert(hex),
                Surface::Land => land.insert(hex),
                Surface::Lake => lake.insert(hex),
                Surface::Sea => sea.insert(hex),
            };
        }
        let seats = Seats::new(|hex| {
            let town = towns.get(&hex).copied().filter(|&at| length(at - centre(hex)) < TOWN_REACH);
            town.or_else(|| land.contains(hex).then(|| survey.heart(hex))?).unwrap_or(centre(hex))
        });

        let follow = |tracks: &BTreeMap<String, Track>| -> BTreeSet<Edge> {
            let lines: Vec<LineString> = tracks.values().map(|track| atlas.line(track)).collect();
            seats.parted(&lines).into_iter().filter(|edge| edge.is_within(&land)).collect()
        };
        let mut navigable = follow(&edits.channels);
        navigable.extend(edits.straits.values().flat_map(|strait| strait.iter()));
        let judge = |edge: Edge| survey.judge(&edge.samples().collect::<Vec<_>>(), CROSSING_SHARE, LAKE_CROSSING_SHARE);
        let mut wet: BTreeMap<Edge, Surface> =
            Edge::all().filter(|edge| edge.is_within(&land)).map(|edge| (edge, judge(edge))).collect();
        wet.extend(follow(&edits.long_lakes).into_iter().map(|edge| (edge, Surface::Lake)));
        wet.extend(navigable.iter().chain(&*edits.water).chain(&*edits.crossings).map(|&edge| (edge, Surface::Sea)));
        wet.retain(|edge, surface| *surface != Surface::Land && !edits.dry.contains(edge));

        let outline = reshape(&natural, &land, &wet);
        Self { drawn: Survey::new(&outline, &atlas.lakes), land, lake, sea, wet, navigable, seats, outline }
    }

    /// Whether dry land joins two neighbours. A crossing arrow does not.
    pub fn joins(&self, edge: Edge) -> bool {
        edge.is_within(&self.land) && !self.wet.contains_key(&edge)
    }
}

/// Cuts the land back from the hexes and hexsides that are water, and drops the islets that belong to no land hex.
fn reshape(natural: &MultiPolygon, land: &HexSet, wet: &BTreeMap<Edge, Surface>) -> MultiPolygon {
    // What lies off the sheets is left alone, so that their edge is not taken for a shore.
    let mut is_land = PerHex::new(SheetHex::GRID);
    for hex in SheetHex::GRID.hexes() {
        is_land.set(hex, SheetHex::from_grid(hex).is_none_or(|hex| land.contains(hex)));
    }
    let cut = cut(SheetHex::GRID, &is_land, wet.keys().map(|edge| edge.side()), LEEWAY);
    let mut outline = natural.difference(&cut).simplify(1.5);
    outline.0.retain(|piece| {
        let is_held = piece.exterior().coords().any(|&point| hex_at(point).is_some_and(|hex| land.contains(hex)));
        is_held && piece.unsigned_area() > ISLET
    });
    outline.into_iter().map(fill_ponds).collect()
}
