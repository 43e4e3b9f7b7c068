use engine::screen::Gesture;

use super::{Hand, play_until, start};
use crate::support::*;

#[test]
fn a_unit_is_moved_flipped_spent_and_eliminated() {
    let mut umpire = Hand::of("poland-1939");
    umpire.tap("1712").press("Germany 4-6 ARM XIX").tap("1912");
    umpire.press("Germany 4-6 ARM XIX").press("Reduced").press("Spent");
    umpire.tap("1912").tap("2012").press("Poland 2-3 INF Lodz").press("To the force pool");
    let lines = umpire.lines();
    assert_eq!(lines.len(), 5, "{lines:?}");
    assert_eq!(lines[1..3], ["Germany controls 1912.", "Germany 4-6 ARM XIX in 1912 is reduced."]);
    let position = umpire.agree();
    let tank = position.units_in(hex("1912")).next().unwrap().1;
    assert_eq!((tank.strength(), tank.spent, position.units_in(hex("2012")).count()), (2, true, 0));
}

#[test]
fn a_piece_is_kept_from_the_sea_and_from_the_enemy() {
    let mut umpire = Hand::of("poland-1939");
    umpire.tap("1712").press("Germany 4-6 ARM XIX");
    for (hex, reason) in [("1609", "not land"), ("2112", "Enemy units"), ("2711", "not in this scenario")] {
        let refusal = umpire.bench.act(Gesture::Tap(umpire.space(hex))).unwrap_err();
        assert!(refusal.contains(reason), "{refusal}");
    }
    assert!(umpire.tap("1914").bench.preview().doubts[0].ends_with("is overstacked."));
    umpire.bench.take_back();
    assert!(umpire.lines().is_empty() && umpire.bench.amendment().edits.is_empty());
}

#[test]
fn pieces_come_from_the_pool_or_are_raised() {
    let mut umpire = Hand::of("campaign-1939");
    let units = umpire.game.play().position().units.len();
    umpire.press("Bring on").set("From", "New piece or marker");
    umpire.press("ARM").set("Strength", "5").set("Name", "Lehr").tap("1613");
    umpire.press("Another kind").press("SAC").set("Factors", "3").tap("1613");
    for (kind, hex) in [("Airbase", "1613"), ("SUB", "0211"), ("Beachhead", "1613")] {
        umpire.press("Another kind").press(kind).tap(hex);
    }
    umpire.press("Pieces").tap("1613").press("Germany 3 SAC").set("Factors", "2").press("To the force pool");
    assert!(umpire.lines().last().unwrap().starts_with("Germany 2 SAC go from "));
    let position = umpire.agree();
    assert_eq!(position.units[units].to_string(), "5-6 ARM Lehr");
    assert_eq!(position.air.factors(Wing(Germany, Aircraft::Sac), Post::Ready(hex("1613"))), 1);
    assert!(position.navy.holds(flotilla(Germany, "1 SUB", "raiding North Atlantic")));
    assert_eq!((position.airbases[&hex("1613")], position.beachheads[&hex("1613")]), (Germany, Germany));

    let mut umpire = Hand::of("poland-1939");
    umpire.press("Bring on").press("Germany 3-3 PARA").tap("1613");
    assert_eq!(umpire.agree().units_in(hex("1613")).count(), 1);
}

#[test]
fn a_figure_that_is_set_again_makes_one_edit_or_none() {
    let mut umpire = Hand::of("poland-1939");
    umpire.press("Nations").set("Stockpile", "41").set("Stockpile", "55");
    assert_eq!(umpire.lines(), ["The stockpile of Germany goes from 40 to 55 BRPs."]);
    assert!(umpire.set("Stockpile", "40").lines().is_empty());
    umpire.set("Stockpile", "-3").set("Base", "160");
    assert_eq!(umpire.agree().power(Germany).economy, Some(Economy { base: 160, stockpile: -3 }));
}

#[test]
fn wars_alliances_influence_and_conquests_are_set() {
    let mut umpire = Hand::of("campaign-1939");
    umpire.press("Nations").set("Nation", "Spain").set("Italy", "9 (Client)");
    umpire.set("Toward", "Germany").set("They are", "allied").set("Toward", "France").set("They are", "at war");
    umpire.press("Control").set("Hand hexes to", "Germany").set("Territory", "Denmark");
    umpire.set("Conquered by", "Germany").press("Hand all of Denmark to Germany");
    let position = umpire.agree();
    let spain = position.power(Spain);
    assert_eq!((spain.allies, spain.enemies, spain.controller), (Germany.into(), France.into(), Some(Germany)));
    assert!(position.power(France).enemies.contains(Spain));
    assert_eq!(position.politics.influence[&Spain][&Italy], 9);
    assert_eq!((position.conquests["Denmark"], position.control[&hex("1411")]), (Germany, Germany));
}

#[test]
fn a_nation_that_has_surrendered_takes_no_ally() {
    let mut umpire = Hand::of("campaign-1939");
    umpire.press("Nations").press("Surrendered").set("Toward", "Romania");
    let alliance = umpire.setting("They are", "allied");
    assert!(umpire.bench.act(alliance).unwrap_err().starts_with("Germany has surrendered"));
}

#[test]
fn a_step_is_ended_and_a_finished_game_goes_on() {
    let mut game = start(&data::embedded("poland-1939"), 1);
    let first = game.play().position().queue[0];
    let mut umpire = Hand::at(game);
    umpire.press("Turn").press(&format!("End the step of {first}")).set("Weather", "Mud");
    let position = umpire.agree();
    assert_eq!((position.queue.contains(&first), position.weather), (false, Weather::Mud));

    game = umpire.game;
    play_until(&mut game, |position| position.result.is_some());
    let mut umpire = Hand::at(game);
    umpire.press("Turn").press("Reopen the game").set("Last turn", "Summer 1940");
    let position = umpire.agree();
    assert_eq!((position.turn.to_string(), position.result), ("Spring 1940".into(), None));
    play_until(&mut umpire.game, |position| position.result.is_some());
    assert_eq!(umpire.game.play().position().turn.to_string(), "Summer 1940");
}
