//! Capture, liberation and capitals.

use crate::support::*;

/// One infantry takes an empty territory.
fn take(fixture: Fixture, power: Power, from: &str, to: &str) -> Game {
    let mut game = fixture.world_war().put(power, "infantry", from).combat_move(power);
    game.send("infantry", from, to).done();
    game
}

// rule: base:capture, base:income
#[test]
fn a_surviving_land_unit_takes_the_territory_and_its_income() {
    let mut game = Fixture::base().land_battle("infantry, fighter", "infantry");
    game.hits(1).hits(1).lose("fighter", "");
    assert_eq!(game.holder("Normandy Bordeaux"), Some(Germany));
    assert_eq!(game.end_turn().gained(Economy::Germany, Cause::Income), 32);
}

// rule: base:capture
#[test]
fn aircraft_take_nothing_and_nor_does_an_attacker_who_dies_with_the_defender() {
    for attackers in ["infantry, fighter", "infantry"] {
        let mut game = Fixture::base().land_battle(attackers, "infantry");
        game.exchange(1, 1);
        assert_eq!(
            (game.units(France, "Normandy Bordeaux"), game.holder("Normandy Bordeaux")),
            ("".into(), Some(France))
        );
    }
    assert_eq!(Fixture::base().sea_battle("cruiser", "", "destroyer").exchange(1, 0).holder("111"), None);
}

#[test]
fn the_proposal_keeps_the_last_land_unit_only_for_a_victory_city() {
    let fixture =
        Fixture::base().put(Germany, "infantry, fighter", "Holland Belgium").put(France, "infantry", "France");
    let mut game = fixture.combat_move(Germany);
    game.send("infantry, fighter", "Holland Belgium", "France").done().exchange(1, 1);
    assert_eq!(game.holder("France"), Some(Germany));
}

// rule: base:capture, base:factories
#[test]
fn facilities_change_hands_and_a_major_factory_becomes_minor_for_good() {
    let fixture = Fixture::base().damaged(MajorFactory, 9, "Northern Italy").damaged(AirBase, 2, "Northern Italy");
    let mut game = take(fixture.put(Germany, "tank", "Western Germany"), France, "France", "Northern Italy");
    let facilities = |game: &Game| game.now().facilities(space("Northern Italy")).collect::<Vec<_>>();
    assert_eq!(facilities(&game), [(MinorFactory, 6), (AirBase, 2)]);
    game.skip_to("Germany: CombatMove").go("tank", "Western Germany > Northern Italy").done().exchange(1, 0);
    assert_eq!(
        (game.holder("Northern Italy"), facilities(&game)),
        (Some(Italy), vec![(MinorFactory, 6), (AirBase, 2)])
    );
}

// rule: base:liberation
#[test]
fn retaken_land_returns_to_its_first_owner_unless_that_powers_capital_has_fallen() {
    let occupied = Fixture::base().hold(Germany, "Algeria");
    assert_eq!(take(occupied.clone(), Uk, "Morocco", "Algeria").holder("Algeria"), Some(France));
    let mut game = take(occupied.hold(Germany, "France"), Uk, "Morocco", "Algeria");
    assert_eq!(game.holder("Algeria"), Some(Uk));
    assert_eq!(game.end_turn().gained(Economy::UkEurope, Cause::Income), 29);
}

// rule: base:liberation
#[test]
fn land_that_never_bore_an_allys_emblem_stays_with_its_captor() {
    assert_eq!(take(Fixture::base().hold(Ussr, "Finland"), Italy, "Norway", "Finland").holder("Finland"), Some(Italy));
    assert_eq!(
        take(Fixture::base().hold(China, "Manchuria"), Italy, "Korea", "Manchuria").holder("Manchuria"),
        Some(Italy)
    );
    assert_eq!(take(Fixture::base(), Ussr, "Amur", "Korea").holder("Korea"), Some(Ussr));
    assert_eq!(take(Fixture::base(), Ussr, "Amur", "Manchuria").holder("Manchuria"), Some(China));
}

