//! Each scenario's length, first player and forces, against the printed lists.

use itertools::Itertools;

use super::{Nation::*, *};

/// Accepts the default set-up and plays to the first player turn. Every die is a 3.
pub fn opening(id: &str) -> String {
    let mut game = Fixture::scenario(id).start();
    let mut steps = Vec::new();
    while !game.now().phase.is_in_player_turn() {
        if let Phase::Deployment(_) = game.now().phase {
            steps.push(game.now().player);
        }
        match game.play.chance().map(|chance| chance.count) {
            Some(count) => game.roll(&vec![3; count as usize]),
            None => game.as_proposed(),
        };
    }
    assert!(
        !game.events.iter().any(|it| matches!(it, Event::Stocked { cause: Cause::NoBase, .. })),
        "{id} has no base"
    );
    let now = game.now();
    format!("set-up {steps:?}, then {:?} on {} for {} turns", now.player, now.date, now.scenario.turns)
}

// rule: S0.1, S1.0, S1.1, S2.0, S2.1, S3.0, S3.1, S4.0, S4.1, S5.0, S5.1, S5.3, S6.0, S6.1, S6.3
// rule: S7.0, S7.1, S8.0, S8.1, S9.0, S9.1, S9.3, S10.0, S10.1, S10.3
#[test]
fn each_scenario_runs_its_starting_sequence_and_opens_on_its_date() {
    let expected = [
        "set-up [Axis], then Axis on 3/9/39 for 4 turns",
        "set-up [Axis], then Axis on 3/5/40 for 22 turns",
        "set-up [Soviet, Axis], then Axis on 1/7/41 for 20 turns",
        "set-up [Axis, Allies], then Axis on 1/7/42 for 47 turns",
        "set-up [Soviet, Axis, Soviet, Axis], then Soviet on 1/7/42 for 30 turns",
        "set-up [Soviet, Axis, Soviet, Axis], then Axis on 2/7/43 for 18 turns",
        "set-up [Allies], then Allies on 4/7/43 for 48 turns",
        "set-up [Allies], then Allies on 2/6/44 for 28 turns",
        "set-up [Soviet, Axis, Soviet], then Soviet on 4/6/44 for 20 turns",
        "set-up [Allies, Axis, Soviet], then Axis on 3/13/44 for 27 turns",
    ];
    assert_eq!(ALL.map(opening), expected);
}

// rule: S1.2
#[test]
fn poland() {
    SetUp::of("poland")
        .has(German, "52x6-5 7x10-8 7x8-8 2x3-8 1x3-3kg 2xrepair")
        .has(Polish, "28x4-4 12x2-4 1x3-5 2x1-6 11x1-3")
        .stacks("C5521", "6-5 6-5 6-5")
        .stacks("C5622", "10-8 10-8 8-8 8-8")
        .stacks("G0714", "6-5 6-5 6-5 6-5")
        .stacks("G1018", "1-3 6-5")
        .stacks("G0421", "1-6")
        .air_and_rail(&[(20, 15), (2, 5)]);
}

// rule: S2.2
#[test]
fn france_1940() {
    SetUp::of("france-1940")
        .has(German, "99x6-5 10x10-8 6x8-8 2x3-8 1x6-3 1x3-3 3x2-5 2xrepair")
        .has(Commonwealth, "10x8-10 1x3-8")
        .has(French, "66x3-4 4x2-4 3x6-6 2x3-6 4x2-6 3x1-6 7x3-10 2x1-3")
        .has(Belgian, "16x3-4 2x1-10 2x1-3")
        .has(Dutch, "8x3-4 1x2-4")
        .stacks("C3311", "10-8 10-8 6-5 6-5")
        .stacks("C3014", "3-4 3-4 3-4 8-10")
        .stacks("C2604", "2-6")
        .air_and_rail(&[(28, 20), (10, 10)]);
}

// rule: S3.2
#[test]
fn barbarossa() {
    let map = Fixture::scenario("barbarossa").rules().map;
    let is_soviet = |hex: Hex| map.region(Region::Soviet1941).contains(hex);
    let rifles = 171 + map.hexes_of(|place| place.port.is_some() && is_soviet(place.hex)).count();
    SetUp::of("barbarossa")
        .has(German, "87x6-5 1x6-5kg 17x10-8 12x8-8 2x3-8 9x6-3 1x7-5 4xrepair 3xsupply")
        .has(Finnish, "17x4-5")
        .has(Rumanian, "14x2-4 3x1-3 2x1-6")
        .has(Nation::Soviet, &format!("{rifles}x1-4 15x3-5 43x2-5 10x0-1-10 9x1-3 3x10-1-10 2xrepair 1xsupply"))
        .stacks("H2021", "1-4")
        .air_and_rail(&[(26, 10), (3, 60)]);
}

// rule: S4.2
#[test]
fn north_africa() {
    SetUp::of("north-africa")
        .has(German, "2x10-8 1x8-8 5xsupply")
        .has(Italian, "2x4-6 2x3-6 4x2-4")
        .has(Commonwealth, "2x9-8 1x9-8kg 3x8-10 8x8-10kg 1x3-8 3x3-10 1x0-1-0 1xsupply 1xrepair")
        .has(Vichy, "2x1-3 7x1-4 1x1-6")
        .stacks("E3716", "0-1-1 2-10 3-10 3-8")
        .stacks("E3718", "10-8 10-8 4-6")
        .air_and_rail(&[(10, 0), (10, 5)]);
}

