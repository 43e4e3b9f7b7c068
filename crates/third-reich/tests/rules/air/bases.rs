//! Airbases, and moving between them.

use super::*;

fn air_effort(fixture: Fixture) -> Game {
    fixture.with_reserve(Germany).chit(Germany, Chit::AirEffort)
}

// rule: 11.1
#[test]
fn a_city_a_port_and_a_marker_each_hold_five_factors() {
    // Poznan is a city, and Königsberg a city and a port.
    for (base, marker, capacity) in [("1813", false, 5), ("1912", true, 5), ("1910", false, 10), ("1910", true, 15)] {
        let fixture = front().air(Germany, &format!("{} TAC", capacity - 2), &format!("spent {base}"));
        let game =
            air_effort(if marker { fixture.marker(Germany, base) } else { fixture }.air(Germany, "5 TAC", "2112"));
        assert_eq!(game.verdict(fly(Germany, "2 TAC", &format!("2112 2011 {base}"))), ALLOWED);
        assert_eq!(game.verdict(fly(Germany, "3 TAC", &format!("2112 2011 {base}"))), "11.1");
    }
}

// rule: 11.1
#[test]
fn aircraft_land_only_at_a_base_of_their_own_side() {
    let game = air_effort(front().ally(Italy, Germany).control(Italy, "2609").air(Germany, "5 TAC", "2711"));
    assert_eq!(game.verdict(fly(Germany, "5 TAC", "2711 2609")), ALLOWED);
    assert_eq!(game.verdict(fly(Germany, "5 TAC", "2711 2713")), "11.1");
    assert_eq!(game.verdict(fly(Germany, "5 TAC", "2711 2313")), "11.1");
}

// rule: 11.11
#[test]
fn a_marker_costs_five_and_goes_alone_in_a_friendly_supplied_hex() {
    let ring = front().control(Germany, "2910").unit(Ussr, "1-3 INF", "2909 3009 3010 2911 2810 2809");
    let mut game = ring.phase(Phase::Builds, Germany);
    assert_eq!(game.verdict(Action::BuildAirbase(hex("2610"))), "15.29");
    assert_eq!(game.verdict(Action::BuildAirbase(hex("2910"))), "15.29");
    game.act(Action::BuildAirbase(hex("2111")));
    assert_eq!((game.brps_lost(Germany), game.now().airbases.get(&hex("2111"))), (5, Some(&Germany)));
    assert_eq!(game.verdict(Action::BuildAirbase(hex("2111"))), "11.11");
}

// rule: 11.12
#[test]
fn a_marker_does_not_stop_the_enemy_who_destroys_it() {
    let mut game = front().unit(Germany, "3-3 INF", "2810").marker(Ussr, "2910").offensive(Germany);
    assert!(game.march("2810 2910 3010").now().airbases.is_empty());
}

// rule: 11.2
#[test]
fn aircraft_fly_over_the_enemy_and_the_sea_and_are_then_spent() {
    let fixture = front().air(Germany, "5 TAC", "1910").unit(Ussr, "3-5 ARM", "1811");
    let mut game = air_effort(fixture);
    game.act(fly(Germany, "5 TAC", "1910 1911 1811 1711 1710 1611 1612"));
    assert_eq!((game.factors(Germany, "1910"), game.factors(Germany, "spent 1612")), (0, 5));
    assert_eq!(game.verdict(fly(Germany, "5 TAC", "1612 1614")), "11.2");
}

// rule: 1.2
#[test]
fn air_units_make_change_freely() {
    let cities = ["2012", "2212", "1813", "2214", "1914"];
    for parts in [&[2, 2, 1][..], &[1; 5]] {
        let mut game = air_effort(front().air(Germany, "5 TAC", "2112"));
        assert_eq!(game.verdict(fly(Germany, "6 TAC", "2112 2012")), "11.2");
        assert_eq!(game.verdict(fly(Germany, "1 SAC", "2112 2012")), "11.2");
        for (&factors, city) in parts.iter().zip(cities) {
            game.act(fly(Germany, &format!("{factors} TAC"), &format!("2112 {city}")));
            assert_eq!(game.factors(Germany, &format!("spent {city}")), factors);
        }
        assert_eq!(game.factors(Germany, "2112"), 0);
    }
}

// rule: 11.21
#[test]
fn aircraft_change_base_at_twice_their_range() {
    let fixture = front().air(Germany, "2 TAC", "2711").air(Germany, "2 SAC", "2711");
    let game = air_effort(fixture.marker(Germany, "2703").marker(Germany, "2702"));
    assert_eq!(game.verdict(fly(Germany, "2 TAC", "2711 2703")), ALLOWED);
    assert_eq!(game.verdict(fly(Germany, "2 TAC", "2711 2702")), "11.21");
    assert_eq!(game.verdict(fly(Germany, "2 SAC", "2711 2712 2706 2710 2702")), "11.21");
    assert_eq!(game.verdict(fly(Germany, "2 SAC", "2711 2707 2711 2703")), ALLOWED);
}

// rule: 11.23
#[test]
fn a_path_is_traced_hex_by_hex_and_avoids_neutrals() {
    let game = air_effort(front().air(Germany, "5 TAC", "1910").control(Germany, "2209"));
    assert_eq!(game.verdict(Action::Fly(sortie(Germany, "5 TAC", "1910 2209"))), "11.23");
    assert_eq!(game.verdict(fly(Germany, "5 TAC", "1910 2010 2110 2109 2209")), "5.1");
    assert_eq!(game.verdict(fly(Germany, "5 TAC", "1910 2010 2110 2209")), ALLOWED);
}

// rule: 11.23
#[test]
fn aircraft_with_one_base_and_one_goal_fly_together() {
    let mut game = air_effort(front().air(Germany, "5 TAC", "2112"));
    assert_eq!(game.act(fly(Germany, "2 TAC", "2112 2012")).verdict(fly(Germany, "3 TAC", "2112 2012")), "11.23");
}

// rule: 11.23, 11.3
#[test]
fn in_attrition_one_air_unit_flies_and_only_in_support() {
    let fixture = duel(&["3-3 INF"], &["3-3 INF"]).air(Germany, "5 TAC", "2711").air(Germany, "5 TAC", "2609");
    let mut game = fixture.chit(Germany, Chit::Attrition);
    game.act(Action::Centre(hex("2711")));
    assert_eq!(game.verdict(fly(Germany, "5 TAC", "2711 2212")), "4.33");
    game.done();
    let both = vec![flight(Germany, "1 TAC", "2711 2910"), flight(Germany, "1 TAC", "2609 2910")];
    assert_eq!(game.verdict(game.attacking("2810", "2910", both[..1].to_vec())), ALLOWED);
    assert_eq!(game.verdict(game.attacking("2810", "2910", both)), "4.33");
}
