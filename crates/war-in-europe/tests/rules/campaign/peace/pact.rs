use hexfront_war_in_europe::campaign::peace::partition::Partition;

use super::*;

const LITHUANIA: &str = "D1103..D1404";
const POLES: &str = "Polish 2-4 infantry division";

fn with_baltic(fixture: Fixture) -> Fixture {
    fixture.country(Country::Lithuania, LITHUANIA).neutral(LITHUANIA)
}

/// Its last two columns, beside the USSR, are what the Soviets claim.
fn with_neighbour(fixture: Fixture, country: Country, counter: &str) -> Fixture {
    let fixture =
        fixture.country(country, "D3105..D3610").neutral("D3105..D3610").region(Region::Soviet1941, "D3105..D3210");
    let nation = counter.parse::<Counter>().unwrap().nation;
    fixture.unit(counter, "D3208").aligned(nation, None)
}

// rule: 45.5, 45.51
#[test]
fn the_soviets_enter_eastern_poland_and_fight_the_poles_in_peace() {
    let poland = |date| divided(date).hold(Allies, EASTERN_POLAND).units(3, RIFLES, "D1310").unit(POLES, "D1210");
    assert_eq!(poland("4/9/39").movement(Soviet).may_march("D1310 D1209"), "45.51");
    let mut game = poland("1/10/39").unit(RIFLES, "D1115 D1315").movement(Soviet);
    assert_eq!([game.may_march("D1315 D1215"), game.may_march("D1115 D1015")], [ALLOWED, "38.1"]);
    assert_eq!(game.skip_to("Combat").attack("D1310", "D1210").roll(&[3]).belligerency(), Status::Peace);
}

// rule: 45.5, 45.51, 40.2
#[test]
fn two_turns_after_poland_falls_the_axis_leaves_the_east_or_goes_to_war() {
    let poland = |date| {
        let fixture = divided(date).railway(Axis, "D1210 D1211").unit(INFANTRY, "D1210");
        at_turns_end(fallen(fixture.with(|it| it.campaign.politics.points = 40), Nation::Polish, "1/10/39"))
    };
    assert_eq!(poland("2/10/39").holder("D1210"), Some(Axis));
    let mut game = poland("3/10/39");
    assert!(game.is_asking(Axis, peace::Question::Overstay(Partition::Poland)));
    let points = game.now().campaign.politics.points;
    game.act(Action::Agree);
    assert_eq!((game.holder("D1210"), game.unit(0).hex().unwrap().distance(hex("D1210"))), (Some(Soviet), 2));
    assert!(!game.now().rails.axis.contains(hex("D1210")) && game.now().campaign.politics.points == points);
    assert_eq!(poland("3/10/39").done().now().total_war, "4/10/39".parse().ok());
}

// rule: 45.51
#[test]
fn the_line_is_drawn_by_december_even_if_the_poles_fight_on() {
    let fixture = divided("4/11/39").unit(POLES, "D1215").hold(Allies, "D1216");
    let game = at_turns_end(fixture);
    assert_eq!(["D1210", "D1215", "D1216"].map(|at| game.holder(at)), [Some(Soviet), Some(Allies), Some(Allies)]);
}

// rule: W1.7, W1.73
#[test]
fn in_the_west_eastern_poland_leaves_the_game_three_turns_after_warsaw_falls() {
    let poland = |date| {
        let fixture = Fixture::west().campaign(Form::West).date(date).region(Region::Soviet1941, EASTERN_POLAND);
        at_turns_end(fallen(fixture.unit(INFANTRY, "D1110"), Nation::Polish, "4/9/39"))
    };
    assert_eq!(poland("2/10/39").whereabouts(0), "D1110");
    let mut game = poland("3/10/39");
    let back = game.skip_to("Axis: Movement").whereabouts(0);
    assert_eq!((game.holder("D1110"), game.may_march(&format!("{back} D1110"))), (None, "W1.71"));
}

