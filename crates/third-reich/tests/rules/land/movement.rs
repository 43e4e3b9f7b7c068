use super::*;

// rule: 8.0
#[test]
fn a_unit_moves_from_hex_to_hex_as_far_as_its_allowance() {
    let mut game = eastern_front().unit(Germany, "3-3 INF", "3203").impulse(Germany);
    assert_marches(
        &game,
        &[("3203 3204 3205 3206", "allowed"), ("3203 3204 3205 3206 3207", "8.0"), ("3203 3205", "8.1")],
    );
    game.march("3203 3204 3205");
    assert_marches(&game, &[("3205 3206", "allowed"), ("3205 3206 3207", "8.0")]);
    game.march("3205 3206");
    assert_marches(&game, &[("3206 3207", "8.0")]);
}

// rule: 8.1
#[test]
fn only_armour_pays_double_for_mountain_and_swamp_and_rivers_are_free() {
    for terrain in ["mountain", "swamp"] {
        let rough = eastern_front().print("3204", "terrain", terrain).hexside("river", "3204", "3205");
        let game = rough.unit(Germany, "3-3 INF", "3203").unit(Germany, "4-3 ARM", "3203").impulse(Germany);
        assert_eq!(game.verdict(step(0, "3203 3204 3205 3206")), "allowed");
        assert_eq!(game.verdict(step(1, "3203 3204 3205")), "allowed");
        assert_eq!(game.verdict(step(1, "3203 3204 3205 3206")), "8.0");
    }
}

// rule: 8.1
#[test]
fn sea_and_the_qattara_depression_are_impassable_but_a_strait_is_not() {
    let front = eastern_front().war(Germany, Britain).hexside("water", "3203", "3204");
    let game = front.unit(Germany, "3-3 INF", "3203 3413 3829 1711").impulse(Germany);
    assert_marches(
        &game,
        &[("3203 3204", "8.1"), ("1711 1710", "8.1"), ("3829 3830", "8.1"), ("3413 3513", "allowed")],
    );
}

// rule: 8.2
#[test]
fn enemy_units_block_a_path_and_friendly_ones_do_not() {
    let front = eastern_front().unit(Germany, "3-3 INF", "3203 3204 3204").unit(Ussr, "0-3 HQ", "3202");
    assert_marches(
        &front.impulse(Germany),
        &[("3203 3202", "8.2"), ("3203 3202 3201", "8.2"), ("3203 3204 3205", "allowed")],
    );
}

// rule: 5.1, 8.21
#[test]
fn a_foreign_major_admits_only_its_allies_and_its_enemies() {
    let verdict =
        |fixture: Fixture| fixture.unit(Germany, "3-3 INF", "1919").impulse(Germany).verdict(step(0, "1919 1920"));
    assert_eq!(verdict(Fixture::new()), "5.1");
    assert_eq!(verdict(Fixture::new().ally(Italy, Germany)), "allowed");
    assert_eq!(verdict(Fixture::new().war(Italy, Germany)), "allowed");
}

// rule: 5.1, 8.22
#[test]
fn a_minor_admits_only_its_allies_and_its_enemies() {
    let verdict =
        |fixture: Fixture| fixture.unit(Germany, "3-3 INF", "1712").impulse(Germany).verdict(step(0, "1712 1812"));
    assert_eq!(verdict(Fixture::new()), "5.1");
    assert_eq!(verdict(Fixture::new().ally(Poland, Germany)), "allowed");
    assert_eq!(verdict(Fixture::new().war(Poland, Germany)), "allowed");
}

// rule: 8.3
#[test]
fn a_unit_can_always_move_one_hex() {
    let front = eastern_front().print("3204", "terrain", "swamp").print("3203", "terrain", "swamp");
    let mut game = front.unit(Germany, "4-2 ARM", "3203").unit(Ussr, "3-5 ARM", "3202").impulse(Germany);
    assert_marches(&game, &[("3203 3204 3205", "8.0")]);
    game.march("3203 3204");
    assert_marches(&game, &[("3204 3205", "8.0")]);
}

// rule: 8.4
#[test]
fn a_hex_holds_two_units_with_one_hq_and_one_para_besides() {
    let verdict = |faces: &[&str]| {
        let front = eastern_front().unit(Germany, "3-3 INF", "3203");
        let mut game = faces.iter().fold(front, |front, face| front.unit(Germany, face, "3204")).impulse(Germany);
        game.march("3203 3204").verdict(Action::Done)
    };
    assert_eq!(verdict(&["4-6 ARM", "0-3 HQ", "3-3 PARA"]), "allowed");
    assert_eq!(verdict(&["0-3 HQ", "0-3 HQ"]), "allowed");
    assert_eq!(verdict(&["4-6 ARM", "1-0 GAR"]), "8.4");
    assert_eq!(verdict(&["4-6 ARM", "0-3 HQ", "0-3 HQ"]), "8.4");
    assert_eq!(verdict(&["4-6 ARM", "3-3 PARA", "3-3 PARA"]), "8.4");
}

// rule: 8.4, 15.41
#[test]
fn a_unit_given_up_to_mend_a_stack_returns_to_the_pool_only_if_supplied() {
    for (front, fate) in [(eastern_front(), "pool"), (Fixture::new(), "lost")] {
        let mut game = front.unit(Germany, "3-3 INF", "3203 3204 3204 3208").impulse(Germany);
        game.march("3203 3204");
        assert_eq!(game.verdict(Action::Eliminate(UnitId(3))), "8.4");
        game.act(Action::Eliminate(UnitId(1)));
        assert_eq!((game.place_of(1).as_str(), game.verdict(Action::Done)), (fate, "allowed"));
    }
}

/// Whether a 3-3 INF next to a Soviet unit in 3202 can still go three hexes.
fn gets_away(front: Fixture, enemy: &str) -> bool {
    let game = front.unit(Germany, "3-3 INF", "3203").unit(Ussr, enemy, "3202").impulse(Germany);
    assert_eq!(game.verdict(game.marching("3203 3204 3205")), "allowed");
    game.verdict(game.marching("3203 3204 3205 3206")) == "allowed"
}

// rule: 8.5
#[test]
fn leaving_the_zone_of_enemy_armour_costs_one_point_more() {
    assert!(!gets_away(eastern_front(), "3-5 ARM"));
    assert!(!gets_away(eastern_front(), "reduced 3-5 ARM"));
    assert!(!gets_away(eastern_front().unit(Ussr, "3-5 ARM", "3103"), "3-5 ARM"));
    assert!(!gets_away(eastern_front().unit(Germany, "3-3 INF", "3203"), "3-5 ARM"));
    assert!(gets_away(eastern_front(), "3-3 INF"));
    assert!(gets_away(eastern_front(), "2-4 CAV"));
}

// rule: 8.5
#[test]
fn a_zone_crosses_a_strait_but_no_impassable_side() {
    assert!(!gets_away(eastern_front().hexside("strait", "3202", "3203"), "3-5 ARM"));
    assert!(gets_away(eastern_front().hexside("water", "3202", "3203"), "3-5 ARM"));
}

// rule: 8.5
#[test]
fn entering_a_zone_is_free() {
    let game = eastern_front().unit(Germany, "3-3 INF", "3206").unit(Ussr, "3-5 ARM", "3202").impulse(Germany);
    assert_marches(&game, &[("3206 3205 3204 3203", "allowed")]);
}
