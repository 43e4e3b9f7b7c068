use politics::criteria;

use super::*;

/// The winners when this is the last turn.
fn winners(fixture: Fixture) -> Vec<Side> {
    fixture.with_scenario(|it| it.turns = 2).turn_ended().now().result.clone().unwrap().winners
}

fn germany_overrun(fixture: Fixture) -> Fixture {
    MAP.german_centres().fold(fixture, |it, hex| it.stand(BRITISH, Allies, &hex.to_string()))
}

// rule: S0.2, S0.22, 42.18
#[test]
fn war_in_the_west_is_won_by_the_fall_of_germany_or_of_britain() {
    assert_eq!(germany_overrun(west()).turn_ended().now().result.clone().unwrap().winners, [Allies]);
    assert_eq!(winners(west().stand(INFANTRY, Axis, "B2533 B2524 B3017")), [Axis]);
    assert_eq!(winners(west().stand(INFANTRY, Axis, "G0421")), []);
}

// rule: S0.3, S0.32
#[test]
fn war_in_the_east_is_won_with_the_centres_warsaw_and_bucharest() {
    let front = Fixture::east().campaign(Form::East).date("2/7/42").source(Soviet, "D1420").unit(INFANTRY, "D0610");
    assert_eq!(winners(front.clone().hold(Axis, "D1420").hold(Soviet, "G0421")), [Axis]);
    assert_eq!(winners(front.clone().hold(Soviet, "G0421")), []);
    assert_eq!(front.hold(Soviet, "G0421 H0215").turn_ended().now().result.clone().unwrap().winners, [Soviet]);
}

fn met(fixture: Fixture, side: Side) -> [bool; 5] {
    criteria::criteria(&fixture.movement(Axis).now(), side).map(|it| it.1)
}

fn lands(side: Side, countries: &[Country]) -> Fixture {
    countries.iter().fold(at_war_in_the_east("2/7/44"), |it, &country| it.land(side, country))
}

// rule: C9.1
#[test]
fn the_axis_criteria() {
    let supreme = lands(Axis, &[France, Belgium, Netherlands, Poland, Danzig, Ussr]).points(50);
    assert_eq!(met(supreme, Axis), [true; 5]);
    assert_eq!(met(europe().points(49).fallen(Nation::Hungarian), Axis), [false; 5]);
}

// rule: C9.2, C9.3
#[test]
fn the_allied_and_soviet_criteria() {
    let all = [Germany, Italy, Belgium, Yugoslavia, Hungary, Rumania];
    assert_eq!(
        [met(lands(Allies, &all).points(20), Allies), met(lands(Soviet, &all).points(0), Soviet)],
        [[true; 5]; 2]
    );
    let none = || lands(Axis, &[Turkey]);
    assert_eq!([met(none().points(21), Allies), met(none().points(1), Soviet)], [[false; 5]; 2]);
}

// rule: C8.0, C9.0, C9.4, C9.5
#[test]
fn war_in_europe_goes_to_the_highest_victory_of_a_side_that_has_not_lost() {
    let game = germany_overrun(lands(Allies, &[Germany, Italy, Belgium])).turn_ended();
    let ending = game.now().result.clone().unwrap();
    let levels = "for the Axis, a defeat; for the Allies, a substantial victory; for the Soviets, an advantage draw";
    assert!(ending.winners == [Allies] && ending.reason.contains(levels), "{ending:?}");
    assert_eq!(winners(europe()), []);
    let conquered = lands(Allies, &[Germany, Italy, Belgium]).reached(Milestone::BritainConquered, 1);
    assert_eq!(criteria::level(&conquered.movement(Axis).now(), Allies), None);
}

// rule: 2.33
#[test]
fn a_lone_allied_player_at_best_draws_without_the_soviet_union() {
    let alone = lands(Allies, &[Germany, Italy, Belgium]).points(0).with(|it| it.campaign.peace.two_player = true);
    let level = |fixture: Fixture| criteria::level(&fixture.movement(Axis).now(), Allies);
    assert_eq!([alone.clone(), alone.fallen(Nation::Soviet)].map(level), [Some(4), Some(2)]);
}
