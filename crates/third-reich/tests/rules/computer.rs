//! The computer player. How well it plays whole wars is measured by `./run bench`.

use engine::{
    Setup,
    computer::{Character, Level},
    selfplay::{Plan, Sides, play_match},
};

use crate::support::*;

/// The crate builds no unit tests, and keeps this module to itself.
#[expect(dead_code)]
#[path = "../../src/computer/area.rs"]
mod area;

const STRONG: Character = Character { level: Level::Strong, whim: 0 };

fn new_game(scenario: &str, seed: u64) -> engine::Game<ThirdReich> {
    let setup = Setup { id: 1, scenario: scenario.into(), options: [].into(), seed };
    engine::Game::new(setup, &data::embedded(scenario)).unwrap()
}

fn orders(game: &Game) -> Vec<Action> {
    game.play.counsel(STRONG).into_iter().map(|counsel| counsel.answer.action).collect()
}

fn next_chits_of(game: &mut engine::Game<ThirdReich>, nation: Nation) -> Vec<Chit> {
    loop {
        let (decision, mut intent) = (game.play().decision().unwrap(), game.think(Level::Strong).unwrap());
        if decision.nation == nation && matches!(decision.question, Question::BuyChits) {
            return intent.take().unwrap().answer.face_down;
        }
        while game.follow(&mut intent).is_some() {}
    }
}

#[test]
fn it_conquers_a_poland_that_plays_at_random() {
    for seed in 1..=3 {
        let mut game = new_game("poland-1939", seed);
        play_match(&mut game, Plan::default(), Sides { axis: Some(Level::Strong), allies: None }).unwrap();
        assert_eq!(game.verdict().unwrap().winner, "axis", "seed {seed}");
    }
}

#[test]
fn it_plays_a_turn_of_the_whole_war_on_both_sides_and_breaks_no_invariant() {
    for scenario in ["campaign-1939", "europe-1944", "world-1942"] {
        let (mut game, sides) = (new_game(scenario, 1), Sides { axis: Some(Level::Easy), allies: Some(Level::Strong) });
        let feats = play_match(&mut game, Plan { turns: Some(1), thorough: false }, sides).unwrap();
        assert!(feats.contains_key("battles"), "{scenario}: {feats:?}");
    }
}

#[test]
fn japan_opens_its_war_with_carrier_strikes_and_landings() {
    let (mut game, sides) = (new_game("pacific-1941", 1), Sides { axis: Some(Level::Strong), allies: None });
    let feats = play_match(&mut game, Plan { turns: Some(1), thorough: false }, sides).unwrap();
    assert!(feats.contains_key("carrier_strikes") && feats.contains_key("unopposed_landings"), "{feats:?}");
}

#[test]
fn its_plans_do_not_depend_on_the_coming_dice() {
    let plans = [1, 2].map(|seed| {
        let counsel = new_game("poland-1939", seed).play().counsel(STRONG);
        counsel.into_iter().map(|it| (it.answer.action, it.answer.face_down)).collect::<Vec<_>>()
    });
    assert!(!plans[0].is_empty() && plans[0] == plans[1]);
}

#[test]
fn it_walks_into_an_empty_capital() {
    let fixture = Fixture::new().brps(Germany, 50).war(Germany, Poland).unit(Germany, "4-6 ARM", "1814");
    let mut game = fixture.unit(Poland, "1-3 INF", "2413").impulse(Germany);
    for order in orders(&game) {
        game.act(order);
    }
    assert_eq!(game.now().controller(hex("2112")), Some(Germany));
}

#[test]
fn it_attacks_at_good_odds_and_not_at_hopeless_ones() {
    let attacks = |face| {
        let fixture = Fixture::new().brps(Germany, 50).brps(Poland, 20).war(Germany, Poland);
        let mut game = fixture.unit(Germany, face, "2012 2012").unit(Poland, "2-3 INF", "2112").impulse(Germany);
        orders(game.skip_to("Germany: Attack")).iter().any(|order| matches!(order, Action::Attack { .. }))
    };
    assert_eq!([attacks("4-6 ARM"), attacks("1-3 INF")], [true, false]);
}

