use hexfront_third_reich::variants::leaders::Station;

use super::{
    leaders::{drawn, step, whereabouts, with_only},
    taps::*,
};
use crate::support::{variants::Variant, *};

const BOX: &str = "control Coral Sea";

fn admirals() -> Fixture {
    Fixture::pacific().pacific_war().variants(&[Variant::NavalLeaders])
}

fn with_ships(ships: &str, berth: &str) -> Station {
    let Flotilla { ship, berth, .. } = flotilla(Japan, ships, berth);
    Station::Ships(ship, berth)
}

/// A battle for control, between Halsey's ships and Ozawa's.
fn battle(american: &str, japanese: &str) -> Game {
    let fixture = admirals().ships(UnitedStates, american, BOX).ships(Japan, japanese, BOX);
    let posts = [("Halsey", with_ships(american, BOX)), ("Ozawa", with_ships(japanese, BOX))];
    with_only(fixture, &posts, step(Phase::Declarations, &[]))
}

// rule: 28.62
#[test]
fn o86_halsey_gives_four_carriers_six_dice_less_their_air_hits() {
    let mut game = battle("4 CV", "1 CV");
    assert_eq!(dice(&game), 6 + 2);
    assert_eq!(dice(game.roll(&[1, 1, 1, 1, 1, 1, 6, 1])), 5 + 2);
}

// rule: 28.62
#[test]
fn o87_an_admiral_adds_no_more_dice_than_his_ships_have_factors_and_none_without_skill() {
    assert_eq!(dice(&battle("1 CV", "9 SURF")), 2 + 9);
    let plain = Fixture::pacific().pacific_war().ships(UnitedStates, "1 CV", BOX).ships(Japan, "9 SURF", BOX);
    assert_eq!(dice(&plain.after(Phase::Declarations)), 1 + 9);
}

// rule: 28.62
#[test]
fn he_rolls_two_dice_less_one_when_his_last_ship_sinks() {
    let fate = |faces: [u8; 2]| {
        let mut game = battle("1 CV", "1 SURF");
        whereabouts(game.roll(&[1, 1, 6]).roll(&faces), "Halsey")
    };
    assert_eq!([[1, 2], [2, 3]].map(fate), ["out of the game", "in the force pool, for 5 BRPs"]);
}

// rule: 28.62
#[test]
fn he_rolls_when_he_withdraws_and_the_axis_is_less_forgiving() {
    let fate = |faces: [u8; 2]| {
        let fixture =
            Fixture::new().whole_war().variants(&[Variant::NavalLeaders]).brps(Britain, 90).war(Britain, Germany);
        let fixture =
            fixture.ships(Britain, "2 SURF", "control North Sea").ships(Germany, "2 SURF", "control North Sea");
        let mut game = fixture.after(Phase::Declarations);
        whereabouts(throw(&mut game, 1).act(sea::Action::Withdraw.into()).roll(&faces), "Raeder")
    };
    assert_eq!(fate([3, 3]), "in the force pool, for 1 BRP");
    assert!(fate([3, 4]).starts_with("with the SURF in"));
}

// rule: 28.62
#[test]
fn o88_yamamoto_costs_five_and_sails_with_the_first_ships_to_leave() {
    let tokyo = admirals().rules().map.capital(Japan).unwrap().to_string();
    let fixture = admirals().ships(Japan, "8 CV", &tokyo).ships(Japan, "9 SURF", &tokyo);
    let mut game = with_only(fixture.clone(), &[], step(Phase::Builds, &[Japan]));
    assert_eq!(press(press(press(&mut game, "Admirals"), "Buy Yamamoto"), "8 CV").brps_lost(Japan), 5);

    let posts = [("Yamamoto", with_ships("8 CV", &tokyo)), ("Nagumo", with_ships("8 CV", &tokyo))];
    let mut game = with_only(fixture, &posts, drawn(Japan, Chit::Naval));
    assert!(whereabouts(press(&mut game, "Move Nagumo"), "Nagumo").starts_with("with the SURF"));

    let fixture = Fixture::new().whole_war().variants(&[Variant::NavalLeaders]).ships(Germany, "9 SURF", "1314");
    let mut game = fixture.phase(Phase::Redeployment, Germany);
    let force = sailing::Target::Ships(flotilla(Germany, "2 SURF", "1314"));
    assert!(whereabouts(game.act(sea::Action::Send { force, to: hex("1412") }.into()), "Raeder").contains("Kiel"));
}

// rule: 28.62
#[test]
fn britain_has_two_admirals_at_once_and_the_united_states_and_japan_three() {
    let rules = super::seated("world-1943", &[Variant::NavalLeaders]).unwrap();
    let now = rules.situation(&rules.scenario.position);
    let afloat =
        |nation| now.leaders().filter(|&(id, it)| it.nation == nation && now.station(id) != Station::Pool).count();
    assert_eq!([Britain, UnitedStates, Japan, Germany].map(afloat), [2, 3, 3, 1]);
}

// rule: 28.62
#[test]
fn a_side_has_one_admiral_in_the_boxes_of_a_zone() {
    let fixture = admirals().ships(UnitedStates, "4 CV", BOX).ships(Japan, "1 SURF", BOX);
    let posts = ["Fletcher", "Halsey"].map(|name| (name, with_ships("4 CV", BOX)));
    assert_eq!(dice(&with_only(fixture, &posts, step(Phase::Declarations, &[]))), 4 + 2 + 1);

    let fixture = Fixture::new().whole_war().variants(&[Variant::NavalLeaders]).brps(Britain, 90).war(Britain, Germany);
    let posts = ["Cunningham", "Vian"].map(|name| (name, with_ships("9 SURF", "0717")));
    let mut game = with_only(fixture.ships(Britain, "20 SURF", "0717"), &posts, step(Phase::SeaControl, &[Britain]));
    let Berth::Box(to) = "control North Sea".parse().unwrap() else { unreachable!() };
    for ships in ["10 SURF", "2 SURF"] {
        let force = sailing::Target::Ships(flotilla(Britain, ships, "0717"));
        game.act(sea::Action::Post(vec![sea::Posting { force, to }]).into());
    }
    assert_eq!(["Cunningham", "Vian"].map(|it| whereabouts(&game, it).contains("North Sea")), [true, false]);
}
