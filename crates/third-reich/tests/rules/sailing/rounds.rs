use super::*;

const BOX: &str = "control Western Approaches";

/// British ships leave Portsmouth for Plymouth, and everything of Germany's in the box attacks them.
pub fn round(british: &str, germans: &str, tac: u8) -> Game {
    let fixture = british.split(", ").fold(channel(), |fixture, ships| fixture.ships(Britain, ships, "0617"));
    let mut forces: Vec<_> = germans.split(", ").map(|it| ships(Germany, it, BOX)).collect();
    let mut fixture = germans.split(", ").fold(fixture, |fixture, ships| fixture.ships(Germany, ships, BOX));
    if tac > 0 {
        fixture = fixture.air(Germany, &format!("{tac} TAC"), BOX);
        forces.push(Target::Air(squadron(Germany, &format!("{tac} TAC"), BOX.parse().unwrap())));
    }
    let mut game = fixture.weigh_anchor();
    game.act(sail(voyage(british, "0617", WESTERN, "0518"))).act(engage(&forces));
    game
}

// rule: 6.3, 6.31
#[test]
fn aircraft_fight_first_on_six_and_then_everything_fires_at_the_ships() {
    let mut game = round("4 SURF, 2 CV", "3 SURF, 1 SUB", 5);
    assert_eq!(game.all_roll(5).salvos(), ["Germany 5 on 6", "Britain 2 on 6"]);
    let at_sea = ["Germany 5 on 5", "Germany 3 on 6", "Germany 1 on 6", "Britain 4 on 6", "Britain 2 on 5"];
    assert_eq!(game.all_roll(4).salvos(), at_sea);
    assert_eq!(game.moored(Britain, "spent 0518"), "4 SURF, 2 CV");
}

// rule: 6.31, 11.91, 13.2
#[test]
fn a_hit_in_the_air_downs_tac_but_costs_a_carrier_a_brp_and_a_die() {
    let mut game = round("4 SURF, 2 CV", "3 SURF", 5);
    game.sixes([0, 5]);
    assert_eq!((game.factors(Germany, "pool"), game.brps_lost(Britain)), (1, 1));
    assert_eq!(game.sixes([]).salvos(), ["Germany 4 on 5", "Germany 3 on 6", "Britain 4 on 6", "Britain 1 on 5"]);
    assert_eq!(game.moored(Britain, "spent 0518"), "4 SURF, 2 CV");
}

// rule: 11.91, 6.32
#[test]
fn hits_in_the_air_beyond_the_carriers_are_ignored_and_never_reach_ships() {
    let mut game = round("4 SURF, 2 CV", "3 SURF", 5);
    game.sixes(0..5).sixes([]);
    assert_eq!((game.brps_lost(Britain), game.moored(Britain, "spent 0518").as_str()), (2, "4 SURF, 2 CV"));
}

// rule: 6.31
#[test]
fn the_firer_places_hits_by_aircraft_and_subs_and_the_owner_those_by_surf() {
    let mut game = round("4 SURF, 2 LC", "1 SURF, 1 SUB", 1);
    assert_eq!(game.sixes(0..3).hailed(), "Germany: Hits");
    assert_eq!(game.verdict(assign(&[ships(Britain, "2 LC", "sailing 0")])), "6.31");
    assert_eq!(game.act(assign(&[ships(Britain, "1 LC", "sailing 0")])).hailed(), "Germany: Hits");
    assert_eq!(game.act(assign(&[ships(Britain, "1 SURF", "sailing 0")])).hailed(), "Britain: Hits");
    game.act(assign(&[ships(Britain, "1 SURF", "sailing 0")]));
    assert_eq!([game.moored(Britain, "spent 0518"), game.moored(Britain, "pool")], ["2 SURF, 1 LC"; 2]);
}

// rule: 6.32
#[test]
fn hits_at_sea_are_simultaneous_and_never_fall_on_tac() {
    let mut game = round("2 SURF", "1 SURF", 2);
    game.all_roll(6);
    assert_eq!((game.moored(Britain, "pool").as_str(), game.moored(Germany, "pool").as_str()), ("2 SURF", "1 SURF"));
    assert_eq!((game.factors(Germany, BOX), game.hailed().as_str()), (2, "Britain: Sail"));
}

// rule: 6.32, 6.74b
#[test]
fn subs_in_a_landing_hex_fight_like_other_ships_and_can_be_sunk() {
    let fixture = channel().unit(Britain, "3-4 INF", "0617").ships(Britain, "2 LC", "0617");
    let mut game = fixture.ships(Britain, "1 SURF", "0617").ships(Germany, "2 SUB", "0719").d_day();
    game.act(sail(invasion("1 SURF", &[("2 LC", &[0])], "0719")))
        .done()
        .act(engage(&[ships(Germany, "2 SUB", "0719")]));
    assert_eq!(game.sixes([2]).moored(Germany, "pool"), "1 SUB");
}
