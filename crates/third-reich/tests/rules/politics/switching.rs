//! A beaten minor that changes sides.

use politics::Action::Accept;

use super::fortunes::*;

const BUCHAREST: &str = "2818";
const PLOESTI: &str = "2817";

/// The Red Army is in the capital of a German ally.
fn beaten(minor: Nation, capital: &str, army: &str) -> Fixture {
    europe().war(Germany, Ussr).ally(minor, Germany).unit(minor, "2-3 INF", army).unit(Ussr, "3-3 INF", capital)
}

fn romania() -> Fixture {
    beaten(Romania, BUCHAREST, "2817 2615").air(Romania, "1 TAC", PLOESTI)
}

fn is_offered(fixture: Fixture) -> bool {
    fixture.end().question() == "USSR: Switch"
}

// rule: 26.4
#[test]
fn a_major_whose_unit_stands_in_the_capital_may_ask_or_take_the_surrender() {
    assert!(is_offered(romania()));
    assert!(romania().end().done().has_fallen(Romania));
    assert!(!is_offered(beaten(Romania, "2714", PLOESTI).control(Ussr, BUCHAREST)));
}

// rule: 26.41
#[test]
fn what_does_not_desert_fights_its_former_allies() {
    let mut game = romania().end();
    assert_eq!(game.order(Accept).asked(), "dice 3");
    game.roll(&[3, 4, 6]);
    assert_eq!(
        ([0, 1].map(|unit| game.place_of(unit)), game.factors(Romania, "pool")),
        ([PLOESTI, "pool"].map(String::from), 1)
    );
    assert_eq!((game.now().leader(Romania), game.now().wars(Romania)), (Some(Ussr), Germany.into()));
    assert_eq!((game.controllers([BUCHAREST]), game.brps_lost(Germany)), ([Romania], 0));
}

// rule: 26.41
#[test]
fn with_nothing_left_it_surrenders() {
    let mut game = romania().end();
    assert_eq!(game.order(Accept).roll(&[4, 5, 6]).now().conqueror(Romania), Some(Ussr));
}

// rule: 26.42
#[test]
fn it_does_not_change_sides_while_stacked_with_its_major() {
    assert!(!is_offered(romania().unit(Germany, "3-3 INF", PLOESTI)));
    assert!(!is_offered(romania().ships(Romania, "1 SURF", "3017").ships(Germany, "1 SUB", "3017")));
    assert!(is_offered(romania().unit(Germany, "3-3 INF", "3017")));
    assert!(is_offered(romania().ally(Italy, Germany).unit(Italy, "3-3 INF", PLOESTI)));
}

// rule: 26.42
#[test]
fn seven_minors_never_do() {
    let turkish = "3219 3322 3817 4020 4215 4318";
    let capitals = [(Belgium, "1117"), (Finland, "1804"), (Poland, "2112"), (Spain, "0728"), (Sweden, "1506")];
    for (minor, capital) in capitals.into_iter().chain([(Netherlands, "1015"), (Turkey, "3618")]) {
        let fixture = beaten(minor, capital, "1415").control(Germany, "1415");
        let game = if minor == Turkey { fixture.control(Ussr, turkish) } else { fixture }.end();
        assert!(game.has_fallen(minor), "{minor}");
    }
}
