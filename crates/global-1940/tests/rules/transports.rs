//! Loading and unloading.

use crate::support::*;

fn baltic() -> Fixture {
    Fixture::base().put(Germany, "transport", "114").put(
        Germany,
        "3 infantry, mech, artillery, tank, aaa, fighter",
        "Poland",
    )
}

// rule: base:transports
#[test]
fn a_transport_holds_any_one_land_unit_and_an_infantry() {
    let game = baltic().noncombat(Germany);
    for load in ["2 infantry", "infantry, mech", "infantry, artillery", "tank, infantry", "infantry, aaa"] {
        assert_eq!(game.may_lift(load, "Poland > 114"), ALLOWED, "{load}");
    }
    for load in ["3 infantry", "artillery, tank", "mech, aaa", "fighter"] {
        assert_eq!(game.may_lift(load, "Poland > 114"), "transports", "{load}");
    }
}

// rule: base:transports
#[test]
fn it_loads_before_during_and_after_its_move_and_its_cargo_may_stay_aboard() {
    let mut game = baltic().put(Germany, "infantry", "Denmark").put(Germany, "infantry", "Norway").noncombat(Germany);
    assert_eq!(game.may_lift("infantry", "Denmark > 114"), "transports");
    assert_eq!(game.may_lift("infantry", "Denmark > 114 > 113 > 112 > Western Germany"), ALLOWED);
    assert_eq!(game.may_lift("tank", "Poland > 114 > 113 > 112 > 125 > Norway"), "moves");
    game.lift("tank", "Poland > 114 > 113").go("transport", "113 > 112").lift("infantry", "Norway > 112");
    assert_eq!(game.may_go("transport", "112 > 125"), "moves");
    game.end_turn().skip_to("Germany: Noncombat").lift("infantry, tank", "112 > 110 > Holland Belgium");
    assert_eq!([game.units(Germany, "110"), game.units(Germany, "Holland Belgium")], ["transport", "infantry, tank"]);
}

// rule: base:transports
#[test]
fn it_unloads_into_one_territory_which_ends_its_turn() {
    let mut game = baltic().put(Germany, "artillery", "Denmark").noncombat(Germany);
    game.lift("infantry, tank", "Poland > 114 > 113");
    assert_eq!(game.may_lift("tank", "113 > Poland"), "transports");
    game.lift("tank", "113 > Norway");
    assert_eq!(
        [game.may_lift("infantry", "113 > Denmark"), game.may_lift("artillery", "Denmark > 113")],
        ["transports"; 2]
    );
    assert_eq!(game.may_go("transport", "113 > 112"), "moves");
}

// rule: base:transports
#[test]
fn boarding_or_landing_is_a_land_units_whole_move() {
    let mut game = baltic().noncombat(Germany);
    assert_eq!(game.go("tank", "Poland > Germany").may_lift("tank", "Germany > 114"), "transports");
    game.lift("mech", "Poland > 114 > 113 > Denmark");
    assert_eq!(game.may_go("mech", "Denmark > Western Germany"), "moves");
}

// rule: base:transports, base:hostile-zones
#[test]
fn it_neither_loads_nor_unloads_in_a_hostile_zone_but_ignores_submarines() {
    let verdicts = |enemy| {
        let game = Fixture::base().put(Germany, "transport+tank", "114").put(Germany, "infantry", "Poland");
        let game = game.put(Uk, enemy, "114").noncombat(Germany);
        [game.may_lift("infantry", "Poland > 114"), game.may_lift("tank", "114 > Poland")]
    };
    assert_eq!((verdicts("destroyer"), verdicts("submarine")), (["transports"; 2], [ALLOWED; 2]));
}

