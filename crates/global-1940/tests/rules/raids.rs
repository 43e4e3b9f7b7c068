//! Bombing raids: the base game's, and both systems of the house rules.

use crate::support::*;

const FLIGHT: &str = "Western Germany > France";

fn paris(fixture: Fixture, raiders: &str, defenders: &str) -> Game {
    fixture.put(Germany, raiders, "Western Germany").put(France, defenders, "France").combat_move(Germany)
}

/// The raid is flown against a major factory, and whatever else the fixture has built.
fn raid(fixture: Fixture, raiders: &str, defenders: &str) -> Game {
    let mut game = paris(fixture.build(MajorFactory, "France"), raiders, defenders);
    game.raid(raiders, FLIGHT).done();
    game
}

// rule: base:raids, house:raids
#[test]
fn bombers_raid_any_facility_tactical_bombers_only_bases_and_fighters_only_escort() {
    for fixture in [Fixture::base(), Fixture::house()] {
        let verdicts = |fixture: Fixture| {
            let game = paris(fixture, "infantry, fighter, tactical, bomber", "");
            ["bomber", "tactical", "fighter", "fighter, bomber", "infantry"]
                .map(|it| game.may_raid(it, FLIGHT) == ALLOWED)
        };
        assert_eq!(verdicts(fixture.clone()), [false; 5]);
        assert_eq!(verdicts(fixture.clone().build(MinorFactory, "France")), [true, false, false, true, false]);
        for base in [AirBase, NavalBase] {
            assert_eq!(verdicts(fixture.clone().build(base, "France")), [true, true, false, true, false]);
        }
    }
}

// rule: base:raids
#[test]
fn the_facility_fires_once_at_each_bomber_and_each_survivor_does_a_die_and_two() {
    let mut game = raid(Fixture::base(), "fighter, 3 bomber", "infantry, 2 aaa");
    game.roll(&[1, 2, 6]).roll(&[1, 4]).expect("Germany: Noncombat");
    assert_eq!(game.throws(), ["France Flak: 3 at 1", "Germany Bombing: 2"]);
    assert_eq!(
        (game.damage(MajorFactory, "France"), game.units(Germany, "France")),
        (Some(9), "fighter, 2 bomber".into())
    );
    assert_eq!(game.end_turn().units(France, "France"), "infantry, 2 aaa");
}

// rule: base:raids, base:factories, base:bases
#[test]
fn damage_adds_up_to_twenty_on_a_major_factory_and_six_on_anything_else() {
    for (facility, most) in [(MajorFactory, 20), (MinorFactory, 6), (AirBase, 6), (NavalBase, 6)] {
        let after = |before| {
            let mut game = paris(Fixture::base().damaged(facility, before, "France"), "bomber", "");
            game.raid("bomber", FLIGHT).done().hits(0).roll(&[1]).damage(facility, "France")
        };
        assert_eq!([after(1), after(most - 2)], [Some(4), Some(most)]);
    }
}

// rule: base:raids
#[test]
fn the_bombers_are_shared_among_the_targets_and_each_target_fires_at_its_own() {
    let mut game = raid(Fixture::base().build(AirBase, "France"), "2 tactical, bomber", "");
    let (tactical, bomber) = (game.own("2 tactical", space("France"))[0], game.own("bomber", space("France"))[0]);
    game.expect("Germany: Aim");
    assert_eq!(game.verdict(Action::Aim(vec![(MajorFactory, tactical), (MajorFactory, bomber)])), "raids");
    assert_eq!(game.verdict(Action::Aim(vec![(AirBase, tactical)])), "raids");
    game.act(Action::Aim(vec![(AirBase, tactical), (MajorFactory, bomber)]));
    game.roll(&[6]).roll(&[3]).roll(&[1, 6]).roll(&[3]);
    assert_eq!([MajorFactory, AirBase].map(|it| game.damage(it, "France")), [Some(5), Some(3)]);
}

// rule: base:raids
#[test]
fn fighters_may_intercept_for_one_round_in_which_every_aircraft_scores_on_one() {
    let mut game = raid(Fixture::base(), "fighter, 2 bomber", "3 fighter, tactical");
    game.expect("France: Intercept");
    assert_eq!(game.verdict(game.taking_off("tactical", "France")), "raids");
    game.take_off("2 fighter", "France").hits(1).hits(1).lose("bomber", "").hits(0).roll(&[3]);
    assert_eq!(game.throws()[..3], ["Germany Dogfight: 3 at 1", "France Dogfight: 2 at 1", "France Flak: 1 at 1"]);
    assert_eq!(
        (game.damage(MajorFactory, "France"), game.units(France, "France")),
        (Some(5), "2 fighter, tactical".into())
    );

    assert_eq!(raid(Fixture::base(), "bomber", "fighter").done().hits(0).throws(), ["France Flak: 1 at 1"]);
}

