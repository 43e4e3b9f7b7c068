//! The wars that a nation stays out of.

use super::*;
use crate::politics::diplomacy::{bribe, bribed, counter_bribe};

/// Turkey is Germany's ally and Britain's client, and Britain is allied to the USSR.
fn torn_turkey() -> Fixture {
    let turkey = peace().satellite(Turkey, Germany).track(Turkey, &[(Britain, 8)]);
    turkey.ally(Ussr, Britain).war(Britain, Germany).unit(Turkey, "2-3 INF", "waiting 3618")
}

// rule: 5.52, 16.35
#[test]
fn o09_an_ally_fights_no_friend_of_its_other_patron_until_that_patron_falls() {
    let mut game = torn_turkey().declaring(Germany, Ussr);
    assert_eq!((foes(&game, Turkey), game.done().place_of(0)), (vec![], "waiting 3618".into()));
    let mut game = torn_turkey().war(Germany, Ussr).phase(Phase::Diplomacy, Germany);
    game.act(counter_bribe(Germany, Turkey, Britain, 4)).roll(&[6]);
    assert_eq!(foes(&game, Turkey), [Britain, Ussr]);
}

// rule: 5.52
#[test]
fn a_minor_is_not_dragged_against_its_patron_by_an_attack_on_another_client() {
    let clients = peace().satellite(Turkey, Germany).track(Turkey, &[(Britain, 8)]).track(Greece, &[(Britain, 8)]);
    let game = clients.declaring(Germany, Greece);
    assert_eq!((foes(&game, Britain), foes(&game, Turkey)), (vec![Germany], vec![Greece]));
}

// rule: 5.52, 16.14
#[test]
fn a_minor_fights_a_patron_that_attacks_it() {
    let game = torn_turkey().declaring(Britain, Turkey);
    assert_eq!((foes(&game, Turkey), game.brps_lost(Britain)), (vec![Britain], 0));
}

// rule: 5.31, 5.4
#[test]
fn the_pact_keeps_germany_and_the_ussr_from_each_others_friends_for_four_turns() {
    let verdicts = |signed| {
        let pact = peace().since(Fact::Pact, signed).ally(Italy, Germany).track(Romania, &[(Germany, 8)]);
        let game = pact.phase(Phase::Declarations, Ussr);
        [Germany, Italy, Romania, Turkey].map(|on| game.verdict(declare(on)))
    };
    assert_eq!(verdicts("Fall 1940"), ["5.4", "5.4", "5.4", "allowed"]);
    assert_eq!(verdicts("Summer 1940"), ["allowed"; 4]);
    let winter_war = peace().since(Fact::Pact, "Fall 1940").war(Ussr, Finland).track(Finland, &[(Germany, 7)]);
    assert_eq!(foes(&bribed(winter_war, Germany, Finland), Ussr), [Finland]);
}

// rule: 26.5
#[test]
fn finland_leaves_an_ally_that_fights_sweden() {
    let north = |fixture: Fixture| fixture.satellite(Finland, Germany).track(Sweden, &[(Britain, 8)]);
    let game = north(peace()).declaring(Germany, Sweden);
    assert_eq!(
        (track(&game, Finland), allies(&game, Finland), foes(&game, Finland)),
        (vec![(Germany, 4)], vec![], vec![])
    );
    let game = north(peace().war(Germany, Ussr)).declaring(Germany, Sweden);
    assert_eq!((track(&game, Finland), allies(&game, Finland)), (vec![(Germany, 4)], vec![]));
    assert_eq!(foes(&game, Finland), [Ussr]);
}

// rule: 26.6
#[test]
fn sweden_leaves_an_ally_that_fights_finland_or_norway() {
    for on in [Finland, Norway] {
        let game = peace().satellite(Sweden, Germany).track(Finland, &[(Britain, 5)]).declaring(Germany, on);
        assert_eq!((track(&game, Sweden), allies(&game, Sweden)), (vec![(Germany, 4)], vec![]), "{on}");
        assert_eq!(foes(&game, Sweden), []);
    }
    assert_eq!(foes(&peace().satellite(Sweden, Germany).declaring(Germany, Denmark), Sweden), [Denmark]);
}

// rule: 26.5, 26.6
#[test]
fn neither_lets_a_major_that_fights_its_neighbour_into_the_ally_box() {
    for (minor, neighbour, rule) in [(Finland, Sweden, "26.5"), (Sweden, Norway, "26.6")] {
        let courting = || peace().war(Germany, neighbour).track(minor, &[(Germany, 9), (Britain, 5)]);
        assert_eq!(courting().phase(Phase::Diplomacy, Germany).verdict(bribe(Germany, minor, 4)), rule);
        let comrades = courting().war(Germany, Ussr).war(minor, Ussr).track(Sweden, &[(Britain, 2)]);
        assert_eq!(comrades.after(Phase::Diplomacy).now().influence(minor, Germany), Some(9));
    }
}

// rule: 26.8
#[test]
fn switzerland_fights_only_those_who_declare_war_on_it() {
    let game = western_war().war(Italy, Britain).declaring(Germany, Switzerland);
    assert_eq!((allies(&game, Switzerland), foes(&game, Switzerland)), (vec![Britain], vec![Germany]));
    let allied = || western_war().war(Germany, Switzerland).following(Political::Settle);
    assert_eq!(foes(&allied().declaring(Italy, Britain), Switzerland), [Germany]);
    assert_eq!(foes(&allied().declaring(Italy, Switzerland), Switzerland), [Germany, Italy]);
}
