//! Divisions, fleet trains, strikes, landings and attacks.

use super::*;

const SYDNEY: &str = "P2965";

#[test]
fn a_unit_breaks_down_as_it_moves_and_recombines_when_its_divisions_meet() {
    let fixture = with_divisions(at_war().unit(Japan, "3-3 INF", YOKOHAMA), Japan, "1-3 INF");
    let mut screen = Screen::of(fixture.impulse(Japan));
    screen.hex(YOKOHAMA).press("Break down 3-3 INF");
    assert_eq!(screen.game.units_in(YOKOHAMA), ["1-3 INF"; 2]);
    screen.hex(YOKOHAMA).hex("P8021").game.skip_to("Pacific");
    assert_eq!(screen.press("Recombine").game.units_in("P8021"), ["3-3 INF"]);
}

#[test]
fn a_unit_whose_divisions_are_all_in_use_says_why_it_cannot_break_down() {
    let fixture = at_war().unit(Japan, "3-3 INF", YOKOHAMA).unit(Japan, "1-3 INF", KWAJALEIN);
    let mut screen = Screen::of(fixture.with(|it| it.units[1].division = true).impulse(Japan));
    assert_eq!(screen.hex(YOKOHAMA).bar_to("Break down 3-3 INF"), "13.72");
}

#[test]
fn the_step_of_raids_opens_on_the_carriers() {
    let fixture = at_war().ships(Japan, "6 CV", KWAJALEIN).ships(UnitedStates, "9 SURF", "P7133");
    let mut screen = Screen::of(fixture.air(Japan, "3 TAC", "P7332").chit(Japan, Chit::Naval));
    assert_eq!(screen.prompt().title, "Carrier strike");
    assert_eq!(screen.press("Strike ships").prompt().title, "Strike ships");
}

#[test]
fn divisions_that_stayed_apart_recombine_with_the_repairs() {
    let fixture = with_divisions(at_war().unit(Japan, "3-3 INF", YOKOHAMA), Japan, "1-3 INF");
    let mut screen = Screen::of(fixture.impulse(Japan));
    screen.hex(YOKOHAMA).press("Break down 3-3 INF").game.skip_to("Japan: Repair");
    assert_eq!(screen.press("Recombine 3-3 INF in Yokohama").game.units_in(YOKOHAMA), ["3-3 INF"]);
}

#[test]
fn a_fleet_train_is_left_behind_unless_picked_and_turns_a_minor_port_into_a_major_one() {
    let fixture = at_war().ships(UnitedStates, "1 FT", WAKE).ships(UnitedStates, "9 SURF", WAKE);
    let mut screen = Screen::of(fixture.chit(UnitedStates, Chit::Naval));
    assert_eq!(screen.hex(WAKE).figures(), ["Range: 10 sea zones"]);
    screen.press("Make Wake a major port");
    assert!(screen.game.now().navy.iter().any(|it| it.berth == Berth::Docked(hex(WAKE))));
}

#[test]
fn a_far_fleet_is_struck_from_a_button_and_the_card_shows_what_lies_there() {
    let fixture = at_war().ships(Japan, "6 CV", KWAJALEIN).ships(UnitedStates, "18 SURF", PEARL_HARBOR);
    let mut screen = Screen::of(fixture.chit(Japan, Chit::Naval));
    assert_eq!(screen.hex(KWAJALEIN).press("Strike Pearl Harbor…").figures(), ["Hits to expect: 2.0"]);
    assert_eq!(screen.prompt().card.unwrap().sections[0].counters[0].0.figures, "18");
    assert_eq!(screen.press("Strike Pearl Harbor (P9443)").game.skip_to("dice").asked(), "dice 6");
}

#[test]
fn marines_lead_an_assault_with_no_infantry_aboard() {
    let fixture = at_war().ships(UnitedStates, "2 LC", WAKE).unit(UnitedStates, "2-3 MAR", WAKE);
    let mut screen = Screen::of(fixture.unit(Japan, "1-3 INF", KWAJALEIN).chit(UnitedStates, Chit::Naval));
    let prompt = screen.press("End naval movement").hex(WAKE).press("Land at Kwajalein…").prompt();
    assert!(prompt.warning.is_none_or(|it| it.rule != "10.25"));
    screen.press("Sail to land at Kwajalein (P7945)").press("Go in").press("Plan the assault on Kwajalein (P7945)");
}

#[test]
fn in_an_australian_box_troops_attack_the_enemy_beside_them() {
    let fixture =
        at_war().unit(Japan, "3-3 INF", SYDNEY).unit(Japan, "0-3 HQ", SYDNEY).unit(Britain, "2-3 INF", SYDNEY);
    let mut screen = Screen::of(fixture.impulse(Japan));
    screen.game.skip_to("Attack");
    let chosen: Vec<_> = screen.hex(SYDNEY).prompt().pieces.iter().map(|it| it.chosen).collect();
    assert_eq!(chosen, [true, false]);
    assert_eq!(screen.press("Declare attack").game.asked(), "Japan: Fight");
}

#[test]
fn an_attack_in_china_warns_of_an_embargo_and_making_none_of_the_emperors_edict() {
    let fixture = Fixture::pacific().china_war().unit(Japan, "3-3 INF", SHANGHAI);
    let owing = fixture.with(|it| it.markers.duties.push((markers::Duty::ImperialEdict, Some(it.turn))));
    let mut screen = Screen::of(owing.unit(NationalistChina, "1-3 INF", &inland()).impulse(Japan));
    screen.game.skip_to("Attack");
    assert!(screen.cautions().contains(&"3.14"));
    assert_eq!(screen.hex(&inland()).prompt().warning.unwrap().rule, "24.2");
}
