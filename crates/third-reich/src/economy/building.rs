//! Building and placing units (15.1, 15.2), airbases (11.11) and fortresses (13.62).

use engine::{Refusal, ensure};
use geography::Hex;

use super::{funds, spend};
use crate::{
    Action, Aircraft, Arm, Cause, Event,
    Nation::{self, Britain, Finland, Italy, Turkey, UnitedStates, Ussr},
    Outcome, Place, Post, Situation, Squadron, Unit, UnitId,
    air::bases,
    land::stacking,
    out_of_place,
    supply::Supply,
};

pub const AIR_FACTOR_COST: i32 = 3;
pub const AIRBASE_COST: i32 = 5;
const FIRST_YEAR_OF_FORTRESSES: u16 = 1944;

/// 26.5: Finland's best infantry comes back only at reduced strength.
pub fn is_irreparable(unit: &Unit) -> bool {
    unit.nation == Finland && unit.arm() == Arm::Infantry && unit.front.strength == 3
}

/// 15.12, 15.15. A unit that was paid for earlier costs nothing more.
pub fn cost(unit: &Unit) -> i32 {
    let strength = i32::from(unit.back.filter(|_| is_irreparable(unit)).unwrap_or(unit.front.strength));
    match unit.arm() {
        _ if matches!(unit.place, Place::Arrives(_)) => 0,
        Arm::Infantry if matches!(unit.nation, Ussr | Turkey) => strength,
        Arm::Infantry | Arm::Cavalry | Arm::Garrison => strength + 1,
        Arm::Armour | Arm::Para => 2 * strength + 1,
        Arm::Hq => 5,
    }
}

/// The ground units that a nation's step may build, its stockless minors' included (15.72).
pub fn pool(now: &Situation, builder: Nation) -> impl Iterator<Item = UnitId> {
    let is_due = |place| place == Place::Pool || matches!(place, Place::Arrives(turn) if turn <= now.turn);
    let units = now.all_units().filter(move |(_, unit)| is_due(unit.place) && now.paymaster(unit.nation) == builder);
    units.map(|(id, _)| id)
}

pub fn air_pool(now: &Situation, builder: Nation) -> impl Iterator<Item = Squadron> {
    now.air.at(Post::Pool).filter(move |&squadron| now.paymaster(squadron.nation()) == builder && may_build(squadron))
}

/// 15.5
fn may_build(squadron: Squadron) -> bool {
    squadron.aircraft() == Aircraft::Tac || matches!(squadron.nation(), Britain | UnitedStates | Italy)
}

pub fn airbases_left(now: &Situation, nation: Nation) -> usize {
    usize::from(now.charts.of(nation).airbases)
        .saturating_sub(now.airbases.values().filter(|&&owner| owner == nation).count())
}

/// A garrison counter that could be built as a fortress, from the pool if there is one.
pub fn spare_garrison(now: &Situation, builder: Nation) -> Option<UnitId> {
    let spares = now.all_units().filter(|&(id, _)| check_garrison(now, builder, id).is_ok());
    spares.min_by_key(|(_, unit)| unit.place != Place::Pool).map(|(id, _)| id)
}

pub fn has_choice(now: &Situation, builder: Nation) -> bool {
    let funds = funds(now, builder);
    pool(now, builder).any(|unit| cost(now.unit(unit)) <= funds)
        || funds >= AIR_FACTOR_COST && air_pool(now, builder).next().is_some()
        || funds >= AIRBASE_COST && airbases_left(now, builder) > 0
        || funds >= fortress_cost(true) && spare_garrison(now, builder).is_some()
}

/// Where one nation may place what it builds.
pub struct Yard<'a> {
    now: &'a Situation<'a>,
    nation: Nation,
    supply: Supply,
}

impl<'a> Yard<'a> {
    pub fn new(now: &'a Situation<'a>, nation: Nation) -> Self {
        Self { now, nation, supply: Supply::of(now, nation) }
    }

    /// The hexes that pass one of the checks below.
    pub fn sites(&self, check: impl Fn(Hex) -> Result<(), Refusal>) -> Vec<Hex> {
        self.now.map.grid.hexes().filter(|&hex| self.is_own(hex) && check(hex).is_ok()).collect()
    }

    /// 15.21, 15.22
    pub fn check_unit(&self, unit: UnitId, hex: Hex) -> Result<(), Refusal> {
        let in_home_city = self.now.map.is_home(self.nation, hex) && self.now.map.site(hex).city.is_some();
        ensure!(in_home_city, "15.21", "New ground units go in the cities of their own country");
        self.check_held(hex, "15.22")?;
        stacking::check_room(self.now, &[unit], hex)
    }

    /// 15.23
    pub fn check_air(&self, squadron: Squadron, hex: Hex) -> Result<(), Refusal> {
        ensure!(self.now.map.is_home(self.nation, hex), "15.23", "New aircraft go to bases in their own country");
        self.check_held(hex, "15.23")?;
        bases::check_landing(self.now, &[(squadron.wing, squadron.factors)], None, hex)
    }

    /// 11.11, 15.29
    pub fn check_airbase(&self, hex: Hex) -> Result<(), Refusal> {
        self.check_held(hex, "15.29")?;
        ensure!(!self.now.airbases.contains_key(&hex), "11.11", "A hex takes only one airbase marker");
        Ok(())
    }

