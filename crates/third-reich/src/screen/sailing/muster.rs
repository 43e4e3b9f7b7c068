//! Picking a fleet's ships and passengers.

use std::cmp::Reverse;

use engine::screen::Role;
use geography::Hex;

use super::Draft;
use crate::{
    Arm, Flotilla, Ship, Situation, Squadron, Stage, UnitId,
    sailing::{
        Target,
        cargo::{self, Shore},
        voyage::Admiral,
    },
    screen::{
        counters,
        desk::{Desk, NO_MORE, Then, only_if, toggle},
    },
};

/// The fleet that the player has picked so far.
pub struct Muster<'a> {
    pub now: &'a Situation<'a>,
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
        let has_surface = ships.iter().any(|flotilla| !matches!(flotilla.ship, Ship::Sub | Ship::Train));
        let has_others = ships.iter().any(|flotilla| flotilla.ship != Ship::Train);
        ships.retain(|flotilla| match (flotilla.ship, stage) {
            _ if !is_new => flotilla.berth.port().is_none(),
            (Ship::Sub, _) => !has_surface,
            // 13.31: a train that stays behind adds to the range.
            (Ship::Train, _) => !has_others,
            (ship, Stage::CounterAir) => ship != Ship::Lc,
            (ship, Stage::Landings) => lands || ship == Ship::Surf,
            _ => true,
        });
        let units = if lands { assault_group(now, admiral.troops_in(port), &ships) } else { Vec::new() };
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
                desk.factors(label, (going, all.factors), [less, more], NO_MORE);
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
            let (less, more) = ((going > 0).then_some(less), only_if(going < all.factors, more, "10.11", NO_MORE));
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
        if is_laden && self.may_spread() {
            let next = self.edit(desk, |draft| draft.spreads ^= true);
            desk.offer.option("Spare ships share the load", Role::Toggle(draft.spreads), next);
        }
    }
}

/// 10.25: a MAR or an INF, and the strongest unit that the LC can take with it. A garrison goes only if nothing else can.
fn assault_group(now: &Situation, mut troops: Vec<UnitId>, ships: &[Flotilla]) -> Vec<UnitId> {
    let arm = |unit: UnitId| now.unit(unit).arm();
    troops.retain(|&unit| arm(unit) != Arm::Para);
    troops.sort_by_key(|&unit| {
        (arm(unit) == Arm::Garrison, arm(unit) != Arm::Marine, Reverse(now.unit(unit).strength()))
    });
    if let Some(place) = troops.iter().position(|&unit| arm(unit).storms_beaches()) {
        troops[..=place].rotate_right(1);
    }
    troops.into_iter().take(2).fold(Vec::new(), |group, unit| {
        let larger = [&group[..], &[unit]].concat();
        let fits = cargo::stow(now, ships.to_vec(), (&larger, &[]), Shore::Beach, Ship::Lc).is_ok();
        if fits && (group.is_empty() || arm(unit) != Arm::Garrison) { larger } else { group }
    })
}
