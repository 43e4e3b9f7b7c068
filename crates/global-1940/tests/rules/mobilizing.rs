//! Placing units, and building facilities.

use crate::support::*;

/// A power buys these, and goes on to place them.
fn bought(fixture: Fixture, economy: Economy, list: &str) -> Game {
    let mut game = fixture.ipcs(economy, 200).turn(economy.power());
    game.buy(list).skip_to("Mobilize");
    game
}

fn german(fixture: Fixture, list: &str) -> Game {
    bought(fixture, Economy::Germany, list)
}

/// How many of 20 infantry Germany can place in its capital.
pub fn capacity(fixture: Fixture) -> u32 {
    let mut game = fixture.ipcs(Economy::Germany, 60).turn(Germany);
    game.buy("20 infantry").end_turn().now().count(space("Germany"), |_| true)
}

// rule: base:factories
#[test]
fn a_factory_places_three_or_ten_units_less_its_damage() {
    for fixture in [Fixture::base(), Fixture::house()] {
        let places = |factory, damage| capacity(fixture.clone().damaged(factory, damage, "Germany"));
        assert_eq!([0, 1, 3, 6].map(|damage| places(MinorFactory, damage)), [3, 2, 0, 0]);
        assert_eq!([0, 4, 10, 20].map(|damage| places(MajorFactory, damage)), [10, 6, 0, 0]);
    }
}

// rule: base:factories
#[test]
fn a_minor_factory_needs_mainland_worth_two_and_no_other_factory() {
    let fixture = Fixture::base().hold(Germany, "Normandy Bordeaux, Belarus, Java").build(MajorFactory, "Germany");
    let game = german(fixture, "minor factory");
    assert_eq!(["Poland", "Normandy Bordeaux"].map(|at| game.may_place("minor factory", at)), [ALLOWED; 2]);
    for at in ["Belarus", "Java", "Germany", "Northern Italy", "France", "112"] {
        assert_eq!(game.may_place("minor factory", at), "facilities", "{at}");
    }
}

// rule: base:factories
#[test]
fn a_major_factory_needs_original_land_worth_three_and_no_island_but_japan() {
    let game = german(Fixture::base().hold(Germany, "France"), "major factory");
    let verdicts = ["Romania", "Poland", "France"].map(|at| game.may_place("major factory", at));
    assert_eq!(verdicts, [ALLOWED, "facilities", "facilities"]);
    let game = bought(Fixture::base(), Economy::Japan, "major factory");
    let verdicts = ["Japan", "Korea", "Manchuria"].map(|at| game.may_place("major factory", at));
    assert_eq!(verdicts, [ALLOWED, ALLOWED, "facilities"]);
    let game = bought(Fixture::base(), Economy::UkPacific, "major factory");
    assert_eq!(["Malaya", "Borneo"].map(|at| game.may_place("major factory", at)), [ALLOWED, "facilities"]);
}

// rule: base:factories, house:setup
#[test]
fn an_upgrade_needs_a_minor_factory_on_a_site_for_a_major_one() {
    let fixture = Fixture::house().damaged(MinorFactory, 2, "Korea").build(MinorFactory, "Kiangsu");
    let mut game = bought(fixture, Economy::Japan, "factory upgrade");
    assert_eq!(["Kiangsu", "Japan"].map(|at| game.may_place("factory upgrade", at)), ["facilities"; 2]);
    game.place("factory upgrade", "Korea");
    assert_eq!((game.damage(MinorFactory, "Korea"), game.damage(MajorFactory, "Korea")), (None, Some(2)));
}

// rule: base:factories, base:mobilize
#[test]
fn a_new_or_upgraded_factory_gives_its_new_capacity_in_the_next_turn() {
    let fixture = Fixture::base().build(MinorFactory, "Germany");
    let mut game = german(fixture, "factory upgrade, minor factory, 4 infantry");
    game.place("factory upgrade", "Germany").place("minor factory", "Poland");
    assert_eq!([game.may_place("infantry", "Poland"), game.may_place("4 infantry", "Germany")], ["mobilizing"; 2]);
    game.place("3 infantry", "Germany").skip_to("Germany: Buy").buy("13 infantry").skip_to("Mobilize");
    game.place("10 infantry", "Germany").place("3 infantry", "Poland");
}

