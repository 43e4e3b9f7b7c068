//! Voyages, interception and landings.

use crate::support::*;

fn naples(phase: Phase) -> Fixture {
    Fixture::at(phase).offensive(Italy).unit("italy 3-3 infantry", "Naples").fleet(Italy, 9, "Naples")
}

fn ships(factors: u16) -> Detachment {
    detachment(Italy, factors, "Naples")
}

/// The Royal Navy tries to stop a convoy to Tripoli.
fn hunted() -> Game {
    let mut game = naples(Phase::Movement).fleet(Britain, 9, "Malta").start();
    let hunters = Action::Intercept { fleets: vec![detachment(Britain, 9, "Malta")], air: Vec::new() };
    game.give(sail(ships(9), &[0], "Tripoli")).expect("Britain: Intercept").give(hunters);
    game
}

// rule: 6.2, 4.53
#[test]
fn a_fleet_goes_to_any_port_on_its_own_sea() {
    let game = naples(Phase::Movement).start();
    assert_eq!(["Tobruk", "Kiel", "Rome"].map(|to| game.may(sail(ships(9), &[], to))), [ALLOWED, "6.2", "R27"]);
}

// rule: rebuilt:sea-transport
#[test]
fn two_naval_factors_carry_one_ground_factor_to_a_port() {
    let mut game = naples(Phase::Movement).start();
    assert_eq!([game.may(sail(ships(5), &[0], "Tripoli")), game.may(sail(ships(6), &[0], "JJ18"))], ["R27"; 2]);
    game.give(sail(ships(6), &[0], "Tripoli"));
    assert_eq!((game.at(0), game.factors(Service::Fleet, Italy, "Naples")), ("Tripoli".into(), 9));
}

// rule: rebuilt:naval-interception, 4.91
#[test]
fn interception_grows_harder_with_distance_and_can_come_from_the_us_box() {
    let fixture = eastern_war(Phase::Movement).fleet(Germany, 9, "Kiel").fleet(Britain, 9, "us").owner(Norway, Germany);
    let asked_after = |die| {
        let hunters = Action::Intercept { fleets: vec![detachment(Britain, 9, "us")], air: Vec::new() };
        fixture
            .clone()
            .start()
            .give(sail(detachment(Germany, 9, "Kiel"), &[], "Bergen"))
            .give(hunters)
            .roll(&[die])
            .asked()
    };
    assert_eq!([asked_after(1), asked_after(5)], ["dice 2", "Germany: Movement"]);
}

// rule: rebuilt:naval-combat
#[test]
fn a_beaten_convoy_turns_back_and_loses_what_it_cannot_carry() {
    let outcome = |dice| {
        let mut game = hunted();
        game.roll(&[1]).roll(dice);
        (game.at(0), game.factors(Service::Fleet, Italy, "Naples"), game.factors(Service::Fleet, Britain, "Malta"))
    };
    assert_eq!(outcome(&[1, 3]), ("Naples".into(), 9, 9));
    assert_eq!(outcome(&[5, 3]), ("unbuilt".into(), 5, 7));
    assert_eq!(outcome(&[1, 5]), ("Tripoli".into(), 8, 7));
}

// rule: rebuilt:invasion, 4.7
#[test]
fn three_naval_factors_land_one_on_a_beach_and_leave_a_bridgehead() {
    let mut game = naples(Phase::Combat).start();
    assert_eq!(
        [game.may(landing("GG27", ships(9), &[0])), game.may(landing("Ajaccio", ships(8), &[0]))],
        ["R15", "R27"]
    );
    assert_eq!(game.may(landing("W21", ships(9), &[0])), "4.7");
    game.give(landing("Ajaccio", ships(9), &[0]));
    assert_eq!((game.at(0), game.now().bridgeheads.get(&hex("Ajaccio"))), ("Ajaccio".into(), Some(&Italy)));
}

// rule: 4.72
#[test]
fn a_whole_fleet_shields_a_one_hex_island() {
    let verdict =
        |guard| naples(Phase::Combat).fleet(Britain, guard, "Malta").start().may(landing("Malta", ships(9), &[0]));
    assert_eq!([verdict(8), verdict(9)], [ALLOWED, "4.72"]);
}
