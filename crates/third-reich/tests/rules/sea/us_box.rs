//! The US box is drawn four hexes from Brest, but lies an ocean away.

use super::*;

const BREST: &str = "0520";

fn americans(hq: &str) -> Fixture {
    with_america(at_war()).unit(UnitedStates, "0-3 HQ", hq).unit(UnitedStates, "3-4 INF", BREST)
}

// rule: 4.1, 7.4
#[test]
fn an_hq_in_the_box_has_no_chit_and_activates_nothing() {
    let verdict = |hq| {
        let order = engine::Answer { action: Action::BuyChits, face_down: vec![Chit::Hq(UnitId(0))] };
        americans(hq).phase(Phase::Chits, UnitedStates).play.check(&order).map_err(|refusal| refusal.rule)
    };
    assert_eq!([BREST, US_BOX].map(verdict), [Ok(()), Err("4.22")]);

    let acts = |hq| americans(hq).chit(UnitedStates, Chit::Hq(UnitId(0))).now().impulse.is_some();
    assert_eq!([BREST, US_BOX].map(acts), [true, false]);
}

// rule: 4.33, 7.4
#[test]
fn the_attrition_chit_never_goes_in_the_box() {
    let game = americans(US_BOX).chit(UnitedStates, Chit::Attrition);
    assert_eq!([BREST, US_BOX].map(|at| game.verdict(Action::Centre(hex(at)))), ["allowed", "4.33"]);
}
