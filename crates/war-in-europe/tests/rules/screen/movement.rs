use itertools::Itertools;

use super::*;

#[test]
fn two_taps_move_a_stack_and_its_counters_say_who_goes() {
    let mut hand = Hand::from(Fixture::west().units(3, INFANTRY, "D0810").movement(Axis));
    assert_eq!(hand.tap("D0810").mark("D0813"), Some((Marking::Destination, "3".into())));
    hand.piece(2).tap("D0813");
    assert_eq!([0, 1, 2].map(|it| hand.place(it)), ["D0813", "D0813", "D0810"]);
    assert_eq!((hand.mark("D0813"), hand.why_not(hex("D0813"))), (None, Some("5.0")));
}

#[test]
fn a_hex_without_room_for_the_whole_stack_is_not_offered() {
    let mut hand = Hand::from(Fixture::west().units(2, INFANTRY, "D0810").units(3, INFANTRY, "D0811").movement(Axis));
    assert_eq!(hand.tap("D0810").mark("D0811").unwrap().0, Marking::Source);
    assert_eq!(hand.piece(0).mark("D0811").unwrap().0, Marking::Destination);
}

#[test]
fn a_forced_march_is_marked_and_confirmed_before_its_die() {
    let mut hand = Hand::from(Fixture::west().unit(INFANTRY, "D0810").movement(Axis));
    assert_eq!(hand.tap("D0810").mark("D0818").unwrap().1, "F");
    assert_eq!(hand.why_not(hex("D0825")), Some("5.1"));
    assert!(hand.tap("D0818").prompt().text.contains("forced march"));
    hand.confirm().game.expect("dice 1");
}

#[test]
fn an_overrun_is_a_target_and_one_that_is_too_weak_says_so() {
    let fixture = Fixture::east().units(2, PANZER, "D0810").unit(RIFLES, "D1010").unit(RIFLE_CORPS, "D0813");
    let mut hand = Hand::from(fixture.movement(Axis));
    assert_eq!((hand.tap("D0810").mark("D0813"), hand.why_not(hex("D0813"))), (None, Some("5.7")));
    hand.tap("D1010");
    assert_eq!([0, 2].map(|it| hand.place(it)), ["D1010", "Dead"]);
}

#[test]
fn a_destination_lasts_and_the_phase_warns_of_it() {
    let mut hand = Hand::from(Fixture::west().unit(PANZER, "D0810").unit(BRITISH, "D1410").movement(Axis));
    hand.tap("D0810").press("Send far").stroke("D0822").confirm();
    assert_eq!(hand.place(0), "D0818");
    hand.game.done().skip_to("Mechanized");
    assert_eq!(hand.cautions(), ["5.5"]);
    hand.press("Carry out orders (1)").confirm();
    assert_eq!((hand.place(0), hand.game.unit(0).order), ("D0822".into(), None));
}

#[test]
fn a_unit_that_the_enemy_holds_up_keeps_its_destination_without_a_warning() {
    let mut hand =
        Hand::from(Fixture::west().unit(INFANTRY, "D0810").unit(BRITISH, "D0811 D0711 D0911").movement(Axis));
    hand.tap("D0810").press("Send far").stroke("D0812").confirm();
    assert_eq!((hand.place(0), hand.game.unit(0).order), ("D0810".into(), Some(Order::March(hex("D0812")))));
    assert!(hand.cautions().is_empty());
}

#[test]
fn a_lassoed_group_is_filtered_and_spread_along_a_line() {
    let fixture = Fixture::west().units(3, INFANTRY, "D0710").unit(PANZER, "D0711").unit(INFANTRY, "D0715");
    let mut hand = Hand::from(fixture.movement(Axis));
    hand.press("Lasso").stroke("D0709-12").press("Infantry").press("Draw line").stroke("D0906-14");
    assert_eq!(hand.prompt().arrows.len(), 3);
    hand.confirm();
    assert_eq!([0, 1, 2, 3, 4].map(|it| hand.place(it)), ["D0907", "D0910", "D0913", "D0711", "D0715"]);
}

#[test]
fn next_unit_and_all_pass_over_a_sleeper() {
    let mut hand = Hand::from(Fixture::west().unit(INFANTRY, "D0710 D0712").movement(Axis));
    hand.tap("D0710").press("Other orders").press("Sleep");
    assert_eq!(hand.press("Next unit").mark("D0712").unwrap().0, Marking::Selected);
    assert_eq!(hand.press("Cancel").press("All").prompt().subject, "1 unit");
    hand.press("Other orders").press("Leave to computer").press("Other orders").press("Wake all");
    assert_eq!([0, 1].map(|it| hand.game.unit(it).order), [None, Some(Order::Delegated)]);
}

#[test]
fn a_stack_rides_the_railway_in_two_taps() {
    let fixture = Fixture::west().railway(Axis, "D0610-30").units(2, INFANTRY, "D0611");
    let mut hand = Hand::from(fixture.phase(Axis, Phase::Rail));
    hand.tap("D0611").tap("D0625");
    assert_eq!((hand.place(1), hand.game.unit(1).is(Mark::Entrained)), ("D0625".into(), false));
}

#[test]
fn the_whole_axis_front_moves_in_few_taps_as_barbarossa_opens() {
    let mut hand = Hand::at("barbarossa", 1);
    hand.game.skip_to("Axis: Movement");
    let free = |hand: &Hand| {
        let now = hand.game.now();
        now.army(Axis).filter(|(unit, _)| land::may_move(&now, unit).is_ok()).map(|(_, hex)| hex).collect_vec()
    };
    let (army, row) = (free(&hand), |hex: &Hex| hex.on_grid().row);
    hand.press("All").press("Mechanized").press("Other orders").press("Overrun all").confirm();
    assert!(hand.game.events.iter().filter(|event| matches!(event, Event::Overrun { .. })).count() >= 5);
    // Each army group is lassoed, and given a line some way east of where it stands.
    let stacks = free(&hand).into_iter().sorted_by_key(|hex| (row(hex), *hex)).dedup().collect_vec();
    for group in stacks.chunks(stacks.len().div_ceil(4)) {
        let east = |hex: &Hex| Hex::from_grid(geography::Hex::new(hex.on_grid().column + 8, row(hex)));
        assert!(hand.press("Lasso").draw(group.iter().copied()));
        assert!(hand.press("Draw line").draw(group.iter().step_by(3).filter_map(east)));
        hand.confirm();
    }
    let moved = army.len() - free(&hand).len();
    println!("{moved} of {} units moved in {} taps", army.len(), hand.taps);
    assert!(army.len() > 120 && hand.taps <= 25 && 3 * moved >= 2 * army.len(), "only {moved} of {}", army.len());
    // The rest wait behind the enemy's line, with their orders.
    let now = hand.game.now();
    let idle = now.army(Axis).filter(|(unit, _)| land::may_move(&now, unit).is_ok() && unit.order.is_none());
    assert!(idle.count() <= 5);
}

// rule: S0.6, E2.11
#[test]
fn two_taps_move_the_militia_out_of_the_cities_that_it_overstacks() {
    let mut hand = Hand::at("barbarossa", 1);
    hand.game.skip_to("Soviet: Movement");
    let moscow = hand.game.ids("G4123");
    assert!(hand.cautions().contains(&"12.62"));
    hand.press("Unstack (6)").confirm();
    assert_eq!(land::stacking::overstacked(&hand.game.now()), []);
    assert_eq!(hand.game.ids("G4123").len(), 3, "of {moscow:?}");
    assert!(hand.prompt().options.iter().all(|option| !option.label.starts_with("Unstack")));
}
