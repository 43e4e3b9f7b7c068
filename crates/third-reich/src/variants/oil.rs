//! Oil wells raise and lower the SR limits of Germany, Italy and the USSR (28.3).

use geography::Hex;

use super::{Entry, Event, Game, Variant};
use crate::{
    Nation::{self, Germany, Italy, Romania, Ussr},
    Situation, Theatre,
    markers::income,
    politics::influence::Status,
};

const PLOESTI: Hex = Hex::new(28, 17);
const MAIKOP: Hex = Hex::new(37, 12);
const GROZNY: Hex = Hex::new(41, 10);
/// Those that add to Germany's SRs. Baku and Mosul are where 28.31 puts them when Central Asia is not on the table.
const WELLS: [(&str, Hex); 3] = [("Maikop", MAIKOP), ("Baku", Hex::new(45, 10)), ("Mosul", Hex::new(43, 20))];
pub const FIELDS: [(&str, Hex); 5] = [("Ploesti", PLOESTI), ("Grozny", GROZNY), WELLS[0], WELLS[1], WELLS[2]];
const LASTING_HITS: u8 = 2;

pub const ENTRY: Entry = Entry {
    id: "oil",
    name: "Oil",
    rule: "28.3",
    explanation: "Germany's SRs depend on Ploesti and on the oil wells that it takes, Italy's on Libyan oil, and the \
                  USSR's on Maikop and Grozny.",
    games: Game::EUROPEAN_MAP,
    ..Entry::USUAL
};

/// What oil adds to a nation's SRs, or takes from them, with each reason.
pub fn changes(now: &Situation, nation: Nation) -> Vec<(i8, String)> {
    let is_lost = |hex| now.is_held_by(now.enemies(nation), hex);
    let when = |applies: bool, change, reason: &str| applies.then(|| (change, reason.to_owned()));
    match nation {
        Germany => {
            let is_hostile = now.influence(Romania, Germany).map(Status::of) == Some(Status::Hostile);
            let is_cut_off = is_lost(PLOESTI) || is_hostile || now.wars(Germany).contains(Romania);
            let hits = now.variants.ploesti_hits.min(LASTING_HITS).cast_signed();
            let wells = WELLS.into_iter().filter(|&(_, hex)| now.controller(hex) == Some(Germany));
            (wells.map(|(name, _)| (2, format!("The wells of {name}"))))
                .chain(when(is_cut_off, -2, "No oil comes from Ploesti"))
                .chain(when(hits > 0, -hits, "Ploesti has been bombed"))
                .collect()
        }
        Italy => {
            let flows = income::oil(now, Italy).is_some() && !now.map.city("Tripoli").is_some_and(is_lost);
            Vec::from_iter(when(flows, 1, "Libyan oil"))
        }
        Ussr => Vec::from_iter(when(is_lost(MAIKOP) && is_lost(GROZNY), -1, "Maikop and Grozny are lost")),
        _ => Vec::new(),
    }
}

/// An SR limit that counts Europe, as oil leaves it.
pub fn limit(now: &Situation, nation: Nation, full: u8) -> u8 {
    match now.plays(Variant::Oil) && now.map.has(Theatre::Europe) {
        true => full.saturating_add_signed(changes(now, nation).iter().map(|(change, _)| change).sum()),
        false => full,
    }
}

/// 28.31: the hits of one bombing raid, if they do lasting harm.
pub fn on_bombing(now: &Situation, hex: Hex, hits: u8) -> Option<crate::Event> {
    let before = now.variants.ploesti_hits;
    let after = before.saturating_add(hits).min(LASTING_HITS);
    let counts = now.plays(Variant::Oil) && hex == PLOESTI && !now.friends(Germany).contains(now.active().nation);
    (counts && after > before).then(|| Event::PloestiHit(after).into())
}
