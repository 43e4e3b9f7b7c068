//! The files that a scenario is played with.

use engine::{
    Data, DataFile,
    screen::{Part, SCENARIO},
};

pub const PARTS: [Part; 3] = [
    Part { id: "map", name: "Map", telltale: "hexsides" },
    Part { id: "charts", name: "Charts", telltale: "attrition" },
    Part { id: SCENARIO, name: "Scenario", telltale: "position" },
];

/// The odds calculator belongs to no game, so the app does carry this one.
pub const CHARTS: &str = include_str!("../data/charts.json");

/// The map that the artwork shows. The app carries this one too, to find where a game's map differs from it.
pub const MAP: &str = include_str!("../data/map.json");

pub fn files(scenario: &str) -> Vec<DataFile> {
    DataFile::usual("map.json", scenario)
}

/// The same files, built into the program. The app fetches them instead, so the linker leaves these out of it.
pub fn embedded(scenario: &str) -> Data {
    let text = match scenario {
        "campaign" => Some(include_str!("../data/scenarios/campaign.json")),
        "1939" => Some(include_str!("../data/scenarios/1939.json")),
        "1940" => Some(include_str!("../data/scenarios/1940.json")),
        "1941" => Some(include_str!("../data/scenarios/1941.json")),
        "1942" => Some(include_str!("../data/scenarios/1942.json")),
        "1944" => Some(include_str!("../data/scenarios/1944.json")),
        "barbarossa" => Some(include_str!("../data/scenarios/barbarossa.json")),
        _ => None,
    };
    Data::usual(MAP, CHARTS, text)
}
