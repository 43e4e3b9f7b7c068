use hexfront_war_in_europe::{
    campaign::politics::entente,
    nations::{east, limits},
};

use super::*;

/// The level map, all of it France, with the sea down column D09.
fn france() -> Fixture {
    let land =
        Fixture::new().campaign(Form::West).country(France, "D1001..D2020").terrain(Terrain::Sea, "D0901..D0920");
    land.date("2/7/40").unit(FRENCH, "D1515 D1516")
}

// rule: 43.9, 43.91, 43.93, 43.94
#[test]
fn until_1941_only_one_commonwealth_unit_stacks_with_the_french() {
    let mixed = |date| france().date(date).unit(BRITISH, "D1515 D1517").movement(Allies).may_march("D1517-16");
    assert_eq!(["2/7/40", "2/7/41"].map(mixed), ["43.91", ALLOWED]);
    let standard = france().script(Script::Poland).with_scenario(|it| it.form = Form::Standard);
    assert_eq!(standard.unit(BRITISH, "D1515 D1517").movement(Allies).may_march("D1517-16"), ALLOWED);
    assert_eq!(france().unit(BRITISH, "D1517").movement(Allies).may_march("D1517-16"), ALLOWED);
}

// rule: 43.92
#[test]
fn the_british_face_the_germans_only_in_a_line_from_the_coast() {
    let length = |units| entente::british_front(&france().units(units, BRITISH, "D1212").movement(Allies).now());
    assert_eq!([21, 22, 25, 26].map(length), [5, 6, 6, 7]);
    let line = "D1010 D1110 D1210 D1310 D1410 D1510 D1610";
    let front =
        france().unit(BRITISH, line).unit(INFANTRY, "D1009 D1209 D1409 D1509 D1609").hold(Allies, "D1011..D1914");
    let mut game = front.phase(Allies, Phase::Interdiction);
    assert_eq!(entente::misplaced(&game.now()).len(), 1);
    assert_eq!(game.done().ids(line).len(), 6);
}

// rule: 43.62
#[test]
fn france_watches_the_italian_border_while_italy_is_neutral() {
    let alps = france().country(Italy, "D1514").neutral("D1514").hold(Allies, "D1413..D1413");
    let alone = alps.with(|it| it.units[1].at = Whereabouts::Dead);
    assert_eq!(alone.clone().movement(Allies).may_march("D1515-17"), "43.62");
    assert_eq!(alone.aligned(Nation::Italian, Some(Axis)).movement(Allies).may_march("D1515-17"), ALLOWED);
}

// rule: 48.6, 48.65
#[test]
fn the_iraq_revolt_takes_a_division_from_africa_and_holds_it_there() {
    let mut game = west().date("1/5/41").land(Allies, Iraq).unit(BRITISH, "E5425 B2533").turn(Allies);
    assert_eq!(game.expect("Allies: Politics").may_pick(&[1]), "48.65");
    game.pick(&[0]).end_turn().end_turn().skip_to("Allies: Movement");
    assert_eq!(game.whereabouts(0), "J3833");
    assert_eq!(limits::may_enter(&game.now(), &game.unit(0), Allies, hex("J0929")).unwrap_err().0, "48.65");
}

// rule: 48.61
#[test]
fn a_unit_is_sent_to_iran_if_none_has_gone() {
    let asked = |at| west().date("1/9/41").land(Allies, Iran).unit(BRITISH, at).turn(Allies).asked();
    assert_eq!(["E5425", "J5133"].map(|at| asked(at) == "Allies: Politics"), [true, false]);
}

// rule: 42.69
#[test]
fn a_railway_through_turkey_lifts_the_african_limit() {
    let crowded = west().land(Axis, Egypt).units(10, INFANTRY, "E5425").unit(INFANTRY, "D2607");
    let lands = [Hungary, Yugoslavia, Bulgaria, Greece, Turkey, LevantStates, Palestine];
    let linked = lands.into_iter().fold(crowded.clone(), |it, land| it.land(Axis, land));
    let fits = |fixture: Fixture| {
        let game = fixture.movement(Axis);
        limits::may_enter_africa(&game.now(), &[game.unit(10)], hex(&at("Tripoli"))).is_ok()
    };
    assert_eq!([crowded, linked].map(fits), [false, true]);
}

// rule: 42.66
#[test]
fn gibraltar_lets_german_ships_into_the_mediterranean() {
    let game = west().hold(Axis, "A1425").movement(Axis);
    let early = west().movement(Axis);
    let has_entry = |game: &Game| sea::Lift::German.waters(&game.now()).include(Some(Sea::CentralMediterranean));
    assert_eq!([&early, &game].map(has_entry), [false, true]);
}

// rule: C5.4, C6.4
#[test]
fn one_front_waits_for_the_other_in_1943_and_1944() {
    let moving = |begins: &str, turn: u16| {
        let date = begins.parse::<Date>().unwrap().after(turn - 1).to_string();
        let game = at_war_in_the_east(&date).game_turn(turn).unit(INFANTRY, "G0714 C3513").movement(Axis);
        [0, 1].map(|unit| land::may_move(&game.now(), &game.unit(unit)).is_ok())
    };
    assert_eq!(
        [moving("2/7/43", 2), moving("2/7/43", 3), moving("2/6/44", 1)],
        [[true, false], [true; 2], [false, true]]
    );
}

fn whole_war() -> Fixture {
    Fixture::new().campaign(Form::Europe).source(Axis, "D0610").source(Allies, "D1410").source(Soviet, "D1420")
}

// rule: C8.0, S2.44
#[test]
fn the_first_attack_on_france_is_a_blitzkrieg_whenever_it_comes() {
    let fixture = whole_war().country(France, "D1010..D1215").hold(Allies, "D1010..D1215");
    let fixture = fixture.unit(INFANTRY, "D1009").unit(FRENCH, "D1011");
    let cost = |fixture: Fixture| fixture.movement(Axis).cost("D1009-10");
    assert_eq!([fixture.clone(), fixture.clone().knows(Fact::WestInvaded, 1)].map(cost), [2, 3]);
    let mut game = fixture.movement(Axis);
    game.march("D1009-10").skip_to("Allies: Movement");
    assert_eq!(rail::may_travel(&game.now(), &game.unit(1)).unwrap_err().rule, "S2.44");
}

// rule: C8.0, S3.41, U5.0
#[test]
fn the_first_turn_of_total_war_is_a_surprise_and_its_conquests_need_garrisons() {
    let invaded = |date: &str| whole_war().with(|it| it.total_war = Some(date.parse().unwrap()));
    let cost = |date| {
        let east = invaded(date).front(Front::East, "D1005..D1215").region(Region::Soviet1941, "D1010..D1215");
        east.unit(INFANTRY, "D1009").unit(RIFLES, "D1011").movement(Axis).cost("D1009-10")
    };
    assert_eq!([CLEAR, "4/6/41"].map(cost), [2, 3]);
    assert_eq!(east::weak_garrisons(&invaded(CLEAR).hold(Axis, "D1420").movement(Axis).now()), hexes("D1420"));
}
