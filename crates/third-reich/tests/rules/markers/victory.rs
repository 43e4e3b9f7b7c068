use engine::screen::Presenter;

use super::*;
use Marker::*;

/// Each row of the victory sheet that a change to the position alters, with the change in each figure.
fn changes(scenario: &str, change: impl FnOnce(&mut Position)) -> Vec<(String, Vec<i32>)> {
    let rules = ThirdReich::load(&data::embedded(scenario)).unwrap();
    let mut before = rules.scenario.position.clone();
    before.control.insert(hex("2112"), Ussr);
    let mut after = before.clone();
    change(&mut after);
    let rows = |position| rules.sheets(position).remove(0).sections.into_iter().flat_map(|section| section.rows);
    let changed = rows(&before).zip(rows(&after)).filter(|(was, is)| was != is).map(|(was, is)| {
        let figures = |row: &[String]| -> Vec<i32> { row.join(" ").split(' ').flat_map(str::parse).collect() };
        (was[0].clone(), figures(&was).into_iter().zip(figures(&is)).map(|(was, is)| is - was).collect())
    });
    changed.collect()
}

fn drawing(marker: Marker) -> impl FnOnce(&mut Position) {
    move |position| position.markers.drawn.push((marker, position.turn))
}

// rule: marker:fundamental-differences
#[test]
fn allies_at_odds_need_three_objectives_more() {
    assert_eq!(changes("europe-1944", drawing(FundamentalDifferences)), [("The Allies".into(), vec![0, 3, 3, 3, 3])]);
}

// rule: marker:russo-japanese-war
#[test]
fn a_war_with_japan_lowers_the_soviet_target_by_three() {
    assert_eq!(changes("campaign-1939", drawing(RussoJapaneseWar)), [("USSR".into(), vec![0, -3, -3, -3, -3])]);
}

// rule: marker:sudtirol
#[test]
fn an_italy_that_yields_sudtirol_needs_one_objective_more() {
    let noting = |yielded| move |it: &mut Position| it.markers.notes.push((Note::Sudtirol { yielded }, it.turn));
    assert_eq!(changes("campaign-1939", noting(true)), [("Italy".into(), vec![0, 1, 1, 1, 1])]);
    assert_eq!(changes("campaign-1939", noting(false)), []);
}

// rule: marker:poland-guaranteed
#[test]
fn warsaw_no_longer_counts_for_the_ussr() {
    assert_eq!(changes("europe-1944", drawing(PolandGuaranteed)), [("USSR".into(), vec![-1, 0, 0, 0, 0])]);
    assert_eq!(campaign().draw(PolandGuaranteed).draws(), ["PolandGuaranteed discarded"]);
}
