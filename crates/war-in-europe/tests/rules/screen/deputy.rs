use engine::mail::{Brief, Deputy, Exception, Orders};
use hexfront_war_in_europe::charts::CombatResult;

use super::*;

fn ordered(game: &Game, orders: &Orders, is_distant: bool) -> Option<Action> {
    let (play, brief) = (&game.play, Brief { orders, is_distant });
    let answer = play.rules().by_order(play.position(), play.decision().unwrap(), &brief)?.answer;
    assert_eq!(play.check(&answer), Ok(()));
    Some(answer.action)
}

fn general(policy: &str, instruction: &str) -> Orders {
    Orders { general: [(policy.into(), instruction.into())].into(), ..Orders::default() }
}

#[test]
fn a_distant_defender_retreats_unless_a_hex_or_a_unit_is_to_be_held() {
    let mut game = Fixture::west().units(2, INFANTRY, "D0910").unit(BRITISH, "D1010").combat(Axis);
    game.fight("D0910", "D1010", CombatResult::Dr);
    assert!(matches!(ordered(&game, &Orders::default(), true), Some(Action::Shift(_))));
    assert_eq!(ordered(&game, &Orders::default(), false), None);
    let rules = game.play.rules();
    let charges = rules.subjects(game.play.position(), rules.seat_of(Allies), screen::space(hex("D1010")));
    assert_eq!(charges.len(), 2);
    for charge in charges {
        let exceptions =
            vec![Exception { policy: "retreat".into(), subject: charge.subject, instruction: "never".into() }];
        assert_eq!(ordered(&game, &Orders { exceptions, ..Orders::default() }, true), Some(Action::Done));
    }

    // A player's own chores are done only on request.
    game.as_proposed().expect("Axis: Advance");
    assert_eq!(ordered(&game, &Orders::default(), true), None);
    assert!(matches!(ordered(&game, &general("advance", "usual"), false), Some(Action::Shift(_))));
}

#[test]
fn only_the_player_who_would_be_waited_for_commits_by_order() {
    let fixture = Fixture::west().stock("German air west", 4).stock("Commonwealth air west", 4);
    let mut game = fixture.phase(Axis, Phase::AirCommitment);
    assert_eq!(ordered(&game, &Orders::default(), true), None);
    assert_eq!(ordered(game.as_proposed(), &Orders::default(), true), Some(Action::Commit));
}

#[test]
fn the_reinforcement_phase_can_be_left_to_an_order() {
    let fixture = Fixture::west().off_map(INFANTRY, Whereabouts::Due { turn: 2, entry: None });
    let (mut game, orders) = (fixture.phase(Axis, Phase::Reinforcement), general("reinforce", "usual"));
    game.act(ordered(&game, &orders, false).unwrap());
    assert_eq!((game.unit(0).hex(), ordered(&game, &orders, false)), (Some(hex("D0610")), Some(Action::Done)));
}
