//! Air assault (8.1, 8.2, 8.5).

use super::*;
use hexfront_war_in_europe::charts::CombatResult::{self, *};

const DIVISION: &str = "German 7-5/2-5 airborne division";

fn emplane(unit: u16, front: Front) -> Command {
    Command::Emplane { unit: UnitId(unit), front }
}

fn ready() -> Fixture {
    Fixture::west().off_map(PARATROOPS, READY)
}

/// Two regiments have dropped on a British 2-4 in D1210, which a division in D1110 faces.
fn assault() -> Game {
    let enemy = ready().off_map(PARATROOPS, READY).unit("Commonwealth 2-4/1-4 infantry division", "D1210");
    let mut game = air_phase(enemy.unit(INFANTRY, "D1110").unit(FRENCH, "D1610"));
    game.give(drop_on(0, "D1210")).give(drop_on(1, "D1210")).done().roll(&[6, 6]).expect("Axis: Combat");
    game
}

fn outcome(result: CombatResult) -> Game {
    let mut game = assault();
    game.fight("D1210", "D1210", result);
    game
}

// rule: 8.0
#[test]
fn only_airborne_units_fly_and_an_axis_division_only_as_regiments() {
    let mut game = Fixture::west().unit(INFANTRY, "D0810").unit(DIVISION, "D0811").phase(Axis, Phase::Reinforcement);
    let whole = Fixture::west().unit(INFANTRY, "D0810").unit(DIVISION, "D0811").movement(Axis);
    assert_eq!([0, 1].map(|unit| whole.may(emplane(unit, Front::West))), ["8.0"; 2]);
    game.give(Command::BreakDown { unit: UnitId(1), spill: None }).done();
    assert_eq!((game.faces("D0811"), game.may(emplane(2, Front::West))), ("2-5 2-5 2-5".into(), ALLOWED));
    game.end_turn().give(Command::Combine { units: [2, 3, 4].map(UnitId).into(), upgrade: false });
    assert_eq!(game.faces("D0811"), "7-5");
}

// rule: 8.1, 8.12
#[test]
fn a_unit_goes_to_the_box_from_supply_and_outside_enemy_zones() {
    let game = Fixture::west().unit(PARATROOPS, "D0810 D0815 D3010").unit(FRENCH, "D0816").movement(Axis);
    assert_eq!([0, 1, 2].map(|unit| game.may(emplane(unit, Front::West))), [ALLOWED, "8.12", "8.12"]);
}

// rule: 8.5, 8.21, 8.52
#[test]
fn a_unit_waits_four_turns_in_the_box_before_it_drops() {
    let fixture = Fixture::west().stock("German air-transport west", 1).unit(PARATROOPS, "D0810 D0811");
    let mut game = fixture.movement(Axis);
    game.give(emplane(0, Front::West)).skip_to("Axis: Air");
    assert_eq!(game.may(drop_on(1, "D1010")), "8.21");
    for _ in 0..4 {
        assert_eq!(game.may(drop_on(0, "D1010")), "8.52");
        game.end_turn().skip_to("Axis: Movement").skip_to("Axis: Air");
    }
    assert_eq!(game.may(drop_on(0, "D1010")), ALLOWED);
}

// rule: 8.52
#[test]
fn a_unit_in_the_box_may_change_front_in_a_turn_or_return_as_a_reinforcement() {
    let mut game = ready().movement(Axis);
    assert_eq!(game.give(emplane(0, Front::South)).unit(0).at, Whereabouts::Box { front: Front::South, turn: 3 });
    let mut game = ready().phase(Axis, Phase::Reinforcement);
    assert_eq!(game.give(Command::Recall(UnitId(0))).as_proposed().whereabouts(0), "D0610");
}

// rule: 8.51
#[test]
fn airborne_reinforcements_come_onto_the_map_and_transports_to_their_front() {
    let transports = Delivery { turn: 2, stock: "German air-transport west".parse().unwrap(), points: 2 };
    let due = Fixture::west().off_map(PARATROOPS, Whereabouts::Due { turn: 2, entry: None });
    let mut game = due.after(Event::Scheduled(transports)).turn(Axis);
    assert_eq!((game.as_proposed().whereabouts(0), game.stock("German air-transport west")), ("D0610".into(), 2));
}

// rule: 8.11, 42.67
#[test]
fn each_german_transport_lifts_one_german_or_italian_regiment() {
    let mut game = air_phase(ready().off_map("Italian 1-4 airborne regiment", READY).off_map(PARATROOPS, READY));
    game.give(drop_on(0, "D1010")).give(drop_on(1, "D1011"));
    assert_eq!(game.may(drop_on(2, "D1012")), "8.11");
}

// rule: 8.13, 8.27
#[test]
fn a_transport_is_lost_on_a_one_or_after_a_drop_on_a_two_and_else_rests_four_turns() {
    let resting = |order: Command, die| {
        let mut game = air_phase(ready().unit(PANZER, "D0610"));
        game.give(order).done().roll(&[die]).on_track("German air-transport west")
    };
    assert_eq!([2, 3].map(|die| resting(drop_on(0, "D1010"), die)), [vec![], vec![(1, 4)]]);
    assert_eq!([1, 2].map(|die| resting(fly_to(0, "D1010"), die)), [vec![], vec![(1, 4)]]);
}

