//! Defence multipliers and fortresses (4.6, 4.8).

use crate::support::*;

/// A Russian factor defends the hex against German infantry in some others.
fn siege(target: &str, from: &str) -> Fixture {
    eastern_war(Phase::Combat).holding(GRENADIERS, from).holding(RIFLES, target)
}

fn strength(fixture: Fixture, attack: Attack) -> u32 {
    let mut game = fixture.start();
    let defence = |event: &Event| if let Event::Battle { strengths, .. } = event { Some(strengths[1]) } else { None };
    game.give(attack).roll(&[6]).events.iter().find_map(defence).unwrap()
}

fn multiplier(target: &str, from: &str) -> u32 {
    strength(siege(target, from), attack(target, &[0, 1][..hexes(from).len()]))
}

// rule: 4.81, 4.82, 4.54
#[test]
fn every_defender_is_doubled_and_a_city_or_a_beach_adds_nothing() {
    assert_eq!([multiplier("H50", "H49"), multiplier("Tula", "J46"), multiplier("N21", "N20")], [2; 3]);
    assert_eq!(strength(siege("H50", "H49").unit(GUARDS, "H50"), attack("H50", &[0])), 8);
}

// rule: 4.84, 4.46
#[test]
fn water_helps_only_if_every_attacker_is_across_it() {
    assert_eq!([multiplier("Paris", "O23 N23"), multiplier("Messina", "DD22")], [3, 3]);
    assert_eq!(multiplier("Paris", "O23 O21"), 2);
    let drop = Attack { drops: ids(&[2]), ..attack("Paris", &[0]) };
    assert_eq!(strength(siege("Paris", "O23").holding(PARATROOPS, "Sedan"), drop), 2);
}

// rule: 4.85, 4.86
#[test]
fn rough_ground_adds_one_and_a_mountain_behind_a_river_quadruples() {
    assert_eq!([multiplier("M39", "M40"), multiplier("U20", "V20")], [3, 3]);
    assert_eq!(multiplier("U20", "U19"), 4);
}

// rule: 4.83, 4.86, 4.61
#[test]
fn a_landing_adds_one_and_a_fortress_against_it_quintuples() {
    let ships = detachment(Germany, 9, "Naples");
    let fleet = |target| siege(target, "Naples").fleet(Germany, 9, "Naples");
    assert_eq!(strength(fleet("Malta"), landing("Malta", ships, &[0])), 5);
    let with_help = Attack { units: ids(&[2]), ..landing("V20", ships, &[0]) };
    assert_eq!(strength(fleet("V20").holding(GRENADIERS, "V19"), with_help), 3);
}

// rule: 4.64, 4.68, 4.681
#[test]
fn a_fortress_city_faces_every_way_and_a_line_only_its_front() {
    assert_eq!(
        [multiplier("Leningrad", "E43"), multiplier("Leningrad", "D45"), multiplier("Sevastopol", "U39")],
        [4; 3]
    );
    assert_eq!([multiplier("Metz", "O25"), multiplier("Metz", "P23"), multiplier("Metz", "O25 P23")], [4, 2, 2]);
    assert_eq!(strength(siege("Metz", "P23").unit(PARATROOPS, "Bonn"), airdrop("Metz", 2)), 4);
}

// rule: 4.61
#[test]
fn only_malta_and_gibraltar_outlast_their_capture() {
    let mut game = eastern_war(Phase::Movement).holding(PANZERS, "D45 Z7").start();
    game.give(march(0, "Leningrad")).give(march(1, "Gibraltar"));
    assert_eq!(
        ["Leningrad", "Gibraltar"].map(|at| land::fortress(&game.now(), hex(at))),
        [None, Some(Fortress::Permanent)]
    );
}

// rule: 4.63
#[test]
fn the_west_wall_rises_in_1944_where_the_axis_holds_it() {
    let mut game = allied(Phase::Movement).turn("Winter 1943").holding(TOMMIES, "Essen").start();
    let walls = |game: &Game| ["Essen", "Bonn"].map(|at| land::fortress(&game.now(), hex(at)).is_some());
    assert_eq!(walls(&game), [false, false]);
    assert_eq!(walls(game.end_turn()), [false, true]);
}

// rule: 4.52
#[test]
fn exploiting_armour_overtakes_infantry_except_in_a_capital_or_an_objective() {
    let exploiting = |target, from| {
        let armour = eastern_war(Phase::ExploitationCombat).holding(PANZERS, from).marked(Mark::Exploiting);
        strength(armour.holding(GUARDS, target), attack(target, &[0]))
    };
    assert_eq!([exploiting("Tula", "J46"), exploiting("Kharkov", "O42"), exploiting("Tehran", "DD48")], [3, 6, 6]);
}

// rule: rebuilt:russian-winter
#[test]
fn the_first_winter_stops_the_axis_and_weakens_its_defence() {
    let invaded = Fixture::after(Phase::Stationing).turn("Winter 1941").at_war(Russia).holding(GRENADIERS, "H49");
    let choice = |front| Action::Choose(vec![Choice { power: Germany, front, option: FrontOption::Offensive }]);
    let mut game = invaded.clone().owner(Iraq, Iraq).start();
    game.roll(&[1; 4]).expect("Russia: DeferWinter").done().skip_to("Germany: Options");
    assert_eq!([Front::Eastern, Front::Western].map(|it| game.may(choice(it))), ["R37", ALLOWED]);
    let mut game = invaded.owner(Iraq, Iraq).start();
    assert_eq!(game.roll(&[1; 4]).give(Action::Agree).now().since(Fact::RussianWinter), Some(turn("Winter 1942")));

    let frozen = allied(Phase::Combat).at_war(Russia).turn("Winter 1941").fact(Fact::RussianWinter, "Winter 1941");
    assert_eq!(strength(frozen.unit(GUARDS, "H50").holding(GRENADIERS, "H49"), attack("H49", &[0])), 3);
}
