use engine::screen::{Atlas, Point, Sight, Space, Stroke};

use super::*;

#[test]
fn a_point_lies_in_the_hex_around_it_and_off_the_map_in_none() {
    let board = Atlas::from(board());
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
    board.outline.clear();
    let board = Atlas::from(board);
    let at = |x| board.space_at(Point { x, y: 0.0 }).map(|space| space.0);
    assert_eq!([at(310.0), at(400.0), at(510.0)], [Some(1), Some(0), None]);
}

#[test]
fn steps_keep_to_their_row_and_stop_at_the_edge() {
    let board = Atlas::from(board());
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
fn every_hex_is_found_at_its_centre_and_among_its_neighbours() {
    let board = Atlas::from(board());
    for space in (0..board.spaces.len()).map(SpaceId) {
        let centre = board.centre(space);
        assert_eq!([board.space_at(centre), board.nearest(Point { x: centre.x + 40.0, ..centre })], [Some(space); 2]);
        assert!(board.neighbours(space).flatten().all(|next| board.neighbours(next).any(|it| it == Some(space))));
    }
    let around: Vec<_> = board.neighbours(space(&board, "2112")).flatten().collect();
    assert_eq!(around.iter().map(|&it| board.distance(it, space(&board, "2112")).round()).sum::<f64>(), 600.0);
}

fn stroked(stroke: Stroke, through: &[&str]) -> Vec<String> {
    let board = Atlas::from(board());
    let ink: Vec<_> = through.iter().map(|hex| board.centre(space(&board, hex))).collect();
    board.stroked(stroke, &ink).into_iter().map(|space| board.spaces[space.0].id.clone()).collect()
}

#[test]
fn a_line_yields_each_hex_once_in_order_however_fast_it_is_drawn() {
    assert_eq!(stroked(Stroke::Line, &["2114", "2110", "2112"]), ["2114", "2113", "2112", "2111", "2110"]);
    assert_eq!(stroked(Stroke::Line, &["1812", "2212"]).len(), 5, "along hexsides it is still one hex thick");
}

#[test]
fn a_lasso_yields_what_it_circles_even_twice_and_a_swipe_what_it_crosses() {
    let board = Atlas::from(board());
    let Point { x, y } = board.centre(space(&board, "2112"));
    let arc = |degrees: u32, radius: f64| {
        let angles = (0..=degrees).step_by(10).map(|angle| f64::from(angle).to_radians());
        let ink: Vec<_> = angles.map(|it| Point { x: x + radius * it.cos(), y: y + radius * it.sin() }).collect();
        board.stroked(Stroke::Lasso, &ink)
    };
    assert_eq!(arc(330, 80.0), [space(&board, "2112")]);
    assert_eq!([arc(330, 140.0).len(), arc(720, 140.0).len()], [7, 7]);
    assert_eq!(stroked(Stroke::Lasso, &["2110", "2112"]), ["2110", "2111", "2112"]);
}

#[test]
fn the_gazetteer_has_countries_regions_and_seas() {
    let areas = Fixture::new().rules().gazetteer();
    let kind = |name| areas.iter().find(|area| area.name == name).map(|area| area.kind);
    assert_eq!(["Poland", "Bessarabia", "North Sea"].map(kind), ["Country", "Region", "Sea zone"].map(Some));
}
