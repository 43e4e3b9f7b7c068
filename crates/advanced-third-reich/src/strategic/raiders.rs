//! German warships against the convoys.

use engine::ensure;
use itertools::Itertools;

use crate::{
    Camp, Cause, Detachment, Entry, Nation, OffMap, Plan, Roll, Routine, Ruling, Sea, Service, Situation, Trial,
    sea::{
        battle::{self, Engagement},
        route,
        voyage::{Convoy, Purpose},
    },
    strategic::{self, campaigns},
};

/// The most Allied factors that can come upon them.
const HUNTERS: u32 = 18;

/// 4.93: the ready German fleets in the Murmansk box, or in an Atlantic port outside Germany.
pub fn squadrons(now: &Situation) -> impl Iterator<Item = Detachment> {
    let is_beyond_the_blockade = |it: &Detachment| {
        let is_abroad = it.from.hex().is_some_and(|hex| !now.map.country(Nation::Germany).contains(hex));
        it.from == OffMap::Murmansk.into() || is_abroad && route::seas(now, it.from).contains(&Sea::Atlantic)
    };
    now.ready(Nation::Germany.into(), Service::Fleet)
        .filter(is_beyond_the_blockade)
        .filter(|_| strategic::is_fought(now))
}

/// The highest roll on which they are caught: 2, and 1 more for each Allied fleet in the SW box.
pub fn caught_on(now: &Situation) -> u8 {
    let fleets = campaigns::in_box(now, Camp::West, Service::Fleet, OffMap::StrategicWarfare)
        / u32::from(Service::Fleet.counter());
    (2 + fleets).min(5) as u8
}

/// The ready Allied factors that would fight them: those in the SW box first, then the strongest Atlantic squadrons.
pub fn hunters(now: &Situation) -> Vec<Detachment> {
    let is_in_box = |it: &Detachment| it.from == OffMap::StrategicWarfare.into();
    let fleets = now
        .ready(now.members(Camp::West), Service::Fleet)
        .filter(|it| is_in_box(it) || route::station(now, it.from, Sea::Atlantic).is_some());
    Detachment::first(&fleets.sorted_by_key(|it| std::cmp::Reverse((is_in_box(it), it.factors))).collect_vec(), HUNTERS)
}

pub(crate) fn sortie(plan: &mut Plan, ships: Detachment) -> Ruling {
    plan.check_draft(&[ships], &squadrons(plan).collect_vec(), "R44")?;
    ensure!(ships.factors <= Service::Fleet.counter(), "R44", "One fleet at most goes raiding in a turn");
    plan.spend(Service::Fleet, &[ships], Cause::Mission);
    plan.roll(1, Roll::Raiders(Convoy::at_large(Nation::Germany, vec![ships], Purpose::Raid)));
    Ok(())
}

pub(crate) fn rolled(plan: &mut Plan, convoy: Convoy, die: u8) {
    let (needs, hunters) = (caught_on(plan), hunters(plan));
    let is_caught = die <= needs && !hunters.is_empty();
    plan.tried(Trial::Raiders { needs }, Nation::Germany, &[die], is_caught);
    if !is_caught {
        return plan.then(Routine::Arrive(convoy));
    }
    plan.spend(Service::Fleet, &hunters, Cause::Mission);
    battle::begin(plan, Engagement { convoy, hunters });
}

/// Each factor that gets through sinks a BRP.
pub(crate) fn prey(plan: &mut Plan, ships: &[Detachment]) {
    campaigns::sink(plan, Detachment::total(ships) as i32, Entry::Raiders);
}
