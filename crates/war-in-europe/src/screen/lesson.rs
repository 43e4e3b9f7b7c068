//! The guided first game. As yet it only names the goal.

use engine::screen::{Advice, Cue, Lesson, Pupil, Syllabus};

use super::counters::printed;
use crate::{Counter, Nation, WarInEurope};

const GOAL: &str = "Your goal";

impl Lesson for WarInEurope {
    fn syllabus() -> Syllabus {
        let pole = Counter { nation: Nation::Polish, ..Counter::FRENCH_INFANTRY };
        let cover = [Counter::GERMAN_INFANTRY, Counter::GERMAN_INFANTRY, pole].map(printed);
        Syllabus { scenario: "poland", promise: "Take Warsaw in four turns.", cover, topics: &[GOAL] }
    }

    fn advise(&self, _: &Pupil<Self>) -> Advice {
        Advice { topic: GOAL, text: "Take Warsaw in four turns.".into(), cue: Cue::Leave, subject: None }
    }
}
