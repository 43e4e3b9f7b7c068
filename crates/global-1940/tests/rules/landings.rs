//! Amphibious assault and bombardment.

use crate::support::*;

const BEACH: &str = "Normandy Bordeaux";

/// German ships come from zone 112 to land an infantry and a tank in Normandy, which two infantry hold.
fn assault(fixture: Fixture, escort: &str) -> Game {
    let fixture = fixture.put(Germany, "transport", "112").put(Germany, escort, "112").put(France, "2 infantry", BEACH);
    let is_contested = fixture.position.groups(space("110")).next().is_some();
    let mut game = fixture.put(Germany, "infantry, tank", "Denmark").combat_move(Germany);
    if is_contested {
        game.go(escort, "112 > 110");
    }
    game.lift("infantry, tank", "Denmark > 112 > 110 > Normandy Bordeaux");
    if !is_contested && !escort.is_empty() {
        game.go(escort, "112 > 110");
    }
    game
}

// rule: base:amphibious
#[test]
fn troops_land_once_the_sea_battle_is_won_and_fight_beside_those_who_came_by_land_and_air() {
    let fixture = Fixture::base().put(Uk, "destroyer", "110").put(Germany, "artillery, 2 fighter", "Holland Belgium");
    let mut game = assault(fixture, "destroyer");
    game.go("fighter", "Holland Belgium > 110").send("artillery, fighter", "Holland Belgium", BEACH).done();
    game.exchange(1, 0).exchange(2, 0);
    assert_eq!(
        [&game.throws()[0], &game.throws()[2]],
        ["Germany Attack: 1 at 2, 1 at 3", "Germany Attack: 2 at 2, 2 at 3"]
    );
    assert_eq!(
        (game.holder(BEACH), game.units(Germany, "110")),
        (Some(Germany), "fighter, transport, destroyer".into())
    );
}

// rule: base:amphibious, base:transports
#[test]
fn after_a_retreat_at_sea_the_troops_stay_aboard_and_the_others_fight_at_least_a_round() {
    let fixture = Fixture::base().put(Uk, "destroyer", "110").put(Germany, "artillery", "Holland Belgium");
    let mut game = assault(fixture, "destroyer");
    game.send("artillery", "Holland Belgium", BEACH).done().exchange(0, 0).act(Action::Retreat(Some(space("112"))));
    game.expect("dice 1").exchange(0, 0).act(Action::Retreat(Some(space("Holland Belgium"))));
    assert_eq!(game.units(Germany, "112"), "transport+infantry+tank, destroyer");
    assert_eq!(game.may_lift("tank", "112 > Denmark"), "transports");
}

// rule: base:transports
#[test]
fn a_transport_that_loaded_for_a_landing_does_not_load_again_after_a_retreat() {
    let fixture = Fixture::base().put(Germany, "transport, destroyer", "112").put(Germany, "2 infantry", "Denmark");
    let mut game = fixture.put(Uk, "destroyer", "110").combat_move(Germany);
    game.go("destroyer", "112 > 110").lift("infantry", "Denmark > 112 > 110 > Normandy Bordeaux").done();
    game.exchange(0, 0).act(Action::Retreat(Some(space("112"))));
    assert_eq!((game.may_lift("infantry", "Denmark > 112"), game.holder(BEACH)), ("transports", Some(France)));
}

// rule: base:amphibious
#[test]
fn troops_sink_with_their_transport() {
    let mut game = assault(Fixture::base().put(Uk, "2 cruiser", "110"), "destroyer");
    game.done().exchange(0, 2);
    assert_eq!([game.units(Germany, "110"), game.units(Germany, BEACH), game.units(Germany, "Denmark")], [""; 3]);
}

// rule: base:amphibious
#[test]
fn a_landing_past_a_submarine_needs_a_warship_of_its_own_power() {
    let fixture = Fixture::base().put(Germany, "transport+tank, submarine", "112").put(Uk, "submarine", "110");
    let mut game = fixture.put(Italy, "destroyer", "110").combat_move(Germany);
    let path = "112 > 110 > Normandy Bordeaux";
    assert_eq!(game.may_lift("tank", path), "landings");
    game.go("submarine", "112 > 110").lift("tank", path).act(Action::Engage(space("110"), false)).done();
    assert_eq!((game.holder(BEACH), game.units(Uk, "110")), (Some(Germany), "submarine".into()));
}

