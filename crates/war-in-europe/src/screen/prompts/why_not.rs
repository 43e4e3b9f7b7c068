//! Why a hex that is not marked cannot be tapped.

use engine::{Refusal, ensure};
use itertools::Itertools;

use super::{can_act, preview, sea};
use crate::{
    Arm, Command, Decision, Exit, Hex, Move, Phase, Posting, Question, Ruling, Situation, Train, Unit, VoyageKind,
    air::{airborne, missions},
    campaign::cycle::Stage,
    combat::{advance, odds, retreat},
    fortify,
    land::{self, Mover, overrun},
    nations::{east, limits},
    reinforcement::{arrival, replacement},
    screen::desk::{Draft, Goal, Topic},
    sea::voyage,
    staff,
};

pub fn why_not(now: &Situation, decision: &Decision, draft: &Draft, hex: Hex) -> Ruling {
    let is_near = |units: &[crate::UnitId]| units.iter().filter_map(|&id| now.unit(id).hex()).any(|it| it.touches(hex));
    match &decision.question {
        Question::Phase => in_phase(now, draft, hex),
        Question::Retreat(it) if is_near(&it.units) => {
            it.units.iter().take(1).try_for_each(|&id| retreat::check(now, it, &[Posting(id, hex)]))
        }
        Question::Advance(it) if is_near(&it.units) => {
            it.units.iter().take(1).try_for_each(|&id| advance::check(now, it, &[Posting(id, hex)]))
        }
        &Question::Uprising(centre) => {
            let is_open = east::uprising_hexes(now, centre).contains(&hex);
            ensure!(is_open, "U5.2", "The division rises on the centre or beside it, where the Axis has no unit");
            Ok(())
        }
        _ => Ok(()),
    }
}

fn in_phase(now: &Situation, draft: &Draft, hex: Hex) -> Ruling {
    let party = draft.party(now);
    let is_hostile = now.lines(now.player).hostile.contains(hex);
    // The reason of the first unit there, if none of them can act.
    let there = |may: &dyn Fn(&Unit) -> Ruling| {
        now.friends_in(now.player, hex).map(may).min_by_key(Result::is_err).unwrap_or(Ok(()))
    };
    match (now.phase, &draft.topic) {
        (Phase::Cycle(Stage::Targets), _) => crate::screen::campaign::bombing::why_not(now, draft, hex),
        (Phase::Combat, _) if is_hostile => {
            odds::may_be_attacked(now, hex)?;
            Err(Refusal::new("11.11", "No unit that is still free to attack can reach that hex"))
        }
        (Phase::Combat, _) => there(&|unit| odds::may_attack(now, unit)),
        (Phase::PortSuppression, _) if now.map.site(hex).port.is_some() => {
            missions::check_suppression(now, &[(hex, 1)])
        }
        (Phase::Interdiction, Topic::Survey) => {
            missions::may_interdict(now, hex)?;
            Err(Refusal::new("13.5", "Use Draw line to interdict a hex that holds no enemy"))
        }
        (Phase::Fortification, _) => there(&|unit| fortify::chance(now, unit, hex).map(drop)),
        (phase, &Topic::Unit(id)) if phase.takes_arrivals() && arrival::is_waiting(now, now.unit(id)) => {
            arrival::check(now, now.unit(id), hex, draft.manner.by_rail).map(drop)
        }
        (Phase::Reinforcement, Topic::Survey) => there(&|unit| replacement::check(now, unit, None).map(drop)),
        (Phase::Sea, Topic::Stack) if !party.is_empty() => {
            staff::voyage(now, &party, sea::manifest(now, draft).1, hex).map(drop)
        }
        (Phase::Sea, Topic::Survey) => there(&|unit| {
            voyage::may_embark(now, unit, VoyageKind::Transport)?;
            Err(Refusal::new("7.11", "You have no shipping left in that sea"))
        }),
        (Phase::Air, Topic::Survey) => there(&|unit| airborne::departure(now, unit).map(drop)),
        (Phase::Air, Topic::Unit(_)) | (Phase::Deployment(_), Topic::Stack) => {
            preview::plan(now, draft, &Goal::Far(hex))?;
            Err(Refusal::new(
                super::command::rule(now),
                "That hex is too far to mark. Point at it with the button in the bar",
            ))
        }
        (Phase::Rail, Topic::Stack) => {
            let train = |&unit| Command::Rail(Train { unit, from: None, to: hex, then: Exit::Stay });
            preview::accepted(now, party.iter().map(train))?;
            Err(Refusal::new("6.0", "Use Send far for that hex"))
        }
        (_, Topic::Stack) if is_hostile => no_overrun(now, draft, hex),
        (_, Topic::Stack) => {
            party.iter().try_for_each(|&id| no_march(now, now.unit(id), hex))?;
            ensure!(now.room(now.player, hex) >= party.len(), "10.0", "{} has no room for them all", now.map.name(hex));
            Ok(())
        }
        (Phase::Deployment(_) | Phase::PreGame | Phase::Movement | Phase::Rail | Phase::Mechanized, _) => {
            there(&|unit| can_act(now, unit))
        }
        _ => Ok(()),
    }
}

fn no_march(now: &Situation, unit: &Unit, hex: Hex) -> Ruling {
    ensure!(
        now.map.site(hex).terrain != crate::Terrain::Sea,
        "5.26",
        "Units cross the sea only in the sea movement phase"
    );
    limits::may_enter(now, unit, now.player, hex).map_err(|bar| bar.at(now, hex))?;
    land::may_stop(now, unit, hex)?;
    if unit.hex().is_some_and(|start| start.touches(hex)) {
        land::check(now, &Move::along(unit.id, vec![hex]))?;
    }
    ensure!(unit.arm() != Arm::Repair || now.map.rails.contains(hex), "6.61", "A repair unit keeps to the track");
    let is_reached = staff::reach(now, unit).iter().any(|stop| stop.hex == hex);
    ensure!(is_reached, "5.1", "The {unit} cannot get there in this phase. Send far sets a destination that lasts");
    Ok(())
}

/// Tries the cheapest way for the strongest of the units in hand.
fn no_overrun(now: &Situation, draft: &Draft, hex: Hex) -> Ruling {
    let units = draft.party(now).into_iter().map(|id| *now.unit(id)).sorted_by_key(|unit| unit.face().attack).rev();
    let way = |unit: Unit| {
        overrun::may_join(now, &unit)?;
        let path = unit.hex().and_then(|start| Mover::new(now, unit, start).overrunning(hex).ways().path(hex));
        let too_far = || Refusal::new("5.7", format!("The {unit} has too few movement points to overrun that hex"));
        path.map(|path| Move::along(unit.id, path)).ok_or_else(too_far)
    };
    let moves: Vec<_> = units.take(overrun::MOST_UNITS).map(way).try_collect()?;
    overrun::check(now, &moves).map(drop)
}
