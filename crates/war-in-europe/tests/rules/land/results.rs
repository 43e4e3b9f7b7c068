use hexfront_war_in_europe::charts::CombatResult::*;

use super::*;
use crate::support::*;

/// Units 0 to 2, of 6 each, face unit 3, of 6.
fn three_to_one() -> Game {
    Fixture::west().units(3, INFANTRY, "D1009").unit(BRITISH, "D1010").combat(Axis)
}

// rule: 11.3, 11.31, 11.34, 12.0
#[test]
fn an_elimination_leaves_a_battlegroup_only_of_a_whole_unit_that_has_one() {
    let fixture = Fixture::west().units(4, PANZER, "D1009").unit(BRITISH, "D1010").unit(BRIGADE, "D1010");
    let mut game = fixture.unit(BRITISH, "D1010").marked(Mark::Reduced).combat(Axis);
    game.fight("D1009", "D1010", De).done();
    assert_eq!([game.faces("D1010"), game.whereabouts(5), game.whereabouts(6)], ["1-5", "Dead", "Dead"]);
    assert_eq!(game.faces("D1009"), "10-8 10-8 10-8 10-8");
    assert_eq!(game.skip_to("Allies: Movement").may_march("D1010-13"), ALLOWED);
}

// rule: 11.31, 12.43
#[test]
fn an_exchange_costs_the_defenders_printed_strength_and_a_half_exchange_half() {
    let fixture = Fixture::west().units(3, PANZER, "D1009").unit(INFANTRY, "D1009").units(2, BRITISH, "D1010");
    let mut game = fixture.clone().combat(Axis);
    game.fight("D1009", "D1010", Ex).done().expect("Axis: Losses");
    assert_eq!([game.may_pick(&[0]), game.may_pick(&[0, 0]), game.may_pick(&[0, 4])], ["12.43"; 3]);
    assert_eq!(game.pick(&[0, 3]).faces("D1009-10"), "2-8 10-8 10-8 1-5 1-5 1-5");
    let mut game = fixture.combat(Axis);
    assert_eq!(game.fight("D1009", "D1010", HalfEx).done().pick(&[3]).faces("D1009"), "10-8 10-8 10-8 1-5");
}

// rule: 12.0, 11.31
#[test]
fn a_failed_attack_costs_only_the_attackers() {
    let fixture = Fixture::west().terrain(Terrain::Rough, "D1010").unit(BRITISH, "D1010").unit(BRITISH, "D1010");
    let fixture = fixture.units(2, "German 3-5/1-5 infantry division", "D1009").unit(WEAKLING, "D1009");
    assert_eq!(fixture.combat(Axis).fight("D1009", "D1010", Ae).faces("D1009-10"), "1-5 1-5 6-5 6-5");
    let mut game = Fixture::west().unit(INFANTRY, "D1009").unit(WEAKLING, "D1009").unit(BRITISH, "D1010").combat(Axis);
    assert_eq!(game.fight("D1009", "D1010", AEx).as_proposed().faces("D1009-10"), "1-5 1-5 6-5");
}

// rule: 12.43, 14.21
#[test]
fn unsupplied_attackers_pay_the_defenders_printed_strength_on_top_of_the_result() {
    let fixture = Fixture::new().source(Allies, "D1410").unit("Commonwealth 4-4 infantry division", "D1010");
    let fixture = ["4-5", "10-5", "10-5"]
        .into_iter()
        .fold(fixture, |it, face| it.unit(&format!("German {face} infantry division"), "D1009"));
    let mut game = fixture.clone().combat(Axis);
    assert_eq!(game.strengths("D1009", "D1010"), "12 to 4");
    assert_eq!([game.fight("D1009", "D1010", Ex).may_pick(&[1]), game.may_pick(&[2])], ["12.43", ALLOWED]);
    let mut game = fixture.combat(Axis);
    assert_eq!([game.fight("D1009", "D1010", De).may_pick(&[]), game.may_pick(&[1])], ["12.43", ALLOWED]);
}

