//! How near each side is to winning.

use engine::screen::{Goal, Section};
use itertools::Itertools;

use crate::{
    Form, Hex, Nation, Script, Side, Situation,
    campaign::politics::{self, criteria},
    nations::{surrender, vichy},
    screen::terms::{self, list},
    victory,
};

pub fn sections(now: &Situation) -> Vec<Section> {
    let last = terms::turn(now, victory::last_turn(now));
    let text = match &now.result {
        Some(ending) => format!("{}. {}", victory::verdict(ending).headline, ending.reason),
        None => format!("The game ends with {last} at the latest. {}", otherwise(now)),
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
        criteria_table(now),
        Section::new("Objectives").columns(["Place", "Held by", "A unit in it"]).rows(objectives),
        Section::new("Surrendered").rows(surrendered),
    ];
    let head = Section::new(now.scenario.name.clone()).text(text).goals(goals(now));
    [head].into_iter().chain(super::filled(tables, Some(&now.scenario.provenance))).collect()
}

fn otherwise(now: &Situation) -> &'static str {
    match victory::conditions(now) {
        Script::Europe => match now.form() {
            Form::Europe => {
                "It ends sooner if Germany surrenders. Three of a side's five criteria make a marginal victory, four a substantial one and five a decisive one. A side whose homeland has fallen loses (C9.0)."
            }
            _ => "It is drawn if neither side has won by then.",
        },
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
    match victory::conditions(now) {
        Script::Europe => campaign(now),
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
            vec![Goal { note, ..germany(now) }]
        }
    }
}

fn centres(now: &Situation) -> Vec<Goal> {
    let (have, (draw, win)) =
        (victory::centres_occupied(now), victory::centres_needed(now.script()).unwrap_or_default());
    let at_the_end =
        |name, need| goal(name, format!("Occupy {need} personnel centres when the game ends."), have, need);
    collapse(now).into_iter().chain([at_the_end("A draw", draw), at_the_end("Axis victory", win)]).collect()
}

fn collapse(now: &Situation) -> Option<Goal> {
    let have = victory::centres_occupied(now);
    victory::collapse_at(now).map(|need| {
        let centres = crate::screen::counted(need, "personnel centre");
        goal(
            "Soviet collapse",
            format!("Occupy {centres} by the end of this turn, to win at once (S3.46)."),
            have,
            need,
        )
    })
}

fn germany(now: &Situation) -> Goal {
    let text = "Occupy 15 German manufacturing centres, or 11 with Berlin (42.18).";
    let lost = surrender::german_centres_lost(now);
    goal("Germany's surrender", text, lost.len(), surrender::german_limit(now, &lost))
}

fn campaign(now: &Situation) -> Vec<Goal> {
    match now.form() {
        Form::East => {
            let [(ours, our_capitals), (theirs, their_capitals)] =
                [Side::Axis, Side::Soviet].map(|side| criteria::eastern_holdings(now, side));
            let soviet = "Hold every personnel centre, Warsaw and Bucharest, to win at once (S0.32).";
            let axis = "Hold a personnel centre, and Warsaw or Bucharest, when the game ends (S0.32).";
            let goals = [
                goal("Soviet victory", soviet, theirs + their_capitals, now.map.personnel_centres().count() + 2),
                goal("Axis victory", axis, ours.min(1) + our_capitals.min(1), 2),
            ];
            collapse(now).into_iter().chain(goals).collect()
        }
        Form::Europe => {
            let standing = |side| {
                let level = criteria::level(now, side);
                let note = format!("As things stand, {}.", criteria::level_name(level));
                let name = format!("{} victory", terms::adjective(side));
                Goal {
                    note,
                    ..goal(&name, "Meet three of the five criteria below.", level.unwrap_or(0), criteria::MARGINAL)
                }
            };
            Side::ALL.into_iter().map(standing).chain([germany(now)]).collect()
        }
        _ => {
            let text =
                "Conquer Britain by occupying London, Liverpool and Glasgow, and hold London at the end (S0.22).";
            let steps = usize::from(politics::is_britain_conquered(now))
                + usize::from(now.holds(Side::Axis, crate::places::LONDON));
            vec![Goal { name: "Allied victory".into(), ..germany(now) }, goal("Axis victory", text, steps, 2)]
        }
    }
}

fn criteria_table(now: &Situation) -> Section {
    let sides = Side::ALL.into_iter().filter(|_| now.form() == Form::Europe);
    let rows = sides.flat_map(|side| {
        criteria::criteria(now, side).map(|(text, is_met)| [side.name(), text, if is_met { "Yes" } else { "No" }])
    });
    Section::new("Criteria").columns(["Side", "Criterion", "Met"]).rows(rows.map(|row| row.map(String::from)))
}
