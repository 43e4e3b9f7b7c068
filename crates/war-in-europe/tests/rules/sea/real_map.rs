//! Where ships get to on the shipped map.

use super::*;
use hexfront_war_in_europe::sea::{Lift, Passage, voyage};

/// The Axis holds all but the British Empire and these countries, and each side has all its shipping.
fn world(allied: &[Country]) -> Fixture {
    use Country::*;
    let mut fixture = Fixture::real_map().aligned(Nation::Italian, Some(Axis)).stock("Commonwealth naval-transport", 1);
    for country in [GreatBritain, Gibraltar, Malta, Egypt, Palestine].iter().chain(allied) {
        for hexes in fixture.map.countries[country].clone() {
            fixture = fixture.after(Event::Held { side: Some(Allies), hexes });
        }
    }
    fixture.stock("German naval-transport", 1)
}

/// Takes a place's name, or a hex's number.
#[track_caller]
fn locate(game: &Game, place: &str) -> Hex {
    game.now().map.find(place).unwrap_or_else(|| hex(place))
}

/// The shortest route that the phasing player's shipping can follow.
#[track_caller]
fn route(game: &Game, lift: Lift, from: &str, to: &str) -> Option<Vec<Hex>> {
    let (now, start) = (game.now(), locate(game, from));
    let passage = Passage::new(&now, now.player, lift);
    let ways =
        Ways::search(start, |from, _, to| (passage.admits(start) && passage.allows(start, from, to)).then_some((0, 1)));
    Some([vec![start], ways.path(locate(game, to))?].concat())
}

fn passes(game: &Game, route: Option<Vec<Hex>>, region: Region) -> bool {
    route.unwrap().iter().any(|&hex| game.now().map.region(region).contains(hex))
}

// rule: 7.4, 7.41, 7.46, 7.48
#[test]
fn allied_ships_reach_every_port_of_the_high_seas_and_the_mediterranean() {
    let game = world(&[]).sea_phase(Allies);
    let now = game.now();
    let reached =
        Passage::new(&now, Allies, Lift::Allied).shores_reached(vec![locate(&game, "London")], &mut HexSet::default());
    let is_open = |hex| {
        use Sea::*;
        !matches!(now.map.site(hex).sea, Some(Baltic | Adriatic | Black | Caspian))
    };
    let ports = now.map.hexes_of(|place| {
        place.port.is_some() && !["London", "Istanbul"].contains(&&*place.name) && is_open(place.hex)
    });
    let missed: Vec<_> = ports.filter(|hex| !reached.contains(hex)).map(|hex| now.map.name(hex)).collect();
    assert_eq!(missed, [""; 0]);
    assert!(passes(&game, route(&game, Lift::Allied, "Alexandria", "Suez"), Region::SuezCanal));
}

// rule: 7.16, 7.48
#[test]
fn suez_is_reached_round_the_cape_when_the_mediterranean_is_closed() {
    let game = world(&[]).hold(Axis, "A1425 E5425").sea_phase(Allies);
    let now = game.now();
    let reached = Passage::new(&now, Allies, Lift::Allied)
        .shores_reached(sea::ocean_edge(&now).collect(), &mut HexSet::default());
    assert_eq!(["Suez", "Liverpool", "D1825"].map(|port| reached.contains(&locate(&game, port))), [true, true, false]);
}

// rule: 7.10, 42.24
#[test]
fn italian_ships_reach_tunisia_libya_and_the_islands() {
    let game = world(&[]).sea_phase(Axis);
    for port in ["Tunis", "Tripoli", "Benghazi", "Palermo", "Cagliari", "Taranto", "Venice"] {
        assert!(route(&game, Lift::Italian, "Naples", port).is_some(), "{port}");
    }
    assert!(["E3716", "E5425", "Algiers"].iter().all(|port| route(&game, Lift::Italian, "Naples", port).is_none()));
}

/// Whether the unit that was added last can assault some beach within three hexes of a place.
#[track_caller]
fn can_land(fixture: Fixture, near: &str) -> bool {
    let game = fixture.stock("Commonwealth amphibious", 1).sea_phase(Allies);
    let now = game.now();
    let unit = now.units.last().unwrap();
    let from = unit.hex().map_or("A0110".into(), |hex| hex.to_string());
    let is_legal = |beach: Hex| {
        let route = route(&game, Lift::Allied, &from, &beach.to_string()).unwrap_or_default();
        game.verdict(Action::Sail(Voyage { units: vec![unit.id], route, kind: ASSAULT, escort: 0 })) == ALLOWED
    };
    locate(&game, near).within(3).filter(|&hex| !now.holds(Allies, hex) && voyage::is_beach(&now, hex)).any(is_legal)
}

