//! The way of an SR from port to port, and its length in SRs (7.23, 7.24, 7.26, 7.4, 23.1).

use engine::{Refusal, ensure};
use geography::Hex;

use super::{SOVIET_HELD, check_confines, is_soviet_held, off_map};
use crate::{
    Event, Flotilla,
    Nation::{self, Britain, UnitedStates},
    Nations, Ship, Situation, Theatre, Zone,
    pacific::{self, america, trains},
    sea::{Course, Event as Sea, Navigator, Waters, Zones},
};

pub const COURSES: [Course; 3] = [Course::Clear, Course::Contested, Course::Cape];
/// 7.26: where the way round the Cape begins. The US box opens on these too.
const ATLANTIC: [Zone; 5] =
    [Zone::EasternAtlantic, Zone::WesternApproaches, Zone::NorthAtlantic, Zone::NorthSea, Zone::NorwegianSea];
/// 23.1
pub const ATLANTIC_CROSSINGS: u8 = 6;

#[derive(Clone, Debug)]
pub struct Passage {
    pub from: Hex,
    pub to: Hex,
    pub course: Course,
    /// In order. Round the Cape only the Atlantic end counts.
    pub zones: Vec<Zone>,
    /// Both sides control a zone of it.
    pub contested: bool,
    /// What it costs a passenger in SRs.
    pub cost: u8,
    /// 7.21, 7.23: it costs so little only because fleet trains help.
    tended: bool,
}

/// Finds passages for one nation's units.
pub struct Helm<'a> {
    now: &'a Situation<'a>,
    pub navigator: Navigator<'a>,
    clear: Zones,
    usable: Zones,
    /// 7.4: the unit may be in the US box.
    pub canadian: bool,
    /// The ships that go by themselves, if it is for those.
    ships: Option<Flotilla>,
}

impl<'a> Helm<'a> {
    pub fn new(now: &'a Situation<'a>, nation: Nation) -> Self {
        Self::with(now, Navigator::new(now, nation))
    }

    pub fn of_ships(now: &'a Situation<'a>, flotilla: Flotilla) -> Self {
        Self { ships: Some(flotilla), ..Self::with(now, Navigator::of_ships(now, flotilla.nation, &[flotilla])) }
    }

    fn with(now: &'a Situation<'a>, navigator: Navigator<'a>) -> Self {
        let (clear, usable) = (navigator.zones(|it| !it.has_enemy()), navigator.zones(|it| it != Waters::Hostile));
        Self { now, navigator, clear, usable, canadian: false, ships: None }
    }

    pub fn is_port(&self, hex: Hex) -> bool {
        self.canadian && self.now.map.is_us_box(hex) || self.navigator.is_port(hex)
    }

    pub fn check_ports(&self, from: Hex, to: Hex) -> Result<(), Refusal> {
        let (now, nation) = (self.now, self.navigator.nation);
        ensure!(from != to, "7.22", "A crossing joins two different ports");
        for port in [from, to] {
            let is_way_out = port == from && self.navigator.may_lie_in(port);
            if !self.is_port(port) && !is_way_out {
                self.navigator.check_port(port)?;
            }
            self.navigator.check_open(port)?;
        }
        off_map::check_crossing(now, nation, [from, to])?;
        [from, to].into_iter().try_for_each(|port| check_confines(now, nation, port))?;
        if now.map.is_us_box(from) {
            let at_peace = nation == UnitedStates && !now.takes_part(nation);
            ensure!(!at_peace, "23.1", "American units stay in the US box while the United States is at peace");
            let is_western = now.is_held_by(Nations::from(Britain) | UnitedStates, to);
            ensure!(is_western, "7.4", "Units leave a US box for a British or American port");
        }
        ensure!(!is_soviet_held(now, nation, to), "7.51", "{SOVIET_HELD}");
        super::check_release(now, nation, from, to)
    }

