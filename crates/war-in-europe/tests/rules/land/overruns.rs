use hexfront_war_in_europe::charts::CombatResult::*;

use super::*;
use crate::support::*;

// rule: 5.7, 5.79, 9.22, 11.31
#[test]
fn an_overrun_costs_two_points_more_ignores_its_victims_zone_and_moves_on() {
    let fixture = Fixture::east().units(2, PANZER, "D1009").unit(RIFLE_CORPS, "D1011").marked(Mark::Reduced);
    let mut game = fixture.movement(Axis);
    game.overrun("D1009-11");
    assert_eq!((game.whereabouts(2).as_str(), game.holder("D1011")), ("Dead", Some(Axis)));
    assert_eq!([game.may_march("D1011-15"), game.may_march("D1011-16")], [ALLOWED, "5.6"]);
}

// rule: 5.7, 5.71
#[test]
fn an_overrun_needs_thirteen_to_one_against_the_whole_hex() {
    let thirteen = || Fixture::east().unit(PANZER, "D1010").unit(CAVALRY, "D1010");
    assert_eq!(thirteen().unit(RIFLES, "D1011").movement(Axis).may_overrun("D1010-11"), ALLOWED);
    assert_eq!(thirteen().units(2, RIFLES, "D1011").movement(Axis).may_overrun("D1010-11"), "5.7");
    let twelve = Fixture::east().units(2, INFANTRY, "D1010").unit(RIFLES, "D1011");
    assert_eq!(twelve.movement(Axis).may_overrun("D1010-11"), "5.7");
}

// rule: 5.7
#[test]
fn overrunners_may_start_apart_but_enter_by_one_side() {
    let game = Fixture::east().unit(PANZER, "D1010 D1110").unit(RIFLES, "D1011").movement(Axis);
    let joined = |path| {
        let moves = vec![Move::along(UnitId(0), hexes("D1011")), Move::along(UnitId(1), hexes(path))];
        game.may(Command::Overrun { moves, capture: false })
    };
    assert_eq!([joined("D1010-11"), joined("D1111 D1011")], [ALLOWED, "5.7"]);
}

// rule: 5.72, 5.79, 9.14
#[test]
fn the_rulebooks_overrun_into_another_enemys_zone() {
    let fixture = Fixture::west().units(2, PANZER, "D1009").unit("German 8-8/2-8 mechanized division", "D1009");
    let mut game =
        fixture.unit("Commonwealth 2-4/1-4 infantry division", "D1011").unit(BRITISH, "D1012").movement(Axis);
    game.overrun("D1009-11");
    assert!(game.events.contains(&Event::Overrun { hex: hex("D1011"), attack: 28 * 256, defence: 2 * 256 }));
    assert_eq!((game.unit(0).spent, game.whereabouts(3).as_str()), (6, "Dead"));
    assert_eq!(game.may_march("D1011-10"), "5.6");
}

// rule: 5.73, 5.74, 11.15
#[test]
fn three_units_at_most_overrun_one_hex_in_each_movement_phase_and_may_still_attack() {
    let fixture = Fixture::east().unit(RIFLES, "D1011-12");
    assert_eq!(fixture.clone().units(4, PANZER, "D1010").movement(Axis).may_overrun("D1010-11"), "5.73");
    let mut game = fixture.units(3, PANZER, "D1010").movement(Axis);
    assert_eq!(game.overrun("D1010-11").may_overrun("D1011-12"), "5.74");
    assert_eq!(game.done().may_attack("D1011", "D1012"), ALLOWED);
    assert_eq!(game.done().expect("Axis: Mechanized").may_overrun("D1011-12"), ALLOWED);
}

// rule: 5.14
#[test]
fn the_free_step_is_never_an_overrun() {
    let game = Fixture::east().units(3, INFANTRY, "D4010").unit(RIFLES, "D4011").movement(Axis);
    assert_eq!(game.may_overrun("D4010-11"), "5.7");
}

// rule: 5.75, 14.13
#[test]
fn an_overrun_takes_supply_as_the_phase_began_and_costs_the_unsupplied_nothing() {
    let mut game = Fixture::east().unit(PANZER, "D1010").unit(INFANTRY, "D1408").unit(RIFLES, "D1011").movement(Axis);
    assert!(!game.march("D1408-10").is_supplied("D1011"));
    assert_eq!(game.may_overrun("D1010-11"), "5.7");
    assert_eq!(game.skip_to("Mechanized").may_overrun("D1010-11"), ALLOWED);

    let mut game = Fixture::east().units(2, PANZER, "D4010").unit(RIFLES, "D4011").movement(Axis);
    assert_eq!(game.overrun("D4010-11").faces("D4011"), "10-8 10-8");
}

// rule: 5.76, 20.2
#[test]
fn rivers_swamps_and_anti_tank_guns_halve_an_overrun() {
    let fixture = Fixture::east().units(2, PANZER, "D1010");
    assert_eq!(fixture.clone().unit(RIFLES, "D1011").movement(Axis).may_overrun("D1010-11"), ALLOWED);
    for hindered in [
        fixture.clone().unit(RIFLES, "D1011").hexside(Feature::River, "D1010/D1011"),
        fixture.clone().unit(RIFLES, "D1011").terrain(Terrain::Swamp, "D1011"),
        fixture.unit(ANTI_TANK, "D1011"),
    ] {
        assert_eq!(hindered.movement(Axis).may_overrun("D1010-11"), "5.7");
    }
}

// rule: 5.78
#[test]
fn a_train_is_overrun_at_half_strength() {
    let game = Fixture::east().unit(PANZER, "D1010").unit(RIFLES, "D1011").marked(Mark::Entrained).movement(Axis);
    assert_eq!(game.may_overrun("D1010-11"), ALLOWED);
}

// rule: 5.79, 14.42
#[test]
fn an_overrun_supply_unit_is_destroyed_or_captured() {
    for (capture, faces) in [(false, "10-8 10-8"), (true, "10-8 10-8 0-1-1")] {
        let mut game =
            Fixture::east().units(2, PANZER, "D1010").unit("Soviet 0-1-1 supply unit", "D1011").movement(Axis);
        let moves = [0, 1].map(|unit| Move::along(UnitId(unit), hexes("D1011"))).into();
        assert_eq!(game.give(Command::Overrun { moves, capture }).faces("D1011"), faces);
        assert_eq!(game.own("D1011"), game.ids("D1011"));
    }
}

// rule: 5.71, 11.32
#[test]
fn a_unit_that_has_retreated_meets_an_overrun_with_its_full_strength() {
    let mut game = Fixture::west().unit(PANZER, "D1009").unit(BRITISH, "D1010").combat(Axis);
    game.fight("D1009", "D1010", Dr).shift(&[(1, "D1011")]).skip_to("Mechanized");
    assert_eq!((game.whereabouts(0).as_str(), game.may_overrun("D1010-11")), ("D1010", "5.7"));
}
