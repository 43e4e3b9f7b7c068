//! Supply on the Pacific map (12.22, 12.24, 12.34, 12.5).

use super::*;

/// All China is the enemy's. No river that leads to the Yellow or the East China Sea is near Yunnan.
fn deep_in_china() -> Fixture {
    china().pacific_war().occupy(NationalistChina, "China")
}

/// How many Japanese units are out of supply, with one more in this hex.
fn starving(fixture: &Fixture, at: &str) -> u32 {
    fixture.clone().unit(Japan, "3-3 INF", at).after(Phase::MinorImpulses).play.chance().map_or(0, |dice| dice.count)
}

/// Whether a unit in this hex comes through the Supply Segment.
fn is_fed(fixture: Fixture, nation: Nation, at: &str) -> bool {
    !fixture.unit(nation, "1-3 INF", at).after(Phase::MinorImpulses).ids(at).is_empty()
}

fn surrounded(fixture: Fixture, by: Nation, at: &str) -> Fixture {
    hex(at).neighbours().iter().fold(fixture, |fixture, next| fixture.unit(by, "1-3 INF", &next.to_string()))
}

// rule: 12.5
#[test]
fn supply_goes_up_the_yangtze_and_two_hexes_from_it_unless_the_river_or_the_sea_is_closed() {
    assert_eq!(["P4712", "P4713"].map(|at| starving(&deep_in_china(), at)), [0, 1]);
    let cut = |at| starving(&deep_in_china().unit(NationalistChina, "1-2 INF", at), "P4712");
    assert_eq!([cut("P5008"), cut("P5008 P5009")], [0, 1]);
    let blockade = patrolled(patrolled(deep_in_china(), UnitedStates, "East China Sea"), UnitedStates, "Yellow Sea");
    assert_eq!(starving(&blockade, "P4712"), 1);
}

// rule: 12.5
#[test]
fn it_goes_three_hexes_from_a_provincial_capital_and_two_more_from_an_hq_that_it_reaches() {
    let kunming = deep_in_china().control(Japan, "P4111");
    assert_eq!(["P4108", "P4107"].map(|at| starving(&kunming, at)), [0, 1]);
    assert_eq!(starving(&kunming.clone().unit(NationalistChina, "1-2 INF", "P4110"), "P4108"), 1);
    let with_hq = |hq, at| starving(&kunming.clone().unit(Japan, "0-3 HQ", hq), at);
    assert_eq!([with_hq("P4108", "P4106"), with_hq("P4108", "P4105"), with_hq("P4107", "P4106")], [0, 1, 2]);
}

// rule: 12.5
#[test]
fn it_goes_four_hexes_from_a_beachhead_that_is_itself_in_supply() {
    let ashore = deep_in_china().control(Japan, "P4415").with(|it| it.beachheads.extend([(hex("P4415"), Japan)]));
    assert_eq!(["P4312", "P4311"].map(|at| starving(&ashore, at)), [0, 1]);
    let walled = ashore.unit(NationalistChina, "1-2 INF", "P4414 P4515 P4516 P4315");
    assert_eq!(
        [starving(&walled, "P4415"), starving(&patrolled(walled, UnitedStates, "South China Sea"), "P4415")],
        [0, 1]
    );
}

// rule: 12.34
#[test]
fn an_unsupplied_japanese_unit_holds_out_on_three_or_on_four_in_the_jungle_or_on_an_islet() {
    let (clear, jungle, islet) = ("P5025", "P4833", "P7742");
    let fixture =
        patrolled(war(), UnitedStates, "Marshall Islands").unit(Japan, "3-3 INF", &[clear, jungle, islet].join(" "));
    let survivors = |face| {
        let mut game = fixture.clone().after(Phase::MinorImpulses);
        game.roll(&[face; 3]);
        [clear, jungle, islet].map(|at| game.units_in(at) == ["3-3 INF"])
    };
    assert_eq!([2, 3, 4].map(survivors), [[false; 3], [true, false, false], [true; 3]]);
    let grounded = war().air(Japan, "2 TAC", clear).after(Phase::MinorImpulses);
    assert_eq!(grounded.factors(Japan, "pool"), 1);
}

// rule: 12.24
#[test]
fn the_chinese_need_no_supply_in_china_but_do_in_manchukuo() {
    let holds_out = |faction, at| is_fed(surrounded(china(), Japan, at), faction, at);
    assert!(holds_out(NationalistChina, "P6206") && holds_out(CommunistChina, "P6206"));
    assert!(!holds_out(NationalistChina, "P7207"));
}

// rule: 12.24
#[test]
fn outside_china_each_faction_draws_on_its_patrons_sources() {
    let exiled = || china().occupy(Japan, "China");
    assert!(is_fed(exiled().pacific_war().ally(NationalistChina, UnitedStates), NationalistChina, "P3310"));
    assert!(is_fed(exiled().war(Ussr, Japan).ally(CommunistChina, Ussr), CommunistChina, "P7709"));
    assert!(!is_fed(exiled().war(Ussr, Japan), NationalistChina, "P7709"));
}

// rule: 12.22
#[test]
fn the_west_draws_on_indias_objectives_australias_major_ports_and_the_us_boxes() {
    let blockade = |zones: &str| zones.split(", ").fold(war(), |fixture, zone| patrolled(fixture, Japan, zone));
    let india = || blockade("Arabian Sea, Bay of Bengal");
    assert!(is_fed(india(), UnitedStates, "P1605"));
    assert!(!is_fed(india().control(Japan, "P1102 P2807"), UnitedStates, "P1605"));
    assert!(is_fed(blockade("Timor Sea, Arafura Sea"), UnitedStates, "P4148"));
    let adelaide = blockade("Australian Bight").ships(UnitedStates, "1 FT", "docked P1365");
    assert!(!is_fed(adelaide, UnitedStates, "P1365"));

    let far_side = "Midway Island, Johnston Islands, Line Islands";
    let is_served = |fixture: Fixture| is_fed(fixture.control(Japan, PEARL_HARBOR), UnitedStates, "P9646");
    assert!(is_served(blockade(far_side)) && !is_served(blockade("Hawaiian Islands")));
}
