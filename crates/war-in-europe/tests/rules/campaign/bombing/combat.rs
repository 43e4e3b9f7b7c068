//! The four situations of air combat.

use hexfront_war_in_europe::campaign::bombing::{self, Fire, Fire::*};

use super::*;

/// Twelve bombers with six escorts meet so many interceptors.
fn met(target: &str, within: u16, beyond: u16, directs: bool) -> Game {
    let mut game = war(12, 6).interceptors(Front::West, 30).raid(target);
    game.answer(strikes(&[(A, 12, 6)]));
    game.answer(Orders::Interception { watches: vec![watch(A, within, beyond)], directs });
    game
}

fn volleys(game: &Game) -> Vec<(Fire, u16)> {
    let shots = game.events.iter().flat_map(|event| match event {
        Event::Bombing(bombing::Event::Fought { shots, .. }) => &shots[..],
        _ => &[],
    });
    shots.map(|shot| (shot.fire, shot.points)).collect()
}

// rule: 24.4, 24.71, 24.72, 24.76, 24.8, 24.81
#[test]
fn within_range_the_escorts_fire_first_and_their_victims_fire_back_only_at_them() {
    let mut game = met(MINE, 8, 10, false);
    game.roll(&[6]).roll(&[6, 6, 6]);
    assert_eq!(volleys(&game), [(Escorts, 6), (AtEscorts, 2), (AtBombers, 6), (Gunners, 11)]);
    assert_eq!(game.expect("dice 11").raid_losses(), [1, 1, 3]);
    let State { bases, interceptors, .. } = game.bombing();
    assert_eq!((bases[0].bombers, bases[0].escorts, interceptors[&Front::West]), (11, 5, 27));
    assert_eq!(game.stock("German wrecked-air"), 3);
}

// rule: 24.4, 24.72, 24.76
#[test]
fn beyond_range_the_interceptors_avoid_the_escorts() {
    let mut game = met(FAR_MINE, 0, 12, false);
    assert_eq!(volleys(game.roll(&[6, 1])), [(AtBombers, 12), (Gunners, 10)]);
    assert_eq!(game.raid_losses(), [2, 0, 0]);
}

// rule: 24.76
#[test]
fn those_that_pass_the_escorts_join_the_attack_on_the_bombers() {
    for beyond in [0, 5] {
        let mut game = met(FAR_MINE, 4, beyond, false);
        game.roll(&[2]).roll(&[1, 1, 1]);
        assert_eq!(volleys(&game), [(Escorts, 6), (AtEscorts, 1), (AtBombers, 3 + beyond), (Gunners, 12)]);
    }
}

// rule: 24.1, 24.76
#[test]
fn an_axis_player_who_directs_may_turn_interceptors_on_the_escorts() {
    let mut game = met(MINE, 8, 0, true);
    game.roll(&[2]).expect("Axis: Bombing");
    assert_eq!([vec![7, 7], vec![7], vec![u16::MAX, 8]].map(|it| game.verdict(Action::Split(it))), ["24.76"; 3]);
    game.act(Action::Split(vec![4, 3])).roll(&[1, 1, 1]);
    assert_eq!(volleys(&game)[1..3], [(AtEscorts, 5), (AtBombers, 3)]);
}

// rule: 24.4
#[test]
fn the_escorts_range_grows() {
    let mut game = war(4, 0).date("1/7/44").interceptors(Front::West, 4).raid(FAR_MINE);
    game.answer(strikes(&[(A, 4, 0)])).answer(interception(&[watch(A, 0, 4)])).expect("dice 4");
    assert_eq!(game.bombing().raids[0].met, Patrol::default());
}
