use engine::screen::{Ledger, Reckoned};

use super::*;

/// Sets the fields that are named by their group and label, and leaves the rest at nothing.
fn reckon(settings: &[(&str, u8)]) -> Result<Reckoned, String> {
    let calculator = ThirdReich::calculator();
    let names =
        calculator.groups.iter().flat_map(|it| it.fields.iter().map(|field| format!("{} {}", it.name, field.label)));
    let values: Vec<_> = names.map(|name| settings.iter().find(|it| it.0 == name).map_or(0, |it| it.1)).collect();
    assert_eq!(values.iter().filter(|&&value| value > 0).count(), settings.len());
    (calculator.reckon)(&values)
}

fn pools(side: &BattleSide) -> Vec<(u8, u32)> {
    side.pools().into_iter().map(|(needs, dice)| (needs[..1].parse().unwrap(), dice as u32)).collect()
}

#[test]
fn the_calculator_agrees_with_the_command_line() {
    let attackers = [("Attackers 4-6 ARM", 1), ("Attackers 3-3 INF", 2), ("Attackers TAC", 10)];
    let battle = [&attackers[..], &[("Defenders 3-3 INF", 1), ("Terrain Swamp", 1), ("Terrain River", 1)]].concat();
    assert_eq!(reckon(&battle).unwrap().headline[0].value, "51.75%");

    let Reckoned { headline, board } = reckon(&[&battle[..], &[("Defenders TAC", 4)]].concat()).unwrap();
    let words =
        hexfront_third_reich::calculator::reckon("4-6 ARM, 3-3 INF, 3-3 INF, 10 TAC", "3-3 INF, 4 TAC", "swamp,river")
            .unwrap();
    assert_eq!(pools(&board.sections[0].sides[0]), Vec::from_iter(words.attack_dice));
    assert_eq!(pools(&board.sections[0].sides[1]), Vec::from_iter(words.defence_dice));
    assert_eq!(headline[1].value, "51.75%");
    let cleared = board.sections[1].chances[0].results.last().unwrap();
    assert!((cleared.chance - words.cleared_after_air_battle).abs() < 1e-12);
}

// rule: 9.36
#[test]
fn one_hit_clears_a_unit_that_gets_no_quarter() {
    let battle = [("Attackers 1-3 INF", 1), ("Defenders 3-3 INF", 1), ("No quarter Defender", 1)];
    assert_eq!(reckon(&battle).unwrap().headline[0].value, "16.67%");
}

#[test]
fn an_empty_side_is_explained_and_the_largest_battle_is_reckoned() {
    assert!(reckon(&[("Defenders 3-3 INF", 1)]).unwrap_err().starts_with("An attack needs a ground unit"));
    let calculator = ThirdReich::calculator();
    let most: Vec<_> = calculator.fields().map(|field| field.most).collect();
    for chart in &(calculator.reckon)(&most).unwrap().board.sections[1].chances {
        assert!(chart.results.len() <= 7);
        assert!((chart.results.iter().map(|it| it.chance).sum::<f64>() - 1.0).abs() < 1e-9);
    }
}
