//! The lands that count by themselves, and what they pay.

use super::fortunes::*;

const BELGRADE: &str = "2520";
const WARSAW: &str = "2112";

fn yugoslavia_falls_to(conqueror: Nation) -> Fixture {
    let fixture = europe().turn("Winter 1941").brps(Germany, 0).brps(Italy, 0).unit(Croatia, "1-3 INF", "dormant");
    fixture.war(conqueror, Yugoslavia).control(conqueror, BELGRADE)
}

// rule: 17.2
#[test]
fn only_an_axis_conqueror_may_divide_yugoslavia() {
    let asked = |conqueror| yugoslavia_falls_to(conqueror).end().question() == format!("{conqueror}: Croatia");
    assert_eq!([Germany, Italy, Ussr].map(asked), [true, true, false]);
    let mut game = yugoslavia_falls_to(Germany).end();
    assert_eq!((game.done().now().stockpile(Germany), game.now().stands(Croatia)), (112, false));
}

// rule: 17.2
#[test]
fn croatia_becomes_an_ally_and_each_republic_pays_whoever_holds_it() {
    let mut game = yugoslavia_falls_to(Germany).ally(Italy, Germany).control(Italy, "2119 2120").end();
    game.order(politics::Action::Accept);
    assert_eq!((game.now().leader(Croatia), game.controllers(["2220"])), (Some(Germany), [Croatia]));
    assert_eq!(game.place_of(0), "pool");
    // Italy also pays 3 for Suez.
    assert_eq!([Germany, Italy].map(|major| game.now().stockpile(major)), [100 + 8 + 1, 100 + 3 - 3]);
}

// rule: 17.2
#[test]
fn croatia_takes_nothing_from_the_conquerors_enemies() {
    let mut game = yugoslavia_falls_to(Germany).unit(Britain, "3-4 INF", "2421").end();
    assert_eq!(
        (game.order(politics::Action::Accept).controllers(["2421"]), game.place_of(1)),
        ([Britain], "2421".into())
    );
}

// rule: 17.2
#[test]
fn a_republic_does_not_fall_with_belgrade() {
    let divided = || europe().conquered(Yugoslavia, Germany).title(Germany, "Slovenia").war(Germany, Ussr);
    let slovenia = |taken| divided().control(Ussr, taken).end().holder("Slovenia");
    assert_eq!([BELGRADE, "2119", "2119 2120"].map(slovenia), [Germany, Germany, Ussr].map(Some));
}

fn soviet_income_after_taking(enemy: Nation, hexes: &str) -> i32 {
    europe().war(Ussr, enemy).control(Ussr, hexes).income(Ussr) - 100
}

// rule: 17.3
#[test]
fn ruthenia_is_hungarys_and_pays_two_to_whoever_takes_both_hexes() {
    assert_eq!(europe().end().holder("Ruthenia"), Some(Hungary));
    assert_eq!(["2414", "2414 2514"].map(|hexes| soviet_income_after_taking(Hungary, hexes)), [0, 2]);
}

// rule: 17.41
#[test]
fn transylvania_pays_three_and_romania_can_take_it_back() {
    let awarded = || europe().base(Romania, 15).base(Hungary, 10).title(Hungary, "Transylvania");
    assert_eq!([Romania, Hungary].map(|minor| awarded().income(minor)), [12, 13]);
    let holder = |hexes| {
        awarded()
            .war(Romania, Hungary)
            .power(Romania, controlled)
            .power(Hungary, controlled)
            .control(Romania, hexes)
            .end()
            .holder("Transylvania")
    };
    assert_eq!(["2515 2516 2615", "2515 2516 2615 2716"].map(holder), [Some(Hungary), Some(Romania)]);
}

fn controlled(power: &mut Power) {
    power.controller = Some(Italy);
}

// rule: 17.42
#[test]
fn bessarabia_goes_with_its_two_cities() {
    assert_eq!(["2714", "2714 2915"].map(|hexes| soviet_income_after_taking(Romania, hexes)), [0, 3]);
    let retaken =
        europe().title(Ussr, "Bessarabia").war(Germany, Ussr).ally(Romania, Germany).control(Romania, "2714 2915");
    let game = retaken.end();
    assert_eq!((game.holder("Bessarabia"), game.controllers(["2814"])), (Some(Romania), [Romania]));
}

