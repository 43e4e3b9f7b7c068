use hexfront_war_in_europe::campaign::{
    peace::{self, Status},
    politics::{Response::*, violation},
};

use super::*;

// rule: 41.0, 41.1, 36.6
#[test]
fn each_neutral_has_its_protector_and_its_price() {
    let game = europe().movement(Axis);
    let row = |country| {
        Side::ALL.map(|by| violation::of_country(&game.now(), by, country)).map(|it| (it.response, it.points))
    };
    let table = [
        (Norway, Allies, Axis, -2, 5),
        (Greece, Allies, Axis, -2, 5),
        (Yugoslavia, Soviet, Axis, -2, 5),
        (Spain, Allies, Allies, -10, 10),
        (Sweden, Allies, Axis, -20, 20),
        (Portugal, Allies, Allies, -2, 5),
        (Switzerland, Allies, Allies, -20, 20),
        (Finland, Soviet, Axis, -3, 5),
    ];
    for (country, against_axis, against_soviets, loss, gain) in table {
        assert_eq!(row(country), [(Joins(against_axis), loss), (Joins(Axis), gain), (Joins(against_soviets), gain)]);
    }
    assert_eq!(row(Italy), [(Submits, -5), (Joins(Axis), 10), (Joins(Axis), 10)]);
    assert_eq!(row(Latvia), [(Submits, 0); 3]);
}

// rule: 41.0, 47.36
#[test]
fn yugoslavia_falls_to_the_soviets_if_they_play_and_leaves_them_at_peace() {
    let (three, two) = (europe().invaded(Axis, Yugoslavia), west().invaded(Axis, Yugoslavia));
    assert_eq!([&three, &two].map(|game| side(game, Nation::Yugoslav)), [Some(Soviet), Some(Allies)]);
    assert_eq!((three.holder("D5009"), peace::status(&three.now()), points(&three)), (Some(Soviet), Status::Peace, 38));
}

// rule: 41.11, 47.46
#[test]
fn a_die_decides_who_defends_turkey_against_the_axis() {
    let holder = |die| {
        let mut game = europe().invaded(Axis, Turkey);
        game.roll(&[die]);
        (side(&game, Nation::Turkish), game.holder("J1302"), points(&game))
    };
    assert_eq!([3, 4].map(holder), [(Some(Allies), Some(Allies), 30), (Some(Soviet), Some(Soviet), 30)]);
    let response = |fixture: Fixture| violation::of_country(&fixture.movement(Allies).now(), Allies, Turkey).response;
    let late = || at_war_in_the_east("2/8/41");
    assert_eq!([europe(), late(), late().points(75)].map(response), [Joins(Axis), Toss([Axis, Soviet]), Joins(Axis)]);
}

// rule: 39.1, 41.1, 36.6
#[test]
fn an_axis_attack_on_finland_costs_eight_and_means_total_war() {
    let game = europe().invaded(Axis, Finland);
    assert_eq!((side(&game, Nation::Finnish), points(&game)), (Some(Soviet), 32));
    assert_eq!(peace::status(&game.now()), Status::TotalWar);
    let [from, to] = doorway(Finland);
    let early = europe().date("4/3/40").stand(INFANTRY, Axis, &from).movement(Axis);
    assert_eq!(early.may_march(&format!("{from} {to}")), "36.6");
}

// rule: 48.0, 48.3, 48.5, 43.36
#[test]
fn denmark_and_luxembourg_give_way_and_count_as_minor_powers() {
    let mut game = west().invaded(Axis, Denmark);
    assert_eq!((game.holder(&at("Copenhagen")), points(&game)), (Some(Axis), 38));
    assert_eq!(points(game.end_turn()), 41);
    let game = west().invaded(Axis, Netherlands);
    assert_eq!((side(&game, Nation::Belgian), points(&game)), (Some(Allies), 36));
    let game = west().movement(Axis);
    let foreseen = violation::foresee(&game.now(), Axis, MAP.country(Luxembourg).iter().next().unwrap());
    let foreseen: Vec<_> = foreseen.iter().map(|it| (it.country, it.response, it.points)).collect();
    assert_eq!(foreseen, [(Luxembourg, Submits, -2), (Belgium, Joins(Allies), -2)]);
}

// rule: 42.21, 47.5, 48.2, 48.4
#[test]
fn a_territory_is_violated_with_its_country() {
    let game = west().invaded(Allies, Libya);
    assert_eq!((side(&game, Nation::Italian), game.holder("D2607"), points(&game)), (Some(Axis), Some(Axis), 50));
    let game = west().movement(Allies);
    let pyrenees = MAP.country(Spain).iter().find(|hex| hex.neighbours().iter().any(|&it| MAP.is_in(it, France)));
    for hex in [hex("A1124"), pyrenees.unwrap()] {
        assert_eq!(violation::foresee(&game.now(), Allies, hex)[0].country, Spain);
    }
}

// rule: 48.6, 48.63, 48.64
#[test]
fn saudi_arabia_is_open_to_all() {
    let [from, to] = doorway(SaudiArabia);
    let mut game = west().neutral(&to).stand(INFANTRY, Axis, &from).movement(Axis);
    game.march(&format!("{from} {to}"));
    assert_eq!((game.now().violated.len(), points(&game)), (0, 40));
}

// rule: W1.7, W1.71, 48.7
#[test]
fn war_in_the_west_stops_at_the_soviet_union_finland_and_the_baltic_states() {
    let whole_map = west().with_scenario(|it| it.area.clone_from(&MAP.land)).movement(Axis);
    for (place, side) in ["G4123", "G2402", "G1811"].into_iter().zip([Axis, Allies, Axis]) {
        assert_eq!(nations::limits::may_violate(&whole_map.now(), side, hex(place)).unwrap_err().0, "W1.71");
    }
}

// rule: 41.0, 2.32
#[test]
fn with_two_players_whatever_the_allies_or_the_soviets_invade_falls_to_the_axis() {
    let game = at_war_in_the_east("2/8/41").with(|it| it.campaign.peace.two_player = true).movement(Axis);
    for (by, country) in [(Soviet, Spain), (Soviet, Turkey), (Allies, Turkey)] {
        assert_eq!(violation::of_country(&game.now(), by, country).response, Joins(Axis));
    }
}
