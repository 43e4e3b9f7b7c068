//! The invasion that War in the West owes to history (W1.0).

use engine::Rules;
use hexfront_war_in_europe::campaign::tracks::{Recall, barbarossa};

use super::*;

const MECHANIZED: &str = "German 8-8/2-8 mechanized division";

/// Russia begins at row 15.
fn frontier(date: &str) -> Fixture {
    let fixture = bare(Form::West, "1/41").date(date).region(Region::Soviet1941, "D0115..D1220");
    fixture.with_scenario(|it| it.area.remove_all(&area("D0115..D1220"))).unit(INFANTRY, "D0610")
}

/// The whole force has gone, but for so many of one kind.
fn sent(mut fixture: Fixture, but: &str, lacking: usize) -> Fixture {
    for (counter, count) in barbarossa::FORCE.map(|(counter, count)| (counter.to_string(), count)) {
        for _ in usize::from(counter == but) * lacking..count {
            fixture = fixture.off_map(&counter, Whereabouts::Exited);
        }
    }
    fixture.with(|it| it.campaign.tracks.air_sent_east = 26)
}

fn cross(unit: u16, path: &str) -> Command {
    Command::Move(Move { unit: UnitId(unit), path: hexes(path), exits: true })
}

// rule: W1.2, W1.21, W1.22
#[test]
fn units_march_into_russia_from_the_border_and_leave_the_game() {
    let army = frontier("2/7/40").unit("German 0-1-5 repair unit", "D0614").railway(Axis, "D0610-14");
    let mut game = army.clone().movement(Axis);
    assert_eq!([game.may(cross(0, "D0611-13")), game.may(cross(1, ""))], ["W1.2", ALLOWED]);
    game.give(cross(0, "D0611-14"));
    assert_eq!((game.whereabouts(0), barbarossa::owed(&game.now())[3].1), ("Exited".into(), 109));
    assert_eq!(army.phase(Axis, Phase::Rail).may_ride("D0610", "D0614", Exit::Withdraw), "5.27");
}

// rule: W1.23
#[test]
fn ten_air_points_go_from_a_front_in_a_turn_and_no_more_than_are_owed() {
    let fly = |points| Command::from(Order::FlyEast { from: Front::West, points });
    let luftwaffe = frontier("2/6/41").stock("German air west", 30);
    let mut game = luftwaffe.clone().movement(Axis);
    game.give(fly(7));
    assert_eq!((game.stock("German air west"), barbarossa::air_owed(&game.now())), (23, 19));
    assert_eq!([game.may(fly(4)), game.may(fly(3))], ["W1.23", ALLOWED]);
    assert_eq!(luftwaffe.with(|it| it.campaign.tracks.air_sent_east = 24).movement(Axis).may(fly(3)), "W1.23");
}

// rule: W1.61
#[test]
fn a_dearer_unit_may_go_instead_but_no_cheaper_one_nor_a_battlegroup() {
    let army = frontier("2/7/41").unit(PANZER, "D0614").unit(PANZER, "D0614").marked(Mark::Reduced);
    let mut game = sent(army, MECHANIZED, 1).movement(Axis);
    assert_eq!([game.may(cross(0, "D0611-14")), game.may(cross(2, ""))], ["W1.61"; 2]);
    assert_eq!(barbarossa::owed(&game.give(cross(1, "")).now()), []);
}

// rule: W1.6
#[test]
fn the_axis_forfeits_if_anything_is_missing_when_the_last_turn_for_it_ends() {
    let winners = |fixture: Fixture| fixture.phase(Axis, Phase::Housekeeping).now().result.clone().map(|it| it.winners);
    assert_eq!(winners(sent(frontier("3/7/41"), INFANTRY, 0)), None);
    assert_eq!(winners(sent(frontier("2/7/41"), INFANTRY, 1)), None);
    assert_eq!(winners(sent(frontier("3/7/41"), INFANTRY, 1)), Some(vec![Allies]));
    assert_eq!(
        winners(sent(frontier("3/7/41"), INFANTRY, 0).with(|it| it.campaign.tracks.air_sent_east = 25)),
        Some(vec![Allies])
    );
}

// rule: W1.5, W1.51, W1.52
#[test]
fn air_points_and_eighteen_divisions_come_back_on_their_dates() {
    assert_eq!(
        ["3/13/41", "4/13/41", "1/1/43"].map(|date| frontier(date).turn(Axis).stock("German air east")),
        [4, 0, 4]
    );
    let game = frontier("2/8/43").railway(Axis, "D0610-14").off_map(PANZER, Whereabouts::Exited).turn(Axis);
    assert_eq!(roster(&game, Nation::German), "3x10-8 3x8-8 13x6-5");
    assert_eq!(["D0314", "D0610"].map(|at| may_enter(&game, 1, at)), [true, false]);
    assert_eq!(game.may(Command::Enter { unit: UnitId(1), hex: hex("D0614"), entrained: true }), ALLOWED);
}

// rule: W1.53
#[test]
fn by_agreement_a_landing_recalls_them_and_not_the_date() {
    let agreed = |date| frontier(date).with(|it| it.campaign.tracks.recall = Recall::OnALanding);
    assert_eq!(roster(&agreed("2/8/43").turn(Axis), Nation::German), "1x6-5");
    let landed = agreed("2/8/42").country(Country::France, "D2020").unit(DIVISION, "D2020").turn(Axis);
    assert_eq!(roster(&landed, Nation::German), "3x10-8 3x8-8 13x6-5");
}

// rule: W1.53
#[test]
fn the_players_choose_that_as_the_game_is_set_up() {
    let options = [hexfront_war_in_europe::RECALL_ON_LANDING.to_owned()].into();
    let recall = |date| frontier(date).rules().opening(&options).campaign.tracks.recall;
    assert_eq!(["1/7/42", "1/7/44"].map(recall), [Recall::OnALanding, Recall::OnTheDate]);
    let desert = Fixture::scenario("north-africa-campaign").with(|it| it.campaign.tracks.recall = Recall::OnALanding);
    assert_eq!(desert.game_turn(2).turn(Axis).now().campaign.tracks.recall, Recall::OnALanding);
}

// rule: 42.65
#[test]
fn half_the_trains_go_east_with_the_invasion() {
    let trains = |form, date| frontier(date).campaign(form).with_scenario(|it| it.rail_capacity.axis = 20);
    let capacity = |(form, date)| rail::capacity(&trains(form, date).movement(Axis).now(), Axis);
    assert_eq!([(Form::West, "4/6/41"), (Form::West, "1/7/41"), (Form::Europe, "1/7/41")].map(capacity), [20, 10, 20]);
    let full = trains(Form::West, "4/6/41").units(4, INFANTRY, "D0611-13").marked(Mark::Entrained);
    assert_eq!(
        full.phase(Axis, Phase::Housekeeping).now().units.iter().filter(|it| it.is(Mark::Entrained)).count(),
        10
    );
}

#[test]
fn the_computer_sends_the_force_in_time() {
    let army =
        frontier("2/6/41").unit(INFANTRY, "D0601 D0302 D3001").unit(DIVISION, "D4010").stock("German air west", 15);
    let mut game = sent(army, INFANTRY, 3).with(|it| it.campaign.tracks.air_sent_east = 11).movement(Axis);
    game.leave_to_the_computer(Axis, barbarossa::DEADLINE);
    assert_eq!(game.now().result, None);
}
