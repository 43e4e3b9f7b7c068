//! Who holds the land, and whose armour covers it.

use std::collections::BTreeMap;

use engine::screen::{Overlay, Pattern, hue};

use super::{FRIENDLY, HOSTILE, Look, land, shade};
use crate::{Nation, Nations, Situation};

/// 1.2: each major with its minor allies, and then the minors that fight alone.
pub fn control(now: &Situation) -> Overlay {
    let mut camps = BTreeMap::<Option<Nation>, Vec<_>>::new();
    for (hex, holder) in land(now).filter_map(|hex| Some((hex, now.controller(hex)?))) {
        if now.leader(holder).is_some() || !now.enemies(holder).is_empty() {
            camps.entry(now.leader(holder)).or_default().push(hex);
        }
    }
    let pattern = if camps.contains_key(&Some(Nation::Japan)) { Pattern::Dashed } else { Pattern::Crossed };
    let lone = camps.remove(&None).and_then(|hexes| shade(now, "Minors at war", ("#7a3b8f", pattern), hexes));
    let majors = camps.into_iter().map(|(major, hexes)| shade(now, major?.name(), style(major?), hexes));
    Overlay::of(majors.chain([lone]), "Each major is shown with its minor allies. Neutral land is left bare.")
}

fn style(major: Nation) -> (&'static str, Pattern) {
    let [germany, italy, britain, france, united_states, ussr] = hue::POWERS;
    match major {
        Nation::Germany => germany,
        Nation::Italy => italy,
        Nation::Britain => britain,
        Nation::France => france,
        Nation::Ussr => ussr,
        Nation::Japan => ("#78000f", Pattern::Crossed),
        _ => united_states,
    }
}

/// 8.5
pub fn zones(&Look { now, nation, .. }: &Look) -> Overlay {
    let covered = |by: Nations| land(now).filter(move |&hex| now.zones(hex).meets(by));
    let shades = [
        shade(now, "Friendly zones", (FRIENDLY, Pattern::Rising), covered(now.friends(nation))),
        shade(now, "Enemy zones", (HOSTILE, Pattern::Falling), covered(now.enemies(nation))),
    ];
    Overlay::of(shades, "Only ARM has a zone of control (8.5), and none in a severe winter (22.43).")
}
