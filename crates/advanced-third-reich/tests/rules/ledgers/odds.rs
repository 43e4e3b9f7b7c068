use engine::screen::{Ledger, Reckoned};

use crate::support::*;

/// Twelve factors attack three of infantry, but for these changes.
fn reckon(changes: &[(&str, u8)]) -> Result<Reckoned, String> {
    let calculator = AdvancedThirdReich::calculator();
    assert!(changes.iter().all(|change| calculator.fields().any(|field| field.label == change.0)));
    let values =
        calculator.fields().map(|field| changes.iter().find(|it| it.0 == field.label).map_or(field.start, |it| it.1));
    (calculator.reckon)(&values.collect::<Vec<_>>())
}

#[test]
fn the_chances_follow_counterattacks_through() {
    // At 2:1: Ex, two of CA2, CA1 and two of D. Of 36, a CA2 gives 3 A, 2 Ex and a fresh roll; CA1 gives 1 A, 2 Ex and 1 D.
    let Reckoned { headline, board } = reckon(&[]).unwrap();
    let chances: Vec<_> =
        board.sections[1].chances[0].results.iter().map(|it| (it.chance * 32.0).round() as u8).collect();
    assert_eq!((chances, &*headline[0].value, &*headline[1].value), (vec![19, 6, 6, 1], "2:1", "97%"));
}

// rule: 4.86
#[test]
fn multipliers_are_added_together() {
    let defence = |changes: &[_]| reckon(changes).unwrap().board.sections[0].sides[1].summary.clone();
    assert_eq!(defence(&[("Mountain or swamp", 1), ("Wholly across a river or strait", 1)]), "Strength 12");
    assert_eq!(defence(&[("By exploiting armour", 1), ("On the Axis in the Russian winter", 1)]), "Strength 3");
    assert_eq!(
        defence(&[("By exploiting armour", 1), ("Capital or objective", 1), ("Defensive air", 2)]),
        "Strength 8"
    );
}

#[test]
fn a_battle_that_cannot_be_fought_is_refused() {
    let refusal = |change| reckon(&[change]).unwrap_err();
    assert!(refusal(("Ground factors", 1)).contains("1:4"));
    assert!(refusal(("Infantry", 0)).contains("ground factors"));
    assert!(refusal(("Ground support", 37)).contains("3 times"));
    assert!(refusal(("Bombardment", 1)).contains("landing"));
}
