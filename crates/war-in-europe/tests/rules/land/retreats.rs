use hexfront_war_in_europe::charts::CombatResult::*;

use super::*;
use crate::support::*;

/// Units 0 and 1 attack from D1009, and leave D1111, D1011 and D0911 outside their zone. Unit 2 defends D1010.
fn pressed() -> Fixture {
    Fixture::west().units(2, INFANTRY, "D1009").unit(BRITISH, "D1010")
}

fn driven_back(fixture: Fixture) -> Game {
    let mut game = fixture.combat(Axis);
    game.fight("D1009", "D1010", Dr);
    game
}

fn refuges(game: &Game) -> Vec<&'static str> {
    let around = ["D1009", "D1110", "D1111", "D1011", "D0911", "D0910", "D1012"];
    around.into_iter().filter(|&to| game.may_shift(&[(2, to)]) == ALLOWED).collect()
}

// rule: 12.6, 12.61, 12.62
#[test]
fn a_retreat_of_one_hex_goes_to_a_vacant_one_outside_enemy_zones_if_it_can() {
    assert_eq!(refuges(&driven_back(pressed())), ["D1111", "D1011", "D0911"]);
    assert_eq!(refuges(&driven_back(pressed().unit(BRITISH, "D1110-11 D1011"))), ["D0911"]);
}

// rule: 12.62, 12.66
#[test]
fn failing_that_it_joins_friends_with_room_even_in_a_zone() {
    let fixture = pressed().unit(BRITISH, "D1110-11").units(4, BRITISH, "D1011 D0911");
    assert_eq!(refuges(&driven_back(fixture)), ["D1110", "D1111"]);
}

// rule: 12.0, 12.62
#[test]
fn a_stack_must_split_rather_than_overstack() {
    let fixture = Fixture::west().units(3, PANZER, "D1009").units(2, BRITISH, "D1010");
    let game = driven_back(fixture.units(3, BRITISH, "D1111 D1011 D0911"));
    assert_eq!(game.may_shift(&[(3, "D1011"), (4, "D1011")]), "12.62");
    assert_eq!(game.may_shift(&[(3, "D1011"), (4, "D1111")]), ALLOWED);
}

// rule: 12.62, 12.63
#[test]
fn a_battlegroup_that_need_not_retreat_may_not_overstack() {
    let mut game = pressed().units(4, BRITISH, "D1111 D1011 D0911").combat(Axis);
    assert_eq!(game.fight("D1009", "D1010", Ex).expect("Axis: Losses").faces("D1010"), "1-5");
}

// rule: 12.66, 12.7
#[test]
fn with_no_way_out_a_unit_stands_as_a_battlegroup_or_dies() {
    let fixture = pressed().unit(BRIGADE, "D1010").sea(Sea::Baltic, "D1111").terrain(Terrain::Lake, "D1011");
    let game = driven_back(fixture.hexside(Feature::Blocked, "D1010/D0911"));
    assert_eq!([game.faces("D1010"), game.whereabouts(3)], ["1-5", "Dead"]);
}

// rule: 12.66
#[test]
fn no_retreat_enters_an_enemys_hex_or_neutral_land_or_leaves_the_area() {
    assert_eq!(refuges(&driven_back(pressed().unit(TRUCKS, "D1111").neutral("D1011"))), ["D0911"]);
    assert_eq!(refuges(&driven_back(pressed().with_scenario(|it| it.area.remove(hex("D1011"))))), ["D1111", "D0911"]);
}

// rule: 12.62, 12.66
#[test]
fn two_surrounded_stacks_cannot_escape_by_changing_places() {
    let fixture = pressed().unit(BRITISH, "D1110").unit(INFANTRY, "D1011 D1310");
    let mut game = fixture.combat(Axis);
    assert_eq!(game.fight("D1009", "D1010 D1110", Dr).faces("D1010 D1110"), "1-5 1-5");
}

// rule: 12.62, 11.14
#[test]
fn a_unit_that_has_retreated_shares_a_second_battle_but_adds_nothing_to_it() {
    let fixture = pressed().unit(BRIGADE, "D1011").terrain(Terrain::Lake, "D1111 D0911").unit(PANZER, "D1012");
    let mut game = driven_back(fixture.source(Allies, "D1011"));
    game.shift(&[(2, "D1011")]).done();
    assert_eq!(game.strengths("D1012", "D1011"), "10 to 2");
    assert_eq!(game.fight("D1012", "D1011", De).faces("D1011"), "1-5");

    let mut game = driven_back(pressed().unit(PANZER, "D1012").terrain(Terrain::Woods, "D1011"));
    assert_eq!(game.shift(&[(2, "D1011")]).done().may_attack("D1012", "D1011"), "11.14");
}

// rule: 12.65
#[test]
fn a_cadre_ignores_a_retreat_and_a_partisan_division_obeys_it() {
    let fixture = Fixture::east().country(Country::Yugoslavia, "D1010-11").unit(INFANTRY, "D1009");
    assert_eq!(driven_back(fixture.clone().unit(CADRE, "D1010")).whereabouts(1), "D1010");
    assert_eq!(driven_back(fixture.unit("Yugoslav 2-5 partisan division", "D1010")).whereabouts(1), "D1011");
}
