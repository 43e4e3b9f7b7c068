//! Support and interdiction (13.4, 13.5).

use super::*;

fn bombers(fixture: Fixture, side: Side, ground: u16) -> Fixture {
    fixture.flying(side, Front::West, Missions { ground, ..Missions::default() })
}

fn supported(game: &Game, from: &str, target: &str) -> Action {
    Action::Attack(vec![Attack { air_support: true, ..game.attacking(from, target) }])
}

fn interdict(at: &str) -> Command {
    Command::Interdict(hex(at))
}

// rule: 13.4, 13.41, 13.42
#[test]
fn one_point_adds_one_to_one_attack() {
    let mut game =
        bombers(Fixture::west(), Axis, 1).unit(PANZER, "D0910 D0914").unit(FRENCH, "D1010 D1014").combat(Axis);
    game.act(supported(&game, "D0910", "D1010")).roll(&[3]);
    assert!(game.events.iter().any(|event| matches!(event, Event::Battle { die: 3, modifier: 1, .. })));
    game.skip_to("Axis: Combat");
    assert_eq!((game.verdict(supported(&game, "D0914", "D1014")), game.stock("German air west")), ("13.41", 1));
}

// rule: 13.0, 13.43, 13.54
#[test]
fn aircraft_reach_twelve_hexes_beyond_supply_and_the_soviets_six() {
    let game = bombers(Fixture::new().source(Axis, "D0610"), Axis, 1).phase(Axis, Phase::Interdiction);
    assert_eq!([game.may(interdict("D2810")), game.may(interdict("D2910"))], [ALLOWED, "13.43"]);
    let game = bombers(Fixture::east(), Soviet, 1).phase(Soviet, Phase::Interdiction);
    assert_eq!([game.may(interdict("D2010")), game.may(interdict("D2110"))], [ALLOWED, "13.43"]);
}

// rule: 13.43
#[test]
fn ground_won_in_this_turn_is_no_base_yet() {
    let fixture =
        bombers(Fixture::west(), Allies, 1).unit(BRITISH, "D1410").unit(BRITISH, "D2610").unit(INFANTRY, "D2710");
    let mut game = fixture.turn(Allies);
    game.skip_to("Allies: Movement").march("D1410 D1510 D1610").skip_to("Allies: Combat");
    assert_eq!(game.verdict(supported(&game, "D2610", "D2710")), "13.43");
}

// rule: 13.44, 13.45
#[test]
fn support_needs_a_ground_attack_which_may_be_on_a_cadre() {
    let fixture = bombers(Fixture::east(), Axis, 1).unit(INFANTRY, "D0910").unit("Yugoslav 0-5-0 cadre unit", "D1010");
    let game = fixture.combat(Axis);
    assert_eq!(
        [game.verdict(supported(&game, "D0810", "D1010")), game.verdict(supported(&game, "D0910", "D1010"))],
        ["11.1", ALLOWED]
    );
}

// rule: 13.82
#[test]
fn no_mission_crosses_into_another_front() {
    let game = bombers(two_fronts(), Axis, 1).unit(PANZER, "D0911").unit(FRENCH, "D0912").combat(Axis);
    assert_eq!(game.verdict(supported(&game, "D0911", "D0912")), "13.41");
}

// rule: 13.5, 13.51
#[test]
fn each_unused_point_puts_one_marker_on_land() {
    let mut game = bombers(Fixture::west().sea(Sea::Baltic, "D0505"), Axis, 2).phase(Axis, Phase::Interdiction);
    game.give(interdict("D1010"));
    assert_eq!([game.may(interdict("D1010")), game.may(interdict("D0505"))], ["13.51"; 2]);
    assert_eq!(game.give(interdict("D1011")).may(interdict("D1012")), "13.41");
}

// rule: 13.51, 13.52, 13.56
#[test]
fn markers_outlast_the_air_war_and_go_in_their_owners_next_turn() {
    let fixture =
        bombers(Fixture::west(), Allies, 1).stock("German air west", 5).unit(INFANTRY, "D0610").unit(BRITISH, "D1410");
    let mut game = fixture.phase(Allies, Phase::Interdiction);
    game.give(interdict("D0710")).done().answer(west([5, 0, 0])).answer(west([0; 3])).skip_to("Axis: Movement");
    assert_eq!((game.now().interdiction.allies.len(), game.stock("Commonwealth air west")), (1, 1));
    assert!(game.skip_to("Allies: Movement").now().interdiction.allies.is_empty());
}

// rule: 13.53, 13.55
#[test]
fn a_marker_costs_two_points_but_nothing_beyond_a_zone() {
    let cost = |fixture: Fixture| {
        let game = fixture.unit(PANZER, "D0910").movement(Axis);
        land::Mover::new(&game.now(), *game.now().stack(hex("D0910")).next().unwrap(), hex("D0910"))
            .cost(&hexes("D1010"))
            .unwrap()
    };
    assert_eq!(cost(Fixture::west().interdicted(Allies, "D1010")), 3);
    assert_eq!(cost(Fixture::west().interdicted(Axis, "D1010")), 1);
    assert_eq!(cost(Fixture::west().interdicted(Allies, "D1010").unit(FRENCH, "D1110")), 3);
}

// rule: 13.53
#[test]
fn a_marker_costs_a_train_five_points() {
    let line = Fixture::west().railway(Axis, "D0610-34").unit(INFANTRY, "D0610");
    assert_eq!(
        line.clone().interdicted(Allies, "D0611").phase(Axis, Phase::Rail).may_ride("D0610", "D0634", Exit::Detrain),
        ALLOWED
    );
    assert_eq!(
        line.interdicted(Allies, "D0611 D0612").phase(Axis, Phase::Rail).may_ride("D0610", "D0631", Exit::Detrain),
        "6.2"
    );
}

// rule: 43.65, 43.67, 43.82
#[test]
fn french_points_fly_only_from_french_soil() {
    let france = Fixture::new().country(Country::France, "C2209").hold(Allies, "C2209").source(Allies, "C3209");
    let points = bombers(france, Allies, 3).aligned(Nation::French, Some(Allies));
    let mut game =
        points.stock("Commonwealth air west", 1).stock("French air west", 2).phase(Allies, Phase::Interdiction);
    game.give(interdict("C3609"));
    assert_eq!([game.may(interdict("C3509")), game.may(interdict("C3409"))], ["43.65", ALLOWED]);
}

// rule: 46.174
#[test]
fn axis_aircraft_fly_from_anywhere_in_finland() {
    let finland = bombers(Fixture::east().country(Country::Finland, "D4010"), Axis, 1);
    let verdict =
        |side| finland.clone().aligned(Nation::Finnish, side).phase(Axis, Phase::Interdiction).may(interdict("D5010"));
    assert_eq!([Some(Axis), None].map(verdict), [ALLOWED, "13.43"]);
}
