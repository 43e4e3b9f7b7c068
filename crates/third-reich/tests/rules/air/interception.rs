use super::*;

/// German aircraft fly from 2711 by 2810, 2910 and 3010 to a base in 3111. Kursk is within reach of 2910 alone.
fn passing(aircraft: &[&str], change: impl FnOnce(Fixture) -> Fixture) -> Game {
    let fixture = aircraft.iter().fold(front(), |fixture, air| fixture.air(Germany, air, "2711"));
    let mut game = change(fixture.marker(Germany, "3111").air(Ussr, "4 TAC", "2908")).offensive(Germany);
    let air = aircraft.iter().flat_map(|air| sortie(Germany, air, "2711").air).collect();
    game.act(Action::Fly(Sortie { air, ..sortie(Germany, "1 TAC", "2711 2810 2910 3010 3111") }));
    game
}

fn intercepted(aircraft: &[&str]) -> Game {
    let mut game = passing(aircraft, |fixture| fixture);
    game.act(intercept("4 TAC", "2908 2910"));
    game
}

fn lose(air: &str) -> Action {
    Action::LoseAir(squadron(Germany, air, Post::Flight(FlightId(0))))
}

// rule: 11.8
#[test]
fn interception_is_offered_only_near_the_path_and_may_be_declined() {
    let mut game = passing(&["5 TAC"], |fixture| fixture);
    assert_eq!(game.asked(), "USSR: Intercept");
    assert_eq!((game.done().factors(Germany, "spent 3111"), game.factors(Ussr, "2908")), (5, 4));
    let fixture = front().air(Germany, "5 TAC", "2711").marker(Germany, "3111").air(Ussr, "4 TAC", "2908");
    assert_eq!(
        fixture.offensive(Germany).act(fly(Germany, "5 TAC", "2711 2811 2911 3010 3111")).asked(),
        "Germany: Move"
    );
}

// rule: 11.81, 11.82
#[test]
fn ready_tac_intercept_on_the_path_within_two_hexes_of_their_base() {
    let game = passing(&["5 TAC"], |fixture| fixture.air(Ussr, "1 SAC", "2908").air(Ussr, "2 TAC", "spent 3009"));
    assert_eq!(game.verdict(intercept("4 TAC", "2908 2910")), ALLOWED);
    assert_eq!(game.verdict(intercept("4 TAC", "2908 2909")), "11.81");
    assert_eq!(game.verdict(intercept("4 TAC", "2908 3010")), "11.21");
    assert_eq!(game.verdict(intercept("1 SAC", "2908 2910")), "11.8");
    assert_eq!(game.verdict(intercept("2 TAC", "3009 2910")), "11.2");
}

// rule: 11.81
#[test]
fn a_flight_may_be_met_at_both_ends_and_fights_in_the_order_of_its_path() {
    let mut game = passing(&["5 TAC"], |fixture| fixture.air(Ussr, "1 TAC", "2713").air(Ussr, "2 TAC", "3112"));
    game.act(intercept("2 TAC", "3112 3111")).act(intercept("1 TAC", "2713 2711")).done();
    assert_eq!(game.hits(5, 0, 1).volleys(), ["Germany 5 on 6", "USSR 1 on 6"]);
    assert_eq!(game.hits(4, 0, 0).volleys(), ["Germany 4 on 6", "USSR 2 on 6"]);
}

// rule: 1.2, 11.81, 11.9
#[test]
fn each_six_downs_a_factor_and_the_survivors_fly_on_or_land() {
    let mut game = intercepted(&["5 TAC"]);
    game.roll(&[6, 5, 5, 1, 1, 6, 6, 5, 1]).skip_to("Move");
    assert_eq!((game.factors(Germany, "spent 3111"), game.factors(Germany, "pool")), (3, 2));
    assert_eq!((game.factors(Ussr, "spent 2908"), game.factors(Ussr, "pool")), (3, 1));
}

