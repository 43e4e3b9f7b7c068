use super::taps::*;
use crate::support::{variants::Variant, *};

/// An impulse has ended in the box that halts on 4, with a chit of each side still in the cup.
fn after_an_impulse(variants: &[Variant]) -> Game {
    let fixture = Fixture::new().variants(variants).unit(Germany, "3-3 INF", "1614").with(|position| {
        position.track =
            [Germany, Ussr].map(|nation| PlayedChit { nation, chit: Chit::Attrition, track_box: 6 }).into();
        (position.phase, position.cup) = (Phase::Operations, vec![(Germany, 0), (Ussr, 0)]);
    });
    let rules = fixture.clone().with(|position| position.cup.clear()).rules();
    Game::start(rules, Position { impulse: Some(Impulse::new(Ussr, Chit::Attrition)), ..fixture.position })
}

fn has_halted(game: &Game) -> bool {
    game.events.iter().any(|event| matches!(event, Event::HaltRolled { halted: true, .. }))
}

// rule: 28.2
#[test]
fn each_major_may_pay_five_once_to_shift_the_roll() {
    assert_eq!(after_an_impulse(&[]).asked(), "dice 2");
    let mut game = after_an_impulse(&[Variant::TurnEnd]);
    assert_eq!(prompted(&game), "Germany: Sway the halt");
    press(press(&mut game, "Make a halt less"), "Make a halt less").roll(&[1, 2]);
    assert!(!has_halted(&game) && is_logged(&game, "USSR makes a halt less likely"));
    assert_eq!([Germany, Ussr].map(|it| game.brps_lost(it)), [5, 5]);

    let mut game = after_an_impulse(&[Variant::TurnEnd]);
    press(&mut game, "Make a halt more").done().roll(&[2, 3]).done().done();
    assert!(has_halted(&game));
}

// rule: 28.2
#[test]
fn one_major_may_pay_twenty_to_cancel_a_halt() {
    let mut game = after_an_impulse(&[Variant::TurnEnd]);
    assert_eq!(prompted(game.done().done().roll(&[1, 1]).done()), "USSR: Cancel the halt");
    press(&mut game, "Play on");
    assert_eq!((has_halted(&game), game.now().cup.len(), game.brps_lost(Ussr)), (false, 2, 20));
}

#[test]
fn a_deputy_pays_only_if_it_is_told_to() {
    let game = after_an_impulse(&[Variant::TurnEnd]);
    assert_eq!([game.reply(&[]), game.reply(&["halt: stop"])], [Some(Action::Done), Some(Action::Done)]);
    assert_eq!(game.reply(&["halt: on"]), Some(variants::Action::SwayHalt(1).into()));
}
