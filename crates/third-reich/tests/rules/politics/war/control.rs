//! Who plays a minor at war.

use super::*;
use crate::politics::diplomacy::bribed;

fn player(game: &Game, minor: Nation) -> Option<Nation> {
    game.now().power(minor).controller
}

// rule: 5.53
#[test]
fn the_highest_marker_plays_a_minor_and_a_die_breaks_a_tie() {
    let turkey = |france| peace().track(Turkey, &[(Germany, 7), (Britain, 5), (France, france)]);
    assert_eq!([4, 6].map(|at| player(&turkey(at).declaring(Germany, Turkey), Turkey)), [Some(Britain), Some(France)]);
    let mut game = turkey(5).declaring(Germany, Turkey);
    assert_eq!(game.asked(), "draw 2");
    assert_eq!(player(game.roll(&[2]), Turkey), Some(France));
}

// rule: 3.2a, 5.53
#[test]
fn control_changes_only_as_the_diplomacy_segment_ends() {
    let turkey = peace().war(Germany, Turkey).track(Turkey, &[(Britain, 5), (France, 5), (Italy, 2)]);
    let mut game = bribed(turkey.power(Turkey, |power| power.controller = Some(Britain)), France, Turkey);
    assert_eq!((game.now().phase, player(&game, Turkey)), (Phase::Declarations, Some(France)));
    let turkey = peace().war(Germany, Turkey).track(Turkey, &[(Britain, 5), (France, 4)]);
    game = turkey.power(Turkey, |power| power.controller = Some(Britain)).declaring(France, Germany);
    assert_eq!((game.now().influence(Turkey, France), player(&game, Turkey)), (Some(6), Some(Britain)));
}

// rule: 5.54
#[test]
fn a_major_without_a_marker_plays_it_only_if_none_with_one_can() {
    let greece = || peace().war(Ussr, Italy).war(Germany, Greece).war(Britain, Greece).war(France, Greece);
    assert_eq!(
        player(&peace().war(Ussr, Italy).track(Greece, &[(Germany, 2)]).declaring(Italy, Greece), Greece),
        Some(Germany)
    );
    assert_eq!(player(&greece().war(UnitedStates, Greece).declaring(Italy, Greece), Greece), Some(Ussr));
}

// rule: 5.54
#[test]
fn patrons_at_war_with_each_other_yield_to_any_other_marker() {
    let torn = || western_war().war(Germany, Ussr).war(Britain, Ussr).track(Turkey, &[(Germany, 9), (Britain, 8)]);
    assert_eq!(player(&torn().track(Turkey, &[(Italy, 2)]).declaring(Ussr, Turkey), Turkey), Some(Italy));
    assert_eq!(player(&torn().declaring(Ussr, Turkey), Turkey), Some(Germany));
}

// rule: 5.55, 5.57
#[test]
fn playing_a_minor_gives_only_the_rights_of_the_markers_box() {
    let verdict = |at| {
        let poland = peace().war(Germany, Ussr).war(Poland, Ussr).track(Poland, &[(Germany, at)]);
        let game = poland.unit(Germany, "3-3 INF", "1712").following(Political::Settle).impulse(Germany);
        assert_eq!(player(&game, Poland), Some(Germany));
        (game.verdict(game.marching("1712 1812")), allies(&game, Poland))
    };
    let expected = [("5.1", vec![]), ("16.33", vec![]), ("allowed", vec![]), ("allowed", vec![Germany])];
    assert_eq!([5, 7, 9, 10].map(verdict), expected);
}

// rule: 5.57
#[test]
fn a_major_without_a_marker_never_becomes_a_tracked_minors_ally() {
    let comrades = peace().war(Ussr, Italy).war(Greece, Italy).track(Greece, &[(Germany, 2)]).war(Britain, Italy);
    let game = comrades.after(Phase::Diplomacy);
    assert_eq!((allies(&game, Greece), track(&game, Greece)), (vec![], vec![(Germany, 2)]));
}
