//! The terms on which each neutral with an army enters the war, and leaves it (41.1, 42, 43, 46, 47).

use crate::{
    Arm, Counter, Country, Date, Hex, Nation,
    Nation::*,
    Side::{self, Allies, Axis, Soviet},
    Size,
    places::*,
};

pub struct Charter {
    pub nation: Nation,
    /// 42.0, 43.0: the side to which it gives way, if that side invades it.
    pub leaning: Option<Side>,
    /// 41.1: who controls it against the Axis, and against the Soviets. Against the Allies it is the Axis.
    pub against: [Side; 2],
    /// 36.6: what its violation costs the Axis, and what the Axis gains if another side violates it.
    pub stakes: [i16; 2],
    /// 36.0 B: the total at which the Axis may have it join, and the date from which it may.
    pub joins: Option<(u16, Date)>,
    /// It deserts the Axis below this total.
    pub deserts: u16,
    /// The supply centres of an armed neutral. One that has none is always in supply (14.34).
    pub centres: &'static [Hex],
    pub falls: Fall,
    /// 47.0: its war deployment.
    pub reserves: &'static [(usize, Counter)],
}

/// When an armed neutral surrenders.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fall {
    /// It has a rule of the standard game.
    AsUsual,
    /// The enemy stands in all of these.
    Cities(&'static [Hex]),
    /// It has no unit left at home.
    Army,
    Ports,
}

const ANY_TIME: Date = Date::new(1, 1, 39);

const fn infantry(nation: Nation, strength: u8) -> Counter {
    Counter::division(nation, Arm::Infantry, (strength, 4), None)
}

const fn cavalry(nation: Nation, size: Size) -> Counter {
    Counter { size, ..Counter::division(nation, Arm::Cavalry, (1, 3), None) }
}

const fn armed(nation: Nation, against: [Side; 2], falls: Fall) -> Charter {
    Charter {
        nation,
        leaning: None,
        against,
        stakes: [-2, 5],
        joins: None,
        deserts: 0,
        centres: &[],
        falls,
        reserves: &[],
    }
}

const fn pro_axis(nation: Nation, points: u16, from: Date) -> Charter {
    Charter { leaning: Some(Axis), joins: Some((points, from)), ..armed(nation, [Allies, Axis], Fall::AsUsual) }
}

const fn pro_allied(nation: Nation) -> Charter {
    Charter { leaning: Some(Allies), ..armed(nation, [Allies, Allies], Fall::AsUsual) }
}

pub static CHARTERS: [Charter; 16] = [
    Charter { stakes: [-5, 10], ..pro_axis(Italian, 50, ANY_TIME) },
    Charter { deserts: 25, ..pro_axis(Hungarian, 55, Date::new(1, 9, 40)) },
    Charter { deserts: 30, ..pro_axis(Rumanian, 60, Date::new(1, 10, 40)) },
    pro_axis(Bulgarian, 60, Date::new(1, 10, 40)),
    Charter { stakes: [-3, 5], joins: Some((90, ANY_TIME)), ..armed(Finnish, [Soviet, Axis], Fall::AsUsual) },
    pro_allied(Dutch),
    pro_allied(Belgian),
    Charter {
        centres: &[OSLO],
        reserves: &[(NORWEGIAN_DEPOTS.len(), infantry(Norwegian, 3))],
        ..armed(Norwegian, [Allies, Axis], Fall::Ports)
    },
    Charter {
        centres: &[ATHENS, SALONIKA],
        reserves: &[(9, infantry(Greek, 3)), (2, cavalry(Greek, Size::Division))],
        ..armed(Greek, [Allies, Axis], Fall::Cities(&[ATHENS, SALONIKA]))
    },
    armed(Yugoslav, [Soviet, Axis], Fall::Cities(&[ZAGREB, BELGRADE])),
    Charter {
        stakes: [-10, 10],
        joins: Some((75, ANY_TIME)),
        centres: &[ANKARA],
        ..armed(Turkish, [Allies, Axis], Fall::Army)
    },
    Charter {
        stakes: [-10, 10],
        joins: Some((75, ANY_TIME)),
        centres: &[MADRID],
        ..armed(Spanish, [Allies, Allies], Fall::Cities(&[MADRID]))
    },
    Charter {
        stakes: [-20, 20],
        joins: Some((70, ANY_TIME)),
        centres: &[STOCKHOLM],
        reserves: &[(5, infantry(Swedish, 4)), (3, cavalry(Swedish, Size::Brigade))],
        ..armed(Swedish, [Allies, Axis], Fall::Army)
    },
    Charter { reserves: &[(2, infantry(Irish, 2))], ..armed(Irish, [Allies, Allies], Fall::Cities(&[DUBLIN])) },
    Charter {
        reserves: &[(2, infantry(Portuguese, 1)), (1, cavalry(Portuguese, Size::Brigade))],
        ..armed(Portuguese, [Allies, Allies], Fall::Cities(&[LISBON]))
    },
    Charter { stakes: [-20, 20], ..armed(Swiss, [Allies, Allies], Fall::Army) },
];

/// 47.12: Oslo, Narvik, Stavanger, Trondheim and Bergen.
pub const NORWEGIAN_DEPOTS: [Hex; 5] =
    [OSLO, Hex::named("F2908"), Hex::named("B5222"), Hex::named("F0916"), Hex::named("B5518")];

impl Charter {
    pub fn of(nation: Nation) -> Option<&'static Self> {
        CHARTERS.iter().find(|charter| charter.nation == nation)
    }

    pub fn of_country(country: Country) -> Option<&'static Self> {
        CHARTERS.iter().find(|charter| charter.nation.home() == Some(country))
    }
}
