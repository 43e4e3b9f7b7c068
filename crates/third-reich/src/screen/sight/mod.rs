//! What the map can show of a position beyond its pieces.

mod ground;
mod reach;
mod sea_lane;
mod supply;
mod supply_line;

use engine::screen::{
    NamedArea, Overlay, Pattern, Shade, Sight, View, Viewpoint,
    hue::{FRIENDLY, HOSTILE, NOTABLE},
};
use geography::Hex;

use super::{counters::livery, view};
use crate::{Decision, Nation, Nations, Position, Site, Situation, ThirdReich};

impl Sight for ThirdReich {
    const LENSES: &'static [&'static str] = &["Control", "Supply", "Zones of control", "Air range", "HQ reach"];

    fn overlay(&self, position: &Position, lens: usize, viewpoint: Viewpoint) -> Overlay {
        let now = &self.situation(position);
        let hex = viewpoint.space.and_then(|space| self.map.hex_at(space));
        let (troops, aircraft) = hex.map_or_else(Default::default, |hex| (now.troops(hex), now.aircraft(hex)));
        let (draw, present): (fn(&Look) -> Overlay, _) = match lens {
            0 => return ground::control(now),
            1 => (supply::overlay, [troops, aircraft]),
            2 => (ground::zones, [troops, Nations::NONE]),
            3 => (reach::air, [aircraft, Nations::NONE]),
            _ => (reach::headquarters, [troops, Nations::NONE]),
        };
        let fielded = now.fielded().map(|(_, unit, _)| unit.nation).filter(|&nation| now.takes_part(nation));
        let nations: Nations = fielded.chain(now.powers.keys().copied().filter(|it| it.is_major())).collect();
        let is_asked_for = |nation: &Nation| Some(nation.name()) == viewpoint.nation;
        let likely = present.into_iter().find(|nations| !nations.is_empty()).unwrap_or(nations);
        let Some(nation) = likely.iter().find(is_asked_for).or(likely.iter().next()) else { return Overlay::default() };
        Overlay {
            nation: Some(livery(nation)),
            nations: (nations | nation).iter().map(livery).collect(),
            ..draw(&Look { now, nation, hex })
        }
    }

    fn gazetteer(&self) -> Vec<NamedArea> {
        let map = &self.map;
        let area = |name: &String, kind, holds: &dyn Fn(&Site) -> bool| {
            let spaces = map.sites().iter().filter(|site| holds(site)).map(|site| map.space(site.id));
            NamedArea { name: name.clone(), kind, spaces: spaces.collect() }
        };
        let lands = [("Country", &map.countries), ("Region", &map.regions)].into_iter().flat_map(|(kind, lands)| {
            lands.iter().map(move |land| area(&land.name, kind, &|site| site.lies_in(&land.name)))
        });
        let seas = map.sea_zones.iter().map(|zone| {
            area(&zone.name, "Sea zone", &|site| site.terrain.is_water() && site.zones.contains(&zone.name))
        });
        let boxes = map.sites().iter().filter(|site| site.id.is_annexed()).filter_map(|site| {
            let kind = map.off_map(site.id)?;
            let name = site.name().filter(|_| map.is_australian_box(site.id)).map_or(kind.to_string(), str::to_owned);
            Some(NamedArea { name, kind: "Off-map box", spaces: vec![map.space(site.id)] })
        });
        lands.chain(seas).chain(boxes).filter(|area| !area.spaces.is_empty()).collect()
    }

    fn view_during(&self, position: &Position, decision: Option<&Decision>) -> View {
        view::view_during(&self.situation(position), decision.map(|decision| &decision.question))
    }
}

/// The nation that an overlay is drawn for, and the hex that the player has picked out.
struct Look<'a> {
    now: &'a Situation<'a>,
    nation: Nation,
    hex: Option<Hex>,
}

fn shade(
    now: &Situation,
    meaning: impl Into<String>,
    look: (&'static str, Pattern),
    hexes: impl IntoIterator<Item = Hex>,
) -> Option<Shade> {
    Shade::over(meaning, look, hexes.into_iter().map(|hex| now.map.space(hex)))
}

fn land(now: &Situation) -> impl Iterator<Item = Hex> {
    now.map.sites().iter().filter(|site| site.terrain.is_passable() && now.in_play(site.id)).map(|site| site.id)
}
