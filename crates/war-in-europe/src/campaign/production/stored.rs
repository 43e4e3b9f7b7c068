//! What saves keep of production. A change here needs a migration.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{Arm, Asset, BySide, Counter, Date, Face, Hex, Nation, Side, Size, UnitId, is_default};

/// 30.11. No counter can be printed without a defence, but no attack ever meets this one.
pub const ARMS_CENTRE: Counter = centre(Arm::ArmsCentre, 1);
/// 30.13
pub const TRAINING_CENTRE: Counter = centre(Arm::TrainingCentre, 10);

const fn centre(arm: Arm, defence: u8) -> Counter {
    let front = Face { attack: 0, defence, movement: 0 };
    Counter { nation: Nation::Soviet, arm, size: Size::Unit, front, back: None }
}

/// A scenario needs only the spiral. The pools are stocks, and Soviet centres are units.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct State {
    /// 26.1, 30.31: both sides' spirals.
    #[serde(skip_serializing_if = "is_default")]
    pub spiral: Vec<Work>,
    /// 26.72, 30.81: printed centres that have changed hands. One that is paid for has the date when it works again.
    #[serde(skip_serializing_if = "is_default")]
    pub shut: BTreeMap<Hex, Option<Date>>,
    /// 27.21, 27.33: placement hexes that are out of use for good.
    #[serde(skip_serializing_if = "is_default")]
    pub disbanded: BTreeSet<Hex>,
    /// 26.41
    #[serde(skip_serializing_if = "is_default")]
    pub collapsed: bool,
    /// 28.1: the panzer divisions that doubling has made.
    #[serde(skip_serializing_if = "is_default")]
    pub doubled: u16,
    /// 30.18: Soviet centres that have moved, and when each works again.
    #[serde(skip_serializing_if = "is_default")]
    pub relocated: Vec<(UnitId, Date)>,
    /// 30.7: Soviet units lost in the first cycles of Total War.
    #[serde(skip_serializing_if = "is_default")]
    pub losses: u16,
    /// 45.34: how many of the two have been received.
    #[serde(skip_serializing_if = "is_default")]
    pub stockpiles: u8,
    /// 7.26: quarters of a personnel point that are left over.
    #[serde(skip_serializing_if = "is_default")]
    pub quarters: u8,
    /// 45.72
    #[serde(skip_serializing_if = "is_default")]
    pub siberians_freed: bool,
    /// 45.41: the resource centres that the Soviets grant beyond the Pact's one.
    #[serde(skip_serializing_if = "is_default")]
    pub granted: u8,
    /// 30.93: the most arms that the Allies will send in a cycle.
    #[serde(skip_serializing_if = "is_default")]
    pub aid: Option<u16>,
    /// What each side last ordered, and what it wants in every cycle. No rule reads them.
    #[serde(skip_serializing_if = "is_default")]
    pub latest: BySide<Programme>,
    #[serde(skip_serializing_if = "is_default")]
    pub repeating: BySide<Programme>,
}

/// How many of each line of the schedule, by its id.
pub type Programme = BTreeMap<String, u16>;

/// Something on a spiral.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Work {
    /// The first week of the cycle in which it is complete. For a ship, that is the end of its second step (26.84).
    pub due: Date,
    pub product: Product,
    pub count: u16,
    /// 45.7: it goes back to the army in Siberia.
    #[serde(default, skip_serializing_if = "is_default")]
    pub siberian: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Product {
    Unit(Counter),
    Battlegroup(Counter),
    Points(Side, Asset),
}

impl Product {
    pub fn counter(self) -> Option<Counter> {
        match self {
            Self::Unit(counter) | Self::Battlegroup(counter) => Some(counter),
            Self::Points(..) => None,
        }
    }

    /// Only Germany and the Soviet Union produce.
    pub fn side(self) -> Option<Side> {
        match (self, self.counter().map(|counter| counter.nation)) {
            (Self::Points(Side::Axis, _), _) | (_, Some(Nation::German)) => Some(Side::Axis),
            (Self::Points(Side::Soviet, _), _) | (_, Some(Nation::Soviet)) => Some(Side::Soviet),
            _ => None,
        }
    }
}
