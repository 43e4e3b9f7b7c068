//! Italy, the minor powers, and the Axis track of War in the East.

use hexfront_war_in_europe::{campaign::tracks::refit::Refit, nations::east};

use super::*;

const RUMANIANS: &str = "Rumanian 2-4 infantry division";
const FINNS: &str = "Finnish 4-5/1-5 infantry division";

// rule: 42.23
#[test]
fn italy_gets_her_paratroops_in_any_supplied_hex_at_home_once_she_is_at_war() {
    let italy = listed(Form::West, "11/40").country(Country::Italy, "D0611 D3030").front(Front::South, "D0611");
    let game = whole_cycle(italy.clone().aligned(Nation::Italian, Some(Axis)));
    assert_eq!((game.faces("D0611"), game.stock("Italian air south")), ("3-4".into(), 1));
    assert_eq!(whole_cycle(italy).faces("D0611"), "");
}

/// The war in the east began in play, on 1/7/41.
fn balkans(cycle: &str) -> Fixture {
    let allies = bare(Form::Europe, cycle).aligned(Nation::Hungarian, Some(Axis)).aligned(Nation::Rumanian, Some(Axis));
    allies.with(|it| (it.total_war, it.campaign.politics.points) = (Some(Date::new(1, 7, 41)), 60))
}

fn minors(game: &Game) -> [String; 2] {
    [Nation::Hungarian, Nation::Rumanian].map(|nation| roster(game, nation))
}

// rule: 42.32, 42.42
#[test]
fn hungary_and_rumania_mobilize_around_their_capitals_in_the_cycle_after_the_war_begins() {
    let homes = balkans("8/41").country(Country::Hungary, "C5031..C5333").country(Country::Rumania, "H0113..H0417");
    let game = whole_cycle(homes.clone());
    assert_eq!(minors(&game), ["1x1-10 2x1-6 1x1-3", "8x2-4 3x1-6 3x1-3"]);
    let is_near =
        |unit: &Unit| [places::BUDAPEST, places::BUCHAREST].iter().any(|it| unit.hex().unwrap().distance(*it) <= 1);
    assert!(
        game.now()
            .units
            .iter()
            .filter(|unit| matches!(unit.nation(), Nation::Hungarian | Nation::Rumanian))
            .all(is_near)
    );
    assert_eq!(minors(&whole_cycle(homes.date("1/6/41").with(|it| it.total_war = None))), ["", ""]);
}

// rule: 42.33, 42.43, 46.13
#[test]
fn each_minor_power_is_then_reinforced_at_its_own_rate() {
    let after = |cycle| {
        let game = whole_cycle(balkans(cycle).aligned(Nation::Finnish, Some(Axis)));
        [Nation::Hungarian, Nation::Rumanian, Nation::Finnish].map(|nation| roster(&game, nation))
    };
    assert_eq!(after("10/41"), ["", "1x2-4 1x1-3", ""]);
    assert_eq!(after("11/41"), ["2x2-4 1x1-6", "", ""]);
    assert_eq!(after("12/41"), ["", "1x2-4 1x1-6 1x1-3", ""]);
    assert_eq!(after("1/42"), ["2x2-4 1x1-6", "", "2x4-5"]);
}

// rule: 46.12
#[test]
fn finland_mobilizes_around_its_cities_unless_the_scenario_has_done_so() {
    let finland = |army| {
        bare(Form::Europe, "7/41").country(Country::Finland, "G2201..G2604").city("G2402").units(army, FINNS, "G2604")
    };
    let game = finland(4).turn(Axis);
    assert_eq!(
        (roster(&game, Nation::Finnish), ["G2403", "G2404"].map(|at| may_enter(&game, 4, at))),
        ("20x4-5".into(), [true, false])
    );
    assert_eq!(roster(&finland(17).turn(Axis), Nation::Finnish), "17x4-5");
}

fn first_snow(form: Form) -> Fixture {
    let russia = bare(form, "12/41").region(Region::Soviet1941, "D0611 D3030").country(Country::Rumania, "D0511");
    russia
        .with(|it| (it.total_war, it.campaign.politics.points) = (Some(Date::new(1, 7, 41)), 60))
        .unit(RUMANIANS, "D0611 D3030")
}

// rule: 42.491, 42.492
#[test]
fn as_the_first_snow_falls_the_rumanians_in_supply_can_be_taken_home() {
    let mut game = first_snow(Form::East).phase(Axis, Phase::Reinforcement);
    game.give(Order::Homecoming.into()).as_proposed();
    assert_eq!([0, 1].map(|unit| game.whereabouts(unit)), ["D0511", "D3030"]);
    assert_eq!(
        first_snow(Form::East).date("2/12/41").phase(Axis, Phase::Reinforcement).may(Order::Homecoming.into()),
        "42.492"
    );
}

// rule: 42.49
#[test]
fn in_the_whole_war_too_rumanians_who_are_still_in_russia_are_lost() {
    let after = |date| {
        first_snow(Form::Europe).date(date).unit(INFANTRY, "D0610").phase(Axis, Phase::Housekeeping).whereabouts(0)
    };
    assert_eq!(["3/13/41", "4/13/41"].map(after), ["D0611", "Gone"]);
}

