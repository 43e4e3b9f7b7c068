//! Retreat.

use crate::support::*;

fn may_retreat(game: &Game, to: &str) -> &'static str {
    game.verdict(Action::Retreat(Some(space(to))))
}

// rule: base:retreat
#[test]
fn after_a_whole_round_the_attackers_may_go_together_to_a_space_that_one_of_them_came_from() {
    let fixture = Fixture::base().put(Germany, "infantry", "Holland Belgium").put(Germany, "tank", "Germany");
    let fixture = fixture.put(Germany, "fighter", "Northern Italy").put(France, "3 infantry", "France");
    let mut game = fixture.combat_move(Germany);
    game.go("infantry", "Holland Belgium > France").go("tank", "Germany > Western Germany > France");
    game.go("fighter", "Northern Italy > France").done().expect("dice 3").hits(0).expect("dice 3").hits(0);
    game.expect("Germany: Press");
    let verdicts = ["Holland Belgium", "Western Germany", "Germany", "Northern Italy"].map(|to| may_retreat(&game, to));
    assert_eq!((verdicts, game.verdict(Action::Retreat(None))), ([ALLOWED, ALLOWED, "retreat", "retreat"], "retreat"));

    game.act(Action::Retreat(Some(space("Holland Belgium")))).expect("Germany: Noncombat");
    assert_eq!([game.units(Germany, "Holland Belgium"), game.units(Germany, "France")], ["infantry, tank", "fighter"]);
    assert_eq!(game.may_go("tank", "Holland Belgium > Western Germany"), "moves");
    game.go("fighter", "France > Western Germany > Germany > Poland");
}

// rule: base:retreat
#[test]
fn there_is_no_retreat_once_the_defenders_are_gone_and_aircraft_alone_just_break_off() {
    Fixture::base().land_battle("tank", "infantry").exchange(1, 0).expect("Germany: Noncombat");
    let mut game = Fixture::base().land_battle("fighter", "infantry");
    assert_eq!(may_retreat(game.exchange(0, 0), "Holland Belgium"), "retreat");
    game.act(Action::Retreat(None)).go("fighter", "Normandy Bordeaux > Holland Belgium");
}

// rule: base:retreat, base:blitz
#[test]
fn tanks_may_retreat_to_the_territory_that_they_have_blitzed() {
    let fixture = Fixture::base().put(Germany, "tank", "Holland Belgium").put(France, "infantry", "Southern France");
    let mut game = fixture.combat_move(Germany);
    game.go("tank", "Holland Belgium > Normandy Bordeaux > Southern France").done().exchange(0, 0);
    assert_eq!(may_retreat(&game, "Normandy Bordeaux"), ALLOWED);
}

// rule: base:retreat
#[test]
fn ships_retreat_only_to_a_zone_that_has_been_friendly_since_the_turn_began() {
    let fixture = Fixture::base().put(Germany, "2 cruiser", "107").put(Germany, "destroyer", "118");
    let mut game = fixture.put(Uk, "destroyer", "107").put(Uk, "cruiser", "108").combat_move(Germany);
    game.go("cruiser", "107 > 108").go("destroyer", "118 > 108").done();
    game.act(Action::Fight(space("107"))).exchange(1, 0).exchange(0, 0);
    assert_eq!(["107", "118", "117"].map(|to| may_retreat(&game, to)), ["retreat", ALLOWED, "retreat"]);
}

// rule: base:retreat, base:sea-move
#[test]
fn ships_that_stay_in_a_hostile_zone_can_retreat_only_if_one_has_left_and_come_back() {
    let fixture = Fixture::base().put(Germany, "2 cruiser", "108").put(Uk, "destroyer", "108");
    fixture.clone().combat_move(Germany).done().exchange(0, 0).expect("dice 2");
    let mut game = fixture.combat_move(Germany);
    game.go("cruiser", "108 > 107 > 108").done().exchange(0, 0).act(Action::Retreat(Some(space("107"))));
    assert_eq!(game.units(Germany, "107"), "2 cruiser");
}

#[test]
fn an_attacker_may_fight_on_unasked_until_he_is_down_to_a_limit() {
    let mut game = Fixture::base().land_battle("3 infantry, 2 tank", "4 infantry");
    game.exchange(0, 0)
        .act(Action::FightOn(3))
        .hits(0)
        .hits(1)
        .expect("dice 4")
        .hits(0)
        .hits(1)
        .expect("Germany: Press");
    assert_eq!(game.units(Germany, "Normandy Bordeaux"), "infantry, 2 tank");
}

// rule: base:retreat, base:declare-axis
#[test]
fn ships_do_not_retreat_to_a_zone_where_peace_forbids_them_to_stop() {
    let fixture = Fixture::base().war(Japan, Uk).put(Japan, "2 cruiser", "7").put(Uk, "destroyer", "14");
    let mut game = fixture.combat_move(Japan);
    game.go("cruiser", "7 > 8 > 14").go("cruiser", "7 > 15 > 14").done().exchange(0, 0);
    assert_eq!(["8", "15"].map(|to| may_retreat(&game, to)), ["retreat", ALLOWED]);
}
