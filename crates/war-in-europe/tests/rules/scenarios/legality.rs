//! Every default set-up obeys the rules that a player's own would have to.

use hexfront_war_in_europe::{
    deployment,
    nations::{east, limits},
};
use itertools::Itertools;

use super::*;

fn each_opening(check: impl Fn(&str, &Situation)) {
    each_of(ALL.into_iter().chain(campaigns::ALL), check);
}

pub fn each_of(ids: impl IntoIterator<Item = &'static str>, check: impl Fn(&str, &Situation)) {
    let mut rules = Fixture::real_map().rules();
    for id in ids {
        rules = WarInEurope::new(rules.map, rules.charts, data::embedded(id).parse("scenario").unwrap()).unwrap();
        check(id, &rules.situation(&rules.scenario.position));
    }
}

// rule: S0.1
#[test]
fn units_begin_on_their_own_side_of_the_line_and_within_the_stacking_limit() {
    each_opening(|id, now| {
        let units = now.units.iter().filter(|unit| unit.arm() != Arm::Cadre);
        for (unit, hex) in units.filter_map(|unit| Some((unit, unit.hex()?))) {
            let (side, which) = (now.camp(unit).unwrap_or(Axis), format!("{id}: the {unit} in {hex}"));
            let stack = now.stack(hex).filter(|it| it.arm() != Arm::Cadre).collect_vec();
            assert!(now.crowd(side, hex) <= Situation::stacking_limit(side), "{which}");
            assert!(now.owner(unit).is_some() || stack.len() <= Situation::stacking_limit(side), "{which}");
            assert!(stack.iter().all(|it| now.owner(it) == now.owner(unit)), "{which}");
            // The Axis may not yet invade a Finland that has no grievance (36.6).
            if now.camp(unit).is_some() || unit.nation() != Nation::Finnish {
                assert_eq!(limits::may_enter(now, unit, side, hex), Ok(()), "{which}");
            }
            let is_in_finland = now.map.is_in(hex, Country::Finland) && now.holder(hex).is_none();
            let is_a_guest = is_in_finland && now.date.year() == 1941 || unit.arm() == Arm::Guerrilla;
            assert!(now.map.land.contains(hex) && (now.holder(hex) == now.owner(unit) || is_a_guest), "{which}");
        }
        assert!(Side::ALL.iter().tuple_combinations().all(|(&one, &other)| {
            now.control[one].iter().all(|hex| !now.holds(other, hex) && !now.rails[other].contains(hex))
        }));
    });
}

// rule: S1.2, S2.2
#[test]
fn the_printed_set_ups_of_1939_and_1940_fall_in_the_right_countries() {
    for id in ["poland", "france-1940"] {
        let WarInEurope { map, scenario, .. } = Fixture::scenario(id).rules();
        for (unit, hex) in scenario.position.units.iter().filter_map(|unit| Some((unit, unit.hex()?))) {
            let home = if unit.nation() == Nation::Commonwealth { Some(Country::France) } else { unit.nation().home() };
            assert_eq!(map.site(hex).country, home, "the {unit} in {hex}");
        }
    }
}

// rule: S3.2, S5.3, S6.3, S9.3, S10.3
#[test]
fn each_party_begins_in_its_area_and_every_start_line_is_covered() {
    each_opening(|id, opening| {
        for (step, stage) in (0..).zip(&opening.scenario.deployment) {
            let mut position = (**opening).clone();
            (position.player, position.phase) = (stage.side, Phase::Deployment(step));
            let now = opening.rules.situation(&position);
            assert_eq!(deployment::holes(&now), HexSet::default(), "{id}: {}", stage.note);
            for party in &stage.parties {
                let units = party.units.iter().map(|&unit| now.unit(unit));
                assert!(units.clone().all(|it| party.hexes.contains(it.hex().unwrap())), "{id}: {}", party.name);
                assert!(!party.singly || units.clone().map(Unit::hex).all_unique(), "{id}: {}", party.name);
                for unit in units.unique_by(|unit| (unit.nation() as u8, unit.arm().is_mechanized())) {
                    let is_open = |hex| limits::may_enter(&now, unit, stage.side, hex).is_ok();
                    assert!(party.hexes.iter().all(is_open), "{id}: {}", party.name);
                }
            }
        }
    });
}

#[test]
fn the_armies_begin_supplied_and_the_captured_centres_garrisoned() {
    each_of(ALL, |id, now| {
        for &side in &now.scenario.players {
            // The rest are in the Arctic, on Corsica, or in pockets.
            let hungry = now.army(side).filter(|(unit, _)| !supply::is_supplied(now, unit)).count();
            assert!(hungry <= 6, "{id}: {hungry} units of the {side:?} are unsupplied");
        }
        // S9.3 puts all the infantry on the start line.
        assert!(east::weak_garrisons(now).is_empty() || id == "army-group-center", "{id}");
    });
}

// rule: S3.3, S5.4, S6.4, S9.4
#[test]
fn the_axis_begins_with_the_personnel_centres_that_the_rules_count_on() {
    for (id, held) in [("barbarossa", 0), ("stalingrad", 6), ("kursk", 7), ("army-group-center", 2)] {
        let WarInEurope { map, scenario, .. } = Fixture::scenario(id).rules();
        let count = |side| map.personnel_centres().filter(|&hex| scenario.position.holds(side, hex)).count();
        assert_eq!((count(Axis), count(Soviet)), (held, 18 - held), "{id}");
    }
}

// rule: S10.2
#[test]
fn the_soviets_of_1945_have_repaired_at_most_100_hexes_and_no_line_for_more_than_20() {
    let WarInEurope { map, scenario, .. } = Fixture::scenario("germany-1945").rules();
    let (track, behind) = (&scenario.position.rails.soviet, map.region(Region::Soviet1944));
    let mut reached: HexSet = track.iter().filter(|&hex| behind.contains(hex)).collect();
    assert!((50..=100).contains(&(track.len() - reached.len())));
    for _ in 0..20 {
        reached.extend(reached.iter().flat_map(|hex| map.by_rail(hex)).filter(|&it| track.contains(it)).collect_vec());
    }
    assert_eq!(&reached, track);
}
