//! Finds room in each space for its caption and its counters.

use geo::{Coord, Polygon, Rect};

use super::{
    art::caption::Caption,
    raster::{CELL, Raster},
    recipe::{ICE, Id, OUTSIDE, Recipe},
};
use crate::shapes::{length, xy};

/// A counter and the gap beside it, in cells.
const PITCH: i32 = 21;
const ELBOW_ROOM: f64 = 15.0;
const MOST_SLOTS: usize = 12;
/// How far a small territory's caption may lie offshore, in cells.
const MARGIN: i32 = 60;

#[derive(Default)]
pub struct Layout {
    pub centre: Coord,
    pub slots: Vec<Coord>,
    pub caption: Caption,
    /// The middle of the caption.
    pub title: Coord,
}

/// Left, top, width and height, in cells.
type Block = [i32; 4];

pub fn arrange(recipe: &Recipe, raster: &Raster) -> Vec<Layout> {
    let mut cells = vec![Vec::new(); recipe.spaces.len()];
    for (index, &id) in raster.cells.iter().enumerate().filter(|&(_, &id)| recipe.space(id).is_some()) {
        cells[usize::from(id)].push(((index % raster.width) as i32, (index / raster.width) as i32));
    }
    // Land comes first in the list, so a sea zone makes way for what its islands spill into it.
    let mut free = raster.clone();
    for (_, marks) in &recipe.print.canals {
        let [from, to, caption] = marks.0[..] else { continue };
        (0..=20).for_each(|step| reserve(&mut free, from + (to - from) * f64::from(step) / 20.0, xy(20.0, 20.0)));
        reserve(&mut free, caption, xy(100.0, 48.0));
    }
    for (text, x, y, size) in &recipe.print.waters {
        reserve(&mut free, xy(*x, *y), xy(text.len() as f64 * size, *size));
    }
    let mut layouts = Vec::new();
    for (id, cells) in recipe.ids().zip(&cells) {
        let layout = if cells.is_empty() { Layout::default() } else { Site::new(recipe, &free, id, cells).best() };
        layout.slots.iter().for_each(|&slot| reserve(&mut free, slot, xy(60.0, 60.0)));
        reserve(&mut free, layout.title, layout.caption.size);
        if recipe.is_land(id) {
            // A fleet must not seem part of the garrison beside it.
            let blocks = layout.slots.iter().map(|&slot| (slot, xy(60.0, 60.0)));
            for (at, size) in blocks.chain([(layout.title, layout.caption.size)]) {
                free.fill(&block_at(at, size + xy(ELBOW_ROOM, ELBOW_ROOM) * 2.0), |_, cell| {
                    *cell = if recipe.is_sea(*cell) { ICE } else { *cell };
                });
            }
        }
        layouts.push(layout);
    }
    layouts
}

fn block_at(at: Coord, size: Coord) -> Polygon {
    Rect::new(at - size / 2.0, at + size / 2.0).to_polygon()
}

fn reserve(free: &mut Raster, at: Coord, size: Coord) {
    free.fill(&block_at(at, size), |_, cell| *cell = OUTSIDE);
}

/// A summed-area table, which counts the marked cells of any block at once.
struct Tally {
    bounds: Block,
    sums: Vec<i32>,
}

impl Tally {
    fn new(bounds @ [left, top, width, height]: Block, is_marked: impl Fn(i32, i32) -> bool) -> Self {
        let stride = width as usize + 1;
        let mut sums = vec![0; stride * (height as usize + 1)];
        for y in 0..height {
            let mut row = 0;
            for x in 0..width {
                row += i32::from(is_marked(left + x, top + y));
                let index = (y as usize + 1) * stride + x as usize + 1;
                sums[index] = sums[index - stride] + row;
            }
        }
        Self { bounds, sums }
    }

