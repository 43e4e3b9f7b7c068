//! The odds calculator. It stages its battle on a little island, so that the game's own rules work it out.

use std::collections::BTreeMap;

use engine::{
    Provenance,
    screen::{
        BattleSide, Calculator, Chances, Entries, Field, FieldGroup, Figure, Possibility, Reckoned, Section, Sheet,
    },
};
use itertools::Itertools;
use serde_json::json;
use strum::IntoEnumIterator;

use crate::screen::capitalised;
use crate::{
    Arm, Charts, Climate, Counter, Date, Fort, Hex, HexSet, Map, Mark, Nation, Position, Region, Side, Situation,
    Terrain, Unit, UnitId, WarInEurope, Weather, Whereabouts,
    charts::CombatResult,
    combat::{
        odds::{self, Odds},
        strength::Strength,
    },
    data,
    screen::terms,
};

const TARGET: Hex = Hex::named("C3020");
const DRY: Hex = Hex::named("C3019");
const ACROSS: Hex = Hex::named("C3021");
const MOST_STRENGTH: u8 = 99;

const ATTACKERS: [(&str, Arm, Hex); 5] = [
    ("Foot", Arm::Infantry, DRY),
    ("Mechanized", Arm::Armour, DRY),
    ("Foot, over a river", Arm::Infantry, ACROSS),
    ("Mechanized, over a river", Arm::Armour, ACROSS),
    ("Artillery", Arm::Artillery, DRY),
];
const DEFENDERS: [(&str, Arm); 3] =
    [("Best infantry unit", Arm::Infantry), ("Anti-tank", Arm::AntiTank), ("All others", Arm::Cavalry)];
const TERRAIN: [(&str, Terrain); 6] = [
    ("Broken", Terrain::Broken),
    ("Woods", Terrain::Woods),
    ("Swamp", Terrain::Swamp),
    ("Arctic swamp", Terrain::ArcticSwamp),
    ("Rough", Terrain::Rough),
    ("Mountain", Terrain::Mountain),
];
const FORTS: [(&str, Fort); 4] = [
    ("Fortress", Fort::Redoubt),
    ("West Wall", Fort::WestWall),
    (MAGINOT_FRONT, Fort::Maginot),
    ("Maginot, from behind", Fort::Maginot),
];
const WEATHERS: [(&str, Weather); 2] = [("Mud", Weather::Mud), ("Snow", Weather::Snow)];
const MAGINOT_FRONT: &str = "Maginot, from the front";
const TABLE: &str = "Table in clear weather";
const AIR: &str = "Air support";
const STARVED: [&str; 2] = ["Attackers unsupplied", "Defenders unsupplied"];
const ENTRAINED: &str = "Defenders entrained";
const SEVERE: &str = "Severe weather area";

