use super::*;
use crate::support::*;

// rule: 3.11, 3.12, 3.13
#[test]
fn units_march_along_columns_and_over_the_seams_of_the_sheets() {
    let fixture = Fixture::new().unit(PANZER, "C1920 A3814 A3845 C2033").source(Axis, "C1921");
    let game = fixture.movement(Axis);
    assert_eq!(game.may_march("C1920-28"), ALLOWED);
    assert_eq!(hex("C1928").on_grid().row, hex("C4728").on_grid().row);
    for path in ["A3814 C0115", "A3814 C0116", "A3845 D0113", "A3845 D0114", "C2033 D2001 D2002"] {
        assert_eq!(game.may_march(path), ALLOWED, "{path}");
    }
    assert_eq!([game.may_march("A3814 C0117"), game.may_march("A3845 D0112")], ["5.0"; 2]);
}

// rule: 3.22.1, 6.53
#[test]
fn only_a_combat_unit_cuts_the_track_that_it_crosses() {
    let fixture = Fixture::west().railway(Allies, "D1110-14").unit(TRUCKS, "D1010").unit(INFANTRY, "D1012");
    let mut game = fixture.movement(Axis);
    game.march("D1010 D1110").march("D1012 D1112 D1212");
    assert_eq!(game.now().rails.allies, area("D1110-11 D1113-14"));
    assert!(game.now().rails.axis.is_empty());
}

// rule: 3.22, 5.22, 6.67
#[test]
fn a_support_unit_has_no_zone_but_bars_its_own_hex() {
    for counter in [TRUCKS, REPAIR] {
        let game = Fixture::west().unit(counter, "D1012").unit(BRITISH, "D1010").movement(Allies);
        assert!(game.now().enemy_zone(Allies).is_empty());
        assert_eq!(game.may_march("D1010-12"), "5.22");
    }
}

// rule: 3.21, 3.24
#[test]
fn a_counter_may_attack_and_defend_with_different_strengths() {
    let fixture = Fixture::west().unit(STATIC, "D1010").unit(BRITISH, "D1011");
    assert_eq!(fixture.clone().combat(Allies).strengths("D1011", "D1010"), "6 to 5");
    assert_eq!(fixture.combat(Axis).may_attack("D1010", "D1011"), "11.1");
}

// rule: 3.25, 14.42
#[test]
fn a_player_may_reduce_or_remove_his_own_units_before_any_moves() {
    let fixture = Fixture::west().unit(INFANTRY, "D1010-11").unit(TRUCKS, "D1012").unit(BRITISH, "D1410");
    let mut game = fixture.movement(Axis);
    assert_eq!(game.give(Command::Disband(UnitId(0))).faces("D1010"), "1-5");
    game.give(Command::Disband(UnitId(0))).give(Command::Disband(UnitId(2)));
    assert_eq!([game.whereabouts(0), game.whereabouts(2)], ["Dead"; 2]);
    assert_eq!(game.may(Command::Disband(UnitId(3))), "4.1");
    assert_eq!(game.march("D1011-12").may(Command::Disband(UnitId(1))), "3.25");
}

// rule: 3.25
#[test]
fn he_may_also_give_up_points_that_are_not_in_use() {
    let fixture = Fixture::west().flying(Axis, Front::West, air::Missions { ground: 2, ..Default::default() });
    let mut game = fixture.stock("German air west", 5).stock("Commonwealth air west", 5).movement(Axis);
    let scrap = |stock: &str, points| Command::Scrap { stock: stock.parse().unwrap(), points };
    assert_eq!([game.may(scrap("German air west", 4)), game.may(scrap("Commonwealth air west", 1))], ["3.25"; 2]);
    assert_eq!(game.give(scrap("German air west", 3)).stock("German air west"), 2);
}

// rule: 3.27
#[test]
fn a_hex_belongs_to_whoever_passed_through_it_last() {
    let mut game = Fixture::west().unit(BRITISH, "D1010").movement(Allies);
    game.march("D1010-12");
    assert_eq!(["D1010", "D1011", "D1012", "D1111"].map(|at| game.holder(at).unwrap()), [Allies, Allies, Allies, Axis]);
}

// rule: 4.1
#[test]
fn no_order_can_name_a_unit_that_does_not_exist() {
    let (fixture, unit, at) = (Fixture::west().unit(BRITISH, "D1010"), UnitId(u16::MAX), hex("D1010"));
    let step = Move::along(unit, vec![at]);
    for (phase, command) in [
        (Phase::Reinforcement, Command::Enter { unit, hex: at, entrained: false }),
        (Phase::Reinforcement, Command::Rebuild { unit, front: None, upgrade: false }),
        (Phase::Reinforcement, Command::Combine { units: vec![unit; 3], upgrade: false }),
        (Phase::Reinforcement, Command::BreakDown { unit, spill: None }),
        (Phase::Reinforcement, Command::Disband(unit)),
        (Phase::Movement, Command::Move(step.clone())),
        (Phase::Movement, Command::Overrun { moves: vec![step], capture: true }),
        (Phase::Rail, Command::Rail(Train { unit, from: None, to: at, then: Exit::Stay })),
        (Phase::Fortification, Command::Fortify(unit)),
        (Phase::Fortification, Command::Unfortify(unit)),
    ] {
        assert_eq!(fixture.clone().phase(Axis, phase).may(command), "4.1");
    }
    let attack = Attack { units: vec![unit], targets: vec![at], air_support: false };
    assert_eq!(fixture.combat(Axis).verdict(Action::Attack(vec![attack])), "4.1");
}
