use crate::{land::eastern_front, support::*};

/// The price of repairing a reduced unit, or the rule that forbids it.
fn repair(fixture: Fixture, nation: Nation, face: &str, at: &str) -> Result<i32, &'static str> {
    let mut game = fixture.brps(nation, 40).unit(nation, &format!("reduced {face}"), at).phase(Phase::Repairs, nation);
    let order = Action::Repair(game.ids(at)[0]);
    match game.verdict(order.clone()) {
        "allowed" => {
            assert_eq!(game.act(order).units_in(at), [face]);
            Ok(game.brps_lost(nation))
        }
        rule => Err(rule),
    }
}

// rule: 3.82, 15.3, 15.31
#[test]
fn a_repair_costs_the_missing_strength_and_twice_that_for_armour_and_paras() {
    let prices = ["3-3 INF", "4-5 ARM", "3-3 PARA"].map(|face| repair(Fixture::new(), Italy, face, "1922"));
    assert_eq!(prices, [Ok(2), Ok(4), Ok(4)]);
    assert_eq!(repair(eastern_front().unit(Ussr, "3-5 ARM", "3204"), Germany, "3-3 INF", "3203"), Ok(2));
}

// rule: 14.14, 15.3
#[test]
fn a_repair_needs_a_reduced_unit_and_the_brps() {
    let units =
        Fixture::new().brps(Germany, 1).unit(Germany, "3-3 INF", "1614").unit(Germany, "reduced 3-3 INF", "1614");
    let game = units.phase(Phase::Repairs, Germany);
    assert_eq!([0, 1].map(|unit| game.verdict(Action::Repair(UnitId(unit)))), ["15.3", "14.14"]);
}

// rule: 12.25, 12.6, 15.32
#[test]
fn neither_a_fortress_nor_an_allys_capital_nor_malta_repairs() {
    let fort = Fixture::new().unit(Germany, "1-0 GAR", "fortress 3203");
    assert_eq!(repair(Fixture::new(), Germany, "3-3 INF", "3203"), Err("15.32"));
    assert_eq!(repair(fort, Germany, "3-3 INF", "3203"), Err("15.32"));
    assert_eq!(repair(Fixture::new().ally(Bulgaria, Germany), Germany, "3-3 INF", "2820"), Err("15.32"));
    assert_eq!(repair(Fixture::new(), Britain, "3-4 INF", "2530"), Err("15.32"));
    assert_eq!(repair(Fixture::new(), Britain, "3-4 INF", "0731"), Ok(2));
}

// rule: 12.23, 12.28, 15.32
#[test]
fn in_north_africa_only_suez_repairs_and_at_twice_the_price() {
    let only_suez = || Fixture::new().occupy(Turkey, "Palestine").occupy(Turkey, "Trans-Jordan").occupy(Turkey, "Iraq");
    assert_eq!(repair(only_suez(), Britain, "3-4 INF", "4027"), Ok(4));
    assert_eq!(repair(only_suez(), Britain, "4-5 ARM", "4027"), Ok(8));
    assert_eq!(repair(only_suez().control(Turkey, "4227"), Britain, "3-4 INF", "4128"), Err("15.32"));
    assert_eq!(repair(Fixture::new(), Italy, "3-3 INF", "2533"), Err("15.32"));
}

// rule: 5.32, 15.71
#[test]
fn a_major_repairs_only_the_minors_that_have_no_stockpile() {
    let allies = Fixture::new().ally(Hungary, Germany).ally(Romania, Germany).brps(Romania, 10);
    let mut game = allies
        .unit(Hungary, "reduced 3-3 INF", "2317")
        .unit(Romania, "reduced 3-3 INF", "2818")
        .phase(Phase::Repairs, Germany);
    assert_eq!(game.verdict(Action::Repair(UnitId(1))), "15.71");
    assert_eq!(game.act(Action::Repair(UnitId(0))).brps_lost(Germany), 2);
    assert_eq!(repair(Fixture::new().ally(Romania, Germany), Romania, "3-3 INF", "2818"), Ok(2));
}

// rule: 3.82, 15.8
#[test]
fn only_supplied_forces_can_be_reduced_or_disbanded_and_for_no_refund() {
    let forces = Fixture::new()
        .unit(Germany, "3-3 INF", "1614 3203")
        .air(Germany, "3 TAC", "1614")
        .air(Germany, "3 TAC", "3203");
    let mut game = forces.phase(Phase::Repairs, Germany);
    let disband = |at| Action::LoseAir(squadron(Germany, "2 TAC", Post::Ready(hex(at))));
    for order in [Action::Reduce(UnitId(1)), Action::Eliminate(UnitId(1)), disband("3203")] {
        assert_eq!(game.verdict(order), "15.8");
    }
    assert_eq!(game.act(Action::Reduce(UnitId(0))).units_in("1614"), ["1-3 INF"]);
    game.act(Action::Eliminate(UnitId(0))).act(disband("1614"));
    assert_eq!((game.place_of(0).as_str(), game.factors(Germany, "pool"), game.brps_lost(Germany)), ("pool", 2, 0));
}

// rule: 11.12, 13.62, 15.8
#[test]
fn an_owner_may_remove_an_idle_airbase_or_a_fortress() {
    let bases = Fixture::new().air(Germany, "0 TAC", "1513").air(Germany, "1 TAC", "1514").air(Ussr, "0 TAC", "3203");
    let mut game = bases.unit(Germany, "1-0 GAR", "fortress 1515").phase(Phase::Repairs, Germany);
    assert_eq!(["1514", "3203"].map(|at| game.verdict(Action::RemoveAirbase(hex(at)))), ["11.1", "11.12"]);
    game.act(Action::RemoveAirbase(hex("1513"))).act(Action::Eliminate(UnitId(0)));
    assert!(!game.now().airbases.contains_key(&hex("1513")));
    assert_eq!(game.place_of(0), "pool");
}
