//! Where a nation's units may go (5.1, 8.2, 11.23, 26.1).

use engine::{Refusal, ensure};
use geography::Hex;

use super::{Fact, Ties, caretaker, nations::vichy};
use crate::{
    Nation::{self, Britain, France, Germany, Poland, Ussr, Vichy},
    Nations, Origin, Situation, Terrain, Theatre, UnitId,
    charts::Abroad,
    land::capture,
    pacific::{america, dispute, iceland},
};

/// 18.33: where the South African unit may go, until the Spring of that year.
const NEAR_AFRICA: [&str; 9] =
    ["Egypt", "Libya", "Morocco", "Tunisia", "Algeria", "Palestine", "Trans-Jordan", "Syria", "Spanish Morocco"];
const SOUTH_AFRICANS_GO_ANYWHERE: u16 = 1943;

/// Why a hex is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bar {
    Impassable,
    OutOfPlay,
    OffMap,
    Isolation,
    Iceland,
    Dispute,
    Neutral,
    Friendly,
    Leaving,
    Caretaker,
    Strangers,
    SovietSoil,
    Distrust,
    MinorLimit,
    Fallout,
    EnemyTroops,
    Origin(Origin),
}

/// One nation's right of way, worked out once for a whole search.
pub struct Passport<'a> {
    pub(super) now: &'a Situation<'a>,
    pub nation: Nation,
    pub friends: Nations,
    /// Its friends and its clients.
    pub hosts: Nations,
    pub enemies: Nations,
    ties: Ties,
    pub(super) abroad: Option<&'a Abroad>,
    /// 5.21: the ally whose land is closed until the two have an enemy in common.
    distrusted: Nations,
    /// 5.53
    stays_at_home: bool,
    origin: Option<Origin>,
}

impl<'a> Passport<'a> {
    pub fn new(now: &'a Situation<'a>, nation: Nation) -> Self {
        let abroad = now.charts.of(nation).abroad.as_ref();
        let (ties, enemies) = (now.ties(nation), now.enemies(nation));
        let (friends, hosts) = (ties.friends, ties.friends | ties.clients);
        let partner = match nation {
            Britain => Some(France),
            France => Some(Britain),
            _ => None,
        };
        let distrusted = partner.filter(|&ally| friends.contains(ally) && !now.enemies(ally).meets(enemies));
        Self {
            now,
            nation,
            friends,
            hosts,
            enemies,
            ties,
            abroad,
            distrusted: distrusted.into_iter().collect(),
            stays_at_home: caretaker::is_played_by_an_enemy(now, nation),
            origin: None,
        }
    }

    /// The same for one ground unit, which may have limits of its own.
    pub fn of_unit(now: &'a Situation<'a>, unit: UnitId) -> Self {
        Self { origin: now.unit(unit).origin, ..Self::new(now, now.unit(unit).nation) }
    }

    /// 18.33, 20.3, 20.4
    pub fn bar_by_origin(&self, hex: Hex) -> Option<Bar> {
        let lands: &[&str] = match self.origin? {
            Origin::SouthAfrica if self.now.turn.year < SOUTH_AFRICANS_GO_ANYWHERE => &NEAR_AFRICA,
            Origin::Salo => &["Italy"],
            Origin::Philippines => &["Philippines", "Mindanao"],
            Origin::Siam => &["Siam"],
            Origin::Ina => &crate::variants::ina::LANDS,
            Origin::CoBelligerent => &["Italy", "Germany"],
            _ => return None,
        };
        self.origin.filter(|_| !lands.iter().any(|land| self.now.map.site(hex).lies_in(land))).map(Bar::Origin)
    }

    /// What keeps aircraft out of a hex.
    pub fn bar_in_the_air(&self, hex: Hex) -> Option<Bar> {
        let is_closed = self.lies_in(self.ties.leaving.without(self.ties.friendly), hex);
        self.bar_to_all(hex).or(is_closed.then_some(Bar::Neutral))
    }

    /// The same for a flight from a base. 16.34: aircraft may cross the land that they are leaving.
    pub fn bar_to_flight(&self, base: Hex, hex: Hex) -> Option<Bar> {
        // 7.32, 13.81: only carriers' aircraft fly to a box from outside it, and none fly out of one.
        let map = self.now.map;
        if base != hex
            && (map.off_map(base).is_some() || map.off_map(hex).is_some() && !map.site(base).terrain.is_water())
        {
            return Some(Bar::OffMap);
        }
        let is_way_out = self.lies_in(self.ties.leaving, base) && self.now.controller(base) == self.now.controller(hex);
        if is_way_out { self.bar_to_all(hex) } else { self.bar_in_the_air(hex) }
    }

