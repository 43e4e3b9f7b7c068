//! Retreats, and standing instead (12.6, 12.7).

use engine::{Refusal, ensure};
use itertools::Itertools;

pub use super::refuge::refuges;
use crate::{
    Action, Cause, Event, Gait, Hex, Mark, Plan, Posting, Question, Routine, Ruling, Side, Situation, UnitId,
    combat::{
        breakout::{self, Breakout},
        losses::Toll,
    },
    occupation, supply,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Retreat {
    pub side: Side,
    pub units: Vec<UnitId>,
    pub stand: Stand,
}

/// What it takes to stay.
#[derive(Clone, Debug, PartialEq)]
pub enum Stand {
    /// 12.63: new battlegroups may go or stay, each as it likes.
    Free,
    /// Every defender loses a step.
    Reduced,
    /// The attackers pay this price. They pay the toll either way.
    Paying { price: u32, besides: Toll },
    /// 7.33, 8.24: nobody stands against an assault.
    Never,
}

pub fn offer(plan: &mut Plan, retreat: Retreat) {
    let choices = retreat.units.iter().map(|&id| refuges(plan, &retreat, id, &[]).len()).collect_vec();
    let is_trapped = choices.iter().all(|&count| count == 0);
    // Standing would only kill them all.
    let must_go = retreat.stand == Stand::Never
        || retreat.stand == Stand::Reduced && retreat.units.iter().all(|&id| !plan.unit(id).can_form_battlegroup());
    let settled = match retreat.stand {
        Stand::Paying { ref besides, .. } if retreat.units.is_empty() => {
            return plan.then(Routine::Pay(besides.clone()));
        }
        Stand::Free | Stand::Reduced | Stand::Paying { .. } if is_trapped => stand(plan, &retreat),
        _ if must_go && choices.iter().all(|&count| count <= 1) => {
            let postings = safest(plan, &retreat);
            fall_back(plan, &retreat, &postings)
        }
        _ => return plan.ask(retreat.side, Question::Retreat(retreat)),
    };
    debug_assert!(settled.is_ok());
}

pub fn stand(plan: &mut Plan, retreat: &Retreat) -> Ruling {
    match &retreat.stand {
        Stand::Free => {}
        Stand::Reduced => retreat.units.iter().for_each(|&id| _ = plan.lose_step(id, Cause::Combat)),
        Stand::Paying { price, besides } => {
            plan.then(Routine::Pay(Toll { owed: besides.owed + price, may_withdraw: false, ..besides.clone() }));
        }
        Stand::Never => {
            return Err(Refusal::new("12.7", "Nobody may stand against an assault from the sea or the air"));
        }
    }
    Ok(())
}

pub fn check(now: &Situation, retreat: &Retreat, postings: &[Posting]) -> Ruling {
    let are_theirs = postings.len() <= retreat.units.len() && postings.iter().all(|it| retreat.units.contains(&it.0));
    ensure!(
        are_theirs && postings.iter().map(|it| it.0).all_unique(),
        "12.6",
        "Only the units that lost retreat, each once"
    );
    for (place, &Posting(id, hex)) in postings.iter().enumerate() {
        let is_refuge = refuges(now, retreat, id, &postings[..place]).contains(&hex);
        ensure!(is_refuge, "12.62", "A retreat goes to a vacant hex outside enemy zones, or else to a friendly stack");
    }
    let is_left =
        |&&id: &&UnitId| postings.iter().all(|it| it.0 != id) && !refuges(now, retreat, id, postings).is_empty();
    if let Some(&id) = retreat.units.iter().find(is_left).filter(|_| retreat.stand != Stand::Free) {
        return Err(Refusal::new("12.7", format!("The {} must retreat with the others", now.unit(id))));
    }
    Ok(())
}

pub fn fall_back(plan: &mut Plan, retreat: &Retreat, postings: &[Posting]) -> Ruling {
    check(plan, retreat, postings)?;
    let is_opposed =
        |hex| plan.stack(hex).any(|unit| unit.is(Mark::Dropping) && plan.owner(unit) != Some(retreat.side));
    let (opposed, free): (Vec<Posting>, Vec<_>) = postings.iter().partition(|posting| is_opposed(posting.1));
    free.into_iter().for_each(|posting| withdraw(plan, posting));
    for hex in opposed.iter().map(|posting| posting.1).sorted().dedup() {
        let units = opposed.iter().filter(|posting| posting.1 == hex).map(|posting| posting.0).collect();
        breakout::begin(plan, Breakout { side: retreat.side, units, hex });
    }
    for &id in retreat.units.iter().filter(|&&id| retreat.stand != Stand::Free && postings.iter().all(|it| it.0 != id))
    {
        plan.destroy(id, Cause::NoRetreat);
    }
    if let Stand::Paying { besides, .. } = &retreat.stand {
        plan.then(Routine::Pay(Toll { may_withdraw: false, ..besides.clone() }));
    }
    Ok(())
}

pub(super) fn withdraw(plan: &mut Plan, Posting(id, hex): Posting) {
    let unit = *plan.unit(id);
    plan.emit(Event::Moved { unit: id, path: vec![hex], gait: Gait::Retreat, spent: 0 });
    if let Some(side) = plan.owner(&unit) {
        occupation::enter(plan, side, &[unit], &[hex]);
    }
}

/// A legal retreat of all that can go: toward supply, away from the enemy, and together.
pub fn safest(now: &Situation, retreat: &Retreat) -> Vec<Posting> {
    let (mut postings, lines) = (Vec::<Posting>::new(), now.lines(retreat.side));
    for &id in &retreat.units {
        let danger = |&hex: &Hex| {
            let pressure = hex.within(2).filter(|&near| lines.hostile.contains(near)).count();
            (!supply::reaches(now, now.unit(id).nation(), hex), pressure, postings.iter().all(|it| it.1 != hex))
        };
        let refuge = refuges(now, retreat, id, &postings).into_iter().min_by_key(danger);
        postings.extend(refuge.map(|hex| Posting(id, hex)));
    }
    postings
}

/// Retreats, unless more would be lost by that than by standing.
pub fn usual(now: &Situation, retreat: &Retreat) -> Action {
    let postings = safest(now, retreat);
    let strength = |id: &UnitId| u32::from(now.unit(*id).face().defence);
    let trapped: u32 = retreat.units.iter().filter(|&&id| postings.iter().all(|it| it.0 != id)).map(strength).sum();
    let stands = match retreat.stand {
        Stand::Free | Stand::Never => false,
        Stand::Reduced => trapped > 0 && 4 * trapped >= 3 * retreat.units.iter().map(strength).sum::<u32>(),
        Stand::Paying { price, .. } => trapped > price,
    };
    if stands { Action::Done } else { Action::Shift(postings) }
}