// rule: base:transports, base:combat-move
#[test]
fn all_that_boards_in_the_combat_move_must_land_in_an_assault() {
    let mut game = baltic().war(Germany, Ussr).combat_move(Germany);
    assert_eq!(game.may_lift("infantry", "Poland > 114"), "landings");
    assert_eq!(game.may_lift("infantry", "Poland > 114 > Germany"), "combat move");
    assert_eq!(game.may_lift("infantry, aaa", "Poland > 114 > 115 > Vyborg"), "combat move");
    let Action::Move(mut legs) = game.lifting("infantry, tank", "Poland > 114 > 115 > Vyborg") else { unreachable!() };
    if let Leg::Lift(lift) = &mut legs[0] {
        lift.landing = Some((space("Vyborg"), vec![Kind::Tank]));
    }
    assert_eq!(game.verdict(Action::Move(legs)), "landings");

    game = Fixture::base().put(Germany, "transport+infantry+aaa", "110").combat_move(Germany);
    game.lift("infantry", "110 > Normandy Bordeaux").done();
    assert_eq!(game.units(Germany, "110"), "transport+aaa", "what was aboard already may stay");
    assert_eq!(game.may_lift("aaa", "110 > Normandy Bordeaux"), "transports", "it unloads in one phase only");
}

// rule: base:transports
#[test]
fn after_a_battle_a_transport_loads_or_unloads_but_not_both() {
    let battle = || {
        let fixture = Fixture::base().hold(Germany, "Scotland").put(Germany, "infantry", "Scotland");
        let mut game = fixture.sea_battle("transport+tank, cruiser", "", "destroyer");
        game.exchange(1, 0);
        game
    };
    assert_eq!(battle().may_lift("infantry", "Scotland > 111 > Scotland"), "transports");
    assert_eq!(battle().lift("infantry", "Scotland > 111").may_lift("tank", "111 > Scotland"), "transports");
    assert_eq!(battle().lift("tank", "111 > Scotland").may_lift("infantry", "Scotland > 111"), "transports");
}

// rule: base:transports, base:retreat
#[test]
fn a_transport_that_has_retreated_may_load_but_not_unload() {
    let mut game =
        Fixture::base().put(Germany, "infantry", "Norway").sea_battle("transport+tank, cruiser", "", "destroyer");
    game.exchange(0, 0).act(Action::Retreat(Some(space("112"))));
    assert_eq!(
        [game.may_lift("tank", "112 > Norway"), game.may_lift("infantry", "Norway > 112")],
        ["transports", ALLOWED]
    );
}

// rule: base:transports, base:sea-move
#[test]
fn a_transport_that_has_fled_a_hostile_zone_does_nothing_more() {
    let fixture = Fixture::base().put(Germany, "transport+tank", "111").put(Uk, "destroyer", "111");
    let mut game = fixture.put(Germany, "infantry", "Norway").combat_move(Germany);
    game.go("transport", "111 > 112").done();
    assert_eq!([game.may_lift("tank", "112 > Norway"), game.may_lift("infantry", "Norway > 112")], ["transports"; 2]);
}

// rule: base:allied-transports
#[test]
fn troops_board_an_allys_transport_sail_in_its_turn_and_land_in_their_next() {
    let mut game = Fixture::base().put(Italy, "transport", "113").put(Germany, "tank", "Denmark").noncombat(Germany);
    assert_eq!(game.may_lift("tank", "Denmark > 113 > 114"), "allied transports");
    assert_eq!(game.may_lift("tank", "Denmark > 113 > Norway"), "transports");
    assert_eq!(game.lift("tank", "Denmark > 113").may_lift("tank", "113 > Norway"), "transports");

    game.skip_to("Italy: Noncombat").go("transport", "113 > 114");
    assert_eq!(game.may_lift("tank", "114 > Poland"), "transports");
    game.skip_to("Germany: Noncombat").lift("tank", "114 > Poland");
    assert_eq!([game.units(Germany, "Poland"), game.units(Italy, "114")], ["tank", "transport"]);
}

// rule: base:allied-transports, base:amphibious
#[test]
fn troops_may_assault_from_an_allys_transport_if_their_own_side_clears_the_zone() {
    let assault = |enemy| {
        let fixture = Fixture::base().put(Italy, "transport+Germany tank", "111").put(Uk, enemy, "111");
        let mut game = fixture.put(Germany, "destroyer", "112").combat_move(Germany);
        game.go("destroyer", "112 > 111").lift("tank", "111 > Scotland").done();
        game
    };
    assert_eq!(assault("destroyer").exchange(1, 1).holder("Scotland"), Some(Germany));
    for enemy in ["destroyer", "submarine"] {
        let mut game = assault(enemy);
        game.exchange(0, 1);
        assert_eq!((game.holder("Scotland"), game.units(Italy, "111")), (Some(Uk), "transport+Germany tank".into()));
    }
}
