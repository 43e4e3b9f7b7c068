//! Italy's surrender, and what follows it.

use politics::Action::{Accept, Take};

use super::fortunes::*;

const ROME: &str = "2125";
const MILAN: &str = "1722";
const NAPLES: &str = "2325";
const GENOA: &str = "1723";
const TARANTO: &str = "2525";
const CITIES: [&str; 12] =
    ["2525", "2325", "2328", "2428", "1927", "1923", "1622", "1921", "2020", "1723", "1722", "2125"];

fn axis() -> Fixture {
    europe().ally(Italy, Germany)
}

/// A British unit in Taranto, and no Italian fleet: -5 in all.
fn invaded() -> Fixture {
    axis().unit(Britain, "3-4 INF", TARANTO)
}

fn collapses(fixture: Fixture) -> Game {
    let mut game = fixture.end();
    game.roll(&[1, 1]);
    game
}

fn with_salo_counters(fixture: Fixture) -> Fixture {
    fixture
        .unit(Germany, "2-3 INF", "dormant")
        .with(|position| position.units.last_mut().unwrap().origin = Some(Origin::Salo))
}

// rule: 20.1
#[test]
fn a_closed_suez_costs_three_at_war_with_britain() {
    let fixtures = [europe(), axis(), axis().control(Germany, "4227")];
    assert_eq!(fixtures.map(|fixture| fixture.income(Italy)), [100, 97, 100]);
}

// rule: 20.2
#[test]
fn italy_rolls_while_an_enemy_stands_on_its_mainland() {
    let fixtures = [axis().unit(Britain, "3-4 INF", "2328 1927"), axis().control(Britain, ROME), invaded()];
    assert_eq!(fixtures.map(surrender_modifier), [None, None, Some(-5)]);
    assert_eq!([[2, 3], [3, 3]].map(|dice| invaded().end().roll(&dice).question() == "Germany: Salo"), [true, false]);
}

// rule: 20.2
#[test]
fn its_fortunes_modify_the_roll() {
    let lost = |face| invaded().unit(Italy, "3-3 INF", "lost").unit(Italy, face, "lost");
    let germans = |face| invaded().unit(Germany, "5-6 ARM", "1722 1622").unit(Germany, face, GENOA);
    let british = |face| invaded().unit(Britain, "4-5 ARM", NAPLES).unit(Britain, face, NAPLES);
    let cases = [
        (invaded().control(Britain, ROME), -4),
        (invaded().control(Britain, "2533"), -1),
        (invaded().control(Britain, "2328 2428 2429"), 0),
        (invaded().occupy(Britain, "Sicily"), -2),
        (invaded().occupy(Britain, "Sardinia"), -2),
        (invaded().title(Britain, "Albania"), -1),
        (invaded().conquered(Greece, Britain), -1),
        (british("4-5 ARM"), 0),
        (british("5-6 ARM"), -2),
        (lost("1-3 INF"), 0),
        (lost("2-3 INF"), -2),
        (invaded().ships(Italy, "8 SURF", GENOA).ships(Italy, "5 SURF", "arrives Spring 1942"), 0),
        (invaded().ships(Italy, "9 SURF", GENOA), 3),
        (germans("4-6 ARM"), 0),
        (germans("5-6 ARM"), 2),
        (invaded().war(Germany, Ussr).control(Germany, "2103 2704"), 2),
        (invaded().fact(Fact::BritainFell { base: 100 }, "Fall 1940"), 2),
        (invaded().control(Germany, "4027").control(Italy, "4227"), 1),
        (invaded().conquered(France, Germany), 1),
    ];
    for (number, (fixture, expected)) in cases.into_iter().enumerate() {
        assert_eq!(surrender_modifier(fixture), Some(expected - 5), "case {number}");
    }
}

// rule: 20.2, 17.8
#[test]
fn its_army_leaves_the_game_and_its_land_passes_but_for_what_germans_hold() {
    let forces = invaded().unit(Italy, "2-3 INF", "2533").air(Italy, "3 TAC", ROME).unit(Germany, "3-3 INF", MILAN);
    let mut game = collapses(forces.control(Italy, MILAN));
    game.done();
    assert_eq!((game.place_of(1).as_str(), game.factors(Italy, "dormant")), ("lost", 3));
    assert_eq!(game.controllers([ROME, MILAN, "2533"]), [Britain, Germany, Italy]);
    assert!(!game.now().stands(Italy));
}

