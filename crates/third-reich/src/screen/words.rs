//! Wording that several parts of the screen share.

use itertools::Itertools;

use crate::{Chit, Phase, Situation, Squadron, UnitId};

pub fn count(number: impl TryInto<i64> + Copy, thing: &str) -> String {
    match number.try_into().unwrap_or(0) {
        1 => format!("1 {thing}"),
        number => format!("{number} {thing}s"),
    }
}

/// The faces that succeed, given the lowest.
pub fn roll(lowest: u8) -> String {
    if lowest < 6 { format!("{lowest}+") } else { lowest.to_string() }
}

/// Never rounds a chance to certainty or to nothing.
pub fn percent(chance: f64) -> String {
    const NOISE: f64 = 1e-12;
    match chance * 100.0 {
        percent if (NOISE..0.5).contains(&percent) => "under 1%".into(),
        percent if (99.5..100.0 - NOISE).contains(&percent) => "over 99%".into(),
        percent => format!("{percent:.0}%"),
    }
}

pub fn unit(now: &Situation, id: UnitId) -> String {
    format!("{} {}", now.unit(id).nation, now.unit(id))
}

/// Names each nation once.
pub fn units(now: &Situation, ids: impl IntoIterator<Item = UnitId>) -> String {
    let by_nation =
        ids.into_iter().map(|id| now.unit(id)).sorted_by_key(|unit| unit.nation).chunk_by(|unit| unit.nation);
    by_nation.into_iter().map(|(nation, mut units)| format!("{nation} {}", units.join(", "))).join(" and ")
}

pub fn squadron(squadron: Squadron) -> String {
    format!("{} {} {}", squadron.nation(), squadron.factors, squadron.aircraft())
}

pub fn chit(now: &Situation, chit: Chit) -> String {
    match chit {
        Chit::Hq(hq) => format!("HQ {}", now.unit(hq).name).trim_end().to_owned(),
        Chit::Attrition => "Attrition".into(),
        Chit::AirEffort => "Air Effort".into(),
        Chit::GeneralOffensive => "General Offensive".into(),
    }
}

pub fn phase(phase: Phase) -> &'static str {
    match phase {
        Phase::Deployment => "Deployment",
        Phase::Builds | Phase::Chits => "Production",
        Phase::Diplomacy => "Diplomacy",
        Phase::SeaControl | Phase::Raiding => "Sea zone boxes",
        Phase::Declarations => "Declarations of war",
        Phase::Redeployment => "Redeployment",
        Phase::Operations => "Operations",
        Phase::MinorImpulses => "Minors' impulses",
        Phase::Supply | Phase::Repairs => "Supply",
    }
}
