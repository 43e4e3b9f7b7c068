use super::*;

fn mission(errand: Errand, ships: &str, route: &str, to: &str) -> Action {
    sail(Voyage { errand, ..voyage(ships, "0518", route, to) })
}

fn plymouth() -> Fixture {
    channel().ships(Britain, "4 CV", "0518").ships(Britain, "5 SURF", "0518")
}

// rule: 13.2, 11.6
#[test]
fn carriers_strike_from_their_port_or_from_a_sea_hex_within_two_hexes() {
    let mut game =
        plymouth().ships(Germany, "5 SURF", "0520").ships(Germany, "5 SURF", "0923").british_chit(Chit::Naval);
    let (brest, bordeaux) = (Errand::Strike(hex("0520")), Errand::Strike(hex("0923")));
    assert_eq!(game.verdict(mission(bordeaux, "2 CV", "", "0518")), "13.2");
    assert_eq!(game.verdict(mission(bordeaux, "2 CV", WESTERN, "0622")), "13.2");
    assert_eq!(game.verdict(mission(bordeaux, "2 CV", WESTERN, "0822")), "13.2");
    assert_eq!(game.verdict(mission(bordeaux, "5 SURF", WESTERN, "0723")), "13.2");
    game.act(mission(brest, "1 CV", "", "0518")).act(mission(bordeaux, "5 SURF, 3 CV", WESTERN, "0723")).done();
    assert_eq!(game.roll(&[5]).salvos(), ["Britain 1 on 5"]);
    assert_eq!(game.roll(&[5, 4, 6]).moored(Germany, "pool"), "3 SURF");
    assert_eq!(game.done().moored(Britain, "spent 0518"), "5 SURF, 4 CV");
}

// rule: 11.61, 6.74a, 6.81
#[test]
fn a_strike_force_is_attacked_on_the_way_out_but_not_again_in_the_zone_that_it_never_left() {
    let sea_box = "control Western Approaches";
    let mut game =
        plymouth().ships(Germany, "5 SURF", "0923").ships(Germany, "1 SURF", sea_box).british_chit(Chit::Naval);
    game.act(mission(Errand::Strike(hex("0923")), "5 SURF, 4 CV", WESTERN, "0723"));
    game.act(engage(&[ships(Germany, "1 SURF", sea_box)])).sixes([0]).act(assign(&[ships(
        Britain,
        "1 SURF",
        "sailing 0",
    )]));
    assert_eq!(game.done().sixes([]).done().moored(Britain, "spent 0518"), "4 SURF, 4 CV");
}

// rule: 11.62, 11.91, 13.2
#[test]
fn intercepted_carrier_aircraft_cost_brps_and_strike_with_fewer_dice() {
    let mut game = plymouth().ships(Germany, "5 SURF", "0520").air(Germany, "3 TAC", "0520").british_chit(Chit::Naval);
    game.act(mission(Errand::Strike(hex("0520")), "4 CV", "", "0518")).done();
    game.act(Action::Intercept { flight: FlightId(0), sortie: flight(Germany, "3 TAC", "0520") });
    assert_eq!(game.sixes([4, 5]).volleys(), ["Britain 4 on 6", "Germany 3 on 6"]);
    assert_eq!(game.storm().sixes([]).salvos(), ["Britain 2 on 5"]);
    assert_eq!((game.brps_lost(Britain), game.moored(Britain, "spent 0518").as_str()), (2, "4 CV"));
}

// rule: 13.2, 11.31, 11.32
#[test]
fn carriers_add_half_their_factors_to_one_attack_on_the_coast() {
    let front =
        plymouth().unit(Britain, "4-5 ARM", "0821").unit(Germany, "3-3 INF", "0822").unit(Germany, "3-3 INF", "0922");
    let mut game = front.british_chit(Chit::GeneralOffensive);
    assert_eq!(
        game.go_to(Stage::Sailing).verdict(mission(Errand::Support(hex("0922")), "3 CV", WESTERN, "0722")),
        "11.32"
    );
    game.act(mission(Errand::Support(hex("0822")), "3 CV", WESTERN, "0722"));
    assert_eq!(game.attack("0821", "0822").sixes([]).volleys(), ["Britain 4 on 5", "Britain 1 on 6", "Germany 3 on 5"]);
    assert_eq!(game.exploit().moored(Britain, "spent 0518"), "3 CV");
    assert_eq!(game.attack("0821", "0822").sixes([]).volleys(), ["Britain 4 on 5", "Germany 3 on 5"]);
}

// rule: 11.82, 13.2
#[test]
fn carriers_intercept_the_support_of_an_assault_but_not_bombing_and_cannot_be_strafed() {
    let defended =
        || assaults::beach(&["3-4 INF"], &["3-3 INF"]).ships(Germany, "2 CV", "0719").air(Britain, "2 TAC", "0617");
    let mut game = defended().d_day();
    game.act(sail(assaults::wave("", &[0]))).done().support(
        "0819",
        "0819",
        vec![flight(Britain, "2 TAC", "0617 0819")],
    );
    let scramble =
        |at| Naval::Scramble { flight: FlightId(0), carriers: flotilla(Germany, "2 CV", "0719"), at: hex(at) };
    assert_eq!([game.verdict(scramble("0819").into()), game.verdict(scramble("0720").into())], [ALLOWED, "11.82"]);

    let mut game = defended().british_chit(Chit::AirEffort);
    assert_eq!(game.done().verdict(Action::Fly(flight(Britain, "2 TAC", "0617 0719"))), "11.51");
    assert_eq!(game.act(Naval::Bomb(flight(Britain, "2 TAC", "0617 0719 0520")).into()).done().asked(), "dice 2");
}
