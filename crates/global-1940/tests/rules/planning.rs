//! "These units, to that space": the routes and loads that the planner works out.

use crate::support::*;

// rule: base:blitz
#[test]
fn tanks_blitz_on_their_way_to_an_attack_or_to_friendly_land_or_back_to_where_they_were() {
    let fixture = Fixture::base().war(Germany, Ussr).put(Germany, "mech, tank", "Poland");
    let fixture = fixture.put(Ussr, "infantry", "Baltic States").put(Ussr, "infantry", "Belarus");
    for to in ["Belarus", "Romania", "Slovakia Hungary", "Poland"] {
        let mut game = fixture.clone().combat_move(Germany);
        game.send("mech, tank", "Poland", to);
        assert_eq!(
            (game.holder("Eastern Poland"), game.units(Germany, to)),
            (Some(Germany), "mech, tank".into()),
            "{to}"
        );
    }
    let mut game = fixture.combat_move(Germany);
    assert_ne!(game.may_send("tank", "Poland", "Germany"), ALLOWED);
    assert_eq!(game.send("tank", "Poland", "Baltic States").holder("Eastern Poland"), Some(Ussr));
}

#[test]
fn troops_are_loaded_on_as_few_transports_as_will_do() {
    let fixture =
        Fixture::base().put(Germany, "3 transport", "114").put(Germany, "2 infantry, artillery, 3 tank", "Germany");
    let mut game = fixture.noncombat(Germany);
    assert_eq!(game.may_send("artillery, 3 tank", "Germany", "Norway"), "transports");
    game.send("2 infantry, artillery, tank", "Germany", "Norway");
    assert_eq!(game.units(Germany, "Norway"), "2 infantry, artillery, tank");
    assert_eq!([game.units(Germany, "113"), game.units(Germany, "114")], ["2 transport", "transport"]);
}

#[test]
fn ships_and_aircraft_go_round_what_is_closed_to_them() {
    let fixture = Fixture::base().put(Germany, "cruiser", "107").put(Uk, "destroyer", "108");
    let mut game = fixture.put(Germany, "fighter", "Romania").noncombat(Germany);
    game.send("cruiser", "107", "118").send("fighter", "Romania", "Northern Italy");
    assert_eq!([game.units(Germany, "118"), game.units(Germany, "Northern Italy")], ["cruiser", "fighter"]);
}

#[test]
fn a_move_that_cannot_be_made_is_explained_by_the_rule_in_its_way() {
    let fixture = Fixture::base().put(Italy, "cruiser", "92").put(Italy, "infantry, fighter", "Poland");
    let game = fixture.noncombat(Italy);
    assert_eq!(game.may_send("cruiser", "92", "91"), "canals");
    assert_eq!(game.may_send("infantry", "Poland", "Western Germany"), "moves");
    assert_eq!(game.may_send("fighter", "Poland", "Belarus"), "peace");
}
