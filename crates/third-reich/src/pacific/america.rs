//! What the United States may not do while it is at peace (23.1, 23.46, 23.5).

use engine::{Refusal, ensure};
use geography::Hex;

use super::{Theatre, Track};
use crate::{
    Action, Arm, Berth, Flotilla,
    Nation::{self, Britain, UnitedStates},
    Nations, Phase, Place, Ship, Situation, Unit, Zone,
    economy::Action as Order,
    markers::Marker,
    sailing::{Target, tonnage},
    sea::{Posting, Zones, atlantic_boxes},
};

/// 23.1
pub const PACIFIC_CROSSINGS: u8 = 5;

/// The rule that keeps a United States at peace out of a hex, or its allies of the other map out of its land, and its
/// gist.
pub fn bar_to_neutrals(now: &Situation, nation: Nation, hex: Hex) -> Option<(&'static str, &'static str)> {
    if nation != UnitedStates {
        let is_closed = hex.is_annexed()
            && now.controller(hex) == Some(UnitedStates)
            && now.entry(Track::american(now.theatre_of(hex))).is_some()
            && now.map.off_map(hex).is_none()
            && now.friends(UnitedStates).contains(nation);
        return is_closed.then_some(("5.23", "At peace in the Pacific, the United States admits no ally there"));
    }
    let theatre = Some(now.theatre_of(hex)).filter(|&it| now.us_level(it).is_some())?;
    match theatre {
        _ if now.map.is_us_box(hex) => None,
        Theatre::Europe => {
            Some(("23.1", "American units stay out of Europe while the United States is at peace there"))
        }
        _ if now.controller(hex) == Some(nation) => None,
        Theatre::Pacific => Some(("23.46", "At peace in the Pacific, the United States keeps to its own territory")),
    }
}

/// 23.1: the SRs that may go between the West Coast and the Pacific map in a turn.
pub fn west_coast_limit(now: &Situation) -> u8 {
    now.us_level(Theatre::Pacific).map_or(PACIFIC_CROSSINGS, |level| level.redeployments.min(PACIFIC_CROSSINGS))
}

pub fn check_west_coast(now: &Situation, cost: u8) -> Result<(), Refusal> {
    let limit = west_coast_limit(now);
    let fits = now.pacific.today.west_coast.saturating_add(cost) <= limit;
    ensure!(fits, "23.1", "At most {limit} SRs a turn take American units out of the West Coast box or into it");
    Ok(())
}

/// 14.94: what it may give in a year to the powers at war.
pub fn yearly_aid(now: &Situation) -> i32 {
    now.us_level(Theatre::Europe).map_or(now.scenario.american_aid, |level| level.aid.into())
}

/// 23.46: those of these zones in whose boxes a force may be placed.
pub fn open_zones(now: &Situation, force: Target, zones: Zones) -> Result<Zones, Refusal> {
    if force.nation() != UnitedStates || !now.map.has(Theatre::Pacific) {
        return Ok(zones);
    }
    let may_patrol = matches!(force, Target::Ships(_)) && now.phase != Phase::Raiding;
    let reach = now.us_level(Theatre::Europe).filter(|_| may_patrol).map_or(0, |level| level.patrols);
    let patrolled: Zones = atlantic_boxes().iter().take(reach.into()).collect();
    let is_open = |&zone: &Zone| now.us_fights_in(now.on_the_table(Theatre::of_zone(zone))) || patrolled.contains(zone);
    let open: Zones = zones.iter().filter(is_open).collect();
    let reason =
        "At peace, the United States only sends ships to the Atlantic control boxes that its entry level opens";
    ensure!(!open.is_empty(), "23.46", "{reason}");
    Ok(open)
}

