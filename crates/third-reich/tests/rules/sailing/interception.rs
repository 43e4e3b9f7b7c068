use super::*;

const BOX: &str = "control Western Approaches";

fn picketed(german: &str) -> Fixture {
    channel().ships(Britain, "4 SURF", "0617").ships(Germany, german, BOX)
}

fn crossing(fixture: Fixture) -> Game {
    let mut game = fixture.weigh_anchor();
    game.act(sail(voyage("4 SURF", "0617", WESTERN, "0518")));
    game
}

// rule: 6.8, 6.82
#[test]
fn leaving_port_enters_the_zone_and_its_enemy_chooses_whether_to_attack() {
    let mut game = crossing(picketed("3 SURF"));
    assert_eq!(game.hailed(), "Germany: Encounter");
    assert_eq!(game.done().moored(Britain, "spent 0518"), "4 SURF");
    assert_eq!(game.salvos(), NOBODY);
}

// rule: 6.81, 6.82
#[test]
fn only_the_factors_that_attack_fight_and_friends_in_the_box_stay_out() {
    let mut game = crossing(picketed("3 SURF").ships(Germany, "2 SUB", BOX).ships(Britain, "5 SURF", BOX));
    assert_eq!(game.verdict(engage(&[ships(Germany, "4 SURF", BOX)])), "6.82");
    assert_eq!(
        game.act(engage(&[ships(Germany, "2 SURF", BOX)])).all_roll(6).salvos(),
        ["Germany 2 on 6", "Britain 4 on 6"]
    );
    assert_eq!([game.moored(Germany, BOX), game.moored(Britain, BOX)], ["1 SURF, 2 SUB", "5 SURF"]);
    assert_eq!(game.moored(Britain, "spent 0518"), "2 SURF");
}

// rule: 6.82
#[test]
fn raiders_and_ships_in_port_never_attack() {
    let fixture = channel().ships(Britain, "4 SURF", "0617").ships(Germany, "9 SURF", "raiding Western Approaches");
    assert_eq!(crossing(fixture.ships(Germany, "9 SURF", "0719")).moored(Britain, "spent 0518"), "4 SURF");
}

// rule: 6.53, 6.55
#[test]
fn outnumbered_ships_cannot_attack_but_subs_always_can() {
    let outnumbered = || picketed("1 SURF").ships(Britain, "4 SURF", BOX);
    assert_eq!(crossing(outnumbered()).hailed(), "Britain: Sail");
    let game = crossing(outnumbered().ships(Germany, "1 SUB", BOX));
    assert_eq!(game.verdict(engage(&[ships(Germany, "1 SURF", BOX)])), "6.82");
    assert_eq!(game.verdict(engage(&[ships(Germany, "1 SUB", BOX)])), ALLOWED);
}

// rule: 6.74b, 6.82
#[test]
fn moving_subs_are_never_attacked() {
    let mut game = picketed("9 SURF").ships(Britain, "2 SUB", "0617").weigh_anchor();
    assert_eq!(game.act(sail(voyage("2 SUB", "0617", WESTERN, "0518"))).moored(Britain, "spent 0518"), "2 SUB");
}

// rule: 6.81
#[test]
fn there_is_one_round_in_each_zone_and_another_after_a_call_in_port() {
    let mut game = picketed("3 SURF").ships(Germany, "1 SUB", "control North Sea").weigh_anchor();
    game.act(sail(Voyage { errand: Errand::Call, ..voyage("4 SURF", "0617", WESTERN, "0518") }));
    assert_eq!(game.act(engage(&[ships(Germany, "3 SURF", BOX)])).sixes([0]).hailed(), "Britain: Onward");
    let onward = voyage("", "0518", "Western Approaches, North Sea", "0717");
    game.act(sail(Voyage { escorts: british("3 SURF", "sailing 0"), ..onward }));
    game.act(engage(&[ships(Germany, "3 SURF", BOX)])).sixes([0]);
    game.act(engage(&[ships(Germany, "1 SUB", "control North Sea")])).sixes([0]);
    assert_eq!(game.moored(Britain, "spent 0717"), "1 SURF");
}

// rule: 11.91
#[test]
fn carriers_stay_short_of_aircraft_for_the_rest_of_the_impulse() {
    let fixture = channel().ships(Britain, "2 CV", "0617").air(Germany, "1 TAC", BOX);
    let mut game = fixture.ships(Germany, "1 SUB", "control North Sea").weigh_anchor();
    game.act(sail(voyage("2 CV", "0617", "Western Approaches, North Sea", "0717")));
    game.act(engage(&[Target::Air(squadron(Germany, "1 TAC", BOX.parse().unwrap()))])).sixes([0]).sixes([]);
    game.act(engage(&[ships(Germany, "1 SUB", "control North Sea")]));
    assert_eq!(game.sixes([]).salvos(), ["Germany 1 on 6", "Britain 1 on 5"]);
}
