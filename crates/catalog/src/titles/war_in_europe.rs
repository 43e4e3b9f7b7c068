use engine::{Rules, screen::Umpire};
use war_in_europe::WarInEurope;

use super::{GameOption, OptionalRules, Scenario, Series, Title, own::vet, reopen, start};
use crate::counselling::thinker_for;

static BLITZKRIEG: Series = Series { name: "The opening campaigns, for two players", seatings: &[] };
static EAST: Series = Series { name: "The war in the east, for two players", seatings: &[] };
static WEST: Series = Series { name: "The Allies return by sea, for two players", seatings: &[] };
static END: Series = Series { name: "The end, for three players", seatings: &[] };

pub const TITLE: Title = Title {
    id: WarInEurope::GAME,
    name: "War in Europe",
    blurb: "SPI's monster on nine map sheets: every division, a week to a turn, and railways that decide how far an army gets.",
    caveat: None,
    has_hexes: true,
    scenarios: &[
        Scenario {
            id: "poland",
            name: "Poland",
            length: "September 1939, 4 turns, about an hour",
            blurb: "Start here. Germany has four weeks to break through a thin cordon and take Warsaw.",
            series: &BLITZKRIEG,
        },
        Scenario {
            id: "france-1940",
            name: "France 1940",
            length: "From May 1940, up to 22 turns, a few evenings",
            blurb: "Panzers and paratroops go round the Maginot Line. The Axis must bring France to an armistice.",
            series: &BLITZKRIEG,
        },
        Scenario {
            id: "barbarossa",
            name: "Barbarossa",
            length: "From June 1941, 20 turns, many evenings",
            blurb: "Over 400 units from the Baltic to the Black Sea. The Axis races for the great cities, ahead of its railheads and the mud.",
            series: &EAST,
        },
        Scenario {
            id: "stalingrad",
            name: "Stalingrad",
            length: "From June 1942, 30 turns, many evenings",
            blurb: "The Axis drives for the Volga and the Caucasus, and must then hold its long flanks through the snow.",
            series: &EAST,
        },
        Scenario {
            id: "kursk",
            name: "Kursk",
            length: "From July 1943, 18 turns, many evenings",
            blurb: "Germany's last offensive meets a fortified line, with the Soviet tank corps waiting behind it.",
            series: &EAST,
        },
        Scenario {
            id: "army-group-center",
            name: "The Destruction of Army Group Center",
            length: "From June 1944, 20 turns, many evenings",
            blurb: "The Red Army must break the German centre, knock out Rumania and Finland, and march off the west edge.",
            series: &EAST,
        },
        Scenario {
            id: "north-africa",
            name: "North Africa",
            length: "From June 1942, 47 quick turns, a few evenings",
            blurb: "A few dozen units at the end of long supply chains. The Allies need every port from Morocco to Egypt.",
            series: &WEST,
        },
        Scenario {
            id: "italy",
            name: "Italy",
            length: "From July 1943, 48 quick turns, a few evenings",
            blurb: "The Allies land in Sicily, and have less than a year to climb the peninsula to Rome.",
            series: &WEST,
        },
        Scenario {
            id: "france-1944",
            name: "France 1944",
            length: "From June 1944, 28 turns, several evenings",
            blurb: "The Allies choose their beaches. They then need ports, Paris and Brussels, or a foothold in Germany.",
            series: &WEST,
        },
        Scenario {
            id: "germany-1945",
            name: "1945: The Battle for Germany",
            length: "From December 1944, 27 turns, many evenings",
            blurb: "The Allies and the Soviets race each other into Germany. The Axis wins only by holding out.",
            series: &END,
        },
    ],
    options: &[
        GameOption {
            id: war_in_europe::HISTORICAL,
            name: "The historical game: the Allies must march into Belgium, and the Axis has seven turns",
            only_in: &["france-1940"],
        },
        GameOption {
            id: war_in_europe::TWO_PLAYER,
            name: "Two players: the Allied player has the Soviet Union too",
            only_in: &[
                "campaign-1939",
                "campaign-1940",
                "campaign-1941",
                "campaign-1942",
                "campaign-1943",
                "campaign-1944a",
                "campaign-1944b",
                "germany-1945-campaign",
            ],
        },
    ],
    optional_rules: OptionalRules::NONE,
    data_files: war_in_europe::data::files,
    parts: WarInEurope::PARTS,
    vet: vet::<WarInEurope>,
    start: start::<WarInEurope>,
    open: reopen::<WarInEurope>,
    thinker: thinker_for::<WarInEurope>,
};
