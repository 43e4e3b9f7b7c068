//! The options of the Diplomacy Segment, armies in another major's land, and American entry.

use hexfront_third_reich::markers::{Marker, Note};

use super::*;
use crate::politics::{
    diplomacy::bribe,
    war::{Diplomat, peace, track},
};

fn two_tracks() -> Fixture {
    peace().track(Spain, &[(Italy, 7), (Britain, 3), (Germany, 3)]).track(Turkey, &[(Italy, 3), (Britain, 5)])
}

// rule: 3.2b
#[test]
fn the_richest_major_orders_the_minors_and_the_least_influence_speaks_first() {
    let [off, mut game] = off_and_on(Variant::DiplomacyByInfluence, two_tracks(), |it| it.after(Phase::Chits));
    assert_eq!([prompted(&off), prompted(&game)], ["Italy: Diplomacy", "Germany: Order of diplomacy"]);
    assert_eq!([game.reply(&[]), game.reply(&["agenda: listed"])], [None, Some(Action::Done)]);
    press(&mut game, "Turkey");
    assert_eq!([Spain, Turkey].map(|minor| game.verdict(bribe(Italy, minor, 4))), ["3.2b", "allowed"]);
    let mut speakers = Vec::new();
    while let Some(&minor) = game.play.position().variants.talks.agenda.first() {
        speakers.push((minor, game.play.decision().unwrap().nation));
        game.done();
    }
    assert_eq!(speakers, [(Turkey, Italy), (Turkey, Britain), (Spain, Britain), (Spain, Germany), (Spain, Italy)]);
}

// rule: 3.2b
#[test]
fn a_tie_goes_by_the_brps_at_the_start_of_the_turn_and_then_by_lot() {
    let level = two_tracks().brps(Germany, 80).variants(&[Variant::DiplomacyByInfluence]);
    let mut game = level.clone().phase(Phase::Diplomacy, Italy);
    assert_eq!(press(&mut game, "Spain").asked(), "draw 2");
    let start = level.brps(Germany, 79).phase(Phase::Builds, Germany);
    let mut game = start.resume(Phase::Diplomacy, |it| it.powers.of_mut(Germany).economy = it.power(Britain).economy);
    assert_eq!(prompted(press(&mut game, "Spain")), "Germany: Diplomacy");
    press(&mut game, "Pass on this minor and all the rest");
    assert_eq!(prompted(&game), "Britain: Diplomacy");
}

fn buy(against: Option<Nation>) -> Action {
    Optional::Buy { minor: Spain, against }.into()
}

fn spain(italy: u8, britain: u8) -> Fixture {
    peace().track(Spain, &[(Italy, italy), (Britain, britain)]).track(Turkey, &[(Italy, 3)])
}

// rule: 16.131
#[test]
fn a_patron_buys_a_box_without_a_roll() {
    for (before, against, price, after) in [
        ((8, 5), None, 10, (9, 5)),
        ((9, 5), None, 15, (10, 5)),
        ((8, 5), Some(Britain), 15, (8, 4)),
        ((8, 2), Some(Britain), 20, (8, 1)),
        ((8, 10), Some(Britain), 20, (8, 9)),
    ] {
        let mut game = spain(before.0, before.1).variants(&[Variant::AutomaticBribes]).phase(Phase::Diplomacy, Italy);
        game.act(buy(against));
        assert_eq!((game.brps_lost(Italy), track(&game, Spain)), (price, vec![(Italy, after.0), (Britain, after.1)]));
        assert_eq!([game.verdict(bribe(Italy, Spain, 1)), game.verdict(buy(Some(Britain)))], ["16.13", "3.0"]);
    }
}

// rule: 16.131
#[test]
fn only_a_patron_that_has_made_no_other_bribe_there_may() {
    let step = |fixture: Fixture| fixture.phase(Phase::Diplomacy, Italy);
    let [off, mut game] = off_and_on(Variant::AutomaticBribes, spain(8, 5), step);
    assert_eq!([off.verdict(buy(None)), game.verdict(buy(None))], ["3.0", "allowed"]);
    assert_eq!(game.act(bribe(Italy, Spain, 1)).roll(&[1]).verdict(buy(Some(Britain))), "3.0");
    assert_eq!(step(spain(7, 5).variants(&[Variant::AutomaticBribes])).verdict(buy(None)), "3.0");
}

// rule: 16.221
#[test]
fn an_invaded_major_gains_nothing_from_a_common_enemy() {
    let comrades = peace().war(Germany, Ussr).war(Finland, Ussr).track(Finland, &[(Germany, 5)]);
    let influence = |fixture: Fixture| fixture.after(Phase::Diplomacy).now().influence(Finland, Germany).unwrap();
    assert_eq!(off_and_on(Variant::NoDriftWhenInvaded, comrades.clone(), influence), [6, 6]);
    assert_eq!(off_and_on(Variant::NoDriftWhenInvaded, comrades.unit(Ussr, "3-3 INF", "1515"), influence), [6, 5]);
}

// rule: 16.36
#[test]
fn units_that_stay_in_another_majors_territory_are_removed_after_next_turns_redeployment() {
    let conquest = peace().occupy(Italy, "France").with(|it| _ = it.conquests.insert("France".into(), Italy));
    let fixture = conquest.unit(Britain, "3-4 INF", "0719 1020").control(Britain, "0720").brps(Britain, 80);
    let after = |turns, at_war: bool| {
        off_and_on(Variant::DiplomaticRetreat, fixture.clone(), |fixture| {
            let game = fixture.phase(Phase::Declarations, Britain).resume(Phase::Redeployment, |it| {
                it.turn = it.turn.plus(turns);
                it.powers.of_mut(Britain).enemies = at_war.then_some(Italy).into_iter().collect();
                it.powers.of_mut(Italy).enemies = at_war.then_some(Britain).into_iter().collect();
            });
            let removed = game.events.iter().filter_map(|event| match event {
                Event::Placed { place, cause: Cause::Withdrawal, .. } => Some(place.to_string()),
                _ => None,
            });
            (removed.collect::<Vec<_>>().join(", "), game.now().controller(hex("0720")).unwrap())
        })
    };
    let untouched = (String::new(), Britain);
    assert_eq!(after(1, false), [untouched.clone(), ("pool, lost".into(), Italy)]);
    assert_eq!([after(0, false)[1].clone(), after(1, true)[1].clone()], [untouched.clone(), untouched]);
}

// rule: 23.10
#[test]
fn america_joins_in_spring_1943_in_place_of_the_draw() {
    let drawn = |variants, turn: &str| {
        let rules = std::rc::Rc::new(seated("campaign-1939", variants).unwrap());
        let mut position =
            Position { turn: turn.parse().unwrap(), phase: Phase::Builds, ..rules.scenario.position.clone() };
        position.markers.notes = vec![(Note::SouthAfrica { loyal: true }, position.turn)];
        let game = Game::start(rules, position);
        (game.now().drawn(Marker::AmericaJoins).is_some(), game.now().us_entered())
    };
    let on = &[Variant::AutomaticAmericanEntry][..];
    assert_eq!([drawn(&[], "Spring 1943"), drawn(on, "Winter 1942")], [(false, false); 2]);
    assert_eq!(drawn(on, "Spring 1943"), (true, true));
}
