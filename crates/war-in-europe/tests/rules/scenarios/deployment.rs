//! Changing a set-up.

use hexfront_war_in_europe::deployment::{holes, stage};

use super::*;

/// The game at a step of the starting sequence, counted from 0.
pub fn at_step(id: &str, step: u8) -> Game {
    let mut game = Fixture::scenario(id).start();
    (0..step).for_each(|_| _ = game.done());
    assert_eq!(game.now().phase, Phase::Deployment(step));
    game
}

/// The last such unit of a party, which the default set-up needs least.
#[track_caller]
pub fn member(game: &Game, party: &str, is_wanted: impl Fn(&Unit) -> bool) -> UnitId {
    let now = game.now();
    let party = stage(&now).unwrap().parties.iter().find(|it| it.name == party).unwrap();
    *party.units.iter().rfind(|&&id| is_wanted(now.unit(id))).unwrap()
}

pub fn post(unit: UnitId, at: &str) -> Command {
    Command::Deploy(vec![Posting(unit, hex(at))])
}

// rule: S1.2
#[test]
fn only_the_repair_units_of_a_printed_set_up_can_be_moved() {
    let mut game = at_step("poland", 0);
    let repair = member(&game, "German railways", |_| true);
    assert_eq!(game.may(post(game.ids("C5622")[0], "C5421")), "S0.1");
    assert_eq!(game.may(post(repair, "G0421")), "S0.1");
    assert_eq!(game.may(post(repair, "G0714")), "10.0");
    game.give(post(repair, "C5421"));
    assert_eq!(game.whereabouts(repair.0), "C5421");
    assert_ne!(game.done().may(post(repair, "C4721")), ALLOWED);
}

// rule: S3.2
#[test]
fn a_soviet_reserve_stays_within_five_hexes_of_its_city_and_cannot_begin_fortified() {
    let game = at_step("barbarossa", 0);
    let division = member(&game, "Moscow Reserve", |unit| unit.counter == Counter::SOVIET_INFANTRY);
    assert_eq!([game.may(post(division, "G4623")), game.may(post(division, "G4723"))], [ALLOWED, "S0.1"]);
    assert_eq!(game.may(Command::Fortify(division)), "19.12");
    assert_eq!(game.may(post(game.ids("H2021")[0], "G4623")), "S0.1");

    let repair = member(&game, "Moscow Reserve", |unit| unit.arm() == Arm::Repair);
    let field = hex("G4623").within(1).find(|&it| !game.now().map.rails.contains(it) && it.distance(hex("G4123")) <= 5);
    assert_eq!(game.may(post(repair, &field.unwrap().to_string())), "6.61");
}

// rule: S3.2
#[test]
fn no_order_may_uncover_the_start_line_but_two_units_may_change_places() {
    let mut game = at_step("barbarossa", 0);
    let now = game.now();
    let border = &stage(&now).unwrap().parties[0];
    let [one, other] = [6, 7].map(|place| Posting(border.units[place], now.unit(border.units[place]).hex().unwrap()));
    drop(now);
    assert_eq!(game.may(Command::Deploy(vec![Posting(one.0, other.1)])), "S3.23");
    game.give(Command::Deploy(vec![Posting(one.0, other.1), Posting(other.0, one.1)]));
    assert_eq!((game.unit(one.0.0).hex(), holes(&game.now()).len()), (Some(other.1), 0));
}

// rule: S3.2
#[test]
fn the_axis_sets_up_near_the_line_and_apart_from_the_neutral_finns() {
    let game = at_step("barbarossa", 1);
    let panzer = member(&game, "Poland and East Prussia", |unit| unit.arm() == Arm::Armour);
    assert_eq!([game.may(post(panzer, "G0421")), game.may(post(panzer, "G0121"))], [ALLOWED, "S0.1"]);
    let supply = member(&game, "German supply and repair units", |unit| unit.arm() == Arm::Supply);
    assert_eq!(["G0121", "G2402", "H0101"].map(|at| game.may(post(supply, at))), [ALLOWED, "S0.1", "S0.1"]);
    let german = game.unit(member(&game, "Germans in Finland", |_| true).0);
    assert_eq!(game.may(post(member(&game, "Finns", |_| true), &german.hex().unwrap().to_string())), "5.22");
}

