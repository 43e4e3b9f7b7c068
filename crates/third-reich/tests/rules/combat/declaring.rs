use super::*;

const RING: &str = "2909 3009 3010 2911 2810 2809";

fn declaring(fixture: Fixture) -> Game {
    let mut game = fixture.offensive(Germany);
    game.skip_to("Attack");
    game
}

// rule: 9.0
#[test]
fn attacking_is_voluntary_and_comes_after_movement() {
    let mut game = duel(&["3-3 INF"], &["3-3 INF"]).offensive(Germany);
    assert_eq!(game.verdict(attack_by(&[0], "2910")), "4.35");
    game.done();
    assert_eq!(game.verdict(attack_by(&[0], "2910")), ALLOWED);
    assert_eq!(game.verdict(game.marching("2810 2809")), "9.2");
    game.done();
    assert!(game.now().active().exploiting && game.volleys().is_empty());
}

// rule: 9.0
#[test]
fn only_active_units_attack() {
    let game = declaring(duel(&["3-3 INF", "3-3 INF"], &["3-3 INF"]).with(|position| position.units[1].spent = true));
    assert_eq!(game.verdict(attack_by(&[0, 1], "2910")), "3.0");
}

// rule: 9.11
#[test]
fn a_surrounded_stack_attacks_all_its_neighbours_or_some_or_each_apart() {
    let mut game = declaring(front().stack(Germany, &["3-3 INF"; 2], "2910").unit(Ussr, "1-3 INF", RING));
    assert_eq!(game.verdict(attack_by(&[0, 1], RING)), ALLOWED);
    assert_eq!(game.verdict(attack_by(&[0, 1], "2909 2911")), ALLOWED);
    game.act(attack_by(&[0], "2909")).act(attack_by(&[1], "2911")).done();
    assert_eq!(game.now().active().attacks.len(), 2);
}

// rule: 9.11
#[test]
fn units_round_one_hex_join_in_or_abstain_or_attack_elsewhere() {
    let mut game = declaring(front().unit(Germany, "3-3 INF", RING).unit(Ussr, "1-3 INF", "2910 2908"));
    assert_eq!(game.verdict(attack_by(&[0, 1, 2, 3, 4, 5], "2910")), ALLOWED);
    game.act(attack_by(&[1, 4], "2910")).act(attack_by(&[0], "2908")).done().act(Action::Fight(hex("2910")));
    assert_eq!(game.all_roll(1).volleys(), ["Germany 6 on 6", "USSR 1 on 5"]);
}

// rule: 9.11
#[test]
fn a_unit_attacks_once_and_a_hex_is_attacked_once() {
    let mut game = declaring(duel(&["3-3 INF"; 2], &["3-3 INF"]).unit(Ussr, "3-3 INF", "2911"));
    assert_eq!(game.verdict(attack_by(&[0, 0], "2910")), "9.11");
    assert_eq!(game.verdict(attack_by(&[0], "2910 2910")), "9.11");
    game.act(attack_by(&[0], "2910"));
    assert_eq!(game.verdict(attack_by(&[0], "2911")), "9.11");
    assert_eq!(game.verdict(attack_by(&[1], "2910")), "9.11");
}

// rule: 9.11
#[test]
fn a_gap_in_either_line_splits_an_attack() {
    let germans = front().unit(Germany, "3-3 INF", "2110 2210 2211 2212 2313");
    let mut game = declaring(germans.unit(Ussr, "3-3 INF", "2209 2310 2312 2412 2413"));
    assert_eq!(game.verdict(attack_by(&[0, 1, 2, 3, 4], "2209 2310 2312 2412 2413")), "9.11");
    assert_eq!(game.verdict(attack_by(&[2, 4], "2312 2412 2413")), "9.11");
    game.act(attack_by(&[0, 1], "2209 2310")).act(attack_by(&[2, 3, 4], "2312 2412 2413"));
}

// rule: 9.12
#[test]
fn every_attacker_and_every_target_touches_an_opponent() {
    let game =
        declaring(duel(&["3-3 INF"], &["3-3 INF"]).unit(Germany, "3-3 INF", "2710").unit(Ussr, "3-3 INF", "3010"));
    assert_eq!(game.verdict(attack_by(&[0, 2], "2910")), "9.12");
    assert_eq!(game.verdict(attack_by(&[0], "2910 3010")), "9.12");
    assert_eq!(game.verdict(attack_by(&[0], "2911")), "9.12");
    assert_eq!(game.verdict(attack_by(&[], "2910")), "9.12");
}

// rule: 9.12
#[test]
fn a_stack_defends_as_one() {
    let mut game = duel(&["3-3 INF"], &["3-3 INF", "2-3 INF"]).battle();
    assert_eq!(game.all_roll(1).volleys(), ["Germany 3 on 6", "USSR 5 on 5"]);
}

// rule: 9.12, 9.8
#[test]
fn no_attack_crosses_open_water_or_the_depression() {
    for kind in ["water", "qattara"] {
        let fixture = duel(&["3-3 INF"], &["3-3 INF"]).unit(Germany, "3-3 INF", "2809");
        let game = declaring(fixture.hexside(kind, "2810", "2910"));
        assert_eq!(game.verdict(attack_by(&[0], "2910")), "9.12");
        assert_eq!(game.verdict(attack_by(&[2], "2910")), ALLOWED);
    }
}

// rule: 9.12, 13.61
#[test]
fn a_garrison_neither_marches_nor_attacks_and_an_hq_does_not_attack_alone() {
    let mut game = duel(&["3-3 INF", "1-0 GAR", "0-3 HQ"], &["3-3 INF"]).offensive(Germany);
    assert_eq!(game.verdict(Action::March { units: units(&[1]), path: hexes("2810 2710") }), "13.61");
    game.skip_to("Attack");
    assert_eq!(game.verdict(attack_by(&[0, 1], "2910")), "13.61");
    assert_eq!(game.verdict(attack_by(&[2], "2910")), "9.12");
    assert_eq!(game.verdict(attack_by(&[0, 2], "2910")), ALLOWED);
}

// rule: 9.2
#[test]
fn every_declared_attack_is_fought_in_the_order_that_the_attacker_likes() {
    let mut game = declaring(duel(&["3-3 INF"; 2], &["3-3 INF"]).unit(Ussr, "2-3 INF", "2911"));
    game.act(attack_by(&[0], "2910")).act(attack_by(&[1], "2911")).done();
    game.act(Action::Fight(hex("2911"))).hits(3, 0, 0);
    assert_eq!(game.volleys(), ["Germany 3 on 6", "USSR 2 on 5"]);
    assert_eq!(game.verdict(Action::Done), "9.2");
    assert_eq!(game.verdict(Action::Fight(hex("2911"))), "9.2");
    assert_eq!(game.verdict(attack_by(&[1], "2911")), "9.2");
    assert_eq!(game.verdict(Action::Fight(hex("2910"))), ALLOWED);
}
