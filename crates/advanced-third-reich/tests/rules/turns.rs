//! Setting up, the initiative and the sequence of play (7, 9).

use crate::support::*;

use hexfront_advanced_third_reich::scenario::{Counted, Limit};

fn set_up() -> Fixture {
    Fixture::at(Phase::SetUp).turn("Fall 1939").scenario(|it| it.deployment = vec![Britain, Germany])
}

fn initiative(change: impl FnOnce(Fixture) -> Fixture) -> (Side, [i32; 2]) {
    let game = change(Fixture::after(Phase::Stationing)).start();
    let found =
        |event: &Event| if let Event::Initiative { side, totals } = *event { Some((side, totals)) } else { None };
    game.events.iter().find_map(found).unwrap()
}

// rule: 7.23, 7.31
#[test]
fn nations_set_up_in_order_on_their_own_ground() {
    let mut game = set_up().unit(TOMMIES, "London").unit(GRENADIERS, "Berlin").start();
    game.expect("Britain: SetUp");
    assert_eq!([post(0, "Cairo"), post(0, "Paris"), post(1, "Kiel")].map(|it| game.may(it)), [ALLOWED, "7.31", "9.2"]);
    assert_eq!(game.done().expect("Germany: SetUp").may(post(1, "Ploesti")), "7.31");
}

// rule: 7.3
#[test]
fn a_stronger_counter_does_not_stand_in_for_the_one_that_is_required() {
    let (infantry, armour) = ("britain 1-3 infantry", "britain 2-5 armour");
    let limit = |country: Nation, counts| {
        let (place, countries, hexes) = (country.name().into(), country.into(), HexSet::default());
        Limit { nation: Britain, place, countries, hexes, counts, least: 1, most: None }
    };
    let counter = |text: &str| Counted::Counter(text.parse().unwrap());
    let limits = [(Malta, counter(infantry)), (Malta, Counted::Factors(Service::Air)), (Egypt, counter(armour))];
    let forces = set_up().scenario(|it| it.limits = limits.map(|(country, counts)| limit(country, counts)).into());
    let forces = forces.unit(infantry, "Malta").unit(armour, "Cairo").unit(TOMMIES, "London");
    let mut game = forces.unit("britain 4-5 armour", "Suez").air(Britain, 2, "Malta").start();
    game.give(post(2, "Malta"));
    assert_eq!([post(0, "London"), post(1, "London"), post(1, "Suez")].map(|it| game.may(it)), ["7.3", "7.3", ALLOWED]);
    assert_eq!(
        [1, 2].map(|factors| game.may(base(Service::Air, detachment(Britain, factors, "Malta"), "London"))),
        [ALLOWED, "7.3"]
    );
}

// rule: 7.51
#[test]
fn only_some_scenarios_build_and_buy_before_points_are_placed() {
    for (buys, asked, verdict) in [(false, "Germany: Pledges", "7.51"), (true, "Germany: Production", ALLOWED)] {
        let mut game = set_up().scenario(|it| it.opens_with_production = buys).start();
        game.done().done().expect(asked).skip_to("Pledges");
        assert_eq!(game.may(engine::Answer { action: Action::Pledge { bought: 1 }, ..game.proposal() }), verdict);
    }
}

// rule: 9.11
#[test]
fn the_richer_side_moves_first_a_tie_changes_nothing_and_a_deficit_is_nought() {
    assert_eq!(initiative(|it| it.brps(France, 101)), (Side::Allies, [200, 201]));
    assert_eq!(initiative(|it| it.brps(France, -50).brps(Britain, 201)), (Side::Allies, [200, 201]));
    for side in Side::ALL {
        assert_eq!(initiative(|it| it.edit(|position| position.initiative = side)).0, side);
    }
}

// rule: 9.13
#[test]
fn italy_always_counts_and_russia_and_the_us_only_at_war() {
    assert_eq!(initiative(|it| it.stance(Italy, Stance::Neutral)).1, [200, 200]);
    assert_eq!(initiative(|it| it.at_war(Russia).at_war(UnitedStates)).1, [200, 400]);
    assert!(allied(Phase::Movement).start().now().acting().contains(Russia));
}

// rule: 9.12, 9.14
#[test]
fn american_brps_count_from_the_next_turn_and_can_bring_a_double_move() {
    let mut game = allied(Phase::Declarations).edit(|it| it.diplomacy.tension = 35).start();
    assert_eq!(game.give(declare(UnitedStates, Germany)).now().initiative, Side::Axis);
    game.end_turn().skip_to("Declarations").expect("Britain: Declarations");
}

// rule: 9.23
#[test]
fn each_offensive_costs_fifteen_brps_and_lasts_for_the_player_turn() {
    let offensive = |power, front| Choice { power, front, option: FrontOption::Offensive };
    let mut game = Fixture::at(Phase::Options).brps(Italy, 14).start();
    assert_eq!(game.may(Action::Choose(vec![offensive(Italy, Front::Western)])), "9.23");
    game.give(Action::Choose(vec![offensive(Germany, Front::Western), offensive(Germany, Front::Mediterranean)]));
    assert_eq!(game.expect("Germany: Movement").brps(Germany), 70);
    assert!(game.end_turn().now().power(Germany).options.is_empty());
}

// rule: 1.2
#[test]
fn a_year_has_four_turns_and_the_game_ends_with_the_last() {
    let mut game = Fixture::at(Phase::Movement).turn("Fall 1944").start();
    let turns = [(); 3].map(|()| game.end_turn().now().turn.to_string());
    assert_eq!(turns, ["Winter 1944", "Spring 1945", "Summer 1945"]);
    game.end_turn().expect("game over");
}
