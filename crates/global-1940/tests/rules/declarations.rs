//! Who may declare war, and when.

use crate::support::*;

/// Those on whom a power could declare as its combat move opens.
fn targets(fixture: Fixture, power: Power) -> Vec<Power> {
    let game = fixture.put(power, "infantry", if power.is_axis() { "Korea" } else { "Szechwan" }).combat_move(power);
    Power::PLAYERS.into_iter().filter(|&on| game.may_declare(on) == ALLOWED).collect()
}

/// The wars that a declaration starts.
fn wars(fixture: Fixture, by: Power, on: Power) -> Vec<(Power, Power)> {
    let before = fixture.position.wars.clone();
    fixture.combat_move(by).declare(on).now().wars.difference(&before).copied().collect()
}

// rule: base:declare-axis
#[test]
fn the_axis_may_declare_on_anyone_from_the_first_turn() {
    for fixture in [Fixture::base(), Fixture::house()] {
        assert_eq!(targets(fixture.clone(), Germany), [Ussr, Usa, China]);
        assert_eq!(targets(fixture.clone(), Italy), [Ussr, Usa, China]);
        assert_eq!(targets(fixture, Japan), [Ussr, Usa, Uk, Anzac, France]);
    }
}

// rule: base:declare-axis
#[test]
fn each_war_is_separate_but_for_japans_with_the_uk_anzac_and_the_dutch() {
    for (by, on) in [(Germany, Ussr), (Italy, Usa), (Germany, China), (Japan, France), (Japan, Ussr), (Japan, Usa)] {
        assert_eq!(wars(Fixture::base(), by, on), [(by, on)]);
    }
    for on in [Uk, Anzac] {
        assert_eq!(wars(Fixture::base(), Japan, on), [(Japan, Uk), (Japan, Anzac)]);
    }
    let mut game = Fixture::base().put(Japan, "transport+infantry", "42").combat_move(Japan);
    assert_eq!(game.may_lift("infantry", "42 > Java"), "peace");
    assert_eq!(game.declare(Anzac).may_lift("infantry", "42 > Java"), ALLOWED);
}

// rule: base:declare-axis, base:turn-order
#[test]
fn war_is_declared_before_the_first_combat_move() {
    let mut game = Fixture::base().put(Germany, "infantry", "Western Germany").combat_move(Germany);
    assert_eq!(game.go("infantry", "Western Germany > France").may_declare(Ussr), "war");
}

// rule: base:declare-ussr
#[test]
fn the_ussr_may_fight_japan_at_any_time_and_germany_or_italy_from_its_fourth_turn() {
    for fixture in [Fixture::base(), Fixture::house()] {
        assert_eq!(targets(fixture.clone(), Ussr), [Japan]);
        assert_eq!(targets(fixture.clone().round(3).war(Japan, Ussr), Ussr), []);
        assert_eq!(targets(fixture.round(4), Ussr), [Germany, Japan, Italy]);
    }
}

/// Germany takes a territory from the sea in the first round.
fn invade(fixture: Fixture, path: &str) -> Game {
    let fixture = fixture.put(Germany, "transport+infantry", &path[..3]).put(Usa, "infantry", "Alaska");
    let mut game = fixture.combat_move(Germany);
    game.lift("infantry", path).end_turn();
    game
}

// rule: base:declare-ussr
#[test]
fn the_ussr_may_enter_early_once_it_is_attacked_in_europe_or_london_falls() {
    assert_eq!(targets(Fixture::base().war(Italy, Ussr), Ussr), [Germany, Japan]);
    assert_eq!(targets(Fixture::base().war(Germany, Ussr), Ussr), [Japan, Italy]);
    for fixture in [Fixture::base(), Fixture::house()] {
        assert_eq!(invade(fixture.clone(), "110 > United Kingdom").may_declare(Germany), ALLOWED);
        assert_eq!(invade(fixture, "111 > Scotland").may_declare(Germany), "Soviet entry");
    }
}

// rule: base:declare-usa
#[test]
fn an_unprovoked_usa_may_first_declare_as_it_collects_its_third_income() {
    assert_eq!(targets(Fixture::base().round(3), Usa), []);
    assert_eq!(targets(Fixture::base().round(4), Usa), [Germany, Japan, Italy]);
    assert_ne!(Fixture::base().round(2).phase(Usa, Phase::Income).asked(), "USA: Entry");

    let mut game = Fixture::base().round(3).phase(Usa, Phase::Income);
    game.expect("USA: Entry").declare(Japan).declare(Germany).done();
    assert_eq!(game.gained(Economy::Usa, Cause::Objectives), 25);
    let mut game = Fixture::base().round(3).phase(Usa, Phase::Income);
    assert!(!game.done().now().has_a_war(Usa), "it may stay out");
}

