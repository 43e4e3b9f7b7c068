use super::*;
use crate::{
    land::{assert_marches, controller},
    politics::diplomacy::{bribed, counter_bribe},
};

const INTRUSION: Fact = Fact::Intruding { guest: Germany, host: Hungary };

/// A German unit in Hungary has been unwelcome since this turn.
fn lingering(at: u8, since: &str) -> Fixture {
    hosted(hungary(at).track(Hungary, &[(Italy, 4)]).unit(Germany, "3-3 INF", "2118")).since(INTRUSION, since)
}

// rule: 16.34
#[test]
fn when_a_client_is_lost_the_time_of_its_guests_starts_to_run() {
    let guests = hosted(hungary(8).unit(Germany, "3-3 INF", "2317").air(Germany, "3 TAC", "2317"));
    let mut game = guests.track(Hungary, &[(Britain, 4)]).phase(Phase::Diplomacy, Britain);
    game.act(counter_bribe(Britain, Hungary, Germany, 4)).roll(&[6]);
    assert_eq!((game.place_of(0), game.factors(Germany, "2317")), ("2317".into(), 3));
    assert_eq!(game.now().since(INTRUSION), Some(game.now().turn));
}

// rule: 16.34
#[test]
fn the_army_may_march_out_but_not_attack_and_nothing_more_may_come_in() {
    let forces = lingering(5, "Summer 1941").unit(Germany, "3-3 INF", "2018").unit(Ussr, "3-3 INF", "2119");
    let mut game = forces.air(Germany, "1 TAC", "2017").impulse(Germany);
    assert_marches(&game, &[("2118 2217 2117", "allowed"), ("2018 2118", "16.34")]);
    assert_eq!(game.verdict(fly(Germany, "2017 2118 2117")), "5.1");
    game.skip_to("Attack");
    assert_eq!(game.verdict(game.attacking("2118", "2119", Vec::new())), "16.34");
}

// rule: 16.34
#[test]
fn a_minor_declares_war_on_an_army_that_stays_beyond_the_next_turn() {
    let enemies = |(at, since)| foes(&lingering(at, since).after(Phase::Diplomacy), Hungary);
    let cases = [(7, "Spring 1941"), (7, "Winter 1940"), (8, "Winter 1940")];
    assert_eq!(cases.map(enemies), [vec![], vec![Germany], vec![]]);
    let gone = lingering(7, "Spring 1941").with(|position| position.units[0].place = Place::Map(hex("2018")));
    assert_eq!(gone.after(Phase::Repairs).now().since(INTRUSION), None);
}

// rule: 16.34, 16.35
#[test]
fn an_army_that_is_welcome_again_has_its_full_rights_at_once() {
    let mut game = lingering(10, "Summer 1941").unit(Ussr, "3-3 INF", "2119").impulse(Germany);
    game.skip_to("Attack");
    assert_eq!(game.verdict(game.attacking("2118", "2119", Vec::new())), "allowed");
}

// rule: 16.34
#[test]
fn a_second_patron_sends_the_army_home_and_it_is_interned_if_it_stays() {
    let guests = hosted(hungary(8).track(Hungary, &[(Britain, 7)]).unit(Germany, "3-3 INF", "2118"));
    assert!(bribed(guests, Britain, Hungary).now().since(INTRUSION).is_some());
    let end = |since| lingering(8, since).track(Hungary, &[(Britain, 8)]).after(Phase::Repairs).place_of(0);
    assert_eq!(["Summer 1941", "Spring 1941"].map(end), ["2118", "pool"]);
}

// rule: 16.34, 19.61
#[test]
fn a_major_that_stays_on_in_vichy_must_itself_declare_war() {
    let vichy = peace().power(Vichy, |_| {}).with(|position| position.politics.vichy_attitude = Some(5));
    let guests = vichy.unit(Britain, "3-4 INF", "1024").occupy(Vichy, "Vichy");
    let game = guests.since(Fact::Intruding { guest: Britain, host: Vichy }, "Winter 1940").after(Phase::Diplomacy);
    assert_eq!((foes(&game, Britain), game.brps_lost(Britain)), (vec![Germany, Vichy], 15));
}

// rule: 16.34
#[test]
fn aircraft_have_as_long_as_the_army_to_fly_out_and_bring_war_if_they_stay() {
    let based = |since| hosted(hungary(5).air(Germany, "3 TAC", "2317")).since(INTRUSION, since);
    let game = based("Summer 1941").phase(Phase::Redeployment, Germany);
    assert_eq!(game.verdict(fly(Germany, "2317 2217 2118 2017")), "allowed");
    assert_eq!(based("Spring 1941").after(Phase::Repairs).factors(Germany, "2317"), 3);
    assert_eq!(foes(&based("Winter 1940").after(Phase::Diplomacy), Hungary), [Germany]);
}

// rule: 16.34
#[test]
fn ships_have_as_long_to_leave_the_port_of_a_former_client_and_none_may_enter_it() {
    let intrusion = Fact::Intruding { guest: Germany, host: Bulgaria };
    let moored = || {
        let fleet = peace().track(Bulgaria, &[(Germany, 7)]).ships(Germany, "2 SURF", "3018");
        fleet.ships(Germany, "1 SURF", "3017").occupy(Bulgaria, "Bulgaria")
    };
    let game = resting(moored().following(Political::Settle));
    assert_eq!((game.now().navy.in_port(hex("3018")).count(), game.now().since(intrusion).is_some()), (1, true));
    let game = moored().since(intrusion, "Summer 1941").phase(Phase::Redeployment, Germany);
    let send = |from, to| {
        let force = sailing::Target::Ships(flotilla(Germany, "1 SURF", from));
        game.verdict(sea::Action::Send { force, to: hex(to) }.into())
    };
    assert_eq!([send("3018", "3017"), send("3017", "3018")], ["allowed", "6.21"]);
    assert_eq!(foes(&moored().since(intrusion, "Winter 1940").after(Phase::Diplomacy), Bulgaria), [Germany]);
}

// rule: 1.2, 16.34
#[test]
fn guests_that_turn_on_their_host_hold_the_hexes_they_stand_in() {
    let guests = hosted(hungary(8).track(Hungary, &[(Italy, 4)]).unit(Germany, "3-3 INF", "2317"));
    let mut game = guests.unit(Hungary, "2-3 INF", "waiting 2317").declaring(Germany, Hungary);
    assert_eq!(controller(game.done(), "2317"), Germany);
    assert_eq!(controller(&game, &game.place_of(1)), Hungary);
}
