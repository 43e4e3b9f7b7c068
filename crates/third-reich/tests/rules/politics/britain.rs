//! Britain's surrender and its liberation.

use hexfront_third_reich::markers::{Marker, Note};

use super::fortunes::*;

const MANCHESTER: &str = "0615";
const BIRMINGHAM: &str = "0616";
const BELFAST: &str = "0314";

fn invaded() -> Fixture {
    europe().unit(Germany, "3-3 INF", LONDON)
}

/// Britain surrendered in that turn, with a base of 125, and Germany has the island.
fn fallen(turn: &str) -> Fixture {
    europe().base(Britain, 125).title(Germany, "Britain").fact(Fact::BritainFell { base: 125 }, turn)
}

// rule: 18.4
#[test]
fn britain_rolls_only_while_an_enemy_unit_stands_in_one_of_its_cities() {
    let germans = |at| europe().unit(Germany, "3-3 INF", at);
    let fixtures = [europe().control(Germany, LONDON), germans("0716"), germans(BELFAST), germans(MANCHESTER)];
    assert_eq!(fixtures.map(surrender_modifier), [None, None, None, Some(-1)]);
}

// rule: 18.4
#[test]
fn london_and_other_cities_count_against_it_and_america_for_it() {
    let fixtures = [
        invaded(),
        invaded().control(Germany, "0615 0616"),
        invaded().americans_at_war(),
        invaded().war(UnitedStates, Britain),
    ];
    assert_eq!(fixtures.map(surrender_modifier), [-6, -8, -3, -6].map(Some));
    assert_eq!([[3, 3], [3, 4]].map(|dice| invaded().end().roll(&dice).has_fallen(Britain)), [true, false]);
}

// rule: 14.62, 18.41
#[test]
fn it_loses_half_its_stockpile_and_the_ships_on_the_slips_and_fights_on() {
    let slips = invaded().brps(Britain, 41).ships(Britain, "3 SURF", "arrives Spring 1942");
    let mut game = slips.unit(Britain, "3-4 INF", "4128").end();
    game.roll(&[1, 1]);
    assert_eq!([Britain, Germany].map(|major| game.brps_lost(major)), [21, -21]);
    assert_eq!((game.fleet(Britain, "pool"), game.place_of(1).as_str()), (3, "4128"));
    assert!(game.now().enemies(Britain).contains(Germany));
    assert_eq!(game.controllers([MANCHESTER, "4227"]), [Germany, Britain]);
}

// rule: 18.42
#[test]
fn whatever_is_left_at_home_after_the_next_turn_is_lost() {
    let left_behind = |turn| {
        let army = fallen(turn).unit(Britain, "3-4 INF", "0412 0314 4128");
        let game = army.air(Britain, "2 TAC", "0412").ships(Britain, "4 SURF", "0412").end();
        ([0, 1, 2].map(|unit| game.place_of(unit)), game.factors(Britain, "0412"), game.fleet(Britain, "lost"))
    };
    assert_eq!(left_behind("Summer 1941"), (["0412", "0314", "4128"].map(String::from), 2, 0));
    assert_eq!(left_behind("Spring 1941"), (["lost", "lost", "4128"].map(String::from), 0, 4));
}

// rule: 18.42
#[test]
fn aircraft_may_fly_out_by_themselves_but_not_redeploy() {
    let leaving = || fallen("Spring 1941").ally(Ireland, Britain).air(Britain, "2 TAC", BELFAST);
    let flight = || Action::Fly(sortie(Britain, "2 TAC", "0314 0315"));
    assert_eq!(leaving().phase(Phase::Redeployment, Britain).verdict(flight()), "18.42");
    assert_eq!(leaving().impulse(Britain).skip_to("Move").verdict(flight()), "allowed");
}

// rule: 18.44, 14.81
#[test]
fn its_base_is_then_what_lies_off_the_map() {
    let neutral_africa = fallen("Fall 1940")
        .with(|position| position.markers.notes.push((Note::SouthAfrica { loyal: false }, position.turn)));
    let fixtures = [fallen("Fall 1940"), neutral_africa, fallen("Fall 1940").marker_drawn(Marker::PearlHarbor)];
    assert_eq!(fixtures.map(|fixture| fixture.income(Britain)), [37 + 5, 37, 37 + 5 - 25]);
}

// rule: 18.46
#[test]
fn the_conqueror_draws_33_and_half_of_any_growth() {
    let grown =
        |base| europe().base(Britain, base).title(Germany, "Britain").fact(Fact::BritainFell { base }, "Fall 1940");
    let fixtures = [grown(125), grown(136), grown(135).marker_drawn(Marker::MartialIndia)];
    assert_eq!(fixtures.map(|fixture| fixture.income(Germany) - 100), [33, 39, 33]);
}

// rule: 18.5
#[test]
fn all_three_objectives_liberate_it() {
    let is_free =
        |nation, hexes| !fallen("Fall 1940").americans_at_war().control(nation, hexes).end().has_fallen(Britain);
    assert!(is_free(UnitedStates, "0717 0615 0616"));
    assert!(!is_free(UnitedStates, "0717 0615"));
    assert!(!is_free(Ussr, "0717 0615 0616"));
}

// rule: 18.5
#[test]
fn a_liberated_britain_has_its_base_again_and_can_fall_again() {
    let retaken = || fallen("Fall 1940").control(Britain, &[LONDON, MANCHESTER, BIRMINGHAM].join(" "));
    assert_eq!([Britain, Germany].map(|major| retaken().income(major)), [125, 100]);
    let game = retaken().unit(Britain, "3-4 INF", "lost").end();
    assert_eq!(game.place_of(0), "lost");
    let again = Fixture::resume(&game).unit(Germany, "3-3 INF", LONDON);
    assert!(again.end().roll(&[1, 1]).has_fallen(Britain));
}

// rule: 26.8, 18.44
#[test]
fn the_swiss_crash_costs_an_exiled_britain_a_tenth_of_what_it_has_left() {
    let crash = fallen("Fall 1940").fact(Fact::FirstConquered { minor: Switzerland, by: Germany }, "Fall 1941");
    assert_eq!(crash.income(Britain), 42 - 5);
}
