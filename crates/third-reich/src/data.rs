//! The files that a scenario is played with.

use engine::{Data, DataFile};

pub fn files(scenario: &str) -> Vec<DataFile> {
    vec![
        DataFile { part: "map", path: "europe.json".into() },
        DataFile { part: "charts", path: "charts.json".into() },
        DataFile { part: "scenario", path: format!("scenarios/{scenario}.json") },
    ]
}

/// The same files, built into the program. The app fetches them instead, so the linker leaves these out of it.
pub fn embedded(scenario: &str) -> Data {
    let mut data = Data::default();
    data.insert("map", include_str!("../data/europe.json"));
    data.insert("charts", include_str!("../data/charts.json"));
    match scenario {
        "poland-1939" => data.insert("scenario", include_str!("../data/scenarios/poland-1939.json")),
        "barbarossa-1941" => data.insert("scenario", include_str!("../data/scenarios/barbarossa-1941.json")),
        "campaign-1939" => data.insert("scenario", include_str!("../data/scenarios/campaign-1939.json")),
        _ => {}
    }
    data
}
