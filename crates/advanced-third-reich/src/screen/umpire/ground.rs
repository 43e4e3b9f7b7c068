//! Who holds the land, and the markers that lie on it.

use engine::screen::words::capitalised;

use super::{Pen, Slate, admit, edit, nations, pick_nation};
use crate::{Event, Fortress, Hex, HexSet, Marker, Nation, Situation, screen::terms};

const WIDEST: u8 = 6;

pub fn control(now: &Situation, pen: &mut Pen, tapped: Option<Hex>, slate: &mut Slate) {
    slate.say("Tap hexes to hand them over. A country's BRPs go to its owner, whoever holds its hexes.");
    let by = pick_nation(now, "Hand hexes to", pen, slate);
    pen.radius = slate.number("Hexes around the tap", pen.radius, 0..=WIDEST).unwrap_or(pen.radius);
    let tapped = tapped.and_then(|hex| admit(now, hex, slate)?.hex());
    pen.hex = tapped.or(pen.hex);
    let mut hexes: HexSet = tapped.into_iter().flat_map(|hex| hex.within(pen.radius)).collect();
    let here = pen.hex.into_iter().flat_map(|hex| {
        now.map
            .site(hex)
            .country
            .into_iter()
            .chain(now.map.country(Nation::Vichy).contains(hex).then_some(Nation::Vichy))
    });
    for country in here {
        slate.row(country.name());
        if slate.button(format!("All of {}", terms::the(country))) {
            hexes.add_all(now.map.country(country));
        }
        if let Some(by) =
            slate.list(format!("Owner of {}", terms::the(country)), now.owner(country), nations(now), |it| {
                it.name().into()
            })
        {
            edit(slate, Event::Owned { country, by });
        }
    }
    let is_changed = |&hex: &Hex| now.map.land.contains(hex) && now.is_in_play(hex) && now.holder(hex) != Some(by);
    let hexes: HexSet = hexes.iter().filter(is_changed).collect();
    if !hexes.is_empty() {
        edit(slate, Event::Controlled { hexes, by });
    }
}

pub fn markers(now: &Situation, pen: &mut Pen, tapped: Option<Hex>, slate: &mut Slate) {
    pen.hex = tapped.and_then(|hex| admit(now, hex, slate)?.hex()).or(pen.hex);
    slate.say("Tap a hex to change its airbase, its bridgehead, its industry or its fortress.");
    let Some(hex) = pen.hex.filter(|&hex| now.map.land.contains(hex)) else { return };
    slate.row(now.map.name(hex));
    for marker in [Marker::Airbase, Marker::Bridgehead] {
        let (owner, owners) =
            (now.markers(marker).get(&hex).copied(), [None].into_iter().chain(now.powers.keys().copied().map(Some)));
        if let Some(owner) = slate
            .list(capitalised(terms::marker(marker)), owner, owners, |it| it.map_or("None", Nation::adjective).into())
        {
            edit(slate, Event::Marker { marker, hex, owner });
        }
    }
    if let Some(on) = slate.switch("Industrial centre", now.industry.contains(hex)) {
        edit(slate, Event::Industry { from: (!on).then_some(hex), to: on.then_some(hex) });
    }
    if now.map.site(hex).fortress.is_some_and(|it| it != Fortress::Permanent)
        && let Some(is_ruined) = slate.switch("Fortress destroyed", now.ruins.contains(hex))
    {
        edit(slate, Event::Ruined { hex, is_ruined });
    }
}
