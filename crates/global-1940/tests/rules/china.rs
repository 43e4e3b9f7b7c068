//! China.

use crate::support::*;

// rule: base:china
#[test]
fn china_buys_only_infantry_and_artillery_while_the_burma_road_is_open() {
    let game = Fixture::base().ipcs(Economy::China, 30).turn(China);
    assert_eq!(game.verdict(game.buying("infantry, artillery")), ALLOWED);
    for item in ["mech", "tank", "aaa", "fighter", "transport", "minor factory", "air base"] {
        assert_eq!(game.verdict(game.buying(item)), "China", "{item}");
    }
    let game = Fixture::base().hold(Japan, "Yunnan").ipcs(Economy::China, 30).turn(China);
    assert_eq!(["infantry", "artillery"].map(|it| game.verdict(game.buying(it))), [ALLOWED, "China"]);
}

// rule: base:china
#[test]
fn china_places_any_number_on_any_land_it_holds_even_if_just_taken() {
    let mut game = Fixture::base().ipcs(Economy::China, 39).put(China, "infantry", "Anhwe").turn(China);
    game.buy("13 infantry").go("infantry", "Anhwe > Kiangsu").skip_to("Mobilize");
    assert_eq!(["Burma", "Jehol", "19"].map(|at| game.may_place("infantry", at)), ["mobilizing"; 3]);
    game.place("12 infantry", "Kiangsu").place("infantry", "Kansu");
    assert_eq!(game.units(China, "Kiangsu"), "13 infantry");
}

// rule: base:china
#[test]
fn chinese_units_stay_in_china_kwangtung_and_burma() {
    let fixture = Fixture::base().world_war().put(China, "infantry, fighter", "Yunnan");
    let fixture = fixture.hold(Japan, "French Indo China").put(China, "infantry, fighter", "Kwangtung");
    let mut game = fixture.put(Uk, "carrier, transport", "20").combat_move(China);
    assert_eq!(game.may_go("infantry", "Yunnan > French Indo China"), "China");
    assert_eq!(game.may_go("infantry", "Yunnan > Kwangsi"), ALLOWED);
    game.done();
    assert_eq!(["Yunnan > Burma", "Yunnan > Shan State"].map(|it| game.may_go("infantry", it)), [ALLOWED, "China"]);
    assert_eq!(game.may_go("fighter", "Yunnan > Kwangsi > Kwangtung"), ALLOWED);
    assert_eq!(["Yunnan > Shan State > Burma", "Kwangtung > 20"].map(|it| game.may_go("fighter", it)), ["China"; 2]);
    assert_eq!(game.may_lift("infantry", "Kwangtung > 20"), "transports");
}

// rule: base:china, base:stranded-air
#[test]
fn the_chinese_fighter_neither_scrambles_nor_flees_to_a_carrier() {
    let fixture = Fixture::base().world_war().build(AirBase, "Kwangtung").put(China, "fighter", "Kwangtung");
    let fixture = fixture.put(Uk, "carrier", "20").put(Japan, "infantry, bomber", "Kwangsi");
    let mut game = fixture.put(Japan, "cruiser", "36").combat_move(Japan);
    game.go("infantry", "Kwangsi > Kwangtung").raid("bomber", "Kwangsi > Kwangtung").go("cruiser", "36 > 20").done();
    game.expect("China: Intercept").take_off("fighter", "Kwangtung").exchange(0, 1).exchange(0, 1);
    assert_eq!([game.units(China, "Kwangtung"), game.units(China, "20"), game.units(Uk, "20")], ["", "", "carrier"]);
}

// rule: base:china, base:liberation
#[test]
fn china_hands_burma_and_kwangtung_back_unless_calcutta_has_fallen() {
    for (from, to) in [("Yunnan", "Burma"), ("Kwangsi", "Kwangtung")] {
        let fixture = Fixture::base().world_war().hold(Japan, to).hold(China, from).put(China, "infantry", from);
        let taker = |fixture: Fixture| fixture.combat_move(China).send("infantry", from, to).done().holder(to);
        assert_eq!([taker(fixture.clone()), taker(fixture.hold(Japan, "India"))], [Some(Uk), Some(China)]);
    }
}

// rule: base:china, base:liberation, house:setup
#[test]
fn a_factory_is_removed_from_land_that_china_gains_but_bases_stay_unmended() {
    for power in [China, Ussr] {
        let fixture = Fixture::base().world_war().build(MinorFactory, "Kiangsu").damaged(AirBase, 2, "Kiangsu");
        let mut game = fixture.put(power, "infantry", "Anhwe").combat_move(power);
        game.go("infantry", "Anhwe > Kiangsu").done();
        assert_eq!(game.holder("Kiangsu"), Some(China));
        assert_eq!((game.damage(MinorFactory, "Kiangsu"), game.damage(AirBase, "Kiangsu")), (None, Some(2)));
    }
    let game = Fixture::base().damaged(AirBase, 2, "Anhwe").ipcs(Economy::China, 9).turn(China);
    assert_eq!(game.verdict(crate::purchase::repairing(1, AirBase, "Anhwe")), "repair");
}

// rule: base:china, base:capitals
#[test]
fn china_has_no_capital_to_lose() {
    let fixture = Fixture::base().ipcs(Economy::China, 9).hold(Japan, "Yunnan").put(Japan, "infantry", "Yunnan");
    let mut game = fixture.combat_move(Japan);
    game.go("infantry", "Yunnan > Szechwan").skip_to("China: Buy");
    assert_eq!(game.now().treasury(Economy::China), 9);
    assert_eq!(game.end_turn().now().treasury(Economy::China), 9 + 10);
}

/// What China has to place under the house rules, after an attack along this path if there is one.
fn recruits(fixture: Fixture, attack: &str) -> Vec<(u16, Item)> {
    let mut game = fixture.put(China, "infantry", "Hunan").turn(China);
    game.expect("China: CombatMove");
    if !attack.is_empty() {
        game.go("infantry", attack);
    }
    game.skip_to("China: Mobilize").now().turn.basket.iter().map(|(&(_, item), &count)| (count, item)).collect()
}

// rule: house:china
#[test]
fn under_the_house_rules_china_raises_an_infantry_for_every_two_territories_it_holds_when_it_places() {
    let cut = Fixture::house().hold(Japan, "Burma");
    assert_eq!(recruits(cut.clone(), ""), items("6 infantry"));
    assert_eq!(recruits(cut.clone(), "Hunan > Kiangsi"), items("6 infantry"));
    assert_eq!(recruits(cut.clone().hold(Japan, "Chahar"), ""), items("5 infantry"));
    assert_eq!(recruits(cut.hold(China, "Jehol"), "Hunan > Kiangsi"), items("7 infantry"));
}

// rule: house:china
#[test]
fn two_artillery_come_if_the_burma_road_has_been_open_since_chinas_turn_began() {
    assert_eq!(recruits(Fixture::house(), ""), items("6 infantry, 2 artillery"));
    assert_eq!(recruits(Fixture::house().hold(Japan, "Yunnan"), "Hunan > Yunnan"), items("6 infantry"));
}

// rule: house:china
#[test]
fn under_the_house_rules_china_neither_buys_nor_collects() {
    let mut game = Fixture::house().ipcs(Economy::China, 9).turn(China);
    game.expect("China: Mobilize").place("6 infantry, 2 artillery", "Yunnan");
    assert!(game.now().power > China);
    assert_eq!(game.now().treasury(Economy::China), 9);
}
