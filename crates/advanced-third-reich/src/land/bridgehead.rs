//! Bridgehead counters (6.5).

use engine::ensure;

use crate::{Event, Hex, Marker, Nation, Plan, Ruling, Situation};

/// The markers of a kind that a power has off the map.
pub fn spare(now: &Situation, power: Nation, marker: Marker) -> usize {
    let chart = now.charts.power(power);
    let all = usize::from(if marker == Marker::Airbase { chart.airbases } else { chart.bridgeheads });
    all.saturating_sub(now.markers(marker).values().filter(|&&owner| owner == power).count())
}

pub(crate) fn lift(plan: &mut Plan, hex: Hex) -> Ruling {
    ensure!(
        plan.bridgeheads.get(&hex).is_some_and(|&it| plan.acting().contains(it)),
        "R28",
        "You have no bridgehead there"
    );
    plan.emit(Event::Marker { marker: Marker::Bridgehead, hex, owner: None });
    Ok(())
}

/// Whether ships can put troops and supplies ashore: at a port, a bridgehead on a beach, or a one-hex island (4.73).
pub fn is_landfall(now: &Situation, hex: Hex) -> bool {
    let site = now.map.site(hex);
    site.port || site.island || site.beach && now.bridgeheads.contains_key(&hex)
}
