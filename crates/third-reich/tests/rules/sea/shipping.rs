//! Ground units and aircraft that redeploy by sea.

use super::*;

const MILAN: &str = "1722";

fn to_africa(escorts: &[(&str, &str)]) -> Crossing {
    crossing(TARANTO, TRIPOLI, &escorts.iter().map(|(ships, port)| flotilla(Italy, ships, port)).collect::<Vec<_>>())
}

fn italians(fixture: Fixture) -> Game {
    let afloat = fixture.ships(Italy, "18 SURF", TARANTO).ships(Italy, "2 LC", TARANTO).ships(Italy, "4 SURF", TRIPOLI);
    afloat.ships(Italy, "9 SURF", NAPLES).unit(Italy, "3-3 INF", "1722 2125 2325").phase(Phase::Redeployment, Italy)
}

// rule: 7.11, 7.22
#[test]
fn a_unit_goes_from_milan_by_taranto_and_tripoli_to_tobruk_for_one_sr() {
    let fixture = patrolled(patrolled(at_war(), Italy, "Central Mediterranean"), Britain, "Eastern Mediterranean");
    let mut game = italians(fixture);
    assert_eq!(game.verdict(ship(0, crossing(TARANTO, TOBRUK, &[flotilla(Italy, "9 SURF", TARANTO)]), TOBRUK)), "7.24");
    game.act(ship(0, Crossing { gather: Some(hex(TRIPOLI)), ..to_africa(&[("9 SURF", TARANTO)]) }, TOBRUK));
    assert_eq!((game.place_of(0), srs(&game, Italy), game.units_in(MILAN).len()), (TOBRUK.into(), 1, 0));
    assert_eq!(fleet(&game, Italy, "spent 2533"), "9 SURF");
    assert_eq!(game.verdict(ship(0, crossing(TRIPOLI, TARANTO, &[]), TARANTO)), "7.0");
}

// rule: 7.22
#[test]
fn nine_surf_or_one_lc_in_either_port_carry_any_number_of_units() {
    let mut game = italians(at_war());
    let verdict = |escorts| game.verdict(ship(0, to_africa(escorts), TRIPOLI));
    assert_eq!([verdict(&[("1 LC", TARANTO)]), verdict(&[("5 SURF", TARANTO), ("4 SURF", TRIPOLI)])], ["allowed"; 2]);
    assert_eq!([verdict(&[]), verdict(&[("8 SURF", TARANTO)]), verdict(&[("9 SURF", NAPLES)])], ["7.22"; 3]);
    assert_eq!(verdict(&[("4 SURF", TRIPOLI), ("4 SURF", TRIPOLI), ("1 SURF", TARANTO)]), "7.22");
    assert_eq!(
        game.verdict(ship(0, Crossing { gather: Some(hex(NAPLES)), ..to_africa(&[("1 LC", TARANTO)]) }, TRIPOLI)),
        "7.22"
    );
    game.act(ship(0, to_africa(&[("9 SURF", TARANTO)]), TRIPOLI)).act(ship(1, to_africa(&[]), TRIPOLI));
    assert_eq!((srs(&game, Italy), fleet(&game, Italy, "spent 2525")), (2, "9 SURF".into()));
    assert_eq!(game.verdict(ship(2, crossing(TARANTO, "3132", &[]), "3132")), "7.22");
}

// rule: 6.53, 7.22
#[test]
fn a_contested_zone_doubles_the_escort_but_not_the_cost() {
    let mut game = italians(contested(at_war(), "Central Mediterranean"));
    let order = |ships| ship(0, Crossing { course: Course::Contested, ..to_africa(&[(ships, TARANTO)]) }, TRIPOLI);
    assert_eq!(["9 SURF", "1 LC", "2 LC"].map(|ships| game.verdict(order(ships))), ["7.22", "7.22", "allowed"]);
    assert_eq!(srs(game.act(order("18 SURF")), Italy), 1);
}

// rule: 7.12, 7.22
#[test]
fn both_legs_by_land_keep_clear_of_the_enemy() {
    let verdict = |enemy| {
        italians(at_war().unit(Britain, "3-4 INF", enemy)).verdict(ship(1, to_africa(&[("9 SURF", TARANTO)]), TOBRUK))
    };
    assert_eq!(["1622", "2424", "2633", "3034"].map(verdict), ["7.12", "7.11", "7.12", "7.11"]);
}

