//! The national rules against the shipped map.

use super::*;

fn map() -> Map {
    Map::new(Fixture::real_map().map).unwrap()
}

// rule: U8.0, 44.18
#[test]
fn the_centres_are_where_the_lists_put_them() {
    let map = map();
    let place = |at| &map.places[&hex(at)];
    assert!(["C3418", "C3513", "C3723", "C3808", "C3919", "C4025", "C5421"].iter().all(|at| place(at).placement));
    assert!(["G3306", "G3307", "G1811", "G1923", "G3531", "G4123"].iter().all(|at| place(at).personnel));
    assert_eq!(map.personnel_centres().count(), 18);
}

// rule: Y01.0
#[test]
fn the_map_has_its_errata() {
    let map = map();
    let place = |at| &map.places[&hex(at)];
    assert!(place("C4112").placement && place("C4721").placement && place("C3410").resources > 0);
    assert_eq!((place("C2106").port, map.site(hex("H0428")).terrain), (Some(Port::Minor), Terrain::Clear));
    let has = |one, other, feature| map.has_between(hex(one), hex(other), feature);
    assert!(has("D2620", "D2621", Feature::Crossing) && has("H0428", "H0529", Feature::Crossing));
    assert_eq!(map.site(hex("D4228")).terrain, Terrain::Rough);
    assert_eq!(
        ["H0215", "H2021", "H0428"].map(|at| map.site(hex(at)).climate),
        [Climate::Severe, Climate::Severe, Climate::Moderate]
    );
}

// rule: 42.11, 42.21, 43.41, 43.61, 44.11
#[test]
fn each_power_has_its_territories() {
    let map = map();
    let country = |name| map.site(map.find(name).unwrap()).country.unwrap();
    assert_eq!(["Konigsberg", "Prague", "Vienna"].map(country), [Country::Germany; 3]);
    assert_eq!(
        ["Palermo", "Cagliari", "Porto Vecchio"].map(country),
        [Country::Italy, Country::Italy, Country::France]
    );
    let is_soviet = |name| map.region(Region::Soviet1941).contains(map.find(name).unwrap());
    assert_eq!(["Tallinn", "Riga", "Lvov", "Warsaw", "Helsinki"].map(is_soviet), [true, true, true, false, false]);
}

/// A Commonwealth division stands on the Iranian railhead, and the Allies have all the railways.
fn persia() -> Game {
    let rails = map().rails;
    let world =
        Fixture::real_map().with(|position| position.control.allies = std::mem::take(&mut position.control.axis));
    let world = world.after(Event::Track { side: Some(Allies), hexes: rails }).stock("Commonwealth naval-transport", 1);
    let mut game = world.unit(BRITISH, "J5133").phase(Allies, Phase::Rail);
    game.ride("J5133", "J5133", Exit::Transit);
    game
}

fn come_back(at: &str) -> Command {
    Command::Rail(Train { unit: UnitId(0), from: Some(hex(at)), to: hex(at), then: Exit::Stay })
}

// rule: U3.0, U3.1
#[test]
fn a_train_that_leaves_iran_comes_back_in_iraq_or_later_by_ship_in_egypt() {
    let mut game = persia();
    game.done().expect("Allies: Rail");
    assert_eq!((game.now().turn, game.may(come_back("J3833")), game.may(come_back("E5433"))), (4, ALLOWED, "6.8"));
    game.done().done().give(come_back("E5433"));
    assert_eq!((game.now().turn, game.whereabouts(0), sea::Lift::Allied.spare(&game.now())), (6, "E5433".into(), 0));
}

/// Where a reinforcement may appear as a scenario opens.
fn doors(scenario: &str, side: Side, counter: &str) -> Vec<Hex> {
    let game = Fixture::scenario(scenario).game_turn(2).off_map(counter, DUE).phase(side, Phase::Reinforcement);
    let now = game.now();
    reinforcement::arrival::doors(&now, now.units.last().unwrap()).into_iter().map(|(hex, _)| hex).collect()
}

// rule: E2.12, E2.13, E2.14, 42.23
#[test]
fn each_nation_enters_the_eastern_front_in_its_own_place() {
    let soviet = doors("kursk", Soviet, RIFLES);
    assert!(soviet.contains(&hex("G6120")) && soviet.into_iter().all(places::is_east_edge));
    let mut german = doors("kursk", Axis, INFANTRY);
    german.retain(|&hex| !places::is_west_edge(hex));
    assert_eq!(german, hexes("G0314 G0714"));
    assert_eq!([doors("kursk", Axis, FINNISH), doors("kursk", Axis, RUMANIAN)], [hexes("G2402"), hexes("H0215")]);
    let (map, hungarian, italian) = (map(), doors("kursk", Axis, HUNGARIAN), doors("kursk", Axis, ITALIAN));
    assert!(!hungarian.is_empty() && hungarian.iter().all(|&hex| map.is_in(hex, Country::Hungary)));
    assert!(!italian.is_empty() && [hungarian, italian].concat().into_iter().all(places::is_west_edge));
}

// rule: 7.48, U3.0
#[test]
fn reinforcements_for_suez_may_come_to_an_eastern_port_or_the_southern_railhead_instead() {
    let doors = doors("north-africa", Allies, BRITISH);
    assert!(hexes("E5831 E5425 E6027 E5433").iter().all(|hex| doors.contains(hex)), "{doors:?}");
}

// rule: E0.0
#[test]
fn the_eastern_scenarios_keep_to_three_sheets_and_out_of_norway_sweden_and_turkey() {
    let map = map();
    for scenario in ["barbarossa", "stalingrad", "kursk", "army-group-center"] {
        let is_barred = |hex: Hex| {
            let is_neutral = matches!(map.site(hex).country, Some(Country::Norway | Country::Sweden | Country::Turkey));
            // Tbilisi, a personnel centre, lies just on sheet J.
            let is_beyond = !['F', 'G', 'H'].into_iter().any(|sheet| hex.is_on_sheet(sheet));
            is_neutral || is_beyond && !map.is_in(hex, Country::Ussr)
        };
        assert_eq!(Fixture::scenario(scenario).scenario.area.iter().find(|&hex| is_barred(hex)), None, "{scenario}");
    }
    let game = Fixture::scenario("kursk").game_turn(1).unit(INFANTRY, "G0120").movement(Axis);
    assert_eq!(game.may_march("G0120 C6020"), "S0.1");
}

// rule: 42.6, 42.65, 43.8, 43.85
#[test]
fn rail_capacity_is_ten_for_the_axis_in_the_east_and_for_the_allies_in_the_west() {
    let capacity = |scenario, side| rail::spare_capacity(&Fixture::scenario(scenario).phase(side, Phase::Rail).now());
    assert_eq!(
        [capacity("kursk", Axis), capacity("france-1940", Allies), capacity("north-africa", Allies)],
        [10, 10, 5]
    );
}
