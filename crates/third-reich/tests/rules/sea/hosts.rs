//! What a minor's leanings mean for shipping, supply, ore and tribute.

use hexfront_third_reich::economy::{Route, Transfer};

use super::*;

fn leaning(fixture: Fixture, minor: Nation, major: Nation, at: u8) -> Fixture {
    fixture.with(|position| _ = position.politics.influence.entry(minor).or_default().insert(major, at))
}

// rule: 7.11, 16.34
#[test]
fn an_sr_uses_the_ports_and_land_of_a_client() {
    let verdicts = |influence| {
        let fixture = leaning(at_war(), Sweden, Germany, influence).unit(Germany, "3-3 INF", "1614");
        let game = fixture.ships(Germany, "9 SURF", KIEL).phase(Phase::Redeployment, Germany);
        let shipment = ship(0, crossing(KIEL, "1506", &[flotilla(Germany, "9 SURF", KIEL)]), "1510");
        [shipment, send(Germany, "9 SURF", KIEL, "1506")].map(|order| game.verdict(order))
    };
    assert_eq!([7, 8].map(verdicts), [["6.21"; 2], ["allowed"; 2]]);
}

// rule: 12.41, 16.34
#[test]
fn supply_comes_ashore_in_the_port_of_a_client() {
    let strength = |influence| {
        let fixture = leaning(at_war(), Sweden, Germany, influence).unit(Germany, "3-3 INF", "1510");
        fixture.control(Sweden, "1510").after(Phase::MinorImpulses).units_in("1510")
    };
    assert_eq!([7, 8].map(strength), [["1-3 INF"], ["3-3 INF"]]);
}

// rule: 21.2
#[test]
fn a_hostile_sweden_sends_no_ore() {
    let income = |influence| trade::spring(leaning(at_war(), Sweden, Germany, influence)).now().stockpile(Germany);
    assert_eq!([1, 2].map(income), [90, 100]);
}

// rule: 14.95
#[test]
fn tribute_needs_the_leave_of_a_minors_other_patrons() {
    let taken = |soviet_influence, answer: Action| {
        let romania = leaning(
            at_war().ally(Hungary, Germany).brps(Romania, 10).ally(Romania, Germany),
            Romania,
            Ussr,
            soviet_influence,
        );
        let mut game = leaning(romania, Romania, Germany, 10).phase(Phase::Redeployment, Germany);
        game.act(
            economy::Action::Transfer(Transfer { from: Romania, to: Germany, brps: 5, route: Route::Overland }).into(),
        );
        if asked(&game) == "USSR: Consent" {
            game.act(answer);
        }
        game.brps_lost(Romania)
    };
    assert_eq!([taken(7, Action::Done), taken(8, Action::Done), taken(8, sea::Action::Agree.into())], [5, 0, 5]);
}
