use super::*;

fn force(troops: &[&str]) -> Fixture {
    channel().stack(Britain, troops, "0617").ships(Britain, "6 LC", "0617").ships(Britain, "9 SURF", "0617")
}

// rule: 10.2, 10.24, 10.28
#[test]
fn an_unopposed_landing_takes_the_hex_and_leaves_a_free_beachhead_where_ships_may_stay() {
    let mut game = force(&["4-5 ARM", "1-0 GAR"]).d_day();
    game.act(sail(invasion("9 SURF", &[("1 LC", &[0]), ("1 LC", &[1])], "0819"))).done().roll(&[2, 2]);
    assert_eq!((game.units_in("0819").len(), game.now().controller(hex("0819"))), (2, Some(Britain)));
    assert_eq!((game.now().beachheads.get(&hex("0819")), game.brps_lost(Britain)), (Some(&Britain), 0));
    assert_eq!(game.hailed(), "Britain: Onward");
    game.act(sail(Voyage { escorts: british("9 SURF", "sailing 0"), ..voyage("", "0819", WESTERN, "0518") }));
    assert_eq!([game.moored(Britain, "spent 0819"), game.moored(Britain, "spent 0518")], ["2 LC", "9 SURF"]);
}

// rule: 10.21
#[test]
fn an_lc_lands_one_unit_or_two_reduced_ones_on_a_beach_and_half_that_elsewhere() {
    let game = force(&["3-4 INF", "reduced 3-4 INF", "reduced 3-4 INF"]).d_day();
    let verdict = |ships, aboard, to| game.verdict(sail(invasion("", &[(ships, aboard)], to)));
    assert_eq!([verdict("1 LC", &[0], "0819"), verdict("1 LC", &[1, 2], "0819")], [ALLOWED; 2]);
    assert_eq!([verdict("2 LC", &[0], "0720"), verdict("1 LC", &[1], "0720")], [ALLOWED; 2]);
    assert_eq!([verdict("1 LC", &[0], "0720"), verdict("1 LC", &[1, 2], "0720")], ["10.21"; 2]);
    assert_eq!([verdict("1 LC", &[0, 1], "0819"), verdict("9 SURF", &[0], "0819")], ["10.21"; 2]);
}

// rule: 10.21, 10.22, 10.2
#[test]
fn no_landing_is_made_on_a_mountain_inland_in_a_neutral_or_a_friendly_port_or_by_para() {
    let game = force(&["3-4 INF", "3-3 PARA"]).print("0721", "terrain", "mountain").d_day();
    let verdict = |unit, to| game.verdict(sail(invasion("", &[("2 LC", &[unit])], to)));
    assert_eq!([verdict(0, "0721"), verdict(0, "0820"), verdict(1, "0819")], ["10.21", "10.22", "10.22"]);
    assert_eq!([verdict(0, "0315"), verdict(0, "0518")], ["5.1", "10.2"]);
}

// rule: 4.31
#[test]
fn a_naval_chit_lands_in_one_hex_though_from_several_ports() {
    let mut game = force(&["3-4 INF"]).unit(Britain, "3-4 INF", "0518").ships(Britain, "1 LC", "0518").d_day();
    game.act(sail(invasion("", &[("1 LC", &[0])], "0819")));
    let second = |to| sail(Voyage { errand: LANDING, ..carrying(voyage("", "0518", WESTERN, to), &[("1 LC", &[1])]) });
    assert_eq!(game.verdict(second("0818")), "4.31");
    assert_eq!(game.act(second("0819")).done().units_in("0819").len(), 2);
}

// rule: 10.22
#[test]
fn units_that_the_hex_cannot_hold_go_back_to_port() {
    let mut game = force(&["3-4 INF", "3-4 INF", "3-3 PARA"]).unit(Britain, "1-3 INF", "0819").d_day();
    game.act(sail(invasion("", &[("1 LC", &[0]), ("1 LC", &[1])], "0819"))).done();
    assert_eq!(game.verdict(Naval::Land(units(&[0, 1])).into()), "10.22");
    game.act(Naval::Land(units(&[1])).into()).done();
    assert_eq!([game.place_of(0), game.place_of(1)], ["0617", "0819"]);
}

