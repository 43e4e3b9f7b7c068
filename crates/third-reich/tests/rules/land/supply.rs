use super::*;

/// Whether a 3-3 INF there comes through the supply check whole.
fn is_supplied(fixture: Fixture, nation: Nation, at: &str) -> bool {
    let game = fixture.brps(nation, 99).unit(nation, "3-3 INF", at).after(Phase::MinorImpulses);
    game.units_in(at).last().unwrap() == "3-3 INF"
}

/// Soviet infantry on every side of 1515 but the north, where 1514 is the way out.
fn pocket() -> Fixture {
    Fixture::new().unit(Ussr, "1-3 INF", "1414 1415 1516 1615 1614")
}

/// Walls a hex in with water, so that only a source in the hex itself is in reach.
fn island(fixture: Fixture, number: &str) -> Fixture {
    let shores = hex(number).neighbours().into_iter().filter(|next| next.row > 0 && next.column <= 46);
    shores.fold(fixture, |fixture, next| fixture.hexside("water", number, &next.to_string()))
}

fn is_source(fixture: Fixture, nation: Nation, number: &str) -> bool {
    is_supplied(island(fixture, number), nation, number)
}

// rule: 12.0, 12.1, 12.3
#[test]
fn enemy_units_block_supply_but_empty_enemy_land_does_not() {
    assert!(is_supplied(pocket().control(Ussr, "1514"), Germany, "1515"));
    assert!(!is_supplied(pocket().unit(Ussr, "1-3 INF", "1514"), Germany, "1515"));
}

// rule: 12.1
#[test]
fn an_enemy_zone_blocks_supply_unless_a_friend_stands_in_it() {
    let zoned = || pocket().unit(Ussr, "3-5 ARM", "1614");
    assert!(!is_supplied(zoned(), Germany, "1515"));
    assert!(is_supplied(zoned().unit(Germany, "1-3 INF", "1514"), Germany, "1515"));
    assert!(is_supplied(zoned().ally(Italy, Germany).unit(Italy, "1-3 INF", "1514"), Germany, "1515"));
}

// rule: 12.1
#[test]
fn supply_runs_any_distance_but_not_through_a_neutral() {
    assert!(is_supplied(eastern_front(), Germany, "4510"));
    assert!(is_supplied(Fixture::new().ally(Poland, Germany), Germany, "4510"));
    assert!(!is_supplied(Fixture::new(), Germany, "4510"));
}

// rule: 12.2
#[test]
fn the_sources_are_the_capital_home_objectives_and_colonial_capitals() {
    assert!(is_source(Fixture::new(), Poland, "2112"));
    assert!(is_source(Fixture::new(), Bulgaria, "2820"));
    assert!(is_source(Fixture::new(), Germany, "1316"));
    assert!(is_source(Fixture::new(), France, "4323"));
    assert!(!is_source(Fixture::new(), Germany, "1719"));
    assert!(!is_source(Fixture::new(), Germany, "2704"));
}

// rule: 12.21
#[test]
fn the_map_edge_in_the_ussr_supplies_soviet_units_alone() {
    assert!(is_source(Fixture::new(), Ussr, "3201"));
    assert!(is_source(Fixture::new(), Ussr, "4603"));
    assert!(!is_source(Fixture::new(), Ussr, "1701"));
    assert!(!is_source(Fixture::new(), Germany, "3201"));
}

// rule: 12.23, 12.28
#[test]
fn tripoli_supplies_the_axis_and_suez_the_british_and_americans() {
    assert_eq!([Germany, Italy, Britain].map(|nation| is_source(Fixture::new(), nation, "2533")), [true, true, false]);
    let from_suez = [Britain, UnitedStates, France].map(|nation| is_source(Fixture::new(), nation, "4227"));
    assert_eq!(from_suez, [true, true, false]);
}

// rule: 12.24
#[test]
fn finns_draw_on_their_north_edge_and_turks_on_any_of_their_cities() {
    assert_eq!(["1701", "1702", "2201"].map(|at| is_source(Fixture::new(), Finland, at)), [true, false, false]);
    assert_eq!(["3817", "3818"].map(|at| is_source(Fixture::new(), Turkey, at)), [true, false]);
}

