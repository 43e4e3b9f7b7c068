//! Where reinforcements appear.

use std::collections::BTreeSet;

use hexfront_war_in_europe::reinforcement::arrival;
use itertools::Itertools;

use super::*;

fn enter(game: &Game, nation: Nation, at: &str, entrained: bool) -> Command {
    let now = game.now();
    let unit = now.units.iter().find(|unit| unit.nation() == nation && arrival::is_waiting(&now, unit)).unwrap().id;
    Command::Enter { unit, hex: hex(at), entrained }
}

#[track_caller]
fn may_enter(game: &Game, nation: Nation, at: &str) -> Vec<bool> {
    hexes(at).iter().map(|it| game.may(enter(game, nation, &it.to_string(), false)) == ALLOWED).collect()
}

// rule: S0.5
#[test]
fn everything_on_a_track_comes_in_time_and_has_somewhere_to_appear() {
    for id in ALL.into_iter().skip(1) {
        let mut fixture = on_turn(id, 10);
        if id == "barbarossa" {
            let neutral = fixture.scenario.area.iter().filter(|&hex| fixture.scenario.position.holder(hex).is_none());
            fixture = fixture.clone().after(Event::Held { side: Some(Axis), hexes: neutral.collect() });
            fixture = fixture.aligned(Nation::Finnish, Some(Axis)).aligned(Nation::Hungarian, Some(Axis));
        } else if id == "italy" {
            fixture = fixture.after(Event::Surrendered { nation: Nation::Italian, date: Date::new(1, 10, 43) });
        }
        let rules = fixture.rules();
        let (mut position, mut tried) = (rules.scenario.position.clone(), BTreeSet::new());
        assert!(position.deliveries.iter().all(|it| it.turn <= rules.scenario.turns), "{id}");
        for unit in &rules.scenario.position.units {
            let Whereabouts::Due { turn, .. } = unit.at else { continue };
            position.player = position.owner(unit).unwrap();
            assert!(turn <= rules.scenario.turns, "{id}: the {unit}");
            let is_new = tried.insert(unit.counter);
            assert!(!is_new || !arrival::doors(&rules.situation(&position), unit).is_empty(), "{id}: the {unit}");
        }
    }
}

// rule: S0.5, S0.51
#[test]
fn in_1940_each_nation_has_its_own_places() {
    let game = on_turn("france-1940", 3).phase(Allies, Phase::Reinforcement);
    assert_eq!(may_enter(&game, Nation::French, "C2209 C1920 C1426"), [true, true, false]);
    assert_eq!(may_enter(&game, Nation::Commonwealth, "B2533 C2601 C1702"), [true, false, false]);
    let game = on_turn("france-1940", 3).phase(Axis, Phase::Reinforcement);
    assert_eq!(may_enter(&game, Nation::German, "C3723 C3722 C2727"), [true, false, false]);
}

// rule: S0.52, S4.4
#[test]
fn in_africa_the_allies_come_to_suez_and_later_by_sea() {
    let game = on_turn("north-africa", 4).phase(Allies, Phase::Reinforcement);
    assert_eq!(may_enter(&game, Nation::Commonwealth, "E5831 E5433 E5425 E5530"), [true, true, true, false]);
    for unit in game.now().units.iter().filter(|unit| unit.hex().is_none()) {
        match (unit.at, game.now().owner(unit)) {
            (Whereabouts::Due { turn, .. }, Some(Allies)) => assert!(turn < 20),
            (Whereabouts::AtSea { turn }, Some(Allies)) => assert!(turn >= 20),
            (Whereabouts::Box { front, .. }, _) => assert_eq!((front, unit.face()), (Front::South, Face::new(2, 5))),
            _ => assert_ne!(unit.face(), Face::new(2, 5)),
        }
    }
    let game = on_turn("north-africa", 4).phase(Axis, Phase::Reinforcement);
    assert_eq!(may_enter(&game, Nation::German, "D2812 D2607"), [true, false]);
}

// rule: S0.53
#[test]
fn in_italy_the_germans_come_to_rome_and_after_the_surrender_by_train() {
    let game = on_turn("italy", 4).phase(Axis, Phase::Reinforcement);
    assert_eq!(may_enter(&game, Nation::German, "D2607 C3526"), [true, false]);
    let surrender = Event::Surrendered { nation: Nation::Italian, date: Date::new(1, 8, 43) };
    let game = on_turn("italy", 4).after(surrender).phase(Axis, Phase::Reinforcement);
    assert_eq!(may_enter(&game, Nation::German, "D2607 C3526"), [false, false]);
    assert_eq!(game.may(enter(&game, Nation::German, "C3526", true)), ALLOWED);
    let game = on_turn("italy", 4).phase(Allies, Phase::Reinforcement);
    assert_eq!(may_enter(&game, Nation::Us, "A3237 D1825"), [true, false]);
}

