//! The order of a turn.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::{
    Event, Outcome, Power, Question, Routine, Situation, Step,
    combat::{engagements, replies, stranded},
    economy::{free_french, mobilize, purchase, research},
    movement::{self, decks},
    politics::{neutrals, war},
    situation::Sketch,
    victory,
};

#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Start,
    Research,
    Purchase,
    #[strum(to_string = "Combat move")]
    CombatMove,
    /// Scrambles, kamikaze and interceptions are declared.
    #[strum(to_string = "Defenders' replies")]
    Replies,
    Combat,
    /// The defenders' aircraft find somewhere to land.
    #[strum(to_string = "Defenders' landings")]
    Recovery,
    #[strum(to_string = "Noncombat move")]
    Noncombat,
    Mobilize,
    Income,
}

pub fn next(now: &Situation) -> Step {
    let ask = |is_open: bool, question: Question| is_open.then(|| question.put_to(now.power));
    let step = free_french::offer(now).or_else(|| match now.phase {
        Phase::Start => None,
        Phase::Research => ask(research::most_dice(now) > 0, Question::Research),
        Phase::Purchase => purchase::next_shopper(now).map(|economy| Question::Buy(economy).put_to(now.power)),
        Phase::CombatMove => ask(movement::has_units(now) || war::targets(now).next().is_some(), Question::CombatMove),
        Phase::Replies => replies::next(now),
        Phase::Combat => engagements::next(now),
        Phase::Recovery => stranded::next(now),
        Phase::Noncombat => ask(movement::has_units(now), Question::Noncombat),
        Phase::Mobilize => ask(mobilize::next_placement(now).is_some(), Question::Mobilize),
        Phase::Income => ask(war::targets(now).next().is_some(), Question::Entry),
    });
    step.unwrap_or(Routine::EndPhase.into())
}

/// What is done as each phase closes.
pub fn end_phase(now: &Situation) -> Outcome {
    let mut sketch = Sketch::new(now);
    let next = match now.phase {
        Phase::Start => {
            sketch.apply(decks::launch_guests);
            Phase::Research
        }
        Phase::Research => Phase::Purchase,
        Phase::Purchase => {
            sketch.apply(purchase::mend_ships);
            Phase::CombatMove
        }
        Phase::CombatMove => {
            neutrals::react(&mut sketch);
            sketch.then(Routine::Judge.into());
            Phase::Replies
        }
        Phase::Replies => Phase::Combat,
        Phase::Combat => Phase::Recovery,
        Phase::Recovery => Phase::Noncombat,
        Phase::Noncombat => {
            sketch.apply(|now| decks::Recovery::plan(now).events(now));
            mobilize::begin(&mut sketch);
            Phase::Mobilize
        }
        Phase::Mobilize => {
            mobilize::refund(&mut sketch);
            decks::settle(&mut sketch);
            Phase::Income
        }
        Phase::Income => return Outcome::step(Routine::Collect.into()).then(Routine::EndTurn.into()),
    };
    sketch.add([Event::PhaseBegun(next)]);
    sketch.finish()
}

pub fn end_turn(now: &Situation) -> Outcome {
    let later = Power::PLAYERS.into_iter().find(|&power| power > now.power);
    let (round, power) = later.map_or((now.round.saturating_add(1), Power::Germany), |power| (now.round, power));
    Outcome::of(victory::ending(now, round, power).map_or(Event::TurnBegun { round, power }, Event::Ended))
}
