//! The opening positions of the three scenarios.

use crate::support::*;

/// From infantry to battleships, in the order of [`Kind`].
const FORCES: [(Power, [u32; 14]); 9] = [
    (Germany, [36, 4, 8, 9, 6, 5, 5, 2, 5, 1, 0, 1, 0, 1]),
    (Ussr, [45, 2, 3, 2, 6, 2, 1, 0, 2, 0, 0, 1, 0, 0]),
    (Japan, [37, 1, 8, 1, 5, 11, 8, 2, 2, 3, 4, 2, 3, 2]),
    (Usa, [8, 4, 2, 1, 4, 6, 1, 1, 2, 3, 3, 3, 1, 1]),
    (China, [17, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0]),
    (Uk, [27, 2, 5, 3, 9, 7, 2, 1, 0, 4, 6, 5, 1, 3]),
    (Italy, [17, 1, 5, 3, 4, 2, 0, 1, 1, 3, 2, 2, 0, 1]),
    (Anzac, [8, 0, 1, 0, 2, 3, 0, 0, 0, 1, 1, 1, 0, 0]),
    (France, [15, 0, 3, 1, 1, 2, 0, 0, 0, 0, 2, 2, 0, 0]),
];

/// Minor factories, major factories, air bases and naval bases, for the same powers.
const FACILITIES: [[usize; 4]; 9] = [
    [0, 2, 1, 1],
    [3, 1, 2, 1],
    [0, 1, 2, 2],
    [3, 0, 7, 4],
    [0, 0, 0, 0],
    [2, 2, 4, 8],
    [1, 1, 1, 1],
    [1, 0, 2, 3],
    [2, 1, 1, 2],
];

const INCOMES: [(Economy, u32); 10] = [
    (Economy::Germany, 30),
    (Economy::Ussr, 37),
    (Economy::Japan, 26),
    (Economy::Usa, 52),
    (Economy::China, 12),
    (Economy::UkEurope, 28),
    (Economy::UkPacific, 17),
    (Economy::Italy, 10),
    (Economy::Anzac, 10),
    (Economy::France, 19),
];

// rule: base:income, base:uk-economies
#[test]
fn each_of_the_ten_economies_starts_with_its_income_and_collects_as_much() {
    let opening = Fixture::set_up("base").position;
    for (economy, income) in INCOMES {
        assert_eq!(opening.treasury(economy), income, "{economy}");
        let game = Fixture::base().phase(economy.power(), Phase::Income);
        assert_eq!(game.gained(economy, Cause::Income), income as i32, "{economy}");
    }
}

#[test]
fn each_power_starts_with_its_forces_and_facilities() {
    let opening = Fixture::set_up("base").position;
    for ((power, forces), facilities) in FORCES.into_iter().zip(FACILITIES) {
        let count = |kind| Space::all().map(|at| opening.count(at, |it| it == Unit::new(power, kind))).sum::<u32>();
        assert_eq!(Kind::all().map(count).collect::<Vec<_>>(), forces, "{power}");
        let built = |facility| opening.lands(power).filter(|&at| opening.damage(at, facility) == Some(0)).count();
        assert_eq!([MinorFactory, MajorFactory, AirBase, NavalBase].map(built), facilities, "{power}");
    }
    assert_eq!(opening.kamikaze, 6);
}

#[test]
fn the_best_known_stacks_stand_where_they_should() {
    let game = Fixture::set_up("base").turn(Germany);
    for (power, at, units) in [
        (Germany, "Germany", "11 infantry, 3 artillery, 3 aaa, tactical, 2 bomber"),
        (Germany, "108", "submarine"),
        (France, "France", "6 infantry, artillery, tank, aaa, fighter"),
        (Uk, "France", "artillery, tank"),
        (Uk, "98", "tactical, transport, destroyer, cruiser, carrier"),
        (Anzac, "Egypt", "2 infantry"),
        (Italy, "97", "transport, cruiser, battleship"),
        (Ussr, "Amur", "6 infantry"),
        (Japan, "6", "2 fighter, 2 tactical, submarine, transport, 2 destroyer, cruiser, 2 carrier, battleship"),
        (China, "Szechwan", "6 infantry, fighter"),
        (Usa, "26", "submarine, transport, destroyer, cruiser"),
    ] {
        assert_eq!(game.units(power, at), units, "{at}");
    }
    let occupied = game.now().map.homeland(China).filter(|&at| game.now().holds(Japan, at)).collect::<Vec<_>>();
    assert_eq!(occupied, spaces("Jehol, Kiangsi, Kiangsu, Kwangsi, Manchuria, Shantung"));
}

// rule: house:setup, house:railway, house:china
#[test]
fn the_house_rules_add_a_factory_three_infantry_and_three_stations_and_take_chinas_money() {
    let house = Fixture::set_up("base").build(MinorFactory, "Kiangsu").ipcs(Economy::China, 0);
    let house = ["Sumatra", "Java", "Celebes"].iter().fold(house, |house, at| house.put(Uk, "infantry", at));
    let house = ["Russia", "Timguska", "Buryatia"].iter().fold(house, |house, at| house.build(RailStation, at));
    for scenario in ["short", "long"] {
        assert!(Fixture::set_up(scenario).position == house.position, "{scenario}");
    }
}

// rule: base:peace
#[test]
fn the_game_opens_with_seven_wars() {
    let wars = [
        (Germany, Uk),
        (Germany, Anzac),
        (Germany, France),
        (Japan, China),
        (Italy, Uk),
        (Italy, Anzac),
        (Italy, France),
    ];
    assert_eq!(Fixture::set_up("base").position.wars, wars.into());
}
