//! The Trans-Siberian railway.

use crate::support::*;

const STATIONS: [&str; 3] = ["Russia", "Timguska", "Buryatia"];

fn railway() -> Fixture {
    let station = |fixture: Fixture, at| fixture.build(RailStation, at).put(Ussr, "2 infantry, tank, aaa, fighter", at);
    STATIONS.into_iter().fold(Fixture::house().world_war(), station)
}

fn train(kind: Kind, from: &str, to: &str) -> Action {
    Action::Move(vec![Leg::Rail { kind, from: space(from), to: space(to) }])
}

const REFUSED: &str = "house: railway";

// rule: house:railway
#[test]
fn each_station_sends_one_land_unit_a_turn_to_the_next_in_either_direction() {
    let mut game = railway().combat_move(Ussr);
    assert_eq!(game.verdict(train(Kind::Infantry, "Russia", "Timguska")), REFUSED, "not in the combat move");
    game.done();
    assert_eq!(game.verdict(train(Kind::Infantry, "Russia", "Buryatia")), REFUSED);
    assert_eq!(game.verdict(train(Kind::Fighter, "Russia", "Timguska")), REFUSED);
    game.act(train(Kind::Aaa, "Russia", "Timguska")).act(train(Kind::Tank, "Timguska", "Buryatia"));
    game.act(train(Kind::Infantry, "Buryatia", "Timguska"));
    assert_eq!(game.verdict(train(Kind::Infantry, "Timguska", "Russia")), REFUSED);
    assert_eq!(game.units(Ussr, "Timguska"), "3 infantry, 2 aaa, fighter");
    game.end_turn().skip_to("USSR: Noncombat").act(train(Kind::Infantry, "Timguska", "Russia"));
}

// rule: house:railway
#[test]
fn the_ride_is_a_units_whole_move() {
    let fixture = Fixture::house().build(RailStation, "Russia").build(RailStation, "Timguska");
    let mut game =
        fixture.build(RailStation, "Buryatia").put(Ussr, "tank", "Russia").put(Ussr, "mech", "Samara").noncombat(Ussr);
    assert_eq!(game.go("mech", "Samara > Russia").verdict(train(Kind::Mechanized, "Russia", "Timguska")), "units");
    game.send("tank", "Russia", "Timguska");
    assert_eq!(game.may_go("tank", "Timguska > Urals"), "moves");
    assert_eq!(game.verdict(train(Kind::Tank, "Timguska", "Buryatia")), "units");
}

// rule: house:railway, house:raids
#[test]
fn both_stations_must_be_soviet_and_undamaged_with_a_friendly_line_between() {
    let verdict = |fixture: Fixture| fixture.noncombat(Ussr).verdict(train(Kind::Infantry, "Buryatia", "Timguska"));
    assert_eq!(verdict(railway()), ALLOWED);
    assert_eq!(verdict(railway().damaged(RailStation, 1, "Buryatia")), REFUSED);
    assert_eq!(verdict(railway().damaged(RailStation, 1, "Timguska")), REFUSED);
    assert_eq!(verdict(railway().hold(Japan, "Yenisey")), REFUSED);
    assert_eq!(verdict(railway().hold(Uk, "Timguska")), REFUSED);
}

// rule: house:railway
#[test]
fn the_railway_serves_only_the_ussr() {
    let game = railway().put(Uk, "infantry", "Russia").noncombat(Uk);
    assert_eq!(game.verdict(train(Kind::Infantry, "Russia", "Timguska")), REFUSED);
}

// rule: house:railway, house:raids
#[test]
fn a_station_is_bombed_like_a_base() {
    let fixture = Fixture::house().world_war().build(RailStation, "Timguska").hold(Japan, "Kansu");
    let mut game = fixture.put(Japan, "tactical, bomber", "Kansu").combat_move(Japan);
    game.raid("tactical, bomber", "Kansu > Timguska").done().hits(0).roll(&[6, 6]);
    assert_eq!((game.throws()[0].as_str(), game.damage(RailStation, "Timguska")), ("USSR Flak: 2 at 1", Some(6)));
}
