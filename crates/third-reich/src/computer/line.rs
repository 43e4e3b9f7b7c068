//! One side's ground units as they might stand, and how good that would be.

use geography::{Hex, PerHex};

use super::{
    area::Area,
    survey::Survey,
    trooper::{Trooper, chance},
};
use crate::{Arm, Chit, Situation, UnitId, land::stacking};

// Of each pair, the first holds once the enemy has no chit left to be drawn, and the second until then.
/// The shares of its worth that are written off for a hex which the foe can walk into, or reach by exploiting.
const EXPOSED: [f32; 2] = [0.32, 0.52];
const BEHIND_A_BREACH: f32 = 0.06;
/// The foe cannot make every attack that is open to him.
const ATTACKED: f32 = 0.17;
/// The shares of its value that count for a unit which is out of supply, or could be put out of it, and for an
/// enemy's that is cut off.
const CUT_OFF: f32 = 0.55;
const OUTFLANKED: [f32; 2] = [0.06, 0.1];
const TRAPPED: [f32; 2] = [0.9, 0.5];
/// 19.1: what it is worth to stand at the gates of Paris when the turn ends.
const SIEGE: f32 = 25.0;
/// 9.33: an HQ that is caught alone is lost, and its chit with it.
const CAUGHT: f32 = 12.0;
/// What it is worth to have an HQ whose offensive takes in a siege.
const DIRECTING: f32 = 16.0;
/// The share of any danger that the easy level heeds.
const EASY_CARE: f32 = 0.3;

/// The units in a hex. While a plan is being made it may hold more than the rules allow.
type Stack = [Option<UnitId>; 6];

#[derive(Clone)]
pub struct Line<'a> {
    survey: &'a Survey<'a>,
    /// Nothing outside it is weighed.
    arena: Area,
    stacks: PerHex<Stack>,
    /// Where any unit but an HQ stands.
    troops: Area,
    armour: Area,
    hqs: Area,
    /// How many of the planned paths run through each hostile hex.
    crossings: PerHex<u8>,
    taken: Area,
    /// The hexes from which the enemy is supposed to have been driven.
    pub cleared: Area,
    /// The pull on all units, and the worth of what they take.
    progress: f32,
}

impl<'a> Line<'a> {
    pub fn new(survey: &'a Survey<'a>, arena: Area) -> Self {
        let (grid, none) = (survey.now.map.grid, Area::NONE);
        let (stacks, crossings) = (PerHex::new(grid), PerHex::new(grid));
        let mut line = Self {
            survey,
            arena,
            stacks,
            crossings,
            troops: none,
            armour: none,
            hqs: none,
            taken: none,
            cleared: none,
            progress: 0.0,
        };
        let own = survey.now.fielded().filter(|(_, unit, _)| survey.aims.friends.contains(unit.nation));
        own.for_each(|(unit, _, hex)| line.put(unit, &[hex]));
        line.progress = 0.0;
        line
    }

    pub fn troops(&self) -> Area {
        self.troops
    }

    pub fn units_in(&self, hex: Hex) -> impl Iterator<Item = UnitId> + Clone + use<> {
        self.stacks.get(hex).into_iter().flatten()
    }

    fn troopers_in(&self, hex: Hex) -> impl Iterator<Item = Trooper> + Clone {
        self.units_in(hex).map(|unit| self.survey.trooper(unit))
    }

    /// 8.4: whether a unit could join those of the units in a hex that `stay`.
    pub fn has_room(&self, unit: UnitId, hex: Hex, stay: impl Fn(UnitId) -> bool) -> bool {
        let others = self.units_in(hex).filter(|&other| other != unit && stay(other)).map(|it| self.survey.trooper(it));
        let newcomer = self.survey.trooper(unit);
        let mixes = |other: Trooper| {
            other.nation == newcomer.nation
                || Situation::cooperate(other.nation, newcomer.nation)
                    && stacking::check_neighbours(self.survey.now, other.nation, newcomer.nation).is_ok()
        };
        !stacking::is_over_limit(others.clone().chain([newcomer]).map(|it| it.face.arm)) && others.clone().all(mixes)
    }

    /// Puts a unit at the end of a path, and takes the hexes on the way.
    pub fn put(&mut self, unit: UnitId, path: &[Hex]) {
        self.shift(unit, path, true);
    }

    pub fn lift(&mut self, unit: UnitId, path: &[Hex]) {
        self.shift(unit, path, false);
    }

