//! Jet fighters, which political markers bring.

use crate::{Nation, Nations, Situation, markers::Marker};

fn has_jets(now: &Situation, nation: Nation) -> bool {
    let marker = match nation {
        Nation::Britain => Marker::GlosterJets,
        Nation::Germany => Marker::MesserschmittJets,
        Nation::Italy => Marker::CaproniJets,
        Nation::UnitedStates => Marker::BellJets,
        Nation::Ussr => Marker::YakovlevJets,
        Nation::Japan => Marker::MitsubishiJets,
        _ => return false,
    };
    now.drawn(marker).is_some()
}

/// Whether a nation's TAC hit on 5 in the air. The enemy's TAC decide it, or else all that they fight.
pub fn outclass(now: &Situation, nation: Nation, fighters: Nations, all: Nations) -> bool {
    let opposing = if fighters.is_empty() { all } else { fighters };
    has_jets(now, nation) && !opposing.iter().any(|other| has_jets(now, other))
}

/// 11.82: whether a nation's TAC can climb to LSAC.
pub fn reach_lsac(now: &Situation, nation: Nation) -> bool {
    matches!(nation, Nation::Germany | Nation::Britain) || nation == Nation::Japan && has_jets(now, nation)
}
