use hexfront_war_in_europe::{
    air::range,
    charts::CombatResult::*,
    supply::{self, Quality},
};

use super::*;
use crate::support::*;

/// The furthest hex down a column, from the one named, in which a nation's unit would be supplied.
fn furthest(fixture: Fixture, nation: Nation, column: &str) -> String {
    let game = fixture.movement(Axis);
    let supplied = hexes(column).into_iter().take_while(|&hex| supply::reaches(&game.now(), nation, hex));
    supplied.last().map_or("none".into(), |hex| hex.to_string())
}

fn german(fixture: Fixture, column: &str) -> String {
    furthest(fixture, Nation::German, column)
}

/// The source at D0610 is a major port, with a sea lane to another port at D4010.
fn overseas(class: Port) -> Fixture {
    Fixture::west().sea(Sea::Baltic, "D0609..D4209").port(Port::Major, "D0610").port(class, "D4010")
}

/// Land runs only down column 6.
fn corridor() -> Fixture {
    Fixture::west().terrain(Terrain::Lake, "D0505-33 D0705-33 D0609")
}

// rule: 14.0, 14.31, 14.41, 14.51
#[test]
fn a_centre_supplies_ten_infantry_movement_points_around_it_and_the_soviets_six() {
    assert_eq!(german(Fixture::west(), "D0610-30"), "D0620");
    assert_eq!(furthest(Fixture::east(), Nation::Soviet, "D1410-30"), "D1416");
    let fixture = corridor().terrain(Terrain::Mountain, "D0612").terrain(Terrain::Woods, "D0613");
    assert_eq!(german(fixture.interdicted(Allies, "D0614"), "D0610-30"), "D0618");
    assert_eq!(german(Fixture::west().hold(Allies, "D0610"), "D0610-30"), "none");
}

// rule: 14.31
#[test]
fn a_nation_draws_only_on_its_own_sources() {
    let game =
        Fixture::west().unit(BRITISH, "D1411").unit(FRENCH, "D1412 C2210").hold(Allies, "C2209").movement(Allies);
    assert_eq!(["D1411", "D1412", "C2210"].map(|at| game.is_supplied(at)), [true, false, true]);
}

// rule: 14.31, 46.173, S3.44
#[test]
fn germans_draw_supply_in_neutral_finland_and_move_there_without_bringing_it_into_the_war() {
    let finland = "F2025..G2803";
    let fixture = Fixture::east().script(Script::Barbarossa).game_turn(1).country(Country::Finland, finland);
    let mut game = fixture.neutral(finland).region(Region::Arctic, "F2927").unit(INFANTRY, "F2826").movement(Axis);
    assert_eq!(game.reach("F2826"), 5);
    assert!(game.march("F2826 F2827 F2927").is_supplied("F2927"));
    assert!(!supply::reaches(&game.now(), Nation::German, hex("F2928")));
    assert_eq!(game.now().side_of(Nation::Finnish), None);
}

// rule: 14.11
#[test]
fn supply_for_movement_is_judged_as_each_movement_phase_begins() {
    let mut game = Fixture::west().unit(PANZER, "D0620 D0621").turn(Axis);
    assert_eq!([game.reach("D0620"), game.reach("D0621")], [8, 4]);
    game.march("D0620-28").march("D0621-17").done().expect("Axis: Mechanized");
    assert_eq!([game.reach("D0628"), game.reach("D0617")], [4, 8]);
}

// rule: 14.12, 14.21, 12.42
#[test]
fn supply_for_combat_is_judged_at_the_moment_of_each_attack() {
    let fixture = Fixture::west().units(2, PANZER, "D1310").unit(BRIGADE, "D1410");
    let mut game = fixture.unit(INFANTRY, "D1014").unit(BRITISH, "D1015").combat(Axis);
    assert_eq!(game.strengths("D1014", "D1015"), "6 to 6");
    game.fight("D1310", "D1410", De).shift(&[(0, "D1410")]);
    assert_eq!(game.strengths("D1014", "D1015"), "6 to 3");
}

// rule: 14.14
#[test]
fn an_assault_needs_no_supply() {
    for mark in [Mark::Landing, Mark::Dropping] {
        let game = Fixture::west().unit(BRITISH, "D4010").unit(PARATROOPS, "D4010").marked(mark).combat(Axis);
        assert_eq!(game.strengths("D4010", "D4010"), "3.5 to 3");
        assert!(!game.odds("D4010", "D4010").is_unsupplied);
    }
}

