use super::*;

/// Units 0 and 1 have destroyed the only defender of 2910.
fn victory(change: impl FnOnce(Fixture) -> Fixture) -> Game {
    let mut game = change(duel(&["3-3 INF"; 2], &["1-3 INF"])).battle();
    game.hits(6, 1, 0);
    game
}

// rule: 9.5
#[test]
fn each_winner_may_enter_the_hex_and_go_one_beyond_in_any_direction() {
    let mut game = victory(|fixture| fixture);
    assert_eq!(game.verdict(advance(&[0], "2910 2809")), ALLOWED);
    assert_eq!(game.verdict(advance(&[0], "2910 3010 3110")), "9.5");
    assert_eq!(game.verdict(advance(&[0], "2910 3110")), "8.1");
    assert_eq!(game.verdict(advance(&[0], "2911")), "9.5");
    assert_eq!(game.act(advance(&[0], "2910 3010")).verdict(advance(&[0], "2910")), "9.5");
    assert_eq!([game.done().place_of(0), game.place_of(1)], ["3010", "2810"]);
    assert_eq!(["2910", "3010"].map(|taken| game.now().controller(hex(taken))), [Some(Germany); 2]);
}

// rule: 9.5
#[test]
fn an_enemy_beside_the_hex_stops_the_advance_there_but_its_zone_does_not_bar_it() {
    let game = victory(|fixture| fixture.unit(Ussr, "3-5 ARM", "2909"));
    assert_eq!(game.verdict(advance(&[0, 1], "2910")), ALLOWED);
    assert_eq!(game.verdict(advance(&[0], "2910 3010")), "9.5");
}

// rule: 9.5
#[test]
fn only_units_that_attacked_advance_and_they_do_so_at_once() {
    let mut game = victory(|fixture| fixture.unit(Germany, "3-3 INF", "2809"));
    assert_eq!(game.verdict(advance(&[3], "2910")), "9.5");
    assert_eq!(game.done().verdict(advance(&[0], "2910")), "4.35");
}

// rule: 9.5
#[test]
fn an_advance_keeps_to_the_stacking_limit_and_an_hq_may_follow() {
    let fixture = duel(&["3-3 INF", "3-3 INF", "0-3 HQ"], &["1-3 INF"]).unit(Germany, "3-3 INF", "2809");
    let mut game = fixture.offensive(Germany);
    game.attack("2810 2809", "2910").hits(9, 1, 0).act(advance(&[0, 1, 2], "2910"));
    assert_eq!(game.verdict(advance(&[4], "2910")), "8.4");
    assert_eq!(game.verdict(advance(&[4], "2910 3010")), ALLOWED);
}

// rule: 9.5
#[test]
fn in_a_line_a_unit_advances_only_into_a_hex_that_it_touches() {
    let mut game = front().unit(Germany, "3-3 INF", "2809 2810").unit(Ussr, "1-3 INF", "2910 2911").offensive(Germany);
    game.attack("2809 2810", "2910 2911").hits(6, 2, 0);
    assert_eq!(game.verdict(advance(&[0], "2911")), "9.5");
    assert_eq!(game.verdict(advance(&[1], "2911")), ALLOWED);
}

// rule: 9.5, 9.61
#[test]
fn an_advance_costs_no_movement_points() {
    let mut game = duel(&["4-6 ARM"], &["1-3 INF"]).battle();
    game.hits(4, 1, 0).act(advance(&[0], "2910 3010")).exploit();
    assert_eq!(game.verdict(game.marching("3010 3011 3012 3013")), ALLOWED);
}