// rule: base:factories, base:mobilize, base:bases
#[test]
fn nothing_is_placed_or_built_on_land_just_taken_or_at_an_allys_factory() {
    let fixture = Fixture::base().build(MinorFactory, "Normandy Bordeaux").build(MajorFactory, "Northern Italy");
    let fixture = fixture.put(Germany, "infantry", "Holland Belgium").ipcs(Economy::Germany, 50);
    let mut game = fixture.build(MinorFactory, "Poland").turn(Germany);
    game.buy("infantry, destroyer, air base").go("infantry", "Holland Belgium > Normandy Bordeaux").skip_to("Mobilize");
    for (item, at) in [("infantry", "Normandy Bordeaux"), ("destroyer", "105"), ("infantry", "Northern Italy")] {
        assert_eq!(game.may_place(item, at), "mobilizing", "{at}");
    }
    assert_eq!(game.may_place("air base", "Normandy Bordeaux"), "facilities");
}

// rule: base:bases
#[test]
fn a_territory_has_one_of_each_base_and_a_naval_base_needs_a_coast() {
    let fixture = Fixture::base().hold(Germany, "Malta").build(AirBase, "Denmark");
    let game = german(fixture, "air base, naval base");
    let verdicts = |base| ["Malta", "Slovakia Hungary", "Denmark"].map(|at| game.may_place(base, at));
    assert_eq!(verdicts("air base"), [ALLOWED, ALLOWED, "facilities"]);
    assert_eq!(verdicts("naval base"), [ALLOWED, "facilities", ALLOWED]);
}

// rule: base:mobilize
#[test]
fn land_and_air_units_go_in_a_factorys_territory_and_ships_beside_it_even_among_enemies() {
    let fixture = Fixture::base().build(MajorFactory, "Western Germany").put(Uk, "battleship", "112");
    let mut game = german(fixture, "infantry, fighter, destroyer");
    for (item, at) in
        [("infantry", "Denmark"), ("infantry", "113"), ("destroyer", "Western Germany"), ("destroyer", "114")]
    {
        assert_eq!(game.may_place(item, at), "mobilizing", "{item} in {at}");
    }
    game.place("destroyer", "112").place("infantry, fighter", "Western Germany");
    assert_eq!((game.units(Germany, "112"), game.throws().len()), ("destroyer".into(), 0));
}

// rule: base:mobilize, base:factories
#[test]
fn a_ship_counts_against_whichever_factory_beside_its_zone_can_spare_it() {
    let fixture = Fixture::base().build(MinorFactory, "Western Germany").build(MinorFactory, "Germany");
    let mut game = german(fixture, "6 infantry, 7 submarine");
    assert_eq!([game.may_place("7 submarine", "113"), game.may_place("4 submarine", "114")], ["mobilizing"; 2]);
    game.place("2 submarine", "113").place("3 infantry", "Germany");
    assert_eq!(
        [game.may_place("submarine", "114"), game.may_place("2 infantry", "Western Germany")],
        ["mobilizing"; 2]
    );
    game.place("infantry", "Western Germany");
}

// rule: base:mobilize, base:carriers
#[test]
fn new_fighters_and_tactical_bombers_may_go_on_their_own_carriers_old_or_new() {
    let fixture = Fixture::base().build(MajorFactory, "Western Germany").put(Germany, "carrier, fighter", "113");
    let mut game = german(fixture.put(Italy, "carrier", "112"), "3 fighter, tactical, bomber, carrier");
    assert_eq!(game.may_place("fighter", "112"), "carriers");
    assert_eq!([game.may_place("2 fighter", "113"), game.may_place("bomber", "113")], ["mobilizing"; 2]);
    game.place("fighter", "113").place("fighter, tactical, carrier", "112").end_turn();
    assert_eq!(
        [game.units(Germany, "113"), game.units(Germany, "112")],
        ["2 fighter, carrier", "fighter, tactical, carrier"]
    );
}
