//! The units that the computer is moving in a phase, and where each goes when it has nothing to attack.

use std::{cmp::Reverse, collections::BTreeMap};

use itertools::Itertools;

use crate::{
    Arm, Command, Fort, Hex, HexSet, Mark, Move, Phase, Side, Unit, UnitId, Ways,
    computer::survey::Survey,
    land::{self, Mover},
    rail,
    staff::{Compass, Staff},
};

/// Further than this from the enemy, a unit takes the train if it can.
pub const REAR: u16 = 12;
/// So near to a place that it must hold, it gives no ground.
const APPROACHES: u16 = 4;
/// A greater threat than this draws no more reserves, or they would all go to one spot.
const HARD_PRESSED: i32 = 20;

/// How many units a place is filled up to: by those that reach it in this phase, and then by those that need longer.
struct Garrison {
    from_near: usize,
    from_afar: usize,
}

pub struct Army<'a> {
    pub survey: &'a Survey<'a>,
    pub staff: Staff<'a>,
    /// The combat units that can move, and have no task yet.
    pub free: Vec<Unit>,
    /// Those that will attack.
    pub engaged: Vec<UnitId>,
    ways: BTreeMap<UnitId, Ways>,
    /// What the units with a task occupy or control, and the strength that they have posted near each hex.
    covered: HexSet,
    posted: Vec<u16>,
    /// The defence strength that will stay in each hex.
    pub held: Vec<u16>,
    pub compass: Compass,
}

impl<'a> Army<'a> {
    pub fn new(survey: &'a Survey<'a>, staff: Staff<'a>, is_ours: &dyn Fn(&Unit) -> bool) -> Self {
        Self::of(survey, staff, &|unit| is_ours(unit) && land::may_move(survey.now, unit).is_ok())
    }

    /// With the units that are free to move.
    pub fn of(survey: &'a Survey<'a>, staff: Staff<'a>, can_move: &dyn Fn(&Unit) -> bool) -> Self {
        let is_free = |unit: &Unit| unit.is_combat_unit() && can_move(unit);
        let (free, fixed): (Vec<_>, Vec<_>) = staff.plan.army(survey.side).map(|(&unit, _)| unit).partition(is_free);
        let (engaged, ways, covered, compass) = Default::default();
        let mut army = Self {
            survey,
            staff,
            free,
            engaged,
            ways,
            covered,
            posted: vec![0; Hex::INDICES],
            held: vec![0; Hex::INDICES],
            compass,
        };
        let is_near = |unit: &Unit| unit.is_combat_unit() && unit.hex().is_some_and(|hex| survey.region.contains(hex));
        fixed.into_iter().filter(is_near).for_each(|unit| army.commit(unit.id));
        army
    }

    pub fn is_free(&self, id: UnitId) -> bool {
        self.free.iter().any(|unit| unit.id == id)
    }

    /// After the enemy's lines have changed.
    pub fn refresh(&mut self) {
        self.ways.clear();
        self.free.iter_mut().for_each(|unit| *unit = *self.staff.plan.unit(unit.id));
    }

    fn ways(&mut self, unit: &Unit) -> Option<&Ways> {
        let start = unit.hex().filter(|_| self.is_free(unit.id))?;
        Some(self.ways.entry(unit.id).or_insert_with(|| Mover::new(&self.staff.plan, *unit, start).ways()))
    }

    pub fn cost(&mut self, unit: &Unit, hex: Hex) -> Option<u32> {
        self.ways(unit)?.cost(hex)
    }

    pub fn go(&mut self, unit: &Unit, hex: Hex) -> bool {
        let survey = self.survey;
        let path = self
            .ways(unit)
            .and_then(|ways| ways.path(hex))
            .filter(|path| !path.iter().any(|&hex| survey.is_off_limits(hex)));
        path.is_some_and(|path| self.staff.give(Command::Move(Move::along(unit.id, path))))
    }

    /// The unit stays where it now is.
    pub fn commit(&mut self, id: UnitId) {
        self.free.retain(|unit| unit.id != id);
        let unit = *self.staff.plan.unit(id);
        let Some(hex) = unit.hex() else { return };
        self.held[hex.index()] += u16::from(unit.face().defence);
        self.covered.extend(hex.within((!unit.arm().is_gun()).into()));
        self.post(&unit, hex);
    }

    fn post(&mut self, unit: &Unit, hex: Hex) {
        hex.within(2).for_each(|near| self.posted[near.index()] += u16::from(unit.face().defence));
    }

    /// Takes the goals that nobody defends, and mans the places that it must hold.
    pub fn occupy(&mut self) {
        let (survey, barred) = (self.survey, &self.staff.plan.lines(self.survey.side).barred);
        let open = survey.goals.iter().filter(|&&hex| !barred.contains(hex));
        let open = open.map(|&hex| (hex, Garrison { from_near: 1, from_afar: 0 }));
        for (hex, wanted) in open.chain(survey.keeps.iter().map(|&hex| (hex, self.wanted(hex)))).collect_vec() {
            let posted = self.man(hex, wanted.from_near);
            (posted..wanted.from_afar).for_each(|_| self.call_garrison(hex));
        }
    }

