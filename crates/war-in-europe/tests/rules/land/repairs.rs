use hexfront_war_in_europe::charts::CombatResult::*;

use super::*;
use crate::support::*;

/// A repair unit at the Axis railhead D0611, with cut track beyond it.
fn railhead() -> Fixture {
    Fixture::west().track("D0610-20").repaired(Axis, "D0610-11").unit(REPAIR, "D0611")
}

fn hexes_worked(fixture: Fixture, side: Side) -> usize {
    let game = fixture.movement(side);
    (12..=20).take_while(|row| game.may_march(&format!("D0611-{row}")) == ALLOWED).count()
}

// rule: 6.6, 6.61, 6.63
#[test]
fn a_repair_unit_mends_the_track_that_it_follows_and_so_joins_the_lines_beside_it() {
    let fixture = railhead().railway(Allies, "D0613-14").railway(Axis, "D0713-15").track("D0612 D0713");
    let mut game = fixture.unit(INFANTRY, "D0610").movement(Axis);
    assert_eq!(game.may_march("D0611 D0511"), "6.61");
    game.march("D0611-13").done();
    assert_eq!((&game.now().rails.axis, &game.now().rails.allies), (&area("D0610-13 D0713-15"), &area("D0614")));
    assert_eq!(game.may_ride("D0610", "D0715", Exit::Detrain), ALLOWED);
}

// rule: 6.69, 6.62
#[test]
fn the_weather_sets_how_much_is_repaired_or_converted() {
    use Climate::*;
    for (climate, date, repaired, converted) in [
        (Moderate, CLEAR, 5, 1),
        (Moderate, MUD, 2, 0),
        (Moderate, SNOW, 1, 0),
        (Severe, CLEAR, 5, 1),
        (Severe, MUD, 1, 0),
        (Severe, SNOW, 1, 0),
    ] {
        let fixture = railhead().climate(climate, "D0610-20").date(date);
        let worked = [fixture.clone(), fixture.broad_gauge("D0612-20")].map(|it| hexes_worked(it, Axis));
        assert_eq!(worked, [repaired, converted], "{climate} {date}");
    }
}

// rule: 6.0, 6.62
#[test]
fn converted_track_keeps_its_new_gauge_when_it_is_cut() {
    let mut game = railhead().broad_gauge("D0612-13").movement(Axis);
    assert_eq!(game.march("D0611-12").now().broad_gauge, area("D0613"));
    let soviet = Fixture::east().track("D0611-20").unit("Soviet 0-1-5 repair unit", "D0611");
    assert_eq!([hexes_worked(soviet.clone(), Soviet), hexes_worked(soviet.broad_gauge("D0611-20"), Soviet)], [1, 5]);
}

// rule: 6.62, 6.69
#[test]
fn friendly_track_counts_against_the_hexes_of_a_turn_but_is_no_work() {
    let fixture = railhead().repaired(Axis, "D0612-13");
    assert_eq!([hexes_worked(fixture.clone(), Axis), hexes_worked(fixture.broad_gauge("D0614-20"), Axis)], [5, 3]);
    assert_eq!(hexes_worked(railhead().broad_gauge("D0613"), Axis), 1);
}

// rule: 6.62, 6.65
#[test]
fn only_an_enemy_on_the_track_hinders_a_repair_unit() {
    let fixture = Fixture::new().players(&[Axis, Soviet]).track("D0610-20").terrain(Terrain::Mountain, "D0612-16");
    let fixture = fixture.interdicted(Soviet, "D0612").unit(REPAIR, "D0611").unit(CADRE, "D0613").unit(RIFLES, "D0715");
    let game = fixture.clone().with_scenario(|it| it.rail_capacity.axis = 0).movement(Axis);
    assert_eq!([game.may_march("D0611-16"), game.may_overrun("D0611-14 D0715")], [ALLOWED, "5.7"]);
    assert_eq!(fixture.unit(RIFLES, "D0615").movement(Axis).may_march("D0611-16"), "5.22");
}

// rule: 6.62, 6.64
#[test]
fn a_repair_unit_rides_on_track_that_is_cut_off_but_never_rides_and_works_in_one_turn() {
    let fixture = Fixture::west().railway(Axis, "D4010-20").track("D4020-21").unit(REPAIR, "D4010 D4015");
    let mut game = fixture.unit(INFANTRY, "D4011").movement(Axis);
    game.march("D4015-16").done();
    assert_eq!(["D4011", "D4016"].map(|from| game.may_ride(from, "D4020", Exit::Detrain)), ["6.52", "6.33"]);
    assert_eq!(game.may_ride("D4010", "D4021", Exit::Detrain), "6.2");
    assert_eq!(rail::spare_capacity(&game.ride("D4010", "D4020", Exit::Detrain).now()), 9);
}

// rule: 6.66, 12.64
#[test]
fn a_repair_unit_retreats_only_along_friendly_track() {
    let fixture =
        Fixture::west().unit(REPAIR, "D1010").unit(BRITISH, "D1009").track("D1010-11").railway(Axis, "D1111-12");
    for (fixture, fate) in [(fixture.clone().repaired(Axis, "D1010-11"), "D1011"), (fixture, "Dead")] {
        assert_eq!(fixture.combat(Allies).fight("D1009", "D1010", Dr).whereabouts(0), fate);
    }
}

// rule: 6.68
#[test]
fn a_country_brings_its_railways_to_the_side_that_it_joins() {
    let fixture = Fixture::west().country(Country::Belgium, "D1011-15").neutral("D1011-15").track("D1011-15");
    let mut game = fixture.unit(INFANTRY, "D1010").movement(Axis);
    assert_eq!(game.march("D1010-11").now().rails.allies, area("D1012-15"));
}
