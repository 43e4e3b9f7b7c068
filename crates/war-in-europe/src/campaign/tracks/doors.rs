//! Where the tracks' units come in (23.0, 42.23, 42.32, 42.33, 42.491, 46.12, U3.0, W1.52).

use itertools::Itertools;

use super::{Event, Route, allies::US_ENTRY, barbarossa, record};
use crate::{
    Arm, Country, Form, Hex, Mark, Nation, Phase, Plan, Port, Sea, Situation, Tally, Unit, UnitId, Whereabouts,
    campaign::politics,
    nations::limits,
    places::{ALEXANDRIA, BUCHAREST, BUDAPEST, SOUTHERN_RAILHEADS},
    rail,
    scenario::Manner,
    sea::{Lift, ports},
    supply,
};

/// 23.23: the towns that are not in England, Wales or mainland Scotland.
const OUTLYING: [&str; 6] = ["Belfast", "Londonderry", "Scapa Flow", "Lerwick", "Stornoway", "Douglas"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Routed(Route),
    BritishCity,
    BritishPort,
    OceanPort,
    Italy,
    Budapest,
}

/// How a waiting unit comes in, unless the scenario or the standard game decides that.
pub fn way(now: &Situation, unit: &Unit) -> Option<Way> {
    if let Some(&route) = now.campaign.tracks.routes.get(&unit.id) {
        return Some(Way::Routed(route));
    }
    let is_open =
        matches!(now.form(), Form::West | Form::Europe) && matches!(unit.at, Whereabouts::Due { entry: None, .. });
    Some(match unit.nation() {
        _ if !is_open || politics::middle_east::door(now, unit).is_some() => return None,
        Nation::Commonwealth if politics::is_britain_conquered(now) => Way::OceanPort,
        Nation::Commonwealth if unit.arm() == Arm::Repair => Way::BritishPort,
        Nation::Commonwealth => Way::BritishCity,
        Nation::Us => Way::OceanPort,
        Nation::Italian if !now.has_surrendered(Nation::Italian) => Way::Italy,
        Nation::Hungarian => Way::Budapest,
        _ => return None,
    })
}

impl Way {
    pub fn name(self) -> &'static str {
        match self {
            Self::Routed(Route::Suez) => "Suez, Alexandria or a southern railhead",
            Self::Routed(Route::Mobilization) => "on or beside its places of mobilization",
            Self::Routed(Route::Homecoming) => "anywhere in Rumania",
            Self::Routed(Route::StartLine) => "along the Soviet border",
            Self::BritishCity => "a city of Great Britain",
            Self::BritishPort => "a major port of Great Britain",
            Self::OceanPort => "a major port on the high seas",
            Self::Italy => "any supplied hex of Italy",
            Self::Budapest => "Budapest",
        }
    }

    /// Whoever holds them.
    pub fn doors(self, now: &Situation, unit: &Unit) -> Vec<(Hex, Manner)> {
        let map = now.map;
        let is_british = |hex| {
            let is_outlying = map.places.get(&hex).is_some_and(|place| OUTLYING.contains(&place.name.as_str()));
            map.is_in(hex, Country::GreatBritain) && !is_outlying
        };
        let major_ports = || map.hexes_of(|place| ports::class(now, place.hex) == Some(Port::Major));
        let hexes = match self {
            Self::Routed(Route::Suez) => {
                let harbours = map.find("Suez").into_iter().chain([ALEXANDRIA]).map(|hex| (hex, Manner::Placed));
                return harbours.chain(SOUTHERN_RAILHEADS.map(|hex| (hex, Manner::Edge))).collect();
            }
            Self::Routed(Route::StartLine) => {
                return barbarossa::border(now).iter().map(|hex| (hex, Manner::Edge)).collect();
            }
            Self::Routed(Route::Mobilization) => {
                let depots = match unit.nation() {
                    Nation::Hungarian => vec![BUDAPEST],
                    Nation::Rumanian => vec![BUCHAREST],
                    _ => map
                        .hexes_of(|place| place.city && map.site(place.hex).country == unit.nation().home())
                        .collect(),
                };
                depots
                    .into_iter()
                    .filter(|&hex| now.holds(now.player, hex))
                    .flat_map(|hex| hex.within(1))
                    .unique()
                    .collect()
            }
            Self::Routed(Route::Homecoming) => map.country(Country::Rumania).iter().collect(),
            Self::BritishCity => map.hexes_of(|place| place.city && is_british(place.hex)).collect(),
            Self::BritishPort => major_ports().filter(|&hex| is_british(hex)).collect(),
            // 43.5
            Self::OceanPort if unit.nation() == Nation::Us && now.date < US_ENTRY => Vec::new(),
            Self::OceanPort => major_ports().filter(|&hex| map.site(hex).sea == Some(Sea::HighSeas)).collect(),
            Self::Italy => {
                map.country(Country::Italy).iter().filter(|&hex| supply::reaches(now, Nation::Italian, hex)).collect()
            }
            Self::Budapest => vec![BUDAPEST],
        };
        hexes.into_iter().map(|hex| (hex, Manner::Placed)).collect()
    }
}

pub fn is_for_suez(now: &Situation, unit: UnitId) -> bool {
    now.campaign.tracks.routes.get(&unit) == Some(&Route::Suez)
}

/// U3.0: a last resort takes both a train and a ship.
pub(crate) fn charge_landing(plan: &mut Plan, unit: UnitId) {
    plan.mark([unit], Mark::Railed, true);
    plan.count(Tally::Lifted(Lift::Allied), plan.unit(unit).bulk());
}

/// U3.0: a unit for Suez that has no other way in comes on foot, at a southern railhead or on the edge beside one.
pub fn last_resorts(now: &Situation, unit: &Unit) -> Vec<(Hex, Manner)> {
    let has_passage = || unit.bulk() <= rail::spare_capacity(now).min(Lift::Allied.spare(now));
    let is_bound = is_for_suez(now, unit.id) && now.phase == Phase::Reinforcement && has_passage();
    let is_open = |&hex: &Hex| {
        let is_edge = now.map.rim.contains(hex) && now.map.land.contains(hex) && now.holder(hex).is_some();
        is_edge && !now.lines(now.player).barred.contains(hex) && limits::may_enter(now, unit, now.player, hex).is_ok()
    };
    let near = SOUTHERN_RAILHEADS.into_iter().filter(|_| is_bound).flat_map(|hex| hex.within(1));
    near.filter(is_open).map(|hex| (hex, Manner::Placed)).collect()
}

pub(super) fn forget_routes(plan: &mut Plan) {
    let routed = plan.campaign.tracks.routes.keys().copied();
    let arrived = routed.filter(|&id| !matches!(plan.unit(id).at, Whereabouts::Due { .. })).collect_vec();
    arrived.into_iter().for_each(|unit| record(plan, Event::Routed { unit, route: None }));
}
