//! Forces that a scenario takes away (7.29).

use crate::support::*;

use hexfront_advanced_third_reich::scenario::{Levy, Withdrawal};

/// Germany is about to build, in the turn in which it must give these up.
pub fn owing(takes: Levy, count: u8) -> Fixture {
    let due = Withdrawal { turn: turn("Summer 1940"), takes, count };
    Fixture::after(Phase::ExploitationCombat).scenario(|it| it.withdrawals.push(due))
}

pub fn panzers() -> Levy {
    Levy::Counter(PANZERS.parse().unwrap())
}

// rule: 7.29
#[test]
fn unbuilt_counters_go_first_and_the_owner_chooses_the_rest() {
    let mut game = owing(panzers(), 2).units(PANZERS, "Berlin Essen unbuilt").unit(GRENADIERS, "Kiel").start();
    assert_eq!(game.expect("Germany: Recall").at(2), "gone");
    assert_eq!(
        [lose(&[]), lose(&[0, 1]), lose(&[3]), Action::Done].map(|it| game.may(it)),
        ["7.29", "7.29", "7.29", "9.2"]
    );
    game.give(lose(&[1])).end_turn().end_turn();
    assert_eq!([0, 1].map(|unit| game.at(unit)), ["Berlin", "gone"]);
}

// rule: 7.29
#[test]
fn factors_are_withdrawn_from_the_bases_that_their_owner_names() {
    let wings = owing(Levy::Factors(Germany, Service::Air), 5).air(Germany, 2, "unbuilt");
    let mut game = wings.air(Germany, 5, "Berlin").air(Germany, 5, "Essen").start();
    let from_essen = |factors| Action::Lose { units: Vec::new(), air: vec![detachment(Germany, factors, "Essen")] };
    assert_eq!(game.may(from_essen(5)), "7.29");
    game.give(from_essen(3));
    assert_eq!(["unbuilt", "Essen", "gone"].map(|at| game.factors(Service::Air, Germany, at)), [0, 2, 5]);
}

// rule: 7.29
#[test]
fn a_withdrawal_waits_for_its_turn_and_takes_no_more_than_there_is() {
    let table = || owing(panzers(), 3).unit(PANZERS, "Berlin").unit(PANZERS, "Spring 1943");
    assert_eq!(table().turn("Spring 1940").start().at(0), "Berlin");
    assert_eq!(table().side(Side::Allies).start().at(0), "Berlin");
    let game = table().start();
    assert_eq!([0, 1].map(|unit| game.at(unit)), ["gone", "Spring 1943"]);
}
