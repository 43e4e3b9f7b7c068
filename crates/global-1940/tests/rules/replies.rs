//! Scrambling and kamikaze.

use crate::support::*;

fn scotland(aircraft: &str) -> Fixture {
    Fixture::base().build(AirBase, "Scotland").put(Uk, aircraft, "Scotland").put(Germany, "infantry", "Germany")
}

// rule: base:scramble
#[test]
fn an_air_base_sends_up_to_three_fighters_or_tactical_bombers_which_defend_and_go_home() {
    let mut game = scotland("3 fighter, tactical, bomber").sea_battle("2 cruiser", "", "destroyer");
    game.expect("UK: Scramble");
    assert_eq!(
        ["3 fighter, tactical", "bomber"].map(|it| game.verdict(game.taking_off(it, "Scotland"))),
        ["scramble"; 2]
    );
    game.take_off("2 fighter, tactical", "Scotland").hits(1).lose("fighter", "").hits(2).expect("Germany: Noncombat");
    assert_eq!(game.last_throw(), "UK Defence: 1 at 2, 1 at 3, 2 at 4");
    assert_eq!([game.units(Uk, "111"), game.units(Uk, "Scotland")], ["destroyer", "2 fighter, tactical, bomber"]);
}

// rule: base:scramble, base:bases, house:raids
#[test]
fn it_takes_a_working_air_base_beside_a_zone_that_is_attacked() {
    let is_asked = |fixture: Fixture, damage, at| {
        let fixture = fixture.damaged(AirBase, damage, at).put(Uk, "fighter", at);
        fixture.sea_battle("cruiser", "", "destroyer").asked() == "UK: Scramble"
    };
    assert_eq!([2, 3].map(|damage| is_asked(Fixture::base(), damage, "Scotland")), [true, false]);
    assert_eq!([0, 1].map(|damage| is_asked(Fixture::house(), damage, "Scotland")), [true, false]);
    assert!(!is_asked(Fixture::base(), 0, "United Kingdom"));
    Fixture::base().put(Uk, "fighter", "Scotland").sea_battle("cruiser", "", "destroyer").expect("dice 1");

    let mut game = scotland("fighter").put(Germany, "cruiser", "112").noncombat(Germany);
    assert_eq!(game.go("cruiser", "112 > 111").done().now().power, Ussr);
}

// rule: base:scramble, base:peace
#[test]
fn allies_share_the_three_places_and_must_be_at_war_with_the_attacker() {
    let fixture = scotland("2 fighter").put(France, "2 fighter", "Scotland").put(Usa, "fighter", "Scotland");
    let mut game = fixture.war(Japan, Usa).sea_battle("cruiser", "", "destroyer");
    game.expect("UK: Scramble").take_off("2 fighter", "Scotland").expect("France: Scramble");
    assert_eq!(game.verdict(game.taking_off("2 fighter", "Scotland")), "scramble");
    game.take_off("fighter", "Scotland").expect("dice 1");
}

// rule: base:scramble
#[test]
fn the_limit_is_for_each_base_over_all_of_its_zones() {
    let fixture = scotland("4 fighter").build(AirBase, "United Kingdom").put(Uk, "3 fighter", "United Kingdom");
    let fixture = fixture.put(Germany, "2 cruiser", "118").put(Uk, "destroyer", "109").put(Uk, "destroyer", "119");
    let mut game = fixture.combat_move(Germany);
    game.go("cruiser", "118 > 109").go("cruiser", "118 > 119").done();
    let flight = |base, aircraft| (space(base), groups(Uk, aircraft)[0]);
    game.act(Action::TakeOff(vec![flight("United Kingdom", "3 fighter"), flight("Scotland", "2 fighter")]));
    assert_eq!(["fighter", "2 fighter"].map(|it| game.verdict(game.taking_off(it, "Scotland"))), [ALLOWED, "scramble"]);
}

/// A tank is to land in Scotland, which has only its fighter, and the fighter scrambles.
fn scramble_at_landing(fixture: Fixture, escort: &str) -> Game {
    let mut game = fixture.put(Germany, "transport+tank", "112").put(Germany, escort, "112").combat_move(Germany);
    game.lift("tank", "112 > 111 > Scotland");
    if !escort.is_empty() {
        game.go(escort, "112 > 111");
    }
    game.done().take_off("fighter", "Scotland");
    game
}

// rule: base:scramble, base:amphibious, base:bombardment
#[test]
fn a_scramble_against_a_landing_forces_a_sea_battle_and_misses_the_one_on_land() {
    let mut game = scramble_at_landing(scotland("infantry, 2 fighter"), "battleship");
    game.exchange(1, 0).exchange(0, 0);
    let sea = ["Germany Attack: 1 at 4", "UK Defence: 1 at 4"];
    assert_eq!(game.throws(), [sea[0], sea[1], "Germany Attack: 1 at 3", "UK Defence: 1 at 2, 1 at 4"]);
}

// rule: base:scramble, base:defenceless
#[test]
fn an_unescorted_transport_faces_a_round_of_fire_from_a_scramble_and_may_then_retreat() {
    let mut game = scramble_at_landing(scotland("fighter"), "");
    game.expect("dice 1").hits(0).act(Action::Retreat(Some(space("112"))));
    assert_eq!([game.units(Germany, "112"), game.units(Uk, "Scotland")], ["transport+tank", "fighter"]);
    assert_eq!(scramble_at_landing(scotland("fighter"), "").hits(1).units(Germany, "111"), "");
}

