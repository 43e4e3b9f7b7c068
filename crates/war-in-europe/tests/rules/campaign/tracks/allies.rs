//! What the Allies receive, and where (23.0).

use hexfront_war_in_europe::campaign::{politics::Milestone, tracks::Route};
use serde_json::json;

use super::*;

fn bringing(nation: Nation, entries: &str) -> Fixture {
    with_track(bare(Form::West, "3/42"), nation, json!({ "3/42": entries })).aligned(nation, Some(Allies))
}

fn britain(fixture: Fixture) -> Fixture {
    let fixture =
        fixture.country(Country::GreatBritain, "D1411-13").hold(Allies, "D1411-14").city("D1411").city("D1414");
    fixture.city("D1412").place("D1412", |place| place.name = "Belfast".into())
}

// rule: 23.0, 23.1, 23.13, 23.2, 23.23
#[test]
fn the_commonwealth_comes_to_british_cities_and_repair_units_to_a_major_port() {
    let mut game = convoy(britain(bringing(Nation::Commonwealth, "1 x 8-10, 1 x 0-1-5")));
    let doors = |unit| ["D1410", "D1411", "D1412", "D1413", "D1414"].map(|at| may_enter(&game, unit, at));
    assert_eq!([doors(0), doors(1)], [[true, true, false, false, false], [true, false, false, false, false]]);
    game.give(Command::Enter { unit: UnitId(0), hex: hex("D1411"), entrained: false });
    until(&mut game, |game| game.asked() == "Allies: Movement").march("D1411-14");
}

// rule: 23.11, 23.12, 23.14, 23.21, 23.22
#[test]
fn new_points_may_go_to_any_front_but_british_aircraft_come_to_the_west() {
    let lot = "2 x AP, 3 x IR, 1 x ATP, 2 x SB, 1 x Esc, 1 x Amph";
    let mut game = convoy(bringing(Nation::Commonwealth, lot).stock("Commonwealth infantry-replacement west", 9));
    assert_eq!(["bomber", "escort", "amphibious"].map(|it| game.stock(&format!("Commonwealth {it}"))), [2, 1, 1]);
    let assign = |asset, points| {
        let stock = Stock::on(Front::West, Nation::Commonwealth, asset);
        Command::from(Order::Assign { stock, to: Front::South, points })
    };
    let orders = [assign(Asset::Air, 1), assign(Asset::InfantryReplacement, 4), assign(Asset::AirTransport, 1)];
    assert_eq!(orders.map(|order| game.may(order)), ["23.22", "23.22", ALLOWED]);
    game.give(assign(Asset::InfantryReplacement, 2));
    assert_eq!((game.stock("Commonwealth infantry-replacement south"), game.stock("Commonwealth air west")), (2, 2));
    assert_eq!(game.may(assign(Asset::InfantryReplacement, 2)), "23.22");
    assert!(game.done().now().campaign.tracks.unassigned.is_empty());
}

// rule: 21.2
#[test]
fn no_more_than_120_commonwealth_air_points_are_in_play() {
    let west = |south| {
        let fixture = bringing(Nation::Commonwealth, "4 x AP").stock("Commonwealth air south", south);
        let fixture = fixture.front(Front::South, "D1411").hold(Allies, "D1411");
        convoy(fixture.stock("Commonwealth air west", 100).unit(INFANTRY, "D0610")).stock("Commonwealth air west")
    };
    assert_eq!([20, 18, 10].map(west), [100, 102, 104]);
}

// rule: 23.24, U3.0
#[test]
fn units_for_suez_come_to_egypt_or_a_southern_railhead() {
    let egypt = bringing(Nation::Commonwealth, "1 x 8-10 Suez").hold(Allies, "E5425 E5433");
    let mut game = convoy(egypt.railway(Allies, "J3832-33"));
    assert_eq!(
        ["E5425", "E5433", "J3833", "J5133", "D1410"].map(|at| may_enter(&game, 0, at)),
        [true, true, true, false, false]
    );
    game.give(Command::Enter { unit: UnitId(0), hex: hex("J3833"), entrained: true });
    assert!(game.done().now().campaign.tracks.routes.is_empty());
}

// rule: U3.0
#[test]
fn with_every_way_in_lost_they_force_one_beside_a_railhead() {
    let lost = bare(Form::West, "3/42").off_map(DIVISION, DUE).unit(INFANTRY, "J5133");
    let lost = lost.with(|it| _ = it.campaign.tracks.routes.insert(UnitId(0), Route::Suez));
    let with_ships = |ships| lost.clone().stock("Commonwealth naval-transport", ships);
    let mut game = with_ships(2).phase(Allies, Phase::Reinforcement);
    let beside = hex("J5133").neighbours().into_iter().find(|&it| game.now().map.rim.contains(it)).unwrap();
    assert_eq!(["J5133", "J5132"].map(|at| may_enter(&game, 0, at)), [false, false]);
    game.give(Command::Enter { unit: UnitId(0), hex: beside, entrained: false });
    let now = game.now();
    assert_eq!(now.holder(beside), Some(Allies));
    assert_eq!((rail::capacity(&now, Allies) - rail::spare_capacity(&now), sea::Lift::Allied.spare(&now)), (1, 1));
    let barred = [with_ships(0).phase(Allies, Phase::Reinforcement), arrivals(with_ships(2), Allies)];
    assert!(barred.iter().all(|game| !may_enter(game, 0, &beside.to_string())));
}

