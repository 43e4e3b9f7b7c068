//! Income, transfers and the price of men.

use hexfront_third_reich::economy::{Action as Economic, Route, Transfer};

use super::*;

// rule: 14.21
#[test]
fn o56_a_scenario_that_ends_in_summer_pays_half_of_its_last_income() {
    let income = |variants, turn: &str| {
        let rules = std::rc::Rc::new(seated("campaign-1939", variants).unwrap());
        let position = Fixture::new().turn(turn).with(|position| position.phase = Phase::Repairs).position;
        let paid = |event: &Event| match *event {
            Event::Brps { nation: Ussr, change, cause: Cause::Income, .. } => Some(change),
            _ => None,
        };
        Game::start(rules, position).events.iter().find_map(paid).unwrap()
    };
    let on = &[Variant::LastYearAllocation][..];
    let full = income(&[], "Winter 1944");
    assert_eq!([income(on, "Winter 1943"), income(on, "Winter 1944")], [full, full / 2]);
}

// rule: 14.96
#[test]
fn brps_never_go_back_to_a_major_but_tribute_is_exempt() {
    let send = |from, to| Action::from(Economic::Transfer(Transfer { from, to, brps: 5, route: Route::Overland }));
    let axis = Fixture::new().whole_war().brps(Italy, 30).brps(Hungary, 20).ally(Italy, Germany).ally(Hungary, Germany);
    let verdicts = off_and_on(Variant::NoReverseLending, axis, |fixture| {
        let mut game = fixture.phase(Phase::Redeployment, Germany);
        game.act(send(Germany, Hungary)).act(send(Germany, Italy)).act(Action::Done);
        let later =
            |nation| game.resume(Phase::Redeployment, |it| (it.turn, it.queue) = (it.turn.plus(1), vec![nation]));
        let is_open =
            |step, from, to| later(step).play.decision().is_some() && later(step).verdict(send(from, to)) == "allowed";
        [is_open(Italy, Italy, Germany), is_open(Germany, Germany, Italy), is_open(Germany, Hungary, Germany)]
    });
    assert_eq!(verdicts, [[true; 3], [false, true, true]]);
}

/// What the first unit of a fixture costs, built in a city.
fn price(fixture: Fixture, nation: Nation, city: &str) -> i32 {
    let mut game = fixture.phase(Phase::Builds, nation);
    let at = game.now().map.city(city).or(game.now().map.us_box).unwrap();
    game.act(Action::Place { units: vec![UnitId(0)], at }).brps_lost(nation)
}

// rule: 13.103
#[test]
fn o54_a_3_3_mtn_costs_5() {
    assert_eq!(price(Fixture::new().unit(Germany, "3-3 MTN", "pool"), Germany, "Berlin"), 5);
}

// rule: 15.9
#[test]
fn british_and_american_troops_grow_dearer() {
    let prices = |nation, face, turn, city| {
        let fixture = Fixture::new().whole_war().turn(turn).brps(nation, 50).war(nation, Germany);
        let entered = fixture.with(|it| it.politics.facts.push((politics::Fact::UsEntered, it.turn)));
        off_and_on(Variant::ManpowerShortages, entered.unit(nation, face, "pool"), |it| price(it, nation, city))
    };
    let british = ["Winter 1941", "Spring 1942", "Spring 1944"].map(|turn| prices(Britain, "4-5 ARM", turn, "London"));
    assert_eq!(british, [[9, 9], [9, 10], [9, 11]]);
    let american = ["Winter 1944", "Spring 1945"].map(|turn| prices(UnitedStates, "3-4 INF", turn, "the US box"));
    assert_eq!(american, [[4, 4], [4, 5]]);
}

// rule: 15.9
#[test]
fn o66_the_soviet_discount_ends_three_years_into_the_war() {
    let prices = ["Spring 1944", "Summer 1944"].map(|turn| {
        let fixture = Fixture::new().turn(turn).unit(Ussr, "3-3 INF", "pool");
        off_and_on(Variant::ManpowerShortages, fixture, |it| price(it, Ussr, "Moscow"))
    });
    assert_eq!(prices, [[3, 3], [3, 4]]);
}

// rule: 15.9
#[test]
fn o65_a_germany_that_ends_the_year_in_debt_repairs_nothing_until_fall() {
    let in_debt = Fixture::new().turn("Winter 1944").brps(Germany, -1).unit(Germany, "reduced 3-3 INF", "1515");
    let verdicts = off_and_on(Variant::ManpowerShortages, in_debt, |fixture| {
        let game = fixture.after(Phase::Repairs);
        ["Spring 1945", "Summer 1945", "Fall 1945"].map(|turn| {
            let later = game.resume(Phase::Repairs, |it| (it.turn, it.queue) = (turn.parse().unwrap(), vec![Germany]));
            later.verdict(Action::Repair(UnitId(0)))
        })
    });
    assert_eq!(verdicts, [["allowed"; 3], ["15.9", "15.9", "allowed"]]);
}
