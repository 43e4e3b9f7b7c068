use politics::Prize;

use super::*;

fn counted(fixture: Fixture, prize: Prize) -> Fixture {
    fixture.after(Event::Politics(politics::Event::Counted { prize, on: true }))
}

// rule: 36.0, 36.1, 36.11, 36.12
#[test]
fn paris_counts_once_while_it_is_held_and_again_each_time_it_changes_hands() {
    let mut game = west().hold(Axis, "C2209").turn_ended();
    assert_eq!([points(&game), points(game.end_turn())], [45, 45]);
    assert_eq!(points(&counted(west(), Prize::City(hex("C2209"))).turn_ended()), 35);
}

// rule: 36.13, 36.14
#[test]
fn rome_and_the_first_german_centre_count_only_once() {
    assert_eq!(points(&west().hold(Allies, "D2607").turn_ended()), 35);
    let retaken = counted(west(), Prize::Rome);
    assert_eq!([Axis, Allies].map(|side| points(&retaken.clone().hold(side, "D2607").turn_ended())), [40, 40]);
    let centres = MAP.german_centres().filter(|&hex| hex != MAP.find("Berlin").unwrap()).take(2).collect();
    assert_eq!(points(&west().after(Event::Held { side: Some(Allies), hexes: centres }).turn_ended()), 20);
    assert_eq!(points(&west().hold(Allies, &at("Berlin")).turn_ended()), 0);
}

// rule: 36.2
#[test]
fn egypt_and_french_north_africa_count_while_an_axis_unit_is_there() {
    let present =
        [Egypt, Tunisia, Morocco].iter().fold(west(), |it, &land| it.stand(INFANTRY, Axis, &doorway(land)[0]));
    assert_eq!(points(&present.turn_ended()), 46);
    assert_eq!(points(&counted(counted(west(), Prize::Egypt), Prize::FrenchNorthAfrica).turn_ended()), 34);
}

// rule: 36.6, 36.7
#[test]
fn moscow_is_worth_six_and_the_eastern_adjustments_are_only_for_war_in_the_west() {
    assert_eq!(points(&at_war_in_the_east("2/8/41").hold(Axis, "G4123").turn_ended()), 46);
    let cycle = |fixture: Fixture| points(&fixture.date("4/7/42").turn_ended());
    assert_eq!([cycle(west()), cycle(at_war_in_the_east("4/7/42"))], [43, 40]);
}

// rule: 36.3, 36.4, 43.18
#[test]
fn a_country_is_occupied_with_its_railways_once_it_has_surrendered_and_no_friend_is_left() {
    let fixture = west().stand(INFANTRY, Axis, "G0421");
    let game = fixture.clone().turn_ended();
    assert!(politics::is_occupied(&game.now(), Poland) && game.now().rails.axis.contains(hex(&at("Cracow"))));
    assert_eq!(points(&game), 43);
    assert_eq!(points(&fixture.stand(BRITISH, Allies, &at("Cracow")).turn_ended()), 40);
}

// rule: 36.3, 36.31, 36.5
#[test]
fn a_regular_unit_in_major_supply_liberates_a_homeland_but_not_from_an_island() {
    let france = || occupied(west().fallen(Nation::French), France).stock("Commonwealth naval-transport", 15);
    let france = || counted(france(), Prize::City(hex("C2209")));
    let landing = |counter, at: &str| points(&france().stand(counter, Allies, at).turn_ended());
    assert_eq!(landing(BRITISH, "B1033"), 30);
    let elsewhere = [(BRITISH, "D2001"), (BRITISH, "C1920"), ("Commonwealth 2-5 partisan division", "B1033")];
    assert_eq!(elsewhere.map(|(counter, at)| landing(counter, at)), [40; 3]);
    assert_eq!(points(&west().land(Axis, Cyprus).unit(INFANTRY, &doorway(Cyprus)[0]).turn_ended()), 40);
}

// rule: 36.0, 36.6
#[test]
fn no_points_come_of_occupying_a_friend_or_a_country_that_the_allies_violated() {
    assert_eq!(points(west().invaded(Axis, Hungary).end_turn()), 35);
    let now = Allegiance { friend: Allies, violator: Some(Allies), occupier: None };
    let wronged = west().after(Event::Politics(politics::Event::Allegiance { country: Denmark, now }));
    assert_eq!(points(&wronged.land(Axis, Denmark).unit(INFANTRY, &doorway(Denmark)[0]).turn_ended()), 40);
}

#[test]
fn a_late_scenario_opens_with_its_conquests_already_counted() {
    let game = Fixture::scenario("campaign-1942").start();
    let now = game.now();
    let lands: Vec<_> = politics::occupation::countries().filter(|&it| politics::is_occupied(&now, it)).collect();
    assert_eq!(lands, [Poland, Norway, Denmark, Netherlands, Belgium, Luxembourg, France, Greece, Yugoslavia]);
    assert!(now.campaign.politics.prizes.contains(&Prize::City(hex("C2209"))) && points(&game) == 55);
}
