//! Each scenario as a whole: its data, its victory conditions, and seeded random play.

use std::{collections::BTreeSet, rc::Rc};

use engine::{
    Rules, Setup,
    selfplay::{Plan, Tally, play_out},
};

use crate::support::*;

fn play(scenario: &str, seeds: std::ops::Range<u64>, thorough: bool) -> Tally {
    let mut total = Tally::new();
    for seed in seeds {
        let options = (seed % 2 == 0).then(|| FREE_DEPLOYMENT.to_owned()).into_iter().collect();
        let setup = Setup { id: seed, scenario: scenario.into(), options, seed };
        let mut game = engine::Game::<ThirdReich>::new(setup, &data::embedded(scenario)).unwrap();
        let feats =
            play_out(&mut game, Plan { turns: None, thorough }).unwrap_or_else(|fault| panic!("seed {seed}: {fault}"));
        assert!(game.play().position().result.is_some(), "seed {seed} has not ended");
        feats.into_iter().for_each(|(feat, count)| *total.entry(feat).or_default() += count);
    }
    total
}

#[test]
fn random_games_of_poland_end_and_hold_real_fighting() {
    let feats = play("poland-1939", 0..30, true);
    for feat in ["battles", "air_battles", "exploitations", "retreats", "advances", "supply_losses"] {
        assert!(feats.contains_key(feat), "no {feat} in {feats:?}");
    }
}

#[test]
fn random_games_of_barbarossa_end_and_hold_real_fighting() {
    play("barbarossa-1941", 0..4, true);
    let feats = play("barbarossa-1941", 4..24, false);
    for feat in ["battles", "interceptions", "exploitations", "overruns", "airdrops", "halts", "supply_losses"] {
        assert!(feats.contains_key(feat), "no {feat} in {feats:?}");
    }
}

#[test]
fn random_campaigns_end_and_hold_the_whole_war() {
    let feats = play("campaign-1939", 0..8, false);
    let sea = ["naval_battles", "transports", "opposed_landings", "bombings", "aid_convoys", "ships_laid_down"];
    let politics = ["bribes", "allies_won", "minors_fall", "france_falls", "vichy", "germany_falls", "us_entries"];
    for feat in sea.into_iter().chain(politics) {
        assert!(feats.contains_key(feat), "no {feat} in {feats:?}");
    }
}

#[test]
fn random_games_of_the_later_scenarios_end() {
    for scenario in ["west-1940", "europe-1941", "europe-1942", "europe-1943", "europe-1944"] {
        assert!(play(scenario, 4..6, false).contains_key("battles"));
    }
}

#[test]
fn the_screens_of_the_whole_war_offer_only_what_the_rules_accept() {
    assert!(play("west-1940", 5..6, true).contains_key("battles"));
}

#[test]
fn random_pacific_wars_end_and_hold_what_the_pacific_adds() {
    let feats = play("pacific-1941", 1..5, false);
    for feat in ["carrier_strikes", "unopposed_landings", "breakdowns", "bushido_rolls", "srs_from_the_west_coast"] {
        assert!(feats.contains_key(feat), "no {feat} in {feats:?}");
    }
    assert!(play("pacific-1939", 4..8, false).contains_key("japanese_entries"));
}

#[test]
fn random_world_wars_end() {
    for scenario in ["world-1939", "world-1942", "world-1943", "world-1944"] {
        assert!(play(scenario, 5..6, false).contains_key("battles"));
    }
}

/// The result when a scenario's last phase ends in this turn, with Germany holding these hexes.
fn result(scenario: &str, turn: &str, taken: &str) -> Option<String> {
    let rules = Rc::new(ThirdReich::load(&data::embedded(scenario)).unwrap());
    let mut position =
        Position { turn: turn.parse().unwrap(), phase: Phase::Repairs, ..rules.opening(&BTreeSet::new()) };
    position.control.extend(hexes(taken).into_iter().map(|hex| (hex, Germany)));
    let game = Game::start(rules, position);
    game.play
        .rules()
        .standing(game.play.position())
        .verdict
        .map(|verdict| format!("{}: {}", verdict.winner, verdict.headline))
}

// rule: 3.93
#[test]
fn poland_is_won_by_the_date_of_its_surrender() {
    assert_eq!(result("poland-1939", "Fall 1939", ""), None);
    assert_eq!(result("poland-1939", "Fall 1939", "2112").unwrap(), "axis: Decisive German victory");
    assert_eq!(result("poland-1939", "Winter 1939", "2112").unwrap(), "axis: Narrow German victory");
    assert_eq!(result("poland-1939", "Winter 1939", "").unwrap(), "allies: Allied victory");
}

#[test]
fn barbarossa_is_won_by_objectives_at_its_end() {
    let history = "2007 2413 2507 3009 3112";
    let at_the_end = |taken: &str| result("barbarossa-1941", "Spring 1942", taken).unwrap();
    assert_eq!(result("barbarossa-1941", "Winter 1941", &format!("{history} 2704 2103")), None);
    assert_eq!(at_the_end(&format!("{history} 2704 2103")), "axis: Decisive Axis victory");
    assert_eq!(at_the_end(&format!("{history} 2704")), "axis: Narrow Axis victory");
    assert_eq!(at_the_end(history), "axis: Narrow Axis victory");
    assert_eq!(at_the_end("2007 2413 2507 3009"), "draw: A draw");
    assert_eq!(at_the_end("2007 2413 2507"), "allies: Narrow Soviet victory");
    assert_eq!(at_the_end("2007 2413"), "allies: Decisive Soviet victory");
}

// rule: 3.0
#[test]
fn a_deployment_may_be_rearranged_within_its_area() {
    let rules = Rc::new(ThirdReich::load(&data::embedded("poland-1939")).unwrap());
    let opening = rules.opening(&[FREE_DEPLOYMENT.to_owned()].into());
    let mut game = Game::start(rules, opening);
    let place = |game: &Game, from, to| Action::Place { units: game.ids(from), at: hex(to) };
    assert_eq!(game.asked(), "Poland: Deploy");
    assert_eq!(game.verdict(place(&game, "1812", "1713")), "3.0");
    assert_eq!(game.verdict(place(&game, "2112", "2113")), "3.0");
    assert_eq!(game.verdict(place(&game, "1812", "2112")), "8.4");
    game.act(place(&game, "1812", "2113")).done();
    assert_eq!((game.units_in("2113"), game.asked()), (vec!["1-3 INF".to_owned()], "Germany: Deploy".to_owned()));
}
