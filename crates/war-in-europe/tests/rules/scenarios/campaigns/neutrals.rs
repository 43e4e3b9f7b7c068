//! The armies that wait for the war to reach them.

use super::*;

// rule: S0.2, 47.4, 47.5, 47.6, 47.7, 47.8, 47.9
#[test]
fn six_nations_are_always_neutral() {
    for id in ["poland-campaign", "campaign-1941", "germany-1945-campaign"] {
        let set_up = SetUp::of(id);
        set_up
            .has(Turkish, "21x2-5-1 6x3-4 3x2-3")
            .has(Spanish, "9x2-4 3x1-3")
            .points(Spanish, "3 air south")
            .has(Swedish, "10x4-4")
            .has(Irish, "1x2-4")
            .has(Portuguese, "4x1-4 1x1-3")
            .has(Swiss, "6x0-7-1 12x5-5")
            .stacks("C2721", "0-7-1 0-7-1 5-5 5-5");
        let sides = [Turkish, Spanish, Swedish, Irish, Portuguese, Swiss].map(|it| set_up.0.position.side_of(it));
        assert_eq!(sides, [None; 6]);
    }
}

// rule: 42.2, 42.3, 42.4, 42.5, 43.2, 43.3, 46.1, 47.1, 47.2, 47.3
#[test]
fn the_rest_are_neutral_in_1939() {
    let set_up = SetUp::of("campaign-1939");
    set_up.within(&[Italy]).has(Italian, "35x2-4 12x1-4 2x2-10 1x4-6 1x4-6kg 3x3-6 2xsupply");
    set_up.within(&[Albania]).has(Italian, "3x2-4 2x1-4");
    set_up.within(&[Rhodes]).has(Italian, "1x1-4");
    set_up.within(&[Libya]).has(Italian, "4x2-4 4x1-4 1x1-10 2x1-6 1xsupply");
    set_up
        .points(Italian, "12 air south, 3 infantry-replacement south")
        .has(Hungarian, "12x2-4 2x1-10 2x1-3")
        .has(Rumanian, "14x2-4 3x1-3 2x1-6")
        .has(Bulgarian, "10x2-4 2x1-10 2x1-3")
        .has(Belgian, "16x3-4 2x1-10 2x1-3")
        .has(Dutch, "8x3-4 1x2-4")
        .has(Finnish, "5x4-5")
        .has(Greek, "6x3-4 5x2-4 5x1-4")
        .has(Yugoslav, "35x1-4 3x2-3 2x1-3")
        .stacks("F3506", "3-4");
    assert!(set_up.0.position.sides.keys().eq(&[German, Polish, French, Commonwealth, RUSSIAN]));
}

// rule: 50.45
#[test]
fn the_yugoslav_partisans_grow_year_by_year() {
    for (id, side, list) in [
        ("campaign-1941", Soviet, "38x0-5-0"),
        ("north-africa-campaign", Allies, "35x0-5-0 2x0-1-1"),
        ("campaign-1943", Soviet, "26x0-5-0 4x0-1-1 2x2-5"),
        ("france-1944-campaign", Allies, "12x0-5-0 3x0-1-1 11x2-5"),
    ] {
        let set_up = SetUp::of(id);
        set_up.within(&[Yugoslavia]).has(Yugoslav, list);
        assert_eq!(set_up.0.position.side_of(Yugoslav), Some(side));
    }
}
