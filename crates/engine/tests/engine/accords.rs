//! Going back, the umpire's edits and real dice.

use hexfront_engine::{Amendment, Game, screen::Weight};
use serde_json::json;

use crate::{
    support::*,
    toy::{Action::*, Decision, Event, FASTER, Flaw, Toy},
};

fn edit(edits: impl Into<Vec<Event>>) -> Amendment<Toy> {
    Amendment { edits: edits.into(), ..Amendment::default() }
}

fn shortened_to(turns: u32) -> Amendment<Toy> {
    Amendment { data: data(turns, None), corrections: vec![format!("Now {turns} turns")], ..Amendment::default() }
}

#[test]
fn every_earlier_position_can_be_seen_and_returned_to() {
    let script = [&TURN.repeat(17), &TURN[..5]].concat();
    let (whole, mut growing) = (long_game(), played(&[]));
    for (action, &next) in (0..).zip(&script) {
        let then = growing.play();
        assert_eq!(whole.with_position(action, |_, position| position.clone()).as_ref(), Ok(then.position()));
        let mut game = long_game();
        game.go_back("red", action).unwrap();
        let game = mailed(&game);
        let (now, then) = (game.play().position(), then.position());
        assert_eq!(
            (now.turn, now.miles, now.hits, now.hidden.len()),
            (then.turn, then.miles, then.hits, then.hidden.len())
        );
        assert_eq!(game.play().decision(), growing.play().decision(), "after action {action}");
        play(&mut growing, &[next]);
    }
}

#[test]
fn a_moment_has_the_lines_of_its_own_action() {
    let game = long_game();
    let texts = |action| game.moment(action).unwrap().lines.into_iter().map(|line| line.text).collect::<Vec<_>>();
    assert_eq!(texts(1), ["From 0 to 2"]);
    assert_eq!(texts(3), [""; 0]);
    assert_eq!(texts(8 * 16 + 1), ["From 32 to 34"]);
    assert_eq!(game.landmark(2, true, Weight::News), Ok(4));
    assert_eq!(game.landmark(4, false, Weight::Detail), Ok(2));
    assert_eq!(game.landmark(4, true, Weight::Turn), Ok(game.play().actions()));
}

#[test]
fn going_back_keeps_the_dice_before_and_rolls_new_ones_after() {
    let mut game = played(&[Attack, Fire]);
    let first = game.play().position().hits;
    play(&mut game, &[Pursue]);
    let mut pursuits = vec![game.last_events().to_vec()];
    for _ in 0..5 {
        game.go_back("blue", 2).unwrap();
        assert_eq!((game.play().position().hits, game.can_undo()), (first, false));
        play(&mut game, &[Pursue]);
        pursuits.push(game.last_events().to_vec());
    }
    assert!(pursuits.iter().any(|pursuit| *pursuit != pursuits[0]));
    assert_eq!(log(&mailed(&game)).iter().filter(|line| *line == "Back to action 2, in Turn 0").count(), 5);
}

#[test]
fn what_was_gone_back_on_is_left_out_of_a_walk() {
    let mut game = played(&[March(1), Attack, Fire, Pursue, Halt, March(2)]);
    game.go_back("red", 3).unwrap();
    play(&mut game, &[Halt, March(3)]);
    let mut seen = Vec::new();
    game.walk(0..game.pages(), |_, _, event| seen.push(event.clone())).unwrap();
    assert!(matches!(seen[..], [Event::Marched { miles: 1 }, Event::Hit { .. }, Event::Marched { miles: 4 }]));
}

#[test]
fn a_return_to_a_position_that_never_was_is_caught() {
    let mut game = played(&[March(1), March(1)]);
    game.go_back("red", 1).unwrap();
    assert_says(&refusal(edited(&game, "/entries/3/agreed/go_back/position/hits", 50)), "never was");
    assert_says(&refusal(edited(&game, "/entries/3/agreed/go_back/to", 3)), "never was");
    assert_says(&refusal(edited(&game, "/entries/3/seat", "green")), "no seat of this game");
}

#[test]
fn chosen_dice_cannot_pass_for_repeated_ones() {
    let forge = |game: &Game<Toy>, entry: usize| {
        let mut save = json(game);
        save["entries"][entry]["repeated"] = true.into();
        save["entries"][entry]["dice"] = json!([[6, 6]]);
        save["entries"][entry]["events"] = json!([{"hit": {"faces": [6, 6], "hits": 12}}]);
        refusal(save.to_string())
    };
    let mut game = played(&[Attack, Fire]);
    assert_says(&forge(&game, 2), "repeats dice without going back");
    play(&mut game, &[Halt]);
    game.go_back("red", 2).unwrap();
    assert_says(&forge(&game, 6), "never was");
}

