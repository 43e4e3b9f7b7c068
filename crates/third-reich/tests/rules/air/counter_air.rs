use super::*;

/// Five TAC from Kiev have set out against Kharkov.
fn raid(fixture: Fixture) -> Game {
    let mut game = fixture.air(Germany, "5 TAC", "2711").offensive(Germany);
    game.skip_to("CounterAir").act(fly(Germany, "5 TAC", "2711 3009")).done();
    game
}

// rule: 11.51
#[test]
fn unopposed_strafing_hits_on_five_and_draws_no_fire() {
    let mut game = raid(front().air(Ussr, "3 TAC", "3009").air(Ussr, "1 TAC", "spent 3009"));
    assert_eq!(game.done().roll(&[6, 5, 4, 1, 1]).volleys(), ["Germany 5 on 5"]);
    assert_eq!((game.factors(Ussr, "3009"), game.factors(Ussr, "pool")), (2, 2));
}

// rule: 11.51
#[test]
fn intercepted_strafers_hit_on_six_and_only_what_stayed_on_the_ground() {
    let mut game = raid(front().air(Ussr, "4 TAC", "3009"));
    game.act(intercept("3 TAC", "3009")).done().hits(5, 0, 1).roll(&[6, 6, 6, 5]);
    assert_eq!(game.volleys(), ["Germany 4 on 6"]);
    assert_eq!((game.skip_to("Move").factors(Ussr, "spent 3009"), game.factors(Ussr, "pool")), (3, 1));
}

// rule: 11.51
#[test]
fn there_is_no_strafing_when_the_whole_base_rises() {
    let mut game = raid(front().air(Ussr, "4 TAC", "3009"));
    game.act(intercept("4 TAC", "3009")).hits(5, 1, 0).skip_to("Move");
    assert_eq!(game.factors(Ussr, "spent 3009"), 3);
}

// rule: 11.21, 11.51
#[test]
fn only_tac_strafe_once_each_at_an_occupied_base_in_range() {
    let soviets = front().air(Ussr, "1 SAC", "2707").air(Ussr, "1 SAC", "2706").air(Ussr, "1 SAC", "3009");
    let mut game = soviets.air(Germany, "2 TAC", "2711").air(Germany, "2 SAC", "2711").chit(Germany, Chit::AirEffort);
    game.skip_to("CounterAir");
    assert_eq!(game.verdict(fly(Germany, "2 TAC", "2711 2706")), "11.21");
    assert_eq!(game.verdict(fly(Germany, "2 SAC", "2711 2707")), "11.51");
    assert_eq!(game.verdict(fly(Germany, "2 TAC", "2711 2713")), "11.51");
    assert_eq!(game.act(fly(Germany, "2 TAC", "2711 2707")).verdict(fly(Germany, "1 TAC", "2711 3009")), "11.2");
}

// rule: 11.52, 11.12
#[test]
fn overrun_aircraft_escape_on_four_to_a_base_within_twice_their_range() {
    let fixture = front().unit(Germany, "3-3 INF", "2810").air(Ussr, "3 TAC", "2910").air(Ussr, "1 TAC", "spent 2910");
    let mut game = fixture.marker(Ussr, "2902").offensive(Germany);
    assert_eq!(game.march("2810 2910").roll(&[4, 6, 3, 1]).asked(), "USSR: Land");
    let land = |at| Action::PlaceAir { squadron: squadron(Ussr, "2 TAC", Post::Flight(FlightId(0))), at: hex(at) };
    assert_eq!([game.verdict(land("2901")), game.verdict(land("2910"))], ["11.52", "11.1"]);
    assert_eq!((game.act(land("2902")).factors(Ussr, "spent 2902"), game.factors(Ussr, "pool")), (2, 2));
}

// rule: 11.52
#[test]
fn aircraft_that_escape_are_lost_if_no_base_has_room() {
    let fixture = front().occupy(Germany, "USSR").occupy(Germany, "Poland").air(Ussr, "3 TAC", "spent 2908");
    let mut game = fixture.unit(Germany, "3-3 INF", "2810").air(Ussr, "4 TAC", "2910").offensive(Germany);
    game.march("2810 2910").all_roll(6);
    assert_eq!((game.factors(Ussr, "spent 2908"), game.factors(Ussr, "pool")), (5, 2));
}

// rule: 11.52
#[test]
fn an_advance_overruns_a_base() {
    let mut game = duel(&["3-3 INF"], &["1-3 INF"]).air(Ussr, "2 SAC", "2910").battle();
    assert_eq!(game.hits(3, 1, 0).factors(Ussr, "2910"), 2);
    assert_eq!(game.act(advance(&[0], "2910")).roll(&[3, 2]).factors(Ussr, "pool"), 2);
}
