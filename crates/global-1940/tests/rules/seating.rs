//! Two to six players.

use engine::{Rules, Setup};

use crate::support::{seating::*, *};

/// The powers that each seat is asked for.
fn players(game: &engine::Game<Global>) -> Vec<Vec<Power>> {
    let (rules, position) = (game.play().rules(), game.play().position());
    let asked = |power| rules.decider(position, &Decision { power, question: Question::CombatMove });
    let powers = |seat| Power::PLAYERS.into_iter().filter(|&power| asked(power) == seat).collect();
    rules.seats().iter().map(powers).collect()
}

#[test]
fn each_number_of_players_shares_out_the_powers_and_a_save_keeps_it() {
    let (axis, giants, empires): (&[_], &[_], &[_]) =
        (&[Germany, Japan, Italy], &[Ussr, Usa, China], &[Uk, Anzac, France]);
    let seatings: [(&[&str], &[&[Power]]); 5] = [
        (&[], &[axis, &[Ussr, Usa, China, Uk, Anzac, France]]),
        (&[THREE_PLAYERS], &[axis, giants, empires]),
        (&[FOUR_PLAYERS], &[&[Germany, Italy], &[Japan], giants, empires]),
        (&[FIVE_PLAYERS], &[&[Germany, Italy], &[Japan], &[Ussr, Anzac], &[Usa, China], &[Uk, France]]),
        (&[SIX_PLAYERS], &[&[Germany], &[Japan], &[Italy], &[Ussr, Anzac], &[Usa, China], &[Uk, France]]),
    ];
    for (options, powers) in seatings {
        let game = recorded(&data::embedded("short"), options, 1);
        assert_eq!(players(&game), powers);
        assert_eq!(players(&reopened(&game)), powers);
    }
}

#[test]
fn two_numbers_of_players_at_once_are_refused() {
    let setup =
        Setup { id: 1, scenario: "short".into(), options: [THREE_PLAYERS.into(), SIX_PLAYERS.into()].into(), seed: 1 };
    assert!(engine::Game::<Global>::new(setup, &data::embedded("short")).is_err());
}

#[test]
fn seating_changes_no_rule() {
    let first_round = |options| {
        let mut game = recorded(&data::embedded("short"), options, 1);
        while let Some(decision) = game.play().decision().filter(|_| game.play().position().round == 1) {
            game.answer(game.play().rules().default_answer(game.play().position(), decision)).unwrap();
        }
        game.play().position().clone()
    };
    assert!(first_round(&[SIX_PLAYERS]) == first_round(&[]));
}
