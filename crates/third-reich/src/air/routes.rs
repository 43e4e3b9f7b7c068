//! Flight paths (11.2, 7.31).

use engine::{Refusal, ensure};
use geography::{Hex, PerHex, Routes};
use itertools::Itertools;

use super::bases;
use crate::{
    Aircraft, Mission, Nation, Nations, Situation, Weather,
    politics::limits::{Bar, Passport},
    redeployment::{self, SOVIET_HELD},
    variants::heisenberg,
};

/// 11.21: the reach of interception and of defensive support.
pub const REACTION_RANGE: u8 = 2;
/// A way round the enemy's fighters is worth this many hexes.
const DETOUR: u32 = 20;
const LONGEST_PATH: usize = 200;

/// A hex as one flight finds it.
#[derive(Clone, Copy)]
enum Airspace {
    Closed,
    Open,
    Stopover,
}

/// The hexes from one to another as the crow flies, both included.
pub fn straight(from: Hex, to: Hex) -> impl Iterator<Item = Hex> {
    let nearer = move |&at: &Hex| at.neighbours().into_iter().min_by_key(|next| next.distance(to)).filter(|_| at != to);
    std::iter::successors(Some(from), nearer).take(LONGEST_PATH + 1)
}

/// Where a group may fly, and how far.
pub struct Pilot<'a> {
    now: &'a Situation<'a>,
    passports: Vec<Passport<'a>>,
    mission: Mission,
    pub range: u8,
}

impl<'a> Pilot<'a> {
    pub fn new(now: &'a Situation<'a>, nations: Nations, mission: Mission, printed_range: u8) -> Self {
        let range = match mission {
            Mission::Redeploy | Mission::Rebase | Mission::Escape => 2 * printed_range,
            Mission::DefensiveSupport | Mission::Intercept(_) | Mission::CoastDefence => REACTION_RANGE,
            _ => printed_range,
        };
        Self { now, passports: nations.iter().map(|nation| Passport::new(now, nation)).collect(), mission, range }
    }

    pub fn check(&self, path: &[Hex]) -> Result<(), Refusal> {
        let is_chain =
            path.iter().tuple_windows().all(|(from, &to)| from.touches(to) && self.now.map.grid.contains(to));
        ensure!(is_chain && (1..=LONGEST_PATH).contains(&path.len()), "11.23", "A flight path goes from hex to hex");
        let mut flown = 0;
        self.check_weather(path[0])?;
        for &hex in &path[1..] {
            self.check_hex(path[0], hex)?;
            flown = self.fly_on(flown, hex).ok_or_else(|| self.out_of_range())?;
        }
        Ok(())
    }

    pub fn check_hex(&self, base: Hex, hex: Hex) -> Result<(), Refusal> {
        self.passports.iter().try_for_each(|passport| passport.refuse(self.bar(passport, base, hex), hex))?;
        ensure!(!self.is_soviet_held(hex), "7.51", "{SOVIET_HELD}");
        heisenberg::check_overflight(self.now, hex)?;
        self.passports.iter().try_for_each(|it| self.check_confines(it.nation, hex))?;
        self.check_weather(hex)
    }

    pub fn out_of_range(&self) -> Refusal {
        match (self.mission, self.range) {
            (Mission::Redeploy, range) => {
                Refusal::new("7.31", format!("Each stage between bases is at most {range} hexes"))
            }
            (_, range) => {
                Refusal::new("11.21", format!("This mission has a range of {range} hexes, over land open to it"))
            }
        }
    }

    /// The path to each hex in range that is least exposed to interception.
    pub fn routes(&self, base: Hex) -> Routes {
        self.search(base, None)
    }

    /// Those paths to each of these hexes that has one.
    pub fn paths(&self, base: Hex, targets: &[Hex]) -> Vec<Vec<Hex>> {
        let may_reach = |&target: &Hex| {
            target == base || target.distance(base) <= self.radius().into() && self.is_open(base, target)
        };
        if self.is_grounded(base) || !targets.iter().any(may_reach) {
            return Vec::new();
        }
        let routes = self.search(base, targets.iter().copied().exactly_one().ok());
        targets.iter().filter_map(|&target| routes.path(target)).filter(|path| path.len() <= LONGEST_PATH).collect()
    }

