use super::*;

/// A British INF walks into the port from a hex beside it.
fn capture(fixture: Fixture, path: &str) -> Game {
    let mut game = fixture.unit(Britain, "3-4 INF", &path[..4]).british_chit(Chit::GeneralOffensive);
    game.march(path);
    game
}

fn cherbourg(ships: &str) -> Fixture {
    channel().ships(Germany, ships, "0719")
}

// rule: 6.71
#[test]
fn ships_in_a_captured_port_go_to_the_nearest_friendly_one_and_are_spent() {
    let fixture = cherbourg("5 SURF").ships(Germany, "2 SUB", "spent 0719").control(Britain, "0917");
    let game = capture(fixture, "0819 0719");
    assert_eq!(game.moored(Germany, "spent 0520"), "5 SURF, 2 SUB");
}

// rule: 6.71, 6.21
#[test]
fn the_owner_breaks_a_tie_and_what_does_not_fit_goes_further() {
    let fixture = channel().ships(Germany, "30 SURF", "0520").control(Britain, "0917").print("0721", "port", "minor");
    let mut game = capture(fixture, "0620 0520");
    assert_eq!(game.hailed(), "Germany: Refuge");
    assert_eq!([game.verdict(Naval::Choose(hex("0923")).into()), game.verdict(Action::Done)], ["6.71"; 2]);
    game.act(Naval::Choose(hex("0721")).into());
    assert_eq!([game.moored(Germany, "spent 0721"), game.moored(Germany, "spent 0719")], ["18 SURF", "12 SURF"]);
}

// rule: 6.71
#[test]
fn with_no_port_within_two_more_zones_they_are_lost() {
    let from = |path: &str| {
        let fixture = Fixture::new().whole_war().brps(Britain, 50).war(Britain, Germany);
        capture(fixture.ships(Germany, "5 SUB", &path[5..]), path)
    };
    // Casablanca lies two zones from the North Sea, and Oran three.
    assert_eq!(from("0535 0534").moored(Germany, "spent 1314"), "5 SUB");
    assert_eq!(from("1232 1231").moored(Germany, "pool"), "5 SUB");
}

// rule: 6.71, 6.8
#[test]
fn displaced_ships_can_be_attacked_on_the_way() {
    let sea_box = "control Western Approaches";
    let mut game = capture(cherbourg("2 SURF").control(Britain, "0917").ships(Britain, "3 SURF", sea_box), "0819 0719");
    assert_eq!(game.hailed(), "Britain: Encounter");
    game.act(engage(&[ships(Britain, "3 SURF", sea_box)])).sixes([2]);
    assert_eq!((game.moored(Germany, "spent 0520").as_str(), game.asked().as_str()), ("1 SURF", "Britain: Move"));
}

// rule: 10.28
#[test]
fn a_beachhead_that_is_entered_is_destroyed_and_its_ships_leave() {
    let fixture = channel().ships(Germany, "1 LC", "0819").with(|it| it.beachheads.extend([(hex("0819"), Germany)]));
    let game = capture(fixture, "0919 0819");
    assert!(game.now().beachheads.is_empty());
    assert_eq!(game.moored(Germany, "spent 0719"), "1 LC");
}

// rule: 9.44
#[test]
fn enemy_ships_bar_a_retreat() {
    let fate = |ships: bool| {
        let fixture =
            channel().unit(Britain, "3-4 INF", "0720").unit(Germany, "3-3 INF", "0620").control(Britain, "0520");
        let fixture = if ships { fixture.ships(Britain, "1 SURF", "0520") } else { fixture };
        let mut game = fixture.unit(Britain, "3-4 INF", "0721").british_chit(Chit::GeneralOffensive);
        game.attack("0720 0721", "0620").hits(6, 3, 0).place_of(1)
    };
    assert_eq!((fate(false).as_str(), fate(true).as_str()), ("0520", "lost"));
}
