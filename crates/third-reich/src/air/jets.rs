//! Jet fighters, which political markers bring.

use crate::{Nation, Nations, Situation, markers::Marker};

fn has_jets(now: &Situation, nation: Nation) -> bool {
    let marker = match nation {
        Nation::Britain => Marker::GlosterJets,
        Nation::Germany => Marker::MesserschmittJets,
        Nation::Italy => Marker::CaproniJets,
        Nation::UnitedStates => Marker::BellJets,
        Nation::Ussr => Marker::YakovlevJets,
        _ => return false,
    };
    now.drawn(marker).is_some()
}

/// Whether a nation's TAC hit on 5 in a fight with the TAC of these nations.
pub fn outclass(now: &Situation, nation: Nation, opposing: Nations) -> bool {
    has_jets(now, nation) && !opposing.iter().any(|other| has_jets(now, other))
}
