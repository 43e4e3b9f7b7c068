use hexfront_third_reich::Chit::{AirEffort, Attrition, GeneralOffensive, Hq};

use super::*;

fn shop(fixture: Fixture, nation: Nation) -> Game {
    fixture.phase(Phase::Chits, nation)
}

fn verdict(game: &Game, chits: &[Chit]) -> &'static str {
    game.play.check(&buying(chits)).map_or_else(|refusal| refusal.rule, |()| "allowed")
}

// rule: 4.2, 4.21
#[test]
fn chits_are_paid_for_when_bought_and_never_on_credit() {
    for (chit, price) in [(Attrition, 2), (AirEffort, 5), (Hq(UnitId(0)), 5), (GeneralOffensive, 15)] {
        let germany = |brps| shop(Fixture::new().brps(Germany, brps).unit(Germany, "0-3 HQ", "1614"), Germany);
        let mut game = germany(price);
        buy(&mut game, &[chit]);
        assert_eq!((game.now().stockpile(Germany), game.now().cup.len()), (0, 1));
        assert_eq!(verdict(&germany(price + 1), &[chit, Attrition]), if price == 15 { "4.22" } else { "14.14" });
    }
}

// rule: 3.15, 4.2
#[test]
fn the_table_learns_how_many_chits_were_bought_but_not_which() {
    let seen = |chits: &[Chit]| {
        let mut game = shop(Fixture::new().unit(Germany, "0-3 HQ", "1614"), Germany);
        buy(&mut game, chits);
        assert_eq!(game.now().cup.len(), 2);
        (game.play.position().clone(), game.events)
    };
    assert_eq!(seen(&[AirEffort, Attrition]), seen(&[Attrition, Hq(UnitId(0))]));
}

// rule: 4.22, 4.35
#[test]
fn a_nation_buys_only_the_chits_that_it_owns() {
    let hqs =
        Fixture::new().unit(Germany, "0-3 HQ", "1614").unit(Germany, "0-3 HQ", "pool").unit(Ussr, "0-3 HQ", "2704");
    let game = shop(hqs, Germany);
    assert_eq!(verdict(&game, &[Hq(UnitId(0)), AirEffort, Attrition, Attrition]), "allowed");
    for chits in [&[Attrition; 3][..], &[Hq(UnitId(0)); 2], &[Hq(UnitId(1))], &[Hq(UnitId(2))]] {
        assert_eq!(verdict(&game, chits), "4.22");
    }
    let offensive =
        |major| verdict(&shop(Fixture::new().brps(major, 50).war(major, Germany), major), &[GeneralOffensive]);
    assert_eq!(
        [Ussr, UnitedStates, Britain, France, Italy].map(offensive),
        ["allowed", "allowed", "4.22", "4.22", "4.22"]
    );
}

// rule: 4.22
#[test]
fn a_general_offensive_comes_once_a_year_and_never_in_both_winter_and_spring() {
    let again = |last: &str, turn| {
        let fixture = Fixture::new().turn(turn).power(Germany, |power| power.general_offensive = last.parse().ok());
        verdict(&shop(fixture, Germany), &[GeneralOffensive])
    };
    assert_eq!(again("Spring 1941", "Winter 1941"), "4.22");
    assert_eq!(again("Winter 1941", "Spring 1942"), "4.22");
    assert_eq!(again("Winter 1941", "Summer 1942"), "allowed");
    assert_eq!(again("Fall 1941", "Spring 1942"), "allowed");

    let mut game = shop(Fixture::new().turn("Summer 1941"), Germany);
    buy(&mut game, &[GeneralOffensive]);
    assert_eq!(verdict(game.skip_to("Germany: BuyChits"), &[GeneralOffensive]), "4.22");
}

// rule: 4.22
#[test]
fn a_major_at_peace_buys_one_chit_unless_it_sets_aside_the_price_of_a_war() {
    let italy = || Fixture::new().brps(Italy, 22).war(Italy, Greece);
    let game = shop(italy(), Italy);
    assert_eq!([verdict(&game, &[AirEffort]), verdict(&game, &[AirEffort, Attrition])], ["allowed", "4.22"]);
    let planning =
        |brps| shop(italy().brps(Italy, brps).power(Italy, |power| power.plans_war_on = Some(France)), Italy);
    assert_eq!([22, 21].map(|brps| verdict(&planning(brps), &[AirEffort, Attrition])), ["allowed", "14.14"]);
    let america = shop(Fixture::new().brps(UnitedStates, 50), UnitedStates);
    assert_eq!(verdict(&america, &[GeneralOffensive]), "4.22");
}

// rule: 3.71
#[test]
fn the_owner_of_each_chit_drawn_acts_and_a_general_offensive_takes_three_boxes() {
    let mut game = Fixture::new().unit(Germany, "3-3 INF", "1614").unit(Ussr, "3-3 INF", "2704").after(Phase::Builds);
    buy(&mut game, &[GeneralOffensive]);
    buy(&mut game, &[AirEffort, Attrition]);
    assert_eq!(game.skip_to("draw 3").roll(&[3]).asked(), "USSR: Centre");
    assert_eq!(game.done().roll(&[1]).asked(), "Germany: Move");
    game.done().roll(&[6, 6]);
    let boxes: Vec<_> = game.now().track.iter().map(|played| (played.nation, played.track_box)).collect();
    assert_eq!(boxes, [(Ussr, 1), (Germany, 4), (Ussr, 5)]);
}

/// Draws the first of three German chits into a box, with these Soviet chits in the cup.
fn drawn_into(fixture: Fixture, track_box: u8, soviet: &[Chit]) -> Game {
    let earlier = PlayedChit { nation: Germany, chit: Attrition, track_box: track_box - 1 };
    let mut game =
        fixture.unit(Germany, "3-3 INF", "1614").with(|position| position.track.push(earlier)).after(Phase::Builds);
    buy(&mut game, &[AirEffort, Attrition, Attrition]);
    buy(&mut game, soviet);
    game.skip_to("draw").roll(&[1]);
    game
}

/// The highest total of two dice that halts in the box numbered 7.
fn halts_up_to(fixture: impl Fn() -> Fixture, soviet: &[Chit]) -> u8 {
    let halts =
        |total: &u8| drawn_into(fixture(), 9, soviet).roll(&[total / 2, total.div_ceil(2)]).now().cup.is_empty();
    (5..=10).take_while(halts).last().unwrap()
}

// rule: 3.72
#[test]
fn a_roll_up_to_the_number_in_the_box_halts_operations_with_its_modifiers() {
    assert_eq!(halts_up_to(Fixture::new, &[]), 7);
    assert_eq!(halts_up_to(Fixture::new, &[Attrition]), 6);
    assert_eq!(halts_up_to(|| Fixture::new().turn("Summer 1941"), &[]), 6);
    assert_eq!(halts_up_to(|| Fixture::new().turn("Winter 1941"), &[]), 9);
    let four = || Fixture::new().war(Britain, Germany).war(France, Germany);
    assert_eq!(halts_up_to(four, &[]), 7);
    assert_eq!(halts_up_to(|| four().war(Italy, France), &[]), 6);
}

// rule: 3.72, 4.21
#[test]
fn a_box_without_a_number_needs_no_roll_and_a_halt_refunds_nothing() {
    assert_eq!(drawn_into(Fixture::new(), 3, &[]).asked(), "draw 2");
    let mut game = drawn_into(Fixture::new(), 4, &[]);
    game.roll(&[1, 1]);
    assert_eq!((game.asked().as_str(), game.brps_lost(Germany)), ("Germany: Repair", 9));
}
