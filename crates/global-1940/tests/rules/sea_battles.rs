//! A battle at sea.

use crate::support::*;

const ZONE: &str = "111";

fn base(ships: &str, aircraft: &str, defenders: &str) -> Game {
    Fixture::base().sea_battle(ships, aircraft, defenders)
}

fn house(ships: &str, aircraft: &str, defenders: &str) -> Game {
    Fixture::house().sea_battle(ships, aircraft, defenders)
}

// rule: house:sea-profiles, base:capital-ships
#[test]
fn each_ship_fights_at_its_value_and_the_house_rules_give_the_carrier_an_attack() {
    let fleet = "submarine, transport, destroyer, cruiser, damaged carrier, damaged battleship";
    let defence = "UK Defence: 1 at 1, 2 at 2, 1 at 3, 1 at 4";
    assert_eq!(base(fleet, "", fleet).exchange(0, 0).throws(), ["Germany Attack: 2 at 2, 1 at 3, 1 at 4", defence]);
    let attack = "Germany Attack: 1 at 1, 2 at 2, 1 at 3, 1 at 4";
    assert_eq!(house(fleet, "", fleet).exchange(0, 0).throws(), [attack, defence]);
}

// rule: base:surprise-strike
#[test]
fn a_ship_sunk_by_a_surprise_strike_does_not_fire_and_the_submarine_fires_once_a_round() {
    let mut game = base("submarine", "", "2 cruiser");
    game.done().hits(1).hits(0).expect("Germany: Press").done().expect("Germany: Submerge").done().hits(1);
    assert_eq!(game.throws(), ["Germany Strike: 1 at 2", "UK Defence: 1 at 3", "Germany Strike: 1 at 2"]);

    let mut game = base("cruiser", "", "submarine");
    assert_eq!(game.expect("UK: Submerge").done().hits(1).throws(), ["UK Strike: 1 at 1"]);
}

// rule: base:surprise-strike
#[test]
fn the_attacker_decides_first_and_both_sides_strike_at_once() {
    let mut game = base("submarine", "", "submarine");
    game.expect("Germany: Submerge").done().expect("UK: Submerge").done().hits(1).hits(1);
    assert_eq!([game.units(Germany, ZONE), game.units(Uk, ZONE)], ["", ""]);
}

// rule: base:surprise-strike
#[test]
fn an_enemy_destroyer_takes_away_the_strike_and_the_dive_until_the_round_after_it_sinks() {
    let mut game = base("2 submarine", "", "destroyer, cruiser");
    game.expect("dice 2").exchange(1, 0);
    assert_eq!(game.throws(), ["Germany Attack: 2 at 2", "UK Defence: 1 at 2, 1 at 3"]);
    game.done().expect("Germany: Submerge");

    let mut game = base("submarine, destroyer", "", "submarine");
    game.done().hits(0).hits(0).hits(0);
    assert_eq!(game.throws(), ["Germany Strike: 1 at 2", "Germany Attack: 1 at 2", "UK Defence: 1 at 1"]);
}

// rule: base:surprise-strike
#[test]
fn a_submarine_that_submerges_leaves_the_battle_and_stays_in_the_zone() {
    let mut game = base("2 submarine", "", "cruiser");
    game.submerge("submarine").hits(0).hits(1).expect("Germany: Noncombat");
    assert_eq!((game.throws()[0].as_str(), game.units(Germany, ZONE)), ("Germany Strike: 1 at 2", "submarine".into()));
    assert_eq!(game.may_go("submarine", "111 > 112"), "moves");

    let mut game = base("cruiser", "", "submarine");
    game.submerge("submarine").expect("Germany: Noncombat");
    assert_eq!((game.units(Uk, ZONE), game.throws().len()), ("submarine".into(), 0));
}

// rule: base:hit-assignment
#[test]
fn submarines_never_hit_aircraft() {
    let mut game = base("2 submarine", "", "fighter, destroyer, cruiser, carrier");
    game.hits(1);
    assert_eq!([game.may_lose("fighter", ""), game.may_lose("cruiser", "")], ["submarines", ALLOWED]);
    let mut game = base("destroyer", "fighter", "2 submarine");
    assert_eq!(game.hits(0).hits(2).units(Germany, ZONE), "fighter");
}