// rule: S5.2
#[test]
fn stalingrad() {
    let soviets = "6x9-6 8x8-6 11x3-5 18x2-5 8x2-3 6x1-3 25x5-5 31x4-4 84x1-4 11x0-1-10 \
        2x9-6kg 1x5-5kg 3x4-4kg 1x10-1-10 6xrepair 3xsupply";
    let set_up = SetUp::of("stalingrad");
    set_up
        .has(German, "17x10-8 10x8-8 2x3-8 85x6-5 2x10-8kg 2x8-8kg 53x6-5kg 4xrepair 3xsupply")
        .has(Finnish, "20x4-5")
        .has(Hungarian, "9x2-4 2x1-6")
        .has(Italian, "4x2-4 1x1-6")
        .has(Rumanian, "16x2-4 1x1-6")
        .has(Nation::Soviet, soviets)
        .stacks("H2021", "0-1-10 1-4 4-4")
        .air_and_rail(&[(9, 60), (26, 10)]);
    // The Axis has converted its six branches, and no other line.
    let Position { rails, broad_gauge, .. } = &set_up.0.position;
    let is_converted = |at: Hex| rails.axis.contains(at) && !broad_gauge.contains(at);
    assert!(hexes("G3010 G1923 G3222 H2307 H2601").into_iter().all(is_converted));
    assert!(!hexes("G1811 G3531 H3307 H1613").into_iter().any(is_converted));
}

// rule: S6.2
#[test]
fn kursk() {
    SetUp::of("kursk")
        .has(German, "14x10-8 7x8-8 2x3-8 5x11-8 59x6-5 2x10-8kg 80x6-5kg 3xrepair 3xsupply")
        .has(Finnish, "22x4-5")
        .has(Hungarian, "3x2-4")
        .has(Rumanian, "7x2-4")
        .has(Nation::Soviet, "12x9-6 26x8-6 20x2-3 20x5-5 23x4-4 105x1-4 26x0-1-10 15x10-1-10 6xrepair 5xsupply")
        .air_and_rail(&[(22, 10), (13, 60)]);
}

// rule: S7.2
#[test]
fn italy() {
    SetUp::of("italy")
        .has(Italian, "2x2-10 20x2-4 1x1-6 2x3-6 2x4-6")
        .has(German, "1x3-8 2x10-8 1x7-5 3x8-8 1x13-8")
        .has(Commonwealth, "2x3-10 4x8-10 1x9-10")
        .has(Us, "1x11-8 3x8-10")
        .stacks("D2607", "3-6 3-6 4-6")
        .stacks("D2620", "13-8")
        .air_and_rail(&[(22, 0), (12, 3)]);
}

// rule: S8.2
#[test]
fn france_1944() {
    let set_up = SetUp::of("france-1944");
    set_up
        .has(German, "3x13-8 6x10-8 1x11-8 13x6-5 29x0-5-1 2x7-5")
        .has(Commonwealth, "10x8-10 4x3-10 6x9-8 10x3-8 2x9-10 2xsupply 1xrepair")
        .has(FreeFrench, "2x9-8 6x8-10")
        .has(Us, "16x8-10 2x11-8 4x9-8 3x9-10 5xsupply 2xrepair")
        .stacks("B1033", "0-5-1")
        .stacks("C1203", "6-5 7-5")
        .air_and_rail(&[(154, 10), (8, 7)]);
    assert!(
        hexes("B1033 C1702 C3106 C3305 C3114 C3509 C2704").iter().all(|it| set_up.0.position.forts.contains_key(it))
    );
}

// rule: S9.2
#[test]
fn army_group_center() {
    let set_up = SetUp::of("army-group-center");
    set_up
        .has(German, "9x10-8 1x8-8 3x13-8 3x11-8 43x6-5 5x10-8kg 4x8-8kg 92x6-5kg 6xrepair 3xsupply")
        .has(Finnish, "22x4-5")
        .has(Hungarian, "1x1-6 9x2-4")
        .has(Rumanian, "1x1-6 10x2-4")
        .has(Nation::Soviet, "5x9-6 7x8-6 20x2-3 40x5-5 30x4-4 60x1-4 32x0-1-10 15x10-1-10 6xrepair 6xsupply")
        .air_and_rail(&[(30, 60), (10, 10)]);
    assert_eq!(set_up.0.position.forts.keys().join(" "), "G2326 G2524 G2620 G2622");
}

// rule: S10.2
#[test]
fn germany_1945() {
    let germans = "110x6-5 98x6-5kg 16x0-5-1 18x8-8 2x8-8kg 3x13-8 4x11-8 7x11-8kg 24x10-8 1x10-8kg \
        4x3-8 4x7-5 3x2-3 3xsupply";
    let soviets = "5x9-6 7x8-6 20x2-3 40x5-5 31x4-4 33x1-4 32x0-1-10 18x10-1-10 4x9-6kg 8x8-6kg 19x4-4kg \
        6xsupply 6xrepair";
    SetUp::of("germany-1945")
        .has(German, germans)
        .has(Hungarian, "14x2-4 5x1-6 3x1-3")
        .has(Italian, "3x2-4")
        .has(Us, "42x8-10 3x11-8 6x9-8 5x9-10 4xsupply 2xrepair")
        .has(Commonwealth, "20x8-10 11x3-10 10x9-8 12x3-8 1x9-10 1xsupply 2xrepair")
        .has(AlliedItalian, "2x2-4 1x1-6")
        .has(Nation::Soviet, soviets)
        .has(Bulgarian, "7x2-4 1x1-3")
        .has(Rumanian, "3x2-4")
        .has(Yugoslav, "19x2-5 6x0-5-0")
        .stacks("C2917", "3-8 3-8")
        .stacks("G1012", "6-5")
        .air_and_rail(&[(27, 20), (200, 10), (75, 60)]);
}
