//! Targets, and the secret allocation.

use engine::mail::{Brief, Deputy};

use super::*;

// rule: 24.0, 24.24, 24.6, 24.73, 24.74
#[test]
fn a_base_names_up_to_three_targets_in_range_and_has_a_bomber_for_each() {
    let line = |fixture: Fixture| fixture.railway(Axis, "D1110-14").railway(Axis, "H3010-11").date("1/1/44");
    let game = line(war(4, 0)).bombing_stage(Allies, Stage::Targets);
    assert_eq!(game.now().weather(), Weather::Snow);
    let verdicts = ["D1010 D0610 D1112", "D1010 D0610 D1112 D0810", "D1010 D1010", "D1210", "D1410", "H3010"];
    assert_eq!(verdicts.map(|it| game.verdict(routes(it))), [ALLOWED, "24.24", "24.73", "24.1", "24.6", "24.0"]);
    assert_eq!(war(1, 0).bombing_stage(Allies, Stage::Targets).verdict(routes("D1010 D0610")), "24.74");
}

// rule: 24.2, 24.27
#[test]
fn a_base_that_is_unsupplied_or_face_down_sends_no_strike() {
    let from = |base| Targeting { routes: vec![Route { base: hex(base), target: hex(MINE) }], arrivals: Vec::new() };
    let game = war(4, 0).base("D4010", 4, 0).bombing_stage(Allies, Stage::Targets);
    assert_eq!([BASE, "D4010"].map(|base| game.verdict(from(base).into())), [ALLOWED, "24.27"]);
    let game = war(4, 0).bombing(|it| it.bases[0].status = Status::Building).bombing_stage(Allies, Stage::Targets);
    assert_eq!(game.verdict(from(BASE).into()), "24.21");
}

// rule: 23.11
#[test]
fn new_points_fly_at_once_and_wait_only_while_there_is_no_base() {
    let delivered = |fixture: Fixture| fixture.stock("Commonwealth bomber", 2).stock("Commonwealth escort", 1);
    let mut game = delivered(war(0, 0)).bombing_stage(Allies, Stage::Targets);
    assert_eq!(game.verdict(routes(MINE)), "23.11");
    game.as_proposed().as_proposed().expect("dice 2");
    assert_eq!((game.bombing().bases[0].escorts, game.stock("Commonwealth bomber")), (1, 0));
    let mut game = delivered(war(0, 0)).bombing(|it| it.bases.clear()).bombing_stage(Allies, Stage::Targets);
    assert_eq!(game.done().stock("Commonwealth bomber"), 2);
}

// rule: 24.23, 24.26, 24.7, 24.73, 24.74
#[test]
fn each_target_gets_one_lettered_strike_out_of_its_base() {
    let game = war(50, 3).raid("D1010 D0610");
    let verdicts = [
        &[(C, 49, 0), (A, 1, 3)][..],
        &[(A, 5, 0)],
        &[(A, 1, 0), (A, 1, 0)],
        &[(A, 5, 0), (B, 0, 3)],
        &[(A, 50, 0), (B, 1, 0)],
        &[(A, 1, u16::MAX), (B, 1, u16::MAX)],
    ];
    assert_eq!(verdicts.map(|it| game.may_lay(strikes(it))), [ALLOWED, "24.73", "24.23", "24.74", "24.7", "24.7"]);
    assert_eq!([game.verdict(Action::Done), game.may_lay(interception(&[]))], ["24.1"; 2]);
}

// rule: 24.1, 24.52, 24.75, 24.76
#[test]
fn strikes_stay_secret_until_the_interceptors_have_guessed_their_letters() {
    let mut game = war(6, 0).interceptors(Front::West, 5).raid("D1010 D0610");
    game.answer(strikes(&[(C, 4, 0), (A, 2, 0)])).expect("Axis: Cycle(Allocation)");
    assert!(game.bombing().raids.iter().all(|raid| raid.strike == Strike::default()));
    assert_eq!(game.may_lay(interception(&[watch(A, 3, 3)])), "24.52");
    game.answer(interception(&[watch(B, 2, 0), watch(C, 3, 0)]));
    assert_eq!(game.bombing().raids.iter().map(|raid| raid.met.within).collect::<Vec<_>>(), [3, 0]);
}

// rule: 24.53
#[test]
fn interceptors_defend_only_their_own_front() {
    let fixture = war(6, 0).front(Front::South, FACTORY).interceptors(Front::West, 4);
    let mut game = fixture.clone().raid("D1010 D0610");
    game.answer(strikes(&[(A, 3, 0), (B, 3, 0)]));
    assert_eq!(game.may_lay(interception(&[Watch { front: Front::South, ..watch(B, 1, 0) }])), "24.53");
    assert_eq!(game.answer(interception(&[watch(B, 4, 0)])).bombing().raids[1].met, Patrol::default());
    fixture.raid(FACTORY).as_proposed().expect("dice 6");
}

#[test]
fn by_mail_both_allocations_are_one_round_and_an_order_intercepts() {
    let mut game = war(6, 0).interceptors(Front::West, 4).raid(MINE);
    let round = |game: &Game| game.play.rules().round(game.play.position());
    let ordered = |game: &Game| {
        let (play, brief) = (&game.play, Brief { orders: &Default::default(), is_distant: true });
        play.rules().by_order(play.position(), play.decision().unwrap(), &brief).map(|it| play.check(&it.answer))
    };
    let first = round(&game);
    assert_eq!(ordered(&game), None);
    assert!(first.is_some() && round(game.as_proposed()) == first);
    assert_eq!(ordered(&game), Some(Ok(())));
}

#[test]
fn an_air_commitment_is_stored_as_it_was_before_there_were_other_secrets() {
    let text = r#"{"fronts":{"west":{"superiority":1,"sea":0,"ground":2}},"directs":true}"#;
    let secret: Secret = serde_json::from_str(text).unwrap();
    assert!(matches!(secret, Secret::Air(_)) && serde_json::to_string(&secret).unwrap() == text);
    let secret = Secret::Bombing(interception(&[watch(A, 1, 2)]));
    assert_eq!(serde_json::from_str::<Secret>(&serde_json::to_string(&secret).unwrap()).unwrap(), secret);
}
