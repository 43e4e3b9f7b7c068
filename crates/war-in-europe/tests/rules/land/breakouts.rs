use hexfront_war_in_europe::charts::CombatResult::*;

use super::*;
use crate::support::*;

/// Units 1 and 2 have landed on unit 0 at D1010, whose only way out is D1011. Unit 3 has dropped there.
fn pushed(defender: &str) -> Game {
    let fixture = Fixture::west().sea(Sea::HighSeas, "D1009 D1110-11 D0910-11").unit(defender, "D1010");
    let fixture = fixture.units(2, "Commonwealth 10-10/2-10 motorized division", "D1010").marked(Mark::Landing);
    let fixture = fixture.unit("Commonwealth 2-5 airborne brigade", "D1011").marked(Mark::Dropping);
    let mut game = fixture.combat(Allies);
    game.fight("D1010", "D1010", Dr);
    game
}

// rule: 7.31
#[test]
fn defenders_pushed_onto_paratroops_attack_them_at_half_strength() {
    let mut game = pushed(PANZER);
    game.expect("dice 1").roll(&[3]);
    let is_halved = |event: &Event| matches!(event, Event::Breakout { attack: 1280, defence: 512, result: Dr, .. });
    assert!(game.events.iter().any(is_halved));
    game.expect("Allies: Retreat").as_proposed();
    assert_eq!([game.faces("D1011"), game.faces("D1010")], ["10-8", "10-10 10-10"]);
    assert_eq!([game.holder("D1010"), game.holder("D1011")], [Some(Allies), Some(Axis)]);
}

// rule: 7.31
#[test]
fn they_pay_for_an_exchange_and_are_lost_if_they_fail() {
    let mut game = pushed(INFANTRY);
    assert_eq!([game.roll(&[6]).faces("D1011"), game.whereabouts(3)], ["1-5", "Dead"]);
    let mut game = pushed(INFANTRY);
    assert_eq!([game.roll(&[1]).whereabouts(0), game.whereabouts(3)], ["Dead", "D1011"]);
    assert_eq!(pushed(STATIC).expect("Allies: Combat").whereabouts(0), "Dead");
}

// rule: 7.31, 8.26
#[test]
fn paratroops_block_any_other_retreat() {
    let fixture =
        Fixture::west().unit(INFANTRY, "D1010").units(3, BRITISH, "D1009").terrain(Terrain::Lake, "D1111 D0911");
    let mut game = fixture.unit("Commonwealth 2-5 airborne brigade", "D1011").marked(Mark::Dropping).combat(Allies);
    assert_eq!(game.fight("D1009", "D1010", Dr).expect("Allies: Combat").faces("D1010"), "1-5");
}
