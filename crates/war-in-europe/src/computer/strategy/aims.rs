//! What a side wants in each theatre, as it follows from the position.

use itertools::Itertools;
use strum::{EnumCount, IntoEnumIterator};

use super::{
    allies, axis,
    theatre::{Balance, Theatre},
};
use crate::{
    Country, Hex, Nation, Side, Situation, Weather,
    places::{BUCHAREST, BUDAPEST, WARSAW},
};

/// An offensive is begun only with so many weeks of clear weather ahead.
const SEASON: u16 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Posture {
    /// It gathers on its own side of the border, and strikes no blow.
    Wait,
    Hold,
    /// The infantry keeps a front, and the armour makes for the goals.
    Advance,
    /// All make for the goals.
    Thrust,
}

pub struct Aim {
    pub theatre: Theatre,
    pub posture: Posture,
    pub balance: Balance,
    /// The strength that it should have.
    pub need: u32,
    /// It takes those that it lacks, and holds the others.
    pub objectives: Vec<Hex>,
    /// A unit stands in each of these that it holds, however far the enemy is.
    pub garrisons: Vec<Hex>,
    /// The only countries at peace with it that it enters.
    pub victims: Vec<Country>,
}

impl Aim {
    pub fn attacks(&self) -> bool {
        matches!(self.posture, Posture::Advance | Posture::Thrust)
    }

    pub(super) fn attack_if(&mut self, is_wise: bool, posture: Posture) {
        self.posture = if is_wise { posture } else { Posture::Hold };
    }
}

pub struct Aims {
    /// In the order of the theatres.
    pub all: [Aim; Theatre::COUNT],
    /// It gets whatever the others do not need.
    pub main: Theatre,
}

impl Aims {
    /// For the phasing player.
    pub fn new(now: &Situation) -> Self {
        let (balances, theatres) = (Balance::everywhere(now), Vec::from_iter(Theatre::iter()));
        let hold = |place: usize| Aim {
            theatre: theatres[place],
            posture: Posture::Hold,
            balance: balances[place],
            need: 0,
            objectives: now.map.hexes_of(|it| it.capital && Theatre::at(now, it.hex) == theatres[place]).collect(),
            garrisons: Vec::new(),
            victims: Vec::new(),
        };
        let mut aims = Self { all: std::array::from_fn(hold), main: Theatre::East };
        match now.player {
            Side::Axis => axis::plan(now, &mut aims),
            Side::Allies => allies::plan(now, &mut aims),
            Side::Soviet => soviet(now, aims.of_mut(Theatre::East)),
        }
        for aim in &mut aims.all {
            aim.objectives.retain(|&hex| now.scenario.area.contains(hex));
            aim.garrisons =
                aim.garrisons.iter().copied().filter(|&hex| now.scenario.area.contains(hex)).unique().collect();
        }
        aims
    }

    pub fn of(&self, theatre: Theatre) -> &Aim {
        &self.all[theatre as usize]
    }

    pub(super) fn of_mut(&mut self, theatre: Theatre) -> &mut Aim {
        &mut self.all[theatre as usize]
    }
}

fn soviet(now: &Situation, east: &mut Aim) {
    // 42.18, 42.38, 42.48: a surrender takes troops that stand in these.
    east.garrisons = now.map.german_centres().chain([BUCHAREST, BUDAPEST]).collect();
    east.objectives = now.map.personnel_centres().chain([WARSAW]).chain(east.garrisons.clone()).collect();
    east.attack_if(east.balance.favours_attack(), Posture::Advance);
}

pub(super) fn places(now: &Situation, names: &[&str]) -> Vec<Hex> {
    names.iter().filter_map(|name| now.map.find(name)).collect()
}

/// Whether a nation is in the war against the Axis.
pub(super) fn resists(now: &Situation, nation: Nation) -> bool {
    now.side_of(nation).is_some_and(|side| side != Side::Axis) && !now.has_surrendered(nation)
}

pub(super) fn is_the_season(now: &Situation) -> bool {
    (0..SEASON).all(|week| now.charts.weather_on(now.date.after(week)) == Weather::Clear)
}