// rule: base:scramble, base:stranded-air
#[test]
fn aircraft_whose_base_has_fallen_have_one_move_to_safety() {
    let survivor = |fixture: Fixture| {
        let fixture = fixture.hold(Germany, "Eire").put(Germany, "infantry", "Eire");
        let mut game = fixture.put(Germany, "cruiser", "108").put(Uk, "destroyer", "109").combat_move(Germany);
        game.go("infantry", "Eire > Scotland").go("cruiser", "108 > 109").done().take_off("fighter", "Scotland");
        game.exchange(0, 1).expect("Germany: Noncombat");
        game.now().everywhere().find(|(_, it)| it.kind() == Kind::Fighter).map(|(at, _)| at)
    };
    assert_eq!(survivor(scotland("fighter")), Some(space("United Kingdom")));
    let occupied = scotland("fighter").hold(Germany, "United Kingdom");
    assert_eq!(survivor(occupied.clone().put(Uk, "carrier", "119")), Some(space("119")));
    assert_eq!(survivor(occupied), None);
}

/// American ships attack a Japanese destroyer in zone 6.
fn off_japan(fixture: Fixture, ships: &str) -> Game {
    let mut game = fixture.world_war().put(Usa, ships, "16").put(Japan, "destroyer", "6").combat_move(Usa);
    game.go(ships, "16 > 6").done();
    game
}

fn dives(game: &Game, tokens: &[(u8, &str)]) -> Action {
    let zone = space("6");
    Action::Kamikaze(
        tokens.iter().map(|&(tokens, ship)| Dive { zone, ship: game.own(ship, zone)[0].1, tokens }).collect(),
    )
}

// rule: base:kamikaze
#[test]
fn each_token_is_named_against_a_surface_warship_and_hits_on_two_before_the_battle() {
    let mut game = off_japan(Fixture::base(), "submarine, transport, destroyer, cruiser");
    game.expect("Japan: Kamikaze");
    for tokens in [&[(1, "submarine")][..], &[(1, "transport")], &[(4, "cruiser"), (3, "destroyer")], &[(0, "cruiser")]]
    {
        assert_eq!(game.verdict(dives(&game, tokens)), "kamikaze", "{tokens:?}");
    }
    game.act(dives(&game, &[(2, "cruiser"), (1, "destroyer")])).roll(&[2, 1, 3]);
    assert_eq!((game.units(Usa, "6"), game.now().kamikaze), ("submarine, transport, destroyer".into(), 3));
    assert_eq!(game.hits(0).last_throw(), "USA Attack: 2 at 2");
}

// rule: base:kamikaze, base:capital-ships
#[test]
fn a_capital_ship_still_takes_two_hits() {
    let mut game = off_japan(Fixture::base(), "carrier, battleship");
    game.act(dives(&game, &[(2, "carrier"), (2, "battleship")])).roll(&[1, 2, 2, 6]);
    assert_eq!(game.units(Usa, "6"), "damaged battleship");
}

// rule: base:kamikaze
#[test]
fn kamikaze_need_a_token_and_a_combat_move_in_one_of_their_zones() {
    off_japan(Fixture::base().with(|it| it.kamikaze = 0), "cruiser").expect("dice 1");
    let fixture = Fixture::base().world_war().put(Usa, "2 cruiser", "16").put(Japan, "destroyer", "7");
    let mut game = fixture.put(Usa, "cruiser", "17").combat_move(Usa);
    game.go("cruiser", "16 > 7").done().exchange(1, 0).go("cruiser", "16 > 6").end_turn();
    assert_eq!(game.now().kamikaze, 6);
}

// rule: base:kamikaze, base:bombardment
#[test]
fn any_token_stops_the_bombardment_from_its_zone() {
    let landing = |tokens: &[(u8, &str)]| {
        let fixture = Fixture::base().world_war().put(Usa, "transport+tank, battleship", "16");
        let mut game = fixture.put(Japan, "infantry", "Korea").combat_move(Usa);
        game.lift("tank", "16 > 6 > Korea").go("battleship", "16 > 6").done().expect("Japan: Kamikaze");
        game.act(dives(&game, tokens)).hits(0);
        game
    };
    assert_eq!(landing(&[]).throws(), ["USA Bombardment: 1 at 4", "USA Attack: 1 at 3"]);
    assert_eq!(landing(&[(1, "battleship")]).hits(0).throws(), ["Japan Kamikaze: 1 at 2", "USA Attack: 1 at 3"]);
}

// rule: base:kamikaze, house:two-dice
#[test]
fn a_battleship_that_a_kamikaze_has_damaged_throws_one_die_from_the_first_round() {
    let dice = |face| {
        let mut game = off_japan(Fixture::house().put(Japan, "fighter, carrier", "6"), "battleship");
        game.act(dives(&game, &[(1, "battleship")])).roll(&[face]).hits(0).last_throw()
    };
    assert_eq!([dice(3), dice(2)], ["USA Attack: 2 at 4", "USA Attack: 1 at 4"]);
}
