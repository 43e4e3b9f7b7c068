//! Every optional rule, in the rulebook's order.

use super::*;

macro_rules! table {
    ($($variant:ident => $entry:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Variant { $($variant,)* }

        impl Variant {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            pub fn entry(self) -> &'static Entry {
                static ENTRIES: &[Entry] = &[$($entry,)*];
                &ENTRIES[self as usize]
            }
        }
    };
}

table! {
    DiplomacyByInfluence => influence_order::ENTRY,
    SustainedOffensive => sustained_offensive::ENTRY,
    NavalEvacuation => evacuation::ENTRY,
    ExploitationDoctrine => doctrine::ENTRY,
    DoctrineBy1943 => doctrine::BY_1943,
    EnemyLandBlocksSupply => supply_paths::ENEMY_LAND,
    AirSupply => air_supply::ENTRY,
    JungleSupply => supply_paths::JUNGLE,
    MountainUnits => mountain::ENTRY,
    LastYearAllocation => last_year::ENTRY,
    NoReverseLending => lending::ENTRY,
    ManpowerShortages => manpower::ENTRY,
    AutomaticBribes => automatic_bribes::ENTRY,
    NoDriftWhenInvaded => invaded::ENTRY,
    DiplomaticRetreat => forced_exit::ENTRY,
    MoreWeather => more_weather::ENTRY,
    SovietLimitations => soviet_limits::ENTRY,
    AutomaticAmericanEntry => american_entry::ENTRY,
    EastWestWar => east_west::ENTRY,
    TurnEnd => turn_end::ENTRY,
    Oil => oil::ENTRY,
    ExtraCavalry => cavalry::ENTRY,
    Ina => ina::ENTRY,
    GroundLeaders => leaders::generals::ENTRY,
    NavalLeaders => leaders::admirals::ENTRY,
    ProjectFGo => f_go::ENTRY,
    Cannibalism => cannibalism::ENTRY,
    Heisenberg => heisenberg::ENTRY,
}
