//! The cycle's new units, and what War in the West owes to Barbarossa.

use hexfront_war_in_europe::campaign::{cycle::Stage, tracks::barbarossa};

use super::*;

fn west(date: &str) -> Fixture {
    Fixture::west().campaign(Form::West).date(date).unit(INFANTRY, "D0610")
}

#[test]
fn a_cycle_s_units_are_placed_and_its_points_given_to_a_front() {
    let mut game = west("1/12/39").phase(Axis, Phase::Cycle(Stage::Record));
    game.roll(&[1]);
    let mut hand = Hand::from(game);
    assert_eq!(
        (hand.prompt().title.as_str(), hand.prompt().pieces.len(), hand.cautions()),
        ("New units", 2, vec!["E2.1"])
    );
    hand.piece(0).tap("D1410").press("Bring all on (1)").confirm();
    hand.press("Choose fronts (2").more("to South").confirm();
    assert_eq!(
        (hand.game.faces("D1410"), hand.game.stock("Commonwealth infantry-replacement south")),
        ("3-10 2-8".into(), 1)
    );
}

#[test]
fn a_brigade_in_britain_is_made_a_division() {
    let army = west("2/3/42")
        .unit("Commonwealth 3-8 armour brigade", "D1410")
        .stock("Commonwealth mechanized-replacement west", 2);
    let mut hand = Hand::from(army.turn(Allies));
    hand.press("Re-form the army").tap("D1410").press("Make 9-8 armour (2 mechanized points)");
    assert_eq!(hand.game.faces("D1410"), "9-8");
}

#[test]
fn the_invasion_is_warned_of_and_its_force_sent_in_a_few_taps() {
    let army =
        west("1/6/41").region(Region::Soviet1941, "D0115..D1220").unit(PANZER, "D0201").stock("German air west", 12);
    let mut hand = Hand::from(army.movement(Axis));
    assert!(hand.cautions().contains(&"W1.6"));
    hand.press("Barbarossa").press("Cross the border").confirm();
    hand.press("Barbarossa").press("Send air points");
    hand.press("Barbarossa").press("Order them east").confirm().press("Carry out orders").confirm();
    assert_eq!((hand.place(0), barbarossa::air_owed(&hand.game.now())), ("Exited".into(), 16));
    assert_ne!(hand.place(1), "D0201");
}
