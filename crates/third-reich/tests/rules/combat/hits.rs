use super::*;

// rule: 9.31, 9.35
#[test]
fn hits_too_few_to_reduce_a_unit_cost_brps() {
    let mut game = duel(&["3-3 INF"], &["3-3 INF"]).battle();
    assert_eq!(game.hits(3, 2, 1).asked(), "USSR: Stand");
    assert_eq!(game.done().units_in("2910"), ["3-3 INF"]);
    assert_eq!((game.brps_lost(Ussr), game.brps_lost(Germany)), (2, 1));
}

/// The USSR attacks a German INF in 2910 and an ARM in 2911.
fn infantry_beside_armour(terrain: &str, hits: usize) -> Game {
    let germans = front().unit(Germany, "3-3 INF", "2910").unit(Germany, "5-6 ARM", "2911");
    let mut game = germans.print("2910", "terrain", terrain).stack(Ussr, &["3-3 INF"; 2], "3010").offensive(Ussr);
    game.attack("3010", "2910 2911").hits(6, hits, 0);
    game
}

// rule: 9.31
#[test]
fn the_weakest_unit_is_hit_first_even_if_a_stronger_would_leave_less_over() {
    let mut game = infantry_beside_armour("clear", 5);
    game.done();
    assert_eq!([game.units_in("2910"), game.units_in("2911")], [["1-3 INF"], ["5-6 ARM"]]);
    assert_eq!(game.brps_lost(Germany), 2);
}

// rule: 9.31, 9.34
#[test]
fn terrain_changes_which_unit_is_weakest() {
    let mut game = infantry_beside_armour("mountain", 6);
    assert_eq!([game.units_in("2910"), game.units_in("2911")], [["3-3 INF"], ["3-6 ARM"]]);
    assert_eq!(game.verdict(Action::FallBack), ALLOWED);
    assert_eq!(game.done().brps_lost(Germany), 1);
}

// rule: 9.31
#[test]
fn the_owner_chooses_among_the_weakest() {
    let fixture = duel(&["3-3 INF"], &["3-3 INF", "3-5 ARM"]).unit(Ussr, "4-3 INF", "2911");
    let mut game = fixture.offensive(Germany);
    assert_eq!(game.attack("2810", "2910 2911").hits(3, 3, 0).asked(), "USSR: Loss");
    assert_eq!(game.verdict(Action::Reduce(UnitId(3))), "9.31");
    assert_eq!(game.verdict(Action::Reduce(UnitId(0))), "9.31");
    assert_eq!(game.verdict(Action::Done), "9.31");
    assert_eq!(game.act(Action::Reduce(UnitId(2))).units_in("2910"), ["3-3 INF", "1-5 ARM"]);
}

// rule: 9.31, 13.61
#[test]
fn among_equals_the_hits_go_where_they_leave_fewest_over() {
    for (hits, survivor) in [(1, "1-0 GAR"), (2, "1-3 INF")] {
        let mut game = duel(&["3-3 INF"], &["1-3 INF", "1-0 GAR"]).battle();
        assert_eq!(game.hits(3, hits, 0).units_in("2910"), [survivor]);
        assert_eq!(game.brps_lost(Ussr), 0);
    }
}

// rule: 9.31, 9.35
#[test]
fn two_small_stacks_each_lose_a_unit() {
    let fixture = front().stack(Germany, &["1-3 INF", "3-3 INF"], "2810").stack(Ussr, &["2-3 INF"; 2], "2910");
    let mut game = fixture.offensive(Ussr);
    game.attack("2910", "2810").roll(&[6, 6, 5, 1, 5, 6, 4, 1]);
    assert_eq!([game.units_in("2810"), game.units_in("2910")], [["3-3 INF"], ["2-3 INF"]]);
    assert_eq!((game.place_of(0).as_str(), game.verdict(Action::FallBack)), ("pool", ALLOWED));
    assert_eq!((game.done().brps_lost(Germany), game.brps_lost(Ussr)), (1, 0));
}

// rule: 9.31, 9.34, 9.35
#[test]
fn a_soviet_line_attacks_the_romanian_mountains() {
    let soviets = front().unit(Ussr, "reduced 3-3 INF", "2714").unit(Ussr, "3-3 INF", "2714 2814 2915");
    let fixture = soviets.unit(Ussr, "3-5 ARM", "2814 2915").ally(Romania, Germany).brps(Romania, 10);
    let mountains = fixture.print("2715", "terrain", "mountain").print("2815", "terrain", "mountain");
    let mut game = mountains.unit(Romania, "2-3 INF", "2715 2815").offensive(Ussr);
    game.attack("2714 2814 2915", "2715 2815");
    game.roll(&[&[5, 6, 4, 1, 1, 1][..], &[6, 6, 6, 5, 1, 1, 1, 1, 1, 1], &[5, 5, 6, 4, 1, 1, 1, 1]].concat());
    assert_eq!(game.volleys(), ["USSR 6 on 5", "USSR 10 on 6", "Romania 8 on 5"]);
    assert_eq!((game.place_of(0).as_str(), game.brps_lost(Ussr)), ("pool", 2));
    assert_eq!(game.act(Action::Reduce(UnitId(6))).verdict(Action::FallBack), ALLOWED);
    assert_eq!([game.done().place_of(6), game.place_of(7)], ["pool", "2815"]);
    assert_eq!(game.brps_lost(Romania), 1);
}

