//! Counters and marks can be told apart with normal sight, and with each kind of cone missing.
//! Distances are in Oklab, times 100: about 2 can just be seen, and black to white is 100.
#![allow(clippy::unwrap_used)]

use std::collections::BTreeSet;

use global_1940::Power;
use third_reich::{Nation, Nation::*, Nations};

type Matrix = [[f64; 3]; 3];

/// On linear RGB, after Machado, Oliveira and Fernandes (2009), at full severity.
const SIGHTS: [(&str, Matrix); 4] = [
    ("normal sight", [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]),
    ("protanopia", [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.0520]]),
    ("deuteranopia", [[0.3673, 0.8606, -0.2280], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]]),
    ("tritanopia", [[1.2555, -0.0767, -0.1788], [-0.0784, 0.9308, 0.1476], [0.0047, 0.6914, 0.3039]]),
];
const TO_CONES: Matrix = [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.6300]];
const TO_OKLAB: Matrix = [[0.2105, 0.7936, -0.0041], [1.9780, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]];

/// Minors that border on each other, or share a country, and may end up on opposite sides.
const RIVALS: [(Nation, &[Nation]); 10] = [
    (NationalistChina, &[CommunistChina, Mongolia, Siam]),
    (Poland, &[Slovakia, Lithuania, Hungary, Romania, Ukraine]),
    (Hungary, &[Romania, Yugoslavia, Slovakia]),
    (Bulgaria, &[Romania, Yugoslavia, Greece, Turkey]),
    (Yugoslavia, &[Croatia, Romania]),
    (Greece, &[Turkey]),
    (Spain, &[Portugal]),
    (Vichy, &[FreeFrance]),
    (Finland, &[Sweden, Norway]),
    (Sweden, &[Norway]),
];

/// All that can have units.
const POWERS: [Power; 10] = {
    let [a, b, c, d, e, f, g, h, i] = Power::PLAYERS;
    [a, b, c, d, e, f, g, h, i, Power::Neutral]
};

/// Those that have units, for each standard scenario.
fn war_in_europe_nations() -> impl Iterator<Item = BTreeSet<war_in_europe::Nation>> {
    let scenarios = hexfront_catalog::title("war-in-europe").unwrap().scenarios.iter();
    scenarios.filter(|scenario| !scenario.id.contains("campaign")).map(|scenario| {
        let scenario: war_in_europe::Scenario = war_in_europe::data::embedded(scenario.id).parse("scenario").unwrap();
        scenario.position.units.iter().map(war_in_europe::Unit::nation).collect()
    })
}

/// The nations that only its campaigns have, each with the lesser powers that it may meet.
const NEUTRALS: [(war_in_europe::Nation, &[war_in_europe::Nation]); 9] = {
    use war_in_europe::Nation::*;
    [
        (Norwegian, &[Swedish, Finnish, French]),
        (Swedish, &[Finnish]),
        (Greek, &[Bulgarian, Yugoslav, Turkish]),
        (Turkish, &[Bulgarian, French, Vichy]),
        (Spanish, &[Portuguese, French, Vichy]),
        (Swiss, &[French, Vichy]),
        (Portuguese, &[]),
        (Irish, &[]),
        (Resistance, &[]),
    ]
};

fn times(matrix: Matrix, vector: [f64; 3]) -> [f64; 3] {
    matrix.map(|row| row.iter().zip(vector).map(|(a, b)| a * b).sum())
}

fn seen(colour: &str, sight: Matrix) -> [f64; 3] {
    let channels = [1, 3, 5].map(|at| f64::from(u8::from_str_radix(&colour[at..at + 2], 16).unwrap()) / 255.0);
    let linear = channels.map(|it| if it <= 0.04045 { it / 12.92 } else { ((it + 0.055) / 1.055).powf(2.4) });
    times(sight, linear).map(|it| it.clamp(0.0, 1.0))
}

fn assert_apart((one, a): (&str, &str), (other, b): (&str, &str), least: f64) {
    for (name, sight) in SIGHTS {
        let [a, b] = [a, b].map(|colour| times(TO_OKLAB, times(TO_CONES, seen(colour, sight)).map(f64::cbrt)));
        let distance = 100.0 * a.iter().zip(b).map(|(a, b)| (a - b).powi(2)).sum::<f64>().sqrt();
        assert!(distance >= least, "{one} and {other} are only {distance:.1} apart with {name}");
    }
}

