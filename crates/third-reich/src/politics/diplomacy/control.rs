//! Who plays a minor at war (5.53, 5.54, 5.56, 19.65).

use itertools::Itertools;

use crate::{
    Nation::{self, Britain, France, Germany, UnitedStates, Ussr, Vichy},
    Nations, Outcome, Situation, Theatre,
    pacific::china,
    politics::{Event, Roll, Routine, nations::vichy},
};

pub fn assign(now: &Situation, minor: Nation) -> Outcome {
    let among = candidates(now, minor);
    match among.len() {
        0 | 1 => give(now, minor, among.first().copied()),
        count => Outcome::step(Roll::Control { minor, among }.among(count)),
    }
}

/// It is this that goes on settling, and not the roll before it, so that a preview, which rolls no dice, stops there.
pub fn give(now: &Situation, minor: Nation, by: Option<Nation>) -> Outcome {
    if now.power(minor).controller == by {
        return Outcome::default();
    }
    Outcome::of(Event::Controlled { minor, by }.into()).then(Routine::Settle.into())
}

/// Finds a major for the first minor whose control cannot wait for the next Diplomacy Segment.
pub fn fill_vacancy(now: &Situation) -> Option<Outcome> {
    let vacant = now.minors().iter().filter(|&minor| is_vacant(now, minor));
    vacant.map(|minor| assign(now, minor)).find(|outcome| !outcome.steps.is_empty())
}

fn is_vacant(now: &Situation, minor: Nation) -> bool {
    let (controller, wars) = (now.power(minor).controller, now.wars(minor));
    match (controller, now.leader(minor)) {
        (_, Some(ally)) => controller != Some(ally),
        (None, None) => !wars.is_empty(),
        (Some(major), None) if wars.is_empty() || !now.stands(major) => true,
        (Some(major), None) => wars.contains(major) && !candidates(now, minor).contains(&major),
    }
}

/// 5.56, 19.65: the major that takes up the cause of a minor without a track.
pub fn protector(now: &Situation, minor: Nation) -> Option<Nation> {
    let fights_the_allies = now.wars(minor).meets([Britain, France, Ussr, UnitedStates].into_iter().collect());
    let protector = match (minor, fights_the_allies) {
        _ if now.charts.politics.tracks.contains_key(&minor) => return None,
        _ if minor.is_chinese() => china::patron(minor)?,
        (Vichy, true) => vichy::patron(now),
        (Vichy, false) => UnitedStates,
        (_, true) if minor.home_theatre() == Theatre::Pacific => Nation::Japan,
        (_, true) => Germany,
        (_, false) => Britain,
    };
    (now.stands(protector) && !now.wars(minor).contains(protector)).then_some(protector)
}

/// The majors among which a die decides.
fn candidates(now: &Situation, minor: Nation) -> Vec<Nation> {
    let wars = now.wars(minor);
    if wars.is_empty() {
        return now.leader(minor).into_iter().collect();
    }
    if let Some(major) = now.leader(minor).or_else(|| protector(now, minor)) {
        return vec![major];
    }
    let majors = || Nations::ALL.majors().filter(|&major| now.stands(major));
    let at_peace = majors().filter(|&major| !wars.contains(major)).max_set_by_key(|&major| claim(now, minor, major));
    if at_peace.is_empty() { majors().max_set_by_key(|&major| distance(now, minor, major)) } else { at_peace }
}

/// 5.53, 5.54: a marker comes first, then freedom from a stalemate, then the box. Without one, a common enemy tells.
fn claim(now: &Situation, minor: Nation, major: Nation) -> impl Ord + use<> {
    let (patrons, at) = (now.patrons(minor), now.influence(minor, major));
    let is_stalemated = patrons.contains(major) && now.wars(major).meets(patrons);
    (at.is_some(), !is_stalemated, at, at.is_none() && now.wars(major).meets(now.wars(minor)))
}

/// From the minor's capital to the major's nearest ground unit. The US box is farther than any hex.
fn distance(now: &Situation, minor: Nation, major: Nation) -> u32 {
    let own = now.fielded().filter(|&(_, unit, hex)| unit.nation == major && !now.map.is_depot(hex));
    own.filter_map(|(.., hex)| Some(hex.distance(now.map.capital(minor)?))).min().unwrap_or(u32::MAX)
}
