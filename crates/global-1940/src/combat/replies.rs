//! What the defenders declare before any battle: scrambles, kamikaze and interceptions.

use engine::{Refusal, ensure};
use itertools::Itertools;

use super::{
    engagements::{self, Engagement},
    kamikaze,
};
use crate::{
    Duty, Event, Facility, Group, Kind, Note, Outcome, Power, Question, Reply, Situation, Space, Step, unit::headcount,
};

pub const PER_AIR_BASE: u32 = 3;

/// The zones that are attacked, or from which troops are to land.
pub fn threatened_zones(now: &Situation) -> Vec<Space> {
    let zones = engagements::all(now).into_iter().flat_map(|(engagement, at)| match engagement {
        Engagement::Landing => engagements::beaches(now, at).collect(),
        _ => Vec::from_iter(at.is_sea().then_some(at)),
    });
    zones.sorted().dedup().collect()
}

pub fn next(now: &Situation) -> Option<Step> {
    let is_open = |reply| !now.noted(Note::Asked(reply));
    // Scrambles are ordered before any die is thrown.
    let kamikaze = || {
        (is_open(Reply::Kamikaze) && !kamikaze::targets(now).is_empty())
            .then(|| Question::Kamikaze.put_to(Power::Japan))
    };
    let foes = now.power.opposing_side().powers().filter(|&foe| now.at_war(now.power, foe));
    let mut scrambles = threatened_zones(now).into_iter().cartesian_product(foes.clone());
    let scramble =
        scrambles.find(|&(zone, foe)| is_open(Reply::Scramble(foe, zone)) && !scramblers(now, foe, zone).is_empty());
    scramble.map(|(zone, foe)| Question::Scramble(zone).put_to(foe)).or_else(kamikaze).or_else(|| {
        let raided = Space::territories().filter(|&at| now.has(at, |unit| unit.duty == Duty::Raid));
        let mut raids = raided.cartesian_product(foes);
        let (at, foe) =
            raids.find(|&(at, foe)| is_open(Reply::Intercept(foe, at)) && !interceptors(now, foe, at).is_empty())?;
        Some(Question::Intercept(at).put_to(foe))
    })
}

/// How many more aircraft an air base can send.
pub fn runway(now: &Situation, base: Space) -> u32 {
    let flown: u32 =
        now.map.zones_beside(base).map(|zone| now.count(zone, |it| it.duty == Duty::Scrambled(base))).sum();
    if now.works(base, Facility::AirBase) { PER_AIR_BASE.saturating_sub(flown) } else { 0 }
}

/// The aircraft that a power could send to a zone, each with its base.
pub fn scramblers(now: &Situation, power: Power, zone: Space) -> Vec<(Space, Group)> {
    let bases = now.map.land_beside(zone).filter(|&base| runway(now, base) > 0 && power != Power::China);
    let ready =
        |base| now.groups_where(base, move |it| it.power == power && it.kind.fits_a_deck() && it.duty == Duty::Idle);
    bases.flat_map(|base| ready(base).map(move |group| (base, group))).collect()
}

pub fn interceptors(now: &Situation, power: Power, at: Space) -> Vec<(Space, Group)> {
    let ready = now.groups_where(at, |it| it.power == power && it.kind == Kind::Fighter && it.duty == Duty::Idle);
    ready.map(|group| (at, group)).collect()
}

/// The chosen aircraft, base by base.
fn by_base(
    now: &Situation,
    chosen: &[(Space, Group)],
    able: &[(Space, Group)],
    rule: &'static str,
) -> Result<Vec<(Space, Vec<Group>)>, Refusal> {
    let is_able = |&(base, group): &(Space, Group)| able.iter().any(|&(at, it)| (at, it.1) == (base, group.1));
    ensure!(chosen.iter().all(is_able), rule, "Those aircraft cannot take off for this");
    let bases = chosen.iter().map(|&(base, _)| base).sorted().dedup();
    let from = |base| chosen.iter().filter(|it| it.0 == base).map(|it| it.1).collect_vec();
    bases.map(|base| now.check_present(base, &from(base)).map(|()| (base, from(base)))).collect()
}

pub fn scramble(now: &Situation, power: Power, zone: Space, aircraft: &[(Space, Group)]) -> Result<Outcome, Refusal> {
    let mut outcome = Outcome::of(Event::note(Note::Asked(Reply::Scramble(power, zone))));
    for (base, groups) in by_base(now, aircraft, &scramblers(now, power, zone), "scramble")? {
        ensure!(
            headcount(groups.clone()) <= runway(now, base),
            "scramble",
            "An air base scrambles {PER_AIR_BASE} aircraft in all"
        );
        outcome = outcome.and_all(Event::moving(&[base, zone], groups, |craft| craft.on(Duty::Scrambled(base))));
    }
    Ok(outcome)
}

pub fn intercept(now: &Situation, power: Power, at: Space, aircraft: &[(Space, Group)]) -> Result<Outcome, Refusal> {
    let groups = by_base(now, aircraft, &interceptors(now, power, at), "raids")?.into_iter().flat_map(|it| it.1);
    let aloft = Event::moving(&[at], groups, |fighter| fighter.on(Duty::Intercept));
    let met = aloft.is_some().then_some(Event::note(Note::Intercepted(at)));
    Ok(Outcome::of(Event::note(Note::Asked(Reply::Intercept(power, at)))).and_all(aloft).and_all(met))
}
