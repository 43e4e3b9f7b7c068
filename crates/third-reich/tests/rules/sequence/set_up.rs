//! The default deployments obey the rules that bind a player's own.

use std::{collections::BTreeSet, rc::Rc};

use engine::Rules;

use super::*;

fn for_each_opening(check: impl Fn(&Rc<ThirdReich>, Position)) {
    for scenario in ["poland-1939", "barbarossa-1941"] {
        let rules = Rc::new(ThirdReich::load(&data::embedded(scenario)).unwrap());
        check(&rules, rules.opening(&BTreeSet::new()));
    }
}

/// A game in which this nation is rearranging its forces.
fn deploying(rules: &Rc<ThirdReich>, position: Position, nation: Nation) -> Game {
    Game::start(rules.clone(), Position { queue: vec![nation], ..position })
}

// Each unit is lifted aside and put back, which tests area, stacking, company and quota at once.
#[test]
fn every_ground_unit_could_have_been_placed_by_its_player() {
    for_each_opening(|rules, opening| {
        for (id, unit, at) in opening.fielded() {
            if rules.scenario.deployment.iter().all(|terms| terms.nation != unit.nation) {
                let now = rules.situation(&opening);
                assert!(now.is_held_by(now.friends(unit.nation), at) && opening.units_in(at).count() <= 2, "{unit}");
                continue;
            }
            let is_aside =
                |site: &&Site| rules.map.is_home(unit.nation, site.id) && opening.units_in(site.id).count() == 0;
            let mut lifted = opening.clone();
            lifted.units[usize::from(id.0)].place = Place::Map(rules.map.sites().iter().find(is_aside).unwrap().id);
            let verdict = deploying(rules, lifted, unit.nation).verdict(Action::Place { units: vec![id], at });
            assert_eq!(verdict, "allowed", "{} {unit} in {at}", unit.nation);
        }
    });
}

#[test]
fn every_air_unit_could_have_been_placed_by_its_player() {
    for_each_opening(|rules, opening| {
        for (squadron, at) in opening.air.iter().filter_map(|squadron| Some((squadron, squadron.post.base()?))) {
            let (mut lifted, post) = (opening.clone(), Post::Ready(hex("0717")));
            lifted.air.shift(squadron, post);
            let order = Action::PlaceAir { squadron: Squadron { post, ..squadron }, at };
            assert_eq!(deploying(rules, lifted, squadron.nation()).verdict(order), "allowed", "{squadron:?}");
        }
    });
}

#[test]
fn every_garrison_is_in_place_and_no_nation_has_too_many_airbases() {
    for_each_opening(|rules, opening| {
        for terms in &rules.scenario.deployment {
            for &at in &terms.garrisons {
                assert!(opening.units_in(at).any(|(_, unit)| unit.nation == terms.nation), "{at}");
            }
            let markers = opening.airbases.values().filter(|&&owner| owner == terms.nation).count();
            assert!(markers <= rules.charts.of(terms.nation).airbases.into());
        }
    });
}

#[test]
fn nothing_is_out_of_supply_if_nobody_moves() {
    for_each_opening(|rules, opening| {
        let mut game = Game::start(rules.clone(), opening.clone());
        while game.now().phase != Phase::Repairs {
            match game.play.decision() {
                Some(decision) => game.answer(rules.default_answer(game.play.position(), decision)),
                None => game.roll(&[1]),
            };
        }
        assert_eq!((&game.now().units, &game.now().air), (&opening.units, &opening.air));
    });
}
