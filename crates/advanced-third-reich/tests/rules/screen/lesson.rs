//! The guided start.

use engine::screen::{Cue, Lesson, Progress, Pupil};

use super::*;

/// Follows the coach to the end, but for one tap of the pupil's own. Returns the topic of each step.
fn study(seed: u64, own_tap: Option<usize>) -> (Finger, Vec<&'static str>) {
    let mut finger = Finger::in_scenario(AdvancedThirdReich::syllabus().scenario, &[], seed);
    let (mut progress, mut topics) = (Progress::default(), Vec::new());
    for step in 0..70 {
        let (offer, Finger { game: Game { play, .. }, draft, .. }) = (finger.offer(), &finger);
        progress.catch_up(play.actions());
        let (asked, [can_undo, can_redo]) = (play.decision().zip(Some(&offer)), [false; 2]);
        let advice = play.rules().advise(&Pupil {
            asked,
            draft,
            can_undo,
            can_redo,
            position: play.position(),
            progress: &progress,
        });
        assert!(advice.text.split(' ').count() <= 36, "{}", advice.text);
        topics.push(advice.topic);
        progress.raise(advice.topic);
        let choice = match advice.cue {
            Cue::Leave => return (finger, topics),
            Cue::Choose(_) if own_tap == Some(step) => offer.controls().next().unwrap().0,
            Cue::Choose(choice) => choice,
            _ => {
                progress.cover(advice.topic);
                continue;
            }
        };
        finger.follow(offer.follow(choice).unwrap());
    }
    panic!("the lesson never ends: {topics:?}");
}

#[test]
fn a_pupil_who_follows_the_coach_meets_every_topic_and_usually_takes_warsaw() {
    let mut conquests = 0;
    for seed in 0..10 {
        let (finger, topics) = study(seed, None);
        for topic in AdvancedThirdReich::syllabus().topics {
            assert!(topics.contains(topic), "seed {seed} misses {topic}: {topics:?}");
        }
        assert!(topics.len() <= 45 && !topics.contains(&"Carrying on"), "{topics:?}");
        conquests += u32::from(finger.game.holder("Warsaw") == Germany);
    }
    assert!(conquests >= 7, "{conquests}");
}

#[test]
fn the_coach_copes_with_a_stray_tap() {
    for step in (0..40).step_by(2) {
        assert!(study(1, Some(step)).1.contains(&"Building"), "after step {step}");
    }
}
