//! The board of a map that wraps.
#![allow(clippy::unwrap_used)]

use engine::{
    Setup,
    screen::{Board, Point, SpaceId},
};
use hexfront_catalog::title;

fn board() -> Board {
    let setup = Setup { id: 1, scenario: "short".into(), options: [].into(), seed: 1 };
    title("global-1940").unwrap().start(setup, &global_1940::data::embedded("short")).unwrap().board()
}

fn space(board: &Board, name: &str) -> SpaceId {
    SpaceId(board.spaces.iter().position(|space| space.id == name).unwrap())
}

#[test]
fn a_tap_anywhere_on_a_counter_finds_its_area_on_every_lap() {
    let board = board();
    for (index, space) in board.spaces.iter().enumerate() {
        for (slot, (lap, off)) in space.slots.iter().zip([(-1.0, 28.0), (0.0, -28.0), (3.0, 28.0)].into_iter().cycle())
        {
            let x = space.centre.x + slot.x + off + lap * board.girth.unwrap();
            assert_eq!(
                board.space_at(Point { x, y: space.centre.y + slot.y + off }),
                Some(SpaceId(index)),
                "{}",
                space.id
            );
        }
    }
}

#[test]
fn distances_and_the_cursor_cross_the_seam() {
    let board = board();
    let [west, central] = ["Western United States", "Central United States"].map(|name| space(&board, name));
    assert!(board.distance(west, central) < 600.0);
    assert_eq!(board.step(west, Point { x: 1.0, y: 0.0 }, board.centre(west)), Some(central));
}
