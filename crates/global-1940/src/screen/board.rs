//! The shapes of the spaces, and the key to the artwork.

use engine::screen::{self, Board, KeyEntry, Point};
use serde::Deserialize;

use crate::{Global, Space};

/// They belong to the artwork, which no game changes, so a save does not hold them.
const SHAPES: &str = include_str!("../../data/shapes.json");
const GIRTH: f64 = 12_000.0;
/// From the Atlantic to Moscow.
const EUROPE: [Point; 2] = [Point { x: 2500.0, y: 1050.0 }, Point { x: 4900.0, y: 2450.0 }];

const KEY: [(&str, &str, &str); 11] = [
    ("key-income", "Income", "The IPCs that the territory pays its holder each turn."),
    ("key-capital", "Capital", "Its captor takes the treasury. Without it, a power neither buys nor collects."),
    ("key-victory-city", "Victory city", "Counts toward victory."),
    (
        "key-neutral",
        "Strict neutral",
        "Raises so many infantry if attacked, and turns the others against the attacker.",
    ),
    ("key-pro-axis", "Pro-Axis neutral", "An Axis land unit claims it, and its army, in the noncombat move."),
    ("key-pro-allied", "Pro-Allied neutral", "An Allied land unit claims it, and its army, in the noncombat move."),
    ("key-impassable", "Impassable", "Nothing enters it or flies over it."),
    ("key-canal", "Canal or strait", "Open to the side that held the land beside it when the turn began."),
    ("key-convoy", "Convoy zone", "Enemy ships there cut the income of the land beside it."),
    ("key-house-convoy", "Atlantic convoy", "Under the house rules, Axis ships there cost London up to 3 IPCs."),
    ("key-kamikaze", "Kamikaze zone", "Japan may spend its tokens on warships that attack there."),
];

#[derive(Default, Deserialize)]
#[serde(default)]
struct Shape {
    centre: [f64; 2],
    slots: Vec<[f64; 2]>,
    polygons: Vec<Vec<[f64; 2]>>,
    holes: Vec<Vec<[f64; 2]>>,
}

pub fn board(rules: &Global) -> Board {
    let shapes: Vec<Shape> = serde_json::from_str(SHAPES).unwrap_or_default();
    let space = |(space, mut shape): (Space, Shape)| {
        let (site, [x, y]) = (rules.map.site(space), shape.centre);
        let around = |points: &Vec<[f64; 2]>| points.iter().map(|at| Point { x: at[0] - x, y: at[1] - y }).collect();
        shape.holes.iter_mut().for_each(|hole| hole.reverse());
        screen::Space {
            id: space.to_string(),
            centre: Point { x, y },
            shape: shape.polygons.iter().chain(&shape.holes).map(around).collect(),
            slots: around(&shape.slots),
            place: site.city.clone(),
            prominent: site.capital.is_some(),
            out_of_play: false,
        }
    };
    let key = KEY.into_iter().filter(|(symbol, ..)| rules.scenario.house_rules || *symbol != "key-house-convoy");
    Board {
        title: rules.scenario.name.clone(),
        artwork: "maps/global-1940.svg",
        outline: Vec::new(),
        spaces: Space::all().zip(shapes).map(space).collect(),
        focus: EUROPE,
        key: key.map(|(symbol, name, effect)| KeyEntry { symbol, name, effect }).collect(),
        girth: Some(GIRTH),
    }
}
