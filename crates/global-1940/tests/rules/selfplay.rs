//! Seeded random play, checked against the invariants after every answer.

use engine::selfplay::{Plan, Tally, play_out};

use crate::support::*;

fn play(scenario: &str, options: &[&str], seed: u64, plan: Plan) -> Tally {
    let mut game = recorded(&data::embedded(scenario), options, seed);
    let tally = play_out(&mut game, plan).unwrap_or_else(|fault| panic!("{scenario}, seed {seed}: {fault}"));
    reopened(&game);
    tally
}

fn rounds(rounds: u32) -> Plan {
    Plan { turns: Some(rounds), thorough: false }
}

#[test]
fn a_short_game_is_played_to_its_end_with_battles_of_every_kind() {
    let tally = play("short", &[], 1, Plan::default());
    for feat in ["land_battles", "sea_battles", "landings", "retreats", "convoy_raids", "wars"] {
        assert!(tally.contains_key(feat), "no {feat} in {tally:?}");
    }
}

#[test]
fn the_long_game_is_played_with_both_options() {
    play("long", &[RESEARCH, EARLIER_RAIDS], 2, rounds(4));
}

#[test]
fn the_base_game_is_played_with_research() {
    play("base", &[RESEARCH], 3, rounds(4));
}

#[test]
fn the_screens_choices_undo_and_saves_hold_up_in_a_random_round() {
    play("short", &[], 4, Plan { turns: Some(1), thorough: true });
}
