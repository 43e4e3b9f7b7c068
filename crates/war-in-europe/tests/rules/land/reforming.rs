use super::*;
use crate::support::*;

fn combine(units: &[u16], upgrade: bool) -> Command {
    Command::Combine { units: units.iter().copied().map(UnitId).collect(), upgrade }
}

fn break_down(spill: Option<&str>) -> Command {
    Command::BreakDown { unit: UnitId(0), spill: spill.map(hex) }
}

// rule: 17.0, 17.1, 17.12, 17.13
#[test]
fn three_battlegroups_make_a_division_that_rests_for_the_turn_even_out_of_supply() {
    let fixture = Fixture::west().units(3, INFANTRY, "D4010").marked(Mark::Reduced).unit(INFANTRY, "D4012");
    let mut game = fixture.unit(BRIGADE, "D4011").turn(Axis);
    assert_eq!([game.may(combine(&[0, 1], false)), game.may(combine(&[0, 1, 1], false))], ["17.1"; 2]);
    assert_eq!(game.give(combine(&[0, 1, 2], false)).faces("D4010"), "6-5");
    assert_eq!(game.done().may_march("D4010-09"), "18.13");
    assert_eq!(game.done().may_attack("D4010", "D4011"), "18.13");
    assert_eq!(game.end_turn().may_march("D4010-09"), ALLOWED);
}

// rule: 17.11, 17.14, 17.15
#[test]
fn only_like_battlegroups_of_one_nation_in_one_hex_and_off_the_train_combine() {
    let two = || Fixture::west().units(2, INFANTRY, "D1010").marked(Mark::Reduced);
    for fixture in [
        two().unit(INFANTRY, "D1011").marked(Mark::Reduced),
        two().unit(INFANTRY, "D1010"),
        two().unit(WEAKLING, "D1010"),
        two().unit(PANZER, "D1010").marked(Mark::Reduced),
        two().unit("Italian 6-5/1-5 infantry division", "D1010").marked(Mark::Reduced),
        two().unit(INFANTRY, "D1010").marked(Mark::Reduced).marked(Mark::Entrained),
        Fixture::west().units(3, WEAKLING, "D1010"),
    ] {
        assert_eq!(fixture.phase(Axis, Phase::Reinforcement).may(combine(&[0, 1, 2], false)), "17.1");
    }
}

// rule: 17.16
#[test]
fn security_and_static_battlegroups_may_make_an_infantry_division() {
    for (counter, upgrade, face) in [(SECURITY, false, "6-3"), (SECURITY, true, "6-5"), (STATIC, true, "6-5")] {
        let mut game = Fixture::west().units(3, counter, "D1010").marked(Mark::Reduced).turn(Axis);
        assert_eq!(game.give(combine(&[0, 1, 2], upgrade)).faces("D1010"), face);
    }
    let game = Fixture::west().units(3, PANZER, "D1010").marked(Mark::Reduced).turn(Axis);
    assert_eq!(game.may(combine(&[0, 1, 2], true)), "18.15");
}

// rule: 17.2, 17.22, 17.24, 17.26, 17.27
#[test]
fn a_rifle_corps_breaks_down_for_good_into_three_resting_divisions_even_out_of_supply() {
    for counter in [RIFLE_CORPS, "Soviet 5-5/1-5 infantry corps"] {
        let mut game = Fixture::east().unit(counter, "D4010").unit(RIFLES, "D1410").turn(Soviet);
        assert_eq!(game.give(break_down(None)).faces("D4010"), "1-4 1-4 1-4");
        assert_eq!(game.may(combine(&[2, 3, 4], false)), "17.1");
        assert_eq!(game.done().may_march("D4010-11"), "18.13");
    }
}

// rule: 17.23, 17.27
#[test]
fn the_fourth_brigade_of_a_mobile_corps_goes_next_door() {
    for (counter, faces) in [(TANK_CORPS, "2-5 2-5 2-5 3-5"), ("Soviet 9-6/2-6 mechanized corps", "3-5 3-5 3-5 2-5")] {
        let fixture = Fixture::east().unit(counter, "D1010").hold(Soviet, "D1011-12").units(3, RIFLES, "D1009");
        let mut game = fixture.turn(Soviet);
        assert_eq!([None, Some("D1012"), Some("D1009")].map(|spill| game.may(break_down(spill))), ["17.23"; 3]);
        assert_eq!(game.give(break_down(Some("D1011"))).faces("D1010-11"), faces);
        assert_eq!(game.ids("D1011").len(), 1);
    }
}

// rule: 17.2, 17.21, 17.25
#[test]
fn only_a_whole_soviet_corps_alone_and_off_the_train_breaks_down() {
    let corps = || Fixture::east().unit(RIFLE_CORPS, "D1010");
    for (fixture, side, rule) in [
        (corps().unit(RIFLES, "D1010"), Soviet, "17.2"),
        (corps().marked(Mark::Entrained), Soviet, "17.25"),
        (corps().marked(Mark::Reduced), Soviet, "17.21"),
        (Fixture::east().unit(PANZER, "D1010"), Axis, "17.21"),
    ] {
        assert_eq!(fixture.phase(side, Phase::Reinforcement).may(break_down(None)), rule);
    }
}