// rule: base:liberation
#[test]
fn an_allys_land_that_the_enemy_never_took_cannot_be_taken_over() {
    let mut game = Fixture::base().hold(Germany, "France").put(Uk, "infantry", "Trans-Jordan").combat_move(Uk);
    assert_eq!(game.may_go("infantry", "Trans-Jordan > Syria"), "combat move");
    assert_eq!(game.done().go("infantry", "Trans-Jordan > Syria").holder("Syria"), Some(France));
}

// rule: base:liberation, base:capitals
#[test]
fn freeing_a_capital_returns_the_land_held_for_it_and_brings_no_money() {
    let fixture =
        Fixture::base().hold(Germany, "France, Syria").hold(Usa, "Normandy Bordeaux").hold(Uk, "Algeria, Libya");
    let game = take(fixture.ipcs(Economy::Germany, 40).ipcs(Economy::France, 3), Usa, "Normandy Bordeaux", "France");
    let holders = ["France", "Normandy Bordeaux", "Algeria", "Libya", "Syria"].map(|at| game.holder(at).unwrap());
    assert_eq!(holders, [France, France, France, Uk, Germany]);
    assert_eq!([Economy::Germany, Economy::France, Economy::Usa].map(|it| game.now().treasury(it)), [40, 3, 0]);
}

// rule: base:capitals
#[test]
fn the_captor_takes_the_whole_treasury_each_time_that_a_capital_falls() {
    for fixture in [Fixture::base(), Fixture::base().recalls(Fact::Fell(space("France")))] {
        let game = take(fixture.ipcs(Economy::France, 19).ipcs(Economy::Italy, 2), Italy, "Northern Italy", "France");
        assert_eq!([Economy::Italy, Economy::France].map(|it| game.now().treasury(it)), [21, 0]);
    }
}

// rule: base:capitals
#[test]
fn a_power_without_its_capital_moves_and_fights_but_neither_buys_nor_collects() {
    let fixture =
        Fixture::base().hold(Germany, "France").ipcs(Economy::France, 9).build(MinorFactory, "Southern France");
    let mut game = fixture.put(France, "infantry", "Tunisia").turn(France);
    game.expect("France: CombatMove").go("infantry", "Tunisia > Libya").end_turn();
    assert_eq!((game.holder("Libya"), game.now().treasury(Economy::France)), (Some(France), 9));
}

// rule: base:capitals, base:uk-economies
#[test]
fn the_fall_of_one_british_capital_halts_that_economy_alone() {
    let fixture = Fixture::base().hold(Japan, "Burma").ipcs(Economy::UkEurope, 10).ipcs(Economy::UkPacific, 7);
    let mut game = take(fixture.put(Uk, "infantry", "Malaya").hold(Japan, "Shan State"), Japan, "Burma", "India");
    assert_eq!([Economy::Japan, Economy::UkEurope, Economy::UkPacific].map(|it| game.now().treasury(it)), [7, 10, 0]);
    game.skip_to("UK: Buy").done().expect("UK: CombatMove").go("infantry", "Malaya > Shan State").end_turn();
    assert_eq!([Economy::UkEurope, Economy::UkPacific].map(|it| game.now().treasury(it)), [10 + 28 + 5, 0]);
}

// rule: base:liberation, base:uk-economies
#[test]
fn british_land_is_held_in_trust_only_for_the_capital_that_has_fallen() {
    let fixture = Fixture::base().hold(Japan, "India, Malaya, Egypt");
    assert_eq!(take(fixture.clone(), Anzac, "Shan State", "Malaya").holder("Malaya"), Some(Anzac));
    assert_eq!(take(fixture.clone(), Anzac, "Alexandria", "Egypt").holder("Egypt"), Some(Uk));
    let game = take(fixture.hold(China, "Burma").hold(Anzac, "Malaya"), Uk, "West India", "India");
    assert_eq!(["Burma", "Malaya"].map(|at| game.holder(at)), [Some(Uk); 2]);
}
