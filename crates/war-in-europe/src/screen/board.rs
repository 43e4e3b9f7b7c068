//! The printed board and its key.

use engine::screen::{Board, Counter, KeyEntry, Mapsheet, Point, Space, Specimen, Symbol};

use super::{
    HEXES,
    campaign::production,
    counters::{self, PLAIN},
    front,
};
use crate::{
    Arm, Form, Hex, Nation, Side, WarInEurope,
    campaign::{
        partisans::{cadre, guerrilla},
        production::{ARMS_CENTRE, TRAINING_CENTRE},
    },
};

const PITCH: f64 = geography::Hex::PITCH;

const KEY: [(&str, &str, &str); 27] = [
    ("key-clear", "Clear", "The easiest going, and no help to a defender. Charts has the figures (5.8)."),
    ("key-broken", "Broken", "Slows mechanized units (5.8)."),
    ("key-woods", "Woods", "Slows mechanized units, and lowers the attacker's roll (5.8)."),
    ("key-swamp", "Swamp", "Slows everyone, lowers the attacker's roll, and halves armour's attack (5.8)."),
    ("key-arctic-swamp", "Arctic swamp", "As swamp, but worse (5.8)."),
    ("key-rough", "Rough", "Slows everyone, and lowers the attacker's roll (5.8)."),
    ("key-mountain", "Mountain", "The slowest going, and the strongest defence (5.8)."),
    ("key-lake", "Lake", "Closed to land units. Soviet and Finnish lakes freeze in snow (15.3)."),
    ("key-river", "River", "Slows mechanized units, and hinders an attack across it (5.8)."),
    ("key-blocked", "Blocked hexside", "No unit moves or attacks across it (5.8)."),
    ("key-crossing", "Crossing", "A strait that land units cross at extra cost (5.8)."),
    ("key-rail", "Railway", "Carries trains and supply. Captured track must be repaired first (6.5)."),
    ("key-broad-rail", "Broad-gauge railway", "Soviet track, which others must convert to their own gauge (6.6)."),
    ("key-city", "City", "Many scenarios are won by holding these."),
    ("key-capital", "Capital", "Most nations surrender when they lose it."),
    ("key-major-port", "Major port", "Lands units, and carries full supply (7.4)."),
    ("key-minor-port", "Minor port", "Lands units, and supplies only a few (7.4)."),
    ("key-manufacturing", "Manufacturing centre", "A seat of German industry (42.18)."),
    ("key-resource", "Resource centre", "Yields raw materials in the campaign game."),
    ("key-placement", "Placement centre", "New units may appear here."),
    ("key-personnel", "Personnel centre", "Raises Soviet troops, and counts toward victory in the east."),
    ("key-maginot", "Maginot Line", "Strengthens its defenders against an attack from the front (16.0)."),
    ("key-west-wall", "West Wall", "Strengthens German defenders (16.0)."),
    ("key-fortress", "Fortress", "Strengthens its defenders on every side (16.0)."),
    ("key-weather-line", "Weather line", "Parts the arid, moderate and severe weather areas (15.0)."),
    ("key-air-front", "Air front", "Air points serve on one front: East, South or West (13.1)."),
    ("key-sea-area", "Sea area", "Shipping is limited area by area (7.0)."),
];

pub fn board(rules: &WarInEurope) -> Board {
    let corner = |sixth: u8| {
        let (sin, cos) = (f64::from(sixth) * std::f64::consts::FRAC_PI_3).sin_cos();
        let radius = PITCH / 3_f64.sqrt();
        Point { x: radius * cos, y: radius * sin }
    };
    let space = |&hex: &Hex| {
        let (place, (x, y)) = (rules.map.places.get(&hex), hex.centre());
        Space {
            id: hex.to_string(),
            centre: Point { x, y },
            shape: Vec::new(),
            slots: Vec::new(),
            place: place.map(|place| place.name.clone()),
            prominent: place.is_some_and(|place| place.capital || place.personnel),
            out_of_play: rules.map.land.contains(hex) && !rules.scenario.area.contains(hex),
        }
    };
    let key = KEY.map(|(symbol, name, effect)| KeyEntry { symbol, name, effect });
    Board {
        title: rules.scenario.name.clone(),
        maps: vec![Mapsheet::new("maps/war-in-europe.svg", key)],
        outline: (0..6).map(corner).collect(),
        spaces: HEXES.iter().map(space).collect(),
        focus: front::opening(&rules.scenario),
        specimens: specimens(rules.scenario.form),
        girth: None,
    }
}

