//! What the sea adds to a battle on the shore, and what follows from it (10.25, 10.27).

use geography::Hex;
use itertools::Itertools;

use super::{
    Event as Sailing, Landed, Progress, Question, Routine, Wave,
    beachhead::Foothold,
    harbour,
    landing::{self, Party},
    tonnage,
};
use crate::{
    Arm, Cause, Chit, Flotilla, Outcome, Ship, Situation, UnitId, combat::declaration::holders, land::capture, supply,
};

/// The active side's units in a hex: in one that the enemy holds, they have dropped or landed there.
pub fn intruders(now: &Situation, hex: Hex) -> impl Iterator<Item = UnitId> {
    let friends = now.friends(now.active().nation);
    now.units_in(hex).filter(move |(_, unit)| friends.contains(unit.nation)).map(|(id, _)| id)
}

fn group(now: &Situation, hex: Hex) -> impl Iterator<Item = Landed> {
    now.sailing.landed.iter().copied().filter(move |landed| (landed.at, landed.wave) == (hex, Wave::Assault))
}

/// Whether an assault on the hex has gone in and is not yet decided.
pub fn is_at(now: &Situation, hex: Hex) -> bool {
    now.fleets().any(|(_, fleet)| fleet.progress == Progress::Committed && fleet.to == hex)
}

/// 9.11: whether the hex has had its one attack of this phase, in an assault that did not wait.
pub fn is_over(now: &Situation, hex: Hex) -> bool {
    !now.active().exploiting && group(now, hex).next().is_some() && !is_at(now, hex)
}

/// The SURF that escort the LC of an assault.
pub fn gunships(now: &Situation, hex: Hex) -> impl Iterator<Item = Flotilla> {
    let fleets = landing::fleets_off(now, hex).into_iter().filter(move |_| is_at(now, hex));
    fleets.flat_map(|id| now.navy.at(id.escorts())).filter(|flotilla| flotilla.ship == Ship::Surf)
}

pub fn guns(now: &Situation, hex: Hex) -> u32 {
    gunfire(tonnage(gunships(now, hex)))
}

/// 10.25: a die for every two factors of them.
pub fn gunfire(factors: u32) -> u32 {
    factors / 2
}

/// 10.24, 10.25: a unit that has landed goes further in that impulse only from a beach.
pub fn may_exploit(now: &Situation, unit: UnitId) -> bool {
    now.sailing.landing_of(unit).is_none_or(|landed| now.map.site(landed.at).beach)
}

pub fn may_advance(now: &Situation, unit: UnitId) -> bool {
    let has_stormed = |landed: Landed| landed.wave == Wave::Assault && now.map.site(landed.at).beach;
    now.active().exploiting || now.sailing.landing_of(unit).is_none_or(has_stormed)
}

/// 10.27: the defenders are gone, and troops from the sea are there to take the hex.
pub fn has_succeeded(now: &Situation, hex: Hex) -> bool {
    let is_ashore = |landed: Landed| now.hex_of(landed.unit) == hex && now.unit(landed.unit).arm() != Arm::Hq;
    holders(now, hex).is_empty() && group(now, hex).any(is_ashore)
}

/// Settles an assault once its losses and retreats are over.
pub fn settle(now: &Situation, hex: Hex) -> Outcome {
    let present = intruders(now, hex).collect_vec();
    let move_on =
        |progress| landing::fleets_off(now, hex).into_iter().map(move |id| now.amend(id, |it| it.progress = progress));
    if has_succeeded(now, hex) {
        let foothold = Foothold { hex, wave: Wave::Assault, friendly: false };
        return Outcome::all(move_on(Progress::Standing))
            .with(capture::enter(now, &present, &[hex]))
            .then(Routine::Secure(foothold).into());
    }
    let fates = present.into_iter().flat_map(|unit| {
        let hold = now.sailing.landing_of(unit).map(|landed| landed.hold).filter(|_| now.unit(unit).can_be_reduced());
        match hold {
            Some(hold) => vec![supply::reduce(now, unit, true, Cause::Battle), Sailing::Embarked { unit, hold }.into()],
            None => vec![supply::eliminate(now, unit, true, Cause::Battle)],
        }
    });
    Outcome::of(Sailing::Repelled(hex).into()).and_all(fates).and_all(move_on(Progress::Homing))
}

/// Once the battles are over, lands any follow-up groups and then sends every fleet to port.
pub fn disperse(now: &Situation) -> Outcome {
    let may_follow = |hex| now.active().chit == Chit::GeneralOffensive && now.map.site(hex).beach;
    let mut standing = now.fleets().filter(|(_, fleet)| fleet.progress == Progress::Standing && may_follow(fleet.to));
    let party = |hex| Party { hex, wave: Wave::FollowUp };
    match standing.find(|(_, fleet)| !party(fleet.to).suggestion(now).is_empty()) {
        Some((_, fleet)) => Outcome::step(Question::Land(party(fleet.to)).put_to(now.active().nation)),
        None => harbour::recall(now, |_| true),
    }
}
