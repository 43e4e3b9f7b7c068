//! The Russo-Japanese Dispute: after the turn's impulses, each side has a free Attrition impulse for one hex.

use geography::Hex;
use itertools::Itertools;

use super::{Event as Pacific, Question, Track, tracks};
use crate::{
    Event,
    Nation::{self, Japan, Ussr},
    Outcome, Phase, Routine, Situation,
    air::factors,
    impulse::activation,
    markers::Marker,
    politics,
};

pub const PARTIES: [Nation; 2] = [Japan, Ussr];
pub const CONFINED: &str = "In the dispute, each side enters or attacks only the hex that it has claimed";

pub fn is_due(now: &Situation) -> bool {
    now.drawn_this_turn(Marker::RussoJapaneseDispute) && may_break_out(now)
}

pub fn may_break_out(now: &Situation) -> bool {
    PARTIES.iter().all(|&it| now.stands(it)) && !now.fights_a_major(Japan)
}

fn strength(now: &Situation, nation: Nation) -> u32 {
    let ground = now.fielded().filter(|(_, unit, _)| unit.nation == nation).map(|(_, unit, _)| unit.strength());
    let air = now.air.iter().filter(|it| it.nation() == nation && it.post.base().is_some());
    ground.sum::<u32>() + factors(air)
}

pub(super) fn open(now: &Situation) -> Outcome {
    Outcome::of(Pacific::DisputeBegan(PARTIES.map(|it| strength(now, it))).into())
        .and(Event::WentToWar(Japan.into(), Ussr.into()))
        .then(Routine::Begin(Phase::Dispute).into())
}

pub fn question(now: &Situation, nation: Nation) -> Option<Question> {
    (!claims(now, nation).is_empty()).then_some(Question::Dispute)
}

/// Each hex of the other side's that touches a place for the Attrition chit, with the best such place.
fn fronts(now: &Situation, nation: Nation) -> Vec<(Hex, Hex)> {
    let Some(&other) = PARTIES.iter().find(|&&it| it != nation && PARTIES.contains(&nation)) else { return Vec::new() };
    let centres = activation::centres(now, nation).into_iter().filter(|(hex, _)| hex.is_annexed());
    let centres = centres.sorted_by_key(|&(_, units)| std::cmp::Reverse(units));
    let pairs = centres.flat_map(|(centre, _)| now.map.by_land(centre).map(move |hex| (hex, centre)));
    pairs.filter(|&(hex, _)| now.controller(hex) == Some(other)).unique_by(|&(hex, _)| hex).collect()
}

pub fn claims(now: &Situation, nation: Nation) -> Vec<Hex> {
    fronts(now, nation).into_iter().map(|(hex, _)| hex).collect()
}

pub(super) fn claim(now: &Situation, by: Nation, hex: Hex) -> Result<Outcome, engine::Refusal> {
    let centre = fronts(now, by).into_iter().find(|&(claimed, _)| claimed == hex).map_or(Hex::NOWHERE, |it| it.1);
    Ok(Outcome::all([
        Event::Finished(by),
        Pacific::Claimed { by, hex }.into(),
        activation::centre_on(now, by, centre)?,
    ]))
}

/// Whether the dispute keeps a nation out of a land hex.
pub fn closes(now: &Situation, nation: Nation, hex: Hex) -> bool {
    let Some((dispute, party)) = now.pacific.today.dispute.as_ref().zip(now.leader(nation)) else { return false };
    let is_foreign = now.controller(hex).is_some() && !now.is_held_by(now.friends(party), hex);
    PARTIES.contains(&party) && is_foreign && dispute.claims.get(&party) != Some(&hex)
}

/// Ground won emboldens the Japanese army, and the heavier losses sober it.
pub(super) fn close(now: &Situation) -> Outcome {
    let Some(dispute) = &now.pacific.today.dispute else { return Outcome::default() };
    let has_gained = dispute.claims.get(&Japan).is_some_and(|&hex| now.troops(hex).contains(Japan));
    let [japanese, soviet] = [0, 1].map(|side| dispute.strengths[side].saturating_sub(strength(now, PARTIES[side])));
    Outcome::all([politics::Event::Peace(Japan.into(), Ussr.into()).into(), Pacific::DisputeEnded.into()])
        .with(tracks::shift(now, [(Track::JapanUssr, i8::from(has_gained) - i8::from(japanese > soviet))]))
        .then(politics::Routine::Settle.into())
}
