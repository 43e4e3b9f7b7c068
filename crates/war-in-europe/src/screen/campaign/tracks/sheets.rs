//! The U-boat war, what the tracks will bring, and what Barbarossa is owed.

use engine::screen::Section;
use itertools::Itertools;

use super::{lag, name, tally};
use crate::{
    Date, Form, Nation, Side, Situation,
    campaign::tracks::{
        Item, Kind, Recall, UBoatTable, allies, axis, barbarossa, refit,
        u_boats::{self, US_MARKER_STARTS},
    },
    screen::{
        capitalised,
        sheets::filled,
        terms::{self, count},
    },
};

/// A year.
const CYCLES_SHOWN: i16 = 13;

pub fn sheets(now: &Situation) -> Vec<(&'static str, Vec<Section>)> {
    vec![("U-boat war", u_boat_war(now)), ("Cycle tracks", tracks(now)), ("Barbarossa", invasion(now))]
}

/// The cycle that a marker with this lag has reached. Until a cycle's roll it is still a step short.
fn reached(now: &Situation, lag: i8) -> Date {
    use crate::{Phase::Cycle, campaign::cycle::Stage};
    now.date.cycles_on(-i16::from(lag) - i16::from(matches!(now.phase, Cycle(Stage::Record | Stage::UBoats))))
}

fn u_boat_war(now: &Situation) -> Vec<Section> {
    if now.form() == Form::East {
        return Vec::new();
    }
    let (tables, state) = (&now.charts.tracks, &now.campaign.tracks);
    let marker = |cycles| format!("{}, {}", reached(now, cycles).as_cycle(), lag(cycles));
    let us = if now.date < US_MARKER_STARTS {
        format!("Starts on {}", US_MARKER_STARTS.as_cycle())
    } else {
        marker(state.markers.us)
    };
    let standing = Section::new("As things stand").rows([
        [
            "U-boat points on patrol".into(),
            if state.truce { "Withdrawn".into() } else { u_boats::on_patrol(now).to_string() },
        ],
        ["Commonwealth marker".into(), marker(state.markers.commonwealth)],
        ["US marker".into(), us],
        ["Delays saved by the Axis".into(), state.markers.saved.to_string()],
    ]);
    let combat = Section::new("Combat").text(
        "D leaves the markers where they are. A1 moves them one cycle, and A2 two. A marker is never more than five \
         cycles behind: a further D is saved, and cancels the next A2 (22.5).",
    );
    let attrition = Section::new("Attrition").text("The U-boat points that are sunk.");
    let sections = [
        standing,
        grid(now, combat, &tables.u_boat_combat, |row, column| row.0[column].to_string()),
        grid(now, attrition, &tables.u_boat_attrition, |row, column| row[column].to_string()),
    ];
    filled(sections, Some(&now.charts.provenance))
}

/// A table under this year's headings.
fn grid<R>(now: &Situation, section: Section, table: &UBoatTable<R>, cell: impl Fn(&R, usize) -> String) -> Section {
    let year = now.date.year();
    let headings = table.columns.range(..=year).next_back().into_iter().flat_map(|(_, headings)| headings);
    let lows = headings.copied().dedup().collect_vec();
    let heading = |(place, &low): (usize, &u16)| match lows.get(place + 1).map(|next| next - 1) {
        Some(high) if high == low => low.to_string(),
        Some(high) => format!("{low}-{high}"),
        None => format!("{low}+"),
    };
    let columns = [format!("Boats, {year}")].into_iter().chain(lows.iter().enumerate().map(heading)).collect();
    let rows = (1_u8..).zip(&table.rows).map(|(die, row)| {
        [format!("Roll {die}")].into_iter().chain(lows.iter().map(|&low| cell(row, table.column(year, low)))).collect()
    });
    Section { columns, rows: rows.collect(), ..section }
}

fn entry(now: &Situation, nation: Nation, item: Item) -> String {
    let what = match (item.kind, now.charts.tracks.counter(nation, item.kind)) {
        (Kind::Points(asset), _) => count(item.count, terms::asset(asset)),
        (Kind::Battlegroup(_), Some(it)) => {
            format!("{} × {} {} battlegroup", item.count, it.back.unwrap_or(it.front), it.arm)
        }
        (_, Some(it)) => format!("{} × {} {} {}", item.count, it.front, it.arm, it.size),
        _ => String::new(),
    };
    if item.suez { what + " at Suez" } else { what }
}

/// Entries that differ only by a star are shown as one.
fn merged(items: Vec<Item>) -> Vec<Item> {
    let mut all = Vec::<Item>::new();
    for item in items {
        match all.iter_mut().find(|it| (it.kind, it.suez) == (item.kind, item.suez)) {
            Some(like) => like.count = like.count.saturating_add(item.count),
            None => all.push(item),
        }
    }
    all
}

