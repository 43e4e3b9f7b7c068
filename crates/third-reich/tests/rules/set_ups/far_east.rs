//! The Pacific half of each opening, against what the rules let slip of it.

use itertools::Itertools;

use super::*;

/// 14.83
#[test]
fn every_required_garrison_is_in_place() {
    assert_none_in(with_the_pacific(), |_, now| {
        let majors = Nations::ALL.majors().filter(|&it| now.stands(it));
        let lines = majors.flat_map(|it| economy::income::statement(now, it));
        lines.map(|(line, _)| line).filter(|line| line.contains("garrison")).collect()
    });
}

/// 23.43
#[test]
fn until_it_has_grown_the_american_base_is_the_sum_of_its_entry_boxes() {
    for id in ["pacific-1939", "pacific-1941", "world-1939", "world-1942"] {
        let now = load(id).situation(&load(id).scenario.position);
        let at_war = |theatre| now.charts.pacific.us_entry[&theatre].last().copied();
        let levels = Theatre::BOTH.into_iter().filter(|&it| now.map.has(it)).map(|it| now.us_level(it).or(at_war(it)));
        let sum: i32 = levels.flatten().map(|level| level.base).sum();
        assert_eq!(now.power(UnitedStates).economy.unwrap().base, sum, "{id}");
    }
}

// rule: 25.21
#[test]
fn both_chinas_fight_japan_under_their_patrons_and_the_war_is_limited_only_in_1939() {
    for id in with_the_pacific() {
        let now = load(id).situation(&load(id).scenario.position);
        assert_eq!(now.pacific.limited_war, now.turn.year == 1939, "{id}");
        for (faction, patron) in [(NationalistChina, UnitedStates), (CommunistChina, Ussr)] {
            let (power, income) = (now.power(faction), economy::income::statement(&now, faction));
            assert!(power.enemies.contains(Japan) && power.controller == Some(patron), "{faction} in {id}");
            let is_intact = power.economy.unwrap().base == economy::income::total(&income);
            assert_eq!(is_intact, (id, faction) != ("world-1944", NationalistChina), "{faction} in {id}");
        }
    }
}

/// 25.6
#[test]
fn only_the_6th_and_7th_armies_of_the_nationalists_have_a_stronger_side() {
    for id in ["pacific-1939", "pacific-1941"] {
        let units = opening(id).units.into_iter().filter(|it| it.nation == NationalistChina && it.back.is_some());
        assert_eq!(units.map(|it| it.to_string()).collect_vec(), ["1-2 INF 6", "1-2 INF 7"]);
    }
}

/// 13.72
#[test]
fn each_kind_of_unit_that_breaks_down_has_two_divisions_off_the_map() {
    let units = opening("world-1939").units;
    for (nation, origin, divisions) in [
        (UnitedStates, None, "2-6 ARM, 1-4 INF, 1-3 PARA, 2-4 MAR"),
        (Britain, None, "2-5 ARM, 1-4 INF, 1-3 PARA"),
        (Britain, Some(Origin::India), "1-4 INF"),
        (Britain, Some(Origin::Anzac), "2-5 ARM, 1-4 INF"),
        (Japan, None, "1-3 INF, 1-5 ARM"),
    ] {
        let own = || units.iter().filter(|it| (it.nation, it.origin) == (nation, origin));
        for face in divisions.split(", ").map(|face| face.parse::<Face>().unwrap()) {
            let halves = |it: &Unit| !it.division && Face { strength: it.front.strength / 2, ..it.front } == face;
            let spares = own().filter(|it| it.division && it.front == face && it.hex().is_none());
            assert!(own().any(halves) && spares.count() >= 2, "{nation} {origin:?} {face}");
        }
    }
}

#[test]
fn forces_are_those_that_the_variants_and_markers_call_for() {
    for position in PACIFIC.map(opening) {
        let afloat = |ship| position.navy.afloat(Japan, ship);
        assert!(afloat(Ship::Surf) >= 18 && afloat(Ship::Cv) >= 4, "24.5");
        let is_pooled = |nation, origin, face: &str| {
            let mut pool = position.units.iter().filter(|it| matches!(it.place, Place::Pool | Place::PoolFrom(_)));
            pool.any(|it| (it.nation, it.origin) == (nation, origin) && it.front.to_string() == face)
        };
        assert!(is_pooled(Japan, None, "3-5 ARM"), "24.6");
        assert!(is_pooled(Britain, Some(Origin::Anzac), "3-4 INF"), "AIF");
        let trains = position.navy.iter().filter(|it| it.ship == Ship::Train);
        let fleets = trains.filter(|it| matches!(it.berth, Berth::PoolFrom(_))).map(|it| it.nation);
        assert_eq!(fleets.collect::<Nations>(), Nations::of(&[Britain, UnitedStates]), "13.3");
    }
}

/// 13.82
#[test]
fn reykjavik_is_british_unless_denmark_stands() {
    for id in with_the_pacific() {
        let holder = load(id).situation(&load(id).scenario.position).controller(hex("P2954"));
        assert_eq!(holder, Some(if id == "world-1939" { Denmark } else { Britain }), "{id}");
    }
}

// rule: 1.1
#[test]
fn every_major_has_a_seat_among_up_to_four_players_in_the_pacific_and_six_in_the_world() {
    for (id, most) in [("pacific-1939", 4), ("world-1939", 6)] {
        let mut rules = ThirdReich::load(&data::embedded(id)).unwrap();
        for (players, option) in (3..).zip([THREE_PLAYERS, FOUR_PLAYERS, FIVE_PLAYERS, SIX_PLAYERS]) {
            let seats = rules.seat(&[option.to_owned()].into()).ok().map(|()| rules.seats().len());
            assert_eq!((seats, rules.vet()), ((players <= most).then_some(players), Ok(())), "{id}");
        }
    }
}
