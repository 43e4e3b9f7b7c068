//! The voyages that are open to the fleet that a player has picked.

use engine::{Refusal, ensure};
use geography::Hex;
use itertools::Itertools;

use super::muster::Muster;
use crate::{
    Flotilla, Mission, Ship, Sortie, Stage,
    air::missions::Dispatcher,
    sailing::{
        Errand, Load, Voyage,
        cargo::{self, Shore},
        carriers,
        course::Helm,
        french_fleet, landing,
    },
};

impl<'a> Muster<'a> {
    /// The voyage, without a route or a goal, that stows the passengers for a shore.
    fn stowed(&self, shore: Shore) -> Result<(Voyage, Helm<'a>), Refusal> {
        let Self { admiral, port, draft, .. } = self;
        let (loads, spare) = self.stowage(shore)?;
        let (loads, mut escorts) = if draft.spreads { cargo::spread(self.now, loads, spare) } else { (loads, spare) };
        escorts.extend(draft.ships.iter().filter(|it| it.berth.port().is_none()));
        admiral.check_company(*port, &escorts, &loads)?;
        let helm = admiral.helm(*port, &escorts, &loads);
        Ok((Voyage { from: *port, escorts, loads, route: Vec::new(), to: *port, errand: Errand::Port }, helm))
    }

    /// The loads, and the ships from the port that are left to escort them.
    fn stowage(&self, shore: Shore) -> Result<(Vec<Load>, Vec<Flotilla>), Refusal> {
        let (Self { now, draft, .. }, first) = (self, if self.draft.by_surf { Ship::Surf } else { Ship::Lc });
        let fresh = draft.ships.iter().copied().filter(|it| it.berth.port().is_some()).collect();
        cargo::stow(now, fresh, (&draft.units, &draft.air), shore, first)
    }

    /// Whether any ship is spare that could share a load.
    pub fn may_spread(&self) -> bool {
        let shares = |(loads, spare): (_, Vec<_>)| cargo::spread(self.now, loads, spare.clone()).1 != spare;
        self.stowage(self.shore_in_port()).is_ok_and(shares)
    }

    fn shore_in_port(&self) -> Shore {
        if self.now.active().stage == Stage::Landings { Shore::Beach } else { Shore::Port }
    }

