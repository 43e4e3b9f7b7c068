use crate::{
    support::*,
    toy::{Action::*, Decision, STAND_IN},
};

#[test]
fn a_sandbox_starts_in_the_same_battle_with_other_dice() {
    let real = long_game();
    let pursuit = |seed| {
        let mut sandbox = real.sandbox(real.play().actions(), seed).unwrap();
        assert_eq!((sandbox.digest(), sandbox.play().decision()), (real.digest(), Some(&Decision::Pursuit)));
        play(&mut sandbox, &[Pursue]);
        let rolled = sandbox.last_events().to_vec();
        play(&mut sandbox, &[Halt]);
        sandbox.undo().unwrap();
        rolled
    };
    assert!((1..6).any(|seed| pursuit(seed) != pursuit(0)));
}

#[test]
fn a_sandbox_keeps_only_the_secrets_of_the_seat_on_the_move() {
    let revealed = |actions: &[_]| {
        let mut sandbox = played(actions).sandbox(9, 1).unwrap();
        play(&mut sandbox, &[Reveal]);
        sandbox.play().position().revealed
    };
    assert_eq!((revealed(&[Hide]), revealed(&[Hide, End])), (Some(7), Some(STAND_IN)));
}

#[test]
fn a_sandbox_cannot_pass_for_the_real_game() {
    let real = played(&TURN);
    let sandbox = real.sandbox(4, 1).unwrap();
    assert_ne!(sandbox.setup().id, real.setup().id);
    assert_says(&refusal(sandbox.export()), "altered");
}
