//! How many dice each side throws, and what they need.

use super::*;

/// The dice that one unit throws in defence of 2910.
fn defence(face: &str, terrain: impl FnOnce(Fixture) -> Fixture) -> String {
    terrain(duel(&["3-3 INF"], &[face])).battle().all_roll(1).volleys().remove(1)
}

fn mountain(fixture: Fixture) -> Fixture {
    fixture.print("2910", "terrain", "mountain")
}

fn swamp(fixture: Fixture) -> Fixture {
    fixture.print("2910", "terrain", "swamp")
}

fn fortress(fixture: Fixture) -> Fixture {
    fixture.print("2910", "fortress", true)
}

fn objective(fixture: Fixture) -> Fixture {
    fixture.print("2910", "city", "Belgorod").print("2910", "objective", true)
}

fn river(fixture: Fixture) -> Fixture {
    fixture.hexside("river", "2810", "2910")
}

// rule: 9.2
#[test]
fn attackers_hit_on_six_and_defenders_on_five_and_armour_on_one_less() {
    let mut game = duel(&["4-6 ARM", "4-3 INF"], &["4-5 ARM", "4-3 INF"]).battle();
    game.roll(&[5, 4, 4, 4, 6, 5, 5, 5, 4, 4, 3, 3, 5, 4, 4, 4]);
    assert_eq!(game.volleys(), ["Germany 4 on 5", "Germany 4 on 6", "USSR 4 on 4", "USSR 4 on 5"]);
    game.done();
    assert_eq!((game.brps_lost(Ussr), game.brps_lost(Germany)), (2, 3));
}

// rule: 9.2
#[test]
fn a_defender_that_is_destroyed_still_fires() {
    let mut game = duel(&["2-3 INF"], &["2-3 INF"]).battle();
    game.hits(2, 2, 2);
    assert_eq!([game.place_of(0), game.place_of(1)], ["pool", "pool"]);
}

// rule: 9.8
#[test]
fn each_terrain_has_its_bonus() {
    assert_eq!(defence("3-3 INF", |clear| clear), "USSR 3 on 5");
    assert_eq!(defence("3-3 INF", mountain), "USSR 6 on 5");
    assert_eq!(defence("3-3 INF", fortress), "USSR 6 on 5");
    assert_eq!(defence("3-3 INF", objective), "USSR 4 on 5");
    for kind in ["river", "canal", "strait"] {
        assert_eq!(defence("3-3 INF", |fixture| fixture.hexside(kind, "2810", "2910")), "USSR 4 on 5");
    }
}

// rule: 9.8
#[test]
fn terrain_helps_each_defender_and_no_attacker() {
    let mut game = swamp(duel(&["3-3 INF"], &["3-3 INF", "1-3 INF"])).print("2810", "terrain", "mountain").battle();
    assert_eq!(game.all_roll(1).volleys(), ["Germany 3 on 6", "USSR 6 on 5"]);
}

// rule: 9.8
#[test]
fn an_objective_in_africa_gives_no_bonus() {
    let fixture = front().print("2533", "objective", true).unit(Ussr, "3-3 INF", "2533");
    let mut game = fixture.unit(Germany, "3-3 INF", "2534").offensive(Germany);
    assert_eq!(game.attack("2534", "2533").all_roll(1).volleys()[1], "USSR 3 on 5");
}

// rule: 9.8
#[test]
fn a_river_is_no_help_against_an_attacker_on_the_near_bank() {
    let against = |flanker| {
        let mut game = river(duel(&["3-3 INF"], &["3-3 INF"])).unit(Germany, flanker, "2809").offensive(Germany);
        game.attack("2810 2809", "2910").all_roll(1).volleys().remove(1)
    };
    assert_eq!(against("1-3 INF"), "USSR 3 on 5");
    assert_eq!(against("0-3 HQ"), "USSR 4 on 5");
}

// rule: 9.34
#[test]
fn a_swamp_adds_a_die_and_absorbs_a_hit() {
    for (hits, left) in [(3, "3-3 INF"), (4, "1-3 INF")] {
        let mut game = swamp(duel(&["3-3 INF"; 2], &["3-3 INF"])).battle();
        assert_eq!(game.hits(6, hits, 0).volleys()[1], "USSR 4 on 5");
        assert_eq!(game.units_in("2910"), [left]);
    }
}

// rule: 9.81
#[test]
fn armour_behind_a_river_rolls_five_dice_and_flips_on_five_hits() {
    for (hits, left) in [(4, "4-5 ARM"), (5, "2-5 ARM")] {
        let mut game = river(duel(&["3-3 INF"; 2], &["4-5 ARM"])).battle();
        assert_eq!(game.hits(6, hits, 0).volleys()[1], "USSR 5 on 4");
        assert_eq!(game.units_in("2910"), [left]);
    }
}

// rule: 9.82
#[test]
fn bonuses_are_added_after_any_doubling() {
    assert_eq!(defence("3-3 INF", |fixture| river(mountain(fixture))), "USSR 7 on 5");
    assert_eq!(defence("3-3 INF", |fixture| river(objective(swamp(fixture)))), "USSR 6 on 5");
    assert_eq!(defence("3-3 INF", |fixture| objective(fortress(mountain(fixture)))), "USSR 13 on 5");
}

// rule: 9.33, 9.81
#[test]
fn an_hq_gains_nothing_from_terrain() {
    let mut game = river(swamp(duel(&["3-3 INF"], &["3-3 INF", "0-3 HQ"]))).battle();
    assert_eq!(game.all_roll(1).volleys()[1], "USSR 5 on 5");
}

// rule: 13.61
#[test]
fn a_garrison_is_at_most_doubled_and_takes_two_hits_a_point() {
    type Ground = fn(Fixture) -> Fixture;
    let terrains: [(Ground, usize); 3] =
        [(|clear| clear, 1), (objective, 2), (|fixture| fortress(objective(fixture)), 2)];
    for (terrain, strength) in terrains {
        for (hits, place) in [(2 * strength - 1, "2910"), (2 * strength, "pool")] {
            let mut game = terrain(duel(&["3-3 INF"; 2], &["1-0 GAR"])).battle();
            assert_eq!(game.hits(6, hits, 0).volleys()[1], format!("USSR {strength} on 5"));
            assert_eq!(game.place_of(2), place);
        }
    }
}

// rule: 9.9
#[test]
fn a_fortress_is_destroyed_when_the_enemy_enters_it() {
    let mut game = fortress(duel(&["3-3 INF"], &["1-3 INF"])).battle();
    game.hits(3, 2, 0);
    assert!(game.now().is_fortress(hex("2910")));
    game.act(advance(&[0], "2910"));
    assert!(!game.now().is_fortress(hex("2910")));
}

// rule: 9.9
#[test]
fn a_fortress_marker_that_is_overrun_never_returns() {
    let mut game = front().unit(Germany, "3-3 INF", "2810").unit(Ussr, "1-0 GAR", "fortress 2910").offensive(Germany);
    assert_eq!(game.march("2810 2910 3010").place_of(1), "lost");
}
