use super::*;

fn call(nation: Nation) -> Command {
    Command::Politics(politics::Command::Activate(nation))
}

// rule: 36.0, 42.26, 42.36, 42.46, 42.56, 47.46, 47.56, 47.66, 48.3, 39.0
#[test]
fn each_friend_of_the_axis_has_its_total_and_its_date() {
    use Nation::*;
    let rules = europe().rules();
    let willing = |points, date: &str, violator| {
        let mut position = rules.scenario.position.clone();
        (position.campaign.politics.points, position.date) = (points, date.parse().unwrap());
        position.campaign.politics.countries.insert(Denmark, Allegiance { friend: Axis, violator, occupier: None });
        politics::willing(&rules.situation(&position))
    };
    let sizes = [49, 50, 54, 55, 59, 60, 74, 75, 89, 90].map(|points| willing(points, "1/10/40", None).len());
    assert_eq!(sizes, [0, 1, 1, 2, 2, 4, 4, 6, 6, 7]);
    assert_eq!([willing(60, "4/8/40", None), willing(60, "4/9/40", None)], [vec![Italian], vec![Italian, Hungarian]]);
    assert_eq!([69, 70].map(|points| willing(points, "1/10/40", Some(Allies)).contains(&Swedish)), [false, true]);
}

// rule: 36.0, 42.0, 42.21
#[test]
fn the_axis_is_asked_once_and_may_call_an_ally_in_later() {
    let mut game = west().points(50).unit(INFANTRY, &at("Berlin")).turn(Axis);
    game.expect("Axis: Politics").done().skip_to("Axis: Movement");
    assert_eq!((side(&game, Nation::Italian), game.may(call(Nation::Spanish))), (None, "36.0"));
    game.give(call(Nation::Italian));
    assert_eq!(
        (side(&game, Nation::Italian), game.holder(&at("Tripoli")), points(&game)),
        (Some(Axis), Some(Axis), 50)
    );
}

// rule: 42.26
#[test]
fn italy_offers_to_join_when_the_axis_is_beside_paris() {
    let mut game = west().land(Axis, France).hold(Allies, "C2209").unit(INFANTRY, "C2210").turn(Axis);
    assert_eq!(side(game.expect("Axis: Politics").as_proposed(), Nation::Italian), Some(Axis));
}

// rule: 42.27, 47.0
#[test]
fn only_italians_move_while_neutral_and_only_at_home() {
    let [from, to] = doorway(Italy);
    let fixture = west().neutrals(ITALIAN, &from).neutrals("Spanish 2-4 infantry division", &doorway(Spain)[0]);
    let mut game = fixture.movement(Axis);
    let order = |unit, to: &str| Command::Politics(politics::Command::Redeploy(Posting(UnitId(unit), hex(to))));
    assert_eq!([order(0, "C1426"), order(1, &doorway(Spain)[1])].map(|it| game.may(it)), ["42.27"; 2]);
    game.give(order(0, &to));
    assert_eq!((game.whereabouts(0), game.may(order(0, &from)), game.holder(&to)), (to, "42.27", None));
}

// rule: 43.0, 43.5, 43.56
#[test]
fn america_enters_on_its_date_at_a_cost_of_five() {
    let game = west().date("1/13/41").turn_ended();
    assert_eq!((side(&game, Nation::Us), points(&game)), (Some(Allies), 35));
}

// rule: 46.16, 39.0
#[test]
fn finland_joins_two_turns_into_the_war_if_it_fought_the_winter_war() {
    let joins = |date, winter_war| {
        let game = at_war_in_the_east(date).with(|it| it.campaign.peace.winter_war = winter_war).turn_ended();
        side(&game, Nation::Finnish).is_some()
    };
    assert_eq!([joins("1/7/41", true), joins("2/7/41", true), joins("2/7/41", false)], [false, true, false]);
}

// rule: 42.0, U6.0, 47.67
#[test]
fn german_supply_crosses_friendly_neutrals_and_sweden_until_paris_is_lost() {
    let narvik = |fixture: Fixture| fixture.land(Axis, Denmark).stand(INFANTRY, Axis, "F2908").repaired(Axis, "F2908");
    let game = narvik(west().land(Axis, Norway)).stand(INFANTRY, Axis, "D5319").movement(Axis);
    assert!(game.is_supplied("F2908") && game.is_supplied("D5319"));
    assert!(!supply::track(&game.now(), Axis).contains(hex("F3013")), "no train may follow");
    assert!(!narvik(west().land(Axis, Norway)).date("2/7/43").movement(Axis).is_supplied("F2908"));
}

// rule: 42.38, 42.48, 42.58
#[test]
fn the_minor_allies_desert_a_failing_axis() {
    let allies = [Nation::Hungarian, Nation::Rumanian, Nation::Bulgarian];
    let left = |total| {
        let mut game = allies.iter().fold(west(), |it, &ally| it.aligned(ally, Some(Axis))).points(total).turn_ended();
        let game = game.end_turn();
        allies.map(|ally| !game.now().has_surrendered(ally))
    };
    assert_eq!([30, 29, 24].map(left), [[true; 3], [true, false, false], [false; 3]]);
}

// rule: 42.28
#[test]
fn italy_holds_on_at_sixty_points() {
    let invaded = west().land(Axis, Italy).aligned(Nation::Italian, Some(Axis)).hold(Allies, "D2621");
    let gives_up = |total| invaded.clone().points(total).turn_ended().now().has_surrendered(Nation::Italian);
    assert_eq!([59, 60].map(gives_up), [true, false]);
}

// rule: 43.48
#[test]
fn britain_is_conquered_with_three_cities_and_the_commonwealth_fights_on() {
    let fixture =
        west().unit(BRITISH, &format!("{} E5425", doorway(GreatBritain)[0])).stand(INFANTRY, Axis, "B2533 B2524");
    let fixture = fixture.stock("Commonwealth air west", 5).stock("Commonwealth air south", 2);
    assert!(!politics::is_britain_conquered(&fixture.clone().turn_ended().now()));
    let game = fixture.stand(INFANTRY, Axis, "B3017").turn_ended();
    assert_eq!((count(&game, Nation::Commonwealth), points(&game)), (1, 60));
    assert_eq!(["Commonwealth air west", "Commonwealth air south"].map(|it| game.stock(it)), [0, 2]);
}
