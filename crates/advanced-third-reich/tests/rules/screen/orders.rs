//! The orders outside combat.

use hexfront_advanced_third_reich::strategic::{Arsenal, Campaign, Stations};

use super::*;

const ARMOUR: &str = "germany 4-6 armour";
const INFANTRY: &str = "germany 3-3 infantry";

#[test]
fn a_stack_moves_whole_or_in_part_with_its_costs_shown() {
    let mut finger = Finger::at(poland(Phase::Movement).unit(ARMOUR, "M32").unit(INFANTRY, "M32"));
    finger.tap("M32");
    assert_eq!((finger.label("M34").as_deref(), finger.label("M36")), (Some("2"), None));
    assert_eq!((finger.why_not("M36"), finger.why_not("Stockholm")), (Some("R10"), Some("R46")));
    finger.piece("infantry").tap("M36");
    assert_eq!([finger.game.at(0), finger.game.at(1)], ["M36", "M32"]);
}

#[test]
fn ending_movement_warns_of_all_that_it_would_lose() {
    let fixture = poland(Phase::Movement).units(INFANTRY, "M32 M32 M31").unit("poland 2-3 infantry", "M34");
    let fixture = fixture.holding(INFANTRY, "O35").marked(Mark::Unsupplied);
    let mut finger =
        Finger::at(fixture.minor(Denmark, Status::Invaded(Germany)).fact(Fact::Invaded(Denmark), "Summer 1940"));
    assert_eq!(finger.tap("M31").label("M32").as_deref(), Some("1!"));
    assert_eq!(finger.tap("M32").cautions(), ["R11", "9.22", "R29", "4.52"]);
    finger.press("End movement").game.expect("Germany: Overstack");
    assert_eq!(finger.press("Lose these").game.now().stack(hex("M32")).count(), 2);
}

#[test]
fn aircraft_stage_to_an_airbase_that_has_just_been_placed() {
    let mut finger = Finger::at(Fixture::at(Phase::Movement).air(Germany, 5, "Berlin"));
    finger.press("Airbase").piece("German airbase").tap("M31");
    finger.tap("Berlin").tap("M31").gave(base(Service::Air, detachment(Germany, 5, "Berlin"), "M31"));
}

#[test]
fn a_bridgehead_is_lifted_and_a_unit_disbanded() {
    let fixture =
        Fixture::at(Phase::Movement).unit(INFANTRY, "M31").edit(|it| _ = it.bridgeheads.insert(hex("M31"), Germany));
    let mut finger = Finger::at(fixture);
    finger.press("Lift a bridgehead").tap("M31").gave(Order::LiftBridgehead(hex("M31")));
    finger.press("Disband").tap("M31").piece("infantry").press("Disband these").gave(Order::Disband(UnitId(0)));
}

#[test]
fn a_voyage_shows_its_route_and_the_enemy_may_intercept_it() {
    let fixture = Fixture::at(Phase::Movement).offensive(Italy).unit("italy 3-3 infantry", "Naples");
    let mut finger = Finger::at(fixture.fleet(Italy, 18, "Naples").fleet(Britain, 9, "Gibraltar"));
    finger.tap("Naples").press("Go by sea").tap("Tripoli");
    assert_eq!(finger.prompt().arrows[0].path.last(), Some(&spot("Tripoli")));
    assert!(finger.figure("Fleets intercept").starts_with("Up to"));
    let voyage = Voyage { ships: vec![detachment(Italy, 6, "Naples")], troops: ids(&[0]), to: hex("Tripoli") };
    finger.press("Sail").gave(Action::Sail(voyage)).game.expect("Britain: Intercept");
    if finger.prompt().quantities[0].value == 0 {
        finger.all_of("Gibraltar");
    }
    finger
        .press("Intercept")
        .gave(Action::Intercept { fleets: vec![detachment(Britain, 9, "Gibraltar")], air: vec![] });
}

