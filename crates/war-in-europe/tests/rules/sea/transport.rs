use super::*;

const SUPPLY: &str = "Commonwealth 0-1-1 supply unit";
const REPAIR: &str = "Commonwealth 0-1-1 repair unit";

// rule: 7.0, 7.12, 7.14
#[test]
fn any_unit_sails_any_distance_between_friendly_ports_in_any_weather() {
    let fixture = high_seas().port(Port::Minor, "D1132").date(SNOW).unit(TANKS, "D1110").marked(Mark::Unsupplied);
    let mut game = fixture.sea_phase(Allies);
    game.sail(Transport, "D1110 D1402 D1132").expect("Allies: Sea");
    assert_eq!((game.whereabouts(0), game.faces("D1132")), ("D1132".into(), "9-8".into()));
}

// rule: 7.11, 43.44, 43.54, 43.86
#[test]
fn each_common_point_carries_one_allied_division_in_each_turn() {
    let fixture = high_seas().units(2, BRITISH, "D1110").unit("US 8-10/2-10 motorized division", "D1110");
    let mut game = fixture.sea_phase(Allies);
    assert_eq!(game.may_sail(Transport, "D1110 D1113"), "7.11");
    game.act(game.voyage_of(0, Transport, "D1110 D1113"));
    game.act(game.voyage_of(2, Transport, "D1110 D1113"));
    assert_eq!(game.may_sail(Transport, "D1110 D1113"), "7.11");
    game.end_turn().skip_to("Allies: Sea").sail(Transport, "D1110 D1113");
    assert_eq!(game.ids("D1113").len(), 3);
}

// rule: 7.13
#[test]
fn transport_begins_and_ends_in_friendly_ports() {
    let game = high_seas().unit(BRITISH, "D1110 D1111").sea_phase(Allies);
    assert_eq!(game.may_sail(Transport, "D1111 D1113"), "7.13");
    assert_eq!(game.may_sail(Transport, "D1110 D1115"), "7.13");
    assert_eq!(game.may_sail(Transport, "D1110 D1513"), "7.13");
}

// rule: 7.13
#[test]
fn a_unit_debarks_in_an_enemy_zone_but_does_not_attack() {
    let mut game = high_seas().unit(BRITISH, "D1110").unit(BRITISH, "D1115").unit(STATIC, "D1114").sea_phase(Allies);
    game.sail(Transport, "D1110 D1113").done().expect("Allies: Combat");
    assert_eq!(game.may_attack("D1113", "D1114"), "7.13");
    assert_eq!(game.may_attack("D1115", "D1114"), ALLOWED);
}

// rule: 7.0, 7.32
#[test]
fn a_voyage_is_a_units_only_move_of_the_turn() {
    let mut game = high_seas().unit(TANKS, "D1010").unit(TANKS, "D1113").movement(Allies);
    game.march("D1010 D1110").skip_to("Allies: Sea");
    assert_eq!(game.may_sail(Transport, "D1110 D1113"), "7.21");
    assert_eq!(game.may_sail(ASSAULT, "D1110 D1511"), "7.21");
    game.sail(Transport, "D1113 D1110");
    assert_eq!(game.verdict(game.voyage_of(1, Transport, "D1110 D1113")), "7.21");
    game.skip_to("Allies: Mechanized");
    assert_eq!(game.may(Command::Move(Move::along(UnitId(1), hexes("D1010")))), "5.25");
}

// rule: 7.0
#[test]
fn a_port_takes_no_more_than_may_stack() {
    let game = high_seas().units(2, BRITISH, "D1110").units(3, BRITISH, "D1113").sea_phase(Allies);
    assert_eq!(game.may_sail(Transport, "D1110 D1113"), "10.0");
    assert_eq!(game.verdict(game.voyage_of(0, Transport, "D1110 D1113")), ALLOWED);
}

// rule: 7.0
#[test]
fn a_malformed_voyage_is_refused() {
    let game = high_seas().unit(BRITISH, "D1110").unit(INFANTRY, "D1510").sea_phase(Allies);
    let good = game.voyage(Transport, "D1110 D1113");
    let with_units = |ids: &[u16]| Voyage { units: ids.iter().copied().map(UnitId).collect(), ..good.clone() };
    let with_route = |route| Voyage { route: hexes(route), ..good.clone() };
    for (voyage, rule) in [
        (with_units(&[]), "7.0"),
        (with_units(&[0, 0]), "7.0"),
        (with_units(&[1]), "4.1"),
        (with_units(&[u16::MAX]), "4.1"),
        (with_route(""), "7.0"),
        (with_route("D1110"), "7.0"),
        (with_route("D1210-13 D1113"), "7.0"),
        (with_route("D1110 D1213 D1113"), "7.4"),
        (with_route("D1110-13"), "7.4"),
        (Voyage { escort: u16::MAX, ..good.clone() }, "7.71"),
    ] {
        assert_eq!(game.verdict(Action::Sail(voyage.clone())), rule, "{voyage:?}");
    }
}

