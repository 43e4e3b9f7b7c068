//! Defections from Vichy, and the Free French units that come of them.

use politics::Action::Enlist;

use super::fortunes::*;

const ORAN: &str = "1231";
const BESIDE_ALGIERS: &str = "1430";

/// Vichy's marker is in A3, and an American unit stands beside Algiers. The news of that has had its effect.
fn torch() -> Fixture {
    let heard = Fact::VichyHeard(politics::VichyNews::Entered { colony: hex(ALGIERS), by: UnitedStates });
    let fixture = with_vichy(2).americans_at_war().fact(heard, "Spring 1941").unit(Vichy, "2-3 INF", ALGIERS);
    fixture.unit(UnitedStates, "3-4 INF", BESIDE_ALGIERS).control(Vichy, BESIDE_ALGIERS)
}

/// The turn ends with so many points of volunteers. The counters come first among the units.
fn volunteers(points: u8) -> Fixture {
    let counters = ["3-4 INF", "4-5 ARM"].iter().fold(with_vichy(5), |it, face| it.unit(FreeFrance, face, "dormant"));
    counters.americans_at_war().with(|position| position.politics.volunteers = points)
}

// rule: 19.7, 19.71
#[test]
fn a_unit_beside_americans_defects_on_the_number_of_the_box_or_less() {
    let fate = |face| {
        let mut game = after_an_impulse(torch());
        (game.roll(&[face]).place_of(0), game.now().politics.volunteers)
    };
    assert_eq!([3, 4].map(fate), [("lost".into(), 2), (ALGIERS.into(), 0)]);
}

// rule: 19.71
#[test]
fn nobody_rolls_unless_vichy_leans_west_and_the_neighbour_is_american() {
    let neutral = torch().with(|position| position.politics.vichy_attitude = Some(5));
    let british = torch().with(|position| position.units[1].nation = Britain);
    let submarine =
        with_vichy(2).americans_at_war().unit(Vichy, "2-3 INF", BESIDE_ALGIERS).ships(UnitedStates, "1 SUB", ALGIERS);
    for fixture in [neutral, british, submarine] {
        assert_ne!(after_an_impulse(fixture).asked(), "dice 1");
    }
    assert_eq!(after_an_impulse(torch().air(Vichy, "2 TAC", ALGIERS)).asked(), "dice 2");
}

// rule: 19.71
#[test]
fn germans_steady_it_and_a_great_force_or_the_free_french_shake_it() {
    let fleet = |ships| torch().air(UnitedStates, "10 TAC", ORAN).ships(UnitedStates, ships, ORAN);
    let cases = [
        (torch().unit(Germany, "3-3 INF", "1730"), 1),
        (torch().unit(Germany, "3-3 INF", "1830"), 0),
        (fleet("13 SURF"), 0),
        (fleet("14 SURF"), -1),
        (torch().ally(FreeFrance, UnitedStates).unit(FreeFrance, "2-4 INF", "1531"), -1),
    ];
    for (number, (fixture, expected)) in cases.into_iter().enumerate() {
        assert_eq!(after_an_impulse(fixture).roll(&[6]).modifier(), expected, "case {number}");
    }
}

// rule: 19.71
#[test]
fn defectors_are_exchanged_for_counters_of_no_greater_strength() {
    let mut game = volunteers(5).end();
    assert_eq!(game.question(), "United States: Enlist");
    game.order(Enlist { unit: UnitId(0), reduced: false });
    assert_eq!(game.verdict(Enlist { unit: UnitId(1), reduced: false }.into()), "19.71");
    game.order(Enlist { unit: UnitId(1), reduced: true });
    assert_eq!((game.place_of(1).as_str(), game.now().politics.volunteers), ("pool", 0));
}

// rule: 19.71
#[test]
fn one_that_joins_the_pool_reduced_is_built_so_and_at_that_price() {
    let mut game = volunteers(2).end();
    game.order(Enlist { unit: UnitId(1), reduced: true }).holds_out_until("United States: Build").act(place(1, LONDON));
    assert_eq!((game.units_in(LONDON), game.brps_lost(UnitedStates)), (vec!["2-5 ARM".into()], 5));
}

// rule: 19.72
#[test]
fn the_third_defection_scuttles_the_home_fleet_and_frees_the_rest() {
    let defects = |earlier| {
        let fleet = torch().ships(Vichy, "9 SURF", MARSEILLE).ships(Vichy, "3 SURF", ORAN);
        let mut game = after_an_impulse(fleet.with(|position| position.politics.defectors = earlier));
        game.roll(&[1]);
        game
    };
    assert_eq!(defects(1).fleet(Vichy, MARSEILLE), 9);
    let mut game = defects(2);
    assert_eq!((game.fleet(Vichy, "lost"), game.asked().as_str()), (9, "Free France: Sailing"));
    assert_eq!(game.done().fleet(FreeFrance, "0731"), 3);
    assert_eq!(game.now().power(FreeFrance).controller, Some(UnitedStates));
    game.holds_out_until("Build");
    assert_eq!(game.now().navy.at(Berth::Spent(hex("0731"))).count(), 1);
}

// rule: 19.73
#[test]
fn a_german_declaration_disarms_what_is_near_and_the_rest_goes_over() {
    let army = with_vichy(5).unit(Vichy, "2-3 INF", "1122 1530").unit(Germany, "3-3 INF", "1119");
    let mut game =
        army.air(Vichy, "1 TAC", ALGIERS).ships(Vichy, "9 SURF", MARSEILLE).phase(Phase::Declarations, Germany);
    game.act(declare(Vichy));
    assert_eq!([0, 1].map(|unit| game.place_of(unit)), ["lost", "lost"]);
    assert_eq!((game.now().politics.volunteers, game.fleet(Vichy, "lost")), (2 + 1, 9));
}

// rule: 19.73
#[test]
fn britain_enlists_them_while_america_is_at_peace() {
    let fixture =
        with_vichy(5).unit(FreeFrance, "3-4 INF", "dormant").with(|position| position.politics.volunteers = 3);
    let mut game = fixture.end();
    assert_eq!(game.question(), "Britain: Enlist");
    assert_eq!(game.order(Enlist { unit: UnitId(0), reduced: false }).now().paymaster(FreeFrance), Britain);
}

// rule: 19.74
#[test]
fn no_more_than_fifteen_points_are_ever_raised() {
    let raised = (0..4).fold(volunteers(9), |fixture, _| fixture.unit(FreeFrance, "3-3 INF", "lost"));
    let game = raised.end();
    assert_eq!(
        [0, 1].map(|unit| game.verdict(Enlist { unit: UnitId(unit), reduced: false }.into())),
        ["allowed", "19.74"]
    );
}
