//! Rights in a minor's land (16.3). Vienna, 2017, and 2018 touch Hungary's 2118, from which 2217 leads to Budapest,
//! 2317. Yugoslavia's 2219 touches Hungary's 2218, and Romania's 2517 touches Debrecen, 2416, and 2417.

mod combat;
mod leaving;
mod passage;

use super::war::*;

/// Germany, at war with the USSR, has its marker in this box of Hungary's track.
fn hungary(at: u8) -> Fixture {
    let track = peace().flat().war(Germany, Ussr).track(Hungary, &[(Germany, at)]);
    if at == 10 { track.ally(Hungary, Germany) } else { track }
}

/// Gives Hungary back the hexes that pieces have been put in.
fn hosted(fixture: Fixture) -> Fixture {
    fixture.occupy(Hungary, "Hungary")
}

fn fly(nation: Nation, path: &str) -> Action {
    Action::Fly(sortie(nation, "1 TAC", path))
}

#[test]
fn armies_part_before_any_ship_is_displaced() {
    let axis = Fixture::new().whole_war().brps(Italy, 20).ally(Italy, Germany).ships(Italy, "9 SURF", "2325");
    let guests = axis.unit(Germany, "3-3 INF", "2325 1722").control(Italy, "2325 1722");
    let mut game = guests.phase(Phase::Declarations, Germany);
    game.act(politics::Action::Declare { on: Italy, surprise: false }.into());
    let last_capture = game.events.iter().rposition(|event| matches!(event, Event::ControlTaken { .. }));
    let flight = game.events.iter().position(|event| matches!(event, Event::ShipsMoved { .. }));
    assert_eq!(game.now().controller(hex("1722")), Some(Germany));
    assert!(flight.is_none_or(|flight| Some(flight) > last_capture));
}

#[test]
fn a_minors_ships_do_not_mobilise_into_a_port_that_guests_have_filled() {
    let fleets = Fixture::new().whole_war().ships(Ussr, "18 SURF", "2522").control(Yugoslavia, "2522");
    let at_war = fleets.ships(Yugoslavia, "1 SURF", "waiting 2522").brps(Yugoslavia, 5).ally(Yugoslavia, Ussr);
    let game = at_war.after(Phase::Declarations);
    assert_eq!(game.now().navy.in_port(hex("2522")).map(|flotilla| flotilla.factors).sum::<u8>(), 18);
}
