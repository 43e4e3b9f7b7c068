use hexfront_war_in_europe::charts::CombatResult::*;

use super::*;
use crate::support::*;

const POOL: &str = "German infantry-replacement west";
const MECHANIZED_POOL: &str = "German mechanized-replacement west";

fn rebuild(unit: u16) -> Command {
    Command::Rebuild { unit: UnitId(unit), front: Some(Front::West), upgrade: false }
}

fn battlegroups(points: u16) -> Fixture {
    Fixture::west().stock(POOL, points).units(4, INFANTRY, "D1010").marked(Mark::Reduced)
}

// rule: 18.0, 18.1, 18.11
#[test]
fn a_pool_rebuilds_one_unit_for_each_six_points_or_part_of_six() {
    for (points, units) in [(1, 1), (6, 1), (7, 2), (13, 3)] {
        let mut game = battlegroups(points).turn(Axis);
        (0..units).for_each(|unit| _ = game.give(rebuild(unit)));
        assert_ne!(game.may(rebuild(units)), ALLOWED);
        assert_eq!((game.stock(POOL), game.faces("D1010").matches("6-5").count()), (points - units, units.into()));
    }
}

// rule: 18.12, 18.13, 11.33
#[test]
fn a_rebuilt_unit_rests_for_the_turn_and_can_be_rebuilt_again() {
    let fixture = Fixture::west().stock(POOL, 2).unit(INFANTRY, "D1010").marked(Mark::Reduced).unit(INFANTRY, "D0910");
    let mut game = fixture.units(3, BRITISH, "D1009").turn(Axis);
    assert_eq!(game.give(rebuild(0)).done().may_march("D1010-11"), "18.13");
    assert_eq!(game.done().may_attack("D1010", "D1009"), "18.13");
    game.skip_to("Allies: Combat").fight("D1009", "D1010", Dr).done().end_turn();
    assert_eq!([game.faces("D1010"), game.give(rebuild(0)).faces("D1010")], ["1-5", "6-5"]);
}

// rule: 18.14, 18.11, 18.18
#[test]
fn a_supplied_unit_draws_on_points_of_its_own_kind_nation_and_front() {
    let fixture = battlegroups(6).unit(PANZER, "D1011").marked(Mark::Reduced).front(Front::South, "D1013");
    let fixture = fixture.unit("Italian 4-4/1-4 infantry division", "D1012").marked(Mark::Reduced);
    let game = fixture.unit(INFANTRY, "D1013 D4010").marked(Mark::Reduced).turn(Axis);
    assert_eq!([4, 5, 6, 7].map(|unit| game.may(rebuild(unit))), ["18.14", "18.14", "18.14", "18.18"]);
}

// rule: 18.0, 18.14, 18.17
#[test]
fn a_lost_minor_unit_returns_in_a_home_city_and_a_lost_battlegroup_never() {
    let fixture = Fixture::west().stock(POOL, 12).city("D1010").off_map(WEAKLING, Whereabouts::Dead);
    let mut game = fixture.off_map(INFANTRY, Whereabouts::Dead).marked(Mark::Reduced).turn(Axis);
    assert_eq!(game.give(rebuild(0)).may(rebuild(1)), "18.17");
    let enter = |at| Command::Enter { unit: UnitId(0), hex: hex(at), entrained: false };
    assert_ne!(game.may(enter("D1010")), ALLOWED);
    assert_eq!(game.give(enter("D0610")).faces("D0610"), "1-5");
    assert!(game.unit(0).is(Mark::Resting));
}

// rule: 18.15
#[test]
fn a_static_division_may_be_rebuilt_as_infantry() {
    for (upgrade, face) in [(false, "0-5-1"), (true, "6-5")] {
        let mut game = Fixture::west().stock(POOL, 1).unit(STATIC, "D1010").marked(Mark::Reduced).turn(Axis);
        assert_eq!(game.give(Command::Rebuild { unit: UnitId(0), front: None, upgrade }).faces("D1010"), face);
    }
}

