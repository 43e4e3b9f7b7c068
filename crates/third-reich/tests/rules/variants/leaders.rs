use engine::{Rules, screen::Presenter};
use hexfront_third_reich::{markers::Marker, politics::Fact, variants::leaders::Station};

use super::taps::*;
use crate::support::{variants::Variant, *};

pub fn whereabouts(game: &Game, name: &str) -> String {
    sheet_row(game, "Leaders", name).unwrap()
}

/// Starts the game with only these leaders in play, besides the heads of state.
pub fn with_only(fixture: Fixture, posts: &[(&str, Station)], change: impl FnOnce(&ThirdReich, &mut Position)) -> Game {
    let rules = fixture.rules();
    let mut position = rules.scenario.position.clone();
    for (id, leader) in rules.situation(&rules.scenario.position).leaders().filter(|(_, it)| it.seat.is_none()) {
        let post = posts.iter().find(|(name, _)| *name == leader.name);
        position.variants.leaders.set(id, post.map_or(Station::Pool, |it| it.1));
    }
    change(&rules, &mut position);
    Game::start(rules, position)
}

pub fn step(phase: Phase, queue: &[Nation]) -> impl FnOnce(&ThirdReich, &mut Position) {
    move |_, position| (position.phase, position.queue) = (phase, queue.into())
}

pub fn drawn(nation: Nation, chit: Chit) -> impl FnOnce(&ThirdReich, &mut Position) {
    move |rules, position| {
        (position.phase, position.cup) = (Phase::Operations, vec![(nation, 0)]);
        rules.opened(position, 0, &chit).events.iter().for_each(|event| ThirdReich::apply(position, event));
    }
}

fn generals() -> Fixture {
    Fixture::new().flat().variants(&[Variant::GroundLeaders])
}

/// The German HQ is unit 0, and the Soviet one unit 1. Germany attacks a 3-3 INF in 2910 from 2810.
fn front(attacker: &str, soviet_hq: &str, chit: Chit) -> Game {
    let fixture = generals().occupy(Germany, "Poland").unit(Germany, "0-3 HQ", "2710").unit(Ussr, "0-3 HQ", soviet_hq);
    let fixture = fixture.unit(Germany, attacker, "2810").unit(Ussr, "3-3 INF", "2910");
    let posts = [("Guderian", Station::Hq(UnitId(0))), ("Zhukov", Station::Hq(UnitId(1)))];
    let mut game = with_only(fixture, &posts, drawn(Germany, chit));
    if chit == Chit::Attrition {
        game.act(Action::Centre(hex("2810")));
    }
    game.attack("2810", "2910");
    game
}

const HQ_CHIT: Chit = Chit::Hq(UnitId(0));

// rule: 28.61
#[test]
fn a_leader_adds_his_dice_and_an_armour_leaders_hit_as_armour_only_beside_it() {
    let volleys = |attacker| {
        let mut game = front(attacker, "3210", HQ_CHIT);
        assert!(offer(&game).prompt.figures.iter().any(|figure| figure.label.starts_with("With Guderian")));
        press(&mut game, "Commit Guderian");
        assert!(game.reply(&[]) != Some(Action::Done) && game.reply(&["leaders: never"]) == Some(Action::Done));
        throw(press(&mut game, "Commit Zhukov"), 1).volleys()
    };
    assert_eq!(volleys("4-6 ARM"), ["Germany 6 on 5", "USSR 5 on 5"]);
    assert_eq!(volleys("3-3 INF"), ["Germany 5 on 6", "USSR 5 on 5"]);
}

// rule: 28.61
#[test]
fn he_attacks_only_in_his_hqs_offensive_defends_within_three_hexes_and_leads_once_a_turn() {
    assert_eq!(front("4-6 ARM", "3310", Chit::Attrition).asked(), "dice 7");
    let mut game = front("4-6 ARM", "3310", HQ_CHIT);
    throw(press(&mut game, "Commit Guderian"), 1).attack("2810", "2910");
    assert_eq!(game.asked(), "dice 7");
}

// rule: 28.61
#[test]
fn after_a_loss_he_rolls_for_his_command_and_germany_subtracts_one() {
    let fate = |face| {
        let mut game = front("3-3 INF", "3310", HQ_CHIT);
        press(&mut game, "Commit Guderian").hits(5, 0, 3).roll(&[face]);
        whereabouts(&game, "Guderian")
    };
    assert_eq!([3, 5].map(fate), ["out of the game", "in the force pool, for 6 BRPs"]);
    assert!(fate(6).starts_with("with the HQ"));
}

// rule: 28.61
#[test]
fn o85_bradley_costs_two_and_rommel_four_and_a_full_complement_must_make_room() {
    let fixture = generals().turn("Spring 1944").brps(UnitedStates, 50);
    let mut game = with_only(fixture.clone(), &[], step(Phase::Builds, &[UnitedStates]));
    assert_eq!(press(press(&mut game, "Generals"), "Buy Bradley").brps_lost(UnitedStates), 2);
    let mut game = with_only(fixture, &[("Bock", Station::Capital)], step(Phase::Builds, &[Germany]));
    assert!(!has_button(press(&mut game, "Generals"), "Buy"));
    assert_eq!(press(press(&mut game, "Retire Bock"), "Buy Rommel").brps_lost(Germany), 4);
    assert_eq!(whereabouts(&game, "Rommel"), "in the capital");
    assert!(!has_button(&Fixture::new().phase(Phase::Builds, Germany), "Generals"));
}

