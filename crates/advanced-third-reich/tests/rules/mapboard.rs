//! What the rulebook says of the map (4 and 5).

use crate::support::*;

// rule: 4.2
#[test]
fn the_named_cities_are_in_their_hexes() {
    let cities = hexes("Lisbon Marrakech Dublin Rome Berlin Helsinki Moscow Perma");
    assert_eq!(cities, hexes("V8 EE2 H22 Y22 L31 D41 H47 D61"));
}

// rule: 4.11
#[test]
fn each_of_the_three_fronts_has_fourteen_objectives() {
    let count = |front| MAP.objectives().filter(|&hex| MAP.front(hex) == front).count();
    assert_eq!([Front::Western, Front::Eastern, Front::Mediterranean].map(count), [14; 3]);
}

// rule: 5.2, 5.3
#[test]
fn the_new_ports_and_capitals_are_there() {
    assert!(hexes("Helsinki Lisbon Oslo Salonika GG26 GG34").iter().all(|&hex| MAP.site(hex).port));
    let capitals = [Tunisia, Algeria, Morocco, Libya, Iraq, Persia, Albania].map(|it| MAP.capital(it).unwrap());
    assert_eq!(capitals.to_vec(), hexes("Tunis Algiers Rabat Tripoli Baghdad Tehran Tirane"));
}

// rule: 5.6
#[test]
fn the_pact_takes_in_the_finnish_border_and_the_hexes_south_of_lvov() {
    assert_eq!(*MAP.country(FinnishBorder), hexes("A46 B45 C44").into_iter().collect());
    assert!(hexes("Q34 R34").into_iter().all(|hex| MAP.country(EasternPoland).contains(hex)));
}

// rule: 4.4, 4.41, 4.53
#[test]
fn ships_cross_only_sea_hexsides_and_keep_to_a_ports_own_coast() {
    let side = |from, to| MAP.between(hex(from), hex(to));
    assert!(side("L24", "L25").land && side("L24", "L25").sea);
    assert!(side("L23", "L24").sea && !side("L23", "L24").land);
    assert!(!side("L30", "L31").sea);
    assert!(side("K21", "L21").sea && !side("K21", "J21").sea);
    assert!(side("AA25", "AA26").sea && !side("AA25", "BB24").sea);
}