    /// 13.62
    pub fn check_fortress(&self, hex: Hex) -> Result<(), Refusal> {
        let (now, nation) = (self.now, self.nation);
        ensure!(self.is_own(hex), "13.62", "A fortress goes in a hex that {nation} controls");
        let enemy_near =
            hex.neighbours().into_iter().any(|next| (now.troops(next) | now.aircraft(next)).meets(now.enemies(nation)));
        ensure!(!enemy_near, "13.62", "A fortress cannot be built next to the enemy");
        ensure!(!now.is_fortress(hex), "13.62", "There is a fortress there already");
        Ok(())
    }

    fn is_own(&self, hex: Hex) -> bool {
        let now = self.now;
        let holds = |holder| {
            holder == self.nation || now.map.is_home(self.nation, hex) && now.leader(self.nation) == Some(holder)
        };
        now.controller(hex).is_some_and(holds) && now.in_play(hex) && now.map.site(hex).terrain.is_passable()
    }

    fn check_held(&self, hex: Hex, rule: &'static str) -> Result<(), Refusal> {
        let (nation, map) = (self.nation, self.now.map);
        ensure!(self.is_own(hex), rule, "{nation} does not control {}", map.name(hex));
        ensure!(self.supply.feeds(self.now, hex), rule, "{} cannot trace supply", map.name(hex));
        Ok(())
    }
}

pub fn fortress_cost(at_home: bool) -> i32 {
    if at_home { 15 } else { 20 }
}

pub fn decide(now: &Situation, builder: Nation, action: &Action) -> Result<Outcome, Refusal> {
    let cause = Cause::Construction;
    let (price, events) = match *action {
        Action::Done => return Ok(Outcome::of(Event::Finished(builder))),
        Action::Place { ref units, at } => {
            let &[unit] = units.as_slice() else { return Err(Refusal::new("15.11", "Build one unit at a time")) };
            let piece = in_pool(now, builder, unit)?;
            Yard::new(now, piece.nation).check_unit(unit, at)?;
            let weakened = is_irreparable(piece).then_some(Event::Flipped { unit, reduced: true, cause });
            (cost(piece), [Event::Placed { unit, place: Place::Map(at), cause }].into_iter().chain(weakened).collect())
        }
        Action::BuildForLater(unit) => {
            let piece = in_pool(now, builder, unit)?;
            let yard = Yard::new(now, piece.nation);
            let no_room = yard.sites(|hex| yard.check_unit(unit, hex)).is_empty();
            ensure!(no_room, "15.22", "A new unit waits a turn only if no city can take it");
            (cost(piece), vec![Event::Placed { unit, place: Place::Arrives(now.turn.plus(1)), cause }])
        }
        Action::PlaceAir { squadron, at } => {
            ensure!(may_build(squadron), "15.5", "{} may not build strategic bombers", squadron.nation());
            let holds = |pooled: Squadron| {
                (pooled.wing, pooled.post) == (squadron.wing, squadron.post)
                    && (1..=pooled.factors).contains(&squadron.factors)
            };
            ensure!(air_pool(now, builder).any(holds), "15.14", "Those aircraft are not in the force pool");
            Yard::new(now, squadron.nation()).check_air(squadron, at)?;
            (
                AIR_FACTOR_COST * i32::from(squadron.factors),
                vec![Event::AirMoved { squadron, to: Post::Ready(at), cause }],
            )
        }
        Action::BuildAirbase(at) => {
            ensure!(airbases_left(now, builder) > 0, "15.14", "{builder} has no airbase marker left");
            Yard::new(now, builder).check_airbase(at)?;
            (AIRBASE_COST, vec![Event::AirbaseBuilt { nation: builder, at }])
        }
        Action::BuildFortress { garrison, at } => {
            check_garrison(now, builder, garrison)?;
            Yard::new(now, builder).check_fortress(at)?;
            let built = Event::Placed { unit: garrison, place: Place::Fortress(at), cause };
            (fortress_cost(now.map.is_home(builder, at)), vec![built])
        }
        _ => return Err(out_of_place("3.13")),
    };
    Ok(Outcome::all(events).and_all(spend(now, builder, price, cause)?))
}

fn in_pool<'a>(now: &'a Situation, builder: Nation, unit: UnitId) -> Result<&'a Unit, Refusal> {
    ensure!(
        pool(now, builder).any(|pooled| pooled == unit),
        "15.14",
        "That unit is not in the force pool of {builder}"
    );
    Ok(now.unit(unit))
}

fn check_garrison(now: &Situation, builder: Nation, garrison: UnitId) -> Result<(), Refusal> {
    let unit = now.unit(garrison);
    let is_spare =
        unit.arm() == Arm::Garrison && unit.nation == builder && matches!(unit.place, Place::Pool | Place::Map(_));
    ensure!(is_spare && builder.is_major(), "13.62", "A fortress is the back of a major power's garrison counter");
    ensure!(now.turn.year >= FIRST_YEAR_OF_FORTRESSES, "13.62", "Fortresses can be built from Spring 1944");
    Ok(())
}
