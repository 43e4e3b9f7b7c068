//! What the start page offers is what the rules accept.
#![allow(clippy::unwrap_used)]

use engine::Setup;
use hexfront_catalog::{CatalogError, Table, Title, title, titles};

fn start(title: &Title, scenario: usize, option: Option<&str>) -> Result<Box<dyn Table>, CatalogError> {
    let options = option.into_iter().map(String::from).collect();
    let setup = Setup { id: 1, scenario: title.scenarios[scenario].id.into(), options, seed: 1 };
    title.start(setup, &title.embedded()[scenario])
}

#[test]
fn each_seating_on_offer_has_a_seat_for_each_player() {
    for title in titles() {
        for (index, scenario) in title.scenarios.iter().enumerate() {
            for seating in scenario.series.seatings {
                let seats = start(title, index, seating.option).unwrap().seats();
                assert_eq!(seats.len(), seating.players.len(), "{}", scenario.id);
            }
        }
    }
}

#[test]
fn each_option_on_offer_starts_a_game() {
    for title in titles() {
        assert!(title.options.iter().all(|option| start(title, 0, Some(option.id)).is_ok()), "{}", title.id);
    }
}

#[test]
fn an_option_that_is_not_on_offer_is_refused() {
    let strays = [("third-reich", "fog"), ("third-reich", third_reich::FOUR_PLAYERS), ("global-1940", "fog")];
    for (game, option) in strays {
        let refusal = start(title(game).unwrap(), 0, Some(option)).err();
        assert_eq!(refusal, Some(CatalogError::NoSuchOption(option.into())));
    }
}
