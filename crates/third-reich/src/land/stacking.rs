//! Who may share a hex, and how many (8.4, 5.21, 5.25, 26.1).

use engine::{Refusal, ensure};
use geography::{Hex, PerHex};

use crate::{
    Arm,
    Nation::{self, Ussr},
    Situation, UnitId,
};

const LIMIT: u8 = 2;

/// The units of a hex, as far as the limit cares. No further unit brings a stack back within it.
#[derive(Clone, Copy, Default)]
pub struct Stack {
    count: u8,
    hq: bool,
    para: bool,
}

impl Stack {
    #[must_use]
    pub fn with(self, arm: Arm) -> Self {
        Self { count: self.count.saturating_add(1), hq: self.hq || arm == Arm::Hq, para: self.para || arm == Arm::Para }
    }

    /// 8.4: two units, besides one HQ and one PARA.
    pub fn is_over_limit(self) -> bool {
        self.count > LIMIT + u8::from(self.hq) + u8::from(self.para)
    }
}

impl FromIterator<Arm> for Stack {
    fn from_iter<I: IntoIterator<Item = Arm>>(arms: I) -> Self {
        arms.into_iter().fold(Self::default(), Self::with)
    }
}

pub fn is_over_limit(arms: impl IntoIterator<Item = Arm>) -> bool {
    Stack::from_iter(arms).is_over_limit()
}

/// The stack in each hex, whoever's units are in it.
pub fn survey(now: &Situation) -> PerHex<Stack> {
    let mut stacks = PerHex::<Stack>::new(now.map.grid);
    for (_, unit, hex) in now.fielded() {
        stacks.set(hex, stacks.get(hex).with(unit.arm()));
    }
    stacks
}

/// Whether the hex would be overstacked with these units in it. Enemies under an airdrop do not count.
pub fn would_overstack(now: &Situation, units: &[UnitId], hex: Hex) -> bool {
    if now.map.is_us_box(hex) {
        return false;
    }
    let arriving = units.iter().map(|&unit| now.unit(unit));
    if now.troops(hex).is_empty() {
        return is_over_limit(arriving.map(|unit| unit.arm()));
    }
    let enemies = units.first().map(|&unit| now.enemies(now.unit(unit).nation)).unwrap_or_default();
    let staying = now.units_in(hex).filter(|(id, unit)| !units.contains(id) && !enemies.contains(unit.nation));
    is_over_limit(staying.map(|(_, unit)| unit).chain(arriving).map(|unit| unit.arm()))
}

/// Checks that ground units may end a move in a hex, in number and in company.
pub fn check_room(now: &Situation, units: &[UnitId], hex: Hex) -> Result<(), Refusal> {
    ensure!(!would_overstack(now, units, hex), "8.4", "A hex holds two ground units, besides one HQ and one PARA");
    check_company(now, units, hex)
}

pub fn check_company(now: &Situation, units: &[UnitId], hex: Hex) -> Result<(), Refusal> {
    let on_the_ground = units.iter().fold(now.troops(hex), |nations, &unit| nations | now.unit(unit).nation);
    for nation in units.iter().map(|&unit| now.unit(unit).nation) {
        for other in on_the_ground.without(now.enemies(nation) | nation).iter() {
            check_neighbours(now, nation, other)?;
            ensure!(Situation::cooperate(nation, other), "5.21", "British and French ground units never share a hex");
        }
        now.aircraft(hex)
            .without(now.enemies(nation))
            .iter()
            .try_for_each(|other| check_neighbours(now, nation, other))?;
    }
    Ok(())
}

/// The bans that cover aircraft as well as ground units.
pub fn check_neighbours(now: &Situation, one: Nation, other: Nation) -> Result<(), Refusal> {
    ensure!((one == Ussr) == (other == Ussr), "5.25", "Soviet units never share a hex with another nation's");
    let shuns =
        |one, other| now.charts.of(one).abroad.as_ref().is_some_and(|abroad| abroad.never_stacks_with.contains(other));
    ensure!(!shuns(one, other) && !shuns(other, one), "26.1", "The units of {one} and {other} never share a hex");
    Ok(())
}
