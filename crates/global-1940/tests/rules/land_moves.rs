//! Land units in the two move phases.

use crate::support::*;

fn east(units: &str) -> Fixture {
    Fixture::base().war(Germany, Ussr).put(Germany, units, "Poland")
}

const THROUGH: &str = "Poland > Baltic States > Belarus";

// rule: base:combat-move
#[test]
fn a_combat_move_ends_in_a_battle_or_a_capture_and_no_die_falls_until_all_are_made() {
    let mut game = east("2 infantry, tank").put(Ussr, "infantry", "Baltic States").combat_move(Germany);
    assert_eq!(["infantry", "tank"].map(|it| game.may_go(it, "Poland > Germany")), ["combat move"; 2]);
    game.go("infantry", "Poland > Baltic States")
        .go("infantry", "Poland > Eastern Poland")
        .expect("Germany: CombatMove");
    assert_eq!(game.may_go("infantry", "Baltic States > Belarus"), "moves");
    assert_eq!(game.holder("Eastern Poland"), Some(Ussr));
    assert_eq!(game.done().expect("dice 1").holder("Eastern Poland"), Some(Germany));
}

// rule: base:combat-move, base:noncombat
#[test]
fn tanks_and_mechanized_infantry_move_two_spaces_and_other_land_units_one() {
    let units = ["infantry", "artillery", "aaa", "mech", "tank"];
    let mut game = east(&units.join(", ")).combat_move(Germany);
    assert_eq!(["mech", "tank"].map(|it| game.may_go(it, "Poland > Slovakia Hungary > Eastern Poland")), [ALLOWED; 2]);
    assert_eq!(game.may_go("aaa", "Poland > Eastern Poland"), "combat move");
    game.done();
    assert_eq!(units.map(|it| game.may_go(it, "Poland > Germany")), [ALLOWED; 5]);
    let two = units.map(|it| game.may_go(it, "Poland > Germany > Western Germany"));
    assert_eq!(two, ["moves", "moves", "moves", ALLOWED, ALLOWED]);
    assert_eq!(game.may_go("tank", "Poland > Germany > Western Germany > Denmark"), "moves");
    assert_eq!(["Poland > 114", "Poland > Denmark"].map(|it| game.may_go("tank", it)), ["transports", "moves"]);
    game.go("tank", "Poland > Germany").go("tank", "Germany > Western Germany");
    assert_eq!(game.may_go("tank", "Western Germany > Denmark"), "moves");
}

// rule: base:blitz
#[test]
fn a_tank_takes_an_empty_territory_and_goes_on_to_hostile_or_friendly_land() {
    for path in [THROUGH, "Poland > Baltic States > Poland", "Poland > Eastern Poland > Romania"] {
        let mut game = east("tank").put(Ussr, "infantry", "Belarus").combat_move(Germany);
        game.go("tank", path);
        let path = spaces(path);
        assert_eq!(game.now().holder(path[1]), Some(Germany));
        assert_eq!(game.units(Germany, &path[2].to_string()), "tank");
    }
}

// rule: base:blitz, base:combat-move
#[test]
fn any_unit_or_facility_stops_a_blitz() {
    let verdict = |fixture: Fixture| fixture.combat_move(Germany).may_go("tank", THROUGH);
    for unit in ["infantry", "aaa", "fighter"] {
        assert_eq!(verdict(east("tank").put(Ussr, unit, "Baltic States")), "blitz");
    }
    for facility in [MinorFactory, AirBase, NavalBase, RailStation] {
        assert_eq!(verdict(east("tank").build(facility, "Baltic States")), "blitz");
    }
}

// rule: base:blitz
#[test]
fn each_tank_brings_one_mechanized_infantry_along_its_whole_route() {
    let mut game = east("3 mech, tank").combat_move(Germany);
    assert_eq!(["mech", "2 mech, tank"].map(|units| game.may_go(units, THROUGH)), ["blitz"; 2]);
    game.go("mech, tank", THROUGH);
    assert_eq!(game.may_go("mech", THROUGH), "blitz", "the way is not open to those who follow");
    assert_eq!(game.may_go("mech", "Poland > Baltic States"), ALLOWED);
}

// rule: base:noncombat
#[test]
fn units_that_have_moved_or_fought_stay_and_the_others_may_use_land_just_taken() {
    let mut game = east("infantry, 3 tank").combat_move(Germany);
    game.go("tank", "Poland > Eastern Poland").go("tank", "Poland > Baltic States > Poland").done();
    assert_eq!(game.may_go("tank", "Eastern Poland > Poland"), "moves");
    assert_eq!(game.may_go("2 tank", "Poland > Germany"), "moves");
    assert_eq!(game.may_go("tank", THROUGH), "noncombat move");
    game.go("infantry", "Poland > Baltic States").go("tank", "Poland > Eastern Poland > Romania");
}

// rule: base:noncombat
#[test]
fn an_allys_land_is_friendly_and_stays_the_allys() {
    let mut game = Fixture::base().put(Germany, "tank", "Western Germany").noncombat(Germany);
    game.go("tank", "Western Germany > Northern Italy > Southern Italy");
    assert_eq!(["Northern Italy", "Southern Italy"].map(|at| game.holder(at)), [Some(Italy); 2]);
}

#[test]
fn a_move_with_nonsense_in_it_is_refused() {
    let game = east("tank, fighter").noncombat(Germany);
    let march = |units, path| Leg::March { groups: groups(Germany, units), path: spaces(path) };
    for (units, path) in [("", "Poland > Germany"), ("tank", ""), ("tank", "Poland"), ("2 tank", "Poland > Germany")] {
        assert_eq!(game.verdict(Action::Move(vec![march(units, path)])), "units");
    }
    for units in ["0 tank", "tank, tank", "tank, fighter"] {
        assert_eq!(game.verdict(Action::Move(vec![march(units, "Poland > Germany")])), "units");
    }
    assert_eq!(game.verdict(Action::Move(vec![march("tank", "Poland > Germany"); 2])), "units");
    assert_eq!(game.verdict(Action::Move(Vec::new())), "units");
    assert_eq!(game.verdict(Action::Move(vec![Leg::Drop { count: 1, path: Vec::new() }])), "research");
}