// rule: 42.493
#[test]
fn the_track_releases_the_rumanians_who_went_home_before_it_raises_any() {
    let home = |cycle| listed(Form::East, cycle).country(Country::Rumania, "D0501-10").unit(RUMANIANS, "D0501-10");
    let mut state = Default::default();
    let counts = ["1/42", "3/42", "5/42", "6/42"].map(|cycle| {
        let game = whole_cycle(home(cycle).with(|it| it.campaign.tracks = std::mem::take(&mut state)));
        state = game.now().campaign.tracks.clone();
        (state.refitting.len(), roster(&game, Nation::Rumanian))
    });
    assert_eq!(
        counts,
        [(10, "10x2-4"), (6, "10x2-4"), (3, "10x2-4"), (0, "11x2-4")].map(|(held, all)| (held, all.to_owned()))
    );
    let held = home("2/42").with(|it| it.campaign.tracks.refitting = [UnitId(0)].into()).movement(Axis);
    assert_eq!(
        ["D0501 D0401", "D0501-02", "D0502 D0402"].map(|path| held.may_march(path)),
        ["42.493", ALLOWED, ALLOWED]
    );
}

// rule: E1.1, E6.0, S0.31
#[test]
fn the_eastern_track_brings_four_ss_divisions_in_1943_and_keeps_the_luftwaffe_within_its_limit() {
    let game = whole_cycle(listed(Form::East, "2/43").front(Front::East, "D0610").stock("German air east", 21));
    assert!(roster(&game, Nation::German).starts_with("4x11-8 "));
    assert_eq!((game.stock("German air east"), game.stock("German infantry-replacement east")), (22, 8));
}

// rule: E2.21
#[test]
fn the_units_withdrawn_in_1943_do_not_count_again_in_1944() {
    let mut army = bare(Form::East, "1/44")
        .game_turn(40)
        .with_scenario(|it| it.turns = 90)
        .off_map("German 11-8/3-8 mechanized division", Whereabouts::Exited);
    for counter in [[PANZER; 6].as_slice(), &[INFANTRY; 12]].concat() {
        army = army.off_map(counter, Whereabouts::Exited);
    }
    let (date, demand) = east::next_withdrawal(&army.unit(INFANTRY, "D0610").movement(Axis).now()).unwrap();
    assert_eq!((date.to_string(), demand.0), ("4/6/44".into(), vec![10, 10]));
}

fn join_the_ss(unit: u16) -> Command {
    Order::Refit { unit: UnitId(unit), how: Refit::Ss }.into()
}

// rule: E4.1
#[test]
fn one_mechanized_division_in_the_rear_joins_the_ss_for_a_point() {
    let army = |cycle| {
        let army = bare(Form::East, cycle).game_turn(30).unit("German 8-8/2-8 mechanized division", "D0610-12 D3030");
        army.unit(RIFLES, "D0614").stock("German mechanized-replacement west", 2)
    };
    assert_eq!(arrivals(army("9/42"), Axis).may(join_the_ss(0)), "E4.0");
    let mut game = arrivals(army("12/42"), Axis);
    assert_eq!([1, 2, 3].map(|unit| game.may(join_the_ss(unit))), [ALLOWED, "E4.1", "E4.1"]);
    game.give(join_the_ss(0));
    assert_eq!((game.faces("D0610"), game.stock("German mechanized-replacement west")), ("11-8".into(), 1));
    assert_eq!(game.may(join_the_ss(1)), "E4.0");
}

// rule: E4.2
#[test]
fn three_ss_divisions_become_panzer_divisions_unless_the_scenario_begins_later() {
    let corps = bare(Form::East, "11/43").units(4, "German 11-8/3-8 mechanized division", "D0611");
    assert_eq!(roster(&whole_cycle(corps.clone()), Nation::German), "3x13-8 1x11-8 1x6-5");
    assert_eq!(arrivals(corps.date("1/7/44"), Axis).may(join_the_ss(0)), "E4.0");
}

#[test]
fn the_computer_meets_a_withdrawal_by_rail_with_the_weakest_that_will_do() {
    let fixture = Fixture::real_map().campaign(Form::East).date("3/6/44").stock("German air east", 1);
    let track: HexSet = fixture.map.rails.iter().flat_map(|line| line.split_whitespace()).map(hex).collect();
    let fixture = fixture.with(|it| it.rails.axis = track).source(Soviet, "G5524").unit(RIFLES, "G5524");
    let army = fixture.unit("German 13-8/3-8 armour division", "G0421").unit(PANZER, "G0421").units(2, PANZER, "G0714");
    let mut game = army.movement(Axis);
    game.leave_to_the_computer(Axis, Date::new(3, 6, 44));
    assert_eq!([1, 2, 3, 4].map(|unit| game.whereabouts(unit) == "Exited"), [false, true, true, true]);
    let rides = game.events.iter().filter(|event| matches!(event, Event::Moved { gait: Gait::Rail, .. }));
    assert!(rides.count() >= 3);
}
