//! Redeployment by land (7.1).

use engine::{Refusal, ensure};
use geography::{Hex, PerHex};

use super::{SOVIET_HELD, check_confines, check_payer, is_soviet_held, pay};
use crate::{
    Cause, Event, Landmass, Nation, Outcome, Place, Situation, Terrain, Theatre, UnitId,
    land::{movement, stacking},
    politics::limits::Passport,
};

/// 7.12: the land that an SR may use.
pub struct Rails<'a> {
    now: &'a Situation<'a>,
    passport: Passport<'a>,
}

impl<'a> Rails<'a> {
    pub fn new(now: &'a Situation<'a>, passport: Passport<'a>) -> Self {
        Self { now, passport }
    }

    /// The hexes that can be reached from one, which need not be open itself.
    pub fn network(&self, start: Hex) -> PerHex<bool> {
        let map = self.now.map;
        let (mut reached, mut seen, mut frontier) = (PerHex::new(map.grid), PerHex::<bool>::new(map.grid), vec![start]);
        seen.set(start, true);
        while let Some(hex) = frontier.pop() {
            reached.set(hex, true);
            for next in map.by_land(hex) {
                if !seen.get(next) {
                    seen.set(next, true);
                    frontier.extend(self.bar(next).is_none().then_some(next));
                }
            }
        }
        reached
    }

    pub fn check_welcome(&self, hex: Hex) -> Result<(), Refusal> {
        self.passport.refuse(self.passport.bar_to_entry(hex), hex)?;
        check_confines(self.now, self.passport.nation, hex)
    }

    pub fn check(&self, hex: Hex) -> Result<(), Refusal> {
        self.check_welcome(hex)?;
        self.bar(hex).map_or(Ok(()), |reason| Err(Refusal::new("7.12", reason)))
    }

    fn bar(&self, hex: Hex) -> Option<&'static str> {
        let (now, passport) = (self.now, &self.passport);
        if !now.is_held_by(passport.hosts, hex) || passport.bar_to_entry(hex).is_some() {
            Some("Redeployment uses only hexes that you, your allies or your clients control")
        } else if hex.is_annexed() && check_confines(now, passport.nation, hex).is_err() {
            Some("Chinese units redeploy only in China, and French ones only in Indo-China")
        } else if is_soviet_held(now, passport.nation, hex) {
            Some(SOVIET_HELD)
        } else if matches!(now.map.site(hex).terrain, Terrain::Mountain | Terrain::Desert) {
            Some("Redeployment enters no mountain or desert")
        } else {
            now.is_beside(passport.enemies, hex).then_some("Redeployment enters no hex next to an enemy unit")
        }
    }
}

/// The hexes that one ground unit can reach by land.
pub struct Railway<'a> {
    now: &'a Situation<'a>,
    rails: Rails<'a>,
    step_of: Nation,
    unit: UnitId,
    pub reached: PerHex<bool>,
}

impl<'a> Railway<'a> {
    pub fn new(now: &'a Situation<'a>, step_of: Nation, unit: UnitId) -> Result<Self, Refusal> {
        let (piece, start) = (now.unit(unit), now.hex_of(unit));
        ensure!(piece.hex().is_some() && !piece.spent, "7.0", "That unit has already activated this turn");
        check_payer(now, step_of, piece.nation, start)?;
        let rails = Rails::new(now, Passport::of_unit(now, unit));
        ensure!(!now.is_beside(rails.passport.enemies, start), "7.12", "A unit next to the enemy cannot redeploy");
        Ok(Self { now, reached: rails.network(start), rails, step_of, unit })
    }

    pub fn reaches(&self, hex: Hex) -> bool {
        self.reached.get(hex)
    }

    pub fn stations(&self) -> impl Iterator<Item = Hex> {
        self.reached.marked().filter(|&hex| self.check(hex).is_ok())
    }

    pub fn check(&self, to: Hex) -> Result<(), Refusal> {
        let (now, start) = (self.now, self.now.hex_of(self.unit));
        ensure!(to != start, "7.11", "The unit is there already");
        self.rails.check(to)?;
        ensure!(self.reaches(to), "7.11", "No chain of friendly hexes, clear of the enemy, leads there");
        check_poor_roads(now, self.unit, uses_poor_roads(now, self.rails.passport.nation, start, to))?;
        check_stop(now, self.unit, to)
    }

    pub(super) fn travel(&self, to: Hex) -> Result<Outcome, Refusal> {
        let (now, unit) = (self.now, self.unit);
        self.check(to)?;
        let (owner, from) = (now.unit(unit).nation, now.hex_of(unit));
        let paid = pay(now, self.step_of, owner, 1, uses_poor_roads(now, owner, from, to), [from, to])?;
        Ok(paid.and_all(arrival(unit, to)))
    }
}

/// 7.53, 7.56: whether a leg by land uses roads that carry one unit of the nation in a turn.
pub(super) fn uses_poor_roads(now: &Situation, nation: Nation, from: Hex, to: Hex) -> bool {
    let is_poor = |hex: Hex| match (nation, now.map.site(hex)) {
        (Nation::Japan, site) => !["Japan", "Manchukuo", "Chosen"].iter().any(|land| site.lies_in(land)),
        (Nation::Ussr, _) if hex.is_annexed() => !now.map.is_home(nation, hex),
        (_, site) => site.landmass == Some(Landmass::Africa),
    };
    from != to && (is_poor(from) || is_poor(to))
}

pub(super) fn check_poor_roads(now: &Situation, unit: UnitId, are_used: bool) -> Result<(), Refusal> {
    let nation = now.unit(unit).nation;
    let (rule, roads) = match nation {
        Nation::Japan => ("7.53", "by land outside Japan, Manchukuo and Chosen"),
        Nation::Ussr if now.map.has(Theatre::Pacific) => ("7.53", "outside its borders in Asia, or in Africa,"),
        _ => ("7.56", "over African land"),
    };
    let is_second = are_used && now.power(nation).redeployed_in_africa;
    ensure!(!is_second, rule, "Only one unit of {nation} may redeploy {roads} in a turn");
    Ok(())
}

pub(super) fn check_stop(now: &Situation, unit: UnitId, hex: Hex) -> Result<(), Refusal> {
    stacking::check_room(now, &[unit], hex)?;
    movement::check_arrival(now, &[unit], hex)
}

pub(super) fn arrival(unit: UnitId, at: Hex) -> [Event; 2] {
    [Event::Placed { unit, place: Place::Map(at), cause: Cause::Redeployment }, Event::Spent(vec![unit])]
}
