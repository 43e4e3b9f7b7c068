//! The first winter (U4.0, 42.49) and the Axis garrisons (U5.0).

use super::*;
use hexfront_war_in_europe::charts::CombatResult::*;

fn winter(date: &str) -> Fixture {
    let fixture = invaded_on(eastern_front(), "1/7/41").date(date).climate(Climate::Severe, "D0801..D3034");
    fixture.region(Region::Soviet1941, "D0801..D3034").country(Country::Ussr, "D0801..D3034")
}

// rule: U4.0, U4.2
#[test]
fn each_snow_turn_of_the_first_winter_reduces_an_infantry_division_in_the_severe_area() {
    let army = |date| winter(date).unit(INFANTRY, "D0810 D0811 D0710").unit(PANZER, "D0812").turn(Axis);
    let mut game = army(SNOW);
    game.expect("Axis: Frostbite");
    assert_eq!([&[3][..], &[4], &[1, 2], &[], &[999]].map(|units| game.may_pick(units)), ["U4.2"; 5]);
    assert_eq!(game.pick(&[2]).faces("D0810 D0811"), "6-5 1-5");
    assert_eq!([MUD, "4/3/42", "1/12/42"].map(|date| army(date).asked() == "Axis: Frostbite"), [false, true, false]);
}

fn counterattack(fixture: Fixture) -> Game {
    let mut game = fixture.unit(ITALIAN, "D1210").unit(RIFLE_CORPS, "D1310").combat(Soviet);
    game.fight("D1310", "D1210", AEx);
    game
}

// rule: U4.3
#[test]
fn in_the_first_winter_the_soviets_may_retreat_instead_of_any_result() {
    let mut game = counterattack(winter(SNOW));
    game.expect("Soviet: Swap").act(Action::Agree).expect("Soviet: Retreat").as_proposed();
    assert_eq!((game.unit(2).face().to_string(), game.faces("D1310")), ("4-4".into(), String::new()));
    assert!(counterattack(winter(SNOW)).done().unit(2).is(Mark::Reduced));
    for fixture in [winter(CLEAR), winter(SNOW).climate(Climate::Moderate, "D1210")] {
        assert!(counterattack(fixture).unit(2).is(Mark::Reduced));
    }
}

// rule: U4.3
#[test]
fn that_retreat_does_not_spare_an_unsupplied_attacker() {
    let cut_off = winter(SNOW).hold(Axis, "D1410").unit(RIFLE_CORPS, "D1310");
    let mut game = counterattack(cut_off);
    game.act(Action::Agree).skip_to("Soviet: Combat");
    assert!(game.unit(1).is(Mark::Reduced) || game.unit(3).is(Mark::Reduced));
}

// rule: 42.49, 42.492
#[test]
fn for_eight_snow_turns_rumanians_in_russia_neither_attack_nor_approach_the_soviets() {
    let army = |date| winter(date).unit(RUMANIAN, "D0910 D0914").unit(RIFLES, "D0911 D0916");
    assert_eq!([MUD, SNOW].map(|date| army(date).combat(Axis).may_attack("D0910", "D0911")), [ALLOWED, "42.492"]);
    assert_eq!([MUD, SNOW].map(|date| army(date).movement(Axis).may_march("D0914-15")), [ALLOWED, "42.492"]);
}

// rule: 42.49, 42.491, 42.492
#[test]
fn rumanians_still_in_russia_after_the_eighth_snow_turn_are_lost_for_good() {
    let after = |date| {
        let game = close_turn(winter(date).country(Country::Rumania, "D0705").unit(RUMANIAN, "D0910 D0705"));
        [game.whereabouts(1), game.whereabouts(2)]
    };
    assert_eq!([after("3/13/41"), after("4/13/41")], [["D0910", "D0705"], ["Gone", "D0705"]]);
}

/// The Axis holds the centre D1410, and ends its turn.
fn occupation(fixture: Fixture) -> Game {
    let mut game = fixture.source(Soviet, "D3030").hold(Axis, "D1410").phase(Axis, Phase::Interdiction);
    game.done();
    game
}

// rule: U5.0, U5.5
#[test]
fn a_centre_needs_six_printed_points_of_infantry_on_it_or_beside_it() {
    let is_weak = |counter, at| {
        occupation(eastern_front().hold(Soviet, "D0610").unit(counter, at).unit(RIFLES, "D3031")).asked() == "dice 1"
    };
    assert_eq!([is_weak(INFANTRY, "D1411"), is_weak(ITALIAN, "D1409-11")], [false; 2]);
    assert_eq!([is_weak(INFANTRY, "D1412"), is_weak(ITALIAN, "D1410-11"), is_weak(PANZER, "D1410")], [true; 3]);
}

// rule: U5.1, U5.2
#[test]
fn on_a_one_a_division_rises_there_or_beside_it_and_moves_in_the_same_turn() {
    let mut game = occupation(eastern_front().unit(PANZER, "D1410").units(3, RIFLES, "D1409"));
    game.roll(&[1]).expect("Soviet: Uprising");
    assert_eq!(["D1410", "D1409", "D1412"].map(|at| game.verdict(Action::Place(hex(at)))), ["U5.2"; 3]);
    game.act(Action::Place(hex("D1411"))).skip_to("Soviet: Movement");
    assert_eq!((game.faces("D1411"), game.may_march("D1411-12")), ("1-4".into(), ALLOWED));
}

// rule: U5.2
#[test]
fn no_division_rises_where_there_is_no_room() {
    let mut game = occupation(eastern_front().unit(PANZER, "D1409-11 D1310-11 D1510-11").unit(RIFLES, "D3031"));
    game.roll(&[1]).expect("Soviet: Movement");
}

// rule: U5.3, U5.4
#[test]
fn each_weak_centre_on_the_map_rolls_once() {
    let mut game = occupation(eastern_front().source(Soviet, "D1420").hold(Axis, "D1420"));
    game.expect("dice 2").roll(&[2, 1]).as_proposed();
    assert_eq!((game.faces("D1410"), game.faces("D1420")), (String::new(), "1-4".into()));
}
