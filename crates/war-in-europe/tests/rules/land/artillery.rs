use hexfront_war_in_europe::charts::CombatResult::*;

use super::*;
use crate::support::*;

/// Unit 0 at D1011 faces unit 1 at D1010, which is as strong.
fn front() -> Fixture {
    Fixture::east().unit(RIFLE_CORPS, "D1011").unit("German 4-5/1-5 infantry division", "D1010")
}

// rule: 20.1, 20.11
#[test]
fn artillery_supports_an_attack_from_one_or_two_hexes_away() {
    let game = front().units(2, ARTILLERY, "D1012").unit(ARTILLERY, "D1111 D1013").combat(Soviet);
    assert_eq!(game.strengths("D1011-12 D1111", "D1010"), "34 to 4");
    assert_eq!([game.may_attack("D1011 D1013", "D1010"), game.may_attack("D1012", "D1010")], ["11.11", "20.11"]);
}

// rule: 20.11
#[test]
fn artillery_needs_a_spotter_who_need_not_attack() {
    let fixture = front().unit(ARTILLERY, "D1209");
    assert_eq!(fixture.clone().combat(Soviet).may_attack("D1011 D1209", "D1010"), "20.11");
    assert_eq!(fixture.clone().unit(ARTILLERY, "D1110").combat(Soviet).may_attack("D1011 D1209", "D1010"), "20.11");
    assert_eq!(fixture.unit(RIFLES, "D1110").combat(Soviet).may_attack("D1011 D1209", "D1010"), ALLOWED);
}

// rule: 20.11
#[test]
fn the_other_attackers_must_match_the_defenders_printed_strength() {
    let fixture = front().unit(ARTILLERY, "D1012").hexside(Feature::River, "D1010/D1011");
    assert_eq!(fixture.clone().combat(Soviet).may_attack("D1011-12", "D1010"), ALLOWED);
    assert_eq!(fixture.unit(WEAKLING, "D1010").combat(Soviet).may_attack("D1011-12", "D1010"), "20.11");
}

// rule: 20.12
#[test]
fn no_result_touches_attacking_artillery() {
    let fixture = front().unit(ARTILLERY, "D1011");
    let mut game = fixture.clone().combat(Soviet);
    assert_eq!(game.fight("D1011", "D1010", AEx).faces("D1011"), "1-4 10-1-10");
    let mut game = fixture.combat(Soviet);
    game.fight("D1011", "D1010", Br).done().shift(&[(0, "D1012")]);
    assert_eq!(game.faces("D1011"), "10-1-10");
}

// rule: 20.13, 20.16, 20.18, 20.24
#[test]
fn guns_defend_retreat_and_stack_like_other_units() {
    let fixture = Fixture::east().unit(ARTILLERY, "D1010").unit(ANTI_TANK, "D1010").unit(ARTILLERY, "D1012");
    let mut game = fixture.clone().unit(INFANTRY, "D1009").combat(Axis);
    assert_eq!(game.strengths("D1009", "D1010"), "6 to 2");
    assert_eq!(game.fight("D1009", "D1010", Dr).shift(&[(0, "D1011"), (1, "D1011")]).ids("D1011").len(), 2);
    assert_eq!(fixture.unit(RIFLES, "D1010").phase(Soviet, Phase::Mechanized).may_march("D1012-10"), "10.0");
}

// rule: 20.14
#[test]
fn artillery_enters_a_zone_only_beside_a_friend_and_leaves_one_freely() {
    let game = front().unit(ARTILLERY, "D1012 D1110").phase(Soviet, Phase::Mechanized);
    let verdicts = ["D1012-11", "D1012 D1112-11", "D1110 D1210"].map(|path| game.may_march(path));
    assert_eq!(verdicts, [ALLOWED, "20.14", ALLOWED]);
}

// rule: 20.14, 20.15, 20.22
#[test]
fn guns_move_only_after_combat_at_mechanized_cost_and_never_out_of_supply() {
    for counter in [ARTILLERY, ANTI_TANK] {
        let fixture = Fixture::east().terrain(Terrain::Woods, "D1411").unit(counter, "D1410").unit(TRUCKS, "D1408");
        assert_eq!(fixture.clone().movement(Soviet).may_march("D1410-11"), "20.15");
        let game = fixture.phase(Soviet, Phase::Mechanized);
        assert_eq!([game.may_march("D1410-16"), game.may_march("D1410-17")], [ALLOWED, "20.14"]);
        assert_eq!((game.cost("D1410-11"), game.may_overrun("D1410-08")), (2, "5.7"));
    }
    let game = Fixture::east().units(2, ARTILLERY, "D1410").unit(TRUCKS, "D1409").phase(Soviet, Phase::Mechanized);
    assert_eq!(game.may_overrun("D1410-09"), "5.7");
}

// rule: 20.16
#[test]
fn artillery_fires_on_one_hex_and_a_river_does_not_halve_it() {
    let fixture = front().unit(ARTILLERY, "D1011").hexside(Feature::River, "D1010/D1011").unit(TRUCKS, "D0911");
    let game = fixture.combat(Soviet);
    assert_eq!(
        (game.strengths("D1011", "D1010").as_str(), game.may_attack("D1011", "D1010 D0911")),
        ("12 to 4", "20.16")
    );
}

// rule: 20.2, 20.21, 3.22.2
#[test]
fn any_number_of_anti_tank_units_halve_mechanized_attackers_once() {
    let fixture = Fixture::east().unit(PANZER, "D1009").unit(MOTORIZED, "D0910").units(2, ANTI_TANK, "D1010");
    assert_eq!(fixture.clone().combat(Axis).strengths("D1009 D0910", "D1010"), "11 to 2");
    assert_eq!(fixture.hexside(Feature::River, "D1009/D1010").combat(Axis).strengths("D1009", "D1010"), "2.5 to 2");
}

// rule: 20.22, 20.23, 3.22.3
#[test]
fn an_anti_tank_unit_takes_no_part_in_an_attack() {
    let game = Fixture::east().unit(TANK_CORPS, "D1011").unit(ANTI_TANK, "D1011").unit(PANZER, "D1010").combat(Soviet);
    assert_eq!(game.may_attack("D1011", "D1010"), "11.1");
    let attack = Attack { units: vec![UnitId(0)], ..game.attacking("D1011", "D1010") };
    assert_eq!(combat::odds::assess(&game.now(), &attack).unwrap().defence.total, 10 * combat::WHOLE);
}
