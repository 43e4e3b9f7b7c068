//! The files that a scenario is played with.

use engine::{
    Data, DataFile,
    screen::{Part, SCENARIO},
};

pub(crate) const PARTS: [Part; 3] = [
    Part { id: "map", name: "Map", telltale: "canals" },
    Part { id: "charts", name: "Charts", telltale: "house_units" },
    Part { id: SCENARIO, name: "Scenario", telltale: "position" },
];

/// The odds calculator belongs to no game, so the app does carry this one.
pub(crate) const CHARTS: &str = include_str!("../data/charts.json");

pub fn files(scenario: &str) -> Vec<DataFile> {
    vec![
        DataFile { part: "map", path: "world.json".into() },
        DataFile { part: "charts", path: "charts.json".into() },
        DataFile { part: SCENARIO, path: format!("scenarios/{scenario}.json") },
    ]
}

/// The same files, built into the program. The app fetches them instead, so the linker leaves these out of it.
pub fn embedded(scenario: &str) -> Data {
    let mut data = Data::default();
    data.insert("map", include_str!("../data/world.json"));
    data.insert("charts", CHARTS);
    match scenario {
        "short" => data.insert(SCENARIO, include_str!("../data/scenarios/short.json")),
        "long" => data.insert(SCENARIO, include_str!("../data/scenarios/long.json")),
        "base" => data.insert(SCENARIO, include_str!("../data/scenarios/base.json")),
        _ => {}
    }
    data
}
