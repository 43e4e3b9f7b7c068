//! Each overlay's shades.

use engine::screen::{Overlay, Pattern, Pattern::*, Shade, hue::*};
use itertools::Itertools;

use crate::{
    Climate, Hex, HexSet, Nation, Side, Situation,
    air::range,
    land::repair,
    screen::{
        space,
        terms::{self, adjective, count},
    },
    staff,
    supply::{self, Quality},
    victory,
};

/// Whom an overlay is drawn for.
pub struct Look<'a> {
    pub now: &'a Situation<'a>,
    pub nation: Nation,
    pub side: Side,
}

/// The shades of an overlay, the lowest first, and the sentence for its legend.
pub struct Layers {
    shades: Vec<Shade>,
    note: String,
}

impl From<Layers> for Overlay {
    fn from(Layers { shades, note }: Layers) -> Self {
        Self { shades, note, ..Self::default() }
    }
}

impl Layers {
    fn new(note: impl Into<String>) -> Self {
        Self { shades: Vec::new(), note: note.into() }
    }

    /// The legend lists only what is on the map.
    fn shade(mut self, meaning: impl Into<String>, colour: &'static str, pattern: Pattern, hexes: &HexSet) -> Self {
        self.shades.extend(Shade::over(meaning, (colour, pattern), hexes.iter().map(space)));
        self
    }
}

/// Those of these hexes that the scenario has in play, and that are wanted.
fn among(now: &Situation, hexes: &HexSet, is_wanted: impl Fn(Hex) -> bool) -> HexSet {
    hexes.iter().filter(|&hex| now.scenario.area.contains(hex) && is_wanted(hex)).collect()
}

pub fn supply(&Look { now, nation, side }: &Look) -> Layers {
    let (lines, mut depots) = (now.lines(side), HexSet::default());
    supply::suppliers(now, side).for_each(|it| depots.add_all(&now.network(it, Quality::Any).depots));
    let fed = among(now, &now.control[side], |hex| supply::reaches(now, nation, hex));
    let starved = now.army(side).filter(|(unit, _)| !supply::is_supplied(now, unit)).map(|(_, hex)| hex).collect_vec();
    let note = format!(
        "Supply runs along working railways and from ports and supply units, then a short way over land (14.4). Out of supply: {}.",
        count(starved.len(), &format!("{} unit", adjective(side)))
    );
    Layers::new(note)
        .shade("In supply", FRIENDLY, Dots, &fed)
        .shade("Beyond supply", DOUBTFUL, Level, &among(now, &now.control[side], |hex| !fed.contains(hex)))
        .shade("Blocked by the enemy", HOSTILE, Falling, &among(now, &now.control[side], |hex| lines.blocks(hex)))
        .shade("Source, port or supply unit", NOTABLE, Solid, &among(now, &depots, |_| true))
        .shade("Units out of supply", DEAD, Crossed, &starved.into_iter().collect())
}

pub fn railways(&Look { now, side, .. }: &Look) -> Layers {
    let (working, own) = (supply::track(now, side), &now.rails[side]);
    let is_anybodys = |hex| Side::ALL.into_iter().any(|side| now.rails[side].contains(hex));
    let cut = among(now, &now.map.rails, |hex| !is_anybodys(hex) && now.holder(hex).is_some());
    let is_misgauged = |hex| repair::is_misgauged(now, side, hex);
    Layers::new(
        "Trains and supply use working track. Repair units mend what is cut, and change its gauge more slowly (6.6).",
    )
    .shade("Working", FRIENDLY, Solid, &among(now, own, |hex| working.contains(hex)))
    .shade("Friendly, with no line to a source", FRIENDLY, Dashed, &among(now, own, |hex| !working.contains(hex)))
    .shade("Cut", DEAD, Crossed, &among(now, &cut, |hex| !is_misgauged(hex)))
    .shade("Cut, and of the wrong gauge", DOUBTFUL, Level, &among(now, &cut, is_misgauged))
    .shade(
        "Another player's",
        HOSTILE,
        Falling,
        &among(now, &now.map.rails, |hex| is_anybodys(hex) && !own.contains(hex)),
    )
}

pub fn enemy_zones(&Look { now, side, .. }: &Look) -> Layers {
    let lines = now.lines(side);
    let interdicted = now.enemies(side).flat_map(|enemy| now.interdiction[enemy].iter().copied()).collect();
    Layers::new(
        "An enemy zone slows movement. It stops supply and retreats, unless a friendly unit stands in it (9.0).",
    )
    .shade(
        "Enemy zone",
        HOSTILE,
        Falling,
        &among(now, &lines.zone, |hex| lines.blocks(hex) && !lines.hostile.contains(hex)),
    )
    .shade("Enemy zone, with a friendly unit", FRIENDLY, Dashed, &among(now, &lines.zone, |hex| !lines.blocks(hex)))
    .shade("Interdicted", NOTABLE, Crossed, &interdicted)
}

pub fn air_range(&Look { now, side, .. }: &Look) -> Layers {
    let [major, mut minor] = [Quality::Major, Quality::Any].map(|quality| range::cover(now, side, quality));
    minor.remove_all(&major);
    let note = format!(
        "Aircraft reach {} hexes from a supplied hex on their own front. Ground missions keep the range that they had as the player turn began (13.43).",
        range::radius(side)
    );
    Layers::new(note).shade("In range", FRIENDLY, Rising, &major).shade(
        "From a minor port, five points each",
        DOUBTFUL,
        Dots,
        &minor,
    )
}

pub fn holes(&Look { now, side, .. }: &Look) -> Layers {
    let holes = staff::holes(now, side);
    let note = match holes.len() {
        0 => "Units and their zones of control cover the whole front.".into(),
        open => format!("No unit and no zone of control covers {} of the front.", count(open, "hex")),
    };
    Layers::new(note).shade("Open to the enemy", HOSTILE, Crossed, &holes)
}

pub fn weather_areas(now: &Situation) -> Layers {
    let areas =
        [(Climate::Arid, DOUBTFUL, Dots), (Climate::Moderate, FRIENDLY, Level), (Climate::Severe, NOTABLE, Rising)];
    let layers = Layers::new(format!("This turn's weather: {}.", now.weather()));
    let layers = areas.into_iter().fold(layers, |layers, (climate, colour, pattern)| {
        let hexes = among(now, &now.map.land, |hex| now.map.site(hex).climate == climate);
        layers.shade(format!("{climate}: {}", terms::effects(now.going().effects(climate))), colour, pattern, &hexes)
    });
    layers.shade("Arctic", DEAD, Dashed, &among(now, &now.map.land, |hex| now.map.site(hex).is_arctic))
}

pub fn objectives(now: &Situation) -> Layers {
    let objectives = victory::objectives(now);
    let looks = [
        (Some(Side::Axis), DEAD, Crossed),
        (Some(Side::Allies), FRIENDLY, Solid),
        (Some(Side::Soviet), HOSTILE, Falling),
        (None, DOUBTFUL, Dashed),
    ];
    let layers = Layers::new("The places that this scenario is fought for. The Victory sheet has the conditions.");
    looks.into_iter().fold(layers, |layers, (side, colour, pattern)| {
        let held: HexSet = objectives.iter().copied().filter(|&hex| now.holder(hex) == side).collect();
        layers.shade(format!("{}: {}", side.map_or("Neutral", adjective), held.len()), colour, pattern, &held)
    })
}
