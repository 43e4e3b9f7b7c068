//! Countries, provinces, places and terrain.

use crate::map::Map;

#[test]
fn there_are_28_objectives_and_dutch_harbor() {
    let map = Map::pacific();
    assert_eq!(map.all(|cell| cell.objective).len(), 28);
    assert!(map.all(|cell| (cell.objective || cell.capital) && cell.city.is_empty()).is_empty());
    assert_eq!(map.all(|cell| cell.limited_objective), [map.city("Dutch Harbor")].into());
}

#[test]
fn the_known_values_hold() {
    let map = Map::pacific();
    for (name, brps) in [("Japan", 65), ("Manchukuo", 20), ("Java", 9), ("Sumatra", 1), ("USSR", 20), ("Mongolia", 0)] {
        assert_eq!(map.countries.iter().find(|country| country.name == name).unwrap().brps, brps, "{name}");
    }
    let income = |owner: &str| -> u32 {
        map.countries.iter().filter(|country| country.owner == owner).map(|country| country.brps).sum()
    };
    assert_eq!(income("Dutch East Indies"), 19);
    assert_eq!(income("France"), 2);
    assert!(income("Britain") >= 25);
}

#[test]
fn every_country_has_land_that_holds_its_keys() {
    let map = Map::pacific();
    for country in &map.countries {
        let land = map.all(|cell| cell.country == country.name);
        assert!(!land.is_empty() && land.is_superset(&country.keys), "{}", country.name);
    }
    assert!(map.all(|cell| cell.country.is_empty() != (cell.terrain == "sea")).is_empty());
    assert!(map.all(|cell| cell.country.is_empty() != cell.landmass.is_empty()).is_empty());
}

#[test]
fn india_and_australia_fall_with_all_their_cities() {
    let map = Map::pacific();
    for (name, count) in [("India", 7), ("Australia", 8)] {
        let cities = map.all(|cell| cell.country == name && !cell.city.is_empty());
        assert_eq!(cities.len(), count);
        assert_eq!(map.countries.iter().find(|country| country.name == name).unwrap().keys, cities);
    }
}

#[test]
fn provinces_share_out_china_and_manchukuo() {
    let map = Map::pacific();
    for country in map.countries.iter().filter(|country| ["China", "Manchukuo"].contains(&&*country.name)) {
        assert!(map.all(|cell| cell.country == country.name && cell.regions.len() != 1).is_empty());
        let mut brps = 0;
        for province in &map.regions {
            let hexes = map.region(&province.name);
            if hexes.iter().any(|&hex| map[hex].country == country.name) {
                let capitals = hexes.iter().copied().filter(|&hex| map[hex].capital);
                assert!(capitals.eq(province.keys.iter().copied()), "{}", province.name);
                let is_seatless = ["Chinghai", "Suiyuen", "Anwhei"].contains(&&*province.name);
                assert_eq!(province.keys.len(), usize::from(!is_seatless), "{}", province.name);
                assert_eq!(province.owner.is_empty(), country.name == "Manchukuo");
                let joined = map.reach(*hexes.first().unwrap(), |hex| hexes.contains(&hex));
                assert_eq!(joined, hexes, "{} is in pieces", province.name);
                brps += province.brps;
            }
        }
        assert_eq!(brps, country.brps);
    }
}

#[test]
fn armies_can_march_where_they_did() {
    let map = Map::pacific();
    for (from, to, countries) in [
        ("Bangkok", "Singapore", &["Siam", "Malaya"][..]),
        ("Bangkok", "Imphal", &["Siam", "Burma", "India"]),
        ("Pusan", "Hanoi", &["Chosen", "Manchukuo", "China", "Indo-China"]),
        ("Vladivostok", "Chita", &["USSR"]),
        ("Kagoshima", "Sapporo", &["Japan"]),
        ("Aparri", "Legaspi", &["Philippines"]),
        ("Buna", "Port Moresby", &["Papua"]),
        ("Darwin", "Townsville", &["Australia"]),
    ] {
        let reach = map.reach(map.place(from), |hex| countries.contains(&&*map[hex].country));
        assert!(reach.contains(&map.place(to)), "{from} to {to}");
    }
    let mainland = map.reach(map.city("Peking"), |_| true);
    assert_eq!(mainland, map.all(|cell| cell.landmass == "asia"));
    for island in ["Colombo", "Palembang", "Hoihow", "Taihoku", "Toyohara", "Tokyo"] {
        assert!(!mainland.contains(&map.city(island)), "{island}");
    }
}

#[test]
fn redeployment_corridors_avoid_mountain_and_desert() {
    let map = Map::pacific();
    for (from, to) in [("Bombay", "Calcutta"), ("Vladivostok", "Blagoveshchensk"), ("Harbin", "Shanghai")] {
        let reach = map.reach(map.city(from), |hex| !["mountain", "desert"].contains(&&*map[hex].terrain));
        assert!(reach.contains(&map.city(to)), "{from} to {to}");
    }
}

#[test]
fn the_yangtze_carries_supply_from_the_sea_to_chungking() {
    let map = Map::pacific();
    let on_river = |hex| map.hexsides["river"].iter().any(|side| side.contains(&hex));
    let banks = map.reach(map.city("Chungking"), on_river);
    assert!(
        banks.iter().any(|&hex| map[hex].zones.iter().any(|zone| zone == "East China Sea" || zone == "Yellow Sea"))
    );
}

#[test]
fn every_kind_of_ground_and_harbour_appears() {
    let map = Map::pacific();
    for terrain in ["clear", "jungle", "mountain", "swamp", "desert"] {
        assert!(map.all(|cell| cell.terrain == terrain).len() > 5, "{terrain}");
    }
    for shipyard in ["Kure", "Yokohama", "Pearl Harbor", "Sydney"] {
        assert_eq!(map[map.place(shipyard)].port, "shipyard");
    }
    assert!(map[map.city("Singapore")].fortress && !map.all(|cell| cell.narrows).is_empty());
    assert!(map.all(|cell| cell.beach && cell.terrain == "mountain").is_empty());
}