#[test]
fn options_show_their_cost_and_warn_of_a_double_move() {
    let mut finger = Finger::at(Fixture::at(Phase::Options).brps(Germany, 110));
    assert!(finger.cautions().is_empty());
    assert_eq!(finger.piece("German option on the Western").cautions(), ["9.11"]);
    finger.press("Pay 15 BRPs");
    assert_eq!(finger.game.now().power(Germany).options[&Front::Western], FrontOption::Offensive);
}

#[test]
fn a_player_withdraws_in_favour_of_an_ally() {
    let mut finger = Finger::at(Fixture::at(Phase::Options).option("four-players"));
    finger.press("Leave the game").press("Hand over to Italy").gave(Order::Withdraw { heir: Italy });
}

#[test]
fn war_is_declared_from_a_card_of_the_countrys_forces() {
    let mut finger = Finger::at(Fixture::at(Phase::Declarations));
    assert_eq!(finger.label("Brussels").as_deref(), Some("10"));
    assert!(!finger.tap("Brussels").prompt().card.unwrap().sections[0].counters.is_empty());
    finger.press("Germany declares war").gave(Order::Declare { by: Germany, on: Belgium });
    finger.press("No more").game.expect("Belgium: Muster");
    finger.press("Keep this set-up").gave(Action::Done);
}

#[test]
fn the_allies_intervene_and_russia_makes_a_demand() {
    let mut finger =
        Finger::at(Fixture::at(Phase::Declarations).side(Side::Allies).minor(Norway, Status::Invaded(Germany)));
    finger.piece("Norway").press("Britain intervenes").gave(Order::Intervene { by: Britain, minor: Norway });
    finger.piece("Bessarabia").press("Russia demands it").gave(Action::Demand(Bessarabia));
    assert_eq!(finger.press("Yield").game.now().owner(Bessarabia), Russia);
}

#[test]
fn many_like_units_are_built_in_two_taps_within_the_limit() {
    let mut finger = Finger::at(Fixture::at(Phase::Construction).units(INFANTRY, &"unbuilt ".repeat(20)));
    assert_eq!(finger.all_of("3-3 infantry").figure("May still spend"), "2");
    finger.press("Build for 48 BRPs");
    assert_eq!(finger.game.now().fielded().count(), 16);
}

#[test]
fn builds_go_where_they_are_tapped() {
    let fixture = Fixture::at(Phase::Construction).unit(ARMOUR, "unbuilt").air(Germany, 5, "unbuilt");
    let mut finger = Finger::at(fixture.fleet(Germany, 9, "unbuilt"));
    finger.more("armour").all_of("air").more("fleet");
    assert_eq!(finger.why_not("Paris"), Some("R19"));
    let [air, fleet] = [5, 9].map(|factors| detachment(Germany, factors, "unbuilt"));
    let orders = vec![post(0, "M31"), base(Service::Air, air, "Berlin"), base(Service::Fleet, fleet, "Kiel")];
    finger.tap("M31").tap("Berlin").tap("Kiel").gave(Action::Orders(orders));
}

#[test]
fn redeployment_reaches_boxes_grants_and_industry() {
    let fixture =
        Fixture::at(Phase::Redeployment).side(Side::Allies).at_war(Russia).unit("britain 3-4 infantry", "London");
    let mut finger = Finger::at(fixture.edit(|it| _ = it.industry.insert(hex("Kiev"))));
    let before: u16 = finger.figure("British redeployments").parse().unwrap();
    finger.tap("London").tap("south_africa").gave(post(0, "south_africa"));
    assert_eq!(finger.figure("British redeployments"), (before - 1).to_string());
    finger.press("Britain opens Persia").press("Grant BRPs").piece("to Russia by Persia").press("Grant 20");
    finger.gave(Order::Grant { from: Britain, to: Russia, brps: 20, route: Route::Persia });
    finger
        .press("Industry")
        .tap("Kiev")
        .tap("Smolensk")
        .gave(Order::Industry { from: hex("Kiev"), to: Some(hex("Smolensk")) });
}