// rule: 28.61
#[test]
fn generals_redeploy_free_to_their_own_hqs_and_rommel_to_an_italian_one() {
    let fixture = generals().brps(Italy, 20).ally(Italy, Germany).unit(Italy, "0-3 HQ", "1722");
    let posts = [("Rommel", Station::Capital), ("Bock", Station::Capital)];
    let mut game = with_only(fixture, &posts, step(Phase::Redeployment, &[Germany]));
    assert!(!has_button(press(&mut game, "Redeploy generals"), "Bock"));
    tap(press(&mut game, "Rommel"), "1722");
    assert!(whereabouts(&game, "Rommel").contains("Milan") && game.now().power(Germany).redeployments == 0);
    let stacks = game.play.rules().view(game.play.position()).stacks;
    assert!(stacks.iter().flat_map(|stack| &stack.beside).any(|counter| counter.name == "Rommel"));
}

// rule: 28.61
#[test]
fn hitler_dies_with_berlin_stalin_may_escape_moscow_and_mussolini_sits_in_salo() {
    let seated = Fixture::new().variants(&[Variant::GroundLeaders]).phase(Phase::Chits, Germany);
    let falls = |city, to| {
        let hex = seated.now().map.city(city).unwrap();
        seated.resume(Phase::Repairs, |position| position.control.extend([(hex, to)]))
    };
    let game = falls("Berlin", Ussr);
    assert!(game.now().drawn(Marker::HitlerKilled).is_some() && whereabouts(&game, "Hitler") == "out of the game");
    assert_eq!(whereabouts(falls("Moscow", Germany).roll(&[3]), "Stalin"), "out of the game");
    let mut game = falls("Moscow", Germany);
    assert!(game.roll(&[4]).reply(&[]).is_some() && game.reply(&["refuge: ask"]).is_none());
    assert!(whereabouts(tap(&mut game, "4110"), "Stalin").contains("Grozny"));

    let salo = generals().brps(Italy, 0).with(|it| it.politics.facts.push((Fact::SaloFounded, it.turn)));
    let mut game = salo.unit(Germany, "3-3 INF", "1722").unit(Ussr, "1-3 INF", "1723").impulse(Ussr);
    assert!(whereabouts(&game, "Mussolini").contains("Milan"));
    throw(press(game.attack("1723", "1722"), "Commit Mussolini"), 1);
    assert_eq!(whereabouts(&game, "Mussolini"), "out of the game");
}

// rule: 4.37
#[test]
fn a_western_shq_chit_needs_its_own_general() {
    let britain = |variants: &[Variant]| {
        let fixture = Fixture::new().variants(variants).brps(Britain, 50).war(Britain, Germany);
        fixture.unit(Britain, "0-3 HQ", "0717")
    };
    let (alone, both) = ([Variant::SustainedOffensive], [Variant::SustainedOffensive, Variant::GroundLeaders]);
    let purchase = || engine::Answer { action: Action::BuyChits, face_down: vec![Chit::Sustained] };
    let may_buy = |variants| britain(variants).phase(Phase::Chits, Britain).play.check(&purchase()).is_ok();
    assert_eq!([may_buy(&alone), may_buy(&both)], [false, true]);
    let activates = |name| {
        let mut game = with_only(britain(&both), &[(name, Station::Hq(UnitId(0)))], step(Phase::Chits, &[Britain]));
        is_logged(game.answer(purchase()).skip_to("Repair"), "sustains the offensive")
    };
    assert_eq!(["Wavell", "O'Connor"].map(activates), [false, true]);
}

#[test]
fn the_computer_buys_and_posts_a_general_and_keeps_him_from_a_hopeless_defence() {
    let follow = |game: &mut Game| {
        let character = engine::computer::Character { level: engine::computer::Level::Easy, whim: 0 };
        game.answer(game.play.counsel(character).remove(0).answer);
    };
    let mut game = with_only(generals().unit(Ussr, "0-3 HQ", "3210"), &[], step(Phase::Builds, &[Ussr]));
    (0..2).for_each(|_| follow(&mut game));
    let mut game = game.resume(Phase::Redeployment, |position| position.queue = vec![Ussr]);
    (0..3).for_each(|_| follow(&mut game));
    assert!(whereabouts(&game, "Zhukov").starts_with("with the HQ"));

    for (attacker, commits) in [("1-3 INF", true), ("9-6 ARM", false)] {
        let mut game = front(attacker, "3210", HQ_CHIT);
        follow(press(&mut game, "Commit Guderian"));
        assert_eq!(is_logged(&game, "Zhukov"), commits, "{attacker}");
    }
}
