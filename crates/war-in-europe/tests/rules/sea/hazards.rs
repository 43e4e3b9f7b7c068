//! Mines (7.8) and aircraft (13.3).

use super::*;
use hexfront_war_in_europe::air::Missions;

fn on_sea_missions(sea: u16) -> Missions {
    Missions { sea, ..Missions::default() }
}

/// Both sides have aircraft, so that no convoy is outside its own cover.
fn raiders(points: u16) -> Fixture {
    let covered = high_seas().stock("Commonwealth air west", 1).stock("Commonwealth naval-transport", 5);
    covered.flying(Axis, Front::West, on_sea_missions(points))
}

/// The air points of each attack on a ship or a port.
fn strikes(game: &Game) -> Vec<u16> {
    game.events
        .iter()
        .filter_map(|it| if let Event::SeaStrike { points, .. } = it { Some(*points) } else { None })
        .collect()
}

fn raid(ports: &[(&str, u16)]) -> Action {
    Action::Suppress(ports.iter().map(|&(at, points)| (hex(at), points)).collect())
}

// rule: 7.8, 7.81
#[test]
fn the_north_sea_hits_an_assault_on_a_one_and_from_1941_to_1943_on_a_two() {
    let is_hit = |date, die| {
        let mined = high_seas().region(Region::NorthSea, "D1302..D1433").date(date);
        let mut game = mined.unit(BRITISH, "D1110").sea_phase(Allies);
        game.sail(ASSAULT, "D1110 D1520").roll(&[die]).skip_to("Allies: Sea");
        assert_eq!(game.on_track("Commonwealth amphibious").is_empty(), game.unit(0).is(Mark::Reduced));
        game.unit(0).is(Mark::Reduced)
    };
    assert_eq!(["1/7/40", "1/7/41", "1/7/43", "1/7/44"].map(|date| is_hit(date, 2)), [false, true, true, false]);
    assert_eq!([is_hit("1/7/44", 1), is_hit("1/7/42", 3)], [true, false]);
}

// rule: 7.8, 7.81
#[test]
fn the_north_sea_spares_transports_and_needs_a_supplied_axis_port() {
    let mined = high_seas().region(Region::NorthSea, "D1202..D1433").unit(BRITISH, "D1110");
    mined.clone().sea_phase(Allies).sail(Transport, "D1110 D1113").expect("Allies: Sea");
    mined.hold(Allies, "D1910").sea_phase(Allies).sail(ASSAULT, "D1110 D1520").expect("Allies: Sea");
}

// rule: 13.3, 13.31, 13.34
#[test]
fn five_of_seven_points_attack_one_port_and_two_another() {
    let mut game = raiders(7).phase(Axis, Phase::PortSuppression);
    let refused: [&[_]; 6] = [
        &[("D1110", 6)],
        &[("D1110", 5), ("D1113", 3)],
        &[("D1110", 3), ("D1110", 3)],
        &[("D1111", 1)],
        &[("D1510", 1)],
        &[],
    ];
    assert_eq!(refused.map(|ports| game.verdict(raid(ports))), ["13.31"; 6]);
    game.act(raid(&[("D1110", 5), ("D1113", 2)])).roll(&[4, 3]);
    assert_eq!(strikes(&game), [5, 2]);
}

// rule: 13.31, 13.36, 13.37
#[test]
fn a_hit_lowers_a_port_for_the_turn_and_its_attackers_may_still_hunt_ships() {
    let fixture = raiders(5).unit("Commonwealth 0-1-1 supply unit", "D1110").unit(BRITISH, "D1113");
    let mut game = fixture.phase(Axis, Phase::PortSuppression);
    game.act(raid(&[("D1113", 5)])).roll(&[2]).skip_to("Allies: Sea");
    assert_eq!((game.may_sail(Transport, "D1110 D1113"), game.stock("German air west")), ("7.15", 4));
    game.sail(Transport, "D1113 D1110").act(Action::Agree).roll(&[3]);
    assert_eq!((strikes(&game), game.faces("D1110")), (vec![5, 4], "0-1-1 6-5".into()));
    assert_eq!(sea::ports::class(&game.end_turn().now(), hex("D1113")), Some(Port::Major));
}

