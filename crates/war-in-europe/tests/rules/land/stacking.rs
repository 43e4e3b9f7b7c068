use hexfront_war_in_europe::charts::CombatResult::*;

use super::*;
use crate::support::*;

// rule: 10.0, 10.21, 10.24, 5.16, 5.23
#[test]
fn a_unit_passes_freely_through_a_full_hex_but_cannot_stop_there() {
    let mut game = Fixture::west().units(3, PANZER, "D1010").units(3, INFANTRY, "D1011").movement(Axis);
    assert_eq!(game.march("D1010-11").may_march("D1010-11"), "10.0");
    assert_eq!(game.may_march("D1010-18"), ALLOWED);
}

// rule: 10.0, 10.22
#[test]
fn three_soviet_units_of_any_size_fill_a_hex() {
    let mut game = Fixture::east().units(2, RIFLE_CORPS, "D1010").units(2, ANTI_TANK, "D1011").movement(Soviet);
    assert_eq!(game.march("D1010-11").may_march("D1010-11"), "10.0");
}

// rule: 10.1
#[test]
fn cadres_take_no_room() {
    let game =
        Fixture::east().units(3, CADRE, "D1011").units(2, RIFLES, "D1011").unit(RIFLES, "D1010").movement(Soviet);
    assert_eq!(game.may_march("D1010-11"), ALLOWED);
}

// rule: 10.23, 10.24, 6.67
#[test]
fn allies_trains_and_support_units_share_a_hex_and_its_limit() {
    let fixture = Fixture::west().unit("Italian 2-4 infantry division", "D1011").unit(REPAIR, "D1011");
    let mut game = fixture.unit(INFANTRY, "D1011").marked(Mark::Entrained).units(2, PANZER, "D1010").movement(Axis);
    assert_eq!(game.march("D1010-11").may_march("D1010-11"), "10.0");
}

// rule: 12.62, 10.21
#[test]
fn a_retreat_may_overstack_until_the_end_of_its_owners_next_movement_phase() {
    let fixture = Fixture::west().terrain(Terrain::Lake, "D1111 D0911").units(3, PANZER, "D1009");
    let mut game = fixture.units(2, BRITISH, "D1010").units(4, BRITISH, "D1011").combat(Axis);
    game.fight("D1009", "D1010", Dr).shift(&[(3, "D1011"), (4, "D1011")]).skip_to("Allies: Movement");
    game.march("D1011-12").done().expect("Allies: Overstack");
    assert_eq!([game.may_pick(&[]), game.may_pick(&[4, 5]), game.may_pick(&[3])], ["12.62"; 3]);
    assert_eq!((game.pick(&[8]).whereabouts(8).as_str(), game.ids("D1011").len()), ("Dead", 4));
}
