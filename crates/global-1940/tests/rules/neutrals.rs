//! Neutrals, Mongolia and the Dutch.

use crate::support::*;

const MONGOLIA: [&str; 6] = ["Buyant-Uhaa", "Central Mongolia", "Dzavhan", "Olgiy", "Tsagaan Olom", "Ulaanbaatar"];

fn leaning(game: &Game, at: &str) -> Option<Leaning> {
    game.now().spaces[space(at)].neutral
}

// rule: base:friendly-neutrals
#[test]
fn a_land_unit_claims_a_friendly_neutral_with_its_army_and_its_income() {
    let mut game = Fixture::base().put(Germany, "2 tank, aaa, fighter", "Romania").combat_move(Germany);
    assert_eq!(game.may_go("tank", "Romania > Bulgaria"), "neutrals", "it cannot be attacked");
    game.done();
    assert_eq!(game.may_go("aaa", "Romania > Bulgaria"), "neutrals");
    assert_eq!(game.may_go("fighter", "Romania > Bulgaria > Albania"), "neutrals");
    assert_eq!(game.may_go("tank", "Romania > Bulgaria > Albania"), "neutrals");
    game.go("tank", "Romania > Bulgaria");
    assert_eq!((game.holder("Bulgaria"), game.units(Germany, "Bulgaria")), (Some(Germany), "4 infantry, tank".into()));
    assert_eq!(["tank", "infantry"].map(|unit| game.may_go(unit, "Bulgaria > Albania")), ["moves"; 2]);
    assert_eq!(game.end_turn().gained(Economy::Germany, Cause::Income), 31);
}

// rule: base:friendly-neutrals
#[test]
fn in_the_turn_of_the_claim_others_may_follow_but_not_go_through_or_land() {
    let mut game = Fixture::base().put(Germany, "infantry, tank, aaa, fighter", "Romania").noncombat(Germany);
    game.go("infantry", "Romania > Bulgaria").go("aaa", "Romania > Bulgaria");
    assert_eq!(game.may_go("fighter", "Romania > Bulgaria"), "neutrals");
    assert_eq!(game.may_go("fighter", "Romania > Bulgaria > Albania"), "neutrals");
    assert_eq!(game.may_go("tank", "Romania > Bulgaria > Albania"), "neutrals");
    assert_eq!(game.go("tank", "Romania > Bulgaria").may_go("tank", "Bulgaria > Albania"), "moves");
    assert_eq!(game.end_turn().skip_to("Germany: Noncombat").may_go("fighter", "Romania > Bulgaria"), ALLOWED);
}

// rule: base:friendly-neutrals
#[test]
fn troops_from_a_transport_claim_a_neutral_too() {
    let mut game = Fixture::base().put(Uk, "transport+infantry+aaa", "80").noncombat(Uk);
    assert_eq!(game.may_lift("aaa", "80 > Persia"), "neutrals");
    game.lift("infantry, aaa", "80 > Persia");
    assert_eq!((game.holder("Persia"), game.units(Uk, "Persia")), (Some(Uk), "3 infantry, aaa".into()));
}

// rule: base:unfriendly-neutrals
#[test]
fn an_unfriendly_neutral_is_entered_only_by_an_attack_and_the_other_side_throws_for_its_army() {
    let mut game = Fixture::base().put(Germany, "5 tank, fighter", "Romania").combat_move(Germany);
    assert_eq!(game.may_go("fighter", "Romania > Yugoslavia > Northern Italy > France"), "neutrals");
    game.go("5 tank", "Romania > Yugoslavia").done().exchange(5, 1);
    assert_eq!(game.throws(), ["Germany Attack: 5 at 3", "UK Defence: 5 at 2"]);
    assert_eq!((game.holder("Yugoslavia"), leaning(&game, "Spain")), (Some(Germany), Some(Leaning::Strict)));

    let game = Fixture::base().put(Germany, "tank, fighter", "Romania").noncombat(Germany);
    assert_eq!(game.may_go("tank", "Romania > Yugoslavia"), "noncombat move");
    assert_eq!(game.may_go("fighter", "Romania > Yugoslavia > Albania"), "neutrals");
}

/// Germany attacks Yugoslavia, destroys two of its five infantry, and loses its own two.
fn failed_invasion(fixture: Fixture) -> Game {
    let mut game = fixture.put(Germany, "2 infantry", "Romania").combat_move(Germany);
    game.go("2 infantry", "Romania > Yugoslavia").done().exchange(2, 2);
    game
}

