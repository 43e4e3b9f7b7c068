//! Two to five players.

use engine::{Rules, Setup, save::Parts};

use crate::support::*;

fn seated(scenario: &str, options: &[&str]) -> Result<engine::Game<ThirdReich>, String> {
    let options = options.iter().map(|&option| option.to_owned()).collect();
    let setup = Setup { id: 1, scenario: scenario.into(), options, seed: 1 };
    engine::Game::new(setup, &data::embedded(scenario)).map_err(|bad| bad.to_string())
}

/// The majors that each seat is asked for.
fn players(game: &engine::Game<ThirdReich>) -> Vec<Vec<Nation>> {
    let (rules, position) = (game.play().rules(), game.play().position());
    let asked = |nation| rules.decider(position, &Decision { nation, question: Question::Intercept });
    let majors = [Germany, Italy, Britain, France, UnitedStates, Ussr];
    rules.seats().iter().map(|seat| majors.into_iter().filter(|&major| asked(major) == seat).collect()).collect()
}

// rule: 1.1
#[test]
fn each_number_of_players_shares_out_the_majors_and_a_save_keeps_it() {
    let west: &[Nation] = &[Britain, France, UnitedStates];
    let seatings: [(&[&str], &[&[Nation]]); 4] = [
        (&[], &[&[Germany, Italy], &[Britain, France, UnitedStates, Ussr]]),
        (&[THREE_PLAYERS], &[&[Germany, Italy], west, &[Ussr]]),
        (&[FOUR_PLAYERS], &[&[Germany], &[Italy], west, &[Ussr]]),
        (&[FIVE_PLAYERS], &[&[Germany], &[Italy], &[Britain], &[France, UnitedStates], &[Ussr]]),
    ];
    for (options, majors) in seatings {
        let game = seated("campaign-1939", options).unwrap();
        assert_eq!(players(&game), majors);
        let reopened = engine::Game::open(Parts::from_file(game.export().as_bytes()).unwrap()).unwrap();
        assert_eq!(players(&reopened), majors);
    }
}

// rule: 1.1
#[test]
fn seating_changes_no_rule() {
    let first_turn = |options: &[&str]| {
        let mut game = seated("campaign-1939", options).unwrap();
        let turn = game.play().position().turn;
        while let Some(decision) = game.play().decision().filter(|_| game.play().position().turn == turn) {
            game.answer(game.play().rules().default_answer(game.play().position(), decision)).unwrap();
        }
        game.play().position().clone()
    };
    assert_eq!(first_turn(&[FIVE_PLAYERS]), first_turn(&[]));
}

// rule: 1.1, 8.4
#[test]
fn sharing_a_seat_does_not_let_one_major_give_up_anothers_unit() {
    let allies = Fixture::new().flat().brps(Italy, 20).ally(Italy, Germany);
    let fixture = allies.unit(Italy, "1-3 INF", "1714 1714").unit(Germany, "3-3 INF", "1614");
    let mut game = fixture.chit(Germany, Chit::Attrition);
    game.act(Action::Centre(hex("1614"))).march("1614 1714");
    let verdicts = [0, 2].map(|unit| game.verdict(Action::Eliminate(UnitId(unit))));
    assert_eq!(verdicts, ["8.4", "allowed"]);
}

#[test]
fn a_seating_that_does_not_fit_is_refused() {
    let refusal = |scenario, options| seated(scenario, options).err().unwrap();
    assert!(refusal("poland-1939", &[THREE_PLAYERS]).contains("for two players"));
    assert!(refusal("campaign-1939", &[THREE_PLAYERS, FIVE_PLAYERS]).contains("more than one"));
}