// rule: 17.42, 26.2
#[test]
fn a_province_that_one_major_has_taken_does_not_go_to_another_with_the_capital() {
    let invaded = europe().war(Ussr, Romania).war(Germany, Romania).control(Ussr, "2714 2915").control(Germany, "2818");
    let game = invaded.end();
    assert_eq!([game.holder("Romania"), game.holder("Bessarabia")], [Some(Germany), Some(Ussr)]);
}

// rule: 17.5
#[test]
fn karelia_goes_with_all_of_its_hexes() {
    assert_eq!(["2002", "2001 2002"].map(|hexes| soviet_income_after_taking(Finland, hexes)), [0, 2]);
}

fn divided_poland() -> Fixture {
    europe().base(Poland, 20).conquered(Poland, Germany).title(Ussr, "Eastern Poland").title(Germany, "Masovia")
}

// rule: 17.6
#[test]
fn a_divided_poland_pays_five_six_and_nine() {
    let shares = |masovia| [Germany, Ussr].map(|major| divided_poland().title(masovia, "Masovia").income(major) - 100);
    assert_eq!([Germany, Ussr].map(shares), [[15, 5], [9, 11]]);
    let holder = |land, hexes| divided_poland().war(Britain, Ussr).control(Britain, hexes).end().holder(land);
    assert_eq!(["2209 2311", "2209 2311 2413"].map(|it| holder("Eastern Poland", it)), [Some(Ussr), Some(Britain)]);
    assert_eq!(
        ["2111 2210 2212", "2111 2210 2211 2212"].map(|it| holder("Masovia", it)),
        [Some(Germany), Some(Britain)]
    );
}

// rule: 17.61
#[test]
fn one_master_of_all_three_parts_has_one_country() {
    let whole = || divided_poland().title(Germany, "Eastern Poland");
    assert_eq!(whole().income(Germany), 120);
    let game = whole().control(Britain, WARSAW).end();
    assert_eq!(game.controllers(["2413", "2212"]), [Britain, Britain]);
}

// rule: 17.62
#[test]
fn once_germany_and_the_ussr_fight_warsaw_is_worth_all_twenty() {
    let at_war = || divided_poland().war(Germany, Ussr);
    assert_eq!([Germany, Ussr].map(|major| at_war().income(major)), [120, 100]);
    assert_eq!(at_war().control(Germany, "2209 2311 2413").end().controllers(["2613"]), [Ussr]);
    assert_eq!(europe().war(Germany, Poland).control(Germany, WARSAW).income(Germany), 120);
}

// rule: 17.7
#[test]
fn danzig_is_no_part_of_poland_and_pays_three() {
    let game = europe().war(Germany, Poland).control(Germany, WARSAW).end();
    assert_eq!(game.holder("Danzig"), None);
    assert_eq!(europe().control(Germany, "1810").income(Germany), 103);
}

// rule: 17.8
#[test]
fn the_colony_of_a_fallen_nation_has_to_be_taken() {
    let fallen = || europe().conquered(Italy, Britain).conquered(Spain, Germany);
    let game = fallen().end();
    assert_eq!([game.holder("Libya"), game.holder("Spanish Morocco")], [Some(Italy), Some(Spain)]);
    let game = fallen().control(Britain, "2533").end();
    assert_eq!((game.holder("Libya"), game.controllers(["3430"])), (Some(Britain), [Britain]));
}

// rule: 17.9, 19.5
#[test]
fn the_occupier_draws_half_of_what_french_and_soviet_cities_cost() {
    let invaded = || western_front().war(Germany, Ussr).control(Germany, "0917 0520 1825 2704");
    assert_eq!([France, Ussr, Germany].map(|major| invaded().income(major)), [85 - 6, 100 - 10, 100 + 3 + 5]);
}

// rule: 14.2, 14.63
#[test]
fn the_ussr_with_estonia_and_without_three_cities_draws_117() {
    let front = europe().war(Germany, Ussr).base(Ussr, 122).conquered(Estonia, Ussr).control(Germany, "2507 3009 3315");
    assert_eq!(front.income(Ussr), 117);
}

// rule: 14.2
#[test]
fn the_log_itemises_an_income() {
    let fixture = europe().conquered(Belgium, Germany).brps(Germany, 0).turn("Winter 1941");
    let (rules, position) = (fixture.rules(), fixture.position.clone());
    let paid = Event::Brps { nation: Germany, change: 115, stockpile: 115, cause: Cause::Income };
    assert!(fixture.end().events.contains(&paid));
    let line = engine::screen::Presenter::describe(&*rules, &position, &paid).unwrap();
    assert!(line.text.ends_with("Base +100; Belgium +15."), "{}", line.text);
}
