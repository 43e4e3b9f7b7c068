use super::*;

const BOX: &str = "control Western Approaches";

/// Units 0 and 1 are a full and a reduced INF, and unit 2 an HQ.
fn port() -> Fixture {
    let troops = channel().stack(Britain, &["3-4 INF", "reduced 3-4 INF", "0-3 HQ"], "0617");
    troops.air(Britain, "5 TAC", "0617").ships(Britain, "20 SURF", "0617").ships(Britain, "3 LC", "0617")
}

fn to_plymouth(loads: &[(&str, &[u16])]) -> Voyage {
    carrying(voyage("", "0617", WESTERN, "0518"), loads)
}

fn airlift(ships: &str, air: &str, to: &str) -> Voyage {
    let air = Some(squadron(Britain, air, Post::Ready(hex("0617"))));
    let load = Load { ships: british(ships, "0617"), units: Vec::new(), air };
    Voyage { loads: vec![load], ..voyage("", "0617", WESTERN, to) }
}

// rule: 10.1, 10.12
#[test]
fn passengers_arrive_spent_and_do_nothing_more() {
    let mut game = port().unit(Germany, "1-3 INF", "0517").british_chit(Chit::GeneralOffensive);
    game.go_to(Stage::Sailing).act(sail(to_plymouth(&[("9 SURF", &[0])]))).act(sail(airlift("1 LC", "4 TAC", "0518")));
    assert_eq!((game.place_of(0).as_str(), game.factors(Britain, "spent 0518")), ("0518", 4));
    assert_eq!(game.moored(Britain, "spent 0518"), "9 SURF, 1 LC");
    assert_eq!(game.go_to(Stage::Attacks).verdict(attack_by(&[0], "0517")), "3.0");
}

// rule: 10.1
#[test]
fn passengers_begin_in_the_port_and_have_not_acted() {
    let fixture = port().unit(Britain, "3-4 INF", "0616").with(|position| position.units[1].spent = true);
    let game = fixture.weigh_anchor();
    assert_eq!(game.verdict(sail(to_plymouth(&[("1 LC", &[3])]))), "10.1");
    assert_eq!(game.verdict(sail(to_plymouth(&[("1 LC", &[1])]))), "10.1");
    assert_eq!(game.verdict(sail(to_plymouth(&[("1 LC", &[0]), ("1 LC", &[0])]))), "10.1");
    assert_eq!(game.verdict(sail(to_plymouth(&[("1 LC", &[999])]))), "10.1");
}

// rule: 10.11
#[test]
fn a_unit_needs_nine_surf_or_one_lc_and_a_reduced_one_five_surf() {
    let game = port().weigh_anchor();
    let verdict = |ships, unit| game.verdict(sail(to_plymouth(&[(ships, &[unit])])));
    assert_eq!([verdict("9 SURF", 0), verdict("1 LC", 0), verdict("5 SURF", 1)], [ALLOWED; 3]);
    assert_eq!([verdict("8 SURF", 0), verdict("4 SURF", 1), verdict("8 SURF", 2)], ["10.11"; 3]);
    assert_eq!(game.verdict(sail(airlift("9 SURF", "5 TAC", "0518"))), ALLOWED);
    assert_eq!(game.verdict(sail(airlift("8 SURF", "1 TAC", "0518"))), "10.11");
    assert_eq!(game.verdict(sail(to_plymouth(&[("18 SURF", &[0, 1])]))), "10.11");
}

// rule: 10.12
#[test]
fn transport_goes_to_a_friendly_port_with_room_and_never_to_the_us_box() {
    let game = port().unit(Britain, "3-4 INF", "0515 0515").air(Britain, "9 TAC", "0314").weigh_anchor();
    let to = |port| game.verdict(sail(carrying(voyage("", "0617", WESTERN, port), &[("1 LC", &[0])])));
    assert_eq!([to("0418"), to("0719"), to("0515")], ["6.21", "6.21", "8.4"]);
    assert_ne!(to("0120"), ALLOWED);
    assert_eq!(game.verdict(sail(airlift("1 LC", "5 TAC", "0314"))), "11.1");
}

