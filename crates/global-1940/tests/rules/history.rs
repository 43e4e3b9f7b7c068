//! Undo, saves and the umpire's edits.

use engine::{Amendment, Answer};

use crate::support::*;

type Recorded = engine::Game<Global>;

fn act(game: &mut Recorded, action: Action) {
    game.answer(Answer::open(action)).unwrap();
}

fn march(units: &str, path: &str) -> Action {
    Action::Move(vec![Leg::March { groups: groups(Germany, units), path: spaces(path) }])
}

fn as_proposed(game: &mut Recorded) {
    let play = game.play();
    game.answer(engine::Rules::default_answer(play.rules(), play.position(), play.decision().unwrap())).unwrap();
}

fn front() -> Recorded {
    let fixture = Fixture::house().put(Germany, "9 infantry, 9 tank, 2 fighter", "Poland").ipcs(Economy::Germany, 30);
    recorded(&fixture.put(Ussr, "15 infantry, 3 artillery, aaa", "Baltic States").data(), &[], 7)
}

#[test]
fn undo_takes_back_a_blitz_a_declaration_and_a_purchase() {
    let (mut game, mut positions) = (front(), Vec::new());
    let buy = Action::Buy { items: items("2 tank"), repairs: Vec::new() };
    for action in [buy, Action::Declare(Ussr), march("tank", "Poland > Eastern Poland > Belarus")] {
        positions.push(game.play().position().clone());
        act(&mut game, action);
    }
    assert_eq!(game.play().position().holder(space("Eastern Poland")), Some(Germany));
    while let Some(before) = positions.pop() {
        assert!(game.undo().unwrap().is_some() && *game.play().position() == before);
    }
    assert!(!game.can_undo());
}

/// The first dice of a large battle have fallen.
fn in_battle() -> Recorded {
    let mut game = front();
    let path = "Poland > Baltic States";
    for action in [Action::Done, Action::Declare(Ussr), march("9 infantry, 9 tank", path), march("2 fighter", path)] {
        act(&mut game, action);
    }
    act(&mut game, Action::Done);
    game
}

#[test]
fn undo_stops_at_dice() {
    assert!(!in_battle().can_undo());
}

#[test]
fn a_game_saved_at_any_point_of_a_battle_goes_on_just_as_it_would_have() {
    let (mut game, mut saves) = (in_battle(), 0);
    while game.play().position().turn.battle.is_some() {
        let mut copy = reopened(&game);
        assert_eq!(copy.play().decision(), game.play().decision());
        as_proposed(&mut game);
        as_proposed(&mut copy);
        assert_eq!(copy.digest(), game.digest());
        saves += 1;
    }
    assert!(saves >= 4, "{saves}");
}

fn amend(game: &mut Recorded, edits: impl IntoIterator<Item = Event>) -> bool {
    game.amend("axis", Amendment { edits: edits.into_iter().collect(), ..Amendment::default() }).is_ok()
}

#[test]
fn play_goes_on_from_an_umpires_edits_and_the_save_verifies() {
    let (mut game, cause) = (front(), Cause::Umpire);
    let edits = [
        Event::War { by: Germany, on: Ussr, holds: true },
        Event::Control { at: space("Bryansk"), holder: Some(Germany), cause },
        Event::Added { at: space("Bryansk"), groups: groups(Germany, "tank"), cause },
        Event::Treasury { economy: Economy::Ussr, now: 11, cause },
        Event::PhaseBegun(Phase::CombatMove),
    ];
    assert!(amend(&mut game, edits));
    act(&mut game, march("tank", "Bryansk > Russia > Samara"));
    let game = reopened(&game);
    let position = game.play().position();
    assert_eq!((position.treasury(Economy::Germany), position.tokens.contains(&Token::Moscow)), (41, true));
}

#[test]
fn an_edit_that_no_table_could_show_is_refused_and_so_is_one_in_mid_battle() {
    let (mut game, cause) = (front(), Cause::Umpire);
    let added = |at, units| Event::Added { at: space(at), groups: groups(Germany, units), cause };
    let before = game.digest();
    for edit in [
        added("Poland", "cruiser"),
        added("114", "tank"),
        added("114", "transport+tank+tank"),
        added("114", "carrier+UK fighter"),
        added("114", "damaged cruiser"),
        Event::Control { at: space("114"), holder: Some(Germany), cause },
        Event::Facility { at: space("Poland"), facility: AirBase, damage: Some(7), cause },
        Event::TurnBegun { round: 1, power: Dutch },
        Event::War { by: Germany, on: Italy, holds: true },
    ] {
        assert!(!amend(&mut game, [edit.clone()]), "{edit:?}");
    }
    assert_eq!(game.digest(), before);
    assert!(!amend(&mut in_battle(), [added("Poland", "tank")]));
}

#[test]
fn the_players_may_agree_to_go_back_to_before_a_battle() {
    let mut game = in_battle();
    game.go_back("axis", 2).unwrap();
    let game = reopened(&game);
    assert_eq!(game.play().decision().unwrap().question, Question::CombatMove);
    assert_eq!(game.play().position().count(space("Poland"), |_| true), 20);
}