fn specimens(form: Form) -> Vec<Specimen> {
    let division = || counters::printed(crate::Counter::GERMAN_INFANTRY);
    let named = |name: &str| Counter { name: name.into(), ..division() };
    let marker = |symbol, label| counters::marker(Side::Axis.livery(), symbol, label);
    let specimens = [
        (division(), "Unit", "Strength, then movement. Of three figures, the first two are attack and defence (3.2)."),
        (
            Counter { figures: "1-5".into(), reduced: true, ..named("BG") },
            "Battlegroup",
            "What is left after a loss. Its figures are on a pale stripe (11.31).",
        ),
        (Counter { spent: true, ..division() }, "Done", "It has acted in this phase, and is shaded."),
        (Counter { unsupplied: true, ..division() }, "Unsupplied", "It carries a warning triangle (14.0)."),
        (named("Train"), "Entrained", "It moves only by rail, until it detrains (6.4)."),
        (marker(Symbol::Fortress, "Fortification"), "Fortification", "Shaded until it is finished (16.5)."),
        (counters::marker(PLAIN, Symbol::Fortress, "Ruin"), "Ruin", "The printed fortification is destroyed (16.0)."),
        (marker(Symbol::TacticalBomber, "Interdiction"), "Interdiction", "Aircraft hinder the enemy here (13.5)."),
        (marker(Symbol::Beachhead, "Beachhead"), "Beachhead", "Amphibious points that serve as a port (7.35)."),
        (counters::marker(PLAIN, Symbol::Bomber, "Suppressed"), "Suppressed", "A port bombed in this turn (13.31)."),
    ];
    let flak = crate::Counter { nation: Nation::German, arm: Arm::Flak, ..ARMS_CENTRE };
    let campaign = [
        (
            Counter { figures: "7/1".into(), ..marker(Symbol::Airbase, "Strategic air base") },
            "Strategic air base",
            "Its bombers, then its escorts. Shaded while it is built or closed (24.2).",
        ),
        (
            Counter { figures: "R T".into(), ..counters::marker(PLAIN, Symbol::HeavyBomber, "Bomb damage") },
            "Bomb damage",
            "A hit on resources (R), manufacturing (M) or transport (T) (24.83).",
        ),
        (counters::printed(flak), "Flak", "It fires at the bombers that strike its hex (24.86)."),
        (counters::printed(ARMS_CENTRE), "Arms centre", "It makes Soviet arms, and can be evacuated by rail (30.0)."),
        (
            counters::printed(TRAINING_CENTRE),
            "Training centre",
            "It starts a group of Soviet units in each cycle, and new units appear at it (31.1).",
        ),
        (
            production::idle_marker("idle"),
            "Idle centre",
            "It has been captured, and produces nothing yet (26.72, 30.81).",
        ),
        (counters::printed(cadre(Nation::Resistance)), "Partisan cadre", "It does nothing until it is roused (49.1)."),
        (
            counters::printed(guerrilla(Nation::Resistance)),
            "Partisan unit",
            "It cuts the railway and the supply line in its hex (49.2).",
        ),
    ];
    let specimens = specimens.into_iter().chain(campaign.into_iter().filter(|_| form != Form::Standard));
    specimens.map(|(counter, name, meaning)| Specimen { counter, name, meaning }).collect()
}