// rule: 45.5, 45.52, 40.2
#[test]
fn the_baltic_states_are_open_four_turns_after_poland_falls_or_in_november() {
    let baltic = |date, poland| fallen(with_baltic(border(date)), Nation::Polish, poland).movement(Soviet);
    let verdicts = [("3/10/39", "4/9/39"), ("4/10/39", "4/9/39"), ("4/10/39", "3/10/39"), ("1/11/39", "3/10/39")];
    let verdicts = verdicts.map(|(date, poland)| baltic(date, poland).may_do(Deed::Annex(Claim::BalticStates)));
    assert_eq!(verdicts, ["45.52", ALLOWED, "45.52", ALLOWED]);
    let mut game = baltic("1/11/39", "4/9/39");
    game.deed(Deed::Annex(Claim::BalticStates));
    assert_eq!((game.holder("D1203"), game.belligerency()), (Some(Soviet), Status::Peace));
    assert!(!game.events.iter().any(|event| matches!(event, Event::Violated { .. })));
}

// rule: 45.52
#[test]
fn an_axis_move_on_the_baltic_states_means_total_war_in_november() {
    let mut game = with_baltic(divided("3/10/39")).unit(INFANTRY, "D1004").movement(Axis);
    assert_eq!(game.may_march("D1004 D1104"), "45.52");
    assert_eq!(game.deed(Deed::SeizeBaltic).march("D1004 D1104").end_turn().belligerency(), Status::Peace);
    let game = game.skip_into(with_baltic(divided("3/10/39")), Axis, Phase::Housekeeping);
    assert_eq!(game.now().total_war, "1/11/39".parse().ok());
}

// rule: 45.52
#[test]
fn riga_supplies_the_soviets_only_once_paris_has_fallen() {
    let riga = border("2/7/40").source(Soviet, "G1811").unit(RIFLES, "G1811");
    assert!(!riga.clone().movement(Soviet).is_supplied("G1811"));
    assert!(reached(riga, Milestone::ParisFell, "1/7/40").movement(Soviet).is_supplied("G1811"));
}

// rule: 39.0, 39.2, 39.3
#[test]
fn the_winter_war_is_won_by_saying_so_in_1939() {
    let finland =
        |date| with_neighbour(border(date), Country::Finland, "Finnish 4-5/1-5 infantry division").track("D3108-09");
    let war = Deed::Annex(Claim::Karelia);
    assert_eq!(finland("4/13/39").movement(Soviet).may_do(war), "39.2");
    assert_eq!(fallen(finland("1/1/40"), Nation::Polish, "1/10/39").movement(Soviet).may_do(war), "39.2");
    let mut game = fallen(finland("4/13/39"), Nation::Polish, "1/10/39").movement(Soviet);
    game.deed(war);
    assert_eq!((game.holder("D3208"), &game.whereabouts(2)[..3]), (Some(Soviet), "D33"));
    assert!(game.now().campaign.peace.winter_war && game.now().rails.soviet.contains(hex("D3108")));
    assert_eq!(game.belligerency(), Status::Peace);
}

// rule: 2.31
#[test]
fn with_two_players_the_winter_war_cannot_be_avoided() {
    let is_fought = |two_player| {
        let fixture = fallen(border("4/13/39"), Nation::Polish, "1/10/39");
        at_turns_end(fixture.with(|it| it.campaign.peace.two_player = two_player)).now().campaign.peace.winter_war
    };
    assert_eq!([false, true].map(is_fought), [false, true]);
}

// rule: 45.5, 45.53
#[test]
fn bessarabia_is_given_up_or_fought_for_in_the_four_turns_after_paris() {
    let rumania = |date| {
        let fixture = with_neighbour(border(date), Country::Rumania, "Rumanian 2-4 infantry division");
        reached(fixture, Milestone::ParisFell, "2/6/40").movement(Soviet)
    };
    let demand = Deed::Annex(Claim::Bessarabia);
    assert_eq!(rumania("3/7/40").may_do(demand), "45.53");
    let mut game = rumania("2/7/40");
    game.deed(demand).act(Action::Agree);
    assert_eq!((game.holder("D3208"), game.holder(&game.whereabouts(2))), (Some(Soviet), None));
    assert_eq!(rumania("2/7/40").deed(demand).done().belligerency(), Status::TotalWar);
}

// rule: 45.5, 45.56
#[test]
fn polish_track_is_regauged_five_hexes_a_turn_until_the_pact_is_broken() {
    let mut game = border("2/7/40").track("D1206-11").unit("Soviet 0-1-1 repair unit", "D1206").movement(Soviet);
    assert_eq!(game.may_march("D1206-11"), ALLOWED);
    assert_eq!(game.deed(Deed::Declare(Axis)).may_march("D1206-11"), "6.69");
}
