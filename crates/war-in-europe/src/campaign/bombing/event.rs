//! What changes the bombing war. Saves store these, so a change here needs a migration.

use serde::{Deserialize, Serialize};

use super::{Base, Hit, Losses, Patrol, Raid, Route, State, Watch};
use crate::{Date, Front, Hex, Position, Side};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Event {
    Announced(Vec<Route>),
    /// A side's orders no longer lie face down.
    Shown(Side),
    Launched {
        raids: Vec<Raid>,
        directs: bool,
    },
    /// With the patrol that finds each raid.
    Intercepted {
        watches: Vec<Watch>,
        met: Vec<Patrol>,
        directs: bool,
    },
    /// With all that the raid has now cost.
    Fought {
        target: Hex,
        shots: Vec<Shot>,
        lost: Losses,
    },
    /// With the dice of each group of bombers, and the hits that take effect.
    Bombed {
        target: Hex,
        dice: Vec<Vec<u8>>,
        hits: Vec<Hit>,
    },
    /// The cycle's raids are over.
    Returned,
    Accuracy(u8),
    /// The hit is gone if the die is no higher than `needs`.
    Repair {
        by: Side,
        hit: Hit,
        die: u8,
        needs: u8,
    },
    /// An umpire's.
    Damaged {
        hit: Hit,
        on: bool,
    },
    Based(Base),
    BaseRemoved(Hex),
    Interceptors {
        front: Front,
        now: u16,
    },
    Recovering(Vec<Date>),
}

/// Who fires at whom (24.76, 24.86).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fire {
    Escorts,
    AtEscorts,
    AtBombers,
    Gunners,
    Flak,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shot {
    pub fire: Fire,
    pub points: u16,
    pub die: u8,
    pub kills: u16,
}

impl State {
    fn raid_on(&mut self, target: Hex) -> Option<&mut Raid> {
        self.raids.iter_mut().find(|raid| raid.route.target == target)
    }

    fn direct(&mut self, side: Side, directs: bool) {
        self.directing.retain(|&other| other != side);
        self.directing.extend(directs.then_some(side));
    }
}

impl From<Event> for crate::Event {
    fn from(event: Event) -> Self {
        Self::Bombing(event)
    }
}

impl Event {
    pub(crate) fn apply(&self, position: &mut Position) {
        let state = &mut position.campaign.bombing;
        match *self {
            Self::Announced(ref routes) => state.raids = routes.iter().copied().map(Raid::new).collect(),
            Self::Shown(side) => _ = position.face_down.remove(&side),
            Self::Launched { ref raids, directs } => {
                state.raids.clone_from(raids);
                state.direct(Side::Allies, directs);
            }
            Self::Intercepted { ref met, directs, .. } => {
                state.raids.iter_mut().zip(met).for_each(|(raid, &met)| raid.met = met);
                state.direct(Side::Axis, directs);
            }
            Self::Fought { target, lost, .. } => state.raid_on(target).into_iter().for_each(|raid| raid.lost = lost),
            Self::Bombed { target, ref hits, .. } => {
                state.hits.extend(hits);
                state.raid_on(target).into_iter().for_each(|raid| raid.hits = hits.len() as u8);
            }
            Self::Returned => {}
            Self::Accuracy(accuracy) => state.accuracy = accuracy,
            Self::Repair { hit, die, needs, .. } => state.hits.retain(|&other| other != hit || die > needs),
            Self::Damaged { hit, on } => {
                state.hits.retain(|&other| other != hit);
                state.hits.extend(on.then_some(hit));
            }
            Self::Based(base) => match state.bases.iter_mut().find(|old| old.hex == base.hex) {
                Some(old) => *old = base,
                None => state.bases.push(base),
            },
            Self::BaseRemoved(hex) => state.bases.retain(|base| base.hex != hex),
            Self::Interceptors { front, now: 0 } => _ = state.interceptors.remove(&front),
            Self::Interceptors { front, now } => _ = state.interceptors.insert(front, now),
            Self::Recovering(ref dates) => state.recovering.clone_from(dates),
        }
    }
}
