use super::*;

/// The volleys of an attack on 2910 that all these aircraft from Kiev support.
fn supported(germans: &[&str], aircraft: &[&str]) -> Vec<String> {
    let fixture = aircraft.iter().fold(duel(germans, &["3-3 INF"]), |it, air| it.air(Germany, air, "2711"));
    let air = aircraft.iter().flat_map(|air| sortie(Germany, air, "2711").air).collect();
    let mut game = fixture.marker(Germany, "2711").offensive(Germany);
    game.support("2810", "2910", vec![Sortie { air, ..flight(Germany, "1 TAC", "2711 2910") }]);
    game.fight().all_roll(1).volleys().into_iter().filter(|volley| volley.starts_with("Germany")).collect()
}

/// The defenders' volleys when five TAC from Kharkov cover them.
fn covered(soviets: &[&str], change: impl FnOnce(Fixture) -> Fixture) -> Vec<String> {
    let mut game = change(duel(&["3-3 INF"], soviets).air(Ussr, "5 TAC", "3009")).offensive(Germany);
    game.support("2810", "2910", Vec::new()).cover(flight(Ussr, "5 TAC", "3009 2910"));
    game.fight().all_roll(1).volleys().split_off(1)
}

// rule: 11.3, 11.31
#[test]
fn tac_add_their_factors_to_an_attack_and_sac_half() {
    assert_eq!(supported(&["3-3 INF"; 2], &["4 TAC"]), ["Germany 10 on 6"]);
    assert_eq!(supported(&["3-3 INF"; 2], &["5 SAC"]), ["Germany 8 on 6"]);
}

// rule: 11.32
#[test]
fn air_support_does_not_exceed_the_ground_strength() {
    assert_eq!(supported(&["3-3 INF"], &["5 TAC"]), ["Germany 6 on 6"]);
    assert_eq!(supported(&["3-3 INF", "2-3 INF"], &["3 TAC", "5 SAC"]), ["Germany 9 on 6"]);
}

// rule: 9.7
#[test]
fn each_point_of_attacking_armour_lifts_one_tac_factor_and_no_sac() {
    assert_eq!(supported(&["3-6 ARM", "3-3 INF"], &["5 TAC"]), ["Germany 6 on 5", "Germany 5 on 6"]);
    assert_eq!(supported(&["4-6 ARM"], &["1 TAC", "2 SAC"]), ["Germany 5 on 5", "Germany 1 on 6"]);
}

/// The attackers' volleys against 2910 and 2911. Kiev sends TAC over the first, and Gomel over the second.
fn against_two(germans: Fixture, from: &str, tac: [&str; 2]) -> Vec<String> {
    let aircraft = germans.air(Germany, tac[0], "2711").air(Germany, tac[1], "2609");
    let mut game = aircraft.unit(Ussr, "1-3 INF", "2910 2911").offensive(Germany);
    game.support(from, "2910 2911", vec![flight(Germany, tac[0], "2711 2910"), flight(Germany, tac[1], "2609 2911")]);
    game.fight().all_roll(1).volleys().into_iter().filter(|volley| volley.starts_with("Germany")).collect()
}

// rule: 11.32
#[test]
fn a_unit_that_attacks_two_hexes_does_not_carry_double_the_support() {
    assert_eq!(against_two(front().unit(Germany, "3-3 INF", "2810"), "2810", ["3 TAC"; 2]), ["Germany 6 on 6"]);
}

// rule: 9.7, 11.32
#[test]
fn in_a_line_aircraft_depend_on_the_units_that_face_their_hex() {
    let line = || front().unit(Germany, "4-6 ARM", "2809").unit(Germany, "3-3 INF", "2810");
    assert_eq!(against_two(line(), "2809 2810", ["1 TAC", "5 TAC"]), ["Germany 5 on 5", "Germany 6 on 6"]);
    let armour = front().unit(Germany, "2-6 ARM", "2810 2809");
    assert_eq!(against_two(armour, "2809 2810", ["2 TAC"; 2]), ["Germany 8 on 5"]);
}

