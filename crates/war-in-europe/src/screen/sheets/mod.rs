//! The pages to look things up in.

mod charts;
mod forces;
mod points;
mod victory;

use engine::screen::{Section, Sheet};

use crate::Situation;

pub fn all(now: &Situation) -> Vec<Sheet> {
    let sheets = [
        ("Victory", victory::sections(now)),
        ("Air", points::air(now)),
        ("Replacements", points::replacements(now)),
        ("Rail and shipping", points::transport(now)),
        ("Reinforcements", forces::due(now)),
        ("Withdrawals", forces::withdrawals(now)),
        ("Off the map", forces::away(now)),
        ("Losses", forces::lost(now)),
        ("Combat tables", charts::combat(now)),
        ("Terrain", charts::terrain(now)),
        ("Weather", charts::weather(now)),
        ("Air charts", charts::air(now)),
    ];
    let mut sheets = Vec::from(sheets);
    if now.is_campaign() {
        sheets.splice(1..1, super::campaign::sheets(now));
    }
    let sheets = sheets.into_iter().filter(|(_, sections)| !sections.is_empty());
    sheets.map(|(title, sections)| Sheet { title: title.into(), sections }).collect()
}

/// The sections that have rows or counters. If there are any, a last one says where their figures come from.
pub fn filled(sections: impl IntoIterator<Item = Section>, source: Option<&engine::Provenance>) -> Vec<Section> {
    let mut sections: Vec<_> =
        sections.into_iter().filter(|it| !(it.rows.is_empty() && it.counters.is_empty())).collect();
    let source = source.filter(|_| !sections.is_empty());
    sections.extend(source.map(|source| Section::new("Source").text(source.to_string())));
    sections
}