    /// Whether one of these nations holds the hex, and the corridor does not open it.
    fn lies_in(&self, holders: Nations, hex: Hex) -> bool {
        !holders.is_empty() && self.now.is_held_by(holders, hex) && !self.uses_corridor(hex)
    }

    fn bar_to_all(&self, hex: Hex) -> Option<Bar> {
        let now = self.now;
        if !now.in_play(hex) {
            Some(Bar::OutOfPlay)
        } else if now.map.is_depot(hex) {
            Some(Bar::OffMap)
        } else if now.map.site(hex).terrain.is_water() {
            None
        } else if let Some(bar) = now.map.has(Theatre::Pacific).then(|| self.bar_in_a_wider_war(hex)).flatten() {
            Some(bar)
        } else if !self.is_belligerent(hex) {
            Some(Bar::Neutral)
        } else if self.nation != Ussr && self.friends.contains(Ussr) && now.map.is_home(Ussr, hex) {
            Some(Bar::SovietSoil)
        } else if !self.distrusted.is_empty() && now.is_held_by(self.distrusted, hex) {
            Some(Bar::Distrust)
        } else {
            (!self.nation.is_major() && !self.minor_may_enter(hex)).then_some(Bar::MinorLimit)
        }
    }

    fn bar_in_a_wider_war(&self, hex: Hex) -> Option<Bar> {
        let (now, nation) = (self.now, self.nation);
        if america::bar_to_neutrals(now, nation, hex).is_some() {
            Some(Bar::Isolation)
        } else if iceland::is_closed(now, nation, hex) {
            Some(Bar::Iceland)
        } else {
            dispute::closes(now, nation, hex).then_some(Bar::Dispute)
        }
    }

    /// What keeps ground units out of a hex, enemy units aside.
    pub fn bar_on_land(&self, hex: Hex) -> Option<Bar> {
        if !self.now.map.site(hex).terrain.is_passable() {
            return Some(Bar::Impassable);
        }
        if self.now.markers.fallout.contains(&hex) {
            return Some(Bar::Fallout);
        }
        let admits_no_army = self.lies_in(self.ties.friendly.without(self.hosts | self.ties.leaving), hex);
        let is_confined = self.stays_at_home && !self.is_at_home(hex);
        self.bar_to_all(hex)
            .or(admits_no_army.then_some(Bar::Friendly))
            .or(is_confined.then_some(Bar::Caretaker))
            .or_else(|| self.bar_by_origin(hex))
    }

    /// What keeps a ground unit from stepping between two hexes.
    pub fn bar_to_step(&self, from: Hex, to: Hex) -> Option<Bar> {
        if !self.now.map.joined_by_land(from, to) {
            return Some(Bar::Impassable);
        }
        let goes_back_in = self.lies_in(self.ties.leaving, to) && !self.now.is_held_by(self.ties.leaving, from);
        self.bar_to_entry(to).or(goes_back_in.then_some(Bar::Leaving))
    }

    pub fn bar_to_entry(&self, hex: Hex) -> Option<Bar> {
        self.bar_on_land(hex).or_else(|| match self.now.troops(hex).without(self.friends) {
            others if others.is_empty() || self.now.map.is_australian_box(hex) => None,
            others if others.meets(self.enemies) => Some(Bar::EnemyTroops),
            _ => capture::is_prize(self.now, self.enemies, hex).then_some(Bar::Strangers),
        })
    }

    /// Whether flights and supply may cross the hex: its holder is an enemy or lets them pass, or it is open to all.
    #[inline]
    pub fn is_belligerent(&self, hex: Hex) -> bool {
        let now = self.now;
        match now.controller(hex) {
            // 19.64
            Some(Vichy) if self.enemies.contains(Vichy) && now.politics.vichy_attitude.is_some() => {
                vichy::is_colony(now, hex)
            }
            Some(holder) if (self.hosts | self.enemies | self.ties.friendly).contains(holder) => true,
            Some(holder) if self.ties.leaving.contains(holder) => !holder.is_major() || !now.map.is_home(holder, hex),
            Some(holder) => now.is_fallen(holder) || self.uses_corridor(hex),
            None => now.map.country(hex).is_some_and(|country| country.free),
        }
    }

    /// Why Die for Danzig?
    pub fn uses_corridor(&self, hex: Hex) -> bool {
        let map = self.now.map;
        let touches = |prussia: bool| {
            let is_that_part = |next| map.is_home(Germany, next) && map.site(next).lies_in("East Prussia") == prussia;
            hex.neighbours().into_iter().any(is_that_part)
        };
        self.nation == Germany
            && map.is_home(Poland, hex)
            && self.now.controller(hex) == Some(Poland)
            && !self.enemies.contains(Poland)
            && self.now.since(Fact::Corridor).is_some()
            && touches(true)
            && touches(false)
    }

