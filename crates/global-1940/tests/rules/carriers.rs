//! Carriers, their guests, and aircraft that lose their deck.

use crate::support::*;

// rule: base:carriers
#[test]
fn a_carrier_holds_two_fighters_or_tactical_bombers_an_allys_included_and_none_while_damaged() {
    let verdict = |power, ship, aircraft| {
        let fixture = Fixture::base().put(power, ship, "112").put(Germany, "3 fighter, tactical, bomber", "Norway");
        fixture.put(Uk, "destroyer", "111").noncombat(Germany).may_go(aircraft, "Norway > 112")
    };
    for power in [Germany, Italy] {
        assert_eq!(verdict(power, "carrier", "fighter, tactical"), ALLOWED);
        assert_eq!(verdict(power, "carrier", "3 fighter"), "aircraft");
        assert_eq!(
            [verdict(power, "carrier", "bomber"), verdict(power, "damaged carrier", "fighter")],
            ["carriers"; 2]
        );
        assert_eq!(verdict(power, "carrier+Japan fighter", "2 fighter"), "aircraft");
    }
    assert_eq!(verdict(Italy, "fighter, carrier", "2 fighter"), "aircraft");
}

// rule: base:carriers
#[test]
fn a_powers_own_aircraft_move_apart_from_their_carrier_and_follow_it_if_left() {
    let fixture = Fixture::base().put(Germany, "2 fighter, carrier", "107").put(Uk, "destroyer", "118");
    let mut game = fixture.combat_move(Germany);
    game.go("fighter", "107 > 108 > 118").done().exchange(1, 0).go("carrier", "107 > 103");
    assert_eq!(game.units(Germany, "107"), "fighter");
    assert_eq!(game.end_turn().units(Germany, "103"), "2 fighter, carrier");
}

// rule: base:carriers
#[test]
fn a_guest_rides_with_the_carrier_and_takes_off_in_its_own_turn() {
    let fixture = Fixture::base().put(Italy, "carrier", "112").put(Germany, "fighter", "Norway");
    let mut game = fixture.noncombat(Germany);
    game.go("fighter", "Norway > 112").skip_to("Italy: Noncombat").go("carrier", "112 > 110 > 104");
    assert_eq!(game.units(Italy, "104"), "carrier+Germany fighter");
    game.skip_to("Germany: Noncombat").go("fighter", "104 > 110 > 112 > 113 > Germany");
    assert_eq!(game.units(Italy, "104"), "carrier");
}

// rule: base:carriers
#[test]
fn guests_are_cargo_in_an_attack_and_sink_with_the_ship() {
    let mut game = Fixture::base().sea_battle("destroyer, carrier+Italy fighter", "", "2 cruiser");
    game.hits(0).hits(2);
    assert_eq!(game.throws()[0], "Germany Attack: 1 at 2");
    game.lose("carrier", "");
    assert_eq!([game.units(Germany, "111"), game.units(Italy, "111")], ["destroyer", ""]);
}

// rule: base:carriers, base:repair
#[test]
fn a_damaged_carrier_traps_its_guests_until_it_is_mended() {
    let fixture = Fixture::base().put(Italy, "damaged carrier+Germany fighter", "95");
    let mut game = fixture.clone().put(Uk, "cruiser", "94").combat_move(Uk);
    assert_eq!(game.go("cruiser", "94 > 95").done().exchange(0, 0).last_throw(), "Italy Defence: 1 at 2");

    let mut game = fixture.build(NavalBase, "Southern Italy").turn(Germany);
    assert_eq!(game.units(Germany, "95"), "");
    assert_eq!(game.end_turn().skip_to("Germany: CombatMove").units(Germany, "95"), "fighter");
}

// rule: base:carriers, base:allied-defence
#[test]
fn all_aircraft_on_a_defending_carrier_fight_and_return_to_it() {
    let mut game = Fixture::base().sea_battle("cruiser", "", "tactical, carrier+ANZAC fighter");
    game.exchange(0, 1);
    assert_eq!(game.throws()[1], "UK Defence: 1 at 2, 1 at 3, 1 at 4");
    assert_eq!(game.units(Uk, "111"), "tactical, carrier+ANZAC fighter");
}

/// A cruiser damages a British carrier with two fighters in the open Atlantic, and is sunk.
fn lose_the_deck(fixture: Fixture) -> Game {
    let fixture = fixture.put(Germany, "cruiser", "107").put(Germany, "infantry", "Germany");
    let mut game = fixture.put(Uk, "2 fighter, carrier", "108").combat_move(Germany);
    game.go("cruiser", "107 > 108").done().hits(1).lose("", "carrier").hits(1);
    game
}

// rule: base:stranded-air
#[test]
fn defenders_that_lose_their_deck_and_have_no_other_within_one_space_are_lost() {
    let mut game = lose_the_deck(Fixture::base().put(Uk, "carrier", "119"));
    game.expect("Germany: Noncombat");
    assert_eq!([game.units(Uk, "108"), game.units(Uk, "119")], ["damaged carrier", "carrier"]);
}

// rule: base:stranded-air
#[test]
fn they_take_what_room_there_is_on_decks_in_the_zone_or_beside_it() {
    let game = lose_the_deck(Fixture::base().put(France, "carrier", "108"));
    assert_eq!(game.units(France, "108"), "carrier+UK fighter+UK fighter");
    let game = lose_the_deck(Fixture::base().put(Uk, "tactical, carrier", "109"));
    assert_eq!([game.units(Uk, "108"), game.units(Uk, "109")], ["damaged carrier", "fighter, tactical, carrier"]);
}

// rule: base:stranded-air
#[test]
fn their_owner_chooses_among_friendly_places_before_the_attackers_noncombat_move() {
    let fixture = Fixture::base().put(France, "carrier", "119").put(Germany, "infantry", "Germany");
    let mut game = fixture.sea_battle("2 cruiser", "", "2 fighter, carrier");
    game.hits(2).lose("carrier", "").hits(2).expect("UK: Divert");
    let verdicts = ["United Kingdom", "124", "111"].map(|to| game.verdict(Action::Divert(1, space(to))));
    assert_eq!(verdicts, ["stranded aircraft"; 3]);
    game.act(Action::Divert(1, space("Scotland"))).act(Action::Divert(1, space("119"))).expect("Germany: Noncombat");
    assert_eq!([game.units(Uk, "Scotland"), game.units(France, "119")], ["fighter", "carrier+UK fighter"]);
}
