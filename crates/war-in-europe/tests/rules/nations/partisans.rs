//! Partisan cadres (49.1) and security divisions (50.3).

use super::*;
use hexfront_war_in_europe::charts::CombatResult::*;

const CADRE: &str = "Yugoslav 0-5-0 cadre unit";
const SECURITY: &str = "German 6-3/1-5 security division";

fn cadres(count: usize) -> Fixture {
    Fixture::east().units(count, CADRE, "D1010")
}

// rule: 49.0, 49.11, 49.12, 49.13, 49.18
#[test]
fn the_enemy_may_pass_through_a_cadre_or_stand_on_it_without_fighting() {
    let mut game = cadres(1).units(2, INFANTRY, "D1008").movement(Axis);
    game.march("D1008-13").march("D1008-10").expect("Axis: Movement").end_turn();
    assert_eq!(game.faces("D1010"), "0-5-0 6-5");
}

// rule: 49.13
#[test]
fn cadres_never_move_take_no_room_and_need_no_supply() {
    let mut game = Fixture::east().units(5, CADRE, "D3030").unit(RIFLES, "D3031").movement(Soviet);
    assert!(game.is_supplied("D3030") && game.may_march("D3030-29") != ALLOWED);
    assert_eq!(game.march("D3031-30").end_turn().ids("D3030").len(), 6);
}

// rule: 49.14
#[test]
fn all_the_cadres_of_a_hex_defend_together_with_its_terrain_against_units_in_it_or_beside_it() {
    let game = cadres(2).terrain(Terrain::Mountain, "D1010").unit(INFANTRY, "D1010 D1011").combat(Axis);
    assert_eq!(game.strengths("D1010 D1011", "D1010"), "12 to 20");
}

// rule: 49.14, 49.16
#[test]
fn only_a_deadly_result_harms_a_cadre_and_none_harms_its_attacker() {
    for (result, cadre) in [(AEx, "D1010"), (Br, "D1010"), (Dr, "D1010"), (Ex, "Dead")] {
        let mut game = cadres(1).unit(INFANTRY, "D1011").combat(Axis);
        game.fight("D1011", "D1010", result).expect("Axis: Combat");
        assert_eq!((game.whereabouts(0), game.faces("D1011")), (cadre.into(), "6-5".into()));
    }
}

// rule: 49.15
#[test]
fn a_cadre_is_not_overrun() {
    assert_eq!(
        cadres(1).units(3, "German 30-8 armour division", "D1011").movement(Axis).may_overrun("D1011-10"),
        "5.7"
    );
}

// rule: 49.17
#[test]
fn a_cadre_takes_no_part_in_the_fight_of_a_unit_beside_it() {
    let mut game = cadres(1).unit(RIFLES, "D1010").unit(INFANTRY, "D1011").combat(Axis);
    assert_eq!(game.strengths("D1011", "D1010"), "6 to 1");
    assert_eq!(game.fight("D1011", "D1010", De).faces("D1010"), "0-5-0");
}

// rule: 50.3
#[test]
fn a_security_division_attacks_only_partisans() {
    let game = cadres(1).unit(SECURITY, "D1011").unit(RIFLES, "D1012").combat(Axis);
    assert_eq!([game.may_attack("D1011", "D1010"), game.may_attack("D1011", "D1012")], [ALLOWED, "50.3"]);
}

// rule: 50.3
#[test]
fn a_security_division_stays_in_supply_and_makes_no_forced_march() {
    let game = Fixture::east().unit(SECURITY, "D0619 D0610").movement(Axis);
    assert_eq!(["D0619-20", "D0619-21", "D0610-14"].map(|path| game.may_march(path)), [ALLOWED, "50.3", "5.6"]);
}
