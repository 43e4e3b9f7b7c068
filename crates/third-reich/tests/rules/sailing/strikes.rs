use super::*;

fn brest() -> Fixture {
    channel().ships(Germany, "5 SURF", "0520").ships(Germany, "2 SUB", "spent 0520")
}

fn strike(air: &str, stops: &str) -> Action {
    Naval::Strike(flight(Britain, air, stops)).into()
}

// rule: 11.6, 11.61
#[test]
fn tac_hit_on_five_and_half_the_sac_on_six_and_the_attacker_picks_the_ships() {
    let fixture = brest().air(Britain, "2 TAC", "0518").air(Britain, "3 SAC", "0717").air(Britain, "2 SAC", "0616");
    let mut game = fixture.british_chit(Chit::AirEffort);
    game.done().act(strike("2 TAC", "0518 0520")).act(strike("3 SAC", "0717 0520")).act(strike("2 SAC", "0616 0520"));
    assert_eq!(game.done().roll(&[5, 4, 5, 6]).salvos(), ["Britain 2 on 5", "Britain 2 on 6"]);
    assert_eq!(game.hailed(), "Britain: Hits");
    game.act(assign(&[ships(Germany, "2 SUB", "spent 0520")])).skip_to("Repair");
    assert_eq!((game.moored(Germany, "pool").as_str(), game.factors(Britain, "spent 0518")), ("2 SUB", 2));
}

// rule: 11.62
#[test]
fn a_strike_goes_to_one_port_with_enemy_ships_within_printed_range() {
    let fixture = brest().ships(Germany, "1 SURF", "0923").air(Britain, "5 TAC", "0518");
    let mut game = fixture.british_chit(Chit::Naval);
    assert_eq!(game.verdict(strike("5 TAC", "0518 0923")), "11.21");
    assert_eq!(game.verdict(strike("5 TAC", "0518 0719")), "11.6");
    assert_eq!(game.act(strike("5 TAC", "0518 0520")).verdict(strike("1 TAC", "0518 0520")), "11.2");
}

// rule: 11.6, 11.7
#[test]
fn an_hq_chit_allows_neither_strikes_nor_bombing() {
    let fixture = brest().unit(Britain, "0-3 HQ", "0518").air(Britain, "5 TAC", "0518").air(Germany, "1 SAC", "0520");
    let mut game = fixture.british_chit(Chit::Hq(UnitId(0)));
    assert_eq!(game.go_to(Stage::CounterAir).verdict(strike("5 TAC", "0518 0520")), "11.6");
    assert_eq!(game.verdict(Naval::Bomb(flight(Britain, "5 TAC", "0518 0520")).into()), "11.7");
}

// rule: 13.5
#[test]
fn beyond_their_printed_range_sac_strike_with_a_third_of_their_factors() {
    let mut game = brest().turn("Spring 1943").air(Britain, "5 SAC", "0409").british_chit(Chit::AirEffort);
    game.done().act(strike("5 SAC", "0409 0517 0520")).done();
    assert_eq!(game.sixes([]).salvos(), ["Britain 1 on 6"]);
    let naval = brest().turn("Spring 1943").air(Britain, "5 SAC", "0409").air(Britain, "1 TAC", "0518");
    assert_eq!(naval.british_chit(Chit::Naval).verdict(strike("5 SAC", "0409 0517 0520")), "11.21");
}

/// The example of 11.91, up to the choice of Italy's loss.
fn naples() -> Game {
    let fixture =
        channel().brps(Italy, 50).war(Britain, Italy).air(Britain, "5 TAC", "1927").air(Italy, "2 TAC", "2125");
    let mut game = fixture.ships(Italy, "9 SURF", "2325").ships(Italy, "2 CV", "2525").british_chit(Chit::Naval);
    game.act(strike("5 TAC", "1927 2325")).done();
    game.act(Action::Intercept { flight: FlightId(0), sortie: flight(Italy, "2 TAC", "2125 2325") });
    game.act(
        Naval::Scramble { flight: FlightId(0), carriers: flotilla(Italy, "2 CV", "2525"), at: hex("2325") }.into(),
    );
    assert_eq!(game.sixes([0, 5]).volleys(), ["Britain 5 on 6", "Italy 4 on 6"]);
    game
}

// rule: 11.91, 11.61, 13.2
#[test]
fn the_strike_on_naples_meets_tac_and_carriers_together() {
    let mut game = naples();
    game.act(assign(&[ships(Italy, "1 CV", "sailing 0")])).storm();
    assert_eq!((game.brps_lost(Italy), game.factors(Italy, "pool")), (1, 0));
    assert_eq!(
        (game.sixes([]).salvos(), game.moored(Italy, "spent 2525")),
        (vec!["Britain 4 on 5".into()], "2 CV".into())
    );

    let mut game = naples();
    game.act(Action::LoseAir(squadron(Italy, "1 TAC", Post::Flight(FlightId(1)))));
    assert_eq!((game.brps_lost(Italy), game.factors(Italy, "pool")), (0, 1));
}
