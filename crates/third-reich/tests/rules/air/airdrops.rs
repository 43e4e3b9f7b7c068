use super::*;

/// A PARA, unit 0, waits in Kiev.
fn para() -> Fixture {
    front().unit(Germany, "3-3 PARA", "2711")
}

fn drop_on(para: u16, stops: &str) -> Action {
    Action::Fly(airdrop(para, stops))
}

fn dropped(fixture: Fixture) -> Game {
    let mut game = fixture.offensive(Germany);
    game.skip_to("Airdrop").act(drop_on(0, "2711 2910"));
    game
}

// rule: 13.1, 13.11a
#[test]
fn a_para_drops_within_four_hexes_on_friend_or_foe_or_empty_land() {
    let mut game = para().unit(Ussr, "3-5 ARM", "2710").unit(Germany, "3-3 INF", "2712 2712").offensive(Germany);
    game.skip_to("Airdrop");
    assert_eq!(["2711 2710", "2711 2712"].map(|stops| game.verdict(drop_on(0, stops))), [ALLOWED; 2]);
    assert_eq!(game.verdict(drop_on(0, "2711 2706")), "11.21");
    assert_eq!(game.verdict(drop_on(2, "2712 2713")), "13.1");
    assert_eq!(game.act(drop_on(0, "2711 2707")).place_of(0), "2707");
    assert_eq!(game.now().controller(hex("2707")), Some(Germany));
    assert_eq!(game.now().controller(hex("2708")), Some(Ussr));
}

// rule: 13.1
#[test]
fn attrition_has_no_airdrop() {
    let mut game = para().unit(Ussr, "3-3 INF", "2810").chit(Germany, Chit::Attrition);
    assert_eq!(game.act(Action::Centre(hex("2711"))).done().asked(), "Germany: Attack");
}

// rule: 13.12, 9.8
#[test]
fn no_para_drops_into_mountain_swamp_or_sea() {
    let terrain = para().print("2710", "terrain", "mountain").print("2712", "terrain", "swamp");
    let mut game = terrain.unit(Germany, "3-3 PARA", "3014").offensive(Germany);
    game.skip_to("Airdrop");
    assert_eq!(["2711 2710", "2711 2712"].map(|stops| game.verdict(drop_on(0, stops))), ["13.12"; 2]);
    assert_eq!(game.verdict(drop_on(1, "3014 3115")), "13.12");
}

// rule: 13.12
#[test]
fn a_para_drops_only_from_an_airbase_and_only_if_it_has_not_marched() {
    let mut game = para().unit(Germany, "3-3 PARA", "2810 2610").offensive(Germany);
    game.march("2610 2609").skip_to("Airdrop");
    assert_eq!(game.verdict(drop_on(1, "2810 2910")), "13.12");
    assert_eq!(game.verdict(drop_on(2, "2609 2709")), "13.12");
}

// rule: 13.11a, 13.12
#[test]
fn a_general_offensive_drops_every_para_once_and_an_hq_offensive_only_one() {
    let fixture = || para().unit(Germany, "3-3 PARA", "2711").unit(Germany, "0-3 HQ", "2711");
    let mut game = fixture().offensive(Germany);
    game.skip_to("Airdrop").act(drop_on(0, "2711 2713"));
    assert_eq!([game.verdict(drop_on(0, "2713 2712")), game.verdict(drop_on(1, "2711 2712"))], ["13.12", ALLOWED]);
    let mut game = fixture().chit(Germany, Chit::Hq(UnitId(2)));
    assert!(game.skip_to("Airdrop").act(drop_on(0, "2711 2713")).now().impulse.is_none());
}

// rule: 13.12
#[test]
fn a_para_that_has_dropped_may_attack_next_door_but_not_advance() {
    let mut game = dropped(para().unit(Ussr, "1-3 INF", "3010"));
    assert_eq!(game.attack("2910", "3010").hits(3, 1, 0).asked(), "Germany: Move");
    assert_eq!(game.verdict(game.marching("2910 3010")), "9.61");
}

// rule: 13.13
#[test]
fn a_para_must_attack_where_it_drops_and_others_may_join_it() {
    let fixture = para().unit(Germany, "3-3 INF", "2810").unit(Ussr, "3-3 INF", "2910 2911");
    let mut game = dropped(fixture.hexside("river", "2810", "2910"));
    for refused in [Action::Done, attack_by(&[0], "2911"), attack_by(&[1], "2910")] {
        assert_eq!(game.verdict(refused), "13.13");
    }
    assert_eq!(game.attack("2910 2810", "2910").all_roll(1).volleys(), ["Germany 6 on 6", "USSR 3 on 5"]);
}

// rule: 9.38, 13.13
#[test]
fn a_para_is_lost_if_the_defenders_stay_and_takes_the_hex_if_they_go() {
    let hit = || {
        let mut game = dropped(para().unit(Ussr, "3-3 INF", "2910"));
        game.attack("2910", "2910").hits(3, 1, 0);
        game
    };
    assert_eq!(hit().done().place_of(0), "pool");
    let mut game = hit();
    assert_eq!(game.act(Action::FallBack).skip_to("Move").units_in("2910"), ["3-3 PARA"]);
    assert_eq!(game.now().controller(hex("2910")), Some(Germany));
}

