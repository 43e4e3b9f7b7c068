//! Nations that run short of men (15.9).

use engine::{Refusal, ensure};

use super::{Entry, Event, Variant, record};
use crate::{
    Arm,
    Nation::{self, Britain, Germany, UnitedStates, Ussr},
    Place, Season, Situation, Step, Turn, Unit,
};

pub const ENTRY: Entry = Entry {
    id: "manpower-shortages",
    name: "Manpower shortages",
    rule: "15.9",
    explanation: "Late in the war British, Soviet and American troops cost more, and a Germany that ends a year in \
                  debt repairs nothing until Fall.",
    next: Some(date_the_soviet_war),
    ..Entry::USUAL
};

const BARBAROSSA: Turn = Turn { year: 1941, season: Season::Summer };
const TURNS_OF_SOVIET_RESERVES: u16 = 12;
const FIRST_GERMAN_SHORTAGE: u16 = 1943;

/// What a unit costs above its usual price.
pub fn surcharge(now: &Situation, unit: &Unit) -> i32 {
    if !now.plays(Variant::ManpowerShortages) || unit.origin.is_some() || matches!(unit.place, Place::Arrives(_)) {
        return 0;
    }
    match (unit.nation, now.turn.year) {
        (Britain, 1944..) => 2,
        (Britain, 1942..) => 1,
        (UnitedStates, 1945..) => unit.arm().is_infantry().into(),
        (Ussr, _) if unit.arm() == Arm::Infantry => {
            now.variants.soviet_shortage.is_some_and(|from| from <= now.turn).into()
        }
        _ => 0,
    }
}

/// A scenario that opens with Germany and the USSR at war dates it from Summer 1941.
fn date_the_soviet_war(now: &Situation) -> Option<Step> {
    let is_news = now.variants.soviet_shortage.is_none() && now.wars(Ussr).majors().next().is_some();
    is_news.then(|| {
        let opening = &now.scenario.position;
        let began = if opening.power(Ussr).enemies.contains(Germany) { opening.turn.min(BARBAROSSA) } else { now.turn };
        record([Event::SovietShortage(began.plus(TURNS_OF_SOVIET_RESERVES))])
    })
}

/// In the End Segment.
pub fn take_stock(now: &Situation) -> Option<crate::Event> {
    let is_due = now.turn.season == Season::Winter && now.turn.year >= FIRST_GERMAN_SHORTAGE;
    let is_short = now.plays(Variant::ManpowerShortages) && is_due && now.stockpile(Germany) < 0;
    is_short.then(|| Event::GermanShortage(now.turn.plus(2)).into())
}

pub fn check_repair(now: &Situation, nation: Nation) -> Result<(), Refusal> {
    let is_barred = nation == Germany && now.variants.german_shortage.is_some_and(|last| now.turn <= last);
    ensure!(!is_barred, "15.9", "Germany ended the year in debt, and has no replacements until Fall");
    Ok(())
}
