use hexfront_war_in_europe::charts::CombatResult;

use super::*;

fn front() -> Fixture {
    Fixture::west().units(2, INFANTRY, "D0910 D0914").unit(BRITISH, "D1010 D1014")
}

#[test]
fn a_target_shows_its_odds_and_the_chance_of_each_result() {
    let mut hand = Hand::from(front().combat(Axis));
    assert_eq!(hand.mark("D1010"), Some((Marking::Target, "2:1".into())));
    let card = hand.tap("D1010").prompt().card.unwrap();
    let chances =
        card.sections[0].chances[0].results.iter().map(|it| (&it.label[..2], (it.chance * 6.0).round() as u8));
    assert_eq!(chances.collect::<Vec<_>>(), [("½", 1), ("Ex", 1), ("Dr", 2), ("Br", 2)]);
    assert_eq!(hand.piece(0).mark("D1010").unwrap().1, "1:1");
}

#[test]
fn attacks_are_queued_and_fought_as_one_order() {
    let mut hand = Hand::from(front().combat(Axis));
    hand.tap("D1010").tap("D1014").press("Queue");
    assert_eq!(["D1010", "D1014"].map(|it| hand.mark(it).unwrap().0), [Marking::Declared; 2]);
    assert_eq!(hand.tap("D1010").press("Call off").mark("D1010").unwrap().0, Marking::Target);
    hand.press("Propose attacks").press("Fight (2)").game.expect("dice 1");
}

#[test]
fn two_hexes_can_be_attacked_together() {
    let mut hand = Hand::from(Fixture::west().units(4, PANZER, "D0910").unit(FRENCH, "D1009 D1010").combat(Axis));
    hand.tap("D1010").press("Add a hex").tap("D1009").confirm().game.roll(&[6]);
    assert!(hand.game.events.iter().any(|it| matches!(it, Event::Battle { hexes, .. } if hexes.len() == 2)));
}

#[test]
fn a_retreat_and_an_advance_come_filled_in_and_can_be_changed() {
    let mut hand = Hand::from(front().combat(Axis));
    hand.game.fight("D0910", "D1010", CombatResult::Dr).expect("Allies: Retreat");
    hand.tap("D1111").confirm().game.expect("Axis: Advance");
    assert_eq!(hand.prompt().pieces.iter().map(|it| it.chosen).collect::<Vec<_>>(), [true, false]);
    hand.piece(1).piece(0).confirm();
    assert_eq!([0, 1, 4].map(|it| hand.place(it)), ["D0910", "D1010", "D1111"]);
}

#[test]
fn losses_must_be_paid_in_full() {
    let mut hand = Hand::from(front().combat(Axis));
    hand.game.fight("D0910", "D1010", CombatResult::Ex).skip_to("Losses");
    assert_eq!(hand.piece(0).prompt().warning.unwrap().rule, "12.43");
    hand.piece(1).confirm();
    assert_eq!([0, 1].map(|it| hand.game.unit(it).is(Mark::Reduced)), [false, true]);
}

#[test]
fn air_is_committed_in_secret_and_a_box_takes_its_point_from_another() {
    let mut hand = Hand::from(front().stock("German air west", 6).phase(Axis, Phase::AirCommitment));
    let values = |hand: &Hand| hand.prompt().quantities.iter().map(|it| it.value).collect::<Vec<_>>();
    assert_eq!((hand.prompt().secret, values(&hand)), (true, vec![0, 0, 6]));
    assert_eq!(values(hand.more("Sea").more("Sea")), [0, 2, 4]);
    assert_eq!(hand.confirm().game.now().flying(Axis, Front::West).sea, 2);
}

#[test]
fn a_player_who_directs_the_air_battle_masses_the_attacks() {
    let fixture = front().stock("German air west", 4).stock("Commonwealth air west", 2);
    let mut hand = Hand::from(fixture.phase(Axis, Phase::AirCommitment));
    for side in [Axis, Allies] {
        while hand.prompt().quantities[0].more.is_some() {
            hand.more("Superiority");
        }
        if side == Axis {
            hand.press("Direct the battle");
        }
        hand.confirm();
    }
    hand.game.expect("Axis: AirGroups");
    hand.more("attacks").confirm().game.roll(&[6; 4]);
    let is_massed =
        |event: &Event| matches!(event, Event::AirCombat { attacks, .. } if attacks[..] == [(1, 6), (3, 6)]);
    assert!(hand.game.events.iter().any(is_massed));
}

#[test]
fn an_overstacked_hex_is_warned_of_and_loses_the_unit_picked() {
    let mut hand = Hand::from(Fixture::west().units(5, INFANTRY, "D0710").movement(Axis));
    assert_eq!(hand.cautions(), ["12.62"]);
    hand.press("End movement").piece(3).confirm();
    assert_eq!([0, 3].map(|it| hand.place(it)), ["D0710", "Dead"]);
}
