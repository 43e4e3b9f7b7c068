//! Where new units go, and which never come back.

use super::*;

fn place(unit: u16, at: &str) -> Action {
    Action::Place { units: vec![UnitId(unit)], at: hex(at) }
}

fn pooled(fixture: Fixture, nation: Nation, origin: Origin) -> Game {
    from(fixture.unit(nation, "2-3 INF", "pool"), origin).phase(Phase::Builds, nation)
}

// rule: 15.24
#[test]
fn commonwealth_units_arrive_at_suez_or_a_turn_late_in_the_british_isles() {
    for origin in [Origin::SouthAfrica, Origin::Anzac, Origin::India] {
        let game = pooled(at_war(), Britain, origin);
        assert_eq!([SUEZ, LONDON].map(|at| game.verdict(place(0, at))), ["allowed", "15.24"]);
    }
    let mut game = pooled(at_war().control(Italy, SUEZ), Britain, Origin::Anzac);
    assert_eq!([SUEZ, LONDON].map(|at| game.verdict(place(0, at))), ["15.24"; 2]);
    game.act(Action::BuildForLater(UnitId(0)));
    let game = trade::resumed(&game).turn("Winter 1941").phase(Phase::Builds, Britain);
    assert_eq!(
        [SCAPA_FLOW, BELFAST, "0616", MALTA].map(|at| game.verdict(place(0, at))),
        ["allowed", "allowed", "15.24", "15.24"]
    );
}

// rule: 15.25
#[test]
fn italy_raises_units_in_sicily_and_sardinia_but_not_in_its_colonies() {
    let game = at_war().unit(Italy, "2-3 INF", "pool").phase(Phase::Builds, Italy);
    assert_eq!(["2328", "1927", TRIPOLI].map(|at| game.verdict(place(0, at))), ["allowed", "allowed", "15.21"]);
}

// rule: 7.41, 15.26
#[test]
fn american_and_canadian_units_start_in_the_us_box_in_any_number() {
    let game = pooled(at_war(), Britain, Origin::Canada);
    assert_eq!([US_BOX, LONDON].map(|at| game.verdict(place(0, at))), ["allowed", "15.26"]);
    let fixture =
        with_america(at_war()).unit(UnitedStates, "3-4 INF", "pool").unit(UnitedStates, "3-4 INF", "0120 0120 0120");
    let game =
        fixture.air(UnitedStates, "20 TAC", "pool").control(UnitedStates, "0520").phase(Phase::Builds, UnitedStates);
    assert_eq!([US_BOX, "0520"].map(|at| game.verdict(place(0, at))), ["allowed", "15.26"]);
    let air = |at| Action::PlaceAir { squadron: squadron(UnitedStates, "5 TAC", Post::Pool), at: hex(at) };
    assert_eq!([US_BOX, "0520"].map(|at| game.verdict(air(at))), ["allowed", "15.23"]);
}

// rule: 15.21
#[test]
fn with_every_home_city_lost_a_colony_raises_one_unit_a_turn() {
    let exiled = at_war().occupy(Germany, "France").unit(France, "2-3 INF", "pool").unit(France, "2-3 INF", "pool");
    let mut game = exiled.turn("Fall 1940").phase(Phase::Builds, France);
    assert_eq!(game.verdict(place(0, MALTA)), "15.21");
    assert_eq!(game.act(place(0, "1530")).verdict(place(1, "1231")), "15.21");
}

// rule: 20.3, 20.4
#[test]
fn italians_who_fight_on_are_raised_in_italian_cities_that_their_side_holds() {
    let divided = || with_america(at_war()).occupy(Germany, "Italy").control(Britain, NAPLES);
    let game = pooled(divided(), Germany, Origin::Salo);
    assert_eq!(["1722", NAPLES, "1614"].map(|at| game.verdict(place(0, at))), ["allowed", "20.3", "20.3"]);
    let game = pooled(divided(), UnitedStates, Origin::CoBelligerent);
    assert_eq!(["1722", NAPLES, US_BOX].map(|at| game.verdict(place(0, at))), ["20.4", "allowed", "20.4"]);
}

/// Whether a reduced unit can be repaired, and where it goes if it is disbanded.
fn fate(fixture: Fixture, origin: Origin) -> (&'static str, String) {
    let mut game = from(fixture.unit(Britain, "reduced 3-4 INF", LONDON), origin).phase(Phase::Repairs, Britain);
    (game.verdict(Action::Repair(UnitId(0))), game.act(Action::Eliminate(UnitId(0))).place_of(0))
}

