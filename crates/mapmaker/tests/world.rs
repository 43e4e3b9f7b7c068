//! Checks the committed Global 1940 board: its outlines against its rules.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

type Point = [i64; 2];
type Pair = (usize, usize);

const COUNTER: i64 = 60;

#[derive(Deserialize)]
struct World {
    width: i64,
    height: i64,
    spaces: Vec<Space>,
    canals: Vec<Canal>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Space {
    name: String,
    sea: bool,
    impassable: bool,
    capital: Option<String>,
    neighbours: Vec<String>,
}

#[derive(Deserialize)]
struct Canal {
    between: [String; 2],
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Shape {
    name: String,
    centre: Point,
    slots: Vec<Point>,
    polygons: Vec<Vec<Point>>,
    holes: Vec<Vec<Point>>,
}

fn load() -> (World, Vec<Shape>) {
    let world = serde_json::from_str(include_str!("../../global-1940/data/world.json"));
    let shapes = serde_json::from_str(include_str!("../../global-1940/shapes.json"));
    (world.expect("world.json is valid"), shapes.expect("shapes.json is valid"))
}

fn sides(ring: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    ring.iter().copied().zip(ring.iter().copied().cycle().skip(1))
}

/// Positive where the path through three points turns clockwise.
fn turn(a: Point, b: Point, c: Point) -> i64 {
    (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
}

impl Shape {
    /// Every side, directed so that the space is on its right.
    fn sides(&self) -> impl Iterator<Item = (Point, Point)> {
        let holes = self.holes.iter().flat_map(|ring| sides(ring)).map(|(a, b)| (b, a));
        self.polygons.iter().flat_map(|ring| sides(ring)).chain(holes)
    }

    fn holds(&self, point: Point) -> bool {
        let crosses = |&(a, b): &(Point, Point)| {
            (a[1] > point[1]) != (b[1] > point[1]) && (turn(a, b, point) > 0) == (b[1] > a[1])
        };
        self.sides().filter(crosses).count() % 2 == 1
    }
}

/// The length of border between each pair of spaces that have any.
fn shared_lengths(world: &World, shapes: &[Shape]) -> BTreeMap<Pair, f64> {
    let mut owners = BTreeMap::new();
    for (index, shape) in shapes.iter().enumerate() {
        for side in shape.sides() {
            assert!(owners.insert(side, index).is_none(), "{} overlaps another space at {side:?}", shape.name);
        }
    }
    let mut lengths = BTreeMap::new();
    let mut add = |a: usize, b: usize, length: f64| *lengths.entry((a.min(b), a.max(b))).or_default() += length;
    for (&(from, to), &a) in owners.iter().filter(|((from, to), _)| from < to) {
        if let Some(&b) = owners.get(&(to, from)) {
            add(a, b, ((from[0] - to[0]) as f64).hypot((from[1] - to[1]) as f64));
        }
    }
    let along = |x: i64| owners.iter().filter(move |((from, to), _)| from[0] == x && to[0] == x);
    let east: Vec<_> = along(world.width).collect();
    for ((west_bottom, west_top), &a) in along(0) {
        for &((east_top, east_bottom), &b) in &east {
            let overlap = west_bottom[1].min(east_bottom[1]) - west_top[1].max(east_top[1]);
            if overlap > 0 {
                add(a, b, overlap as f64);
            }
        }
    }
    lengths
}

#[test]
fn both_files_list_the_same_spaces() {
    let (world, shapes) = load();
    assert!(world.spaces.iter().map(|space| &space.name).eq(shapes.iter().map(|shape| &shape.name)));
    let seas = world.spaces.iter().filter(|space| space.sea).count();
    assert_eq!((world.spaces.len() - seas, seas), (205, 128));
}

#[test]
fn spaces_touch_exactly_when_they_are_neighbours() {
    let (world, shapes) = load();
    let lengths = shared_lengths(&world, &shapes);
    let canals: BTreeSet<_> = world.canals.iter().flat_map(|Canal { between: [a, b] }| [(a, b), (b, a)]).collect();
    let passable = || world.spaces.iter().enumerate().filter(|(_, space)| !space.impassable);
    for (i, a) in passable() {
        for (j, b) in passable().filter(|&(j, _)| j != i) {
            let length = lengths.get(&(i.min(j), i.max(j))).copied().unwrap_or_default();
            if !a.neighbours.contains(&b.name) {
                assert!(length == 0.0, "{} touches {}", a.name, b.name);
            } else if !canals.contains(&(&a.name, &b.name)) {
                assert!(length >= COUNTER as f64 / 2.0, "{} barely touches {}", a.name, b.name);
            }
        }
    }
}

/// Shared sides are then the only way for two spaces to meet along a line.
#[test]
fn outlines_are_clockwise_on_the_board_and_never_cross() {
    let (world, shapes) = load();
    for ring in shapes.iter().flat_map(|shape| shape.polygons.iter().chain(&shape.holes)) {
        assert!(sides(ring).map(|(a, b)| turn([0, 0], a, b)).sum::<i64>() > 0, "{:?} is anticlockwise", ring[0]);
        assert!(ring.iter().all(|[x, y]| (0..=world.width).contains(x) && (0..=world.height).contains(y)));
    }
    let all: BTreeSet<_> = shapes.iter().flat_map(Shape::sides).map(|(a, b)| (a.min(b), a.max(b))).collect();
    let all = Vec::from_iter(all);
    for (index, &(a, b)) in all.iter().enumerate() {
        for &(c, d) in all[index + 1..].iter().take_while(|(c, _)| c[0] <= b[0]) {
            let crosses = turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
            let overlaps = turn(a, b, c) == 0 && turn(a, b, d) == 0 && c < b;
            assert!(!crosses && !overlaps, "two borders meet between {a:?} and {b:?}");
        }
    }
}

#[test]
fn every_space_has_room_for_counters() {
    let (world, shapes) = load();
    let busy = ["Western Germany", "Northern Italy", "Egypt"];
    let busy_seas = [6, 95, 97, 110, 112].map(|number| format!("Sea Zone {number}"));
    for (space, shape) in world.spaces.iter().zip(&shapes).filter(|(space, _)| !space.impassable) {
        let is_busy = space.capital.is_some() || busy.contains(&space.name.as_str()) || busy_seas.contains(&space.name);
        assert!((if is_busy { 8 } else { 2 }..=12).contains(&shape.slots.len()), "{}", space.name);
        assert!(shape.slots.iter().chain([&shape.centre]).all(|&point| shape.holds(point)), "{}", space.name);
    }
    let slots: Vec<Point> = shapes.iter().flat_map(|shape| shape.slots.clone()).collect();
    for (index, a) in slots.iter().enumerate() {
        let is_clear = |b: &Point| (a[0] - b[0]).abs() >= COUNTER || (a[1] - b[1]).abs() >= COUNTER;
        assert!(slots[..index].iter().all(is_clear), "two counters overlap at {a:?}");
    }
}
