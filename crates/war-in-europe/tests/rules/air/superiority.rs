use super::*;

fn directed(missions: [u16; 3]) -> Commitment {
    Commitment { directs: true, ..west(missions) }
}

fn split(points: &[u16]) -> Action {
    Action::Split(points.into())
}

/// So many dice, of which the first `hits` are ones and the rest sixes.
fn dice(count: usize, hits: usize) -> Vec<u8> {
    (0..count).map(|place| if place < hits { 1 } else { 6 }).collect()
}

fn left(game: &Game) -> [u16; 3] {
    ["German", "Commonwealth", "Soviet"].map(|nation| game.stock(&format!("{nation} air west")))
}

fn three_sides(fixture: Fixture, points: [u16; 3]) -> Game {
    let fixture = fixture.players(&[Axis, Allies, Soviet]).source(Soviet, "D1414").stock("Soviet air west", points[2]);
    let mut game = air_war(fixture, points[0], points[1]);
    points.into_iter().for_each(|points| _ = game.answer(directed([points, 0, 0])));
    game
}

// rule: 13.2
#[test]
fn the_stronger_side_attacks_every_enemy_point_once_in_any_groups() {
    let mut game = air_war(Fixture::west(), 6, 3);
    game.answer(directed([6, 0, 0])).answer(directed([3, 0, 0])).expect("Axis: AirGroups");
    assert_eq!([[2, 2, 2], [1, 1, 4], [3, 2, 1]].map(|groups| game.verdict(split(&groups))), [ALLOWED; 3]);
    let wrong: [&[u16]; 5] = [&[3, 3], &[0, 3, 3], &[2, 2, 1], &[u16::MAX, 6, 1], &[]];
    assert_eq!(wrong.map(|groups| game.verdict(split(groups))), ["13.2"; 5]);
}

// rule: 13.21, 13.22
#[test]
fn each_group_rolls_at_its_odds_and_each_defender_replies_even_if_it_dies() {
    let mut game = air_war(Fixture::west(), 6, 3);
    game.answer(directed([6, 0, 0])).answer(west([3, 0, 0])).act(split(&[3, 2, 1])).roll(&[3, 3, 1, 1, 2, 1]);
    assert_eq!(left(&game), [4, 1, 0]);
}

// rule: 13.27
#[test]
fn equal_forces_all_fire_at_one_to_one() {
    let mut game = air_war(Fixture::west(), 2, 2);
    game.answer(directed([2, 0, 0])).answer(west([2, 0, 0])).roll(&[1, 2, 1, 1]);
    assert_eq!(left(&game), [0, 1, 0]);
}

// rule: 13.2
#[test]
fn the_fronts_fight_from_east_to_west() {
    let fixture = two_fronts().hold(Allies, "D1412").stock("German air south", 2).stock("Commonwealth air south", 2);
    let both = Commitment {
        fronts: west([1, 0, 0]).fronts.into_iter().chain(on(Front::South, [2, 0, 0]).fronts).collect(),
        ..Commitment::default()
    };
    air_war(fixture, 1, 1).answer(both.clone()).answer(both).expect("dice 4").roll(&[6; 4]).expect("dice 2");
}

// rule: 13.2, 37.0
#[test]
fn associates_do_not_pool_their_points() {
    let mut game = three_sides(Fixture::west(), [80, 60, 50]);
    game.expect("Axis: AirShares");
    assert_eq!([game.verdict(split(&[80, 0])), game.verdict(split(&[40, 41]))], [ALLOWED, "13.21"]);
}

// rule: 13.21
#[test]
fn in_a_battle_of_three_the_points_that_nobody_attacked_fire_last_and_freely() {
    let mut game = three_sides(Fixture::west().knows(Fact::Estranged, 1), [24, 14, 12]);
    game.act(split(&[18, 6])).as_proposed().roll(&[dice(14, 3), dice(14, 1)].concat());
    game.roll(&[dice(6, 1), dice(6, 1)].concat()).expect("Soviet: AirShares").act(split(&[3, 3]));
    game.roll(&dice(3, 1)).roll(&dice(3, 1));
    assert_eq!(left(&game), [21, 10, 11]);
}

// rule: 13.23, 13.25, 13.26
#[test]
fn eleven_against_five_is_superiority_and_kills_one_more() {
    let mut game = air_war(Fixture::west(), 11, 9);
    game.answer(directed([11, 0, 0])).answer(west([5, 2, 2])).as_proposed().roll(&[6; 10]).expect("Axis: AirKills");
    assert_eq!([game.verdict(split(&[1, 1])), game.verdict(split(&[u16::MAX, 1]))], ["13.23"; 2]);
    game.act(split(&[1, 0]));
    assert_eq!(game.now().flying(Allies, Front::West), Missions { superiority: 5, sea: 1, ground: 2 });
    assert!(game.now().outmatched.allies.contains(&Front::West) && left(&game) == [11, 8, 0]);
}

// rule: 13.23, 13.24
#[test]
fn twice_as_many_is_not_superiority_and_idle_points_are_safe() {
    for (axis, allied, is_outmatched) in [(10, [5, 2, 2], false), (20, [5, 0, 0], true)] {
        let mut game = air_war(Fixture::west().unit(INFANTRY, "D0610"), axis, 9);
        game.answer(west([axis, 0, 0])).answer(west(allied)).roll(&[6; 10]);
        assert_eq!((left(&game)[1], !game.now().outmatched.allies.is_empty()), (9, is_outmatched));
    }
}

// rule: 13.28
#[test]
fn each_unopposed_point_kills_one_on_another_mission() {
    let mut game = air_war(Fixture::west(), 3, 9);
    game.answer(west([3, 0, 0])).answer(west([0, 2, 2]));
    assert_eq!(left(&game), [3, 6, 0]);
}

// rule: 13.29
#[test]
fn there_is_no_air_war_beyond_twelve_hexes_or_across_a_neutral() {
    let apart = |source| Fixture::new().source(Axis, "D0610").source(Allies, source);
    let fights = |fixture| air_war(fixture, 3, 3).answer(west([3, 0, 0])).answer(west([1, 0, 2])).asked() == "dice 2";
    assert_eq!([fights(apart("D2810")), fights(apart("D2910"))], [true, false]);
    assert!(!fights(apart("D2810").neutral("D2001..D2034")));
}