// rule: base:unfriendly-neutrals
#[test]
fn after_a_failed_attack_the_survivors_stay_and_aircraft_may_cross() {
    let mut game = failed_invasion(Fixture::base().put(Germany, "fighter", "Romania").put(Italy, "tank", "Albania"));
    assert_eq!((game.holder("Yugoslavia"), game.units(Neutral, "Yugoslavia")), (None, "3 infantry".into()));
    assert_eq!(game.may_go("fighter", "Romania > Yugoslavia > Albania"), ALLOWED);
    game.skip_to("Italy: CombatMove").go("tank", "Albania > Yugoslavia").done().exchange(0, 0);
    assert_eq!(game.last_throw(), "UK Defence: 3 at 2");
}

// rule: base:unfriendly-neutrals, base:friendly-neutrals
#[test]
fn an_invaded_neutral_is_open_to_its_friends_who_may_claim_what_is_left() {
    let fixture = Fixture::base().hold(Uk, "Albania, Bulgaria").put(Uk, "2 tank, 2 fighter", "Albania");
    let mut game = failed_invasion(fixture);
    game.skip_to("UK: Noncombat").go("tank", "Albania > Yugoslavia > Bulgaria").go("fighter", "Albania > Yugoslavia");
    assert_eq!(game.holder("Yugoslavia"), None);
    game.go("tank", "Albania > Yugoslavia").go("fighter", "Albania > Yugoslavia");
    assert_eq!(game.may_go("tank", "Yugoslavia > Bulgaria"), "moves");
    game.end_turn();
    assert_eq!((game.holder("Yugoslavia"), game.units(Neutral, "Yugoslavia")), (Some(Uk), "".into()));
    assert_eq!(game.units(Uk, "Yugoslavia"), "3 infantry, tank, 2 fighter");
}

// rule: base:unfriendly-neutrals, base:blitz
#[test]
fn an_empty_neutral_is_taken_but_not_blitzed() {
    let mut game = Fixture::base().hold(Italy, "Iraq").put(Italy, "tank", "Iraq").combat_move(Italy);
    assert_eq!(game.may_go("tank", "Iraq > Northwest Persia > Persia"), "blitz");
    assert_eq!(game.go("tank", "Iraq > Northwest Persia").done().holder("Northwest Persia"), Some(Italy));
}

// rule: base:unfriendly-neutrals, base:air-range
#[test]
fn aircraft_may_plan_to_come_home_over_a_neutral_that_is_attacked_in_the_same_turn() {
    // With two moves left, the fighter can get out of the zone only by way of Yugoslavia.
    let fixture = Fixture::base().hold(Uk, "Albania, Northern Italy, Southern Italy, Libya, Tobruk, Sardinia, Sicily");
    let fixture = fixture.put(Uk, "destroyer", "97").put(Germany, "infantry", "Romania");
    let fixture = fixture.hold(Uk, "Western Germany, Greater Southern Germany").hold(Germany, "Normandy Bordeaux");
    let mut game =
        fixture.build(AirBase, "Normandy Bordeaux").put(Germany, "fighter", "Normandy Bordeaux").turn(Germany);
    let sortie = "Normandy Bordeaux > France > Northern Italy > 97";
    assert_eq!(game.may_go("fighter", sortie), "aircraft");
    game.go("infantry", "Romania > Yugoslavia").go("fighter", sortie).done();
    game.act(Action::Fight(space("97"))).exchange(1, 0).exchange(0, 1).go("fighter", "97 > Yugoslavia > Romania");
}

// rule: base:strict-neutrals, base:mongolia
#[test]
fn an_attack_on_a_strict_neutral_turns_all_the_others_even_if_it_fails() {
    let strict = |game: &Game, leaning| {
        let was_strict = Space::territories().filter(|&at| game.now().map.site(at).neutral == Some(Leaning::Strict));
        was_strict.filter(|&at| game.now().spaces[at].neutral != Some(leaning)).count()
    };
    let mut game = Fixture::base().put(Germany, "infantry", "Norway").combat_move(Germany);
    game.go("infantry", "Norway > Sweden").done().exchange(0, 1);
    assert_eq!((game.last_throw(), strict(&game, Leaning::ProAllied)), ("UK Defence: 6 at 2".into(), 0));
    assert_eq!(
        [leaning(&game, "Olgiy"), leaning(&game, "Finland")],
        [Some(Leaning::ProAllied), Some(Leaning::ProAxis)]
    );

    let fixture = Fixture::base().put(Uk, "infantry", "Gibraltar").put(Germany, "infantry", "Norway");
    let mut game = fixture.combat_move(Uk);
    game.go("infantry", "Gibraltar > Spain").done().exchange(0, 1);
    assert_eq!((strict(&game, Leaning::ProAxis), leaning(&game, "Olgiy")), (0, Some(Leaning::Mongolia)));
    game.skip_to("Germany: Noncombat").go("infantry", "Norway > Sweden");
    assert_eq!(game.units(Germany, "Sweden"), "7 infantry");
}

