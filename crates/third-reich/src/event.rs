//! Everything that can change a position. Events are stored in saves, so a change here needs a migration.

use engine::Slot;
use geography::Hex;
use serde::{Deserialize, Serialize};

use crate::{
    Attack, Berth, Flight, FlightId, Flotilla, Impulse, Nation, Nations, Phase, Place, PlayedChit, Post, Squadron,
    Stage, Turn, Unit, UnitId, Weather, economy, markers, pacific, politics, sailing, sea, umpire,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Event {
    /// Also stands every unit upright and clears the impulse track.
    TurnBegan(Turn),
    PhaseBegan {
        phase: Phase,
        queue: Vec<Nation>,
    },
    /// The nation at the head of the queue has had its step. During an impulse it is that impulse's queue.
    Finished(Nation),
    WeatherRolled {
        faces: Vec<u8>,
        weather: Weather,
    },
    WeatherCleared,
    GameEnded {
        condition: u8,
    },

    Brps {
        nation: Nation,
        change: i32,
        stockpile: i32,
        cause: Cause,
    },
    BaseGrew {
        nation: Nation,
        base: i32,
    },
    WarDeclared {
        by: Nation,
        on: Nation,
        surprise: bool,
    },
    /// Each nation of one set is now at war with each of the other, and no longer bound to declare it.
    WentToWar(Nations, Nations),
    Allied(Nation, Nation),
    /// Also ends its wars and alliances.
    Surrendered {
        nation: Nation,
        to: Nation,
    },
    Conquered {
        territory: String,
        by: Nation,
    },
    ControlTaken {
        nation: Nation,
        hexes: Vec<Hex>,
    },
    FortressDestroyed(Hex),
    AirbaseBuilt {
        nation: Nation,
        at: Hex,
    },
    AirbaseRemoved(Hex),

    ChitsBought {
        nation: Nation,
        slots: Vec<Slot>,
        general_offensive: bool,
    },
    /// 5.44: the chit stays in the cup.
    ChitReturned {
        by: Nation,
        victim: Nation,
    },
    ChitPlayed {
        slot: Slot,
        played: PlayedChit,
    },
    /// A halt also empties the cup.
    HaltRolled {
        faces: Vec<u8>,
        modifier: i32,
        number: u8,
        halted: bool,
    },
    /// An impulse has begun, or has chosen its units.
    Activated(Impulse),
    StageBegan {
        stage: Stage,
        queue: Vec<Nation>,
    },
    /// The units that may exploit, with their movement points.
    ExploitationBegan(Vec<(UnitId, u8)>),
    ImpulseEnded,
    RedeploymentSpent {
        payer: Nation,
        in_africa_by: Option<Nation>,
    },

    Placed {
        unit: UnitId,
        place: Place,
        cause: Cause,
    },
    Flipped {
        unit: UnitId,
        reduced: bool,
        cause: Cause,
    },
    Spent(Vec<UnitId>),
    /// Each unit with the movement points that it has left.
    Marched {
        units: Vec<(UnitId, u8)>,
        path: Vec<Hex>,
        exploiting: bool,
    },
    Dropped {
        unit: UnitId,
        at: Hex,
    },

    AttackDeclared(Attack),
    /// Takes the attack off the list of those declared.
    BattleBegan(Attack),
    Fired {
        at: Hex,
        fight: Fight,
        volleys: Vec<Volley>,
    },
    /// The advance that is now on offer, if any.
    AdvanceOffered(Option<crate::Advance>),

    TookOff(Flight),
    AirMoved {
        squadron: Squadron,
        to: Post,
        cause: Cause,
    },
    Arrived(FlightId),
    Recalled(Vec<FlightId>),

    ShipsMoved {
        flotilla: Flotilla,
        to: Berth,
        cause: Cause,
    },
    /// The ships pass to another nation, as prizes if they can no longer be rebuilt.
    ShipsTransferred {
        flotilla: Flotilla,
        to: Nation,
        prize: bool,
    },
    AirTransferred {
        squadron: Squadron,
        to: Nation,
    },
    UnitTransferred {
        unit: UnitId,
        to: Nation,
    },
    /// A counter that the scenario did not list joins the game, with the next id.
    UnitRaised(Unit),
    AirRaised(Squadron),
    BeachheadPlaced {
        nation: Nation,
        at: Hex,
    },
    BeachheadRemoved(Hex),

    Economy(economy::Event),
    Sea(sea::Event),
    Sailing(sailing::Event),
    Politics(politics::Event),
    Markers(markers::Event),
    Pacific(pacific::Event),
    Variants(crate::variants::Event),
    Umpired(umpire::Edit),
}

/// Why something was paid, moved or lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Deployment,
    Income,
    Plunder,
    YearEnd,
    Reinforcement,
    Construction,
    Repair,
    Chits,
    War,
    Attrition,
    Redeployment,
    Battle,
    Retreat,
    NoRetreat,
    Advance,
    FailedDrop,
    Overstacking,
    Isolation,
    Disbanding,
    Surrender,
    TakeOff,
    Rebasing,
    Landing,
    AirBattle,
    Strafing,
    Overrun,
    NoBase,
    SeaBoxes,
    Raiding,
    NavalBattle,
    Sailing,
    Displacement,
    NoPort,
    Bombing,
    Scrapping,
    Transfer,
    Diplomacy,
    Mobilisation,
    Liberation,
    Withdrawal,
    Scuttling,
    Desertion,
    Marker,
    Breakdown,
    Kamikaze,
    FleetTrain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fight {
    Ground,
    Air,
    Strafing,
    /// 11.52: a success is a factor that gets away.
    Escape,
}

/// Dice thrown together by one side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Volley {
    pub nation: Nation,
    pub hits_on: u8,
    pub faces: Vec<u8>,
}

impl Volley {
    /// Takes the volley's dice off the front of a batch.
    pub(crate) fn take(nation: Nation, hits_on: u8, count: u32, batch: &mut &[u8]) -> Self {
        let faces = batch.split_off(..count as usize).unwrap_or_default().to_vec();
        Self { nation, hits_on, faces }
    }

    pub fn hits(&self) -> u32 {
        self.faces.iter().map(|&face| u32::from(face >= self.hits_on)).sum()
    }
}
