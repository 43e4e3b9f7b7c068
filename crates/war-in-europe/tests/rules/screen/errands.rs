//! The rarer orders can all be reached.

use hexfront_war_in_europe::air::Missions;

use super::*;

const PARATROOPS: &str = "German 2-5 airborne regiment";

fn reinforcing(fixture: Fixture) -> Hand {
    fixture.phase(Axis, Phase::Reinforcement).into()
}

#[test]
fn a_reinforcement_enters_where_it_is_put() {
    let mut hand = reinforcing(Fixture::west().off_map(INFANTRY, Whereabouts::Due { turn: 2, entry: None }));
    assert_eq!(hand.cautions(), ["E2.1"]);
    assert_eq!(hand.piece(0).tap("D0610").place(0), "D0610");
}

#[test]
fn battlegroups_are_rebuilt_or_combined_and_points_change_front() {
    let fixture = Fixture::west().units(3, INFANTRY, "D0710").marked(Mark::Reduced);
    let fixture = fixture.stock("German infantry-replacement west", 2);
    assert!(!reinforcing(fixture.clone()).tap("D0710").piece(1).press("Rebuild").game.unit(1).is(Mark::Reduced));
    let mut hand = reinforcing(fixture);
    assert_eq!(hand.tap("D0710").press("Combine").place(2), "Gone");
    hand.press("Other orders").press("Transfer points").more("to East").confirm();
    assert_eq!(hand.game.now().deliveries[0].stock.front, Some(Front::East));
}

#[test]
fn a_corps_breaks_down() {
    let mut hand = Hand::from(Fixture::east().unit(RIFLE_CORPS, "D1310").phase(Soviet, Phase::Reinforcement));
    assert_eq!(hand.tap("D1310").press("Break down").game.now().crowd(Soviet, hex("D1310")), 3);
}

#[test]
fn a_fort_is_placed_and_razed() {
    let mut hand = reinforcing(Fixture::west().stock("German fortification", 1));
    assert_eq!(hand.press("Place a fort").stroke("D0711").confirm().game.now().forts.len(), 1);
    assert!(hand.press("Other orders").press("Raze a fort").tap("D0711").game.now().forts.is_empty());
}

#[test]
fn even_a_unit_that_cannot_move_is_disbanded() {
    let mut hand = Hand::from(Fixture::east().unit(RIFLES, "D1310").marked(Mark::Fortified).movement(Soviet));
    assert_eq!(hand.press("Other orders").press("Any unit").tap("D1310").press("Disband").place(0), "Dead");
}

#[test]
fn paratroops_emplane_jump_fly_and_are_recalled() {
    let mut hand = Hand::from(Fixture::west().unit(PARATROOPS, "D0710").movement(Axis));
    assert!(hand.tap("D0710").press("Other orders").press("Emplane (west)").place(0).starts_with("Box"));

    let ready = Fixture::west().off_map(PARATROOPS, Whereabouts::Box { front: Front::West, turn: 2 });
    let ready = ready.unit(BRITISH, "D0910").stock("German air-transport west", 1);
    assert!(reinforcing(ready.clone()).piece(0).press("Leave the box").place(0).starts_with("Due"));
    let flying = || Hand::from(ready.clone().phase(Axis, Phase::Air));
    assert!(flying().piece(0).press("Elsewhere").stroke("D0710").confirm().game.unit(0).is(Mark::Dropping));
    assert!(flying().piece(0).press("Land, not jump").tap("D0610").confirm().game.unit(0).is(Mark::Resting));
}

#[test]
fn a_unit_leaves_by_the_west_edge() {
    let fixture = Fixture::east().script(Script::Kursk).source(Axis, "G0310").unit(PANZER, "G0310");
    assert_eq!(
        Hand::from(fixture.movement(Axis)).tap("G0310").press("Other orders").press("Leave the map").place(0),
        "Exited"
    );
}

#[test]
fn associates_fall_out_and_make_up() {
    let mut hand = Hand::from(Fixture::west().players(&[Axis, Allies, Soviet]).unit(BRITISH, "D1310").movement(Allies));
    assert!(hand.press("Other orders").press("End association").game.now().knows(Fact::Estranged));
    assert!(!hand.press("Other orders").press("Offer association").press("Accept").game.now().knows(Fact::Estranged));
}

