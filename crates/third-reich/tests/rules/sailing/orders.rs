//! Standing orders for ships that meet an enemy.

use super::*;

const BOX: &str = "control Western Approaches";

#[test]
fn a_passing_fleet_is_attacked_if_it_is_the_weaker_or_carries_troops() {
    let crossing = |german, loads: &[(&str, &[u16])]| {
        let fixture = channel().unit(Britain, "3-4 INF", "0617").ships(Britain, "18 SURF", "0617");
        let mut game = fixture.ships(Germany, german, BOX).weigh_anchor();
        game.act(sail(carrying(voyage("3 SURF", "0617", WESTERN, "0518"), loads)));
        game
    };
    let attack = |german| Some(engage(&[ships(Germany, german, BOX)]));
    assert_eq!(crossing("3 SURF", &[]).reply(&[]), attack("3 SURF"));
    assert_eq!(crossing("3 SURF", &[]).reply(&["encounters, zone Western Approaches: never"]), Some(Action::Done));
    assert_eq!(crossing("2 SURF", &[]).reply(&[]), Some(Action::Done));
    assert_eq!(crossing("2 SURF", &[]).reply(&["encounters: always"]), attack("2 SURF"));
    assert_eq!(crossing("2 SURF", &[("9 SURF", &[0])]).reply(&[]), attack("2 SURF"));
}

#[test]
fn ships_come_out_against_a_landing_and_their_aircraft_only_by_order() {
    let force = channel().unit(Britain, "3-4 INF", "0617").ships(Britain, "2 LC", "0617");
    let mut game = force.ships(Germany, "3 SURF", "0719").air(Germany, "2 TAC", "0719").d_day();
    game.act(sail(invasion("", &[("2 LC", &[0])], "0719"))).done();
    let forces = [ships(Germany, "3 SURF", "0719"), Target::Air(squadron(Germany, "2 TAC", Post::Ready(hex("0719"))))];
    assert_eq!(game.reply(&[]), Some(engage(&forces[..1])));
    assert_eq!(game.reply(&["sallies: all"]), Some(engage(&forces)));
    assert_eq!(game.reply(&["sallies, hex 0719: never"]), Some(Action::Done));
}
