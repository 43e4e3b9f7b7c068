//! War and peace between the players, and the Soviet Union short of Total War (37 to 40, 45, U7).

use rand::{
    Rng,
    seq::{IndexedRandom, IteratorRandom},
};

use crate::{
    Action, Answer, Decision, Event, Form, Nation, Phase, Position, Posting, Question, Side, Situation,
    campaign::peace::{self, Claim, Command, Status, muster},
    staff,
};

pub fn at_random(now: &Situation, decision: &Decision, rng: &mut impl Rng) -> Option<Answer> {
    let action = match decision.question {
        _ if now.form() != Form::Europe => return None,
        Question::Peace(peace::Question::Redeploy) if rng.random_ratio(3, 4) => {
            let (unit, at) = now.army(Side::Soviet).filter(|(unit, _)| muster::is_regular(unit)).choose(rng)?;
            let postings = vec![Posting(unit.id, at.within(6).choose(rng)?)];
            let answer = Answer::open(Action::Shift(postings));
            return engine::Rules::decide(now.rules, now, decision, &answer, 0).ok().map(|_| answer);
        }
        Question::Peace(peace::Question::Associate | peace::Question::Peace) if rng.random() => Action::Agree,
        Question::Peace(_) if rng.random_ratio(1, 10) => Action::Done,
        Question::Phase if now.phase.is_in_player_turn() => Action::Commands(orders(now, rng)?),
        _ => return None,
    };
    Some(Answer::open(action))
}

/// A war is rare, so that most games see something of the peace.
fn orders(now: &Situation, rng: &mut impl Rng) -> Option<Vec<crate::Command>> {
    let side = *Side::ALL.choose(rng)?;
    let command = match rng.random_range(0..4_000_u32) {
        0..2 => Command::Declare(side),
        2 => Command::LimitedWar,
        3 => Command::SeizeBaltic,
        4..8 => Command::Associate(side),
        8..40 => Command::SueForPeace,
        40..80 => Command::TotalWar,
        80..200 if now.date >= peace::INVASION_DUE => Command::Declare(Side::Soviet),
        200..700 => Command::Annex(*Claim::ALL.choose(rng)?),
        700..1_100 => Command::Rest,
        1_100..1_300 if now.phase != Phase::Mechanized => {
            return Some(staff::deploy(now)).filter(|all| !all.is_empty());
        }
        _ => return None,
    };
    let is_betrayal =
        command == Command::Declare(Side::Soviet) && now.player == Side::Allies && rng.random_ratio(49, 50);
    command.check(now).ok().filter(|()| !is_betrayal).map(|()| vec![crate::Command::Peace(command)])
}

pub fn audit(now: &Situation, before: &Position, _: &[Event]) -> Result<(), String> {
    if before.total_war.is_some() && now.total_war != before.total_war {
        return Err("Total War has ended, or begun again".into());
    }
    if peace::status(now) != Status::Peace {
        return Ok(());
    }
    if now.enemies(Side::Soviet).next().is_some() {
        return Err("the Soviets have an enemy, and are at Peace".into());
    }
    let mut moved = now.units.iter().zip(&before.units).filter(|(unit, was)| unit.at != was.at).map(|it| it.0);
    let is_abroad = |hex| now.map.land.contains(hex) && !now.holds(Side::Soviet, hex);
    match moved
        .find(|unit| unit.nation() == Nation::Soviet && unit.is_combat_unit() && unit.hex().is_some_and(is_abroad))
    {
        Some(unit) => Err(format!("the {unit} is abroad at Peace")),
        None => Ok(()),
    }
}
