//! What an umpire may change. Edits are stored in saves, so a change here needs a migration.

mod apply;
pub(crate) mod doubts;
mod far_east;
pub(crate) mod orders;

use engine::Slot;
use geography::Hex;
use serde::{Deserialize, Serialize};
use strum::Display;

use crate::{
    Economy, Event, Flotilla, Nation, Phase, Place, PlayedChit, Squadron, Stage, Turn, Unit, UnitId, Weather,
    markers::Marker, pacific,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Edit {
    /// Also calls off any attack that the unit was to join.
    Placed {
        unit: UnitId,
        place: Place,
    },
    Flipped {
        unit: UnitId,
        reduced: bool,
    },
    Spent {
        unit: UnitId,
        spent: bool,
    },
    /// The unit takes the next id.
    Raised(Unit),
    /// Each with the factors that it now has, which may be none.
    Air(Vec<Squadron>),
    Ships(Vec<Flotilla>),
    Airbase {
        at: Hex,
        nation: Option<Nation>,
    },
    Beachhead {
        at: Hex,
        nation: Option<Nation>,
    },
    Ruin {
        at: Hex,
        ruined: bool,
    },

    Control {
        nation: Nation,
        hexes: Vec<Hex>,
    },
    Conquest {
        territory: String,
        by: Option<Nation>,
    },
    Economy {
        nation: Nation,
        economy: Economy,
    },
    Relation(Nation, Nation, Relation),
    Controller {
        minor: Nation,
        by: Option<Nation>,
    },
    /// A surrender also ends the nation's wars and alliances.
    Surrender {
        nation: Nation,
        surrendered: bool,
    },
    Influence {
        minor: Nation,
        major: Nation,
        to: Option<u8>,
    },
    Attitude(u8),
    Entry {
        track: pacific::Track,
        to: Option<u8>,
    },
    LimitedWar(bool),
    /// Any of that kind that the count leaves out have not been provoked.
    Embargoes(Marker, Embargoes),
    BrokenDown(pacific::Breakdown),
    /// The unit returns in this hex, wherever its divisions are.
    Recombined {
        unit: UnitId,
        at: Hex,
    },
    /// Whether the Russo-Japanese Dispute counts as drawn in this turn.
    DisputeDue(bool),
    Claim {
        by: Nation,
        hex: Option<Hex>,
    },
    /// No entry marker moves for it.
    DisputeEnded,

    /// Only the marker moves.
    Turn(Turn),
    /// Also stands every unit upright and clears the impulse track.
    TurnBegan(Turn),
    Weather(Weather),
    Track(Vec<PlayedChit>),
    Cup(Vec<(Nation, Slot)>),
    Step {
        phase: Phase,
        queue: Vec<Nation>,
    },
    /// The impulse goes on from this step, with no attack, flight or fleet under way.
    Stage(Stage),
    ImpulseEnded,
    Reopened,
}

/// Where the embargo markers of one kind are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Embargoes {
    pub in_force: u8,
    pub in_cup: u8,
    pub discarded: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Relation {
    #[strum(serialize = "at peace")]
    Peace,
    #[strum(serialize = "at war")]
    War,
    #[strum(serialize = "allied")]
    Alliance,
}

impl From<Edit> for Event {
    fn from(edit: Edit) -> Self {
        Self::Umpired(edit)
    }
}
