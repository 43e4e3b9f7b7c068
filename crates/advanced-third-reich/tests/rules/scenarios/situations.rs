//! The state of the war as each scenario opens.

use super::*;
use crate::support::victory::Contender;

// rule: 7.1
#[test]
fn there_are_seven_scenarios() {
    let dates = |now: &Situation| format!("{}: {} to {}", now.scenario.id, now.turn, now.scenario.last_turn(false));
    let stated = [
        "campaign: Fall 1939 to Winter 1945",
        "1939: Fall 1939 to Summer 1942",
        "1940: Spring 1940 to Winter 1940",
        "1941: Spring 1941 to Winter 1944",
        "1942: Spring 1942 to Winter 1944",
        "1944: Spring 1944 to Spring 1946",
        "barbarossa: Summer 1941 to Winter 1943",
    ];
    assert_eq!(IDS.map(|id| opening(id, dates)), stated);
}

// rule: 7.21
#[test]
fn only_1941_and_1942_go_on_to_the_campaigns_end() {
    let campaign = load("campaign").scenario.terms;
    for id in IDS {
        let continuation = load(id).scenario.continuation;
        assert_eq!(continuation.is_some(), matches!(id, "1941" | "1942"), "{id}");
        let is_campaigns = |terms: scenario::Terms| {
            terms.last_turn == campaign.last_turn && terms.victory.iter().all(|it| campaign.victory[it.0] == *it.1)
        };
        assert!(continuation.is_none_or(is_campaigns), "{id}");
    }
}

// rule: 7.22
#[test]
fn the_wars_of_1939_and_the_first_offensive_cost_nothing() {
    let mut game = start("campaign", &[]);
    game.skip_to("Germany: Options");
    let choice = Choice { power: Germany, front: Front::Eastern, option: FrontOption::Offensive };
    game.give(Action::Choose(vec![choice]));
    assert_eq!(game.now().enemies(Camp::Axis), Nations::of(&[Britain, France, Poland]));
    assert_eq!([Germany, Britain, France].map(|it| game.brps(it)), [150, 125, 85]);
}

// rule: 7.32
#[test]
fn the_later_scenarios_begin_with_factors_for_strategic_warfare() {
    let factors = |now: &Situation| Side::ALL.map(|side| now.strategic.arsenal(side)).map(|it| (it.sea, it.air));
    let none = [(0, 0); 2];
    let stated = [none, none, [(2, 0), (1, 0)], [(4, 0), (2, 0)], [(6, 0), (0, 0)], [(0, 0), (4, 5)], none];
    assert_eq!(IDS.map(|id| opening(id, factors)), stated);
}

// rule: 7.32, 7.51
#[test]
fn more_are_built_before_the_first_turn_of_1941_1942_and_1944() {
    let builds = |id| start(id, &[]).until(|game| game.now().phase != Phase::SetUp).now().phase == Phase::Production;
    assert_eq!(IDS.map(builds), [false, false, false, true, true, true, false]);
}

// rule: 9.111
#[test]
fn the_axis_moves_first_except_in_1944() {
    let first = |id| start(id, &[]).until(|game| game.now().phase.is_in_player_turn()).now().side;
    assert_eq!(IDS.map(first), IDS.map(|id| if id == "1944" { Side::Allies } else { Side::Axis }));
}

// rule: 4.68, 4.681
#[test]
fn leningrad_is_always_a_russian_fortress_and_sevastopol_until_1944() {
    for id in IDS {
        let state = |now: &Situation, at| (now.holder(hex(at)), land::fortress(now, hex(at)).is_some());
        let cities = opening(id, |now| ["Leningrad", "Sevastopol"].map(|at| state(now, at)));
        assert_eq!(cities, [(Some(Russia), true), (Some(Russia), id != "1944")], "{id}");
    }
}

// rule: 4.62
#[test]
fn the_maginot_line_is_gone_from_1941() {
    let forts = |now: &Situation| hexes("P24 P25 Q24").into_iter().filter_map(|it| land::fortress(now, it)).count();
    assert_eq!(["campaign", "1939", "1940", "1941", "1942", "1944"].map(|id| opening(id, forts)), [3, 3, 3, 0, 0, 0]);
}

#[test]
fn every_power_that_takes_part_can_win() {
    assert_faultless(|now| {
        use Contender::*;
        let takes_part = |it: &Contender| it.powers().iter().any(|major| now.is_standing(major));
        let all = [Axis, Allies, West, Germany, Italy, Britain, France, Russia].into_iter();
        let amiss = all.filter(|it| takes_part(it) != now.scenario.terms.victory.contains_key(it));
        amiss.map(|it| it.name().into()).collect()
    });
}

#[test]
fn the_objectives_are_shared_as_the_date_requires() {
    let held = |now: &Situation| [Contender::Axis, Contender::Allies].map(|it| victory::objectives(now, it.powers()));
    assert_eq!(IDS.map(|id| opening(id, held)), [[9, 23], [9, 23], [11, 21], [16, 20], [23, 14], [21, 18], [9, 11]]);
}

// rule: 7.251
#[test]
fn the_campaigns_victory_levels_are_those_of_the_examples() {
    use victory::{Condition::*, Level::*};
    let terms = load("campaign").scenario.terms;
    let needs = |contender, level: victory::Level| terms.victory[&contender][level as usize].unwrap();
    assert_eq!(needs(Contender::Axis, Marginal), AxisObjectives { count: 28, after: turn("Winter 1943") });
    assert_eq!(needs(Contender::Allies, Tactical), GermanyFallsBy(turn("Winter 1944")));
    assert_eq!(needs(Contender::France, Tactical), SurvivesUntil(turn("Summer 1941")));
    assert_eq!(needs(Contender::Italy, Decisive), Objectives(7));
}
