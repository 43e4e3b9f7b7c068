//! Mountains, rivers and lakes, which have no effect on play.

use geo::{Contains, Coord, Densify, Euclidean, LineString, MultiPolygon, Rect, Simplify};

use crate::{
    areas::{
        globe::Globe,
        layout::Layout,
        raster::{CELL, Raster},
        recipe::Recipe,
    },
    art::{
        svg::Path,
        symbols::{SHALLOWS, SHORE},
    },
    shapes::xy,
};

const PEAK: &str = "m-14 7l9-15 5 8 4-5 10 12m-19-15l-1 9";

pub fn draw(recipe: &Recipe, globe: &Globe, raster: &Raster, layouts: &[Layout]) -> String {
    let space = |at: Coord| raster.at((at.x / CELL).floor() as i32, (at.y / CELL).floor() as i32);
    // Placed islands are not where the warp puts their mountains and rivers.
    let is_mainland = |at| recipe.space(space(at)).is_some_and(|space| !space.sea && !space.island);
    let caption = |layout: &Layout| {
        let reach = layout.caption.size / 2.0 + xy(16.0, 10.0);
        Rect::new(layout.title - reach, layout.title + reach)
    };
    let captions: Vec<Rect> = layouts.iter().map(caption).collect();

    let mut ranges = Raster::new(recipe.frame(), 0);
    globe.ranges.iter().flat_map(|range| globe.lay(range)).for_each(|range| ranges.fill(&range, |_, cell| *cell = 1));
    let lattice = (0..raster.height as i32).step_by(11).zip(0..).flat_map(|(y, row)| {
        let cells = (row % 2 * 8..raster.width as i32).step_by(16);
        cells.map(move |x| (x + (x * 7 + y * 3) % 5, y + (x * 5 + y) % 3))
    });
    let peaks = lattice.filter(|&(x, y)| ranges.at(x, y) == 1).map(|(x, y)| xy(x.into(), y.into()) * CELL);
    let is_clear = |&at: &Coord| {
        let corners = [xy(-18.0, 10.0), xy(18.0, 10.0), xy(-10.0, -12.0), xy(10.0, -12.0)];
        is_mainland(at)
            && corners.iter().all(|&corner| space(at + corner) == space(at))
            && !captions.iter().any(|caption| caption.contains(&at))
    };
    let peaks = Path::of_stamps(peaks.filter(is_clear), PEAK);

    let mut rivers = Path::default();
    for river in globe.rivers.iter().flat_map(|river| globe.lay(river)) {
        for reach in Euclidean.densify(&river, 2.0 * CELL).0.split(|&at| !is_mainland(at)) {
            rivers.line(&LineString(reach.to_vec()).simplify(1.5).0);
        }
    }
    let lakes: MultiPolygon = globe.lakes.iter().flat_map(|lake| globe.lay(lake)).collect();
    peaks.faint("#5b4a3c", ".24", 1.8)
        + &rivers.faint("#7fa9c0", ".6", 2.4)
        + &Path::of_shape(&lakes.simplify(1.2)).outlined(SHALLOWS, SHORE, 1.3)
}
