//! The moves that would meet the Soviet deployment, and what follows if they are not made (45.25, 45.54).

use std::cmp::Reverse;

use engine::{Refusal, ensure};
use itertools::Itertools;

use super::{
    Milestone, Question,
    muster::{self, DEPLOYMENT_DUE, Muster, Regime, Soldier, cover},
    pact,
};
use crate::{
    Event, Gait, Hex, HexSet, Mark, Plan, Posting, Ruling, Side, Situation, Unit, UnitId, Whereabouts, nations::limits,
};

/// A unit that another post needs counts as so many hexes further away.
const RELUCTANCE: u32 = 25;

/// Where units should go to meet all that is asked, whether or not it is due yet.
pub fn wanted(now: &Situation) -> Vec<Posting> {
    Planner::new(now).map_or(Vec::new(), |planner| planner.plan(false))
}

struct Planner<'a> {
    now: &'a Situation<'a>,
    muster: Muster<'a>,
    /// For each soldier: it guards the frontier, faces the enemy or has its posting.
    is_busy: Vec<bool>,
    postings: Vec<Posting>,
}

impl<'a> Planner<'a> {
    fn new(now: &'a Situation<'a>) -> Option<Self> {
        let (muster, mut open) = (Muster::new(now)?, HexSet::default());
        muster.posts.iter().for_each(|post| open.add_all(&post.frontier));
        let is_busy = |soldier: &Soldier| {
            let is_picket = cover(now, &soldier.unit).any(|hex| open.contains(hex));
            cover(now, &soldier.unit).for_each(|hex| open.remove(hex));
            is_picket || now.enemy_zone(Side::Soviet).contains(soldier.hex)
        };
        Some(Self { now, is_busy: muster.soldiers.iter().map(is_busy).collect(), muster, postings: Vec::new() })
    }

    fn plan(mut self, only_overdue: bool) -> Vec<Posting> {
        let (now, posts) = (self.now, 0..self.muster.posts.len());
        for post in posts.clone() {
            if !only_overdue || self.muster.posts[post].manned_by.is_none_or(|date| now.date > date) {
                self.plug(post);
            }
        }
        // A stray may be on its way to a post that lacks it, and is not sent back.
        let only_strays = only_overdue && self.muster.regime == Regime::Quotas && now.date < DEPLOYMENT_DUE;
        posts.for_each(|post| self.fill(post, only_strays));
        self.round_up();
        self.postings
    }

    fn free(&self) -> impl Iterator<Item = usize> {
        self.is_busy.iter().positions(|&is_busy| !is_busy)
    }

    fn has_room(&self, unit: &Unit, hex: Hex) -> bool {
        let (now, lines) = (self.now, self.now.lines(Side::Soviet));
        let is_safe = now.holds(Side::Soviet, hex) && !lines.barred.contains(hex) && !lines.zone.contains(hex);
        let coming = || self.postings.iter().filter(|posting| posting.1 == hex).count();
        is_safe && now.room(Side::Soviet, hex) > coming() && limits::may_enter(now, unit, Side::Soviet, hex).is_ok()
    }

    fn send(&mut self, soldier: usize, post: usize, hex: Hex) {
        self.muster.transfer(soldier, Some(post));
        self.is_busy[soldier] = true;
        self.postings.push(Posting(self.muster.soldiers[soldier].unit.id, hex));
    }

    /// Sends the nearest infantry to where its zone covers the most of each hole.
    fn plug(&mut self, post: usize) {
        let now = self.now;
        for hole in self.muster.posts[post].frontier.clone().iter() {
            if !self.muster.holes.contains(hole) {
                continue;
            }
            let Muster { soldiers, posts, holes, .. } = &self.muster;
            let is_needed = |it: usize| posts[it].present[0] <= posts[it].required[0] && it != post;
            let cost = |it: &Soldier| it.hex.distance(hole) + RELUCTANCE * u32::from(it.post.is_some_and(is_needed));
            let is_fit = |unit: &Unit| unit.arm().is_infantry() && !unit.is(Mark::Fortified);
            let fit = self.free().filter(|&it| is_fit(&soldiers[it].unit));
            let Some(soldier) = fit.min_by_key(|&it| cost(&soldiers[it])) else { return };
            let unit = soldiers[soldier].unit;
            let covered = |hex| {
                let posted = Unit::new(unit.id, unit.counter, Whereabouts::Hex(hex));
                cover(now, &posted).filter(|&it| holes.contains(it)).collect_vec()
            };
            let spots = hole.within(1).filter(|&hex| self.has_room(&unit, hex)).map(|hex| (hex, covered(hex)));
            let best = spots.filter(|it| it.1.contains(&hole)).min_by_key(|it| Reverse(it.1.len()));
            if let Some((hex, covered)) = best {
                covered.into_iter().for_each(|hex| self.muster.holes.remove(hex));
                self.send(soldier, post, hex);
            }
        }
    }

