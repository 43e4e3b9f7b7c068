use super::*;

fn land(nation: Nation, air: &str, at: &str) -> Action {
    Action::PlaceAir { squadron: squadron(nation, air, Post::Flight(FlightId(0))), at: hex(at) }
}

// rule: 11.22, 11.31
#[test]
fn aircraft_land_as_the_impulse_ends_within_range_of_their_old_base() {
    let fixture = duel(&["3-3 INF"], &["1-3 INF"]).air(Germany, "3 TAC", "2711").control(Germany, "2707");
    let mut game = fixture.marker(Germany, "3110").marker(Germany, "3210").offensive(Germany);
    game.support("2810", "2910", vec![flight(Germany, "3 TAC", "2711 2910")]).fight().hits(6, 1, 0);
    assert_eq!(game.act(advance(&[0], "2910 3009")).factors(Germany, "flight 0"), 3);
    assert_eq!(game.done().asked(), "Germany: Land");
    assert_eq!(game.verdict(land(Germany, "3 TAC", "3210")), "11.22");
    assert_eq!(game.verdict(land(Germany, "3 TAC", "2908")), "11.1");
    game.act(land(Germany, "1 TAC", "3009")).act(land(Germany, "1 TAC", "2707")).done();
    assert_eq!(["spent 3009", "spent 2707", "spent 2711"].map(|post| game.factors(Germany, post)), [1; 3]);
}

/// Soviet TAC from Kharkov cover 2910. The Germans win, and advance into Kharkov.
fn kharkov_falls(fixture: Fixture) -> Game {
    let troops = fixture.unit(Germany, "4-6 ARM", "2810").unit(Ussr, "1-3 INF", "2910");
    let mut game = troops.air(Ussr, "5 TAC", "3009").offensive(Germany);
    game.support("2810", "2910", Vec::new()).cover(flight(Ussr, "5 TAC", "3009 2910")).fight().hits(4, 1, 0);
    game.act(advance(&[0], "2910 3009"));
    game
}

// rule: 11.22, 11.41
#[test]
fn aircraft_whose_base_has_fallen_land_elsewhere_or_are_lost() {
    let occupied = || front().occupy(Germany, "USSR").control(Ussr, "2704");
    assert_eq!(kharkov_falls(occupied().marker(Ussr, "3005")).done().factors(Ussr, "spent 3005"), 5);
    assert_eq!(kharkov_falls(occupied().marker(Ussr, "3004")).done().factors(Ussr, "pool"), 5);
}

// rule: 11.1, 11.22
#[test]
fn aircraft_on_a_mission_keep_their_places() {
    let fixture = front().air(Germany, "5 TAC", "2711").air(Germany, "5 TAC", "2609").air(Ussr, "1 SAC", "2908");
    let mut game = fixture.control(Germany, "2713").offensive(Germany);
    game.skip_to("CounterAir").act(fly(Germany, "5 TAC", "2711 2908")).act(fly(Germany, "5 TAC", "2609 2908")).done();
    game.all_roll(1).all_roll(1).skip_to("Land");
    assert_eq!(game.verdict(land(Germany, "1 TAC", "2609")), "11.1");
}

// rule: 11.1, 11.12, 11.22
#[test]
fn a_base_retaken_without_its_marker_holds_fewer() {
    let armour = front().unit(Germany, "4-6 ARM", "3008").unit(Germany, "2-4 CAV", "2810");
    let troops = armour.unit(Ussr, "3-3 INF", "2910").marker(Ussr, "3009");
    let mut game = troops.air(Ussr, "10 TAC", "3009").offensive(Germany);
    game.support("2810", "2910", Vec::new()).cover(flight(Ussr, "10 TAC", "3009 2910")).fight().hits(2, 0, 0);
    game.exploit().march("3008 3009 3109 3108").attack("2810", "2910").hits(2, 1, 0);
    game.act(Action::FallBack).act(retreat(&[2], "3009")).skip_to("Repair");
    assert_eq!((game.factors(Ussr, "spent 3009"), game.factors(Ussr, "pool")), (5, 0));
}
