//! Checks War in Europe's committed map against its rulebook, and against what any map of Europe must be.

mod given;
mod map;

use geography::{HexSet, SheetHex};

use crate::map::{MAP, Place, flood, hexes, union};

const ARTWORK: &str = include_str!("../../../../public/maps/war-in-europe.svg");

#[track_caller]
fn assert_within(some: &HexSet, all: &HexSet, what: &str) {
    let mut strays = some.clone();
    strays.remove_all(all);
    assert!(strays.is_empty(), "not {what}: {strays}");
}

fn places(wanted: impl Fn(&Place) -> bool) -> HexSet {
    MAP.places.iter().filter(|place| wanted(place)).map(|place| place.hex).collect()
}

#[test]
fn every_named_place_is_in_its_hex() {
    for (hex, name) in given::PLACES.split(',').filter_map(|place| place.trim().split_once(' ')) {
        assert_eq!(MAP.hex_of(name), SheetHex::named(hex), "{name}");
    }
}

#[test]
fn every_hex_is_water_or_in_one_country() {
    let parts = || MAP.countries.values().chain([&MAP.terrain["sea"], &MAP.terrain["lake"]]).flatten();
    assert_eq!((parts().map(HexSet::len).sum(), union(parts()).len()), (18_221, 18_221));
}

#[test]
fn the_printed_set_ups_stand_in_their_countries() {
    assert_within(&hexes(given::LAND), &MAP.land(), "land");
    for (country, set_up) in given::SET_UPS {
        assert_within(&hexes(set_up), &union(&MAP.countries[country]), country);
    }
}

#[test]
fn the_start_lines_part_the_set_ups() {
    for (name, behind, before) in given::START_LINES {
        let (held, mut rest) = (MAP.region(name), MAP.land());
        rest.remove_all(&held);
        assert_within(&hexes(behind), &held, name);
        assert_within(&hexes(before), &rest, &format!("facing {name}"));
    }
}

#[test]
fn the_centres_are_as_many_as_the_rules_say() {
    let personnel = places(|place| place.personnel);
    assert_eq!((personnel.len(), places(|place| place.placement).len()), (18, 18));
    assert_eq!(places(|place| place.manufacturing).len(), 22);
    for (line, lost) in [("Soviet 1941", 0), ("Soviet 1942", 6), ("Soviet 1943", 7), ("Soviet 1944", 2)] {
        let held = MAP.region(line);
        assert_eq!(personnel.iter().filter(|&hex| !held.contains(hex)).count(), lost, "{line}");
    }
    for (country, count) in [("Rumania", 5), ("USSR", 5), ("Sweden", 2), ("Iraq", 2), ("Turkey", 1)] {
        let land = union(&MAP.countries[country]);
        let centres = MAP.places.iter().filter(|place| land.contains(place.hex));
        assert_eq!(centres.map(|place| place.resources).sum::<u8>(), count, "{country}");
    }
}

#[test]
fn hexsides_join_land_and_rails_cross_no_water() {
    let (land, rails) = (MAP.land(), MAP.rails());
    for &(a, b) in MAP.sides(&["river", "sea", "lake", "blocked", "crossing", "waterway"]).union(&rails) {
        assert!(a.touches(b) && land.contains(a), "{a}/{b}");
    }
    assert!(rails.is_disjoint(&MAP.sides(&["sea", "lake"])));
    assert!(MAP.sides(&["crossing"]).is_disjoint(&MAP.sides(&["river", "sea", "lake", "blocked"])));
}

#[test]
fn only_crossings_lead_over_the_straits() {
    let (dry, ferried) = (MAP.walk("Paris", &["sea", "lake", "crossing"]), MAP.walk("Paris", &["sea", "lake"]));
    for name in ["Palermo", "Copenhagen"] {
        assert!(!dry.contains(MAP.hex_of(name)) && ferried.contains(MAP.hex_of(name)), "{name}");
    }
    for name in ["London", "Dublin", "Cagliari", "Ajaccio", "Malta", "Rhodes", "Canea"] {
        assert!(!ferried.contains(MAP.hex_of(name)), "{name}");
    }
    assert!(!MAP.walk("London", &["sea"]).contains(MAP.hex_of("Belfast")));
    assert!(!MAP.walk("Ajaccio", &["sea"]).contains(MAP.hex_of("Cagliari")));
    assert!(!MAP.walk("Copenhagen", &["sea", "crossing"]).contains(MAP.hex_of("Malmo")));
}

