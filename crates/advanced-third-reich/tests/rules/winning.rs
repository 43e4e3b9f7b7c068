//! Players and victory (1.1, 7.25).

use crate::support::*;

use hexfront_advanced_third_reich::victory::{Condition::*, Contender, Level};

/// The terms of the rulebook's two examples.
fn campaign(fixture: Fixture) -> Fixture {
    let falls_by = ["Summer 1945", "Winter 1944", "Summer 1944"].map(|it| Some(GermanyFallsBy(turn(it))));
    let axis = [AxisObjectives { count: 28, after: turn("Winter 1943") }, Conquests(2), Conquests(3)].map(Some);
    let france = ["Winter 1940", "Summer 1941", "Winter 1941"].map(|it| Some(SurvivesUntil(turn(it))));
    let holds = |least| [least, least + 1, least + 2].map(|count| Some(Objectives(count)));
    let terms = [
        (Contender::Axis, axis),
        (Contender::Allies, falls_by),
        (Contender::West, holds(30)),
        (Contender::Germany, holds(30)),
        (Contender::Italy, holds(5)),
        (Contender::Britain, holds(9)),
        (Contender::France, france),
        (Contender::Russia, holds(30)),
    ];
    fixture.scenario(|it| it.terms.victory = terms.into())
}

fn last_turn() -> Fixture {
    campaign(Fixture::after(Phase::StrategicWarfare).turn("Summer 1945"))
}

fn ending(fixture: Fixture) -> (Vec<Contender>, Option<Level>) {
    let ending = fixture.start().now().result.clone().unwrap();
    (ending.winners, ending.level)
}

// rule: 7.251, 7.253
#[test]
fn berlins_fall_ends_the_war_and_the_higher_level_wins() {
    let berlin_falls = |when| {
        let fixture = campaign(Fixture::after(Phase::ExploitationCombat).turn(when)).control(Britain, "Berlin");
        fixture.edit(|it| _ = it.scores.insert(turn("Winter 1943"), 28))
    };
    assert_eq!(ending(berlin_falls("Winter 1944")), (vec![Contender::Allies], Some(Level::Tactical)));
    let game = berlin_falls("Spring 1945").start();
    assert_eq!(victory::verdict(game.now().result.as_ref().unwrap()).winner, "draw");
    assert_eq!(game.now().power(Italy).stance, Stance::Conquered);
    assert_eq!(victory::objectives(&game.now(), Contender::Axis.powers()), 0);
}

// rule: 7.251
#[test]
fn italys_seven_objectives_beat_frances_survival() {
    let ending = |italian_gains| {
        let six = last_turn().option("six-players").fact(Fact::Fell(France), "Summer 1941");
        let (rules, mut position) = six.control(Italy, italian_gains).build();
        position.powers.entry(France).or_default().stance = Stance::Conquered;
        Game::start(rules, position).now().result.clone().map(|it| (it.winners, it.level))
    };
    assert_eq!(ending(""), Some((vec![Contender::France], Some(Level::Tactical))));
    assert_eq!(ending("Athens Belgrade Malta"), Some((vec![Contender::Italy], Some(Level::Decisive))));
}

// rule: 7.252
#[test]
fn a_surrender_counts_only_if_it_is_still_in_effect() {
    let fallen = last_turn().stance(France, Stance::Conquered).fact(Fact::Fell(Britain), "Fall 1941");
    assert_eq!(ending(fallen.clone()), (Vec::new(), None));
    assert_eq!(ending(fallen.stance(Britain, Stance::Surrendered)), (vec![Contender::Axis], Some(Level::Tactical)));
}

// rule: 7.254
#[test]
fn neutral_and_surrendered_powers_count_but_neutral_minors_do_not() {
    let count = |fixture: Fixture| {
        let game = fixture.start();
        [Contender::Axis, Contender::Allies].map(|side| victory::objectives(&game.now(), side.powers()))
    };
    let table = || Fixture::at(Phase::Movement);
    assert_eq!(count(table().stance(Italy, Stance::Neutral).stance(Britain, Stance::Surrendered)), [9, 20]);
    assert_eq!(count(table().minor(Hungary, Status::Ally(Germany))), [10, 20]);
}

