//! The page of political markers: what is in force, what is in the cup, and what is to come.

use engine::screen::{Section, Sheet};
use itertools::Itertools;

use super::{cards, words};
use crate::{
    Nation::{Germany, Ussr},
    Situation,
    markers::{Marker, cup},
    screen::words::percent,
};

pub fn sheet(now: &Situation) -> Sheet {
    let state = &now.markers;
    let latest = state
        .drawn
        .last()
        .map(|&(marker, turn)| Section::new(format!("{turn}: {marker}")).text(cards::text(now, marker)));
    let duties = state.duties.iter().map(|(duty, by)| [words::duty(now, duty), by.iter().join("")]);
    let lasting =
        state.drawn.iter().filter(|&&(marker, _)| is_in_force(now, marker)).sorted().dedup_by(|a, b| a.0 == b.0);
    let lasting = lasting.map(|(marker, turn)| [format!("{marker}, {turn}"), cards::text(now, *marker).into()]);
    let notes = state.notes.iter().filter_map(|(note, turn)| Some([turn.to_string(), words::note(note)?.into()]));
    let fallout = state.fallout.iter().map(|&hex| [now.map.name(hex), "No unit may enter.".into()]);
    let cup = cup::contents(now);
    let in_cup = cup.iter().sorted().dedup_with_count().map(|(copies, &marker)| {
        [with_copies(marker, copies), percent(copies as f64 / cup.len() as f64), cards::text(now, marker).into()]
    });
    let to_come = now.charts.political_markers.range(now.turn.plus(1)..).map(|(turn, markers)| {
        let names = markers.iter().dedup_with_count().map(|(copies, &marker)| with_copies(marker, copies));
        [turn.to_string(), names.into_iter().join(", ")]
    });
    let how =
        "One is drawn each turn, after builds. One that cannot take effect usually calls for another draw (3.14).";
    let tables = [
        Section::new("Still owed").columns(["What", "Last turn"]).rows(duties),
        Section::new("In force").rows(lasting),
        Section::new("What has come of them").rows(notes),
        Section::new("Closed by atomic bombs").rows(fallout),
        Section::new("In the cup").text(how).columns(["Marker", "Chance", "Effect"]).rows(in_cup),
        Section::new("Still to join the cup").text("These dates are reconstructed.").rows(to_come),
        Section::new("Drawn so far")
            .rows(state.drawn.iter().map(|(marker, turn)| [turn.to_string(), marker.to_string()])),
    ];
    let sections = latest.into_iter().chain(tables.into_iter().filter(|table| !table.rows.is_empty())).collect();
    Sheet { title: "Political markers".into(), sections }
}

fn with_copies(marker: Marker, copies: usize) -> String {
    if copies > 1 { format!("{marker} ×{copies}") } else { marker.to_string() }
}

fn is_in_force(now: &Situation, marker: Marker) -> bool {
    match marker {
        Marker::MolotovRibbentrop => !now.enemies(Germany).contains(Ussr),
        Marker::AmericaJoins => now.drawn(Marker::PearlHarbor).is_none(),
        Marker::WhyDieForDanzig
        | Marker::ArmeeNavaleAxis
        | Marker::PartisansYugoslavia
        | Marker::PearlHarbor
        | Marker::HitlerKilled
        | Marker::RussoJapaneseWar
        | Marker::GlosterJets
        | Marker::MesserschmittJets
        | Marker::CaproniJets
        | Marker::BellJets
        | Marker::YakovlevJets
        | Marker::PolandGuaranteed
        | Marker::GermanSecretWeapons
        | Marker::FundamentalDifferences
        | Marker::ManhattanProject => true,
        _ => false,
    }
}
