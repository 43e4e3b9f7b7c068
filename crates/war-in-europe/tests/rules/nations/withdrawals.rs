//! What the Axis gets and gives up in the east (E2.0, E6.0).

use super::*;
use hexfront_war_in_europe::scenario::{Entry, Gate, Manner};

fn with_entry(fixture: Fixture, hexes: &str, manner: Manner) -> Fixture {
    let gates = vec![Gate { hexes: area(hexes), manner, until: None, after: None }];
    let entry = Entry { name: "the edge".into(), nations: vec![Nation::German], gates, infantry_first: false };
    fixture.with_scenario(|scenario| scenario.entries.push(entry))
}

fn enter(unit: u16, at: &str, entrained: bool) -> Command {
    Command::Enter { unit: UnitId(unit), hex: hex(at), entrained }
}

// rule: E2.1, E2.11
#[test]
fn a_reinforcement_pays_for_its_first_hex_and_counts_as_supplied() {
    let edge = with_entry(eastern_front(), "G0101-20", Manner::Edge).off_map(INFANTRY, DUE);
    let mut game = edge.off_map(INFANTRY, Whereabouts::Due { turn: 3, entry: None }).turn(Axis);
    assert_eq!([game.may(enter(2, "G0110", false)), game.may(enter(1, "G0210", false))], ["E2.1", "E2.11"]);
    game.give(enter(1, "G0110", false)).done();
    game.march("G0110-14").expect("Axis: Movement");
    let mut game = with_entry(eastern_front(), "G0110", Manner::Edge).off_map(INFANTRY, DUE).turn(Axis);
    game.give(enter(1, "G0110", false)).done().march("G0110-15").expect("dice 1");
}

// rule: E2.11
#[test]
fn a_reinforcement_enters_an_enemy_zone_only_onto_a_friend_and_a_train_takes_capacity() {
    let edge = with_entry(eastern_front(), "G0101-20", Manner::Edge).railway(Axis, "G0101-03").off_map(INFANTRY, DUE);
    let front = edge.unit(RIFLES, "G0110").unit(INFANTRY, "G0111");
    let game = front.clone().turn(Axis);
    assert_eq!(["G0109", "G0110", "G0111"].map(|at| game.may(enter(1, at, false))), ["E2.11", "E2.11", ALLOWED]);
    assert_eq!(game.may(enter(1, "G0102", true)), ALLOWED);
    assert_eq!(front.with_scenario(|it| it.rail_capacity.axis = 0).turn(Axis).may(enter(1, "G0102", true)), "6.11");
}

// rule: E2.11
#[test]
fn a_city_may_be_overstacked_until_the_movement_phase_ends() {
    let mut game = with_entry(eastern_front(), "D0810", Manner::Placed)
        .units(4, INFANTRY, "D0810")
        .off_map(INFANTRY, DUE)
        .turn(Axis);
    game.give(enter(5, "D0810", false)).done().done().expect("Axis: Overstack").as_proposed();
    assert_eq!(game.ids("D0810").len(), 4);
}

// rule: E2.21
#[test]
fn four_air_points_leave_on_each_of_two_dates() {
    let left = |date| {
        close_turn(eastern_front().date(date).stock("German air east", 9).front(Front::East, "D0610"))
            .stock("German air east")
    };
    assert_eq!(["1/13/41", "2/13/41", "4/13/42"].map(left), [9, 5, 5]);
}

// rule: E6.0
#[test]
fn reinforcements_do_not_take_the_luftwaffe_past_its_limit() {
    let strength = |date| {
        let due = Delivery { turn: 2, stock: "German air east".parse().unwrap(), points: 20 };
        eastern_front()
            .date(date)
            .stock("German air east", 20)
            .after(Event::Scheduled(due))
            .turn(Axis)
            .stock("German air east")
    };
    assert_eq!(["1/7/41", "1/7/42", "1/7/43"].map(strength), [30, 26, 22]);
}

fn exit(unit: u16, path: &str) -> Command {
    Command::Move(Move { unit: UnitId(unit), path: hexes(path), exits: true })
}

// rule: E2.22
#[test]
fn a_unit_withdraws_off_the_west_edge_for_one_more_point() {
    let game = eastern_front().source(Axis, "G0110").unit(PANZER, "G0110 G0210").movement(Axis);
    assert_eq!([game.may(exit(1, "G0111-17")), game.may(exit(1, "G0111-18"))], [ALLOWED, "5.6"]);
    assert_eq!(game.may(exit(2, "")), "5.27");
}

// rule: E2.21, E2.22, E2.23
#[test]
fn a_stronger_unit_may_go_instead_and_the_soviets_take_what_is_still_owed() {
    let army = eastern_front().date("3/6/44").source(Axis, "G0110");
    let army =
        army.unit("German 13-8/3-8 armour division", "G0110").unit(PANZER, "D0810 D0811").unit(INFANTRY, "D0812");
    let mut game = army.movement(Axis);
    game.give(exit(1, "")).end_turn().expect("Soviet: Demand");
    assert_eq!([&[0, 2, 3][..], &[4], &[2, 2], &[999]].map(|units| game.may_pick(units)), ["E2.23"; 4]);
    game.pick(&[2, 3]);
    assert_eq!([1, 2, 3].map(|unit| game.whereabouts(unit)), ["Exited"; 3]);
}

// rule: E2.22
#[test]
fn a_reinforcement_may_be_withdrawn_as_it_comes() {
    let mut game = with_entry(eastern_front(), "G0110", Manner::Edge).off_map(PANZER, DUE).turn(Axis);
    assert_eq!(game.as_proposed().done().give(exit(1, "")).whereabouts(1), "Exited");
}

// rule: E2.21, 42.29
#[test]
fn the_italians_go_home_with_eighteen_german_divisions_in_1943() {
    let army = eastern_front().date("1/8/43").unit(ITALIAN, "D0810").units(2, PANZER, "D0701-10");
    let mut game = close_turn(army.unit("German 11-8/3-8 armour division", "D0811"));
    game.expect("Soviet: Demand").as_proposed();
    assert_eq!((game.whereabouts(1), game.now().army(Axis).count()), ("Gone".into(), 4));
}

// rule: 42.39
#[test]
fn hungarians_are_home_by_1944_and_stay_there() {
    let mut game =
        close_turn(eastern_front().date("4/13/43").country(Country::Hungary, "D0810").unit(HUNGARIAN, "D0810 D0910"));
    assert_eq!((game.whereabouts(2), game.skip_to("Axis: Movement").may_march("D0810-11")), ("Gone".into(), "42.39"));
}