    /// 16.34: no attack starts in a client.
    pub fn check_springboard(&self, from: Hex) -> Result<(), Refusal> {
        let (now, nation) = (self.now, self.nation);
        let is_guest = now.is_held_by(self.ties.clients | self.ties.leaving, from) && !self.may_fight_in_a_colony(from);
        ensure!(!is_guest, "16.34", "{nation} is only a guest in {}, and cannot attack from there", now.map.name(from));
        Ok(())
    }

    /// 5.46, 16.34: nor is anybody attacked in a country with which the attacker is at peace.
    pub fn check_battlefield(&self, hex: Hex) -> Result<(), Refusal> {
        let now = self.now;
        let is_at_stake = now.is_held_by(self.friends, hex) || capture::is_prize(now, self.enemies, hex);
        ensure!(!dispute::closes(now, self.nation, hex), "3.14", "{}", dispute::CONFINED);
        let is_fair = is_at_stake && self.is_belligerent(hex)
            || now.map.site(hex).terrain.is_water()
            || self.may_fight_in_a_colony(hex);
        ensure!(is_fair, "5.46", "{} is at peace with the country in which {} lies", self.nation, now.map.name(hex));
        Ok(())
    }

    /// 19.64
    fn may_fight_in_a_colony(&self, hex: Hex) -> bool {
        self.nation.is_european_axis() && vichy::axis_leaning(self.now).is_some() && vichy::is_colony(self.now, hex)
    }

    pub fn refuse(&self, bar: Option<Bar>, hex: Hex) -> Result<(), Refusal> {
        let Some(bar) = bar else { return Ok(()) };
        let (nation, place) = (self.nation, self.now.map.name(hex));
        let (rule, reason) = match bar {
            Bar::Impassable if self.now.map.site(hex).terrain == Terrain::Qattara => {
                ("8.1", "No ground unit enters the Qattara Depression".to_owned())
            }
            Bar::Impassable => ("8.1", format!("There is no way by land into {place} from there")),
            Bar::OutOfPlay => ("3.0", format!("{place} lies outside this scenario")),
            Bar::OffMap if self.now.map.is_us_box(hex) => {
                ("7.4", "A US box is reached only by redeploying by sea".to_owned())
            }
            Bar::OffMap => ("7.32", "An off-map box is reached and left only by sea".to_owned()),
            Bar::Isolation => {
                let (rule, reason) = america::bar_to_neutrals(self.now, nation, hex).unwrap_or_default();
                (rule, reason.to_owned())
            }
            Bar::Iceland => ("13.82", iceland::CLOSED.to_owned()),
            Bar::Dispute => ("3.14", dispute::CONFINED.to_owned()),
            Bar::MinorLimit if nation.is_chinese() => ("25.31", format!("Chinese units may not go as far as {place}")),
            Bar::Origin(Origin::Philippines | Origin::Siam) => ("26.1", "That unit serves only at home".to_owned()),
            Bar::Neutral => {
                ("5.1", format!("{place} is held by a nation that is neither an ally nor an enemy of {nation}"))
            }
            Bar::Friendly => ("16.33", format!("The holder of {place} lets flights and supply pass, but no army")),
            Bar::Leaving => ("16.34", format!("{nation} must leave that country, and may send no more units in")),
            Bar::Caretaker => ("5.53", format!("An enemy that plays {nation} must keep its army at home")),
            Bar::Strangers => ("5.46", format!("{place} holds units of a nation with which {nation} is at peace")),
            Bar::SovietSoil => ("5.25", "The USSR admits no ally's units inside its borders".to_owned()),
            Bar::Distrust => ("5.21", "Britain and France admit each other only once they share an enemy".to_owned()),
            Bar::MinorLimit => ("26.1", format!("The units of {nation} may not go as far as {place}")),
            Bar::Origin(Origin::Ina) => ("28.5", "The INA serves only from Sumatra and Siam to India".to_owned()),
            Bar::Origin(Origin::Salo) => ("20.3", "Fascist units never leave Italy".to_owned()),
            Bar::Origin(Origin::CoBelligerent) => ("20.4", "That unit serves only in Italy and Germany".to_owned()),
            Bar::Origin(_) => {
                ("18.33", "Until 1943, South Africans serve only in North Africa and the Levant".to_owned())
            }
            Bar::Fallout => ("3.14", format!("An atomic bomb has closed {place}")),
            Bar::EnemyTroops => ("8.2", format!("Enemy ground units hold {place}")),
        };
        Err(Refusal::new(rule, reason))
    }
}
