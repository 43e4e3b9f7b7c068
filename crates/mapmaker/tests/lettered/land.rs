//! Countries, fronts, regions and terrain.

use crate::map::{MAP, at, city, country, hexes, reach, region, set, sides, site, walks};

const WESTERN: &str = "britain ireland france belgium netherlands luxembourg germany denmark norway hungary";
const EASTERN: &str = "russia poland eastern-poland baltic-states finland finnish-border sweden bessarabia";
const MEDITERRANEAN: &str = "italy rumania bulgaria yugoslavia greece turkey spain portugal persia arabia albania libya \
    rhodes morocco algeria tunisia syria corsica egypt palestine transjordan iraq kuwait cyprus malta gibraltar";
const EAST_PRUSSIA: &str = "J36 J37 K35 K36";

// rule: 4.11
#[test]
fn every_land_hex_is_in_a_country_and_on_its_front() {
    let mut land = hexes(|site| site.is_land());
    assert_eq!(hexes(|site| site.has("country") || site.has("front")), land);
    for (front, countries) in [("western", WESTERN), ("eastern", EASTERN), ("mediterranean", MEDITERRANEAN)] {
        for name in countries.split_whitespace() {
            assert!(!country(name).is_empty(), "{name}");
            for hex in country(name) {
                let front = if set(EAST_PRUSSIA).contains(&hex) { "eastern" } else { front };
                assert_eq!(site(hex).text("front"), front, "{hex}");
                land.remove(&hex);
            }
        }
    }
    assert!(land.is_empty(), "{land:?}");
}

// rule: 4.3
#[test]
fn switzerland_is_the_only_grey_land_away_from_the_edges() {
    let is_grey = |hex| site(hex).text("terrain") == "grey";
    let is_enclosed = |hex| reach(hex, |_, next| is_grey(next)).iter().all(|hex| hex.neighbours().count() == 6);
    assert_eq!(hexes(|site| is_grey(site.id) && is_enclosed(site.id)), set("R23 R24 S22 S23"));
    assert!(hexes(|site| is_grey(site.id) && site.has("seas")).is_empty());
}

// rule: 4.31
#[test]
fn qattara_closes_the_sides_of_one_hex() {
    assert_eq!(MAP.hexsides["qattara"], sides("NN25|NN26 MM26|NN26 MM27|NN26 NN26|NN27"));
}

// rule: 4.46
#[test]
fn there_are_eight_crossing_arrows() {
    assert_eq!(MAP.hexsides["arrow"], sides("I30|I31 I31|I32 F33|G32 B29|C28 Z33|Z34 AA31|BB31 U40|U41 DD21|DD22"));
}

#[test]
fn only_islands_and_scandinavia_are_cut_off_from_berlin() {
    let mainland = reach(city("Berlin").id, walks);
    let cut_off = hexes(|site| site.is_land() && !mainland.contains(&site.id));
    let mut islands = set("F39 G37 Y15 GG19 GG26 GG27 GG29 GG34 HH33 NN26");
    islands.extend(["britain", "ireland", "corsica", "norway", "sweden"].into_iter().flat_map(country));
    islands.extend(region("sardinia"));
    assert_eq!(cut_off, islands);
    assert!(!reach(city("London").id, walks).contains(&city("Belfast").id));
    assert!(reach(city("London").id, walks).contains(&city("Scapa Flow").id));
}

#[test]
fn each_country_on_the_mainland_is_in_one_piece() {
    let in_pieces = "britain germany italy spain greece sweden baltic-states egypt";
    let names = [WESTERN, EASTERN, MEDITERRANEAN].into_iter().flat_map(str::split_whitespace);
    for name in names.filter(|&name| !in_pieces.split(' ').any(|other| other == name)) {
        let own = country(name);
        let first = *own.first().expect("it has a hex");
        assert_eq!(reach(first, |from, to| own.contains(&to) && walks(from, to)), own, "{name}");
    }
}

#[test]
fn the_corridor_parts_east_prussia_from_germany_and_warsaw_is_near_both() {
    let germany = country("germany");
    let proper = reach(city("Berlin").id, |from, to| germany.contains(&to) && walks(from, to));
    assert_eq!(&germany - &proper, set(EAST_PRUSSIA));
    let warsaw = city("Warsaw").id;
    assert_eq!(proper.iter().map(|hex| hex.distance(warsaw)).min(), Some(3));
    assert_eq!(set(EAST_PRUSSIA).iter().map(|hex| hex.distance(warsaw)).min(), Some(2));
    assert!(["Vienna", "Prague"].iter().all(|name| proper.contains(&city(name).id)));
}

// rule: 5.6
#[test]
fn the_pact_takes_the_finnish_border_and_the_hexes_south_of_lvov() {
    assert_eq!(country("finnish-border"), set("A46 B45 C44"));
    for site in [at("Q34"), at("R34"), city("Lvov"), city("Brest-Litovsk"), city("Vilna")] {
        assert_eq!(site.text("country"), "eastern-poland", "{}", site.id);
    }
}

#[test]
fn regions_lie_in_their_countries() {
    let homes = [
        ("vichy", "france", "Marseilles Lyons Vichy Toulouse"),
        ("ukraine", "russia", "Kiev Kharkov Odessa"),
        ("polish_corridor", "poland", "Danzig"),
        ("sicily", "italy", "Messina Syracuse"),
        ("sardinia", "italy", "Cagliari"),
        ("east_edge", "russia", ""),
    ];
    for (name, home, cities) in homes {
        assert!(region(name).is_subset(&country(home)), "{name}");
        assert!(cities.split_whitespace().all(|town| region(name).contains(&city(town).id)), "{name}");
    }
    assert!(!region("vichy").contains(&city("Bordeaux").id));
    assert_eq!(region("east_edge"), hexes(|site| site.text("country") == "russia" && site.id.sides()[1].is_none()));
    let africa = reach(city("Cairo").id, |_, to| site(to).list("regions").contains(&"africa"));
    assert_eq!(africa, region("africa"));
    assert!(["morocco", "algeria", "tunisia", "libya", "egypt"].iter().all(|name| country(name).is_subset(&africa)));
}

#[test]
fn the_added_rivers_swamps_and_mountains_are_there() {
    let banks = |name: &str| MAP.hexsides["river"].iter().flatten().any(|&hex| hex == city(name).id);
    assert!(["Budapest", "Vienna", "Lisbon", "Madrid"].into_iter().all(banks));
    assert_eq!(hexes(|site| site.text("terrain") == "swamp"), set("D47 D48 E47 E48 M37-39 N37-39 O37 O38 JJ42 KK42"));
    for name in ["greece", "turkey", "spain", "morocco", "algeria"] {
        assert!(country(name).into_iter().any(|hex| site(hex).text("terrain") == "mountain"), "{name}");
    }
    assert!(!at("N19").has("beach") && !at("GG34").has("beach"));
}

// rule: 4.72
#[test]
fn the_tip_of_denmark_is_not_among_the_one_hex_islands() {
    assert_eq!(hexes(|site| site.has("island")), set("B29 F39 G37 I31 I32 Y15 GG19 GG29"));
}
