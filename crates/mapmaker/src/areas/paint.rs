//! Decides which space each cell of the raster belongs to.

use anyhow::{Context, Result, ensure};
use geo::{
    Area, BoundingRect, Buffer, Contains, Coord, Densify, Euclidean, LineString, MapCoords, MultiPolygon, Polygon,
    Rect, Simplify,
};

use super::{
    globe::Globe,
    raster::{CELL, Raster},
    recipe::{ICE, Id, Island, Points, Recipe},
};
use crate::shapes::xy;

/// Land that no territory has taken yet.
const DRY: Id = ICE - 1;
/// Water that awaits a neighbouring zone.
const WET: Id = ICE - 2;
/// In cells. Anything smaller is a speck at the scale of play.
const SMALLEST_ISLET: usize = 70;
const SMALLEST_ICE: usize = 1500;

pub fn paint(recipe: &Recipe, globe: &Globe) -> Result<Raster> {
    let countries = countries(recipe, globe);
    let mut raster = mainland(recipe, globe, &countries);
    claim(&mut raster, recipe, globe, &countries)?;
    for island in &recipe.land.islands {
        set_down(&mut raster, recipe, globe, island)?;
    }
    raster.despeckle();
    raster.despeckle();
    let mut zones = Raster::new(recipe.frame(), ICE);
    for (name, outline) in recipe.seas.zones.iter().rev() {
        let id = recipe.id(name)?;
        zones.fill(&polygon(outline.0.iter().copied()), |_, cell| *cell = id);
    }
    raster.cells.iter_mut().zip(&zones.cells).filter(|(cell, _)| **cell == ICE).for_each(|(cell, zone)| *cell = *zone);
    // Sinking an islet can free a bay, and filling a bay can join an islet to the shore.
    for _ in 0..2 {
        absorb_strays(&mut raster, recipe, &zones);
    }
    stitch(&mut raster, recipe);
    Ok(raster)
}

fn polygon(points: impl Iterator<Item = Coord>) -> Polygon {
    Polygon::new(points.collect(), Vec::new())
}

fn lifts(island: &Island, part: &Polygon) -> bool {
    let [south, west, north, east] = island.from;
    part.bounding_rect().is_some_and(|bounds| Rect::new(xy(west, south), xy(east, north)).contains(&bounds))
}

/// Each cell's place in the globe's list of countries.
fn countries(recipe: &Recipe, globe: &Globe) -> Raster {
    let mut countries = Raster::new(recipe.frame(), ICE);
    for (index, (_, shape)) in globe.countries.iter().enumerate() {
        for part in shape.iter().flat_map(|part| globe.lay(part)) {
            countries.fill(&part, |_, cell| *cell = index as Id);
        }
    }
    countries
}

fn mainland(recipe: &Recipe, globe: &Globe, countries: &Raster) -> Raster {
    let mut raster = Raster::new(recipe.frame(), ICE);
    let kept = globe.land.iter().filter(|part| !recipe.land.islands.iter().any(|island| lifts(island, part)));
    for shape in kept.flat_map(|part| globe.lay(part)) {
        // Natural Earth's land includes the Caspian, which is in no country.
        raster.fill(&shape, |index, cell| *cell = if countries.cells[index] == ICE { ICE } else { DRY });
    }
    for outline in &recipe.land.drained {
        raster.fill(&drawn(globe, outline), |_, cell| *cell = DRY);
    }
    for (width, course) in &recipe.land.channels {
        let course: LineString = course.on_globe().map(|point| globe.place(point)).collect();
        for shape in course.buffer(width / 2.0) {
            raster.fill(&wander(&shape, 0.5), |_, cell| *cell = ICE);
        }
    }
    raster
}

fn claim(raster: &mut Raster, recipe: &Recipe, globe: &Globe, countries: &Raster) -> Result<()> {
    let mut cells_of = vec![Vec::new(); globe.countries.len()];
    for (index, &country) in countries.cells.iter().enumerate().filter(|&(_, &country)| country != ICE) {
        cells_of[usize::from(country)].push(index);
    }
    for (name, codes, outline) in &recipe.land.claims {
        let id = recipe.id(name)?;
        let find = |code: &str| {
            let found = globe.countries.iter().position(|(known, _)| known == code);
            found.with_context(|| format!("Natural Earth has no country with the code {code}"))
        };
        let wanted: Vec<usize> = codes.split_whitespace().map(find).collect::<Result<_>>()?;
        let take = |cell: &mut Id| *cell = if *cell == ICE { ICE } else { id };
        if outline.0.is_empty() {
            wanted.iter().flat_map(|&country| &cells_of[country]).for_each(|&index| take(&mut raster.cells[index]));
        } else {
            raster.fill(&drawn(globe, outline), |index, cell| {
                if wanted.is_empty() || wanted.contains(&countries.cells[index].into()) {
                    take(cell);
                }
            });
        }
    }
    raster.spread(DRY, |id| recipe.is_land(id));
    raster.cells.iter_mut().filter(|cell| **cell == DRY).for_each(|cell| *cell = ICE);
    Ok(())
}

