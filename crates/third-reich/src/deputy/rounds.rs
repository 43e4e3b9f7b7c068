//! The runs of steps whose answers can be given in advance.

use engine::mail::Cue;

use crate::{Decision, Phase, Position, Step, ThirdReich};

pub fn name(position: &Position) -> Option<String> {
    (position.phase == Phase::Repairs && !position.queue.is_empty())
        .then(|| format!("the repairs of {}", position.turn))
}

pub fn errand(position: &Position, decision: &Decision) -> String {
    format!("{:?} {}", position.phase, decision.nation)
}

pub fn cue(position: &Position, _: &Step) -> Cue<ThirdReich> {
    if name(position).is_some() { Cue::Take } else { Cue::Stop }
}