// rule: base:raids, base:stranded-air
#[test]
fn raiders_and_interceptors_miss_the_land_battle_and_interceptors_flee_one_space_if_it_is_lost() {
    let storm = |fixture: Fixture| {
        let mut game = paris(fixture.build(MajorFactory, "France"), "tank, fighter, bomber", "infantry, fighter");
        game.go("tank", FLIGHT).raid("fighter, bomber", FLIGHT).done().take_off("fighter", "France");
        game.exchange(0, 0).hits(0).roll(&[6]).exchange(1, 0).expect("Germany: Noncombat");
        assert_eq!(game.throws()[4..], ["Germany Attack: 1 at 3", "France Defence: 1 at 2"]);
        assert_eq!((game.holder("France"), game.damage(MinorFactory, "France")), (Some(Germany), Some(6)));
        game.now().everywhere().find(|(_, it)| it.1.power == France).map(|(at, _)| at)
    };
    assert_eq!(storm(Fixture::base().hold(Germany, "Normandy Bordeaux")), Some(space("Southern France")));
    assert_eq!(storm(Fixture::base().hold(Germany, "Normandy Bordeaux, Southern France")), None);
}

// rule: house:raids
#[test]
fn under_the_house_rules_bombers_that_have_met_interceptors_lose_their_two() {
    let mut game = raid(Fixture::house(), "2 bomber", "fighter");
    assert_eq!(game.done().hits(0).roll(&[3, 4]).damage(MajorFactory, "France"), Some(11));
    let mut game = raid(Fixture::house(), "2 bomber", "fighter");
    game.take_off("fighter", "France").exchange(1, 0).hits(0).roll(&[3, 4]);
    assert_eq!((game.throws()[0].as_str(), game.damage(MajorFactory, "France")), ("Germany Dogfight: 2 at 1", Some(7)));
}

fn earlier() -> Fixture {
    Fixture::house().with(|position| position.options.earlier_raids = true).ipcs(Economy::France, 19)
}

// rule: house:air-battle
#[test]
fn the_earlier_system_is_an_option_in_which_only_bombers_raid_and_only_factories() {
    let is_on = |options| recorded(&data::embedded("short"), options, 1).play().position().options.earlier_raids;
    assert_eq!([is_on(&[]), is_on(&[EARLIER_RAIDS])], [false, true]);
    let game = paris(earlier().build(AirBase, "France"), "tactical, bomber", "");
    assert_eq!(["tactical", "bomber"].map(|craft| game.may_raid(craft, FLIGHT)), ["raids"; 2]);
}

// rule: house:air-battle
#[test]
fn in_the_earlier_system_the_victim_pays_the_higher_of_two_dice_up_to_the_territorys_value() {
    let paid = |bombers, faces: &[u8]| {
        let mut game = raid(earlier(), bombers, "infantry");
        assert_eq!(game.roll(faces).damage(MajorFactory, "France"), Some(0));
        (19 - game.now().treasury(Economy::France), game.now().treasury(Economy::Germany))
    };
    assert_eq!(
        [paid("bomber", &[1, 3]), paid("2 bomber", &[2, 1, 1, 1]), paid("bomber", &[6, 5])],
        [(3, 0), (3, 0), (4, 0)]
    );
}

// rule: house:air-battle
#[test]
fn in_the_earlier_air_battle_fighters_score_on_two_and_a_bomber_takes_two_hits() {
    let intercepted = |hits| {
        let mut game = raid(earlier(), "fighter, bomber", "2 fighter");
        game.take_off("2 fighter", "France").hits(0).hits(hits).expect("Germany: Losses");
        game
    };
    let mut game = intercepted(1);
    assert_eq!(game.throws(), ["Germany Dogfight: 1 at 1, 1 at 2", "France Dogfight: 2 at 2"]);
    assert_eq!([game.may_lose("bomber", ""), game.may_lose("fighter", "")], ["casualties", ALLOWED]);
    game.lose("", "bomber").expect("Germany: BreakOff").done().roll(&[2, 6]);
    assert_eq!(game.now().treasury(Economy::France), 17, "a damaged bomber counts its lower die");
    assert_eq!(game.units(Germany, "France"), "fighter, bomber");
    assert_eq!(intercepted(2).lose("bomber", "").expect("Germany: Noncombat").units(Germany, "France"), "fighter");
}

// rule: house:air-battle
#[test]
fn in_the_earlier_system_a_gun_fires_at_every_raider_and_again_at_each_bomber_unless_all_turn_back() {
    let mut game = raid(earlier(), "fighter, 2 bomber", "2 aaa");
    assert_eq!(game.hits(0).throws(), ["France Flak: 3 at 1, 2 at 2"]);

    let mut game = raid(earlier(), "fighter, 2 bomber", "aaa, fighter");
    game.take_off("fighter", "France").exchange(0, 0).act(Action::Retreat(None)).expect("Germany: Noncombat");
    assert_eq!((game.throws().len(), game.now().treasury(Economy::France)), (2, 19));
}
