//! The roll by which France asks for terms, its answer, and what it is worth afterwards.

use politics::Action::Offer;

use super::fortunes::*;

const CALAIS: &str = "0917";
const BESIDE_PARIS: &str = "1018";

fn invaded() -> Fixture {
    western_front().control(Germany, CALAIS)
}

/// France has asked for terms. It has a fleet that gives no modifier.
fn suing(fixture: Fixture) -> Game {
    let mut game = fixture.ships(France, "10 SURF", "1231").unit(Germany, "3-3 INF", PARIS).end();
    game.roll(&[1, 1]);
    game
}

// rule: 19.1
#[test]
fn france_rolls_while_the_enemy_controls_a_mainland_city() {
    let fixtures =
        [western_front().unit(Germany, "3-3 INF", BESIDE_PARIS), western_front().control(Germany, "1825"), invaded()];
    assert_eq!(fixtures.map(surrender_modifier), [None, None, Some(0)]);
}

// rule: 19.1
#[test]
fn each_defeat_counts_against_it() {
    let lost = |units: usize| (0..units).fold(invaded(), |fixture, _| fixture.unit(France, "3-3 INF", "lost"));
    let cases = [
        (invaded().conquered(Belgium, Germany), 0),
        (invaded().conquered(Belgium, Germany).ally(Netherlands, Germany).war(Netherlands, France), -1),
        (invaded().control(Germany, "1419"), -3),
        (invaded().unit(Germany, "4-6 ARM", "1018 1020"), -5),
        (invaded().unit(Germany, "3-3 PARA", BESIDE_PARIS), 0),
        (invaded().control(Germany, PARIS), -9),
        (invaded().control(Germany, "1118"), -1),
        (invaded().control(Germany, "1322"), -1),
        (invaded().control(Germany, MARSEILLE), -1),
        (invaded().war(Italy, France), -1),
        (lost(3), 0),
        (lost(4), -1),
    ];
    for (number, (fixture, expected)) in cases.into_iter().enumerate() {
        assert_eq!(surrender_modifier(fixture), Some(expected), "case {number}");
    }
}

// rule: 19.1
#[test]
fn help_from_east_and_west_counts_for_it() {
    let army = || invaded().ally(Belgium, Britain).unit(Britain, "4-5 ARM", "0520").unit(Britain, "3-4 INF", "1117");
    let cases = [
        (invaded().war(Ussr, Germany), 2),
        (army().unit(Britain, "2-4 INF", "0821"), 0),
        (army().unit(Britain, "3-4 INF", "0821"), 1),
        (invaded().air(Britain, "9 TAC", "0520"), 0),
        (invaded().air(Britain, "10 TAC", "0520"), 2),
    ];
    for (number, (fixture, expected)) in cases.into_iter().enumerate() {
        assert_eq!(surrender_modifier(fixture), Some(expected), "case {number}");
    }
}

// rule: 19.1, 19.2
#[test]
fn on_nought_or_less_the_enemy_nearest_to_paris_must_name_terms() {
    let both =
        |italians| western_front().war(Italy, France).unit(Italy, "3-3 INF", italians).unit(Germany, "3-3 INF", "1020");
    let front = |italians| both(italians).control(Germany, CALAIS).end();
    assert_ne!(front("1222").roll(&[3, 4]).question(), "Germany: Terms");
    let mut game = front("1222");
    assert_eq!((game.roll(&[3, 3]).question().as_str(), game.verdict(Action::Done)), ("Germany: Terms", "19.2"));
    assert_eq!(front(PARIS).roll(&[1, 1]).question(), "Italy: Terms");
    let tied = [1, 2].map(|face| front(BESIDE_PARIS).roll(&[1, 1]).roll(&[face]).question());
    assert_eq!(tied, ["Germany: Terms", "Italy: Terms"]);
}

// rule: 19.3
#[test]
fn the_answer_has_modifiers_of_its_own() {
    let invaders = |second| western_front().unit(Germany, "5-6 ARM", "0716").unit(Germany, second, "0715");
    let cases = [
        (western_front(), 0),
        (invaders("4-6 ARM"), 0),
        (invaders("5-6 ARM"), -1),
        (western_front().fact(Fact::BritainFell { base: 100 }, "Fall 1940"), -3),
        (western_front().war(Ussr, Germany), 2),
        (western_front().war(Italy, France), -1),
    ];
    for (number, (fixture, expected)) in cases.into_iter().enumerate() {
        let modifier = suing(fixture).order(Offer(Terms::CompleteSurrender)).roll(&[6]).modifier();
        assert_eq!(modifier, expected, "case {number}");
    }
    let nine = western_front().ships(France, "9 SURF", "1231").ships(France, "9 SURF", "arrives Spring 1942");
    let mut game = nine.unit(Germany, "3-3 INF", PARIS).end();
    assert_eq!(game.roll(&[1, 1]).order(Offer(Terms::PeaceWithHonor)).roll(&[6]).modifier(), -1 - 3);
}

