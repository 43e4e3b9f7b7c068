//! Picking a fleet's ships and passengers, and the voyages that are open to it.

use engine::{Refusal, screen::Role};
use geography::Hex;
use itertools::Itertools;

use super::Draft;
use crate::{
    Arm, Flotilla, Ship, Situation, Squadron, Stage,
    combat::declaration::holders,
    sailing::{
        Errand, Target, Voyage,
        cargo::{self, Shore},
        carriers,
        course::Helm,
        french_fleet, landing,
        voyage::Admiral,
    },
    screen::{
        counters,
        desk::{Desk, Then, toggle},
    },
};

/// The fleet that the player has picked so far.
pub struct Muster<'a> {
    now: &'a Situation<'a>,
    pub admiral: Admiral<'a>,
    pub port: Hex,
    pub draft: Draft,
}

impl<'a> Muster<'a> {
    /// What the step would most likely send from a port.
    pub fn suggested(now: &'a Situation<'a>, admiral: Admiral<'a>, port: Hex) -> Self {
        let (stage, mut ships) = (now.active().stage, admiral.ships_in(port));
        let is_new = admiral.fleet.is_none();
        let lands = is_new && stage == Stage::Landings && !now.sailing.french_fleet;
        let has_surface = ships.iter().any(|flotilla| flotilla.ship != Ship::Sub);
        ships.retain(|flotilla| match (flotilla.ship, stage) {
            _ if !is_new => flotilla.berth.port().is_none(),
            (Ship::Sub, _) => !has_surface,
            (ship, Stage::CounterAir) => ship != Ship::Lc,
            (ship, Stage::Landings) => lands || ship == Ship::Surf,
            _ => true,
        });
        let mut units = Vec::new();
        let troops = admiral.troops_in(port).into_iter().filter(|&unit| lands && now.unit(unit).arm() != Arm::Para);
        for unit in troops.sorted_by_key(|&unit| (now.unit(unit).arm() != Arm::Infantry, now.unit(unit).arm())).take(2)
        {
            units.push(unit);
            if cargo::stow(now, ships.clone(), (&units, &[]), Shore::Beach, Ship::Lc).is_err() {
                units.pop();
            }
        }
        Self { now, admiral, port, draft: Draft { port: Some(port), ships, units, ..Draft::default() } }
    }

    /// A fleet that is under way is picked from the start.
    pub fn of(desk: &Desk<'a>, admiral: Admiral<'a>) -> Option<Self> {
        let (now, draft) = (desk.now, &desk.draft.sailing);
        match draft.port {
            Some(port) => Some(Self { now, admiral, port, draft: draft.clone() }),
            None => admiral.fleet.map(|id| Self::suggested(now, admiral, now.fleet(id).to)),
        }
    }

    pub fn edit(&self, desk: &Desk, change: impl FnOnce(&mut Draft)) -> Then {
        desk.edit(|draft| {
            draft.sailing = Draft { raid: draft.sailing.raid, ..self.draft.clone() };
            change(&mut draft.sailing);
        })
    }

    pub fn show(&self, desk: &mut Desk) {
        let (now, draft) = (self.now, &self.draft);
        for all in self.admiral.ships_in(self.port) {
            let is_same = |it: &Flotilla| Target::Ships(*it).is_part_of(Target::Ships(all));
            let going = draft.ships.iter().find(|it| is_same(it)).map_or(0, |it| it.factors);
            let [none, less, more, every] =
                [0, going.saturating_sub(1), going.saturating_add(1), all.factors].map(|factors| {
                    self.edit(desk, |draft| {
                        // 6.74b: SUBs and other ships push one another out.
                        draft.ships.retain(|it| {
                            !is_same(it) && (factors == 0 || (it.ship == Ship::Sub) == (all.ship == Ship::Sub))
                        });
                        draft.ships.extend((factors > 0).then_some(Flotilla { factors, ..all }));
                    })
                });
            let caption = if all.berth.port().is_some() { "In port" } else { "In the fleet" };
            desk.offer.piece(counters::flotilla(all), caption.into(), going > 0, if going > 0 { none } else { every });
            if going > 0 && all.factors > 1 {
                let label = format!("{} {}", all.nation, all.ship);
                desk.offer.quantity(
                    label,
                    going.into(),
                    (going > 1).then_some(less),
                    (going < all.factors).then_some(more),
                );
            }
        }
        for unit in self.admiral.troops_in(self.port) {
            let next = self.edit(desk, |draft| toggle(&mut draft.units, unit));
            desk.offer.piece(counters::unit(now.unit(unit)), "Passenger".into(), draft.units.contains(&unit), next);
        }
        for all in self.admiral.air_in(self.port) {
            let going = draft.air.iter().find(|it| it.wing == all.wing).map_or(0, |it| it.factors);
            let [less, more] = [going.saturating_sub(1), going.saturating_add(1)].map(|factors| {
                self.edit(desk, |draft| {
                    draft.air.retain(|it| it.wing != all.wing);
                    draft.air.extend((factors > 0).then_some(Squadron { factors, ..all }));
                })
            });
            let (less, more) = ((going > 0).then_some(less), (going < all.factors).then_some(more));
            desk.offer.share(counters::squadron(all), "Take aboard".into(), going.into(), less, more);
        }
        let has = |ship| draft.ships.iter().any(|flotilla| flotilla.ship == ship);
        let is_laden = !draft.units.is_empty() || !draft.air.is_empty();
        if is_laden && has(Ship::Surf) && has(Ship::Lc) && now.active().stage == Stage::Sailing {
            desk.offer.option(
                "Load SURF first",
                Role::Toggle(draft.by_surf),
                self.edit(desk, |draft| draft.by_surf ^= true),
            );
        }
    }

    /// The voyage, without a route or a goal, that stows the passengers for a shore.
    fn stowed(&self, shore: Shore) -> Result<(Voyage, Helm<'a>), Refusal> {
        let (Self { now, admiral, port, draft }, first) =
            (self, if self.draft.by_surf { Ship::Surf } else { Ship::Lc });
        let (fresh, under_way): (Vec<_>, Vec<_>) = draft.ships.iter().partition(|it| it.berth.port().is_some());
        let (loads, mut escorts) = cargo::stow(now, fresh, (&draft.units, &draft.air), shore, first)?;
        escorts.extend(under_way);
        admiral.check_company(*port, &escorts, &loads)?;
        let helm = admiral.helm(*port, &escorts, &loads);
        Ok((Voyage { from: *port, escorts, loads, route: Vec::new(), to: *port, errand: Errand::Port }, helm))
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
        errands.extend((bound.is_none() && !holders(now, hex).is_empty()).then_some(hurries));
        errands.retain(|&errand| self.admiral.allows(errand));
        errands
    }

    /// Each way to carry out an errand at a hex, the safest first.
    pub fn voyages(&self, helm: &Helm, hex: Hex, errand: Errand) -> Result<Vec<Voyage>, Refusal> {
        let (now, admiral) = (self.now, self.admiral);
        let is_landing = matches!(errand, Errand::Landing { .. });
        let (mut base, _) =
            self.stowed(if is_landing { Shore::for_landing(now, hex) } else { self.shore_in_port() })?;
        (base.to, base.errand) = (hex, errand);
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
        if admiral.allows(Errand::Landing { joined: false }) {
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
        hexes.into_iter().unique().collect()
    }
}
