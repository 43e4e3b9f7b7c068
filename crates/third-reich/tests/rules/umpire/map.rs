use engine::screen::Umpire;

use super::Hand;
use crate::support::*;

#[test]
fn a_hex_says_where_it_comes_from() {
    let mut umpire = Hand::of("campaign-1939");
    assert!(umpire.source("2711").starts_with("Given by the rulebook: Kiev, a city (9.44)."));
    assert!(umpire.source("1912").starts_with("Reconstructed."));
    assert!(umpire.game.play().rules().patches().is_empty());
    umpire.press("Hexes").tap("1912").set("Terrain", "swamp").agree();
    assert_eq!(umpire.source("1912"), "Corrected by the players: the terrain is swamp, not clear.");
}

#[test]
fn the_rules_and_the_drawing_follow_a_correction() {
    let mut umpire = Hand::of("poland-1939");
    umpire.press("Hexes").tap("1912").set("Terrain", "mountain").set("City", "Konin").set("Country", "Germany");
    umpire.set("South (1913)", "water").agree();
    let rules = umpire.game.play().rules();
    let site = rules.map.site(hex("1912"));
    assert_eq!(
        (site.terrain, site.name(), rules.map.owner(site.id)),
        (Terrain::Mountain, Some("Konin"), Some(Germany))
    );
    assert!(!rules.map.joined_by_land(hex("1913"), hex("1912")));
    assert!(rules.patches().iter().any(|ink| ink.fill == "#d2c2a0"));
    assert!(rules.map.provenance.to_string().starts_with("The players' own."));
}

#[test]
fn land_and_sea_change_places_unless_a_piece_would_drown() {
    let mut umpire = Hand::of("poland-1939");
    umpire.press("Hexes").tap("1709").set("Terrain", "clear").set("Port", "minor port");
    let flood = umpire.tap("1813").setting("Terrain", "lake");
    assert!(umpire.bench.act(flood).unwrap_err().contains("1813 is not a land hex"));
    umpire.tap("1912").set("Terrain", "lake").agree();
    let map = &umpire.game.play().rules().map;
    assert!(map.seas.ports().contains(&hex("1709")) && map.owner(hex("1709")).is_some());
    assert_eq!((map.owner(hex("1912")), map.by_land(hex("1912")).count()), (None, 0));
}
