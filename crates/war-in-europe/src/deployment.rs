//! Changing the set-up before play (S3.23, S5.3 and the like).

use engine::{Refusal, ensure};
use itertools::Itertools;

use crate::{
    Event, Gait, Hex, HexSet, Mark, Phase, Plan, Posting, Ruling, Situation, UnitId, fortify,
    nations::limits,
    scenario::{Party, Stage},
    zones::zone_of,
};

pub fn stage<'a>(now: &Situation<'a>) -> Option<&'a Stage> {
    let Phase::Deployment(step) = now.phase else { return None };
    now.scenario.deployment.get(usize::from(step))
}

pub fn party<'a>(now: &Situation<'a>, id: UnitId) -> Ruling<&'a Party> {
    let party = stage(now).and_then(|stage| stage.parties.iter().find(|party| party.units.contains(&id)));
    party.ok_or_else(|| Refusal::new("S0.1", "That unit is not set up in this step"))
}

/// The hexes of this step's line that no infantry covers.
pub fn holes(now: &Situation) -> HexSet {
    let mut holes = stage(now).map(|stage| stage.line.clone()).unwrap_or_default();
    // Finland is still neutral when Barbarossa is set up.
    let is_ours = |unit: &&crate::Unit| now.owner(unit).is_none_or(|owner| owner == now.player);
    for unit in now.units.iter().filter(is_ours).filter(|unit| unit.arm().is_infantry()) {
        zone_of(now, unit).chain(unit.hex()).for_each(|hex| holes.remove(hex));
    }
    holes
}

pub fn check(now: &Situation, postings: &[Posting]) -> Ruling {
    let is_sound = (1..=now.units.len()).contains(&postings.len()) && postings.iter().map(|it| it.0).all_unique();
    ensure!(is_sound, "S0.1", "Each unit goes to one hex");
    for &Posting(id, hex) in postings {
        let party = party(now, id)?;
        ensure!(now.unit(id).hex().is_some(), "S0.1", "That unit does not begin on the map");
        ensure!(
            party.hexes.contains(hex) && now.map.land.contains(hex),
            "S0.1",
            "{} is outside the set-up area \"{}\"",
            now.map.name(hex),
            party.name
        );
    }
    let after = suppose(now, |plan| shift(plan, postings));
    for &Posting(id, hex) in postings {
        let (stack, party) = (after.stack(hex).collect_vec(), party(now, id)?);
        let is_foreign =
            |unit: &&crate::Unit| now.owner(unit).is_some_and(|owner| owner != now.player) && unit.is_combat_unit();
        ensure!(!stack.iter().any(is_foreign), "5.22", "Another player's unit holds {}", now.map.name(hex));
        let crowd = stack.iter().filter(|unit| unit.arm() != crate::Arm::Cadre).count();
        ensure!(crowd <= Situation::stacking_limit(now.player), "10.0", "{} would be overstacked", now.map.name(hex));
        ensure!(
            !party.singly || stack.iter().filter(|unit| party.units.contains(&unit.id)).count() == 1,
            "S0.1",
            "These units set up one to a hex"
        );
        let is_barred = now.map.site(hex).is_arctic && now.unit(id).arm().is_mechanized();
        ensure!(!is_barred, "15.1", "No mechanized unit goes north of the Arctic Circle");
        limits::may_mix(stack)?;
    }
    keeps_the_line(now, &after)
}

fn suppose<'a>(now: &'a Situation, change: impl FnOnce(&mut Plan)) -> Plan<'a> {
    let mut after = Plan::new(now.rules, now);
    change(&mut after);
    after
}

/// No order may open a hole, so the set-up is legal whenever the player stops.
fn keeps_the_line(now: &Situation, after: &Situation) -> Ruling {
    let mut opened = holes(after);
    opened.remove_all(&holes(now));
    let hole: Option<Hex> = opened.iter().next();
    hole.map_or(Ok(()), |hex| {
        Err(Refusal::new("S3.23", format!("No infantry would cover the start line at {}", now.map.name(hex))))
    })
}

fn shift(plan: &mut Plan, postings: &[Posting]) {
    plan.mark(postings.iter().map(|it| it.0), Mark::Fortified, false);
    for &Posting(unit, hex) in postings {
        plan.emit(Event::Moved { unit, path: vec![hex], gait: Gait::Deployment, spent: 0 });
    }
}

pub fn deploy(plan: &mut Plan, postings: &[Posting]) -> Ruling {
    check(plan, postings)?;
    shift(plan, postings);
    Ok(())
}

pub fn may_entrench(now: &Situation, id: UnitId, on: bool) -> Ruling {
    party(now, id)?;
    let (unit, hex) = now.own_on_map(id)?;
    ensure!(stage(now).is_some_and(|stage| stage.fortifies), "19.12", "No unit begins fortified in this step");
    if !on {
        ensure!(unit.is(Mark::Fortified), "19.14", "That unit is not fortified");
        return Ok(());
    }
    fortify::has_site(now, &unit, hex)?;
    keeps_the_line(now, &suppose(now, |plan| plan.mark([id], Mark::Fortified, true)))
}

pub fn entrench(plan: &mut Plan, id: UnitId, on: bool) -> Ruling {
    may_entrench(plan, id, on)?;
    plan.mark([id], Mark::Fortified, on);
    Ok(())
}
