//! The Axis on the high seas (7.7).

use super::*;

fn fleet() -> Fixture {
    high_seas().stock("German naval-transport", 2).stock("German surface-fleet", 6)
}

fn escorted(escort: u16) -> Game {
    let mut game = fleet().unit(INFANTRY, "D1510").unit("German 3-8 armour brigade", "D1510").sea_phase(Axis);
    game.act(Action::Sail(Voyage { escort, ..game.voyage(Transport, "D1510 D1513") }));
    game
}

// rule: 7.71, 7.72, 7.73
#[test]
fn each_unit_is_hit_on_a_roll_above_its_escort_and_its_transport_sinks() {
    let mut game = escorted(3);
    game.roll(&[4]).roll(&[3]).expect("Axis: Sea");
    assert_eq!((game.faces("D1513"), game.stock("German naval-transport")), ("1-5 3-8".into(), 1));
    let mut game = escorted(0);
    game.roll(&[1]).roll(&[1]);
    assert_eq!((game.whereabouts(1), game.stock("German naval-transport")), ("Dead".into(), 0));
}

// rule: 7.74, 7.76
#[test]
fn six_escorts_keep_a_convoy_safe_and_a_die_sinks_as_many_of_them() {
    let mut game = escorted(6);
    game.roll(&[6]).roll(&[6]).done().roll(&[4]);
    assert_eq!((game.faces("D1513"), game.stock("German surface-fleet")), ("6-5 3-8".into(), 2));
    assert_eq!(escorted(2).roll(&[1]).roll(&[1]).done().roll(&[5]).stock("German surface-fleet"), 4);
}

// rule: 7.71
#[test]
fn the_allied_fleet_keeps_away_from_waters_that_only_axis_aircraft_reach() {
    let mut game = fleet().hold(Axis, "D0101..D1134").unit(INFANTRY, "D1510").sea_phase(Axis);
    game.sail(Transport, "D1510 D1513").expect("Axis: Sea");
}

// rule: 7.76
#[test]
fn permanent_shipping_is_not_intercepted_by_the_fleet() {
    let mut game = channel(Sea::CentralMediterranean).unit("Italian 2-4 infantry division", "D1510").sea_phase(Axis);
    game.sail(Transport, "D1510 D1513").expect("Axis: Sea");
}

fn fortress() -> Fixture {
    fleet().country(Country::Germany, "D1510").port(Port::Minor, "D1530").unit(INFANTRY, "D1530")
}

// rule: 7.77, 7.79
#[test]
fn the_axis_supplies_over_the_high_seas_only_in_a_turn_when_it_chooses_to() {
    let mut game = fortress().movement(Axis);
    assert!(!game.is_supplied("D1530"));
    assert!(game.give(Command::RunSupply).is_supplied("D1530"));
    assert_eq!(game.may(Command::RunSupply), "7.79");
    game.skip_to("dice").roll(&[4]);
    assert_eq!((game.now().turn, game.is_supplied("D1530")), (3, false));
    for lacking in ["German naval-transport", "German surface-fleet"] {
        assert_eq!(fortress().stock(lacking, 0).movement(Axis).may(Command::RunSupply), "7.77");
    }
}

// rule: 7.77
#[test]
fn running_supply_may_sink_a_warship_or_a_transport() {
    let left = |die| {
        let mut game = fortress().movement(Axis);
        game.give(Command::RunSupply).skip_to("dice").roll(&[die]);
        (game.stock("German surface-fleet"), game.stock("German naval-transport"))
    };
    assert_eq!([1, 2, 3, 4].map(left), [(5, 2), (6, 1), (6, 1), (6, 2)]);
    let mut safe = fortress().hold(Axis, "D0101..D1134").movement(Axis);
    assert_eq!(safe.give(Command::RunSupply).end_turn().now().turn, 3, "no die is asked for");
}

// rule: 7.78
#[test]
fn ships_carry_either_supply_or_troops() {
    let mut game = fortress().units(2, INFANTRY, "D1510").sea_phase(Axis);
    game.sail(Transport, "D1510 D1513").roll(&[1]).roll(&[1]);
    assert_eq!(game.may(Command::RunSupply), "7.77");
    let mut game = fortress().units(2, INFANTRY, "D1510").sea_phase(Axis);
    assert_eq!(game.give(Command::RunSupply).may_sail(Transport, "D1510 D1513"), "7.11");
    assert_eq!(game.verdict(Action::Sail(Voyage { escort: 6, ..game.voyage(Transport, "D1530 D1513") })), "7.71");
}

// rule: 7.75
#[test]
fn built_transports_add_to_the_baltic_shipping_and_meet_no_fleet_there() {
    let mut game = channel(Sea::Baltic).stock("German naval-transport", 2).units(2, INFANTRY, "D1510").sea_phase(Axis);
    assert_eq!(game.sail(Transport, "D1510 D1513").expect("Axis: Sea").faces("D1513"), "6-5 6-5");
}

// rule: 7.7, 7.79
#[test]
fn in_a_campaign_the_axis_is_asked_in_time_to_run_supply_to_troops_who_face_the_enemy() {
    let campaign = fortress().campaign(Form::West).date("2/7/42");
    campaign.clone().turn(Axis).expect("Axis: Movement");
    let mut game = campaign.unit(BRITISH, "D1533").turn(Axis);
    game.expect("Axis: Reinforcement").give(Command::RunSupply).done();
    assert!(!game.unit(0).is(Mark::Unsupplied));
}
