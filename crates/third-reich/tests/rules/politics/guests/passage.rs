use super::*;
use crate::land::{controller, place};

/// Hostile, Neutral at each end, Friendly at each end, Client at each end, and Ally.
const BOXES: [u8; 8] = [1, 2, 5, 6, 7, 8, 9, 10];
const YES: &str = "allowed";

fn entry(fixture: Fixture, major: Nation) -> &'static str {
    let game = fixture.unit(major, "3-3 INF", "2018").impulse(major);
    game.verdict(game.marching("2018 2118"))
}

// rule: 16.3, 16.31, 16.32, 16.33, 16.34, 16.35
#[test]
fn armies_enter_only_a_client_or_an_ally() {
    assert_eq!(BOXES.map(|at| entry(hungary(at), Germany)), ["5.1", "5.1", "5.1", "16.33", "16.33", YES, YES, YES]);
}

// rule: 16.34
#[test]
fn a_guest_takes_no_hex_and_brings_no_ally() {
    let mut game = hungary(8).unit(Germany, "3-3 INF", "2018").impulse(Germany);
    assert_eq!(controller(game.march("2018 2118 2217 2317"), "2317"), Hungary);
    assert_eq!(entry(hungary(9).ally(Italy, Germany), Italy), "5.1");
}

// rule: 16.31, 16.32, 16.33, 16.34
#[test]
fn aircraft_cross_a_friendly_minor_but_land_only_in_a_client() {
    let verdicts = |at| {
        let game = hungary(at).air(Germany, "1 TAC", "2017").impulse(Germany);
        ["2017 2118 2117", "2017 2118 2217 2317"].map(|path| game.verdict(fly(Germany, path)))
    };
    assert_eq!([1, 5, 6, 8].map(verdicts), [["5.1"; 2], ["5.1"; 2], [YES, "11.1"], [YES; 2]]);
}

// rule: 16.31, 16.32, 16.33, 16.34
#[test]
fn supply_crosses_a_minor_that_is_friendly_or_better() {
    let fed =
        |at| hungary(at).unit(Germany, "3-3 INF", "2517").after(Phase::MinorImpulses).units_in("2517") == ["3-3 INF"];
    assert_eq!([1, 5, 6, 8].map(fed), [false, false, true, true]);
}

// rule: 16.32, 16.33, 16.34
#[test]
fn ground_units_redeploy_only_through_a_client_and_aircraft_over_a_friend_too() {
    let verdicts = |at| {
        let forces =
            hungary(at).unit(Germany, "3-3 INF", "2018").air(Germany, "1 TAC", "2017").control(Germany, "2517");
        let game = forces.phase(Phase::Redeployment, Germany);
        [place(0, "2517"), place(0, "2317"), fly(Germany, "2017 2118 2117")].map(|action| game.verdict(action) == YES)
    };
    assert_eq!([5, 7, 8].map(verdicts), [[false; 3], [false, false, true], [true; 3]]);
}

// rule: 16.34
#[test]
fn a_client_opens_its_ports_and_its_narrow_seas() {
    let rights = |at| {
        let game = resting(peace().track(Turkey, &[(Ussr, at)]));
        let now = game.now();
        let navigator = sea::Navigator::new(&now, Ussr);
        [navigator.is_port(hex("3219")), navigator.may_enter(hex("3220"))]
    };
    assert_eq!([7, 8].map(rights), [[false; 2], [true; 2]]);
}

// rule: 16.34
#[test]
fn a_minor_at_peace_shuts_out_patrons_that_are_not_allied_even_its_ally() {
    let shared = |at| peace().flat().track(Hungary, &[(Germany, at), (Italy, 8)]).following(Political::Settle);
    assert_eq!([9, 10].map(|at| entry(shared(at), Germany)), ["5.1"; 2]);
    assert_eq!([9, 10].map(|at| entry(shared(at).ally(Italy, Germany), Germany)), [YES; 2]);
    assert_eq!(entry(shared(9).war(Hungary, Romania), Germany), YES);
    let cut_off = shared(9).unit(Germany, "3-3 INF", "2517").after(Phase::MinorImpulses);
    assert_eq!(cut_off.units_in("2517"), ["1-3 INF"]);
}
