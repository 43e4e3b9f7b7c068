//! Where ships may go.

use geography::LetteredHex as Hex;

use crate::map::{MAP, at, city, hexes, reach, sails, set, sides, site};

#[test]
fn only_the_five_gates_are_on_two_seas() {
    let gates = [
        ("Kiel", ["atlantic", "baltic"]),
        ("Copenhagen", ["atlantic", "baltic"]),
        ("Gibraltar", ["atlantic", "mediterranean"]),
        ("Istanbul", ["mediterranean", "black_sea"]),
        ("Suez", ["mediterranean", "indian_ocean"]),
    ];
    for (name, seas) in gates {
        assert_eq!(city(name).list("seas"), seas);
    }
    assert_eq!(hexes(|site| site.list("seas").len() > 1).len(), gates.len());
}

#[test]
fn each_sea_is_connected_and_the_indian_ocean_has_two_arms() {
    let harbours = [
        ("atlantic", "Lisbon"),
        ("baltic", "Stockholm"),
        ("mediterranean", "Malta"),
        ("black_sea", "Odessa"),
        ("indian_ocean", "Suez Basra"),
    ];
    for (sea, ports) in harbours {
        let sailed = ports.split(' ').flat_map(|name| reach(city(name).id, |from, to| sails(sea, from, to)));
        assert_eq!(hexes(|site| site.list("seas").contains(&sea)), sailed.collect(), "{sea}");
    }
    assert!(["Abadan", "Kuwait", "Bushire"].iter().all(|name| city(name).list("seas") == ["indian_ocean"]));
}

#[test]
fn no_sea_needs_a_gate_to_hold_it_together() {
    for (sea, from, to) in [("atlantic", "Lisbon", "Oslo"), ("mediterranean", "Oran", "Port Said")] {
        let open = reach(city(from).id, |from, to| sails(sea, from, to) && site(to).list("seas").len() == 1);
        assert!(open.contains(&city(to).id), "{sea}");
    }
}

#[test]
fn every_sea_hex_coast_port_and_beach_is_on_a_sea() {
    let is_sea = |hex| site(hex).text("terrain") == "sea";
    let needs_one = hexes(|site| {
        let is_coast = site.is_land() && site.id.neighbours().any(is_sea);
        is_sea(site.id) || is_coast || site.has("port") || site.has("beach")
    });
    assert_eq!(&needs_one - &hexes(|site| site.has("seas")), set(""));
    assert!(["C45", "V51"].iter().all(|lake| at(lake).text("terrain") == "lake" && !at(lake).has("seas")));
    assert!((45..=65).contains(&hexes(|site| site.has("beach")).len()));
}

// rule: 4.53
#[test]
fn a_port_with_two_coasts_opens_on_one() {
    let ports = [
        ("Brindisi", "AA25", "Z25 Z26 AA26 BB25"),
        ("Rosyth", "F26", "E27 F27 G26"),
        ("Plymouth", "K21", "L20 L21"),
        ("Lorient", "N19", "N18 O18 O19"),
        ("Famagusta", "GG34", "GG35 HH33 HH34"),
    ];
    for (name, hex, coast) in ports {
        let (port, hex) = (at(hex), Hex::named(hex));
        assert!(port.text("city") == name && port.has("port"), "{name}");
        assert_eq!(set(coast), hex.neighbours().filter(|&next| sails(port.list("seas")[0], hex, next)).collect());
    }
}

#[test]
fn the_suez_canal_is_a_river_that_ships_follow() {
    let canal = sides("LL30|LL31 LL31|MM30 MM30|MM31");
    assert!(canal.is_subset(&MAP.hexsides["river"]) && canal.is_subset(&MAP.hexsides["mixed"]));
    assert!(sails("mediterranean", city("Port Said").id, city("Suez").id));
}
