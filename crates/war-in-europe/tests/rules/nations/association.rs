use super::*;
use hexfront_war_in_europe::charts::CombatResult;

// rule: 37.0
#[test]
fn either_associate_may_break_with_the_other_and_it_takes_both_to_make_up() {
    let mut game = three_sides().unit(BRITISH, "D1410").movement(Allies);
    assert_eq!(game.may(Command::Associate(true)), "37.0");
    assert!(game.give(Command::Associate(false)).now().are_hostile(Allies, Soviet));
    let mut refused = three_sides().knows(Fact::Estranged, 1).movement(Soviet);
    refused.give(Command::Associate(true)).expect("Allies: Associate").done();
    assert!(refused.now().are_hostile(Allies, Soviet) && refused.may(Command::Associate(true)) == "37.0");
    game.give(Command::Associate(true)).expect("Soviet: Associate").act(Action::Agree);
    assert!(!game.now().are_hostile(Allies, Soviet));
}

// rule: 37.0, 43.81, 42.61
#[test]
fn a_player_commands_all_his_own_nations_and_none_of_his_associates() {
    let game = three_sides().unit(FRENCH, "D1411").unit(RIFLES, "D1420").movement(Allies);
    assert_eq!(game.may_march("D1411-12"), ALLOWED);
    assert_eq!(game.may(Command::Move(Move::along(UnitId(1), hexes("D1421")))), "4.1");
    assert_eq!(three_sides().movement(Axis).may(Command::Associate(false)), "37.0");
}

// rule: 37.0, 37.2
#[test]
fn supply_passes_an_associate_until_he_turns() {
    let corridor = three_sides().terrain(Terrain::Sea, "D1301..D1318 D1501..D1518").unit(BRITISH, "D1415");
    let mut game = corridor.unit(RIFLES, "D1412").movement(Soviet);
    assert!(game.is_supplied("D1415"));
    assert!(!game.give(Command::Associate(false)).is_supplied("D1415"));
}

// rule: 37.1
#[test]
fn associates_ignore_each_others_zones_but_never_share_a_hex() {
    let game = three_sides().unit(BRITISH, "D1411").unit(RIFLES, "D1512 D1514").movement(Allies);
    assert_eq!(game.may_march("D1411-16"), ALLOWED);
    assert_eq!([game.may_march("D1411-12 D1512"), game.may_march("D1411-12 D1512 D1612")], ["37.1"; 2]);
}

// rule: 37.2
#[test]
fn an_associates_railway_is_no_use_and_his_unit_cancels_no_zone() {
    let along = |side| {
        three_sides().railway(side, "D1411-30").track("D1410-11").repaired(Allies, "D1410").unit(BRITISH, "D1530")
    };
    assert_eq!([Allies, Soviet].map(|side| along(side).movement(Allies).is_supplied("D1530")), [true, false]);
    let past = |counter| {
        let corridor = three_sides().terrain(Terrain::Sea, "D1301..D1318 D1501..D1511 D1513..D1518");
        corridor
            .unit(INFANTRY, "D1512")
            .unit(counter, "D1412 D1413 D1411")
            .unit(BRITISH, "D1415")
            .movement(Allies)
            .is_supplied("D1415")
    };
    assert_eq!([BRITISH, RIFLES].map(past), [true, false]);
}

// rule: 37.3
#[test]
fn associates_do_not_attack_one_unit_twice_in_a_game_turn() {
    for (fixture, verdict) in [(three_sides(), "37.3"), (three_sides().knows(Fact::Estranged, 1), ALLOWED)] {
        let mut game = fixture
            .unit(INFANTRY, "D1215")
            .unit(BRITISH, "D1214")
            .units(3, RIFLE_CORPS, "D1216")
            .unit(INFANTRY, "D1217")
            .combat(Allies);
        game.fight("D1214", "D1215", CombatResult::AEx).skip_to("Soviet: Combat");
        assert_eq!(game.may_attack("D1216", "D1215"), verdict);
    }
}

// rule: 37.4
#[test]
fn no_enemy_moves_between_two_associates() {
    let mut game = three_sides().unit(INFANTRY, "D0610").unit(BRITISH, "D1410").unit(RIFLES, "D1420").turn(Axis);
    game.end_turn();
    let opener = |event: &Event| match event {
        Event::PhaseBegan { player, phase: Phase::Movement } => Some(*player),
        _ => None,
    };
    assert_eq!(game.events.iter().filter_map(opener).take(3).collect::<Vec<_>>(), [Axis, Allies, Soviet]);
}