// rule: 1.11, 7.255
#[test]
fn a_player_is_judged_by_the_power_with_the_most_objectives() {
    let contenders = |fixture| victory::contenders(&campaign(fixture).start().now());
    let table = || Fixture::at(Phase::Movement);
    assert_eq!(contenders(table()), [Contender::Axis, Contender::Allies]);
    assert_eq!(contenders(table().option("three-players")), [Contender::Axis, Contender::West, Contender::Russia]);
    let four = table().option("four-players");
    assert_eq!(contenders(four.clone()), [Contender::Germany, Contender::Italy, Contender::Britain, Contender::Russia]);
    assert_eq!(contenders(four.control(France, "Suez Malta Baghdad"))[2], Contender::France);
}

// rule: 7.258
#[test]
fn britain_and_the_us_win_together() {
    let partners =
        last_turn().option("six-players").stance(France, Stance::Conquered).fact(Fact::Fell(France), "Fall 1940");
    assert_eq!(
        ending(partners.control(UnitedStates, "Paris Lyons")),
        (vec![Contender::Britain], Some(Level::Tactical))
    );
}

// rule: 7.256
#[test]
fn a_player_withdraws_in_favour_of_an_ally() {
    let withdraw = |heir| Order::Withdraw { heir };
    assert_eq!(Fixture::at(Phase::Movement).start().may(withdraw(Italy)), "7.256");
    let mut game = Fixture::at(Phase::Movement).option("four-players").start();
    assert_eq!(game.may(withdraw(Russia)), "7.256");
    assert_eq!(game.give(withdraw(Italy)).seat(), "italy");
    assert_eq!(game.now().format.contenders, Nations::of(&[Germany, Britain, Russia]));
    game.skip_to("Britain: Movement").give(withdraw(Russia));
    assert_eq!(game.now().format.contest, Contest::TwoSided);
}

/// Italy's player leaves to Germany's, having gained these objectives. One more than at first makes a tie.
pub fn inheriting(italian_gains: &str) -> Game {
    let table = campaign(Fixture::at(Phase::Movement)).edit(|it| it.waiting = Italy.into());
    let mut game = table.option("four-players").control(Italy, italian_gains).start();
    game.give(Order::Withdraw { heir: Germany });
    game
}

// rule: 7.256
#[test]
fn an_heir_chooses_victory_conditions_only_in_a_tie() {
    let judged_as = |game: &Game| victory::contenders(&game.now())[0];
    assert_eq!(judged_as(inheriting("").expect("Italy: Movement")), Contender::Germany);
    assert_eq!(judged_as(inheriting("Athens Belgrade").expect("Italy: Movement")), Contender::Italy);
    let mut tie = inheriting("Athens");
    assert_eq!(tie.expect("Germany: Allegiance").may(Action::Name(Russia)), "7.256");
    assert_eq!(judged_as(tie.give(Action::Name(Italy)).expect("Italy: Movement")), Contender::Italy);
    assert_eq!(judged_as(inheriting("Athens").as_proposed()), Contender::Germany);
}

// rule: 7.256
#[test]
fn a_player_may_withdraw_outside_a_player_turn() {
    let mut game = Fixture::at(Phase::Diplomacy).option("four-players").start();
    assert_eq!(game.give(Order::Withdraw { heir: Italy }).seat(), "italy");
}

// rule: 7.21
#[test]
fn players_may_agree_to_play_on() {
    let short = Fixture::after(Phase::StrategicWarfare).scenario(|it| {
        it.continuation = Some(it.terms.clone());
        it.terms.last_turn = turn("Summer 1940");
    });
    short.clone().start().expect("game over");
    assert_eq!(short.option("play-on").start().now().turn, turn("Fall 1940"));
}
