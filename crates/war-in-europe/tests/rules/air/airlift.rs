//! Air transport (8.3).

use super::*;
use hexfront_war_in_europe::charts::CombatResult;

// rule: 8.3, 8.31, 8.32
#[test]
fn a_unit_takes_off_from_major_supply_outside_mountains_and_enemy_zones() {
    let ground = Fixture::west().terrain(Terrain::Mountain, "D0710").unit(PARATROOPS, "D0810 D0710 D0815 D2010");
    let game = air_phase(ground.unit(INFANTRY, "D0815").unit(FRENCH, "D0816"));
    assert_eq!([0, 1, 2, 3].map(|unit| game.may(fly_to(unit, "D0605"))), [ALLOWED, "8.31", "8.31", "8.31"]);
}

// rule: 8.31
#[test]
fn the_transport_belongs_to_the_units_front() {
    assert_eq!(air_phase(two_fronts().unit(PARATROOPS, "D0813")).may(fly_to(0, "D0605")), "8.11");
}

// rule: 8.33
#[test]
fn it_lands_in_supply_or_on_a_friendly_unit_but_not_in_mountains() {
    let ground = Fixture::west().terrain(Terrain::Mountain, "D0710").unit(PARATROOPS, "D0810");
    let game = air_phase(ground.unit(INFANTRY, "D2210").unit(FRENCH, "D2211 D0815"));
    let verdicts = ["D0814", "D2210", "D2110", "D0815", "D0710"].map(|at| game.may(fly_to(0, at)));
    assert_eq!(verdicts, [ALLOWED, ALLOWED, "8.33", "8.33", "8.24"]);
}

// rule: 8.0, 8.37
#[test]
fn it_flies_twenty_hexes() {
    let game = air_phase(
        Fixture::west().unit(PARATROOPS, "D0810").off_map(PARATROOPS, READY).unit(INFANTRY, "D2810 D2910 D3610 D3710"),
    );
    assert_eq!([game.may(fly_to(0, "D2810")), game.may(fly_to(0, "D2910"))], [ALLOWED, "8.33"]);
    assert_eq!([game.may(fly_to(1, "D3610")), game.may(fly_to(1, "D3710"))], [ALLOWED, "8.33"]);
}

// rule: 8.34
#[test]
fn a_unit_flown_in_behind_a_drop_adds_nothing_and_shares_its_fate() {
    let both = Fixture::west().off_map(PARATROOPS, READY).unit(PARATROOPS, "D0810");
    let mut game = air_phase(both.unit("Commonwealth 1-4 infantry division", "D1210"));
    game.give(drop_on(0, "D1210")).give(fly_to(1, "D1210")).done().roll(&[2, 2]);
    assert_eq!(game.on_track("German air-transport west"), []);
    let attack = Attack { units: vec![UnitId(0)], targets: hexes("D1210"), air_support: false };
    assert_eq!(combat::odds::assess(&game.now(), &attack).unwrap().results(&game.now())[0], CombatResult::AEx);
    assert_eq!(game.may_attack("D1210", "D1210"), "18.13");
    game.act(Action::Attack(vec![attack])).roll(&[1]);
    assert_eq!([game.whereabouts(0), game.whereabouts(1)], ["Dead"; 2]);
}

// rule: 8.35
#[test]
fn a_unit_that_was_flown_in_does_not_attack() {
    let mut game = air_phase(Fixture::west().unit(PARATROOPS, "D0810").unit(INFANTRY, "D1013").unit(FRENCH, "D1113"));
    game.give(fly_to(0, "D1013")).done().roll(&[6]);
    assert_eq!(game.may_attack("D1013", "D1113"), "18.13");
}

// rule: 8.36
#[test]
fn it_may_land_on_another_front_unless_the_enemy_rules_the_air_there() {
    let fixture = two_fronts().unit(PARATROOPS, "D0810");
    assert_eq!(air_phase(fixture.clone()).may(fly_to(0, "D0814")), ALLOWED);
    let beaten = fixture.after(Event::Superiority { front: Front::South, side: Allies, over: Axis });
    assert_eq!(air_phase(beaten).may(fly_to(0, "D0814")), "8.33");
}

// rule: 42.68, 43.47
#[test]
fn the_limits_on_entering_africa_and_leaving_britain_bind_aircraft_too() {
    let africa = Fixture::west().region(Region::Africa, "D0112..D1030").hold(Allies, "D1825").unit(PARATROOPS, "D0810");
    assert_eq!(air_phase(africa.unit(INFANTRY, "D0520-29")).may(fly_to(0, "D0814")), "42.68");
    let remnant = Fixture::west().unit("Commonwealth 9-10/2-10 airborne division", "D1410").marked(Mark::Reduced);
    let game = remnant.hold(Allies, "D1510").stock("Commonwealth air-transport west", 1).phase(Allies, Phase::Air);
    assert_eq!(game.may(fly_to(0, "D1510")), "43.47");
}