    /// The range is that of this type of ship. The ports are not checked.
    pub fn passage(&self, from: Hex, to: Hex, ship: Ship, course: Course) -> Result<Passage, Refusal> {
        let (zones, length) = match course {
            Course::Cape => (vec![self.round_the_cape(from, to)?], 0),
            _ => self.route(from, to, ship, course)?,
        };
        let contested = zones.iter().any(|&zone| !self.clear.contains(zone));
        let range = ship.range().saturating_add(self.trains(from, to));
        ensure!(
            length.div_ceil(2) <= range,
            "7.24",
            "With {ship}, an SR crosses at most {} sea zones",
            2 * u32::from(range)
        );
        let cost = match course {
            Course::Cape => 2 + 2 * u8::from(contested),
            // 7.27
            _ if self.now.map.is_us_box(from) && self.now.map.is_us_box(to) => 1,
            _ => length.div_ceil(range).max(1),
        };
        let tended = range > ship.range() && length.div_ceil(ship.range()) > cost;
        Ok(Passage { from, to, course, zones, contested, cost, tended })
    }

    /// 7.21, 7.23: the ports whose fleet trains add to the range.
    fn tenders(&self, from: Hex, to: Hex) -> impl Iterator<Item = Hex> {
        [from].into_iter().chain(self.ships.is_none().then_some(to))
    }

    fn trains(&self, from: Hex, to: Hex) -> u8 {
        let idle = |port| trains::left_behind(self.now, self.navigator.nation, port, self.ships.as_slice());
        self.tenders(from, to).map(idle).fold(0, u8::saturating_add)
    }

    /// The zones on the way, and its length.
    fn route(&self, from: Hex, to: Hex, ship: Ship, course: Course) -> Result<(Vec<Zone>, u8), Refusal> {
        let (navigator, allowed) = (&self.navigator, if course == Course::Clear { self.clear } else { self.usable });
        let route = if self.now.map.links.is_empty() {
            let zones = navigator.route(navigator.approaches(from), navigator.approaches(to), ship, allowed);
            zones
                .map(|zones| (u8::try_from(zones.len()).unwrap_or(u8::MAX), zones))
                .map(|(length, zones)| (zones, length))
        } else {
            off_map::route(self.now, navigator, [from, to], ship, allowed)
        };
        route.ok_or_else(|| Refusal::new("7.24", "Enemy control of the sea, or a narrow sea, bars the way"))
    }

    fn round_the_cape(&self, from: Hex, to: Hex) -> Result<Zone, Refusal> {
        let is_western = matches!(self.navigator.nation, Britain | UnitedStates);
        ensure!(is_western, "7.26", "Only British, Commonwealth and American units go round the Cape");
        let suez = self.now.map.city("Suez");
        let other = if suez == Some(from) { Some(to) } else { (suez == Some(to)).then_some(from) };
        let ends = other.map_or(Zones::NONE, |port| self.navigator.approaches(port) & Zones::of(&ATLANTIC));
        ensure!(!ends.is_empty(), "7.26", "The way round the Cape joins Suez to the Atlantic and the northern seas");
        let best = (ends & self.clear).iter().chain((ends & self.usable).iter()).next();
        best.ok_or_else(|| Refusal::new("7.24", "The enemy alone controls the sea off that port"))
    }

    /// 23.1: records a crossing that costs so many SRs.
    pub fn log(&self, passage: &Passage, cost: u8) -> Result<Vec<Event>, Refusal> {
        let (now, &Passage { from, to, course, .. }) = (self.now, passage);
        let nation = self.navigator.nation;
        let overseas = match [from, to].map(|port| nation == UnitedStates && now.map.is_us_box(port)) {
            [true, false] => Some(to),
            [false, true] => Some(from),
            _ => None,
        };
        // The way between the East Coast and the Pacific map leads through the West Coast box.
        let is_western = overseas.is_some_and(|port| Theatre::of(port) == Theatre::Pacific && !now.map.is_depot(port));
        let counts = overseas.is_some() && !is_western;
        if is_western {
            america::check_west_coast(now, cost)?;
        }
        let american = if counts { cost } else { 0 };
        ensure!(
            !counts || now.sea.atlantic_crossings.saturating_add(cost) <= ATLANTIC_CROSSINGS,
            "23.1",
            "At most {ATLANTIC_CROSSINGS} SRs a turn take American units out of that US box or into it"
        );
        let tending = self.tenders(from, to).filter(|_| passage.tended);
        Ok([Sea::Crossed { from, to, course, american }.into()]
            .into_iter()
            .chain(is_western.then(|| pacific::Event::CrossedThePacific(cost).into()))
            .chain(tending.filter_map(|port| trains::tend_behind(now, nation, port, self.ships.as_slice())))
            .collect())
    }
}
