//! What saves hold of political markers. A change here needs a migration.

use serde::{Deserialize, Serialize};

use crate::{Position, Turn};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct State {
    /// Every draw that has taken effect, oldest first.
    pub drawn: Vec<(Marker, Turn)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Marker {
    MolotovRibbentrop,
    WhyDieForDanzig,
    NoEvent,
    MussoliniIsAlwaysRight,
    MassStrike,
    AfvLicense,
    ChurchillDirects,
    FuhrerDirective,
    YugoslavCoup,
    AnzacTotalWar,
    GreatPolishRally,
    IronGuard,
    CrossOfLorraine,
    OilStrike,
    ArmeeNavaleAxis,
    ArmeeNavaleAllies,
    MartialIndia,
    ViennaAward,
    Sudtirol,
    SouthStyria,
    Ira,
    CoupInIraq,
    ArabUnrest,
    IndianNationalArmy,
    PartisansYugoslavia,
    PearlHarbor,
    HitlerKilled,
    AmericaJoins,
    BeneathContempt,
    IndependentUkraine,
    JapanFirst,
    RussoJapaneseWar,
    GlosterJets,
    MesserschmittJets,
    CaproniJets,
    BellJets,
    YakovlevJets,
    MagyarHonor,
    PolandGuaranteed,
    GermanSecretWeapons,
    FundamentalDifferences,
    ManhattanProject,
}

impl Position {
    /// When a marker first took effect.
    pub fn drawn(&self, marker: Marker) -> Option<Turn> {
        self.markers.drawn.iter().find(|&&(drawn, _)| drawn == marker).map(|&(_, turn)| turn)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Action {}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Event {}

impl Event {
    pub(crate) fn apply(&self, _position: &mut Position) {
        match *self {}
    }
}
