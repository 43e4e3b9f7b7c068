//! Repair units, supply units and trains.

use itertools::Itertools;

use crate::{
    Arm, Cause, Command, Exit, Hex, HexSet, Mark, Move, Phase, Plan, Situation, Train, Unit, Whereabouts,
    computer::army::{Army, REAR},
    land::repair,
    rail::{self, Journey},
    reinforcement::soviet,
    staff::{self, Field},
    supply,
};

/// In a campaign a supply unit's post in Russia is no further back than this.
const BEHIND_THE_FRONT: u16 = 8;

impl Army<'_> {
    fn services(&self, arm: Arm, is_ours: &dyn Fn(&Unit) -> bool) -> Vec<(Unit, Hex)> {
        let units = self
            .staff
            .plan
            .army(self.survey.side)
            .filter(|&(unit, at)| unit.arm() == arm && is_ours(unit) && self.survey.is_in_theatre(at));
        units.map(|(&unit, at)| (unit, at)).sorted_by_key(|&(_, at)| self.survey.toward.at(at)).collect()
    }

    fn is_sheltered(&self, hex: Hex) -> bool {
        let (plan, side) = (&self.staff.plan, self.survey.side);
        let is_open = |near: Hex| plan.lines(side).hostile.contains(near);
        plan.friends_in(side, hex).any(Unit::is_combat_unit) || !hex.within(2).any(is_open)
    }

    /// The breaks in its lines, and then the objectives that no train reaches.
    fn works(&self, track: &HexSet) -> Vec<Hex> {
        let (now, survey) = (self.survey.now, self.survey);
        let is_stranded = |hex| now.rails[survey.side].contains(hex) && !track.contains(hex);
        let is_break = |&hex: &Hex| {
            !now.rails[survey.side].contains(hex)
                && now.holds(survey.side, hex)
                && now.map.by_rail(hex).any(is_stranded)
        };
        let breaks = now
            .map
            .rails
            .iter()
            .filter(|&hex| now.scenario.area.contains(hex) && survey.region.contains(hex))
            .filter(is_break)
            .filter(|&hex| now.map.by_rail(hex).any(|next| track.contains(next)));
        let ahead = survey.goals.iter().filter(|_| survey.is_offensive).chain(&survey.keeps).copied();
        breaks.chain(ahead.filter(|&hex| now.map.rails.contains(hex) && !track.contains(hex))).collect()
    }

    /// Two units at most work on one line, since the second can carry on from where the first has stopped.
    pub fn repair(&mut self, is_ours: &dyn Fn(&Unit) -> bool) {
        let (now, side, units) = (self.survey.now, self.survey.side, self.services(Arm::Repair, is_ours));
        if units.is_empty() {
            return;
        }
        let track = rail::working_track(now);
        let mut works = self.works(&track).into_iter().flat_map(|hex| [hex, hex]).collect_vec();
        for (unit, at) in units {
            let plan = &self.staff.plan;
            let effort = |hex| {
                Some(if plan.rails[side].contains(hex) {
                    1
                } else if repair::is_misgauged(plan, side, hex) {
                    8
                } else {
                    3
                })
            };
            let from_here = Field::along_track(now, [at], effort);
            let Some(place) = works.iter().position_min_by_key(|&&hex| from_here.at(hex)) else { return };
            let left = Field::along_track(now, [works.remove(place)], effort);
            let head = railhead(plan, &left, &track, at);
            match now.phase {
                Phase::Rail if head.distance(at) > 8 || unit.is(Mark::Entrained) => {
                    _ = self.staff.travel(now, &track, &unit, head)
                }
                Phase::Movement if head.distance(at) <= 8 || rail::capacity(now, side) == 0 => {
                    let stops = staff::reach(plan, &unit)
                        .into_iter()
                        .filter(|stop| left.at(stop.hex) < left.at(at) && self.is_sheltered(stop.hex));
                    let best = stops.min_by_key(|stop| left.at(stop.hex));
                    best.into_iter()
                        .for_each(|stop| _ = self.staff.give(Command::Move(Move::along(unit.id, stop.path))));
                }
                _ => {}
            }
        }
    }

    /// Each goes as far forward as supply reaches without it.
    pub fn carry_supply(&mut self, is_ours: &dyn Fn(&Unit) -> bool) {
        let (now, survey) = (self.survey.now, self.survey);
        let (mut taken, mut shared) = (Vec::<Hex>::new(), None);
        for (unit, at) in self.services(Arm::Supply, is_ours) {
            let is_severe = |hex| now.map.site(hex).climate == crate::Climate::Severe;
            let remove_rivals = |plan: &mut Plan| {
                let units = self.services(Arm::Supply, &|_| true).into_iter();
                let rivals =
                    units.filter(|&(other, hex)| other.id == unit.id || is_severe(hex) || taken.contains(&hex));
                rivals.for_each(|(other, _)| plan.send(other.id, Whereabouts::Gone, Cause::Choice));
            };
            // 14.42: none in the severe area draws on another, so in a campaign one tracing serves them all.
            let (is_shared, mut own) = (now.is_campaign() && is_severe(at), Plan::new(now.rules, &self.staff.plan));
            let without: &Plan = if is_shared {
                shared.get_or_insert_with(|| {
                    let mut plan = Plan::new(now.rules, now);
                    remove_rivals(&mut plan);
                    plan
                })
            } else {
                remove_rivals(&mut own);
                &own
            };
            let troops = now
                .army(survey.side)
                .filter(|(other, _)| other.is_combat_unit())
                .map(|(other, hex)| (i32::from(other.face().attack), hex));
            let needy = troops
                .filter(|&(_, hex)| {
                    without.network(unit.nation(), supply::Quality::Any).distance(hex).is_none_or(|points| points > 3)
                })
                .collect_vec();
            let merit = |hex: Hex| {
                let served: i32 =
                    needy.iter().filter(|(_, other)| other.distance(hex) <= 6).map(|(strength, _)| strength).sum();
                let crowding = taken.iter().filter(|other| is_severe(hex) && other.distance(hex) < 8).count() as i32;
                let forward = if survey.is_offensive { survey.toward.at(hex) } else { survey.contact.at(hex) };
                served.min(120) / 2 - 6 * i32::from(forward) - 5 * at.distance(hex) as i32 - 80 * crowding
            };
            let is_fit = |&hex: &Hex| {
                let is_near =
                    survey.region.contains(hex) && (!is_shared || survey.approach().at(hex) <= BEHIND_THE_FRONT);
                now.holds(survey.side, hex)
                    && is_near
                    && survey.contact.at(hex) >= if survey.is_offensive { 2 } else { 4 }
                    && supply::reaches(without, unit.nation(), hex)
            };
            let post = now
                .scenario
                .area
                .iter()
                .filter(is_fit)
                .filter(|&hex| survey.is_in_theatre(hex))
                .max_by_key(|&hex| merit(hex));
            let Some(post) = post else { continue };
            let is_far =
                post.distance(at) > 7 && rail::capacity(now, survey.side) > 0 && now.rails[survey.side].contains(at);
            if now.phase == Phase::Rail && (is_far || unit.is(Mark::Entrained)) {
                self.staff.travel(now, &rail::working_track(now), &unit, post);
            } else if now.phase == Phase::Mechanized || now.phase == Phase::Movement && !is_far {
                self.staff.head_for(&mut staff::Compass::default(), &unit, post, false);
            }
            taken.extend(self.staff.plan.unit(unit.id).hex());
        }
    }

    /// Sends what stands idle in the rear to where the front is weakest, and spent corps to be rebuilt.
    pub fn entrain(&mut self, is_ours: &dyn Fn(&Unit) -> bool) {
        let (now, survey) = (self.survey.now, self.survey);
        let (track, front) = (rail::working_track(now), self.front());
        let is_idle = |&(unit, at): &(&Unit, Hex)| {
            let is_needed =
                survey.keeps.contains(&at) && (now.player == crate::Side::Axis || survey.contact.at(at) <= 14);
            let is_spare =
                survey.contact.at(at) >= REAR && survey.is_in_theatre(at) && !is_needed && track.contains(at);
            unit.is_combat_unit()
                && unit.arm() != Arm::Flak
                && is_ours(unit)
                && (unit.is(Mark::Entrained) || is_spare)
                && rail::may_travel(now, unit).is_ok()
        };
        let idle = now
            .army(survey.side)
            .filter(is_idle)
            .sorted_by_key(|&(unit, at)| (!unit.is(Mark::Entrained), std::cmp::Reverse(survey.contact.at(at))));
        for (unit, at) in idle {
            if rail::may_travel(&self.staff.plan, unit).is_err() || self.rebuild(&track, unit) {
                continue;
            }
            let post = self.neediest(&front, unit, at).unwrap_or(at);
            self.staff.travel(now, &track, unit, post);
            self.promise(unit, post);
        }
    }

    fn rebuild(&mut self, track: &HexSet, unit: &Unit) -> bool {
        let is_spent = self.survey.now.rebuilds_in_siberia() && soviet::rebuilding_time(unit).is_some();
        let journey = is_spent.then(|| Journey::new(&self.staff.plan, unit, None, track).ok()).flatten();
        let gates = journey
            .iter()
            .flat_map(|journey| journey.ways.hexes())
            .filter(|&hex| crate::places::is_east_edge(hex))
            .collect_vec();
        self.staff.give_any(
            gates.into_iter().map(|to| Command::Rail(Train { unit: unit.id, from: None, to, then: Exit::Rebuild })),
        )
    }
}

/// The last working hex on the way from a hex to the work.
fn railhead(now: &Situation, left: &Field, track: &HexSet, from: Hex) -> Hex {
    let onward = |&hex: &Hex| {
        now.map
            .by_rail(hex)
            .min_by_key(|&next| left.at(next))
            .filter(|&next| left.at(next) < left.at(hex) && track.contains(next))
    };
    std::iter::successors(Some(from), onward).last().unwrap_or(from)
}
