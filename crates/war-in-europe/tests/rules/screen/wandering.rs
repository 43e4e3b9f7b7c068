//! A player who taps at random, in every scenario.

use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::*;

/// Each of a prompt's buttons is judged, and so many of its other answers.
const SAMPLED: usize = 6;
const MOST_BUTTONS: usize = 7;

fn examine(hand: &Hand, offer: &Offer<WarInEurope>, rng: &mut ChaCha8Rng) {
    let (prompt, at) = (&offer.prompt, format!("{} with {:?}", hand.game.asked(), hand.draft.topic));
    assert!(!prompt.title.is_empty() && prompt.help.is_some(), "{at}");
    assert!(!prompt.text.is_empty() || prompt.warning.is_some(), "{at}");
    assert!(
        (prompt.options.len() <= MOST_BUTTONS || at.contains("More") || at.contains("Unit"))
            && prompt.spaces.len() < 1_000,
        "{at}: {:?}",
        prompt.options
    );
    let has_way_out =
        prompt.options.iter().any(|it| it.choice.is_some()) || prompt.pieces.iter().any(|it| it.choice.is_some());
    assert!(has_way_out, "{at}");
    let (others, buttons) = offer.nexts().split_at(offer.nexts().len().saturating_sub(MOST_BUTTONS));
    for next in others.choose_multiple(rng, SAMPLED).chain(buttons) {
        if let Next::Answer(answer) = next {
            assert_eq!(hand.game.play.check(answer), Ok(()), "{at}: {:?}", answer.action);
        }
    }
}

fn wander(scenario: &str, seed: u64, taps_a_phase: usize, turns: u16) {
    let (mut hand, mut rng) = (Hand::at(scenario, seed), ChaCha8Rng::seed_from_u64(seed));
    let (mut phase, mut began) = (None, 0);
    while hand.game.play.decision().is_some() && hand.game.now().turn <= turns {
        let (offer, now) = (hand.offer(), hand.game.play.position());
        examine(&hand, &offer, &mut rng);
        if phase.replace((now.player, now.phase)) != phase {
            began = hand.taps;
        }
        let units: Vec<_> = now.army(now.player).map(|(_, hex)| hex).collect();
        let around: Vec<_> = units.choose(&mut rng).into_iter().flat_map(|hex| hex.within(3)).collect();
        around.choose(&mut rng).into_iter().for_each(|&hex| _ = hand.why_not(hex));
        let Prompt { options, spaces, pieces, quantities, stroke, .. } = &offer.prompt;
        let controls: [Vec<_>; 3] = [
            options.iter().filter(|it| it.role != Role::Finish).filter_map(|it| it.choice).collect(),
            spaces.iter().filter_map(|it| it.choice).collect(),
            pieces
                .iter()
                .map(|it| it.choice)
                .chain(quantities.iter().flat_map(|it| [it.less, it.more]))
                .flatten()
                .collect(),
        ];
        let kind = controls.choose_weighted(&mut rng, |choices| usize::from(!choices.is_empty())).ok();
        match kind.and_then(|choices| choices.choose(&mut rng)).filter(|_| hand.taps < began + taps_a_phase) {
            Some(_) if stroke.is_some() && rng.random_bool(0.9) && hand.draw(around.into_iter().step_by(2)) => {}
            Some(&choice) => _ = hand.follow(offer.follow(choice).unwrap()),
            None => _ = hand.follow(Next::Answer(hand.game.proposal())),
        }
    }
    assert!(hand.taps > 3 * taps_a_phase, "{scenario} had only {} taps", hand.taps);
}

#[test]
fn every_answer_offered_in_a_first_turn_is_accepted() {
    ["poland", "north-africa", "italy", "stalingrad"].into_iter().for_each(|scenario| wander(scenario, 0, 12, 1));
}

#[test]
#[ignore = "takes minutes unoptimised"]
fn every_answer_offered_in_the_west_is_accepted() {
    ["poland", "france-1940", "north-africa", "italy", "france-1944"].into_iter().for_each(|it| wander(it, 1, 40, 3));
}

#[test]
#[ignore = "takes minutes unoptimised"]
fn every_answer_offered_in_the_east_is_accepted() {
    let scenarios = ["stalingrad", "kursk", "army-group-center", "germany-1945", "barbarossa"];
    scenarios.into_iter().for_each(|it| wander(it, 1, 30, 2));
}

#[test]
fn the_rarer_questions_offer_only_answers_that_are_accepted() {
    let fixture = Fixture::east().players(&[Axis, Allies, Soviet]).climate(Climate::Severe, "D0705..D0915");
    let flying = air::Missions { superiority: 2, sea: 2, ground: 2 };
    let fixture = Side::ALL.into_iter().fold(fixture, |fixture, side| fixture.flying(side, Front::West, flying));
    let game = fixture.units(3, INFANTRY, "D0805-15").movement(Axis);
    let (rules, position, front) = (game.play.rules(), game.play.position(), Front::West);
    let sortie = air::superiority::Sortie { front, side: Axis, points: 2, foes: vec![Allies, Soviet], is_first: true };
    let questions = [
        (Axis, Question::AirShares(sortie)),
        (Axis, Question::AirKills { front, foe: Soviet, kills: 3 }),
        (Axis, Question::Frostbite),
        (Soviet, Question::Uprising(hex("D0910"))),
        (Soviet, Question::Demand(nations::east::Demand(vec![6, 6]))),
    ];
    for decision in questions.map(|(side, question)| Decision { side, question }) {
        let (mut drafts, mut answers) = (vec![Draft::default()], Vec::new());
        // Every answer within three taps.
        for _ in 0..3 {
            for offer in std::mem::take(&mut drafts).iter().map(|draft| rules.offer(position, &decision, draft)) {
                for next in offer.nexts() {
                    match next {
                        Next::Draft(draft) => drafts.push(draft.clone()),
                        Next::Answer(answer) => {
                            assert!(rules.decide(position, &decision, answer, 0).is_ok(), "{:?}", answer.action);
                            answers.push(answer.action.clone());
                        }
                    }
                }
            }
        }
        assert!(answers.iter().any(|answer| *answer != answers[0]), "{decision:?} leaves no choice");
    }
}
