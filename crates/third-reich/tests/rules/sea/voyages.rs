//! Ships that redeploy by themselves.

use super::*;

/// The SRs that a move costs, or the rule that refuses it.
fn cost(fixture: Fixture, nation: Nation, ships: &str, from: &str, to: &str) -> String {
    let mut game = fixture.ships(nation, ships, from).phase(Phase::Redeployment, nation);
    match game.verdict(send(nation, ships, from, to)) {
        "allowed" => srs(game.act(send(nation, ships, from, to)), nation).to_string(),
        rule => rule.into(),
    }
}

// rule: 7.21
#[test]
fn a_counter_costs_one_sr_doubled_for_distance_and_again_for_a_contested_zone() {
    let fought = || contested(at_war(), "Eastern Atlantic");
    assert_eq!(cost(at_war(), Britain, "9 SURF", LONDON, ALEXANDRIA), "1");
    assert_eq!(cost(fought(), Britain, "1 SURF", LONDON, ALEXANDRIA), "2");
    assert_eq!(cost(at_war(), Britain, "3 SUB", PORTSMOUTH, ALEXANDRIA), "1");
    assert_eq!(cost(at_war(), Britain, "3 SUB", LONDON, ALEXANDRIA), "2");
    assert_eq!(["1 SUB", "5 SUB"].map(|ships| cost(fought(), Britain, ships, LONDON, ALEXANDRIA)), ["4"; 2]);
    assert_eq!(["10 SURF", "3 CV"].map(|ships| cost(at_war(), Britain, ships, LONDON, MALTA)), ["7.21"; 2]);
}

// rule: 7.0, 7.21
#[test]
fn ships_that_have_redeployed_are_spent() {
    let mut game = at_war().ships(Britain, "9 SURF", LONDON).phase(Phase::Redeployment, Britain);
    game.act(send(Britain, "4 SURF", LONDON, MALTA));
    assert_eq!([LONDON, "spent 2530"].map(|berth| fleet(&game, Britain, berth)), ["5 SURF", "4 SURF"]);
    assert_eq!(game.verdict(send(Britain, "4 SURF", "spent 2530", LONDON)), "7.21");
}

// rule: 6.53, 7.24
#[test]
fn no_sr_crosses_an_enemy_zone_or_goes_beyond_twice_its_range() {
    assert_eq!(cost(patrolled(at_war(), Germany, "Eastern Atlantic"), Britain, "1 SUB", LONDON, MALTA), "7.24");
    assert_eq!(cost(at_war(), Britain, "2 LC", LONDON, ALEXANDRIA), "2");
    assert_eq!(cost(at_war().control(Britain, "1301"), Britain, "2 LC", "1301", ALEXANDRIA), "7.24");
}

// rule: 7.24, 13.4
#[test]
fn a_narrow_sea_needs_a_friendly_coast_within_two_hexes_except_for_submarines() {
    let breakout = |fixture: Fixture, ships| cost(fixture.control(Italy, "0534"), Italy, ships, NAPLES, "0534");
    assert_eq!(
        ["9 SURF", "2 CV", "1 LC", "2 SUB"].map(|ships| breakout(at_war(), ships)),
        ["7.24", "7.24", "7.24", "1"]
    );
    assert_eq!(breakout(at_war().control(Germany, "0633"), "9 SURF"), "1");
    // Oslo counts as two hexes from the tip of Denmark.
    let baltic = |fixture: Fixture| cost(fixture.control(Britain, "1810"), Britain, "9 SURF", LONDON, "1810");
    assert_eq!([at_war(), at_war().control(Britain, "1208")].map(baltic), ["7.24", "1"]);
}

// rule: 6.21
#[test]
fn a_port_holds_only_so_many_ships_of_all_nations() {
    let into = |port, there: &str, ships| cost(at_war().ships(France, there, port), Britain, ships, LONDON, port);
    assert_eq!([into(MALTA, "27 SURF", "9 SURF"), into(MALTA, "28 SURF", "9 SURF")], ["1", "6.21"]);
    assert_eq!([into(MALTA, "40 CV", "2 CV"), into(MALTA, "40 SUB", "2 SUB")], ["1"; 2]);
    assert_eq!([into(BELFAST, "9 SURF", "9 SURF"), into(BELFAST, "10 SURF", "9 SURF")], ["1", "6.21"]);
    assert_eq!(
        [into(BELFAST, "4 CV", "2 CV"), into(BELFAST, "5 CV", "2 CV"), into(BELFAST, "5 SUB", "2 SUB")],
        ["1", "6.21", "6.21"]
    );
    assert_eq!(into(BELFAST, "40 LC", "2 LC"), "1");
    assert_eq!(["0315", KIEL].map(|port| cost(at_war(), Britain, "1 SURF", LONDON, port)), ["6.21"; 2]);
}

