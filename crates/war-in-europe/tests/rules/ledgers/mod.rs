//! What the app shows besides its prompts, and the umpire's tools.

mod figures;
mod log;
mod pages;
mod umpire;

use engine::screen::Sheet;

/// The cells that follow a row's name.
#[track_caller]
fn row(sheet: &Sheet, name: &str) -> String {
    let mut rows = sheet.sections.iter().flat_map(|section| &section.rows);
    rows.find(|row| row[0] == name).unwrap_or_else(|| panic!("no row {name:?} in {sheet:#?}"))[1..].join(" | ")
}
