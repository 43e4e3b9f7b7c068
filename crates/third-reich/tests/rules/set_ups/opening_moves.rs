//! Japan can do in Winter 1941 what it did in history.

use std::rc::Rc;

use engine::Answer;
use itertools::Itertools;
use sailing::{Errand, Load, Voyage};

use super::*;

/// Gives default answers, and rolls ones, until this holds.
#[track_caller]
fn wait(game: &mut Game, is_time: impl Fn(&Game) -> bool) {
    while !is_time(game) {
        assert_eq!(game.now().turn.to_string(), "Winter 1941", "the turn is over");
        match game.play.decision() {
            Some(decision) => game.answer(game.play.rules().default_answer(game.play.position(), decision)),
            None => game.roll(&vec![1; game.play.chance().unwrap().count as usize]),
        };
    }
}

fn wait_for(game: &mut Game, stage: Stage) {
    wait(game, |game| {
        game.now().impulse.as_ref().is_some_and(|it| it.stage == stage) && game.play.decision().is_some()
    });
}

fn place(game: &Game, name: &str) -> Hex {
    game.now().map.sites().iter().find(|site| site.name() == Some(name)).unwrap().id
}

fn voyage(game: &Game, from: &str, route: &str, to: Hex, errand: Errand) -> Voyage {
    let route = route.split(", ").map(|zone| zone.parse().unwrap()).collect();
    Voyage { from: place(game, from), escorts: Vec::new(), loads: Vec::new(), route, to, errand }
}

/// The surface ships of a port, and its infantry in LC: an army to each, or all the divisions in one.
fn embark(now: &Situation, port: Hex) -> (Vec<Flotilla>, Vec<Load>) {
    let craft = Flotilla { nation: Japan, ship: Ship::Lc, prize: false, berth: Berth::Ready(port), factors: 1 };
    let troops = now.units_in(port).filter(|(_, unit)| unit.arm().storms_beaches());
    let parties = troops.into_group_map_by(|(id, unit)| (!unit.division).then_some(*id));
    let load =
        |party: Vec<(UnitId, _)>| Load { ships: vec![craft], units: party.iter().map(|it| it.0).collect(), air: None };
    let escorts = now.navy.in_port(port).filter(|it| matches!(it.ship, Ship::Surf | Ship::Cv));
    (escorts.collect(), parties.into_iter().sorted_by_key(|it| it.0).map(|it| load(it.1)).collect())
}

#[test]
fn one_general_offensive_strikes_pearl_harbor_and_lands_from_sumatra_to_wake() {
    let rules = Rc::new(ThirdReich::load(&data::embedded("pacific-1941")).unwrap());
    let mut game = Game::start(rules, opening("pacific-1941"));
    wait(&mut game, |game| game.asked() == "Japan: BuyChits");
    game.answer(Answer { action: Action::BuyChits, face_down: vec![Chit::GeneralOffensive] });
    wait(&mut game, |game| game.asked() == "Japan: Politics" && game.now().phase == Phase::Declarations);
    for (on, surprise) in [(UnitedStates, true), (Britain, true), (DutchIndies, false)] {
        wait(&mut game, |game| game.asked() == "Japan: Politics");
        game.act(politics::Action::Declare { on, surprise }.into());
    }

    wait_for(&mut game, Stage::CounterAir);
    let (pearl, route) = (
        place(&game, "Pearl Harbor"),
        "Southern Japan, Northern Japan, North Pacific, Midway Island, Hawaiian Islands",
    );
    let raid = voyage(&game, "Yokohama", route, hex("P9441"), Errand::Strike(pearl));
    let escorts = game.now().navy.in_port(raid.from).collect();
    assert_eq!(game.verdict(sailing::Action::Sail(Voyage { escorts, ..raid }).into()), "allowed");

    wait_for(&mut game, Stage::Landings);
    for (from, route, to) in [
        ("Saigon", "South China Sea, Gulf of Siam", "Kota Bharu"),
        ("Cam Ranh", "South China Sea, Gulf of Siam, Java Sea", "Palembang"),
        ("Takao", "South China Sea", "Lingayen"),
        ("Palau", "Palau Islands", "Davao"),
        ("Saipan", "Marianas Islands", "Guam"),
        ("Kwajalein", "Marshall Islands, Wake Island", "Wake"),
    ] {
        let landing = voyage(&game, from, route, place(&game, to), Errand::Landing { joined: false });
        let (escorts, loads) = embark(&game.now(), landing.from);
        game.act(sailing::Action::Sail(Voyage { escorts, loads, ..landing }).into());
        wait(&mut game, |game| game.asked() == "Japan: Sailing");
    }
    assert_eq!(game.now().fleets().filter(|(_, fleet)| fleet.is_landing()).count(), 6);
}
