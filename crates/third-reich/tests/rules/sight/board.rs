use engine::screen::{Point, Sight, Space};

use super::*;

#[test]
fn a_point_lies_in_the_hex_around_it_and_off_the_map_in_none() {
    let board = board();
    let Point { x, y } = board.centre(space(&board, "2112"));
    let at = |dx: f64, dy: f64| board.space_at(Point { x: x + dx, y: y + dy });
    assert_eq!([at(55.0, 0.0), at(0.0, -49.0)], [Some(space(&board, "2112")); 2]);
    assert_eq!([at(0.0, 51.0), at(0.0, -9000.0)], [Some(space(&board, "2113")), None]);
}

#[test]
fn an_area_has_its_own_shape_and_an_island_lies_above_its_sea() {
    let mut board = board();
    let area = |x, half: f64| Space {
        slots: Vec::new(),
        centre: Point { x, y: 0.0 },
        shape: vec![[(-half, -half), (half, -half), (half, half), (-half, half)].map(|(x, y)| Point { x, y }).into()],
        ..board.spaces[0].clone()
    };
    board.spaces = vec![area(0.0, 500.0), area(300.0, 20.0)];
    let at = |x| board.space_at(Point { x, y: 0.0 }).map(|space| space.0);
    assert_eq!([at(310.0), at(400.0), at(510.0)], [Some(1), Some(0), None]);
}

#[test]
fn steps_keep_to_their_row_and_stop_at_the_edge() {
    let board = board();
    let walk = |from, x, y| {
        let start = space(&board, from);
        let steps = std::iter::successors(Some(start), |&at| board.step(at, Point { x, y }, board.centre(start)));
        numbers(&board, &steps.skip(1).take(4).collect::<Vec<_>>())
    };
    let east = walk("2112", 1.0, 0.0);
    assert_eq!([&east[1], &east[3]], ["2312", "2512"]);
    assert_eq!(walk("2103", 0.0, -1.0), ["2102", "2101"]);
}

#[test]
fn the_gazetteer_has_countries_regions_and_seas() {
    let areas = Fixture::new().rules().gazetteer();
    let kind = |name| areas.iter().find(|area| area.name == name).map(|area| area.kind);
    assert_eq!(["Poland", "Bessarabia", "North Sea"].map(kind), ["Country", "Region", "Sea zone"].map(Some));
}
