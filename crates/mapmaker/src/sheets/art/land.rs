//! The countries' tints and the terrain.

use std::collections::{BTreeMap, BTreeSet};

use geo::{Buffer, Coord, Simplify};
use geography::{Hex, HexSet, SheetHex};

use super::{
    blocks::{self, Block},
    symbols,
};
use crate::{
    art::{land::jitter, svg::Path, symbols::PAPER},
    shapes::{self, length},
    sheets::{
        board::Board,
        edge::{centre, neighbours},
        shore::Surface,
    },
};

pub fn tints(board: &Board) -> String {
    let mut areas: BTreeMap<(Block, &str), Vec<Hex>> = BTreeMap::new();
    for hex in SheetHex::all() {
        // A hex of water takes a neighbour's tint, for the slivers of land that stray into it.
        let owner = [hex].into_iter().chain(neighbours(hex)).find_map(|hex| board.politics.owners.get(&hex));
        if let Some(country) = owner {
            areas.entry((blocks::block_at(centre(hex)), &country.tint)).or_default().push(hex.on_grid());
        }
    }
    let paper = Path::of_shape(&shapes::frame(SheetHex::GRID).to_polygon().into()).fill(PAPER);
    let tint = |((_, tint), hexes)| blocks::path(blocks::rings(&shapes::union(hexes))).fill(tint);
    paper + &areas.into_iter().map(tint).collect::<String>()
}

pub fn terrain(board: &Board) -> String {
    let towns: BTreeSet<SheetHex> = board.places.iter().map(|place| place.hex).collect();
    let (mut washes, mut figures) = (String::new(), String::new());
    for style in &symbols::STYLES {
        let hexes = board.landscape.hexes_of(style.terrain);
        let mut washed = hexes.clone();
        style.beneath.iter().for_each(|&higher| washed.add_all(&board.landscape.hexes_of(higher)));
        let area = shapes::union(with_shallows(&washed, board).iter().map(SheetHex::on_grid));
        washes += &blocks::fill(&area.buffer(-26.0).buffer(26.0).simplify(3.0), style.wash);
        let sites = hexes.iter().flat_map(|hex| {
            let is_free = move |site: &Coord| length(*site - centre(hex)) > 22.0;
            let has_town = towns.contains(&hex);
            let sites = style.pattern.iter().map(move |&offset| jitter(centre(hex) + offset));
            sites.filter(move |site| (!has_town || is_free(site)) && board.shore.drawn.is(Surface::Land, *site))
        });
        figures += &blocks::stamps(sites, 1.0, style.figures);
    }
    washes + &figures
}

/// Adds the water that only these hexes border, so that a wash runs right to the shore.
fn with_shallows(hexes: &HexSet, board: &Board) -> HexSet {
    let is_land = |hex: &SheetHex| board.shore.land.contains(*hex);
    let offshore = hexes.iter().flat_map(neighbours).filter(|hex| !is_land(hex));
    hexes
        .iter()
        .chain(offshore.filter(|&hex| neighbours(hex).filter(is_land).all(|next| hexes.contains(next))))
        .collect()
}
