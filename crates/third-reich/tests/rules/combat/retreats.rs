use super::*;

/// A Soviet 3-3, unit 1, has been reduced in 2910 and must leave it.
fn beaten(change: impl FnOnce(Fixture) -> Fixture) -> Game {
    let mut game = change(duel(&["5-3 INF"], &["3-3 INF"])).battle();
    game.hits(5, 5, 0);
    game
}

/// Every hex that a unit may retreat to.
fn ends(game: &Game, unit: u16) -> String {
    let all = game.now().map.grid.hexes().map(|hex| hex.to_string());
    let mut open: Vec<_> = all.filter(|to| game.verdict(retreat(&[unit], to)) == ALLOWED).collect();
    open.sort();
    open.join(" ")
}

// rule: 9.41
#[test]
fn defenders_that_are_all_reduced_must_retreat_and_pay_nothing() {
    let mut game = beaten(|fixture| fixture);
    assert_eq!((game.asked().as_str(), game.verdict(Action::Done)), ("USSR: Retreat", "9.43"));
    assert_eq!(game.act(retreat(&[1], "3010")).units_in("3010"), ["1-3 INF"]);
    assert_eq!(game.brps_lost(Ussr), 0);
}

// rule: 9.41
#[test]
fn in_an_attack_on_several_hexes_all_retreat_or_none_need() {
    for (hits, asked) in [(3, "USSR: Stand"), (7, "USSR: Retreat")] {
        let mut game = duel(&["4-3 INF"; 2], &["3-3 INF"]).unit(Ussr, "4-3 INF", "2911").offensive(Germany);
        assert_eq!(game.attack("2810", "2910 2911").hits(8, hits, 0).asked(), asked);
    }
}

// rule: 9.42
#[test]
fn a_retreat_by_choice_takes_every_defender_and_saves_the_brps() {
    let mut game = duel(&["4-3 INF"], &["3-3 INF", "0-3 HQ"]).unit(Ussr, "4-3 INF", "2911").offensive(Germany);
    game.attack("2810", "2910 2911").hits(4, 4, 0).act(Action::FallBack).act(retreat(&[1, 2], "3009"));
    assert_eq!((game.asked().as_str(), game.verdict(Action::Done)), ("USSR: Retreat", "9.43"));
    game.act(retreat(&[3], "3011"));
    assert_eq!(game.units_in("3009"), ["1-3 INF", "0-3 HQ"]);
    assert_eq!((game.asked().as_str(), game.brps_lost(Ussr)), ("Germany: Advance", 0));
}

// rule: 9.42, 13.61
#[test]
fn a_garrison_keeps_its_stack_from_retreating() {
    let mut game = duel(&["3-3 INF"], &["1-0 GAR", "3-3 INF"]).battle();
    assert_eq!(game.hits(3, 1, 0).asked(), "Germany: Move");
    assert_eq!(game.brps_lost(Ussr), 1);
}

// rule: 9.44
#[test]
fn attackers_never_retreat_and_nor_do_defenders_that_were_not_hit() {
    let mut game = duel(&["3-3 INF"], &["3-3 INF"]).battle();
    assert_eq!(game.hits(3, 0, 3).asked(), "Germany: Move");
    assert_eq!([game.place_of(0), game.place_of(1)], ["2810", "2910"]);
}

// rule: 9.43
#[test]
fn a_retreat_ends_in_the_nearest_hex_that_is_clear_of_the_enemy_or_holds_a_friend() {
    assert_eq!(ends(&beaten(|fixture| fixture), 1), "2909 3009 3010");
    assert_eq!(ends(&beaten(|fixture| fixture.unit(Ussr, "1-3 INF", "2809")), 1), "2809 2909 3009 3010");
}

// rule: 9.43
#[test]
fn a_retreat_passes_through_full_stacks() {
    let game = beaten(|fixture| fixture.unit(Ussr, "1-3 INF", "2909 2909 3009 3009 3010 3010"));
    assert_eq!(ends(&game, 1), "2709 2808 2908 2912 3008 3011 3109 3110 3111");
}

// rule: 9.43
#[test]
fn units_retreat_one_at_a_time_and_may_fill_a_hex() {
    let mut game = duel(&["3-3 INF"; 2], &["3-3 INF"; 2]).unit(Ussr, "1-3 INF", "3010").battle();
    assert_eq!(game.hits(6, 6, 0).verdict(retreat(&[2, 3], "3010")), "9.43");
    assert_eq!(game.verdict(retreat(&[4], "3009")), "9.43");
    assert_eq!(ends(game.act(retreat(&[2], "3010")), 3), "2909 3009");
}

// rule: 9.44
#[test]
fn a_retreat_avoids_enemy_aircraft_and_impassable_hexsides() {
    assert_eq!(ends(&beaten(|fixture| fixture.air(Germany, "1 TAC", "spent 3009")), 1), "2909 3010");
    assert_eq!(ends(&beaten(|fixture| fixture.hexside("water", "2910", "3010")), 1), "2909 3009");
}

/// Germans all but surround Kiev, and clear it. Its defender is unit 0.
fn kiev(in_2610: &str, change: impl FnOnce(Fixture) -> Fixture) -> Game {
    let soviets = front().unit(Ussr, "3-3 INF", "2711 2709 2709 2809 2809");
    let germans = soviets.unit(Germany, "3-3 INF", "2611 2712").unit(Germany, "3-6 ARM", "2811 2510");
    let mut game = change(germans.unit(Germany, in_2610, "2610")).offensive(Germany);
    game.attack("2610 2611 2712 2811", "2711").hits(12, 12, 0);
    game
}

// rule: 9.43, 9.44
#[test]
fn the_way_out_of_kiev_leads_between_the_zones_and_past_the_full_stacks() {
    let mut game = kiev("3-3 INF", |fixture| fixture);
    assert_eq!(ends(&game, 0), "2608 2708 2808 2909 2910");
    assert_eq!(game.act(retreat(&[0], "2808")).place_of(0), "2808");
}

// rule: 9.44
#[test]
fn a_unit_with_no_way_out_is_eliminated() {
    assert_eq!(kiev("3-6 ARM", |fixture| fixture).place_of(0), "lost");
    assert_eq!(kiev("3-6 ARM", |fixture| fixture.print("2711", "fortress", true)).place_of(0), "pool");
}

// rule: 9.44
#[test]
fn a_friend_opens_a_way_through_an_enemy_zone() {
    assert_eq!(kiev("3-6 ARM", |fixture| fixture.unit(Ussr, "1-3 INF", "2710")).place_of(0), "2710");
}

// rule: 9.2
#[test]
fn a_unit_that_retreats_into_a_later_battle_defends_again() {
    let mut game = duel(&["3-3 INF"; 2], &["3-3 INF"]).unit(Ussr, "2-3 INF", "2911").offensive(Germany);
    game.skip_to("Attack").act(attack_by(&[0], "2910")).act(attack_by(&[1], "2911")).done();
    game.act(Action::Fight(hex("2910"))).hits(3, 3, 0).act(retreat(&[2], "2911")).done();
    game.act(Action::Fight(hex("2911"))).hits(3, 1, 0);
    assert_eq!([game.volleys().remove(1), game.place_of(2)], ["USSR 3 on 5", "pool"]);
}
