//! Strategic warfare, raiders and the Murmansk convoy.

use crate::support::*;

use hexfront_advanced_third_reich::strategic::{Campaign, Stations, stationing};

fn armed(phase: Phase) -> Fixture {
    Fixture::at(phase).edit(|it| (it.strategic.axis.sea, it.strategic.allies.sea) = (9, 2))
}

// rule: rebuilt:strategic-warfare
#[test]
fn a_tenth_of_the_years_brps_may_go_to_it() {
    let submarines = |factors| Order::Produce { power: Germany, campaign: Campaign::Sea, factors };
    let mut game = Fixture::at(Phase::Production).start();
    assert_eq!(game.may(submarines(6)), "R42");
    assert_eq!(game.give(submarines(5)).brps(Germany), 90);
}

// rule: 9.5, 4.92, rebuilt:strategic-warfare
#[test]
fn factors_lie_face_down_until_both_sides_have_moved() {
    let lay = |atlantic| stationing::answer(Side::Axis, Stations { atlantic, ..Stations::default() });
    let mut game = armed(Phase::Stationing).start();
    assert_eq!(game.may(lay(10)), "4.92");
    game.give(lay(9)).skip_to("Britain: Redeployment");
    assert!(game.now().strategic.stations.is_empty());
    game.done().roll(&[1, 6]);
    assert_eq!((game.now().strategic.axis.sea, game.now().strategic.allies.sea), (8, 1));
    assert_eq!((game.brps(Britain), redeployment::left(&game.now(), Britain)), (94, 6));
}

// rule: 4.92
#[test]
fn whole_allied_fleets_enter_the_box_only_in_its_own_phase() {
    let assign = |factors| base(Service::Fleet, detachment(Britain, factors, "Plymouth"), "strategic_warfare");
    let mut game = armed(Phase::Stationing).fleet(Britain, 9, "Plymouth").start();
    assert_eq!([game.as_proposed().may(assign(8)), game.may(assign(9))], ["4.92", ALLOWED]);
    assert_eq!(game.skip_to("Britain: Redeployment").may(assign(9)), "R20");
}

#[test]
fn german_aircraft_can_leave_the_box_once_the_west_is_beaten() {
    let peace = Fixture::after(Phase::Pledges).stance(Britain, Stance::Surrendered).stance(France, Stance::Conquered);
    let game = peace.air(Germany, 5, "strategic_warfare").start();
    assert_eq!(game.may(base(Service::Air, detachment(Germany, 5, "strategic_warfare"), "Berlin")), ALLOWED);
}

// rule: rebuilt:raiders
#[test]
fn raiders_that_slip_through_sink_a_brp_for_each_factor() {
    let fleets = Fixture::at(Phase::Raiders).fleet(Germany, 9, "murmansk").fleet(Germany, 9, "Kiel");
    let (fleets, sortie) = (fleets.fleet(Britain, 9, "Rosyth"), |from| Action::Sortie(detachment(Germany, 9, from)));
    let fleets = fleets.edit(|it| it.waiting = Germany.into());
    assert_eq!(fleets.clone().start().may(sortie("Kiel")), "R44");
    assert_eq!(fleets.clone().start().give(sortie("murmansk")).roll(&[3]).brps(Britain), 91);
    assert_eq!(fleets.start().give(sortie("murmansk")).roll(&[2]).roll(&[6, 1]).brps(Britain), 100);
}

// rule: rebuilt:murmansk, 4.93
#[test]
fn each_threat_that_the_escort_does_not_cancel_sinks_a_die_of_brps() {
    let convoy = allied(Phase::Redeployment).at_war(Russia).air(Germany, 5, "murmansk").fleet(Britain, 9, "Rosyth");
    let mut game = convoy.start();
    game.give(Order::Grant { from: Britain, to: Russia, brps: 20, route: Route::Murmansk });
    game.give(base(Service::Fleet, detachment(Britain, 9, "Rosyth"), "murmansk")).done();
    assert_eq!(game.roll(&[2, 5]).brps(Russia), 113);
}
