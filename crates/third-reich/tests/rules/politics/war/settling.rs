//! Whatever the tangle, its consequences come to an end.

use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::*;

const MAJORS: [Nation; 6] = [Germany, Italy, Britain, France, Ussr, UnitedStates];
const TRACKED: [Nation; 6] = [Finland, Sweden, Hungary, Romania, Greece, Turkey];
const OTHERS: [Nation; 4] = [Norway, Switzerland, Vichy, FreeFrance];
/// Cities in and around Hungary.
const CITIES: &str = "2317 2416 2017 2117 2615 2220 2520 2818";

fn anyone(rng: &mut impl Rng) -> Nation {
    *[&MAJORS[..], &MAJORS, &TRACKED, &OTHERS].concat().choose(rng).unwrap()
}

/// Wars, alliances, markers and pieces at random, with no thought for the rules. Some wars are even one-sided.
fn tangle(mut position: Position, rng: &mut impl Rng) -> Position {
    for _ in 0..rng.random_range(0..14) {
        let (one, other) = (anyone(rng), anyone(rng));
        let (is_war, is_mutual) = (rng.random_bool(0.6), rng.random_bool(0.9));
        for (nation, other) in [(one, other), (other, one)].into_iter().take(1 + usize::from(is_mutual)) {
            let power = position.powers.of_mut(nation);
            match is_war {
                _ if (power.enemies | power.allies | nation).contains(other) => {}
                true => power.enemies = power.enemies | other,
                false => power.allies = power.allies | other,
            }
        }
        position.politics.facts.push((Fact::Declared { by: one, on: other }, position.turn));
    }
    for _ in 0..rng.random_range(0..16) {
        let track = position.politics.influence.entry(anyone(rng).max(Finland)).or_default();
        track.insert(*MAJORS.choose(rng).unwrap(), *[1, 5, 7, 8, 9, 10, 10].choose(rng).unwrap());
    }
    position.politics.vichy_attitude = rng.random_bool(0.5).then(|| rng.random_range(1..=9));
    position.powers.of_mut(anyone(rng)).surrendered = rng.random_bool(0.3).then_some(position.turn);
    let cities = hexes(CITIES);
    for unit in &mut position.units {
        (unit.nation, unit.place) = (anyone(rng), Place::Map(*cities.choose(rng).unwrap()));
    }
    for &city in &cities {
        position.control.extend(rng.random_bool(0.5).then(|| (city, anyone(rng))));
        position.air.add(squadron(anyone(rng), "4 TAC", Post::Ready(*cities.choose(rng).unwrap())));
    }
    position
}

#[test]
fn settling_always_ends_and_leaves_nothing_to_settle() {
    let blank = peace().unit(Germany, "3-3 INF", CITIES);
    let (rules, mut rng) = (blank.rules(), ChaCha8Rng::seed_from_u64(1));
    for _ in 0..200 {
        let mut position = tangle(blank.position.clone(), &mut rng);
        assert_eq!(rules.validate(&position, 0), Ok(()));
        let war = War { by: anyone(&mut rng), on: anyone(&mut rng), casus: Casus::Marker };
        for routine in [Political::Settle, Political::War(war), Political::Reactions, Political::UsEntry] {
            work_through(&rules, &mut position, routine);
        }
        work_through(&rules, &mut position, Political::Settle);
        assert!(rules.run(&position, Routine::Politics(Political::Settle)).events.is_empty());
    }
}

#[test]
fn a_file_with_impossible_politics_is_refused() {
    let rules = peace().rules();
    let faults = [
        peace().track(Spain, &[(Germany, 11)]),
        peace().track(Spain, &[(Germany, 0)]),
        peace().track(Spain, &[(Turkey, 5)]),
        peace().track(Italy, &[(Germany, 5)]),
        peace().with(|position| position.politics.vichy_attitude = Some(10)),
        peace().ally(Italy, Germany).war(Italy, Germany),
    ];
    assert!(faults.iter().all(|fixture| rules.validate(&fixture.position, 0).is_err()));
}
