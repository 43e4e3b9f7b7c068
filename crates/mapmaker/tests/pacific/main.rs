//! Checks Great Pacific War's committed map against its rulebook and the geography of the war.

mod land;
#[path = "../map/mod.rs"]
mod map;
mod ranges;
mod seas;

use map::{Map, hex};

const ARTWORK: &str = include_str!("../../../../public/maps/third-reich-pacific.svg");

#[test]
fn every_hex_is_listed_in_order() {
    let map = Map::pacific();
    assert!(map.grid().columns <= 99 && map.grid().rows <= 99);
    assert!(map.hexes.iter().map(|cell| cell.id).eq(map.grid().hexes()));
}

#[test]
fn the_rulebooks_cities_are_in_their_hexes() {
    let map = Map::pacific();
    for (city, number, country) in [
        ("Bombay", "1102", "India"),
        ("Padang", "2425", "Sumatra"),
        ("Batavia", "2633", "Java"),
        ("Palembang", "2730", "Sumatra"),
        ("Balikpapan", "3735", "Borneo"),
        ("Manila", "4926", "Philippines"),
    ] {
        assert_eq!(map.city(city), hex(number), "{city}");
        assert_eq!(map[hex(number)].country, country, "{city}");
        assert!(map[hex(number)].given.starts_with(city));
    }
    assert_eq!(map[hex("4926")].zones, ["South China Sea", "Sulu Sea"]);
}

#[test]
fn the_artwork_is_light_and_names_every_box() {
    assert!(ARTWORK.len() < 700_000, "{} bytes", ARTWORK.len());
    assert!(ARTWORK.contains(r#"id="key-jungle""#) && !ARTWORK.contains(" style="));
    for found in Map::pacific().boxes {
        assert!(ARTWORK.contains(&format!(">{}</text>", found.name)), "{}", found.name);
    }
}
