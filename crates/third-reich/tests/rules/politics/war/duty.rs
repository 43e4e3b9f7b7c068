//! The war to which a purchase of chits binds a major (4.22).

use engine::Answer;

use super::*;
use crate::sequence::buy;

const TWO: [Chit; 2] = [Chit::Attrition, Chit::AirEffort];

fn bound(fixture: Fixture, major: Nation) -> Fixture {
    fixture.since(Fact::Bound(major), "Summer 1941")
}

// rule: 4.22
#[test]
fn a_second_chit_binds_a_major_at_peace_to_declare_war_on_a_major() {
    let verdict = |chits: &[Chit]| {
        let mut game = peace().phase(Phase::Chits, Italy);
        buy(&mut game, chits);
        while game.now().phase != Phase::Declarations {
            game.done();
        }
        game.act(declare(Portugal)).verdict(Action::Done)
    };
    assert_eq!([verdict(&TWO[..1]), verdict(&TWO)], ["allowed", "4.22"]);
    let mut game = resting(bound(peace(), Italy));
    assert_eq!(game.act(declare(France)).verdict(Action::Done), "allowed");
}

// rule: 4.22
#[test]
fn the_price_of_that_war_is_set_aside() {
    let purchase = |brps| {
        let game = peace().brps(Italy, brps).phase(Phase::Chits, Italy);
        game.play.check(&Answer { action: Action::BuyChits, face_down: TWO.to_vec() }).map_err(|it| it.rule)
    };
    assert_eq!([21, 22].map(purchase), [Err("4.22"), Ok(())]);
    let verdict = |brps| resting(bound(peace().brps(Italy, brps), Italy)).verdict(declare(Greece));
    assert_eq!([19, 20].map(verdict), ["14.14", "allowed"]);
    let mut game = resting(bound(peace().brps(Italy, 4), Italy));
    assert_eq!(game.act(declare(France)).now().stockpile(Italy), -11);
}

// rule: 4.22
#[test]
fn the_duty_lapses_if_a_major_declares_first() {
    let mut game = bound(peace(), Germany).after(Phase::Raiding);
    game.act(declare(Germany)).skip_to("Germany");
    assert_eq!(game.verdict(Action::Done), "allowed");
}

// rule: 4.22
#[test]
fn by_default_a_bound_major_attacks_the_other_side() {
    let mut game = bound(peace().ally(Italy, Germany), Ussr).phase(Phase::Declarations, Ussr);
    game.answer(game.play.rules().default_answer(game.play.position(), game.play.decision().unwrap()));
    assert_eq!(foes(&game, Ussr), [Germany, Italy]);
}

// rule: 4.22
#[test]
fn a_war_that_the_scenario_names_must_be_declared() {
    let planned = western_war().brps(Germany, 29).power(Germany, |power| power.plans_war_on = Some(Ussr));
    let mut game = planned.phase(Phase::Declarations, Germany);
    assert_eq!([Action::Done, declare(Italy)].map(|action| game.verdict(action)), ["4.22", "14.14"]);
    assert_eq!(game.act(declare(Ussr)).verdict(Action::Done), "allowed");
}