// rule: 12.25
#[test]
fn of_an_allys_sources_only_the_capital_serves() {
    let source = |at| is_source(Fixture::new().ally(Italy, Germany), Italy, at);
    assert_eq!(["1614", "1316"].map(source), [true, false]);
}

// rule: 12.26
#[test]
fn a_para_needs_no_supply_on_the_turn_of_its_drop() {
    let mut game = Fixture::new().unit(Germany, "3-3 PARA", "3201").air(Germany, "0 TAC", "3201").impulse(Germany);
    let drop = Sortie { path: hexes("3201 3202 3203"), air: Vec::new(), para: Some(UnitId(0)) };
    game.skip_to("Airdrop").act(Action::Fly(drop)).skip_to("Repair");
    assert_eq!(game.units_in("3203"), ["3-3 PARA"]);
    game.skip_to("dice").roll(&[1, 1]).skip_to("Repair");
    assert_eq!(game.units_in("3203"), ["1-3 PARA"]);
}

// rule: 12.27
#[test]
fn a_source_works_only_while_its_own_side_controls_it() {
    let held_by =
        |nation| is_supplied(Fixture::new().ally(Bulgaria, Germany).control(nation, "2820"), Bulgaria, "2920");
    assert_eq!([Bulgaria, Ussr, Germany].map(held_by), [true, false, true]);
}

// rule: 12.6
#[test]
fn an_intact_fortress_supplies_its_own_hex_only() {
    assert!(is_source(Fixture::new(), Ussr, "3315"));
    assert!(!is_source(Fixture::new().with(|position| position.ruins.extend([hex("3315")])), Ussr, "3315"));
    let fort = || Fixture::new().unit(Germany, "1-0 GAR", "fortress 3203");
    assert_eq!(["3203", "3204"].map(|at| is_supplied(fort(), Germany, at)), [true, false]);
}

// rule: 3.81, 12.32, 12.33, 15.41
#[test]
fn a_unit_out_of_supply_loses_a_step_and_its_last_step_for_good() {
    let cut_off = Fixture::new().unit(Germany, "3-3 INF", "3203").unit(Germany, "reduced 4-6 ARM", "3204");
    let game = cut_off.unit(Germany, "2-3 INF", "3205").after(Phase::MinorImpulses);
    assert_eq!(game.units_in("3203"), ["1-3 INF"]);
    assert_eq!([1, 2].map(|unit| game.place_of(unit)), ["lost", "lost"]);
}

// rule: 12.31, 12.33
#[test]
fn one_hit_destroys_a_one_sided_unit_that_fights_out_of_supply() {
    let fate = |fixture: Fixture| {
        let mut game = fixture.flat().unit(Germany, "2-3 INF", "3203").unit(Ussr, "2-3 INF", "3204").impulse(Ussr);
        game.attack("3204", "3203").hits(2, 1, 0);
        (game.place_of(0), game.asked())
    };
    assert_eq!(fate(eastern_front()), ("3203".into(), "Germany: Stand".into()));
    assert_eq!(fate(Fixture::new()), ("lost".into(), "USSR: Advance".into()));
}

// rule: 12.32, 12.33
#[test]
fn a_base_out_of_supply_sends_the_larger_half_of_its_aircraft_to_the_pool() {
    let mut game =
        Fixture::new().air(Germany, "5 TAC", "3203").air(Germany, "5 TAC", "1614").after(Phase::MinorImpulses);
    game.skip_to("Repair");
    assert_eq!(["3203", "1614", "pool"].map(|post| game.factors(Germany, post)), [2, 5, 3]);
}

// rule: 12.33
#[test]
fn an_hq_lost_out_of_supply_can_be_built_again_a_year_later() {
    let mut game = Fixture::new().turn("Spring 1940").unit(Germany, "0-3 HQ", "3203").after(Phase::MinorImpulses);
    for _ in ["Summer", "Fall"] {
        assert_eq!(game.skip_to("Germany: Build").verdict(place(0, "1614")), "15.14");
        game.done();
    }
    assert_eq!(game.skip_to("dice").roll(&[1, 1]).skip_to("Germany: Build").verdict(place(0, "1614")), "15.14");
    game.skip_to("dice").roll(&[1]).skip_to("Germany: Build");
    assert_eq!((game.now().turn.to_string().as_str(), game.verdict(place(0, "1614"))), ("Spring 1941", "allowed"));
}
