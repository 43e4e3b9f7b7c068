//! Finding routes by sea.

use engine::Refusal;
use itertools::Itertools;

use crate::{
    Asset, Hex, HexSet, Region, Ruling, Side, Situation, Stock, Unit, UnitId, Voyage, VoyageKind, Ways,
    air::range,
    sea::{
        self, Passage,
        voyage::{self, ASSAULT_RANGE, EMERGENCY_RANGE},
    },
    supply::Quality,
};

fn party(now: &Situation, ids: &[UnitId], kind: VoyageKind) -> Ruling<Vec<Unit>> {
    let units: Vec<Unit> = ids.iter().map(|&id| now.own(id)).try_collect()?;
    units.iter().try_for_each(|unit| voyage::may_embark(now, unit, kind))?;
    let is_together = !units.is_empty() && units.iter().map(Unit::hex).all_equal();
    is_together.then_some(units).ok_or_else(|| Refusal::new("7.0", "Units sail together only from one port"))
}

/// Where a force from overseas comes onto the map: west of the straits, or off Suez for a hex that lies that way.
fn landfalls(now: &Situation) -> Vec<Hex> {
    let toward = |hex: Hex| sea::ocean_edge(now).min_by_key(|edge| edge.distance(hex));
    let gateways = [Some(crate::places::GIBRALTAR), now.map.find("Suez")];
    gateways.into_iter().flatten().filter_map(toward).dedup().collect()
}

/// For each start and each kind of shipping, the ways that it can go. A dreaded hex counts as many.
fn charts(now: &Situation, units: &[Unit], kind: VoyageKind, dreaded: &HexSet) -> Vec<(Hex, Ways)> {
    let range = match (kind, units[0].hex()) {
        (VoyageKind::Emergency, _) => Some(EMERGENCY_RANGE),
        (VoyageKind::Assault { .. }, Some(_)) => Some(ASSAULT_RANGE),
        _ => None,
    };
    let (starts, mut charts) = (units[0].hex().map_or_else(|| landfalls(now), |hex| vec![hex]), Vec::new());
    for lift in voyage::lifts(now, units, kind) {
        let passage = Passage::new(now, now.player, lift);
        for &start in starts.iter().filter(|&&start| passage.admits(start)) {
            let step = |from, used: u8, to| {
                let is_in_range = range.is_none_or(|range| usize::from(used) < range);
                (is_in_range && passage.allows(start, from, to))
                    .then(|| (used + u8::from(range.is_some()), if dreaded.contains(to) { 40 } else { 1 }))
            };
            charts.push((start, Ways::search(start, step)));
        }
    }
    charts
}

fn order(ids: &[UnitId], kind: VoyageKind, now: &Situation, (start, ways): &(Hex, Ways), to: Hex) -> Option<Voyage> {
    let route = [*start].into_iter().chain(ways.path(to)?).collect_vec();
    let is_exposed =
        now.player == Side::Axis && route.iter().any(|&hex| now.map.site(hex).sea == Some(crate::Sea::HighSeas));
    let escort = if is_exposed { now.stock(Stock::of(now.player, Asset::SurfaceFleet)).min(6) } else { 0 };
    Some(Voyage { units: ids.to_vec(), route, kind, escort })
}

/// Everywhere that these units can end a voyage of this kind. To round the Cape that is the nearest edge.
pub fn destinations(now: &Situation, ids: &[UnitId], kind: VoyageKind) -> Vec<Hex> {
    let Ok(units) = party(now, ids, kind) else { return Vec::new() };
    let mut found = HexSet::default();
    for chart in charts(now, &units, kind, &HexSet::default()) {
        let candidates = match kind {
            VoyageKind::RoundTheCape => sea::ocean_edge(now)
                .filter_map(|hex| Some((chart.1.cost(hex)?, hex)))
                .min()
                .map(|it| it.1)
                .into_iter()
                .collect_vec(),
            _ => chart
                .1
                .hexes()
                .filter(|&hex| now.map.land.contains(hex) && now.scenario.area.contains(hex) && hex != chart.0)
                .collect(),
        };
        let is_plausible = |hex| match kind {
            VoyageKind::Assault { .. } => voyage::is_harbour(now, hex) || now.assault_cover().contains(hex),
            VoyageKind::RoundTheCape => true,
            _ => now.map.site(hex).port.is_some() || now.beachheads.contains_key(&hex),
        };
        let open = candidates
            .into_iter()
            .filter(|&hex| is_plausible(hex) && voyage::may_debark(now, &units, kind, hex).is_ok());
        found.extend(
            open.filter(|&hex| order(ids, kind, now, &chart, hex).is_some_and(|it| voyage::check(now, &it).is_ok())),
        );
    }
    found.iter().collect()
}

/// The voyage that keeps clearest of the North Sea's mines, and of enemy aircraft that have the sky to themselves.
pub fn voyage(now: &Situation, ids: &[UnitId], kind: VoyageKind, to: Hex) -> Ruling<Voyage> {
    let (units, mut dreaded) = (party(now, ids, kind)?, HexSet::default());
    voyage::may_debark(now, &units, kind, to)?;
    now.enemies(now.player).for_each(|enemy| dreaded.add_all(&range::cover(now, enemy, Quality::Major)));
    dreaded.remove_all(&range::cover(now, now.player, Quality::Major));
    if matches!(kind, VoyageKind::Assault { .. }) {
        dreaded.add_all(now.map.region(Region::NorthSea));
    }
    let mut refusal = Refusal::new("7.4", format!("None of your shipping can take them to {}", now.map.name(to)));
    for dreaded in [dreaded, HexSet::default()] {
        let charts = charts(now, &units, kind, &dreaded);
        for voyage in
            charts.iter().sorted_by_key(|chart| chart.1.cost(to)).filter_map(|chart| order(ids, kind, now, chart, to))
        {
            match voyage::check(now, &voyage) {
                Ok(_) => return Ok(voyage),
                Err(reason) => refusal = reason,
            }
        }
    }
    Err(refusal)
}
