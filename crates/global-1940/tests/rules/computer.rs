//! The computer player. How well it plays whole wars is measured by `./run bench`.

use engine::{
    computer::{Character, Level},
    selfplay::{Plan, Sides, play_match},
};

use crate::support::*;

/// Gives every order that the strong computer has for the prompt, but the last, which would end it.
fn advised(mut game: Game) -> Game {
    let mut counsel = game.play.counsel(Character { level: Level::Strong, whim: 0 });
    assert_eq!(counsel.pop().unwrap().answer.action, Action::Done);
    for counsel in counsel {
        game.act(counsel.answer.action);
    }
    game
}

fn played(scenario: &str, seed: u64, rounds: u32, sides: Sides) -> engine::Game<Global> {
    let mut game = recorded(&data::embedded(scenario), &[], seed);
    play_match(&mut game, Plan { turns: Some(rounds), thorough: false }, sides).unwrap();
    game
}

#[test]
fn it_takes_paris_in_the_first_round_under_either_rules() {
    for scenario in ["short", "base"] {
        let game = played(scenario, 1, 1, Sides { axis: Some(Level::Strong), allies: Some(Level::Strong) });
        assert!(game.play().position().side_holds(Side::Axis, space("France")), "{scenario}");
    }
}

#[test]
fn it_beats_allies_who_play_at_random() {
    let game = played("short", 1, 8, Sides { axis: Some(Level::Strong), allies: None });
    assert_eq!(game.verdict().unwrap().winner, "axis");
}

#[test]
fn it_attacks_at_good_odds_and_not_at_bad_ones() {
    let sent = |defenders| {
        let fixture = Fixture::base().put(Germany, "3 infantry, 2 tank", "Holland Belgium");
        let fixture = fixture.put(France, defenders, "Normandy Bordeaux").hold(Germany, "France, Southern France");
        advised(fixture.combat_move(Germany)).units(Germany, "Normandy Bordeaux")
    };
    assert_ne!(sent("infantry"), "");
    assert_eq!(sent("8 infantry"), "");
}

#[test]
fn it_lands_on_an_open_coast() {
    let fixture = Fixture::base().put(Uk, "6 infantry", "United Kingdom").put(Uk, "transport, cruiser", "110");
    let game = advised(fixture.hold(Germany, "Normandy Bordeaux").combat_move(Uk));
    assert!(game.now().everywhere().any(|(_, group)| matches!(group.1.duty, Duty::Landing(_))));
}

#[test]
fn it_brings_troops_home_to_a_threatened_capital() {
    let fixture = Fixture::base().world_war().build(MajorFactory, "Russia").put(Ussr, "6 infantry", "Samara");
    let game = advised(fixture.hold(Germany, "Bryansk").put(Germany, "6 tank", "Bryansk").noncombat(Ussr));
    assert_eq!(game.units(Ussr, "Russia"), "6 infantry");
}

#[test]
fn it_retreats_from_a_battle_that_has_gone_wrong() {
    let mut game = Fixture::base().land_battle("2 infantry, 2 tank", "4 infantry");
    game.exchange(0, 3).expect("Germany: Press");
    let counsel = game.play.counsel(Character { level: Level::Strong, whim: 0 });
    assert_eq!(counsel[0].answer.action, Action::Retreat(Some(space("Holland Belgium"))));
}
