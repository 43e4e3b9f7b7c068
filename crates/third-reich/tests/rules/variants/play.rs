//! Random play and the computer, with every option that can be played together.

use engine::{
    Setup,
    computer::Level,
    selfplay::{Plan, Sides, play_match},
};

use super::*;

fn play(scenario: &str, seed: u64, plan: Plan, sides: Sides) {
    let (setting, mut chosen) = (variants::Setting::named(scenario).unwrap(), Vec::new());
    for &variant in Variant::ALL.iter().filter(|variant| variant.entry().suits(setting)) {
        chosen.push(variant);
        if variants::check(&chosen).is_err() {
            chosen.pop();
        }
    }
    let options = chosen.iter().map(|variant| variant.entry().id.into()).collect();
    let setup = Setup { id: seed, scenario: scenario.into(), options, seed };
    let mut game = engine::Game::<ThirdReich>::new(setup, &data::embedded(scenario)).unwrap();
    let feats = play_match(&mut game, plan, sides).unwrap_or_else(|fault| panic!("{scenario}, seed {seed}: {fault}"));
    assert!(feats.contains_key("battles"), "{scenario}, seed {seed}");
}

#[test]
fn random_games_break_no_invariant() {
    play("poland-1939", 1, Plan { turns: None, thorough: true }, Sides::default());
    play("campaign-1939", 2, Plan { turns: Some(4), thorough: false }, Sides::default());
    play("europe-1942", 3, Plan { turns: Some(1), thorough: false }, Sides::default());
}

#[test]
fn the_computer_answers_every_question() {
    let sides = Sides { axis: Some(Level::Easy), allies: Some(Level::Easy) };
    play("europe-1942", 1, Plan { turns: Some(1), thorough: false }, sides);
}
