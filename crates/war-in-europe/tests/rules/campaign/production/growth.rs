//! The proposals, cycle after cycle, against the rulebook's own set-ups.

use std::rc::Rc;

use super::*;

/// Plays only a side's production and placement. New units then leave the map, as they would for the front.
fn grow(scenario: &str, side: Side, until: &str, mut history: impl FnMut(&mut Position)) -> Position {
    let rules = Rc::new(Fixture::scenario(scenario).rules());
    let mut position = rules.scenario.position.clone();
    position.turn = 1;
    while position.date < until.parse().unwrap() {
        position.date = position.date.cycles_on(1);
        (position.player, position.phase) =
            (Axis, if side == Axis { Phase::Cycle(Stage::Basing) } else { Phase::Cycle(Stage::Repair) });
        history(&mut position);
        let mut game = Game::start(rules.clone(), position);
        while game.now().phase != PRODUCTION {
            game.as_proposed();
        }
        game.as_proposed();
        position = (*game.now()).clone();
        position.units.iter_mut().filter(|it| it.at == Whereabouts::Trained).for_each(|it| it.at = Whereabouts::Exited);
    }
    position
}

fn count(position: &Position, side: Side, face: &str) -> usize {
    let army = position
        .units_of(side)
        .filter(|it| it.nation() == side.leader() && it.is_alive() && it.at != Whereabouts::Siberia);
    army.filter(|unit| unit.counter.front.to_string() == face).count()
}

#[track_caller]
fn assert_at_least(position: &Position, side: Side, least: &[(&str, usize)]) {
    let short: Vec<_> = least
        .iter()
        .map(|&(face, least)| (face, count(position, side, face), least))
        .filter(|it| it.1 < it.2)
        .collect();
    assert_eq!(short, []);
}

/// Poland falls at once, and the west in the summer of 1940.
fn conquer(position: &mut Position, later: &Position) {
    position.apply(&Event::Held { side: Some(Axis), hexes: area("G0421") });
    position.surrendered.insert(Nation::Polish, position.date);
    position.sides.remove(&Nation::Polish);
    if position.date >= "1/7/40".parse().unwrap() {
        position.units.iter_mut().filter(|it| it.nation() > Nation::Bulgarian).for_each(|it| it.at = Whereabouts::Gone);
        (position.control, position.rails) = (later.control.clone(), later.rails.clone());
        position.sides.clone_from(&later.sides);
    }
}

#[test]
fn germany_affords_the_army_that_invades_russia() {
    let later = Fixture::scenario("campaign-1941").scenario.position;
    let army = grow("campaign-1939", Axis, "1/6/41", |position| conquer(position, &later));
    assert_at_least(&army, Axis, &[("10-8", 18), ("8-8", 15), ("3-8", 7), ("6-5", 135), ("6-3", 9)]);
}

#[test]
fn the_soviets_afford_their_deployment_of_1941() {
    let army = grow("campaign-1939", Soviet, "1/5/41", |_| {});
    assert_at_least(&army, Soviet, &[("1-4", 197), ("2-5", 44), ("3-5", 15), ("0-1-10", 10), ("10-1-10", 3)]);
}

#[test]
fn the_soviets_afford_the_corps_of_kursk() {
    let army = grow("campaign-1942", Soviet, "1/7/43", |_| {});
    assert_at_least(&army, Soviet, &[("4-4", 30), ("5-5", 25), ("8-6", 13), ("2-3", 12), ("10-1-10", 7)]);
}

#[test]
fn the_campaigns_open_with_their_centres_at_work() {
    use campaign::production::{centres, german};
    let at_work = |scenario| {
        let rules = Fixture::scenario(scenario).rules();
        let now = rules.situation(&rules.scenario.position);
        (german::Income::new(&now).centres(), centres::operational(&now, Arm::ArmsCentre).len())
    };
    let scenarios = ["campaign-1939", "campaign-1941", "campaign-1942", "campaign-1943"];
    assert_eq!(scenarios.map(at_work), [(17, 25), (20, 25), (20, 18), (20, 18)]);
}
