use hexfront_war_in_europe::charts::CombatResult::*;

use super::*;
use crate::support::*;

fn column(fixture: Fixture) -> Option<u8> {
    fixture.combat(Axis).odds("D1009", "D1010").column
}

// rule: 11.0, 12.42
#[test]
fn odds_keep_fractions_and_are_rounded_for_the_defender() {
    let fixture = Fixture::west().units(3, PANZER, "D1009").unit("Commonwealth 10-8 infantry division", "D1010");
    assert_eq!(column(fixture.clone()), Some(3));
    let mut game = fixture.unit("French 1-4 infantry brigade", "D1010").combat(Axis);
    assert_eq!(game.strengths("D1009", "D1010"), "30 to 10.5");
    assert!(matches!(game.attack("D1009", "D1010").roll(&[1]).last_battle(), Event::Battle { column: 2, .. }));
}

// rule: 11.0
#[test]
fn odds_run_from_one_to_two_up_to_the_last_column() {
    let fixture = Fixture::west().unit(BRITISH, "D1010");
    assert_eq!(column(fixture.clone().unit(CAVALRY, "D1009")), Some(0));
    assert_eq!(fixture.units(2, WEAKLING, "D1009").combat(Axis).may_attack("D1009", "D1010"), "11.0");
    assert_eq!(column(Fixture::east().units(4, PANZER, "D1009").unit(RIFLES, "D1010")), Some(11));
}

// rule: 11.11, 11.13, 11.21
#[test]
fn all_six_neighbours_and_no_others_attack_the_whole_of_a_hex() {
    let ring = "D1009 D1110-11 D1011 D0910-11";
    let fixture = Fixture::west().unit(INFANTRY, ring).unit(PANZER, "D1008").units(2, BRITISH, "D1010");
    let game = fixture.clone().combat(Axis);
    assert_eq!(game.strengths(ring, "D1010"), "36 to 6");
    assert_eq!([game.may_attack("D1008-09", "D1010"), game.may_attack("D1008", "D1007")], ["11.11"; 2]);
    assert_eq!(fixture.hexside(Feature::Blocked, "D1009/D1010").combat(Axis).may_attack("D1009", "D1010"), "11.11");
}

// rule: 11.12, 11.22
#[test]
fn a_stack_may_divide_its_attacks_and_those_that_stay_out_are_unharmed() {
    let mut game = Fixture::west().units(3, INFANTRY, "D1009").unit(BRITISH, "D1010 D1110").combat(Axis);
    let by = |unit, at| Attack { units: vec![UnitId(unit)], targets: hexes(at), air_support: false };
    assert_eq!(game.verdict(Action::Done), ALLOWED);
    game.act(Action::Attack(vec![by(0, "D1010"), by(1, "D1110")])).roll(&[1]).done().roll(&[1]).done();
    assert_eq!(game.faces("D1009"), "1-5 1-5 6-5");
}

// rule: 11.14, 12.52
#[test]
fn no_unit_attacks_twice_or_is_attacked_twice() {
    let fixture = Fixture::west().unit(PANZER, "D1009 D1012").unit(BRITISH, "D1010 D1110");
    let mut game = fixture.unit(PANZER, "D0910").combat(Axis);
    let twice = ["D1010", "D1110"].map(|at| game.attacking("D1009", at));
    assert_eq!(game.verdict(Action::Attack(twice.into())), "11.14");
    game.fight("D1009", "D1010", Dr).shift(&[(2, "D1111")]).shift(&[(0, "D1010")]);
    assert_eq!(game.may_attack("D1010", "D1110"), "11.14");

    let fixture = Fixture::west().unit(PANZER, "D1009 D0910").unit(BRITISH, "D1010");
    assert_eq!(fixture.combat(Axis).fight("D1009", "D1010", Dr).done().may_attack("D0910", "D1010"), "11.14");
}

// rule: 11.16
#[test]
fn a_unit_beyond_the_edge_does_not_fight() {
    let beyond = Whereabouts::InTransit { from: hex("G6110"), turn: 1 };
    let game = Fixture::east().off_map(RIFLE_CORPS, beyond).unit(WEAKLING, "G6110").combat(Soviet);
    let attack = Attack { units: vec![UnitId(0)], targets: hexes("G6110"), air_support: false };
    assert_eq!(game.verdict(Action::Attack(vec![attack])), "11.16");
}

// rule: 11.23
#[test]
fn several_hexes_are_attacked_at_once_only_by_units_beside_them_all() {
    let fixture = Fixture::west().unit(PANZER, "D1009 D1111 D0910").unit(BRITISH, "D1010 D1110");
    let game = fixture.terrain(Terrain::Rough, "D1110").combat(Axis);
    assert_eq!(game.strengths("D1009 D1111", "D1010 D1110"), "20 to 12");
    assert_eq!(game.odds("D1009", "D1010 D1110").modifier(), -2);
    assert_eq!(game.may_attack("D1009 D0910", "D1010 D1110"), "11.11");
}

// rule: 12.0, 12.1, 12.2, 12.3
#[test]
fn the_table_is_the_best_that_any_attacker_has_in_that_year_and_weather() {
    let fixture =
        Fixture::west().unit(INFANTRY, "D1009").unit("Italian 6-4 infantry division", "D0910").unit(BRITISH, "D1010");
    for (date, from, table, result) in [
        (CLEAR, "D1009", 1, Dr),
        (CLEAR, "D0910", 3, Br),
        (CLEAR, "D1009 D0910", 1, Ex),
        (SNOW, "D0910", 4, Br),
        ("1/7/43", "D1009", 2, Dr),
    ] {
        let mut game = fixture.clone().date(date).combat(Axis);
        let Event::Battle { table: used, result: read, .. } = game.attack(from, "D1010").roll(&[5]).last_battle()
        else {
            unreachable!()
        };
        assert_eq!((used, read), (table, result), "{from} on {date}");
    }
}

// rule: 12.4, 12.41
#[test]
fn terrain_changes_strengths_and_the_die_and_its_effects_add_up() {
    let fixture = Fixture::west().unit(PANZER, "D1009").unit(INFANTRY, "D0910").unit(BRITISH, "D1010");
    let river = fixture.hexside(Feature::River, "D1009/D1010");
    assert_eq!(river.clone().combat(Axis).strengths("D1009 D0910", "D1010"), "11 to 6");
    let game = river.terrain(Terrain::Mountain, "D1010").combat(Axis);
    assert_eq!(game.strengths("D1009 D0910", "D1010"), "8.5 to 12");
    assert_eq!(game.odds("D1009 D0910", "D1010").results(&game.now()), [Ae, Ae, AEx, AEx, Br, Br]);
}

// rule: 12.46
#[test]
fn air_support_adds_one_to_any_roll_but_a_six() {
    let missions = air::Missions { ground: 1, ..Default::default() };
    let fixture = Fixture::west().flying(Axis, Front::West, missions).unit(INFANTRY, "D1009").unit(BRITISH, "D1010");
    for (die, expected) in [(1, Br), (5, Ex), (6, Ex)] {
        let mut game = fixture.clone().combat(Axis);
        game.act(Action::Attack(vec![Attack { air_support: true, ..game.attacking("D1009", "D1010") }])).roll(&[die]);
        assert!(matches!(game.last_battle(), Event::Battle { modifier: 1, result, .. } if result == expected));
    }
}