// rule: 11.82
#[test]
fn interceptors_fight_once_a_turn_and_are_not_intercepted_themselves() {
    let mut game = passing(&["3 TAC"], |fixture| fixture.air(Germany, "2 TAC", "2809"));
    assert_eq!(game.act(intercept("4 TAC", "2908 2910")).asked(), "dice 7");
    game.all_roll(1).skip_to("Move").act(fly(Germany, "2 TAC", "2809 2910 3111"));
    assert_eq!(game.factors(Germany, "spent 3111"), 5);
}

// rule: 11.8, 11.82
#[test]
fn support_can_be_intercepted_by_some_factors_and_met_by_the_rest() {
    let fixture = duel(&["3-3 INF"], &["3-3 INF"]).air(Germany, "3 TAC", "2711").air(Ussr, "3 TAC", "3009");
    let mut game = fixture.air(Germany, "1 TAC", "2809").offensive(Germany);
    game.support("2810", "2910", vec![flight(Germany, "3 TAC", "2711 2910")]);
    game.act(intercept("2 TAC", "3009 2910")).done().hits(3, 0, 1).skip_to("DefensiveSupport");
    assert_eq!(game.verdict(fly(Ussr, "2 TAC", "3009 2910")), "11.2");
    assert_eq!(game.act(fly(Ussr, "1 TAC", "3009 2910")).asked(), "Germany: Fight");
    assert_eq!(game.fight().all_roll(1).volleys(), ["Germany 2 on 6", "USSR 1 on 6"]);
}

// rule: 11.9
#[test]
fn the_owner_chooses_which_aircraft_are_lost() {
    let mut game = intercepted(&["2 TAC", "3 SAC"]);
    assert_eq!(game.hits(2, 0, 2).asked(), "Germany: AirLosses");
    assert_eq!([lose("3 SAC"), Action::Done].map(|action| game.verdict(action)), ["11.9"; 2]);
    game.act(lose("1 TAC")).act(lose("1 SAC")).skip_to("Move");
    assert_eq!(game.now().air.based(hex("3111")).map(|squadron| squadron.factors).collect::<Vec<_>>(), [1, 2]);
}

// rule: 11.92
#[test]
fn bombers_do_not_fire_and_without_an_escort_are_hit_on_five() {
    let mut game = intercepted(&["5 SAC"]);
    assert_eq!(game.roll(&[6, 5, 4, 1]).skip_to("Move").factors(Germany, "spent 3111"), 3);
    let mut game = intercepted(&["1 TAC", "4 SAC"]);
    assert_eq!(game.all_roll(5).volleys(), ["Germany 1 on 6", "USSR 4 on 6"]);
}

// rule: 11.93
#[test]
fn interceptors_that_down_the_whole_escort_fire_again() {
    let mut game = intercepted(&["1 TAC", "4 SAC"]);
    game.hits(1, 1, 1).act(lose("1 TAC")).roll(&[6, 5, 1]).skip_to("Move");
    assert_eq!(game.factors(Germany, "spent 3111"), 3);
    let mut game = intercepted(&["1 TAC", "4 SAC"]);
    assert_eq!(game.hits(1, 1, 1).act(lose("1 SAC")).skip_to("Move").factors(Germany, "spent 3111"), 4);
}

// rule: 11.92
#[test]
fn defensive_support_hits_lone_bombers_only_on_six() {
    let fixture = duel(&["3-3 INF"], &["3-3 INF"]).air(Germany, "3 SAC", "2711").air(Ussr, "2 TAC", "3009");
    let mut game = fixture.offensive(Germany);
    game.support("2810", "2910", vec![flight(Germany, "3 SAC", "2711 2910")]).cover(flight(Ussr, "2 TAC", "3009 2910"));
    assert_eq!(game.fight().roll(&[6, 5]).factors(Germany, "pool"), 1);
}
