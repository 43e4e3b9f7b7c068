//! Cities, ports and fortresses.

use geography::LetteredHex as Hex;

use crate::map::{at, city, country, hexes, set, site};

/// Checks that each city is in its hex, as `Lisbon V8, Rome Y22`, and returns the hexes.
fn placed(cities: &str) -> std::collections::BTreeSet<Hex> {
    let place = |entry: &str| {
        let (name, hex) = entry.trim().rsplit_once(' ').expect("a name and a hex");
        assert_eq!(at(hex).text("city"), name);
        Hex::named(hex)
    };
    cities.split(',').map(place).collect()
}

// rule: 4.2
#[test]
fn the_cities_that_explain_the_grid_are_in_their_hexes() {
    placed("Lisbon V8, Marrakech EE2, Dublin H22, Rome Y22, Berlin L31, Helsinki D41, Moscow H47, Perma D61");
}

#[test]
fn each_front_has_fourteen_objectives() {
    let western =
        "Antwerp L25, Berlin L31, Birmingham J23, Bonn N26, Breslau O32, Budapest S30, Essen M27, Leipzig N29,
        London K23, Lyons S21, Manchester I24, Marseilles V19, Oslo C35, Paris O22";
    let eastern = "Astrakhan R50, Dnepropetrovsk Q41, Grozny U48, Kharkov O43, Krakow P33, Leningrad D44, Lvov P35,
        Maikop U43, Moscow H47, Riga H39, Smolensk J43, Stalingrad N49, Stockholm D38, Warsaw M35";
    let southern = "Alexandria LL28, Athens DD28, Baghdad HH42, Belgrade V29, Genoa U22, Gibraltar AA7, Istanbul Z33,
        Madrid V12, Malta GG19, Milan T23, Ploesti V33, Rome Y22, Suez MM30, Tripoli II17";
    for (front, cities) in [("western", western), ("eastern", eastern), ("mediterranean", southern)] {
        assert_eq!(hexes(|site| site.has("objective") && site.text("front") == front), placed(cities));
    }
}

// rule: 5.3
#[test]
fn each_capital_is_in_its_own_country() {
    let capitals = "germany Berlin, italy Rome, britain London, france Paris, russia Moscow, poland Warsaw,
        belgium Brussels, netherlands The Hague, luxembourg Luxembourg, denmark Copenhagen, norway Oslo,
        sweden Stockholm, finland Helsinki, hungary Budapest, rumania Bucharest, bulgaria Sofia, yugoslavia Belgrade,
        greece Athens, turkey Ankara, spain Madrid, portugal Lisbon, ireland Dublin, persia Tehran, baltic-states Riga,
        albania Tirane, libya Tripoli, morocco Rabat, algeria Algiers, tunisia Tunis, syria Damascus, egypt Cairo,
        palestine Jerusalem, transjordan Amman, iraq Baghdad";
    let seat = |entry: &str| {
        let (country, name) = entry.trim().split_once(' ').expect("a country and a city");
        assert_eq!(city(name).text("country"), country);
        city(name).id
    };
    assert_eq!(hexes(|site| site.has("capital")), capitals.split(',').map(seat).collect());
}

#[test]
fn the_colonies_without_a_capital_have_a_city() {
    for name in ["rhodes", "corsica", "kuwait", "cyprus", "malta", "gibraltar"] {
        assert!(country(name).into_iter().any(|hex| site(hex).has("city")), "{name}");
    }
}

// rule: 5.2
#[test]
fn the_added_ports_are_there() {
    placed("Suda Bay GG26, Famagusta GG34");
    for name in ["Helsinki", "Lisbon", "Oslo", "Salonika", "Suda Bay", "Famagusta"] {
        assert!(city(name).has("port"), "{name}");
    }
    assert_eq!(hexes(|site| site.has("small_port") && site.has("port")), set("GG19 GG26 GG34"));
    assert!(hexes(|site| site.has("port") && !site.has("city")).is_empty());
}

// rule: 4.53
#[test]
fn seven_capitals_are_ports() {
    let ports = ["Algiers", "Athens", "Helsinki", "Lisbon", "Oslo", "Stockholm", "Tripoli"].map(|name| city(name).id);
    assert_eq!(hexes(|site| site.has("capital") && site.has("port")), ports.into());
}

#[test]
fn the_lines_face_the_neighbouring_hexes_of_other_countries() {
    let kinds = [
        ("permanent", "AA7 GG19"),
        ("city", "D44 V38"),
        ("maginot", "P24 P25 Q24"),
        ("west_wall", "M27 N26 O26 P26 Q25"),
    ];
    for (kind, fortresses) in kinds {
        assert_eq!(hexes(|site| site.text("fortress") == kind), set(fortresses));
    }
    placed("Stuttgart P26, Frankfurt O26, Bonn N26, Essen M27");
    assert_eq!(hexes(|site| site.has("faces")), set("P24 P25 Q24 M27 N26 O26 P26 Q25"));
    for line in hexes(|site| site.has("faces")).into_iter().map(site) {
        let is_foreign = |&hex: &Hex| site(hex).is_land() && site(hex).text("country") != line.text("country");
        assert_eq!(
            set(&line.list("faces").join(" ")),
            line.id.neighbours().filter(is_foreign).collect(),
            "{}",
            line.id
        );
    }
}
