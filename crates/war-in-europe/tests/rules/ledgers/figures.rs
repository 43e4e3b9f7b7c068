//! The odds calculator, and the plots.

use engine::screen::{Ledger, Reckoned};

use crate::support::*;

/// Any field that is not named keeps its first value.
fn reckon(fields: &[(&str, u8)]) -> Result<Reckoned, String> {
    let calculator = WarInEurope::calculator();
    assert!(fields.iter().all(|(label, _)| calculator.fields().any(|field| field.label == *label)));
    let value =
        |field: &engine::screen::Field| fields.iter().find(|it| it.0 == field.label).map_or(field.start, |it| it.1);
    (calculator.reckon)(&calculator.fields().map(value).collect::<Vec<_>>())
}

#[test]
fn the_calculator_applies_each_modifier_to_twelve_against_three() {
    let cases: [(&[(&str, u8)], _, _); 11] = [
        (&[], "4:1 on table 1", "67%"),
        (&[("Air support", 1)], "4:1 on table 1", "83%"),
        (&[("Rough", 1)], "4:1 on table 1", "33%"),
        (&[("Foot", 0), ("Foot, over a river", 12)], "2:1 on table 1", "33%"),
        (&[("Foot", 0), ("Mechanized", 24), ("Anti-tank", 1)], "3:1 on table 1", "50%"),
        (&[("Foot", 0), ("Mechanized", 12), ("Mud", 1)], "2:1 on table 2", "17%"),
        (&[("Defenders unsupplied", 1), ("Table in clear weather", 4)], "8:1 on table 4", "83%"),
        (&[("Fortress", 1)], "1:1 on table 1", "17%"),
        (&[("West Wall", 1)], "2:1 on table 1", "33%"),
        (&[("Maginot, from the front", 1)], "1:2 on table 1", "0%"),
        (&[("Maginot, from behind", 1), ("Foot", 13)], "1:1 on table 1", "17%"),
    ];
    for (fields, odds, deadly) in cases {
        let Reckoned { headline, board } = reckon(fields).unwrap();
        assert_eq!((&*headline[0].value, &*headline[1].value), (odds, deadly), "{fields:?}");
        assert!((board.sections[1].chances[0].results.iter().map(|it| it.chance).sum::<f64>() - 1.0).abs() < 1e-9);
    }
}

#[test]
fn the_calculator_says_why_there_can_be_no_such_battle() {
    let cases: [(&[(&str, u8)], _); 5] = [
        (&[("Foot", 1)], "less than 1 to 2"),
        (&[("Foot", 0), ("Artillery", 10)], "besides artillery"),
        (&[("Best infantry unit", 0)], "The defence needs"),
        (&[("Woods", 1), ("Swamp", 1)], "one kind of terrain"),
        (&[("Table in clear weather", 0)], "1 to 4"),
    ];
    for (fields, reason) in cases {
        assert!(reckon(fields).unwrap_err().contains(reason), "{fields:?}");
    }
}

#[test]
fn losses_are_plotted_in_printed_strength_and_a_withdrawal_is_none() {
    let rules = Fixture::west().unit(PANZER, "D1010").rules();
    let (unit, toll) = (UnitId(0), |event| rules.toll(&rules.scenario.position, &event).map(|reading| reading.value));
    assert_eq!(toll(Event::Reduced { unit, cause: Cause::Combat }), Some(8));
    assert_eq!(toll(Event::Sent { unit, to: Whereabouts::Dead, cause: Cause::NoRetreat }), Some(10));
    assert_eq!(toll(Event::Sent { unit, to: Whereabouts::Gone, cause: Cause::Withdrawal }), None);
}
