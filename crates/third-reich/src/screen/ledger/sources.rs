//! Where the dice of a ground battle come from. Each source is added to the engagement in turn, and is credited with
//! the change in the dice that the rules would then roll.

use engine::screen::{DiceSource, Pools};
use itertools::Itertools;

use crate::{
    Arm,
    combat::{
        engagement::{Cover, Dice, Engagement, Sector},
        force::{Combatant, Force},
    },
    screen::{counters::livery, words},
};

struct Account {
    so_far: Engagement,
    throw: fn(&Engagement) -> Dice,
    sources: Vec<DiceSource>,
}

impl Account {
    /// Opens with the units at their printed strength. `hits_on` is for all but ARM, which do one better.
    fn open(engagement: &Engagement, [force, enemy]: [&Force; 2], hits_on: u8, throw: fn(&Engagement) -> Dice) -> Self {
        let mut so_far = Engagement { edge: Default::default(), leads: Default::default(), ..engagement.clone() };
        for sector in &mut so_far.sectors {
            *sector =
                Sector { hex: sector.hex, facing: sector.facing.clone(), frozen: sector.frozen, ..Sector::default() };
        }
        so_far.defenders.units.iter_mut().for_each(|unit| unit.strength = Cover::default().strength(unit.face));

        let is_mixed = !force.units.iter().map(|unit| unit.nation).all_equal();
        let kinds = force.units.iter().filter(|unit| unit.strength > 0).map(|unit| (unit.nation, unit.face));
        let kinds = kinds.sorted_by_key(|&(nation, face)| (face.arm, u8::MAX - face.strength, nation, face));
        let sources = kinds.dedup_with_count().map(|(count, (nation, face))| {
            let times = if count > 1 { format!("{count} × ") } else { String::new() };
            let tag = if is_mixed { format!("{} ", livery(nation).tag) } else { String::new() };
            let needs = words::roll(hits_on - u8::from(face.arm == Arm::Armour));
            let dice = [(needs, signed(count * usize::from(face.strength)))].into();
            DiceSource { name: format!("{times}{tag}{face}"), rule: "", dice }
        });
        let note = enemy.has_only_divisions().then(|| DiceSource {
            name: "Against divisions alone: +1 to each die".into(),
            rule: "13.73",
            dice: Pools::new(),
        });
        Self { so_far, throw, sources: sources.chain(note).collect() }
    }

    /// Makes a change, and returns the dice that it brings.
    fn gain(&mut self, change: impl FnOnce(&mut Engagement)) -> Pools {
        let before = (self.throw)(&self.so_far);
        change(&mut self.so_far);
        let gains = before.into_iter().zip((self.throw)(&self.so_far)).filter(|(before, after)| before != after);
        gains.map(|((hits_on, before), (_, after))| (words::roll(hits_on), signed(after) - signed(before))).collect()
    }

    fn credit(&mut self, name: impl Into<String>, rule: &'static str, dice: Pools) {
        self.sources.push(DiceSource { name: name.into(), rule, dice });
    }

    /// Adds one kind of support over every hex. Returns its factors and its dice, if there is any.
    fn support(&mut self, engagement: &Engagement, kind: fn(&mut Sector) -> &mut u32) -> Option<(u32, Pools)> {
        let factors = engagement.sectors.iter().map(|sector| *kind(&mut sector.clone())).collect_vec();
        let all = Some(factors.iter().sum()).filter(|&all| all > 0)?;
        let send = |(sector, factors): (&mut Sector, u32)| *kind(sector) = factors;
        Some((all, self.gain(|so_far| so_far.sectors.iter_mut().zip(factors).for_each(send))))
    }

    fn credit_kamikazes(&mut self, engagement: &Engagement, kind: fn(&mut Sector) -> &mut u32) {
        if let Some((factors, dice)) = self.support(engagement, kind) {
            self.credit(format!("{factors} of them as kamikazes"), "3.14", dice);
        }
    }

    fn credit_leaders(&mut self, engagement: &Engagement) {
        let dice = self.gain(|so_far| so_far.leads = engagement.leads);
        if !dice.is_empty() {
            self.credit("Leaders", "28.6", dice);
        }
    }

    /// 9.7: TAC have a row for those that work with ARM, one for the rest, and one for any that add nothing.
    fn credit_tac(&mut self, (factors, mut dice): (u32, Pools), hits_on: u8, rule: &'static str, idle: Idle) {
        let unused = signed(factors) - dice.values().sum::<i32>();
        let plain = dice.remove_entry(&words::roll(hits_on));
        if let Some(&count) = dice.values().next() {
            self.credit(format!("{count} TAC with ARM: blitzkrieg"), "9.7", dice);
        }
        if let Some((needs, count)) = plain {
            self.credit(format!("{count} TAC"), rule, [(needs, count)].into());
        }
        if unused > 0 {
            self.credit(format!("{unused} TAC {}", idle.0), idle.1, Pools::new());
        }
    }
}

