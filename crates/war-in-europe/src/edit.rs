//! What an umpire may change. Saves store these, so a change here needs a migration.

use serde::{Deserialize, Serialize};

use crate::{
    Beachhead, Cause, Counter, Country, Date, Event, Fact, Front, Hex, HexSet, Mark, Nation, Phase, Position, Side,
    Stock, Unit, UnitId, Whereabouts,
    air::Missions,
    campaign::{bombing, peace, politics::Allegiance, tracks},
};

/// An edit does what it says, and sets off no rule.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Edit {
    Placed {
        unit: UnitId,
        to: Whereabouts,
    },
    Raised {
        counter: Counter,
        at: Whereabouts,
    },
    Marked {
        unit: UnitId,
        mark: Mark,
        on: bool,
    },
    /// It may move and attack as if it had done nothing in this player turn.
    Refreshed(UnitId),
    Held {
        side: Option<Side>,
        hexes: HexSet,
    },
    Track {
        side: Option<Side>,
        hexes: HexSet,
    },
    Gauge {
        broad: bool,
        hexes: HexSet,
    },
    Ruined {
        hex: Hex,
        on: bool,
    },
    FortMarker {
        hex: Hex,
        on: bool,
    },
    /// 7.47: as if it had been captured in this turn.
    Wrecked {
        hex: Hex,
        on: bool,
    },
    Suppressed {
        hex: Hex,
        on: bool,
    },
    Interdicted {
        hex: Hex,
        by: Option<Side>,
    },
    Beachhead {
        hex: Hex,
        now: Option<Beachhead>,
    },
    Stocked {
        stock: Stock,
        now: u16,
    },
    Flying {
        side: Side,
        front: Front,
        missions: Missions,
    },
    Aligned {
        nation: Nation,
        side: Option<Side>,
    },
    Surrendered {
        nation: Nation,
        on: bool,
    },
    Estranged(bool),
    Peace(peace::Event),
    Bombing(bombing::Event),
    PoliticalPoints(u16),
    Allegiance {
        country: Country,
        now: Allegiance,
    },
    Turn {
        turn: u16,
        date: Date,
    },
    Phase {
        player: Side,
        phase: Phase,
    },
    Reopened,
    Production(crate::campaign::production::Event),
    /// 22.12
    ReinforcementMarkers(tracks::Markers),
    /// W1.53
    Recall(tracks::Recall),
}

impl From<Edit> for Event {
    fn from(edit: Edit) -> Self {
        Self::Edited(edit)
    }
}

impl Edit {
    pub(crate) fn apply(&self, position: &mut Position) {
        let (turn, date, cause) = (position.turn, position.date, Cause::Umpire);
        match self.clone() {
            Self::Placed { unit, to } => position.apply(&Event::Sent { unit, to, cause }),
            Self::Raised { counter, at } => {
                position.apply(&Event::Raised { unit: Unit::new(UnitId(0), counter, at), cause });
            }
            Self::Marked { unit, mark, on } => position.apply(&Event::Marked { units: vec![unit], mark, on }),
            Self::Refreshed(id) => {
                if let Some(unit) = position.units.get_mut(usize::from(id.0)) {
                    unit.marks.clear_from(Mark::Arrived);
                    (unit.spent, unit.origin) = (0, None);
                }
            }
            Self::Held { side, hexes } => position.apply(&Event::Held { side, hexes }),
            Self::Track { side, hexes } => position.apply(&Event::Track { side, hexes }),
            Self::Gauge { broad: true, hexes } => position.broad_gauge.add_all(&hexes),
            Self::Gauge { broad: false, hexes } => position.broad_gauge.remove_all(&hexes),
            Self::Ruined { hex, on: true } => _ = position.ruins.insert(hex),
            Self::Ruined { hex, on: false } => _ = position.ruins.remove(&hex),
            Self::FortMarker { hex, on: true } => _ = position.forts.insert(hex, None),
            Self::FortMarker { hex, on: false } => _ = position.forts.remove(&hex),
            Self::Wrecked { hex, on: true } => _ = position.captured_ports.insert(hex, turn),
            Self::Wrecked { hex, on: false } => _ = position.captured_ports.remove(&hex),
            Self::Suppressed { hex, on: true } => _ = position.suppressed.insert(hex),
            Self::Suppressed { hex, on: false } => _ = position.suppressed.remove(&hex),
            Self::Interdicted { hex, by } => {
                Side::ALL.into_iter().for_each(|side| _ = position.interdiction[side].remove(&hex));
                by.into_iter().for_each(|side| _ = position.interdiction[side].insert(hex));
            }
            Self::Beachhead { hex, now } => position.apply(&Event::Beachhead { hex, now }),
            Self::Stocked { stock, now } => position.apply(&Event::Stocked { stock, now, cause }),
            Self::Flying { side, front, missions } => position.apply(&Event::Flying { side, front, missions }),
            Self::Aligned { nation, side } => position.apply(&Event::Aligned { nation, side }),
            Self::Surrendered { nation, on: true } => _ = position.surrendered.insert(nation, date),
            Self::Surrendered { nation, on: false } => _ = position.surrendered.remove(&nation),
            Self::Estranged(on) => position.apply(&Event::Noted { fact: Fact::Estranged, value: on.then_some(turn) }),
            Self::Peace(event) => event.apply(position),
            Self::Bombing(event) => event.apply(position),
            Self::PoliticalPoints(points) => position.campaign.politics.points = points,
            Self::Allegiance { country, now } => _ = position.campaign.politics.countries.insert(country, now),
            Self::Turn { turn, date } => (position.turn, position.date) = (turn, date),
            Self::Phase { player, phase } => {
                // What was laid face down would otherwise never be opened, or be opened twice.
                position.face_down.clear();
                if phase == Phase::AirCommitment {
                    position.apply(&Event::TurnBegan { turn, date });
                }
                if player != position.player {
                    position.apply(&Event::PhaseBegan { player, phase: Phase::Reinforcement });
                }
                position.apply(&Event::PhaseBegan { player, phase });
            }
            Self::Production(event) => event.apply(position),
            Self::ReinforcementMarkers(markers) => position.campaign.tracks.markers = markers,
            Self::Recall(recall) => position.campaign.tracks.recall = recall,
            Self::Reopened => position.result = None,
        }
    }
}