#[test]
fn divisions_dig_in_and_out() {
    let fixture = Fixture::east().unit(RIFLES, "D1310").marked(Mark::Fortified).units(2, RIFLES, "D1311");
    let mut hand = Hand::from(fixture.phase(Soviet, Phase::Fortification));
    assert_eq!(hand.mark("D1311").unwrap().1, "2/6");
    hand.tap("D1310").tap("D1311").confirm().game.roll(&[3]).roll(&[2]);
    assert_eq!([0, 1, 2].map(|it| hand.game.unit(it).is(Mark::Fortified)), [false, false, true]);
}

#[test]
fn aircraft_suppress_a_port_and_interdict_a_line() {
    let fixture = Fixture::west().flying(Axis, Front::West, Missions { superiority: 0, sea: 3, ground: 2 });
    let mut hand = Hand::from(fixture.clone().phase(Axis, Phase::PortSuppression));
    assert!(hand.tap("D1410").confirm().game.roll(&[6]).now().suppressed.contains(&hex("D1410")));
    let mut hand = Hand::from(fixture.phase(Axis, Phase::Interdiction));
    assert_eq!(hand.press("Draw line").stroke("D1010-14").confirm().game.now().interdiction.axis.len(), 2);
}

#[test]
fn an_assault_leaves_a_beachhead_that_can_be_lifted() {
    let fixture = Fixture::west().sea(Sea::HighSeas, "D1105..D1315").unit(BRITISH, "D1410");
    let mut hand = Hand::from(fixture.stock("Commonwealth amphibious", 1).phase(Allies, Phase::Sea));
    hand.tap("D1410").press("Assault").tap("D1010").more("beachhead").press("Sail");
    assert_eq!((hand.place(0), hand.game.now().beachheads.len()), ("D1010".into(), 1));
    assert!(hand.press("Lift a beachhead").tap("D1010").game.now().beachheads.is_empty());
}

#[test]
fn points_are_given_up_and_supply_is_run() {
    let fixture = Fixture::west().unit(INFANTRY, "D0710").stock("German surface-fleet", 2);
    let (fixture, fleet) = (fixture.stock("German naval-transport", 1), "German surface-fleet".parse().unwrap());
    let mut hand = Hand::from(fixture.clone().movement(Axis));
    assert_eq!(hand.press("Other orders").press("Give up points").more("fleet").confirm().game.now().stock(fleet), 1);
    assert!(Hand::from(fixture.phase(Axis, Phase::Sea)).press("Run supply").game.now().knows(Fact::SupplyRun));
}

#[test]
fn a_vichy_division_is_rallied() {
    let fixture = Fixture::west().unit("Vichy 3-4 infantry division", "D1410").aligned(Nation::Us, Some(Allies));
    let fixture = fixture.stock("US infantry-replacement west", 1);
    Hand::from(fixture.phase(Allies, Phase::Reinforcement))
        .tap("D1410")
        .press("Rally as infantry")
        .game
        .expect("dice 1");
}

#[test]
fn a_convoy_is_attacked_and_turns_back() {
    let fixture = Fixture::west().sea(Sea::HighSeas, "D1105..D1315").unit(BRITISH, "D1410");
    let fixture = fixture
        .flying(Axis, Front::West, Missions { superiority: 0, sea: 5, ground: 0 })
        .stock("Commonwealth air west", 1);
    let mut hand = Hand::from(fixture.stock("Commonwealth amphibious", 1).phase(Allies, Phase::Sea));
    assert!(hand.tap("D1410").press("Assault").tap("D1010").prompt().text.contains("5 air points"));
    hand.press("Sail").game.expect("Axis: Intercept");
    hand.press("Attack").game.roll(&[6]).expect("Allies: TurnBack");
    assert_eq!((hand.press("Turn back").place(0), hand.game.unit(0).is(Mark::Reduced)), ("D1410".into(), true));
}