// rule: base:strict-neutrals
#[test]
fn a_strict_neutral_is_closed_to_both_sides_outside_an_attack() {
    for (power, from) in [(Germany, "Western Germany"), (France, "France")] {
        let game = Fixture::base().put(power, "infantry, fighter", from).noncombat(power);
        assert_eq!(game.may_go("infantry", &format!("{from} > Switzerland")), "noncombat move");
        assert_eq!(game.may_go("fighter", &format!("{from} > Switzerland > {from}")), "neutrals");
    }
}

fn soviet_mongolia(game: &Game) -> (usize, u32) {
    let soviet = MONGOLIA.map(space).into_iter().filter(|&at| game.now().holds(Ussr, at));
    (soviet.clone().count(), soviet.map(|at| game.now().count(at, |it| it.power == Ussr)).sum())
}

/// One infantry attacks from a territory that its power is given, and the combat move ends.
fn attack(fixture: Fixture, power: Power, path: &str) -> Game {
    let from = path.split(" > ").next().unwrap();
    let mut game = fixture.hold(power, from).put(power, "infantry", from).combat_move(power);
    game.go("infantry", path).done();
    game
}

// rule: base:mongolia
#[test]
fn a_japanese_attack_on_soviet_land_beside_mongolia_brings_it_in_before_the_battle() {
    let war = Fixture::base().world_war();
    let mut game = attack(war.clone().put(Ussr, "infantry", "Amur"), Japan, "Korea > Amur");
    assert_eq!(soviet_mongolia(game.expect("dice 1")), (6, 6));
    for path in ["Sakha > Buryatia", "Buryatia > Yakut S.S.R.", "Evenkiyskiy > Yenisey", "Kansu > Timguska"] {
        assert_eq!(soviet_mongolia(&attack(war.clone(), Japan, path)), (6, 6), "{path}");
    }
    assert_eq!(soviet_mongolia(&attack(war.clone(), Japan, "Soviet Far East > Siberia")), (0, 0));
    assert_eq!(soviet_mongolia(&attack(war, Germany, "Urals > Timguska")), (0, 0));
}

// rule: base:mongolia
#[test]
fn mongolia_honours_the_pact_even_after_it_has_turned_to_the_allies() {
    let fixture = Fixture::base().world_war().put(Japan, "infantry", "Korea");
    let mut game = attack(fixture, Germany, "French West Africa > Liberia");
    game.skip_to("Japan: CombatMove").go("infantry", "Korea > Amur").done();
    assert_eq!(soviet_mongolia(&game), (6, 6));
}

// rule: base:mongolia
#[test]
fn the_pact_is_void_once_the_ussr_has_attacked_korea_or_japanese_land_beside_mongolia() {
    let joins_after = |path| {
        let fixture = Fixture::base().world_war().hold(Japan, "Kansu, Suiyuan, Chahar, Sakha");
        let mut game = attack(fixture.put(Japan, "infantry", "Sakha"), Ussr, path);
        game.skip_to("Japan: CombatMove").go("infantry", "Sakha > Buryatia").done();
        soviet_mongolia(&game).0 > 0
    };
    for path in
        ["Amur > Korea", "Amur > Manchuria", "Anhwe > Jehol", "Anhwe > Chahar", "Hopei > Suiyuan", "Timguska > Kansu"]
    {
        assert!(!joins_after(path), "{path}");
    }
    assert!(joins_after("Anhwe > Shantung"));
}

// rule: base:mongolia, base:strict-neutrals
#[test]
fn a_japanese_attack_on_mongolia_itself_moves_the_other_neutrals_only_if_the_pact_is_void() {
    let game = attack(Fixture::base(), Japan, "Manchuria > Buyant-Uhaa");
    assert_eq!((soviet_mongolia(&game), leaning(&game, "Turkey")), ((5, 4), Some(Leaning::Strict)));
    assert_eq!(game.units(Neutral, "Buyant-Uhaa"), "2 infantry");

    let game = attack(Fixture::base().recalls(Fact::PactBroken), Japan, "Manchuria > Buyant-Uhaa");
    assert_eq!(soviet_mongolia(&game), (0, 0));
    assert_eq!(["Turkey", "Olgiy"].map(|at| leaning(&game, at)), [Some(Leaning::ProAllied); 2]);
}

