//! The player's aid: the charts, in the project's own words.

use engine::screen::{Section, Sheet};
use itertools::Itertools;

use crate::{Situation, Theatre};

const TURN: [[&str; 2]; 7] = [
    ["Production", "Spring income, weather, building, then chits bought in secret (3.1)"],
    ["Declarations", "War is declared and paid for (3.4)"],
    ["Redeployment", "Units far from the enemy move any distance, and are spent (7)"],
    ["Operations", "Chits are drawn one by one until the cup is empty or a halt is rolled (3.7)"],
    ["Minors", "Each minor with unspent units may take an Attrition impulse (5.59)"],
    ["Supply", "Units that are cut off lose a step; others may be repaired (3.8)"],
    ["End", "Surrenders, Winter growth, and victory (3.9)"],
];

const CHITS: [[&str; 3]; 5] = [
    [
        "General Offensive",
        "15",
        "Every unit moves, attacks and exploits. Once a year, and the only chit of its turn (4.35)",
    ],
    ["HQ", "5", "Units within 4 hexes of that HQ move, attack and exploit (4.32)"],
    ["Air Effort", "5", "All aircraft may change base or strafe; in the whole war, also strike ports or bomb (4.34)"],
    ["Naval", "5", "In the whole war: ships move, carry units and land in one hex; aircraft strike ports (4.31)"],
    ["Attrition", "2", "Ground units within 3 hexes of a chosen hex move; one attack, with one air unit (4.33)"],
];

const DICE: [[&str; 3]; 4] = [
    ["ARM", "5 or 6", "4 to 6"],
    ["Other ground units", "6", "5 or 6"],
    ["TAC, up to the strength of the ARM", "5 or 6", "4 to 6"],
    ["Other TAC, and half of SAC", "6", "5 or 6 (TAC)"],
];

const LOSSES: &str = "Each point of strength throws a die. The weakest unit takes hits first, and loses a step when they \
    equal its strength. Hits left over cost 1 BRP each, unless the defenders retreat. A side that is out of supply or \
    of BRPs loses a step to them instead. Defenders must retreat if every one has lost a step (9.3, 9.4).";

const COSTS: [[&str; 3]; 8] = [
    ["INF, CAV, GAR", "Strength + 1", "1 a point"],
    ["Soviet and Turkish INF", "Strength", "1 a point"],
    ["ARM, PARA", "Twice strength + 1", "2 a point"],
    ["HQ, airbase, beachhead", "5", ""],
    ["SUB factor", "2", ""],
    ["Air or LC factor", "3", ""],
    ["SURF or CV factor", "4, and three turns", ""],
    ["Fortress, from 1944", "15 at home, 20 abroad", ""],
];

const WEATHER: [[&str; 2]; 5] = [
    ["Baltic ice", "No effect on land (22.41)"],
    ["Russian winter", "ARM and CAV move 3, others 2 (22.42)"],
    ["Severe", "Also no zones of control and no exploitation (22.43)"],
    ["Extreme", "Also no airdrop or air attack, and defensive support is halved (22.44)"],
    [
        "Mud, in Spring",
        "On 4 or more, -1 after ice and +1 after an extreme winter: ARM moves 2 less and cannot exploit (22.45)",
    ],
];

pub fn chits(heading: &str) -> Section {
    Section::new(heading).columns(["Chit", "BRPs", "Effect"]).rows(CHITS)
}

pub fn sheet(now: &Situation) -> Sheet {
    let winters = (2..=12).zip(now.charts.russian_winter).chunk_by(|&(_, weather)| weather);
    let winters =
        winters.into_iter().map(|(weather, rolls)| [rolls.map(|(roll, _)| roll).join(", "), weather.to_string()]);
    let maps = [("Map", Theatre::Europe), ("Pacific map", Theatre::Pacific)];
    let maps = maps.into_iter().filter_map(|(part, theatre)| Some((part, now.map.provenance_of(theatre)?)));
    let sources = maps.chain([("Charts", &now.charts.provenance), ("Scenario", &now.scenario.provenance)]);
    let sections = vec![
        Section::new("A turn").rows(TURN),
        chits("Impulse chits"),
        Section::new("Ground combat").text(LOSSES).columns(["Dice of", "Hit in attack", "Hit in defence"]).rows(DICE),
        Section::new("Costs").columns(["Piece", "To build (15.12)", "To repair (15.31)"]).rows(COSTS),
        Section::new("Russian Winter Table").columns(["Two dice", "Weather"]).rows(winters),
        Section::new("Weather").text("In the USSR, Finland, the Baltic states and Eastern Poland.").rows(WEATHER),
        Section::new("Where the figures come from")
            .rows(sources.map(|(part, source)| [part.to_owned(), source.to_string()])),
    ];
    Sheet { title: "Player aid".into(), sections }
}