    fn search(&self, base: Hex, goal: Option<Hex>) -> Routes {
        let grid = self.now.map.grid;
        let (exposed, can_take_off) = (self.exposure(base, self.radius()), !self.is_grounded(base));
        // A hex is looked at once, and only if the search gets there.
        let mut known = PerHex::<Option<Airspace>>::new(grid);
        Routes::search_until(grid, base, goal, |_, flown, to| {
            if !can_take_off || flown >= self.range {
                return None;
            }
            let airspace = known.get(to).unwrap_or_else(|| self.airspace(base, to));
            known.set(to, Some(airspace));
            let price = 1 + DETOUR * u32::from(exposed.get(to));
            match airspace {
                Airspace::Closed => None,
                Airspace::Open => Some((flown + 1, price)),
                Airspace::Stopover => Some((0, price)),
            }
        })
    }

    /// How far from its base a flight can end.
    pub fn radius(&self) -> u8 {
        if self.mission == Mission::Redeploy { u8::MAX } else { self.range }
    }

    fn airspace(&self, base: Hex, hex: Hex) -> Airspace {
        if !self.is_open(base, hex) {
            Airspace::Closed
        } else if self.is_stopover(hex) {
            Airspace::Stopover
        } else {
            Airspace::Open
        }
    }

    fn is_open(&self, base: Hex, hex: Hex) -> bool {
        let admits = |passport: &Passport| self.bar(passport, base, hex).is_none();
        self.passports.iter().all(admits)
            && self.passports.iter().all(|it| self.check_confines(it.nation, hex).is_ok())
            && !self.is_soviet_held(hex)
            && !self.is_grounded(hex)
            && !heisenberg::closes(self.now, hex)
    }

    /// Whether the straight way to a hex is open, which is much quicker to learn than [`Self::routes`].
    pub fn can_fly_straight(&self, base: Hex, target: Hex) -> bool {
        self.check(&straight(base, target).collect_vec()).is_ok()
    }

    /// 19.21: French land is open to the British attack on the fleet.
    fn bar(&self, passport: &Passport, base: Hex, hex: Hex) -> Option<Bar> {
        let is_raided = || self.now.sailing.french_fleet && self.now.controller(hex) == Some(Nation::France);
        passport.bar_to_flight(base, hex).filter(|_| !is_raided())
    }

    /// 7.51: closes a hex to redeployment only.
    fn is_soviet_held(&self, hex: Hex) -> bool {
        self.mission == Mission::Redeploy
            && self.passports.iter().any(|passport| redeployment::is_soviet_held(self.now, passport.nation, hex))
    }

    fn check_confines(&self, nation: Nation, hex: Hex) -> Result<(), Refusal> {
        let is_ashore = self.mission == Mission::Redeploy && hex.is_annexed() && self.now.map.owner(hex).is_some();
        if is_ashore { redeployment::check_confines(self.now, nation, hex) } else { Ok(()) }
    }

    /// The hexes flown since the last take-off, after one more.
    fn fly_on(&self, flown: u8, to: Hex) -> Option<u8> {
        (flown < self.range).then(|| if self.is_stopover(to) { 0 } else { flown + 1 })
    }

    /// 7.31: a base from which a redeployment begins a new stage.
    fn is_stopover(&self, hex: Hex) -> bool {
        let is_base = |passport: &Passport| bases::is_base_of(self.now, passport.hosts, hex);
        self.mission == Mission::Redeploy && self.passports.iter().all(is_base)
    }

    fn exposure(&self, centre: Hex, radius: u8) -> PerHex<bool> {
        let mut exposed = PerHex::new(self.now.map.grid);
        let is_enemy = |nation| self.passports.iter().any(|passport| passport.enemies.contains(nation));
        let fighters = self.now.air.iter().filter(|squadron| {
            squadron.post.is_ready() && squadron.aircraft() == Aircraft::Tac && is_enemy(squadron.nation())
        });
        let reach = u32::from(radius) + u32::from(REACTION_RANGE);
        let is_a_threat = |base: &Hex| self.mission.can_be_intercepted() && base.distance(centre) <= reach;
        for base in fighters.filter_map(|squadron| squadron.post.base()).filter(is_a_threat) {
            self.now.map.grid.within(base, REACTION_RANGE).for_each(|hex| exposed.set(hex, true));
        }
        exposed
    }

    /// 22.44
    fn is_grounded(&self, hex: Hex) -> bool {
        let fights =
            !self.mission.leaves_for_good() && !matches!(self.mission, Mission::DefensiveSupport | Mission::Return);
        fights && self.now.weather_in(hex) == Weather::Extreme
    }

    fn check_weather(&self, hex: Hex) -> Result<(), Refusal> {
        ensure!(!self.is_grounded(hex), "22.44", "An extreme winter allows no combat mission but defensive support");
        Ok(())
    }
}
