//! The trains, ships and aircraft of the neutrals.

use hexfront_war_in_europe::{
    air::Missions,
    sea::{Lift, Passage},
};

use super::*;

const LINE: &str = "D1005-20";

/// The Soviets control a country that has all of a railway but its last five hexes. They have one train of their own.
fn ward(nation: Nation) -> Fixture {
    let country = nation.home().unwrap();
    let fixture = Fixture::new().campaign(Form::Europe).country(country, "D0901..D1115").source(Soviet, "D1020");
    let fixture = fixture.railway(Soviet, LINE).with(|it| it.broad_gauge = area("D1016-20"));
    let fixture = fixture.with_scenario(|it| it.rail_capacity.soviet = 1).with(|it| it.total_war = Some(it.date));
    fixture.units(3, &format!("{nation} 1-4 infantry division"), "D1005 D1006").aligned(nation, Some(Soviet))
}

// rule: 47.39, 47.49
#[test]
fn a_ward_of_the_soviets_has_five_trains_of_its_own_which_stay_at_home() {
    for nation in [Nation::Yugoslav, Nation::Turkish] {
        let mut game = ward(nation).unit(RIFLES, "D1019").phase(Soviet, Phase::Rail);
        assert_eq!(
            [("D1005", "D1016"), ("D1019", "D1015")].map(|(from, to)| game.may_ride(from, to, Exit::Stay)),
            ["6.2"; 2]
        );
        for (from, to) in [("D1005", "D1010"); 3].into_iter().chain([("D1006", "D1011"); 2]) {
            game.ride(from, to, Exit::Detrain);
        }
        assert_eq!(
            [("D1006", "D1012"), ("D1019", "D1016")].map(|(from, to)| game.may_ride(from, to, Exit::Stay)),
            ["6.11", ALLOWED]
        );
    }
}

// rule: 47.39
#[test]
fn yugoslav_trains_need_no_link_with_a_supply_centre() {
    let game = ward(Nation::Yugoslav).with(|it| it.rails.soviet = area("D1005-12")).phase(Soviet, Phase::Rail);
    assert_eq!(game.may_ride("D1005", "D1012", Exit::Detrain), ALLOWED);
}

// rule: 47.49
#[test]
fn the_soviets_must_change_the_gauge_of_a_wards_track() {
    let mut game = ward(Nation::Turkish).unit("Soviet 0-1-1 repair unit", "D1016").movement(Soviet);
    assert_eq!(game.may_march("D1016-14"), "6.69");
    assert!(game.march("D1016-15").now().broad_gauge.contains(hex("D1015")));
}

// rule: 42.27, 42.24, 47.0
#[test]
fn neutral_italians_take_axis_trains_and_one_ship_but_none_for_africa() {
    let [taranto, durazzo] = [at("Taranto"), at("Durazzo")];
    let fixture = west().neutrals(ITALIAN, &format!("{taranto} {taranto} {taranto} {}", at("Tripoli")));
    let mut game = fixture.with_scenario(|it| it.rail_capacity.axis = 1).movement(Axis);
    let order = |unit, to: &str| Command::Politics(politics::Command::Redeploy(Posting(UnitId(unit), hex(to))));
    assert_eq!([order(0, &at("Tripoli")), order(3, &taranto)].map(|it| game.may(it)), ["42.27"; 2]);
    game.give(order(0, "D2607")).give(order(1, &durazzo));
    assert_eq!((game.whereabouts(1), rail::spare_capacity(&game.now())), (durazzo.clone(), 0));
    assert_eq!([order(2, "D2607"), order(2, &durazzo), order(1, &taranto)].map(|it| game.may(it)), ["42.27"; 3]);
}

fn axis_spain() -> Fixture {
    west().land(Axis, Spain).land(Axis, SpanishMorocco).aligned(Nation::Spanish, Some(Axis))
}

// rule: 47.54
#[test]
fn spains_ships_call_only_at_its_own_ports_and_pass_gibraltar_only_by_leave() {
    let (barcelona, tangiers, coruna) = ("C0326", "A1124", "A2703");
    let reach = |fixture: Fixture, from| {
        let game = fixture.movement(Axis);
        let shores = Passage::new(&game.now(), Axis, Lift::Spanish).shores_reached(hexes(from), &mut HexSet::default());
        ["A3126", coruna, "C1426", "A1311"].map(|port| shores.contains(&hex(port)))
    };
    assert_eq!(reach(axis_spain(), barcelona), [true, false, false, false]);
    assert_eq!(reach(axis_spain().hold(Axis, "A1425"), barcelona), [true, true, false, false]);
    let abroad = axis_spain().unit("Spanish 2-4 infantry division", tangiers);
    let game = abroad.stand("Spanish 2-4 infantry division", Axis, &at("Oran")).movement(Axis);
    assert_eq!([tangiers, &at("Oran")].map(|at| game.is_supplied(at)), [true, false]);
}

// rule: 47.57
#[test]
fn spains_air_points_fly_only_from_spain() {
    let fixture = Fixture::new().campaign(Form::West).front(Front::South, "D0501..D3030").country(Spain, "D0610");
    let fixture = fixture.source(Axis, "D0710").source(Axis, "D2010").aligned(Nation::Spanish, Some(Axis));
    let fixture = fixture.flying(Axis, Front::South, Missions { ground: 3, ..Missions::default() });
    let mut game = fixture.stock("German air south", 1).stock("Spanish air south", 2).phase(Axis, Phase::Interdiction);
    game.give(Command::Interdict(hex("D2510")));
    assert_eq!(["D2511", "D1010"].map(|at| game.may(Command::Interdict(hex(at)))), ["47.57", ALLOWED]);
}
