//! Checks Third Reich's committed Europe map against what its rulebook says of the printed one.

mod map;

use std::collections::BTreeSet;

use geography::Hex;
use map::{Map, hex, hexes};

// rule: 6.21, 9.44, 12.7, 14.92, 15.32, 17.7, 18.42, 21.2, 26.71, 26.95, 26.124, 28.31, 28.33
#[test]
fn named_cities_are_in_their_hexes() {
    let map = Map::load();
    for (city, number, country) in [
        ("Athens", "3024", "Greece"),
        ("Belfast", "0314", "Britain"),
        ("Cagliari", "1927", "Italy"),
        ("Danzig", "1810", "Danzig"),
        ("Diyarbakir", "4318", "Turkey"),
        ("Gdynia", "1811", "Poland"),
        ("Gorki", "2901", "USSR"),
        ("Grozny", "4110", "USSR"),
        ("Kiev", "2711", "USSR"),
        ("Leningrad", "2103", "USSR"),
        ("Maikop", "3712", "USSR"),
        ("Malta", "2530", "Malta"),
        ("Narvik", "1301", "Norway"),
        ("Ploesti", "2817", "Romania"),
        ("Suez", "4227", "Egypt"),
        ("The Hague", "1015", "Netherlands"),
    ] {
        assert_eq!(map.city(city), hex(number), "{city}");
        assert_eq!(map[hex(number)].country, country, "{city}");
    }
    assert!(map.city("Minsk").touches(hex("2409")));
}

// rule: 14.93, 18.8, 19.11, 28.31
#[test]
fn other_named_hexes_are_in_their_countries() {
    let map = Map::load();
    for (country, numbers) in [
        ("Britain", "0409 0414"),
        ("France", "0917 1017 1118 1218"),
        ("Germany", "1313 1314 1412 1413"),
        ("Egypt", "4127 4226 4327 4328"),
        ("Turkey", "3120 3219 3220 3319"),
        ("USSR", "2409 2609 2610 2611 2709 2710 2712 2808 2809 2810 2811 4510"),
        ("Syria", "4320"),
        ("Iraq", "4616"),
    ] {
        for hex in hexes(numbers) {
            assert_eq!(map[hex].country, country, "{hex}");
        }
    }
}

// rule: 9.11
#[test]
fn the_line_of_1941_follows_the_edge_of_eastern_poland() {
    let map = Map::load();
    let east = map.region("Eastern Poland");
    assert!(hexes("2209 2310 2311 2312 2412 2413").is_subset(&east));
    for west in hexes("2110 2210 2211 2212 2313") {
        assert!(!east.contains(&west) && east.iter().any(|&next| map.walks(west, next)), "{west}");
    }
}

// rule: 9.39
#[test]
fn two_romanian_mountains_face_bessarabia_with_no_river_between() {
    let map = Map::load();
    let mut facing = BTreeSet::new();
    for mountain in hexes("2715 2815") {
        assert_eq!((&*map[mountain].terrain, &*map[mountain].country), ("mountain", "Romania"));
        for next in map.region("Bessarabia").into_iter().filter(|next| next.touches(mountain)) {
            assert_eq!(map.hexside(mountain, next), None);
            facing.insert(next);
        }
    }
    assert_eq!(facing.len(), 3);
    assert!(facing.contains(&map.city("Cernauti")) && facing.contains(&map.city("Chisinau")));
}

// rule: 17.2, 17.21, 17.3, 17.42, 17.6, 21.9
#[test]
fn regions_have_the_hexes_and_cities_that_the_rules_count() {
    let map = Map::load();
    for (region, size) in [("Slovenia", 2), ("Banat", 2), ("Ruthenia", 2), ("Masovia", 4), ("Südtirol", 1)] {
        assert_eq!(map.region(region).len(), size, "{region}");
    }
    for (region, cities) in [("Eastern Poland", 3), ("Bessarabia", 2)] {
        assert_eq!(map.region(region).into_iter().filter(|&hex| !map[hex].city.is_empty()).count(), cities);
    }
    assert_eq!(map.region("Kosovo"), hexes("2621"));
    assert_eq!(map.region("Rhineland"), hexes("1316 1317 1416 1417 1518 1519"));
}