// rule: 10.26
#[test]
fn lc_are_lost_on_two_with_one_more_off_a_beach_and_one_less_if_unopposed() {
    let lost = |to, opposed: bool, faces: &[u8]| {
        let fixture = force(&["3-4 INF"]);
        let mut game = if opposed { fixture.unit(Germany, "0-3 HQ", to) } else { fixture }.d_day();
        game.act(sail(invasion("", &[("2 LC", &[0])], to))).storm().roll(faces).moored(Britain, "pool")
    };
    assert_eq!([lost("0819", false, &[1, 2]), lost("0819", true, &[2, 3])], ["1 LC"; 2]);
    assert_eq!([lost("0720", false, &[2, 3]), lost("0720", true, &[3, 4])], ["1 LC"; 2]);
}

// rule: 10.26, 10.28
#[test]
fn a_friendly_coast_costs_no_lc_and_gets_its_beachhead() {
    let mut game = force(&["3-4 INF"]).d_day();
    assert_eq!(game.act(sail(invasion("", &[("2 LC", &[0])], "0418"))).done().hailed(), "Britain: Onward");
    assert!(game.now().beachheads.contains_key(&hex("0418")));
}

// rule: 10.28
#[test]
fn the_stronger_ally_places_the_marker_and_a_lot_breaks_a_tie() {
    let landed = |american| {
        let allies = force(&["3-4 INF"]).brps(UnitedStates, 50).ally(UnitedStates, Britain);
        let mut game = allies.unit(UnitedStates, american, "0617").d_day();
        game.act(sail(invasion("", &[("1 LC", &[0]), ("1 LC", &[1])], "0819"))).done();
        game
    };
    assert_eq!(landed("5-6 ARM").now().beachheads[&hex("0819")], UnitedStates);
    assert_eq!(landed("2-4 INF").now().beachheads[&hex("0819")], Britain);
    let mut tied = landed("3-4 INF");
    assert_eq!(tied.asked(), "draw 2");
    assert_eq!(tied.roll(&[2]).now().beachheads[&hex("0819")], UnitedStates);
}

// rule: 10.28
#[test]
fn with_every_marker_in_use_the_owner_may_move_one() {
    let used = hexes("0715 0815 0816").into_iter().map(|hex| (hex, Britain));
    let mut game = force(&["3-4 INF"]).with(|position| position.beachheads.extend(used)).d_day();
    assert_eq!(game.act(sail(invasion("", &[("1 LC", &[0])], "0819"))).done().hailed(), "Britain: Beachhead");
    assert_eq!(game.verdict(Naval::Choose(hex("0717")).into()), "10.28");
    game.act(Naval::Choose(hex("0815")).into());
    assert_eq!(game.now().beachheads.keys().copied().collect::<Vec<_>>(), hexes("0715 0816 0819"));
}

// rule: 10.29, 10.12
#[test]
fn only_an_american_general_offensive_lands_from_the_us_box_and_only_on_the_atlantic() {
    let verdict = |nation, chit, route, to, errand| {
        let allies = channel().brps(UnitedStates, 50).ally(UnitedStates, Britain).occupy(Germany, "Morocco");
        let fixture = allies.unit(UnitedStates, "3-4 INF", "0120").ships(UnitedStates, "1 LC", "0120");
        let fixture = fixture.unit(Britain, "3-4 INF", "0617").ships(Britain, "1 LC", "0617");
        let load = Load { ships: vec![flotilla(UnitedStates, "1 LC", "0120")], units: units(&[0]), air: None };
        let voyage = Voyage { loads: vec![load], errand, ..voyage("", "0120", route, to) };
        fixture
            .chit(nation, chit)
            .go_to(if errand == LANDING { Stage::Landings } else { Stage::Sailing })
            .verdict(sail(voyage))
    };
    let (offensive, south) = (Chit::GeneralOffensive, "Eastern Atlantic");
    assert_eq!(verdict(UnitedStates, offensive, south, "0633", LANDING), ALLOWED);
    assert_eq!(verdict(UnitedStates, offensive, "Eastern Atlantic, Western Mediterranean", "1224", LANDING), "10.29");
    assert_eq!(verdict(UnitedStates, offensive, WESTERN, "0518", Errand::Port), "10.29");
    assert_eq!(verdict(UnitedStates, Chit::Naval, south, "0633", LANDING), "10.29");
    assert_eq!(verdict(Britain, offensive, south, "0633", LANDING), "10.29");
}
