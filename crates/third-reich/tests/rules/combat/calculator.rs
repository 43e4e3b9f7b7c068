use hexfront_third_reich::calculator::{BadBattle, reckon};

/// The chance of so many hits or more, found by counting every throw of dice that hit on these faces.
fn counted(dice: &[u32], needed: usize) -> f64 {
    let throws = 6_u32.pow(dice.len().try_into().unwrap());
    let hits = |throw: u32| (0..).zip(dice).filter(|&(die, &face)| throw / 6_u32.pow(die) % 6 + 1 >= face).count();
    (0..throws).filter(|&throw| hits(throw) >= needed).map(|_| 1.0).sum::<f64>() / f64::from(throws)
}

/// The attacker's dice and the defender's, such as `4 on 5, 3 on 6`.
fn dice(attack: &str, defend: &str, terrain: &str) -> [String; 2] {
    let reckoning = reckon(attack, defend, terrain).unwrap();
    [reckoning.attack_dice, reckoning.defence_dice]
        .map(|dice| dice.iter().map(|(face, count)| format!("{count} on {face}")).collect::<Vec<_>>().join(", "))
}

#[test]
fn a_blitzkrieg_across_a_river_into_a_swamp_is_an_even_chance() {
    let battle = ("4-6 ARM, 3-3 INF, 3-3 INF, 10 TAC", "3-3 INF", "swamp,river");
    assert_eq!(dice(battle.0, battle.1, battle.2), ["8 on 5, 12 on 6", "5 on 5"]);
    assert!((reckon(battle.0, battle.1, battle.2).unwrap().cleared - 0.5175).abs() < 0.00005);
}

#[test]
fn the_chance_to_clear_matches_a_count_of_every_throw() {
    let battles: [(_, _, _, &[u32], _); 8] = [
        ("3-3 INF", "3-3 INF", "", &[6; 3], 3),
        ("3-3 INF", "3-3 INF", "river", &[6; 3], 4),
        ("4-6 ARM, 3-3 INF", "1-3 INF, 2-3 INF, 0-3 HQ", "clear", &[5, 5, 5, 5, 6, 6, 6], 3),
        ("2-6 ARM, 1-3 INF, 5-4 TAC", "1-3 INF", "Mountain, river", &[5, 5, 5, 5, 6, 6], 3),
        ("3-3 INF, 3 SAC", "1-0 GAR", "", &[6; 4], 2),
        ("3-3 INF, 3-3 PARA", "1-0 GAR", "fortress,objective", &[6; 6], 4),
        ("2-4 CAV, 3-5 ARM", "1-0 GAR, 1-3 INF", "", &[5, 5, 5, 6, 6], 3),
        ("1-3 INF", "0-3 HQ", "swamp", &[6], 0),
    ];
    for (attack, defend, terrain, dice, needed) in battles {
        let cleared = reckon(attack, defend, terrain).unwrap().cleared;
        assert!((cleared - counted(dice, needed)).abs() < 1e-12, "{attack} against {defend}: {cleared}");
    }
}

#[test]
fn aircraft_are_capped_by_printed_strength() {
    assert_eq!(dice("3-3 INF, 2 TAC, 4 SAC", "3-3 INF, 5 TAC", "mountain"), ["5 on 6", "9 on 5"]);
    assert_eq!(dice("3-3 INF", "2-5 ARM, 3-3 INF, 4 TAC", "swamp"), ["3 on 6", "5 on 4, 6 on 5"]);
}

#[test]
fn an_air_battle_lowers_the_chance() {
    let reckoning = reckon("2-3 INF, 2 TAC", "2-3 INF, 1 TAC", "").unwrap();
    let (unharmed, one_down) = (counted(&[6; 4], 2), counted(&[6; 3], 2));
    assert!((reckoning.cleared - unharmed).abs() < 1e-12);
    assert!((reckoning.cleared_after_air_battle - (5.0 * unharmed + one_down) / 6.0).abs() < 1e-12);
}

#[test]
fn the_largest_battle_is_reckoned() {
    let (attack, defend) = ("9-6 ARM,".repeat(60) + "200 TAC", "3-3 INF,3-0 GAR,".repeat(30) + "200 TAC");
    let reckoning = reckon(&attack, &defend, "").unwrap();
    assert!(0.0 < reckoning.cleared_after_air_battle && reckoning.cleared_after_air_battle < reckoning.cleared);
}

#[test]
fn a_battle_that_the_rules_forbid_is_refused_by_rule() {
    let battles = [
        ("", "3-3 INF", "9.0"),
        ("5 TAC, 0-3 HQ", "3-3 INF", "9.0"),
        ("3-3 INF", "5 TAC", "9.12"),
        ("3-3 INF, 1-0 GAR", "3-3 INF", "13.61"),
        ("3-3 INF", "3-3 INF, 1 SAC", "11.41"),
        ("3-3 INF", "3-3 INF, 2 CV", "11.41"),
        ("3-3 INF", "3-3 INF landing", "10.25"),
        ("3-3 INF, 4 SURF", "3-3 INF", "10.25"),
    ];
    for (attack, defend, rule) in battles {
        assert!(reckon(attack, defend, "").unwrap_err().to_string().ends_with(&format!("(rule {rule})")));
    }
}

#[test]
fn words_that_mean_nothing_are_refused() {
    for unit in [
        "INF",
        "3 INF",
        "3-3 TANK",
        "0-3 INF",
        "10-3 INF",
        "-1 TAC",
        "5-8 TAC",
        "99999999999 TAC",
        "3-3 INF corps",
        "é",
    ] {
        assert_eq!(reckon(unit, "3-3 INF", ""), Err(BadBattle::Unit(unit.into())));
    }
    assert_eq!(reckon("3-3 INF", "3-3 INF", "river, jungle"), Err(BadBattle::Terrain("jungle".into())));
    assert_eq!(reckon("3-3 INF, 201 TAC", "3-3 INF", ""), Err(BadBattle::TooLarge));
    assert_eq!(reckon("3-3 INF", &"3-3 INF,".repeat(61), ""), Err(BadBattle::TooLarge));
}
