//! Orders in the making.

use crate::{
    Attack, Choice, Counter, Detachment, Hex, Nation, Overrun, Place, Posting, Route, Service, UnitId, Voyage,
    strategic::{Campaign, Stations},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Draft {
    /// Nothing has been tapped. A reply shows what is proposed.
    #[default]
    Blank,
    Hand(Hand),
    /// An order whose place is still to be chosen.
    Seeking(Quest),
    Overrun(Overrun),
    Voyage(Voyage),
    Attack(Attack),
    Raid(Hex, Service, Vec<Detachment>),
    /// A power's airbase counter, from the map or else a spare one.
    Airbase(Nation, Option<Hex>),
    Industry(Hex),
    Disband(Pick),
    Reply(Pick),
    /// With the unit whose way is being chosen.
    Retreat(Vec<Posting>, UnitId),
    Options(Vec<Choice>),
    /// The country whose card is open.
    Country(Nation),
    Production(Vec<(Nation, Campaign, u8)>),
    /// The points bought, and those on each target in the chart's order.
    Pledge(u8, Vec<u8>),
    Stations(Stations),
    Build(Basket),
    Grant(Grant),
}

/// What has been picked up in one place. With fleets, the units are their cargo.
#[derive(Clone, Debug, PartialEq)]
pub struct Hand {
    pub from: Place,
    pub units: Vec<UnitId>,
    pub force: Option<(Service, Detachment)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quest {
    Raid,
    Landing,
    Drop,
    Airbase,
    Bridgehead,
    Industry,
    Heir,
    Guest,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pick {
    pub units: Vec<UnitId>,
    pub air: Vec<Detachment>,
    pub ships: Vec<Detachment>,
    pub bridgehead: bool,
    /// The hex whose units are on offer, where there are too many to show at once.
    pub open: Option<Hex>,
}

/// What one power is about to build.
#[derive(Clone, Debug, PartialEq)]
pub struct Basket {
    pub power: Nation,
    /// One for each ground unit, air factor or whole fleet.
    pub wares: Vec<Ware>,
    /// Where the player has put the first counters.
    pub sites: Vec<Place>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ware {
    Ground(Counter),
    Factors(Service),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grant {
    pub from: Nation,
    pub to: Nation,
    pub brps: u16,
    pub route: Route,
}
