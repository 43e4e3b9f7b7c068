use hexfront_engine::{Game, save::Verified};
use serde_json::json;

use crate::{
    support::*,
    toy::{ATTACKER_FIRES, Action::*, Decision, FASTER, Flaw, MUSTER, NO_PURSUIT, Toy},
};

/// Opens the game under another revision, and again from the file that this writes.
fn under<const REVISION: u32>(game: &Game<Toy>) -> Game<Toy<REVISION>> {
    let file = import::<REVISION>(game.export()).unwrap().export();
    let reopened = import(&file).unwrap();
    assert_eq!(reopened.export(), file);
    reopened
}

#[test]
fn another_revisions_entries_are_applied_as_events() {
    let old = played(&TURN.repeat(20));
    let mut new = under::<FASTER>(&old);
    assert_eq!(new.export(), old.export());
    assert_eq!(new.play().position(), old.play().position());
    play(&mut new, &TURN.repeat(20));
    assert_eq!(new.play().position().miles, 20 * 2 + 20 * 4);
    assert_eq!(
        new.verified(),
        Ok(Verified { opening_not_rechecked: true, entries_not_rechecked: 161, by_agreement: 0 })
    );
    let back = import::<1>(new.export()).unwrap();
    assert_eq!(back.digest(), new.digest());
    assert_eq!(
        back.verified(),
        Ok(Verified { opening_not_rechecked: false, entries_not_rechecked: 160, by_agreement: 0 })
    );
}

#[test]
fn the_log_shows_what_is_not_rechecked() {
    let mut game = under::<FASTER>(&played(&[March(1)]));
    play(&mut game, &[March(1)]);
    let lines: Vec<_> = game.log(0).unwrap().into_iter().map(|line| line.text).collect();
    let notes = ["1 of the rules: not rechecked.", "2 of the rules: rechecked."];
    let [old, new] = notes.map(|note| format!("From here, played under revision {note}"));
    assert_eq!(lines, [&old, "From 0 to 1", &new, "From 1 to 3"]);
}

#[test]
fn dice_go_on_from_where_another_revision_left_them() {
    let mut old = played(&TURN);
    let mut new = under::<FASTER>(&old);
    play(&mut old, &[Raid, Fire]);
    play(&mut new, &[Raid, Fire]);
    assert_eq!(new.last_events(), old.last_events());
}

#[test]
fn undo_stops_at_another_revisions_entry() {
    let mut game = under::<FASTER>(&played(&[Raid, Fire, Pursue, Halt]));
    play(&mut game, &[March(1)]);
    game.undo().unwrap();
    assert!(!game.can_undo());
    assert_eq!(game.play().decision(), Some(&Decision::Orders));
}

#[test]
fn trusted_events_must_leave_a_sound_position() {
    let file = edited(&played(&[End]), "/entries/1/events/0/turn_began/mover", 5);
    assert_says(&import::<FASTER>(file).err().unwrap().to_string(), "damaged: the mover has no seat");
}

#[test]
fn an_unfinished_procedure_that_plays_out_alike_just_goes_on() {
    let old = played(&[March(1), Attack, Fire]);
    let new = under::<FASTER>(&old);
    assert!(!new.was_taken_up_again());
    assert_eq!((new.digest(), new.play().decision()), (old.digest(), Some(&Decision::Pursuit)));
}

#[test]
fn an_unfinished_procedure_is_taken_up_from_the_first_difference_with_the_same_dice() {
    let old = played(&[March(1), Attack, Fire, Pursue, Pursue]);
    let mut new = under::<FASTER>(&old);
    assert!(new.was_taken_up_again());
    let (before, after) = (json(&old), json(&new));
    assert_eq!(after["superseded"], json!([before["entries"][4], before["entries"][5]]));
    assert_eq!(new.play().actions(), 4);
    play(&mut new, &[Pursue]);
    assert_eq!(new.report(), old.report());
    assert_eq!(new.play().position().hits, old.play().position().hits + 2);
    play(&mut new, &[&[Halt][..], &TURN.repeat(20)].concat());
    assert_eq!(json(&new)["superseded"], after["superseded"]);
}

#[test]
fn an_answer_that_is_now_refused_is_asked_for_again() {
    let new = under::<NO_PURSUIT>(&played(&[Raid, Fire, Pursue]));
    assert_eq!((new.digest(), new.play().decision()), (played(&[Raid, Fire]).digest(), Some(&Decision::Pursuit)));
    assert_eq!(json(&new)["superseded"][0]["action"], "pursue");
}

#[test]
fn an_answer_is_not_replayed_for_a_seat_that_did_not_give_it() {
    let new = under::<ATTACKER_FIRES>(&played(&[Attack, Fire]));
    assert_eq!(new.play().decision(), Some(&Decision::Volley { seat: 0 }));
    assert!(new.was_taken_up_again());
    assert!(!new.can_undo(), "the dice of the attack have been seen");
}

#[test]
fn a_step_that_newer_rules_add_runs_on_opening() {
    let new = under::<MUSTER>(&played(&[March(1)]));
    assert!(new.play().position().mustered);
    assert_eq!(new.play().decision(), Some(&Decision::Orders));
}

#[test]
fn corrected_rules_free_a_game_that_had_stopped() {
    let mut old = flawed(Flaw::Circles);
    play(&mut old, &[End]);
    let new = under::<FASTER>(&old);
    assert_eq!((new.play().position().turn, new.play().decision()), (1, Some(&Decision::Orders)));
}

#[test]
fn an_older_opening_stands_when_the_first_entry_is_taken_up_again() {
    let mut save = json(&played(&[]));
    save["entries"][0]["unfinished"] = json!(true);
    let game = import::<FASTER>(save.to_string()).unwrap();
    assert_eq!(game.play().position().miles, 0);
    assert_eq!(
        game.verified(),
        Ok(Verified { opening_not_rechecked: true, entries_not_rechecked: 0, by_agreement: 0 })
    );
}
