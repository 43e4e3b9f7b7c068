//! What the map can show of a position beyond its pieces.

use engine::screen::{
    NamedArea, Overlay,
    Pattern::{self, *},
    Shade, Sight, Viewpoint,
    hue::*,
    words::count,
};
use itertools::Itertools;
use strum::{IntoEnumIterator, VariantArray};

use super::space;
use crate::{
    AdvancedThirdReich, Front, Hex, HexSet, Nation, Nations, Place, Position, Region, Sea, Service, Side, Situation,
    Status, air, redeployment, supply, victory,
};

/// The nation that an overlay is drawn for, and the hex that the player has picked out.
struct Look<'a> {
    now: &'a Situation<'a>,
    nation: Nation,
    hex: Option<Hex>,
}

impl Sight for AdvancedThirdReich {
    const LENSES: &'static [&'static str] =
        &["Control", "Supply", "Enemy zones", "Air range", "Fronts", "Objectives", "Redeploy"];

    fn overlay(&self, position: &Position, lens: usize, viewpoint: Viewpoint) -> Overlay {
        let now = &self.situation(position);
        let draw = match lens {
            0 => return control(now),
            1 => supply,
            2 => enemy_zones,
            3 => air_range,
            4 => return fronts(now),
            5 => return objectives(now),
            _ => redeployment,
        };
        let hex = viewpoint.space.and_then(super::hex);
        let is_here = |at: Place| at.hex().is_some() && at.hex() == hex;
        let troops = now.units.iter().filter(|unit| is_here(unit.at)).map(|unit| unit.nation());
        let present: Nations =
            troops.chain(now.forces.iter().filter(|it| is_here(it.at)).map(|it| it.nation)).collect();
        let standing = Nation::MAJORS.into_iter().filter(|&major| now.is_standing(major));
        let nations: Nations = standing.chain(now.fielded().map(|(unit, _)| unit.nation())).collect();
        let rank = |nation: &Nation| (Some(nation.name()) != viewpoint.nation, !now.acting().contains(*nation));
        let Some(nation) = if present.is_empty() { nations } else { present }.iter().min_by_key(rank) else {
            return Overlay::default();
        };
        let nations = (nations | nation).iter().map(Nation::livery).collect();
        Overlay { nation: Some(nation.livery()), nations, ..draw(&Look { now, nation, hex }) }
    }

    fn gazetteer(&self) -> Vec<NamedArea> {
        let map = &self.map;
        let area =
            |name: String, kind, hexes: HexSet| NamedArea { name, kind, spaces: hexes.iter().map(space).collect() };
        let countries = Nation::VARIANTS.iter().map(|&it| area(it.name().into(), "Country", map.country(it).clone()));
        let regions = Region::iter()
            .filter(|it| it.nation().is_none())
            .map(|it| area(it.to_string(), "Region", map.region(it).clone()));
        let water =
            |sea| Hex::all().filter(|&hex| !map.land.contains(hex) && map.site(hex).seas.contains(&sea)).collect();
        let seas = Sea::iter().map(|sea| area(sea.to_string(), "Sea", water(sea)));
        let fronts = Front::iter().map(|it| {
            area(format!("{it} front"), "Front", map.land.iter().filter(|&hex| map.front(hex) == it).collect())
        });
        let boxes = map.boxes.iter().map(|(it, &hex)| area(it.name().into(), "Box", HexSet::from_iter([hex])));
        countries.chain(regions).chain(seas).chain(fronts).chain(boxes).filter(|area| !area.spaces.is_empty()).collect()
    }
}

