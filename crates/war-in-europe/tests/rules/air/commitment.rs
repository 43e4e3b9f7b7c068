use super::*;

// rule: 13.0, 13.1, 13.11, 13.12
#[test]
fn each_point_flies_one_mission_on_its_own_front() {
    let game = air_war(two_fronts(), 6, 0);
    assert_eq!([[2, 2, 2], [0, 0, 1]].map(|it| may_commit(&game, west(it))), [ALLOWED; 2]);
    assert_eq!([[2, 2, 3], [u16::MAX; 3]].map(|it| may_commit(&game, west(it))), ["13.12"; 2]);
    assert_eq!(may_commit(&game, on(Front::South, [0, 0, 1])), "13.12");
    assert_eq!(game.verdict(Action::Done), "13.12");
}

// rule: 13.12
#[test]
fn each_front_has_its_own_limit_on_superiority() {
    for (front, limit) in [(Front::East, 30), (Front::South, 60), (Front::West, 120)] {
        let fixture = Fixture::west().front(front, "D0101..D3030").stock(&format!("German air {front}"), 130);
        let game = fixture.phase(Axis, Phase::AirCommitment);
        assert_eq!([limit, limit + 1].map(|it| may_commit(&game, on(front, [it, 0, 5]))), [ALLOWED, "13.12"]);
    }
}

// rule: 13.12
#[test]
fn bad_weather_grounds_a_share_of_the_points() {
    let game = air_war(Fixture::west().date(SNOW), 9, 0);
    assert_eq!([5, 6].map(|ground| may_commit(&game, west([0, 0, ground]))), [ALLOWED, "13.12"]);
}

// rule: 13.12, 13.13, 13.26
#[test]
fn commitments_are_shown_together_and_last_one_turn() {
    let mut game = air_war(Fixture::west(), 4, 4);
    game.answer(west([0, 0, 3])).expect("Allies: AirCommitment");
    assert!(game.now().commitments.is_empty() && game.now().flying(Axis, Front::West).total() == 0);
    game.answer(west([0, 0, 1]));
    assert_eq!([Axis, Allies].map(|side| game.now().flying(side, Front::West).ground), [3, 1]);
    game.end_turn();
    assert_eq!((game.now().flying(Axis, Front::West).total(), game.stock("German air west")), (0, 4));
}

// rule: 13.6, 13.61
#[test]
fn ten_points_may_change_front_and_fly_nothing_else() {
    let mut game = air_war(two_fronts(), 12, 0);
    assert_eq!(may_commit(&game, transferring("German air west", 11, Front::South)), "13.61");
    assert_eq!(may_commit(&game, transferring("German air west", 13, Front::South)), "13.6");
    assert_eq!(may_commit(&game, transferring("Commonwealth air west", 1, Front::South)), "13.6");
    let ten = transferring("German air west", 10, Front::South);
    for missions in [west([0, 0, 3]), on(Front::South, [0, 0, 1])] {
        assert_eq!(may_commit(&game, Commitment { fronts: missions.fronts, ..ten.clone() }), "13.12");
    }
    game.answer(ten);
    assert_eq!([game.stock("German air west"), game.stock("German air south")], [2, 10]);
}

// rule: 13.8, 13.81
#[test]
fn a_front_needs_a_supplied_hex() {
    let game = air_war(two_fronts().front(Front::East, "D5001..D5510"), 3, 0);
    assert_eq!(may_commit(&game, transferring("German air west", 1, Front::East)), "13.81");
}

// rule: 13.62
#[test]
fn ten_points_escape_from_a_front_without_a_base() {
    let mut game = Fixture::west().stock("German air south", 14).movement(Allies);
    game.end_turn();
    assert_eq!([game.stock("German air south"), game.stock("German air west")], [0, 10]);
}

// rule: 13.63, 42.27, 42.62, 43.17
#[test]
fn some_nations_aircraft_are_barred_from_some_fronts() {
    let fronts = two_fronts().front(Front::East, "D0101..D0508 D1510").hold(Allies, "D1510");
    let italian = fronts.clone().aligned(Nation::Italian, Some(Axis)).stock("Italian air west", 2);
    let game = air_war(italian, 2, 0);
    let verdict = |stock, to| may_commit(&game, transferring(stock, 1, to));
    assert_eq!(verdict("Italian air west", Front::East), "13.63");
    assert_eq!([verdict("Italian air west", Front::South), verdict("German air west", Front::East)], [ALLOWED; 2]);
    let polish = fronts.aligned(Nation::Polish, Some(Allies)).stock("Polish air east", 2);
    let game = polish.phase(Allies, Phase::AirCommitment);
    assert_eq!(may_commit(&game, transferring("Polish air east", 1, Front::West)), "13.63");
}

// rule: 13.7, E7.1, E7.11
#[test]
fn lost_points_are_gone_except_for_the_soviets_of_the_later_scenarios() {
    for (script, rebuilt) in [(Script::Stalingrad, vec![]), (Script::Kursk, vec![(1, 12)])] {
        let east = Fixture::east().script(script).front(Front::East, "D0101..D3030");
        let mut game = east.stock("German air east", 1).stock("Soviet air east", 1).phase(Axis, Phase::AirCommitment);
        game.answer(on(Front::East, [1, 0, 0])).answer(on(Front::East, [1, 0, 0]));
        let dice = game.events.len();
        game.roll(&[1, 1]);
        let due = |event: &Event| if let Event::Scheduled(it) = event { Some((it.points, it.turn - 2)) } else { None };
        assert_eq!(game.events[dice..].iter().filter_map(due).collect::<Vec<_>>(), rebuilt);
        assert_eq!(game.stock("German air east"), 0);
    }
}

// rule: 8.4
#[test]
fn transports_that_change_front_fly_there_from_the_next_turn() {
    let mut game = air_war(two_fronts().stock("German air-transport west", 2).unit(INFANTRY, "D0610"), 1, 0);
    game.answer(transferring("German air-transport west", 2, Front::South)).skip_to("Axis: Movement");
    assert_eq!([game.stock("German air-transport west"), game.stock("German air-transport south")], [0, 0]);
    assert_eq!(game.end_turn().skip_to("Axis: Movement").stock("German air-transport south"), 2);
}
