use hexfront_engine::{Game, save::Parts};

use crate::{
    support::*,
    toy::{Action::*, Toy},
};

#[test]
fn a_long_game_rewrites_only_a_short_tail() {
    // In the last two, every roll and change of seat falls inside a procedure, whose last answer can be undone.
    for round in [&TURN[..], &[Attack, Fire, Halt], &[Raid, Fire, Halt]] {
        let mut game = played(&[]);
        for &action in round.iter().cycle().take(700) {
            let blocks = game.blocks().to_vec();
            play(&mut game, &[action]);
            assert!(game.blocks().starts_with(&blocks));
            let head: serde_json::Value = serde_json::from_str(&game.head()).unwrap();
            assert!(head["entries"].as_array().unwrap().len() < 75, "{round:?}");
        }
        assert_eq!(import::<1>(game.export()).unwrap().digest(), game.digest());
    }
}

#[test]
fn opening_leaves_older_history_packed() {
    let game = long_game();
    let mut blocks = game.blocks().to_vec();
    blocks[1] = "?".into();
    let opened = Game::<Toy>::open(Parts { head: game.head(), blocks }).unwrap();
    assert_eq!(opened.digest(), game.digest());
    assert_says(&opened.log(0).unwrap_err().to_string(), "part 1 of its history");
}

#[test]
fn the_pages_of_the_log_tell_every_event_once() {
    let game = played(&[March(1), End].repeat(100));
    assert_eq!(game.pages(), 4);
    let lines = (0..game.pages()).flat_map(|page| game.log(page).unwrap());
    let marches: Vec<_> = lines.map(|line| line.text).filter(|text| text.starts_with("From")).collect();
    assert_eq!(marches, (0..100).map(|miles| format!("From {miles} to {}", miles + 1)).collect::<Vec<_>>());
    assert_eq!(game.log(usize::MAX), game.log(3));
}

#[test]
fn the_report_holds_the_whole_of_the_latest_procedure_across_a_sealing() {
    for length in 58..68 {
        let mut game = played(&[vec![March(1); length], vec![Attack, Fire, Pursue, Halt]].concat());
        assert_eq!(game.report().len(), 2);
        play(&mut game, &[March(1)]);
        assert_eq!(game.report(), []);
        game.undo().unwrap();
        assert_eq!(game.report().len(), 2);
    }
}
