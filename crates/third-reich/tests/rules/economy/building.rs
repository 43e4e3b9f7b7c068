use crate::{land::place, support::*};

fn building(fixture: Fixture) -> Game {
    fixture.phase(Phase::Builds, Germany)
}

fn build_air(nation: Nation, air: &str, at: &str) -> Action {
    Action::PlaceAir { squadron: squadron(nation, air, Post::Pool), at: hex(at) }
}

fn price(nation: Nation, face: &str, at: &str) -> i32 {
    let mut game = Fixture::new().brps(nation, 40).unit(nation, face, "pool").phase(Phase::Builds, nation);
    assert_eq!(game.act(place(0, at)).units_in(at), [face]);
    game.brps_lost(nation)
}

// rule: 3.13, 15.0, 15.12
#[test]
fn a_ground_unit_is_priced_by_its_arm_and_strength() {
    let faces = ["3-3 INF", "2-4 CAV", "1-0 GAR", "4-6 ARM", "3-3 PARA", "0-3 HQ"];
    assert_eq!(faces.map(|face| price(Germany, face, "1614")), [4, 3, 2, 9, 7, 5]);
}

// rule: 15.15, 22.2
#[test]
fn soviet_and_turkish_infantry_cost_only_their_strength() {
    assert_eq!(["3-3 INF", "2-4 CAV", "1-0 GAR"].map(|face| price(Ussr, face, "2704")), [3, 3, 2]);
    assert_eq!(price(Turkey, "2-3 INF", "3618"), 2);
}

// rule: 15.11, 15.12, 15.14
#[test]
fn air_factors_are_built_in_any_number_up_to_the_pool() {
    let mut game = building(Fixture::new().air(Germany, "3 TAC", "pool").air(Germany, "1 TAC", "1614"));
    assert_eq!(game.verdict(build_air(Germany, "4 TAC", "1614")), "15.14");
    game.act(build_air(Germany, "2 TAC", "1614"));
    assert_eq!((game.factors(Germany, "1614"), game.factors(Germany, "pool"), game.brps_lost(Germany)), (3, 1, 6));
}

// rule: 14.14, 15.14
#[test]
fn only_units_in_the_pool_are_built_and_never_on_credit() {
    let pool = Fixture::new().brps(Germany, 4).unit(Germany, "3-3 INF", "pool").unit(Germany, "0-3 HQ", "pool");
    let game =
        building(pool.unit(Germany, "1-3 INF", "lost").unit(Germany, "1-3 INF", "1316").unit(Ussr, "1-3 INF", "pool"));
    assert_eq!(
        [0, 1, 2, 3, 4].map(|unit| game.verdict(place(unit, "1614"))),
        ["allowed", "14.14", "15.14", "15.14", "15.14"]
    );
}

// rule: 15.2, 15.21, 15.22
#[test]
fn a_new_unit_needs_a_held_and_supplied_home_city_with_room() {
    let front = Fixture::new().unit(Germany, "3-3 INF", "pool").unit(Germany, "3-3 INF", "1614 1614");
    let game = building(front.control(Germany, "2112").unit(Ussr, "3-3 INF", "1719"));
    // Königsberg lies beyond neutral Poland, and Stuttgart next to the enemy.
    let verdicts = ["1513", "2112", "1719", "1910", "1614", "1618"].map(|at| game.verdict(place(0, at)));
    assert_eq!(verdicts, ["15.21", "15.21", "15.22", "15.22", "8.4", "allowed"]);
}

// rule: 15.22
#[test]
fn a_unit_with_no_city_to_take_it_is_paid_for_and_waits_a_turn() {
    let pool = || Fixture::new().turn("Summer 1941").ally(Bulgaria, Germany).unit(Bulgaria, "2-3 INF", "pool");
    assert_eq!(building(pool()).verdict(Action::BuildForLater(UnitId(0))), "15.22");
    let mut game = building(pool().unit(Bulgaria, "1-3 INF", "2820 2820 3018 3018"));
    game.act(Action::BuildForLater(UnitId(0)));
    assert_eq!((game.brps_lost(Germany), game.verdict(place(0, "2820"))), (3, "15.14"));
    game.skip_to("Repair").act(Action::Eliminate(UnitId(1))).skip_to("Germany: Build").act(place(0, "2820"));
    assert_eq!((game.place_of(0).as_str(), game.brps_lost(Germany)), ("2820", 3));
}