// rule: 12.43
#[test]
fn one_unsupplied_attacker_brings_the_loss_and_any_attacker_may_pay_it() {
    let fixture = Fixture::west().unit(INFANTRY, "D1020 D1022").unit(BRITISH, "D1021").source(Axis, "D1010");
    let mut game = fixture.combat(Axis);
    assert_eq!([game.is_supplied("D1020"), game.is_supplied("D1022")], [true, false]);
    game.fight("D1020 D1022", "D1021", De).expect("Axis: Losses").pick(&[0]);
    assert_eq!(game.faces("D1020 D1022"), "1-5 6-5");
}

// rule: 11.32, 12.63
#[test]
fn a_new_battlegroup_of_either_side_may_fall_back_at_once() {
    let mut game = three_to_one();
    game.fight("D1009", "D1010", Ex).expect("Allies: Retreat").shift(&[(3, "D1011")]).pick(&[0]);
    assert_eq!(game.expect("Axis: Advance").may_shift(&[(1, "D1008")]), "12.51");
    game.shift(&[(0, "D1008"), (1, "D1010")]);
    assert_eq!([0, 1, 2, 3].map(|unit| game.whereabouts(unit)), ["D1008", "D1010", "D1009", "D1011"]);
}

// rule: 12.51, 12.52
#[test]
fn attackers_may_advance_into_the_empty_hex_from_zone_to_zone_up_to_the_stacking_limit() {
    let fixture = Fixture::west().units(3, INFANTRY, "D1009 D0910").unit(BRIGADE, "D1010").unit(BRITISH, "D1110");
    let mut game = fixture.combat(Axis);
    game.fight("D1009 D0910", "D1010", De).expect("Axis: Advance");
    let all = [0, 1, 2, 3, 4].map(|unit| (unit, "D1010"));
    assert_eq!(
        [game.may_shift(&all), game.may_shift(&[(0, "D1011")]), game.verdict(Action::Done)],
        ["12.51", "12.51", ALLOWED]
    );
    assert_eq!((game.shift(&all[..4]).ids("D1010").len(), game.holder("D1010")), (4, Some(Axis)));
}

// rule: 12.7
#[test]
fn defenders_may_stand_by_each_losing_a_step() {
    let mut game = three_to_one();
    game.fight("D1009", "D1010", Dr).done().expect("Axis: Combat");
    assert_eq!(game.faces("D1009-10"), "6-5 6-5 6-5 1-5");
}

// rule: 12.6, 12.7, 12.51
#[test]
fn on_a_br_the_defender_chooses_first_and_attackers_that_retreat_do_not_advance() {
    let mut game = three_to_one();
    game.fight("D1009", "D1010", Br).expect("Allies: Retreat").shift(&[(3, "D1011")]).expect("Axis: Retreat");
    assert_eq!(game.may_shift(&[(0, "D1008")]), "12.7");
    game.shift(&[(0, "D1008"), (1, "D1008"), (2, "D0909")]).expect("Axis: Combat");
    assert_eq!(game.faces("D1008 D0909"), "6-5 6-5 6-5");
}

// rule: 12.7, 12.63
#[test]
fn attackers_that_pay_to_stand_may_advance_but_not_fall_back() {
    let mut game = three_to_one();
    game.fight("D1009", "D1010", Br).shift(&[(3, "D1011")]).done().pick(&[0]);
    assert_eq!([game.may_shift(&[(0, "D1008")]), game.may_shift(&[(0, "D1010")])], ["12.51", ALLOWED]);
}

// rule: 12.7
#[test]
fn in_a_battle_for_two_hexes_all_stand_or_all_go_and_the_attacker_pays_once() {
    let mut game = Fixture::west().units(4, INFANTRY, "D1009").unit(BRITISH, "D1010 D1110").combat(Axis);
    assert_eq!(game.fight("D1009", "D1010 D1110", Br).may_shift(&[(4, "D1011")]), "12.7");
    assert_eq!(game.done().done().may_pick(&[0]), "12.43");
    assert_eq!(game.pick(&[0, 1]).faces("D1009-10 D1110"), "1-5 1-5 6-5 6-5 1-5 1-5");
}