/// The land in play that is wanted.
fn shade(
    now: &Situation,
    meaning: impl Into<String>,
    look: (&'static str, Pattern),
    is_wanted: impl Fn(Hex) -> bool,
) -> Option<Shade> {
    Shade::over(meaning, look, now.map.land.iter().filter(|&hex| now.is_in_play(hex) && is_wanted(hex)).map(space))
}

fn control(now: &Situation) -> Overlay {
    let is_under = |major| move |hex| now.holder(hex).is_some_and(|holder| now.lead(holder) == major);
    let majors =
        Nation::MAJORS.into_iter().zip(POWERS).map(|(major, look)| shade(now, major.name(), look, is_under(major)));
    let is_alone = |hex| now.holder(hex).is_some_and(|holder| matches!(now.status(holder), Status::Invaded(_)));
    let alone = shade(now, "Minor countries that fight alone", (NOTABLE, Crossed), is_alone);
    Overlay::of(majors.chain([alone]), "Each power is shown with its minor countries. Neutral ones are left bare.")
}

fn supply(&Look { now, nation, .. }: &Look) -> Overlay {
    let (camp, sources) = (now.camp(nation), supply::sources(now, now.lead(nation)));
    let (open, is_fed) =
        (supply::open_ground(now, camp), |hex| now.holds(camp, hex) && supply::reaches(now, nation, hex));
    let judged = supply::Assessment::of(now, |unit| now.camp(unit.nation()) == camp);
    let starved: HexSet = judged.unsupplied.iter().filter_map(|&id| now.unit(id).hex()).collect();
    let shades = [
        shade(now, "Supplied by land", (FRIENDLY, Dots), is_fed),
        shade(now, "Needs supply by sea", (DOUBTFUL, Level), |hex| open.contains(hex) && !is_fed(hex)),
        shade(now, "Cut by an enemy zone", (HOSTILE, Falling), |hex| now.holds(camp, hex) && !open.contains(hex)),
        shade(now, "Source", (NOTABLE, Solid), |hex| sources.contains(&hex)),
        shade(now, "Units out of supply", (DEAD, Crossed), |hex| starved.contains(hex)),
    ];
    let starving = count(judged.unsupplied.len(), "unit");
    Overlay::of(
        shades,
        format!("Judged now, with the fleets that are still ready, this camp would have {starving} out of supply."),
    )
}

fn enemy_zones(&Look { now, nation, .. }: &Look) -> Overlay {
    let lines = now.lines(now.camp(nation));
    let is_free = |hex| !lines.enemies.contains(hex);
    let shades = [
        shade(now, "Next to the enemy", (DOUBTFUL, Dashed), |hex| {
            lines.contact.contains(hex) && !lines.zone.contains(hex) && is_free(hex)
        }),
        shade(now, "Enemy zone of control", (HOSTILE, Falling), |hex| lines.zone.contains(hex) && is_free(hex)),
    ];
    Overlay::of(
        shades,
        "Only supplied armour has a zone. It is slow to leave, and cuts supply unless a friendly unit stands in it.",
    )
}

fn air_range(&Look { now, nation, hex }: &Look) -> Overlay {
    let (camp, lines) = (now.camp(nation), now.lines(now.camp(nation)));
    let bases = |nations| {
        now.ready(nations, Service::Air).filter_map(|it| Some((now.camp(it.nation), it.from.hex()?))).collect_vec()
    };
    let covered = |bases: Vec<(_, Hex)>| {
        let ranges =
            bases.into_iter().map(|(camp, base)| air::range(now, camp, [base], air::MISSION_RANGE)).collect_vec();
        Hex::all().filter(move |&hex| ranges.iter().any(|range| range.to(hex).is_some())).map(space)
    };
    let own = bases(lines.members);
    let picked = hex.map(|hex| (camp, hex)).filter(|base| own.contains(base));
    let shades = [
        Shade::over("Ready enemy aircraft", (HOSTILE, Falling), covered(bases(lines.foes))),
        Shade::over("Ready friendly aircraft", (FRIENDLY, Rising), covered(picked.map_or(own, |base| vec![base]))),
    ];
    Overlay::of(
        shades,
        format!(
            "A mission reaches {} hexes, and not over neutral land. Inspect a base to see its own reach.",
            air::MISSION_RANGE
        ),
    )
}

fn fronts(now: &Situation) -> Overlay {
    let looks = [(FRIENDLY, Level), (HOSTILE, Upright), (DOUBTFUL, Dots)];
    let shades = Front::iter()
        .zip(looks)
        .map(|(front, look)| shade(now, front.to_string(), look, |hex| now.map.front(hex) == front));
    Overlay::of(shades, "Each power has its own option on each front: an offensive, attrition or a pass (9.23).")
}

fn objectives(now: &Situation) -> Overlay {
    let looks =
        [(Some(Side::Axis), (HOSTILE, Crossed)), (Some(Side::Allies), (FRIENDLY, Solid)), (None, (DOUBTFUL, Dashed))];
    let shades = looks.map(|(side, look)| {
        let is_held = |&hex: &Hex| now.is_in_play(hex) && victory::credit(now, hex).map(Nation::side) == side;
        let held = now.map.objectives().filter(is_held).map(space).collect_vec();
        Shade::over(format!("{}: {}", side.map_or("Neutral", super::terms::adjective), held.len()), look, held)
    });
    Overlay::of(shades, "The Victory sheet has the conditions.")
}

fn redeployment(&Look { now, nation, hex }: &Look) -> Overlay {
    let (lines, lead) = (now.lines(now.camp(nation)), now.lead(nation));
    let origin =
        hex.filter(|&hex| lines.held.contains(hex)).or(now.map.capital(lead).filter(|&it| lines.held.contains(it)));
    let (reach, refusal) = match origin.map(|from| redeployment::Reach::new(now, nation, None, from.into())) {
        Some(Err(refusal)) => (Default::default(), Some(refusal)),
        reach => (reach.and_then(Result::ok).unwrap_or_default(), None),
    };
    let all = reach.hexes();
    let shades = [
        shade(now, "By land", (FRIENDLY, Dots), |hex| reach.by_land.contains(hex)),
        shade(now, "By sea, with an escort", (NOTABLE, Level), |hex| all.contains(hex) && !reach.by_land.contains(hex)),
        shade(now, "Next to the enemy", (HOSTILE, Falling), |hex| {
            lines.held.contains(hex) && lines.contact.contains(hex)
        }),
    ];
    let (from, left) =
        (origin.map_or("the hex that you inspect".into(), |hex| now.map.name(hex)), redeployment::left(now, lead));
    let note = match refusal {
        Some(refusal) => format!("No unit can go from {from}. {} ({}).", refusal.reason, refusal.rule),
        None => format!(
            "Where a ground unit could go from {from}. {} has {} left.",
            lead.name(),
            count(left, "redeployment")
        ),
    };
    Overlay::of(shades, note)
}