// rule: S5.3, S6.3, S9.3
#[test]
fn soviet_divisions_are_fortified_in_the_first_step_and_then_stay_where_they_are() {
    let mut game = at_step("kursk", 0);
    let party = "Soviet infantry and anti-tank units";
    let division = member(&game, party, |unit| !unit.is(Mark::Fortified));
    game.give(post(division, "G4123")).give(Command::Fortify(division));
    assert_eq!(game.faces("G4123"), "0-3-0");
    let second = member(&game, party, |unit| !unit.is(Mark::Fortified));
    assert_eq!(game.give(post(second, "G4123")).may(Command::Fortify(second)), "19.24");

    game.done().done();
    assert_eq!([game.may(post(division, "G4222")), game.may(post(second, "G4222"))], ["S5.3", ALLOWED]);
    assert_eq!(game.may(Command::Fortify(second)), "19.12");
    assert_eq!(game.may(post(member(&game, "Soviet armour", |_| true), "G3106")), "S0.1");
}

// rule: S5.3
#[test]
fn at_stalingrad_the_axis_places_infantry_before_armour_and_keeps_up_the_siege() {
    let mut game = at_step("stalingrad", 1);
    let panzer = game.now().units.iter().find(|unit| unit.counter.to_string() == PANZER).unwrap().id;
    assert_eq!(game.may(post(panzer, "G1923")), "S0.1");
    assert_eq!(game.may(post(member(&game, "Germans before Sevastopol", |_| true), "G1923")), "S0.1");
    let hungarian = game.unit(member(&game, "Hungarians", |_| true).0);
    let rumanian = member(&game, "Rumanians", |_| true);
    assert_eq!(game.give(post(rumanian, "H2001")).may(post(hungarian.id, "H2001")), "42.37");

    game.done();
    assert_eq!(game.may(post(member(&game, "Soviet armour", |_| true), "G3307")), "S0.1");
    assert_eq!(game.done().may(post(panzer, "G1923")), ALLOWED);
}

// rule: S7.2, S8.2
#[test]
fn the_western_allies_set_up_in_their_ports_and_bases() {
    let game = at_step("italy", 0);
    let division = member(&game, "African ports", |_| true);
    assert_eq!(
        ["A3237", "E5425", "D0113", "D1825"].map(|at| game.may(post(division, at))),
        [ALLOWED, ALLOWED, "S0.1", "S0.1"]
    );
    let game = at_step("france-1944", 0);
    let division = member(&game, "Great Britain", Unit::is_combat_unit);
    assert_eq!(["B3017", "D3212"].map(|at| game.may(post(division, at))), [ALLOWED, "S0.1"]);
}

// rule: S9.3
#[test]
fn in_1944_the_axis_may_hold_nothing_back_from_the_line() {
    let game = at_step("army-group-center", 1);
    for party in ["German infantry", "German armour"] {
        assert_eq!(game.may(post(member(&game, party, |_| true), "G1923")), "S0.1");
    }
    assert_eq!(game.may(post(member(&game, "Rumanian infantry", |_| true), "G2620")), "S0.1");
}

// rule: S10.3
#[test]
fn the_central_reserve_goes_one_to_a_placement_hex() {
    let game = at_step("germany-1945", 1);
    let [first, last] = [false, true].map(|it| member(&game, "Central Reserve", |unit| unit.is(Mark::Reduced) == it));
    assert_eq!(game.may(post(last, &game.whereabouts(first.0))), "S10.3");
    assert_eq!(game.may(post(last, "C3510")), "S0.1");
    assert_eq!(game.may(post(member(&game, "Army Group North", |_| true), "G0714")), "S0.1");
}
