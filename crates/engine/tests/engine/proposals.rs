//! Proposals by mail, and seats that change hands.

use hexfront_engine::{Amendment, Game, mail::Motion};

use crate::{
    support::*,
    toy::{Action::*, Event, Toy},
};

fn proposed(motion: Motion<Toy>) -> Game<Toy> {
    let mut game = played(&[March(1), Raid, Fire, Halt]);
    game.propose("red", motion, &here(&["red"])).unwrap();
    mailed(&game)
}

#[test]
fn a_proposal_holds_play_up_until_it_is_accepted() {
    let mut game = proposed(Motion::GoBack(1));
    assert!(game.play().position().hits > 0 && game.answer(Toy::answer(End)).is_err() && !game.can_undo());
    assert_eq!(game.awaited().unwrap().id, "blue");
    game.consent(&here(&["red"])).unwrap();
    assert_eq!(game.pending().unwrap().what, "going back to action 1");
    game.consent(&here(&["blue"])).unwrap();
    assert_eq!((mailed(&game).play().position().hits, game.pending()), (0, None));
}

#[test]
fn a_refusal_is_on_the_record_and_play_goes_on() {
    let edits = vec![Event::Marched { miles: 99 }];
    let mut game = proposed(Motion::Amend(Amendment { edits, ..Amendment::default() }));
    assert_eq!(game.pending().unwrap().effect.unwrap()[0].text, "From 1 to 99");
    game.refuse("blue").unwrap();
    assert_eq!(log(&game).last().unwrap(), "BLUE turns down an umpire's edit");
    play(&mut game, &[March(1)]);
    assert_eq!(mailed(&game).play().position().miles, 2);
}

#[test]
fn what_cannot_be_done_is_not_proposed() {
    let mut game = played(&[March(1)]);
    assert!(game.propose("red", Motion::GoBack(5), &here(&["red"])).is_err());
    assert_eq!(game.pending(), None);
}

#[test]
fn a_concession_ends_the_game_unless_the_seats_go_back_on_it() {
    let mut game = played(&[Attack]);
    game.concede("red").unwrap();
    let verdict = mailed(&game).verdict().unwrap();
    assert_eq!((verdict.winner, &*verdict.reason, game.awaited()), ("allies", "RED conceded in Turn 0.", None));
    game.go_back("blue", 1).unwrap();
    assert_eq!(mailed(&game).verdict(), None);
}

#[test]
fn a_seat_passes_to_a_replacement_on_the_record() {
    let mut game = played(&[]);
    assert!(game.pass_seat("blue", " \n").is_err() && game.pass_seat("blue", &"x".repeat(41)).is_err());
    game.pass_seat("blue", " <b>Zoë\n</b> ").unwrap();
    assert_eq!(mailed(&game).player("blue").name, "<b>Zoë </b>");
    assert_eq!(log(&game), ["<b>Zoë </b> takes over as BLUE"]);
}
