use engine::screen::Presenter;

use super::*;

/// British troops in Portsmouth, numbered first, and Germans on the beach of 0819.
pub fn beach(troops: &[&str], defenders: &[&str]) -> Fixture {
    let fixture = channel().stack(Britain, troops, "0617").stack(Germany, defenders, "0819");
    fixture.ships(Britain, "6 LC", "0617").ships(Britain, "30 SURF", "0617")
}

/// Each unit in an LC of its own.
pub fn wave(escorts: &str, numbers: &[u16]) -> Voyage {
    invasion(escorts, &numbers.chunks(1).map(|unit| ("1 LC", unit)).collect::<Vec<_>>(), "0819")
}

fn assault(troops: &[&str], defenders: &[&str], escorts: &str) -> Game {
    let mut game = beach(troops, defenders).d_day();
    game.act(sail(wave(escorts, &(0..).take(troops.len()).collect::<Vec<_>>()))).done();
    game
}

// rule: 10.25
#[test]
fn an_assault_needs_an_inf_and_under_a_naval_chit_takes_two_units_and_an_hq() {
    let game = beach(&["3-4 INF", "4-5 ARM", "0-3 HQ", "3-4 INF", "1-0 GAR"], &["1-3 INF"]).d_day();
    assert_eq!(game.verdict(sail(wave("", &[0, 1, 2]))), ALLOWED);
    assert_eq!([game.verdict(sail(wave("", &[1]))), game.verdict(sail(wave("", &[0, 1, 3])))], ["10.25"; 2]);
    assert_eq!(game.verdict(sail(wave("", &[0, 4]))), "13.61");
}

// rule: 10.25, 4.31
#[test]
fn the_troops_must_all_attack_and_under_a_naval_chit_nobody_joins_them() {
    let mut game = beach(&["3-4 INF", "3-4 INF"], &["1-3 INF"]).unit(Britain, "3-4 INF", "0818").d_day();
    game.act(sail(wave("", &[0, 1]))).done();
    assert_eq!([game.verdict(Action::Done), game.verdict(attack_by(&[0], "0819"))], ["10.25"; 2]);
    assert_eq!(game.verdict(attack_by(&[0, 1, 3], "0819")), "4.31");
    assert_eq!(game.verdict(attack_by(&[0, 1], "0819")), ALLOWED);
}

// rule: 10.25
#[test]
fn escorts_throw_a_die_for_two_factors_up_to_twice_the_troops_dice() {
    let dice = |escorts| assault(&["3-4 INF"], &["1-3 INF"], escorts).storm().sixes([]).volleys();
    assert_eq!(dice("9 SURF"), ["Britain 7 on 6", "Germany 1 on 5"]);
    assert_eq!(dice("30 SURF"), ["Britain 9 on 6", "Germany 1 on 5"]);
}

// rule: 10.25, 9.36
#[test]
fn a_single_hit_costs_a_step_and_no_brps_and_a_unit_can_lose_both_steps() {
    let after = |hits| {
        let mut game = assault(&["3-4 INF", "4-5 ARM"], &["3-3 INF", "3-3 INF"], "");
        game.storm().hits(7, 6, hits).skip_to("dice");
        (game.units_in("0819").join(", "), game.brps_lost(Britain))
    };
    assert_eq!(after(1), ("1-4 INF, 4-5 ARM".into(), 0));
    assert_eq!(after(4), ("4-5 ARM".into(), 0));
    assert_eq!(after(5), ("2-5 ARM".into(), 0));
}

// rule: 10.25, 10.28
#[test]
fn from_a_beach_the_winners_may_advance_one_hex_but_not_from_another_coast() {
    let mut game = assault(&["3-4 INF"], &["1-3 INF"], "");
    game.storm().hits(3, 1, 0).roll(&[6]);
    assert_eq!((game.now().controller(hex("0819")), game.now().beachheads.len()), (Some(Britain), 1));
    assert_eq!(game.act(advance(&[0], "0819 0820")).place_of(0), "0820");

    let mut game = beach(&["3-4 INF"], &[]).unit(Germany, "1-3 INF", "0720").d_day();
    game.act(sail(invasion("", &[("2 LC", &[0])], "0720"))).storm().hits(3, 1, 0).roll(&[6, 6]);
    assert_eq!(game.hailed(), "Britain: Onward");
}

// rule: 10.27, 10.26
#[test]
fn a_repelled_unit_loses_another_step_and_sails_home_and_no_lc_is_rolled_for() {
    let mut game = assault(&["3-4 INF", "2-4 INF", "0-3 HQ"], &["3-3 INF"], "");
    assert_eq!(game.storm().hits(5, 0, 0).hailed(), "Britain: Onward");
    assert!(game.done().has_seen(Sailing::Repelled(hex("0819"))));
    assert_eq!([game.place_of(1), game.place_of(2), game.units_in("0617").concat()], ["pool", "pool", "1-4 INF"]);
    assert_eq!((game.moored(Britain, "spent 0617").as_str(), game.now().beachheads.len()), ("3 LC", 0));
}

