//! The random player builds ships, redeploys by sea and transfers BRPs.

use itertools::Itertools;
use rand::Rng;

use super::random::Player;
use crate::{
    Action, Flotilla, Ship,
    deployment::Area,
    economy::{
        Action as Order, Allowance, Event, Route, Transfer,
        building::{self, Yard},
        routes, shipbuilding, transfers,
    },
    redeployment::{self, fleets, shipping, shipping::Shipper},
    sailing::Target,
    sea::{self, Cargo, Navigator},
};

impl<R: Rng> Player<'_, R> {
    fn part_of(&mut self, flotilla: Flotilla, most: u8) -> Flotilla {
        Flotilla { factors: self.rng.random_range(1..=flotilla.factors.min(most).max(1)), ..flotilla }
    }

    pub(super) fn deploy_ships(&mut self) -> Option<Action> {
        let (now, nation) = (self.now, self.nation);
        let flotilla = self.pick(now.navy.iter().filter(|it| it.nation == nation && it.berth.port().is_some()))?;
        let (flotilla, area) = (self.part_of(flotilla, u8::MAX), Area::new(now, nation));
        let to = self.pick(sea::ports::all(now).filter(|&port| area.check_ships(flotilla, port).is_ok()))?;
        Some(sea::Action::Send { force: Target::Ships(flotilla), to }.into())
    }

    pub(super) fn build_for_the_sea(&mut self) -> Option<Action> {
        let (now, builder) = (self.now, self.nation);
        let order = match self.rng.random_range(0..100_u32) {
            0..4 => {
                let flotilla = self.pick(shipbuilding::scrappable(now, builder))?;
                let flotilla = self.part_of(flotilla, 2);
                if flotilla.ship == Ship::Lc { Order::Recall(flotilla) } else { Order::Scrap(flotilla) }
            }
            4..10 => return Some(sea::Action::Detour(!now.sea.trade.detour).into()),
            10..14 => {
                let yard = Yard::new(now, builder);
                Order::BuildBeachhead(self.pick(yard.sites(|hex| yard.check_beachhead(hex)))?)
            }
            14..18 => Order::License(self.pick(building::licensees(now, builder))?, true),
            _ => {
                let flotilla =
                    self.pick(shipbuilding::pool(now, builder).chain(shipbuilding::finished(now, builder)))?;
                let flotilla = self.part_of(flotilla, 3);
                self.pick(shipbuilding::yards(now, flotilla))
                    .map_or(Order::LayDown(flotilla), |at| Order::Launch { flotilla, at })
            }
        };
        Some(order.into())
    }

    pub(super) fn redeploy_by_sea(&mut self) -> Option<Action> {
        match self.rng.random_range(0..100_u32) {
            0..20 => self.transfer(),
            20..40 => self.send_ships(),
            40..43 => {
                let squadron = self.pick(shipping::squadrons(self.now, self.nation))?;
                let squadron = self.some_of(squadron);
                self.ship(Cargo::Air(squadron))
            }
            _ => {
                // Those in the US box have no other way into the war.
                let now = self.now;
                let units =
                    redeployment::candidates(now, self.nation).max_set_by_key(|&it| now.map.is_depot(now.hex_of(it)));
                let unit = self.pick(units)?;
                self.ship(Cargo::Unit(unit))
            }
        }
    }

    pub(super) fn transfer(&mut self) -> Option<Action> {
        let now = self.now;
        let (from, to) = self.pick(transfers::pairs(now, self.nation))?;
        let most = transfers::most(now, from, to).ok()?;
        let brps = if transfers::is_convoy(from, to) { most } else { self.rng.random_range(1..=most.min(10)) };
        let route = match self.pick(routes::find(now, from, to).ok()?)? {
            Route::Sea(_) => Route::Sea(self.pick(routes::crossings(now, from, to).ok()?)?),
            route => route,
        };
        Some(Order::Transfer(Transfer { from, to, brps, route }).into())
    }

    fn send_ships(&mut self) -> Option<Action> {
        let now = self.now;
        let flotilla = self.pick(fleets::candidates(now, self.nation))?;
        let flotilla = Flotilla {
            factors: flotilla.factors.min(now.charts.sea.largest_counter_of(flotilla.nation, flotilla.ship)),
            ..flotilla
        };
        let to = self.pick(Navigator::new(now, flotilla.nation).ports())?;
        Some(sea::Action::Send { force: Target::Ships(flotilla), to }.into())
    }

    fn ship(&mut self, cargo: Cargo) -> Option<Action> {
        let shipper = Shipper::new(self.now, self.nation, cargo).ok()?;
        let quays = shipper.quays();
        let by_land = |port| quays.iter().any(|(quay, flight)| *quay == port && flight.is_empty());
        let overseas = shipper.helm.navigator.ports().filter(|&port| !by_land(port)).collect_vec();
        let mut way = (0..3).find_map(|_| {
            let to = self.pick(overseas.iter().copied())?;
            self.pick(shipper.itineraries(&quays, to))
        })?;
        way.crossing.gather = self.percent(15).then_some(way.crossing.to);
        self.pick(shipper.shipments(&way)).map(|shipment| sea::Action::Ship(shipment).into())
    }
}

pub fn feat(event: &Event) -> Option<&'static str> {
    Some(match event {
        Event::Used(Allowance::Shipyard(..)) => "ships_added_at_once",
        Event::Used(_) => "builds_in_exile",
        Event::Scrapped(_) => "ships_scrapped",
        Event::Transferred { delayed: true, .. } => "delayed_transfers",
        Event::Transferred { remittance, .. } if transfers::is_convoy(remittance.from, remittance.to) => "aid_convoys",
        Event::Transferred { remittance, .. } if !remittance.from.is_major() => "tributes",
        Event::Transferred { .. } => "brp_transfers",
        _ => return None,
    })
}
