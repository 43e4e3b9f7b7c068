use crate::{land::controller, support::*};

fn end_segment(fixture: Fixture) -> Game {
    fixture.turn("Summer 1941").after(Phase::Repairs)
}

fn has_surrendered(game: &Game, nation: Nation) -> bool {
    game.now().power(nation).surrendered.is_some()
}

fn poland_at_war() -> Fixture {
    Fixture::new().war(Poland, Germany).brps(Poland, 7)
}

// rule: 3.91, 26.2
#[test]
fn a_minor_surrenders_if_its_capital_is_the_enemys_at_the_end_of_the_turn() {
    let mut game = poland_at_war().unit(Germany, "3-3 INF", "2113").impulse(Germany);
    game.march("2113 2112 2111").skip_to("Repair");
    assert!(!has_surrendered(&game, Poland));
    assert!(has_surrendered(game.done(), Poland));
    assert!(!has_surrendered(&end_segment(poland_at_war().occupy(Germany, "Poland").control(Poland, "2112")), Poland));
}

// rule: 3.91, 15.72, 26.21a
#[test]
fn all_of_its_forces_leave_the_game() {
    let army =
        poland_at_war().unit(Poland, "2-3 INF", "2413").unit(Poland, "2-3 INF", "pool").unit(Poland, "2-3 INF", "lost");
    let game = end_segment(army.air(Poland, "2 TAC", "2413").air(Poland, "1 TAC", "pool").control(Germany, "2112"));
    assert_eq!([0, 1, 2].map(|unit| game.place_of(unit)), ["dormant", "dormant", "lost"]);
    assert_eq!((game.factors(Poland, "dormant"), controller(&game, "2413")), (3, Germany));
}

// rule: 14.61
#[test]
fn the_conqueror_takes_the_larger_half_of_a_stockpile_and_none_of_a_deficit() {
    let plunder = |brps| -end_segment(poland_at_war().brps(Poland, brps).control(Germany, "2112")).brps_lost(Germany);
    assert_eq!([7, -4].map(plunder), [4, 0]);
}

// rule: 1.2, 26.2
#[test]
fn its_hexes_pass_to_the_conqueror_except_those_that_others_hold() {
    let poland = poland_at_war().ally(Italy, Germany).control(Italy, "2114").unit(Ussr, "3-3 INF", "2413");
    let game = end_segment(poland.control(Poland, "2413 1914").control(Germany, "2112"));
    assert_eq!(["1812", "1914", "2114", "2413"].map(|hex| controller(&game, hex)), [Germany, Germany, Italy, Ussr]);
}

// rule: 26.2
#[test]
fn slovakia_surrenders_like_any_minor_though_its_land_is_germanys() {
    let slovakia = Fixture::new().ally(Slovakia, Germany).unit(Slovakia, "1-3 INF", "1614");
    let game = end_segment(slovakia.control(Ussr, "2117"));
    assert!(has_surrendered(&game, Slovakia));
    assert_eq!((game.place_of(0).as_str(), game.now().conquests["Slovakia"]), ("dormant", Ussr));
}

// rule: 26.22
#[test]
fn switzerland_and_turkey_fall_only_with_all_their_key_cities() {
    let falls =
        |minor, taken| has_surrendered(&end_segment(Fixture::new().war(minor, Germany).control(Germany, taken)), minor);
    assert_eq!(["1420", "1421", "1420 1421"].map(|taken| falls(Switzerland, taken)), [false, false, true]);
    assert_eq!(["3618 3219", "3219 3322 3618 3817 4020 4215 4318"].map(|taken| falls(Turkey, taken)), [false, true]);
}

// rule: 14.7, 26.23
#[test]
fn a_colony_falls_with_its_capital_but_the_units_there_fight_on() {
    let egypt = Fixture::new().war(Britain, Germany).unit(Britain, "3-4 INF", "4227");
    let game = end_segment(egypt.control(Germany, "4128"));
    assert_eq!(["4027", "4227"].map(|hex| controller(&game, hex)), [Germany, Britain]);
    assert_eq!(game.place_of(0), "4227");
}

// rule: 1.2, 26.23
#[test]
fn a_colony_does_not_fall_with_its_owner() {
    let game = end_segment(Fixture::new().war(Spain, Germany).control(Germany, "0728"));
    assert!(has_surrendered(&game, Spain));
    assert_eq!(controller(&game, "0732"), Spain);
}

// rule: 9.9
#[test]
fn the_fortresses_of_a_country_or_colony_fall_with_it() {
    let game = end_segment(poland_at_war().print("2413", "fortress", true).control(Germany, "2112"));
    assert!(!game.now().is_fortress(hex("2413")));
    let egypt = Fixture::new().war(Britain, Germany).unit(Britain, "1-0 GAR", "fortress 4027");
    assert_eq!(end_segment(egypt.control(Germany, "4128")).place_of(0), "lost");
}

const SOVIET_OBJECTIVES: &str = "2103 2507 2704 3009 3112 3507 3712 3907 4110";

// rule: 22.3
#[test]
fn the_ussr_surrenders_only_when_it_has_lost_every_objective() {
    let lost = || {
        Fixture::new().unit(Ussr, "3-3 INF", "3201").unit(Ussr, "3-3 INF", "pool").control(Germany, SOVIET_OBJECTIVES)
    };
    assert!(!has_surrendered(&end_segment(lost().control(Ussr, "4110")), Ussr));
    let game = end_segment(lost());
    assert!(has_surrendered(&game, Ussr));
    assert_eq!([0, 1].map(|unit| game.place_of(unit)), ["lost", "lost"]);
    assert_eq!((controller(&game, "3201"), game.brps_lost(Germany)), (Germany, -30));
}

// rule: 1.2
#[test]
fn a_majors_conquests_do_not_pass_to_its_own_conqueror() {
    let estonia = Fixture::new()
        .occupy(Ussr, "Estonia")
        .with(|position| position.conquests.extend([("Estonia".to_owned(), Ussr)]));
    let game = end_segment(estonia.control(Germany, SOVIET_OBJECTIVES));
    assert!(has_surrendered(&game, Ussr));
    assert_ne!(controller(&game, "1905"), Germany);
}
