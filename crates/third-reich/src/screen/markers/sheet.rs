//! The page of political markers: what is in force, what is in the cup, and what is to come.

use engine::screen::{Section, Sheet};
use itertools::Itertools;

use super::{cards, words};
use crate::{
    Nation::{Germany, Ussr},
    Situation, Theatre,
    markers::{Marker, cup},
    pacific::embargo,
    screen::words::{cup as cup_name, percent},
};

const ONE_DRAW: &str =
    "One is drawn each turn, after builds. One that cannot take effect usually calls for another draw (3.14).";
const TWO_DRAWS: &str = "One is drawn each turn, after builds. A second draw counts only if it is an embargo (3.14).";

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
    let tables = [
        Section::new("Still owed").columns(["What", "Last turn"]).rows(duties),
        Section::new("In force").rows(lasting),
        Section::new("What has come of them").rows(notes),
        Section::new("Closed by atomic bombs").rows(fallout),
    ];
    let cups = Theatre::BOTH.into_iter().filter(|&it| now.map.has(it)).flat_map(|it| cup_sections(now, it));
    let drawn = state.drawn.iter().map(|(marker, turn)| [turn.to_string(), marker.to_string()]);
    let tables = tables.into_iter().chain(cups).chain([Section::new("Drawn so far").rows(drawn)]);
    let sections = latest.into_iter().chain(tables.filter(|table| !table.rows.is_empty())).collect();
    Sheet { title: "Political markers".into(), sections }
}

/// What is in a map's cup, and what is still to join it.
fn cup_sections(now: &Situation, theatre: Theatre) -> [Section; 2] {
    let chart = &now.charts.pacific;
    let own = if now.map.is_world() { &chart.world_markers } else { &chart.pacific_game_markers };
    let (cup, calendars, how) = match theatre {
        Theatre::Europe => (cup::contents(now), vec![&now.charts.political_markers], ONE_DRAW),
        Theatre::Pacific => (cup::pacific_contents(now), vec![&chart.markers, own], TWO_DRAWS),
    };
    let in_cup = cup.iter().sorted().dedup_with_count().map(|(copies, &marker)| {
        [with_copies(marker, copies), percent(copies as f64 / cup.len() as f64), cards::text(now, marker).into()]
    });
    let is_played =
        |marker: &&Marker| !(theatre == Theatre::Europe && now.map.is_world() && marker.is_for_europe_alone());
    let due = calendars.into_iter().flat_map(|it| it.range(now.turn.plus(1)..)).sorted_by_key(|&(turn, _)| turn);
    let to_come = due.filter_map(|(turn, markers)| {
        let copies = markers.iter().filter(is_played).dedup_with_count();
        let names = copies.map(|(copies, &marker)| with_copies(marker, copies)).join(", ");
        (!names.is_empty()).then(|| [turn.to_string(), names])
    });
    let name = cup_name(now, theatre);
    [
        Section::new(format!("In {name}")).text(how).columns(["Marker", "Chance", "Effect"]).rows(in_cup),
        Section::new(format!("Still to join {name}")).text("These dates are reconstructed.").rows(to_come),
    ]
}

fn with_copies(marker: Marker, copies: usize) -> String {
    if copies > 1 { format!("{marker} ×{copies}") } else { marker.to_string() }
}

fn is_in_force(now: &Situation, marker: Marker) -> bool {
    match marker {
        Marker::MolotovRibbentrop => !now.enemies(Germany).contains(Ussr),
        Marker::AmericaJoins => now.drawn(Marker::PearlHarbor).is_none(),
        Marker::OilEmbargo | Marker::SteelEmbargo => !embargo::is_void(now),
        Marker::IndianNationalArmy => now.map.has(Theatre::Pacific),
        Marker::TwoOceanNavy
        | Marker::Conscription
        | Marker::InvadeAmerica
        | Marker::DivineWind
        | Marker::MitsubishiJets
        | Marker::ManhattanPacific
        | Marker::WhyDieForDanzig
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
        | Marker::HeisenbergPrinciple
        | Marker::ManhattanProject => true,
        _ => false,
    }
}
