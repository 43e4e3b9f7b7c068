//! Ground units and aircraft that redeploy by sea (7.22, 7.33, 7.4).

use engine::{Refusal, ensure};
use geography::Hex;
use itertools::Itertools;

use super::{
    Rails, Railway,
    airlift::{self, Embarkation},
    check_payer,
    consent::Proposal,
    escorts::{self, Escorts},
    owners,
    passage::{Helm, Passage},
    pay, payer,
    railway::{check_poor_roads, check_stop, uses_poor_roads},
};
use crate::{
    Mission, Nation, Origin, Outcome, Situation, Squadron,
    air::{FACTORS_PER_COUNTER, bases, flights, missions::Dispatcher},
    politics::limits::Passport,
    sea::{Cargo, Crossing, Routine, Shipment, ports},
};

/// The aircraft that could be shipped, if they have a way.
pub fn squadrons<'a>(now: &'a Situation, nation: Nation) -> impl Iterator<Item = Squadron> + 'a {
    let owners = owners(now, nation);
    now.air
        .iter()
        .filter(move |squadron| squadron.post.is_ready() && owners.contains(squadron.nation()))
        .filter(move |it| it.post.base().is_some_and(|base| super::has_sr_at(now, nation, it.nation(), base)))
}

/// A way to a port and across the sea.
#[derive(Clone, Debug)]
pub struct Itinerary {
    pub crossing: Crossing,
    pub passage: Passage,
    /// The flight to the first port, if there is one.
    pub outward: Vec<Hex>,
}

/// Takes one unit, or one counter of aircraft, overseas.
pub struct Shipper<'a> {
    now: &'a Situation<'a>,
    step_of: Nation,
    pub cargo: Cargo,
    start: Hex,
    pub helm: Helm<'a>,
    /// Absent for aircraft.
    railway: Option<Result<Railway<'a>, Refusal>>,
    rails: Option<Rails<'a>>,
}

impl<'a> Shipper<'a> {
    pub fn new(now: &'a Situation<'a>, step_of: Nation, cargo: Cargo) -> Result<Self, Refusal> {
        let (is_ready, unit) = match cargo {
            Cargo::Unit(unit) => (now.unit(unit).hex().is_some() && !now.unit(unit).spent, Some(unit)),
            Cargo::Air(squadron) => {
                let is_one = u32::from(squadron.factors) <= FACTORS_PER_COUNTER;
                ensure!(is_one, "7.33", "An SR moves up to five air factors of one kind");
                (squadron.post.is_ready() && now.air.holds(squadron), None)
            }
        };
        ensure!(is_ready, "7.0", "Only a unit on the map that has not activated can redeploy");
        check_payer(now, step_of, cargo.nation(now), cargo.start(now))?;
        let mut helm = Helm::new(now, cargo.nation(now));
        helm.canadian = unit.is_some_and(|unit| now.unit(unit).origin == Some(Origin::Canada));
        let railway = unit.map(|unit| Railway::new(now, step_of, unit));
        let rails = unit.map(|unit| Rails::new(now, Passport::of_unit(now, unit)));
        Ok(Self { now, step_of, cargo, start: cargo.start(now), helm, railway, rails })
    }

    /// The ports that it can reach, nearest first, each with the flight there if it has to fly.
    pub fn quays(&self) -> Vec<(Hex, Vec<Hex>)> {
        let ports = ports::all(self.now).filter(|&port| self.helm.is_port(port));
        let (near, far): (Vec<Hex>, Vec<Hex>) = ports.partition(|&port| self.embark(port, &[]).is_ok());
        let flown = self.flights(self.start, &far).into_iter().filter(|(port, path)| self.embark(*port, path).is_ok());
        let all = near.into_iter().map(|port| (port, Vec::new())).chain(flown);
        all.sorted_by_key(|(port, path)| (!path.is_empty(), port.distance(self.start))).collect()
    }

