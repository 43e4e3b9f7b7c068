//! Checks Advanced Third Reich's committed map against its rulebook.

mod land;
mod map;
mod places;
mod seas;

use geography::LetteredHex as Hex;

use self::map::{MAP, hexes, set, site};

const ARTWORK: &str = include_str!("../../../../public/maps/advanced-third-reich.svg");

#[test]
fn every_hex_is_listed_once_and_every_hexside_joins_neighbours() {
    assert!(MAP.hexes.iter().map(|site| site.id).eq(Hex::all()));
    for (kind, sides) in &MAP.hexsides {
        for &[a, b] in sides {
            assert!(a < b && a.distance(b) == 1, "{kind} {a} {b}");
            assert!(kind == "closed" || site(a).is_land() && site(b).is_land(), "{kind} {a} {b}");
        }
    }
    for (wet, dry) in [("water", "arrow"), ("water", "mixed"), ("water", "river"), ("arrow", "mixed")] {
        assert!(MAP.hexsides[wet].is_disjoint(&MAP.hexsides[dry]), "{wet} and {dry}");
    }
}

#[test]
fn the_hexes_that_the_rulebook_names_say_what_it_says() {
    let named = "V8 EE2 H22 Y22 L31 D41 H47 D61 NN25 NN26 MM26 DD28 CC28 W52 F33 G32 AA25 F26 K21 N19 GG34 Q25 I31 I32 \
                 GG26 A46 B45 C44 Q34 R34";
    assert_eq!(hexes(|site| site.has("given")), set(named));
    assert!(set(named).into_iter().all(|hex| site(hex).is_land()));
}

#[test]
fn each_box_stands_clear_of_playable_land() {
    let keys = ["india", "murmansk", "siberia_east", "siberia_west", "south_africa", "strategic_warfare", "us"];
    assert!(MAP.boxes.keys().eq(keys));
    assert!(MAP.boxes.values().flat_map(|hex| hex.within(1)).all(|hex| !site(hex).is_land()));
    let us = MAP.boxes["us"];
    assert_eq!(site(us).list("seas"), ["atlantic"]);
    assert_eq!(Hex::new(us.row(), us.number() - 1), None);
    assert_eq!(MAP.boxes["siberia_west"].sides()[1], Some(MAP.boxes["siberia_east"]));
}

#[test]
fn the_artwork_is_light_and_needs_no_styles() {
    assert!(ARTWORK.len() < 1_000_000 && ARTWORK.matches('<').count() < 1500);
    assert!(!ARTWORK.contains(" style=") && !ARTWORK.contains("<style"));
    for key in ["clear", "mountain", "swamp", "beach", "port", "strait", "front", "west-wall", "pact-line"] {
        assert!(ARTWORK.contains(&format!("<symbol id=\"key-{key}\"")), "{key}");
    }
}
