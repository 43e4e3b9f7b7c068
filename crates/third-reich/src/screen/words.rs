//! Wording that several parts of the screen share.

pub use engine::screen::words::{count, percent};
use geography::Hex;
use itertools::Itertools;

use crate::{Chit, Flotilla, Phase, SeaBox, Situation, Squadron, Theatre, UnitId, sailing::Target, victory};

/// The faces that succeed, given the lowest.
pub fn roll(lowest: u8) -> String {
    if lowest < 6 { format!("{lowest}+") } else { lowest.to_string() }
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

/// A short name for a button or a caption.
pub fn place(now: &Situation, hex: Hex) -> String {
    match now.map.off_map(hex).filter(|_| now.map.is_depot(hex)) {
        Some(depot) => format!("{depot} box"),
        None => now.map.site(hex).name().map_or_else(|| hex.to_string(), str::to_owned),
    }
}

pub fn theatre(theatre: Theatre) -> &'static str {
    if theatre == Theatre::Europe { "Europe" } else { "the Pacific" }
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
        Chit::Sustained => "SHQ".into(),
        Chit::Secret(number) => format!("Secret HQ {number}"),
        Chit::AirEffort => "Air Effort".into(),
        Chit::GeneralOffensive => "General Offensive".into(),
    }
}

pub fn phase(phase: Phase) -> &'static str {
    match phase {
        Phase::Deployment => "Deployment",
        Phase::Builds | Phase::Chits | Phase::PacificChits => "Production",
        Phase::Diplomacy => "Diplomacy",
        Phase::SeaControl | Phase::Raiding => "Sea zone boxes",
        Phase::Declarations => "Declarations of war",
        Phase::Redeployment => "Redeployment",
        Phase::Operations => "Operations",
        Phase::Dispute => "Border dispute",
        Phase::MinorImpulses => "Minors' impulses",
        Phase::Supply | Phase::Repairs => "Supply",
    }
}

/// An impulse cup. Only the combined game has two.
pub fn cup(now: &Situation, theatre: Theatre) -> &'static str {
    match theatre {
        _ if !now.map.is_world() => "the cup",
        Theatre::Europe => "the European cup",
        Theatre::Pacific => "the Pacific cup",
    }
}

/// The count of objectives, in a scenario that lists some.
pub fn objectives(now: &Situation) -> Option<String> {
    let (axis, all) = (if now.map.has(Theatre::Europe) { "The Axis" } else { "Japan" }, now.scenario.objectives.len());
    (all > 0).then(|| format!("{axis} holds {} of the {all} objectives.", victory::axis_objectives(now)))
}
