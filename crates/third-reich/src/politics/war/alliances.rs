//! Alliances that are chosen (5.22-5.24), and those that a rule makes or unmakes at a stroke.

use engine::{Refusal, ensure};

use super::peace;
use crate::{
    Event,
    Nation::{self, Britain, France, Germany, Italy, UnitedStates},
    Nations, Outcome, Situation,
    politics::{
        Event as Politics, Fact, Routine, Sway,
        influence::{self, ALLY},
        note,
    },
};

/// 5.22-5.24: the majors with which this one may choose to ally.
pub fn partners(now: &Situation, major: Nation) -> impl Iterator<Item = Nation> {
    let eligible = match major {
        Germany => Italy.into(),
        Italy => Germany.into(),
        UnitedStates if now.us_entered() => Nations::from(Britain) | France,
        _ => Nations::NONE,
    };
    let fights = |one, other| now.wars(one).meets(now.power(other).allies | other);
    let unallied = eligible.without(now.power(major).allies).iter();
    unallied.filter(move |&partner| now.stands(partner) && !fights(major, partner) && !fights(partner, major))
}

/// 5.22: an offer stands until the end of the next turn, so that a partner who has already had its say can take it.
fn has_offered(now: &Situation, by: Nation) -> bool {
    now.since(Fact::Proposed { by }).is_some_and(|made| now.turn.since(made) <= 1)
}

/// Whether the partner has asked for the alliance, or need not be asked.
pub fn is_willing(now: &Situation, major: Nation, partner: Nation) -> bool {
    major == UnitedStates || now.share_a_seat(major, partner) || has_offered(now, partner)
}

pub fn propose(now: &Situation, by: Nation, with: Nation) -> Result<Outcome, Refusal> {
    ensure!(partners(now, by).any(|partner| partner == with), "5.2", "{by} cannot choose to ally with {with}");
    if is_willing(now, by, with) {
        return Ok(Outcome::of(Event::Allied(by, with)).then(Routine::Settle.into()));
    }
    let offer = Fact::Proposed { by };
    ensure!(now.since(offer) != Some(now.turn), "5.22", "{by} has made that offer, and {with} has yet to take it");
    Ok(Outcome::of(note(offer)))
}

/// The minor leaves any other alliance, and makes peace with its new friends.
pub fn ally(now: &Situation, minor: Nation, major: Nation) -> Outcome {
    let former = now.power(minor).allies.without(major);
    let reconciled = now.enemies(minor).without(now.wars(major));
    let has_track = now.politics.influence.contains_key(&minor);
    let rivals = now.track(minor).filter(|&(other, _)| (now.wars(major) | former).contains(other));
    Outcome::all((!now.stands(minor)).then(|| Politics::Founded { nation: minor, economy: None }.into()))
        .and_all(former.majors().map(|former| Politics::AllianceEnded(minor, former).into()))
        .and_all((!reconciled.is_empty()).then(|| Politics::Peace(minor.into(), reconciled).into()))
        .and_all(rivals.map(|(rival, _)| influence::remove(minor, rival, Sway::Alliance)))
        .and_all(has_track.then(|| influence::place(minor, major, ALLY, Sway::Alliance)))
        .and(Event::Allied(minor, major))
        .and(Politics::Controlled { minor, by: Some(major) }.into())
        .then(Routine::Settle.into())
}

/// Markers in the Ally box fall back to the box below, so that the minor stays out.
pub fn neutralise(now: &Situation, minor: Nation) -> Outcome {
    let allied = now.track(minor).filter(|&(_, at)| at == ALLY);
    Outcome::all(now.power(minor).allies.majors().map(|ally| Politics::AllianceEnded(minor, ally).into()))
        .and_all(allied.map(|(major, _)| influence::place(minor, major, ALLY - 1, Sway::Marker)))
        .with(peace(minor.into(), now.enemies(minor)))
}
