//! Garrisons, and spreading an army along a front that is longer than a march.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{
    aims::{Aim, Posture},
    trains::Trains,
};
use crate::{
    Arm, Hex, Mark, Phase, Side, Unit,
    computer::army::{Army, REAR},
    land,
    nations::{east, limits},
};

/// A unit counts for the posts within so many hexes.
const SECTOR: u32 = 3;
/// A greater threat than this draws no more reserves.
const HARD_PRESSED: i32 = 40;

/// A hex of the front, with how much it matters and the strength that is near it or on its way.
struct Post {
    hex: Hex,
    weight: i32,
    manned: i32,
}

struct Line(Vec<Post>);

impl Line {
    fn count(&mut self, hex: Hex, strength: i32) {
        self.0.iter_mut().filter(|post| post.hex.distance(hex) <= SECTOR).for_each(|post| post.manned += strength);
    }
}

impl Post {
    fn need(&self, from: Hex) -> i32 {
        self.weight / (6 + self.manned) * 16 / (16 + from.distance(self.hex) as i32)
    }
}

impl Army<'_> {
    /// Each garrison takes the unit that the front misses least. Until that comes, anyone will do.
    pub(super) fn garrison(&mut self, aim: &Aim, is_ours: &dyn Fn(&Unit) -> bool, trains: &mut Trains) {
        let (now, survey) = (self.survey.now, self.survey);
        let is_open = |&&hex: &&Hex| now.holder(hex).is_none_or(|it| it == survey.side) && !survey.is_off_limits(hex);
        let is_able = |unit: &Unit| super::strength(unit) > 0 && !unit.arm().is_gun() && is_ours(unit);
        let mut units = now.army(survey.side).filter(|(unit, _)| is_able(unit)).collect_vec();
        for &hex in aim.garrisons.iter().filter(is_open).filter(|&&hex| !now.lines(survey.side).barred.contains(hex)) {
            // U5.0
            let is_restless = survey.side == Side::Axis && now.map.places.get(&hex).is_some_and(|it| it.personnel);
            let cost = |&(unit, at): &(&Unit, Hex)| {
                let is_too_weak = !unit.arm().is_infantry() || u32::from(unit.face().defence) < east::GARRISON;
                let is_second_line = matches!(unit.arm(), Arm::Security | Arm::Static);
                let is_engaged = at != hex && now.enemy_zone(survey.side).contains(at);
                let can_come = at == hex
                    || unit.face().movement > 0
                        && survey.is_in_theatre(at)
                        && limits::may_enter(now, unit, survey.side, hex).is_ok();
                let worth = if is_second_line { 0 } else { 2 * u32::from(unit.face().attack) };
                let waste = 20 * u32::from(unit.arm().is_mechanized()) + 10 * u32::from(is_engaged);
                can_come.then(|| 2 * at.distance(hex) + worth + waste + 60 * u32::from(is_restless && is_too_weak))
            };
            let best = units.iter().enumerate().filter_map(|(place, it)| Some((cost(it)?, place))).min();
            let Some((unit, at)) = best.map(|(_, place)| units.remove(place)) else { continue };
            if self.is_free(unit.id) {
                self.send(unit, at, hex, trains);
            }
            if now.phase != Phase::Rail && now.holder(hex).is_some() {
                self.man(hex, 1);
            }
        }
    }

    /// By rail where that is quicker.
    pub(super) fn send(&mut self, unit: &Unit, at: Hex, to: Hex, trains: &mut Trains) {
        let walks = !trains.take(&mut self.staff, unit, at, to) && self.survey.now.phase != Phase::Rail;
        if walks && at != to && !self.go(unit, to) {
            self.staff.head_for(&mut self.compass, unit, to, false);
        }
        self.commit(unit.id);
    }

    /// Those at the front stay there unless another part of it is much weaker, and the rest make for the weakest.
    pub(super) fn take_posts(&mut self, aim: &Aim, trains: &mut Trains) {
        let (survey, mut line) = (self.survey, self.line(aim));
        let order = |(unit, at): &(Unit, Hex)| match survey.contact.at(*at) {
            near @ ..REAR => (false, unit.arm().is_gun(), near, Reverse(0)),
            _ => (true, false, 0, Reverse(survey.approach().at(*at))),
        };
        let free = self.free.iter().filter_map(|unit| Some((*unit, unit.hex()?)));
        for (unit, at) in free.filter(|&(_, at)| survey.is_in_theatre(at)).sorted_by_key(order).collect_vec() {
            let strength = i32::from(unit.face().defence);
            line.count(at, -strength);
            let post = self.errand(aim, &line, &unit, at);
            line.count(post.unwrap_or(at), strength);
            let is_riding = trains.take(&mut self.staff, &unit, at, post.unwrap_or(at));
            match post {
                _ if is_riding || survey.now.phase == Phase::Rail => {}
                Some(post) => self.march(&unit, at, post),
                None if survey.contact.reaches(at) || survey.toward.reaches(at) => self.take_best_hex(&unit, at),
                None => self.clear_the_quay(&unit, at),
            }
            self.commit(unit.id);
        }
    }

    fn line(&self, aim: &Aim) -> Line {
        let survey = self.survey;
        let prizes = match aim.posture {
            Posture::Wait => aim.objectives.iter().filter(|hex| !survey.keeps.contains(hex)).copied().collect(),
            Posture::Hold => survey.keeps.clone(),
            Posture::Advance | Posture::Thrust => survey.goals.clone(),
        };
        let post = |&hex: &Hex| {
            let remoteness = prizes.iter().map(|prize| prize.distance(hex)).min().unwrap_or(0) as i32;
            let calm = i32::from(survey.contact.at(hex).clamp(survey.stand_off, 24) - survey.stand_off);
            let weight = 100_000 * (10 + survey.threat(hex).min(HARD_PRESSED)) / (10 + remoteness) / (3 + calm);
            Post { hex, weight, manned: 0 }
        };
        let mut line = Line(survey.posts.iter().map(post).collect());
        let troops = self.staff.plan.army(survey.side).filter(|(unit, _)| unit.is_combat_unit());
        troops.for_each(|(unit, hex)| line.count(hex, unit.face().defence.into()));
        line
    }

    /// The post that a unit should make for, unless it does better where it is.
    fn errand(&self, aim: &Aim, line: &Line, unit: &Unit, at: Hex) -> Option<Hex> {
        let (now, survey) = (self.survey.now, self.survey);
        let (contact, reach) = (survey.contact.at(at), u16::from(land::allowance(now, unit, at)).max(2));
        let is_spearhead = aim.posture == Posture::Thrust || aim.attacks() && unit.arm().is_mechanized();
        let is_leading = is_spearhead && survey.toward.reaches(at) && (contact < REAR || survey.hunger.at(at) > 0);
        let is_picket = contact <= survey.stand_off && self.held[at.index()] == 0;
        let is_in_reserve = survey.side == Side::Allies && !survey.contact.reaches(at) && survey.region.contains(at);
        if !unit.is(Mark::Entrained) && (is_leading || is_picket || is_in_reserve && !aim.attacks()) {
            return None;
        }
        let mut best: Option<(i32, Hex)> = None;
        for post in &line.0 {
            let need = post.need(at);
            if best.is_none_or(|it| need > it.0) && limits::may_enter(now, unit, survey.side, post.hex).is_ok() {
                best = Some((need, post.hex));
            }
        }
        let (need, post) = best?;
        let is_at_front = contact <= survey.stand_off + 1 || survey.approach().at(at) <= reach;
        let here = line.0.iter().min_by_key(|post| post.hex.distance(at)).filter(|_| is_at_front);
        let is_far = post.distance(at) > reach.into() || !is_at_front;
        (is_far && here.is_none_or(|here| need > 2 * here.need(at))).then_some(post)
    }

    /// To the front by the shortest road, and then along behind it.
    fn march(&mut self, unit: &Unit, at: Hex, post: Hex) {
        let survey = self.survey;
        let toil = |hex: Hex| {
            let hunger = if survey.hunger.reaches(hex) { survey.hunger.at(hex).min(6) } else { 0 };
            let danger = 12 * u16::from(survey.contact.at(hex) < survey.stand_off) + 5 * hunger;
            let off_the_track = 3 * u16::from(!survey.now.rails[survey.side].contains(hex));
            3 * hex.distance(post) + u32::from(4 * survey.approach().at(hex).saturating_sub(3) + danger + off_the_track)
        };
        let best = self.stops(unit, at).into_iter().k_smallest_by_key(8, |&hex| toil(hex));
        best.into_iter().any(|hex| hex == at || self.go(unit, hex));
    }

    /// The Allies need their ports for the units that come and go by sea.
    fn clear_the_quay(&mut self, unit: &Unit, at: Hex) {
        let (map, side) = (self.survey.now.map, self.survey.side);
        if side == Side::Allies && map.site(at).port.is_some() {
            let inland = self.stops(unit, at).into_iter().filter(|&hex| map.site(hex).port.is_none());
            inland.k_smallest_by_key(4, |hex| hex.distance(at)).any(|hex| self.go(unit, hex));
        }
    }
}