// rule: 13.31, 13.34
#[test]
fn ports_and_ships_beyond_twelve_hexes_are_safe() {
    let far = raiders(5).hold(Allies, "D1501..D1834").hold(Allies, "D1911..D3034").port(Port::Major, "D1130");
    let far = far.port(Port::Major, "D1133").unit(BRITISH, "D1130");
    let game = far.clone().phase(Axis, Phase::PortSuppression);
    assert_eq!([game.verdict(raid(&[("D1130", 1)])), game.verdict(raid(&[("D1113", 1)]))], ["13.31", ALLOWED]);
    far.clone().sea_phase(Allies).sail(Transport, "D1130 D1133").expect("Allies: Sea");
    far.sea_phase(Allies).sail(Transport, "D1130 D1113").expect("Axis: Intercept");
}

// rule: 13.32, 13.33, 13.34
#[test]
fn five_points_attack_each_unit_once_and_losses_are_made_good_at_once() {
    let mut game = raiders(7).units(4, BRITISH, "D1110").sea_phase(Allies);
    game.sail(Transport, "D1110 D1113").act(Action::Agree).roll(&[4]);
    assert_eq!(game.stock("German air west"), 7);
    game.roll(&[1]).roll(&[1]).roll(&[1]).expect("Allies: TurnBack").done();
    assert_eq!((strikes(&game), game.stock("German air west")), (vec![5; 4], 4));
    assert_eq!(game.faces("D1113"), "1-5 6-5 6-5 6-5");
}

// rule: 13.34
#[test]
fn no_attack_on_a_convoy_is_compulsory() {
    let mut game = raiders(5).unit(BRITISH, "D1110").sea_phase(Allies);
    game.sail(Transport, "D1110 D1113").expect("Axis: Intercept").done().expect("Allies: Sea");
    assert_eq!(game.faces("D1113"), "6-5");
}

// rule: 13.33
#[test]
fn a_unit_is_attacked_once_on_each_front() {
    let south = raiders(5).front(Front::South, "D0112..D3034").stock("Commonwealth air south", 1);
    let mut game = south.flying(Axis, Front::South, on_sea_missions(2)).unit(BRITISH, "D1110").sea_phase(Allies);
    game.sail(Transport, "D1110 D1113").act(Action::Agree).roll(&[3]).roll(&[3]).expect("Allies: Sea");
    assert_eq!(strikes(&game), [2, 5]);
}

// rule: 13.35
#[test]
fn a_convoy_that_is_hit_may_turn_back() {
    let mut game = raiders(5).unit(STATIC, "D1511").units(2, BRITISH, "D1110").sea_phase(Allies);
    game.sail(ASSAULT, "D1110 D1511").act(Action::Agree).roll(&[6]).roll(&[3]);
    game.expect("Allies: TurnBack").act(Action::Agree);
    assert_eq!((game.faces("D1110"), game.on_track("Commonwealth amphibious")), ("1-5 6-5".into(), vec![(1, 9)]));
    assert_eq!(game.verdict(game.voyage_of(2, Transport, "D1110 D1113")), "7.21");
}

// rule: 13.38
#[test]
fn even_idle_aircraft_attack_ships_that_have_no_cover() {
    let idle = high_seas().stock("German air west", 9).unit(BRITISH, "D1110");
    let mut game = idle.clone().sea_phase(Allies);
    game.sail(Transport, "D1110 D1113").roll(&[1]);
    assert_eq!((strikes(&game), game.stock("German air west")), (vec![5], 8));
    let covered = idle.stock("Commonwealth air west", 1);
    covered.clone().sea_phase(Allies).sail(Transport, "D1110 D1113").expect("Allies: Sea");
    let outpost = covered.hold(Axis, "D0101..D1134").hold(Allies, "D1110 D1126").port(Port::Minor, "D1126");
    outpost.sea_phase(Allies).sail(Transport, "D1110 D1126").expect("dice 1");
}

// rule: 13.38
#[test]
fn each_kind_of_attack_has_its_own_die() {
    let mined = high_seas().region(Region::NorthSea, "D1302..D1433").flying(Axis, Front::West, on_sea_missions(2));
    let mut game = mined.unit(BRITISH, "D1110").sea_phase(Allies);
    game.sail(ASSAULT, "D1110 D1511").act(Action::Agree).roll(&[3]).roll(&[3]).roll(&[3]).expect("Allies: Sea");
    assert_eq!(strikes(&game), [2, 2]);
}
