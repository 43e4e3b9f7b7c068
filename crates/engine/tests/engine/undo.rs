use hexfront_engine::Game;

use crate::{
    support::*,
    toy::{Action::*, Decision, Toy},
};

/// Undoes as far as is allowed, and returns how many answers that took back.
fn undo_all(game: &mut Game<Toy>) -> u32 {
    let before = game.play().actions();
    while game.can_undo() {
        game.undo().unwrap();
    }
    before - game.play().actions()
}

#[test]
fn undo_restores_the_save_exactly() {
    let mut game = played(&[March(1), Hide, March(2), Raid]);
    for kept in [&[March(1), Hide, March(2)][..], &[March(1), Hide], &[March(1)], &[]] {
        game.undo().unwrap();
        assert_eq!(game.export(), played(kept).export());
        assert_eq!(game.digest(), played(kept).digest());
    }
    assert!(!game.can_undo());
}

#[test]
fn undo_stops_at_dice_inside_their_procedure() {
    let mut game = played(&[March(1), Raid, Fire, Halt, March(1)]);
    assert_eq!(undo_all(&mut game), 2);
    assert_eq!(game.play().decision(), Some(&Decision::Pursuit));
    play(&mut game, &[Pursue]);
    assert_eq!(game.export(), played(&[March(1), Raid, Fire, Pursue]).export());
}

#[test]
fn undo_stops_at_an_opened_secret() {
    assert_eq!(undo_all(&mut played(&[Hide, Reveal, March(1)])), 1);
}

#[test]
fn undo_stops_at_another_seats_answer_even_once_the_reply_is_taken_back() {
    assert_eq!(undo_all(&mut played(&[March(1), End])), 2);
    let mut game = played(&[March(1), End, March(1)]);
    assert_eq!(undo_all(&mut game), 1);
    assert!(!import::<1>(game.export()).unwrap().can_undo());
}

#[test]
fn undo_where_it_is_not_allowed_changes_nothing() {
    let mut game = played(&[Raid, Fire]);
    game.undo().unwrap();
    assert_eq!(game.export(), played(&[Raid, Fire]).export());
}

#[test]
fn sealing_neither_shortens_nor_lengthens_undo() {
    for length in 60..70 {
        let mut game = played(&[vec![March(1); length], vec![End], vec![March(1); 100]].concat());
        let blocks = game.blocks().to_vec();
        assert_eq!(undo_all(&mut game), 100);
        assert_eq!((game.blocks(), game.last_seat()), (&blocks[..], Some("red")));
        assert_eq!(blocks.len(), if length < 63 { 1 } else { 2 });
    }
}

#[test]
fn a_settled_count_beyond_the_entries_does_not_block_later_undo() {
    let mut game = import::<1>(edited(&played(&[March(1)]), "/settled", 1_000_000)).unwrap();
    play(&mut game, &[March(1)]);
    assert_eq!(undo_all(&mut game), 1);
}
