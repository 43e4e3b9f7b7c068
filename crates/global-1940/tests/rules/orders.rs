//! Standing orders.

use engine::{
    Answer, Rules,
    mail::{ASK, Brief, Deputy, Exception, Here, Orders, Subject},
};
use itertools::Itertools;

use crate::support::*;

/// Orders such as `scramble: never`, or for one place `scramble, Scotland: never`.
fn orders(given: &[&str]) -> Orders {
    let mut orders = Orders::default();
    for (topic, instruction) in given.iter().map(|order| order.split_once(": ").unwrap()) {
        match topic.split_once(", ") {
            Some((policy, at)) => {
                let subject = Subject { id: space(at).to_string(), name: at.into() };
                orders.exceptions.push(Exception { policy: policy.into(), subject, instruction: instruction.into() });
            }
            None => _ = orders.general.insert(topic.into(), instruction.into()),
        }
    }
    orders
}

/// What a distant seat's orders answer, which must be legal. Nothing is played.
#[track_caller]
fn reply(game: &Game, given: &[&str]) -> Option<Action> {
    let brief = Brief { orders: &orders(given), is_distant: true };
    let ordered = game.play.rules().by_order(game.play.position(), game.play.decision().unwrap(), &brief)?;
    assert_eq!(game.play.check(&ordered.answer), Ok(()));
    Some(ordered.answer.action)
}

#[test]
fn every_policy_has_its_own_id_and_so_has_each_of_its_instructions() {
    let policies = Fixture::base().rules.policies();
    assert!(policies.iter().map(|policy| policy.id).all_unique());
    assert!(policies.iter().all(|policy| policy.instructions.iter().map(|it| it.id).chain([ASK]).all_unique()));
}

#[test]
fn orders_take_the_cheapest_losses_for_a_defender_who_is_away_and_never_for_the_attacker() {
    let mut game = Fixture::base().land_battle("infantry, tank", "infantry, tank");
    game.hits(1);
    assert_eq!(reply(&game, &[]), Some(game.losing("infantry", "")));
    assert_eq!([reply(&game, &["losses: ask"]), reply(&game, &["losses, Normandy Bordeaux: ask"])], [None, None]);
    let at_the_table = Brief { orders: &Orders::default(), is_distant: false };
    assert!(game.play.rules().by_order(game.play.position(), game.play.decision().unwrap(), &at_the_table).is_none());
    assert_eq!(reply(game.as_proposed().hits(1).expect("Germany: Losses"), &[]), None);
}

#[test]
fn aircraft_scramble_when_it_pays_or_as_ordered_for_the_zone_or_the_base() {
    let attack = |ships| {
        let fixture = Fixture::base().build(AirBase, "Scotland").put(Uk, "4 fighter", "Scotland");
        fixture.sea_battle(ships, "", "destroyer")
    };
    let (weak, strong) = (attack("2 cruiser"), attack("8 battleship"));
    let (go, stay) = (Some(weak.taking_off("3 fighter", "Scotland")), Some(Action::Done));
    assert_eq!([reply(&weak, &[]), reply(&strong, &["scramble: always"])], [go.clone(), go.clone()]);
    assert_eq!([reply(&strong, &[]), reply(&weak, &["scramble: never"])], [stay.clone(), stay.clone()]);
    assert_eq!(reply(&weak, &["scramble, Scotland: never"]), stay);
    assert_eq!(reply(&weak, &["scramble: never", "scramble, 111: always"]), go);
}

#[test]
fn fighters_intercept_unless_they_are_outnumbered_or_needed_on_the_ground() {
    let raid = |bombers, is_stormed| {
        let fixture = Fixture::base().build(MajorFactory, "France").put(France, "2 fighter", "France");
        let mut game = fixture.put(Germany, "tank, 3 bomber", "Western Germany").combat_move(Germany);
        if is_stormed {
            game.go("tank", "Western Germany > France");
        }
        game.raid(bombers, "Western Germany > France").done();
        game
    };
    let rises = |game: Game, given| reply(&game, given) == Some(game.taking_off("2 fighter", "France"));
    assert!(rises(raid("2 bomber", false), &[]) && rises(raid("3 bomber", true), &["intercept: always"]));
    assert!(!rises(raid("3 bomber", false), &[]) && !rises(raid("bomber", true), &[]));
    assert!(!rises(raid("bomber", false), &["intercept: never"]));
}

#[test]
fn submarines_submerge_from_a_lost_battle_or_as_ordered() {
    let dives = |ships, boats, given| {
        matches!(reply(&Fixture::base().sea_battle(ships, "", boats), given).unwrap(), Action::Submerge(_))
    };
    assert!(dives("2 battleship", "submarine", &[]) && dives("cruiser", "5 submarine", &["submerge: always"]));
    assert!(!dives("cruiser", "5 submarine", &[]) && !dives("2 battleship", "submarine", &["submerge: never"]));
}

#[test]
fn the_rarer_replies_have_orders_too() {
    let fixture = Fixture::base().world_war().put(Usa, "destroyer, cruiser", "16").put(Japan, "destroyer", "6");
    let mut game = fixture.combat_move(Usa);
    game.go("destroyer, cruiser", "16 > 6").done();
    let dive = Dive { zone: space("6"), ship: game.own("cruiser", space("6"))[0].1, tokens: 2 };
    assert_eq!(
        [reply(&game, &[]), reply(&game, &["kamikaze: never"])],
        [Some(Action::Kamikaze(vec![dive])), Some(Action::Done)]
    );

    let mut game = Fixture::base().combat_move(Japan);
    game.act(Action::AskPassage(space("Egypt")));
    assert_eq!([reply(&game, &[]), reply(&game, &["passage: always"])], [Some(Action::Done), Some(Action::Agree)]);

    let fixture = Fixture::base().put(Uk, "3 infantry", "Scotland").put(Uk, "carrier", "119");
    let mut game = fixture.sea_battle("cruiser", "", "fighter, carrier");
    assert_eq!(reply(game.exchange(1, 1), &[]), Some(Action::Divert(1, space("Scotland"))));

    let mut game = Fixture::base().hold(Germany, "France").put(Uk, "tank", "Southern France").combat_move(Uk);
    game.go("tank", "Southern France > France").done();
    assert_eq!(reply(&game, &[]), Some(game.buying("4 infantry")));
}

#[test]
fn a_turn_with_a_raid_a_scramble_and_battles_needs_no_answer_from_the_other_side() {
    let mut scripted = Fixture::set_up("short").combat_move(Germany);
    let mut game = recorded(&data::embedded("short"), &[], 3);
    game.answer(Answer::open(Action::Done)).unwrap();
    let attacks: [&dyn Fn(&Game) -> Action; 4] = [
        &|it| it.going("4 infantry, 2 artillery, 3 tank", "Holland Belgium > France"),
        &|it| it.going("battleship", "113 > 112 > 110"),
        &|it| it.going("2 fighter, 3 tactical", "Western Germany > 112 > 110"),
        &|it| it.raiding("2 bomber", "Germany > Western Germany > France"),
    ];
    for attack in attacks {
        let action = attack(&scripted);
        scripted.act(action.clone());
        game.answer(Answer::open(action)).unwrap();
    }
    let mut by_order = 0;
    while game.play().position().power == Germany {
        let (play, decision) = (game.play(), game.play().decision().unwrap());
        assert_eq!(decision.power, Germany, "{decision:?}");
        game.answer(play.rules().default_answer(play.position(), decision)).unwrap();
        by_order += game.follow_orders(&Here::from(["axis".to_owned()]));
    }
    assert!(by_order >= 4, "{by_order}");
    reopened(&game);
}
