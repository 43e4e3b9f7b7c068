use hexfront_war_in_europe::charts::CombatResult::*;

use super::*;
use crate::support::*;

/// An Axis line from its source at D0610 down to E0630, which is 53 hexes away.
fn line() -> Fixture {
    Fixture::west().railway(Axis, "D0610-33 E0601-30")
}

fn rail(fixture: Fixture) -> Game {
    fixture.phase(Axis, Phase::Rail)
}

// rule: 6.0, 6.2, 6.31, 6.32, 6.41
#[test]
fn fifty_points_pay_for_entraining_each_hex_and_detraining() {
    let mut game = rail(line().terrain(Terrain::Mountain, "D0612-20").units(2, INFANTRY, "D0610"));
    let ride = |to, then| game.may_ride("D0610", to, then);
    assert_eq!([ride("E0607", Exit::Detrain), ride("E0608", Exit::Detrain)], [ALLOWED, "6.2"]);
    assert_eq!([ride("E0617", Exit::Stay), ride("E0618", Exit::Stay)], [ALLOWED, "6.2"]);
    game.ride("D0610", "D0620", Exit::Detrain).ride("D0610", "D0621", Exit::Stay);
    assert_eq!([0, 1].map(|unit| game.unit(unit).is(Mark::Entrained)), [false, true]);
    assert_eq!(game.may_ride("D0621", "D0622", Exit::Stay), "6.0");
}

// rule: 6.33, 6.41, 6.35
#[test]
fn a_train_waits_from_turn_to_turn_and_does_nothing_else() {
    let mut game = line().unit(PANZER, "D0610").marked(Mark::Entrained).turn(Axis);
    game.end_turn().expect("Axis: Rail");
    assert_eq!(game.may_ride("D0610", "E0627", Exit::Stay), ALLOWED);
    let fixture = line().units(3, PANZER, "D0612").marked(Mark::Entrained).unit(BRIGADE, "D0712");
    let game = fixture.clone().movement(Axis);
    assert_eq!([game.may_march("D0612-11"), game.may_overrun("D0612 D0712")], ["6.41"; 2]);
    assert_eq!(fixture.combat(Axis).may_attack("D0612", "D0712"), "6.35");
}

// rule: 6.33, 5.25
#[test]
fn a_unit_that_has_marched_takes_no_train() {
    let mut game = line().units(2, INFANTRY, "D0610").movement(Axis);
    assert_eq!(game.march("D0610-11").done().may_ride("D0611", "D0615", Exit::Detrain), "6.33");
}

// rule: 6.1, 6.11, 6.12
#[test]
fn every_unit_that_is_or_was_on_a_train_in_the_phase_uses_capacity() {
    let fixture =
        line().with_scenario(|it| it.rail_capacity.axis = 3).unit(INFANTRY, "D0611-12").marked(Mark::Entrained);
    let mut game = rail(fixture.units(2, INFANTRY, "D0610"));
    game.ride("D0611", "D0611", Exit::Detrain).ride("D0610", "D0615", Exit::Detrain);
    assert_eq!(game.may_ride("D0610", "D0615", Exit::Detrain), "6.11");
    assert_eq!(game.end_turn().skip_to("Rail").may_ride("D0610", "D0615", Exit::Detrain), ALLOWED);
}

// rule: 6.13, 11.36
#[test]
fn a_corps_takes_three_trains_and_its_battlegroup_one() {
    let fixture = Fixture::east().railway(Soviet, "D1410-20").with_scenario(|it| it.rail_capacity.soviet = 4);
    let fixture = fixture.units(2, RIFLE_CORPS, "D1410").units(2, RIFLE_CORPS, "D1411").marked(Mark::Reduced);
    let mut game = fixture.phase(Soviet, Phase::Rail);
    assert_eq!(game.ride("D1410", "D1420", Exit::Stay).may_ride("D1410", "D1420", Exit::Stay), "6.11");
    assert_eq!(game.ride("D1411", "D1420", Exit::Stay).may_ride("D1411", "D1420", Exit::Stay), "6.11");
}

// rule: 6.32, 6.42
#[test]
fn an_interdicted_hex_costs_a_train_five_more_to_enter_and_nothing_to_board_in() {
    let game = rail(line().interdicted(Allies, "D0610 D0615").unit(INFANTRY, "D0610"));
    assert_eq!(["E0602", "E0603"].map(|to| game.may_ride("D0610", to, Exit::Detrain)), [ALLOWED, "6.2"]);
}

// rule: 6.34, 6.42, 9.23
#[test]
fn no_train_enters_a_zone_or_is_boarded_in_one() {
    let game = rail(line().unit(INFANTRY, "D0610 D0615").unit(BRITISH, "D0716"));
    assert_eq!(["D0614", "D0615", "D0620"].map(|to| game.may_ride("D0610", to, Exit::Stay)), [ALLOWED, "6.2", "6.2"]);
    assert_eq!(game.may_ride("D0615", "D0610", Exit::Stay), "6.42");
}

// rule: 6.34
#[test]
fn a_train_may_stop_beside_armour_that_casts_no_zone_there_and_fight() {
    let mut game = rail(line().terrain(Terrain::Woods, "D0615").unit(INFANTRY, "D0610").unit(BRITISH_ARMOUR, "D0716"));
    assert_eq!(game.ride("D0610", "D0615", Exit::Detrain).done().may_attack("D0615", "D0716"), ALLOWED);
}

