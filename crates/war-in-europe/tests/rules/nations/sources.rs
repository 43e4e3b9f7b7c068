//! Who may draw supply from what.

use super::*;

/// Whether a unit three hexes below a place is in supply.
fn draws_on(fixture: Fixture, side: Side, place: &str, counter: &str) -> bool {
    let at = Hex::from_index(hex(place).index() + 3).to_string();
    fixture.hold(side, place).unit(counter, &at).movement(side).is_supplied(&at)
}

// rule: 42.1, 42.15, 42.63
#[test]
fn a_german_manufacturing_centre_supplies_the_whole_axis() {
    for counter in [INFANTRY, ITALIAN, HUNGARIAN, RUMANIAN, BULGARIAN, FINNISH] {
        assert!(draws_on(Fixture::west(), Axis, "D0610", counter), "{counter}");
    }
    assert!(!draws_on(Fixture::west().country(Country::Belgium, "D0610"), Axis, "D0610", INFANTRY));
}

// rule: 42.25, 42.35, 42.45, 42.55, 42.63
#[test]
fn the_other_axis_centres_supply_only_their_own_nations() {
    let centres =
        [("D2607", ITALIAN), ("C2727", ITALIAN), ("C5133", HUNGARIAN), ("H0215", RUMANIAN), ("D5318", BULGARIAN)];
    for (centre, own) in centres {
        assert_eq!(
            [own, INFANTRY].map(|counter| draws_on(Fixture::new(), Axis, centre, counter)),
            [true, false],
            "{centre}"
        );
    }
}

/// Whether a supply unit carries a side's supply on to a unit sixteen hexes from its source.
fn relays(side: Side, owner: &str, counter: &str) -> bool {
    let fixture = Fixture::new().source(side, "D1010").unit(&format!("{owner} 0-1-1 supply unit"), "D1018");
    fixture.unit(counter, "D1026").movement(side).is_supplied("D1026")
}

// rule: 42.17, 42.27, 42.64
#[test]
fn a_german_supply_unit_serves_all_and_an_italian_one_only_italians() {
    assert_eq!([INFANTRY, ITALIAN, RUMANIAN].map(|counter| relays(Axis, "German", counter)), [true; 3]);
    assert_eq!([INFANTRY, ITALIAN].map(|counter| relays(Axis, "Italian", counter)), [false, true]);
}

// rule: 43.47, 43.57, 43.88
#[test]
fn each_western_ally_has_its_own_supply_units() {
    let users = [BRITISH, AMERICAN, "Free-French 8-10/2-10 motorized division"];
    assert_eq!(users.map(|counter| relays(Allies, "Commonwealth", counter)), [true, false, false]);
    assert_eq!(users.map(|counter| relays(Allies, "US", counter)), [false, true, true]);
}

// rule: 43.15, 43.65, 43.67
#[test]
fn warsaw_supplies_the_poles_and_three_cities_the_french() {
    assert!(draws_on(Fixture::new(), Allies, "G0421", "Polish 2-4 infantry division"));
    for city in ["C2209", "C0720", "C1920"] {
        assert_eq!([FRENCH, BRITISH].map(|counter| draws_on(Fixture::new(), Allies, city, counter)), [true, false]);
    }
}

// rule: 43.25, 43.35
#[test]
fn the_dutch_and_the_belgians_need_no_centre() {
    assert_eq!(
        [DUTCH, BELGIAN, FRENCH].map(|counter| draws_on(Fixture::new(), Allies, "D1010", counter)),
        [true, true, false]
    );
}

// rule: 43.45, 43.65, 43.84
#[test]
fn britain_supplies_every_ally_but_france_before_its_surrender() {
    let users = [BRITISH, AMERICAN, "Allied-Italian 2-4 infantry division", FRENCH];
    assert_eq!(users.map(|counter| draws_on(Fixture::west(), Allies, "D1410", counter)), [true, true, true, false]);
    let fallen = Fixture::west().after(Event::Surrendered { nation: Nation::French, date: CLEAR.parse().unwrap() });
    assert!(draws_on(fallen, Allies, "D1410", FRENCH));
}

// rule: 43.45, 43.5, 43.55
#[test]
fn america_supplies_any_port_that_ships_reach_from_the_edge() {
    let coast = |sea| {
        Fixture::new().sea(Sea::HighSeas, sea).port(Port::Major, "D0630").stock("Commonwealth naval-transport", 1)
    };
    assert_eq!([AMERICAN, BRITISH].map(|counter| draws_on(coast("D0128..D0530"), Allies, "D0630", counter)), [true; 2]);
    assert!(!draws_on(coast("D0328..D0530"), Allies, "D0630", AMERICAN));
}

// rule: 32.31, 32.32, 44.15
#[test]
fn the_soviets_trace_six_points_to_a_personnel_centre_or_siberia() {
    let game = Fixture::east().unit(RIFLES, "D1416 D1417 G5610 G5510").movement(Soviet);
    assert_eq!(["D1416", "D1417", "G5610", "G5510"].map(|at| game.is_supplied(at)), [true, false, true, false]);
    assert!(!Fixture::east().hold(Axis, "D1410").unit(RIFLES, "D1411").movement(Soviet).is_supplied("D1411"));
}

// rule: 32.31
#[test]
fn a_railway_off_the_east_edge_and_a_surrounded_centre_both_supply() {
    let line = Fixture::east().railway(Soviet, "G6110 G6010 G5910 G5810 G5710-25").unit(RIFLES, "G5225");
    assert!(line.movement(Soviet).is_supplied("G5225"));
    let ring = Fixture::east().unit(RIFLES, "D1410").unit(INFANTRY, "D1409 D1411 D1310 D1311 D1510 D1511");
    assert!(ring.movement(Soviet).is_supplied("D1410"));
}

// rule: 46.0, 46.15, 46.173
#[test]
fn all_finland_supplies_the_axis_while_it_is_linked_to_helsinki() {
    let finland = Fixture::east().country(Country::Finland, "G2402..G5002").hold(Soviet, "G4902 G5002");
    let fixture = finland.unit(FINNISH, "G5008").unit(INFANTRY, "G4002");
    let supplied = |fixture: Fixture| ["G5008", "G4002"].map(|at| fixture.clone().movement(Axis).is_supplied(at));
    assert_eq!([supplied(fixture.clone()), supplied(fixture.hold(Soviet, "G2402"))], [[true; 2], [false; 2]]);
}

// rule: U4.0, U4.1
#[test]
fn axis_supply_reaches_six_points_in_the_severe_area_for_the_first_year() {
    let supplied = |date| {
        let fixture = invaded_on(Fixture::east(), "1/7/41").date(date).climate(Climate::Severe, "D0611..D0730");
        let game = fixture.unit(INFANTRY, "D0616 D0617 D0602").movement(Axis);
        ["D0616", "D0617", "D0602"].map(|at| game.is_supplied(at))
    };
    assert_eq!(["4/6/42", "1/7/42"].map(supplied), [[true, false, true], [true; 3]]);
}