    fn shift(&mut self, unit: UnitId, path: &[Hex], arrives: bool) {
        let (survey, sign) = (self.survey, if arrives { 1.0 } else { -1.0 });
        let Some(&end) = path.last().filter(|&&end| survey.land.contains(end)) else { return };
        let mut stack = self.stacks.get(end);
        let (was, becomes) = if arrives { (None, Some(unit)) } else { (Some(unit), None) };
        if let Some(place) = stack.iter_mut().find(|place| **place == was) {
            *place = becomes;
        }
        self.stacks.set(end, stack);
        let arms = stack.iter().flatten().map(|&it| survey.trooper(it).face.arm);
        self.troops.set(end, arms.clone().any(|arm| arm != Arm::Hq));
        self.armour.set(end, arms.clone().any(|arm| arm == Arm::Armour));
        self.hqs.set(end, arms.clone().any(|arm| arm == Arm::Hq));
        self.progress += sign * survey.pull().on(survey.trooper(unit), end);
        for &hex in path.iter().filter(|&&hex| survey.hostile.contains(hex)) {
            let crossings = self.crossings.get(hex).saturating_add_signed(if arrives { 1 } else { -1 });
            self.crossings.set(hex, crossings);
            if self.taken.contains(hex) != (crossings > 0) {
                self.taken.set(hex, crossings > 0);
                self.progress += sign * survey.worth.get(hex);
            }
        }
    }

    /// The score with a unit, now lifted, at the end of a path.
    pub fn score_with(&mut self, unit: UnitId, path: &[Hex]) -> f32 {
        let progress = self.progress;
        self.put(unit, path);
        let score = self.score();
        self.lift(unit, path);
        self.progress = progress;
        score + path.last().map_or(0.0, |&end| self.command(unit, end))
    }

    /// A quick guess at the same, to tell which paths deserve a closer look. `reach` is the foe's without the unit.
    pub fn glance(&self, unit: UnitId, path: &[Hex], reach: &Area) -> f32 {
        let (survey, Some(&end)) = (self.survey, path.last()) else { return 0.0 };
        let prizes = path.iter().filter(|&&hex| survey.hostile.contains(hex) && !self.taken.contains(hex));
        let is_at_the_front = reach.contains(end) || end.neighbours().iter().any(|&next| reach.contains(next));
        if survey.trooper(unit).is(Arm::Hq) {
            let peril = if is_at_the_front && !self.troops.contains(end) { CAUGHT * survey.alarm(end) } else { 0.0 };
            return survey.pull().on(survey.trooper(unit), end) + self.command(unit, end) - peril;
        }
        let post = survey.posts.iter().find(|&&(post, _)| post == end && !self.troops.contains(end));
        survey.pull().on(survey.trooper(unit), end)
            + prizes.map(|&hex| survey.worth.get(hex)).sum::<f32>()
            + if is_at_the_front { survey.alarm(end) * (1.5 + 0.4 * survey.worth.get(end)) } else { 0.0 }
            + post.map_or(0.0, |&(_, value)| value / 2.0)
            + if survey.gates.contains(end) { SIEGE / 2.0 } else { 0.0 }
    }

    /// 4.1: what an HQ in a hex would add to the troops that can be sent into battle. It is 0 for any other unit.
    pub fn command(&self, hq: UnitId, hex: Hex) -> f32 {
        let (survey, radius) = (self.survey, Chit::Hq(hq).radius().unwrap_or(0));
        if !survey.trooper(hq).is(Arm::Hq) {
            return 0.0;
        }
        let is_other_hq = |unit| unit != hq && survey.trooper(unit).is(Arm::Hq);
        let others: Vec<Hex> = self.hqs.hexes().filter(|&at| self.units_in(at).any(is_other_hq)).collect();
        let commanded = self.troops.hexes().filter(|at| at.distance(hex) <= radius.into()).map(|at| {
            let rivals = others.iter().filter(|other| other.distance(at) <= radius.into()).count();
            let obeys = |it: &Trooper| it.can_attack() && Situation::cooperate(it.nation, survey.trooper(hq).nation);
            let might: f32 = self.troopers_in(at).filter(obeys).map(Trooper::might).sum();
            might * if survey.armoured_reach.contains(at) { 1.0 } else { 0.7 } / (1 + 2 * rivals) as f32
        });
        let directs = |at: Hex, siege: Hex| at.distance(siege) <= radius.into();
        let is_needed = |&siege: &Hex| directs(hex, siege) && !others.iter().any(|&other| directs(other, siege));
        0.2 * commanded.sum::<f32>() + if survey.sieges().iter().any(is_needed) { DIRECTING } else { 0.0 }
    }