// rule: 20.2
#[test]
fn germany_picks_a_die_and_two_of_its_naval_factors_and_the_rest_are_lost() {
    let fleet = invaded().conquered(France, Germany).ships(Italy, "6 SURF", GENOA).ships(Italy, "2 SUB", GENOA);
    let mut game = collapses(fleet);
    assert_eq!(game.roll(&[3]).question(), "Germany: ItalianFleet");
    let take = |ships| Take { flotilla: flotilla(Italy, ships, GENOA), by: Germany };
    assert_eq!(game.verdict(take("6 SURF").into()), "20.2");
    game.order(take("5 SURF")).done();
    assert_eq!(game.asked(), "Germany: Sailing");
    game.done();
    assert_eq!((game.fleet(Germany, TOULON), game.fleet(Italy, "lost")), (5, 3));
    assert!(game.now().navy.iter().all(|flotilla| flotilla.prize == (flotilla.nation == Germany)));
}

// rule: 20.2
#[test]
fn a_smaller_fleet_is_taken_whole_and_none_by_a_fallen_germany() {
    let mut game = collapses(invaded().ships(Italy, "3 SURF", GENOA));
    assert_eq!(game.roll(&[1]).order(Accept).roll(&[6]).fleet(Germany, GENOA), 3);
    let alone = europe()
        .power(Britain, |power| power.enemies = Nations::NONE)
        .power(Germany, |power| *power = Power::default());
    let front = alone.conquered(Germany, Britain).war(Britain, Italy).unit(Britain, "3-4 INF", TARANTO);
    assert_eq!(collapses(front.ships(Italy, "3 SURF", GENOA)).fleet(Italy, "lost"), 3);
}

// rule: 20.3
#[test]
fn germany_founds_salo_on_four_or_more_if_five_cities_are_out_of_its_enemys_hands() {
    let outcome = |face| {
        let mut game = collapses(with_salo_counters(invaded()));
        (game.order(Accept).roll(&[face]).place_of(1), game.factors(Salo, "pool"), game.controllers([ROME])[0])
    };
    assert_eq!([3, 4].map(outcome), [("dormant".into(), 0, Britain), ("pool".into(), 1, Germany)]);
    let may_try =
        |taken: usize| collapses(invaded().control(Britain, &CITIES[..taken].join(" "))).question() == "Germany: Salo";
    assert_eq!([7, 8].map(may_try), [true, false]);
    assert!(collapses(europe().war(Italy, Ussr).unit(Ussr, "3-3 INF", TARANTO)).has_fallen(Italy));
}

// rule: 20.3
#[test]
fn its_tac_is_built_in_italy_stays_there_and_is_not_built_again() {
    let mut game = collapses(invaded());
    game.order(Accept).roll(&[6]).holds_out_until("Germany: Build");
    let build = |at| Action::PlaceAir { squadron: squadron(Salo, "1 TAC", Post::Pool), at: hex(at) };
    assert_eq!(game.verdict(build("1719")), "15.23");
    game.act(build("2020"));
    let later = || Fixture::resume(&game);
    let redeploying = later().phase(Phase::Redeployment, Germany);
    let fly = |path| redeploying.verdict(Action::Fly(sortie(Salo, "1 TAC", path)));
    assert_eq!(["2020 1921", "2020 2019 2018 2017"].map(fly), ["allowed", "26.1"]);
    let shot_down =
        later().with(|position| position.air.shift(squadron(Salo, "1 TAC", Post::Ready(hex("2020"))), Post::Pool));
    assert_eq!(shot_down.end().factors(Salo, "pool"), 0);
}

// rule: 20.3
#[test]
fn germany_need_not_try_for_salo() {
    let mut game = collapses(with_salo_counters(invaded()));
    assert!(game.done().has_fallen(Italy) && !game.now().stands(Salo));
    assert_eq!((game.place_of(1).as_str(), game.controllers([ROME])), ("dormant", [Britain]));
}

// rule: 20.4
#[test]
fn four_turns_after_a_surrender_without_salo_five_cities_give_america_a_unit() {
    let fallen = |cities: usize| {
        let fixture =
            europe().americans_at_war().conquered(Italy, Germany).control(Britain, &CITIES[..cities].join(" "));
        fixture
            .unit(Britain, "2-3 INF", "dormant")
            .with(|position| position.units[0].origin = Some(Origin::CoBelligerent))
    };
    let game = fallen(5).end();
    assert_eq!((game.place_of(0).as_str(), game.now().units[0].nation), ("pool", UnitedStates));
    for fixture in [fallen(4), fallen(5).turn("Spring 1941"), fallen(5).fact(Fact::SaloFounded, "Summer 1940")] {
        assert_eq!(fixture.end().place_of(0), "dormant");
    }
}
