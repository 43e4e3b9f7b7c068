use super::*;

fn post(nation: Nation, factors: &str, base: &str, to: &str) -> Action {
    sea::Action::Post(vec![sea::Posting { force: force(nation, factors, base), to: to.parse().unwrap() }]).into()
}

/// The zones whose control box would take these units.
fn radius(fixture: Fixture, nation: Nation, factors: &str, base: &str) -> String {
    let fixture =
        if factors.ends_with("AC") { fixture.air(nation, factors, base) } else { fixture.ships(nation, factors, base) };
    let game = fixture.phase(Phase::SeaControl, nation);
    let takes = |zone: &Zone| game.verdict(post(nation, factors, base, &format!("control {zone}"))) == "allowed";
    sea::Zones::ALL.iter().filter(takes).map(|zone| zone.to_string()).collect::<Vec<_>>().join(", ")
}

// rule: 3.3, 6.4
#[test]
fn every_major_fills_control_boxes_in_a_fixed_order_before_any_raids() {
    let fleets = [
        (Britain, SCAPA_FLOW),
        (Italy, TARANTO),
        (Germany, KIEL),
        (France, "0520"),
        (Ussr, "3315"),
        (UnitedStates, BELFAST),
    ];
    let fixture =
        fleets.into_iter().fold(with_america(at_war()), |it, (nation, port)| it.ships(nation, "1 SURF", port));
    let mut game = fixture.after(Phase::Diplomacy);
    for (phase, too_early) in [(Phase::SeaControl, "raiding Black Sea"), (Phase::Raiding, "control Black Sea")] {
        assert_eq!(game.verdict(post(Ussr, "1 SURF", "3315", too_early)), "6.4");
        for nation in [Ussr, France, Germany, Italy, Britain, UnitedStates] {
            assert_eq!((game.now().phase, asked(&game)), (phase, format!("{nation}: Place")));
            game.done();
        }
    }
}

// rule: 6.1, 6.41
#[test]
fn surface_ships_and_tac_go_to_their_own_zone_and_scapa_flow_has_two() {
    assert_eq!(radius(at_war(), Britain, "9 SURF", SCAPA_FLOW), "Norwegian Sea, North Sea");
    assert_eq!(radius(at_war(), Britain, "2 CV", LIVERPOOL), "Western Approaches");
    assert_eq!(radius(at_war(), Britain, "2 TAC", LONDON), "North Sea");
}

// rule: 6.41, 13.4
#[test]
fn submarines_go_three_zones_further_through_any_narrows() {
    let zones = "Western Approaches, Eastern Atlantic, Western Mediterranean, Central Mediterranean, Aegean, \
        Eastern Mediterranean, Black Sea";
    assert_eq!(radius(at_war(), Italy, "2 SUB", TARANTO), zones);
}

// rule: 6.21
#[test]
fn athens_lies_on_the_aegean_alone() {
    assert_eq!(radius(at_war(), Britain, "1 SURF", "3024"), "Aegean");
}

// rule: 6.22
#[test]
fn kiel_reaches_the_north_sea_only_while_its_canal_is_friendly() {
    assert_eq!(radius(at_war(), Germany, "5 SURF", KIEL), "North Sea, Baltic");
    for bank in ["1313", "1314", "1413"] {
        assert_eq!(radius(at_war().control(Britain, bank), Germany, "5 SURF", KIEL), "Baltic");
    }
}

// rule: 6.4, 6.43, 7.4
#[test]
fn landing_craft_bombers_inland_tac_and_the_us_box_stay_out() {
    let fixture = with_america(at_war()).ships(Britain, "2 LC", LONDON).ships(Britain, "1 SURF", LONDON);
    let fixture = fixture.air(Britain, "2 SAC", LONDON).air(Britain, "2 TAC", "0616").ships(France, "1 SURF", "0917");
    let game = fixture.phase(Phase::SeaControl, Britain);
    let verdict = |nation, factors, base| game.verdict(post(nation, factors, base, "control North Sea"));
    assert_eq!(verdict(Britain, "2 LC", LONDON), "6.43");
    assert_eq!([verdict(Britain, "2 SAC", LONDON), verdict(Britain, "2 TAC", "0616")], ["6.4"; 2]);
    assert_eq!([verdict(Britain, "2 SURF", LONDON), verdict(France, "1 SURF", "0917")], ["6.4"; 2]);
    assert_eq!(game.verdict(send(Britain, "1 SURF", LONDON, PORTSMOUTH)), "3.3");
    let american = with_america(at_war()).ships(UnitedStates, "1 SURF", BELFAST);
    assert_eq!(radius(american, UnitedStates, "9 SURF", US_BOX), "");
}

// rule: 6.43
#[test]
fn units_in_a_box_do_nothing_else() {
    let fixture =
        at_war().air(Britain, "2 TAC", LONDON).ships(Britain, "9 SURF", LONDON).unit(Britain, "3-4 INF", "0616");
    let mut game = fixture.phase(Phase::SeaControl, Britain);
    game.act(post(Britain, "2 TAC", LONDON, "control North Sea")).act(post(
        Britain,
        "9 SURF",
        LONDON,
        "control North Sea",
    ));
    game.skip_to("Britain: Redeploy");
    assert_eq!(game.verdict(send(Britain, "9 SURF", "control North Sea", PORTSMOUTH)), "7.21");
    assert_eq!(game.verdict(Action::Fly(sortie(Britain, "2 TAC", "0717 0617"))), "11.2");
}

