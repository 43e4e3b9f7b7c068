use hexfront_war_in_europe::charts::CombatResult::*;

use super::*;

const BAND: &str = "Soviet 0-1-1 guerrilla unit";

/// A partisan unit in an Axis hex of Russia.
fn band() -> Fixture {
    let fixture = Fixture::east().campaign(Form::East).country(Country::Ussr, "D0801..D1330");
    fixture.unit(BAND, "D1010").hold(Axis, "D1010")
}

// rule: 49.2, 49.22
#[test]
fn its_zone_is_its_own_hex_which_the_enemy_may_enter() {
    let mut game = band().unit(INFANTRY, "D1008").movement(Axis);
    assert_eq!([game.cost("D1008-09"), game.cost("D1008-10")], [1, 4]);
    assert_eq!(game.march("D1008-10").faces("D1010"), "0-1-1 6-5");
    assert!(!game.now().enemy_zone(Axis).contains(hex("D1010")));
}

// rule: 49.22
#[test]
fn it_cuts_a_railway_unless_an_enemy_stands_with_it() {
    let line = || band().source(Axis, "D1005").railway(Axis, "D1005-30").unit(INFANTRY, "D1030");
    assert!(!line().movement(Axis).is_supplied("D1030"));
    assert!(line().unit(INFANTRY, "D1010").movement(Axis).is_supplied("D1030"));
}

// rule: 49.22
#[test]
fn it_opens_a_port_that_it_has_to_itself() {
    let is_open = |fixture: Fixture| {
        let game = fixture.port(Port::Minor, "D1010").phase(Soviet, Phase::Sea);
        sea::voyage::is_harbour(&game.now(), hex("D1010"))
    };
    assert_eq!([is_open(band()), is_open(band().unit(INFANTRY, "D1010"))], [true, false]);
}

// rule: 49.23, 49.26
#[test]
fn it_moves_one_hex_in_initial_movement_whatever_that_costs_and_takes_no_ground() {
    let hills = || band().terrain(Terrain::Mountain, "D1011").railway(Soviet, "D1010-08");
    let mut game = hills().movement(Soviet);
    assert_eq!(game.may_march("D1010-08"), "5.6");
    assert_eq!(game.march("D1010-11").holder("D1011"), Some(Axis));
    assert_eq!(hills().phase(Soviet, Phase::Mechanized).may_march("D1010-11"), "5.5");
    assert_eq!(hills().phase(Soviet, Phase::Rail).may_ride("D1010", "D1008", Exit::Detrain), "49.23");
}

// rule: 49.23
#[test]
fn it_enters_an_enemy_zone_only_out_of_an_enemys_hex_and_never_an_enemys_hex() {
    assert_eq!(band().unit(INFANTRY, "D1012").movement(Soviet).may_march("D1010-11"), "49.23");
    let game = band().unit(INFANTRY, "D1010 D1009").movement(Soviet);
    assert_eq!(["D1010-11", "D1010-09"].map(|path| game.may_march(path)), [ALLOWED, "5.22"]);
    assert_eq!(band().unit(INFANTRY, "D1009").movement(Soviet).may_march("D1010-11"), ALLOWED);
}

// rule: 49.24, 49.25
#[test]
fn it_takes_no_room_and_makes_no_attack() {
    let mut game = band().units(3, RIFLES, "D1011").unit(INFANTRY, "D0610").movement(Soviet);
    assert_eq!(game.march("D1010-11").skip_to("Axis").ids("D1011").len(), 4);
    assert_eq!(band().unit(INFANTRY, "D1011").combat(Soviet).may_attack("D1010", "D1011"), "11.1");
}

// rule: 49.27
#[test]
fn it_ignores_a_retreat_but_not_a_loss_and_its_attacker_suffers_as_usual() {
    const WEAK: &str = "German 1-5 infantry division";
    let fight = |result| {
        let mut game = band().units(2, WEAK, "D1011").combat(Axis);
        game.fight("D1011", "D1010", result);
        (game.whereabouts(0), game.asked())
    };
    assert_eq!(fight(Dr), ("D1010".into(), "Axis: Combat".into()));
    assert_eq!(fight(Br), ("D1010".into(), "Axis: Retreat".into()));
    assert_eq!(fight(Ex), ("Dead".into(), "Axis: Losses".into()));
}

// rule: 49.27, 49.17, 50.3
#[test]
fn it_is_attacked_from_its_own_hex_in_full_supply_and_screens_its_cadres() {
    let fixture = band().terrain(Terrain::Mountain, "D1010").unit("Soviet 0-5-0 cadre unit", "D1010");
    let game = fixture.unit("German 6-3/1-5 security division", "D1010").combat(Axis);
    assert_eq!((game.may_attack("D1010", "D1010"), game.strengths("D1010", "D1010")), (ALLOWED, "6 to 2".into()));
}

// rule: 49.28, 49.29
#[test]
fn it_adds_to_its_friends_defence_and_outlives_an_overrun() {
    assert_eq!(band().units(2, PANZER, "D1011").movement(Axis).may_overrun("D1011-10"), "5.7");
    let held = || band().unit(RIFLES, "D1010").source(Soviet, "D1009");
    assert_eq!(held().units(2, PANZER, "D1011").movement(Axis).may_overrun("D1011-10"), "5.7");
    let mut game = held().units(3, PANZER, "D1011").movement(Axis);
    assert_eq!(game.overrun("D1011-10").faces("D1010"), "0-1-1 10-8 10-8 10-8");
}