#[test]
fn a_step_in_bits_is_a_step_on_the_map() {
    use area::{Area, Roads};
    let game = new_game("world-1939", 1);
    let map = &game.play().rules().map;
    let roads = Roads::of(map);
    let mut listed: Vec<_> = map.grid.hexes().collect::<Area>().hexes().collect();
    listed.sort();
    assert!(listed.into_iter().eq(map.grid.hexes()));
    for hex in map.grid.hexes().filter(|hex| hex.row < 64) {
        let mut neighbours: Vec<_> = map.by_land(hex).collect();
        neighbours.sort();
        assert_eq!(roads.beside(&Area::from_iter([hex])).hexes().collect::<Vec<_>>(), neighbours, "{hex}");
    }
    let berlin = map.city("Berlin").unwrap();
    let flooded = roads.flood(Area::from_iter([berlin]), map.grid.hexes().collect());
    assert!(flooded.hexes().eq(map.grid.flood([berlin], |from, to| map.joined_by_land(from, to)).marked()));
}

#[test]
fn it_does_not_leave_an_hq_alone_beside_the_enemy() {
    let fixture = Fixture::new().brps(Germany, 50).brps(Poland, 20).war(Germany, Poland);
    let fixture = fixture.unit(Germany, "0-3 HQ", "2012").unit(Germany, "3-3 INF", "1812 1514");
    let mut game = fixture.unit(Poland, "2-3 INF", "2112 2112").impulse(Germany);
    for order in orders(&game) {
        game.act(order);
    }
    let now = game.now();
    let (_, _, at) = now.fielded().find(|(_, unit, _)| unit.arm() == Arm::Hq).unwrap();
    assert!(now.units_in(at).count() > 1 || at.distance(hex("2112")) > 3, "it is alone in {at}");
}

#[test]
fn it_keeps_enough_from_its_first_builds_to_buy_an_offensive() {
    let chits = next_chits_of(&mut new_game("campaign-1939", 2), Germany);
    assert!(chits.iter().any(|chit| chit.is_offensive()), "{chits:?}");
}

/// `pacific-1941` as the strong level plays it on both sides, up to the first position that is wanted.
fn pacific_until(seed: u64, is_wanted: impl Fn(&Situation) -> bool) -> engine::Game<ThirdReich> {
    let mut game = new_game("pacific-1941", seed);
    while !is_wanted(&game.play().rules().situation(game.play().position())) {
        let mut intent = game.think(Level::Strong).unwrap();
        while game.follow(&mut intent).is_some() {}
    }
    game
}

#[test]
fn japan_lands_in_its_first_turn_although_the_army_bars_a_general_offensive() {
    let is_barred = |now: &Situation| now.drawn(markers::Marker::IjaPolitics).is_some();
    let is_buying = |now: &Situation| now.phase == Phase::Chits;
    let mut games = (1..=40).map(|seed| pacific_until(seed, is_buying));
    let mut game = games.find(|it| is_barred(&it.play().rules().situation(it.play().position()))).unwrap();
    let chits = next_chits_of(&mut game, Japan);
    assert!(chits.contains(&Chit::Naval) && chits.iter().any(|it| matches!(it, Chit::Hq(_))), "{chits:?}");
}

#[test]
fn japan_builds_a_second_armoured_corps_for_the_siege_of_singapore() {
    let game = pacific_until(1, |now| now.turn.year == 1942 && now.phase == Phase::Chits);
    let now = game.play().rules().situation(game.play().position());
    let corps = now.fielded().filter(|(_, it, _)| it.nation == Japan && it.arm() == Arm::Armour && !it.division);
    assert_eq!((now.controller(now.map.city("Singapore").unwrap()), corps.count()), (Some(Britain), 2));
}
