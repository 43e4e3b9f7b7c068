//! Sea zones and the off-map chart.

use std::collections::BTreeSet;

use crate::map::{Map, OffMapBox, Zone};

fn zone<'a>(map: &'a Map, name: &str) -> &'a Zone {
    map.sea_zones.iter().find(|zone| zone.name == name).unwrap_or_else(|| panic!("no zone is called {name}"))
}

fn off_map<'a>(map: &'a Map, name: &str) -> Option<&'a OffMapBox> {
    map.boxes.iter().find(|found| found.name == name)
}

#[test]
fn the_rulebooks_zones_are_there_with_their_trade() {
    let map = Map::pacific();
    for name in ["Arabian Sea", "Indian Ocean 1", "Gulf of Siam", "Yellow Sea", "East China Sea", "Central Atlantic"] {
        assert!(!zone(&map, name).trade.is_empty());
    }
    assert_eq!(zone(&map, "Java Sea").trade, [("Borneo".to_owned(), 1), ("Java".to_owned(), 1)].into());
    assert_eq!(zone(&map, "Indian Ocean 5").trade["Java"], 1);
    for territory in map.sea_zones.iter().flat_map(|zone| zone.trade.keys()) {
        assert!(map.countries.iter().any(|country| &country.name == territory), "{territory}");
    }
}

#[test]
fn every_zone_has_two_boxes_in_its_own_water() {
    let map = Map::pacific();
    assert_eq!(map.sea_zones.len(), 53);
    for zone in &map.sea_zones {
        assert_ne!(zone.control, zone.raiding);
        for hex in [zone.control.unwrap(), zone.raiding.unwrap()] {
            assert!(!map.is_land(hex) && map[hex].zones == [zone.name.as_str()], "{}", zone.name);
        }
    }
}

#[test]
fn adjacency_is_mutual_and_joins_the_ocean() {
    let map = Map::pacific();
    let mut reached = BTreeSet::from(["Java Sea"]);
    let mut frontier = vec!["Java Sea"];
    while let Some(name) = frontier.pop() {
        for next in &zone(&map, name).adjacent {
            assert!(zone(&map, next).adjacent.iter().any(|back| back == name), "{name} and {next}");
            frontier.extend(reached.insert(next).then_some(next.as_str()));
        }
    }
    let apart: Vec<_> = map.sea_zones.iter().map(|zone| &*zone.name).filter(|name| !reached.contains(name)).collect();
    assert_eq!(apart, ["Eastern Seaboard", "Western Atlantic", "Central Atlantic"]);
}

#[test]
fn no_ship_changes_zone_without_crossing_a_boundary_hex() {
    let map = Map::pacific();
    let open_sea = map.all(|cell| cell.terrain == "sea" && !cell.zones.is_empty());
    for &hex in &open_sea {
        for next in map.grid().neighbours(hex).filter(|next| open_sea.contains(next)) {
            assert!(map[hex].zones.iter().any(|zone| map[next].zones.contains(zone)), "{hex} and {next}");
        }
    }
}

#[test]
fn only_the_ports_of_boxes_may_lack_a_zone() {
    let map = Map::pacific();
    for hex in map.all(|cell| !cell.port.is_empty() && cell.zones.is_empty()) {
        assert!(map.boxes.iter().any(|found| found.hex == hex), "{hex}");
    }
}

#[test]
fn links_lead_to_zones_or_run_both_ways() {
    let map = Map::pacific();
    for from in &map.boxes {
        assert!(map.grid().neighbours(from.hex).all(|hex| !map.is_land(hex)), "{} can be walked to", from.name);
        assert!(!from.links.is_empty());
        for (to, distance) in &from.links {
            match off_map(&map, to) {
                Some(other) => assert_eq!(other.links[&from.name], *distance),
                None => assert_eq!(&zone(&map, to).name, to),
            }
        }
    }
    for name in ["US East Coast", "Britain", "Halifax", "Reykjavik", "Eastern Seaboard", "Western Atlantic"] {
        assert!(off_map(&map, name).is_some(), "{name}");
    }
}

#[test]
fn the_middle_east_leads_to_india_and_to_five_australian_boxes() {
    let map = Map::pacific();
    let links = &off_map(&map, "Middle East").unwrap().links;
    assert_eq!(links["Indian Ocean 4"], 3);
    let australia: Vec<_> = map.boxes.iter().filter(|found| map[found.hex].country == "Australia").collect();
    assert_eq!(australia.len(), 5);
    for found in australia {
        assert_eq!((links[&found.name], map[found.hex].zones.len()), (5, 1), "{}", found.name);
    }
}

#[test]
fn the_west_coast_faces_the_zones_that_it_may_assault() {
    let map = Map::pacific();
    for name in ["Bering Sea 1", "Bering Sea 2", "Hawaiian Islands", "Johnston Islands", "Phoenix Islands"] {
        assert!(off_map(&map, "US West Coast").unwrap().links.contains_key(name));
        assert!(!map.all(|cell| cell.beach && cell.zones.iter().any(|zone| zone == name)).is_empty(), "{name}");
    }
}