// rule: 7.56
#[test]
fn any_number_of_units_land_in_an_african_port_but_only_one_goes_on() {
    let mut game = italians(at_war());
    game.act(ship(0, to_africa(&[("9 SURF", TARANTO)]), TRIPOLI)).act(ship(1, to_africa(&[]), TOBRUK));
    assert_eq!([TOBRUK, TRIPOLI].map(|at| game.verdict(ship(2, to_africa(&[]), at))), ["7.56", "allowed"]);
}

// rule: 7.23, 7.24
#[test]
fn landing_craft_carry_three_zones_for_one_sr_and_six_for_two() {
    let cost = |ships, from, to| {
        let mut game =
            at_war().unit(Britain, "3-4 INF", from).ships(Britain, ships, from).phase(Phase::Redeployment, Britain);
        let order = ship(0, crossing(from, to, &[flotilla(Britain, ships, from)]), to);
        if game.verdict(order.clone()) == "allowed" { srs(game.act(order), Britain) } else { 0 }
    };
    assert_eq!([GIBRALTAR, MALTA, ALEXANDRIA].map(|to| cost("1 LC", LONDON, to)), [1, 2, 2]);
    assert_eq!(["1 LC", "9 SURF"].map(|ships| cost(ships, "1301", ALEXANDRIA)), [0, 1]);
}

// rule: 7.26
#[test]
fn a_british_unit_goes_round_the_cape_to_suez() {
    let fixture = patrolled(at_war(), Italy, "Central Mediterranean").ships(Britain, "9 SURF", LIVERPOOL);
    let mut game = fixture.unit(Britain, "3-4 INF", LONDON).phase(Phase::Redeployment, Britain);
    let cape =
        |to| Crossing { course: Course::Cape, ..crossing(LIVERPOOL, to, &[flotilla(Britain, "9 SURF", LIVERPOOL)]) };
    assert_eq!(game.verdict(ship(0, cape(ALEXANDRIA), ALEXANDRIA)), "7.26");
    game.act(ship(0, cape(SUEZ), ALEXANDRIA));
    assert_eq!((game.place_of(0), srs(&game, Britain)), (ALEXANDRIA.into(), 2));
}

// rule: 7.51, 7.7
#[test]
fn any_allys_ships_escort_but_soviet_ships_and_ports_serve_only_soviets() {
    let mut game =
        at_war().ships(Italy, "9 SURF", TARANTO).unit(Germany, "4-6 ARM", NAPLES).phase(Phase::Redeployment, Germany);
    game.act(ship(0, to_africa(&[("9 SURF", TARANTO)]), TRIPOLI));
    assert_eq!([Germany, Italy].map(|nation| srs(&game, nation)), [1, 0]);
    let fixture = at_war().ally(Ussr, Britain).ships(Ussr, "9 SURF", "1301").ships(Britain, "9 SURF", SCAPA_FLOW);
    let game = fixture
        .ships(Ussr, "9 SURF", "0908")
        .control(Britain, "0908")
        .unit(Britain, "3-4 INF", SCAPA_FLOW)
        .phase(Phase::Redeployment, Britain);
    assert_eq!(game.verdict(ship(0, crossing(SCAPA_FLOW, "0908", &[flotilla(Ussr, "9 SURF", "0908")]), "0908")), "7.7");
    assert_eq!(
        game.verdict(ship(0, crossing(SCAPA_FLOW, "1301", &[flotilla(Britain, "9 SURF", SCAPA_FLOW)]), "1301")),
        "7.51"
    );
}

fn airlift(air: Squadron, crossing: Crossing, flights: [&str; 2]) -> Action {
    let flights = flights.map(hexes);
    let at = flights[1].last().copied().unwrap_or(crossing.to);
    sea::Action::Ship(Shipment { cargo: Cargo::Air(air), crossing, at, flights }).into()
}

