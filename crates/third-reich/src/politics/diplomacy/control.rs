//! Who plays a minor at war (5.53, 5.54, 5.56, 19.65).

use itertools::Itertools;

use crate::{
    Nation::{self, Britain, France, Germany, UnitedStates, Ussr, Vichy},
    Nations, Outcome, Situation,
    politics::{Event, Roll, nations::vichy},
};

pub fn assign(now: &Situation, minor: Nation) -> Outcome {
    let among = candidates(now, minor);
    match among[..] {
        [] | [_] => give(now, minor, among.first().copied()),
        _ => {
            let count = among.len();
            Outcome::step(Roll::Control { minor, among }.among(count))
        }
    }
}

pub fn give(now: &Situation, minor: Nation, by: Option<Nation>) -> Outcome {
    Outcome::all((now.power(minor).controller != by).then(|| Event::Controlled { minor, by }.into()))
}

/// Whether control has to be settled now, and cannot wait for the next Diplomacy Segment.
pub fn is_vacant(now: &Situation, minor: Nation) -> bool {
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
        (Vichy, true) => vichy::patron(now),
        (Vichy, false) => UnitedStates,
        (_, true) => Germany,
        (_, false) => Britain,
    };
    (now.stands(protector) && !now.wars(minor).contains(protector)).then_some(protector)
}

/// The majors among which a die decides.
fn candidates(now: &Situation, minor: Nation) -> Vec<Nation> {
    let wars = now.wars(minor);
    if let Some(major) = now.leader(minor).or_else(|| protector(now, minor).filter(|_| !wars.is_empty())) {
        return vec![major];
    }
    let majors = || Nations::ALL.majors().filter(|&major| now.stands(major) && !wars.is_empty());
    let patrons = now.patrons(minor);
    let rank = |&major: &Nation| {
        let is_stalemated = patrons.contains(major) && now.wars(major).meets(patrons);
        let at = now.influence(minor, major);
        (at.is_some(), !is_stalemated, at, at.is_none() && now.wars(major).meets(wars))
    };
    let at_peace = majors().filter(|&major| !wars.contains(major)).max_set_by_key(rank);
    if !at_peace.is_empty() {
        return at_peace;
    }
    let capital = now.map.capital(minor);
    let distance = |&major: &Nation| {
        let own = now.fielded().filter(|(_, unit, _)| unit.nation == major);
        own.filter_map(|(.., hex)| Some(hex.distance(capital?))).min().unwrap_or(u32::MAX)
    };
    majors().max_set_by_key(distance)
}