    /// Sends the nearest units that a post lacks and no other would miss.
    fn fill(&mut self, post: usize, only_strays: bool) {
        let total = |lacking: &[Vec<u16>]| lacking.iter().flatten().sum::<u16>();
        let area = self.muster.posts[post].area.iter().collect_vec();
        let (mut before, Some(&middle)) = (self.muster.lacking(), area.get(area.len() / 2)) else { return };
        let soldiers = &self.muster.soldiers;
        let rank = |&it: &usize| (soldiers[it].unit.is(Mark::Fortified), soldiers[it].hex.distance(middle));
        for soldier in self.free().sorted_by_key(rank) {
            let Soldier { post: was, worth, .. } = &self.muster.soldiers[soldier];
            let (was, is_wanted) = (*was, worth.iter().zip(&before[post]).any(|(&has, &lacks)| has.min(lacks) > 0));
            if !is_wanted || only_strays && !self.muster.is_astray(self.now, &self.muster.soldiers[soldier]) {
                continue;
            }
            self.muster.transfer(soldier, Some(post));
            let after = self.muster.lacking();
            self.muster.transfer(soldier, was);
            if let Some(hex) = (total(&after) < total(&before)).then(|| self.spot(soldier, post)).flatten() {
                self.send(soldier, post, hex);
                before = after;
            }
        }
    }

    fn round_up(&mut self) {
        let strays = self.free().filter(|&it| self.muster.is_astray(self.now, &self.muster.soldiers[it])).collect_vec();
        for soldier in strays {
            let from = self.muster.soldiers[soldier].hex;
            let spots = (0..self.muster.posts.len()).filter_map(|post| Some((post, self.spot(soldier, post)?)));
            if let Some((post, hex)) = spots.min_by_key(|(_, hex)| hex.distance(from)) {
                self.send(soldier, post, hex);
            }
        }
    }

    /// The nearest hex of a post that has room, and by choice one on a railway.
    fn spot(&self, soldier: usize, post: usize) -> Option<Hex> {
        let soldier = &self.muster.soldiers[soldier];
        let cost = |hex: &Hex| 2 * hex.distance(soldier.hex) + u32::from(!self.now.rails.soviet.contains(*hex));
        let mut hexes = self.muster.posts[post].area.iter().sorted_by_key(cost);
        hexes.find(|&hex| self.has_room(&soldier.unit, hex))
    }
}

/// As a strategic cycle begins.
pub(super) fn review(plan: &mut Plan) {
    let Some(muster) = Muster::new(plan) else { return };
    let restored = plan.campaign.peace.date_of(Milestone::PeaceRestored);
    let has_failed = muster.shortfall() > 0 || !muster.holes.is_empty();
    match muster.regime {
        Regime::ArmedPeace if restored.is_some_and(|date| plan.date <= date.after(pact::GRACE)) => {}
        Regime::Quotas if plan.date == DEPLOYMENT_DUE && has_failed => {
            plan.ask(Side::Axis, crate::Question::Peace(Question::Redeploy));
        }
        _ => enforce(plan),
    }
}

/// Puts units where they should by now have been.
pub(super) fn enforce(plan: &mut Plan) {
    let postings = Planner::new(plan).map_or(Vec::new(), |planner| planner.plan(true));
    postings.into_iter().for_each(|Posting(unit, hex)| relocate(plan, unit, hex));
}

/// 45.25
pub(super) fn dictate(plan: &mut Plan, postings: &[Posting]) -> Ruling {
    ensure!((1..=plan.units.len()).contains(&postings.len()), "45.25", "Name the units that move");
    for &Posting(id, hex) in postings {
        let unit = plan.find(id).filter(|unit| muster::is_regular(unit) && unit.hex().is_some_and(|at| at != hex));
        let unit = unit.ok_or_else(|| Refusal::new("45.25", "Only Soviet combat units move, each to another hex"))?;
        let is_soviet = plan.holds(Side::Soviet, hex) && !plan.lines(Side::Soviet).barred.contains(hex);
        ensure!(is_soviet && plan.map.land.contains(hex), "45.25", "The Soviets do not hold {}", plan.map.name(hex));
        limits::may_enter(plan, unit, Side::Soviet, hex).map_err(|bar| bar.at(plan, hex))?;
        limits::may_stand(plan, unit, Side::Soviet, hex)?;
        relocate(plan, id, hex);
    }
    plan.ask(Side::Axis, crate::Question::Peace(Question::Redeploy));
    Ok(())
}

pub(super) fn relocate(plan: &mut Plan, unit: UnitId, hex: Hex) {
    [Mark::Fortified, Mark::Entrained].into_iter().for_each(|mark| plan.mark([unit], mark, false));
    plan.emit(Event::Moved { unit, path: vec![hex], gait: Gait::Deployment, spent: 0 });
}
