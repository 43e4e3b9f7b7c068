use super::*;
use crate::support::*;

// rule: 5.0, 5.11, 5.12, 5.21
#[test]
fn a_unit_moves_once_in_a_phase_from_hex_to_hex_up_to_its_allowance() {
    let mut game = Fixture::west().unit(PANZER, "D1010").movement(Axis);
    assert_eq!([game.may_march("D1010-19"), game.may_march("D1010 D1012")], ["5.6", "5.0"]);
    assert_eq!([game.may_march("D1010-18"), game.may_march("D1010")], [ALLOWED, "5.0"]);
    assert_eq!(game.march("D1010-12").whereabouts(0), "D1012");
    assert_eq!(game.may_march("D1012-13"), "5.0");
}

// rule: 5.0, 3.27
#[test]
fn a_raid_may_end_where_it_began() {
    let mut game = Fixture::west().railway(Allies, "D1012-14").units(4, PANZER, "D1010").movement(Axis);
    game.march("D1010-12 D1011-10");
    assert_eq!((game.holder("D1012"), &game.now().rails.allies), (Some(Axis), &area("D1013-14")));
}

// rule: 5.13, 14.21
#[test]
fn halvings_of_an_allowance_add_up_and_drop_fractions() {
    let fixture = Fixture::west().unit(INFANTRY, "D4010").unit(MOTORIZED, "D4210");
    let game = fixture.clone().movement(Axis);
    assert_eq!([game.reach("D4010"), game.reach("D4210")], [2, 5]);
    assert_eq!(fixture.date(MUD).movement(Axis).reach("D4210"), 2);
}

// rule: 5.14
#[test]
fn a_unit_can_always_move_one_hex_except_from_zone_to_zone() {
    let fixture = Fixture::west().terrain(Terrain::Mountain, "D1009").unit(CAVALRY, "D1010").unit(BRITISH, "D1011");
    let game = fixture.movement(Axis);
    assert_eq!(game.may_march("D1010-09"), ALLOWED);
    assert_eq!([game.may_march("D1010-08"), game.may_march("D1010 D1111")], ["5.6"; 2]);
}

// rule: 5.22, 5.26
#[test]
fn enemies_water_and_blocked_hexsides_bar_the_way() {
    let fixture = Fixture::west().sea(Sea::Baltic, "D1009").terrain(Terrain::Lake, "D1110");
    let fixture = fixture.hexside(Feature::Sea, "D1010/D1111").hexside(Feature::Blocked, "D1010/D0911");
    let game =
        fixture.hexside(Feature::Lake, "D1010/D0910").unit(PANZER, "D1010").unit(BRITISH, "D1011").movement(Axis);
    for to in ["D1009", "D1110", "D1111", "D0911", "D0910"] {
        assert_eq!(game.may_march(&format!("D1010 {to}")), "5.26", "{to}");
    }
    assert_eq!(game.may_march("D1010-11"), "5.22");
}

// rule: 5.27
#[test]
fn no_unit_leaves_the_map_or_the_scenarios_area() {
    let fixture = Fixture::west().unit(PANZER, "D1010 G0120").with_scenario(|it| it.area.remove(hex("D1011")));
    let game = fixture.movement(Axis);
    assert_eq!(game.may_march("D1010-11"), "S0.1");
    assert_ne!(game.may(Command::Move(Move { unit: UnitId(1), path: Vec::new(), exits: true })), ALLOWED);
}

// rule: 5.28
#[test]
fn only_trains_and_repair_units_follow_track_through_a_blocked_hexside() {
    let fixture = Fixture::west().railway(Axis, "D0610-14").hexside(Feature::Blocked, "D0611/D0612");
    let mut game = fixture.unit(INFANTRY, "D0611").unit(REPAIR, "D0612").movement(Axis);
    assert_eq!([game.may_march("D0611-12"), game.may_march("D0612-10")], ["5.26", ALLOWED]);
    assert_eq!(game.done().may_ride("D0611", "D0614", Exit::Detrain), ALLOWED);
}

// rule: 5.3, 5.8, 15.1
#[test]
fn terrain_costs_depend_on_how_a_unit_travels() {
    use Terrain::*;
    for (terrain, on_foot, on_wheels) in [
        (Clear, 1, 1),
        (Broken, 1, 2),
        (Woods, 1, 2),
        (Swamp, 2, 4),
        (ArcticSwamp, 3, 6),
        (Rough, 2, 3),
        (Mountain, 3, 6),
    ] {
        let fixture = Fixture::west().terrain(terrain, "D1011").unit(INFANTRY, "D1010").unit(CAVALRY, "D1111");
        let game = fixture.unit(PANZER, "D1012").unit(MOTORIZED, "D0911").movement(Axis);
        let costs = ["D1010", "D1111", "D1012", "D0911"].map(|from| game.cost(&format!("{from} D1011")));
        assert_eq!(costs, [on_foot, on_foot, on_wheels, on_wheels], "{terrain:?}");
    }
}

// rule: 5.3, 5.8
#[test]
fn a_river_costs_armour_a_point_even_at_a_railway_bridge_and_a_town_costs_nothing() {
    let fixture = Fixture::west().hexside(Feature::River, "D1010/D1011").railway(Axis, "D1010-11").city("D1012");
    let game = fixture.unit(PANZER, "D1010").unit(INFANTRY, "D1011").movement(Axis);
    assert_eq!([game.may_march("D1010-17"), game.may_march("D1010-18")], [ALLOWED, "5.6"]);
    assert_eq!(game.cost("D1011-10"), 1);
}

// rule: 5.5, 5.3, 3.22.2, 14.42
#[test]
fn armour_cavalry_and_supply_units_move_again_after_combat() {
    let fixture = Fixture::west().unit(PANZER, "D0510").unit(CAVALRY, "D0610").unit(TRUCKS, "D0710");
    let mut game = fixture.unit(INFANTRY, "D0810").unit(MOTORIZED, "D0910").movement(Axis);
    game.march("D0510-12").march("D0610-13").march("D0710-11").done().expect("Axis: Mechanized");
    assert_eq!(["D0512-20", "D0613-16", "D0711-12"].map(|path| game.may_march(path)), [ALLOWED; 3]);
    // Points that were not used are not kept.
    assert_eq!(["D0512-21", "D0810-11", "D0910-11"].map(|path| game.may_march(path)), ["5.6", "5.5", "5.5"]);
}

// rule: 5.25, 5.5
#[test]
fn a_unit_that_came_by_rail_sea_or_air_makes_no_mechanized_move() {
    for mark in [Mark::Railed, Mark::Sailed, Mark::Flown] {
        let game = Fixture::west().unit(PANZER, "D1010").marked(mark).phase(Axis, Phase::Mechanized);
        assert_eq!(game.may_march("D1010-11"), "5.25");
    }
}
