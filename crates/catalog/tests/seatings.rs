//! What the start page offers is what the rules accept.
#![allow(clippy::unwrap_used)]

use engine::Setup;
use hexfront_catalog::{CatalogError, Table, title};

fn start(scenario: &str, option: Option<&str>) -> Result<Box<dyn Table>, CatalogError> {
    let setup =
        Setup { id: 1, scenario: scenario.into(), options: option.into_iter().map(String::from).collect(), seed: 1 };
    title("third-reich")?.start(setup, &third_reich::data::embedded(scenario))
}

#[test]
fn each_seating_on_offer_has_a_seat_for_each_player() {
    for scenario in title("third-reich").unwrap().scenarios {
        for seating in scenario.series.seatings {
            let head: serde_json::Value =
                serde_json::from_str(&start(scenario.id, seating.option).unwrap().head()).unwrap();
            assert_eq!(head["seats"].as_array().unwrap().len(), seating.players.len(), "{}", scenario.id);
        }
    }
}

#[test]
fn an_option_that_is_not_on_offer_is_refused() {
    for option in ["fog", third_reich::FOUR_PLAYERS] {
        assert_eq!(start("poland-1939", Some(option)).err(), Some(CatalogError::NoSuchOption(option.into())));
    }
}
