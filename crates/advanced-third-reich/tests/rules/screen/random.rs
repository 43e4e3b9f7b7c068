//! A finger that taps at random.

use engine::screen::Role;
use rand::{Rng, SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;

use super::*;

const TAPS: usize = 450;
/// The answers tried in each prompt, besides the one that is given.
const SAMPLED: usize = 4;

fn check(finger: &Finger, offer: &Offer<AdvancedThirdReich>, rng: &mut ChaCha8Rng) {
    let (prompt, play) = (&offer.prompt, &finger.game.play);
    let context = || format!("{}: {:?}", finger.game.asked(), finger.draft);
    assert!(prompt.help.is_some() && !prompt.title.is_empty() && !prompt.text.is_empty(), "{}", context());
    assert!(prompt.options.len() <= 7 && prompt.options.iter().all(|it| it.label != "More"), "{}", context());
    let is_way_on = |it: &&engine::screen::OptionChoice| matches!(it.role, Role::Confirm | Role::Finish | Role::Cancel);
    let can_go_on = prompt.options.iter().filter(is_way_on).any(|it| it.choice.is_some());
    let can_be_mended = prompt.warning.is_some() && finger.draft != Draft::default() && !offer.nexts().is_empty();
    assert!(can_go_on || can_be_mended, "{}", context());
    let answers = offer.nexts().iter().filter_map(|next| if let Next::Answer(it) = next { Some(it) } else { None });
    for answer in answers.choose_multiple(rng, SAMPLED) {
        assert_eq!(play.check(answer), Ok(()), "{}", context());
    }
    let near = play.position().fielded().choose(rng).and_then(|it| it.1.within(1).choose(rng)).unwrap();
    let refusal = play.rules().why_not(play.position(), play.decision().unwrap(), &finger.draft, space(near));
    assert!(refusal.is_none_or(|it| !it.reason.is_empty()));
}

/// Each kind of control is as likely as the next, however many there are of it.
fn whim(offer: &Offer<AdvancedThirdReich>, rng: &mut ChaCha8Rng) -> Choice {
    let prompt = &offer.prompt;
    let buttons =
        |role: fn(Role) -> bool| prompt.options.iter().filter(move |it| role(it.role)).map(|it| it.choice).collect();
    let kinds: [Vec<_>; 6] = [
        prompt.spaces.iter().map(|it| it.choice).collect(),
        prompt.spaces.iter().map(|it| it.choice).collect(),
        prompt.pieces.iter().map(|it| it.choice).collect(),
        prompt.quantities.iter().flat_map(|it| [it.less, it.more, it.tally.as_ref().and_then(|it| it.all)]).collect(),
        buttons(|role| role == Role::Confirm),
        buttons(|role| role != Role::Confirm),
    ];
    let picks: Vec<_> = kinds.into_iter().filter_map(|kind| kind.into_iter().flatten().choose(rng)).collect();
    picks[rng.random_range(0..picks.len())]
}

#[test]
fn every_answer_on_offer_is_accepted_and_no_prompt_is_a_dead_end() {
    let tables: [(_, &[_]); 7] = [
        ("campaign", &["six-players"]),
        ("1939", &[]),
        ("1940", &["fixed-dates"]),
        ("1941", &["three-players"]),
        ("1942", &["four-players"]),
        ("1944", &[]),
        ("barbarossa", &[]),
    ];
    for ((scenario, options), seed) in tables.into_iter().zip(0..) {
        let (mut finger, mut rng) = (Finger::in_scenario(scenario, options, seed), ChaCha8Rng::seed_from_u64(seed));
        let opening = finger.game.now().turn;
        for _ in 0..TAPS {
            if finger.game.play.decision().is_none() {
                break;
            }
            let offer = finger.offer();
            check(&finger, &offer, &mut rng);
            let choice = whim(&offer, &mut rng);
            finger.follow(offer.follow(choice).unwrap());
        }
        let view = finger.game.play.rules().view(finger.game.play.position());
        assert!(
            view.stacks.is_sorted_by_key(|it| it.space)
                && view.stacks.iter().all(|it| it.pieces().count() == it.presences.len())
        );
        assert!(finger.game.now().turn > opening || finger.game.now().side == Side::Allies, "{scenario} has stuck");
    }
}