    fn share(&self, [x, y, across, down]: Block) -> f64 {
        let [left, top, width, height] = self.bounds;
        let sum = |x: i32, y: i32| {
            self.sums[((y - top).clamp(0, height) * (width + 1) + (x - left).clamp(0, width)) as usize]
        };
        f64::from(sum(x + across, y + down) - sum(x, y + down) - sum(x + across, y) + sum(x, y))
            / f64::from(across * down)
    }
}

struct Site<'a> {
    recipe: &'a Recipe,
    id: Id,
    own: Tally,
    own_or_water: Tally,
    taken: Tally,
    area: f64,
    heart: Coord,
}

impl<'a> Site<'a> {
    fn new(recipe: &'a Recipe, free: &Raster, id: Id, cells: &[(i32, i32)]) -> Self {
        let span = |along: fn(&(i32, i32)) -> i32| {
            let (low, high) = cells.iter().map(along).fold((i32::MAX, 0), |(low, high), n| (low.min(n), high.max(n)));
            (low - MARGIN, high - low + 2 * MARGIN)
        };
        let ((left, width), (top, height)) = (span(|cell| cell.0), span(|cell| cell.1));
        let bounds = [left, top, width, height];
        let own = Tally::new(bounds, |x, y| free.at(x, y) == id);
        let is_land = recipe.is_land(id);
        let is_offshore = |other| is_land && recipe.is_sea(other) && recipe.may_touch(id, other);
        let own_or_water = Tally::new(bounds, |x, y| free.at(x, y) == id || is_offshore(free.at(x, y)));
        let taken = Tally::new(bounds, |x, y| free.at(x, y) == OUTSIDE);

        // The heart is where the space is broadest, and as near its middle as that allows.
        let spot = |&(x, y): &(i32, i32)| xy(x.into(), y.into()) * CELL;
        let mean = cells.iter().map(spot).fold(Coord::zero(), |sum, at| sum + at) / cells.len() as f64;
        let worth = |cell @ &(x, y): &(i32, i32)| {
            let breadth: f64 =
                [6, 20, 40].map(|reach| own.share([x - reach, y - reach, 2 * reach, 2 * reach])).iter().sum();
            (breadth * 1500.0 - length(spot(cell) - mean)) as i32
        };
        let heart = cells.iter().step_by(5).max_by_key(|cell| worth(cell)).map_or(mean, spot);
        Self { recipe, id, own, own_or_water, taken, area: cells.len() as f64 * CELL * CELL, heart }
    }

    /// Tries each way to set the caption, first within the space and then spilling over its coast.
    fn best(&self) -> Layout {
        let space = &self.recipe.spaces[usize::from(self.id)];
        let needed = self.recipe.print.room.get(space.short_name()).copied().unwrap_or(2);
        let mut best = (f64::MIN, Layout::default());
        for spills in [false, true] {
            let rows = if space.impassable { Vec::new() } else { self.rows(spills) };
            for (rank, caption) in Caption::choices(space, self.area).into_iter().enumerate() {
                for (block, cost) in self.caption_sites(&caption, spills) {
                    for phase in 0..7 {
                        let slots = self.pack(&rows, phase, block);
                        // Counters look tidiest close together, below the caption.
                        let stray =
                            |&slot: &Coord| length(slot - self.heart) + f64::from(slot.y < middle(block).y) * 40.0;
                        let spread: f64 = slots.iter().map(stray).sum();
                        let score = 500.0 * slots.len().min(needed) as f64
                            + 20.0 * slots.len().min(6) as f64
                            + 10.0 * slots.len() as f64
                            - spread / slots.len().max(1) as f64
                            - cost
                            - 20.0 * rank as f64
                            - if spills && !space.island { 70.0 } else { 0.0 };
                        if score > best.0 {
                            let centre = slots.first().copied().unwrap_or(self.heart);
                            best = (score, Layout { centre, slots, caption: caption.clone(), title: middle(block) });
                        }
                    }
                }
            }
            if space.sea || space.impassable || best.1.slots.len() >= needed.max(if space.island { 9 } else { 4 }) {
                break;
            }
        }
        let Layout { centre, slots, .. } = &mut best.1;
        slots.sort_by(|&a, &b| length(a - *centre).total_cmp(&length(b - *centre)));
        best.1
    }