    fn wanted(&self, keep: Hex) -> Garrison {
        let (now, survey) = (self.survey.now, self.survey);
        // Victory and the Axis garrisons in Russia count the units that stand in a place.
        let is_counted = survey.side == Side::Axis && now.script().is_eastern()
            || now.script() == crate::Script::Germany1945 && survey.side != Side::Axis;
        let must_stand = is_counted && !now.is_campaign();
        // S3.46: at first the loss of a few centres ends the war, so their garrisons come early and dig in.
        let is_brittle = !survey.is_offensive && crate::victory::collapse_at(now).is_some();
        let from_near = match survey.contact.at(keep) {
            ..=18 if is_brittle => 3,
            ..=10 if !survey.is_offensive => 3,
            ..=4 => 2,
            ..=14 if !survey.is_offensive => 1,
            _ => must_stand.into(),
        };
        Garrison { from_near, from_afar: if is_brittle { from_near } else { must_stand.into() } }
    }

    /// Fills a hex up to so many units with those that can get there now, and returns how many it then has.
    pub fn man(&mut self, hex: Hex, wanted: usize) -> usize {
        let there = self.staff.plan.friends_in(self.survey.side, hex);
        let mut posted = there.filter(|unit| unit.is_combat_unit() && !self.is_free(unit.id)).count();
        let is_quiet = self.survey.threat(hex) < 6;
        let fitness = |unit: &Unit| {
            let strength = i32::from(unit.face().defence) * if is_quiet { -1 } else { 2 };
            strength + 8 * i32::from(unit.arm().is_infantry()) + 12 * i32::from(unit.arm() == Arm::Security)
                - unit.hex().map_or(0, |at| at.distance(hex) as i32)
        };
        let is_near = |unit: &Unit| unit.hex().is_some_and(|at| at.distance(hex) <= unit.face().movement.into());
        for unit in self.free.iter().copied().filter(is_near).sorted_by_key(|unit| Reverse(fitness(unit))) {
            if posted < wanted && (unit.hex() == Some(hex) || self.go(&unit, hex)) {
                self.commit(unit.id);
                posted += 1;
            }
        }
        posted
    }

    fn call_garrison(&mut self, hex: Hex) {
        let nearest = self
            .free
            .iter()
            .filter(|unit| unit.arm().is_infantry())
            .min_by_key(|unit| unit.hex().map(|at| at.distance(hex)));
        if let Some(unit) = nearest.copied() {
            self.staff.head_for(&mut self.compass, &unit, hex, false);
            self.commit(unit.id);
        }
    }

    /// Those nearest to the enemy choose first, and the rest fill what they leave.
    pub fn spread_out(&mut self) {
        let (now, survey) = (self.survey.now, self.survey);
        let track = std::cell::LazyCell::new(|| rail::working_track(now));
        let mut seats = if now.phase == Phase::Movement && survey.is_strong() { rail::spare_capacity(now) } else { 0 };
        let front = self.front();
        let order = |unit: &Unit| {
            unit.hex().map(|at| (survey.contact.at(at) >= REAR, unit.arm().is_gun(), survey.contact.at(at)))
        };
        let (near, far): (Vec<_>, Vec<_>) =
            self.free.clone().into_iter().sorted_by_key(order).partition(|unit| order(unit).is_some_and(|it| !it.0));
        for unit in near.into_iter().chain(far.into_iter().rev()) {
            let Some(at) = unit.hex().filter(|&at| survey.is_in_theatre(at)) else { continue };
            let distance = survey.contact.at(at);
            if distance >= REAR
                && seats >= unit.bulk()
                && track.contains(at)
                && !unit.is(Mark::Marched)
                && rail_helps(survey, &track, at)
            {
                seats -= unit.bulk();
                self.free.retain(|other| other.id != unit.id);
                continue;
            }
            let is_out_of_touch = distance > survey.stand_off + u16::from(land::allowance(now, &unit, at));
            match self.neediest(&front, &unit, at).filter(|_| is_out_of_touch && !survey.is_offensive) {
                Some(post) => {
                    self.staff.head_for(&mut self.compass, &unit, post, false);
                    self.post(&unit, post);
                }
                None => self.take_best_hex(&unit, at),
            }
            self.commit(unit.id);
        }
    }

    /// The supplied hexes just short of the enemy.
    pub fn front(&self) -> Vec<Hex> {
        let (now, survey) = (self.survey.now, self.survey);
        now.scenario
            .area
            .iter()
            .filter(|&hex| {
                survey.contact.at(hex) == survey.stand_off && survey.hunger.at(hex) == 0 && now.holds(survey.side, hex)
            })
            .collect()
    }