/// The next cycles of a nation's track, from a marker with this lag.
fn ahead(now: &Situation, heading: &str, nation: Nation, lag: i8, items: impl Fn(Date) -> Vec<Item>) -> Section {
    let end = now.scenario.begins.after(now.scenario.turns);
    let steps = (1..=CYCLES_SHOWN).take_while(|&step| reached(now, 0).cycles_on(step) < end);
    let rows = steps.map(|step| reached(now, lag).cycles_on(step)).map(|cycle| {
        [cycle.as_cycle(), merged(items(cycle)).into_iter().map(|item| entry(now, nation, item)).join("; ")]
    });
    Section::new(heading).rows(rows.filter(|row| !row[1].is_empty()))
}

fn tracks(now: &Situation) -> Vec<Section> {
    let (tables, state, mut sections) = (&now.charts.tracks, &now.campaign.tracks, Vec::new());
    if now.scenario.players.contains(&Side::Allies) {
        for (nation, cycles) in [(Nation::Commonwealth, state.markers.commonwealth), (Nation::Us, state.markers.us)] {
            let section = ahead(now, nation.name(), nation, cycles, |cycle| allies::convoy(now, nation, cycle));
            sections.push(section.text(format!("By its reinforcement marker, which is {}.", lag(cycles))));
        }
        let leaving = |cycle| tables.withdrawals.on(cycle).collect();
        let overdue = state.owed.iter().dedup_with_count().map(|(units, &counter)| (counter, units)).collect_vec();
        let overdue = (!overdue.is_empty()).then(|| ["Overdue".to_owned(), tally(&overdue)]);
        sections.push(ahead(now, "Commonwealth withdrawals", Nation::Commonwealth, 0, leaving).rows(overdue));
        for nation in allies::continentals(now) {
            let listed = |cycle| tables.west.get(&nation).into_iter().flat_map(|track| track.on(cycle)).collect();
            sections.push(ahead(now, nation.name(), nation, 0, listed));
        }
    }
    sections.extend(
        axis::NATIONS.map(|nation| ahead(now, nation.name(), nation, 0, |cycle| axis::due(now, nation, cycle))),
    );
    sections.push(Section::new("SS divisions").rows(refit::upgrades_left(now).map(|(upgrade, left)| {
        let text =
            format!("{} may be re-formed as {}s (E4.0)", tally(&[(upgrade.base, left.into())]), upgrade.becomes.front);
        [format!("From {}", upgrade.from.as_cycle()), text]
    })));
    filled(sections, Some(&now.charts.provenance))
}

fn invasion(now: &Situation) -> Vec<Section> {
    if now.form() != Form::West {
        return Vec::new();
    }
    let (owed, lacking) = (barbarossa::owed(now), barbarossa::shortfall(now));
    let among = |list: &[(crate::Counter, usize)], counter| {
        list.iter().find(|it| it.0 == counter).map_or(0, |it| it.1).to_string()
    };
    let units = barbarossa::FORCE.map(|(counter, all)| {
        [capitalised(name(counter)), all.to_string(), among(&owed, counter), among(&lacking, counter)]
    });
    let in_hand = crate::Front::ALL.map(|front| now.stock(crate::Stock::on(front, Nation::German, crate::Asset::Air)));
    let air = [
        barbarossa::AIR_POINTS,
        barbarossa::air_owed(now),
        barbarossa::air_owed(now).saturating_sub(in_hand.iter().sum()),
    ];
    let [all, left, unbuilt] = air.map(|points| points.to_string());
    let force =
        units.into_iter().chain([["Air points".into(), all, left, unbuilt]]).filter(|_| barbarossa::is_ahead(now));
    let text = format!(
        "All this must march into Russia by the end of {}, or the Axis loses. A unit may go in place of any below it but \
         a repair unit, and a battlegroup counts for nothing (W1.2, W1.6).",
        barbarossa::DEADLINE
    );
    let wings = barbarossa::AIR_RETURNS.into_iter().filter(|&date| date > now.date);
    let wings = wings.map(|date| [date.to_string(), count(barbarossa::AIR_RETURNED, "air point")]);
    let when = match now.campaign.tracks.recall {
        Recall::OnTheDate => (now.date <= barbarossa::RECALL).then(|| barbarossa::RECALL.to_string()),
        Recall::OnALanding => Some("When the Allies land".into()),
        Recall::Made => None,
    };
    let sections = [
        Section::new("The invasion force")
            .text(text)
            .columns(["Unit", "In all", "Still owed", "Not yet built"])
            .rows(force),
        Section::new("Coming back from Russia")
            .rows(wings.chain(when.map(|when| [when, tally(&barbarossa::RECALLED)]))),
    ];
    filled(sections, None)
}
