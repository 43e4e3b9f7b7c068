use super::*;

fn launch(nation: Nation, ships: &str, from: &str, at: &str) -> Action {
    economy::Action::Launch { flotilla: flotilla(nation, ships, from), at: hex(at) }.into()
}

fn lay_down(nation: Nation, ships: &str) -> Action {
    economy::Action::LayDown(flotilla(nation, ships, "pool")).into()
}

fn scrap(ships: &str, berth: &str) -> Action {
    economy::Action::Scrap(flotilla(Italy, ships, berth)).into()
}

fn italian_yards(fixture: Fixture) -> Game {
    let pooled =
        ["9 SURF", "2 CV", "9 SUB", "2 LC"].into_iter().fold(fixture, |it, ships| it.ships(Italy, ships, "pool"));
    pooled.phase(Phase::Builds, Italy)
}

// rule: 15.12, 15.13
#[test]
fn of_three_surf_one_joins_the_fleet_at_once_and_two_take_three_turns() {
    let mut game = italian_yards(at_war().ships(Italy, "6 SURF", TRIESTE));
    assert_eq!(game.verdict(launch(Italy, "2 SURF", "pool", TRIESTE)), "15.13");
    assert_eq!(game.verdict(launch(Italy, "1 SURF", "pool", TARANTO)), "15.13");
    assert_eq!(game.verdict(launch(Italy, "1 CV", "pool", TRIESTE)), "15.13");
    game.act(launch(Italy, "1 SURF", "pool", TRIESTE)).act(lay_down(Italy, "2 SURF"));
    assert_eq!(game.verdict(launch(Italy, "1 SURF", "pool", TRIESTE)), "15.13");
    assert_eq!([TRIESTE, "arrives Summer 1942"].map(|berth| fleet(&game, Italy, berth)), ["7 SURF", "2 SURF"]);
    assert_eq!(game.brps_lost(Italy), 12);
    assert_eq!(game.verdict(launch(Italy, "2 SURF", "arrives Summer 1942", TARANTO)), "15.14");
}

// rule: 15.11, 15.12, 15.14
#[test]
fn ships_are_bought_by_the_factor_from_the_pool() {
    let cost = |order| italian_yards(at_war()).act(order).brps_lost(Italy);
    let orders =
        [launch(Italy, "3 SUB", "pool", TARANTO), launch(Italy, "1 LC", "pool", TARANTO), lay_down(Italy, "2 CV")];
    assert_eq!(orders.map(cost), [6, 3, 8]);
    assert_eq!(italian_yards(at_war()).verdict(lay_down(Italy, "3 CV")), "15.14");
    assert_eq!(italian_yards(at_war()).verdict(lay_down(Italy, "1 SUB")), "15.13");
    assert_eq!(italian_yards(at_war().brps(Italy, 7)).verdict(lay_down(Italy, "2 CV")), "14.14");
}

// rule: 3.11
#[test]
fn ships_join_the_pool_in_their_year() {
    let game = trade::spring(at_war().ships(Italy, "2 CV", "pool from Spring 1942").ships(
        Italy,
        "9 SURF",
        "pool from Spring 1943",
    ));
    assert_eq!(fleet(&game, Italy, "pool"), "2 CV");
}

// rule: 3.13, 15.13, 15.2
#[test]
fn finished_ships_are_placed_free_in_shipyards_with_room_or_else_wait() {
    let due = "arrives Fall 1941";
    let fixture = || at_war().ships(Italy, "9 SURF", due).ships(Italy, "30 SURF", TARANTO);
    let mut game = italian_yards(fixture());
    assert_eq!([TARANTO, NAPLES].map(|port| game.verdict(launch(Italy, "7 SURF", due, port))), ["6.21", "15.23"]);
    game.act(launch(Italy, "6 SURF", due, TARANTO)).done();
    assert_eq!(
        (fleet(&game, Italy, due), fleet(&game, Italy, "1723"), game.brps_lost(Italy)),
        ("".into(), "3 SURF".into(), 0)
    );
    let mut game = italian_yards(fixture().control(Britain, "1723 2020"));
    assert_eq!(fleet(game.done(), Italy, due), "3 SURF");
}

