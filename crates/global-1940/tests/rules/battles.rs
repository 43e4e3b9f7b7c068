//! A battle on land.

use crate::support::*;

const FIELD: &str = "Normandy Bordeaux";

fn attack_dice(attackers: &str) -> String {
    Fixture::base().land_battle(attackers, "infantry").hits(0).last_throw().replace("Germany Attack: ", "")
}

// rule: base:combined-arms
#[test]
fn each_unit_attacks_and_defends_at_its_own_value_when_it_has_no_support() {
    let units = ["infantry", "mech", "artillery", "tank", "fighter", "tactical", "bomber"];
    assert_eq!(units.map(attack_dice), [1, 1, 2, 3, 3, 3, 4].map(|value| format!("1 at {value}")));
    let defence = |unit| Fixture::base().land_battle("infantry", unit).exchange(0, 0).last_throw();
    assert_eq!(units.map(defence), [2, 2, 2, 3, 4, 3, 1].map(|value| format!("France Defence: 1 at {value}")));
}

// rule: base:hit-assignment
#[test]
fn a_die_hits_on_its_value_or_less_and_casualties_fire_back() {
    let mut game = Fixture::base().land_battle("3 tank", "2 infantry");
    assert_eq!(game.roll(&[2, 3, 4]).units(France, FIELD), "");
    assert_eq!(game.roll(&[2, 3]).units(Germany, FIELD), "2 tank");
    assert_eq!(game.last_throw(), "France Defence: 2 at 2");
}

// rule: base:combined-arms
#[test]
fn artillery_lifts_one_infantry_or_mechanized_infantry_each() {
    assert_eq!(attack_dice("3 infantry, artillery"), "2 at 1, 2 at 2");
    assert_eq!(attack_dice("infantry, 2 mech, 2 artillery"), "1 at 1, 4 at 2");
    assert_eq!(attack_dice("infantry, mech, tank"), "2 at 1, 1 at 3");
}

// rule: base:combined-arms
#[test]
fn a_fighter_or_a_tank_lifts_one_tactical_bomber_each() {
    assert_eq!(attack_dice("fighter, 2 tactical"), "2 at 3, 1 at 4");
    assert_eq!(attack_dice("tank, fighter, 2 tactical"), "2 at 3, 2 at 4");
    assert_eq!(attack_dice("mech, tactical, bomber"), "1 at 1, 1 at 3, 1 at 4");
}

// rule: base:combined-arms
#[test]
fn support_is_counted_again_each_round_and_never_in_defence() {
    let mut game = Fixture::base().land_battle("infantry, artillery", "infantry, artillery, tank, tactical");
    game.hits(0).hits(1).lose("artillery", "").done().hits(0);
    assert_eq!(game.throws(), ["Germany Attack: 2 at 2", "France Defence: 2 at 2, 2 at 3", "Germany Attack: 1 at 1"]);
}

// rule: base:hit-assignment
#[test]
fn each_side_chooses_its_own_losses_and_must_take_them_all() {
    let mut game = Fixture::base().land_battle("2 infantry, tank", "2 infantry, fighter");
    game.hits(2).expect("France: Losses");
    assert_eq!([game.may_lose("infantry", ""), game.may_lose("2 infantry, fighter", "")], ["casualties"; 2]);
    assert_eq!(game.may_lose("infantry", "fighter"), "casualties");
    game.lose("infantry, fighter", "").expect("dice 3").hits(1).expect("Germany: Losses").lose("tank", "");
    assert_eq!([game.units(Germany, FIELD), game.units(France, FIELD)], ["2 infantry", "infantry"]);
}

#[test]
fn the_cheapest_losses_are_proposed_and_a_defender_may_accept_them_for_the_whole_battle() {
    let mut game = Fixture::base().land_battle("5 tank", "infantry, mech, artillery, tank, aaa, fighter");
    assert_eq!(game.score(2).units(France, FIELD), "mech, artillery, tank, fighter");
    game.hits(0).done().hits(1);
    let Action::Lose { losses, .. } = game.losing("tank", "") else { unreachable!() };
    game.act(Action::Lose { losses, always: true }).hits(0).done().hits(2);
    assert_eq!(game.units(France, FIELD), "fighter");
}

// rule: base:aaa
#[test]
fn each_gun_has_three_shots_and_each_aircraft_draws_one() {
    let shots = |attackers, guns| Fixture::base().land_battle(attackers, guns).hits(0).last_throw();
    assert_eq!(shots("5 fighter", "infantry, aaa"), "France Flak: 3 at 1");
    assert_eq!(shots("3 fighter, tactical, bomber, tank", "infantry, 2 aaa"), "France Flak: 5 at 1");
    assert_eq!(shots("tank", "infantry, 2 aaa"), "Germany Attack: 1 at 3");
}

// rule: base:aaa
#[test]
fn the_attacker_picks_the_aircraft_shot_down_which_do_not_fire_and_the_guns_fire_no_more() {
    let mut game = Fixture::base().land_battle("infantry, fighter, bomber", "infantry, aaa");
    game.roll(&[1, 2]).expect("Germany: Losses");
    assert_eq!(game.may_lose("infantry", ""), "casualties");
    game.lose("bomber", "").exchange(0, 0).done().hits(1).lose("aaa", "");
    let round = "Germany Attack: 1 at 1, 1 at 3";
    assert_eq!(game.throws(), ["France Flak: 2 at 1", round, "France Defence: 1 at 2", round]);
    assert_eq!(game.units(France, FIELD), "infantry");
}

// rule: base:aaa, base:defenceless
#[test]
fn aaa_alone_fires_and_is_then_destroyed_by_any_survivor() {
    let game = Fixture::base().land_battle("infantry", "2 aaa");
    assert_eq!((game.units(France, FIELD), game.holder(FIELD), game.throws().len()), ("".into(), Some(Germany), 0));
    assert_eq!(Fixture::base().land_battle("fighter", "aaa").hits(0).units(France, FIELD), "");
    assert_eq!(Fixture::base().land_battle("fighter", "aaa").hits(1).units(France, FIELD), "aaa");
}

// rule: base:allied-defence
#[test]
fn allies_defend_as_one_force_and_the_strongest_of_them_picks_the_losses() {
    let mut game = Fixture::base().put(Uk, "2 tank", FIELD).land_battle("2 tank", "infantry");
    game.hits(2).expect("UK: Losses").lose("infantry, tank", "").hits(0);
    assert_eq!(game.last_throw(), "UK Defence: 1 at 2, 2 at 3");
    assert_eq!([game.units(France, FIELD), game.units(Uk, FIELD)], ["", "tank"]);
}

// rule: base:allied-defence, base:turn-order
#[test]
fn an_allys_ships_take_no_part_in_an_attack() {
    let mut game = Fixture::base().put(Italy, "destroyer, battleship", "111").sea_battle("cruiser", "", "submarine");
    game.expect("UK: Submerge").done().hits(1);
    assert_eq!(game.throws(), ["UK Strike: 1 at 1"]);
    assert_eq!([game.units(Germany, "111"), game.units(Italy, "111")], ["", "destroyer, battleship"]);
}

#[test]
fn the_dice_of_defenders_who_have_all_been_hit_are_still_theirs_in_the_log() {
    let mut game = Fixture::base().put(France, "cruiser", "111").sea_battle("cruiser", "", "");
    assert_eq!(game.exchange(1, 0).last_throw(), "France Defence: 1 at 3");
}
