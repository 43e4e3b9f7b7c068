//! How a file stands to the copy that a device already has.

use hexfront_engine::{
    Game, Setup,
    mail::{Difference, Kinship, Motion, Orders},
    save::Parts,
};

use crate::{
    support::*,
    toy::{ATTACKER_FIRES, Action, Action::*, FASTER, NO_PURSUIT, Toy},
};

fn after(game: &Game<Toy>, actions: &[Action]) -> Game<Toy> {
    let mut copy = mailed(game);
    play(&mut copy, actions);
    copy
}

fn parting(kinship: Kinship) -> (&'static str, u32) {
    match kinship {
        Kinship::Fork(Difference { action, .. }) => ("fork", action),
        Kinship::Altered(Difference { action, .. }) => ("altered", action),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_newer_file_continues_however_many_were_missed() {
    let ours = played(&TURN[..3]);
    for missed in [0, 1, 30] {
        let theirs = after(&ours, &[&TURN[3..], &TURN.repeat(missed)].concat());
        assert_eq!(ours.kinship(&theirs), Ok(Kinship::Continues));
        assert_eq!(theirs.kinship(&ours), Ok(Kinship::Older(3)));
        assert_eq!(theirs.kinship(&mailed(&theirs)), Ok(Kinship::Duplicate));
    }
}

#[test]
fn a_fork_is_named_with_its_first_different_action() {
    let stem = played(&TURN.repeat(9));
    let [ours, theirs] = [1, 3].map(|miles| after(&stem, &[&[March(miles)], &TURN.repeat(12)[..]].concat()));
    assert_eq!(parting(ours.kinship(&theirs).unwrap()), ("fork", 73));
}

#[test]
fn a_game_played_again_from_another_seed_or_other_data_is_altered() {
    let ours = played(&TURN);
    for (setup, data) in [(Setup { seed: 5, ..setup() }, data(1000, None)), (setup(), data(999, None))] {
        let mut theirs = Game::<Toy>::new(setup, &data).unwrap();
        play(&mut theirs, &TURN.repeat(2));
        assert_eq!(parting(ours.kinship(&theirs).unwrap()), ("altered", 0));
    }
}

#[test]
fn a_changed_secret_is_caught_although_the_file_is_a_legal_game() {
    let ours = played(&[March(1), Hide]);
    let theirs = import(edited(&after(&ours, &[End]), "/secrets/0/secret", 9)).unwrap();
    assert_eq!(parting(ours.kinship(&theirs).unwrap()), ("altered", 2));
}

#[test]
fn a_known_result_cannot_be_changed_by_claiming_another_revision() {
    let ours = played(&[March(1), End]);
    let mut save = json(&ours);
    save["entries"][1]["revision"] = 9.into();
    save["entries"][1]["events"][0]["marched"]["miles"] = 50.into();
    assert_eq!(parting(ours.kinship(&import(save.to_string()).unwrap()).unwrap()), ("altered", 1));
}

#[test]
fn only_what_is_new_is_checked_but_all_of_that() {
    let ours = long_game();
    let theirs = after(&ours, &[&TURN[5..], &TURN.repeat(20)].concat());
    assert!(verified_beyond(&theirs, &ours).is_ok());
    let forged = edited(&theirs, "/checkpoint/position/town", "Paris");
    let forged = Game::<Toy>::open(Parts::from_file(forged.as_bytes()).unwrap()).unwrap();
    assert_says(&verified_beyond(&forged, &ours).unwrap_err().to_string(), "not the one that play had reached");
}

#[test]
fn a_hand_off_stops_undo_and_is_counted_once() {
    let mut game = played(&[End]);
    for _ in 0..2 {
        game.hand_off("red", "blue", " Your move ").unwrap();
    }
    let letter = mailed(&game).current_letter().cloned().unwrap();
    assert_eq!((letter.number, &*letter.note, game.can_undo()), (1, "Your move", false));
    assert!(game.hand_off("red", "blue", &"x".repeat(2001)).is_err());
}

#[test]
fn a_proposal_continues_a_game_that_has_not_moved() {
    let mut ours = played(&[End]);
    ours.hand_off("red", "blue", "").unwrap();
    let mut theirs = mailed(&ours);
    theirs.propose("blue", Motion::GoBack(0), &here(&["blue"])).unwrap();
    theirs.hand_off("blue", "red", "").unwrap();
    assert_eq!((ours.kinship(&theirs), theirs.kinship(&ours)), (Ok(Kinship::Continues), Ok(Kinship::Older(1))));
}

#[test]
fn a_seat_keeps_its_own_newer_orders_and_notices_changed_ones() {
    let mut ours = played(&[End]);
    ours.name_player("red", "Ada").unwrap();
    let mut tampered = import::<1>(edited(&ours, "/post/players/red/orders/also_here", true)).unwrap();
    assert!(tampered.succeed(&ours) && !tampered.player("red").orders.also_here);

    let mut theirs = after(&ours, &[End]);
    ours.give_orders("red", Orders { also_here: true, ..Orders::default() }).unwrap();
    assert!(!theirs.succeed(&ours) && theirs.player("red").orders.also_here);
}

/// Takes in the other player's file, answers for as long as the seat is asked, and returns the file to send.
fn sitting<const REVISION: u32>(seat: &str, kept: &mut String, file: &str) {
    let (known, mut game) = (import::<REVISION>(&*kept).unwrap(), import::<REVISION>(file).unwrap());
    assert!(matches!(known.kinship(&game), Ok(Kinship::Continues | Kinship::Duplicate)), "{:?}", known.kinship(&game));
    verified_beyond(&game, &known).unwrap();
    // The two revisions may each think that it is for the other seat to decide.
    game.follow_orders(&here(&[seat]));
    let mut script = [March(1), Attack, Fire, Pursue, Halt, End].into_iter().cycle();
    let mut answers = 0;
    while game.awaited().is_some_and(|awaited| awaited.id == seat) {
        let action = if answers > 4 { script.find(|it| matches!(it, Fire | Halt | End)) } else { script.next() };
        answers += u32::from(game.answer(Toy::answer(action.unwrap())).is_ok());
    }
    *kept = game.export();
}

fn alternate<const OTHER: u32>() {
    let (mut red, mut blue) = (played(&[]).export(), played(&[]).export());
    for _ in 0..60 {
        sitting::<1>("red", &mut red, &blue);
        sitting::<OTHER>("blue", &mut blue, &red);
    }
    let game = import::<1>(blue).unwrap();
    assert!(game.play().position().turn >= 20 && game.verified().unwrap().entries_not_rechecked > 0);
}

#[test]
fn partners_on_different_revisions_take_turns_even_in_the_middle_of_a_battle() {
    alternate::<FASTER>();
    alternate::<NO_PURSUIT>();
    alternate::<ATTACKER_FIRES>();
}