// rule: 15.21, 15.23
#[test]
fn ships_are_built_in_any_shipyard_of_their_nation_and_landing_craft_in_any_port() {
    let game = italian_yards(at_war().control(Italy, "1524").control(Britain, TRIESTE));
    let verdicts =
        |ships| ["1524", TRIPOLI, KIEL, TRIESTE].map(|port| game.verdict(launch(Italy, ships, "pool", port)));
    assert_eq!(verdicts("2 SUB"), ["allowed", "15.23", "15.23", "6.21"]);
    assert_eq!(verdicts("2 LC"), ["allowed", "allowed", "15.23", "6.21"]);
}

// rule: 15.23
#[test]
fn a_nation_without_a_shipyard_only_adds_to_its_ships_in_an_allys_and_loses_them_for_good() {
    let spain = || at_war().brps(Spain, 25).ally(Spain, Germany).ships(Spain, "2 SURF", "pool");
    let game = spain().ships(Spain, "1 SURF", KIEL).control(Germany, KIEL).phase(Phase::Builds, Spain);
    assert_eq!([KIEL, "1413"].map(|port| game.verdict(launch(Spain, "1 SURF", "pool", port))), ["allowed", "15.23"]);
    assert_eq!(game.verdict(lay_down(Spain, "1 SURF")), "15.23");
    let mut game = patrolled(patrolled(spain(), Spain, "North Sea"), Britain, "North Sea").after(Phase::Declarations);
    game.roll(&[6, 6]);
    assert_eq!([fleet(&game, Spain, "lost"), fleet(&game, Britain, "pool")], ["1 SURF"; 2]);
}

// rule: 3.13, 15.6, 15.61
#[test]
fn scrap_fetches_half_from_the_slips_and_a_third_from_the_fleet_once_building_is_over() {
    let fixture = at_war()
        .ships(Italy, "2 CV", "arrives Spring 1942")
        .ships(Italy, "9 SURF", TARANTO)
        .ships(Italy, "2 SUB", TARANTO);
    let mut game = italian_yards(fixture);
    game.act(scrap("2 CV", "arrives Spring 1942")).act(scrap("2 SURF", TARANTO)).act(scrap("2 SUB", TARANTO));
    assert_eq!(game.brps_lost(Italy), 0);
    assert_eq!((game.done().brps_lost(Italy), fleet(&game, Italy, "lost")), (-8, "2 SURF, 2 CV, 2 SUB".into()));
}

// rule: 15.61, 15.62
#[test]
fn ships_are_scrapped_only_in_a_home_shipyard_and_landing_craft_anywhere_for_nothing() {
    let fixture =
        at_war().ships(Italy, "1 SURF", NAPLES).ships(Italy, "1 SURF", "1524").ships(Italy, "1 SURF", TARANTO);
    let mut game = fixture.ships(Italy, "2 LC", TRIPOLI).phase(Phase::Builds, Italy);
    let recall = |ships, port| Action::from(economy::Action::Recall(flotilla(Italy, ships, port)));
    assert_eq!([NAPLES, "1524"].map(|port| game.verdict(scrap("1 SURF", port))), ["15.62"; 2]);
    assert_eq!(game.verdict(recall("1 SURF", TARANTO)), "15.61");
    game.act(scrap("1 LC", TRIPOLI)).act(recall("1 LC", TRIPOLI)).act(launch(Italy, "1 LC", "pool", NAPLES)).done();
    assert_eq!((fleet(&game, Italy, "lost"), game.brps_lost(Italy)), ("1 LC".into(), 3));
}

// rule: 7.41, 15.26
#[test]
fn american_ships_are_built_in_the_us_box() {
    let fixture = with_america(at_war()).ships(UnitedStates, "2 LC", "pool").control(UnitedStates, "0520");
    let game = fixture.phase(Phase::Builds, UnitedStates);
    assert_eq!(
        [US_BOX, "0520"].map(|port| game.verdict(launch(UnitedStates, "2 LC", "pool", port))),
        ["allowed", "15.26"]
    );
}