pub fn calculator() -> Calculator {
    let strengths = |labels: &[&'static str], first| {
        let starts = [first].into_iter().chain(std::iter::repeat(0));
        labels.iter().zip(starts).map(|(&label, start)| Field { label, start, most: MOST_STRENGTH }).collect()
    };
    let toggles =
        |labels: &[&'static str]| labels.iter().map(|&label| Field { label, start: 0, most: 1 }).collect_vec();
    let group = |name, hint, fields| FieldGroup { name, hint, fields };
    let table = vec![Field { label: TABLE, start: 1, most: 4 }];
    let groups = vec![
        group("Attack", "Add up the printed strengths.", strengths(&ATTACKERS.map(|it| it.0), 12)),
        group("Defence", "A fortress triples one infantry unit.", strengths(&DEFENDERS.map(|it| it.0), 3)),
        group(
            "The battle",
            "Table 1 is the attacker's best.",
            [table, toggles(&[AIR, STARVED[0], STARVED[1], ENTRAINED])].concat(),
        ),
        group("Terrain", "With none, the hex is clear.", toggles(&TERRAIN.map(|it| it.0))),
        group("Fortification", "", toggles(&FORTS.map(|it| it.0))),
        group(
            "Weather",
            "For attackers other than Soviets and Finns.",
            toggles(&[WEATHERS[0].0, WEATHERS[1].0, SEVERE]),
        ),
    ];
    Calculator { groups, reckon }
}

fn reckon(values: &[u8]) -> Result<Reckoned, String> {
    let form = calculator().read(values);
    let rules = stage(&form)?;
    let now = rules.situation(&rules.scenario.position);
    let force = now.army(now.player).map(|(unit, hex)| (*unit, hex)).collect_vec();
    if force.iter().all(|(unit, _)| unit.arm() == Arm::Artillery) {
        return Err("An attack needs some strength besides artillery.".into());
    }
    let is_supplied = |unit: &Unit| !form.is_on(STARVED[usize::from(now.owner(unit) != Some(now.player))]);
    let odds = odds::reckon_with(&now, &force, &[TARGET], form.is_on(AIR), &is_supplied);
    match odds.column {
        _ if odds.defence.total == 0 => Err("The defence needs some strength.".into()),
        None => Err("No attack is made at less than 1 to 2 (11.0).".into()),
        Some(column) => Ok(report(&now, &odds, column)),
    }
}

/// The defenders are German, so that the West Wall serves them.
fn stage(form: &Entries) -> Result<WarInEurope, String> {
    let mut charts: Charts = serde_json::from_str(data::CHARTS).map_err(|error| error.to_string())?;
    if !form.is_on(TABLE) {
        return Err("The tables are numbered 1 to 4.".into());
    }
    charts.doctrine.insert(Nation::French, [(0, form.value(TABLE))].into());
    let weather = form.one_of(&WEATHERS, "weather")?.unwrap_or(Weather::Clear);
    let mut year = (0..52).map(|week| Date::new(1, 1, 40).after(week));
    let date = year.find(|&date| charts.weather_on(date) == weather).ok_or("The charts have no such weather.")?;

    let mut position = Position { turn: 1, player: Side::Allies, ..Position::empty(date) };
    position.sides = [(Nation::French, Side::Allies), (Nation::German, Side::Axis)].into();
    position.control.axis.insert(TARGET);
    let attackers = ATTACKERS.map(|(label, arm, hex)| (label, Nation::French, arm, hex));
    let defenders = DEFENDERS.map(|(label, arm)| (label, Nation::German, arm, TARGET));
    let present = attackers.into_iter().chain(defenders).filter(|(label, ..)| form.is_on(label));
    for (id, (label, nation, arm, hex)) in (0..).zip(present) {
        let counter = Counter::division(nation, arm, (form.value(label), 1), None);
        let mut unit = Unit::new(UnitId(id), counter, Whereabouts::Hex(hex));
        unit.marks.set(Mark::Entrained, hex == TARGET && form.is_on(ENTRAINED));
        position.units.push(unit);
    }
    let scenario = json!({
        "provenance": Provenance::Players(String::new()), "name": "A battle", "script": "poland", "begins": date, "turns": 1,
        "players": [Side::Axis, Side::Allies], "area": island(), "rail_capacity": {}, "position": position,
    });
    let scenario = serde_json::from_value(scenario).map_err(|error| error.to_string())?;
    WarInEurope::new(map(form)?, charts, scenario).map_err(|bad| bad.to_string())
}

fn island() -> HexSet {
    HexSet::from_iter([DRY, TARGET, ACROSS])
}

fn map(form: &Entries) -> Result<Map, String> {
    let sea: HexSet = Hex::all().filter(|hex| ![DRY, TARGET, ACROSS].contains(hex)).collect();
    let terrain = form.one_of(&TERRAIN, "terrain")?.unwrap_or(Terrain::Clear);
    let climate = if form.is_on(SEVERE) { Climate::Severe } else { Climate::Moderate };
    let front = if form.is_on(MAGINOT_FRONT) { vec![DRY, ACROSS] } else { Vec::new() };
    let fort = form.one_of(&FORTS, "fortification")?.map(|kind| json!({"hex": TARGET, "kind": kind, "front": front}));
    let regions: BTreeMap<&str, [HexSet; 0]> = Region::iter().map(|region| (region.into(), [])).collect();
    let file = json!({
        "provenance": Provenance::Players(String::new()),
        "terrain": BTreeMap::from([(Terrain::Sea, [sea]), (terrain, [HexSet::from_iter([TARGET])])]),
        "countries": {"Germany": [island()]}, "regions": regions, "climates": BTreeMap::from([(climate, [island()])]),
        "fronts": {}, "seas": {}, "hexsides": {"river": [format!("{ACROSS}/{TARGET}")]}, "rails": [], "places": [],
        "forts": Vec::from_iter(fort),
    });
    Map::new(serde_json::from_value(file).map_err(|error| error.to_string())?)
}

fn report(now: &Situation, odds: &Odds, column: u8) -> Reckoned {
    let results = odds.results(now);
    let chance =
        |is_wanted: &dyn Fn(CombatResult) -> bool| results.iter().filter(|&&it| is_wanted(it)).count() as f64 / 6.0;
    let figure = |label: &str, value| Figure { label: label.into(), value };
    let headline = vec![
        figure("Odds", format!("{} on table {}", odds::column_name(column), odds.table)),
        figure("Defenders lose a step", format!("{:.0}%", 100.0 * chance(&CombatResult::is_deadly))),
    ];
    let side = |name: &str, strength: &Strength| BattleSide {
        name: name.into(),
        summary: format!("Strength {}", terms::strength(strength.total)),
        notes: strength.reasons.iter().map(|(rule, reason)| format!("{reason} ({rule}).")).collect(),
        ..BattleSide::default()
    };
    let mut attack = side("Attack", &odds.attack);
    attack
        .notes
        .extend(odds.modifiers.iter().map(|(rule, reason, die)| format!("{reason}: {die:+} on the die ({rule}).")));
    attack.notes.extend(
        odds.is_unsupplied
            .then(|| format!("Unsupplied, it loses {} more points whatever the result (12.43).", odds.price)),
    );
    let possibilities =
        CombatResult::iter().rev().filter(|result| results.contains(result)).map(|result| Possibility {
            label: format!("{result}: {}", terms::result(result)),
            chance: chance(&|it| it == result),
            decisive: result.is_deadly(),
        });
    let summary = capitalised(format!("an exchange costs the attacker {}", terms::count(odds.price, "strength point")));
    let sections = vec![
        Section::default().sides([attack, side("Defence", &odds.defence)]),
        Section::default().text(format!("The shipped charts. {}", now.charts.provenance)).chances([Chances {
            title: "Results".into(),
            results: possibilities.collect(),
            summary,
        }]),
    ];
    Reckoned { headline, board: Sheet { title: "Battle board".into(), sections } }
}
