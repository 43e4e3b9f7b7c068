use engine::Rules;

use super::taps::*;
use crate::support::{variants::Variant, *};

fn cavalry(scenario: &str, nation: Nation, is_on: bool) -> Vec<String> {
    let mut rules = ThirdReich::load(&data::embedded(scenario)).unwrap();
    rules.seat(&is_on.then(|| "extra-cavalry".into()).into_iter().collect()).unwrap();
    let units = rules.scenario.position.units.iter().filter(|it| (it.nation, it.arm()) == (nation, Arm::Cavalry));
    units
        .map(|it| format!("{it}: {}", it.place.to_string().trim_end_matches(|c: char| c.is_ascii_digit()).trim()))
        .collect()
}

// rule: 28.41, 28.42, 28.43, 28.45
#[test]
fn the_european_armies_get_their_horse() {
    let on = |nation| cavalry("campaign-1939", nation, true);
    assert_eq!(
        (cavalry("campaign-1939", Germany, false).len(), on(Germany)),
        (0, vec!["1-4 CAV: pool from Spring".into(); 2])
    );
    assert_eq!(cavalry("europe-1944", Germany, true), ["1-4 CAV: pool", "1-4 CAV: pool from Spring"]);
    assert_eq!(on(Hungary), ["1-4 CAV division: waiting"]);
    assert_eq!((on(Romania), on(Bulgaria)), (vec!["2-4 CAV: waiting".into(); 2], vec!["1-4 CAV: waiting".into()]));
    assert_eq!(on(UnitedStates), [""; 0]);
}

// rule: 28.44, 23.6
#[test]
fn so_do_the_communists_and_the_americans() {
    assert_eq!(cavalry("pacific-1939", CommunistChina, true), ["1-3 CAV: P"; 2]);
    let american = ["3-4 CAV Cav: P", "2-4 CAV division 1 Cav: pool", "1-4 CAV division 2 Cav: pool"];
    assert_eq!(cavalry("pacific-1941", UnitedStates, true), american);
}

// rule: 23.6
#[test]
fn the_american_corps_breaks_down_and_its_first_division_dismounts_for_good() {
    let fixture =
        Fixture::pacific().pacific_war().variants(&[Variant::ExtraCavalry]).unit(UnitedStates, "1-0 GAR", "P2807");
    let (corps, first) = (UnitId(1), UnitId(2));
    let rules = fixture.rules();
    let mut position =
        Position { phase: Phase::Operations, cup: vec![(UnitedStates, 0)], ..rules.scenario.position.clone() };
    position.units[1].place = Place::Map(hex("P2807"));
    let drawn = rules.opened(&position, 0, &Chit::GeneralOffensive);
    drawn.events.iter().for_each(|event| ThirdReich::apply(&mut position, event));
    let mut game = Game::start(rules, position);
    game.act(pacific::Action::BreakDown(corps).into());
    assert_eq!(game.units_in("P2807"), ["1-0 GAR", "2-4 CAV", "1-4 CAV"]);

    let mut game =
        game.resume(Phase::Builds, |position| (position.impulse, position.queue) = (None, vec![UnitedStates]));
    press(&mut game, "Dismount");
    assert_eq!((game.now().unit(first).front.to_string(), game.place_of(1)), ("2-4 INF".into(), "lost".into()));
    assert!(game.now().pacific.breakdowns.is_empty() && !has_button(&game, "Dismount"));
}
