//! Strategic redeployment by land and air (7).

use engine::{Refusal, ensure};
use geography::{Hex, PerHex};

use crate::{
    Action, Cause, Event, Landmass, Mission,
    Nation::{self, Britain, UnitedStates, Ussr},
    Outcome, Place, Situation, Terrain, UnitId,
    air::{flights, missions::Dispatcher},
    land::{movement, stacking},
    out_of_place,
    politics::limits::Passport,
};

/// 7.5, 7.54: the SRs that a nation has not yet spent.
pub fn left(now: &Situation, nation: Nation) -> u8 {
    let capital_lost = now.map.capital(nation).is_some_and(|capital| now.is_held_by(now.enemies(nation), capital));
    let limit = now.charts.of(nation).redeployments / if capital_lost { 2 } else { 1 };
    limit.saturating_sub(now.power(nation).redeployments)
}

/// 7.6, 7.7: whose SR would move a unit in this nation's step. A minor without a stockpile has no step of its own.
pub fn payer(now: &Situation, step_of: Nation, owner: Nation) -> Option<Nation> {
    let own = (now.paymaster(owner) == step_of).then_some(owner);
    let pools = matches!((step_of, owner), (Britain, UnitedStates) | (UnitedStates, Britain))
        && now.power(step_of).allies.contains(owner);
    let patron = (pools || now.leader(owner) == Some(step_of)).then_some(step_of);
    own.into_iter().chain(patron).find(|&nation| left(now, nation) > 0)
}

/// The ground units that could be redeployed, if they have a way.
pub fn candidates(now: &Situation, nation: Nation) -> impl Iterator<Item = UnitId> {
    let units = now.fielded().filter(move |(_, unit, _)| !unit.spent && payer(now, nation, unit.nation).is_some());
    units.map(|(id, ..)| id)
}

/// A nation that has begun is asked until it says that it is done, so that it can still undo.
pub fn has_choice(now: &Situation, nation: Nation) -> bool {
    now.power(nation).redeployments > 0
        || candidates(now, nation).any(|unit| !now.is_beside(now.enemies(now.unit(unit).nation), now.hex_of(unit)))
        || !Dispatcher::new(now, nation, Mission::Redeploy).squadrons().is_empty()
}

/// The hexes that one ground unit can reach by land.
pub struct Railway<'a> {
    now: &'a Situation<'a>,
    passport: Passport<'a>,
    unit: UnitId,
    payer: Nation,
    reached: PerHex<bool>,
}

impl<'a> Railway<'a> {
    pub fn new(now: &'a Situation<'a>, step_of: Nation, unit: UnitId) -> Result<Self, Refusal> {
        let (piece, start) = (now.unit(unit), now.hex_of(unit));
        ensure!(piece.hex().is_some() && !piece.spent, "7.0", "That unit has already activated this turn");
        let payer = check_payer(now, step_of, piece.nation)?;
        let passport = Passport::new(now, piece.nation);
        ensure!(!now.is_beside(passport.enemies, start), "7.12", "A unit next to the enemy cannot redeploy");
        let mut railway = Self { now, passport, unit, payer, reached: PerHex::new(now.map.grid) };
        railway.reached =
            now.map.grid.flood([start], |from, to| now.map.joined_by_land(from, to) && railway.bar(to).is_none());
        Ok(railway)
    }

    pub fn stations(&self) -> impl Iterator<Item = Hex> {
        self.reached.marked().filter(|&hex| self.check(hex).is_ok())
    }

    pub fn check(&self, to: Hex) -> Result<(), Refusal> {
        let (now, nation) = (self.now, self.passport.nation);
        ensure!(to != now.hex_of(self.unit), "7.11", "The unit is there already");
        self.passport.refuse(self.passport.bar_to_entry(to), to)?;
        if let Some(reason) = self.bar(to) {
            return Err(Refusal::new("7.12", reason));
        }
        ensure!(self.reached.get(to), "7.11", "No chain of friendly hexes, clear of the enemy, leads there");
        let second_in_africa = self.uses_africa(to) && now.power(nation).redeployed_in_africa;
        ensure!(!second_in_africa, "7.56", "Only one unit of {nation} may redeploy over African land in a turn");
        stacking::check_room(now, &[self.unit], to)?;
        movement::check_arrival(now, &[self.unit], to)
    }

    fn bar(&self, hex: Hex) -> Option<&'static str> {
        let (now, passport) = (self.now, &self.passport);
        if !now.is_held_by(passport.friends, hex) || passport.bar_to_entry(hex).is_some() {
            Some("Redeployment uses only hexes that you or your allies control")
        } else if passport.nation != Ussr && now.controller(hex) == Some(Ussr) {
            Some("Only Soviet units redeploy through Soviet hexes")
        } else if matches!(now.map.site(hex).terrain, Terrain::Mountain | Terrain::Desert) {
            Some("Redeployment enters no mountain or desert")
        } else {
            now.is_beside(passport.enemies, hex).then_some("Redeployment enters no hex next to an enemy unit")
        }
    }

    fn uses_africa(&self, to: Hex) -> bool {
        [self.now.hex_of(self.unit), to].iter().any(|&hex| self.now.map.site(hex).landmass == Some(Landmass::Africa))
    }
}

pub fn check_payer(now: &Situation, step_of: Nation, owner: Nation) -> Result<Nation, Refusal> {
    payer(now, step_of, owner)
        .ok_or_else(|| Refusal::new("7.5", format!("{step_of} has no SR left for a unit of {owner}")))
}

pub fn decide(now: &Situation, nation: Nation, action: &Action) -> Result<Outcome, Refusal> {
    match *action {
        Action::Done => Ok(Outcome::of(Event::Finished(nation))),
        Action::Place { ref units, at } => {
            let &[unit] = units.as_slice() else { return Err(Refusal::new("7.5", "An SR moves one unit")) };
            let railway = Railway::new(now, nation, unit)?;
            railway.check(at)?;
            let in_africa_by = railway.uses_africa(at).then_some(railway.passport.nation);
            Ok(Outcome::all([
                Event::RedeploymentSpent { payer: railway.payer, in_africa_by },
                Event::Placed { unit, place: Place::Map(at), cause: Cause::Redeployment },
                Event::Spent(vec![unit]),
            ]))
        }
        Action::Fly(ref sortie) => {
            let take_off = Dispatcher::new(now, nation, Mission::Redeploy).launch(std::slice::from_ref(sortie))?;
            let payer = check_payer(now, nation, sortie.nations(now).iter().next().unwrap_or(nation))?;
            let paid = Event::RedeploymentSpent { payer, in_africa_by: None };
            Ok(Outcome::of(paid).with(take_off).with(flights::resolve(now, nation)))
        }
        _ => Err(out_of_place("3.6")),
    }
}