#[test]
fn strategic_warfare_is_built_and_stationed_in_secret() {
    let mut finger = Finger::at(Fixture::at(Phase::Production).turn("Spring 1941"));
    finger.more("submarine").more("submarine").press("Build these");
    finger.gave(Order::Produce { power: Germany, campaign: Campaign::Sea, factors: 2 });

    let fixture = Fixture::at(Phase::Stationing).air(Germany, 5, "Berlin");
    let mut finger = Finger::at(fixture.edit(|it| it.strategic.axis = Arsenal { sea: 3, air: 0 }));
    finger.tap("Berlin").tap("strategic_warfare").more("Murmansk");
    let offer = finger.offer();
    assert!(offer.prompt.secret);
    let choice = offer.prompt.finish().unwrap().choice.unwrap();
    let Some(Next::Answer(answer)) = offer.follow(choice) else { panic!("nothing is laid") };
    let stations = Stations { atlantic: 2, murmansk: 1, air: 0 };
    assert_eq!(answer.face_down, [Secret::Stations { side: Side::Axis, stations }]);
}

#[test]
fn a_fleet_goes_raiding() {
    let mut finger = Finger::at(Fixture::at(Phase::Raiders).control(Germany, "Bergen").fleet(Germany, 18, "Bergen"));
    finger.tap("Bergen").press("Sortie").gave(Action::Sortie(detachment(Germany, 9, "Bergen")));
}

#[test]
fn points_are_bought_in_secret_and_a_target_named_with_its_chances() {
    let mut finger = Finger::at(Fixture::at(Phase::Pledges).turn("Spring 1941"));
    assert!(finger.prompt().secret);
    assert_eq!(finger.more("Bought").cautions(), ["R59"]);
    finger.more("Spain").press("Lay them").gave(Action::Pledge { bought: 1 }).game.skip_to("Diplomacy");
    assert_eq!(finger.tap("Madrid").prompt().card.unwrap().sections[0].rows.len(), 7);
    finger.press("Name Spain").gave(Action::Name(Spain));
}

#[test]
fn a_set_up_is_edited_within_its_rules() {
    let mut finger = Finger::in_scenario("1939", &[], 0);
    assert_eq!(finger.tap("P33").why_not("Berlin"), Some("7.31"));
    assert_eq!(finger.tap("Lodz").game.now().stack(hex("Lodz")).count(), 1);
}

#[test]
fn an_heir_is_shown_both_sets_of_conditions() {
    let mut finger = Finger::on(crate::winning::inheriting("Athens"));
    assert_eq!(finger.prompt().card.unwrap().sections.len(), 2);
    finger.press("Be judged as Italy").gave(Action::Name(Italy));
}

#[test]
fn a_border_is_closed_to_another_players_power() {
    let mut finger = Finger::at(Fixture::at(Phase::Options).option("four-players"));
    finger.press("Borders").press("Germany bars Italy").gave(Order::Admit {
        host: Germany,
        guest: Italy,
        is_welcome: false,
    });
    finger.press("Borders").press("Germany admits Italy");
}

#[test]
fn a_withdrawal_is_proposed_and_can_be_changed() {
    use crate::withdrawals::{owing, panzers};
    let mut finger = Finger::at(owing(panzers(), 1).units(PANZERS, "Berlin Essen"));
    finger.tap("Essen").piece("Essen").press("Withdraw these").gave(lose(&[1]));
}

#[test]
fn a_player_who_moves_several_powers_is_shown_as_their_alliance() {
    let shown = |fixture| Finger::at(fixture).prompt().nation.name;
    let seatings = ["", "three-players", "six-players"].map(|option| shown(allied(Phase::Movement).option(option)));
    assert_eq!(seatings, ["Allies", "Western Allies", "Britain"]);
}