// rule: 7.331, 7.37
#[test]
fn the_scenarios_great_landings_are_within_range() {
    let from = |scenario, port| Fixture::scenario(scenario).game_turn(1).unit(BRITISH, port);
    assert!(can_land(from("france-1944", "B2133"), "C1803"), "Normandy");
    assert!(can_land(from("france-1944", "D2812"), "Nice"), "Provence");
    assert!(can_land(from("italy", "D1017"), "Syracuse"), "Sicily");
    let sicily_is_taken = from("italy", "D2018").with(|position| {
        let is_defender = |unit: &&mut Unit| unit.nation() <= Nation::Italian && unit.hex().is_some();
        position.units.iter_mut().filter(is_defender).for_each(|unit| unit.at = Whereabouts::Dead);
    });
    assert!(can_land(sicily_is_taken.hold(Allies, "D2018"), "Salerno"), "Salerno");
    let torch = Fixture::scenario("north-africa").game_turn(1).date("1/12/42");
    let torch = torch.off_map(BRITISH, Whereabouts::AtSea { turn: 1 });
    assert!(can_land(torch.clone(), "Casablanca") && can_land(torch, "Oran"), "Torch");
}

// rule: 7.332
#[test]
fn genoa_is_no_beach_but_the_coast_south_of_bergen_is() {
    let game = world(&[]).sea_phase(Allies);
    assert_eq!(["C2428", "B5519"].map(|at| voyage::is_beach(&game.now(), hex(at))), [false, true]);
}

// rule: 7.42, 7.6
#[test]
fn german_ships_cross_the_baltic_and_take_the_kiel_canal() {
    let game = world(&[]).sea_phase(Axis);
    for port in ["Konigsberg", "Helsinki", "Riga", "G3307", "Oulu", "Oslo", "Kiel"] {
        assert!(route(&game, Lift::GermanBaltic, "Stettin", port).is_some(), "{port}");
    }
    assert!(passes(&game, route(&game, Lift::German, "Stettin", "Hamburg"), Region::KielCanal));
}

// rule: 7.46, 7.5, 7.52, Y01.0
#[test]
fn black_sea_ships_reach_sevastopol_and_pass_the_turkish_straits_only_for_their_holder() {
    let game = world(&[]).sea_phase(Axis);
    for port in ["H2021", "Odessa", "Batum", "Rostov", "Athens"] {
        assert!(route(&game, Lift::BlackSea, "Novorossisk", port).is_some(), "{port}");
    }
    for strait in [Region::Bosporus, Region::Dardanelles] {
        assert!(passes(&game, route(&game, Lift::BlackSea, "H2021", "Athens"), strait));
    }
    assert_eq!(route(&world(&[]).neutral("H0529").sea_phase(Axis), Lift::BlackSea, "H2021", "Athens"), None);
}

// rule: 7.46
#[test]
fn the_straits_of_messina_need_both_their_shores() {
    let length = |game: Game| route(&game, Lift::Italian, "Naples", "Taranto").unwrap().len();
    assert!(length(world(&[]).sea_phase(Axis)) < length(world(&[]).hold(Allies, "D2621").sea_phase(Axis)));
}

// rule: 7.61, 44.14
#[test]
fn the_northern_ports_are_all_on_the_map() {
    let game = world(&[]).players(&[Axis, Soviet]).sea_phase(Soviet);
    for name in places::ICEBOUND {
        assert!(game.now().map.places.values().any(|it| it.name.starts_with(name) && it.port.is_some()), "{name}");
    }
    assert!(route(&game, Lift::WhiteSea, "Murmansk", "Archangel").is_some());
    assert!(route(&game, Lift::Caspian, "H5823", "Baku").is_some());
    assert!(
        ["Tallinn", "Copenhagen", "Kristiansand", "Bordeaux", "Berlin"].iter().all(|it| game
            .now()
            .map
            .find(it)
            .is_some())
    );
}
