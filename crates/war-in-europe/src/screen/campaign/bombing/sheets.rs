//! The state of the bombing war, and its tables.

use engine::screen::Section;
use itertools::Itertools;

use super::{base_name, log, markers};
use crate::{
    Date, Side, Situation,
    campaign::bombing::{FireTable, Raid, bases, basing, flak, interceptors, targets},
    screen::{
        capitalised,
        sheets::filled,
        terms::{self, count, list},
    },
};

pub fn sheets(now: &Situation) -> Vec<(&'static str, Vec<Section>)> {
    if !now.scenario.players.contains(&Side::Allies) {
        return Vec::new();
    }
    vec![("Bombing", standing(now)), ("Bombing charts", charts(now))]
}

fn standing(now: &Situation) -> Vec<Section> {
    let (state, [bombers, escorts]) = (&now.campaign.bombing, bases::waiting(now));
    let bases = state.bases.iter().map(|base| [now.map.name(base.hex), markers::base_at(now, base.hex)]);
    let reserve = (bombers + escorts > 0).then(|| ["At no base".into(), log::wing(bombers, escorts)]);
    let defence = state.interceptors.iter().map(|(front, &points)| [capitalised(front), count(points, "point")]);
    let damage = state.hits.iter().map(|hit| hit.hex).unique();
    let damage =
        damage.map(|hex| [now.map.name(hex), markers::damage_at(now, hex), flak::points(now, hex).to_string()]);
    let figures = [
        ("Accuracy", state.accuracy.to_string()),
        ("Escort range", count(targets::escort_range(now), "hex")),
        ("Tactical points that may become escorts", basing::allowance(now).to_string()),
        ("Axis points that may intercept", format!("{}% on each front", interceptors::share(now))),
        ("Bases still to build", basing::in_hand(now).to_string()),
        ("Lost bombers return on", list(state.recovering.iter().map(|date| date.as_cycle()))),
    ];
    let sections = [
        latest(now),
        Section::new("Damage").columns(["Hex", "Hits", "Flak"]).rows(damage),
        Section::new("Bases").rows(bases.chain(reserve)),
        Section::new("Interceptors").rows(defence),
        Section::new("In this cycle")
            .rows(figures.into_iter().filter(|it| !it.1.is_empty()).map(|(name, it)| [name.into(), it])),
    ];
    filled(sections, None)
}

fn latest(now: &Situation) -> Section {
    let raids = &now.campaign.bombing.raids;
    let route = |raid: &Raid| [terms::place(now, raid.route.target), base_name(now, raid.route.base)];
    if raids.iter().all(|raid| raid.strike.bombers == 0) {
        return Section::new("Targets announced").columns(["Target", "From"]).rows(raids.iter().map(route));
    }
    let of = |flew: u16, lost: u16| if lost > 0 { format!("{flew} ({lost} lost)") } else { flew.to_string() };
    let rows = raids.iter().map(|raid| {
        let ([target, base], Raid { strike, met, lost, hits, .. }) = (route(raid), raid);
        let (bombers, escorts) = (of(strike.bombers, lost.bombers), of(strike.escorts, lost.escorts));
        [
            target,
            format!("{base} {}", strike.letter),
            bombers,
            escorts,
            of(met.total(), lost.interceptors),
            hits.to_string(),
        ]
    });
    let columns = ["Target", "Strike", "Bombers", "Escorts", "Interceptors", "Hits"];
    Section::new("The latest raids").text(log::outcome(raids)).columns(columns).rows(rows)
}

/// A row for each column of the printed table, with a result for each roll.
fn by_roll(section: Section, heading: &str, rows: impl Iterator<Item = (u16, Vec<String>)>) -> Section {
    let rows = rows.map(|(from, results)| [format!("{from} or more")].into_iter().chain(results).collect());
    Section { rows: rows.collect(), ..section.columns([heading, "1", "2", "3", "4", "5", "6"]) }
}

fn charts(now: &Situation) -> Vec<Section> {
    let tables = &now.charts.bombing;
    let fire = |heading: &str, text: &str, table: &FireTable| {
        let rows = table.0.iter().map(|(&from, kills)| (from, kills.iter().map(u8::to_string).collect()));
        by_roll(Section::new(heading).text(text), "Points", rows)
    };
    let blasts =
        tables.bombing.iter().map(|(&from, row)| (from.into(), row.0.iter().map(ToString::to_string).collect()));
    let bombing = Section::new("Bombing").text(
        "Each bomber rolls. R stops a resource centre and M a factory. T stops either, and closes the railway. \
         Accuracy rises by one after each cycle with a hit (24.82).",
    );
    let repairs = [("Resource or transport", tables.repair.resource), ("Manufacturing", tables.repair.manufacturing)];
    let tracks = [&tables.escort_range, &tables.transfers, &tables.interceptors];
    let dates = tracks.iter().flat_map(|track| track.0.keys().copied()).sorted().dedup().map(|date: Date| {
        let [range, transfers, share] = tracks.map(|track| track.on(date));
        [date.as_cycle(), range.to_string(), transfers.to_string(), format!("{share}%")]
    });
    let sections = [
        by_roll(bombing, "Accuracy", blasts),
        fire("Table A", "The points lost when fighters attack fighters (24.81).", &tables.table_a),
        fire("Table B", "The same for interceptors against bombers, and for the bombers' reply.", &tables.table_b),
        fire("Flak", "The bombers lost after they have bombed (24.86).", &tables.flak),
        Section::new("Repair")
            .text("Each hit is rolled for once in a cycle, after production (24.88).")
            .rows(repairs.map(|(hit, roll)| [hit.into(), format!("{roll} or less")])),
        Section::new("The track")
            .text("Transfers go by the Commonwealth's reinforcement marker, and the others by the calendar.")
            .columns(["From", "Escort range", "Transfers", "Interceptors"])
            .rows(dates),
    ];
    filled(sections, Some(&now.charts.provenance))
}
