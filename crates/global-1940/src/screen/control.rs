//! How the map shows land that has changed hands or sides.

use engine::screen::{Counter, Livery, Tint};

use super::counters;
use crate::{Leaning, Power, Situation, Space};

/// The colours in which the artwork prints each holder's land.
fn colour(holder: Option<Power>, leaning: Option<Leaning>) -> Option<&'static str> {
    Some(match (holder, leaning) {
        (Some(Power::Germany), _) => "#bfc0bb",
        (Some(Power::Ussr), _) => "#dcb3a2",
        (Some(Power::Japan), _) => "#f0bd85",
        (Some(Power::Usa), _) => "#bccb9f",
        (Some(Power::China), _) => "#d5dfb2",
        (Some(Power::Uk), _) => "#e2d0a2",
        (Some(Power::Italy), _) => "#c6a98c",
        (Some(Power::Anzac), _) => "#c9bfcf",
        (Some(Power::France), _) => "#b9bfd9",
        (Some(Power::Dutch), _) => "#e8b3ab",
        (_, Some(Leaning::Strict)) => "#f3efe2",
        (_, Some(Leaning::Mongolia)) => "#f1e3d8",
        (_, Some(Leaning::ProAxis)) => "#e2e1da",
        (_, Some(Leaning::ProAllied)) => "#f0ebcd",
        (_, None) => return None,
    })
}

pub fn tint(now: &Situation, at: Space) -> Option<Tint> {
    let (site, contents) = (now.map.site(at), &now.spaces[at]);
    let changed = colour(contents.holder, contents.neutral).filter(|&it| Some(it) != colour(site.owner, site.neutral));
    changed.map(|colour| Tint { space: at.into(), colour })
}

/// So that colour is not the only cue.
pub fn flag(now: &Situation, at: Space) -> Option<Counter> {
    tint(now, at)?;
    let leaning = |tag, label: &str| counters::flag(Livery { tag, ..Power::Neutral.livery() }, label.into());
    match (now.holder(at), now.spaces[at].neutral) {
        (Some(holder), _) if now.has(at, |unit| unit.power == holder) => None,
        (Some(holder), _) => Some(counters::flag(holder.livery(), format!("Held by {holder}"))),
        (None, Some(Leaning::ProAxis)) => Some(leaning("AXIS", "Pro-Axis")),
        (None, Some(Leaning::ProAllied)) => Some(leaning("ALLIES", "Pro-Allied")),
        (None, _) => Some(leaning("NEU", "Neutral")),
    }
}
