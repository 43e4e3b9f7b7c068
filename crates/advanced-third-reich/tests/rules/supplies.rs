//! Supply.

use crate::support::*;

/// Whether each unit is in supply as the movement phase begins.
fn supplied(fixture: Fixture) -> Vec<bool> {
    fixture.start().now().units.iter().map(|unit| !unit.is(Mark::Unsupplied)).collect()
}

fn dawn() -> Fixture {
    Fixture::after(Phase::Options)
}

// rule: rebuilt:supply, 9.24, 9.26
#[test]
fn a_unit_that_is_cut_off_cannot_move_and_is_lost_after_combat() {
    let mut game = dawn().holding(PANZERS, "P21").unit(PANZERS, "L30").start();
    assert_eq!([game.may(march(0, "P22")), game.may(march(1, "L29"))], ["R29", ALLOWED]);
    assert_eq!([game.done().at(0), game.at(1)], ["unbuilt", "L30"]);
}

// rule: rebuilt:supply, rebuilt:zones-of-control
#[test]
fn a_zone_cuts_a_line_unless_a_unit_holds_the_hex() {
    let corridor = dawn().holding(GRENADIERS, "Q22").control(Germany, "Q23 Q24");
    let cut = corridor.clone().unit("france 3-5 armour", "P23");
    assert!(supplied(corridor)[0] && !supplied(cut.clone())[0]);
    assert!(supplied(cut.unit(GRENADIERS, "Q23"))[0]);
}

// rule: 4.65
#[test]
fn malta_feeds_its_garrison_but_the_maginot_line_does_not() {
    let cut_off = dawn().side(Side::Allies).unit(TOMMIES, "Malta").unit(POILUS, "Strasbourg");
    assert_eq!(supplied(cut_off.control(Germany, "Q23 P24 P25")), [true, false]);
}

// rule: rebuilt:sea-supply, 4.73
#[test]
fn each_naval_factor_supplies_a_unit_even_on_an_island_with_no_port() {
    let rhodes = || dawn().units("italy 1-3 infantry", "Rhodes Rhodes");
    assert_eq!(supplied(rhodes().fleet(Italy, 1, "Naples")), [true, false]);
    assert_eq!(supplied(rhodes().fleet(Italy, 2, "Naples")), [true, true]);
    assert_eq!(supplied(dawn().holding(GRENADIERS, "W21").fleet(Italy, 9, "Naples")), [false]);
}

// rule: rebuilt:supply
#[test]
fn malta_narrows_the_german_supply_through_libya() {
    let corps = || dawn().units(PANZERS, "Tripoli Tobruk Bengazi");
    assert_eq!(supplied(corps().air(Britain, 5, "Malta").fleet(Britain, 1, "Malta")), [true; 3]);
    assert_eq!(supplied(corps().air(Britain, 5, "Malta").fleet(Britain, 2, "Malta")), [true, true, false]);
}

// rule: rebuilt:british-surrender
#[test]
fn a_power_that_has_surrendered_does_not_starve_for_want_of_its_capital() {
    let beaten = dawn().side(Side::Allies).control(Germany, "London").unit(TOMMIES, "Glasgow");
    assert_eq!([supplied(beaten.clone()), supplied(beaten.stance(Britain, Stance::Surrendered))], [[false], [true]]);
}
