//! Ships that come out against a landing in their port.

use super::*;

/// An INF and an ARM, units 0 and 1, lie off Cherbourg with their escort.
fn off_cherbourg(escorts: &str, change: impl FnOnce(Fixture) -> Fixture) -> Game {
    let force = channel().stack(Britain, &["3-4 INF", "4-5 ARM"], "0617").ships(Britain, "4 LC", "0617");
    let force = escorts.split(", ").fold(force, |fixture, ships| fixture.ships(Britain, ships, "0617"));
    let mut game = change(force).d_day();
    game.act(sail(invasion(escorts, &[("2 LC", &[0]), ("2 LC", &[1])], "0719"))).done();
    game
}

fn tac(nation: Nation, air: &str, base: &str) -> Target {
    Target::Air(squadron(nation, air, Post::Ready(hex(base))))
}

// rule: 10.23, 6.83, 6.3, 6.82
#[test]
fn ready_ships_in_the_hex_fight_one_round_adding_one_and_are_displaced_if_it_falls() {
    let mut game =
        off_cherbourg("2 SURF", |it| it.ships(Germany, "3 SURF", "0719").ships(Germany, "5 SURF", "spent 0719"));
    assert_eq!(game.verdict(engage(&[ships(Germany, "5 SURF", "spent 0719")])), "10.23");
    game.act(engage(&[ships(Germany, "3 SURF", "0719")])).roll(&[5, 4, 4, 5, 6]);
    assert_eq!(game.salvos(), ["Germany 3 on 5", "Britain 2 on 6"]);
    game.act(assign(&[ships(Britain, "1 SURF", "sailing 0")])).skip_to("dice");
    assert_eq!(game.now().navy.afloat(Germany, Ship::Surf), 7);
    assert_eq!((game.moored(Germany, "spent 0719").as_str(), game.units_in("0719").len()), ("", 2));
}

// rule: 10.23
#[test]
fn without_ready_ships_in_the_hex_there_is_no_such_battle() {
    let game = off_cherbourg("2 SURF", |it| {
        it.unit(Germany, "1-3 INF", "0719").ships(Germany, "5 SURF", "spent 0719").air(Germany, "5 TAC", "0719")
    });
    assert_eq!(game.asked(), "Britain: Attack");
}

// rule: 10.23, 6.83
#[test]
fn tac_of_the_ships_nation_and_carriers_join_from_two_hexes_and_active_tac_from_their_range() {
    let mut game = off_cherbourg("2 SURF", |it| {
        let axis = it.brps(Italy, 50).ally(Italy, Germany).air(Italy, "1 TAC", "0720").unit(Germany, "1-3 INF", "0719");
        let air = axis.air(Germany, "2 TAC", "0520").air(Germany, "2 TAC", "1019").air(Britain, "3 TAC", "0717");
        air.ships(Germany, "1 SURF", "0719").ships(Germany, "1 CV", "0520").ships(Germany, "4 SURF", "0520")
    });
    let with = |force| game.verdict(engage(&[ships(Germany, "1 SURF", "0719"), force]));
    assert_eq!([with(tac(Italy, "1 TAC", "0720")), with(tac(Germany, "2 TAC", "1019"))], ["10.23"; 2]);
    assert_eq!(
        [with(ships(Germany, "4 SURF", "0520")), game.verdict(engage(&[tac(Germany, "2 TAC", "0520")]))],
        ["10.23"; 2]
    );
    game.act(engage(&[
        ships(Germany, "1 SURF", "0719"),
        tac(Germany, "2 TAC", "0520"),
        ships(Germany, "1 CV", "0520"),
    ]));
    game.act(Action::Fly(flight(Britain, "3 TAC", "0717 0719"))).storm();
    assert_eq!(game.sixes([]).salvos(), ["Germany 2 on 5", "Germany 1 on 5", "Britain 3 on 6"]);
    assert_eq!(
        game.sixes([]).salvos(),
        ["Germany 2 on 4", "Germany 1 on 5", "Germany 1 on 4", "Britain 3 on 5", "Britain 2 on 6"]
    );
    game.skip_to("Attack");
    assert_eq!((game.factors(Britain, "spent 0717"), game.factors(Germany, "spent 0520")), (3, 2));
    assert_eq!(game.moored(Germany, "spent 0520"), "1 CV");
}

// rule: 10.23, 10.25
#[test]
fn carriers_with_the_force_support_the_assault_unless_they_have_fought_off_the_port() {
    let dice = |sallies: bool| {
        let mut game = off_cherbourg("4 CV", |it| it.unit(Germany, "1-3 INF", "0719").ships(Germany, "1 SURF", "0719"));
        if sallies {
            game.act(engage(&[ships(Germany, "1 SURF", "0719")])).sixes([]);
        }
        game.storm().sixes([]).volleys()
    };
    assert_eq!(dice(false), ["Britain 4 on 5", "Britain 5 on 6", "Germany 1 on 5"]);
    assert_eq!(dice(true), ["Britain 4 on 5", "Britain 3 on 6", "Germany 1 on 5"]);
}

// rule: 10.27, 6.81
#[test]
fn an_assault_that_has_lost_its_inf_is_called_off_and_is_not_attacked_again_in_the_hex() {
    let mut game = off_cherbourg("1 SURF", |it| it.unit(Germany, "1-3 INF", "0719").ships(Germany, "2 SUB", "0719"));
    game.act(engage(&[ships(Germany, "2 SUB", "0719")])).sixes(0..2).act(assign(&[ships(
        Britain,
        "2 LC",
        "sailing 1",
    )]));
    assert!(game.has_seen(Sailing::Aborted(hex("0719"))));
    assert_eq!([game.done().place_of(0), game.units_in("0617").concat()], ["pool", "4-5 ARM"]);
    assert_eq!([game.moored(Britain, "spent 0617"), game.moored(Germany, "spent 0719")], ["1 SURF, 2 LC", "2 SUB"]);
}
