//! Where the game stands: the round, the power and the phase.

use engine::screen::{Track, TrackBox};

use crate::{Phase, Power, Situation};

const PHASES: [Phase; 6] =
    [Phase::Purchase, Phase::CombatMove, Phase::Combat, Phase::Noncombat, Phase::Mobilize, Phase::Income];

pub fn all(now: &Situation) -> Vec<Track> {
    let round = |round: u8| TrackBox { label: round.to_string(), marker: None, current: round == now.round };
    let rounds = now.house_rules().then(|| Track {
        name: "Round",
        note: "When the last one ends, the side with more victory tokens wins. Charts shows them.".into(),
        boxes: (1..=now.scenario.last_round).map(round).collect(),
    });
    let power = |(power, place): (Power, u8)| TrackBox {
        label: place.to_string(),
        marker: Some((power.livery(), power.to_string())),
        current: power == now.power,
    };
    let order =
        Track { name: "Turn", note: String::new(), boxes: Power::PLAYERS.into_iter().zip(1..).map(power).collect() };
    let current = match now.phase {
        Phase::Start | Phase::Research => Phase::Purchase,
        Phase::Replies | Phase::Recovery => Phase::Combat,
        phase => phase,
    };
    let phase = |phase: Phase| TrackBox { label: phase.to_string(), marker: None, current: phase == current };
    let phases = Track { name: "Phase", note: String::new(), boxes: PHASES.map(phase).into() };
    rounds.into_iter().chain([order, phases]).collect()
}
