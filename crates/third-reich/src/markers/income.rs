//! What markers add to a Spring income, or take from it (14.2).

use super::{Duty, Marker, Note, annexations};
use crate::{
    Nation::{self, Britain, France, FreeFrance, Germany, Ussr, Yugoslavia},
    Nations, Situation,
    economy::conquests::Line,
};

pub const COST_OF_WELLS: i32 = 10;
pub const TOLL_OF_PARTISANS: i32 = 10;
const SOVIET_TRIBUTE: i32 = 10;
const LIBYA: &str = "Libya";
const LIBYA_WITH_OIL: i32 = 20;
const TURNS_TO_DRILL: u16 = 2;
const ARAB_COLONIES: [&str; 5] = ["Egypt", "Palestine", "Trans-Jordan", "Syria", "Iraq"];

/// The lines that follow the rest of a nation's statement.
pub fn lines(now: &Situation, nation: Nation, rest: &[Line]) -> Vec<Line> {
    let lines = [tribute(now, nation), oil(now, nation), slovenia(now, nation), partisans(now, nation, rest)];
    lines.into_iter().flatten().chain(unrest(now, nation)).collect()
}

fn tribute(now: &Situation, nation: Nation) -> Option<Line> {
    now.drawn(Marker::MolotovRibbentrop)?;
    let amount = match nation {
        Germany => SOVIET_TRIBUTE,
        Ussr => -SOVIET_TRIBUTE,
        _ => return None,
    };
    let are_at_peace = now.stands(Germany) && now.stands(Ussr) && !now.wars(Germany).contains(Ussr);
    are_at_peace.then(|| ("Deliveries under the pact".into(), amount))
}

pub fn owner_of_libya(now: &Situation) -> Option<Nation> {
    now.holder(now.map.territory(LIBYA)?).filter(|&owner| now.stands(owner) && now.takes_part(owner))
}

pub fn oil(now: &Situation, nation: Nation) -> Option<Line> {
    now.markers.noted(&Note::OilWells).filter(|&sunk| now.turn.since(sunk) >= TURNS_TO_DRILL)?;
    let libya = now.map.territory(LIBYA).filter(|libya| now.holder(libya) == Some(nation))?;
    Some(("Libyan oil".into(), LIBYA_WITH_OIL - i32::from(libya.brps)))
}

/// It is in the base now. This cancels its line as a conquest, or stands for its loss.
fn slovenia(now: &Situation, nation: Nation) -> Option<Line> {
    now.markers.noted(&Note::SouthStyria).filter(|_| nation == Germany)?;
    Some(("Slovenia, counted in the base".into(), -annexations::value_of_slovenia(now)))
}

/// Yugoslavia's conqueror, while it fights the USSR.
pub fn partisans_enemy(now: &Situation) -> Option<Nation> {
    now.conqueror(Yugoslavia).filter(|&conqueror| now.wars(conqueror).contains(Ussr))
}

fn partisans(now: &Situation, nation: Nation, rest: &[Line]) -> Option<Line> {
    now.drawn(Marker::PartisansYugoslavia).filter(|_| partisans_enemy(now) == Some(nation))?;
    let mut cities = now.map.sites().iter().filter(|site| site.city.is_some() && now.map.is_home(Yugoslavia, site.id));
    let is_unruly = cities.any(|city| !now.troops(city.id).meets(now.friends(nation)));
    let is_annexed = |land: &str| land == annexations::SLOVENIA && slovenia(now, nation).is_some();
    let is_yugoslav = |land: &str| now.map.territory(land).is_some_and(|it| it.owner == Some(Yugoslavia));
    let takings = rest.iter().filter(|(land, _)| is_yugoslav(land) && !is_annexed(land));
    is_unruly.then(|| ("Yugoslav partisans".into(), -takings.map(|(_, amount)| amount).sum::<i32>()))
}

fn unrest(now: &Situation, nation: Nation) -> impl Iterator<Item = Line> {
    // 18.44: a fallen Britain has nothing from its colonies to lose.
    let applies =
        matches!(nation, Britain | France) && now.fell(nation).is_none() && now.markers.owes(&Duty::ArabCapitals);
    let garrisons = Nations::from(Britain) | France | FreeFrance;
    let colonies = ARAB_COLONIES.into_iter().filter(move |_| applies).filter_map(|name| now.map.territory(name));
    let held = colonies.filter(move |colony| now.holder(colony) == Some(nation));
    held.filter(move |colony| colony.keys.iter().any(|&capital| !now.troops(capital).meets(garrisons)))
        .map(|colony| (format!("Unrest in {}", colony.name), -i32::from(colony.brps)))
}