// rule: base:declare-usa, house:usa-war
#[test]
fn a_declaration_on_the_usa_or_by_japan_on_the_uk_or_anzac_frees_the_usa_at_once() {
    for fixture in [Fixture::base(), Fixture::house()] {
        let next_turn = |by, on| {
            let mut game = fixture.clone().put(Usa, "infantry", "Alaska").combat_move(by);
            game.declare(on).skip_to("USA: CombatMove");
            Side::Axis.powers().filter(|&axis| game.may_declare(axis) == ALLOWED).collect::<Vec<_>>()
        };
        assert_eq!(next_turn(Germany, Usa), [Japan, Italy]);
        assert_eq!(next_turn(Japan, Usa), [Germany, Italy]);
        assert_eq!(next_turn(Japan, Uk), [Germany, Japan, Italy]);
        assert_eq!(next_turn(Japan, Anzac), [Germany, Japan, Italy]);
        assert_eq!([next_turn(Japan, France), next_turn(Japan, Ussr), next_turn(Germany, Ussr)], [[]; 3]);
    }
}

// rule: base:declare-usa, house:usa-war
#[test]
fn the_fall_of_london_or_of_canadian_land_frees_the_usa_only_in_the_base_game() {
    let verdict = |fixture, path| invade(fixture, path).skip_to("USA: CombatMove").may_declare(Japan);
    for path in ["110 > United Kingdom", "106 > Quebec"] {
        assert_eq!((verdict(Fixture::base(), path), verdict(Fixture::house(), path)), (ALLOWED, "US entry"));
    }
    assert_eq!(verdict(Fixture::base(), "111 > Scotland"), "US entry");
}

// rule: base:declare-usa
#[test]
fn americas_three_factories_become_major_when_it_goes_to_war() {
    let mut game = Fixture::set_up("base").combat_move(Japan);
    game.declare(Uk);
    assert_eq!(game.damage(MinorFactory, "Eastern United States"), Some(0));
    game.declare(Usa);
    for at in ["Eastern United States", "Central United States", "Western United States"] {
        assert_eq!((game.damage(MinorFactory, at), game.damage(MajorFactory, at)), (None, Some(0)));
    }
}

// rule: house:usa-war, base:declare-usa
#[test]
fn under_the_house_rules_the_usa_declares_attacks_and_uses_its_new_factories_in_its_third_turn() {
    assert_eq!(targets(Fixture::house().round(2), Usa), []);
    assert_ne!(Fixture::house().round(3).phase(Usa, Phase::Income).asked(), "USA: Entry");

    let fixture = Fixture::house().round(3).ipcs(Economy::Usa, 30).build(MinorFactory, "Western United States");
    let mut game = fixture.put(Usa, "cruiser", "26").put(Japan, "transport", "25").turn(Usa);
    game.buy("10 infantry").declare(Japan).go("cruiser", "26 > 25").skip_to("Mobilize");
    assert_eq!(game.units(Japan, "25"), "");
    game.place("10 infantry", "Western United States");
    assert_eq!(game.gained(Economy::Usa, Cause::Purchase), -30);
}

// rule: base:declare-uk
#[test]
fn the_uk_and_anzac_go_to_war_with_japan_together_which_does_not_free_the_usa() {
    for by in [Uk, Anzac] {
        assert_eq!(wars(Fixture::base(), by, Japan), [(Japan, Uk), (Japan, Anzac)]);
        let mut game = Fixture::base().put(Usa, "infantry", "Alaska").combat_move(by);
        assert_eq!(game.declare(Japan).skip_to("USA: CombatMove").may_declare(Japan), "US entry");
    }
}

// rule: base:declare-uk
#[test]
fn france_declares_on_japan_alone_and_china_on_a_european_power_that_has_come() {
    assert_eq!(wars(Fixture::base(), France, Japan), [(Japan, France)]);
    assert_eq!(targets(Fixture::house(), France), [Japan]);
    assert_eq!(targets(Fixture::base().round(9).put(Germany, "tank", "Korea"), China), []);
    assert_eq!(targets(Fixture::base().put(Germany, "fighter", "Manchuria"), China), [Germany]);
    assert_eq!(targets(Fixture::base().hold(Italy, "Burma").put(Italy, "tank", "Burma"), China), [Italy]);
}

// rule: house:uk-war
#[test]
fn under_the_house_rules_the_uk_and_anzac_wait_for_their_third_turn_unless_japan_strikes() {
    for power in [Uk, Anzac] {
        assert_eq!(targets(Fixture::house().round(2), power), []);
        assert_eq!(targets(Fixture::house().round(3), power), [Japan]);
    }
    let mut game = Fixture::house().put(Uk, "infantry", "Kwangtung").combat_move(Japan);
    game.declare(Uk).skip_to("UK: CombatMove");
    assert_eq!(game.may_go("infantry", "Kwangtung > Kwangsi"), ALLOWED);
}
