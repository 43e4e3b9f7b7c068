//! The oil and steel embargoes (3.14, 24.2).

use super::*;

const OILFIELDS: &str = "P3735 P4032";

/// Japan attacks Changsha, as far as the first dice.
fn attack(fixture: Fixture) -> Game {
    let mut game = fixture.unit(Japan, "3-3 INF", "P5313").unit(NationalistChina, "1-2 INF", "P5213").impulse(Japan);
    game.attack("P5313", "P5213");
    game
}

// rule: 24.2
#[test]
fn an_attack_in_the_limited_war_puts_an_embargo_in_the_cup_on_four_or_less() {
    assert_eq!(in_the_cup(attack(china()).roll(&[5])), []);
    assert_eq!(attack(china()).roll(&[4]).asked(), "draw 5");
    assert_eq!([3, 4].map(|lot| in_the_cup(attack(china()).roll(&[4]).roll(&[lot]))), [[OilEmbargo], [SteelEmbargo]]);
    assert_eq!(attack(china().war(Japan, Britain)).asked(), "dice 1");
    for spared in [unlimited(china()), china().pacific_war()] {
        assert!(attack(spared).play.chance().unwrap().count > 1);
    }
}

// rule: 24.21, 25.32, marker:oil-embargo, marker:steel-embargo
#[test]
fn unlimited_war_costs_ten_and_puts_all_the_other_embargoes_in_the_cup() {
    let mut game = china().with(|it| it.pacific.added.push(SteelEmbargo)).phase(Phase::Declarations, Japan);
    game.act(Order::UnlimitedWar.into());
    assert_eq!(in_the_cup(&game), [SteelEmbargo, OilEmbargo, OilEmbargo, OilEmbargo, SteelEmbargo]);
    assert_eq!((game.brps_lost(Japan), game.verdict(Order::UnlimitedWar.into())), (10, "25.32"));
}

// rule: 24.2, 3.14, marker:oil-embargo, marker:steel-embargo
#[test]
fn each_embargo_costs_ten_as_it_is_drawn_and_only_an_embargo_counts_on_the_second_draw() {
    let drawn = |first, second| {
        let mut game = china().pacific_cup(&[NoEffect, IjaInfluence, SteelEmbargo, OilEmbargo]).after(Phase::Builds);
        game.roll(&[first]).roll(&[second]);
        (game.brps_lost(Japan), game.now().entry(JapanUssr), in_the_cup(&game).len())
    };
    assert_eq!([drawn(1, 2), drawn(1, 3), drawn(4, 3)], [(0, Some(1), 4), (10, Some(1), 3), (20, Some(1), 2)]);
}

fn toll(fixture: &Fixture, embargoes: usize) -> i32 {
    let struck = (0..embargoes).fold(fixture.clone(), |it, _| it.drawn(OilEmbargo, "Fall 1940"));
    income(fixture.clone(), Japan) - income(struck, Japan)
}

// rule: 24.2
#[test]
fn one_two_and_more_embargoes_cost_10_25_and_45_each_spring() {
    assert_eq!([1, 2, 3, 4].map(|embargoes| toll(&china(), embargoes)), [10, 25, 45, 45]);
}

// rule: 24.22, marker:oil-embargo, marker:steel-embargo
#[test]
fn war_with_america_or_both_oilfields_make_the_embargoes_void() {
    for (fixture, is_void) in
        [(war(), true), (china().control(Japan, OILFIELDS), true), (china().control(Japan, "P3735"), false)]
    {
        assert_eq!(toll(&fixture, 1), if is_void { 0 } else { 10 });
        let mut game = fixture.pacific_cup(&[SteelEmbargo, NoEffect]).after(Phase::Builds);
        let draws: &[&str] =
            if is_void { &["SteelEmbargo discarded", "NoEffect played"] } else { &["SteelEmbargo played"] };
        assert_eq!(game.roll(&[1]).draws(), draws);
    }
}
