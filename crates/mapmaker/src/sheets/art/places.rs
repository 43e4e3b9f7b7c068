//! Cities, ports, production centres, fortifications and crossing arrows.

use std::collections::BTreeMap;

use geo::Coord;
use geography::{HexSet, SheetHex};

use super::{blocks, symbols};
use crate::{
    art::{
        places::{ELBOW_ROOM, best_site, harbour_site, town_site},
        symbols::{cities, fortresses, ports, strait},
    },
    recipe::Port,
    shapes::length,
    sheets::{
        board::{Board, Place},
        edge::centre,
        recipe::Forts,
        shore::Surface,
    },
};

/// In the order of drawing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Manufacturing,
    Resource,
    Placement,
    Personnel,
    MinorPort,
    MajorPort,
    City,
    Capital,
}

impl Mark {
    fn draw(self, at: &[Coord]) -> String {
        match self {
            Self::Manufacturing => symbols::factories(at),
            Self::Resource => symbols::derricks(at),
            Self::Placement => symbols::flags(at),
            Self::Personnel => symbols::recruits(at),
            Self::MinorPort => ports(at, Port::Minor),
            Self::MajorPort => ports(at, Port::Major),
            Self::City => cities(at, false, false),
            Self::Capital => cities(at, true, false),
        }
    }
}

pub fn draw(forts: &Forts, board: &Board) -> String {
    let centres = |hexes: &HexSet| hexes.iter().map(centre).collect::<Vec<_>>();
    let faces: Vec<(Coord, Vec<Coord>)> =
        forts.maginot.iter().map(|(&hex, front)| (centre(hex), centres(front))).collect();
    let mut svg = symbols::maginot(&faces) + &symbols::west_wall(&centres(&forts.west_wall));
    svg += &blocks::stamps([centres(&forts.redoubt), centres(&forts.tobruk)].concat(), 1.0, fortresses);
    for [a, b] in board.crossings.iter().map(|edge| edge.hexes().map(centre)) {
        svg += &strait(a + (b - a) * 0.27, a + (b - a) * 0.73);
    }
    let mut sites: BTreeMap<Mark, Vec<Coord>> = BTreeMap::new();
    for (mark, at) in board.places.iter().flat_map(|place| marks(place, board)) {
        sites.entry(mark).or_default().push(at);
    }
    svg + &sites.into_iter().map(|(mark, at)| blocks::stamps(at, 3.0, |at| mark.draw(at))).collect::<String>()
}

/// Where a hex's town stands, and where its railways meet.
pub fn site(hex: SheetHex, board: &Board) -> Coord {
    town_site(hex.on_grid(), |point| board.shore.drawn.is(Surface::Land, point))
}

/// A place's symbols, each clear of those before it.
fn marks(&Place { hex, traits, .. }: &Place, board: &Board) -> Vec<(Mark, Coord)> {
    let town = site(hex, board);
    let mut marks = Vec::new();
    if traits.city {
        marks.push((if traits.capital { Mark::Capital } else { Mark::City }, town));
    }
    if let Some(port) = traits.port {
        let harbour = harbour_site(hex.on_grid(), town, |point| board.shore.drawn.is(Surface::Sea, point));
        marks.push((if port == Port::Major { Mark::MajorPort } else { Mark::MinorPort }, harbour));
    }
    let centres = [
        (Mark::Manufacturing, traits.manufacturing),
        (Mark::Resource, traits.resources > 0),
        (Mark::Placement, traits.placement),
        (Mark::Personnel, traits.personnel),
    ];
    for (mark, _) in centres.into_iter().filter(|&(_, has)| has) {
        let crowding = |site| marks.iter().map(|&(_, at)| (ELBOW_ROOM - length(site - at)).max(0.0)).sum::<f64>();
        let at = best_site(hex.on_grid(), |site| length(site - town) + (site.y - town.y).abs() + 20.0 * crowding(site));
        marks.push((mark, at));
    }
    marks
}
