//! The Australian boxes (13.81). The tests follow that rule's example.

use super::*;

const MELBOURNE: &str = "P2165";
const NOUMEA: &str = "P6565";

fn anzac_in_sydney() -> Fixture {
    from(war().unit(Britain, "2-3 INF", SYDNEY), Origin::Anzac)
}

/// A Japanese INF has landed beside the ANZAC.
fn invaded() -> Fixture {
    let ashore = anzac_in_sydney().unit(Japan, "3-3 INF", SYDNEY).control(Britain, SYDNEY).control(Japan, NOUMEA);
    ashore.with(|position| position.beachheads.extend([(hex(SYDNEY), Japan)]))
}

// rule: 13.81
#[test]
fn a_landing_meets_no_ships_and_no_assault_and_leaves_a_beachhead_beside_the_defenders() {
    let fleets = anzac_in_sydney().ships(Britain, "9 SURF", SYDNEY).ships(Japan, "1 LC", NOUMEA);
    let mut game = fleets.unit(Japan, "3-3 INF", NOUMEA).impulse(Japan);
    game.go_to(Stage::Landings).act(landing(voyage(Japan, "1 LC", NOUMEA, "New Hebrides, Tasman Sea", SYDNEY), &[1]));
    assert_eq!(game.done().asked(), "dice 1");
    game.roll(&[6]).skip_to("Repair");
    assert!(!game.events.iter().any(|event| matches!(event, Event::BattleBegan(_))));
    assert_eq!(game.units_in(SYDNEY), ["2-3 INF", "3-3 INF"]);
    assert_eq!((game.controller_of(SYDNEY), game.now().beachheads.get(&hex(SYDNEY))), (Some(Britain), Some(&Japan)));
    assert_eq!(game.moored(Britain, SYDNEY), "9 SURF");
}

// rule: 13.81
#[test]
fn both_sides_bring_in_more_by_sea_with_no_stacking_limit() {
    let fixture = invaded().air(Britain, "1 TAC", MELBOURNE).ships(Britain, "1 LC", MELBOURNE);
    let mut game = fixture.phase(Phase::Redeployment, Britain);
    let shipment = sea::Shipment {
        cargo: sea::Cargo::Air(squadron(Britain, "1 TAC", MELBOURNE.parse().unwrap())),
        crossing: crossing(MELBOURNE, SYDNEY, &[flotilla(Britain, "1 LC", MELBOURNE)]),
        at: hex(SYDNEY),
        flights: Default::default(),
    };
    assert_eq!(game.act(sea::Action::Ship(shipment).into()).factors(Britain, "spent P2965"), 1);

    let reinforcing = |fixture: Fixture| {
        let crowded = fixture.unit(Japan, "3-3 INF", "P6565 P2965 P2965").control(Britain, SYDNEY);
        let game = crowded.ships(Japan, "1 LC", NOUMEA).phase(Phase::Redeployment, Japan);
        game.verdict(ship(2, crossing(NOUMEA, SYDNEY, &[flotilla(Japan, "1 LC", NOUMEA)]), SYDNEY))
    };
    assert_eq!([invaded(), invaded().with(|it| it.beachheads.clear())].map(reinforcing), [ALLOWED, "6.21"]);
}

// rule: 13.81
#[test]
fn the_invader_bases_aircraft_only_on_an_airbase_of_its_own() {
    let verdict = |game: &Game| {
        let cargo = sea::Cargo::Air(squadron(Japan, "5 TAC", NOUMEA.parse().unwrap()));
        let crossing = crossing(NOUMEA, SYDNEY, &[flotilla(Japan, "1 LC", NOUMEA)]);
        let shipment = sea::Shipment { cargo, crossing, at: hex(SYDNEY), flights: Default::default() };
        game.resume(Phase::Redeployment, |it| it.queue = vec![Japan]).verdict(sea::Action::Ship(shipment).into())
    };
    let mut game = invaded().air(Japan, "5 TAC", NOUMEA).ships(Japan, "1 LC", NOUMEA).phase(Phase::Builds, Japan);
    assert_eq!(verdict(&game), "11.1");
    assert_eq!(verdict(game.act(Action::BuildAirbase(hex(SYDNEY)))), ALLOWED);
}

// rule: 13.81
#[test]
fn the_box_is_fought_for_as_clear_land_and_changes_hands_with_its_last_ground_unit() {
    let battle = |hits| {
        let mut game = invaded().air(Britain, "1 TAC", SYDNEY).impulse(Japan);
        game.support(SYDNEY, SYDNEY, Vec::new()).cover(flight(Britain, "1 TAC", SYDNEY)).storm().hits(3, hits, 0);
        assert_eq!(game.volleys(), ["Japan 3 on 6", "Britain 3 on 5"]);
        game.skip_to("Repair");
        (game.controller_of(SYDNEY), game.units_in(SYDNEY).len())
    };
    assert_eq!([battle(0), battle(2)], [(Some(Britain), 2), (Some(Japan), 1)]);
}

// rule: 13.81
#[test]
fn nobody_has_to_attack_and_nobody_marches_out() {
    let mut game = invaded().unit(Japan, "3-3 INF", TOKYO).impulse(Japan);
    assert_eq!(game.verdict(Action::March { units: units(&[1]), path: hexes("P2965 P2964") }), "8.1");
    assert_eq!(game.skip_to("Attack").verdict(Action::Done), ALLOWED);
}
