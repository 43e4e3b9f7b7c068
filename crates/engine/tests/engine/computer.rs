use hexfront_engine::{
    Game,
    computer::{Briefing, Counsel, Intent, Level, Thinker},
    mail::Motion,
};

use crate::{
    support::*,
    toy::{
        Action::{self, *},
        Decision, STAND_IN, Toy,
    },
};

fn intent(game: &Game<Toy>, actions: &[Action]) -> Intent<Toy> {
    let counsel = |&action| Counsel { answer: Toy::answer(action), reason: format!("{action:?}") };
    game.play().intend(actions.iter().map(counsel).collect()).unwrap()
}

/// The reasons of the answers that it gives before it must think again.
fn follow(game: &mut Game<Toy>, actions: &[Action]) -> Vec<String> {
    let mut intent = intent(game, actions);
    std::iter::from_fn(|| game.follow(&mut intent)).collect()
}

fn against_blue(actions: &[Action]) -> Game<Toy> {
    let mut game = played(actions);
    game.seat_computer("blue", Some(Level::Easy)).unwrap();
    game
}

#[test]
fn an_intent_lasts_through_its_step() {
    let mut game = played(&[]);
    assert_eq!(follow(&mut game, &[March(1), Hide, March(2)]), ["March(1)", "Hide", "March(2)"]);
    assert_eq!(mailed(&game).play().position().miles, 3);
}

#[test]
fn an_intent_is_dropped_after_dice() {
    let mut game = played(&[Raid, Fire]);
    assert_eq!(follow(&mut game, &[Pursue, Halt]), ["Pursue"]);
    assert_eq!(game.play().decision(), Some(&Decision::Pursuit));
}

#[test]
fn an_intent_is_dropped_after_a_secret_is_opened() {
    assert_eq!(follow(&mut played(&[Hide]), &[Reveal, March(1)]), ["Reveal"]);
}

#[test]
fn an_intent_is_dropped_at_another_errand() {
    assert_eq!(follow(&mut played(&[]), &[Raid, Fire]), ["Raid"]);
}

#[test]
fn an_intent_is_dropped_after_a_refusal() {
    let mut game = played(&[]);
    let mut intent = intent(&game, &[March(1), March(9), March(1)]);
    assert_eq!([(); 3].map(|()| game.follow(&mut intent).is_some()), [true, false, false]);
    assert_eq!(game.play().position().miles, 1);
}

#[test]
fn an_intent_is_dropped_after_anyone_elses_action() {
    let mut game = played(&[]);
    let mut intent = intent(&game, &[March(1)]);
    play(&mut game, &[March(2)]);
    assert_eq!(game.follow(&mut intent), None);
}

#[test]
fn counsel_that_is_illegal_missing_or_unreadable_gives_way_to_the_default() {
    let game = played(&[]);
    for intent in [intent(&game, &[March(9), March(1)]), intent(&game, &[]), game.play().hear("[[1]]").unwrap()] {
        assert_eq!((game.play().peek(&intent).unwrap().answer.action, intent.remaining()), (End, 1));
    }
}

#[test]
fn a_thinker_is_told_neither_seed_nor_secret() {
    let game = played(&[Hide]);
    let (briefing, character) = (game.briefing().unwrap(), game.character(Level::Strong));
    let question = game.play().question(character).unwrap();
    let keys = |text: &str| {
        Vec::from_iter(serde_json::from_str::<serde_json::Map<_, _>>(text).unwrap().into_iter().map(|it| it.0))
    };
    assert_eq!([keys(&briefing), keys(&question)].concat(), ["data", "game", "options", "character", "position"]);

    let reply = Thinker::<Toy>::new(&Briefing::read(&briefing).unwrap()).unwrap().reply(&question).unwrap();
    let intent = game.play().hear(&reply).unwrap();
    assert_eq!(game.play().peek(&intent).unwrap().reason, "It is the usual thing.");
    assert_eq!(played(&[Raid]).play().question(character), None);
}

#[test]
fn the_computers_seat_travels_with_the_file_and_needs_no_orders() {
    let mut game = mailed(&against_blue(&[Attack]));
    assert_eq!(game.follow_orders(&here(&["red"])), 0);
    assert_eq!(game.computer_due(), Some(Level::Easy));
    game.seat_computer("blue", None).unwrap();
    assert_eq!((game.computer_due(), game.follow_orders(&here(&["red"]))), (None, 1));
    assert!(game.seat_computer("green", Some(Level::Easy)).is_err());
}

#[test]
fn the_computer_agrees_to_everything() {
    let mut game = against_blue(&[March(1), March(2)]);
    game.propose("red", Motion::GoBack(1), &here(&["red"])).unwrap();
    assert_eq!((game.has_proposal(), game.play().position().miles), (false, 1));
}

#[test]
fn undo_leaves_the_computers_own_seat_alone() {
    let mut game = against_blue(&[End]);
    follow(&mut game, &[March(1), End]);
    assert!(!game.can_undo());
}

#[test]
fn what_was_left_to_the_computer_is_undone_a_step_at_a_time() {
    let mut game = played(&[March(3)]);
    follow(&mut game, &[March(1), Hide, March(2)]);
    assert_eq!((game.undo_step().unwrap().len(), game.play().position().miles), (3, 3));
    assert_eq!(game.undo_step().unwrap().len(), 1);

    let mut game = played(&[Raid, Fire]);
    follow(&mut game, &[Halt]);
    follow(&mut game, &[March(1), March(1)]);
    assert_eq!((game.undo_step().unwrap().len(), game.play().decision()), (2, Some(&Decision::Orders)));
}

#[test]
fn a_sandbox_guesses_the_computers_secrets_even_on_its_own_turn() {
    let game = against_blue(&[End, Hide]);
    let mut sandbox = game.sandbox(2, 5).unwrap();
    play(&mut sandbox, &[Reveal]);
    assert_eq!((sandbox.play().position().revealed, sandbox.computer_due()), (Some(STAND_IN), None));
}

#[test]
fn the_log_names_the_computer_only_as_it_takes_a_seat_up_and_leaves_it() {
    let mut game = against_blue(&[Attack]);
    follow(&mut game, &[Fire]);
    play(&mut game, &[Halt, Attack]);
    follow(&mut game, &[Fire]);
    play(&mut game, &[Halt, End, March(1)]);
    let said: Vec<_> = log(&game).into_iter().filter(|line| line.contains("BLUE")).collect();
    assert_eq!(said, ["The computer decides for BLUE.", "A player decides for BLUE."]);
}
