//! The partisans (49 to 51).

use rand::{Rng, seq::IteratorRandom};

use crate::{
    Action, Answer, Command, Decision, Event, Nation, Phase, Position, Question, Side, Situation,
    campaign::{
        cycle::Stage,
        partisans::{Command::*, in_play, resistance, rising, soviet},
    },
    staff::{self, Staff},
};

pub fn at_random(now: &Situation, decision: &Decision, rng: &mut impl Rng) -> Option<Answer> {
    let order = match (&decision.question, now.phase) {
        (Question::Partisans(_), _) => return rng.random_ratio(1, 4).then(|| Answer::open(Action::Done)),
        (Question::Phase, Phase::Cycle(Stage::Partisans)) => Plant(soviet::sites(now).choose(rng)?.0),
        (Question::Phase, Phase::Reinforcement) if now.player != Side::Axis => match rng.random_range(0..60_u8) {
            0 => Seize,
            1 => Attach(if rng.random() { Side::Allies } else { Side::Soviet }),
            2..8 => Plant(resistance::sites(now).choose(rng)?),
            8..12 => Rouse(vec![rising::ready(now).into_iter().choose(rng)?.id]),
            12..30 => {
                let usual = staff::partisans(now);
                return (!usual.is_empty()).then(|| Answer::open(Action::Commands(usual)));
            }
            _ => return None,
        },
        _ => return None,
    };
    let mut staff = Staff::new(now);
    staff.give(Command::Partisans(order)).then(|| Answer::open(Action::Commands(staff.commands)))
}

pub fn audit(now: &Situation, _: &Position, _: &[Event]) -> Result<(), String> {
    let limits = [(Nation::Resistance, 21), (Nation::Soviet, 36 - now.campaign.partisans.forfeited.min(36))];
    let excess = limits.into_iter().find(|&(nation, most)| in_play(now, nation) > most);
    excess.map_or(Ok(()), |(nation, most)| Err(format!("there are more than {most} {nation} partisans")))
}
