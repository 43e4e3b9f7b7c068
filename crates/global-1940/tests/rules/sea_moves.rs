//! Ships in the two move phases.

use crate::support::*;

fn atlantic(ships: &str, enemies: &str) -> Fixture {
    Fixture::base().put(Germany, ships, "107").put(Uk, enemies, "108")
}

// rule: base:hostile-zones, base:sea-move
#[test]
fn only_an_enemy_surface_warship_makes_a_zone_hostile() {
    for (enemy, is_hostile) in [
        ("destroyer", true),
        ("cruiser", true),
        ("carrier", true),
        ("damaged battleship", true),
        ("submarine", false),
        ("transport", false),
    ] {
        let mut game = atlantic("cruiser", enemy).put(Uk, "destroyer", "109").combat_move(Germany);
        assert_eq!(game.may_go("cruiser", "107 > 108 > 109"), if is_hostile { "hostile zones" } else { ALLOWED });
        game.done();
        for path in ["107 > 108", "107 > 108 > 118"] {
            assert_eq!(game.may_go("cruiser", path), if is_hostile { "noncombat move" } else { ALLOWED }, "{enemy}");
        }
    }
}

// rule: base:sea-move, base:bases, house:sea-profiles, house:raids
#[test]
fn every_ship_moves_two_zones_or_three_from_a_working_naval_base_of_its_side() {
    for (fixture, worn, broken) in [(Fixture::base(), 2, 3), (Fixture::house(), 0, 1)] {
        for ship in ["submarine", "transport", "destroyer", "cruiser", "carrier", "battleship"] {
            let verdicts = |damage, path: &str| {
                let game = fixture.clone().damaged(NavalBase, damage, "Southern Italy").put(Germany, ship, &path[..2]);
                let game = game.noncombat(Germany);
                [12, 17, 22].map(|length| game.may_go(ship, &path[..length]))
            };
            assert_eq!(verdicts(worn, "95 > 96 > 98 > 99 > 97"), [ALLOWED, ALLOWED, "moves"]);
            assert_eq!(verdicts(worn, "97 > 96 > 94 > 92 > 93"), [ALLOWED, ALLOWED, "moves"]);
            assert_eq!(verdicts(broken, "95 > 96 > 98 > 99 > 97"), [ALLOWED, "moves", "moves"]);
            assert_eq!(verdicts(worn, "96 > 95 > 94 > 92 > 93"), [ALLOWED, "moves", "moves"]);
        }
    }
}

// rule: base:bases
#[test]
fn a_base_gives_nothing_in_the_turn_of_its_capture() {
    let fixture = Fixture::base().build(NavalBase, "Normandy Bordeaux").put(Germany, "cruiser", "105");
    assert_eq!(fixture.land_battle("infantry", "").may_go("cruiser", "105 > 104 > 103 > 102"), "moves");
}

// rule: base:combat-move, base:sea-move, house:sea-profiles
#[test]
fn ships_sail_in_the_combat_move_only_with_cause_and_into_a_battle_only_with_something_that_attacks() {
    let mut game = atlantic("transport, cruiser, carrier", "destroyer").combat_move(Germany);
    assert_eq!(game.may_go("cruiser", "107 > 117"), "combat move");
    assert_eq!(["transport", "carrier"].map(|ship| game.may_go(ship, "107 > 108")), ["hostile zones"; 2]);
    game.go("cruiser", "107 > 108").go("transport, carrier", "107 > 108");

    let game = atlantic("transport, cruiser", "submarine").combat_move(Germany);
    assert_eq!(["transport", "transport, cruiser"].map(|it| game.may_go(it, "107 > 108")), ["combat move", ALLOWED]);

    let mut game = Fixture::house().sea_battle("carrier", "", "destroyer");
    assert_eq!(game.hits(0).last_throw(), "Germany Attack: 1 at 1");
}

// rule: base:sea-move
#[test]
fn ships_that_stop_among_submarines_and_transports_fight_all_of_them_or_none() {
    let mut game = atlantic("destroyer", "submarine, transport").combat_move(Germany);
    game.go("destroyer", "107 > 108");
    assert_eq!(game.verdict(Action::Engage(space("108"), false)), "combat move");
    assert_eq!(game.done().exchange(1, 0).units(Uk, "108"), "");

    let sharing = Fixture::base().put(Germany, "destroyer", "108").put(Uk, "submarine, transport", "108");
    let mut game = sharing.clone().combat_move(Germany);
    assert_eq!(game.done().expect("Germany: Noncombat").may_go("destroyer", "108 > 107"), ALLOWED);
    sharing.combat_move(Germany).act(Action::Engage(space("108"), true)).done().expect("dice 1");
}

// rule: base:sea-move, base:noncombat
#[test]
fn ships_that_start_in_a_hostile_zone_fight_or_leave_and_then_move_no_more() {
    let fixture = Fixture::base().put(Germany, "3 cruiser", "108").put(Uk, "destroyer", "108");
    let mut game = fixture.clone().combat_move(Germany);
    game.go("cruiser", "108 > 107").go("cruiser", "108 > 118 > 108").done().exchange(1, 0);
    assert_eq!(game.throws()[0], "Germany Attack: 2 at 3");
    assert_eq!([game.may_go("cruiser", "107 > 106"), game.may_go("cruiser", "108 > 107")], ["moves"; 2]);

    fixture.combat_move(Germany).go("3 cruiser", "108 > 107").done().expect("Germany: Noncombat");
}

// rule: base:noncombat
#[test]
fn a_zone_that_has_been_cleared_is_open_in_the_noncombat_move() {
    let mut game = atlantic("transport, cruiser", "destroyer").combat_move(Germany);
    game.go("cruiser", "107 > 108").done().exchange(1, 0).go("transport", "107 > 108 > 118");
}

// rule: base:submarine-move
#[test]
fn a_submarine_goes_through_hostile_zones_but_stops_for_a_destroyer() {
    let through = "107 > 108 > 109";
    for (enemy, verdict) in [("battleship, cruiser, carrier", ALLOWED), ("destroyer", "hostile zones")] {
        let game = atlantic("submarine", enemy).put(Uk, "transport", "109").combat_move(Germany);
        assert_eq!(game.may_go("submarine", through), verdict);
        assert_eq!(atlantic("submarine", enemy).noncombat(Germany).may_go("submarine", through), verdict);
    }
    let mut game = atlantic("submarine", "destroyer").noncombat(Germany);
    assert_eq!(game.go("submarine", "107 > 108").may_go("submarine", "108 > 118"), "moves");
    assert!(game.end_turn().throws().is_empty());

    let at_peace = atlantic("submarine", "").put(Usa, "destroyer", "108");
    assert_eq!(at_peace.noncombat(Germany).may_go("submarine", through), ALLOWED);
}
