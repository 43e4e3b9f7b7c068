//! What the screen shows of the Pacific war.

mod log;
mod map;
mod sheets;

use engine::screen::{Presenter, Sheet, SpaceId};

use crate::support::*;

fn space(rules: &ThirdReich, number: &str) -> SpaceId {
    SpaceId(rules.map.grid.index(hex(number)).unwrap())
}

/// A line for each heading, text and row.
fn text(sheet: &Sheet) -> String {
    let sections = sheet.sections.iter();
    let lines = sections.flat_map(|it| {
        [it.heading.clone(), it.text.clone()].into_iter().chain(it.rows.iter().map(|row| row.join(" | ")))
    });
    lines.collect::<Vec<_>>().join("\n")
}

#[track_caller]
fn assert_says(text: &str, said: &[&str], unsaid: &[&str]) {
    said.iter().for_each(|words| assert!(text.contains(words), "no {words:?} in:\n{text}"));
    unsaid.iter().for_each(|words| assert!(!text.contains(words), "{words:?} in:\n{text}"));
}
