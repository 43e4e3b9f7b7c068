//! Bombing, its effects and their repair.

use hexfront_war_in_europe::campaign::{bombing::damage::stopped, production::german::Income};

use super::{Damage::*, *};

fn bombed(fixture: Fixture, target: &str, dice: &[u8]) -> Game {
    let mut game = fixture.raid(target);
    game.as_proposed().roll(dice);
    game
}

/// A 4 now hits transport.
fn practised(bombers: u16) -> Fixture {
    war(bombers, 0).bombing(|state| state.accuracy = 12)
}

// rule: 24.8, 24.82, 24.83, 24.84, 24.85
#[test]
fn a_hit_must_suit_its_target_and_any_number_raise_the_accuracy_once() {
    let outcome = |game: Game| (game.bomb_hits(), game.bombing().accuracy);
    assert_eq!(outcome(bombed(war(3, 0), MINE, &[5, 4, 1])), (vec![], 0));
    assert_eq!(outcome(bombed(war(3, 0), FACTORY, &[6, 5, 5])), (vec![(0, Manufacturing)], 1));
    assert_eq!(outcome(bombed(practised(3), MINE, &[6, 4, 6])), (vec![(0, Resource), (0, Transport)], 13));
    assert_eq!(outcome(bombed(practised(1).bomb_hit(MINE, 0, Resource), MINE, &[6])), (vec![(0, Resource)], 12));
    let railway = practised(3).railway(Axis, "D1110-14");
    assert_eq!(outcome(bombed(railway, "D1112", &[6, 5, 4])), (vec![(0, Transport)], 13));
}

// rule: 25.0, 25.1, 25.12, 25.13, 25.14, 25.15
#[test]
fn one_strike_bombs_two_of_a_hexs_centres() {
    let fixture = practised(4).bomb_hit(OILFIELD, 0, Resource);
    let game = bombed(fixture.clone(), OILFIELD, &[4, 1, 6, 6]);
    assert_eq!(game.bomb_hits()[1..], [(1, Transport), (2, Resource)]);
    assert_eq!(stopped(&game.now(), hex(OILFIELD), Resource), 3);

    let mut game = fixture.raid(OILFIELD);
    game.answer(Orders::Strikes { strikes: vec![Strike { letter: A, bombers: 4, escorts: 0 }], directs: true });
    let wrong = [vec![2, 1, 1, 0, 0], vec![4, 1, 0, 0, 0], vec![4]];
    assert_eq!(wrong.map(|it| game.verdict(Action::Split(it))), ["25.13"; 3]);
    game.act(Action::Split(vec![1, 0, 0, 0, 3])).roll(&[4, 1, 1, 6]);
    assert_eq!(game.bomb_hits()[1..], [(0, Transport), (4, Resource)]);
}

// rule: 25.14, 26.71
#[test]
fn a_transport_hit_stops_one_of_ploestis_centres_and_on_berlin_stops_all() {
    let oil = |fixture: Fixture| {
        let game = fixture.bombing_stage(Axis, Stage::Production);
        Income::new(&game.now()).resources.iter().find(|it| it.hex == hex("H0314")).map(|it| it.working)
    };
    let whole = Fixture::scenario("france-1944-campaign").game_turn(4).date("1/7/44").bombing(|it| it.hits.clear());
    let [at_ploesti, at_berlin] = ["H0314", "C5013"].map(|at| whole.clone().bomb_hit(at, 0, Transport));
    assert_eq!([whole, at_ploesti, at_berlin].map(oil), [5, 4, 0].map(Some));
}

// rule: 24.88, 26.21
#[test]
fn each_hit_is_rolled_for_once_after_production() {
    let fixture =
        war(0, 0).bomb_hit(MINE, 0, Resource).bomb_hit(MINE, 0, Transport).bomb_hit(FACTORY, 0, Manufacturing);
    assert_eq!(fixture.bombing_stage(Axis, Stage::Repair).roll(&[4, 3, 4]).bomb_hits(), [(0, Resource)]);
}

// rule: 24.3, 24.31
#[test]
fn a_transport_hit_stops_trains_and_supply_and_a_supply_unit_restores_only_the_supply() {
    let line = Fixture::new().source(Axis, "D0601").railway(Axis, "D0601-28").campaign(Form::West);
    let line = line.unit(INFANTRY, "D0603 D0628");
    let cut = line.clone().bomb_hit("D0608", 0, Transport);
    let bridged = cut.clone().unit("German 0-1-5 supply unit", "D0608");
    let repairing = cut.clone().unit("German 0-1-5 repair unit", "D0608");
    let outcome = |fixture: Fixture| {
        let game = fixture.phase(Axis, Phase::Rail);
        (game.is_supplied("D0628"), game.may_ride("D0603", "D0612", Exit::Stay) == ALLOWED)
    };
    assert_eq!(
        [line, cut, bridged, repairing].map(outcome),
        [(true, true), (false, false), (true, false), (false, false)]
    );
}

// rule: 37.5, 37.51, 37.52
#[test]
fn soviet_oil_and_arms_can_be_bombed_and_only_guns_defend_them() {
    let fixture = practised(2).campaign(Form::Europe).with(|position| position.total_war = Some(Date::new(1, 7, 41)));
    let fixture = fixture.hold(Soviet, MINE).railway(Soviet, "D1110-14").interceptors(Front::West, 9);
    let fixture = fixture.unit("Soviet 0-1-0 arms-centre unit", "D1110").source(Soviet, "D1114");
    let fixture = fixture.units(2, "Soviet 10-1-10/1-10 artillery division", "D1110");
    assert_eq!(fixture.clone().bombing_stage(Allies, Stage::Targets).verdict(routes(MINE)), "24.6");

    let fixture = fixture.knows(Fact::Estranged, 1);
    let game = fixture.clone().bombing_stage(Allies, Stage::Targets);
    assert_eq!([MINE, "D1112", "D1114"].map(|it| game.verdict(routes(it))), [ALLOWED, "37.5", "37.5"]);
    let game = bombed(fixture.clone(), "D1110", &[6, 5, 6]);
    assert_eq!((stopped(&game.now(), hex("D1110"), Manufacturing), game.raid_losses()), (1, [1, 0, 0]));

    let fixture = fixture.bomb_hit(FACTORY, 0, Manufacturing).bomb_hit(MINE, 0, Resource);
    assert_eq!(fixture.bombing_stage(Soviet, Stage::Repair).roll(&[1]).bomb_hits(), [(0, Manufacturing)]);
}

#[test]
fn a_file_with_impossible_bases_or_tables_is_refused() {
    let is_refused = |it: Fixture| WarInEurope::new(Map::new(it.map).unwrap(), it.charts, it.scenario).is_err();
    let mut blank = war(1, 0);
    blank.charts.bombing.bombing.clear();
    assert_eq!(
        [war(1, 0), war(1, 0).base(BASE, 1, 0), war(u16::MAX, 0), blank].map(is_refused),
        [false, true, true, true]
    );
}