// rule: 8.2, 8.22, 8.28
#[test]
fn a_drop_reaches_twelve_hexes_from_major_supply_and_a_soviet_one_six() {
    let game = air_phase(ready());
    assert_eq!([game.may(drop_on(0, "D2810")), game.may(drop_on(0, "D2910"))], [ALLOWED, "8.28"]);
    let soviet = Fixture::east().off_map("Soviet 1-4 airborne brigade", READY).stock("Soviet air-transport west", 1);
    let game = soviet.phase(Soviet, Phase::Air);
    assert_eq!([game.may(drop_on(0, "D2010")), game.may(drop_on(0, "D2110"))], [ALLOWED, "8.28"]);
}

// rule: 8.22, 8.26
#[test]
fn no_drop_is_made_where_supply_could_never_come() {
    let moat = "D2008..D2012 D2208..D2212 D2108-09 D2111-12";
    assert_eq!(air_phase(ready().sea(Sea::Baltic, moat)).may(drop_on(0, "D2110")), "8.28");
}

// rule: 8.24
#[test]
fn no_drop_is_made_in_mountains() {
    assert_eq!(air_phase(ready().terrain(Terrain::Mountain, "D1010")).may(drop_on(0, "D1010")), "8.24");
}

// rule: 8.0
#[test]
fn nothing_flies_under_enemy_superiority() {
    let beaten = Event::Superiority { front: Front::West, side: Allies, over: Axis };
    let game = air_phase(ready().after(beaten));
    assert_eq!([game.may(drop_on(0, "D1010")), game.may(fly_to(0, "D1010"))], ["8.0"; 2]);
}

// rule: 8.0
#[test]
fn a_drop_violates_a_neutral_and_does_not_cross_one() {
    let strip = ready().country(Country::Denmark, "D1801..D1934").neutral("D1801..D1934");
    let mut game = air_phase(strip);
    assert_eq!(game.may(drop_on(0, "D2010")), "8.28");
    assert!(game.give(drop_on(0, "D1810")).now().violated.contains(&Country::Denmark));
}

// rule: 8.24, 8.25, 8.29
#[test]
fn paratroops_attack_only_their_own_hex_at_half_strength_with_any_help() {
    let game = assault();
    assert_eq!([game.strengths("D1210", "D1210"), game.strengths("D1210 D1110", "D1210")], ["2 to 2", "8 to 2"]);
    assert_ne!(game.may_attack("D1110", "D1210"), ALLOWED);
    let mut game = air_phase(ready().unit(FRENCH, "D1011").unit(PANZER, "D1012"));
    assert_eq!(game.give(drop_on(0, "D1010")).done().roll(&[6]).may_attack("D1010", "D1011"), "7.33");
}

// rule: 8.24
#[test]
fn the_defender_must_give_way_to_a_successful_drop() {
    let mut game = outcome(Dr);
    game.end_turn();
    assert_eq!(game.faces("D1210"), "2-5 2-5");
    assert_eq!(game.unit(2).face().to_string(), "2-4");
}

// rule: 8.24
#[test]
fn both_retreat_costs_the_paratroops_an_exchange_and_a_failure_costs_them_all() {
    assert_eq!(outcome(Br).end_turn().faces("D1210"), "2-5");
    assert_eq!(outcome(AEx).faces("D1210"), "2-4");
}

// rule: 8.25
#[test]
fn units_beside_the_drop_may_advance_into_it() {
    let mut game = assault();
    game.fight("D1210 D1110", "D1210", De).skip_to("Axis: Advance").shift(&[(3, "D1210")]);
    assert_eq!(game.faces("D1210"), "2-5 2-5 6-5");
}

// rule: 8.23, 8.26
#[test]
fn paratroops_neither_move_on_nor_hold_their_hex_until_the_interdiction_phase() {
    let mut game = air_phase(ready().railway(Allies, "D1410-30").unit(BRITISH, "D1430").unit(PANZER, "D0610"));
    game.give(drop_on(0, "D1412"));
    assert_eq!(game.may(fly_to(0, "D1010")), "8.0");
    game.done().roll(&[6]).skip_to("Axis: Mechanized");
    assert!(game.holder("D1412") == Some(Allies) && !game.now().enemy_zone(Allies).contains(hex("D1413")));
    assert!(game.is_supplied("D1430"));
    game.done();
    assert!(game.holder("D1412") == Some(Axis) && !game.is_supplied("D1430"));
}

// rule: 8.0
#[test]
fn a_unit_that_supply_has_not_reached_is_lost() {
    let mut game = air_phase(ready().off_map(PARATROOPS, READY));
    game.give(drop_on(0, "D1612")).give(drop_on(1, "D2012")).done().roll(&[6, 6]);
    assert_eq!([game.whereabouts(0), game.whereabouts(1)], ["D1612", "Dead"]);
}

// rule: E5.0
#[test]
fn the_axis_makes_no_air_assault_in_the_east() {
    let game = Fixture::east().script(Script::Kursk).unit(PARATROOPS, "D0810").movement(Axis);
    assert_eq!(game.may(emplane(0, Front::West)), "E5.0");
}