// rule: base:hit-assignment, house:submarines
#[test]
fn aircraft_hit_submarines_only_beside_a_destroyer_and_under_the_house_rules_only_tactical_bombers_do() {
    let can_hit = |fixture: Fixture, ships, craft| {
        let mut game = fixture.sea_battle(ships, craft, "submarine, destroyer");
        if game.asked() == "UK: Submerge" {
            game.done().hits(0);
        }
        // The aircraft's die comes first.
        game.hits(1).asked() == "UK: Losses" && game.may_lose("submarine", "") == ALLOWED
    };
    let aircraft = ["fighter", "tactical", "bomber"];
    assert_eq!(aircraft.map(|craft| can_hit(Fixture::base(), "destroyer", craft)), [true; 3]);
    assert_eq!(aircraft.map(|craft| can_hit(Fixture::house(), "destroyer", craft)), [false, true, false]);
    for fixture in [Fixture::base(), Fixture::house(), Fixture::base().put(Italy, "destroyer", ZONE)] {
        assert_eq!(aircraft.map(|craft| can_hit(fixture.clone(), "cruiser", craft)), [false; 3]);
    }
}

// rule: house:submarines
#[test]
fn under_the_house_rules_a_fighter_cannot_touch_a_submarine_but_still_lifts_a_tactical_bomber() {
    let mut game = house("destroyer", "fighter, tactical", "submarine");
    assert_eq!(game.hits(0).last_throw(), "Germany Attack: 1 at 2, 1 at 4");
    let mut game = house("submarine", "", "fighter, tactical, destroyer, carrier");
    assert_eq!(game.exchange(0, 0).last_throw(), "UK Defence: 2 at 2, 1 at 3");
}

// rule: base:hit-assignment
#[test]
fn hits_are_assigned_so_that_as_many_as_possible_count() {
    // The fighter's hit must go to the destroyer, which leaves the cruiser's for a submarine.
    let mut game = base("cruiser", "fighter", "2 submarine, destroyer");
    game.done().hits(0).hits(2);
    assert_eq!([game.may_lose("destroyer", ""), game.may_lose("2 submarine", "")], ["casualties", "submarines"]);
    assert_eq!(game.as_proposed().units(Uk, ZONE), "submarine");
}

// rule: base:capital-ships
#[test]
fn battleships_and_carriers_sink_on_the_second_hit_and_stay_damaged() {
    for ship in ["carrier", "battleship"] {
        let mut game = base("2 cruiser", "", ship);
        assert_eq!(game.exchange(1, 0).units(Uk, ZONE), format!("damaged {ship}"));
        assert_eq!(game.done().exchange(1, 0).units(Uk, ZONE), "");
        assert_eq!(base("2 cruiser", "", ship).exchange(2, 0).units(Uk, ZONE), "");
        let mut game = base("cruiser", "", ship);
        assert_eq!(game.exchange(1, 1).skip_to("UK: Noncombat").units(Uk, ZONE), format!("damaged {ship}"));
    }
    let mut game = base("2 cruiser", "", "destroyer, battleship");
    game.hits(1);
    assert_eq!([game.may_lose("battleship", ""), game.may_lose("", "destroyer")], ["casualties"; 2]);
}

// rule: base:capital-ships
#[test]
fn the_proposal_damages_a_battleship_before_a_carrier_and_both_before_any_ship_is_lost() {
    let after = |hits| base("3 cruiser", "", "fighter, destroyer, carrier, battleship").score(hits).units(Uk, ZONE);
    assert_eq!(after(1), "fighter, destroyer, carrier, damaged battleship");
    assert_eq!(after(3), "fighter, damaged carrier, damaged battleship");
}

// rule: base:defenceless, base:hit-assignment
#[test]
fn transports_are_lost_only_when_nothing_else_can_take_the_hit_and_their_cargo_never_fights() {
    let mut game = base("3 cruiser", "", "3 transport+tank, destroyer, cruiser");
    game.hits(1);
    assert_eq!(["transport", "3 transport"].map(|ships| game.may_lose(ships, "")), ["casualties"; 2]);
    assert_eq!(game.as_proposed().hits(0).last_throw(), "UK Defence: 1 at 2, 1 at 3");
    assert_eq!(game.done().score(2).units(Uk, ZONE), "2 transport+tank");

    let mut game = base("cruiser", "fighter", "submarine, 2 transport");
    assert_eq!(
        game.done().hits(0).hits(1).units(Uk, ZONE),
        "submarine, transport",
        "a fighter cannot hit the submarine"
    );
}

// rule: base:defenceless
#[test]
fn transports_that_nothing_defends_are_destroyed_without_dice() {
    for fixture in [Fixture::base(), Fixture::house()] {
        for (ships, aircraft) in [("submarine", ""), ("", "fighter")] {
            let game = fixture.clone().sea_battle(ships, aircraft, "3 transport+infantry");
            assert_eq!((game.units(Uk, ZONE), game.throws().len()), ("".into(), 0));
        }
    }
    assert_eq!(base("", "bomber", "submarine, transport").units(Uk, ZONE), "submarine");
    assert_eq!(base("cruiser", "", "2 transport, destroyer").exchange(1, 0).units(Uk, ZONE), "");
    assert_eq!(base("cruiser", "", "2 transport, destroyer").exchange(1, 1).units(Uk, ZONE), "2 transport");
}

