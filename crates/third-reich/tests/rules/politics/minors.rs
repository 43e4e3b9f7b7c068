use engine::Rules;

use crate::{
    land::{assert_marches, place, step},
    support::*,
};

/// A minor at war with the USSR, which Germany plays but is not allied to.
fn cobelligerent(fixture: Fixture, minor: Nation) -> Fixture {
    fixture.war(minor, Ussr).power(minor, |power| power.controller = Some(Germany))
}

// rule: 5.53
#[test]
fn the_controlling_major_gives_a_minors_orders() {
    let seat = |major| {
        let finland = Fixture::new().war(Finland, Ussr).power(Finland, |power| power.controller = Some(major));
        let game = finland.unit(Finland, "2-3 INF", "1804").after(Phase::Operations);
        assert_eq!(game.asked(), "Finland: MinorImpulse");
        game.play.rules().decider(game.play.position(), game.play.decision().unwrap()).id.clone()
    };
    assert_eq!([Germany, Britain].map(seat), ["axis", "west"]);
}

// rule: 4.36, 5.55
#[test]
fn control_without_alliance_gives_neither_activation_nor_entry() {
    let forces = cobelligerent(Fixture::new(), Poland).unit(Poland, "2-3 INF", "2112").unit(Germany, "3-3 INF", "1712");
    assert_marches(&forces.impulse(Germany), &[("2112 2113", "4.23"), ("1712 1812", "5.1")]);
}

// rule: 3.71, 5.59
#[test]
fn after_the_chits_each_warring_minor_may_take_one_attrition_impulse() {
    let minors = cobelligerent(Fixture::new(), Finland).brps(Finland, 5).ally(Hungary, Germany).brps(Sweden, 9);
    let forces =
        minors.unit(Finland, "2-3 INF", "1702 1703").unit(Hungary, "2-3 INF", "2317").unit(Sweden, "2-3 INF", "1506");
    let mut game = forces.after(Phase::Operations);
    assert_eq!(game.now().queue, [Finland, Hungary]);
    game.act(Action::Centre(hex("1702"))).march("1702 1701").done();
    assert_eq!(game.asked(), "Hungary: MinorImpulse");
    game.act(Action::Centre(hex("2317"))).march("2317 2318").done();
    assert_eq!([Finland, Germany].map(|nation| game.brps_lost(nation)), [2, 0]);
    assert_eq!(game.asked(), "Finland: Repair");
}

// rule: 5.59
#[test]
fn a_minor_has_no_impulse_without_two_brps_and_a_fresh_unit() {
    let finland = |brps| cobelligerent(Fixture::new(), Finland).brps(Finland, brps).unit(Finland, "2-3 INF", "1804");
    let games = [finland(2), finland(1), finland(2).with(|position| position.units[0].spent = true)];
    let asked = games.map(|fixture| fixture.after(Phase::Operations).asked());
    assert_eq!(asked, ["Finland: MinorImpulse", "Finland: Repair", "Finland: Repair"]);
}

// rule: 5.59
#[test]
fn a_minors_impulse_activates_allied_minors_but_no_major() {
    let allies = Fixture::new().ally(Hungary, Germany).ally(Romania, Germany).unit(Hungary, "2-3 INF", "2417");
    let mut game =
        allies.unit(Romania, "2-3 INF", "2517").unit(Germany, "3-3 INF", "2418").phase(Phase::MinorImpulses, Hungary);
    game.act(Action::Centre(hex("2417")));
    assert_marches(&game, &[("2517 2518", "allowed"), ("2418 2417", "4.23")]);
}

/// The verdict on a Greek march into Yugoslavia.
fn greek_entry(fixture: Fixture) -> &'static str {
    let mut game = fixture.unit(Greece, "2-3 INF", "2723").phase(Phase::MinorImpulses, Greece);
    game.act(Action::Centre(hex("2723"))).verdict(step(0, "2723 2722"))
}

// rule: 5.58
#[test]
fn neighbours_at_war_with_one_major_are_allies() {
    let at_war =
        |minors: &[Nation]| minors.iter().fold(Fixture::new(), |fixture, &minor| cobelligerent(fixture, minor));
    assert_eq!(greek_entry(at_war(&[Greece, Yugoslavia])), "allowed");
    assert_eq!(greek_entry(at_war(&[Greece]).war(Yugoslavia, Italy)), "5.1");
    let game = at_war(&[Greece, Yugoslavia, Finland, Turkey]).start();
    assert_eq!(Vec::from(game.now().friends(Greece)), [Greece, Yugoslavia]);
    assert_eq!(Vec::from(game.now().friends(Finland)), [Finland]);
}

// rule: 5.58
#[test]
fn minors_are_allies_through_the_same_major_but_turkey_never_with_bulgaria() {
    let axis = Fixture::new().ally(Italy, Germany).ally(Finland, Italy).ally(Spain, Germany);
    let game = axis.ally(Turkey, Germany).ally(Bulgaria, Germany).start();
    assert_eq!(Vec::from(game.now().friends(Turkey)), [Germany, Italy, Spain, Turkey]);
}

// rule: 26.5
#[test]
fn finlands_best_infantry_is_never_repaired_and_is_rebuilt_reduced() {
    let finland = || cobelligerent(Fixture::new(), Finland).brps(Finland, 9);
    let mut game = finland().unit(Finland, "3-3 INF", "pool").phase(Phase::Builds, Finland);
    game.act(place(0, "1804"));
    assert_eq!((game.units_in("1804"), game.brps_lost(Finland)), (vec!["1-3 INF".into()], 2));
    let game = finland().unit(Finland, "reduced 3-3 INF", "1804").phase(Phase::Repairs, Finland);
    assert_eq!(game.verdict(Action::Repair(UnitId(0))), "26.5");
}
