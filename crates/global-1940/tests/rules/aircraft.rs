//! Range, and where aircraft land.

use crate::support::*;

// rule: base:air-range, base:bases, house:raids
#[test]
fn fighters_and_tactical_bombers_fly_four_and_bombers_six_and_a_working_air_base_adds_one() {
    let tour = ["Southern Italy", "Northern Italy"].repeat(5);
    let range = |fixture: Fixture, craft| {
        let game = fixture.put(Germany, craft, tour[0]).noncombat(Germany);
        (1..9).take_while(|&steps| game.may_go(craft, &tour[..=steps].join(" > ")) == ALLOWED).count()
    };
    let ranges = |fixture: Fixture| ["fighter", "tactical", "bomber"].map(|craft| range(fixture.clone(), craft));
    assert_eq!(ranges(Fixture::base().build(AirBase, tour[1])), [4, 4, 6]);
    for (fixture, worn, broken) in [(Fixture::base(), 2, 3), (Fixture::house(), 0, 1)] {
        assert_eq!(ranges(fixture.clone().damaged(AirBase, worn, tour[0])), [5, 5, 7]);
        assert_eq!(ranges(fixture.damaged(AirBase, broken, tour[0])), [4, 4, 6]);
    }
}

// rule: base:air-range, base:bases
#[test]
fn an_island_and_its_zone_are_separate_steps_and_its_air_base_does_not_help_a_carrier() {
    let fixture =
        Fixture::base().build(AirBase, "Japan").put(Japan, "fighter", "Japan").put(Japan, "fighter, carrier", "6");
    let game = fixture.noncombat(Japan);
    assert_eq!(game.may_go("fighter", "Japan > 6 > 18 > 22 > 33 > Caroline Islands"), ALLOWED);
    assert_eq!(game.may_go("fighter", "Japan > 18"), "moves");
    assert_eq!(game.may_go("fighter", "6 > 18 > 22 > 33 > Caroline Islands"), ALLOWED);
    assert_eq!(game.may_go("fighter", "6 > 18 > 22 > 23 > 32 > Marshall Islands"), "moves");
}

// rule: base:air-range, base:noncombat
#[test]
fn range_is_shared_between_the_two_moves() {
    let mut game =
        Fixture::base().put(Germany, "fighter", "Poland").put(France, "infantry", "France").combat_move(Germany);
    game.go("fighter", "Poland > Germany > Western Germany > France").done().exchange(1, 0);
    assert_eq!(game.may_go("fighter", "France > Western Germany > Germany"), "moves");
    game.go("fighter", "France > Northern Italy");
    assert_eq!(game.may_go("fighter", "Northern Italy > Southern Italy"), "moves");
}

// rule: base:air-range, base:combat-move
#[test]
fn aircraft_attack_only_where_there_is_a_battle_and_a_landing_place_beyond_it() {
    let fixture = Fixture::base().put(Germany, "fighter, bomber", "Western Germany").put(Uk, "destroyer", "119");
    let game = fixture.put(Uk, "destroyer", "111").combat_move(Germany);
    let far = "Western Germany > 112 > 111 > 119";
    assert_eq!(["fighter", "bomber"].map(|craft| game.may_go(craft, far)), ["aircraft", ALLOWED]);
    assert_eq!(game.may_go("fighter", "Western Germany > 112 > 111"), ALLOWED);
    for path in ["Western Germany > France", "Western Germany > 112", "Western Germany > Denmark"] {
        assert_eq!(game.may_go("fighter", path), "combat move", "{path}");
    }
}

// rule: base:air-range, base:noncombat
#[test]
fn land_taken_in_this_turn_is_no_landing_place() {
    let fixture = Fixture::base().war(Germany, Ussr).put(Germany, "tank, fighter", "Poland");
    let mut game = fixture.put(Ussr, "infantry", "Novgorod").combat_move(Germany);
    game.go("tank", "Poland > Baltic States > Novgorod");
    assert_eq!(game.may_go("fighter", "Poland > Eastern Poland > Belarus > Novgorod"), "aircraft");
    game.go("fighter", "Poland > Baltic States > Novgorod").done().exchange(1, 0);
    assert_eq!(
        ["Novgorod > Baltic States", "Novgorod > Belarus"].map(|it| game.may_go("fighter", it)),
        ["aircraft"; 2]
    );
    game.end_turn();
    assert_eq!([game.units(Germany, "Novgorod"), game.units(Germany, "Poland")], ["tank", "fighter"]);
}

