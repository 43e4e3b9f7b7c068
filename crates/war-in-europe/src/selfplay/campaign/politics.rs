//! Political points, and each nation's entry into the war and exit from it (36, 41 to 43, 47, 48).

use itertools::Itertools;
use rand::{Rng, seq::IndexedRandom};

use crate::{
    Action, Answer, Command, Decision, Event, Phase, Position, Posting, Question, Side, Situation,
    campaign::politics::{self, MOST_POINTS, Question::*, italy, middle_east},
};

pub fn at_random(now: &Situation, decision: &Decision, rng: &mut impl Rng) -> Option<Answer> {
    Some(Answer::open(match decision.question {
        Question::Politics(Invite(_) | Armistice) if rng.random_ratio(1, 4) => Action::Done,
        Question::Politics(Detach(country)) => Action::Pick(vec![*middle_east::detachable(now, country).choose(rng)?]),
        Question::Phase if now.player == Side::Axis && now.phase == Phase::Movement && rng.random_ratio(1, 8) => {
            Action::Commands(vec![Command::Politics(order(now, rng)?)])
        }
        _ => return None,
    }))
}

fn order(now: &Situation, rng: &mut impl Rng) -> Option<politics::Command> {
    if let Some(&nation) = politics::willing(now).choose(rng) {
        return Some(politics::Command::Activate(nation));
    }
    let &(unit, start) = italy::idle(now).collect_vec().choose(rng)?;
    let to = italy::trips(now, unit, start).choose(rng)?.to;
    Some(politics::Command::Redeploy(Posting(unit.id, to)))
}

pub fn audit(now: &Situation, before: &Position, events: &[Event]) -> Result<(), String> {
    let total = events.iter().fold(before.campaign.politics.points, |total, event| match *event {
        Event::Politics(politics::Event::Scored { change, .. }) => total.saturating_add_signed(change).min(MOST_POINTS),
        _ => total,
    });
    if total != politics::points(now) {
        return Err(format!("the awards make {total} political points, and the track has {}", politics::points(now)));
    }
    let mut countries = now.campaign.politics.countries.iter();
    let stray = countries.find(|(_, it)| it.occupier == Some(it.friend));
    stray.map_or(Ok(()), |(country, _)| Err(format!("{country} is occupied by its own side")))
}
