//! The printed board and its key.

use engine::screen::{Board, Counter, KeyEntry, Livery, Mapsheet, Point, Space, Specimen, Symbol};
use geography::Hex;

use crate::{Theatre, ThirdReich};

const KEY: [(&str, &str, &str); 22] = [
    ("key-clear", "Clear", "1 movement point (8.1)."),
    ("key-desert", "Desert", "1 point. Closed to redeployment (7.12)."),
    ("key-mountain", "Mountain", "2 points for ARM. Doubles defenders. No redeployment or airdrop (9.8)."),
    ("key-swamp", "Swamp", "2 points for ARM. Adds 1 to each defender. No airdrop (9.8)."),
    ("key-qattara", "Qattara Depression", "No ground unit enters or attacks across it (8.1)."),
    ("key-river", "River", "Adds 1 to each defender if every attacker has to cross (9.8)."),
    ("key-canal", "Canal", "As a river."),
    ("key-strait", "Strait", "May be marched and attacked across, as a river."),
    ("key-water", "Water hexside", "No march and no attack across it (8.1)."),
    ("key-fortress", "Fortress", "Doubles defenders and keeps them supplied. Destroyed when taken (9.9)."),
    ("key-city", "City", "Bases 5 air factors, and takes its country's new units (11.1, 15.21)."),
    ("key-capital", "Capital", "A supply source. A minor surrenders when it is lost (12.2, 26.2)."),
    ("key-objective", "Objective", "A supply source. Adds 1 to each defender in mainland Europe and Britain (9.8)."),
    ("key-limited-objective", "Limited objective", "Counts only toward one nation's own victory (27.5)."),
    ("key-port", "Minor port", "Bases 5 more air factors (11.1)."),
    ("key-major-port", "Major port", "Bases 5 more air factors, and holds a larger fleet (6.21)."),
    ("key-shipyard", "Shipyard", "A major port where ships are built (15.21)."),
    ("key-beach", "Beach", "The best coast for a landing (10.25)."),
    ("key-border", "Border", "As in 1939. Nobody enters a neutral country (5.1)."),
    ("key-region", "Region", "A province that the rules name."),
    ("key-narrows", "Narrow sea", "Open only to a side that holds a coast nearby (13.4)."),
    ("key-ice", "Baltic ice", "Closed to ships in Winter (22.41)."),
];

/// The lines of that key which the Pacific map does without.
const ONLY_IN_EUROPE: [&str; 4] = ["key-qattara", "key-canal", "key-beach", "key-ice"];
/// The lines that it has instead, or besides.
const PACIFIC_KEY: [(&str, &str, &str); 4] = [
    ("key-clear", "Clear", "1 movement point (8.1). On this map, any coast but a mountain is a beach (10.21)."),
    ("key-jungle", "Jungle", "1 point. Unsupplied Japanese units are less likely to hold out in it (12.34)."),
    ("key-objective", "Objective", "A supply source, which counts toward victory (12.2, 27.1)."),
    ("key-region", "Province", "In China and Manchukuo, each has an owner and BRPs of its own (25.2)."),
];

/// Each with the printed column and row of two corners.
type Part = (&'static str, [(u8, u8); 2]);
const PACIFIC_PARTS: [Part; 15] = [
    ("China", [(45, 4), (64, 18)]),
    ("Manchukuo", [(63, 2), (80, 14)]),
    ("Japan", [(68, 13), (85, 23)]),
    ("India", [(10, 1), (30, 14)]),
    ("Burma and Siam", [(26, 8), (43, 22)]),
    ("Philippines", [(41, 22), (58, 36)]),
    ("Malaya", [(22, 20), (38, 31)]),
    ("East Indies", [(25, 29), (46, 43)]),
    ("Marianas and Truk", [(57, 30), (76, 43)]),
    ("New Guinea", [(47, 43), (65, 56)]),
    ("Solomons and Fiji", [(61, 51), (79, 65)]),
    ("Hawaii and Marshalls", [(77, 38), (96, 52)]),
    ("US boxes", [(3, 53), (23, 60)]),
    ("Off-map chart", [(2, 53), (40, 66)]),
    ("Whole map", [(1, 1), (98, 66)]),
];

/// The corners of the Off-Map Movement Chart.
const CHART: [Hex; 2] = [Hex::annexed(1, 52), Hex::annexed(41, 67)];

/// The parts of the table between which no line can be drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Panel {
    Europe,
    Pacific,
    Chart,
}

