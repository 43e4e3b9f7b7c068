//! Seaborne trade: what raiders can destroy of it (14.4), and what its loss costs in Spring (18.1, 18.2, 21.2).

use engine::{Refusal, ensure};

use super::{Event as Sea, Trade};
use crate::{
    Cause, Event,
    Nation::{self, Britain, Germany, Norway, Sweden, Ussr},
    Outcome, Season, Situation, Theatre, Zone,
    economy::spend,
    pacific::colonies,
    politics::influence::Status,
};

/// What the loss of Suez, Gibraltar or the ore costs in a year, and so does the detour.
pub const LOSS: i32 = 10;
pub const MEDITERRANEAN: [Zone; 3] =
    [Zone::WesternMediterranean, Zone::CentralMediterranean, Zone::EasternMediterranean];

/// 14.41, 6.62: the BRPs that each nation can lose to raiders in a zone this turn.
pub fn at_risk<'a>(now: &'a Situation, zone: Zone) -> impl Iterator<Item = (Nation, u8)> + 'a {
    let listed = now.charts.sea.zones.get(&zone).into_iter().flat_map(|chart| {
        chart.trade.iter().map(|(&nation, &usual)| {
            let convoys = chart.convoys.get(&nation).filter(|_| now.sea.trade.aided.contains(nation));
            (nation, convoys.copied().unwrap_or(usual))
        })
    });
    listed.chain(colonies::trade(now, zone)).filter(move |&(nation, _)| trades(now, nation, zone))
}

/// The same for those that one raider may attack.
pub fn prey<'a>(now: &'a Situation, raider: Nation, zone: Zone) -> impl Iterator<Item = (Nation, u8)> + 'a {
    let is_laid_up =
        (raider, zone, now.turn.season) == (Germany, Zone::NorwegianSea, Season::Winter) && now.sea.trade.ore_lost;
    at_risk(now, zone).filter(move |&(nation, _)| now.enemies(raider).contains(nation) && !is_laid_up)
}

fn trades(now: &Situation, nation: Nation, zone: Zone) -> bool {
    let trade = now.sea.trade;
    now.power(nation).economy.is_some()
        && now.fell(nation).is_none()
        && match (nation, zone) {
            (Britain, _) if MEDITERRANEAN.contains(&zone) => {
                !(trade.detour || has_lost(now, Britain, "Suez") && has_lost(now, Britain, "Gibraltar"))
            }
            (Germany, Zone::Baltic) => !trade.ore_lost,
            (Ussr, Zone::Baltic) => now.map.city("Leningrad").is_some_and(|hex| now.controller(hex) == Some(Ussr)),
            _ => true,
        }
}

pub fn has_lost(now: &Situation, nation: Nation, place: &str) -> bool {
    now.map.city(place).is_some_and(|hex| now.is_held_by(now.enemies(nation), hex))
}

/// 21.2
fn ore_is_cut(now: &Situation) -> bool {
    let enemies = now.enemies(Germany);
    let norway_is_lost = now.map.capital(Norway).is_some_and(|oslo| now.is_held_by(enemies, oslo));
    enemies.contains(Sweden)
        || now.influence(Sweden, Germany).map(Status::of) == Some(Status::Hostile)
        || (norway_is_lost || has_lost(now, Germany, "Narvik")) && !now.friends(Germany).contains(Sweden)
}

/// The lines that the sea adds to a nation's Spring income.
pub fn income(now: &Situation, nation: Nation) -> Vec<(String, i32)> {
    let trade = now.sea.trade;
    let losses = match nation {
        _ if !now.scenario.whole_war => Vec::new(),
        Britain => vec![
            (has_lost(now, Britain, "Suez"), "Trade through Suez, lost (18.1)"),
            (has_lost(now, Britain, "Gibraltar"), "Trade past Gibraltar, lost (18.1)"),
            (trade.detour || trade.detour_owed, "Trade sent round Africa (18.2)"),
        ],
        Germany => vec![(ore_is_cut(now), "Swedish ore, cut off (21.2)")],
        _ => Vec::new(),
    };
    losses.into_iter().filter(|&(applies, _)| applies).map(|(_, reason)| (reason.to_owned(), -LOSS)).collect()
}

/// Notes what this Spring's income has been charged for.
pub(super) fn begin_year(now: &Situation) -> Option<Event> {
    let old = now.sea.trade;
    let new =
        Trade { detour_paid: old.detour || old.detour_owed, detour_owed: false, ore_lost: ore_is_cut(now), ..old };
    change(now, new).filter(|_| now.turn.season == Season::Spring)
}

/// A detour that has shielded trade for a turn is paid for next Spring, even if it has ended by then.
pub(super) fn note_detour(now: &Situation) -> Option<Event> {
    let trade = now.sea.trade;
    change(now, Trade { detour_owed: trade.detour_owed || trade.detour, ..trade })
}

pub fn change(now: &Situation, trade: Trade) -> Option<Event> {
    (trade != now.sea.trade).then(|| Sea::TradeChanged(trade).into())
}

pub fn may_reroute(now: &Situation, nation: Nation) -> bool {
    nation == Britain
        && now.scenario.whole_war
        && now.map.has(Theatre::Europe)
        && (now.britain_fell().is_none() || now.sea.trade.detour)
}

/// 18.2: begun in Spring, the detour is charged at once.
pub fn reroute(now: &Situation, nation: Nation, detour: bool) -> Result<Outcome, Refusal> {
    let trade = now.sea.trade;
    ensure!(may_reroute(now, nation), "18.2", "Only an unconquered Britain sends its trade round Africa");
    ensure!(detour != trade.detour, "18.2", "British trade already goes that way");
    let is_due = detour && now.turn.season == Season::Spring && !trade.detour_paid;
    let paid = spend(now, Britain, if is_due { LOSS } else { 0 }, Cause::Construction)?;
    Ok(Outcome::all(change(now, Trade { detour, detour_paid: trade.detour_paid || is_due, ..trade })).and_all(paid))
}