// rule: 7.15
#[test]
fn supply_and_repair_units_need_a_working_major_port() {
    for (counter, rule) in [(SUPPLY, "7.15"), (REPAIR, "6.64")] {
        let fixture = high_seas().port(Port::Minor, "D1116").unit(counter, "D1110");
        let game = fixture.clone().sea_phase(Allies);
        assert_eq!([game.may_sail(Transport, "D1110 D1113"), game.may_sail(Transport, "D1110 D1116")], [ALLOWED, rule]);
        let wrecked = fixture.after(Event::PortCaptured { hex: hex("D1113"), turn: 1 }).sea_phase(Allies);
        assert_eq!(wrecked.may_sail(Transport, "D1110 D1113"), rule);
    }
}

// rule: 7.16, 43.53
#[test]
fn the_allies_round_the_cape_in_four_turns() {
    let mut game = high_seas().sea(Sea::HighSeas, "D0128..D1130").unit(BRITISH, "D1110").sea_phase(Allies);
    assert_eq!(game.may_sail(RoundTheCape, "D1110 D0529"), "7.16");
    game.sail(RoundTheCape, "D1110 D0129");
    assert_eq!(game.unit(0).at, Whereabouts::AtSea { turn: 6 });
    let sea = high_seas().sea(Sea::HighSeas, "D0128..D1130").off_map(BRITISH, Whereabouts::AtSea { turn: 6 });
    let early = sea.clone().game_turn(5).sea_phase(Allies);
    assert_eq!(early.verdict(early.voyage_of(0, Transport, "D0130 D1113")), "7.13");
    let mut game = sea.game_turn(6).sea_phase(Allies);
    assert_eq!(game.verdict(game.voyage_of(0, Transport, "D0530 D1113")), "7.0");
    assert_eq!(game.verdict(game.voyage_of(0, ASSAULT, "D0130 D1511")), "7.13");
    game.act(game.voyage_of(0, Transport, "D0130 D1113"));
    assert_eq!(game.whereabouts(0), "D1113");
}

// rule: 43.47
#[test]
fn battlegroups_stay_in_britain_and_garrisons_in_their_ports() {
    let game = high_seas().unit(BRITISH, "D1110 D1113").marked(Mark::Reduced).sea_phase(Allies);
    assert_eq!(game.may_sail(Transport, "D1110 D1113"), "43.47");
    assert_eq!(game.may_sail(Transport, "D1113 D1110"), ALLOWED);
    let garrison = high_seas().unit("Commonwealth 0-1-0 garrison unit", "D1113");
    assert_eq!(garrison.clone().sea_phase(Allies).may_sail(Transport, "D1113 D1110"), "7.0");
    assert_eq!(garrison.movement(Allies).may_march("D1113 D1013"), "43.47");
}

// rule: 7.47
#[test]
fn a_captured_major_port_is_a_minor_one_for_four_turns() {
    let mut game = high_seas().hold(Axis, "D1113").unit(BRITISH, "D1013").unit(SUPPLY, "D1110").movement(Allies);
    game.march("D1013 D1113").skip_to("Allies: Sea");
    for _ in 0..4 {
        assert_eq!(game.may_sail(Transport, "D1110 D1113"), "7.15");
        game.end_turn().skip_to("Allies: Sea");
    }
    assert_eq!(game.may_sail(Transport, "D1110 D1113"), ALLOWED);
}

// rule: 7.47
#[test]
fn the_vacant_ports_of_a_violated_neutral_are_taken_whole() {
    let neutral = high_seas().country(Country::Denmark, "D1518..D1730").neutral("D1518..D1730");
    let ports = neutral.port(Port::Major, "D1520").port(Port::Major, "D1525");
    let mut game = ports.unit(BRITISH, "D1110").unit(REPAIR, "D1113").sea_phase(Allies);
    game.sail(Transport, "D1110 D1520").sail(Transport, "D1113 D1525");
    assert_eq!(game.whereabouts(1), "D1525");
    assert_eq!(sea::ports::class(&game.now(), hex("D1520")), Some(Port::Major));
}