// rule: 9.32, 9.35
#[test]
fn a_unit_loses_one_step_at_most_and_an_attacker_pays_for_the_rest() {
    let mut game = duel(&["3-3 INF"], &["3-3 INF"; 2]).battle();
    assert_eq!(game.hits(3, 0, 6).units_in("2810"), ["1-3 INF"]);
    assert_eq!(game.brps_lost(Germany), 3);
}

// rule: 9.32
#[test]
fn hits_do_not_carry_over_into_exploitation() {
    let mut game = duel(&["4-6 ARM"], &["3-3 INF"]).battle();
    game.hits(4, 2, 0).done().attack("2810", "2910").hits(4, 2, 0).done();
    assert_eq!((game.units_in("2910"), game.brps_lost(Ussr)), (vec!["3-3 INF".to_owned()], 4));
}

// rule: 9.35
#[test]
fn a_side_that_is_wiped_out_pays_nothing() {
    let mut game = duel(&["2-3 INF"], &["3-3 INF"; 2]).battle();
    assert_eq!(game.hits(2, 0, 6).brps_lost(Germany), 0);
    let mut game = duel(&["3-3 INF"; 2], &["2-3 INF"]).battle();
    assert_eq!(game.hits(6, 6, 0).brps_lost(Ussr), 0);
}

// rule: 9.35
#[test]
fn leftover_hits_can_take_a_stockpile_below_zero() {
    let mut game = duel(&["3-3 INF"], &["3-3 INF"]).brps(Germany, 1).battle();
    assert_eq!(game.hits(3, 0, 2).units_in("2810"), ["3-3 INF"]);
    assert_eq!(game.now().stockpile(Germany), -1);
}

// rule: 9.33
#[test]
fn an_hq_alone_falls_without_dice() {
    let game = duel(&["1-3 INF"], &["0-3 HQ"]).battle();
    assert_eq!([game.place_of(1), game.asked()], ["pool", "Germany: Advance"]);
}

// rule: 9.33
#[test]
fn an_hq_falls_with_the_last_other_unit_of_its_hex() {
    let mut game = duel(&["2-3 INF", "0-3 HQ"], &["2-3 INF", "0-3 HQ"]).battle();
    game.hits(2, 2, 2);
    assert_eq!([game.units_in("2810"), game.units_in("2910")], [NOBODY; 2]);
    let mut game = duel(&["2-3 INF"], &["2-3 INF", "3-3 INF", "0-3 HQ"]).battle();
    assert_eq!(game.hits(2, 2, 0).units_in("2910"), ["3-3 INF", "0-3 HQ"]);
}

// rule: 9.36
#[test]
fn a_nation_without_brps_loses_a_step_to_any_hit() {
    let mut game = duel(&["2-3 INF", "4-6 ARM"], &["3-3 INF"]).brps(Germany, 0).battle();
    assert_eq!(game.hits(6, 0, 3).units_in("2810"), ["2-6 ARM"]);
    assert_eq!((game.place_of(0).as_str(), game.brps_lost(Germany)), ("pool", 0));
}

// rule: 9.36, 9.42
#[test]
fn a_defender_without_brps_may_retreat_instead() {
    let hit = || {
        let mut game = duel(&["3-3 INF"], &["3-3 INF"]).brps(Ussr, 0).battle();
        game.hits(3, 1, 0);
        game
    };
    assert_eq!(hit().act(Action::FallBack).act(retreat(&[1], "3010")).units_in("3010"), ["3-3 INF"]);
    assert_eq!(hit().done().act(retreat(&[1], "3010")).units_in("3010"), ["1-3 INF"]);
}

/// A neutral Poland cuts the Germans off.
fn cut_off() -> Fixture {
    Fixture::new().flat().stack(Germany, &["2-3 INF", "3-3 INF"], "2810").unit(Ussr, "3-3 INF", "2910")
}

// rule: 9.36, 12.31
#[test]
fn an_unsupplied_attacker_takes_every_hit_on_its_units_and_loses_them_for_good() {
    let mut game = cut_off().battle();
    assert_eq!(game.hits(5, 0, 3).units_in("2810"), ["1-3 INF"]);
    assert_eq!((game.place_of(0).as_str(), game.brps_lost(Germany)), ("lost", 0));
}

// rule: 9.42, 12.31
#[test]
fn an_unsupplied_defender_can_neither_pay_nor_choose_to_retreat() {
    let mut game = cut_off().offensive(Ussr);
    assert_eq!(game.attack("2910", "2810").hits(3, 1, 0).asked(), "USSR: Move");
    assert_eq!([game.place_of(0), game.place_of(1)], ["lost", "2810"]);
    assert_eq!(game.brps_lost(Germany), 0);
}

// rule: 9.2, 12.31
#[test]
fn supply_is_judged_as_each_battle_is_fought() {
    let ring = front().unit(Germany, "3-3 INF", "2910").unit(Ussr, "1-3 INF", "2909 3009 3010 2911 2810 2809");
    let mut game = ring.unit(Germany, "3-3 INF", "2711").offensive(Germany);
    game.skip_to("Attack").act(attack_by(&[7], "2810")).act(attack_by(&[0], "3010")).done();
    game.act(Action::Fight(hex("2810"))).hits(3, 1, 0).done().act(Action::Fight(hex("3010"))).hits(3, 0, 1);
    assert_eq!((game.units_in("2910"), game.brps_lost(Germany)), (vec!["3-3 INF".to_owned()], 1));
}