fn assert_nations_apart(one: Nation, other: Nation, least: f64) {
    assert_apart((one.name(), one.livery().fill), (other.name(), other.livery().fill), least);
}

#[test]
fn a_major_stands_apart_from_every_nation_and_most_from_its_enemies() {
    for major in Nations::ALL.majors() {
        for other in Nations::ALL.without(major).iter() {
            let are_enemies = other.is_major() && major.is_axis() != other.is_axis();
            assert_nations_apart(major, other, if are_enemies { 12.0 } else { 8.0 });
        }
    }
}

#[test]
fn rival_minors_stand_apart() {
    for (minor, rivals) in RIVALS {
        rivals.iter().for_each(|&rival| assert_nations_apart(minor, rival, 8.0));
    }
}

#[test]
fn each_power_of_global_1940_stands_apart_and_most_from_its_enemies() {
    for (index, one) in POWERS.into_iter().enumerate() {
        for other in &POWERS[..index] {
            let least = if one.is_axis() == other.is_axis() { 8.0 } else { 10.0 };
            let [one, other] = [one, *other].map(Power::livery);
            assert_apart((one.name, one.fill), (other.name, other.fill), least);
        }
    }
}

#[test]
fn nations_that_may_fight_in_a_scenario_of_war_in_europe_stand_apart() {
    use war_in_europe::Nation::*;
    let are_comrades = |pair: [war_in_europe::Nation; 2]| {
        pair.iter().all(|it| matches!(it, French | Commonwealth | Us | Belgian | Dutch | FreeFrench | AlliedItalian))
    };
    for nations in war_in_europe_nations() {
        for (&one, &other) in nations.iter().flat_map(|one| nations.range(..one).map(move |other| (one, other))) {
            let least = if are_comrades([one, other]) { 3.0 } else { 8.0 };
            assert_apart((one.name(), one.livery().fill), (other.name(), other.livery().fill), least);
        }
    }
}

#[test]
fn the_neutrals_of_war_in_europe_stand_apart_from_their_neighbours_and_the_major_powers() {
    use war_in_europe::Nation::*;
    for (one, neighbours) in NEUTRALS {
        for other in neighbours.iter().chain(&[German, Italian, Commonwealth, Us, Soviet]) {
            assert_apart((one.name(), one.livery().fill), (other.name(), other.livery().fill), 8.0);
        }
    }
}

#[test]
fn the_major_powers_of_advanced_third_reich_stand_apart() {
    let majors = advanced_third_reich::Nation::MAJORS;
    for (index, one) in majors.into_iter().enumerate() {
        for &other in &majors[..index] {
            let least = if one.side() == other.side() { 8.0 } else { 12.0 };
            assert_apart((one.name(), one.livery().fill), (other.name(), other.livery().fill), least);
        }
    }
}

#[test]
fn ink_has_the_contrast_that_small_text_needs() {
    let divisions = war_in_europe_nations().flatten().chain(NEUTRALS.map(|it| it.0)).map(war_in_europe::Nation::livery);
    let advanced = advanced_third_reich::Nations::ALL.iter().map(advanced_third_reich::Nation::livery);
    for livery in
        Nations::ALL.iter().map(Nation::livery).chain(POWERS.map(Power::livery)).chain(divisions).chain(advanced)
    {
        for (name, sight) in SIGHTS {
            let luminance = |[red, green, blue]: [f64; 3]| 0.2126 * red + 0.7152 * green + 0.0722 * blue;
            let [ink, fill] = [livery.ink, livery.fill].map(|colour| luminance(seen(colour, sight)) + 0.05);
            let contrast = (ink / fill).max(fill / ink);
            assert!(contrast >= 4.5, "{} has a contrast of {contrast:.1} with {name}", livery.name);
        }
    }
}

#[test]
fn the_marks_on_the_map_stand_apart() {
    let variables = include_str!("../../../style/base.css").lines();
    let marks: Vec<_> = variables.filter_map(|line| line.trim().strip_prefix("--mark-")?.split_once(": ")).collect();
    assert_eq!(marks.len(), 6);
    for (index, &mark) in marks.iter().enumerate() {
        marks[..index].iter().for_each(|&other| assert_apart(mark, other, 12.0));
    }
}
