use super::*;

const TO_MALTA: &str = "Western Approaches, Eastern Atlantic, Western Mediterranean, Central Mediterranean";

fn fleet() -> Fixture {
    let ships = ["20 SURF", "2 CV", "2 SUB", "2 LC"];
    ships.into_iter().fold(channel(), |fixture, ships| fixture.ships(Britain, ships, "0617"))
}

// rule: 6.7
#[test]
fn ships_go_to_a_friendly_port_and_are_spent() {
    let mut game = fleet().ships(Britain, "5 SURF", "control North Sea").weigh_anchor();
    assert_eq!(game.verdict(sail(voyage("9 SURF", "0617", WESTERN, "0520"))), "6.21");
    assert_eq!(game.verdict(sail(voyage("21 SURF", "0617", WESTERN, "0518"))), "6.7");
    assert_eq!(game.verdict(sail(voyage("11 SURF, 11 SURF", "0617", WESTERN, "0518"))), "6.7");
    let from_the_box = british("5 SURF", "control North Sea");
    assert_eq!(game.verdict(sail(Voyage { escorts: from_the_box, ..voyage("", "0617", WESTERN, "0518") })), "6.7");
    game.act(sail(voyage("9 SURF, 2 CV", "0617", WESTERN, "0518")));
    assert_eq!(game.moored(Britain, "spent 0518"), "9 SURF, 2 CV");
    assert_eq!(game.verdict(sail(voyage("9 SURF", "0518", WESTERN, "0617"))), "6.7");
}

// rule: 6.72
#[test]
fn range_counts_the_first_zone_and_is_three_for_lc_five_for_subs_and_nine_for_the_rest() {
    let game = fleet().weigh_anchor();
    let back_and_forth = |zones: usize| {
        let route = [WESTERN, "North Atlantic"].into_iter().cycle().take(zones).collect::<Vec<_>>().join(", ");
        move |ships| sail(voyage(ships, "0617", &route, "0314"))
    };
    for (ships, range) in [("2 LC", 3), ("9 SURF, 1 LC", 3), ("2 SUB", 5), ("9 SURF", 9), ("2 CV", 9)] {
        assert_eq!(game.verdict(back_and_forth(range)(ships)), ALLOWED, "{ships}");
        assert_eq!(game.verdict(back_and_forth(range + 1)(ships)), "6.72", "{ships}");
    }
}

// rule: 6.1
#[test]
fn a_route_is_a_chain_of_zones_from_port_to_port() {
    let game = fleet().weigh_anchor();
    assert_eq!(game.verdict(sail(voyage("9 SURF", "0617", TO_MALTA, "2530"))), ALLOWED);
    assert_eq!(
        game.verdict(sail(voyage("9 SURF", "0617", "Western Approaches, Central Mediterranean", "2530"))),
        "6.1"
    );
    assert_eq!(game.verdict(sail(voyage("9 SURF", "0617", WESTERN, "2530"))), "6.1");
    assert_eq!(game.verdict(sail(voyage("9 SURF", "0617", "North Sea", "0717"))), "6.1");
}

// rule: 6.74b, 13.4
#[test]
fn subs_sail_alone_and_pass_narrows_that_stop_other_ships() {
    let game = fleet().control(Germany, "0731").weigh_anchor();
    assert_eq!(game.verdict(sail(voyage("9 SURF, 1 SUB", "0617", WESTERN, "0518"))), "6.74b");
    assert_eq!(game.verdict(sail(voyage("9 SURF", "0617", TO_MALTA, "2530"))), "13.4");
    assert_eq!(game.verdict(sail(voyage("2 SUB", "0617", TO_MALTA, "2530"))), ALLOWED);
}

// rule: 6.21
#[test]
fn a_voyage_ends_only_where_there_is_room() {
    let game = fleet().weigh_anchor();
    assert_eq!(game.verdict(sail(voyage("18 SURF", "0617", WESTERN, "0314"))), ALLOWED);
    assert_eq!(game.verdict(sail(voyage("19 SURF", "0617", WESTERN, "0314"))), "6.21");
}

// rule: 22.41
#[test]
fn no_ship_sails_from_or_to_a_port_in_the_ice() {
    let verdict = |weather, from, to| {
        let fixture = channel().weather(weather).ships(Britain, "2 SUB", "1804").ships(Britain, "2 SUB", "1612");
        fixture.weigh_anchor().verdict(sail(voyage("2 SUB", from, "Baltic", to)))
    };
    assert_eq!(verdict(Weather::Fair, "1804", "1612"), ALLOWED);
    assert_eq!([verdict(Weather::Ice, "1804", "1612"), verdict(Weather::Ice, "1612", "1804")], ["22.41"; 2]);
}

// rule: 6.74a, 6.72
#[test]
fn a_fleet_calls_at_a_port_to_pick_up_and_drop_off_ships_and_each_entry_counts() {
    let mut game = fleet().ships(Britain, "4 SURF", "0518").weigh_anchor();
    game.act(sail(Voyage { errand: Errand::Call, ..voyage("9 SURF, 2 LC", "0617", WESTERN, "0518") }));
    assert_eq!(game.hailed(), "Britain: Onward");
    let onward = |ships, route, to| {
        let escorts = [british(ships, "sailing 0"), british("4 SURF", "0518")].concat();
        sail(Voyage { escorts, ..voyage("", "0518", route, to) })
    };
    let far = "Western Approaches, North Sea, Norwegian Sea";
    assert_eq!(game.verdict(onward("9 SURF, 2 LC", far, "0409")), "6.72");
    game.act(onward("6 SURF", far, "0409"));
    assert_eq!(game.moored(Britain, "spent 0518"), "3 SURF, 2 LC");
    assert_eq!(game.moored(Britain, "spent 0409"), "10 SURF");
}

// rule: 6.72, 6.21
#[test]
fn a_fleet_too_large_for_a_port_may_call_there_if_it_can_reach_another() {
    let mut game = fleet().weigh_anchor();
    let call = |ships, route| sail(Voyage { errand: Errand::Call, ..voyage(ships, "0617", route, "0314") });
    assert_eq!(game.verdict(call("20 SURF, 1 LC", "Western Approaches, North Atlantic, Western Approaches")), "6.72");
    game.act(call("20 SURF", WESTERN)).done();
    assert_eq!(game.moored(Britain, "spent 0617"), "20 SURF");
}
