use engine::{
    screen::{Ledger, Presenter, Weight},
    selfplay::{Plan, play_match},
};

use super::begin;
use crate::support::{charts::*, *};

fn told(fixture: Fixture, event: Event) -> Option<String> {
    let (rules, position) = fixture.build();
    rules.describe(&position, &event).map(|line| line.text)
}

#[test]
fn a_change_of_initiative_is_told_as_a_double_move() {
    let initiative = |side, totals| told(Fixture::at(Phase::Diplomacy), Event::Initiative { side, totals }).unwrap();
    assert_eq!(initiative(Side::Axis, [90, 80]), "The Axis side keeps the initiative with 90 BRPs to 80.");
    assert_eq!(
        initiative(Side::Allies, [70, 80]),
        "The Allied side takes the initiative with 80 BRPs to 70, and so moves twice running."
    );
}

#[test]
fn a_counterattack_is_told_from_the_defenders_side() {
    let (odds, die, result) = (Some(Odds(-1)), Some(4), CombatResult::A);
    let event =
        Event::Battle { hex: hex("Paris"), by: France, strengths: [2, 8], odds, die, result, is_counterattack: true };
    assert_eq!(
        told(Fixture::at(Phase::Combat), event).unwrap(),
        "France counterattacks at 1:2, with 2 against 8. A: the counterattack fails, and the defenders are eliminated."
    );
}

#[test]
fn a_naval_battle_says_what_becomes_of_the_convoy() {
    let verdict = |dice: [u8; 2]| {
        let (service, hex, nations) = (Service::Fleet, hex("Tripoli"), [Britain, Italy]);
        let event = Event::Clash {
            service,
            hex,
            nations,
            factors: [18, 27],
            dice: dice.into(),
            modifiers: [1, 0],
            losses: [0, 0],
        };
        told(Fixture::at(Phase::Movement), event).unwrap().lines().last().unwrap().to_owned()
    };
    assert_eq!(verdict([4, 5]), "The Italian ships are turned back.");
    assert_eq!(verdict([3, 5]), "The Italian ships fight their way through.");
}

#[test]
fn bookkeeping_and_what_does_not_exist_pass_in_silence() {
    let ghost = UnitId(999);
    let events = [
        Event::Waiting(Germany.into()),
        Event::Tallied { tally: Tally::ByPersia, now: 3 },
        Event::Moved { unit: ghost, path: Vec::new(), used: 0, gait: Gait::March },
        Event::Sent { unit: ghost, to: Place::Gone, cause: Cause::Combat },
        Event::Marked { units: vec![ghost], mark: Mark::Unsupplied, on: true },
        Event::Sailed { by: Malta, route: Vec::new(), factors: u32::MAX },
        Event::Marker { marker: Marker::Airbase, hex: hex("Berlin"), owner: None },
    ];
    let (rules, position) = Fixture::at(Phase::Combat).build();
    for event in events {
        assert_eq!((rules.describe(&position, &event), rules.toll(&position, &event)), (None, None), "{event:?}");
    }
}

#[test]
fn the_log_of_a_random_game_is_in_sentences_and_shows_every_die() {
    let mut game = begin("1942", &data::embedded("1942"));
    play_match(&mut game, Plan { turns: Some(2), thorough: false }, Default::default()).unwrap();
    let log: Vec<_> = (0..game.pages()).flat_map(|page| game.log(page).unwrap()).collect();
    for line in &log {
        let is_sentence =
            !line.text.starts_with(char::is_lowercase) && (line.weight < Weight::News || line.text.ends_with('.'));
        assert!(is_sentence && !line.text.contains(['{', '_']), "{}", line.text);
    }
    let turns: Vec<_> = log.iter().filter(|line| line.weight == Weight::Turn).map(|line| &line.text).collect();
    assert_eq!(turns, ["Spring 1942", "Summer 1942", "Fall 1942"]);
    let statistics = game.statistics(&mut Default::default()).unwrap();
    let shown = log.iter().flat_map(|line| &line.dice).map(|row| row.faces.len() as u32).sum::<u32>();
    assert!(shown > 0 && shown == statistics.dice.iter().map(|record| record.all.dice()).sum::<u32>());
    assert_eq!(statistics.times, ["Start", "Spring 1942", "Summer 1942", "Now"]);
}
