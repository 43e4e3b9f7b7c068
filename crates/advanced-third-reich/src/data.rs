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

pub fn files(scenario: &str) -> Vec<DataFile> {
    let paths = ["map.json".into(), "charts.json".into(), format!("scenarios/{scenario}.json")];
    PARTS.iter().zip(paths).map(|(part, path)| DataFile { part: part.id, path }).collect()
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
    let mut data = Data::default();
    data.insert("map", include_str!("../data/map.json"));
    data.insert("charts", CHARTS);
    text.into_iter().for_each(|text| data.insert(SCENARIO, text));
    data
}
