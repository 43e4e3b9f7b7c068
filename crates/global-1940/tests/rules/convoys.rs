//! Convoy disruption.

use crate::support::*;

/// The dice that raiders in one zone throw in the UK's income phase.
fn dice(fixture: Fixture, raiders: &str, zone: &str) -> String {
    let mut game = fixture.put(Germany, raiders, zone).phase(Uk, Phase::Income);
    if game.play.chance().is_some() && game.now().power == Uk {
        game.hits(0);
    }
    game.last_throw().replace("Germany Convoy: ", "")
}

fn loss(fixture: Fixture, economy: Economy, faces: &[u8]) -> i32 {
    -fixture.phase(economy.power(), Phase::Income).roll(faces).gained(economy, Cause::Convoys)
}

const RAIDERS: [&str; 7] =
    ["submarine", "destroyer", "cruiser", "battleship", "carrier", "transport", "carrier, fighter, tactical"];

// rule: base:convoys
#[test]
fn submarines_and_carrier_aircraft_throw_two_dice_and_other_warships_but_carriers_one() {
    let dice = RAIDERS.map(|raiders| dice(Fixture::base(), raiders, "109"));
    assert_eq!(dice, ["2 at 3", "1 at 3", "1 at 3", "1 at 3", "", "", "4 at 3"]);
}

// rule: house:convoy-values
#[test]
fn under_the_house_rules_each_ship_throws_one_die_against_its_own_rating() {
    let dice = RAIDERS.map(|raiders| dice(Fixture::house(), raiders, "109"));
    assert_eq!(dice, ["1 at 5", "1 at 2", "1 at 3", "1 at 4", "", "", "4 at 3"]);
    let fleet = Fixture::house().put(Germany, "submarine, destroyer", "109");
    assert_eq!([[2, 5], [3, 5], [2, 6]].map(|faces| loss(fleet.clone(), Economy::UkEurope, &faces)), [7, 5, 2]);
}

// rule: base:convoys, base:income
#[test]
fn dice_of_three_or_less_are_added_up_and_taken_from_the_income() {
    let mut game = Fixture::base().put(Germany, "3 submarine", "109").phase(Uk, Phase::Income);
    game.roll(&[1, 2, 3, 4, 5, 6]);
    assert_eq!(game.now().treasury(Economy::UkEurope), 28 - 6 + 5);
}

// rule: base:convoys
#[test]
fn only_enemies_in_a_convoy_zone_beside_the_victims_land_throw() {
    assert_eq!([dice(Fixture::base(), "submarine", "110"), dice(Fixture::base(), "submarine", "93")], ["", ""]);
    assert_eq!(dice(Fixture::base().peace(Germany, Uk), "submarine", "109"), "");
    let guest = Fixture::base().put(Italy, "carrier+Germany fighter", "109");
    assert_eq!(dice(guest, "", "109"), "2 at 3");
    let china = Fixture::base().hold(China, "Kiangsu").put(Japan, "submarine", "19").phase(China, Phase::Income);
    assert_eq!((china.now().power, china.now().treasury(Economy::China)), (Uk, 15 + 6));
}

// rule: base:convoys
#[test]
fn no_zone_costs_more_than_the_land_beside_it_and_no_territory_is_lost_twice() {
    let pack = |zones: &[&str]| zones.iter().fold(Fixture::base(), |it, zone| it.put(Germany, "2 submarine", zone));
    assert_eq!(loss(pack(&["109"]), Economy::UkEurope, &[3; 4]), 8);
    assert_eq!(loss(pack(&["119"]), Economy::UkEurope, &[3; 4]), 2);
    assert_eq!(loss(pack(&["109", "119"]), Economy::UkEurope, &[3; 8]), 8);
    // Scotland is left to the zone that touches nothing else.
    assert_eq!(loss(pack(&["109", "119"]), Economy::UkEurope, &[3, 3, 6, 6, 2, 6, 6, 6]), 8);
}

// rule: base:convoys, base:uk-economies
#[test]
fn each_british_treasury_bears_its_own_losses() {
    let mut game = Fixture::base().put(Germany, "submarine", "39").put(Italy, "cruiser", "98").phase(Uk, Phase::Income);
    game.roll(&[2, 3, 1]);
    assert_eq!([Economy::UkEurope, Economy::UkPacific].map(|it| game.gained(it, Cause::Convoys)), [-1, -3]);
}

// rule: house:convoy-zones
#[test]
fn zones_107_and_108_cost_london_up_to_three_each_while_the_allies_hold_it() {
    let pack = Fixture::house().put(Germany, "submarine", "107").put(Italy, "submarine", "108");
    assert_eq!([[5, 5], [2, 5], [6, 1]].map(|faces| loss(pack.clone(), Economy::UkEurope, &faces)), [6, 5, 1]);
    let closer = pack.put(Germany, "2 submarine", "109");
    assert_eq!(loss(closer, Economy::UkEurope, &[5; 4]), 6 + 8, "they come on top of the land's limit");

    assert_eq!(dice(Fixture::base(), "submarine", "108"), "");
    assert_eq!(dice(Fixture::house().hold(Germany, "United Kingdom"), "submarine", "108"), "");
    let usa = Fixture::house().world_war().put(Germany, "submarine", "107").put(China, "infantry", "Yunnan");
    assert_eq!(usa.phase(Usa, Phase::Income).asked(), "China: CombatMove");
}