// rule: 18.16, 18.3
#[test]
fn transferred_points_count_for_their_old_front_and_serve_the_new_one_next_turn() {
    let send = |points| Command::Transfer { stock: POOL.parse().unwrap(), to: Front::South, points };
    let mut game = battlegroups(7).turn(Axis);
    assert_eq!(game.may(send(8)), "18.3");
    assert_eq!(game.give(send(5)).give(rebuild(0)).give(rebuild(1)).stock(POOL), 0);

    let mut game = battlegroups(1).front(Front::South, "D1010").turn(Axis);
    assert_eq!(game.give(send(1)).may(rebuild(0)), "18.14");
    assert_eq!(game.end_turn().may(rebuild(0)), ALLOWED);
}

// rule: 18.3
#[test]
fn the_phase_waits_for_a_transfer_that_a_battlegroup_needs() {
    let fixture = Fixture::west().stock(POOL, 1).front(Front::South, "D1010").unit(INFANTRY, "D1010");
    fixture.clone().turn(Axis).expect("Axis: Movement");
    fixture.marked(Mark::Reduced).turn(Axis).expect("Axis: Reinforcement");
}

// rule: 18.2, 18.21, 18.22, 18.23, 18.24, 18.25, 18.26, 18.27, 18.28, 18.29
#[test]
fn each_kind_of_unit_has_its_price() {
    for (counter, price) in [
        (INFANTRY, [1, 0]),
        (MOTORIZED, [1, 0]),
        (PANZER, [0, 1]),
        ("German 8-8/2-8 mechanized division", [0, 1]),
        (WEAKLING, [1, 0]),
        ("German 3-8 armour brigade", [0, 1]),
        ("German 13-8/3-8 armour division", [0, 2]),
        ("German 11-8/2-8 mechanized division", [0, 2]),
        (CAVALRY, [1, 0]),
        (PARATROOPS, [2, 0]),
        ("German 2-5 airborne brigade", [1, 0]),
        ("German 2-5 airborne regiment", [0, 0]),
        (TRUCKS, [0, 0]),
        (REPAIR, [0, 0]),
    ] {
        let fixture = Fixture::west().stock(POOL, 2).stock(MECHANIZED_POOL, 2);
        let fixture = match counter.contains('/') {
            true => fixture.unit(counter, "D1010").marked(Mark::Reduced),
            false => fixture.off_map(counter, Whereabouts::Dead),
        };
        let mut game = fixture.phase(Axis, Phase::Reinforcement);
        if price == [0, 0] {
            assert_eq!(game.may(rebuild(0)), "18.29", "{counter}");
        } else {
            game.give(rebuild(0));
            assert_eq!([POOL, MECHANIZED_POOL].map(|pool| 2 - game.stock(pool)), price, "{counter}");
        }
    }
}

// rule: 6.11, 6.13
#[test]
fn a_battlegroup_on_a_train_becomes_a_corps_only_if_the_railways_can_carry_it() {
    for (capacity, verdict) in [(2, "6.13"), (3, ALLOWED)] {
        let fixture = Fixture::east().stock("Soviet infantry-replacement west", 1).unit(RIFLE_CORPS, "D1410");
        let fixture = fixture
            .marked(Mark::Reduced)
            .marked(Mark::Entrained)
            .with_scenario(|it| it.rail_capacity.soviet = capacity);
        assert_eq!(fixture.phase(Soviet, Phase::Reinforcement).may(rebuild(0)), verdict);
    }
}

// rule: E2.14
#[test]
fn finns_that_are_due_while_the_enemy_occupies_helsinki_are_forfeited() {
    let due = |turn| Whereabouts::Due { turn, entry: None };
    let finns = "Finnish 4-5/1-5 infantry division";
    let fixture = Fixture::east().script(Script::Kursk).off_map(finns, due(2)).off_map(finns, due(3));
    let game = fixture.unit(INFANTRY, "D0610").unit(RIFLES, "G2402").turn(Axis);
    assert_eq!([game.unit(0).at, game.unit(1).at], [Whereabouts::Gone, due(3)]);
}
