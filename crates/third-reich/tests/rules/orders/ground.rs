use super::*;

/// Hits too few to reduce a Soviet 4-3 in 2910.
fn grazed(hits: usize, change: impl FnOnce(Fixture) -> Fixture) -> Game {
    let mut game = change(duel(&["5-3 INF"], &["4-3 INF"])).battle();
    assert_eq!(game.hits(5, hits, 0).asked(), "USSR: Stand");
    game
}

#[test]
fn ordinary_ground_is_worth_two_brps_and_not_the_last_of_them() {
    assert_eq!(grazed(2, |it| it).reply(&[]), Some(Action::Done));
    assert_eq!(grazed(3, |it| it).reply(&[]), Some(Action::FallBack));
    assert_eq!(grazed(2, |it| it.brps(Ussr, 2)).reply(&[]), Some(Action::FallBack));
    assert_eq!(grazed(3, |it| it.print("2910", "objective", true)).reply(&[]), Some(Action::Done));
}

#[test]
fn an_order_for_a_unit_outranks_one_for_its_hex_and_a_wish_to_be_asked_outranks_both() {
    let game = grazed(3, |it| it);
    assert_eq!(game.reply(&["standing: hold"]), Some(Action::Done));
    assert_eq!(game.reply(&["standing: ask", "standing, hex 2910: hold"]), Some(Action::Done));
    assert_eq!(game.reply(&["standing, hex 2910: hold", "standing, unit 1: retreat"]), Some(Action::FallBack));
    assert_eq!(game.reply(&["standing, hex 2910: ask", "standing, unit 1: retreat"]), None);
    assert_eq!(game.reply(&["standing, hex 2911: hold"]), Some(Action::FallBack));
}

#[test]
fn the_cheapest_loss_is_taken_unless_that_unit_is_to_be_spared() {
    let mut game = duel(&["5-3 INF"], &["3-5 ARM", "3-3 INF"]).battle();
    assert_eq!(game.hits(5, 3, 0).asked(), "USSR: Loss");
    assert_eq!(game.reply(&[]), Some(Action::Reduce(UnitId(2))));
    assert_eq!(game.reply(&["losses, unit 2: spare"]), Some(Action::Reduce(UnitId(1))));
}

#[test]
fn a_retreat_makes_for_cover() {
    for hills in ["3009", "3010"] {
        let mut game = duel(&["5-3 INF"], &["3-3 INF"]).print(hills, "terrain", "mountain").battle();
        assert_eq!(game.hits(5, 5, 0).reply(&[]), Some(retreat(&[1], hills)));
    }
}
