use engine::screen::{Advice, Control, Cue, Lesson, Progress, Pupil};

use super::*;

/// Takes the guided game. At the tap that is named, the pupil does something else for a while.
fn attend(seed: u64, strays_at: usize) -> (Progress, Vec<Advice>) {
    let (mut hand, mut progress, mut heard) = (Hand::at("poland", seed), Progress::default(), Vec::<Advice>::new());
    while heard.last().is_none_or(|advice| advice.cue != Cue::Leave) {
        assert!(heard.len() < 80, "the lesson goes round in circles: {:#?}", &heard[74..]);
        let (offer, play) = (hand.offer(), &hand.game.play);
        progress.catch_up(play.actions());
        let (position, asked) = (play.position(), play.decision().map(|decision| (decision, &offer)));
        let pupil =
            Pupil { position, asked, draft: &hand.draft, can_undo: false, can_redo: false, progress: &progress };
        let advice = play.rules().advise(&pupil);
        progress.raise(advice.topic);
        assert!(advice.text.split_whitespace().count() <= 36, "too much at once: {}", advice.text);
        match advice.cue {
            Cue::Choose(_) if (strays_at..strays_at + 3).contains(&heard.len()) => {
                let whim = offer.nexts().len().saturating_sub(2 + heard.len() % 4);
                let choice = offer.controls().nth(whim).unwrap().0;
                hand.follow(offer.follow(choice).unwrap());
            }
            Cue::Choose(choice) => {
                assert!(Control::of(&offer.prompt, choice).is_some());
                hand.follow(offer.follow(choice).unwrap());
            }
            _ => progress.cover(advice.topic),
        }
        heard.push(advice);
    }
    assert_eq!((hand.game.now().turn, hand.game.now().player), (1, Allies));
    (progress, heard)
}

#[test]
fn a_pupil_who_follows_the_coach_meets_every_topic() {
    for seed in 0..2 {
        let (progress, heard) = attend(seed, 1_000);
        heard.iter().for_each(|advice| println!("{}: {}", advice.topic, advice.text));
        let missed: Vec<_> = WarInEurope::syllabus().topics.iter().filter(|it| !progress.has_covered(it)).collect();
        assert!(missed.is_empty(), "seed {seed} misses {missed:?}");
        assert!(heard.len() <= 40 && heard.iter().all(|advice| advice.topic != "Carrying on"));
    }
}

#[test]
fn the_coach_follows_a_pupil_who_taps_something_else() {
    for strays_at in [4, 7, 10, 13, 17] {
        assert!(attend(0, strays_at).0.has_covered("Supply"));
    }
}
