//! The shapes of the spaces, and the key to the artwork.

use std::sync::LazyLock;

use engine::screen::{self, Board, KeyEntry, Mapsheet, Point, Specimen};
use serde::Deserialize;

use super::{counters, theatres};
use crate::{Facility, Global, Group, Kind, Power, Space, Unit};

/// They belong to the artwork, which no game changes, so a save does not hold them.
static SHAPES: LazyLock<Vec<Shape>> =
    LazyLock::new(|| serde_json::from_str(include_str!("../../shapes.json")).unwrap_or_default());
const GIRTH: f64 = 12_000.0;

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
    ("key-house-convoy", "Atlantic convoy", "Under the house rules only, Axis ships there cost London up to 3 IPCs."),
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
    let space = |(space, shape): (Space, &Shape)| {
        let (site, [x, y]) = (rules.map.site(space), shape.centre);
        let around = |points: &Vec<[f64; 2]>| points.iter().map(|at| Point { x: at[0] - x, y: at[1] - y }).collect();
        let holes = shape.holes.iter().map(|hole| around(&hole.iter().rev().copied().collect()));
        screen::Space {
            id: space.to_string(),
            centre: Point { x, y },
            shape: shape.polygons.iter().map(around).chain(holes).collect(),
            slots: around(&shape.slots),
            place: site.city.clone(),
            prominent: site.capital.is_some(),
            out_of_play: false,
        }
    };
    let key = KEY.map(|(symbol, name, effect)| KeyEntry { symbol, name, effect });
    Board {
        title: rules.scenario.name.clone(),
        maps: vec![Mapsheet::new("maps/global-1940.svg", key)],
        outline: Vec::new(),
        spaces: Space::all().zip(&*SHAPES).map(space).collect(),
        focus: theatres::EUROPE,
        specimens: specimens(),
        girth: Some(GIRTH),
    }
}

fn specimens() -> Vec<Specimen> {
    let (tank, ship) = (Unit::new(Power::Germany, Kind::Tank), Unit::new(Power::Uk, Kind::Battleship));
    let flag = counters::flag(Power::Japan.livery(), "Held by Japan".into());
    let specimens = [
        (
            counters::group(Group(3, tank)),
            "Like units",
            "Its figure is their number. Troops at sea are aboard transports.",
        ),
        (counters::group(Group(3, tank.spent())), "Moved", "It is shaded, with a corner turned down."),
        (counters::group(Group(1, Unit { damaged: true, ..ship })), "Damaged", "Its figure is on a pale stripe."),
        (flag, "Captured land", "It takes its holder's colour, and a flag while none of their units is there."),
        (counters::facility(Facility::MajorFactory, 0), "Major factory", "Places 10 units a turn."),
        (counters::facility(Facility::MinorFactory, 0), "Minor factory", "Places 3 units a turn."),
        (counters::facility(Facility::AirBase, 0), "Air base", "Adds 1 to aircraft's range, and lets three scramble."),
        (counters::facility(Facility::NavalBase, 0), "Naval base", "Adds 1 to ships' range, and mends them."),
        (counters::facility(Facility::RailStation, 0), "Rail station", "Sends a Soviet land unit to the next one."),
        (counters::facility(Facility::MajorFactory, 4), "Bombed", "Its figure is the damage to repair."),
    ];
    specimens.map(|(counter, name, meaning)| Specimen { counter, name, meaning }).into()
}
