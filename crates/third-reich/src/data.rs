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
        "west-1940" => data.insert("scenario", include_str!("../data/scenarios/west-1940.json")),
        "europe-1941" => data.insert("scenario", include_str!("../data/scenarios/europe-1941.json")),
        "europe-1942" => data.insert("scenario", include_str!("../data/scenarios/europe-1942.json")),
        "europe-1943" => data.insert("scenario", include_str!("../data/scenarios/europe-1943.json")),
        "europe-1944" => data.insert("scenario", include_str!("../data/scenarios/europe-1944.json")),
        _ => {}
    }
    data
}