// rule: 6.22
#[test]
fn suez_is_shut_unless_the_whole_canal_is_friendly() {
    assert_eq!(cost(at_war(), Britain, "9 SURF", MALTA, SUEZ), "1");
    for bank in ["4127", "4226", "4327", "4328"] {
        assert_eq!(cost(at_war().control(Italy, bank), Britain, "9 SURF", MALTA, SUEZ), "6.22");
    }
}

// rule: 7.24, 22.41
#[test]
fn no_sr_reaches_an_icebound_port() {
    let to_riga = |weather| cost(at_war().weather(weather).control(Germany, "2007"), Germany, "2 SURF", KIEL, "2007");
    assert_eq!([Weather::Fair, Weather::Ice, Weather::Extreme].map(to_riga), ["1", "22.41", "22.41"]);
}

// rule: 7.26
#[test]
fn british_ships_round_the_cape_for_two_srs_or_four_if_contested() {
    let shut = || patrolled(at_war(), Italy, "Central Mediterranean");
    assert_eq!(cost(shut(), Britain, "9 SURF", LIVERPOOL, SUEZ), "2");
    assert_eq!(cost(shut(), Britain, "2 LC", SUEZ, SCAPA_FLOW), "2");
    assert_eq!(cost(contested(shut(), "Western Approaches"), Britain, "9 SURF", LIVERPOOL, SUEZ), "4");
    assert_eq!(cost(patrolled(shut(), Germany, "Western Approaches"), Britain, "9 SURF", LIVERPOOL, SUEZ), "7.24");
    assert_eq!(cost(shut(), Britain, "9 SURF", LIVERPOOL, ALEXANDRIA), "7.24");
    assert_eq!(cost(shut(), France, "9 SURF", "0520", SUEZ), "7.24");
}

// rule: 7.5, 7.54, 7.55
#[test]
fn pearl_harbor_leaves_britain_five_srs_and_three_without_london() {
    let moves = |fixture: Fixture| {
        let mut game = fixture.ships(Britain, "9 SURF", LIVERPOOL).phase(Phase::Redeployment, Britain);
        let order = send(Britain, "1 SURF", LIVERPOOL, PORTSMOUTH);
        while game.verdict(order.clone()) == "allowed" {
            game.act(order.clone());
        }
        srs(&game, Britain)
    };
    let fallen = after_pearl_harbor(at_war()).control(Germany, LONDON);
    assert_eq!([at_war(), after_pearl_harbor(at_war()), fallen].map(moves), [6, 5, 3]);
}

// rule: 7.4, 23.1
#[test]
fn six_srs_a_turn_leave_the_us_box_for_british_or_american_ports() {
    let mut game = with_america(at_war())
        .ally(France, UnitedStates)
        .ships(UnitedStates, "9 SURF", US_BOX)
        .ships(UnitedStates, "1 SURF", BELFAST)
        .phase(Phase::Redeployment, UnitedStates);
    let order = |to| send(UnitedStates, "1 SURF", US_BOX, to);
    assert_eq!(game.verdict(order("0520")), "7.4");
    for _ in 0..6 {
        game.act(order(LIVERPOOL));
    }
    assert_eq!(game.verdict(order(LIVERPOOL)), "23.1");
    assert_eq!(game.verdict(send(UnitedStates, "1 SURF", BELFAST, US_BOX)), "23.1");
    assert_eq!(game.verdict(send(UnitedStates, "1 SURF", BELFAST, LIVERPOOL)), "allowed");
    assert_eq!(cost(with_america(at_war()), Britain, "1 SURF", LIVERPOOL, US_BOX), "7.4");
}

// rule: 7.51, 7.7
#[test]
fn no_ally_redeploys_to_a_port_that_the_ussr_has_taken() {
    let to_narvik =
        |holder| cost(at_war().ally(Ussr, Britain).control(holder, "1301"), Britain, "9 SURF", LONDON, "1301");
    assert_eq!([Britain, Ussr].map(to_narvik), ["1", "7.51"]);
}