    /// The ways from those ports to this one that there are SRs and escorts for, best first.
    pub fn itineraries(&self, quays: &[(Hex, Vec<Hex>)], to: Hex) -> Vec<Itinerary> {
        let (now, helm, owner) = (self.now, &self.helm, self.cargo.nation(self.now));
        if !helm.is_port(to) || self.check_landfall(to).is_err() {
            return Vec::new();
        }
        let open = quays.iter().filter(|&&(from, _)| self.check_ports(from, to).is_ok());
        let all = open.flat_map(|(from, outward)| {
            let crossings = escorts::crossings(now, helm, *from, to).into_iter();
            crossings.map(|(crossing, passage)| Itinerary { crossing, passage, outward: outward.clone() })
        });
        let is_affordable = |it: &Itinerary| {
            payer(now, self.step_of, owner, it.passage.cost, [self.start, to]).is_some()
                && helm.log(&it.passage, it.passage.cost).is_ok()
        };
        all.filter(is_affordable)
            .sorted_by_key(|it| {
                (it.passage.cost, it.crossing.from != self.start, escorts::factors(&it.crossing.escorts))
            })
            .collect()
    }

    /// Every shipment that begins with an itinerary: to its second port, and to each hex beyond.
    pub fn shipments(&self, way: &Itinerary) -> Vec<Shipment> {
        let (now, to) = (self.now, way.crossing.to);
        let network = self.rails.as_ref().map(|rails| rails.network(to));
        let by_land = network.map_or_else(|| vec![to], |network| network.marked().collect());
        let is_far_base = |hex: &Hex| bases::capacity(now, *hex) > 0 && !by_land.contains(hex);
        let far = now.map.grid.hexes().filter(|hex| self.cargo.can_fly(now) && is_far_base(hex)).collect_vec();
        let ends = by_land.iter().map(|&hex| (hex, Vec::new())).chain(self.flights(to, &far));
        let shipments = ends.map(|(at, onward)| Shipment {
            cargo: self.cargo,
            crossing: way.crossing.clone(),
            at,
            flights: [way.outward.clone(), onward],
        });
        shipments.filter(|shipment| self.check_end(shipment).is_ok()).collect()
    }

    pub fn ship(&self, shipment: &Shipment) -> Result<Proposal, Refusal> {
        let (now, Shipment { crossing, at, flights: [outward, onward], .. }) = (self.now, shipment);
        let &Crossing { from, to, course, by, .. } = crossing;
        self.check_ports(from, to)?;
        let first_leg = self.embark(from, outward)?;
        let passage = self.helm.passage(from, to, by, course)?;
        let Proposal { outcome: escorted, concerns } =
            Escorts::new(now, &self.helm, [from, to], by, course).activate(crossing, &passage)?;
        self.check_landfall(to)?;
        if onward.is_empty() && *at != to {
            let rails =
                self.rails.as_ref().ok_or_else(|| Refusal::new("7.33", "Aircraft leave the port only by air"))?;
            rails.check(*at)?;
            ensure!(rails.network(to).get(*at), "7.11", "No chain of friendly hexes leads there from that port");
        }
        self.check_end(shipment)?;
        let outcome = pay(
            now,
            self.step_of,
            self.cargo.nation(now),
            passage.cost,
            self.uses_poor_roads(shipment),
            [self.start, to],
        )?
        .with(escorted)
        .and_all(self.helm.log(&passage, passage.cost)?)
        .with(first_leg)
        .then(Routine::Embark(Box::new(Embarkation::new(now, self.step_of, shipment))).into());
        Ok(Proposal { outcome, concerns })
    }

    pub fn check_ports(&self, from: Hex, to: Hex) -> Result<(), Refusal> {
        self.helm.check_ports(from, to)?;
        let is_whole = !self.now.map.is_us_box(to) || from == self.start;
        ensure!(is_whole, "7.4", "A unit enters a US box only straight from a port");
        Ok(())
    }

