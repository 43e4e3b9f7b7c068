use super::*;
use crate::support::*;

const FINNS: &str = "Finnish 4-5/1-5 infantry division";

fn severe(date: &str) -> Fixture {
    Fixture::east().climate(Climate::Severe, "D0101..D2033").date(date)
}

// rule: 15.0, 15.1, 5.4
#[test]
fn mud_and_snow_slow_units_by_area() {
    use Climate::*;
    for (climate, date, on_foot, armour) in [
        (Severe, CLEAR, 5, 8),
        (Arid, MUD, 5, 8),
        (Arid, SNOW, 5, 8),
        (Moderate, MUD, 5, 4),
        (Moderate, SNOW, 5, 4),
        (Severe, MUD, 2, 2),
        (Severe, SNOW, 2, 4),
    ] {
        let fixture = Fixture::west().climate(climate, "D0101..D2033").date(date);
        let game = fixture.unit(INFANTRY, "D0710").unit(PANZER, "D0810").movement(Axis);
        assert_eq!([game.reach("D0710"), game.reach("D0810")], [on_foot, armour], "{climate} {date}");
    }
}

// rule: 15.1, 5.4
#[test]
fn severe_snow_freezes_swamps_and_spares_soviets_and_finns() {
    let fixture = severe(SNOW).country(Country::Finland, "D0810").terrain(Terrain::Swamp, "D0711");
    let fixture = fixture.unit(INFANTRY, "D0710").unit(FINNS, "D0810").unit(RIFLES, "D1410");
    let game = fixture.clone().movement(Axis);
    assert_eq!((game.cost("D0710-11"), game.reach("D0810")), (1, 5));
    assert_eq!(fixture.movement(Soviet).reach("D1410"), 4);
}

// rule: 15.1, 6.2
#[test]
fn severe_weather_halves_a_trains_allowance() {
    let game = severe(MUD).railway(Axis, "D0610-20").unit(INFANTRY, "D0610").phase(Axis, Phase::Rail);
    assert_eq!(["D0615", "D0616"].map(|to| game.may_ride("D0610", to, Exit::Detrain)), [ALLOWED, "6.2"]);
}

// rule: 15.1
#[test]
fn the_arctic_bars_armour_and_halves_supply_once_whatever_the_weather() {
    for date in [CLEAR, MUD] {
        let fixture = severe(date).region(Region::Arctic, "D0611-20").unit(PANZER, "D0610").unit(INFANTRY, "D0615-16");
        let game = fixture.movement(Axis);
        assert_eq!((game.is_supplied("D0615"), game.is_supplied("D0616")), (true, false));
        assert_eq!(game.may_march("D0610-11"), "15.1");
    }
}

// rule: 15.2
#[test]
fn the_hex_in_which_a_unit_begins_sets_its_allowance_and_its_supply_range() {
    let fixture = Fixture::east().climate(Climate::Severe, "D0711-20 D0616").date(MUD);
    let game = fixture.unit(INFANTRY, "D0710-11 D0616-17").movement(Axis);
    assert_eq!([game.reach("D0710"), game.reach("D0711")], [5, 2]);
    assert_eq!([game.is_supplied("D0616"), game.is_supplied("D0617")], [false, true]);
}

// rule: 15.2, 5.7
#[test]
fn an_overrun_across_a_weather_line_keeps_the_allowance_that_it_began_with() {
    let fixture = Fixture::east().climate(Climate::Severe, "D1011-20").date(SNOW);
    let mut game = fixture.units(3, INFANTRY, "D1010").unit(RIFLES, "D1011").movement(Axis);
    assert_eq!(game.overrun("D1010-11").reach("D1011"), 2);
    assert_eq!(game.march("D1011-12").end_turn().reach("D1011"), 2);
}

// rule: 15.2, 12.44
#[test]
fn the_attackers_own_hex_decides_what_the_weather_does_to_it() {
    let fixture = Fixture::east().climate(Climate::Arid, "D1009").date(MUD).unit(PANZER, "D1009 D0910");
    let game = fixture.unit(RIFLE_CORPS, "D1010").unit(INFANTRY, "D0911").combat(Axis);
    assert_eq!(["D1009", "D0910", "D0911"].map(|from| game.strengths(from, "D1010")), ["10 to 4", "5 to 4", "6 to 4"]);
    assert_eq!(["D1009", "D0910"].map(|from| game.odds(from, "D1010").table), [1, 2]);
}

/// A Soviet lake at G2011, and a lake hexside between G2210 and G2211.
fn lakes(date: &str) -> Fixture {
    let fixture = Fixture::east().country(Country::Ussr, "G1505..G2515").terrain(Terrain::Lake, "G2011");
    fixture.hexside(Feature::Lake, "G2210/G2211").date(date)
}

// rule: 15.3, 5.28
#[test]
fn northern_lakes_freeze_for_three_cycles_and_bear_only_soviets_and_finns() {
    for (date, verdict) in [("4/13/41", "5.26"), ("1/1/42", ALLOWED), ("4/3/42", ALLOWED), ("1/4/42", "5.26")] {
        let game = lakes(date).unit(RIFLES, "G2010 G2210").movement(Soviet);
        assert_eq!([game.may_march("G2010-11"), game.may_march("G2210-11")], [verdict; 2], "{date}");
    }
    let game = lakes("1/1/42").unit(INFANTRY, "G2010 G2210").movement(Axis);
    assert_eq!([game.may_march("G2010-11"), game.may_march("G2210-11")], ["15.3", ALLOWED]);
    let southern = severe("1/1/42").country(Country::Ussr, "D1410-12").terrain(Terrain::Lake, "D1411");
    assert_eq!(southern.unit(RIFLES, "D1410").movement(Soviet).may_march("D1410-11"), "5.26");
}

// rule: 15.3
#[test]
fn supply_crosses_the_ice_but_no_attack_does() {
    for (date, is_supplied) in [("1/1/42", true), (CLEAR, false)] {
        let game = lakes(date).source(Soviet, "G2010").unit(RIFLES, "G2016").movement(Soviet);
        assert_eq!(game.is_supplied("G2016"), is_supplied);
    }
    let fixture = lakes("1/1/42").unit(RIFLE_CORPS, "G2011 G2210").unit(WEAKLING, "G2012 G2211");
    let game = fixture.unit(RIFLE_CORPS, "G2112").unit(ARTILLERY, "G2010").combat(Soviet);
    assert_eq!([game.may_attack("G2011", "G2012"), game.may_attack("G2210", "G2211")], ["15.3"; 2]);
    assert_eq!([game.may_attack("G2112", "G2012"), game.may_attack("G2112 G2010", "G2012")], [ALLOWED, "15.3"]);
}
