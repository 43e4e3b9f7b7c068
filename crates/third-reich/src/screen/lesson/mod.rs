//! A guided first game: Germany takes Warsaw, and the pupil answers for Poland too.

mod attacking;
mod battle;
mod coach;
mod marching;
mod turn;

use engine::screen::{Advice, Counter, Cue, Lesson, Pupil, Syllabus, Symbol};

use self::coach::Coach;
use super::counters;
use crate::{Nation, Question, ThirdReich, victory};

const MAP: &str = "The map";
const COUNTERS: &str = "Counters";
const INSPECTING: &str = "Looking closer";
const BRPS: &str = "BRPs";
const CHITS: &str = "Chits";
const MOVING: &str = "Moving";
const UNDO: &str = "Undo";
const ATTACKING: &str = "Attacking";
const ODDS: &str = "Reading the odds";
const AIR: &str = "Air support";
const DICE: &str = "The dice";
const LOSSES: &str = "Losses";
const ADVANCING: &str = "Advancing";
const EXPLOITING: &str = "Exploiting";
const SUPPLY: &str = "Supply";
const WINNING: &str = "Winning";

impl Lesson for ThirdReich {
    fn syllabus() -> Syllabus {
        let counter =
            |nation, symbol, figures: &str| Counter { figures: figures.into(), ..counters::marker(nation, symbol, "") };
        Syllabus {
            scenario: "poland-1939",
            promise: "Lead the attack on Warsaw in 1939. A coach points at each tap and says why, so you need no rulebook.",
            cover: [
                counter(Nation::Germany, Symbol::Armour, "4-6"),
                counter(Nation::Germany, Symbol::Infantry, "3-3"),
                counter(Nation::Poland, Symbol::Cavalry, "2-4"),
            ],
            topics: &[
                MAP, COUNTERS, INSPECTING, BRPS, CHITS, MOVING, UNDO, ATTACKING, ODDS, AIR, DICE, LOSSES, ADVANCING,
                EXPLOITING, SUPPLY, WINNING,
            ],
        }
    }

    fn advise(&self, pupil: &Pupil<Self>) -> Advice {
        let now = self.situation(pupil.position);
        let Some((decision, offer)) = pupil.asked else {
            return farewell(victory::verdict(&now).map(|it| it.headline));
        };
        let coach = Coach::new(self, &now, pupil, decision, offer);
        let advice =
            turn::introduce(&coach).or_else(|| battle::explain_losses(&coach)).or_else(|| turn::review(&coach));
        let advice = advice.or_else(|| match &decision.question {
            Question::Stand(_) | Question::Loss(_) | Question::Retreat(_) => battle::suffer(&coach),
            _ if decision.nation != Nation::Germany => turn::answer_for_poland(&coach),
            Question::BuyChits => turn::buy_chits(&coach),
            Question::Move => marching::march(&coach),
            Question::Attack => attacking::declare(&coach),
            Question::Fight => battle::fight(&coach),
            Question::Advance => battle::advance(&coach),
            _ => turn::pass(&coach),
        });
        advice.unwrap_or_else(|| coach.carry_on())
    }
}

fn farewell(verdict: Option<String>) -> Advice {
    let text = format!(
        "{}. You now know the land war. Barbarossa 1941 uses the same rules on a great front, and Campaign 1939 adds \
        fleets and diplomacy.",
        verdict.unwrap_or_default()
    );
    Advice { topic: "The end", text, cue: Cue::Leave, subject: None }
}