    /// The leg to the first port.
    fn embark(&self, port: Hex, flight: &[Hex]) -> Result<Outcome, Refusal> {
        let now = self.now;
        if flight.is_empty() {
            let arrives = match &self.railway {
                Some(railway) => railway.as_ref().map_err(Clone::clone)?.reaches(port),
                None => port == self.start,
            };
            ensure!(arrives, if self.rails.is_some() { "7.11" } else { "7.33" }, "The unit has no way to that port");
            return Ok(Outcome::default());
        }
        let sortie = self.cargo.sortie(flight.to_vec());
        ensure!((sortie.base(), sortie.target()) == (self.start, port), "7.33", "The first flight goes to the port");
        self.rails.iter().try_for_each(|rails| rails.check(port))?;
        let take_off = Dispatcher::new(now, self.step_of, Mission::Redeploy).launch(&[sortie])?;
        Ok(take_off.with(flights::resolve(now, self.step_of)))
    }

    pub fn check_landfall(&self, port: Hex) -> Result<(), Refusal> {
        match &self.rails {
            _ if self.now.map.is_depot(port) => Ok(()),
            Some(rails) if self.now.map.is_australian_box(port) => rails.check_welcome(port),
            Some(rails) => rails.check(port),
            None => airlift::check_base(self.now, self.cargo, port),
        }
    }

    /// Checks the end of a shipment, but not that a leg by land leads there.
    fn check_end(&self, shipment: &Shipment) -> Result<(), Refusal> {
        let (now, Shipment { crossing, at, flights: [_, onward], .. }) = (self.now, shipment);
        let touches_box = now.map.is_us_box(crossing.from) || now.map.is_us_box(crossing.to);
        let goes_on = *at != crossing.to || !onward.is_empty();
        ensure!(!(touches_box && goes_on), "7.4", "A unit that leaves or enters a US box goes no further");
        ensure!(*at != self.start, "7.11", "The unit is there already");
        if let (Some(&first), Some(&last)) = (onward.first(), onward.last()) {
            ensure!(
                (first, last) == (crossing.to, *at) && first != last,
                "7.33",
                "The last flight leaves from the port"
            );
            return airlift::check_onward(now, self.step_of, self.cargo, onward).and(self.check_poor_roads(shipment));
        }
        match self.cargo {
            Cargo::Unit(unit) => self.check_poor_roads(shipment).and_then(|()| check_stop(now, unit, *at)),
            Cargo::Air(_) => Ok(()),
        }
    }

    fn check_poor_roads(&self, shipment: &Shipment) -> Result<(), Refusal> {
        let Cargo::Unit(unit) = self.cargo else { return Ok(()) };
        check_poor_roads(self.now, unit, self.uses_poor_roads(shipment))
    }

    fn uses_poor_roads(&self, Shipment { crossing, at, flights, .. }: &Shipment) -> bool {
        let legs = [(self.start, crossing.from), (crossing.to, *at)].into_iter().zip(flights);
        let (now, nation) = (self.now, self.cargo.nation(self.now));
        // 7.53: the Soviet limit in Asia takes in a voyage too.
        let is_soviet = nation == Nation::Ussr && at.is_annexed() && matches!(self.cargo, Cargo::Unit(_));
        is_soviet && uses_poor_roads(now, nation, self.start, *at)
            || legs.into_iter().any(|((from, to), flight)| flight.is_empty() && uses_poor_roads(now, nation, from, to))
    }

    /// The least exposed flight from a base to each of these that it can reach.
    fn flights(&self, base: Hex, targets: &[Hex]) -> Vec<(Hex, Vec<Hex>)> {
        if !self.cargo.can_fly(self.now) || self.now.map.is_depot(base) {
            return Vec::new();
        }
        let dispatcher = Dispatcher::new(self.now, self.step_of, Mission::Redeploy);
        let sorties = dispatcher.sorties_to(&self.cargo.sortie(vec![base]), targets);
        sorties.into_iter().map(|sortie| (sortie.target(), sortie.path)).collect()
    }
}
