//! Games by chance and by the computer, with the invariants checked after every answer.

use engine::{
    Game, Rules, Setup,
    computer::Level::{Easy, Strong},
    selfplay::{Plan, Sides, play_match},
};
use hexfront_advanced_third_reich::{AdvancedThirdReich, Fact, Nation, data};

fn play(scenario: &str, options: &[&str], plan: Plan, sides: Sides) -> Game<AdvancedThirdReich> {
    let options = options.iter().map(|&option| option.into()).collect();
    let mut game =
        Game::new(Setup { id: 1, scenario: scenario.into(), options, seed: 1 }, &data::embedded(scenario)).unwrap();
    play_match(&mut game, plan, sides).unwrap_or_else(|fault| panic!("{scenario}: {fault}"));
    game
}

fn winner(game: &Game<AdvancedThirdReich>) -> Option<&'static str> {
    game.play().rules().standing(game.play().position()).verdict.map(|verdict| verdict.winner)
}

#[test]
fn every_scenario_survives_random_play_to_its_end() {
    for scenario in crate::scenarios::IDS {
        assert!(winner(&play(scenario, &[], Plan::default(), Sides::default())).is_some(), "{scenario}");
    }
}

#[test]
fn two_turns_for_six_players_survive_the_screen_undo_and_reopening() {
    let game = play("1942", &["six-players", "fixed-dates"], Plan { turns: Some(2), thorough: true }, Sides::default());
    assert_eq!(game.play().position().turn.to_string(), "Fall 1942");
}

#[test]
fn the_computer_takes_poland_in_1939() {
    let game =
        play("1939", &[], Plan { turns: Some(2), thorough: false }, Sides { axis: Some(Strong), allies: Some(Easy) });
    assert_eq!(game.play().position().since(Fact::Fell(Nation::Poland)).map(|turn| turn.year), Some(1939));
}

#[test]
fn the_computer_beats_random_play_as_either_side() {
    assert_eq!(winner(&play("1939", &[], Plan::default(), Sides { axis: Some(Strong), allies: None })), Some("axis"));
    assert_eq!(winner(&play("1939", &[], Plan::default(), Sides { axis: None, allies: Some(Strong) })), Some("allies"));
}

#[test]
fn the_computer_drops_on_an_empty_capital() {
    use crate::support::*;
    let table = Fixture::at(Phase::Combat).offensive(Germany).unit(PARATROOPS, "Essen").owner(Belgium, Germany);
    let game = table.start();
    let (play, character) = (&game.play, engine::computer::Character { level: Strong, whim: 0 });
    let counsel =
        engine::computer::Strategist::counsel(play.rules(), play.position(), play.decision().unwrap(), character);
    assert_eq!(counsel[0].answer.action, Action::Attack(airdrop("Paris", 0)));
}
