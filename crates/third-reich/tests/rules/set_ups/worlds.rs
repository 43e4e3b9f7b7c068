//! A scenario of the whole world is a European one joined to the Pacific. After a change to Europe's, run `scenariomaker`.

use std::rc::Rc;

use super::*;

/// What stands on Europe's map, and who holds it.
fn in_europe(position: &Position) -> Vec<String> {
    let is_there = |at: Hex| !at.is_annexed() && at != hex("0120");
    let ground =
        position.units.iter().filter(|it| matches!(it.place, Place::Map(at) | Place::Waiting(at) if is_there(at)));
    let air = position.air.iter().filter(|it| it.post.base().is_some_and(is_there));
    let ships = position.navy.iter().filter(|it| it.berth.port().is_some_and(is_there));
    let control = position.control.iter().filter(|&(at, _)| is_there(at));
    (ground.map(|it| format!("{it:?}")))
        .chain(air.map(|it| format!("{it:?}")))
        .chain(ships.map(|it| format!("{it:?}")))
        .chain(control.map(|it| format!("{it:?}")))
        .collect()
}

#[test]
fn europe_is_as_its_own_scenario_has_it() {
    for (id, europe) in WORLDS {
        let (world, europe) = (opening(id), opening(europe));
        assert_eq!(in_europe(&world), in_europe(&europe), "{id}");
        assert_eq!((world.turn, &world.politics.influence), (europe.turn, &europe.politics.influence), "{id}");
        for (&nation, power) in europe.powers.iter().filter(|(it, _)| !matches!(it, Britain | UnitedStates)) {
            assert_eq!(world.power(nation).economy, power.economy, "{nation} in {id}");
        }
    }
}

/// 18.46
#[test]
fn the_east_adds_to_the_british_base_up_to_its_ceiling() {
    for (id, europe) in WORLDS {
        let (charts, base) = (&load(id).charts, |id| opening(id).power(Britain).economy.unwrap().base);
        let ceiling = charts.of(Britain).ceiling.unwrap();
        assert_eq!(base(id), ceiling.min(base(europe) + charts.pacific.british_east), "{id}");
    }
}

#[test]
fn no_marker_that_stands_in_for_the_pacific_has_been_drawn_and_what_it_took_is_back() {
    assert_none_in(WORLDS.map(|(id, _)| id), |_, now| {
        let drawn = now.markers.drawn.iter().filter(|(marker, _)| marker.is_for_europe_alone());
        let sunk = now.navy.iter().filter(|it| (it.nation, it.berth) == (Britain, Berth::Lost));
        drawn.map(|(marker, _)| marker.to_string()).chain(sunk.map(|it| format!("{it:?}"))).collect()
    });
}

// rule: 3.0
#[test]
fn a_free_deployment_moves_nothing_from_one_map_to_the_other() {
    let rules = Rc::new(ThirdReich::load(&data::embedded("world-1939")).unwrap());
    let mut game = Game::start(rules, Position { queue: vec![Britain], ..opening("world-1939") });
    while game.play.decision().is_none() {
        game.roll(&[1]);
    }
    let from_rangoon = |to| game.verdict(Action::Place { units: game.ids("P3114"), at: hex(to) });
    assert_eq!([from_rangoon("P2807"), from_rangoon("4128")], ["allowed", "3.0"]);
    let fleet = sailing::Target::Ships(flotilla(Britain, "3 SURF", "P2927"));
    let from_singapore = |to| game.verdict(Action::Sea(sea::Action::Send { force: fleet, to: hex(to) }));
    assert_eq!([from_singapore("P1213"), from_singapore("0731")], ["allowed", "3.0"]);
}