// rule: 11.21, 11.31, 11.32
#[test]
fn support_goes_to_a_hex_under_attack_within_the_printed_range() {
    let fixture = duel(&["3-3 INF"], &["3-3 INF"]).unit(Ussr, "3-3 INF", "2911").air(Germany, "2 TAC", "2509");
    let aircraft = fixture.air(Germany, "2 TAC", "2408").air(Germany, "2 SAC", "2408");
    let mut game = aircraft.air(Germany, "2 TAC", "spent 2711").offensive(Germany);
    game.skip_to("Attack");
    let verdict = |air, stops| game.verdict(game.attacking("2810", "2910", vec![flight(Germany, air, stops)]));
    assert_eq!(verdict("2 TAC", "2509 2910"), ALLOWED);
    assert_eq!(verdict("2 TAC", "2408 2910"), "11.21");
    assert_eq!(verdict("2 SAC", "2408 2910"), ALLOWED);
    assert_eq!(verdict("2 TAC", "2509 2911"), "11.31");
    assert_eq!(verdict("2 TAC", "2711 2910"), "11.2");
}

// rule: 11.41, 11.42, 9.81
#[test]
fn defending_tac_add_dice_up_to_the_printed_strength_whatever_the_terrain() {
    assert_eq!(covered(&["3-3 INF"; 2], |clear| clear), ["USSR 11 on 5"]);
    assert_eq!(covered(&["3-3 INF"], |fixture| fixture.print("2910", "terrain", "mountain")), ["USSR 9 on 5"]);
}

// rule: 9.7
#[test]
fn defending_tac_are_lifted_by_armour_in_their_own_hex() {
    assert_eq!(covered(&["3-5 ARM", "3-3 INF"], |clear| clear), ["USSR 6 on 4", "USSR 5 on 5"]);
    let fixture = duel(&["3-3 INF"], &["3-3 INF"]).unit(Ussr, "3-5 ARM", "2911").air(Ussr, "2 TAC", "3009");
    let mut game = fixture.offensive(Germany);
    game.support("2810", "2910 2911", Vec::new()).cover(flight(Ussr, "2 TAC", "3009 2910"));
    assert_eq!(game.fight().all_roll(1).volleys()[1..], ["USSR 3 on 4", "USSR 5 on 5"]);
}

// rule: 11.41, 11.42
#[test]
fn defensive_support_is_ready_tac_within_two_hexes_of_an_attack() {
    let fixture = duel(&["3-3 INF"], &["3-3 INF"]).unit(Ussr, "3-3 INF", "2909").air(Ussr, "2 TAC", "2908");
    let aircraft = fixture.air(Ussr, "2 SAC", "2908").air(Ussr, "2 TAC", "2907").air(Ussr, "2 TAC", "spent 3009");
    let mut game = aircraft.offensive(Germany);
    assert_eq!(game.support("2810", "2910", Vec::new()).asked(), "USSR: DefensiveSupport");
    assert_eq!(game.verdict(fly(Ussr, "2 TAC", "2908 2910")), ALLOWED);
    assert_eq!(game.verdict(fly(Ussr, "2 TAC", "2908 2909")), "11.41");
    assert_eq!(game.verdict(fly(Ussr, "2 SAC", "2908 2910")), "11.41");
    assert_eq!(game.verdict(fly(Ussr, "2 TAC", "2907 2910")), "11.21");
    assert_eq!(game.verdict(fly(Ussr, "2 TAC", "3009 2910")), "11.2");
}

