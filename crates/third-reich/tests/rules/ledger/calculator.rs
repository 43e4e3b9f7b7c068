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
    let mut most: Vec<_> = calculator.fields().map(|field| field.most).collect();
    assert_eq!((calculator.reckon)(&most).unwrap_err(), "At most 8 units may land.");
    let at_sea = calculator.fields().zip(&mut most).filter(|(field, _)| matches!(field.label, "From the sea" | "SURF"));
    at_sea.for_each(|(_, value)| *value = 0);
    for chart in &(calculator.reckon)(&most).unwrap().board.sections[1].chances {
        assert!(chart.results.len() <= 7);
        assert!((chart.results.iter().map(|it| it.chance).sum::<f64>() - 1.0).abs() < 1e-9);
    }
}

fn dice(settings: &[(&str, u8)]) -> [Vec<(u8, u32)>; 2] {
    let board = reckon(settings).unwrap().board;
    [0, 1].map(|side| pools(&board.sections[0].sides[side]))
}

// rule: 9.2, 10.25
#[test]
fn marines_hit_on_five_only_from_the_sea_where_ships_fire_too() {
    let overland = [("Attackers 2-4 MAR", 1), ("Defenders 1-3 INF", 1), ("Terrain River", 1)];
    assert_eq!(dice(&overland), [[(6, 2)], [(5, 2)]]);
    let assault = [&overland[..], &[("Landing From the sea", 1), ("Landing SURF", 7)]].concat();
    assert_eq!(dice(&assault), [vec![(5, 2), (6, 3)], vec![(5, 1)]]);
    // One of the five dice must hit, and the defender's must miss.
    let ashore = 100.0 * (1.0 - (4.0_f64 / 6.0).powi(2) * (5.0_f64 / 6.0).powi(3)) * 4.0 / 6.0;
    assert_eq!(reckon(&assault).unwrap().headline[1].value, format!("{ashore:.2}%"));
}

// rule: 13.73
#[test]
fn divisions_are_easier_to_hit_and_kamikazes_hit_on_three() {
    let battle = [("Attackers 3-3 INF", 1), ("Attackers Kamikazes", 2), ("Defenders 1-3 INF", 1)];
    assert_eq!(dice(&battle), [vec![(3, 2), (6, 3)], vec![(5, 1)]]);
    assert_eq!(dice(&[&battle[..], &[("Divisions Defender", 1)]].concat()), [vec![(2, 2), (5, 3)], vec![(5, 1)]]);
    assert_eq!(dice(&[&battle[..], &[("Divisions Attacker", 1)]].concat())[1], [(4, 1)]);
}