// rule: 10.27
#[test]
fn a_landing_that_dies_in_clearing_the_hex_is_repelled() {
    let mut game = assault(&["2-4 INF"], &["1-3 INF"], "");
    game.storm().hits(2, 1, 1);
    assert!(game.units_in("0819").is_empty() && game.now().beachheads.is_empty());
    assert_eq!(game.now().controller(hex("0819")), Some(Germany));
}

// rule: 10.27, 6.72
#[test]
fn lc_without_the_range_to_get_away_are_lost_with_their_troops_and_the_escort_is_attacked_again() {
    let sea_box = "control Western Approaches";
    let mut game = beach(&["3-4 INF"], &["3-3 INF"]).ships(Germany, "1 SUB", sea_box).d_day();
    let long_way = zones("Western Approaches, North Atlantic, Western Approaches");
    game.act(sail(Voyage { route: long_way, ..wave("2 SURF", &[0]) })).done().done().storm().hits(4, 0, 0);
    assert_eq!((game.place_of(0).as_str(), game.moored(Britain, "pool").as_str()), ("pool", "1 LC"));
    assert_eq!(game.hailed(), "Germany: Encounter");
    assert_eq!(game.done().moored(Britain, "spent 0617"), "2 SURF");
}

// rule: 12.29, 12.43, 10.2
#[test]
fn troops_are_supplied_in_their_assault_and_for_the_rest_of_the_turn() {
    let blockade = |troops| beach(troops, &["2-3 INF"]).ships(Germany, "9 SURF", "control Western Approaches").d_day();
    let mut game = blockade(&["1-4 INF", "3-4 INF"]);
    game.act(sail(wave("", &[0, 1]))).storm().hits(4, 2, 1).roll(&[6, 6]).skip_to("Repair");
    assert_eq!([game.place_of(0), game.units_in("0819").concat()], ["pool", "3-4 INF"]);
}

// rule: 10.25, 11.3
#[test]
fn aircraft_support_an_assault_under_a_naval_chit_on_both_sides() {
    let mut game =
        beach(&["3-4 INF"], &["3-3 INF"]).air(Britain, "2 TAC", "0617").air(Germany, "1 TAC", "1019").d_day();
    game.act(sail(wave("", &[0]))).done();
    game.support("0819", "0819", vec![flight(Britain, "2 TAC", "0617 0819")]).cover(flight(
        Germany,
        "1 TAC",
        "1019 0819",
    ));
    assert_eq!(game.storm().sixes([]).sixes([]).volleys(), ["Britain 5 on 6", "Germany 4 on 5"]);
}

// rule: 10.25, 10.27
#[test]
fn the_odds_of_getting_ashore_count_the_guns_and_the_loss_of_the_troops() {
    let game = assault(&["2-4 INF"], &["1-3 INF"], "2 SURF");
    let odds = Odds::of_attack(&game.now(), &Attack { units: units(&[0]), targets: hexes("0819") });
    let cleared = 1.0 - (5.0_f64 / 6.0).powi(3);
    assert!((odds.cleared - cleared).abs() < 1e-9);
    assert!((odds.ashore.unwrap() - cleared * 2.0 / 3.0).abs() < 1e-9);
    assert!((odds.attacker_hurt - (1.0 - cleared * 2.0 / 3.0)).abs() < 1e-9);
}

// rule: 10.25
#[test]
fn the_odds_allow_for_both_steps_of_a_unit_that_lands() {
    let game = assault(&["3-4 INF"], &["2-3 INF", "2-3 INF"], "12 SURF");
    let odds = Odds::of_attack(&game.now(), &Attack { units: units(&[0]), targets: hexes("0819") });
    assert!((odds.ashore.unwrap() - odds.cleared * (1.0 - 3.0_f64.powi(-4))).abs() < 1e-9);
}

// rule: marker:german-secret-weapons
#[test]
fn secret_weapons_add_one_to_german_gunfire_and_carriers_as_the_odds_say() {
    let german = |ships: &str| ships.split(", ").map(|ships| flotilla(Germany, ships, "0719")).collect();
    let armed = channel().with(|it| it.markers.drawn.push((markers::Marker::GermanSecretWeapons, it.turn)));
    let fleet = ["1 LC", "6 SURF", "2 CV"].into_iter().fold(armed, |it, ships| it.ships(Germany, ships, "0719"));
    let shore = fleet.unit(Germany, "3-3 INF", "0719").unit(Britain, "3-4 INF", "0617").print("0617", "beach", true);
    let mut game = shore.chit(Germany, Chit::Naval);
    let loads = vec![Load { ships: german("1 LC"), units: units(&[0]), air: None }];
    let landing =
        Voyage { escorts: german("6 SURF, 2 CV"), loads, errand: LANDING, ..voyage("", "0719", WESTERN, "0617") };
    game.go_to(Stage::Landings).act(sail(landing)).skip_to("Fight");
    let offer = game.play.rules().offer(game.play.position(), game.play.decision().unwrap(), &Default::default());
    let odds = offer.prompt.figures.into_iter().find(|it| it.label.starts_with("With secret weapons")).unwrap();
    game.act(Action::Markers(markers::Action::SecretWeapons(hex("0617")))).sixes([]);
    // Seven dice that hit on 5 score three hits or more 43 times in 100.
    assert_eq!((game.volleys()[0].as_str(), odds.value.as_str()), ("Germany 7 on 5", "43%"));
}