// rule: 9.11, 9.12, 9.32, 11.31, 11.9
#[test]
fn a_line_attack_has_air_battles_only_where_both_sides_fly_and_then_one_battle() {
    let (germans, soviets) = ("2110 2210 2211 2212 2313", "2209 2310 2311 2312 2412 2413");
    let lines = front().unit(Germany, "3-3 INF", germans).unit(Ussr, "1-3 INF", soviets);
    let deep = lines.unit(Ussr, "4-3 INF", "2310 2412").air(Germany, "5 TAC", "2112").air(Germany, "5 TAC", "2212");
    let mut game = deep.air(Ussr, "5 TAC", "2209").air(Ussr, "5 TAC", "2413").offensive(Germany);
    game.support(germans, soviets, vec![flight(Germany, "5 TAC", "2112 2310"), flight(Germany, "5 TAC", "2212 2312")]);
    game.cover(flight(Ussr, "5 TAC", "2209 2310")).cover(flight(Ussr, "5 TAC", "2413 2412"));
    assert_eq!(game.fight().hits(5, 1, 3).volleys(), ["Germany 5 on 6", "USSR 5 on 6"]);
    assert!(game.events.iter().any(|event| matches!(event, Event::Fired { at, .. } if *at == hex("2310"))));
    assert_eq!(game.hits(22, 0, 23).volleys(), ["Germany 22 on 6", "USSR 23 on 5"]);
    assert_eq!((game.factors(Germany, "pool"), game.factors(Ussr, "pool")), (3, 1));
}

/// Both sides have flown over 2910, nobody was hit, and exploitation has begun.
fn after_a_draw() -> Game {
    let fixture = duel(&["5-6 ARM"], &["3-3 INF"]).air(Germany, "1 TAC", "2711").air(Germany, "4 SAC", "2711");
    let reserves = fixture.air(Germany, "2 TAC", "2609").air(Germany, "2 SAC", "2609").air(Ussr, "3 TAC", "3009");
    let mut game = reserves.offensive(Germany);
    let air = vec![(Wing(Germany, Aircraft::Tac), 1), (Wing(Germany, Aircraft::Sac), 4)];
    game.support("2810", "2910", vec![Sortie { air, ..flight(Germany, "1 TAC", "2711 2910") }]);
    game.cover(flight(Ussr, "2 TAC", "3009 2910")).fight().all_roll(1).all_roll(1).exploit();
    game
}

// rule: 9.62, 11.31, 11.41
#[test]
fn tac_stay_for_exploitation_and_more_may_join_them() {
    let mut game = after_a_draw();
    game.skip_to("Attack");
    assert_eq!(game.verdict(game.attacking("2810", "2910", vec![flight(Germany, "2 SAC", "2609 2910")])), "9.62");
    game.support("2810", "2910", vec![flight(Germany, "2 TAC", "2609 2910")]).cover(flight(Ussr, "1 TAC", "3009 2910"));
    assert_eq!(game.fight().all_roll(1).volleys(), ["Germany 3 on 6", "USSR 3 on 6"]);
    assert_eq!(game.all_roll(1).volleys(), ["Germany 8 on 5", "USSR 6 on 5"]);
}

// rule: 9.62
#[test]
fn sac_take_no_part_in_the_air_battle_of_exploitation() {
    let mut game = after_a_draw();
    game.attack("2810", "2910").hits(1, 0, 2);
    assert_eq!((game.asked().as_str(), game.factors(Germany, "pool")), ("dice 10", 1));
}

// rule: 22.44
#[test]
fn an_extreme_winter_halves_defensive_support() {
    assert_eq!(covered(&["3-3 INF"; 2], |fixture| fixture.weather(Weather::Extreme)), ["USSR 8 on 5"]);
    assert_eq!(covered(&["3-3 INF"; 2], |fixture| fixture.weather(Weather::Severe)), ["USSR 11 on 5"]);
}

// rule: 22.44
#[test]
fn an_extreme_winter_grounds_the_other_combat_missions() {
    let fixture = front().weather(Weather::Extreme).unit(Germany, "3-3 INF", "2211").unit(Ussr, "3-3 INF", "2311");
    let aircraft = fixture.air(Germany, "5 TAC", "2112").air(Ussr, "2 TAC", "2311").air(Ussr, "1 SAC", "2214");
    let mut game = aircraft.control(Germany, "2413").offensive(Germany);
    assert_eq!(game.act(fly(Germany, "1 TAC", "2112 2312 2413")).asked(), "Germany: Move");
    assert_eq!(game.done().verdict(fly(Germany, "1 TAC", "2112 2311")), "22.44");
    game.done();
    assert_eq!(game.verdict(game.attacking("2211", "2311", vec![flight(Germany, "1 TAC", "2112 2311")])), "22.44");
}
