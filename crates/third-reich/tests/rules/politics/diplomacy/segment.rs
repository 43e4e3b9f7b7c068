use super::*;

// rule: 3.2a, 16.0
#[test]
fn each_major_with_a_marker_has_its_say_in_order_of_play_after_the_chits() {
    let markers = peace().track(Spain, &[(Germany, 5), (Britain, 5), (France, 5)]).brps(Germany, 60);
    // Italy would be asked too, if it had Rhodes to give.
    let mut game =
        markers.with(|position| position.conquests.extend([("Rhodes".to_owned(), Turkey)])).after(Phase::Chits);
    assert_eq!((game.now().phase, &game.now().queue[..]), (Phase::Diplomacy, &[Germany, France, Britain][..]));
    game.act(bribe(Germany, Spain, 2)).roll(&[1]);
    assert_eq!(game.asked(), "Germany: Politics");
    assert_eq!(game.done().asked(), "France: Politics");
}

// rule: 16.13
#[test]
fn the_allowance_is_new_each_turn() {
    let mut game = bribed(peace().track(Spain, &[(Germany, 5)]).track(Turkey, &[(Germany, 5)]), Germany, Spain);
    assert_eq!(game.verdict(bribe(Germany, Spain, 1)), "16.13");
    let spent = game.play.position().politics.approaches.len();
    assert_eq!((spent, game.done().play.position().politics.approaches.len()), (1, 0));
}

// rule: 5.51, 16.3, 16.31
#[test]
fn a_minor_declares_war_on_a_hostile_major_on_a_1() {
    let greece = |at| peace().track(Greece, &[(Italy, at), (Britain, 6)]);
    assert_eq!(greece(2).after(Phase::Diplomacy).asked(), "Italy: Politics");
    assert_eq!(foes(&hostile_rolls(greece(1), &[2]), Greece), []);
    let game = hostile_rolls(greece(1), &[1]);
    assert_eq!((foes(&game, Greece), track(&game, Greece)), (vec![Italy], vec![(Britain, 6)]));
    assert_eq!((game.now().power(Greece).controller, game.brps_lost(Italy)), (Some(Britain), 0));
}

// rule: 16.31
#[test]
fn the_rolls_go_in_order_of_play_and_stop_at_a_minors_first_1() {
    let hated = || peace().track(Finland, &[(Germany, 1), (France, 1), (Britain, 4)]).track(Turkey, &[(Ussr, 1)]);
    let game = hostile_rolls(hated(), &[1, 6]);
    assert_eq!((foes(&game, Finland), game.asked()), (vec![France], "Italy: Politics".into()));
    assert_eq!(foes(&hostile_rolls(hated(), &[6, 1, 6]), Finland), [Germany]);
}

// rule: 5.52, 16.31
#[test]
fn no_roll_is_made_against_a_patrons_ally_or_in_breach_of_the_pact() {
    let rolls = |fixture: Fixture| fixture.after(Phase::Diplomacy).asked() == "dice 1";
    let greece = |fixture: Fixture| fixture.track(Greece, &[(Italy, 1), (Germany, 8)]);
    assert_eq!([peace(), peace().ally(Italy, Germany)].map(greece).map(rolls), [true, false]);
    let finland = |germany| peace().since(Fact::Pact, "Spring 1941").track(Finland, &[(Ussr, 1), (Germany, germany)]);
    assert_eq!([7, 8].map(finland).map(rolls), [true, false]);
}

// rule: 3.2a, 16.31
#[test]
fn opinion_moves_before_the_hostile_rolls() {
    let comrades = peace().war(Finland, Ussr).war(Germany, Ussr).track(Finland, &[(Germany, 1)]);
    let game = comrades.after(Phase::Diplomacy);
    assert_eq!((track(&game, Finland), game.asked()), (vec![(Germany, 2)], "Italy: Politics".into()));
}

// rule: 16.5
#[test]
fn an_allys_rivals_below_8_lose_their_markers_as_the_segment_ends() {
    let rivals = peace().track(Spain, &[(Germany, 9), (Italy, 8), (Britain, 7)]).track(Turkey, &[(Germany, 5)]);
    let mut game = bribed(rivals, Germany, Spain);
    assert_eq!(track(&game, Spain), [(Germany, 10), (Italy, 8), (Britain, 7)]);
    assert_eq!(track(game.done(), Spain), [(Germany, 10), (Italy, 8)]);
}

// rule: 5.55, 16.35
#[test]
fn of_two_majors_in_the_ally_box_the_first_is_the_ally() {
    let game = bribed(peace().satellite(Spain, Italy).track(Spain, &[(Germany, 9)]), Germany, Spain);
    assert_eq!((track(&game, Spain), allies(&game, Spain)), (vec![(Germany, 10), (Italy, 10)], vec![Italy]));
}
