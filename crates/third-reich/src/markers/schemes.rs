//! The schemes that Churchill could order.

use geography::Hex;
use itertools::Itertools;

use super::Task;
use crate::{
    Arm,
    Nation::{Britain, Germany, Netherlands, Norway, Vichy},
    Ship, Situation, Terrain, Theatre,
    politics::limits::Passport,
    sea::{Navigator, Zones},
};

/// Churchill asks less in the Pacific game.
pub fn units_to_ship(now: &Situation) -> usize {
    1 + usize::from(now.map.has(Theatre::Europe))
}

/// What Britain has the means for.
pub struct Planner<'a> {
    now: &'a Situation<'a>,
    navigator: Navigator<'a>,
    /// British units that could be sent anywhere.
    troops: Vec<Hex>,
    /// The zones that troops in a port could land from, if there are craft to carry them.
    beaches: Zones,
}

impl<'a> Planner<'a> {
    pub fn new(now: &'a Situation<'a>) -> Self {
        let navigator = Navigator::new(now, Britain);
        let combat_units = now
            .fielded()
            .filter(|(_, unit, _)| unit.nation == Britain && !matches!(unit.arm(), Arm::Hq | Arm::Garrison));
        let troops = combat_units.map(|(.., hex)| hex).collect_vec();
        let craft = now.navy.iter().filter(|it| it.ship == Ship::Lc && it.nation == Britain && !troops.is_empty());
        let from =
            craft.filter_map(|it| it.berth.port()).fold(Zones::NONE, |zones, port| zones | navigator.approaches(port));
        let beaches = navigator.reach(from, Ship::Lc, Ship::Lc.range(), navigator.zones(|_| true));
        Self { now, navigator, troops, beaches }
    }

    fn can_land(&self, hex: Hex) -> bool {
        self.now.map.site(hex).terrain != Terrain::Mountain
            && self.navigator.approaches(hex).meets(self.beaches)
            && self.navigator.may_enter(hex)
    }

    fn can_reinforce(&self, port: Hex) -> bool {
        self.is_open(port) && self.troops.iter().filter(|&&hex| hex != port).count() >= units_to_ship(self.now)
    }

    /// Whether British troops could be shipped to a port, if there are any.
    pub fn is_open(&self, port: Hex) -> bool {
        let (now, passport) = (self.now, Passport::new(self.now, Britain));
        now.is_held_by(passport.friends, port)
            && passport.bar_to_entry(port).is_none()
            && now.troops(port).iter().all(|other| Situation::cooperate(Britain, other))
            && now.navy.afloat(Britain, Ship::Surf) > 0
            && !self.navigator.outlets(port).is_empty()
    }

    fn can_invade(&self, land: &str) -> bool {
        let mut hexes = self.now.map.sites().iter().filter(|site| site.lies_in(land)).map(|site| site.id);
        hexes.any(|hex| self.can_land(hex) || self.troops.iter().any(|&from| self.now.map.joined_by_land(from, hex)))
    }

    fn can_strike(&self, port: Hex) -> bool {
        let mut air = self.now.air.iter().filter(|it| it.nation() == Britain);
        air.any(|it| it.post.base().is_some_and(|base| base.distance(port) <= it.aircraft().range().into()))
    }
}

pub fn tasks(now: &Situation) -> Vec<Task> {
    let planner = Planner::new(now);
    let ports = now.map.seas.ports().iter().copied().filter(|port| !(now.map.is_world() && port.is_annexed()));
    let ports = ports.filter(|&port| planner.can_reinforce(port));
    let beaches = now.map.sites().iter().filter(|site| site.beach).map(|site| site.id);
    let beaches = beaches.filter(|&hex| is_german_beach(now, hex) && planner.can_land(hex));
    let countries = now.map.countries.iter().filter(|land| match now.holder(land) {
        Some(holder @ (Norway | Netherlands)) => land.name == holder.name() && now.is_neutral(holder),
        Some(Vichy) => land.colony && !land.keys.iter().any(|key| key.is_annexed()) && now.is_neutral(Vichy),
        _ => false,
    });
    let strikes = now.is_neutral(Vichy) && vichy_harbours(now).any(|port| planner.can_strike(port));
    (ports.map(Task::Reinforce).chain(beaches.map(Task::Assault)))
        .chain(countries.filter(|land| planner.can_invade(&land.name)).map(|land| Task::Invade(land.name.clone())))
        .chain(strikes.then_some(Task::StrikeVichyFleet))
        .collect()
}

pub fn is_german_beach(now: &Situation, hex: Hex) -> bool {
    now.controller(hex) == Some(Germany) && now.enemies(Britain).contains(Germany)
}

pub fn vichy_harbours<'a>(now: &'a Situation) -> impl Iterator<Item = Hex> + 'a {
    now.navy.iter().filter(|it| it.nation == Vichy).filter_map(|it| it.berth.port())
}
