//! The stand-alone odds calculators.

use hexfront_catalog::{calculator, titles};

#[test]
fn every_game_has_a_calculator_that_opens_on_a_legal_battle() {
    for title in titles() {
        let calculator = calculator(title.id).unwrap();
        let values: Vec<_> = calculator.fields().map(|field| field.start).collect();
        assert!((calculator.reckon)(&values).unwrap().board.is_battle_board());
    }
    assert!(calculator("chess").is_err());
}
