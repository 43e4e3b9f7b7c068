use super::*;

fn entered(fixture: Fixture) -> Fixture {
    fixture.following(Political::UsEntry)
}

fn ally_with(partner: Nation) -> Action {
    politics::Action::Ally(partner).into()
}

// rule: 23.3
#[test]
fn the_us_declares_no_war_until_a_marker_brings_it_in() {
    let asked = |fixture: Fixture| fixture.after(Phase::Raiding).now().queue.contains(&UnitedStates);
    assert_eq!([western_war(), entered(western_war())].map(asked), [false, true]);
}

// rule: 23.3
#[test]
fn its_forces_then_deploy_and_it_draws_its_base_for_the_rest_of_the_year() {
    let forces = western_war().unit(UnitedStates, "3-4 INF", "waiting 0120").air(UnitedStates, "5 TAC", "waiting 0120");
    let game = resting(entered(entered(forces.turn("Fall 1941"))));
    assert_eq!((game.place_of(0), game.factors(UnitedStates, "0120")), ("0120".into(), 5));
    assert_eq!(game.now().stockpile(UnitedStates), 95 + 50);
}

// rule: 5.23, 5.43
#[test]
fn the_us_joins_britain_against_all_its_enemies_free_of_charge() {
    let wars = western_war().war(Britain, Italy).satellite(Hungary, Germany).war(Britain, Turkey).war(France, Spain);
    let patronised = wars.track(Turkey, &[(Ussr, 8)]).since(Fact::Adopted { minor: Turkey, by: Ussr }, "Fall 1940");
    let game = resting(entered(patronised));
    assert_eq!(
        (allies(&game, UnitedStates), foes(&game, UnitedStates)),
        (vec![Britain], vec![Germany, Italy, Hungary, Turkey])
    );
    assert_eq!(game.now().stockpile(UnitedStates), 95 + 75);
}

// rule: 5.23
#[test]
fn it_has_a_free_hand_while_britain_fights_france_or_nobody() {
    for fixture in [peace().war(Britain, Germany).war(Britain, France), peace()] {
        let mut game = entered(fixture).phase(Phase::Declarations, UnitedStates);
        assert_eq!((allies(&game, UnitedStates), foes(&game, UnitedStates)), (vec![], vec![]));
        assert_eq!(game.verdict(declare(Britain)), "allowed");
        assert_eq!(allies(game.act(ally_with(Britain)), UnitedStates), [Britain]);
    }
}

// rule: 5.23
#[test]
fn attacked_it_joins_britain_too_and_pays_for_the_other_wars() {
    let game = western_war()
        .war(Britain, Italy)
        .unit(UnitedStates, "3-4 INF", "waiting 0120")
        .declaring(Germany, UnitedStates);
    assert_eq!((allies(&game, UnitedStates), foes(&game, UnitedStates)), (vec![Britain], vec![Germany, Italy]));
    assert_eq!((game.brps_lost(UnitedStates), game.place_of(0)), (15 - 75, "0120".into()));
    assert_eq!(foes(&western_war().declaring(Britain, UnitedStates), UnitedStates), [Britain]);
}

// rule: 5.24
#[test]
fn at_war_it_may_ally_with_france_but_not_with_vichy() {
    let mut game = entered(western_war()).phase(Phase::Declarations, UnitedStates);
    assert_eq!((allies(&game, France), game.verdict(ally_with(Vichy))), (vec![Britain], "5.2"));
    assert_eq!(allies(game.act(ally_with(France)), France), [Britain, UnitedStates]);
}

// rule: 5.31
#[test]
fn no_alliance_forces_a_war_between_the_us_and_another_major() {
    assert_eq!(foes(&entered(western_war()).declaring(Italy, Britain), Italy), [Britain]);
    let game = entered(peace().ally(Italy, Germany)).declaring(UnitedStates, Germany);
    assert_eq!((foes(&game, UnitedStates), game.brps_lost(UnitedStates)), (vec![Germany], 15));
    assert_eq!(foes(&peace().track(Spain, &[(UnitedStates, 9)]).declaring(Italy, Spain), Italy), [Spain]);
}

// rule: 23.2
#[test]
fn the_us_never_surrenders() {
    let alone = peace().war(Germany, UnitedStates).brps(UnitedStates, -50).control(Germany, "0120");
    let game = alone.after(Phase::Repairs);
    assert_eq!((game.now().turn.to_string(), game.now().fell(UnitedStates)), ("Fall 1941".into(), None));
    assert_eq!(foes(&game, UnitedStates), [Germany]);
}