#[test]
fn a_stalled_game_goes_back_and_plays_on() {
    let mut game = flawed(Flaw::Circles);
    play(&mut game, &[March(1), End]);
    assert_eq!(game.play().decision(), None);
    game.go_back("red", game.last_quiet_action()).unwrap();
    game.amend("red", edit([Event::TurnBegan { turn: 1, mover: 1 }])).unwrap();
    assert_eq!(mailed(&game).awaited().unwrap().id, "blue");
}

#[test]
fn an_edit_is_in_the_log_and_beyond_undo() {
    let mut game = played(&[March(1)]);
    game.amend("blue", edit([Event::Marched { miles: 40 }])).unwrap();
    let game = mailed(&game);
    assert_eq!(log(&game), ["From 0 to 1", "Umpire's edit", "From 1 to 40"]);
    assert_eq!((game.can_undo(), game.verified().unwrap().by_agreement), (false, 1));
}

#[test]
fn an_edit_that_cannot_be_made_changes_nothing() {
    let fault = |game: &mut Game<Toy>, amendment| {
        let before = game.export();
        let fault = game.amend("red", amendment).unwrap_err().to_string();
        assert_eq!(game.export(), before);
        fault
    };
    assert_says(&fault(&mut played(&[Attack]), edit([Event::Mustered])), "middle of a procedure");
    assert_says(&fault(&mut played(&[]), edit([Event::TurnBegan { turn: 0, mover: 7 }])), "the mover has no seat");
    let mut broken = Amendment::default();
    broken.data.insert("scenario", "{}");
    assert_says(&fault(&mut played(&[]), broken), "missing field `turns`");
}

#[test]
fn corrected_data_holds_from_there_on_and_travels_in_the_save() {
    let mut game = played(&TURN.repeat(10));
    game.amend("red", shortened_to(5)).unwrap();
    assert!(mailed(&game).verdict().is_some());
    game.amend("red", shortened_to(30)).unwrap();
    play(&mut game, &TURN.repeat(20));
    let game = mailed(&game);
    assert_eq!((game.verdict().is_some(), game.data()), (true, Ok(data(30, None))));
    assert!(log(&game).contains(&"Now 5 turns".to_owned()));
    assert_eq!(import::<FASTER>(game.export()).unwrap().digest(), game.digest());
}

#[test]
fn data_cannot_be_corrected_in_silence() {
    let mut game = played(&[March(1)]);
    game.amend("red", shortened_to(5)).unwrap();
    assert_says(&refusal(edited(&game, "/entries", json!([]))), "without the seats' agreement");
}

#[test]
fn real_dice_are_waited_for_and_recorded() {
    let mut game = played(&[]);
    game.use_real_dice("red", true).unwrap();
    play(&mut game, &[Attack, Fire]);
    let mut game = mailed(&game);
    let handfuls = game.awaited_throw().unwrap().handfuls;
    assert_eq!((&*handfuls[0].label, handfuls[0].count, game.play().decision()), ("Dice", 2, None));
    for wrong in [&[6][..], &[1, 2, 3], &[0, 1], &[7, 1]] {
        assert!(game.throw(Some(wrong)).is_err());
    }
    game.throw(Some(&[6, 5])).unwrap();
    assert_eq!((game.play().position().hits, game.can_undo()), (11, false));
    play(&mut game, &[Pursue]);
    game.throw(None).unwrap();
    assert_eq!(log(&mailed(&game)), ["Players now roll real dice", "Real dice, typed in:", "A volley", "A volley"]);

    game.go_back("red", 4).unwrap();
    play(&mut game, &[Pursue]);
    game.use_real_dice("blue", false).unwrap();
    assert_eq!(mailed(&game).play().decision(), Some(&Decision::Pursuit));
}

#[test]
fn dice_cannot_be_typed_in_without_agreement() {
    let mut game = played(&[Attack, Fire]);
    assert!(game.throw(Some(&[6, 6])).is_err());
    let mut save = json(&game);
    save["entries"][2]["thrown"] = "player".into();
    assert_says(&refusal(save.to_string()), "altered at action 2");
}

#[test]
fn undo_returns_the_answer_with_what_it_laid_face_down() {
    let mut game = played(&[Hide]);
    let before = game.export();
    let answer = game.undo().unwrap().unwrap();
    game.answer(answer).unwrap();
    assert_eq!(game.export(), before);
}
