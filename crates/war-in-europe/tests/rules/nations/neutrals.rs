use super::*;
use Country::*;

fn neutral(fixture: Fixture, country: Country, hexes: &str) -> Fixture {
    fixture.country(country, hexes).neutral(hexes)
}

/// The Netherlands, Belgium and Luxembourg lie down column D10, with a German and a Briton beside each.
fn low_countries() -> Fixture {
    let lands = [(Netherlands, "D1004..D1106"), (Belgium, "D1009..D1111"), (Luxembourg, "D1014..D1116")];
    let fixture = lands.into_iter().fold(Fixture::west(), |fixture, (country, hexes)| neutral(fixture, country, hexes));
    let armies = fixture.unit(DUTCH, "D1106").unit(BELGIAN, "D1111");
    let armies = armies.aligned(Nation::Dutch, None).aligned(Nation::Belgian, None);
    armies.unit(INFANTRY, "D0904 D0909 D0914").unit(BRITISH, "D1204 D1209 D1214")
}

fn sides(game: &Game) -> [Option<Side>; 2] {
    [Nation::Dutch, Nation::Belgian].map(|nation| game.now().side_of(nation))
}

// rule: 43.0, 43.26, 43.36
#[test]
fn invading_the_netherlands_brings_in_belgium_but_not_the_reverse() {
    let mut game = low_countries().movement(Axis);
    assert_eq!(sides(game.march("D0904 D1004")), [Some(Allies); 2]);
    assert_eq!(
        [game.holder("D1004"), game.holder("D1005"), game.holder("D1010")],
        [Some(Axis), Some(Allies), Some(Allies)]
    );
    assert_eq!(sides(low_countries().movement(Axis).march("D0909 D1009")), [None, Some(Allies)]);
}

// rule: 48.0, 48.5
#[test]
fn luxembourg_submits_and_brings_in_belgium() {
    let mut game = low_countries().movement(Axis);
    assert_eq!((sides(game.march("D0914 D1014")), game.holder("D1116")), ([None, Some(Allies)], Some(Axis)));
}

// rule: 43.0, 43.36, 48.5
#[test]
fn an_allied_violation_disarms_the_low_countries() {
    let left = |path| {
        let mut game = low_countries().movement(Allies);
        game.march(path);
        [0, 1].map(|unit| game.unit(unit).is_alive())
    };
    assert_eq!(["D1204 D1104", "D1209 D1109", "D1214 D1114"].map(left), [[false, false], [true, false], [true, false]]);
    let mut game = low_countries().movement(Axis);
    game.march("D0909 D1009").skip_to("Allies: Movement").march("D1214 D1114");
    assert!(game.unit(1).is_alive(), "Belgium is an ally by now");
}

// rule: 48.1
#[test]
fn danzig_goes_to_the_german_who_enters_it() {
    let mut game = neutral(Fixture::west(), Danzig, "D1010 D1011").unit(INFANTRY, "D0910").movement(Axis);
    assert_eq!(game.march("D0910 D1010").holder("D1011"), Some(Axis));
}

// rule: 42.0
#[test]
fn a_pro_axis_neutral_is_disarmed_by_the_axis_and_roused_by_the_allies() {
    let italy = neutral(Fixture::west(), Italy, "D1008..D1115").unit(ITALIAN, "D1015").aligned(Nation::Italian, None);
    let fixture = italy.unit(INFANTRY, "D0910").unit(BRITISH, "D1210");
    let mut game = fixture.clone().movement(Axis);
    assert_eq!((game.march("D0910 D1010").whereabouts(0), game.holder("D1015")), ("Gone".into(), Some(Axis)));
    let mut game = fixture.movement(Allies);
    game.march("D1210 D1110");
    assert_eq!((game.now().owner(&game.unit(0)), game.holder("D1015")), (Some(Axis), Some(Axis)));
}

// rule: 42.26
#[test]
fn italy_enters_the_war_once_the_axis_is_beside_paris() {
    let side = |at| {
        let fixture = neutral(Fixture::west().script(Script::France1940), Italy, "D2020").unit(INFANTRY, at);
        close_turn(fixture).now().side_of(Nation::Italian)
    };
    assert_eq!(["C2210", "C2211"].map(side), [Some(Axis), None]);
}

fn barbarossa(turn: u16) -> Fixture {
    let lands = neutral(neutral(Fixture::east(), Hungary, "D1010"), Finland, "D1015..D1120");
    lands.script(Script::Barbarossa).game_turn(turn).unit(INFANTRY, "D0910 D0915").unit(RIFLES, "D1110 D1215")
}

// rule: 46.16
#[test]
fn finland_stays_neutral_for_barbarossas_first_turn_whatever_the_germans_do() {
    let mut game = barbarossa(1).unit(FINNISH, "D1120").aligned(Nation::Finnish, None).movement(Axis);
    game.march("D0915 D1015").skip_to("Soviet: Movement");
    assert_eq!((game.now().owner(&game.unit(4)), game.may_march("D1215 D1115")), (None, "S3.44"));
    game.end_turn();
    assert_eq!((game.now().owner(&game.unit(4)), game.holder("D1115")), (Some(Axis), Some(Axis)));
}

// rule: 46.11
#[test]
fn neutral_finns_have_no_zone_in_the_ceded_land() {
    let ceded = barbarossa(1).region(Region::CededFinland, "D1119").unit(FINNISH, "D1120");
    let has_zone = |side| {
        ceded.clone().aligned(Nation::Finnish, side).movement(Soviet).now().enemy_zone(Soviet).contains(hex("D1119"))
    };
    assert_eq!([None, Some(Axis)].map(has_zone), [false, true]);
}

// rule: 42.36, E8.0
#[test]
fn hungary_joins_on_turn_five_and_may_be_invaded_from_turn_ten() {
    assert_eq!(barbarossa(4).movement(Axis).may_march("D0910 D1010"), "S3.45");
    assert_eq!([3, 4].map(|turn| close_turn(barbarossa(turn)).now().side_of(Nation::Hungarian)), [None, Some(Axis)]);
    let invasion = |turn| barbarossa(turn).hold(Axis, "D1010").movement(Soviet).may_march("D1110 D1010");
    assert_eq!([9, 10].map(invasion), ["E8.0", ALLOWED]);
}