// rule: 14.15, 14.44
#[test]
fn the_axis_traces_by_sea_in_an_enemys_combat_phase() {
    let game = overseas(Port::Major).unit(INFANTRY, "D4012").unit(BRITISH, "D4013").combat(Allies);
    assert_eq!(game.strengths("D4013", "D4012"), "3 to 6");
}

// rule: 14.22, 14.23
#[test]
fn an_unsupplied_unit_lives_on_and_rides_as_far_as_any_other() {
    let mut game = Fixture::west().unit(INFANTRY, "D4010").turn(Axis);
    assert_eq!(game.end_turn().end_turn().faces("D4010"), "6-5");
    let fixture = Fixture::west().railway(Axis, "D0610-33 E0601-07").unit(INFANTRY, "D0610").marked(Mark::Unsupplied);
    assert_eq!(fixture.phase(Axis, Phase::Rail).may_ride("D0610", "E0607", Exit::Detrain), ALLOWED);
}

// rule: 14.32, 14.41, 14.44
#[test]
fn a_major_port_reaches_ten_points_and_a_minor_or_suppressed_one_four() {
    assert_eq!(german(overseas(Port::Major), "D4010-30"), "D4020");
    assert_eq!(german(overseas(Port::Minor), "D4010-30"), "D4014");
    assert_eq!(german(overseas(Port::Major).after(Event::Suppressed(hex("D4010"))), "D4010-30"), "D4014");
    assert_eq!(german(overseas(Port::Major).hold(Allies, "D4010"), "D4010-30"), "none");
}

// rule: 14.33, 14.42
#[test]
fn supply_units_form_a_chain_that_must_begin_in_supply() {
    assert_eq!(german(Fixture::west().unit(TRUCKS, "D0620 D0630"), "D0610-33 E0601-20"), "E0607");
    assert_eq!(german(Fixture::west().unit(TRUCKS, "D0621 D0630"), "D0610-33"), "D0620");
}

// rule: 14.42
#[test]
fn a_line_has_only_one_supply_unit_in_the_severe_area() {
    let chain = Fixture::west().unit(TRUCKS, "D0620 D0630");
    assert_eq!(german(chain.clone().climate(Climate::Severe, "D0615-33"), "D0610-33"), "D0630");
    assert_eq!(german(chain.climate(Climate::Severe, "D0625-33"), "D0610-33 E0601-20"), "E0607");
}

// rule: 14.41, 14.47
#[test]
fn a_supply_unit_within_four_points_of_a_minor_port_gives_minor_supply_for_ten() {
    assert_eq!(german(overseas(Port::Minor).unit(TRUCKS, "D4015"), "D4010-30"), "D4014");
    let fixture = overseas(Port::Minor).unit(TRUCKS, "D4014");
    assert_eq!(german(fixture.clone(), "D4010-30"), "D4024");
    assert!(!supply::reaches_with(&fixture.movement(Axis).now(), Nation::German, hex("D4014"), Quality::Major));
}

// rule: 14.34
#[test]
fn a_nation_with_no_centre_is_always_supplied_and_stays_at_home() {
    let fixture =
        Fixture::west().country(Country::Netherlands, "D4010-14").unit("Dutch 2-4 infantry division", "D4010 D4014");
    let game = fixture.movement(Allies);
    assert_eq!((game.reach("D4010"), game.may_march("D4014-15")), (4, "43.27"));
}

// rule: 14.43, 14.44, 14.46
#[test]
fn a_railway_carries_supply_from_a_centre_a_port_or_a_supply_unit_that_is_on_it() {
    assert_eq!(german(Fixture::west().railway(Axis, "D0610-20"), "D0610-33"), "D0630");
    assert_eq!(german(overseas(Port::Minor).railway(Axis, "D4010-20"), "D4010-33"), "D4030");
    let stub = Fixture::west().railway(Axis, "D0612-21");
    assert_eq!(german(stub.clone(), "D0610-33"), "D0620");
    assert_eq!(german(stub.unit(TRUCKS, "D0612"), "D0610-33"), "D0631");
}

