//! Air bases and air missions.

use crate::support::*;

fn stage(factors: u16, to: &str) -> Order {
    base(Service::Air, detachment(Germany, factors, "Berlin"), to)
}

fn raid(target: &str, against: Service, factors: u16) -> Action {
    Action::Raid { target: hex(target), against, air: vec![detachment(Germany, factors, "Bonn")] }
}

fn luftwaffe() -> Fixture {
    eastern_war(Phase::Combat).air(Germany, 5, "Bonn")
}

// rule: rebuilt:air-basing, 4.54, 6.2
#[test]
fn aircraft_stage_eight_hexes_to_a_city_that_holds_five_factors() {
    let mut game = Fixture::at(Phase::Movement).air(Germany, 5, "Berlin").air(Germany, 1, "Dresden").start();
    let orders = [stage(5, "Dresden"), stage(4, "Dresden"), stage(1, "L30"), stage(1, "Venice"), stage(1, "Graz")];
    assert_eq!(orders.map(|it| game.may(it)), ["R26", ALLOWED, "R26", "R26", ALLOWED]);
    assert_eq!(game.give(stage(4, "Dresden")).factors(Service::Air, Germany, "Dresden"), 5);
}

// rule: 7.292
#[test]
fn a_power_has_three_airbases_and_moves_one_in_a_turn() {
    let airbase = |from: Option<&str>, to| Order::Airbase { power: Germany, from: from.map(hex), to: hex(to) };
    let mut game = Fixture::at(Phase::Movement).air(Germany, 5, "Berlin").start();
    ["L28", "L29", "L30"].into_iter().for_each(|to| _ = game.give(airbase(None, to)));
    assert_eq!([game.may(airbase(None, "M30")), game.may(stage(5, "L30"))], ["7.292", ALLOWED]);
    assert_eq!(game.give(airbase(Some("L28"), "M30")).may(airbase(Some("L29"), "M29")), "R26");
}

// rule: rebuilt:air-basing
#[test]
fn aircraft_flee_a_captured_base() {
    let mut game = eastern_war(Phase::Movement).holding(PANZERS, "N24").air(France, 5, "Sedan").start();
    assert_eq!(game.give(march(0, "Sedan")).factors(Service::Air, France, "Metz"), 5);
}

// rule: rebuilt:air-support, rebuilt:air-combat
#[test]
fn support_is_capped_and_beaten_cover_turns_back() {
    let supported = |factors| Attack { air: vec![detachment(Germany, factors, "Bonn")], ..attack("Sedan", &[0]) };
    let front = luftwaffe().holding("germany 1-3 infantry", "O25").unit("france 1-3 infantry", "Sedan");
    let mut game = front.air(France, 5, "Paris").start();
    assert_eq!(game.may(supported(4)), "R26");
    let cover = |factors| Action::Fly(vec![detachment(France, factors, "Paris")]);
    assert_eq!(game.give(supported(3)).expect("France: Cover").may(cover(4)), "R26");
    game.give(cover(2)).give(Action::Fly(vec![detachment(Germany, 2, "Bonn")])).roll(&[3, 3]).roll(&[5]);
    assert_eq!((game.at(1), game.factors(Service::Air, France, "Paris")), ("unbuilt".into(), 4));
}

// rule: rebuilt:air-combat
#[test]
fn the_loser_loses_the_difference_and_the_winner_half() {
    let left = |dice: &[&[u8]]| {
        let mut game = luftwaffe().air(France, 4, "Sedan").start();
        game.give(raid("Sedan", Service::Air, 5));
        dice.iter().for_each(|faces| _ = game.roll(faces));
        [game.factors(Service::Air, Germany, "Bonn"), game.factors(Service::Air, France, "Sedan")]
    };
    assert_eq!([left(&[&[4, 3]]), left(&[&[1, 5]]), left(&[&[1, 3], &[2]])], [[4, 1], [3, 3], [3, 2]]);
}

// rule: rebuilt:air-against-ships
#[test]
fn ships_in_port_are_bombed_once_their_air_cover_is_spent() {
    let port = luftwaffe().fleet(France, 9, "Calais");
    assert_eq!(port.clone().start().may(raid("Calais", Service::Fleet, 5)), "R26", "Belgium is in the way");
    let port = port.owner(Belgium, Germany);
    assert_eq!(port.clone().air(France, 1, "Calais").start().may(raid("Calais", Service::Fleet, 5)), "R26");
    let mut game = port.start();
    game.give(raid("Calais", Service::Fleet, 5)).roll(&[1, 2, 3, 4, 5]);
    assert_eq!([game.factors(Service::Fleet, France, "Calais"), game.factors(Service::Air, Germany, "Bonn")], [7, 4]);
}
