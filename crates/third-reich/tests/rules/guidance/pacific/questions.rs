//! The Pacific's own questions: answered by a tap, or by a standing order.

use engine::mail::{Brief, Deputy, Orders};
use hexfront_third_reich::pacific::Action as Order;

use super::*;

/// What the orders that nobody has changed would answer.
fn by_order(screen: &Screen) -> Option<Action> {
    let (play, brief) = (&screen.game.play, Brief { orders: &Orders::default(), is_distant: true });
    play.rules().by_order(play.position(), play.decision().unwrap(), &brief).map(|it| it.answer.action)
}

fn drawing(fixture: Fixture, marker: Marker) -> Screen {
    let mut game = fixture.pacific_cup(&[marker]).after(Phase::Builds);
    if game.play.chance().is_some() {
        game.roll(&[1]);
    }
    Screen::of(game)
}

#[test]
fn a_cup_is_chosen_with_its_owners_in_view() {
    let (fixture, cup) = (Fixture::world(), vec![(Britain, 0), (Germany, 1), (Japan, 2), (Japan, 3)]);
    let mut position = Position { phase: Phase::Operations, cup, ..fixture.position.clone() };
    position.pacific.today.cup = vec![2, 3];
    let mut screen = Screen::of(Game::start(fixture.rules(), position));
    assert_eq!(screen.figures(), ["Europe: 2 chits: Germany 1, Britain 1", "Pacific: 2 chits: Japan 2"]);
    assert_eq!(by_order(&screen), Some(Order::Draw(Theatre::Pacific).into()));
    assert_eq!(screen.press("Draw for the Pacific").game.asked(), "draw 2");
}

#[test]
fn japan_steps_back_from_the_war_that_it_picks() {
    let mut screen = drawing(Fixture::pacific().entry(Track::JapanWest, 4), Marker::GovernmentSanctionsMilitary);
    assert_eq!(by_order(&screen), Some(Order::Restrain(Track::JapanUssr).into()));
    assert_eq!(screen.press("Step back from the West").game.now().entry(Track::JapanWest), Some(3));
}

#[test]
fn a_city_is_named_in_hawaii() {
    let mut screen = drawing(at_war().unit(UnitedStates, "3-4 INF", PEARL_HARBOR), Marker::InvadeAmerica);
    assert!(by_order(&screen).is_some_and(|it| it != Order::Choose(hex(PEARL_HARBOR)).into()));
    assert!(screen.why_not(WAKE).starts_with("Only a marked city in Hawaii"));
    screen.tap(|prompt| prompt.options[0].choice);
    assert!(screen.game.now().markers.owes(&markers::Duty::InvadeAmerica));
}

#[test]
fn the_aif_comes_home_to_the_city_that_is_tapped() {
    let fixture = at_war().unit(Britain, "3-4 INF", "pool").with(|it| {
        it.units[0].origin = Some(Origin::Anzac);
        it.markers.duties.push((markers::Duty::Aif, Some(it.turn)));
    });
    let mut screen = Screen::of(fixture.after(Phase::Repairs));
    assert!(by_order(&screen).is_some());
    assert_eq!(screen.press("Sydney").game.units_in("P2965"), ["3-4 INF"]);
}

#[test]
fn a_chinese_army_is_trained_by_a_tap() {
    let fixture = at_war().china_war().unit(NationalistChina, "reduced 3-3 INF", &inland());
    let mut screen = drawing(fixture, Marker::NationalistTraining);
    assert_eq!(by_order(&screen), Some(Order::Train(UnitId(0)).into()));
    assert_eq!(screen.hex(&inland()).game.units_in(&inland()), ["3-3 INF"]);
}

#[test]
fn kamikazes_are_named_before_a_strike() {
    let fixture = at_war().air(Japan, "3 TAC", "P7332").ships(UnitedStates, "9 SURF", "P7133");
    let drawn = fixture.with(|it| it.markers.drawn.push((Marker::DivineWind, it.turn)));
    let mut screen = Screen::of(drawn.chit(Japan, Chit::AirEffort));
    screen.game.skip_to("CounterAir");
    screen.hex("P7332").hex("P7133").game.skip_to("Pacific");
    screen.press("Send 1 factor from Saipan (P7332) at the ships in Guam (P7133)");
    assert_eq!(screen.figures(), ["Factors left this turn: 1"]);
    assert_eq!(screen.press("Send no more").game.roll(&[1, 1, 1]).factors(Japan, "pool"), 1);
}

#[test]
fn a_claim_on_the_border_begins_an_impulse_and_no_order_makes_one() {
    let fixture = Fixture::pacific().unit(Japan, "3-3 INF", "P7511");
    let drawn = fixture.with(|it| it.markers.drawn.push((Marker::RussoJapaneseDispute, it.turn)));
    let mut screen = Screen::of(drawn.after(Phase::MinorImpulses));
    assert_eq!((&*screen.prompt().title, by_order(&screen)), ("Border dispute", None));
    let claimed = screen.prompt().spaces[0].space;
    assert_eq!(screen.tap(|prompt| prompt.spaces[0].choice).game.asked(), "Japan: Move");
    assert!(screen.prompt().spaces.iter().any(|it| it.space == claimed && it.label == "claimed"));
}

#[test]
fn churchill_asks_for_one_unit_in_the_pacific() {
    let fixture = at_war().unit(Britain, "3-4 INF", "P1102").ships(Britain, "9 SURF", "P1102");
    let mut screen = drawing(fixture, Marker::ChurchillDirects);
    assert_eq!(screen.hex("P2927").figures()[1], "Fine: 10 BRPs");
    screen.press("Britain must ship a ground unit to Singapore (P2927)");
}
