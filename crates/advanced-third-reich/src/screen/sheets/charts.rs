//! The charts that the game is played with.

use engine::screen::{Section, words::count};
use itertools::Itertools;

use super::{row, table};
use crate::{
    Charts, Nation,
    charts::{CombatResult::*, Odds},
    combat::strength::Footing,
    screen::terms,
};

pub fn land(charts: &Charts) -> Vec<Section> {
    let odds = row("Die", (Odds::WORST.0..=Odds::BEST.0).map(Odds));
    let results =
        [A, D, Ex, CA, CA1, CA2, CA3].map(|it| [it.to_string(), engine::screen::words::capitalised(terms::result(it))]);
    let bands = (0..6).map(|ten| format!("{}–{}", 10 * ten + 1, 10 * ten + 10)).chain(["61+".into()]);
    let toll = |&(units, hexes): &(u8, u8)| match (units, hexes) {
        (0, 0) => "–".into(),
        (_, 0) => format!("{units}C"),
        _ => format!("{units}C {hexes}H"),
    };
    let [by_sea, is_behind_water, is_rough, is_fortified, is_abroad, is_overtaken, is_frozen] = [true; 7];
    let all = Footing { by_sea, is_behind_water, is_rough, is_fortified, is_abroad, is_overtaken, is_frozen };
    let rounding = "Odds are rounded for the defender. A counterattack is read with the roles changed, and if it gives another, the attack is rolled again.";
    vec![
        table(
            Section::new("Combat results").text(rounding),
            odds,
            (1..).zip(&charts.combat).map(|(die, it)| row(die, it)),
        ),
        Section::new("Results").rows(results),
        Section::new("Defence multipliers")
            .text("They are added together, and never come to less than 1.")
            .rows(all.multipliers().0.into_iter().map(|(value, reason)| [reason.into(), format!("{value:+}")])),
        table(
            Section::new("Attrition")
                .text("By the factors in contact. The enemy loses so many counters (C), and hexes (H)."),
            row("Die", bands),
            (1..).zip(&charts.attrition).map(|(die, it)| row(die, it.iter().map(toll))),
        ),
    ]
}

pub fn air_and_sea(charts: &Charts) -> Vec<Section> {
    let tables = [&charts.air_modifiers, &charts.naval_modifiers];
    let nations = tables.iter().flat_map(|it| it.keys().copied()).sorted().dedup().map(Some).chain([None]);
    let modifiers = nations.map(|nation| {
        let cells = tables.map(|it| format!("{:+}", nation.and_then(|nation| it.get(&nation)).unwrap_or(&-2)));
        row(nation.map_or("All others", Nation::name), cells)
    });
    let mixed = "A mixed force has its worst modifier. In the air, the larger force adds 1 for each factor more.";
    let ratios =
        (1..).zip(charts.naval_ratios).map(|(bonus, ratio)| [format!("{ratio}% of the enemy"), format!("+{bonus}")]);
    let ranges = (2..=6)
        .rev()
        .zip(charts.interception)
        .map(|(roll, most)| [format!("Up to {}", count(most, "hex")), format!("{roll} or less")]);
    vec![
        table(Section::new("Combat modifiers").text(mixed), row("Nation", ["Air", "Naval"]), modifiers),
        Section::new("The larger fleet").columns(["Strength", "Modifier"]).rows(ratios),
        Section::new("Interception").columns(["Distance", "Succeeds on"]).rows(ranges).rows([["Further", "1"]]),
    ]
}

pub fn costs(charts: &Charts) -> Vec<Section> {
    let costs = &charts.costs;
    let priced = |(name, cost): (&str, u8)| [name.to_owned(), terms::brps(cost)];
    let deeds = [
        ("War on a major power", costs.war_on_major),
        ("War on a minor country", costs.war_on_minor),
        ("An offensive", costs.offensive),
        ("A diplomatic point", costs.diplomatic_point),
        ("Moving an industrial centre", costs.evacuation),
        ("Opening the Persian route", costs.persian_route),
    ];
    let factors = [
        ("Infantry or replacement", costs.infantry),
        ("Armour", costs.armour),
        ("Airborne", costs.airborne),
        ("Air", costs.air),
        ("Fleet", costs.fleet),
        ("Submarine", costs.submarine),
        ("Interceptor", costs.interceptor),
        ("ASW", costs.asw),
        ("SAC", costs.sac),
    ];
    let powers = charts
        .powers
        .iter()
        .map(|(power, it)| row(power.name(), [it.growth, it.redeployments, it.airbases, it.bridgeheads]));
    vec![
        Section::new("Decisions").rows(deeds.map(priced)),
        Section::new("Each factor built").rows(factors.map(priced)),
        table(
            Section::new("The powers"),
            row("Power", ["Growth, %", "Redeployments", "Airbases", "Bridgeheads"]),
            powers,
        ),
        Section::new("An industrial centre")
            .rows(charts.industry.iter().map(|(year, &it)| priced((&format!("From {year}"), it)))),
    ]
}

pub fn minor_forces(charts: &Charts) -> Vec<Section> {
    let rows = charts.minors.iter().sorted_by_key(|(minor, _)| minor.name()).map(|(minor, chart)| {
        let units = chart.units.iter().map(|(it, number)| format!("{number} × {} {}", it.figures(), it.arm)).join(", ");
        [minor.name().into(), units, chart.air.to_string(), chart.fleet.to_string(), chart.reach.to_string()]
    });
    let text =
        "They are set up when the country goes to war. Reach is how many hexes from home its units may go as an ally.";
    vec![Section::default().text(text).columns(["Country", "Ground units", "Air", "Fleet", "Reach"]).rows(rows)]
}