// rule: 15.2, 15.23
#[test]
fn new_aircraft_need_a_supplied_home_base_with_room() {
    let game = building(Fixture::new().air(Germany, "6 TAC", "pool").control(Germany, "1813"));
    let verdicts = ["1813", "1910", "1513", "1614", "1612"].map(|at| game.verdict(build_air(Germany, "6 TAC", at)));
    assert_eq!(verdicts, ["15.23", "15.23", "11.1", "11.1", "allowed"]);
}

// rule: 15.5
#[test]
fn only_some_nations_build_strategic_bombers() {
    let verdict = |nation, at| {
        Fixture::new()
            .brps(nation, 40)
            .air(nation, "1 SAC", "pool")
            .phase(Phase::Builds, nation)
            .verdict(build_air(nation, "1 SAC", at))
    };
    assert_eq!([verdict(Britain, "0717"), verdict(Italy, "2125")], ["allowed", "allowed"]);
    assert_eq!([verdict(Germany, "1614"), verdict(Ussr, "2704")], ["15.5", "15.5"]);
}

// rule: 11.11, 15.14, 15.29
#[test]
fn an_airbase_goes_in_any_held_and_supplied_hex_while_markers_last() {
    let airbase = |at| Action::BuildAirbase(hex(at));
    let mut game = building(Fixture::new().control(Germany, "1812 3203").unit(Germany, "1-3 INF", "pool"));
    game.act(airbase("1812"));
    assert_eq!(game.brps_lost(Germany), 5);
    assert_eq!(["1812", "1813", "3203"].map(|at| game.verdict(airbase(at))), ["11.11", "15.29", "15.29"]);
    game.act(airbase("1513")).act(airbase("1514")).act(airbase("1515"));
    assert_eq!(game.verdict(airbase("1516")), "15.14");
}

// rule: 13.62
#[test]
fn from_1944_a_garrison_can_be_built_as_a_fortress_away_from_the_enemy() {
    let fortress = |unit, at| Action::BuildFortress { garrison: UnitId(unit), at: hex(at) };
    let garrisons = |turn| {
        let own = Fixture::new().turn(turn).unit(Germany, "1-0 GAR", "pool").unit(Germany, "1-0 GAR", "1614");
        building(own.unit(Germany, "1-3 INF", "1812").unit(Ussr, "1-3 INF", "1516"))
    };
    assert_eq!(garrisons("Winter 1943").verdict(fortress(0, "1513")), "13.62");
    let mut game = garrisons("Spring 1944");
    for refused in [fortress(0, "1515"), fortress(0, "1813"), fortress(2, "1513")] {
        assert_eq!(game.verdict(refused), "13.62");
    }
    assert_eq!(game.act(fortress(0, "1513")).brps_lost(Germany), 15);
    assert_eq!(game.act(fortress(1, "1812")).brps_lost(Germany), 35);
    assert!(game.now().is_fortress(hex("1812")) && game.units_in("1614").is_empty());
}

// rule: 13.62
#[test]
fn enemy_ships_next_door_bar_a_fortress_and_a_garrison_on_duty_in_iraq_cannot_become_one() {
    let verdict = |fixture: Fixture| {
        let game = building(fixture.turn("Spring 1944").unit(Germany, "1-0 GAR", "1614"));
        game.verdict(Action::BuildFortress { garrison: UnitId(0), at: hex("1513") })
    };
    let on_duty = Fixture::new().with(|it| it.markers.duties.push((markers::Duty::Iraq(UnitId(0)), None)));
    assert_eq!(
        [Fixture::new(), Fixture::new().ships(Ussr, "1 SUB", "1413"), on_duty].map(verdict),
        ["allowed", "13.62", "3.14"]
    );
}

// rule: 5.32, 14.52, 15.72
#[test]
fn a_minor_builds_at_home_from_its_own_stockpile_or_else_its_majors() {
    let allies = || {
        let allies = Fixture::new().ally(Hungary, Germany).ally(Romania, Germany).brps(Romania, 10);
        allies.unit(Hungary, "2-3 INF", "pool").unit(Romania, "2-3 INF", "pool")
    };
    let mut game = building(allies());
    assert_eq!([place(0, "1614"), place(1, "2818")].map(|order| game.verdict(order)), ["15.21", "15.14"]);
    assert_eq!(game.act(place(0, "2317")).brps_lost(Germany), 3);
    let mut game = allies().phase(Phase::Builds, Romania);
    game.act(place(1, "2818"));
    assert_eq!([Romania, Germany].map(|nation| game.brps_lost(nation)), [3, 0]);
}
