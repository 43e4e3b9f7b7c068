//! Most battles here are fought from 2810 against 2910. Clockwise from the north, 2910 touches 2909, 3009, 3010,
//! 2911, 2810 and 2809.

mod advances;
mod allies;
mod calculator;
mod declaring;
mod dice;
mod exploitation;
mod hits;
mod odds;
mod retreats;

use crate::support::*;

pub const ALLOWED: &str = "allowed";
pub const NOBODY: [&str; 0] = [];

/// Clear land, with a supply line through Poland.
pub fn front() -> Fixture {
    Fixture::new().flat().occupy(Germany, "Poland").occupy(Ussr, "Eastern Poland")
}

/// Germans in 2810 and Soviets in 2910, numbered in that order.
pub fn duel(germans: &[&str], soviets: &[&str]) -> Fixture {
    front().stack(Germany, germans, "2810").stack(Ussr, soviets, "2910")
}

impl Fixture {
    pub fn stack(self, nation: Nation, faces: &[&str], at: &str) -> Self {
        faces.iter().fold(self, |fixture, face| fixture.unit(nation, face, at))
    }

    /// A General Offensive. A damaged ARM in the capital makes the game wait at exploitation, and again at repairs.
    pub fn offensive(self, nation: Nation) -> Game {
        self.with_reserve(nation).impulse(nation)
    }

    pub fn with_reserve(self, nation: Nation) -> Self {
        self.unit(nation, "reduced 4-6 ARM", if nation == Ussr { "2704" } else { "1614" })
    }

    /// Germany attacks 2910 from 2810, as far as the dice.
    pub fn battle(self) -> Game {
        let mut game = self.offensive(Germany);
        game.attack("2810", "2910");
        game
    }
}

impl Game {
    /// Rolls all the dice that are asked for with one face.
    #[track_caller]
    pub fn all_roll(&mut self, face: u8) -> &mut Self {
        let count = self.play.chance().map_or(0, |chance| chance.count as usize);
        self.roll(&vec![face; count])
    }

    /// Gives default answers until exploitation begins.
    #[track_caller]
    pub fn exploit(&mut self) -> &mut Self {
        if !self.now().active().exploiting && self.asked().ends_with("Move") {
            self.done();
        }
        self.skip_to("Move");
        assert!(self.now().active().exploiting);
        self
    }
}

pub fn units(numbers: &[u16]) -> Vec<UnitId> {
    numbers.iter().copied().map(UnitId).collect()
}

pub fn attack_by(numbers: &[u16], targets: &str) -> Action {
    Action::Attack { attack: Attack { units: units(numbers), targets: hexes(targets) }, support: Vec::new() }
}

pub fn retreat(numbers: &[u16], to: &str) -> Action {
    Action::Place { units: units(numbers), at: hex(to) }
}

pub fn advance(numbers: &[u16], path: &str) -> Action {
    Action::Advance { units: units(numbers), path: hexes(path) }
}