// rule: 15.42, 18.33, 20.3, 20.4
#[test]
fn exiles_and_colonials_are_neither_repaired_nor_rebuilt() {
    for origin in [Origin::SouthAfrica, Origin::PolishExile, Origin::Anzac] {
        assert_eq!(fate(at_war(), origin), ("15.42", "lost".into()));
    }
    for origin in [Origin::Canada, Origin::India] {
        assert_eq!(fate(at_war(), origin), ("allowed", "pool".into()));
    }
    for origin in [Origin::Salo, Origin::CoBelligerent] {
        assert_eq!(fate(at_war(), origin), ("allowed", "lost".into()));
    }
    assert_eq!(fate(after_pearl_harbor(at_war()), Origin::India), ("15.42", "lost".into()));
}

// rule: 15.42
#[test]
fn an_indian_unit_lost_before_pearl_harbor_is_not_rebuilt_after_it() {
    let mut game = from(at_war().unit(Britain, "3-4 INF", LONDON), Origin::India).phase(Phase::Repairs, Britain);
    let fixture = trade::resumed(game.act(Action::Eliminate(UnitId(0)))).unit(Britain, "3-4 INF", "pool");
    let game = after_pearl_harbor(from(fixture, Origin::India)).phase(Phase::Builds, Britain);
    assert_eq!([0, 1].map(|unit| game.verdict(place(unit, SUEZ))), ["15.14", "allowed"]);
}

// rule: 18.33
#[test]
fn south_africans_keep_to_north_africa_and_the_levant_until_1943() {
    let verdicts = |turn| {
        let fixture = from(at_war().turn(turn).unit(Britain, "3-4 INF", ALEXANDRIA), Origin::SouthAfrica);
        let game = fixture.ships(Britain, "9 SURF", ALEXANDRIA).phase(Phase::Redeployment, Britain);
        ["4325", MALTA]
            .map(|to| game.verdict(ship(0, crossing(ALEXANDRIA, to, &[flotilla(Britain, "9 SURF", ALEXANDRIA)]), to)))
    };
    assert_eq!(["Winter 1942", "Spring 1943"].map(verdicts), [["allowed", "18.33"], ["allowed"; 2]]);
}

// rule: 18.33, 20.3
#[test]
fn a_unit_with_limits_of_its_own_cannot_march_beyond_them() {
    let verdict = |origin| {
        let mut game = from(at_war().unit(Germany, "2-3 INF", "1614"), origin).impulse(Germany);
        game.skip_to("Move").verdict(Action::March { units: vec![UnitId(0)], path: hexes("1614 1615") })
    };
    assert_eq!([Origin::SouthAfrica, Origin::Salo, Origin::CoBelligerent].map(verdict), ["18.33", "20.3", "allowed"]);
}

// rule: 10.28, 15.12, 15.14, 15.29, 15.8
#[test]
fn a_beachhead_is_built_on_a_friendly_beach_without_a_port_and_may_be_taken_up_again() {
    let build = |at| Action::from(economy::Action::BuildBeachhead(hex(at)));
    let mut game = at_war().phase(Phase::Builds, Britain);
    assert_eq!([PORTSMOUTH, "0613", "1711"].map(|at| game.verdict(build(at))), ["15.29"; 3]);
    assert_eq!(game.act(build("0715")).verdict(build("0715")), "15.29");
    game.act(build("0815")).act(build("0816"));
    assert_eq!((game.brps_lost(Britain), game.verdict(build("3829"))), (15, "15.14"));
    let remove = |at| Action::from(economy::Action::RemoveBeachhead(hex(at)));
    let mut game = trade::resumed(&game).ships(Britain, "1 LC", "0815").phase(Phase::Repairs, Britain);
    assert_eq!(game.verdict(remove("0815")), "6.21");
    assert_eq!(game.act(remove("0715")).now().beachheads.len(), 2);
}

// rule: 15.5
#[test]
fn germany_builds_sac_by_italys_leave() {
    let bombers = || Action::PlaceAir { squadron: squadron(Germany, "1 SAC", Post::Pool), at: hex("1614") };
    let license = |granted| Action::from(economy::Action::License(Germany, granted));
    let german_verdict = |game: &Game| trade::resumed(game).phase(Phase::Builds, Germany).verdict(bombers());
    let mut game = at_war().air(Germany, "2 SAC", "pool").phase(Phase::Builds, Italy);
    assert_eq!(german_verdict(&game), "15.5");
    assert_eq!(german_verdict(game.act(license(true))), "allowed");
    assert_eq!(german_verdict(game.act(license(false))), "15.5");
    assert_eq!(trade::resumed(&game).phase(Phase::Builds, Britain).verdict(license(true)), "15.5");
}
