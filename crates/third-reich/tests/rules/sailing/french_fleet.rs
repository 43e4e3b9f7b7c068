use super::*;

/// France has lost Paris and accepts the first terms offered. Its ships lie in Brest.
fn armistice() -> Game {
    let powers =
        Fixture::new().whole_war().brps(Britain, 50).war(Britain, Germany).brps(France, 0).ally(France, Britain);
    let fixture = powers.unit(Germany, "4-6 ARM", "1019").ships(France, "6 SURF", "0520").air(Britain, "2 TAC", "0518");
    let mut game =
        fixture.ships(Britain, "4 SURF", "0617").ships(Britain, "9 SURF", "spent 0617").after(Phase::Repairs);
    while game.hailed() != "Britain: FrenchFleet" {
        assert_eq!(game.now().turn.to_string(), "Fall 1941", "France has not given up");
        match game.play.decision() {
            Some(decision) => {
                game.answer(engine::Rules::default_answer(game.play.rules(), game.play.position(), decision))
            }
            None => game.all_roll(1),
        };
    }
    game
}

// rule: 19.21, 6.82
#[test]
fn britain_may_strike_the_french_fleet_and_then_engage_it_against_its_shore_batteries() {
    let mut game = armistice();
    game.act(Naval::Strike(flight(Britain, "2 TAC", "0518 0520")).into()).roll(&[5, 4]).done();
    let bombard = |ships| sail(Voyage { errand: Errand::Bombard, ..voyage(ships, "0617", WESTERN, "0520") });
    assert_eq!(game.verdict(bombard("5 SURF")), "6.7");
    assert_eq!(game.act(bombard("4 SURF")).sixes([0]).salvos(), ["Britain 4 on 6", "France 5 on 5"]);
    assert_eq!(game.done().moored(Britain, "spent 0617"), "13 SURF");
    assert!(game.now().impulse.is_none());
}