// rule: S0.54
#[test]
fn in_1944_the_germans_entrain_at_berlin() {
    let berlin = place(&Fixture::scenario("france-1944"), "Berlin");
    let game = on_turn("france-1944", 4).phase(Axis, Phase::Reinforcement);
    assert_eq!([true, false].map(|it| game.may(enter(&game, Nation::German, &berlin, it))), [ALLOWED, "E2.11"]);
    let game = on_turn("france-1944", 4).phase(Allies, Phase::Reinforcement);
    assert_eq!(may_enter(&game, Nation::Us, "B3017 A2134 D2812"), [true, true, false]);
}

// rule: S3.2
#[test]
fn the_german_reserve_comes_by_rail_ten_a_turn_and_its_armour_last() {
    let mut game = on_turn("barbarossa", 2).phase(Axis, Phase::Reinforcement);
    let waiting =
        |game: &Game| game.now().units.iter().filter(|it| arrival::is_waiting(&game.now(), it)).copied().collect_vec();
    assert_eq!(waiting(&game).len(), 28);
    let commands = arrival::usual(&game.now());
    game.act(Action::Commands(commands));
    let left = waiting(&game);
    assert_eq!((left.len(), left.iter().filter(|unit| unit.arm().is_mechanized()).count()), (18, 3));
}

// rule: S0.6
#[test]
fn the_counter_mix_has_room_for_all_the_militia() {
    let mut fixture = on_turn("barbarossa", 1);
    for (turn, each) in [(1, 3), (2, 2), (3, 1), (4, 0)] {
        let date = fixture.scenario.begins.after(turn - 1);
        let game = end_of(Axis, fixture.clone().with(|position| (position.turn, position.date) = (turn, date)));
        assert_eq!(game.now().units.len() - fixture.scenario.position.units.len(), each * (18 + 3));
        fixture.scenario.position.units.clone_from(&game.now().units);
    }
}

// rule: S10.2
#[test]
fn the_track_of_1945_brings_what_the_rules_list() {
    let position = Fixture::scenario("germany-1945").scenario.position;
    let total = |nation, asset| -> u16 {
        let is_wanted = |it: &&Delivery| (it.stock.nation, it.stock.asset) == (nation, asset);
        position.deliveries.iter().filter(is_wanted).map(|it| it.points).sum()
    };
    let nations = [Nation::German, Nation::Commonwealth, Nation::Us, Nation::Soviet];
    assert_eq!(nations.map(|nation| total(nation, Asset::Air)), [4 * 27, 3 * 14, 6 * 13, 27]);
    assert_eq!(nations.map(|nation| total(nation, Asset::InfantryReplacement)), [27, 3, 2, 0]);
    assert_eq!(nations.map(|nation| total(nation, Asset::MechanizedReplacement)), [27, 4, 2, 0]);
    assert_eq!(total(Nation::German, Asset::Fortification), 4);
    let due = |unit: &Unit| if let Whereabouts::Due { turn, .. } = unit.at { Some(turn) } else { None };
    let turns = position.units.iter().filter_map(due).sorted().dedup_with_count().collect_vec();
    assert_eq!(turns, [(3, 1), (3, 2), (3, 3), (3, 4), (3, 5), (3, 6), (2, 22)]);
}

// rule: S0.52, S7.2, S8.2
#[test]
fn the_historical_landings_can_be_made_from_the_default_set_ups() {
    let may_land = |fixture: Fixture, landings: &[(&str, &str)]| {
        let game = fixture.phase(Allies, Phase::Sea);
        for &(port, beach) in landings {
            let port = game.now().map.find(port);
            let is_ready = |unit: &&Unit| match unit.at {
                Whereabouts::AtSea { turn } => port.is_none() && turn <= game.now().turn && unit.is_combat_unit(),
                _ => port.is_some() && unit.hex() == port,
            };
            let units = game.now().units_of(Allies).filter(is_ready).map(|unit| unit.id).take(2).collect();
            assert_eq!(game.verdict(assault(&game, units, beach)), ALLOWED, "{beach}");
        }
    };
    // Casablanca and Oran; Gela and Syracuse; the beaches of Normandy; the Riviera.
    may_land(on_turn("north-africa", 21).stock("Commonwealth amphibious", 5), &[("", "A0225"), ("", "A2134")]);
    let syracuse = place(&Fixture::scenario("italy"), "Syracuse");
    may_land(on_turn("italy", 1), &[("Bizerte", "D1920"), ("Tunis", &syracuse), ("Tripoli", &syracuse)]);
    may_land(on_turn("france-1944", 1), &[("Portsmouth", "C1804"), ("Plymouth", "C1803"), ("Naples", "C1828")]);
}
