//! The political cup, and the draw from it (3.14, 13.9).

use super::{Event, Marker, Roll, danzig, effects, fate::fate};
use crate::{Outcome, Phase, Season, Situation, Step, Turn};

const OUTBREAK: Turn = Turn { year: 1939, season: Season::Fall };

/// Every marker that has joined the cup and not left it, in order of joining.
pub fn contents(now: &Situation) -> Vec<Marker> {
    let mut cup: Vec<Marker> =
        now.charts.political_markers.range(..=now.turn).flat_map(|(_, due)| due).copied().collect();
    let spent = now.markers.drawn.iter().map(|(marker, _)| marker).filter(|marker| !marker.returns());
    for gone in spent.chain(&now.markers.discarded) {
        if let Some(index) = cup.iter().position(|marker| marker == gone) {
            cup.remove(index);
        }
    }
    cup
}

/// 13.9: the draw before set-up, while it is still to be made.
pub fn prelude(now: &Situation) -> Option<Step> {
    let opens_war = now.phase == Phase::Deployment && now.scenario.whole_war && now.turn == OUTBREAK;
    let cup = opens_war.then(|| contents(now)).filter(|cup| cup.contains(&Marker::WhyDieForDanzig))?;
    Some(Roll::Prelude.among(cup.len()))
}

pub fn prelude_drawn(now: &Situation, index: usize) -> Outcome {
    match contents(now).get(index) {
        Some(&marker @ Marker::WhyDieForDanzig) => {
            Outcome::of(Event::TookEffect(marker).into()).with(danzig::give_in(now))
        }
        _ => Outcome::of(Event::WarStands.into()),
    }
}

/// 13.9: peace over Danzig stands for the first turn's marker.
pub fn draw(now: &Situation) -> Outcome {
    if now.drawn_this_turn(Marker::WhyDieForDanzig) { Outcome::default() } else { draw_among(now, contents(now)) }
}

/// A marker that calls for another draw stays out until one takes effect, or none is left.
pub fn draw_among(now: &Situation, cup: Vec<Marker>) -> Outcome {
    match cup.len() {
        0 => Outcome::default(),
        1 => drawn(now, cup, 0),
        count => Outcome::step(Roll::Draw(cup).among(count)),
    }
}

pub fn drawn(now: &Situation, mut cup: Vec<Marker>, index: usize) -> Outcome {
    let marker = cup.remove(index);
    let Err(void) = fate(now, marker) else {
        return Outcome::of(Event::TookEffect(marker).into()).with(effects::of(now, marker));
    };
    let event = if void.returns { Event::Returned(marker) } else { Event::Discarded(marker) };
    Outcome::of(event.into()).then_all(void.redraws.then(|| super::Routine::Redraw(cup).into()))
}
