//! The printed board and its key.

use engine::screen::{Board, Counter, KeyEntry, Livery, Point, Space, Specimen, Symbol};
use geography::Hex;

use crate::ThirdReich;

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

pub fn board(rules: &ThirdReich) -> Board {
    let point = |hex: Hex| {
        let (x, y) = hex.centre();
        Point { x, y }
    };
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
        // The US box has a label of its own.
        place: site.name().filter(|_| !rules.map.is_depot(site.id)).map(str::to_owned),
        prominent: site.capital || site.objective,
        out_of_play: !rules.theatre.get(site.id),
    });
    Board {
        girth: None,
        title: rules.scenario.name.clone(),
        artwork: "maps/third-reich-europe.svg",
        outline: (0..6).map(corner).collect(),
        spaces: spaces.collect(),
        focus: rules.scenario.focus.map(point),
        key: KEY.map(|(symbol, name, effect)| KeyEntry { symbol, name, effect }).into(),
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