// rule: 19.9, 27.2, 27.5
#[test]
fn there_are_42_objectives_and_four_limited_ones() {
    let map = Map::load();
    assert_eq!(map.all(|cell| cell.objective && !cell.city.is_empty()).len(), 42);
    assert_eq!(map.all(|cell| cell.objective && cell.country == "France").len(), 3);
    let limited = ["Slovenia", "Südtirol", "Corsica", "Turkish Straits"].into_iter().flat_map(|name| map.region(name));
    assert_eq!(map.all(|cell| cell.limited_objective), limited.collect());
}

// rule: 14.62, 26.7, 26.8
#[test]
fn countries_hold_their_capitals_and_keys() {
    let map = Map::load();
    for country in &map.countries {
        let capitals = map.all(|cell| cell.country == country.name && cell.capital);
        let expected = match &*country.name {
            "Switzerland" => 2,
            "Iran" | "Arabia" => 0,
            _ => 1,
        };
        assert_eq!(capitals.len(), expected, "{}", country.name);
        if country.name == "Turkey" {
            assert_eq!(country.keys, map.all(|cell| cell.country == "Turkey" && !cell.city.is_empty()));
        } else if country.brps > 0 {
            assert_eq!(country.keys, capitals, "{}", country.name);
        }
    }
    let french = map.countries.iter().filter(|country| country.owner == "France");
    assert_eq!(french.map(|colony| colony.brps).sum::<u32>(), 18);
}

// rule: 8.1
#[test]
fn no_land_path_reaches_an_island() {
    let map = Map::load();
    let on_foot = |city: &str| map.reach(map.city(city), |_| true);
    assert_eq!(on_foot("London"), map.all(|cell| cell.landmass == "britain"));
    assert_eq!(on_foot("Dublin"), map.all(|cell| cell.country == "Ireland" || cell.city == "Belfast"));
    assert_eq!(on_foot("Cagliari"), map.region("Sardinia"));
    assert_eq!(on_foot("Ajaccio"), map.region("Corsica"));
    for city in ["Malta", "Rhodes"] {
        assert_eq!(on_foot(city).len(), 1, "{city}");
    }
    let calabria = hex("2528");
    assert_eq!(map.reach(map.city("Palermo"), |hex| hex != calabria), map.region("Sicily"));
    assert_eq!(map.hexside(map.city("Messina"), calabria), Some("strait"));
    assert!(map.region("Sicily").iter().all(|&hex| hex == map.city("Messina") || !map.walks(hex, calabria)));
}

#[test]
fn narrow_waters_part_the_countries_on_their_shores() {
    let map = Map::load();
    for (one, other) in [
        ("Sweden", "Denmark"),
        ("Sweden", "Germany"),
        ("Norway", "Denmark"),
        ("Finland", "Estonia"),
        ("Italy", "Albania"),
        ("Gibraltar", "Spanish Morocco"),
        ("Spain", "Spanish Morocco"),
    ] {
        let far_shore = map.all(|cell| cell.country == other);
        for hex in map.all(|cell| cell.country == one) {
            assert!(far_shore.iter().all(|&next| !map.walks(hex, next)), "{hex} leads from {one} to {other}");
        }
    }
}

#[test]
fn the_continents_meet_only_where_they_should() {
    let map = Map::load();
    let outside = |city: &str, barred: &str| map.reach(map.city(city), |hex| map[hex].country != barred);
    assert!(!outside("Stockholm", "USSR").contains(&map.city("Berlin")));
    assert!(!outside("Tunis", "Egypt").contains(&map.city("Berlin")));
    for hex in map.all(|cell| cell.landmass == "africa") {
        for next in map.grid().neighbours(hex).filter(|&next| map.walks(hex, next) && map[next].landmass != "africa") {
            assert_eq!(map.hexside(hex, next), Some("canal"), "{hex} to {next}");
        }
    }
    let crimea = map.reach(map.city("Sevastopol"), |hex| !hexes("3213 3513").contains(&hex));
    assert_eq!(crimea, map.region("Crimea"));
}

