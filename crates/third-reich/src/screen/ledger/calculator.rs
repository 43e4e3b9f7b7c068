//! The fields of the odds calculator. They are put into the words that `hexfront odds` reads.

use engine::screen::{Calculator, Counter, Field, FieldGroup, Figure, Livery, Reckoned, Section, Sheet};
use itertools::Itertools;

use super::{chances, land};
use crate::{
    Face, Odds, Place, Unit,
    calculator::{Reckoning, engagement},
    combat::force::Combatant,
    pacific::kamikaze,
    screen::counters,
};

const TROOPS: [&str; 8] = ["5-6 ARM", "4-6 ARM", "3-5 ARM", "2-5 ARM", "1-5 ARM", "3-3 INF", "2-3 INF", "1-3 INF"];
const MARINES: [&str; 3] = ["4-4 MAR", "2-4 MAR", "1-3 MAR"];
const GARRISON: &str = "1-0 GAR";
const TERRAIN: [&str; 5] = ["Mountain", "Fortress", "Swamp", "Objective", "River"];
const SIDES: [&str; 2] = ["Attacker", "Defender"];
const FROM_THE_SEA: &str = "From the sea";
const MOST_UNITS: u8 = 6;
const MOST_MARINES: u8 = 4;
const MOST_FACTORS: u8 = 40;

/// The counters belong to no nation.
const PLAIN: Livery = Livery { name: "", tag: "", fill: "#d9d2bd", ink: "#14110d" };

pub fn calculator() -> Calculator {
    Calculator { groups: groups().into(), reckon }
}

fn fields(labels: &[&'static str], most: u8) -> Vec<Field> {
    labels.iter().map(|&label| Field { label, start: 0, most }).collect()
}

fn groups() -> [FieldGroup; 6] {
    let army = |extra: Vec<Field>, air: &[&'static str], start: &[&str]| {
        let kamikazes = fields(&["Kamikazes"], kamikaze::FACTORS_IN_A_TURN);
        let all = [fields(&TROOPS, MOST_UNITS), extra, fields(air, MOST_FACTORS), kamikazes].into_iter().flatten();
        all.map(|it| Field { start: start.contains(&it.label).into(), ..it }).collect()
    };
    [
        FieldGroup {
            name: "Attackers",
            hint: "Only a unit's first figure matters. CAV and PARA fight as INF, and so do MAR unless they land. \
            Kamikazes come on top of the TAC.",
            fields: army(fields(&MARINES, MOST_MARINES), &["TAC", "SAC", "CV"], &["4-6 ARM", "3-3 INF"]),
        },
        FieldGroup {
            name: "Defenders",
            hint: "",
            fields: army(fields(&[GARRISON], MOST_UNITS), &["TAC"], &["2-3 INF"]),
        },
        FieldGroup {
            name: "Terrain",
            hint: "A river, canal or strait counts only if every attacker crosses one.",
            fields: fields(&TERRAIN, 1),
        },
        FieldGroup {
            name: "Landing",
            hint: "Every attacker comes ashore, under the guns of the SURF.",
            fields: fields(&[FROM_THE_SEA], 1).into_iter().chain(fields(&["SURF"], MOST_FACTORS)).collect(),
        },
        FieldGroup { name: "Divisions", hint: "For a side that has nothing but divisions.", fields: fields(&SIDES, 1) },
        FieldGroup {
            name: "No quarter",
            hint: "For a side that is out of supply or has no BRPs.",
            fields: fields(&SIDES, 1),
        },
    ]
}

/// The fields of a group that are not at nothing, with their values.
type Settings = Vec<(&'static str, u8)>;

fn is_set(settings: &Settings, label: &str) -> bool {
    settings.iter().any(|it| it.0 == label)
}

/// `traits` are the words that follow each ground unit.
fn force(settings: &Settings, traits: &str) -> String {
    let items = settings.iter().flat_map(|&(label, value)| match label.parse::<Face>() {
        Ok(_) => vec![format!("{label} {traits}"); value.into()],
        Err(_) => vec![format!("{value} {label}")],
    });
    items.collect_vec().join(",")
}

fn reckon(mut values: &[u8]) -> Result<Reckoned, String> {
    let [mut attack, defend, terrain, landing, divisions, no_quarter] = groups().map(|group| {
        let own = values.split_off(..group.fields.len()).unwrap_or_default();
        let settings = group.fields.iter().zip(own).map(|(field, &value)| (field.label, value));
        settings.filter(|&(_, value)| value > 0).collect_vec()
    });
    attack.extend(landing.iter().filter(|it| it.0 != FROM_THE_SEA));
    let [attacking, defending] = SIDES.map(|side| if is_set(&divisions, side) { "division" } else { "" });
    let afloat = if is_set(&landing, FROM_THE_SEA) { "landing" } else { "" };
    let (attack, defend) = (force(&attack, &format!("{attacking} {afloat}")), force(&defend, defending));
    let terrain = terrain.iter().map(|it| it.0).join(",");
    let mut engagement = engagement(&attack, &defend, &terrain).map_err(|fault| format!("{fault}."))?;
    for (name, force) in SIDES.into_iter().zip([&mut engagement.attackers, &mut engagement.defenders]) {
        force.bankrupt = force.units.iter().filter(|_| is_set(&no_quarter, name)).map(|unit| unit.nation).collect();
    }

    let Reckoning { cleared, cleared_after_air_battle, .. } = Reckoning::of(&engagement);
    let figure = |label: &str, chance: f64| Figure { label: label.into(), value: format!("{:.2}%", 100.0 * chance) };
    let mut headline = match cleared_after_air_battle < cleared {
        true => vec![figure("Chance to clear", cleared_after_air_battle), figure("If no aircraft are lost", cleared)],
        false => vec![figure("Chance to clear", cleared)],
    };
    let is_assault = is_set(&landing, FROM_THE_SEA);
    let ashore = is_assault.then(|| Odds::of(&engagement).ashore).flatten();
    headline.extend(ashore.map(|chance| figure("Chance to get ashore", chance)));
    let sides = land::sides(&engagement, |unit| (counter(unit), land::toughness(unit)));
    let sections = vec![Section::default().sides(sides), chances::of_ground_battle(&engagement)];
    Ok(Reckoned { headline, board: Sheet { title: "Battle board".into(), sections } })
}

fn counter(unit: &Combatant) -> Counter {
    let printed =
        counters::unit(&Unit { division: unit.division, ..Unit::new(unit.nation, unit.face, None, Place::Pool) });
    Counter { livery: PLAIN, label: unit.face.to_string(), ..printed }
}
