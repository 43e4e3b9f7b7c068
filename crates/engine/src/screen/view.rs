use super::{Point, SpaceId};

/// Everything on the table that play changes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    /// In the order of their spaces.
    pub stacks: Vec<Stack>,
    /// Spaces held by someone other than their printed owner.
    pub holdings: Vec<Holding>,
    /// Areas that are now another colour than the artwork prints them.
    pub tints: Vec<Tint>,
    /// The corners of what matters to the player on the move, if that is not the board's focus. They are shown in turn.
    pub theatres: Vec<[Point; 2]>,
    pub arrows: Vec<Arrow>,
    pub boxes: Vec<MapBox>,
    /// The turn, then anything else that holds for all of it, such as the weather.
    pub headline: Vec<String>,
    pub treasuries: Vec<Treasury>,
    pub tracks: Vec<Track>,
}

/// A nation's name and colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Livery {
    pub name: &'static str,
    /// Two or three letters, so that colour is never the only cue.
    pub tag: &'static str,
    pub fill: &'static str,
    pub ink: &'static str,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Stack {
    pub space: SpaceId,
    /// Top first. An area lays them side by side while it has room.
    pub counters: Vec<Counter>,
    /// Markers and the like, drawn small beside the stack so that both can be read.
    pub beside: Vec<Counter>,
    /// One for each of [`Self::pieces`].
    pub presences: Vec<Presence>,
}

impl Stack {
    pub fn pieces(&self) -> impl Iterator<Item = &Counter> {
        self.counters.iter().chain(&self.beside)
    }
}

/// What a counter stands for, so that it can be followed from one view to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Presence {
    /// Shared by pieces that make change for one another. A unit that keeps its identity has one to itself.
    pub kind: u32,
    /// Steps, factors or the like.
    pub amount: u32,
}

impl View {
    pub fn stack_in(&self, space: SpaceId) -> Option<&Stack> {
        self.stacks.binary_search_by_key(&space, |stack| stack.space).ok().map(|index| &self.stacks[index])
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Counter {
    pub livery: Livery,
    pub symbol: Symbol,
    /// Such as `4-6`. Empty on a marker.
    pub figures: String,
    /// The formation's number or name, if it has one.
    pub name: String,
    /// The whole counter in words.
    pub label: String,
    pub spent: bool,
    pub reduced: bool,
    pub unsupplied: bool,
}

impl Counter {
    /// In the units of the artwork.
    pub const SIDE: f64 = 62.0;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    Infantry,
    Armour,
    Cavalry,
    Parachute,
    Mountain,
    Garrison,
    Headquarters,
    Fighter,
    Bomber,
    Airbase,
    Fortress,
    Warship,
    Carrier,
    Submarine,
    LandingCraft,
    Beachhead,
    Mechanized,
    Artillery,
    AntiAircraft,
    TacticalBomber,
    Destroyer,
    Cruiser,
    Transport,
    MinorFactory,
    MajorFactory,
    NavalBase,
    RailStation,
    Battleship,
    Flag,
    Motorized,
    Reconnaissance,
    AntiTank,
    Supply,
    RailRepair,
    Partisan,
    Marine,
    HeavyBomber,
    Anchorage,
}

/// A holding box drawn over a space. Its pieces are that space's stack.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MapBox {
    pub space: SpaceId,
    /// A word or two.
    pub label: String,
    pub held_by: Vec<Livery>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Holding {
    pub livery: Livery,
    pub spaces: Vec<SpaceId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tint {
    pub space: SpaceId,
    pub colour: &'static str,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub kind: ArrowKind,
    pub path: Vec<SpaceId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArrowKind {
    Attack,
    Flight,
    Voyage,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Treasury {
    pub livery: Livery,
    pub amount: i32,
    /// Such as `BRPs`.
    pub unit: &'static str,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Track {
    pub name: &'static str,
    pub note: String,
    pub boxes: Vec<TrackBox>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TrackBox {
    /// What is printed in the box.
    pub label: String,
    /// The marker that lies on it.
    pub marker: Option<(Livery, String)>,
    pub current: bool,
}
