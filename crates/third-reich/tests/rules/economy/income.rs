use crate::support::*;

/// The Spring after a Winter that Germany and the USSR end with nothing.
fn spring(fixture: Fixture) -> Game {
    fixture.brps(Germany, 0).brps(Ussr, 0).turn("Winter 1942").after(Phase::Repairs)
}

fn economy(fixture: Fixture, nation: Nation, base: i32, stockpile: i32) -> Fixture {
    fixture.power(nation, |power| power.economy = Some(Economy { base, stockpile }))
}

fn conquest(fixture: Fixture, nation: Nation, land: &str) -> Fixture {
    fixture.occupy(nation, land).with(|position| position.conquests.extend([(land.to_owned(), nation)]))
}

/// A nation's base and stockpile once the year has turned.
fn new_year(fixture: Fixture, turn: &str, nation: Nation, base: i32, stockpile: i32) -> (i32, i32) {
    let game = economy(fixture, nation, base, stockpile).turn(turn).after(Phase::Repairs);
    let economy = game.now().power(nation).economy.unwrap();
    (economy.base, economy.stockpile)
}

// rule: 3.11, 14.1
#[test]
fn income_and_new_units_come_in_spring_only() {
    let pool = || {
        Fixture::new().unit(Germany, "3-3 INF", "pool from Spring 1943").air(Germany, "2 TAC", "pool from Spring 1943")
    };
    for turn in ["Spring 1942", "Summer 1942", "Fall 1942"] {
        let game = pool().turn(turn).after(Phase::Repairs);
        assert_eq!((game.now().stockpile(Germany), game.factors(Germany, "pool")), (50, 0));
    }
    let game = spring(pool());
    assert_eq!(
        (game.now().stockpile(Germany), game.place_of(0).as_str(), game.factors(Germany, "pool")),
        (100, "pool", 2)
    );
}

// rule: 14.2, 14.12, 14.6, 14.61, 14.63, 22.1
#[test]
fn income_is_the_base_plus_conquests_less_lost_cities() {
    let front = conquest(economy(Fixture::new(), Ussr, 122, 0), Ussr, "Estonia").control(Germany, "2507 3009 3315");
    let game = spring(front);
    assert_eq!(game.now().power(Ussr).economy, Some(Economy { base: 122, stockpile: 117 }));
    assert_eq!(game.now().stockpile(Germany), 105);
}

// rule: 14.63, 22.1
#[test]
fn moscow_and_leningrad_cost_ten_each_and_annexed_cities_nothing() {
    let game = spring(Fixture::new().control(Germany, "2704 2103 2413 2209"));
    assert_eq!([Ussr, Germany].map(|nation| game.now().stockpile(nation)), [80, 110]);
}

// rule: 14.63
#[test]
fn only_a_major_profits_from_a_city_and_only_three_nations_lose_by_one() {
    let game = spring(
        economy(Fixture::new().war(Finland, Ussr), Finland, 8, 0).control(Finland, "2103").control(Ussr, "1914"),
    );
    assert_eq!([Ussr, Finland, Germany].map(|nation| game.now().stockpile(nation)), [90, 8, 100]);
}

// rule: 14.6, 14.61
#[test]
fn a_conquered_minor_pays_its_latest_conqueror_with_its_growth() {
    let poland =
        economy(Fixture::new(), Poland, 23, 0).power(Poland, |power| power.surrendered = "Fall 1941".parse().ok());
    let game = spring(conquest(poland, Germany, "Poland").control(Ussr, "2112"));
    assert_eq!([Germany, Ussr, Poland].map(|nation| game.now().stockpile(nation)), [100, 123, 0]);
}

// rule: 14.64
#[test]
fn danzig_is_worth_three_to_whoever_controls_it() {
    assert_eq!(spring(Fixture::new().control(Ussr, "1810")).now().stockpile(Ussr), 103);
}

// rule: 14.7
#[test]
fn a_conquered_colony_pays_its_conqueror_instead_of_its_owner() {
    let game = spring(economy(Fixture::new().war(Britain, Germany), Britain, 100, 0).control(Germany, "4128"));
    assert_eq!([Britain, Germany].map(|nation| game.now().stockpile(nation)), [92, 108]);
}

// rule: 14.51, 14.52
#[test]
fn a_minor_ally_keeps_its_income_if_it_has_a_stockpile_and_otherwise_adds_it_to_its_majors() {
    let allies = economy(Fixture::new().ally(Hungary, Germany).ally(Romania, Germany), Romania, 15, 0);
    let game = spring(allies.power(Bulgaria, |power| power.controller = Some(Germany)));
    assert_eq!([Germany, Romania].map(|nation| game.now().stockpile(nation)), [110, 15]);
}

// rule: 3.92, 14.13, 14.3
#[test]
fn a_surplus_is_lost_but_grows_the_base_from_1940() {
    assert_eq!(new_year(Fixture::new(), "Winter 1944", Ussr, 100, 12), (104, 104));
    assert_eq!(new_year(Fixture::new(), "Winter 1940", Ussr, 100, 10), (103, 103));
    assert_eq!(new_year(Fixture::new(), "Winter 1939", Ussr, 100, 12), (100, 100));
    assert_eq!(new_year(Fixture::new(), "Fall 1944", Ussr, 100, 12), (100, 12));
}

// rule: 3.92, 14.14, 14.2
#[test]
fn a_deficit_comes_off_the_next_income() {
    assert_eq!(new_year(Fixture::new(), "Winter 1941", Ussr, 100, -7), (100, 93));
}

// rule: 14.31
#[test]
fn america_grows_only_at_war_with_a_major() {
    let base = |enemy| new_year(Fixture::new().war(UnitedStates, enemy), "Winter 1941", UnitedStates, 400, 10).0;
    assert_eq!([Hungary, Germany].map(base), [400, 406]);
}

// rule: 14.32, 14.33, 14.51
#[test]
fn a_minor_grows_slowly_as_germanys_ally_and_not_at_all_as_a_neutral() {
    let base = |fixture| new_year(fixture, "Winter 1941", Romania, 15, 20).0;
    assert_eq!(
        [Fixture::new().ally(Romania, Ussr), Fixture::new().ally(Romania, Germany), Fixture::new()].map(base),
        [20, 17, 15]
    );
}

// rule: 14.33
#[test]
fn the_ally_of_a_major_at_peace_is_no_neutral_and_grows() {
    assert_eq!(new_year(Fixture::new().ally(Romania, Italy), "Winter 1941", Romania, 15, 20).0, 20);
}

// rule: 14.35
#[test]
fn a_base_stops_at_its_ceiling() {
    let base = |nation| new_year(Fixture::new().war(Romania, Ussr), "Winter 1941", nation, 15, 2_000).0;
    assert_eq!([Britain, France, Germany, Italy, Ussr, Romania].map(base), [200, 150, 300, 150, 250, 22]);
}