// rule: 6.34, 6.42, 6.52
#[test]
fn a_train_caught_in_a_zone_leaves_for_five_more_or_detrains() {
    let mut game = rail(line().unit(PANZER, "D0615").marked(Mark::Entrained).unit(BRITISH, "D0715"));
    assert_eq!(["E0617", "E0618"].map(|to| game.may_ride("D0615", to, Exit::Detrain)), [ALLOWED, "6.2"]);
    assert_eq!(game.may_ride("D0615", "D0615", Exit::Detrain), ALLOWED);
    assert!(!game.done().unit(0).is(Mark::Entrained));
    game.expect("Axis: Combat").done().expect("Allies: Movement");
}

// rule: 6.36, 12.45
#[test]
fn an_attacked_train_defends_at_half_strength_and_detrains() {
    let mut game = Fixture::west()
        .unit(WEAKLING, "D1009")
        .unit(INFANTRY, "D1009")
        .unit(BRITISH, "D1010")
        .marked(Mark::Entrained)
        .combat(Axis);
    assert_eq!(game.strengths("D1009", "D1010"), "7 to 3");
    assert!(!game.fight("D1009", "D1010", Dr).done().unit(2).is(Mark::Entrained));
}

// rule: 6.5, 6.52, 6.54, 6.55, 6.7
#[test]
fn a_cut_puts_the_line_beyond_it_out_of_use_until_it_is_repaired() {
    let fixture = line().unit(INFANTRY, "D0610 E0610").unit(REPAIR, "D0613").unit(BRIGADE, "D0715");
    let mut game = fixture.movement(Allies);
    assert!(game.is_supplied("E0610"));
    game.march("D0715 D0615 D0516 D0416").skip_to("Axis: Rail");
    assert!(!game.is_supplied("E0610"));
    assert_eq!(
        [game.may_ride("D0610", "D0616", Exit::Stay), game.may_ride("E0610", "E0611", Exit::Stay)],
        ["6.2", "6.52"]
    );
    game.end_turn().march("D0613-15").done();
    assert!(game.is_supplied("E0610"));
    assert_eq!(
        [game.may_ride("D0610", "D0616", Exit::Stay), game.may_ride("E0610", "E0611", Exit::Stay)],
        [ALLOWED; 2]
    );
}

// rule: 6.0, 6.5, 6.51
#[test]
fn trains_keep_to_their_own_sides_track_and_its_hexsides() {
    let fixture = line().railway(Axis, "D0610 D0710-14").track("D0714-15").railway(Allies, "D0715-16");
    let game = rail(fixture.railway(Axis, "D0512-14").unit(INFANTRY, "D0610"));
    assert_eq!(["D0714", "D0715", "D0512"].map(|to| game.may_ride("D0610", to, Exit::Stay)), [ALLOWED, "6.2", "6.2"]);
}

// rule: 6.8, 6.81
#[test]
fn a_soviet_train_spends_a_whole_turn_beyond_the_east_edge_and_must_return() {
    let fixture = Fixture::east().railway(Soviet, "G6010 G6110").railway(Soviet, "H6010 H6110");
    let fixture = fixture.with_scenario(|it| it.rail_capacity.soviet = 1).unit(RIFLES, "G6010 H6010");
    let mut game = fixture.phase(Soviet, Phase::Rail);
    assert_eq!(game.may_ride("G6010", "G6010", Exit::Transit), "6.8");
    game.ride("G6010", "G6110", Exit::Transit).end_turn().expect("Soviet: Movement");
    assert_eq!(rail::spare_capacity(&game.now()), 0);
    game.end_turn().skip_to("Soviet: Rail");
    let back =
        |at| Command::Rail(Train { unit: UnitId(0), from: Some(hex(at)), to: hex("H6010"), then: Exit::Detrain });
    assert_eq!((game.now().turn, game.may(back("H6110")), game.may(back("H6010"))), (4, ALLOWED, "6.8"));
    assert_eq!(game.done().whereabouts(0), "G6110");
}

// rule: 6.82
#[test]
fn an_allied_train_goes_round_the_south_edge_from_iraq_to_iran() {
    let fixture = Fixture::west().railway(Allies, "J3832-33").railway(Allies, "J5132-33").unit(BRITISH, "J3832");
    let mut game = fixture.unit(BRITISH, "D1410").phase(Allies, Phase::Rail);
    game.ride("J3832", "J3833", Exit::Transit).end_turn().end_turn().skip_to("Allies: Rail");
    let back = Train { unit: UnitId(0), from: Some(hex("J5133")), to: hex("J5132"), then: Exit::Detrain };
    assert_eq!((game.give(Command::Rail(back)).whereabouts(0).as_str(), game.now().turn), ("J5132", 4));
}

// rule: 3.27
#[test]
fn a_train_takes_back_a_hex_in_which_the_enemy_has_left_its_track_whole() {
    let mut game = rail(line().hold(Allies, "D0620").unit(INFANTRY, "D0610"));
    assert_eq!(game.ride("D0610", "D0620", Exit::Detrain).holder("D0620"), Some(Axis));
}