/// A recipe's outline on the artwork.
fn drawn(globe: &Globe, outline: &Points) -> Polygon {
    wander(&Euclidean.densify(&polygon(outline.on_globe()), 1.0).map_coords(|point| globe.place(point)), 1.0)
}

/// Makes a straight line look surveyed. The shift depends only on the place, so two outlines keep a shared side.
fn wander(shape: &Polygon, strength: f64) -> Polygon {
    let octaves = [(110.0, 17.0), (42.0, 9.0), (16.0, 4.5)];
    let shift = |at: Coord| octaves.iter().map(|(size, reach)| noise(at / *size) * reach).sum::<f64>() * strength;
    Euclidean.densify(shape, CELL).map_coords(|at| at + xy(shift(at), shift(at + xy(5171.0, 3307.0))))
}

/// Smooth value noise between -1 and 1.
fn noise(at: Coord) -> f64 {
    let corner = |dx: f64, dy: f64| {
        let (x, y) = ((at.x.floor() + dx) as i32 as u32, (at.y.floor() + dy) as i32 as u32);
        let hash = x.wrapping_mul(0x9e37_79b1) ^ y.wrapping_mul(0x85eb_ca6b);
        f64::from((hash ^ hash >> 15).wrapping_mul(0xc2b2_ae35) >> 16) / 32768.0 - 1.0
    };
    let blend = |a: f64, b: f64, share: f64| a + (b - a) * share * share * (3.0 - 2.0 * share);
    let row = |dy| blend(corner(0.0, dy), corner(1.0, dy), at.x - at.x.floor());
    blend(row(0.0), row(1.0), at.y - at.y.floor())
}

/// Draws an island unwarped, at the place and size that the recipe gives it.
fn set_down(raster: &mut Raster, recipe: &Recipe, globe: &Globe, island: &Island) -> Result<()> {
    let mut parts: Vec<Polygon> = globe.land.iter().filter(|part| lifts(island, part)).cloned().collect();
    ensure!(!parts.is_empty(), "Natural Earth has no land for {}", island.name);
    parts.sort_by(|a, b| b.unsigned_area().total_cmp(&a.unsigned_area()));
    parts.truncate(island.parts);
    let shape = MultiPolygon(parts);
    let bounds = shape.bounding_rect().context("an island needs at least one part")?;
    let [left, top, right, bottom] = island.to;
    let across = |lon: f64| left + (lon - bounds.min().x) / bounds.width() * (right - left);
    let down = |lat: f64| top + (bounds.max().y - lat) / bounds.height() * (bottom - top);
    let mut shape = shape.map_coords(|point| xy(across(point.x), down(point.y))).simplify(0.7);
    if island.swell > 0.0 {
        // Natural Earth gives an atoll only a few corners.
        shape = shape.buffer(island.swell).iter().map(|part| wander(part, 0.6)).collect();
    }
    let west = recipe.id(&island.name)?;
    let (divide, east) = match &island.east {
        Some((lon, name)) => ((across(*lon) / CELL) as usize, recipe.id(name)?),
        None => (0, west),
    };
    let width = raster.width;
    for part in &shape {
        raster.fill(part, |index, cell| *cell = if index % width < divide { west } else { east });
    }
    Ok(())
}

/// A space keeps an outlying piece only if that is land, large enough to see, and touches nothing that it should not.
fn absorb_strays(raster: &mut Raster, recipe: &Recipe, zones: &Raster) {
    for land in [false, true] {
        for patch in raster.outliers().iter().filter(|patch| recipe.is_land(patch.id) == land) {
            let blank = if land {
                if patch.cells.len() >= SMALLEST_ISLET && patch.touches.iter().all(|&id| recipe.may_touch(patch.id, id))
                {
                    continue;
                }
                if !patch.touches.iter().any(|&id| recipe.is_land(id)) {
                    patch.cells.iter().for_each(|&index| raster.cells[index] = zones.cells[index]);
                    continue;
                }
                DRY
            } else if patch.id == ICE && patch.cells.len() >= SMALLEST_ICE {
                continue;
            } else if patch.touches.iter().all(|&id| recipe.is_land(id)) {
                DRY
            } else {
                WET
            };
            patch.cells.iter().for_each(|&index| raster.cells[index] = blank);
        }
        raster.spread(WET, |id| id == ICE || recipe.is_sea(id));
        raster.cells.iter_mut().filter(|cell| **cell == WET).for_each(|cell| *cell = DRY);
        raster.spread(DRY, |id| recipe.is_land(id));
    }
}

/// Where a border meets the seam a few cells higher on one side than on the other, levels it.
fn stitch(raster: &mut Raster, recipe: &Recipe) {
    const REACH: i32 = 6;
    let last = raster.width as i32 - 1;
    let before = raster.clone();
    let fits = |a, b| recipe.may_touch(a, b) && recipe.is_land(a) == recipe.is_land(b) && (a == ICE) == (b == ICE);
    for y in 0..raster.height as i32 {
        let mut rows = (0..=REACH).flat_map(|step| [y - step, y + step]);
        if let Some(row) = rows.find(|&row| fits(before.at(0, y), before.at(last, row))) {
            for x in (last - 1..=last).filter(|_| row != y) {
                raster.cells[y as usize * before.width + x as usize] = before.at(last, row);
            }
        }
    }
}
