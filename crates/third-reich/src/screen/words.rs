//! Wording that several parts of the screen share.

use itertools::Itertools;

use crate::{Chit, Flotilla, Phase, SeaBox, Situation, Squadron, UnitId, sailing::Target};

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

pub fn flotilla(flotilla: Flotilla) -> String {
    format!("{} {} {}", flotilla.nation, flotilla.factors, flotilla.ship)
}

/// Names each nation once.
pub fn forces(forces: impl IntoIterator<Item = Target>) -> String {
    let name = |force: Target| match force {
        Target::Ships(flotilla) => format!("{} {}", flotilla.factors, flotilla.ship),
        Target::Air(squadron) => format!("{} {}", squadron.factors, squadron.aircraft()),
        Target::Navy(_, factors) => count(factors, "factor"),
    };
    let by_nation = forces.into_iter().sorted_by_key(|force| force.nation()).chunk_by(|force| force.nation());
    by_nation.into_iter().map(|(nation, forces)| format!("{nation} {}", forces.map(name).join(", "))).join(" and ")
}

pub fn sea_box(sea_box: SeaBox) -> String {
    match sea_box {
        SeaBox::Control(zone) => format!("the control box of the {zone}"),
        SeaBox::Raiding(zone) => format!("the raiding box of the {zone}"),
    }
}

pub fn chit(now: &Situation, chit: Chit) -> String {
    match chit {
        Chit::Hq(hq) => format!("HQ {}", now.unit(hq).name).trim_end().to_owned(),
        Chit::Attrition => "Attrition".into(),
        Chit::Naval => "Naval".into(),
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
