//! Who is on whose side, and who may act with whom.

use itertools::Itertools;

use crate::{
    Nation::{self, Britain, Bulgaria, France, Greece, Turkey, Ussr},
    Nations, Situation,
    scenario::Command,
};

impl Situation<'_> {
    pub fn enemies(&self, nation: Nation) -> Nations {
        self.power(nation).enemies
    }

    /// The major whose chits activate the nation: itself, or a minor's major ally (5.55).
    pub fn leader(&self, nation: Nation) -> Option<Nation> {
        if nation.is_major() { Some(nation) } else { self.power(nation).allies.majors().next() }
    }

    /// The nation and all its allies, major and minor.
    pub fn friends(&self, nation: Nation) -> Nations {
        let majors = self.leader(nation).map_or(Nations::NONE, |leader| self.power(leader).allies | leader);
        let is_ally = |&other: &Nation| {
            let led_alike = match nation.is_major() || other.is_major() {
                true => self.leader(other).is_some_and(|leader| majors.contains(leader)),
                // 5.58: two minors need the same major, and not merely allied ones.
                false => self.power(nation).allies.meets(self.power(other).allies),
            };
            (led_alike || self.are_comrades(nation, other)) && !are_feuding(nation, other)
        };
        self.powers.keys().copied().filter(is_ally).collect::<Nations>() | nation
    }

    /// 5.58: neighbouring minors at war with the same major.
    fn are_comrades(&self, one: Nation, other: Nation) -> bool {
        !one.is_major()
            && !other.is_major()
            && self.enemies(one).majors().any(|major| self.enemies(other).contains(major))
            && !self.enemies(one).contains(other)
            && self.map.share_a_border(one, other)
    }

    /// 16.34: the clients whose land, ports and airbases a nation may use, besides those of its friends.
    pub fn hosts(&self, _nation: Nation) -> Nations {
        Nations::NONE
    }

    pub fn command(&self, nation: Nation) -> &Command {
        self.scenario.command(self, nation)
    }

    /// The first of these nations for each seat, so that a seat is asked only once.
    pub fn one_per_seat(&self, nations: impl Iterator<Item = Nation>) -> Vec<Nation> {
        nations.unique_by(|&nation| &self.command(nation).seat.id).collect()
    }

    pub fn share_a_seat(&self, one: Nation, other: Nation) -> bool {
        self.command(one).seat.id == self.command(other).seat.id
    }

    /// 14.52: whose stockpile pays for a nation.
    pub fn paymaster(&self, nation: Nation) -> Nation {
        let power = self.power(nation);
        power.controller.filter(|_| power.economy.is_none()).unwrap_or(nation)
    }

    pub fn stockpile(&self, nation: Nation) -> i32 {
        self.power(self.paymaster(nation)).economy.map_or(0, |economy| economy.stockpile)
    }

    /// 5.21, 5.25: whether two allies may support one another and be activated together.
    pub fn cooperate(one: Nation, other: Nation) -> bool {
        (one == Ussr) == (other == Ussr) && !matches!((one, other), (Britain, France) | (France, Britain))
    }
}

/// 5.58: never allies.
fn are_feuding(one: Nation, other: Nation) -> bool {
    matches!((one, other), (Turkey, Bulgaria | Greece) | (Bulgaria | Greece, Turkey))
}
