//! The way that supply takes by sea. It may leave a map at its edge, and go on across the off-map chart.

use geography::Hex;

use crate::{
    SeaBox, Situation, Zone,
    screen::{board::Panel, sailing::chart},
};

/// About how many hexes it is across a sea zone.
const ZONE_WIDTH: u32 = 10;

/// In hexes. Where a box or the other map lies on the table says nothing of how far away it is.
pub fn length(from: Hex, route: &[Zone], to: Hex) -> u32 {
    if Panel::of(from) == Panel::of(to) { from.distance(to) } else { route.iter().map(|_| ZONE_WIDTH).sum() }
}

/// The hexes between two ports, through these zones.
pub fn course(now: &Situation, from: Hex, route: &[Zone], to: Hex) -> Vec<Hex> {
    let boxed = |zone| now.charts.sea.hex_of(SeaBox::Control(zone));
    let panel = |&zone: &Zone| boxed(zone).map_or(Panel::of(from), Panel::of);
    let stretches: Vec<_> = route.chunk_by(|one, other| panel(one) == panel(other)).collect();
    let drawn = stretches.iter().enumerate().filter_map(|(index, &zones)| {
        let (first, last) = (zones.first()?, zones.last()?);
        if panel(first) == Panel::Chart {
            return Some(zones.iter().filter_map(|&zone| boxed(zone)).collect());
        }
        let is_here = |&port: &Hex| Panel::of(port) == panel(first);
        let (start, end) = (
            Some(from).filter(|it| index == 0 && is_here(it)),
            Some(to).filter(|it| index + 1 == stretches.len() && is_here(it)),
        );
        let entry = start.or_else(|| way_off(now, *first, end.or(boxed(*first))?))?;
        let exit = end.or_else(|| way_off(now, *last, entry))?;
        let path = chart::arrow(now, entry, zones, exit)?.path;
        Some(path.into_iter().filter_map(|space| now.map.hex_at(space)).collect::<Vec<_>>())
    });
    drawn.flatten().collect()
}

/// The nearest hex in which a zone meets the edge of its map, or else its control box.
fn way_off(now: &Situation, zone: Zone, near: Hex) -> Option<Hex> {
    let map = now.map;
    let is_at_the_edge = |hex| map.grid.neighbours(hex).filter(|&it| Panel::of(it) == Panel::of(hex)).count() < 6;
    let waters = map.grid.hexes().filter(|&hex| map.seas.zones(hex).contains(zone) && map.site(hex).terrain.is_water());
    let nearest = waters
        .filter(|&hex| Panel::of(hex) == Panel::of(near) && is_at_the_edge(hex))
        .min_by_key(|hex| hex.distance(near));
    nearest.or_else(|| now.charts.sea.hex_of(SeaBox::Control(zone)))
}