// rule: 7.31, 7.33
#[test]
fn aircraft_fly_to_and_from_ports_that_have_room_for_them() {
    let fixture = || at_war().air(Italy, "5 TAC", NAPLES).air(Italy, "1 TAC", "2633");
    let order = |factors, flights| {
        airlift(squadron(Italy, factors, Post::Ready(hex(NAPLES))), to_africa(&[("9 SURF", TARANTO)]), flights)
    };
    let legs = ["2325 2425 2525", "2533 2633"];
    assert_eq!(italians(fixture()).verdict(order("4 TAC", ["", ""])), "7.33");
    assert_eq!(italians(fixture()).verdict(order("5 TAC", legs)), "11.1");
    for port in [TARANTO, TRIPOLI] {
        assert_eq!(italians(fixture().air(Italy, "7 TAC", port)).verdict(order("4 TAC", legs)), "11.1");
    }
    let mut game = italians(fixture());
    game.act(order("4 TAC", legs));
    assert_eq!((game.factors(Italy, "spent 2633"), game.factors(Italy, NAPLES), srs(&game, Italy)), (4, 1, 1));
}

// rule: 7.32, 7.33
#[test]
fn only_the_survivors_of_an_intercepted_flight_go_aboard() {
    let fixture = at_war().air(Italy, "3 TAC", NAPLES).air(Italy, "2 TAC", "spent 2525").air(Britain, "1 TAC", "2424");
    let mut game = italians(fixture);
    let air = squadron(Italy, "3 TAC", Post::Ready(hex(NAPLES)));
    game.act(airlift(air, to_africa(&[("9 SURF", TARANTO)]), ["2325 2425 2525", ""]));
    game.act(Action::Intercept { flight: FlightId(0), sortie: sortie(Britain, "1 TAC", "2424 2425") });
    roll_all(&mut game, 6);
    game.skip_to("Italy: Redeploy");
    assert_eq!(["spent 2533", "spent 2525", "pool"].map(|post| game.factors(Italy, post)), [2, 2, 1]);
}

// rule: 7.4
#[test]
fn a_move_out_of_the_us_box_or_into_it_is_the_whole_sr_and_only_for_americans_and_canadians() {
    let fixture = from(with_america(at_war()).unit(Britain, "3-4 INF", US_BOX), Origin::Canada);
    let fixture = from(fixture.unit(Britain, "3-4 INF", LONDON), Origin::Canada).unit(Britain, "3-4 INF", LIVERPOOL);
    let fixture =
        fixture.unit(UnitedStates, "3-4 INF", LIVERPOOL).control(Britain, LIVERPOOL).control(UnitedStates, US_BOX);
    let game = fixture.ships(Britain, "9 SURF", LIVERPOOL).phase(Phase::Redeployment, Britain);
    let verdict = |unit, from, to, at| {
        game.verdict(ship(unit, crossing(from, to, &[flotilla(Britain, "9 SURF", LIVERPOOL)]), at))
    };
    assert_eq!(verdict(0, US_BOX, LIVERPOOL, "0616"), "7.4");
    assert_eq!([1, 2, 3].map(|unit| verdict(unit, LIVERPOOL, US_BOX, US_BOX)), ["7.4", "7.4", "allowed"]);
    let fixture = from(at_war().unit(Britain, "3-4 INF", US_BOX), Origin::Canada).control(UnitedStates, US_BOX);
    let mut game = fixture.ships(Britain, "9 SURF", LIVERPOOL).phase(Phase::Redeployment, Britain);
    assert_eq!(game.verdict(ship(0, crossing(US_BOX, LIVERPOOL, &[]), LIVERPOOL)), "7.22");
    game.act(ship(0, crossing(US_BOX, LIVERPOOL, &[flotilla(Britain, "9 SURF", LIVERPOOL)]), LIVERPOOL));
    assert_eq!(game.place_of(0), LIVERPOOL);
}

// rule: 7.33
#[test]
fn a_para_may_fly_to_the_port_and_infantry_may_not() {
    let fixture =
        at_war().ships(Italy, "9 SURF", TARANTO).unit(Italy, "3-3 PARA", NAPLES).unit(Italy, "3-3 INF", NAPLES);
    let mut game = fixture.phase(Phase::Redeployment, Italy);
    let order = |unit| {
        let (crossing, flights) = (to_africa(&[("9 SURF", TARANTO)]), [hexes("2325 2425 2525"), Vec::new()]);
        Action::from(sea::Action::Ship(Shipment {
            cargo: Cargo::Unit(UnitId(unit)),
            crossing,
            at: hex(TOBRUK),
            flights,
        }))
    };
    assert_eq!(game.verdict(order(1)), "13.1");
    assert_eq!((game.act(order(0)).place_of(0), srs(&game, Italy)), (TOBRUK.into(), 1));
}
