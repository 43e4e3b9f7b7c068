//! Where a unit might go. It may name too many spaces, and only judging a move can tell.

use super::{air, ferry, land, lift, sea};
use crate::{Kind, PerSpace, Situation, Space, Spaces, Unit};

/// For each territory, where troops could be carried from it.
pub struct Crossings(PerSpace<Spaces>);

impl Crossings {
    pub fn of(now: &Situation) -> Self {
        let (mut crossings, mut fleet) = (PerSpace::<Spaces>::default(), ferry::fleet(now));
        fleet.dedup();
        for (zone, ship) in fleet.into_iter().filter(|(_, ship)| ship.has_room_for(Kind::Infantry)) {
            for route in ferry::voyages(now, ship, zone) {
                let ends = landfalls(now, ship, super::end(&route));
                for quay in route.iter().flat_map(|&zone| now.map.land_beside(zone)) {
                    crossings[quay] = crossings[quay] | ends;
                }
            }
        }
        Self(crossings)
    }

    pub fn from(&self, territory: Space) -> Spaces {
        self.0[territory]
    }
}

fn landfalls(now: &Situation, ship: Unit, zone: Space) -> Spaces {
    now.map.land_beside(zone).filter(|_| ship.power == now.power).chain([zone]).collect()
}

/// Whether there is anything that a unit could be ordered to do.
pub fn is_available(now: &Situation, unit: Unit, at: Space) -> bool {
    let has_troops = lift::is_at_hand(now, unit, at) && lift::landable(now, unit).next().is_some();
    has_troops || now.can_move(unit, at) && (unit.kind != Kind::Aaa || !now.is_combat_move())
}

pub fn overland(now: &Situation, unit: Unit, at: Space) -> Spaces {
    let blitzes = matches!(unit.kind, Kind::Tank | Kind::Mechanized);
    let is_end = |&to: &Space| {
        let is_way_home = || blitzes && land::overrun(now, at, to).is_some() && now.is_friendly(now.power, to);
        to != at && land::check_end(now, to, true).is_ok() || is_way_home()
    };
    land::routes(now, at, now.range(unit, at), blitzes).spaces().filter(is_end).collect()
}

pub fn of(now: &Situation, crossings: &Crossings, unit: Unit, at: Space) -> Spaces {
    let is_landfall =
        |&to: &Space| to != at && (to.is_sea() && !now.is_combat_move() || land::check_end(now, to, true).is_ok());
    match unit.kind {
        kind if kind.is_land() => {
            let by_air =
                air::airlift(now, at).filter(|_| kind == Kind::Infantry).map(|(_, range)| air::routes(now, at, range));
            let carried = crossings.from(at).iter().chain(land::stations_from(now, at));
            let carried = carried.chain(by_air.iter().flat_map(|routes| routes.spaces())).filter(|_| unit.is_fresh());
            overland(now, unit, at) | carried.filter(is_landfall).collect()
        }
        kind if kind.is_air() => {
            let has_business = |&to: &Space| match now.is_combat_move() {
                true => air::check_end(now, kind, to).is_ok() || air::check_raid(now, &[Kind::Strategic], to).is_ok(),
                false => to.is_sea() && kind.fits_a_deck() || air::is_airfield(now, to),
            };
            air::routes(now, at, now.range(unit, at)).spaces().filter(|&to| to != at).filter(has_business).collect()
        }
        _ => {
            let has_business = |&to: &Space| {
                let may_return = now.is_combat_move() && now.is_hostile_zone(now.power, at);
                let has_cause = sea::has_enemies(now, at) || sea::has_enemies(now, to) || sea::has_landing(now, to);
                now.can_move(unit, at) && (to != at || may_return) && (has_cause || !now.is_combat_move())
            };
            let routes =
                ferry::voyages(now, unit, at).into_iter().filter(|_| lift::landable(now, unit).next().is_some());
            let beaches: Spaces = routes.flat_map(|route| now.map.land_beside(super::end(&route))).collect();
            sea::routes(now, unit, at).spaces().filter(has_business).chain(beaches.iter().filter(is_landfall)).collect()
        }
    }
}

/// Every group that could be given an order, with where it might go.
pub fn all(now: &Situation) -> Vec<(Space, crate::Group, Spaces)> {
    let crossings = Crossings::of(now);
    let available = now.everywhere().filter(|&(at, group)| is_available(now, group.1, at));
    available.map(|(at, group)| (at, group, of(now, &crossings, group.1, at))).filter(|it| !it.2.is_empty()).collect()
}