    /// Where on the front a unit from the rear is most wanted.
    pub fn neediest(&self, front: &[Hex], unit: &Unit, at: Hex) -> Option<Hex> {
        let (now, survey) = (self.survey.now, self.survey);
        let need = |&hex: &Hex| {
            let worth = if survey.is_offensive { survey.toward.at(hex) } else { survey.home().at(hex) };
            let pressure =
                100_000 * (4 + survey.threat(hex).min(HARD_PRESSED)) / (4 + i32::from(self.posted[hex.index()]));
            pressure / (4 + i32::from(worth)) / (12 + at.distance(hex) as i32)
        };
        front
            .iter()
            .copied()
            .filter(|&hex| crate::nations::limits::may_enter(now, unit, survey.side, hex).is_ok())
            .max_by_key(need)
    }

    /// Counts a unit as being at the front already.
    pub fn promise(&mut self, unit: &Unit, post: Hex) {
        self.post(unit, post);
    }

    /// Where a unit could end its move.
    pub fn stops(&mut self, unit: &Unit, at: Hex) -> Vec<Hex> {
        let mut hexes = self.ways(unit).map(|ways| ways.hexes().collect_vec()).unwrap_or_default();
        let Staff { plan, closed, .. } = &self.staff;
        hexes.retain(|&hex| hex == at || !closed.contains(hex) && plan.room(self.survey.side, hex) > 0);
        hexes
    }

    pub fn take_best_hex(&mut self, unit: &Unit, at: Hex) {
        let rated = self.stops(unit, at).into_iter().map(|hex| (self.merit(unit, hex) + 3 * i32::from(hex == at), hex));
        for (_, hex) in rated.k_largest(8).collect_vec() {
            if hex == at || self.go(unit, hex) {
                return;
            }
        }
    }

    fn merit(&self, unit: &Unit, hex: Hex) -> i32 {
        let (now, survey) = (self.survey.now, self.survey);
        let (contact, threat, hunger) =
            (i32::from(survey.contact.at(hex)), survey.threat(hex), i32::from(survey.hunger.at(hex)));
        let (defence, held) = (i32::from(unit.face().defence), i32::from(self.held[hex.index()]));
        // It gives no ground where the enemy cannot follow in supply, nor before a place that it must hold.
        // In a long war the army is worth more than the ground before a city, unless the government would fall.
        let approaches = if now.is_campaign() && crate::victory::collapse_at(now).is_none() { 0 } else { APPROACHES };
        let holds_fast = survey.stand_off == 2 || survey.home().at(hex) <= approaches || !survey.is_exposed(hex);
        let line = if holds_fast { 2 } else { i32::from(survey.stand_off) };
        let is_at_front = |&near: &Hex| {
            (line - 1..=line).contains(&survey.contact.at(near).into())
                && survey.hunger.at(near) <= 1
                && now.map.land.contains(near)
        };
        let cover = if unit.arm().is_gun() {
            0
        } else {
            hex.within(1).filter(is_at_front).filter(|&near| !self.covered.contains(near)).count() as i32
        };
        let works = now.forts.contains_key(&hex) && survey.side == Side::Axis
            || now.fort(hex).is_some_and(|fort| fort != Fort::Tobruk) && now.holds(survey.side, hex);
        let ground =
            -4 * i32::from(now.charts.ground(now.map.site(hex).terrain).die) + 14 * i32::from(works && held == 0);
        // Three panzer divisions overrun anything weaker than this.
        let is_safe = |strength: i32| 13 * strength > threat.min(33);
        let safety = match (is_safe(held), is_safe(held + defence)) {
            (_, false) if held == 0 => -8,
            (false, _) if held > 0 => 16,
            _ => 0,
        };
        let pressure = (4 * threat / (3 + i32::from(self.posted[hex.index()]))).min(20);
        let stand = if contact <= line + 3 { ground + safety } else { 0 }
            - 30 * i32::from(unit.arm().is_gun() && held == 0 && contact <= 3);
        let strays = if hunger == 0 {
            0
        } else {
            8 + hunger * if threat > 2 * defence || !survey.is_offensive || survey.is_broad { 13 } else { 7 }
        };
        let aim = if survey.is_broad && !unit.arm().is_mechanized() {
            -6 * (contact - line).max(0) - 4 * i32::from(survey.toward.at(hex)) + 5 * cover + stand / 2 + pressure / 2
        } else if survey.is_offensive {
            let is_spearhead = unit.arm().is_mechanized();
            -10 * i32::from(survey.toward.at(hex)) + cover * if is_spearhead { 1 } else { 4 } + stand / 2 + pressure / 4
        } else {
            let is_staying = self.staff.plan.unit(unit.id).hex() == Some(hex);
            let exposure = (line - contact).max(0) * if holds_fast { 8 * i32::from(!is_staying) } else { 20 };
            -10 * (contact - line).max(0) - 3 * i32::from(survey.home().at(hex).min(60)) + 6 * cover + stand + pressure
                - exposure
        };
        aim - strays - 200 * i32::from(survey.is_abroad(hex)) + survey.whim(hex)
    }
}

/// Whether the railway gets much nearer to the enemy than this.
fn rail_helps(survey: &Survey, track: &HexSet, at: Hex) -> bool {
    track.iter().any(|hex| survey.contact.at(hex) + 8 <= survey.contact.at(at))
}
