//! The fields of the odds calculator. They are put into the words that `hexfront odds` reads.

use engine::screen::{Calculator, Counter, Field, FieldGroup, Figure, Livery, Reckoned, Section, Sheet};
use itertools::Itertools;

use super::{chances, land};
use crate::{
    Place, Unit,
    calculator::{Reckoning, engagement},
    combat::force::Combatant,
    screen::counters,
};

const ATTACKING: [&str; 8] = ["5-6 ARM", "4-6 ARM", "3-5 ARM", "2-5 ARM", "1-5 ARM", "3-3 INF", "2-3 INF", "1-3 INF"];
const GARRISON: &str = "1-0 GAR";
const TERRAIN: [&str; 5] = ["Mountain", "Fortress", "Swamp", "Objective", "River"];
const NO_QUARTER: [&str; 2] = ["Attacker", "Defender"];
const MOST_UNITS: u8 = 6;
const MOST_FACTORS: u8 = 60;

/// The counters belong to no nation.
const PLAIN: Livery = Livery { name: "", tag: "", fill: "#d9d2bd", ink: "#14110d" };

pub fn calculator() -> Calculator {
    Calculator { groups: groups().into(), reckon }
}

fn groups() -> [FieldGroup; 4] {
    let field = |most| move |label| Field { label, start: 0, most };
    let army = |extra: &[&'static str], air: &[&'static str], start: &[&str]| {
        let ground = ATTACKING.iter().chain(extra).copied().map(field(MOST_UNITS));
        let all = ground.chain(air.iter().copied().map(field(MOST_FACTORS)));
        all.map(|it| Field { start: start.contains(&it.label).into(), ..it }).collect()
    };
    [
        FieldGroup {
            name: "Attackers",
            hint: "Only a unit's first figure matters. CAV and PARA fight as INF.",
            fields: army(&[], &["TAC", "SAC"], &["4-6 ARM", "3-3 INF"]),
        },
        FieldGroup { name: "Defenders", hint: "", fields: army(&[GARRISON], &["TAC"], &["2-3 INF"]) },
        FieldGroup {
            name: "Terrain",
            hint: "A river, canal or strait counts only if every attacker crosses one.",
            fields: TERRAIN.map(field(1)).into(),
        },
        FieldGroup {
            name: "No quarter",
            hint: "For a side that is out of supply or has no BRPs.",
            fields: NO_QUARTER.map(field(1)).into(),
        },
    ]
}

fn reckon(mut values: &[u8]) -> Result<Reckoned, String> {
    let [attack, defend, terrain, no_quarter] = groups().map(|group| {
        let own = values.split_off(..group.fields.len()).unwrap_or_default();
        let items = group.fields.iter().zip(own).filter(|&(_, &value)| value > 0);
        let words = items.flat_map(|(field, &value)| match field.most {
            MOST_FACTORS => vec![format!("{value} {}", field.label)],
            _ => vec![field.label.to_owned(); value.into()],
        });
        words.collect_vec().join(",")
    });
    let mut engagement = engagement(&attack, &defend, &terrain).map_err(|fault| format!("{fault}."))?;
    for (name, force) in NO_QUARTER.into_iter().zip([&mut engagement.attackers, &mut engagement.defenders]) {
        force.bankrupt = force.units.iter().filter(|_| no_quarter.contains(name)).map(|unit| unit.nation).collect();
    }

    let Reckoning { cleared, cleared_after_air_battle, .. } = Reckoning::of(&engagement);
    let figure = |label: &str, chance: f64| Figure { label: label.into(), value: format!("{:.2}%", 100.0 * chance) };
    let headline = match cleared_after_air_battle < cleared {
        true => vec![figure("Chance to clear", cleared_after_air_battle), figure("If no aircraft are lost", cleared)],
        false => vec![figure("Chance to clear", cleared)],
    };
    let sides = land::sides(&engagement, |unit| (counter(unit), land::toughness(unit)));
    let sections = vec![Section::default().sides(sides), chances::of_ground_battle(&engagement)];
    Ok(Reckoned { headline, board: Sheet { title: "Battle board".into(), sections } })
}

fn counter(unit: &Combatant) -> Counter {
    let printed = counters::unit(&Unit::new(unit.nation, unit.face, None, Place::Pool));
    Counter { livery: PLAIN, label: unit.face.to_string(), ..printed }
}
