//! Overruns, and gathering units for attacks.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::{
    Arm, Hex, Unit,
    combat::{
        odds,
        strength::{self, WHOLE},
    },
    computer::{army::Army, survey},
    staff, supply,
};

impl Army<'_> {
    /// Enemy hexes within reach, with those that bar the way to a goal first.
    fn quarries(&self) -> Vec<(Hex, u32)> {
        let (now, survey) = (self.survey.now, self.survey);
        let is_near = |hex: Hex| {
            self.free
                .iter()
                .any(|unit| unit.hex().is_some_and(|at| at.distance(hex) <= 1 + u32::from(unit.face().movement)))
        };
        // In a campaign, an army that only holds strikes at whatever touches it or nears its keeps, and keeps its line.
        // So does a broad advance, where it has come to the end of its supply.
        let is_due = |hex: Hex| {
            let touches = || hex.within(1).any(|near| now.lines(survey.side).friendly.contains(near));
            let is_open = survey.is_offensive && (!survey.is_broad || survey.hunger.at(hex) <= 3);
            is_open || !now.is_campaign() || survey.home().at(hex) <= 2 || touches()
        };
        let hexes = self
            .staff
            .plan
            .lines(survey.side)
            .hostile
            .iter()
            .filter(|&hex| !survey.is_off_limits(hex) && is_due(hex) && is_near(hex));
        let urgency = |&(hex, defence): &(Hex, u32)| {
            let way = if survey.is_offensive { survey.toward.at(hex) } else { survey.home().at(hex) };
            2 * i32::from(way) + (defence / WHOLE) as i32 + survey.whim(hex)
        };
        hexes.map(|hex| (hex, survey::defence(now, hex))).sorted_by_key(urgency).collect()
    }

    /// Each overrun can open the way to another, so it looks again.
    pub fn overrun(&mut self) {
        for _ in 0..if self.survey.is_strong() { 3 } else { 1 } {
            let given = self.staff.commands.len();
            for (hex, _) in self.quarries().into_iter().filter(|&(_, defence)| defence <= 3 * WHOLE) {
                let is_willing = |unit: &&Unit| {
                    self.is_on_the_way(unit, hex, 3) && (self.survey.is_offensive || self.survey.hunger.at(hex) == 0)
                };
                let ids = self.free.iter().filter(is_willing).map(|unit| unit.id).collect_vec();
                if staff::overrun(&self.staff.plan, &ids, hex).is_some_and(|order| self.staff.give(order)) {
                    self.refresh();
                }
            }
            if self.staff.commands.len() == given {
                return;
            }
        }
    }

    /// An advancing unit does not turn back by more than this to strike.
    fn is_on_the_way(&self, unit: &Unit, hex: Hex, detour: u16) -> bool {
        let toward = &self.survey.toward;
        let is_near = |at: Hex| at.distance(hex) <= 1 + u32::from(unit.face().movement);
        unit.hex()
            .is_some_and(|at| is_near(at) && (!self.survey.is_offensive || toward.at(hex) <= toward.at(at) + detour))
    }

    pub fn gather_attacks(&mut self) {
        for (hex, defence) in self.quarries().into_iter().step_by(if self.survey.is_strong() { 1 } else { 2 }) {
            for (unit, slot) in self.force_for(hex, defence) {
                if unit.hex() == Some(slot) || self.go(&unit, slot) {
                    self.commit(unit.id);
                    self.engaged.push(unit.id);
                }
            }
        }
    }

    /// The units that would attack a hex, each with the hex that it attacks from. There are none if they are too few.
    fn force_for(&mut self, target: Hex, defence: u32) -> Vec<(Unit, Hex)> {
        let (now, survey) = (self.survey.now, self.survey);
        let is_prize = survey.goals.contains(&target) && now.map.places.contains_key(&target);
        let slots = target
            .neighbours()
            .into_iter()
            .filter(|&hex| !self.staff.plan.lines(survey.side).barred.contains(hex))
            .collect_vec();
        let placed = slots
            .iter()
            .flat_map(|&hex| self.staff.plan.friends_in(survey.side, hex))
            .filter(|unit| !self.is_free(unit.id) && !self.engaged.contains(&unit.id));
        let movers = self
            .free
            .iter()
            .filter(|unit| self.is_on_the_way(unit, target, if unit.arm().is_mechanized() { 2 } else { 5 }));
        let able = movers.chain(placed).filter(|unit| {
            unit.arm() != Arm::Security && unit.arm() != Arm::Artillery && odds::may_attack(now, unit).is_ok()
        });
        let mut offers = Vec::new();
        for unit in able.copied().collect_vec() {
            for &slot in slots.iter().filter(|&&slot| odds::may_reach(now, &unit, slot, target).is_ok()) {
                let is_fed = supply::reaches(now, unit.nation(), slot);
                let cost = if unit.hex() == Some(slot) { Some(0) } else { self.cost(&unit, slot) };
                let strength = strength::attack(now, &unit, slot, &[target], is_fed).total;
                offers.extend(cost.filter(|_| is_fed || is_prize).map(|cost| (unit, slot, strength, cost)));
            }
        }
        // Whoever fights at full strength comes first, and infantry before armour.
        offers.sort_by_key(|&(unit, _, strength, cost)| {
            let share = strength / u32::from(unit.face().attack);
            (Reverse(share), unit.face().attack < 3, unit.arm().is_mechanized() && defence < 6 * WHOLE, cost)
        });
        let Some(&(leader, from, ..)) = offers.first() else { return Vec::new() };
        let handicap = i32::from(odds::table(now, leader.nation(), from))
            - i32::from(now.charts.ground(now.map.site(target).terrain).die);
        let least = (handicap + if survey.is_offensive || is_prize { 1 } else { 2 }).max(1) as u32;
        let (mut force, mut total) = (Vec::<(Unit, Hex)>::new(), 0);
        for (unit, slot, strength, _) in offers {
            let coming = force.iter().filter(|&&(other, to)| to == slot && other.hex() != Some(slot)).count();
            let has_room = unit.hex() == Some(slot) || coming < self.staff.plan.room(survey.side, slot);
            if has_room
                && total < (least + 3) * defence.max(WHOLE / 2)
                && force.iter().all(|(other, _)| other.id != unit.id)
            {
                total += strength;
                force.push((unit, slot));
            }
        }
        if total < least * defence { Vec::new() } else { force }
    }
}
