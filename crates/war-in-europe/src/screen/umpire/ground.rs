//! Who holds the land and its railways, and the markers that lie on it.

use super::{Pen, Slate, admits, side_or, sides};
use crate::screen::capitalised;
use crate::{
    Beachhead, Edit, Hex, HexSet, Port, Side, Situation,
    screen::terms,
    sea::{beachhead, ports},
};

const WIDEST: u8 = 10;

/// What a tap paints.
#[derive(Debug)]
pub struct Brush {
    side: Option<Side>,
    radius: u8,
    /// The gauge stays as it is unless one is chosen.
    broad: Option<bool>,
}

impl Default for Brush {
    fn default() -> Self {
        Self { side: Some(Side::Axis), radius: 0, broad: None }
    }
}

/// The land in play that this gesture paints: around a tap, or the whole country of the last one.
fn painted(now: &Situation, pen: &mut Pen, tapped: Option<Hex>, slate: &mut Slate) -> HexSet {
    pen.brush.radius = slate.number("Hexes around the tap", pen.brush.radius, 0..=WIDEST).unwrap_or(pen.brush.radius);
    let tapped = tapped.filter(|&hex| admits(now, hex, slate));
    pen.hex = tapped.or(pen.hex);
    let mut hexes: HexSet = tapped.into_iter().flat_map(|hex| hex.within(pen.brush.radius)).collect();
    if let Some(country) = pen.hex.and_then(|hex| now.map.site(hex).country)
        && slate.button(format!("All of {country}"))
    {
        hexes.add_all(now.map.country(country));
    }
    hexes.keep_only(&now.scenario.area);
    hexes.keep_only(&now.map.land);
    hexes
}

pub fn control(now: &Situation, pen: &mut Pen, tapped: Option<Hex>, slate: &mut Slate) {
    slate.say("Tap hexes to hand them over. Their railways stay as they are.");
    let side = slate.list("Hand hexes to", pen.brush.side, sides(now), side_or("Nobody")).unwrap_or(pen.brush.side);
    pen.brush.side = side;
    let hexes: HexSet = painted(now, pen, tapped, slate).iter().filter(|&hex| now.holder(hex) != side).collect();
    if !hexes.is_empty() {
        slate.edit(Edit::Held { side, hexes });
    }
}

pub fn railways(now: &Situation, pen: &mut Pen, tapped: Option<Hex>, slate: &mut Slate) {
    slate.say("Tap track to repair it for a side, to cut it or to change its gauge.");
    let Brush { side, broad, .. } = pen.brush;
    let side = slate.list("The track becomes", side, sides(now), side_or("Cut")).unwrap_or(side);
    let gauge =
        |broad: &Option<bool>| broad.map_or("As it is", |broad| if broad { "Soviet" } else { "European" }).into();
    let broad = slate.list("Gauge", broad, [None, Some(false), Some(true)], gauge).unwrap_or(broad);
    (pen.brush.side, pen.brush.broad) = (side, broad);

    let painted = painted(now, pen, tapped, slate);
    let owner = |hex| Side::ALL.into_iter().find(|&side| now.rails[side].contains(hex));
    // Track that a corrected map no longer has can still be cut.
    let track = || painted.iter().filter(|&hex| now.map.rails.contains(hex) || side.is_none() && owner(hex).is_some());
    if !painted.is_empty() && track().next().is_none() {
        return slate.refuse("There is no railway there.");
    }
    let hexes: HexSet = track().filter(|&hex| owner(hex) != side).collect();
    if !hexes.is_empty() {
        slate.edit(Edit::Track { side, hexes });
    }
    let hexes: HexSet = track().filter(|&hex| Some(!now.broad_gauge.contains(hex)) == broad).collect();
    if let Some(broad) = broad.filter(|_| !hexes.is_empty()) {
        slate.edit(Edit::Gauge { broad, hexes });
    }
}

pub fn markers(now: &Situation, pen: &mut Pen, tapped: Option<Hex>, slate: &mut Slate) {
    pen.hex = tapped.filter(|&hex| admits(now, hex, slate)).or(pen.hex);
    slate.say("Tap a hex to change its forts, its port, its beachhead or its interdiction.");
    let Some(hex) = pen.hex.filter(|&hex| now.scenario.area.contains(hex)) else { return };
    let site = now.map.site(hex);
    slate.row(now.map.name(hex));

    let ruin = site.fort.map(|fort| format!("{} destroyed", capitalised(terms::fort(fort))));
    if let Some(on) = ruin.and_then(|label| slate.switch(label, now.ruins.contains(&hex))) {
        slate.edit(Edit::Ruined { hex, on });
    }
    if let Some(on) = slate.switch("Axis fortification marker", now.forts.contains_key(&hex)) {
        slate.edit(Edit::FortMarker { hex, on });
    }
    if site.port == Some(Port::Major)
        && let Some(on) = slate.switch("Port wrecked", ports::was_taken_within(now, hex, ports::REPAIR_TURNS))
    {
        slate.edit(Edit::Wrecked { hex, on });
    }
    if (site.port.is_some() || now.beachheads.contains_key(&hex))
        && let Some(on) = slate.switch("Port suppressed", now.suppressed.contains(&hex))
    {
        slate.edit(Edit::Suppressed { hex, on });
    }
    let interdictor = Side::ALL.into_iter().find(|&side| now.interdiction[side].contains(&hex));
    if let Some(by) = slate.list("Interdicted by", interdictor, sides(now), side_or("Nobody")) {
        slate.edit(Edit::Interdicted { hex, by });
    }
    let fresh =
        now.holder(hex).filter(|_| site.sea.is_some()).map(|side| Beachhead { side, points: 0, turn: now.turn });
    if let Some(old) = now.beachheads.get(&hex).copied().or(fresh)
        && let Some(points) = slate.number("Beachhead points", old.points, 0..=beachhead::MOST_POINTS.max(old.points))
    {
        slate.edit(Edit::Beachhead { hex, now: (points > 0).then_some(Beachhead { points, ..old }) });
    }
    if now.is_campaign() && now.scenario.players.contains(&Side::Allies) {
        crate::screen::campaign::bombing::umpire::attend(now, hex, slate);
    }
}
