//! The planner, and the computer's care of its centres.

use engine::computer::{Character, Level, Strategist};

use super::*;
use crate::screen::Hand;

fn planner(fixture: Fixture) -> Hand {
    fixture.stock(POOL, 100).phase(Axis, PRODUCTION).into()
}

fn figure(hand: &Hand, label: &str) -> String {
    hand.prompt().figures.into_iter().find(|it| it.label == label).unwrap().value
}

#[test]
fn the_planner_shows_costs_dates_and_limits_and_mends_an_order() {
    let mut hand = planner(reich(Form::Europe, "1/1/42"));
    hand.press("Clear").more("Flak\nCosts 3\nDue 4/42").more("Flak").more("Flak");
    assert_eq!([figure(&hand, "Production left"), figure(&hand, "On aircraft")], ["91 of 100", "0 (3 to 5)"]);
    assert_eq!(hand.prompt().warning.unwrap().rule, "28.1");
    hand.press("Meet the limits").press("Repeat each cycle").confirm();
    assert_eq!(spiral(&hand.game), ["1 for 1/6/42", "3 for 1/4/42"]);
    let state = &hand.game.now().campaign.production;
    assert_eq!(state.repeating.axis, Programme::from([("air".into(), 1), ("flak".into(), 3)]));
}

#[test]
fn a_tap_on_its_hex_keeps_a_unit_from_being_a_cadre() {
    let mut hand = planner(reich(Form::West, "1/1/42").unit(INFANTRY, "C5013 C4607"));
    hand.press("Clear").more("Panzer\n").tap("C5013").confirm();
    assert_eq!([0, 1].map(|unit| hand.game.whereabouts(unit)), ["C5013", "Gone"]);
}

#[test]
fn the_computer_evacuates_a_centre_that_is_in_danger() {
    let fixture = russia(Form::East, "2/7/41").unit(ARMS_CENTRE, "G4123 H5014").unit(PANZER, "G3723");
    let mut game = fixture.phase(Soviet, Phase::Rail);
    let (play, character) = (&game.play, Character { level: Level::Strong, whim: 0 });
    let answer = play.rules().counsel(play.position(), play.decision().unwrap(), character).remove(0).answer;
    game.answer(answer);
    assert_eq!([1, 2].map(|unit| game.whereabouts(unit)), ["Siberia", "H5014"]);
}

#[test]
fn the_computer_rails_a_spent_panzer_division_home_and_keeps_it_there() {
    let mut game = reich(Form::West, "4/7/42").unit(PANZER, "C2209").marked(Mark::Reduced).movement(Axis);
    game.leave_to_the_computer(Axis, Date::new(4, 7, 42));
    game.play_to(PRODUCTION);
    assert_eq!(game.as_proposed().whereabouts(0), "Gone");
}