// rule: 3.3, 6.42
#[test]
fn a_factor_costs_one_brp_up_to_five_a_turn() {
    let fixture = at_war().air(Italy, "2 TAC", NAPLES).ships(Italy, "1 SUB", NAPLES).ships(Italy, "18 SURF", TARANTO);
    let mut game = fixture.phase(Phase::SeaControl, Italy);
    game.act(post(Italy, "2 TAC", NAPLES, "control Central Mediterranean")).done();
    game.act(post(Italy, "1 SUB", NAPLES, "raiding Western Mediterranean"));
    assert_eq!(game.brps_lost(Italy), 3);
    for _ in 0..2 {
        game.act(post(Italy, "9 SURF", TARANTO, "raiding Central Mediterranean"));
        assert_eq!(game.brps_lost(Italy), 5);
    }
    let poor = at_war().brps(Italy, 2).ships(Italy, "9 SURF", TARANTO).phase(Phase::SeaControl, Italy);
    assert_eq!(poor.verdict(post(Italy, "3 SURF", TARANTO, "control Central Mediterranean")), "14.14");
}

// rule: 6.4, 6.42
#[test]
fn a_major_places_its_minors_ships_and_only_those_with_a_stockpile_pay() {
    let fixture = at_war().brps(Greece, 8).ally(Greece, Britain).ally(Norway, Britain);
    let mut game =
        fixture.ships(Greece, "2 SURF", "3024").ships(Norway, "1 SURF", "1208").phase(Phase::SeaControl, Britain);
    game.act(post(Greece, "2 SURF", "3024", "control Aegean")).act(post(Norway, "1 SURF", "1208", "control North Sea"));
    assert_eq!([Greece, Britain].map(|nation| game.brps_lost(nation)), [2, 0]);
}

// rule: 6.4
#[test]
fn a_united_states_at_peace_places_the_ships_of_a_minor_that_it_plays() {
    let greece = at_war().brps(UnitedStates, 0).brps(Greece, 8).war(Greece, Italy).ships(Greece, "2 SURF", "3024");
    let game = greece.power(Greece, |it| it.controller = Some(UnitedStates)).phase(Phase::SeaControl, UnitedStates);
    assert_eq!(asked(&game), "United States: Place");
}

// rule: 22.41
#[test]
fn ice_keeps_ships_in_northern_ports_and_leaves_the_baltic_open_to_others() {
    let icy = || at_war().weather(Weather::Ice).ships(Ussr, "1 SURF", "3315");
    assert_eq!(radius(icy(), Ussr, "2 SUB", "2103"), "");
    assert_eq!(radius(icy(), Germany, "2 SURF", "1910"), "Baltic");
    assert_eq!(radius(at_war(), Ussr, "9 SURF", "2103"), "Baltic");
}

// rule: 3.93, 6.9
#[test]
fn ships_return_to_any_port_of_their_zone_and_submarines_further() {
    let fixture =
        at_war().ships(Britain, "20 SURF", "control Western Approaches").ships(Britain, "1 SUB", "raiding Aegean");
    let mut game = fixture.air(Britain, "2 TAC", "control North Sea").after(Phase::Repairs);
    assert_eq!(asked(&game), "Britain: Return");
    let surf = |factors, to| game.verdict(send(Britain, factors, "control Western Approaches", to));
    assert_eq!([surf("9 SURF", LONDON), surf("9 SURF", "0315"), surf("20 SURF", BELFAST)], ["6.9", "6.21", "6.21"]);
    assert_eq!(game.verdict(send(Britain, "1 SUB", "raiding Aegean", PORTSMOUTH)), "6.9");
    assert_eq!(game.verdict(send(Britain, "2 TAC", "control North Sea", "0616")), "6.9");
    game.act(send(Britain, "18 SURF", "control Western Approaches", BELFAST));
    game.act(send(Britain, "2 SURF", "control Western Approaches", "0520"));
    game.act(send(Britain, "1 SUB", "raiding Aegean", GIBRALTAR)).act(send(
        Britain,
        "2 TAC",
        "control North Sea",
        "0613",
    ));
    assert_eq!([BELFAST, "0520", GIBRALTAR].map(|port| fleet(&game, Britain, port)), ["18 SURF", "2 SURF", "1 SUB"]);
    assert_eq!(game.factors(Britain, "0613"), 2);
}

// rule: 6.9
#[test]
fn units_go_back_where_they_came_from_and_are_lost_without_a_base() {
    let posting =
        |factors, base| sea::Posting { force: force(Britain, factors, base), to: "control North Sea".parse().unwrap() };
    let fixture = at_war().ships(Britain, "15 SURF", "control North Sea").ships(Britain, "3 SURF", "control Baltic");
    let fixture = fixture.with(|it| it.sea.postings = vec![posting("9 SURF", SCAPA_FLOW), posting("6 SURF", LONDON)]);
    let mut game = fixture.air(Britain, "1 TAC", "raiding Baltic").after(Phase::Repairs);
    game.done();
    assert_eq!([SCAPA_FLOW, LONDON, "pool"].map(|berth| fleet(&game, Britain, berth)), ["9 SURF", "6 SURF", "3 SURF"]);
    assert_eq!(game.factors(Britain, "pool"), 1);
}

// rule: 26.1
#[test]
fn a_minors_ships_use_only_the_ports_of_the_countries_on_its_list() {
    let game = at_war().ally(Greece, Britain).phase(Phase::SeaControl, Britain);
    let now = game.now();
    let verdict = |name| {
        let port = now.map.centres().find(|site| site.name() == Some(name)).unwrap().id;
        [Greece, Britain].map(|nation| sea::Navigator::new(&now, nation).check_port(port).map_err(|it| it.rule))
    };
    assert_eq!(["Athens", "Malta"].map(verdict), [[Ok(()), Ok(())], [Err("26.1"), Ok(())]]);
}
