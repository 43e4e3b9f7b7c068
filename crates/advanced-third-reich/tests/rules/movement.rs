//! Ground movement, zones of control, stacking and overruns.

use crate::support::*;

fn panzers(at: &str) -> Fixture {
    eastern_war(Phase::Movement).holding(PANZERS, at)
}

fn zone(fixture: Fixture, at: &str) -> bool {
    fixture.start().now().lines(Camp::West).zone.contains(hex(at))
}

// rule: 4.43, 6.1
#[test]
fn every_hex_costs_one_point_and_replacements_have_none() {
    let mut game = panzers("M36").owner(EasternPoland, Russia).unit("germany 1 replacement", "Berlin").start();
    let swamps = "M37 M38 M39 N39 N40 N41";
    assert_eq!(game.may(march(0, &format!("{swamps} N42"))), "R10");
    assert_eq!(game.may(march(1, "L30")), "6.1");
    assert_eq!(game.give(march(0, swamps)).holder("M39"), Germany);
}

// rule: 4.3
#[test]
fn nothing_enters_switzerland_or_a_neutral() {
    let game = panzers("Q25").unit(PANZERS, "L27").start();
    assert_ne!(game.may(march(0, "R24")), ALLOWED);
    assert_eq!(air::range(&game.now(), Camp::Axis, [hex("Q25")], 4).to(hex("R24")), None);
    assert_eq!(game.may(march(1, "L26")), "R46");
}

// rule: 4.31
#[test]
fn qattara_stops_troops_but_not_aircraft() {
    let game = panzers("NN25").start();
    assert_eq!([game.may(march(0, "NN26")), game.may(march(0, "MM26"))], ["4.43", ALLOWED]);
    assert_eq!(air::range(&game.now(), Camp::Axis, [hex("NN25")], 4).to(hex("NN26")), Some(1));
}

// rule: 4.4, 4.46
#[test]
fn water_is_crossed_only_at_an_arrow() {
    let game = panzers("Calais").unit(PANZERS, "DD22").start();
    assert_eq!(
        [march(0, "L23"), march(1, "EE21"), march(1, "Messina")].map(|it| game.may(it)),
        ["4.43", "4.43", ALLOWED]
    );
}

// rule: rebuilt:zones-of-control
#[test]
fn leaving_the_zone_of_supplied_armour_costs_two_more() {
    let used = |fixture: Fixture| fixture.start().give(march(0, "H48")).unit(0).used;
    assert_eq!(used(panzers("H49").unit(TANKS, "H50")), 3);
    assert_eq!(used(panzers("H49").unit(GUARDS, "H50")), 1);
    assert_eq!(used(panzers("H49").unit(TANKS, "H50").marked(Mark::Unsupplied)), 1);
    assert_eq!(panzers("H49").unit(GUARDS, "H50").start().may(march(0, "H50")), "R10");
}

// rule: 4.45
#[test]
fn a_zone_crosses_a_river_but_no_arrow() {
    assert!(zone(panzers("O23"), "Paris"));
    assert!(!zone(panzers("DD22"), "Messina"));
}

// rule: 4.67
#[test]
fn a_zone_leaves_a_fortress_but_does_not_enter_its_face() {
    assert!(!zone(panzers("Q25"), "Strasbourg"));
    assert!(zone(panzers("Q23"), "Strasbourg"));
    assert!(!zone(panzers("Z7"), "Gibraltar"));
    assert!(zone(panzers("Gibraltar"), "Z7"));
}

// rule: rebuilt:pass-option, 4.44
#[test]
fn under_a_pass_units_keep_to_their_own_hexes_and_out_of_contact() {
    let passing = panzers("L30").chose(Germany, Front::Western, FrontOption::Pass).holding(POILUS, "L28");
    let game = passing.control(France, "M30").start();
    assert_eq!(["L31", "L29", "M30"].map(|to| game.may(march(0, to))), [ALLOWED, "R13", "R13"]);
    let strait = panzers("CC23").chose(Germany, Front::Mediterranean, FrontOption::Pass).holding(TOMMIES, "Messina");
    assert_eq!(strait.start().may(march(0, "DD22")), ALLOWED);
}

// rule: rebuilt:stacking
#[test]
fn a_third_unit_is_lost_as_movement_ends() {
    let mut game = panzers("L30").units(GRENADIERS, "L29 L29").unit(PARATROOPS, "L29").start();
    game.give(march(0, "L29")).done().expect("Germany: Overstack");
    assert_eq!(game.may(lose(&[3])), "R11");
    assert_eq!(game.give(lose(&[1])).at(1), "unbuilt");
}

// rule: rebuilt:stacking
#[test]
fn london_holds_three_and_the_french_stack_apart_until_1942() {
    let london = allied(Phase::Movement).units(TOMMIES, "London London London").unit(POILUS, "K22");
    assert_eq!(london.clone().start().may(march(3, "London")), "R11");
    assert_eq!(london.clone().start().done().at(0), "London");
    london.turn("Spring 1942").start().give(march(3, "London")).done().expect("Britain: Overstack");
}

// rule: rebuilt:overruns
#[test]
fn an_overrun_needs_six_to_one_and_costs_an_exchange_on_a_one() {
    let fixture = panzers("H49 H49").unit(RIFLES, "H50").control(Germany, "Moscow").air(Germany, 4, "Moscow");
    let air = |factors| vec![detachment(Germany, factors, "Moscow")];
    let overrun = |factors| Action::Overrun(Overrun { target: hex("H50"), units: ids(&[0, 1]), air: air(factors) });
    let mut game = fixture.clone().start();
    assert_eq!(game.may(overrun(3)), "R14");
    game.give(overrun(4)).roll(&[2]).expect("Germany: Movement");
    assert_eq!((game.at(0), game.unit(0).used, game.at(2)), ("H50".into(), 2, "unbuilt".into()));
    fixture.start().give(overrun(4)).roll(&[1]).expect("Germany: Losses");
}

// rule: 7.31
#[test]
fn britain_enters_france_only_with_french_permission() {
    let admit = |is_welcome| Order::Admit { host: France, guest: Britain, is_welcome };
    let table = allied(Phase::Options).option("six-players").unit(TOMMIES, "Brussels").owner(Belgium, Britain);
    let ordered = |orders: &[Order]| {
        let mut game = table.clone().start();
        assert_eq!(game.expect("Britain: Options").may(admit(false)), "7.31");
        game.skip_to("France: Options");
        orders.iter().for_each(|order| _ = game.give(order.clone()));
        game.skip_to("Britain: Movement").may(march(0, "M24"))
    };
    assert_eq!(
        [ordered(&[]), ordered(&[admit(false)]), ordered(&[admit(false), admit(true)])],
        [ALLOWED, "7.31", ALLOWED]
    );
    let mut ashore = table.clone().unit(TOMMIES, "Paris").start();
    assert_eq!(ashore.skip_to("France: Options").may(admit(false)), "7.31");
}
