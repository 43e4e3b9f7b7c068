//! Who may share a hex, and how many (8.4, 5.21, 5.25, 26.1).

use engine::{Refusal, ensure};
use geography::{Hex, PerHex};

use crate::{
    Arm,
    Nation::{self, Ussr},
    Situation, Unit, UnitId,
};

/// Stacks are counted in divisions, of which two make a unit.
const UNIT: u8 = 2;
const LIMIT: u8 = 2 * UNIT;

/// A unit, as far as the limit cares.
#[derive(Clone, Copy)]
pub struct Bulk(Arm, u8);

impl From<Arm> for Bulk {
    fn from(arm: Arm) -> Self {
        Self(arm, UNIT)
    }
}

impl From<&Unit> for Bulk {
    fn from(unit: &Unit) -> Self {
        Self(unit.arm(), if unit.division { 1 } else { UNIT })
    }
}

/// The units of a hex. No further unit brings a stack back within the limit.
#[derive(Clone, Copy, Default)]
pub struct Stack {
    all: u8,
    hq: u8,
    para: u8,
}

impl Stack {
    #[must_use]
    pub fn with(self, unit: impl Into<Bulk>) -> Self {
        let Bulk(arm, size) = unit.into();
        let own_place = |taken: u8, wanted| if arm == wanted { (taken + size).min(UNIT) } else { taken };
        Self {
            all: self.all.saturating_add(size),
            hq: own_place(self.hq, Arm::Hq),
            para: own_place(self.para, Arm::Para),
        }
    }

    /// 8.4: two units, besides one HQ and one PARA.
    pub fn is_over_limit(self) -> bool {
        self.all > LIMIT + self.hq + self.para
    }
}

impl<T: Into<Bulk>> FromIterator<T> for Stack {
    fn from_iter<I: IntoIterator<Item = T>>(units: I) -> Self {
        units.into_iter().fold(Self::default(), Self::with)
    }
}

pub fn is_over_limit(units: impl IntoIterator<Item = impl Into<Bulk>>) -> bool {
    Stack::from_iter(units).is_over_limit()
}

/// 7.4, 13.81: the boxes that hold any number.
pub fn is_unlimited(now: &Situation, hex: Hex) -> bool {
    now.map.is_depot(hex) || now.map.is_australian_box(hex)
}

/// The stack in each hex, whoever's units are in it.
pub fn survey(now: &Situation) -> PerHex<Stack> {
    let mut stacks = PerHex::<Stack>::new(now.map.grid);
    for (_, unit, hex) in now.fielded().filter(|&(.., hex)| !is_unlimited(now, hex)) {
        stacks.set(hex, stacks.get(hex).with(unit));
    }
    stacks
}

/// Whether the hex would be overstacked with these units in it. Enemies under an airdrop do not count.
pub fn would_overstack(now: &Situation, units: &[UnitId], hex: Hex) -> bool {
    if is_unlimited(now, hex) {
        return false;
    }
    let arriving = units.iter().map(|&unit| now.unit(unit));
    if now.troops(hex).is_empty() {
        return is_over_limit(arriving);
    }
    let enemies = units.first().map(|&unit| now.enemies(now.unit(unit).nation)).unwrap_or_default();
    let staying = now.units_in(hex).filter(|(id, unit)| !units.contains(id) && !enemies.contains(unit.nation));
    is_over_limit(staying.map(|(_, unit)| unit).chain(arriving))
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
            let is_german = [nation, other].contains(&Nation::WestGermany);
            let reason = "German ground units never share a hex with British or French ones";
            ensure!(!is_german || Situation::cooperate(nation, other), "28.12", "{reason}");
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