// rule: 10.12, 6.72
#[test]
fn ships_sail_on_after_unloading_but_take_nobody_else_aboard() {
    let mut game = port().unit(Britain, "3-4 INF", "0518").weigh_anchor();
    game.act(sail(Voyage { errand: Errand::Call, ..to_plymouth(&[("9 SURF", &[0]), ("5 SURF", &[1])]) }));
    game.act(Naval::Disembark(FleetId(0).hold(1)).into());
    let onward = || Voyage { escorts: british("9 SURF", "sailing 0"), ..voyage("", "0518", WESTERN, "0515") };
    let load = Load { ships: british("9 SURF", "sailing 0"), units: units(&[3]), air: None };
    assert_eq!(game.verdict(sail(Voyage { escorts: Vec::new(), loads: vec![load], ..onward() })), "10.12");
    game.act(sail(onward()));
    assert_eq!([game.place_of(0), game.place_of(1), game.moored(Britain, "spent 0515")], ["0518", "0515", "14 SURF"]);
}

/// German SUBs sink so many of the factors that carry one load.
fn torpedoed(voyage: Voyage, hits: usize) -> Game {
    let mut game = port().ships(Germany, "9 SUB", BOX).weigh_anchor();
    game.act(sail(voyage)).act(engage(&[ships(Germany, "9 SUB", BOX)])).sixes(0..hits);
    game
}

// rule: 10.13
#[test]
fn passengers_suffer_as_their_ships_fall_short() {
    let fate = |ships, unit, hits| {
        let game = torpedoed(to_plymouth(&[(ships, &[unit])]), hits);
        format!("{} {}", game.place_of(unit), game.units_in("0518").concat())
    };
    assert_eq!([fate("10 SURF", 0, 1), fate("9 SURF", 0, 1)], ["0518 3-4 INF", "0518 1-4 INF"]);
    assert_eq!([fate("9 SURF", 0, 4), fate("9 SURF", 0, 5)], ["0518 1-4 INF", "pool "]);
    assert_eq!([fate("6 SURF", 1, 1), fate("5 SURF", 1, 1), fate("9 SURF", 2, 1)], ["0518 1-4 INF", "pool ", "pool "]);
    assert_eq!([fate("1 LC", 0, 1), fate("2 LC", 0, 1), fate("2 LC", 0, 2)], ["pool ", "0518 1-4 INF", "pool "]);
    let game = torpedoed(airlift("9 SURF", "5 TAC", "0518"), 1);
    assert_eq!((game.factors(Britain, "pool"), game.moored(Britain, "spent 0518").as_str()), (5, "8 SURF"));
}

// rule: 10.13, 6.82
#[test]
fn ships_with_passengers_hold_their_fire() {
    let game = torpedoed(Voyage { escorts: british("2 SURF", "0617"), ..to_plymouth(&[("9 SURF", &[0])]) }, 0);
    assert_eq!(game.salvos(), ["Germany 9 on 6", "Britain 2 on 6"]);
}

// rule: 5.25
#[test]
fn western_ships_carry_no_soviet_unit_nor_soviet_ships_any_other() {
    let fixture = channel().ally(Bulgaria, Ussr).unit(Bulgaria, "2-3 INF", "3018").ships(Ussr, "9 SURF", "3018");
    let game = fixture.control(Ussr, "3017").chit(Ussr, Chit::Naval);
    let load = Load { ships: vec![flotilla(Ussr, "9 SURF", "3018")], units: units(&[0]), air: None };
    assert_eq!(game.verdict(sail(Voyage { loads: vec![load], ..voyage("", "3018", "Black Sea", "3017") })), "5.25");
}

// rule: 12.29, 12.43
#[test]
fn what_has_come_by_sea_is_supplied_for_that_turn() {
    let besieged = port().unit(Britain, "3-4 INF", "0719").air(Britain, "2 TAC", "0719").ships(Germany, "9 SURF", BOX);
    let mut game = besieged.weigh_anchor();
    game.act(sail(carrying(voyage("", "0617", WESTERN, "0719"), &[("1 LC", &[0])]))).done();
    game.act(sail(airlift("1 LC", "3 TAC", "0719"))).done().skip_to("Repair");
    assert_eq!(game.units_in("0719"), ["3-4 INF", "1-4 INF"]);
    assert_eq!(game.factors(Britain, "pool"), 1);
}
