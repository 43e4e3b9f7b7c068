//! The pages to look things up in.

mod charts;
mod economy;
mod forces;
mod politics;
mod victory;

use engine::screen::{Section, Sheet};

use crate::{Nation, Situation};

pub fn all(now: &Situation) -> Vec<Sheet> {
    let pages = [
        ("Victory", victory::sections(now)),
        ("BRPs", economy::accounts(now)),
        ("Force pools", forces::pools(now)),
        ("Minor countries", politics::minors(now)),
        ("Diplomacy", politics::diplomacy(now)),
        ("Strategic warfare", economy::strategic_war(now)),
        ("Surrender", politics::surrenders(now)),
    ];
    let charts = [
        ("Combat and attrition", charts::land(now.charts)),
        ("Air and naval charts", charts::air_and_sea(now.charts)),
        ("Costs", charts::costs(now.charts)),
        ("Minor forces", charts::minor_forces(now.charts)),
    ];
    let source = || Section::new("Source").text(now.charts.provenance.to_string());
    let charts = charts.map(|(title, sections)| (title, sections.into_iter().chain([source()]).collect()));
    let sheets = pages.into_iter().chain(charts).filter(|(_, sections)| !sections.is_empty());
    sheets.map(|(title, sections)| Sheet { title: title.into(), sections }).collect()
}

fn standing(now: &Situation) -> Vec<Nation> {
    Nation::MAJORS.into_iter().filter(|&major| now.is_standing(major)).collect()
}

/// A table whose width is not known beforehand.
fn table(
    section: Section,
    columns: impl IntoIterator<Item = String>,
    rows: impl IntoIterator<Item = Vec<String>>,
) -> Section {
    Section { columns: columns.into_iter().collect(), rows: rows.into_iter().collect(), ..section }
}

fn row(name: impl ToString, cells: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    [name.to_string()].into_iter().chain(cells.into_iter().map(|cell| cell.to_string())).collect()
}
