//! The date, the sequence of play and the length of the game.

use engine::{
    Data,
    screen::{SCENARIO, with_field},
};

use super::Slate;
use crate::{Edit, Phase, Side, Situation, scenario::MOST_TURNS};

/// Those in which a player is asked something.
const PHASES: [Phase; 11] = {
    use Phase::*;
    [
        AirCommitment,
        PortSuppression,
        Reinforcement,
        Movement,
        Rail,
        Sea,
        Air,
        Combat,
        Fortification,
        Mechanized,
        Interdiction,
    ]
};

pub fn attend(now: &Situation, data: &Data, slate: &mut Slate) {
    let last = now.scenario.turns;
    if now.result.is_some() {
        slate.say("The game is over. Reopened, it goes on with another turn, at whose end victory is judged again.");
        if now.turn < MOST_TURNS && slate.button("Reopen the game") {
            if now.turn >= last {
                lengthen(now, data, now.turn + 1, slate);
            }
            slate.edit(Edit::Reopened);
            next_turn(now, slate);
        }
        return;
    }
    slate.say("What is skipped here is not played. Nothing arrives as the chosen phase begins, and supply is not judged again.");
    if let Some(turns) = slate.number("Last turn", last, now.turn.max(now.scenario.position.turn).max(1)..=MOST_TURNS) {
        lengthen(now, data, turns, slate);
    }
    if now.turn > 0 {
        sequence(now, slate);
    }
    if now.turn < last && slate.button("Begin the next turn") {
        next_turn(now, slate);
    }
    crate::screen::campaign::tracks::attend(now, slate);
}

fn sequence(now: &Situation, slate: &mut Slate) {
    let name = |&turn: &u16| {
        let date = now.scenario.begins.after(turn - 1);
        format!("{turn}: {date}, {}", now.charts.weather_on(date))
    };
    if let Some(turn) = slate.list("Turn", now.turn, 1..=now.scenario.turns, name) {
        slate.edit(dated(now, turn));
    }
    if let Some(player) =
        slate.list("Player", now.player, now.scenario.players.iter().copied(), |&it| Side::name(it).into())
    {
        slate.edit(Edit::Phase { player, phase: now.phase });
    }
    if let Some(phase) = slate.list("Phase", now.phase, PHASES, |phase| phase.name().into()) {
        let player = if phase == Phase::AirCommitment { now.scenario.players[0] } else { now.player };
        slate.edit(Edit::Phase { player, phase });
    }
}

fn dated(now: &Situation, turn: u16) -> Edit {
    Edit::Turn { turn, date: now.scenario.begins.after(turn - 1) }
}

fn next_turn(now: &Situation, slate: &mut Slate) {
    slate.edit(dated(now, now.turn + 1));
    slate.edit(Edit::Phase { player: now.scenario.players[0], phase: Phase::AirCommitment });
}

fn lengthen(now: &Situation, data: &Data, turns: u16, slate: &mut Slate) {
    slate.change.data.insert(SCENARIO, with_field(data.text(SCENARIO).unwrap_or_default(), "turns", &turns));
    slate.change.corrections.push(format!("The last turn is {turns}, not {}.", now.scenario.turns));
}
