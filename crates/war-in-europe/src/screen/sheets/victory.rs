//! How near each side is to winning.

use engine::screen::{Goal, Section};
use itertools::Itertools;

use crate::{
    Hex, Nation, Script, Side, Situation,
    nations::{surrender, vichy},
    screen::terms::{self, list},
    victory,
};

pub fn sections(now: &Situation) -> Vec<Section> {
    let last = terms::turn(now, victory::last_turn(now));
    let text = match &now.result {
        Some(ending) => format!("{}. {}", victory::verdict(ending).headline, ending.reason),
        None => format!("The game ends with {last} at the latest. {}", otherwise(now.script())),
    };
    let holder = |hex| {
        let occupied = now.holder(hex).is_some_and(|side| now.occupies(side, hex));
        [
            now.map.name(hex),
            now.holder(hex).map_or("Nobody", Side::name).into(),
            if occupied { "Yes" } else { "No" }.into(),
        ]
    };
    let objectives = victory::objectives(now).into_iter().map(holder).sorted();
    let surrendered = now.surrendered.iter().map(|(nation, date)| [nation.name().to_owned(), date.to_string()]);
    let tables = [
        Section::new("Objectives").columns(["Place", "Held by", "A unit in it"]).rows(objectives),
        Section::new("Surrendered").rows(surrendered),
    ];
    let head = Section::new(now.scenario.name.clone()).text(text).goals(goals(now));
    [head].into_iter().chain(super::filled(tables, Some(&now.scenario.provenance))).collect()
}

fn otherwise(script: Script) -> &'static str {
    match script {
        Script::Europe => "",
        Script::Poland | Script::France1940 => "The Allies win if the Axis has not won by then.",
        Script::Barbarossa | Script::Stalingrad | Script::Kursk => {
            "The Soviets win unless the Axis earns a draw or more."
        }
        Script::ArmyGroupCenter => "The Axis wins unless all five Soviet aims are met then.",
        Script::NorthAfrica | Script::Italy | Script::France1944 => {
            "The Axis wins unless the Allies reach a goal, and keep it through an Axis player turn."
        }
        Script::Germany1945 => "The Axis wins if Germany has not surrendered by then.",
    }
}

fn goal(name: &str, text: impl Into<String>, have: usize, need: usize) -> Goal {
    let [have, need] = [have, need].map(|count| u32::try_from(count).unwrap_or(u32::MAX));
    Goal { name: name.into(), text: text.into(), have, need, is_won: have >= need, note: String::new() }
}

fn allied_objectives(now: &Situation, text: &str) -> Goal {
    let objectives = victory::objectives(now);
    let missing: Vec<Hex> = objectives.iter().copied().filter(|&hex| !now.holds(Side::Allies, hex)).collect();
    let names = list(missing.iter().map(|&hex| terms::place(now, hex)));
    Goal {
        note: if missing.is_empty() { names } else { format!("Still to take: {names}") },
        ..goal("Allied victory", text, objectives.len() - missing.len(), objectives.len())
    }
}

fn goals(now: &Situation) -> Vec<Goal> {
    let has_fallen = |nation| usize::from(now.has_surrendered(nation));
    match now.script() {
        Script::Europe => Vec::new(),
        Script::Poland => {
            let text = "End a turn in Warsaw, with a line of communications (S1.3).";
            vec![goal("Axis victory", text, has_fallen(Nation::Polish), 1)]
        }
        Script::France1940 => {
            let note = format!("France's resolve is {}, which is added to its die (43.71).", vichy::resolve(now));
            let text = "Bring France to an armistice (S2.3).";
            vec![Goal { note, ..goal("Axis victory", text, has_fallen(Nation::French), 1) }]
        }
        Script::Barbarossa | Script::Stalingrad | Script::Kursk => centres(now),
        Script::NorthAfrica => vec![allied_objectives(now, "Hold every port of North Africa (S4.3).")],
        Script::Italy => vec![allied_objectives(now, "Hold Rome, and every Italian port south of the line (S7.3).")],
        Script::France1944 => vec![
            allied_objectives(now, "Hold Paris, Brussels and the five great ports (S8.3)."),
            goal(
                "Or into Germany",
                "Have five supplied units in German cities (S8.3).",
                victory::allies_in_german_cities(now),
                5,
            ),
        ],
        Script::ArmyGroupCenter => {
            let aims = (1..).zip(victory::soviet_aims(now));
            aims.map(|(number, (aim, is_met))| {
                goal(&format!("Soviet aim {number}"), format!("{aim} (S9.4)."), is_met.into(), 1)
            })
            .collect()
        }
        Script::Germany1945 => {
            let [west, east] = [Side::Allies, Side::Soviet].map(|side| victory::spoils(now, side));
            let note =
                format!("Whoever then holds more of Germany wins: the Allies score {west} and the Soviets {east}.");
            let text = "Occupy 15 German manufacturing centres, or 11 with Berlin (42.18).";
            let lost = surrender::german_centres_lost(now);
            vec![Goal { note, ..goal("Germany's surrender", text, lost.len(), surrender::german_limit(now, &lost)) }]
        }
    }
}

fn centres(now: &Situation) -> Vec<Goal> {
    let (have, (draw, win)) =
        (victory::centres_occupied(now), victory::centres_needed(now.script()).unwrap_or_default());
    let at_the_end =
        |name, need| goal(name, format!("Occupy {need} personnel centres when the game ends."), have, need);
    let collapse = victory::collapse_at(now).map(|need| {
        let centres = crate::screen::counted(need, "personnel centre");
        goal(
            "Soviet collapse",
            format!("Occupy {centres} by the end of this turn, to win at once (S3.46)."),
            have,
            need,
        )
    });
    collapse.into_iter().chain([at_the_end("A draw", draw), at_the_end("Axis victory", win)]).collect()
}
