//! The sequence of the strategic cycle.

use super::*;

/// The stages between the fourth week of a cycle and the next air commitment.
fn stages_after(form: Form, date: &str) -> String {
    let mut game = bare(form, "3/42").date(date).unit(INFANTRY, "D0610").phase(Axis, Phase::Housekeeping);
    until(&mut game, |game| game.now().phase.is_in_player_turn());
    let stages = game.events.iter().filter_map(|event| match event {
        Event::PhaseBegan { player, phase: Phase::Cycle(stage) } => Some(format!("{player:?} {stage:?}")),
        _ => None,
    });
    stages.format(", ").to_string()
}

const WESTERN: &str = "Axis Record, Axis UBoats, Allies Arrivals, Allies Targets, Allies Allocation, Axis Allocation, \
                       Allies Raids, Allies Basing, Axis Basing, Axis Production, Axis Arrivals, Axis Repair";

// rule: 4.3, 21.1
#[test]
fn the_cycle_comes_after_every_fourth_week_and_in_its_order() {
    assert_eq!(stages_after(Form::West, "4/3/42"), WESTERN);
    assert!(
        stages_after(Form::Europe, "4/3/42").starts_with(&format!("{WESTERN}, Soviet Production, Soviet Arrivals"))
    );
    assert_eq!(["1/3/42", "2/3/42", "3/3/42"].map(|date| stages_after(Form::West, date)), ["", "", ""]);
}

// rule: E1.1
#[test]
fn in_the_east_the_axis_track_is_followed_by_soviet_production() {
    assert!(stages_after(Form::East, "4/3/42").starts_with("Axis Record, Axis Arrivals, Soviet Production"));
}

// rule: 4.3, S0.25
#[test]
fn the_first_cycle_of_the_war_is_not_played_but_its_reinforcements_come() {
    let game = listed(Form::West, "9/39").date("3/9/39").game_turn(1).turn(Allies);
    assert_eq!(roster(&game, Nation::Commonwealth), "1x8-10 2x3-8 22x2-10 1x0-1-1");
    assert_eq!(["air", "infantry-replacement"].map(|it| game.stock(&format!("Commonwealth {it} west"))), [1, 1]);
    let later = listed(Form::West, "7/42").game_turn(1).unit(DIVISION, "D1410").turn(Allies);
    assert_eq!(roster(&later, Nation::Commonwealth), "1x8-10");
}
