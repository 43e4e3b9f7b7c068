use super::*;
use hexfront_war_in_europe::air::Missions;

const BRIGADE: &str = "German 3-8 armour brigade";

/// The pocket at D1507 is four hexes by sea from D1510.
fn pocket() -> Fixture {
    let fleet = high_seas().port(Port::Minor, "D1507").stock("German naval-transport", 1);
    fleet.date("1/7/44").hold(Allies, "D1501..D1806")
}

// rule: 7.2, 7.21, 7.24
#[test]
fn a_division_may_march_to_a_port_and_leave_as_a_battlegroup() {
    let mut game = high_seas().unit(BRITISH, "D1013").movement(Allies);
    game.march("D1013 D1113").skip_to("Allies: Sea").sail(Emergency, "D1113 D1110");
    assert_eq!(game.faces("D1110"), "1-5");
}

// rule: 7.0, 7.8
#[test]
fn an_evacuation_takes_an_assault_point_when_no_transport_is_left_and_then_risks_the_mines() {
    let mined = high_seas().region(Region::NorthSea, "D1202..D1433").stock("Commonwealth naval-transport", 1);
    let mut game = mined.units(2, BRITISH, "D1113").sea_phase(Allies);
    game.act(game.voyage_of(0, Emergency, "D1113 D1110")).expect("Allies: Sea");
    game.sail(Emergency, "D1113 D1110").roll(&[6]);
    assert_eq!((game.faces("D1110"), game.on_track("Commonwealth amphibious")), ("1-5 1-5".into(), vec![(1, 9)]));
}

// rule: 7.22
#[test]
fn an_evacuation_covers_four_hexes() {
    let game = high_seas().port(Port::Minor, "D1114").unit(BRITISH, "D1110").sea_phase(Allies);
    let length = |ports| game.voyage(Emergency, ports).route.len() - 1;
    assert_eq!((length("D1110 D1113"), game.may_sail(Emergency, "D1110 D1113")), (4, ALLOWED));
    assert_eq!((length("D1110 D1114"), game.may_sail(Emergency, "D1110 D1114")), (5, "7.22"));
}

// rule: 7.23
#[test]
fn aircraft_do_not_attack_an_evacuation() {
    let raiders = Missions { sea: 5, ..Missions::default() };
    let fixture = high_seas().flying(Axis, Front::West, raiders).unit(BRITISH, "D1110");
    fixture.clone().sea_phase(Allies).sail(Emergency, "D1110 D1113").expect("Allies: Sea");
    fixture.sea_phase(Allies).sail(Transport, "D1110 D1113").expect("Axis: Intercept");
}

fn escape(fixture: Fixture) -> Game {
    let mut game = fixture.stock("German surface-fleet", 1).sea_phase(Axis);
    let voyage = Voyage { escort: 1, ..game.voyage(Emergency, "D1507 D1510") };
    game.act(Action::Sail(voyage)).expect("dice 1").roll(&[1]);
    game
}

// rule: 7.23, 7.25
#[test]
fn a_brigade_evacuated_to_a_full_supplied_port_returns_in_eight_turns() {
    let game = escape(pocket().unit(BRIGADE, "D1507").units(4, INFANTRY, "D1510"));
    assert_eq!(game.unit(0).at, Whereabouts::Due { turn: 10, entry: None });
    assert_eq!(sea::Lift::German.spare(&game.now()), 0);
}

// rule: 7.25
#[test]
fn a_brigade_evacuated_to_an_unsupplied_port_is_lost() {
    assert_eq!(escape(pocket().hold(Allies, "D1910").unit(BRIGADE, "D1507")).whereabouts(0), "Dead");
}

// rule: 7.24
#[test]
fn an_evacuated_division_lands_whatever_the_supply_and_needs_room() {
    assert_eq!(escape(pocket().hold(Allies, "D1910").unit(INFANTRY, "D1507")).faces("D1510"), "1-5");
    let full = pocket().unit(INFANTRY, "D1507").units(4, INFANTRY, "D1510").sea_phase(Axis);
    assert_eq!(full.may_sail(Emergency, "D1507 D1510"), "10.0");
}

// rule: 7.26
#[test]
fn a_soviet_division_without_a_battlegroup_does_not_come_back() {
    let fleet = baltic().players(&[Axis, Soviet]).hold(Soviet, "G3307 D0101..D1134").source(Soviet, "D1010");
    let mut game = fleet.unit(RIFLES, "D1113").sea_phase(Soviet);
    game.sail(Emergency, "D1113 D1110");
    assert_eq!(game.whereabouts(0), "Dead");
}

// rule: 7.27
#[test]
fn support_units_are_not_evacuated() {
    for counter in ["US 0-1-1 supply unit", "Commonwealth 0-1-1 repair unit"] {
        assert_eq!(high_seas().unit(counter, "D1113").sea_phase(Allies).may_sail(Emergency, "D1113 D1110"), "7.27");
    }
}

// rule: 7.28
#[test]
fn a_minor_nations_unit_comes_back_at_home() {
    let home = pocket().country(Country::Hungary, "D1501..D2020").source(Axis, "D1910").city("D2012");
    let mut game = escape(home.unit("Hungarian 2-4 infantry division", "D1507"));
    game.done().roll(&[1]);
    while game.now().turn < 10 {
        game.end_turn();
    }
    game.skip_to("Axis: Movement");
    assert_eq!(game.whereabouts(0), "D2012");
}