// rule: 14.45, 14.41, 14.64
#[test]
fn a_beachhead_supplies_one_hex_around_it_and_no_railway_or_aircraft() {
    let now = Some(Beachhead { side: Axis, points: 1, turn: 1 });
    let fixture = overseas(Port::Minor).after(Event::Beachhead { hex: hex("D3010"), now }).railway(Axis, "D3010-20");
    assert_eq!(german(fixture.clone(), "D3010-30"), "D3011");
    assert!(!range::bases(&fixture.movement(Axis).now(), Axis, Quality::Any).contains(hex("D3010")));
}

// rule: 14.48
#[test]
fn a_line_of_communications_has_any_length_but_is_blocked_like_supply() {
    let fixture = corridor().unit(INFANTRY, "D0630");
    for (fixture, is_open) in [(fixture.clone(), true), (fixture.unit(BRITISH, "D0625"), false)] {
        let game = fixture.movement(Axis);
        assert_eq!(
            (game.is_supplied("D0630"), supply::has_communications(&game.now(), &game.unit(0))),
            (false, is_open)
        );
    }
}

// rule: 14.5, 14.52, 19.23
#[test]
fn supply_stops_at_enemies_and_at_their_zones_unless_a_friend_stands_there() {
    let flank = || corridor().terrain(Terrain::Clear, "D0713").country(Country::Poland, "D0713").hold(Allies, "D0713");
    assert_eq!(german(flank().unit(BRITISH, "D0713"), "D0610-30"), "D0612");
    assert_eq!(
        german(flank().unit(BRITISH, "D0713").unit(TRUCKS, "D0612").unit(INFANTRY, "D0613"), "D0610-30"),
        "D0622"
    );
    assert_eq!(german(corridor().unit("Commonwealth 0-1-1 supply unit", "D0613"), "D0614-30"), "none");
    let fixture = Fixture::east().terrain(Terrain::Lake, "D1305-33 D1505-11 D1513-33").unit(INFANTRY, "D1512");
    assert_eq!(furthest(fixture.clone(), Nation::Soviet, "D1410-30"), "D1411");
    assert_eq!(furthest(fixture.unit(RIFLES, "D1411-12").marked(Mark::Fortified), Nation::Soviet, "D1410-30"), "D1416");
}

// rule: 14.51, 6.52
#[test]
fn rail_supply_passes_through_zones_but_not_over_cut_track_even_under_a_friend() {
    assert_eq!(german(Fixture::west().railway(Axis, "D0610-22").unit(BRITISH, "D0713"), "D0615-33"), "D0632");
    let cut = Fixture::west().track("D0610-22").repaired(Axis, "D0610-11 D0613-22").unit(INFANTRY, "D0612");
    assert_eq!(german(cut, "D0615-33"), "D0621");
}

fn interdictions(fixture: Fixture, targets: &str) -> usize {
    let missions = air::Missions { ground: 20, ..Default::default() };
    let mut game = fixture.flying(Axis, Front::West, missions).phase(Axis, Phase::Interdiction);
    let mut placed = 0;
    for order in hexes(targets).into_iter().map(Command::Interdict) {
        if game.may(order.clone()) == ALLOWED {
            game.give(order);
            placed += 1;
        }
    }
    placed
}

// rule: 14.6
#[test]
fn air_range_runs_from_a_supplied_hex_that_is_no_mountain() {
    let only = |terrain| {
        Fixture::west().hold(Allies, "A2001..A3856 D0101..D3033").hold(Axis, "D0610 D0615").terrain(terrain, "D0615")
    };
    assert_eq!([Terrain::Clear, Terrain::Mountain].map(|it| interdictions(only(it), "D0621-30")), [7, 2]);
}

// rule: 14.62, 14.63
#[test]
fn each_minor_port_bases_five_air_points_and_a_major_port_any_number() {
    let targets = "D4010-15 D4110-15";
    assert_eq!(interdictions(overseas(Port::Major), targets), 12);
    assert_eq!(interdictions(overseas(Port::Minor), targets), 5);
    assert_eq!(interdictions(overseas(Port::Minor).port(Port::Minor, "D4210"), targets), 10);
}

// rule: 14.61
#[test]
fn air_transport_starts_only_in_major_supply() {
    let verdicts = [Port::Major, Port::Minor].map(|class| {
        let fixture = overseas(class).stock("German air-transport west", 1);
        let game = fixture.unit("German 2-5 airborne regiment", "D4011").phase(Axis, Phase::Air);
        game.may(Command::Airlift(Posting(UnitId(0), hex("D4013")))) == ALLOWED
    });
    assert_eq!(verdicts, [true, false]);
}
