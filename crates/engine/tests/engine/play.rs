use std::rc::Rc;

use hexfront_engine::{Answer, Chance, Data, Game, Play, Rules, Setup, Source};

use crate::{
    support::*,
    toy::{Action::*, Decision, Event, Flaw, Toy},
};

#[test]
fn a_refusal_names_its_rule_and_leaves_no_trace() {
    let mut game = played(&[March(1)]);
    let before = game.export();
    let refusal = game.answer(Toy::answer(March(9))).unwrap_err();
    assert_eq!(refusal.to_string(), "A march is of 1 to 3 miles, not 9 (rule 1.1)");
    game.answer(Answer { action: Hide, face_down: vec![1, 2] }).unwrap_err();
    assert_eq!(game.export(), before);
}

#[test]
fn a_finished_game_takes_no_answer() {
    let mut game = Game::<Toy>::new(setup(), &data(1, None)).unwrap();
    play(&mut game, &[End]);
    assert_says(&game.answer(Toy::answer(End)).unwrap_err().reason, "Nobody");
}

#[test]
fn scripted_play_waits_for_faces_that_fit() {
    let rules = <Toy>::load(&data(1, None)).unwrap();
    let position = rules.opening(&setup().options);
    let (mut play, _) = Play::start(Rc::new(rules), position, Source::Scripted);
    play.answer(Toy::answer(Raid)).unwrap();
    play.answer(Toy::answer(Fire)).unwrap();
    assert_eq!((play.chance(), play.decision()), (Some(Chance::dice(2)), None));
    for misfit in [&[6][..], &[6, 7], &[0, 1], &[1, 2, 3]] {
        assert_eq!(play.supply(misfit), None);
    }
    assert_eq!(play.supply(&[6, 5]).unwrap(), [Event::Hit { faces: vec![6, 5], hits: 11 }]);
    assert_eq!(play.decision(), Some(&Decision::Pursuit));
}

#[test]
fn dice_depend_on_the_seed_and_the_batch_alone() {
    let dice = |seed, prelude: &[_]| {
        let mut game = Game::<Toy>::new(Setup { seed, ..setup() }, &data(9, None)).unwrap();
        play(&mut game, &[prelude, &[Raid, Fire, Pursue, Pursue, Pursue]].concat());
        game.report().into_iter().map(|line| line.dice[0].faces.clone()).collect::<Vec<_>>()
    };
    assert_eq!(dice(1, &[]), dice(1, &[March(1), End, Hide]));
    assert_ne!(dice(1, &[]), dice(2, &[]));
    assert!(dice(1, &[]).windows(2).any(|pair| pair[0] != pair[1]));
}

#[test]
fn a_secret_stays_out_of_the_public_record_until_it_is_opened() {
    let hiding = |chit| {
        let mut game = played(&[]);
        game.answer(Answer { action: Hide, face_down: vec![chit] }).unwrap();
        game
    };
    let public = |game: &Game<Toy>| (game.digest(), json(game)["entries"].clone(), game.log(0));
    let mut game = hiding(3);
    assert_eq!(public(&game), public(&hiding(4)));
    play(&mut game, &[Reveal]);
    assert_eq!(game.play().position().revealed, Some(3));
}

#[test]
fn a_step_that_cannot_be_taken_stops_play_and_can_still_be_saved() {
    for (flaw, actions) in [
        (Flaw::Circles, &[End][..]),
        (Flaw::OpensNothing, &[Reveal]),
        (Flaw::DieWithoutSides, &[Raid, Fire]),
        (Flaw::TooManyDice, &[Raid, Fire]),
    ] {
        let mut game = flawed(flaw);
        play(&mut game, actions);
        assert_eq!(game.play().decision(), None, "{flaw:?}");
        let mut reopened = import::<1>(game.export()).unwrap();
        reopened.undo().unwrap();
        assert!(reopened.play().decision().is_some(), "{flaw:?}");
    }
}

#[test]
fn data_that_cannot_be_used_is_refused_with_the_cause() {
    let start = |text: &str| {
        let mut data = Data::default();
        data.insert("scenario", text);
        Game::<Toy>::new(setup(), &data).map(drop).map_err(|bad| bad.to_string())
    };
    assert_eq!(start("\u{feff}{\"turns\": 1}\r\n"), Ok(()));
    assert_says(&start(r#"{"turns": "many"}"#).unwrap_err(), "the scenario cannot be used: turns: invalid type");
    assert_says(&start(&format!("{{\"turns\": 1}}{}", " ".repeat(16 << 20))).unwrap_err(), "more than 8 MB");
}
