//! The wars that follow from a minor's friendships and quarrels (5.48).

use super::*;
use crate::politics::diplomacy::{bribed, hostile_rolls};

// rule: 5.42, 5.48, 5.51, 16.35
#[test]
fn a_new_ally_and_its_majors_enemies_go_to_war_free() {
    let game = bribed(western_war().brps(Spain, 9).track(Spain, &[(Germany, 9), (Britain, 5)]), Germany, Spain);
    assert_eq!((allies(&game, Spain), foes(&game, Spain)), (vec![Germany], vec![Britain, France]));
    assert_eq!([Britain, France, Spain].map(|nation| game.brps_lost(nation)), [0; 3]);
    assert_eq!(track(&game, Spain), [(Germany, 10)]);
}

// rule: 5.43, 5.48
#[test]
fn o07_the_ussrs_later_allies_pay_5_each_to_fight_greece() {
    let mut game = hostile_rolls(western_war().brps(Greece, 8).track(Greece, &[(Ussr, 1), (Italy, 4)]), &[1]);
    assert_eq!((foes(&game, Greece), game.brps_lost(Ussr)), (vec![Ussr], 0));
    game.skip_to("Germany").act(declare(Ussr));
    assert_eq!((allies(&game, Ussr), foes(&game, Greece)), (vec![Britain, France], vec![Britain, France, Ussr]));
    assert_eq!([Britain, France, Greece].map(|nation| game.brps_lost(nation)), [5, 5, 0]);
}

// rule: 5.48, 16.31
#[test]
fn the_allies_of_a_minors_victim_pay_unless_they_fight_its_ally() {
    let axis = || peace().ally(Italy, Germany).satellite(Hungary, Italy).track(Greece, &[(Italy, 1), (Britain, 4)]);
    let game = hostile_rolls(axis().brps(Germany, 2), &[1]);
    assert_eq!(foes(&game, Greece), [Germany, Italy, Hungary]);
    assert_eq!([Germany, Italy].map(|major| game.brps_lost(major)), [5, 0]);
    let game = hostile_rolls(axis().war(Germany, Britain).satellite(Greece, Britain), &[1]);
    assert_eq!((foes(&game, Greece).contains(&Italy), game.brps_lost(Germany)), (true, 0));
}

// rule: 5.21, 5.31, 16.31
#[test]
fn against_a_minor_the_us_follows_britain_but_france_does_not() {
    let west = western_war().ally(UnitedStates, Britain).track(Turkey, &[(Britain, 1), (Germany, 4)]);
    assert_eq!(foes(&hostile_rolls(west, &[1]), Turkey), [Britain, UnitedStates]);
}

fn winter_war() -> Fixture {
    peace().war(Ussr, Finland).track(Finland, &[(Britain, 7), (Germany, 5)])
}

// rule: 5.48
#[test]
fn o08_the_enemy_of_a_new_client_pays_15_to_fight_its_patron() {
    let game = bribed(winter_war().brps(Ussr, 10), Britain, Finland);
    assert_eq!(foes(&game, Ussr), [Britain, Finland]);
    assert_eq!((game.now().stockpile(Ussr), game.brps_lost(Britain)), (-5, 4));
}

// rule: 5.48
#[test]
fn each_patron_brings_that_war_once_and_only_if_it_comes_in_wartime() {
    let adopted = |by| winter_war().since(Fact::Adopted { minor: Finland, by }, "Spring 1941");
    assert_eq!(foes(&bribed(adopted(Britain), Britain, Finland), Ussr), [Finland]);
    assert_eq!(foes(&bribed(adopted(Germany), Britain, Finland), Ussr), [Britain, Finland]);
    let client = peace().track(Finland, &[(Germany, 8), (Ussr, 1)]);
    assert_eq!(foes(&hostile_rolls(client, &[1]), Ussr), [Finland]);
}

// rule: 5.56
#[test]
fn a_minor_without_a_track_joins_its_attackers_enemy() {
    let standing = |game: Game, minor| (allies(&game, minor), game.now().power(minor).controller);
    assert_eq!(standing(western_war().declaring(Germany, Belgium), Belgium), (vec![Britain], Some(Britain)));
    let game = western_war().declaring(Britain, Norway);
    assert_eq!(foes(&game, Norway), [Britain, France]);
    assert_eq!(standing(game, Norway), (vec![Germany], Some(Germany)));
    assert_eq!(standing(western_war().declaring(Italy, Portugal), Portugal), (vec![], Some(Britain)));
    assert_eq!(standing(western_war().declaring(Ussr, Estonia), Estonia), (vec![], Some(Germany)));
    assert_eq!(allies(&western_war().war(Ussr, Estonia).declaring(Germany, Ussr), Estonia), [Germany]);
}

// rule: 16.4
#[test]
fn o72_neighbours_that_fight_one_major_are_allies_of_each_other_alone() {
    let at_war = || peace().war(Ussr, Greece).war(Ussr, Yugoslavia).war(Ussr, Finland);
    let game = resting(at_war().war(Germany, Ussr).satellite(Yugoslavia, Germany));
    let friends = [Greece, Finland, Germany].map(|nation| Vec::from(game.now().friends(nation)));
    assert_eq!(friends, [vec![Greece, Yugoslavia], vec![Finland], vec![Germany, Yugoslavia]]);
    let played = at_war().track(Greece, &[(Britain, 5)]).track(Yugoslavia, &[(Britain, 5)]);
    let game = played.track(Finland, &[(Britain, 5)]).declaring(Italy, Greece);
    assert_eq!(foes(&game, Italy), [Greece, Yugoslavia]);
}