// rule: base:aaa, base:air-range
#[test]
fn aaa_does_not_fire_at_aircraft_that_pass_over() {
    let fixture = Fixture::base().put(Germany, "fighter", "Western Germany").put(France, "aaa", "France");
    let mut game = fixture.put(France, "infantry", "Southern France").combat_move(Germany);
    game.go("fighter", "Western Germany > France > Southern France").done().exchange(1, 0);
    game.go("fighter", "Southern France > France > Western Germany");
    assert_eq!(game.throws(), ["Germany Attack: 1 at 3", "France Defence: 1 at 2"]);
}

/// German fighters from Norway could reach the destroyer in zone 118 with no move to spare.
fn far_strike(fixture: Fixture) -> Fixture {
    fixture.put(Germany, "3 fighter", "Norway").put(Uk, "destroyer", "118")
}

const STRIKE: &str = "Norway > 112 > 111 > 119 > 118";

// rule: base:air-range, base:carriers
#[test]
fn an_attack_may_count_on_a_carrier_that_can_come_and_on_no_more_than_its_two_places() {
    assert_eq!(far_strike(Fixture::base()).combat_move(Germany).may_go("fighter", STRIKE), "aircraft");
    let verdict =
        |ship, at| far_strike(Fixture::base().put(Germany, ship, at)).combat_move(Germany).may_go("2 fighter", STRIKE);
    assert_eq!(
        [verdict("carrier", "107"), verdict("carrier", "102"), verdict("damaged carrier", "107")],
        [ALLOWED, "aircraft", "aircraft"]
    );
    let mut game = far_strike(Fixture::base().put(Germany, "carrier", "107")).combat_move(Germany);
    assert_eq!(game.go("2 fighter", STRIKE).may_go("fighter", STRIKE), "aircraft");
}

// rule: base:air-range, base:noncombat
#[test]
fn the_carrier_must_then_pick_up_the_survivors_and_is_free_if_there_are_none() {
    let strike = |taken| {
        let mut game = far_strike(Fixture::base().put(Germany, "carrier", "107")).combat_move(Germany);
        game.go("fighter", STRIKE).done().exchange(1, taken);
        game
    };
    let mut game = strike(0);
    assert_eq!(game.may_go("carrier", "107 > 102"), "aircraft");
    assert_eq!(game.end_turn().units(Germany, "118"), "fighter, carrier");
    assert_eq!(strike(1).may_go("carrier", "107 > 102"), ALLOWED);
}

// rule: base:air-range
#[test]
fn the_plan_may_suppose_that_a_blocking_fleet_is_sunk_and_the_aircraft_are_lost_if_it_is_not() {
    let fixture = Fixture::base().put(Germany, "carrier, submarine", "104").put(Uk, "destroyer", "108");
    let mut game = far_strike(fixture.put(Uk, "destroyer", "109")).combat_move(Germany);
    assert_eq!(game.may_go("fighter", STRIKE), "aircraft");
    game.go("submarine", "104 > 108").go("fighter", STRIKE).done();
    game.act(Action::Fight(space("108"))).exchange(0, 1).exchange(1, 0).end_turn();
    assert_eq!([game.units(Germany, "118"), game.units(Germany, "104")], ["", "carrier"]);
}

// rule: base:air-range, base:noncombat, base:mobilize
#[test]
fn aircraft_may_wait_where_a_carrier_bought_in_this_turn_will_be_placed_and_it_must_go_there() {
    let fixture = Fixture::base().build(MajorFactory, "Western Germany").ipcs(Economy::Germany, 16);
    let fixture = fixture.put(Germany, "3 fighter, bomber", "Poland");
    let flight = "Poland > Germany > Western Germany > 112";
    assert_eq!(fixture.clone().turn(Germany).skip_to("Noncombat").may_go("fighter", flight), "carriers");

    let mut game = fixture.turn(Germany);
    game.buy("carrier").done();
    assert_eq!([game.may_go("bomber", flight), game.may_go("3 fighter", flight)], ["carriers", "aircraft"]);
    assert_eq!(game.go("2 fighter", flight).may_go("fighter", "Poland > Germany > 113"), "aircraft");
    assert_eq!(game.end_turn().units(Germany, "112"), "2 fighter, carrier");
}
