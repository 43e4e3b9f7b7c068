//! Japan's kamikaze tokens.

use engine::{Refusal, ensure};
use itertools::Itertools;

use super::replies;
use crate::{
    Cause, Dive, Event, Group, Note, Outcome, Power::Japan, Purpose, Reply, Roll, Situation, Space, Throw, Unit,
};

const HITS_ON: u8 = 2;

pub fn targets(now: &Situation) -> Vec<(Space, Group)> {
    if now.kamikaze == 0 || !now.at_war(now.power, Japan) {
        return Vec::new();
    }
    let zones = replies::threatened_zones(now).into_iter().filter(|&zone| now.map.site(zone).kamikaze);
    zones.flat_map(|zone| now.own(zone).filter(|it| it.kind().is_surface_warship()).map(move |it| (zone, it))).collect()
}

pub fn launch(now: &Situation, dives: &[Dive]) -> Result<Outcome, Refusal> {
    let (targets, tokens) = (targets(now), dives.iter().map(|dive| u32::from(dive.tokens)).sum::<u32>());
    ensure!(tokens <= now.kamikaze.into(), "kamikaze", "Japan has {} tokens left", now.kamikaze);
    for dive in dives {
        let afloat = targets.iter().find(|&&(zone, it)| (zone, it.1) == (dive.zone, dive.ship)).map_or(0, |it| it.1.0);
        let named = dives.iter().filter(|other| (other.zone, other.ship) == (dive.zone, dive.ship)).count();
        let reason = "Each token goes against a surface warship that attacks in a kamikaze zone";
        ensure!(dive.tokens > 0 && named <= afloat.into(), "kamikaze", "{reason}");
    }
    let outcome = Outcome::of(Event::note(Note::Asked(Reply::Kamikaze)));
    if dives.is_empty() {
        return Ok(outcome);
    }
    Ok(outcome
        .and(Event::Kamikaze { left: now.kamikaze - tokens as u8 })
        .and_all(dives.iter().map(|dive| dive.zone).unique().map(|zone| Event::note(Note::Kamikaze(zone))))
        .then(Roll::Kamikaze(dives.into()).dice(tokens)))
}

pub fn rolled(dives: &[Dive], faces: &[u8]) -> Outcome {
    let (mut faces, mut events) = (faces.iter().copied(), Vec::new());
    for &Dive { zone, ship, tokens } in dives {
        let throw = Throw { faces: faces.by_ref().take(tokens.into()).collect(), scores_on: Some(HITS_ON) };
        let (hits, target) = (throw.scoring().count(), [Group(1, ship)]);
        events.push(Event::Rolled { power: Japan, at: Some(zone), purpose: Purpose::Kamikaze, throws: vec![throw] });
        events.extend(match hits {
            0 => None,
            1 if ship.kind.is_capital() && !ship.damaged => {
                Event::moving(&[zone], target, |it| Unit { damaged: true, ..it })
            }
            _ => Event::removing(zone, target, Cause::Battle),
        });
    }
    Outcome::all(events)
}