/// 23.46: beyond the Eastern Seaboard, it has no more ships of a type in a box than Britain has.
pub fn check_patrols(now: &Situation, postings: &[Posting]) -> Result<(), Refusal> {
    let patrols = postings.iter().filter_map(|posting| match posting.force {
        Target::Ships(ships) if ships.nation == UnitedStates && is_patrol(now, posting.to.zone()) => {
            Some((ships, posting.to))
        }
        _ => None,
    });
    for (Flotilla { ship, .. }, to) in patrols.clone().filter(|(_, to)| to.zone() != Zone::EasternSeaboard) {
        let there = |nation| tonnage(now.navy.at(Berth::Box(to)).filter(|it| (it.nation, it.ship) == (nation, ship)));
        let joining = tonnage(patrols.clone().filter(|&(it, other)| (it.ship, other) == (ship, to)).map(|(it, _)| it));
        let most = there(Britain);
        ensure!(
            there(UnitedStates) + joining <= most,
            "23.46",
            "Britain has {most} {ship} in that box, and no more may join them"
        );
    }
    Ok(())
}

fn is_patrol(now: &Situation, zone: Zone) -> bool {
    atlantic_boxes().contains(zone) && now.us_level(Theatre::Europe).is_some()
}

/// 23.46: American patrols and Britain's enemies fight for control without a war.
pub fn undeclared_foes(now: &Situation, nation: Nation, zone: Zone) -> Nations {
    match nation {
        _ if !is_patrol(now, zone) => Nations::NONE,
        UnitedStates => now.wars(Britain).without(UnitedStates),
        _ => now.wars(Britain).contains(nation).then_some(UnitedStates).into_iter().collect(),
    }
}

/// 23.5: whether a limit that this marker would lift still binds a nation.
pub fn is_restrained(now: &Situation, nation: Nation, lifted_by: Marker) -> bool {
    nation == UnitedStates
        && now.map.has(Theatre::Pacific)
        && !now.fights_a_major(nation)
        && now.drawn(lifted_by).is_none()
}

/// 23.5
pub fn check_draft(now: &Situation, unit: &Unit) -> Result<(), Refusal> {
    let is_drafted =
        |unit: &Unit| matches!(unit.arm(), Arm::Infantry | Arm::Mountain | Arm::Armour | Arm::Para | Arm::Hq);
    let has_drafted = || {
        now.industry.bought.iter().any(|(order, _)| match order {
            Action::Place { units, .. } => units.iter().any(|&it| is_drafted(now.unit(it))),
            &Action::BuildForLater(it) => is_drafted(now.unit(it)),
            _ => false,
        })
    };
    let is_limited =
        unit.place == Place::Pool && is_drafted(unit) && is_restrained(now, unit.nation, Marker::Conscription);
    ensure!(
        !is_limited || !has_drafted(),
        "23.5",
        "Without Conscription, the United States builds one INF, ARM, PARA or HQ a turn"
    );
    Ok(())
}

/// 23.5: as many of these factors from the pool as may still be built in this turn.
pub fn within_limits(now: &Situation, flotilla: Flotilla) -> Option<Flotilla> {
    let limit: u32 = match flotilla.ship {
        _ if flotilla.berth != Berth::Pool || !is_restrained(now, flotilla.nation, Marker::TwoOceanNavy) => {
            return Some(flotilla);
        }
        Ship::Surf => 5,
        Ship::Cv => 2,
        Ship::Lc => 0,
        Ship::Sub | Ship::Train => return Some(flotilla),
    };
    let built = now.industry.bought.iter().filter_map(|(order, _)| match *order {
        Action::Economy(Order::Launch { flotilla, .. } | Order::LayDown(flotilla)) => Some(flotilla),
        _ => None,
    });
    let left = limit.saturating_sub(tonnage(built.filter(|it| it.ship == flotilla.ship)));
    let factors = flotilla.factors.min(u8::try_from(left).unwrap_or(u8::MAX));
    (factors > 0).then_some(Flotilla { factors, ..flotilla })
}

pub fn check_naval_limits(now: &Situation, flotilla: Flotilla) -> Result<(), Refusal> {
    let reason = "Without the Two-Ocean Navy, the United States builds 5 SURF and 2 CV a turn, and no LC";
    ensure!(within_limits(now, flotilla) == Some(flotilla), "23.5", "{reason}");
    Ok(())
}