// rule: base:mongolia
#[test]
fn mongolia_turns_to_the_axis_only_if_the_ussr_attacks_it() {
    let game = attack(Fixture::base().world_war(), Ussr, "Amur > Ulaanbaatar");
    assert_eq!(["Turkey", "Olgiy"].map(|at| leaning(&game, at)), [Some(Leaning::ProAxis); 2]);
    let game = attack(Fixture::base().world_war(), Ussr, "Caucasus > Turkey");
    assert_eq!(leaning(&game, "Olgiy"), Some(Leaning::Mongolia));
}

/// A power lands troops on Java in its noncombat move.
fn java(fixture: Fixture, power: Power, troops: &str) -> Game {
    let mut game = fixture.put(power, &format!("transport+{troops}"), "42").noncombat(power);
    game.lift(troops, "42 > Java");
    game
}

// rule: base:dutch
#[test]
fn the_uk_and_anzac_take_dutch_land_over_and_other_allies_only_enter_it() {
    let dutch = Fixture::base().position.lands(Dutch).collect::<Vec<_>>();
    assert_eq!(dutch, spaces("Celebes, Dutch New Guinea, Java, Sumatra, Suriname"));
    assert_eq!(java(Fixture::base(), Uk, "infantry").end_turn().gained(Economy::UkPacific, Cause::Income), 21);
    assert_eq!(java(Fixture::base(), Anzac, "tank").end_turn().gained(Economy::Anzac, Cause::Income), 14);
    for (power, troops) in [(Usa, "infantry"), (France, "infantry"), (Uk, "aaa")] {
        assert_eq!(java(Fixture::base().world_war(), power, troops).holder("Java"), Some(Dutch));
    }
}

// rule: base:dutch
#[test]
fn aircraft_may_land_on_dutch_land_in_the_turn_that_it_is_taken_over_but_nothing_is_built_there() {
    let fixture = Fixture::base().ipcs(Economy::Anzac, 15).put(Anzac, "infantry, fighter", "New Guinea");
    let mut game = fixture.turn(Anzac);
    game.buy("air base").done().go("infantry", "New Guinea > Dutch New Guinea");
    game.go("fighter", "New Guinea > Dutch New Guinea").done();
    assert_eq!(game.holder("Dutch New Guinea"), Some(Anzac));
    assert_eq!(["Dutch New Guinea", "New Guinea"].map(|at| game.may_place("air base", at)), ["facilities", ALLOWED]);
}

// rule: base:dutch, house:dutch
#[test]
fn whoever_takes_dutch_land_from_the_axis_keeps_it_and_holland_is_german() {
    for fixture in [Fixture::base(), Fixture::house()] {
        let mut game = fixture.world_war().hold(Japan, "Java").put(Usa, "transport+tank", "42").combat_move(Usa);
        game.lift("tank", "42 > Java").end_turn();
        assert_eq!((game.holder("Java"), game.gained(Economy::Usa, Cause::Income)), (Some(Usa), 56));
    }
    assert_eq!(attack(Fixture::base(), Uk, "Normandy Bordeaux > Holland Belgium").holder("Holland Belgium"), Some(Uk));
    let retaken = attack(Fixture::base().hold(Uk, "Holland Belgium"), Italy, "Normandy Bordeaux > Holland Belgium");
    assert_eq!(retaken.holder("Holland Belgium"), Some(Germany));
}

// rule: house:dutch
#[test]
fn under_the_house_rules_no_ally_gains_dutch_land_by_entering_it() {
    for power in [Uk, Anzac] {
        assert_eq!(java(Fixture::house(), power, "infantry").holder("Java"), Some(Dutch));
    }
    let mut game = Fixture::house().put(Uk, "infantry, fighter", "British Guiana").noncombat(Uk);
    game.go("infantry", "British Guiana > Suriname").go("fighter", "British Guiana > Suriname");
    assert_eq!(game.holder("Suriname"), Some(Dutch));
    assert_eq!(Fixture::set_up("short").phase(Uk, Phase::Income).hits(0).gained(Economy::UkPacific, Cause::Income), 17);
}