    /// The ships, or why they cannot sail at all.
    pub fn helm(&self) -> Result<Helm<'a>, Refusal> {
        self.stowed(self.shore_in_port()).map(|(_, helm)| helm)
    }

    /// What a tap on a hex would have the fleet do, the likeliest first.
    fn errands(&self, helm: &Helm, hex: Hex) -> Vec<Errand> {
        let (now, draft) = (self.now, &self.draft);
        let bound = landing::fleets_off(now, hex).first().map(|&id| now.fleet(id).errand);
        let (waits, hurries) = (Errand::Landing { joined: draft.waits }, Errand::Landing { joined: !draft.waits });
        let mut errands = match helm.is_port(hex) {
            true if draft.calls => vec![Errand::Call, Errand::Port],
            true => vec![Errand::Port, Errand::Call],
            false => vec![bound.unwrap_or(waits), Errand::Support(hex)],
        };
        errands.extend([Errand::Strike(hex), Errand::Bombard]);
        errands.extend((bound.is_none() && !landing::opposition(now, hex).is_empty()).then_some(hurries));
        errands.retain(|&errand| self.admiral.allows(errand));
        errands
    }

    /// 10.25: whether a landing there would be an assault with no INF or MAR.
    pub fn needs_paratroops(&self, hex: Hex) -> bool {
        let now = self.now;
        let aboard =
            self.admiral.aboard().into_iter().flat_map(|load| load.units).chain(self.draft.units.iter().copied());
        let mut troops = aboard.chain(landing::afloat(now, hex).into_iter().map(|(unit, _)| unit));
        !landing::opposition(now, hex).is_empty() && troops.all(|unit| !now.unit(unit).arm().storms_beaches())
    }

    /// A landing force may also use its own side's shores, but so seldom does that they are marked only on request.
    pub fn is_own_shore(&self, helm: &Helm, hex: Hex) -> bool {
        let (now, nation) = (self.now, self.now.active().nation);
        let is_way_home = self.admiral.fleet.is_some() && helm.is_port(hex);
        self.may_land() && !is_way_home && now.is_held_by(now.friends(nation) | now.hosts(nation), hex)
    }

    pub fn may_land(&self) -> bool {
        self.admiral.allows(Errand::Landing { joined: false })
    }

    /// Each way to carry out an errand at a hex, the safest first.
    pub fn voyages(&self, helm: &Helm, hex: Hex, errand: Errand) -> Result<Vec<Voyage>, Refusal> {
        let (now, admiral) = (self.now, self.admiral);
        let is_landing = matches!(errand, Errand::Landing { .. });
        let (mut base, _) =
            self.stowed(if is_landing { Shore::for_landing(now, hex) } else { self.shore_in_port() })?;
        (base.to, base.errand) = (hex, errand);
        if errand == (Errand::Landing { joined: true }) && self.needs_paratroops(hex) {
            let paras = Dispatcher::new(now, now.active().nation, Mission::Drop);
            let reaches = |para| {
                let group = Sortie { path: vec![now.hex_of(para)], air: Vec::new(), para: Some(para) };
                paras.sorties(&group).iter().any(|sortie| sortie.target() == hex)
            };
            ensure!(
                paras.paras().into_iter().any(reaches),
                "10.25",
                "An assault needs an INF, and no PARA can drop there in its place"
            );
        }
        let plans = match errand {
            Errand::Strike(_) | Errand::Support(_) if base.loads.is_empty() => {
                let plans = carriers::plans(admiral, now, helm, errand);
                base.to = now
                    .map
                    .grid
                    .neighbours(hex)
                    .find(|&it| carriers::check_station(now, helm, it).is_ok())
                    .unwrap_or(hex);
                plans
            }
            Errand::Bombard if base.loads.is_empty() => french_fleet::plans(admiral, helm, hex),
            _ => {
                let routed = helm.routes_to(hex).map(|route| Voyage { route: route.clone(), ..base.clone() });
                routed.filter(|voyage| admiral.check_errand(helm, voyage).is_ok()).collect()
            }
        };
        if plans.is_empty() {
            base.route = helm.route_to(base.to).unwrap_or_default();
            admiral.check_errand(helm, &base)?;
            return Err(Refusal::new("6.72", "There is no way there within the ships' range"));
        }
        Ok(plans)
    }

    /// The same for the likeliest errand that is legal.
    pub fn voyages_to(&self, helm: &Helm, hex: Hex) -> Result<Vec<Voyage>, Refusal> {
        let mut refusal = None;
        for errand in self.errands(helm, hex) {
            match self.voyages(helm, hex, errand) {
                Ok(voyages) => return Ok(voyages),
                Err(reason) => refusal = refusal.or(Some(reason)),
            }
        }
        Err(refusal
            .or(helm.check_port(hex).err())
            .unwrap_or_else(|| Refusal::new("4.3", "The fleet has no mission there")))
    }

    /// The hexes that are worth trying.
    pub fn candidates(&self, helm: &Helm) -> Vec<Hex> {
        let (now, admiral, reach) = (self.now, self.admiral, helm.reach());
        let mut hexes = helm.ports().collect_vec();
        if self.may_land() {
            let coasts = now.map.grid.hexes().filter(|&hex| now.map.seas.zones(hex).meets(reach));
            hexes.extend(coasts.filter(|&hex| landing::is_coast(now, hex)));
        }
        for errand in [Errand::Strike, Errand::Support] {
            if helm.has(Ship::Cv) && admiral.allows(errand(self.port)) {
                hexes.extend(carriers::targets(now, errand));
            }
        }
        if admiral.allows(Errand::Bombard) {
            hexes.extend(french_fleet::ports(now));
        }
        hexes.into_iter().unique().filter(|&hex| self.draft.own_shores || !self.is_own_shore(helm, hex)).collect()
    }
}
