use engine::{Rules, screen::Presenter};
use hexfront_third_reich::{markers::Marker, politics::Fact, variants::leaders::Station};

use super::taps::*;
use crate::support::{variants::Variant, *};

fn whereabouts(game: &Game, name: &str) -> String {
    sheet_row(game, "Leaders", name).unwrap()
}

/// Starts the game with only these leaders in play, besides the heads of state.
fn with_only(fixture: Fixture, posts: &[(&str, Station)], change: impl FnOnce(&ThirdReich, &mut Position)) -> Game {
    let rules = fixture.rules();
    let mut position = rules.scenario.position.clone();
    for (id, leader) in rules.situation(&rules.scenario.position).leaders().filter(|(_, it)| it.seat.is_none()) {
        let post = posts.iter().find(|(name, _)| *name == leader.name);
        position.variants.leaders.set(id, post.map_or(Station::Pool, |it| it.1));
    }
    change(&rules, &mut position);
    Game::start(rules, position)
}

fn step(phase: Phase, queue: &[Nation]) -> impl FnOnce(&ThirdReich, &mut Position) {
    move |_, position| (position.phase, position.queue) = (phase, queue.into())
}

fn drawn(nation: Nation, chit: Chit) -> impl FnOnce(&ThirdReich, &mut Position) {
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
fn bradley_costs_two_and_rommel_four_and_a_full_complement_must_make_room() {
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
    assert!(whereabouts(tap(falls("Moscow", Germany).roll(&[4]), "4110"), "Stalin").contains("Grozny"));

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

const BOX: &str = "control Coral Sea";

fn admirals() -> Fixture {
    Fixture::pacific().pacific_war().variants(&[Variant::NavalLeaders])
}

fn with_ships(ships: &str, berth: &str) -> Station {
    let Flotilla { ship, berth, .. } = flotilla(Japan, ships, berth);
    Station::Ships(ship, berth)
}

/// A battle for control, between Halsey's ships and Ozawa's.
fn battle(american: &str, japanese: &str) -> Game {
    let fixture = admirals().ships(UnitedStates, american, BOX).ships(Japan, japanese, BOX);
    let posts = [("Halsey", with_ships(american, BOX)), ("Ozawa", with_ships(japanese, BOX))];
    with_only(fixture, &posts, step(Phase::Declarations, &[]))
}

// rule: 28.62
#[test]
fn halsey_gives_four_carriers_six_dice_less_their_air_hits() {
    let mut game = battle("4 CV", "1 CV");
    assert_eq!(dice(&game), 6 + 2);
    assert_eq!(dice(game.roll(&[1, 1, 1, 1, 1, 1, 6, 1])), 5 + 2);
}

// rule: 28.62
#[test]
fn an_admiral_adds_no_more_dice_than_his_ships_have_factors_and_none_without_skill() {
    assert_eq!(dice(&battle("1 CV", "9 SURF")), 2 + 9);
    let plain = Fixture::pacific().pacific_war().ships(UnitedStates, "1 CV", BOX).ships(Japan, "9 SURF", BOX);
    assert_eq!(dice(&plain.after(Phase::Declarations)), 1 + 9);
}

// rule: 28.62
#[test]
fn he_rolls_two_dice_less_one_when_his_last_ship_sinks() {
    let fate = |faces: [u8; 2]| {
        let mut game = battle("1 CV", "1 SURF");
        whereabouts(game.roll(&[1, 1, 6]).roll(&faces), "Halsey")
    };
    assert_eq!([[1, 2], [2, 3]].map(fate), ["out of the game", "in the force pool, for 5 BRPs"]);
}

// rule: 28.62
#[test]
fn he_rolls_when_he_withdraws_and_the_axis_is_less_forgiving() {
    let fate = |faces: [u8; 2]| {
        let fixture =
            Fixture::new().whole_war().variants(&[Variant::NavalLeaders]).brps(Britain, 90).war(Britain, Germany);
        let fixture =
            fixture.ships(Britain, "2 SURF", "control North Sea").ships(Germany, "2 SURF", "control North Sea");
        let mut game = fixture.after(Phase::Declarations);
        whereabouts(throw(&mut game, 1).act(sea::Action::Withdraw.into()).roll(&faces), "Raeder")
    };
    assert_eq!(fate([3, 3]), "in the force pool, for 1 BRP");
    assert!(fate([3, 4]).starts_with("with the SURF in"));
}

// rule: 28.62
#[test]
fn yamamoto_costs_five_and_sails_with_the_first_ships_to_leave() {
    let tokyo = admirals().rules().map.capital(Japan).unwrap().to_string();
    let fixture = admirals().ships(Japan, "8 CV", &tokyo).ships(Japan, "9 SURF", &tokyo);
    let mut game = with_only(fixture.clone(), &[], step(Phase::Builds, &[Japan]));
    assert_eq!(press(press(press(&mut game, "Admirals"), "Buy Yamamoto"), "8 CV").brps_lost(Japan), 5);

    let posts = [("Yamamoto", with_ships("8 CV", &tokyo)), ("Nagumo", with_ships("8 CV", &tokyo))];
    let mut game = with_only(fixture, &posts, drawn(Japan, Chit::Naval));
    assert!(whereabouts(press(&mut game, "Move Nagumo"), "Nagumo").starts_with("with the SURF"));

    let fixture = Fixture::new().whole_war().variants(&[Variant::NavalLeaders]).ships(Germany, "9 SURF", "1314");
    let mut game = fixture.phase(Phase::Redeployment, Germany);
    let force = sailing::Target::Ships(flotilla(Germany, "2 SURF", "1314"));
    assert!(whereabouts(game.act(sea::Action::Send { force, to: hex("1412") }.into()), "Raeder").contains("Kiel"));
}
