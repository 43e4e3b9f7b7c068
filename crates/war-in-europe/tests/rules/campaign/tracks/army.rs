//! The Commonwealth army (U1.0), and the Italians after their surrender (U2.0).

use hexfront_war_in_europe::campaign::tracks::refit::Refit;
use serde_json::json;

use super::*;

const TANKS: &str = "Commonwealth 3-8 armour brigade";
const PARATROOPS: &str = "Commonwealth 9-10/2-10 airborne division";

fn at_home(counter: &str, points: u16) -> Fixture {
    let pools = bare(Form::West, "3/42").stock("Commonwealth infantry-replacement west", points);
    pools.stock("Commonwealth mechanized-replacement west", points).unit(counter, "D1410")
}

fn refit(how: Refit) -> Command {
    Order::Refit { unit: UnitId(0), how }.into()
}

/// What is left in Britain, and in the pools of infantry and mechanized points.
fn after(fixture: Fixture, how: Refit) -> (String, [u16; 2]) {
    let mut game = fixture.phase(Allies, Phase::Reinforcement);
    game.give(refit(how));
    (
        game.faces("D1410"),
        ["infantry", "mechanized"].map(|it| game.stock(&format!("Commonwealth {it}-replacement west"))),
    )
}

fn may(fixture: Fixture, how: Refit) -> &'static str {
    fixture.phase(Allies, Phase::Reinforcement).may(refit(how))
}

// rule: U1.0
#[test]
fn only_whole_commonwealth_units_in_britain_are_re_formed_and_only_in_the_reinforcement_phase() {
    let abroad = at_home(DIVISION, 2).with(|it| it.units[0].at = Whereabouts::Hex(hex("D1411")));
    for fixture in [abroad, at_home(AMERICANS, 2), at_home(DIVISION, 2).marked(Mark::Reduced)] {
        assert_eq!(may(fixture, Refit::Dissolve), "U1.0");
    }
    assert_eq!(at_home(DIVISION, 2).movement(Allies).may(refit(Refit::Dissolve)), "U1.0");
    let cut_off = at_home(DIVISION, 2)
        .country(Country::GreatBritain, "D3030")
        .with(|it| it.units[0].at = Whereabouts::Hex(hex("D3030")));
    assert_eq!(may(cut_off, Refit::Dissolve), "U1.0");
}

// rule: U1.1, U1.4
#[test]
fn a_division_dissolves_into_two_points_of_its_kind_and_a_brigade_into_one() {
    let pools = [DIVISION, "Commonwealth 9-8/2-8 armour division", BRIGADE, TANKS]
        .map(|it| after(at_home(it, 0), Refit::Dissolve));
    assert_eq!(pools, [[2, 0], [0, 2], [1, 0], [0, 1]].map(|points| (String::new(), points)));
    assert_eq!(may(at_home("Commonwealth 0-1-0 garrison brigade", 0), Refit::Dissolve), "U1.4");
}

// rule: U1.2
#[test]
fn two_mechanized_points_turn_a_motorized_division_into_armour() {
    assert_eq!(after(at_home(DIVISION, 3), Refit::Armour), ("9-8".into(), [3, 1]));
    assert_eq!([may(at_home(DIVISION, 1), Refit::Armour), may(at_home(BRIGADE, 2), Refit::Armour)], ["U1.0", "U1.2"]);
}

// rule: U1.3
#[test]
fn two_points_of_its_kind_make_a_division_of_a_brigade() {
    assert_eq!(
        [BRIGADE, TANKS].map(|it| after(at_home(it, 2), Refit::Expand)),
        [("8-10".into(), [0, 2]), ("9-8".into(), [2, 0])]
    );
    assert_eq!(may(at_home("Commonwealth 0-1-0 garrison brigade", 2), Refit::Expand), "U1.3");
}

// rule: U1.5, 43.49
#[test]
fn withdrawals_keep_their_dates_take_whole_units_and_stay_owed() {
    let mut fixture = lagging(at_home(DIVISION, 0), 3, 0, 0).unit(DIVISION, "D1411").marked(Mark::Reduced);
    fixture.charts.tracks.withdrawals = serde_json::from_value(json!({ "3/42": "2 x 8-10" })).unwrap();
    let mut game = convoy(fixture.unit(INFANTRY, "D0610"));
    assert_eq!([&[1][..], &[], &[0, 0]].map(|units| game.may_pick(units)), ["U1.5"; 3]);
    game.pick(&[0]);
    assert_eq!((game.whereabouts(0), game.now().campaign.tracks.owed.len()), ("Gone".into(), 1));
    let mut next = convoy(at_home(DIVISION, 0).with(|it| it.campaign.tracks = game.now().campaign.tracks.clone()));
    assert!(next.expect("Allies: Tracks").as_proposed().now().campaign.tracks.owed.is_empty());
}

// rule: U1.6
#[test]
fn each_airborne_division_has_an_air_transport_point_whatever_the_u_boats_do() {
    let resting = Delivery { turn: 9, stock: "Commonwealth air-transport south".parse().unwrap(), points: 1 };
    let corps = at_home(PARATROOPS, 0).units(2, PARATROOPS, "D1411").off_map(PARATROOPS, Whereabouts::Dead);
    let mut game = at_sea(corps.after(Event::Scheduled(resting)).stock("German u-boat", 60));
    assert_eq!(game.roll(&[1, 1]).stock("Commonwealth air-transport west"), 2);
}

// rule: U1.7
#[test]
fn a_division_and_a_point_replace_each_airborne_division_that_is_lost() {
    let lost = at_home(DIVISION, 2).unit(DIVISION, "D1410").off_map(PARATROOPS, Whereabouts::Dead);
    assert_eq!(after(lost.clone(), Refit::Airborne), ("9-10 8-10".into(), [1, 2]));
    let mut game = lost.phase(Allies, Phase::Reinforcement);
    assert_eq!(
        game.give(refit(Refit::Airborne)).may(Order::Refit { unit: UnitId(1), how: Refit::Airborne }.into()),
        "U1.7"
    );
    assert_eq!(may(at_home(AMERICANS, 2).off_map(PARATROOPS, Whereabouts::Dead), Refit::Airborne), "U1.7");
}

// rule: U2.0
#[test]
fn after_the_surrender_a_one_draws_an_italian_unit_for_either_side() {
    let italy =
        bare(Form::West, "1/44").country(Country::Italy, "D2010-11").city("D2010").city("D2011").hold(Allies, "D2011");
    let italy = italy.after(Event::Surrendered { nation: Nation::Italian, date: Date::new(1, 9, 43) }).date("4/13/43");
    let drawn = |axis, allies| {
        let mut game = italy.clone().unit(INFANTRY, "D0610").phase(Axis, Phase::Housekeeping);
        for die in [axis, allies] {
            game.roll(&[die]);
            if die == 1 {
                game.roll(&[game.play.chance().unwrap().sides]);
            }
        }
        until(&mut game, |game| game.now().phase.is_in_player_turn());
        [game.faces("D2010"), game.faces("D2011")]
    };
    assert_eq!([drawn(1, 2), drawn(2, 1)], [["4-6", ""], ["", "1-6"]]);
}