// rule: 7.12, 7.22, 26.61
#[test]
fn redeployment_corridors_avoid_mountain_and_desert() {
    let map = Map::load();
    for (from, to, through) in [
        ("Milan", "Taranto", &["Italy"][..]),
        ("Tripoli", "Tobruk", &["Libya"]),
        ("Stockholm", "Bergen", &["Sweden", "Norway"]),
        ("Berlin", "Rome", &["Germany", "Italy"]),
        ("Berlin", "Ploesti", &["Germany", "Hungary", "Romania"]),
        ("Moscow", "Baku", &["USSR"]),
        ("Casablanca", "Suez", &["Morocco", "Algeria", "Tunisia", "Libya", "Egypt"]),
    ] {
        let open = |hex| through.contains(&&*map[hex].country) && !matches!(&*map[hex].terrain, "mountain" | "desert");
        assert!(map.reach(map.city(from), open).contains(&map.city(to)), "{from} to {to}");
    }
}

// rule: 11.91, 12.7, 13.4
#[test]
fn distances_match_the_examples() {
    let map = Map::load();
    let naples = map.city("Naples");
    assert_eq!(naples.distance(map.city("Rome")), 2);
    assert_eq!(naples.distance(map.city("Taranto")), 2);
    assert!(naples.distance(map.city("Cagliari")) <= 4);
    assert!(map.city("Rome").distance(hex("1827")) <= 8);
    assert!(map[hex("1827")].beach && map[hex("1826")].terrain == "mountain");
    let denmark = map.all(|cell| cell.country == "Denmark");
    assert_eq!(denmark.iter().map(|hex| hex.distance(map.city("Oslo"))).min(), Some(2));
}

// rule: 6.1, 6.21, 6.22, 7.22, 12.41
#[test]
fn ports_are_on_their_sea_zones() {
    let map = Map::load();
    assert_eq!(map[hex("0409")].zones, ["Norwegian Sea", "North Sea"]);
    for (city, zones) in [
        ("Athens", &["Aegean"][..]),
        ("Kiel", &["North Sea", "Baltic"]),
        ("Taranto", &["Central Mediterranean"]),
        ("Tripoli", &["Central Mediterranean"]),
        ("Tobruk", &["Eastern Mediterranean"]),
        ("Beirut", &["Eastern Mediterranean"]),
        ("Cagliari", &["Western Mediterranean"]),
    ] {
        assert!(!map[map.city(city)].port.is_empty(), "{city}");
        assert_eq!(map[map.city(city)].zones, zones, "{city}");
    }
    assert_eq!(map[map.city("Gdynia")].zones, ["Baltic"]);
}

// rule: 6.1
#[test]
fn adjacent_zones_share_a_boundary_hex_and_name_each_other() {
    let map = Map::load();
    for zone in &map.sea_zones {
        for other in map.sea_zones.iter().filter(|other| zone.adjacent.contains(&other.name)) {
            assert!(other.adjacent.contains(&zone.name), "{} and {}", zone.name, other.name);
            assert!(!map.all(|cell| cell.zones.contains(&zone.name) && cell.zones.contains(&other.name)).is_empty());
        }
    }
}

// rule: 6.22
#[test]
fn the_canals_touch_the_hexes_that_control_them() {
    let map = Map::load();
    let banks: BTreeSet<_> = map.hexsides["canal"].iter().flatten().copied().collect();
    assert_eq!(banks, hexes("1313 1314 1412 1413 4127 4226 4227 4327 4328"));
}

// rule: 22.41
#[test]
fn the_baltic_freezes_down_to_the_named_hexes() {
    let map = Map::load();
    for hex in hexes("1506 1606 1707 1806 1907 2007") {
        assert!(map[hex].ice && map[hex].zones == ["Baltic"], "{hex}");
        assert!(!map[Hex::new(hex.column, hex.row + 1)].ice, "south of {hex}");
    }
    assert!(map[map.city("Leningrad")].ice);
}

#[test]
fn every_hex_is_listed_and_no_hexside_twice() {
    let map = Map::load();
    assert!(map.hexes.iter().map(|cell| cell.id).eq(map.grid().hexes()));
    let sides: Vec<_> = map.hexsides.values().flatten().collect();
    assert_eq!(sides.iter().collect::<BTreeSet<_>>().len(), sides.len());
    assert!(sides.iter().all(|&&[a, b]| a < b && a.touches(b) && map.is_land(a) && map.is_land(b)));
}

#[test]
fn the_artwork_is_light_and_passes_a_strict_content_security_policy() {
    let svg = include_str!("../../../public/maps/third-reich-europe.svg");
    assert!(svg.len() < 460_000);
    for banned in ["<style", " style=", "<script", "filter", "href", "url("] {
        assert!(!svg.contains(banned), "{banned}");
    }
}