/// Why aircraft add no dice, and the rule.
type Idle = (&'static str, &'static str);

pub fn signed(count: impl TryInto<i32>) -> i32 {
    count.try_into().unwrap_or(i32::MAX)
}

pub fn attack(engagement: &Engagement) -> Vec<DiceSource> {
    type Support = (fn(&mut Sector) -> &mut u32, &'static str, &'static str);
    const BOMBERS: [Support; 3] = [
        (|sector| &mut sector.sac, "SAC, two to a die", "11.31"),
        (|sector| &mut sector.cv, "CV, two to a die", "11.31"),
        (|sector| &mut sector.far_sac, "SAC at long range, three to a die", "13.5"),
    ];
    let hits_on = 6 - u8::from(engagement.defenders.has_only_divisions());
    let mut account =
        Account::open(engagement, [&engagement.attackers, &engagement.defenders], hits_on, Engagement::attack_dice);
    if let marines @ 1.. = signed(engagement.attackers.storming()) {
        let dice = [(words::roll(hits_on), -marines), (words::roll(hits_on - 1), marines)];
        account.credit("Marines in an assault", "9.2", dice.into());
    }
    if let Some(tac) = account.support(engagement, |sector| &mut sector.tac) {
        account.credit_tac(tac, hits_on, "11.31", ("over the limit", "11.32"));
    }
    account.credit_kamikazes(engagement, |sector| &mut sector.kamikazes);
    for (kind, name, rule) in BOMBERS {
        if let Some((factors, dice)) = account.support(engagement, kind) {
            account.credit(format!("{factors} {name}"), rule, dice);
        }
    }
    if let Some((guns, dice)) = account.support(engagement, |sector| &mut sector.guns) {
        let limited = if engagement.gunfire() < guns { ", at their limit" } else { "" };
        account.credit(format!("Ships' guns{limited}"), "10.25", dice);
    }
    let sharpened = account.gain(|so_far| so_far.edge = engagement.edge);
    if !sharpened.is_empty() {
        account.credit("Secret weapons", "3.14", sharpened);
    }
    account.credit_leaders(engagement);
    account.sources
}

pub fn defence(engagement: &Engagement) -> Vec<DiceSource> {
    type Feature = (fn(&mut Cover) -> &mut bool, &'static str, &'static str);
    // 9.82: what doubles comes first.
    const FEATURES: [Feature; 5] = [
        (|cover| &mut cover.mountain, "Mountain", "doubled"),
        (|cover| &mut cover.fortress, "Fortress", "doubled"),
        (|cover| &mut cover.swamp, "Swamp", "+1 each"),
        (|cover| &mut cover.objective, "Objective", "+1 each"),
        (|cover| &mut cover.river, "River or strait", "+1 each"),
    ];
    let hits_on = 5 - u8::from(engagement.attackers.has_only_divisions());
    let mut account =
        Account::open(engagement, [&engagement.defenders, &engagement.attackers], hits_on, Engagement::defence_dice);
    for sector in &engagement.sectors {
        let place = sector.hex.filter(|_| engagement.sectors.len() > 1).map(|hex| format!(" at {hex}"));
        let is_there = |unit: &&mut Combatant| sector.hex.is_none_or(|hex| hex == unit.hex);
        let mut cover = Cover::default();
        for (feature, name, effect) in FEATURES.into_iter().filter(|(feature, ..)| *feature(&mut { sector.cover })) {
            *feature(&mut cover) = true;
            let dice = account.gain(|so_far| {
                let units = so_far.defenders.units.iter_mut().filter(is_there);
                units.for_each(|unit| unit.strength = cover.strength(unit.face));
            });
            let has_climbers = engagement.defenders.units.iter().any(|unit| unit.face.arm == Arm::Mountain);
            let effect = if name == "Mountain" && has_climbers { "doubled, and MTN tripled" } else { effect };
            account.credit(format!("{name}{}: {effect}", place.as_deref().unwrap_or_default()), "9.8", dice);
        }
    }
    if let Some(tac) = account.support(engagement, |sector| &mut sector.defending_tac) {
        let is_frozen = engagement.sectors.iter().any(|sector| sector.frozen && sector.defending_tac > 0);
        let idle = if is_frozen { ("frozen or over the limit", "22.44") } else { ("over the limit", "11.42") };
        account.credit_tac(tac, hits_on, "11.41", idle);
    }
    account.credit_kamikazes(engagement, |sector| &mut sector.defending_kamikazes);
    account.credit_leaders(engagement);
    account.sources
}
