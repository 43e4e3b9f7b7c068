use super::*;
use crate::support::*;

fn zone(fixture: Fixture) -> HexSet {
    fixture.movement(Axis).now().enemy_zone(Axis).clone()
}

// rule: 9.0, 9.21, 5.13, 5.24
#[test]
fn a_zone_costs_two_points_to_enter_and_two_to_leave() {
    let fixture = Fixture::west().unit(BRITISH, "D1010");
    assert_eq!(zone(fixture.clone()), area("D1009 D1110-11 D1011 D0910-11"));
    let game = fixture.unit(PANZER, "D1008").movement(Axis);
    assert_eq!(["D1008-09", "D1008-09 D1109", "D1008-09 D1110"].map(|path| game.cost(path)), [3, 6, 8]);
    assert_eq!([game.may_march("D1008-09 D1110"), game.may_march("D1008-09 D1110 D1210")], [ALLOWED, "5.6"]);
}

// rule: 9.21
#[test]
fn neither_a_friend_nor_a_second_zone_changes_the_cost() {
    let fixture = Fixture::west().unit(BRITISH, "D1010 D1110").unit(INFANTRY, "D1009");
    assert_eq!(fixture.unit(PANZER, "D1008").movement(Axis).cost("D1008-09"), 3);
}

// rule: 9.11, 9.12, 6.35, 19.23, 20.17, 20.22
#[test]
fn trains_cadres_forts_and_guns_cast_no_zone() {
    assert!(zone(Fixture::east().unit(RIFLES, "D1010").marked(Mark::Entrained)).is_empty());
    let fortified = Fixture::east().unit(RIFLES, "D1010").marked(Mark::Fortified);
    assert!(zone(fortified.clone()).is_empty());
    assert_eq!(zone(fortified.unit(RIFLES, "D1010")).len(), 6);
    for counter in [CADRE, ARTILLERY, ANTI_TANK] {
        assert!(zone(Fixture::east().unit(counter, "D1010")).is_empty(), "{counter}");
    }
    let game = Fixture::east().unit(CADRE, "D1011").unit(PANZER, "D1010").movement(Axis);
    assert_eq!(game.may_march("D1010-18"), ALLOWED);
}

// rule: 9.13, 9.24, 3.22.2
#[test]
fn only_a_mechanized_zone_stops_at_close_terrain() {
    use Terrain::*;
    let ground = [(Woods, "D1009-10"), (Swamp, "D1110"), (Rough, "D1111"), (Mountain, "D1011"), (Broken, "D0911")];
    let fixture = ground.into_iter().fold(Fixture::west(), |fixture, (terrain, at)| fixture.terrain(terrain, at));
    assert_eq!(zone(fixture.clone().unit(BRITISH_ARMOUR, "D1010")), area("D0910-11"));
    for counter in [BRITISH, BRIGADE, "French 2-3 cavalry division"] {
        assert_eq!(zone(fixture.clone().unit(counter, "D1010")).len(), 6, "{counter}");
    }
}

// rule: 9.13
#[test]
fn a_zone_crosses_a_river_but_no_sea_lake_or_blocked_hexside() {
    let fixture = Fixture::west().hexside(Feature::Sea, "D1010/D1009").hexside(Feature::Lake, "D1010/D1110");
    let fixture = fixture.hexside(Feature::Blocked, "D1010/D1111").hexside(Feature::River, "D1010/D1011");
    assert_eq!(zone(fixture.unit(BRITISH, "D1010")), area("D1011 D0910-11"));
}

// rule: 9.15, 5.24
#[test]
fn interdiction_costs_two_points_to_enter_none_to_leave_and_none_in_a_zone() {
    let fixture = Fixture::west().interdicted(Allies, "D1011").unit(PANZER, "D1010");
    let game = fixture.clone().movement(Axis);
    assert_eq!([game.cost("D1010-11"), game.cost("D1010-12")], [3, 4]);
    assert_eq!(fixture.unit(BRITISH, "D1012").movement(Axis).cost("D1010-11"), 3);
}

// rule: 9.25
#[test]
fn no_zone_crosses_the_border_of_a_country_in_the_phase_of_its_invasion() {
    let fixture = Fixture::west().country(Country::Belgium, "D0511..D1314").neutral("D0511..D1314");
    let fixture = fixture.unit("Belgian 2-4 infantry division", "D1011").aligned(Nation::Belgian, None);
    let mut game = fixture.unit(PANZER, "D1009").unit(INFANTRY, "D0710").movement(Axis);
    assert_eq!(game.cost("D1009-10"), 1);
    assert_eq!(game.march("D0710-11").now().side_of(Nation::Belgian), Some(Allies));
    assert_eq!([game.cost("D1009-10"), game.cost("D1009-10 D1111")], [1, 4]);
    assert_eq!(game.skip_to("Mechanized").cost("D1009-10"), 3);
}
