//! Short ways to write orders.

use engine::Answer;

use super::*;

/// Whatever a player can hand in.
pub trait Deed {
    fn answer(self) -> Answer<AdvancedThirdReich>;
}

impl Deed for Answer<AdvancedThirdReich> {
    fn answer(self) -> Self {
        self
    }
}

impl Deed for Action {
    fn answer(self) -> Answer<AdvancedThirdReich> {
        Answer::open(self)
    }
}

impl Deed for Order {
    fn answer(self) -> Answer<AdvancedThirdReich> {
        Action::Orders(vec![self]).answer()
    }
}

impl Deed for Attack {
    fn answer(self) -> Answer<AdvancedThirdReich> {
        Action::Attack(self).answer()
    }
}

pub fn detachment(nation: Nation, factors: u16, from: &str) -> Detachment {
    Detachment { nation, from: place(from), factors }
}

pub fn march(unit: u16, path: &str) -> Order {
    Order::Move { unit: UnitId(unit), path: hexes(path) }
}

pub fn post(unit: u16, to: &str) -> Order {
    Order::Post { unit: UnitId(unit), to: place(to) }
}

pub fn base(service: Service, force: Detachment, to: &str) -> Order {
    Order::Base { service, force, to: place(to) }
}

pub fn attack(target: &str, units: &[u16]) -> Attack {
    Attack::on(hex(target), ids(units))
}

pub fn advance(units: &[u16]) -> Action {
    Action::Advance { units: ids(units), bridgehead: false }
}

pub fn lose(units: &[u16]) -> Action {
    Action::Lose { units: ids(units), air: Vec::new() }
}

pub fn landing(target: &str, ships: Detachment, troops: &[u16]) -> Attack {
    Attack { landing: Some(Landing { ships: vec![ships], troops: ids(troops) }), ..attack(target, &[]) }
}

pub fn airdrop(target: &str, unit: u16) -> Attack {
    Attack { drops: ids(&[unit]), ..attack(target, &[]) }
}

pub fn sail(ships: Detachment, troops: &[u16], to: &str) -> Action {
    Action::Sail(Voyage { ships: vec![ships], troops: ids(troops), to: hex(to) })
}

pub fn declare(by: Nation, on: Nation) -> Order {
    Order::Declare { by, on }
}