#[test]
fn africa_is_joined_to_asia_only_across_the_canal() {
    let mut africa = MAP.walk("Tangiers", &["sea", "lake", "waterway"]);
    assert!(africa.contains(MAP.hex_of("Suez")));
    africa.remove_all(&MAP.region("Africa"));
    assert!(africa.is_empty(), "{} hexes beyond it", africa.len());
}

#[test]
fn every_port_reaches_the_open_sea() {
    let none = HexSet::default();
    let (ocean, caspian) = (MAP.sail("Lisbon", &none), MAP.sail("Baku", &none));
    assert!(!ocean.contains(MAP.hex_of("Baku")));
    let afloat = union([&ocean, &caspian]);
    assert_within(&places(|place| place.port.is_some()), &afloat, "reached");
    assert_within(&union(&MAP.terrain["sea"]), &afloat, "reached");
}

#[test]
fn ships_pass_between_seas_only_by_the_straits_and_canals() {
    let cases = [
        ("Odessa", "Athens", MAP.region("Bosporus"), false),
        ("Odessa", "Athens", MAP.region("Dardanelles"), false),
        ("Alexandria", "Suez", MAP.region("Suez Canal"), false),
        ("Lisbon", "Malaga", hexes("A1224 A1325"), false),
        ("Danzig", "London", union([&MAP.region("Kiel Canal"), &MAP.region("Kattegat")]), false),
        ("Danzig", "London", MAP.region("Kiel Canal"), true),
        ("Danzig", "London", MAP.region("Kattegat"), true),
        ("Hamburg", "London", MAP.region("Kiel Canal"), true),
        ("Le Havre", "Hull", hexes("C2502 C2601 C2603 C2704"), true),
    ];
    for (from, to, closed, is_open) in cases {
        assert_eq!(MAP.sail(from, &closed).contains(MAP.hex_of(to)), is_open, "{from} to {to} without {closed}");
    }
}

#[test]
fn genoa_is_no_beach_but_the_hex_south_of_bergen_is() {
    let (sea, genoa) = (union(&MAP.terrain["sea"]), MAP.hex_of("Genoa"));
    assert!(!genoa.neighbours().iter().any(|&next| sea.contains(next)));
    assert_within(&hexes("B5418-19"), &sea, "sea");
    assert_within(&hexes("B5519"), &union(&MAP.seas["high_seas"]), "coastal");
    assert!(!union(&MAP.terrain["mountain"]).contains(SheetHex::named("B5519")));
}

#[test]
fn the_railways_join_the_hexes_that_the_rules_name() {
    let rails = MAP.rails();
    let net = |name| flood(MAP.hex_of(name), |a, b| rails.contains(&(a, b)));
    let continent = net("Berlin");
    assert_within(&hexes(given::RAILS), &continent, "on the railway");
    assert_within(&places(|place| place.personnel || place.placement || place.manufacturing), &continent, "served");
    for sheet in ['G', 'H'] {
        let exits = continent.iter().filter(|hex| matches!(hex.number(), Some((letter, 61, _)) if letter == sheet));
        assert!(exits.count() >= 2, "{sheet}");
    }
    let apart = ["London", "Dublin", "Cagliari", "Tunis", "Tripoli", "Benghazi"].map(net);
    assert_within(&rails.iter().map(|&(hex, _)| hex).collect(), &union(apart.iter().chain([&continent])), "joined");
}

#[test]
fn the_artwork_keeps_to_its_budget() {
    assert!(ARTWORK.len() <= 1_500_000, "{} bytes", ARTWORK.len());
    let elements = ARTWORK.matches('<').count() - ARTWORK.matches("</").count();
    assert!(elements <= 1_500, "{elements} elements");
    assert!(!ARTWORK.contains(" style="));
}