fn ocean(fixture: Fixture) -> Fixture {
    let coast = fixture.sea(Sea::HighSeas, "D2001-20").hold(Allies, "D1905-07");
    coast.port(Port::Major, "D1905").port(Port::Minor, "D1906").port(Port::Major, "D1907").port(Port::Major, "D1908")
}

// rule: 23.3, 43.53
#[test]
fn americans_come_to_a_working_major_port_on_the_high_seas() {
    let game =
        convoy(ocean(bringing(Nation::Us, "1 x 8-10")).after(Event::PortCaptured { hex: hex("D1907"), turn: 1 }));
    assert_eq!(
        ["D1905", "D1906", "D1907", "D1908", "D1410"].map(|at| may_enter(&game, 0, at)),
        [true, false, false, false, false]
    );
}

// rule: 43.5
#[test]
fn american_forces_that_are_early_wait_for_the_united_states_to_enter() {
    let early = with_track(ocean(bare(Form::West, "13/41")), Nation::Us, json!({ "13/41": "1 x 8-10, 2 x IR" }));
    let mut game = whole_cycle(early.aligned(Nation::Us, Some(Allies)));
    let state = |game: &Game| (game.unit(1).hex().is_some(), game.stock("US infantry-replacement west"));
    assert_eq!(state(until(&mut game, |game| game.now().turn == 3)), (false, 0));
    assert_eq!(state(until(&mut game, |game| game.now().turn == 4)), (true, 2));
}

// rule: 43.48
#[test]
fn after_the_conquest_of_britain_only_starred_and_suez_entries_come() {
    let track = ocean(bringing(Nation::Commonwealth, "1 x 8-10 *, 1 x 9-8, 1 x 3-10 Suez, 2 x IR, 1 x IR *"));
    let game = convoy(track.with(|it| _ = it.campaign.politics.milestones.insert(Milestone::BritainConquered, 1)));
    assert_eq!(roster(&game, Nation::Commonwealth), "1x8-10 1x3-10");
    assert!(may_enter(&game, 0, "D1905") && game.stock("Commonwealth infantry-replacement south") == 1);
}

// rule: 23.4, 43.13, 43.63
#[test]
fn france_and_poland_are_reinforced_at_home_while_they_fight() {
    let allies = listed(Form::West, "3/41").aligned(Nation::French, Some(Allies)).aligned(Nation::Polish, Some(Allies));
    let allies = allies.country(Country::France, "D2010").city("D2010").hold(Allies, "D2010");
    let game = whole_cycle(allies.clone());
    assert_eq!((game.faces("D2010"), game.stock("Polish infantry-replacement east")), ("3-4".into(), 1));
    let beaten = whole_cycle(allies.after(Event::Surrendered { nation: Nation::French, date: Date::new(1, 7, 40) }));
    assert_eq!(roster(&beaten, Nation::French), "");
}

#[test]
fn the_shipped_track_brings_the_46_infantry_and_15_armoured_divisions_of_the_united_states() {
    let tables = Fixture::new().charts.tracks;
    let items = (0..80).flat_map(|cycle| tables.west[&Nation::Us].on(Date::new(1, 9, 39).cycles_on(cycle)));
    let arms = tables.units(Nation::Us, items).map(|counter| counter.arm).collect_vec();
    assert_eq!([Arm::is_infantry, Arm::is_mechanized].map(|is| arms.iter().filter(|&&arm| is(arm)).count()), [46, 15]);
}

#[test]
fn a_track_that_makes_no_sense_is_refused() {
    for entries in [
        json!({ "14/42": "1 x AP" }),
        json!({ "3/42": "AP" }),
        json!({ "3/42": "99 x AP" }),
        json!({ "3/42": "1 x 8-10 Aden" }),
    ] {
        assert!(serde_json::from_value::<hexfront_war_in_europe::campaign::tracks::Track>(entries).is_err());
    }
    for entries in ["1 x 7-7", "1 x 3-8 BG"] {
        let Fixture { map, charts, scenario, .. } = bringing(Nation::Commonwealth, entries);
        assert!(WarInEurope::new(Map::new(map).unwrap(), charts, scenario).is_err(), "{entries}");
    }
}
