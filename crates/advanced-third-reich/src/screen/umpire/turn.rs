//! The date, the sequence of play and the length of the game.

use engine::{
    Data,
    screen::{SCENARIO, with_field},
};

use super::{Slate, edit};
use crate::{Event, Nations, Phase, Plan, Side, Situation, Turn, scenario::Terms, screen::terms::adjective, sequence};

/// A scenario has 40 turns at most.
const MOST_LATER_TURNS: u16 = 39;

/// Those in which a player gives orders, and lays nothing face down.
const PHASES: [Phase; 9] = {
    use Phase::*;
    [Diplomacy, Declarations, Options, Movement, Combat, Exploitation, ExploitationCombat, Construction, Redeployment]
};

pub fn attend(now: &Situation, data: &Data, slate: &mut Slate) {
    let (first, last) = (now.scenario.position.turn, now.scenario.last_turn(now.format.plays_on));
    let turns = || (0..=MOST_LATER_TURNS).map(|later| first.plus(later));
    if now.result.is_some() {
        slate.say("The game is over. Reopened, it has at least one more turn, at whose end victory is judged again.");
        if turns().any(|turn| turn > now.turn) && slate.button("Reopen the game") {
            if now.turn >= last {
                end_after(now, data, now.turn.plus(1), slate);
            }
            edit(slate, Event::Ended(None));
        }
        return;
    }
    slate.say("What is skipped here is not played. A chosen phase skips its opening, so supply is not judged again, and a new date pays no income.");
    if let Some(turn) = slate.list("Game turn", now.turn, turns().filter(|&turn| turn <= last), Turn::to_string) {
        edit(slate, Event::Dawned(turn));
    }
    if let Some(turn) = slate.list("Last turn", last, turns().filter(|&turn| turn >= now.turn), Turn::to_string) {
        end_after(now, data, turn, slate);
    }
    let name = |&side: &Side| adjective(side).to_owned();
    if let Some(side) = slate.list("Initiative", now.initiative, Side::ALL, name) {
        edit(slate, Event::Initiative { side, totals: Side::ALL.map(|side| sequence::initiative_total(now, side)) });
    }
    if now.phase.is_in_player_turn()
        && let Some(side) = slate.list("Player turn", now.side, Side::ALL, name)
    {
        go_to(now, now.phase, side, slate);
    }
    if let Some(phase) = slate.list("Phase", now.phase, PHASES, Phase::to_string) {
        go_to(now, phase, if now.phase.is_in_player_turn() { now.side } else { now.initiative }, slate);
    }
    if !now.waiting.is_empty() && slate.button("End this phase") {
        dismiss(now, slate);
    }
    if slate.button("Go to the end of the turn") {
        go_to(now, Phase::Raiders, now.initiative.other(), slate);
    }
}

fn dismiss(now: &Situation, slate: &mut Slate) {
    if !now.mustering.is_empty() {
        edit(slate, Event::Mustering(Nations::NONE));
    }
    edit(slate, Event::Waiting(Nations::NONE));
}

/// The rules say who has anything to do there.
fn go_to(now: &Situation, phase: Phase, side: Side, slate: &mut Slate) {
    dismiss(now, slate);
    let mut plan = Plan::new(now.rules, now);
    if now.phase.is_in_player_turn() && (side != now.side || !phase.is_in_player_turn()) {
        now.side.majors().for_each(|major| plan.restate(major, |power| power.options.clear()));
    }
    plan.emit(Event::Began { phase, side, minor: None });
    sequence::summon(&mut plan);
    plan.finish().events.into_iter().for_each(|event| edit(slate, event));
}

fn end_after(now: &Situation, data: &Data, last_turn: Turn, slate: &mut Slate) {
    let old = now.scenario.terms(now.format.plays_on);
    let field = if now.format.plays_on && now.scenario.continuation.is_some() { "continuation" } else { "terms" };
    let text = with_field(data.text(SCENARIO).unwrap_or_default(), field, &Terms { last_turn, ..old.clone() });
    slate.change.data.insert(SCENARIO, text);
    slate.change.corrections.push(format!("The last turn is {last_turn}, not {}.", old.last_turn));
}