// rule: base:defenceless, base:retreat
#[test]
fn attacking_transports_left_alone_may_retreat_even_from_a_fight_to_the_end() {
    let mut game = base("2 transport, destroyer", "", "cruiser");
    game.exchange(0, 0).act(Action::FightOn(0)).exchange(0, 1).expect("Germany: Press");
    game.done().hits(1).act(Action::Retreat(Some(space("112"))));
    assert_eq!(game.units(Germany, "112"), "transport");

    let mut trapped = Fixture::base().put(Germany, "2 transport", ZONE).put(Uk, "cruiser", ZONE).combat_move(Germany);
    assert_eq!((trapped.done().units(Germany, ZONE), trapped.throws().len()), ("".into(), 0));
}

// rule: base:defenceless
#[test]
fn a_battle_stops_when_neither_side_can_hit_the_other() {
    let mut game = base("", "fighter", "submarine, destroyer");
    game.exchange(1, 0).expect("Germany: Noncombat");
    assert_eq!([game.units(Germany, ZONE), game.units(Uk, ZONE)], ["fighter", "submarine"]);

    let mut game = base("transport, destroyer", "", "transport, destroyer");
    game.exchange(1, 1);
    assert_eq!(game.verdict(Action::Retreat(Some(space("112")))), ALLOWED);
    game.done().expect("Germany: Noncombat");
    assert_eq!([game.units(Germany, ZONE), game.units(Uk, ZONE)], ["transport", "transport"]);
}

// rule: house:transport-casualties
#[test]
fn under_the_house_rules_three_transports_may_be_given_up_for_one_hit() {
    let mut game = house("2 cruiser", "", "4 transport+tank, destroyer");
    game.hits(1).expect("UK: Losses");
    assert_eq!(["transport", "2 transport", "4 transport"].map(|ships| game.may_lose(ships, "")), ["casualties"; 3]);
    assert_eq!(game.may_lose("destroyer", ""), ALLOWED);
    assert_eq!(game.lose("3 transport", "").units(Uk, ZONE), "transport+tank, destroyer");

    let mut game = house("6 transport, destroyer", "", "2 cruiser");
    game.hits(0).hits(2);
    assert_eq!(["6 transport", "transport, destroyer"].map(|ships| game.may_lose(ships, "")), [ALLOWED; 2]);
    assert_eq!(game.may_lose("4 transport", ""), "casualties");
    assert_eq!(house("2 cruiser", "", "2 transport, destroyer").hits(1).units(Uk, ZONE), "2 transport");
}

// rule: house:two-dice
#[test]
fn cruisers_and_sound_battleships_throw_two_dice_against_aircraft_and_warships_together() {
    let fleet = "cruiser, battleship, damaged battleship";
    let defence = |mut game: Game| game.exchange(0, 0).last_throw().replace("UK Defence: ", "");
    assert_eq!(defence(house("destroyer", "fighter", fleet)), "2 at 3, 3 at 4");
    for game in [
        base("destroyer", "fighter", fleet),
        house("destroyer", "", fleet),
        house("", "fighter", fleet),
        house("carrier+Italy fighter", "", fleet),
    ] {
        assert_eq!(defence(game), "1 at 3, 2 at 4");
    }
    let mut game = house(fleet, "", "fighter, carrier");
    assert_eq!(game.hits(0).last_throw(), "Germany Attack: 2 at 3, 3 at 4");
    assert_eq!(house("cruiser", "", "2 fighter, carrier").score(2).units(Uk, ZONE), "fighter, damaged carrier");
}

// rule: house:two-dice
#[test]
fn the_second_die_is_settled_as_each_round_opens() {
    let mut game = house("transport, destroyer", "2 fighter", "cruiser");
    game.exchange(0, 1).done().exchange(0, 0);
    assert_eq!([&game.throws()[1], &game.throws()[3]], ["UK Defence: 2 at 3", "UK Defence: 1 at 3"]);

    let mut game = house("destroyer", "fighter", "battleship");
    game.exchange(1, 0).done().exchange(0, 0);
    assert_eq!([&game.throws()[1], &game.throws()[3]], ["UK Defence: 2 at 4", "UK Defence: 1 at 4"]);

    let after_strike = |hits| house("submarine", "fighter", "battleship").done().hits(hits).exchange(0, 0).last_throw();
    assert_eq!([after_strike(0), after_strike(1)], ["UK Defence: 2 at 4", "UK Defence: 1 at 4"]);
}