// rule: 19.3
#[test]
fn france_accepts_on_one_or_less() {
    let accepts = |terms, face| suing(western_front()).order(Offer(terms)).roll(&[face]).has_fallen(France);
    assert_eq!([1, 2].map(|face| accepts(Terms::CompleteSurrender, face)), [true, false]);
    assert_eq!([4, 5].map(|face| accepts(Terms::PeaceWithHonor, face)), [true, false]);
}

// rule: 19.4
#[test]
fn after_a_second_refusal_it_rolls_no_more() {
    let mut fixture = western_front();
    for _ in 0..2 {
        let mut game = suing(fixture);
        game.order(Offer(Terms::CompleteSurrender)).roll(&[6]);
        fixture = western_front().with(|position| position.politics = game.now().politics.clone());
    }
    assert_eq!(surrender_modifier(fixture.unit(Germany, "3-3 INF", PARIS)), None);
}

// rule: 19.4
#[test]
fn it_then_falls_only_with_its_last_unit_city_and_colony() {
    let lands = ["France", "Morocco", "Algeria", "Tunisia", "Syria"];
    let overrun = || {
        let twice = western_front().fact(Fact::FranceRefused { times: 2 }, "Fall 1940");
        lands.into_iter().fold(twice, |fixture, land| fixture.occupy(Germany, land))
    };
    let fixtures = [
        overrun().control(France, "0520"),
        overrun().control(France, DAMASCUS),
        overrun().unit(France, "2-3 INF", LONDON),
        overrun(),
    ];
    assert_eq!(fixtures.map(|fixture| fixture.end().has_fallen(France)), [false, false, false, true]);
}

// rule: 19.5
#[test]
fn paris_costs_ten_and_another_city_three() {
    let taken =
        || western_front().fact(Fact::FranceRefused { times: 2 }, "Fall 1940").control(Germany, "1019 1118 0917");
    assert_eq!([France, Germany].map(|major| taken().income(major)), [85 - 16, 100 + 8]);
}

// rule: 14.62, 14.81
#[test]
fn the_conqueror_takes_half_the_stockpile_and_then_23_a_year_beside_vichy() {
    let mut game = suing(western_front());
    game.order(Offer(Terms::PeaceWithHonor)).roll(&[1]);
    assert_eq!(game.brps_lost(Germany), -16);
    assert_eq!(with_vichy(5).income(Germany), 123);
    assert_eq!(with_vichy(5).base(France, 91).income(Germany), 126);
    assert_eq!(europe().base(France, 85).conquered(France, Germany).income(Germany), 128);
}

// rule: 14.62
#[test]
fn a_conquered_major_pays_whoever_has_taken_its_capital() {
    let retaken = || europe().base(France, 85).conquered(France, Germany).war(Germany, Ussr).control(Ussr, PARIS);
    assert_eq!([Germany, Ussr].map(|major| retaken().income(major)), [100, 128]);
}

// rule: 19.0, 19.9
#[test]
fn all_three_objectives_liberate_france_for_whoever_has_most_but_bring_no_army_back() {
    let fallen =
        || europe().americans_at_war().base(France, 85).conquered(France, Germany).unit(France, "2-3 INF", "lost");
    let liberated = || fallen().control(Britain, PARIS).control(UnitedStates, "1322 1424");
    assert_eq!([UnitedStates, Britain, Germany].map(|major| liberated().income(major)), [133, 100, 100]);
    assert_eq!(fallen().control(UnitedStates, "1019 1322").income(UnitedStates), 100);
    let game = liberated().end();
    assert_eq!((game.now().stands(France), game.place_of(0).as_str()), (false, "lost"));
}

// rule: 19.9
#[test]
fn the_33_include_the_south() {
    let south = europe().base(France, 85).conquered(France, Germany).conquered(Vichy, Germany);
    assert_eq!(south.control(Britain, "1019 1322 1424 1122").income(Britain), 133);
}
