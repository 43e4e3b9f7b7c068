//! War and peace between the players, and the Soviet Union short of Total War (37 to 40, 45, U7).

use engine::computer::Character;

use crate::{
    Action, Answer, Decision, Form, Phase, Question, Side, Situation, Weather,
    campaign::peace::{self, Command, routine, war},
    computer::strategy::is_time_for_russia,
    map::spread,
    staff,
};

/// Axis units so near to Soviet land would meet an attack.
const BORDERLANDS: u8 = 15;

pub fn counsel(now: &Situation, decision: &Decision, _: Character) -> Option<(Answer, &'static str)> {
    let (action, reason) = match decision.question {
        _ if now.form() != Form::Europe => return None,
        Question::Peace(peace::Question::Associate | peace::Question::Peace) if wants_peace(now, decision.side) => {
            (Action::Agree, "Has a greater enemy elsewhere.")
        }
        Question::Phase if now.player == Side::Axis => (
            order(now, Command::Declare(Side::Soviet)).filter(|_| is_time_for_russia(now))?,
            "Turns on the Soviet Union.",
        ),
        Question::Phase if now.player == Side::Soviet => soviet_turn(now)?,
        _ => return None,
    };
    Some((Answer::open(action), reason))
}

fn order(now: &Situation, command: Command) -> Option<Action> {
    command.check(now).ok().map(|()| Action::Commands(vec![crate::Command::Peace(command)]))
}

/// It never deserts the coalition against the Axis, and the Axis fights on in Russia once it has a foothold.
fn wants_peace(now: &Situation, side: Side) -> bool {
    match (side, now.player) {
        (Side::Axis, Side::Soviet) => now.date < peace::INVASION_DUE && war::centres_seized(now, Side::Axis) == 0,
        (Side::Axis, _) | (_, Side::Axis) => false,
        _ => now.are_hostile(Side::Allies, Side::Soviet) || !now.are_hostile(Side::Axis, Side::Soviet),
    }
}

fn soviet_turn(now: &Situation) -> Option<(Action, &'static str)> {
    if let Some(action) = order(now, Command::TotalWar).filter(|_| war_looks_good(now)) {
        return Some((action, "The Axis is weak in the east."));
    }
    let is_moving = matches!(now.phase, Phase::Movement | Phase::Rail | Phase::Mechanized);
    if is_moving && peace::is_at_peace(now) {
        let wishes: [(&dyn Fn() -> Vec<crate::Command>, _); 2] = [
            (&|| staff::claims(now, true), "Takes what the Pact gives it."),
            (&|| staff::deploy(now), "Mans its districts and fronts."),
        ];
        let mut wishes = wishes.into_iter().map(|(commands, reason)| (commands(), reason));
        let wish =
            wishes.find(|wish| !wish.0.is_empty()).map(|(commands, reason)| (Action::Commands(commands), reason));
        return wish.or(Some((Action::Done, "Keeps the peace.")));
    }
    let has_nothing = routine::is_quiet(now) && now.phase.is_in_player_turn() && now.phase != Phase::Reinforcement;
    has_nothing.then_some((Action::Done, "Keeps the peace."))
}

/// It wants good weather, an Axis that has another war, and three to two against what faces it.
fn war_looks_good(now: &Situation) -> bool {
    let near = spread(&now.control.soviet, BORDERLANDS, |hex| now.map.land.contains(hex));
    let strength = |side| -> u32 {
        now.army(side).filter(|&(_, hex)| near.contains(hex)).map(|(unit, _)| u32::from(unit.face().attack)).sum()
    };
    let is_opportune = now.weather() == Weather::Clear && now.are_hostile(Side::Axis, Side::Allies);
    now.are_hostile(Side::Axis, Side::Soviet) || is_opportune && 2 * strength(Side::Soviet) >= 3 * strength(Side::Axis)
}
