//! The chart sheets.

use engine::screen::Section;
use itertools::Itertools;
use strum::IntoEnumIterator;

use super::filled;
use crate::screen::capitalised;
use crate::{
    Climate, Front, Situation, Weather,
    air::commitment::superiority_limit,
    charts::{CombatResult, Cost, Row},
    combat::odds::column_name,
    screen::terms::{self, count},
    victory,
};

const CLIMATES: [Climate; 3] = [Climate::Arid, Climate::Moderate, Climate::Severe];

/// A table whose width the charts decide.
fn grid<'a, T: ToString + 'a>(
    section: Section,
    columns: impl IntoIterator<Item = String>,
    rows: impl IntoIterator<Item = (u8, &'a Row<T>)>,
) -> Section {
    let row =
        |(name, row): (u8, &Row<T>)| [name.to_string()].into_iter().chain(row.0.iter().map(T::to_string)).collect();
    Section { columns: columns.into_iter().collect(), rows: rows.into_iter().map(row).collect(), ..section }
}

pub fn combat(now: &Situation) -> Vec<Section> {
    let fielded = now.units.iter().filter(|unit| unit.is_alive() && now.owner(unit).is_some());
    let users = fielded.map(|unit| unit.nation()).sorted().dedup().map(|nation| {
        let [arid, moderate, severe] =
            CLIMATES.map(|climate| crate::combat::odds::table_in(now, nation, climate).to_string());
        [nation.name().to_owned(), arid, moderate, severe]
    });
    let users = Section::new("Who attacks on which table")
        .text("In this turn's weather, by the area that the attacker stands in. A mixed force uses the best of its tables (12.0).")
        .columns(["Nation", "Arid", "Moderate", "Severe"])
        .rows(users);
    let tables = (1..).zip(&now.charts.combat_tables).map(|(number, rows): (u8, _)| {
        let columns = ["Roll".to_owned()].into_iter().chain((0..).take(now.charts.columns()).map(column_name));
        grid(Section::new(format!("Table {number}")), columns, (0..).zip(rows))
    });
    let results = Section::new("Results")
        .text("A step is a unit's fall to its battlegroup, or its elimination if it has none. A roll counts as 0 at least and 6 at most.")
        .rows(CombatResult::iter().map(|result| [result.to_string(), capitalised(terms::result(result))]));
    filled([users].into_iter().chain(tables).chain([results]), Some(&now.charts.provenance))
}

pub fn terrain(now: &Situation) -> Vec<Section> {
    let grounds = now.charts.terrain.iter().map(|(&terrain, &ground)| {
        [
            terms::terrain(terrain),
            ground.cost.foot.to_string(),
            ground.cost.mechanized.to_string(),
            terms::cover(ground),
        ]
    });
    let side = |name: &str, Cost { foot, mechanized }, combat: &str| {
        [name.to_owned(), format!("+{foot}"), format!("+{mechanized}"), combat.to_owned()]
    };
    let sides = [
        side("River hexside", now.charts.river, "Attackers across it halved"),
        side("Crossing", now.charts.crossing, "Attackers across it halved; no zone of control crosses"),
    ];
    let section = Section::new("Movement points and combat").columns(["Terrain", "Foot", "Mechanized", "Combat"]);
    filled([section.rows(grounds).rows(sides)], Some(&now.charts.provenance))
}

pub fn weather(now: &Situation) -> Vec<Section> {
    let ahead = (now.turn.max(1)..=victory::last_turn(now)).map(|turn| (turn, now.scenario.begins.after(turn - 1)));
    let ahead = ahead.map(|(turn, date)| (turn, now.charts.weather_on(date))).collect_vec();
    let spells = ahead.chunk_by(|one, other| one.1 == other.1).map(|spell| {
        let (turn, weather) = spell[0];
        [format!("From {}", terms::turn(now, turn)), format!("{weather}, for {}", count(spell.len(), "turn"))]
    });
    let effects = CLIMATES.into_iter().cartesian_product([Weather::Mud, Weather::Snow]).map(|(climate, weather)| {
        [format!("{weather}, {climate}"), capitalised(terms::effects(now.charts.effects(climate, weather)))]
    });
    let cycles = (1..).zip(&now.charts.calendar).map(|(cycle, weeks): (u8, _)| {
        let [first, second, third, fourth] = weeks.map(|weather| weather.to_string());
        [cycle.to_string(), first, second, third, fourth]
    });
    let sections = [
        Section::new("The turns ahead").rows(spells),
        Section::new("Effects, by weather area").rows(effects),
        Section::new("The year").columns(["Cycle", "Week 1", "Week 2", "Week 3", "Week 4"]).rows(cycles),
    ];
    filled(sections, Some(&now.charts.provenance))
}

pub fn air(now: &Situation) -> Vec<Section> {
    let fronts = Front::ALL.map(|front| {
        let share = |weather| format!("{}%", now.charts.air_share(front, weather));
        let [clear, mud, snow] = [Weather::Clear, Weather::Mud, Weather::Snow].map(share);
        [capitalised(front), clear, mud, snow, superiority_limit(front).to_string()]
    });
    let kills = (1_u32..)
        .zip(&now.charts.air_combat)
        .map(|(odds, highest)| [format!("{odds}:1"), format!("{highest} or less")]);
    let sea = Section::new("Against ports and ships")
        .text("A costs the attacker an air point. D suppresses the port, or hits the transport (13.36).");
    let columns = ["Air points".to_owned()].into_iter().chain((1..=6).map(|face: u8| face.to_string()));
    let sections = [
        Section::new("Points that can fly")
            .columns(["Front", "Clear", "Mud", "Snow", "Most on superiority"])
            .rows(fronts),
        Section::new("Air combat")
            .text("Better odds count as the last row (13.22).")
            .columns(["Odds", "Kills on"])
            .rows(kills),
        grid(sea, columns, (1..).zip(&now.charts.sea_superiority)),
    ];
    filled(sections, Some(&now.charts.provenance))
}
