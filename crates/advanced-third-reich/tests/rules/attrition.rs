//! Attrition.

use crate::support::*;

/// Twelve factors in two hexes roll a 1 against the last of three Russian units: two counters and a hex.
fn pressed(target: &str, from: &str) -> Game {
    let attackers = Fixture::after(Phase::Combat).at_war(Russia).holding(GRENADIERS, from).holding(GRENADIERS, from);
    let mut game = attackers.holding(RIFLES, &format!("{target} {target} {target}")).start();
    game.roll(&[1]).expect("Russia: Casualties");
    assert_eq!(game.may(lose(&[4])), "R16");
    game.give(lose(&[4, 5]));
    game
}

fn can_take(target: &str, from: &str) -> bool {
    pressed(target, from).asked() == "Germany: Claim"
}

// rule: rebuilt:attrition
#[test]
fn the_defender_loses_counters_and_retreats_and_the_attacker_enters() {
    let mut game = pressed("H50", "H49 I49");
    assert_eq!(game.may(Action::Claim(hex("G50"))), "R16");
    game.give(Action::Claim(hex("H50"))).expect("Russia: Retreat");
    let retreat = |to| Action::Retreat(vec![Posting(UnitId(6), hex(to))]);
    assert_eq!([game.may(retreat("H49")), game.may(Action::Retreat(Vec::new()))], ["R16"; 2]);
    assert_eq!(game.give(retreat("H51")).may(advance(&[])), "R16");
    assert_eq!(game.give(advance(&[0])).holder("H50"), Germany);
}

// rule: 4.52
#[test]
fn it_takes_a_plain_city_but_no_capital_or_objective() {
    assert!(can_take("Tula", "J46 J48"));
    assert!(!can_take("Kharkov", "O42 N43") && !can_take("Tehran", "DD48 DD50"));
}

// rule: 4.66
#[test]
fn it_takes_a_fortress_only_from_behind() {
    assert!(!can_take("Sevastopol", "U38 U39") && !can_take("P25", "O26 P26"));
    assert!(can_take("P25", "O26 Q24") && can_take("Frankfurt", "O25 P25"));
}

// rule: 4.46
#[test]
fn it_is_fought_across_an_arrow_but_takes_no_hex_there() {
    assert!(!can_take("Messina", "DD22 DD22"));
}

#[test]
fn the_losses_that_are_proposed_spare_the_garrisons_of_objectives_and_fortresses() {
    let attackers = Fixture::after(Phase::Combat).at_war(Russia).holding(GRENADIERS, "H49 I49 H49 I49");
    let mut game = attackers.holding(RIFLES, "Sevastopol Stalingrad H50 H52 H53").start();
    assert_eq!(game.roll(&[1]).proposal().action, lose(&[7, 8]));
}
