use hexfront_engine::{
    Game, Setup,
    selfplay::{Plan, play_out},
};

use crate::{
    support::*,
    toy::{Flaw, Toy},
};

const THOROUGH: Plan = Plan { turns: None, thorough: true };

fn sound(seed: u64) -> Game<Toy> {
    Game::new(Setup { seed, ..setup() }, &data(40, None)).unwrap()
}

#[test]
fn sound_rules_play_to_the_end_alike_for_one_seed() {
    let save = |seed| {
        let mut game = sound(seed);
        assert_eq!(play_out(&mut game, THOROUGH).unwrap()["turn"], 40);
        json(&game)["entries"].clone()
    };
    assert_eq!(save(1), save(1));
    assert_ne!(save(1), save(2));
}

#[test]
fn play_stops_after_the_turns_planned() {
    let mut game = sound(1);
    play_out(&mut game, Plan { turns: Some(3), thorough: false }).unwrap();
    assert_eq!(game.play().position().turn, 3);
}

#[test]
fn each_flaw_is_caught_and_leaves_a_save_to_open() {
    for (flaw, words) in [
        (Flaw::DeadEnd, "nobody is asked"),
        (Flaw::Circles, "nobody is asked"),
        (Flaw::RefusedOffer, "March(9) is offered for"),
        (Flaw::EmptyOffer, "offers nothing"),
        (Flaw::MarchesBackward, "miles were lost"),
    ] {
        let mut game = flawed(flaw);
        assert_says(&play_out(&mut game, THOROUGH).unwrap_err().fault, words);
        assert_eq!(import::<1>(game.export()).unwrap().digest(), game.digest());
    }
}

#[test]
fn an_endless_turn_is_caught_as_soon_late_in_a_game_as_early() {
    let fault = play_out(&mut flawed(Flaw::EndlessTurn), Plan::default()).unwrap_err();
    assert_eq!(fault.fault, "the turn never ends");
    assert!((20_000..21_000).contains(&fault.action), "{fault}");
}