impl Panel {
    pub fn of(hex: Hex) -> Self {
        let [first, last] = CHART;
        match hex.is_annexed() {
            false => Self::Europe,
            true if hex.column <= last.column && hex.row > first.row => Self::Chart,
            true => Self::Pacific,
        }
    }
}

fn point(hex: Hex) -> Point {
    let (x, y) = hex.centre();
    Point { x, y }
}

fn mapsheet(theatre: Theatre) -> Mapsheet {
    let entry = |(symbol, name, effect)| KeyEntry { symbol, name, effect };
    if theatre == Theatre::Europe {
        return Mapsheet { name: "Europe", ..Mapsheet::new("maps/third-reich-europe.svg", KEY.map(entry)) };
    }
    let is_shared = |symbol: &str| !ONLY_IN_EUROPE.contains(&symbol) && PACIFIC_KEY.iter().all(|it| it.0 != symbol);
    let key = PACIFIC_KEY.into_iter().chain(KEY.into_iter().filter(|it| is_shared(it.0)));
    let part = |(name, corners): Part| (name, corners.map(|(column, row)| point(Hex::annexed(column, row))));
    Mapsheet {
        name: "Pacific",
        left: point(Hex::annexed(0, 0)).x,
        parts: PACIFIC_PARTS.map(part).into(),
        inset: Some(CHART.map(point)),
        ..Mapsheet::new("maps/third-reich-pacific.svg", key.map(entry))
    }
}

pub fn board(rules: &ThirdReich) -> Board {
    let corner = |sixth: u8| {
        let (sin, cos) = (f64::from(sixth) * std::f64::consts::FRAC_PI_3).sin_cos();
        let radius = Hex::PITCH / 3_f64.sqrt();
        Point { x: radius * cos, y: radius * sin }
    };
    let spaces = rules.map.sites().iter().map(|site| Space {
        id: site.id.to_string(),
        centre: point(site.id),
        shape: Vec::new(),
        slots: Vec::new(),
        // An off-map box has a label of its own.
        place: site.name().filter(|_| rules.map.off_map(site.id).is_none()).map(str::to_owned),
        prominent: site.capital || site.objective,
        out_of_play: !rules.theatre.get(site.id),
    });
    Board {
        girth: None,
        title: rules.scenario.name.clone(),
        maps: Theatre::BOTH.into_iter().filter(|&it| rules.map.has(it)).map(mapsheet).collect(),
        outline: (0..6).map(corner).collect(),
        spaces: spaces.collect(),
        focus: rules.scenario.focus.map(point),
        specimens: specimens(),
    }
}

fn specimens() -> Vec<Specimen> {
    let sample = |[reduced, spent, unsupplied]: [bool; 3], name, meaning| {
        let livery = Livery { name: "", tag: "", fill: "#6f7f68", ink: "#fff" };
        let (symbol, figures, label) = (Symbol::Infantry, "2-3".into(), "Infantry".into());
        let counter = Counter { livery, symbol, figures, name: String::new(), label, spent, reduced, unsupplied };
        Specimen { counter, name, meaning }
    };
    vec![
        sample([true, false, false], "Reduced", "Its figures are on a pale stripe."),
        sample([false, true, false], "Spent", "It is shaded, with a corner turned down."),
        sample([false, false, true], "Unsupplied", "It carries a warning triangle."),
    ]
}
