//! Luxembourg, and Germany's surrender.

use hexfront_third_reich::markers::Marker;

use super::fortunes::*;

const BERLIN: &str = "1614";
const KONIGSBERG: &str = "1910";

fn invaded() -> Fixture {
    europe().war(Germany, Ussr).unit(Ussr, "3-3 INF", KONIGSBERG)
}

// rule: 21.1
#[test]
fn war_on_luxembourg_costs_germany_nothing() {
    let fee = |by, on| europe().phase(Phase::Declarations, by).act(declare(on)).brps_lost(by);
    assert_eq!([fee(Germany, Luxembourg), fee(Germany, Denmark), fee(Britain, Luxembourg)], [0, 5, 5]);
}

// rule: 21.3
#[test]
fn germany_rolls_while_an_enemy_unit_stands_in_one_of_its_cities() {
    let fixtures = [europe().control(Britain, BERLIN), europe().unit(Britain, "3-4 INF", "1416"), invaded()];
    assert_eq!(fixtures.map(surrender_modifier), [None, None, Some(-1)]);
}

// rule: 21.3
#[test]
fn each_disaster_counts_against_it() {
    let italy_fell = |to: Nation| invaded().fact(Fact::ItalyFell { foes: to.into(), ally: true }, "Spring 1941");
    let cases = [
        (invaded().control(Ussr, BERLIN), -3),
        (invaded().control(Britain, "1316 1317"), -2),
        (invaded().control(Ussr, "2117 1810"), 0),
        (italy_fell(Britain), -1),
        (italy_fell(Germany), 0),
        (invaded().unit(Britain, "3-4 INF", "1416"), -1),
        (invaded().marker_drawn(Marker::HitlerKilled), -2),
    ];
    for (number, (fixture, expected)) in cases.into_iter().enumerate() {
        assert_eq!(surrender_modifier(fixture), Some(expected - 1), "case {number}");
    }
}

// rule: 21.3, 14.62
#[test]
fn on_nought_or_less_all_of_its_forces_leave_the_game() {
    let last_days = || {
        let army = invaded().control(Ussr, BERLIN).unit(Germany, "3-3 INF", "1719").unit(Germany, "3-3 INF", "pool");
        army.ally(Slovakia, Germany).air(Germany, "2 TAC", "1719").ships(Germany, "2 SUB", "1412").end()
    };
    assert!(!last_days().roll(&[2, 3]).has_fallen(Germany));
    let mut game = last_days();
    game.roll(&[2, 2]);
    assert_eq!([1, 2].map(|unit| game.place_of(unit)), ["lost", "lost"]);
    assert_eq!((game.factors(Germany, "dormant"), game.fleet(Germany, "lost"), game.brps_lost(Ussr)), (2, 2, -25));
    assert!(game.has_fallen(Slovakia) && game.now().enemies(Britain).is_empty());
}

// rule: 3.91, 21.3
#[test]
fn it_rolls_after_italy_and_feels_a_surrender_of_the_same_turn() {
    let mut game = invaded().war(Italy, Ussr).unit(Ussr, "3-3 INF", "2525").end();
    assert!(game.roll(&[1, 1]).done().has_fallen(Italy));
    assert_eq!(game.roll(&[6, 6]).modifier(), -1 - 1);
}

// rule: 3.91, 22.3
#[test]
fn a_ussr_that_has_lost_every_objective_surrenders_before_germany_rolls() {
    let objectives = "2103 2507 2704 3009 3112 3507 3712 3907 4110";
    let game = invaded().control(Germany, objectives).end();
    assert_eq!((game.now().conqueror(Ussr), game.has_fallen(Germany)), (Some(Germany), false));
    assert_eq!(game.now().turn.to_string(), "Fall 1941");
}

// rule: 14.62, 21.3
#[test]
fn its_conqueror_is_whoever_holds_berlin_or_else_has_most_strength_in_it() {
    let conqueror = |fixture: Fixture| {
        let overrun = fixture.unit(Britain, "5-6 ARM", "1316").marker_drawn(Marker::HitlerKilled);
        overrun.end().roll(&[1, 1]).now().conqueror(Germany)
    };
    assert_eq!([invaded(), invaded().control(Ussr, BERLIN)].map(conqueror), [Some(Britain), Some(Ussr)]);
}