// rule: base:amphibious, base:bombardment
#[test]
fn a_submarine_that_submerges_does_not_stop_the_landing_but_its_battle_stops_the_guns() {
    let mut game = assault(Fixture::base().put(Uk, "submarine", "110"), "cruiser");
    assert_eq!(game.done().submerge("submarine").hits(0).throws(), ["Germany Attack: 1 at 1, 1 at 3"]);

    let fixture = Fixture::base().put(Uk, "submarine", "110").put(Germany, "fighter", "Holland Belgium");
    let mut game = assault(fixture, "cruiser");
    game.go("fighter", "Holland Belgium > 110").act(Action::Engage(space("110"), false));
    assert_eq!(game.done().hits(0).throws()[0], "Germany Bombardment: 1 at 3");
}

// rule: base:amphibious, base:retreat
#[test]
fn those_who_came_by_sea_fight_on_when_the_others_retreat() {
    assault(Fixture::base(), "").done().exchange(0, 0).expect("dice 2");

    let mut game = assault(Fixture::base().put(Germany, "artillery, fighter", "Holland Belgium"), "");
    game.send("artillery, fighter", "Holland Belgium", BEACH).done().exchange(0, 0);
    game.act(Action::Retreat(Some(space("Holland Belgium")))).hits(2);
    assert_eq!(game.last_throw(), "Germany Attack: 1 at 1, 1 at 3");
    assert_eq!(
        (game.hits(0).holder(BEACH), game.units(Germany, "Holland Belgium")),
        (Some(Germany), "artillery".into())
    );
}

// rule: base:bombardment, house:two-dice
#[test]
fn one_battleship_or_cruiser_fires_once_for_each_unit_that_lands_and_its_victims_fire_back() {
    for fixture in [Fixture::base(), Fixture::house()] {
        let mut game = assault(fixture.put(France, "fighter", BEACH), "destroyer, 2 cruiser, carrier, battleship");
        game.done().exchange(2, 0).hits(0);
        let first = ["Germany Bombardment: 1 at 3, 1 at 4", "Germany Attack: 1 at 1, 1 at 3"];
        assert_eq!(game.throws(), [first[0], first[1], "France Defence: 2 at 2, 1 at 4", first[1]]);
        assert_eq!(game.units(France, BEACH), "fighter");
    }
}

// rule: base:bombardment
#[test]
fn there_is_no_bombardment_after_a_sea_battle_or_from_another_zone() {
    let mut game = assault(Fixture::base().put(Uk, "destroyer", "110"), "battleship");
    assert_eq!(game.done().exchange(1, 0).hits(0).throws().len(), 3);
    let mut game = assault(Fixture::base().put(Germany, "battleship", "105"), "");
    assert_eq!(game.done().hits(0).throws(), ["Germany Attack: 1 at 1, 1 at 3"]);
}

// rule: base:bombardment
#[test]
fn a_ship_fires_for_one_landing_only_and_then_cannot_move() {
    let fixture = Fixture::base().put(Germany, "2 transport+tank, 2 cruiser", "110").put(France, "infantry", BEACH);
    let mut game = fixture.put(Uk, "infantry", "United Kingdom").combat_move(Germany);
    game.lift("tank", "110 > Normandy Bordeaux").lift("tank", "110 > United Kingdom").done();
    let firing = |ships| Action::Bombard(groups(Germany, ships).into_iter().map(|it| (space("110"), it)).collect());
    game.act(Action::Fight(space(BEACH))).expect("Germany: Bombard");
    assert_eq!(game.verdict(firing("2 cruiser")), "bombardment");
    game.act(firing("cruiser")).exchange(1, 0).expect("Germany: Bombard").act(firing("")).exchange(1, 0);
    assert_eq!(["cruiser", "2 cruiser"].map(|ships| game.may_go(ships, "110 > 112")), [ALLOWED, "moves"]);
}
