//! What a tap on something that cannot be chosen says.

use super::*;

const OPEN_SEA: &str = "1012";

#[test]
fn a_hex_says_what_the_step_wants_in_its_place() {
    let fixture =
        Fixture::new().occupy(Germany, "Poland").unit(Germany, "3-3 INF", "2012").unit(Ussr, "3-3 INF", "2510");
    let mut screen = Screen::of(fixture.impulse(Germany));
    assert_eq!(screen.why_not("2112"), "There is no piece there to move. Tap a framed stack first (rule 8.0)");
    assert_eq!(screen.why_not("2510"), "Those pieces belong to USSR, and this step is for Germany (rule 8.0)");
    assert_eq!([screen.why_not(OPEN_SEA), screen.why_not("2012")], ["", ""]);
    assert!(screen.hex("2012").why_not(OPEN_SEA).ends_with("(rule 8.1)"));
}

#[test]
fn a_piece_that_is_too_dear_gives_its_price() {
    let fixture = Fixture::new().brps(Germany, 5).unit(Germany, "4-6 ARM", "pool").unit(Germany, "3-3 INF", "pool");
    let pieces = Screen::of(fixture.phase(Phase::Builds, Germany)).prompt().pieces;
    let refusals: Vec<_> = pieces.iter().filter_map(|piece| Some(piece.refusal.as_ref()?.to_string())).collect();
    assert_eq!(refusals, ["That costs 9 BRPs, and Germany has 5 to spend (rule 14.14)"]);
}

#[test]
fn a_chit_is_bought_by_tapping_its_hq_and_one_too_dear_says_so() {
    let mut screen =
        Screen::of(Fixture::new().brps(Germany, 6).unit(Germany, "0-3 HQ", "1614 1514").phase(Phase::Chits, Germany));
    let prompt = screen.hex("1614").prompt();
    assert!(prompt.options.iter().any(|option| option.label == "Buy 1 chit"));
    assert_eq!(screen.why_not("1514"), "That costs 10 BRPs, and Germany has 6 to spend (rule 14.14)");
    assert_eq!(prompt.quantities[0].ceiling.as_ref().unwrap().rule, "14.14");
}

#[test]
fn a_second_unit_of_a_kind_is_built_with_one_tap_until_it_is_put_down() {
    let pool = (0..3).fold(Fixture::new().whole_war(), |fixture, _| fixture.unit(Germany, "3-3 INF", "pool"));
    let mut screen = Screen::of(pool.phase(Phase::Builds, Germany));
    screen.tap(|prompt| prompt.pieces[0].choice).hex("1614").hex("1614");
    assert_eq!(screen.game.units_in("1614"), ["3-3 INF"; 2]);
    assert!(screen.why_not("1614").ends_with("(rule 8.4)"));
    assert!(screen.tap(|prompt| prompt.pieces[0].choice).prompt().spaces.is_empty());
}
