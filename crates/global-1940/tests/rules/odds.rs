//! The exact odds, against other calculators and against battles small enough to work out on paper.

use hexfront_global_1940::odds::{
    Matchup, Odds,
    Theatre::{self, Amphibious, Land, Sea},
    reckon,
};
use itertools::Itertools;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::support::*;

const EXACT: f64 = 0.000_01;
/// For a figure from 100,000 trials.
const SAMPLED: f64 = 0.005;

fn base(theatre: Theatre, attack: &str, defence: &str) -> Odds {
    reckon(false, theatre, attack, defence, false).unwrap()
}

fn house(theatre: Theatre, attack: &str, defence: &str) -> Odds {
    reckon(true, theatre, attack, defence, false).unwrap()
}

#[track_caller]
fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < EXACT, "{found} is not {expected}");
}

/// The exact figures are from mshih01's aacalc2, and the sampled ones from Jmeyering's oddsengine.
#[test]
fn they_agree_with_other_calculators() {
    let battles = [
        (Land, "1 infantry", "1 infantry", 0.25, EXACT),
        (Land, "3 infantry, 2 tanks", "4 infantry, 1 artillery", 0.525_510, EXACT),
        (
            Land,
            "4 infantry, 2 fighters, 1 strategic bomber",
            "4 infantry, 1 strategic bomber, 1 fighter",
            0.814_199,
            EXACT,
        ),
        (Land, "2 infantry, 4 mechanized infantry, 3 artillery, 2 tanks", "9 infantry, 1 tank", 0.6772, SAMPLED),
        (Land, "3 infantry, 2 fighters", "3 infantry, 1 AAA", 0.731_546, EXACT),
        (
            Land,
            "8 infantry, 2 artillery, 3 tanks, 4 fighters",
            "10 infantry, 2 artillery, 2 AAA, 2 fighters",
            0.577_188,
            EXACT,
        ),
        (Amphibious, "2 infantry, artillery, tank, cruiser, battleship", "4 infantry, 1 artillery", 0.507_488, EXACT),
        (Sea, "1 submarine", "1 cruiser", 0.5, EXACT),
        (Sea, "3 submarines", "1 destroyer, 1 cruiser", 0.771_207, EXACT),
        (Sea, "3 submarines", "3 submarines", 0.801_280, EXACT),
        (Sea, "1 destroyer, 2 fighters", "2 submarines, 1 cruiser", 0.5199, SAMPLED),
        (
            Sea,
            "2 destroyers, 2 fighters, 2 tactical bombers",
            "destroyer, cruiser, carrier, 2 fighters",
            0.6379,
            SAMPLED,
        ),
    ];
    for (theatre, attack, defence, expected, tolerance) in battles {
        let found = base(theatre, attack, defence).wins(Role::Attacker);
        assert!((found - expected).abs() <= tolerance, "{attack} against {defence}: {found}, not {expected}");
    }
}

#[test]
fn they_give_each_end_of_a_duel_and_its_cost() {
    let odds = base(Land, "1 infantry", "1 infantry");
    assert_near(odds.wins(Role::Defender), 0.625);
    assert_near(odds.draw, 0.125);
    assert_near(odds.losses[0], 3.0 * 0.75);
    assert_near(odds.losses[1], 3.0 * 0.375);
}

#[test]
fn aircraft_win_battles_but_take_no_ground() {
    let odds = base(Land, "2 fighters", "1 infantry");
    assert!(odds.wins(Role::Attacker) > 0.9);
    assert_near(odds.captures, 0.0);
}

#[test]
fn keeping_a_land_unit_makes_every_win_a_capture() {
    let [usual, kept] = [false, true].map(|keeps| reckon(false, Land, "infantry, fighter", "infantry", keeps).unwrap());
    assert_near(usual.captures, 7.0 / 13.0);
    assert_near(kept.captures, kept.wins(Role::Attacker));
    assert!(kept.captures > usual.captures && kept.losses[0] > usual.losses[0]);
}

#[test]
fn a_carrier_can_win_an_attack_only_under_the_house_rules() {
    assert_near(base(Sea, "carrier", "destroyer").wins(Role::Attacker), 0.0);
    assert_near(house(Sea, "carrier", "destroyer").wins(Role::Attacker), 17.0 / 32.0);
}