    /// What it is worth for a unit, now lifted, to come nearer than any other to a prize that is weakly held.
    pub fn lure(&self, unit: UnitId) -> impl Fn(Hex) -> f32 + use<'a> {
        let (survey, trooper) = (self.survey, self.survey.trooper(unit));
        let open = survey.pull().baits.iter().filter(|&&bait| trooper.can_attack() && !self.taken.contains(bait));
        let nearest = |bait: Hex| self.troops.hexes().map(|hex| hex.distance(bait)).fold(12, u32::min);
        let baits: Vec<_> = open.map(|&bait| (bait, nearest(bait))).collect();
        move |hex| {
            let gain = |&(bait, nearest): &(Hex, u32)| {
                survey.worth.get(bait).min(25.0) * nearest.saturating_sub(hex.distance(bait)) as f32
            };
            0.06 * f32::from(trooper.face.movement) * baits.iter().map(gain).fold(0.0, f32::max)
        }
    }

    /// 8.1, 8.5: where the foes could march in one impulse.
    pub fn reach(&self) -> Area {
        let survey = self.survey;
        let (open, slow_going) = (survey.open - self.troops, self.zones(&self.armour) | survey.rough);
        let (mut reach, mut before) = (survey.fast - self.cleared, Area::NONE);
        for step in 0..5 {
            if step == 2 {
                reach = reach | (survey.slow - self.cleared);
            }
            let marching = reach - (slow_going - before);
            (before, reach) = (reach, reach | survey.roads.beside(&marching) & open);
        }
        reach - self.troops
    }

    fn zones(&self, armour: &Area) -> Area {
        self.survey.roads.beside(armour) & self.survey.thawed
    }

    pub fn score(&self) -> f32 {
        let reach = self.reach();
        let garrison = |&(hex, value): &(Hex, f32)| {
            let strength: f32 = self.troopers_in(hex).map(Trooper::strength).sum();
            value * strength / (strength + 0.7)
        };
        let posts: f32 = self.survey.posts.iter().filter(|(hex, _)| self.troops.contains(*hex)).map(garrison).sum();
        let siege = if (self.troops & self.survey.gates).is_empty() { 0.0 } else { SIEGE };
        let care = if self.survey.is_strong { 1.0 } else { EASY_CARE };
        self.progress + posts + siege - care * self.danger(&reach) + self.supply(&reach)
    }

    /// What stands to be lost in the foes' next impulse.
    fn danger(&self, reach: &Area) -> f32 {
        let survey = self.survey;
        let (mut danger, mut breaches) = (0.0, *reach & survey.armoured_reach);
        for hex in (survey.roads.beside(reach) & self.troops & self.arena).hexes() {
            let (mut faces, mut river) = (0, true);
            for from in survey.now.map.by_land(hex).filter(|&from| reach.contains(from)) {
                (faces, river) = (faces + 1, river && survey.is_crossing(from, hex));
            }
            let cover = survey.cover(hex, river);
            let (toughness, steps) =
                self.troopers_in(hex).fold((0.0, 0.0), |(all, steps), it| (all + it.toughness(cover), steps + it.step));
            let falls = chance(survey.threat(hex)[faces.clamp(1, 3) - 1], toughness);
            danger += ATTACKED
                * survey.caution(hex)
                * survey.alarm(hex)
                * falls
                * (1.8 * survey.worth.get(hex) + 1.0 + 0.5 * steps);
            breaches.set(hex, falls > 0.5 && survey.armoured_reach.contains(hex));
        }
        let held = ((survey.own | self.taken) & self.arena) - self.troops;
        let stake = |area: Area| {
            (area & held)
                .hexes()
                .map(|hex| survey.alarm(hex) * survey.caution(hex).sqrt() * survey.worth.get(hex))
                .sum::<f32>()
        };
        let behind = survey.roads.within(breaches, survey.armoured_reach - self.troops, 2 * u8::from(survey.is_strong));
        // An HQ is attacked from the next hex, so it is in danger one hex beyond the foe's reach.
        let caught = (self.hqs - self.troops).hexes().map(|hex| match () {
            () if survey.now.map.by_land(hex).any(|from| reach.contains(from)) => CAUGHT * survey.alarm(hex),
            () if behind.contains(hex) => 0.25 * CAUGHT * survey.alarm(hex),
            () => 0.0,
        });
        danger
            + caught.sum::<f32>()
            + EXPOSED[usize::from(survey.foe_may_move)] * stake(*reach)
            + BEHIND_A_BREACH * stake(behind - *reach)
    }

    /// 12.1: the enemy's units that would be cut off, less our own.
    fn supply(&self, reach: &Area) -> f32 {
        let (survey, [own_sources, enemy_sources]) = (self.survey, self.survey.sources);
        let (roads, enemy) = (&survey.roads, survey.enemy_troops - self.cleared);
        let (ours, theirs) = ((self.troops & self.arena) - survey.fortresses, (enemy & self.arena) - survey.fortresses);
        let value = |area: Area| area.hexes().flat_map(|hex| self.troopers_in(hex)).map(|it| it.value).sum::<f32>();
        let open = survey.ways - enemy - (self.zones(&(survey.enemy_armour - self.cleared)) - self.troops);
        let cut_off = roads.cut_off(own_sources, open, ours);
        if !survey.is_strong {
            return -CUT_OFF * value(cut_off);
        }
        let outflanked = roads.cut_off(own_sources, open - (*reach & survey.alarmed), ours - cut_off);
        let open = survey.ways - self.troops - (self.zones(&self.armour) - enemy);
        let pockets = roads.cut_off(enemy_sources - self.taken, open, theirs);
        let trapped: f32 = pockets.hexes().flat_map(|hex| survey.enemies_in(hex)).map(|it| it.value).sum();
        let [trap, flank] = [TRAPPED, OUTFLANKED].map(|shares| shares[usize::from(survey.foe_may_move)]);
        trap * trapped - CUT_OFF * value(cut_off) - flank * value(outflanked)
    }
}