    /// The likeliest places for a caption, each with a cost for straying from just above the heart.
    fn caption_sites(&self, caption: &Caption, spills: bool) -> Vec<(Block, f64)> {
        let [left, top, width, height] = self.own.bounds;
        let margin = if self.recipe.is_sea(self.id) { 8 } else { 4 };
        let (across, down) = ((caption.size.x / CELL) as i32 + margin, (caption.size.y / CELL) as i32 + margin);
        let is_impassable = self.recipe.spaces[usize::from(self.id)].impassable;
        let ideal = self.heart - xy(0.0, if is_impassable { 0.0 } else { (self.area.sqrt() / 4.0).min(110.0) });
        let mut sites = Vec::new();
        for (x, y) in (top..top + height).step_by(3).flat_map(|y| (left..left + width).step_by(3).map(move |x| (x, y)))
        {
            let block = [x, y, across, down];
            let inside = self.own.share(block);
            let clear = if spills { self.own_or_water.share(block) } else { inside };
            let is_near = self.own.share([x - 4, y - 4, across + 8, down + 8]) > 0.004;
            if clear > 0.9 && is_near && self.taken.share(block) == 0.0 {
                let offset = middle(block) - ideal;
                // A caption reads best wholly on land or wholly off it.
                let straddle = 600.0 * inside.min(1.0 - inside) + 30.0 * (1.0 - inside);
                sites.push((block, 0.5 * offset.x.abs() + 0.3 * offset.y.abs() + 1500.0 * (1.0 - clear) + straddle));
            }
        }
        sites.sort_by(|a, b| a.1.total_cmp(&b.1));
        sites.truncate(if self.area > 200_000.0 { 30 } else { 250 });
        sites
    }

    /// For every third row of cells near the heart, the blocks along it where a counter fits.
    fn rows(&self, spills: bool) -> Vec<Vec<Block>> {
        let [left, top, width, height] = self.own.bounds;
        let fits = |block @ &[x, y, ..]: &Block| {
            let core = [x + PITCH / 2 - 1, y + PITCH / 2 - 1, 3, 3];
            let ground = if spills { &self.own_or_water } else { &self.own };
            self.own.share(core) == 1.0
                && self.taken.share(*block) == 0.0
                && ground.share(*block) >= 0.98
                && length(middle(*block) - self.heart) < 330.0
        };
        let row = |y| (left..left + width).map(|x| [x, y, PITCH, PITCH]).filter(fits).collect();
        (top..top + height).step_by(3).map(row).collect()
    }

    /// Lines counters up in rows, clear of the caption, and keeps those nearest the heart.
    fn pack(&self, rows: &[Vec<Block>], phase: usize, [left, top, width, height]: Block) -> Vec<Coord> {
        let column = (self.heart.x / CELL) as i32 - PITCH / 2;
        let mut slots = Vec::new();
        // Counters stand in columns too where there is room to spare.
        for aligned in [true, false] {
            slots.clear();
            for row in rows.iter().skip(phase).step_by(7) {
                let mut next = i32::MIN;
                for &block @ [x, y, ..] in row {
                    let covers = x < left + width && left < x + PITCH && y < top + height && top < y + PITCH;
                    if x >= next && !covers && (!aligned || (x - column) % PITCH == 0) {
                        slots.push(middle(block));
                        next = x + PITCH;
                    }
                }
            }
            if slots.len() >= MOST_SLOTS {
                break;
            }
        }
        slots.sort_by_cached_key(|&slot| length(slot - self.heart) as i32);
        slots.truncate(MOST_SLOTS);
        slots
    }
}

fn middle([x, y, width, height]: Block) -> Coord {
    xy(f64::from(2 * x + width), f64::from(2 * y + height)) * CELL / 2.0
}