#[test]
fn a_fighter_adds_nothing_against_a_submarine_under_the_house_rules() {
    assert_near(base(Sea, "destroyer, fighter", "submarine").wins(Role::Attacker), 12.0 / 13.0);
    assert_near(house(Sea, "destroyer, fighter", "submarine").wins(Role::Attacker), 3.0 / 4.0);
}

#[test]
fn a_cruiser_has_two_dice_while_it_faces_both_air_and_sea_under_the_house_rules() {
    assert_near(base(Sea, "destroyer, fighter", "cruiser").wins(Role::Attacker), 13.0 / 15.0);
    assert_near(house(Sea, "destroyer, fighter", "cruiser").wins(Role::Attacker), 20.0 / 33.0);
}

#[test]
fn the_chances_of_a_great_battle_add_up_to_one() {
    let armies = ["30 infantry, 12 artillery, 10 tanks, 8 fighters", "46 infantry, 6 artillery, 3 AAA, 5 fighters"];
    let fleets = [
        "4 submarines, 3 destroyers, 2 battleships, 4 fighters, 2 tactical bombers",
        "3 submarines, 2 cruisers, 2 carriers, 4 fighters, 3 transports",
    ];
    for odds in [house(Land, armies[0], armies[1]), house(Sea, fleets[0], fleets[1])] {
        assert_near(odds.wins(Role::Attacker) + odds.wins(Role::Defender) + odds.draw, 1.0);
    }
}

#[test]
fn a_battle_that_cannot_be_is_refused_with_its_cause() {
    let refusal = |theatre, attack| reckon(true, theatre, attack, "1 fighter", false).unwrap_err();
    assert!(refusal(Land, "3 pikemen").contains("no unit in \"3 pikemen\""));
    assert!(refusal(Land, "1 cruiser").contains("cannot fight on land"));
    assert!(refusal(Sea, "1 tank").contains("cannot fight at sea"));
    assert!(refusal(Land, "301 infantry").contains("1 to 300"));
    assert!(refusal(Land, "1.5 infantry").contains("whole number"));
    assert!(refusal(Land, "damaged tank").contains("cannot be damaged"));
    assert!(refusal(Land, "1 AAA").contains("cannot attack"));
}

/// Fights a battle out by the rules many times over, with the proposed losses, and compares its wins with the odds.
fn assert_foretold(at: &str, start: impl Fn() -> Game) {
    const BATTLES: u32 = 1000;
    let (at, mut dice) = (space(at), ChaCha8Rng::seed_from_u64(1));
    let odds = Matchup::at(&start().now(), at).odds().wins(Role::Attacker);
    let is_won = |_: &u32| {
        let mut game = start();
        game.done();
        while game.now().phase < Phase::Noncombat {
            match game.play.chance().map(|chance| chance.count) {
                Some(count) => game.roll(&(0..count).map(|_| dice.random_range(1..=6)).collect_vec()),
                None => game.as_proposed(),
            };
        }
        let has = |power| game.now().has(at, |unit| unit.power == power);
        has(Germany) && !has(Uk)
    };
    let share = (0..BATTLES).filter(is_won).count() as f64 / f64::from(BATTLES);
    // Three standard errors.
    assert!((0.2..0.8).contains(&odds) && (share - odds).abs() < 0.048, "{share} were won, against odds of {odds}");
}

#[test]
fn they_foretell_a_land_battle_as_the_rules_fight_it() {
    let (troops, aircraft) = ("2 infantry, artillery, tank", "fighter, tactical");
    let fixture = Fixture::base().put(Germany, troops, "Holland Belgium").put(Germany, aircraft, "Holland Belgium");
    let fixture = fixture.put(Uk, "4 infantry, aaa, fighter", "Normandy Bordeaux");
    assert_foretold("Normandy Bordeaux", || {
        let mut game = fixture.clone().combat_move(Germany);
        game.send(&format!("{troops}, {aircraft}"), "Holland Belgium", "Normandy Bordeaux");
        game
    });
}

#[test]
fn they_foretell_a_sea_battle_as_the_house_rules_fight_it() {
    let (ships, aircraft) = ("2 submarine, destroyer, battleship", "fighter, tactical");
    let fixture = Fixture::house().put(Germany, ships, "112").put(Germany, aircraft, "Norway");
    let fixture = fixture.put(Uk, "submarine, 2 cruiser, battleship", "111");
    assert_foretold("111", || {
        let mut game = fixture.clone().combat_move(Germany);
        game.send(ships, "112", "111").send(aircraft, "Norway", "111");
        game
    });
}
