//! The turn, the weather, the impulse track, and the ways past a step that cannot be played.

use std::iter::successors;

use engine::{
    Data,
    screen::{SCENARIO, with_field},
};
use itertools::Itertools;

use super::{Slate, edit_all, far_east, log};
use crate::{
    Phase, PlayedChit, Situation, Stage, Theatre, Turn, Weather,
    screen::words,
    umpire::{
        Edit,
        orders::{self, LAST_TURN, PHASES},
    },
};

const WEATHERS: [Weather; 6] =
    [Weather::Fair, Weather::Mud, Weather::Ice, Weather::Winter, Weather::Severe, Weather::Extreme];
/// How many turns a game can be lengthened by at a time.
const EXTRA_TURNS: u16 = 12;

pub fn attend(now: &Situation, data: &Data, slate: &mut Slate) {
    if now.result.is_some() {
        slate.say("The game is over. Reopened, it goes on with another turn. Set a later last turn to play more.");
        if now.turn < LAST_TURN && slate.button("Reopen the game") {
            edit_all(slate, [Edit::Reopened].into_iter().chain(orders::next_turn(now)));
        }
        return;
    }
    slate.say("What is skipped here is not played: no dice are rolled for it, and nothing is paid.");
    let (first, last) = (now.scenario.position.turn, now.scenario.last_turn);
    let turns = |from: Turn, to: Turn| {
        successors(Some(from), |turn| Some(turn.plus(1))).take_while(move |&turn| turn <= to.min(LAST_TURN))
    };
    if let Some(turn) = slate.list("Turn", now.turn, turns(first, last), Turn::to_string) {
        slate.edit(Edit::Turn(turn));
    }
    if let Some(turn) =
        slate.list("Last turn", last, turns(now.turn.max(first), last.plus(EXTRA_TURNS)), Turn::to_string)
    {
        slate.change.data.insert(SCENARIO, with_field(data.text(SCENARIO).unwrap_or_default(), "last_turn", &turn));
        slate.change.corrections.push(format!("The last turn is {turn}, not {last}."));
    }
    if let Some(weather) = slate.list("Weather", now.weather, WEATHERS, Weather::to_string) {
        slate.edit(Edit::Weather(weather));
    }
    sequence(now, slate);
    far_east::border_dispute(now, slate);
    chits(now, slate);
}

fn sequence(now: &Situation, slate: &mut Slate) {
    let is_played = |phase: &Phase| match phase {
        Phase::PacificChits => now.map.is_world(),
        Phase::Diplomacy => now.scenario.whole_war && now.map.has(Theatre::Europe),
        Phase::SeaControl | Phase::Raiding => now.scenario.whole_war,
        _ => true,
    };
    let phases = PHASES.into_iter().map(|(phase, _)| phase).filter(is_played);
    slate.row("Sequence of play");
    if let Some(phase) = slate.list("Segment", now.phase, phases, |&it| log::phase(it).into()) {
        edit_all(slate, orders::begin_phase(now, phase));
    }
    if let Some(impulse) = &now.impulse {
        let steps = [Stage::Movement, Stage::Attacks].into_iter().filter(|_| impulse.stage != Stage::Centre);
        if let Some(stage) = slate.list("Step of the impulse", impulse.stage, steps, |&it| log::stage(it).into()) {
            edit_all(slate, orders::recall(now).into_iter().chain([Edit::Stage(stage)]));
        }
        if slate.button("End the impulse") {
            edit_all(slate, orders::end_impulse(now));
        }
    } else if let Some((nation, rest)) = now.queue.split_first()
        && slate.button(format!("End the step of {nation}"))
    {
        let step = Edit::Step { phase: now.phase, queue: rest.to_vec() };
        edit_all(slate, orders::recall(now).into_iter().chain([step]));
    }
    if now.turn < LAST_TURN && slate.button("Begin the next turn") {
        edit_all(slate, orders::next_turn(now));
    }
}

fn chits(now: &Situation, slate: &mut Slate) {
    if !now.track.is_empty() || !now.cup.is_empty() {
        slate.row("Impulse track");
    }
    if let Some((last, earlier)) = now.track.split_last() {
        let name = format!("{} {}", last.nation, words::chit(now, last.chit));
        let lowest = earlier.last().map_or(1, |played| played.track_box.saturating_add(1));
        let highest = u8::try_from(now.charts.impulse_track.len()).unwrap_or(u8::MAX).max(last.track_box);
        if let Some(track_box) = slate.number(&format!("Box of {name}"), last.track_box, lowest..=highest) {
            slate.edit(Edit::Track([earlier, &[PlayedChit { track_box, ..*last }]].concat()));
        }
        if slate.button("Take it off the track") {
            slate.edit(Edit::Track(earlier.to_vec()));
        }
    }
    for nation in now.cup.iter().map(|&(nation, _)| nation).unique() {
        if slate.button(format!("Take {nation} out of the cup")) {
            slate.edit(Edit::Cup(now.cup.iter().copied().filter(|&(owner, _)| owner != nation).collect()));
        }
    }
}
