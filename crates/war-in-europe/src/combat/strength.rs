//! What units are worth in a fight (12.4).

use crate::{
    Arm, Fort, Hex, Mark, Phase, Side, Situation, Unit, campaign::peace, map::Feature, places::LIEGE, zones::is_solid,
};

/// Strengths are counted in these parts of a point, so that halving never loses a fraction.
pub const WHOLE: u32 = 256;

/// A strength, and why it is not the printed one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Strength {
    pub total: u32,
    /// Each has its rule, and a few words.
    pub reasons: Vec<(&'static str, &'static str)>,
}

impl Strength {
    fn printed(points: u8) -> Self {
        Self { total: u32::from(points) * WHOLE, reasons: Vec::new() }
    }

    fn note(&mut self, rule: &'static str, reason: &'static str) {
        if !self.reasons.contains(&(rule, reason)) {
            self.reasons.push((rule, reason));
        }
    }

    fn halved(mut self, applies: bool, rule: &'static str, reason: &'static str) -> Self {
        if applies {
            self.total /= 2;
            self.note(rule, reason);
        }
        self
    }

    fn times(mut self, factor: u32, rule: &'static str, reason: &'static str) -> Self {
        if factor > 1 {
            self.total *= factor;
            self.note(rule, reason);
        }
        self
    }

    pub fn add(&mut self, other: Self) {
        self.total += other.total;
        other.reasons.into_iter().for_each(|(rule, reason)| self.note(rule, reason));
    }
}

/// Where an attack on a hex comes from.
pub struct Approach<'a> {
    pub from: &'a [Hex],
    pub by_air: bool,
}

/// One of the phasing player's units, attacking from a hex.
pub fn attack(now: &Situation, unit: &Unit, from: Hex, targets: &[Hex], is_supplied: bool) -> Strength {
    let is_mechanized = unit.arm().is_mechanized();
    let any = |holds: &dyn Fn(Hex) -> bool| targets.iter().any(|&hex| holds(hex));
    let is_wet = |hex| [Feature::River, Feature::Crossing].into_iter().any(|it| now.map.has_between(from, hex, it));
    let is_close = |hex| now.charts.ground(now.map.site(hex).terrain).hinders_armour;
    let has_guns = |hex| defenders(now, hex).any(|unit| unit.arm() == Arm::AntiTank);
    Strength::printed(unit.face().attack)
        .halved(!is_supplied, "14.21", "Unsupplied attackers are halved")
        .halved(unit.is(Mark::Landing), "7.33", "Landing units are halved")
        .halved(unit.is(Mark::Landing) && is_mechanized, "7.33", "Mechanized units that land are halved again")
        .halved(unit.is(Mark::Dropping), "8.29", "Paratroops are halved")
        .halved(unit.arm() != Arm::Artillery && any(&is_wet), "5.76", "Attackers across water are halved")
        .halved(is_mechanized && any(&is_close), "12.41", "The terrain halves mechanized units")
        .halved(
            is_mechanized && now.effects(from, unit.nation()).hinders_armour,
            "12.44",
            "The weather halves mechanized units",
        )
        .halved(is_mechanized && any(&has_guns), "20.2", "Anti-tank guns halve mechanized units")
}

/// 11.21, 49.17: all that an attack by the phasing player would strike in a hex. Cadres count only when alone.
pub fn defenders<'a>(now: &'a Situation, hex: Hex) -> impl Iterator<Item = &'a Unit> + 'a {
    let is_foe = |unit: &&Unit| now.owner(unit).is_none_or(|owner| peace::is_foe(now, now.player, owner, unit));
    let is_held = now.lines(now.player).hostile.contains(hex);
    let has_risen = now.stack(hex).filter(is_foe).any(|unit| unit.arm() == Arm::Guerrilla);
    now.stack(hex).filter(is_foe).filter(move |unit| match unit.arm() {
        // 49.28
        Arm::Guerrilla => true,
        Arm::Cadre => !is_held && !has_risen,
        _ => is_held && is_solid(now, unit),
    })
}

pub fn defence(now: &Situation, hex: Hex, approach: &Approach, is_supplied: impl Fn(&Unit) -> bool) -> Strength {
    // 12.62: a unit that has retreated adds nothing to a second battle. An overrun must still beat it (5.71).
    let counts = |unit: &&Unit| now.phase != Phase::Combat || !unit.is(Mark::Retreated);
    let units: Vec<_> = defenders(now, hex).filter(counts).collect();
    let printed = |unit: &Unit| {
        Strength::printed(unit.face().defence).halved(!is_supplied(unit), "14.21", "Unsupplied defenders are halved")
    };
    let dug_in = units.iter().max_by_key(|unit| printed(unit).total * (shelter(now, hex, unit, &units).0 - 1));
    let terrain = now.charts.ground(now.map.site(hex).terrain).defence;
    let mut strength = Strength::default();
    for unit in &units {
        let (factor, rule) = if dug_in == Some(unit) { shelter(now, hex, unit, &units) } else { (1, "") };
        strength.add(
            printed(unit)
                .times(
                    factor,
                    rule,
                    if factor == 2 {
                        "A fortified unit doubles one infantry unit"
                    } else {
                        "The fortress triples one infantry unit"
                    },
                )
                .times(terrain.into(), "12.41", "The terrain multiplies the defence")
                .halved(unit.is(Mark::Entrained), "6.36", "Entrained units are halved"),
        );
    }
    if now.fort(hex) == Some(Fort::WestWall) && units.iter().any(|unit| now.owner(unit) == Some(Side::Axis)) {
        strength.add(Strength { total: 2 * WHOLE, reasons: vec![("16.21", "The West Wall adds 2")] });
    }
    if let points @ 1.. = intrinsic(now, hex, approach) {
        strength.add(Strength {
            total: points * WHOLE,
            reasons: vec![("16.11", "The Maginot fort adds its own strength")],
        });
    }
    strength
}

/// What the works in a hex would multiply this unit by, if it were the one that they shelter.
fn shelter(now: &Situation, hex: Hex, unit: &Unit, stack: &[&Unit]) -> (u32, &'static str) {
    let is_beside_fortified = || stack.iter().any(|it| it.is(Mark::Fortified) && it.nation() == unit.nation());
    match now.fort(hex) {
        _ if !unit.arm().is_infantry() || unit.is(Mark::Fortified) => (1, ""),
        Some(Fort::Redoubt) => (3, "16.3"),
        Some(Fort::Tobruk) => (3, "16.4"),
        _ if now.forts.get(&hex) == Some(&None) && now.owner(unit) == Some(Side::Axis) => (3, "16.51"),
        _ if is_beside_fortified() => (2, "19.0"),
        _ => (1, ""),
    }
}

pub fn is_enemy_maginot(now: &Situation, hex: Hex) -> bool {
    now.fort(hex) == Some(Fort::Maginot) && !now.holds(now.player, hex)
}

/// 16.11, 16.16: a Maginot hex's own strength, in points.
pub fn intrinsic(now: &Situation, hex: Hex, approach: &Approach) -> u32 {
    let Some(fort) = now.map.forts.iter().filter(|_| is_enemy_maginot(now, hex)).find(|fort| fort.hex == hex) else {
        return 0;
    };
    let is_frontal = !approach.by_air && approach.from.iter().all(|from| fort.front.contains(from));
    let is_manned = defenders(now, hex).next().is_some();
    if approach.by_air && hex == LIEGE { 0 } else { 5 << (u32::from(is_frontal) + u32::from(is_manned)) }
}