// rule: 9.38
#[test]
fn a_dropping_para_loses_both_its_steps_before_a_weaker_unit_is_hit() {
    for (hits, para_left, helper_place, paid) in
        [(2, &["3-3 PARA"][..], "2810", 2), (3, &["1-3 PARA"], "2810", 0), (4, &[], "2810", 0), (5, &[], "pool", 0)]
    {
        let attackers = para().unit(Germany, "1-3 INF", "2810").unit(Germany, "3-3 INF", "2810");
        let mut game = dropped(attackers.stack(Ussr, &["2-3 INF", "3-3 INF"], "2910"));
        game.attack("2910 2810", "2910").hits(7, 5, hits).skip_to("Advance");
        assert_eq!(game.units_in("2910"), para_left);
        assert_eq!((game.place_of(1).as_str(), game.brps_lost(Germany)), (helper_place, paid));
    }
}

// rule: 13.14
#[test]
fn a_para_is_supplied_on_the_turn_of_its_drop_and_no_longer() {
    let mut game = dropped(para().unit(Ussr, "1-3 INF", "2909 3009 3010 2911 2810 2809"));
    game.attack("2910", "3010").hits(3, 0, 1).skip_to("Repair");
    assert_eq!((game.units_in("2910"), game.brps_lost(Germany)), (vec!["3-3 PARA".to_owned()], 1));
    game.skip_to("dice").all_roll(1).skip_to("Repair");
    assert_eq!(game.units_in("2910"), ["1-3 PARA"]);
}

// rule: 11.8, 11.9, 13.11a
#[test]
fn an_intercepted_para_loses_a_step_to_each_hit() {
    for (faces, left) in [([5, 5], &["3-3 PARA"][..]), ([6, 5], &["1-3 PARA"]), ([6, 6], &[])] {
        let mut game = dropped(para().air(Ussr, "2 TAC", "2908"));
        assert_eq!(game.act(intercept("2 TAC", "2908 2910")).roll(&faces).skip_to("Move").units_in("2910"), left);
        assert_eq!(game.place_of(0), if left.is_empty() { "pool" } else { "2910" });
    }
}

// rule: 13.11a
#[test]
fn tac_from_the_same_base_escort_a_drop_and_may_take_its_hits() {
    let fixture = para().air(Germany, "2 TAC", "2711").air(Germany, "1 SAC", "2711").air(Germany, "2 TAC", "2609");
    let mut game = fixture.air(Ussr, "2 TAC", "2908").offensive(Germany);
    let escorted = |air, stops| Action::Fly(Sortie { para: Some(UnitId(0)), ..flight(Germany, air, stops) });
    game.skip_to("Airdrop");
    for refused in [escorted("1 SAC", "2711 2910"), escorted("2 TAC", "2609 2910"), fly(Germany, "2 TAC", "2711 2910")]
    {
        assert_eq!(game.verdict(refused), "13.11");
    }
    game.act(escorted("2 TAC", "2711 2910")).act(intercept("2 TAC", "2908 2910")).hits(2, 1, 1);
    game.act(Action::LoseAir(squadron(Germany, "1 TAC", Post::Flight(FlightId(0))))).skip_to("Move");
    assert_eq!((game.units_in("2910"), game.factors(Ussr, "pool")), (vec!["3-3 PARA".to_owned()], 1));
}

// rule: 9.61, 9.62, 13.11a
#[test]
fn a_para_that_has_waited_drops_in_exploitation_and_attacks_only_where_it_lands() {
    let mut game = para().unit(Germany, "3-3 PARA", "2711").unit(Ussr, "1-3 INF", "2910").offensive(Germany);
    game.exploit();
    assert_eq!(game.verdict(game.marching("2711 2810")), "9.61");
    game.done().act(drop_on(0, "2711 2910")).act(drop_on(1, "2711 2911"));
    assert_eq!(game.verdict(attack_by(&[0, 1], "2910")), "9.62");
    assert_eq!(game.attack("2910", "2910").hits(3, 1, 0).units_in("2910"), ["3-3 PARA"]);
}

// rule: 22.43, 22.44
#[test]
fn winter_bars_first_the_drops_of_exploitation_and_then_all() {
    for (weather, early, late) in
        [(Weather::Winter, ALLOWED, ALLOWED), (Weather::Severe, ALLOWED, "22.43"), (Weather::Extreme, "22.44", "22.44")]
    {
        let mut game = front().weather(weather).unit(Germany, "3-3 PARA", "2212").offensive(Germany);
        assert_eq!(game.skip_to("Airdrop").verdict(drop_on(0, "2212 2312")), early);
        assert_eq!(game.exploit().done().verdict(drop_on(0, "2212 2312")), late);
    }
}
