//! An army in the territory of a major with which it is at peace (16.36).

use geography::Hex;
use itertools::Itertools;

use super::{Entry, Event, Game, Routine, record};
use crate::{Cause, Nation, Outcome, Phase, Place, Situation, Step, UnitId, politics, supply};

pub const ENTRY: Entry = Entry {
    id: "diplomatic-retreat",
    name: "Diplomatic retreat",
    rule: "16.36",
    explanation: "Units in the territory of a major that is neither ally nor enemy must leave by the end of next \
                  turn's redeployment, unless war is declared. Those that stay are removed.",
    games: Game::EUROPEAN_WAR,
    next: Some(next),
    ..Entry::USUAL
};

/// The major whose territory a hex is part of, if the guest has no business there.
fn host(now: &Situation, guest: Nation, hex: Hex) -> Option<Nation> {
    let land = now.province(hex).or(now.map.country(hex)).filter(|land| !land.free)?;
    let host = now.holder(land).filter(|&host| host != guest && host.is_major() && now.stands(host))?;
    let is_a_stranger = !(now.wars(guest) | now.friends(guest)).contains(host);
    (is_a_stranger && now.controller(hex).is_some_and(|it| it == guest || it == host)).then_some(host)
}

/// Each unit that is out of place, with its nation and its host.
fn strays<'a>(now: &'a Situation) -> impl Iterator<Item = (UnitId, (Nation, Nation))> + 'a {
    let majors = now.fielded().filter(|&(_, unit, hex)| unit.nation.is_major() && !now.map.is_depot(hex));
    majors.filter_map(|(id, unit, hex)| Some((id, (unit.nation, host(now, unit.nation, hex)?))))
}

fn next(now: &Situation) -> Option<Step> {
    let notices = &now.variants.notices;
    let is_known = |pair| notices.iter().any(|&(guest, host, _)| (guest, host) == pair);
    if let Some((_, (guest, host))) = strays(now).find(|&(_, pair)| !is_known(pair)) {
        return Some(record([Event::NoticeGiven { guest, host }]));
    }
    let is_time = now.phase == Phase::Redeployment && now.queue.is_empty();
    let &(guest, host, _) = notices.iter().find(|&&(.., turn)| is_time && turn < now.turn)?;
    Some(Routine::Expel { guest, host }.into())
}

/// Aircraft and ships then leave as they do from any hex that has changed hands.
pub(super) fn expel(now: &Situation, guest: Nation, host: Nation) -> Outcome {
    let units = strays(now).filter(|&(_, pair)| pair == (guest, host)).map(|(unit, _)| unit).collect_vec();
    let cut_off = supply::cut_off(now, units.iter().copied());
    let place = |unit| if cut_off.contains(&unit) { Place::Lost } else { Place::Pool };
    let is_vacated = |&hex: &Hex| now.controller(hex) == Some(guest) && self::host(now, guest, hex) == Some(host);
    let hexes = now.map.grid.hexes().filter(is_vacated).collect_vec();
    Outcome::of(Event::NoticeExpired { guest, host }.into())
        .and_all(units.iter().map(|&unit| crate::Event::Placed { unit, place: place(unit), cause: Cause::Withdrawal }))
        .and_all((!hexes.is_empty()).then_some(crate::Event::ControlTaken { nation: host, hexes }))
        .then(politics::Routine::Settle.into())
}
