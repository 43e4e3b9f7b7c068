use crate::support::*;

// rule: 5.11
#[test]
fn a_unit_moves_up_to_its_allowance() {
    let mut game = Fixture::west().unit(PANZER, "D1010").turn(Axis);
    assert_eq!(game.expect("Axis: Movement").may_march("D1010-19"), "5.6");
    assert_eq!(game.march("D1010-18").whereabouts(0), "D1018");
    game.end_turn().expect("Axis: Movement");
}
