//! What can be built, and at what price (15.1, 15.4, 15.5, 11.11, 13.62).

use engine::{Refusal, ensure};

pub use super::yard::Yard;
use super::{Action as Order, Event as Industry, funds, shipbuilding, spend};
use crate::{
    Action, Aircraft, Arm, Berth, Cause, Event,
    Nation::{self, Britain, Finland, Italy, Turkey, UnitedStates, Ussr},
    Origin, Outcome, Place, Post, Situation, Squadron, Theatre, Unit, UnitId,
    charts::NationChart,
    markers::{Marker, annexations, directive, empire, upgrades},
    out_of_place,
    pacific::{america, china},
    politics::{caretaker, nations::italy},
    sea::{self, trade},
    variants::manpower,
};

pub const AIR_FACTOR_COST: i32 = 3;
pub const AIRBASE_COST: i32 = 5;
pub const BEACHHEAD_COST: i32 = 5;
const FIRST_YEAR_OF_FORTRESSES: u16 = 1944;

/// 25.6, 26.5: Finland's best infantry comes back only at reduced strength, and so do the best Chinese armies.
pub fn is_irreparable(unit: &Unit) -> bool {
    unit.nation == Finland && unit.arm() == Arm::Infantry && unit.front.strength == 3 || china::needs_training(unit)
}

/// 15.42, 20.3, 20.4: whether a unit that is eliminated now leaves the game.
pub fn is_irreplaceable(now: &Situation, unit: &Unit) -> bool {
    match unit.origin {
        None | Some(Origin::Canada | Origin::Philippines | Origin::Siam | Origin::Ina) => false,
        Some(Origin::Anzac) if now.map.has(Theatre::Pacific) => false,
        // They go back to the pool, to wait there for the war with Japan.
        Some(Origin::India) if now.map.has(Theatre::Pacific) => false,
        Some(Origin::India) => now.drawn(Marker::PearlHarbor).is_some(),
        Some(_) => true,
    }
}

/// 15.42: where the Pacific is played, India makes good no loss until Britain and Japan are at war.
pub fn awaits_the_war(now: &Situation, unit: &Unit) -> bool {
    unit.origin == Some(Origin::India) && now.stands(Nation::Japan) && !now.wars(Britain).contains(Nation::Japan)
}

/// 19.71, 26.5: whether a unit is built on its reduced side.
fn is_built_weak(unit: &Unit) -> bool {
    unit.reduced && unit.hex().is_none() || is_irreparable(unit)
}

/// 15.12, 15.15. A unit that was paid for earlier costs nothing more.
pub fn cost(unit: &Unit) -> i32 {
    let strength = i32::from(unit.back.filter(|_| is_built_weak(unit)).unwrap_or(unit.front.strength));
    match unit.arm() {
        _ if matches!(unit.place, Place::Arrives(_)) => 0,
        Arm::Infantry if matches!(unit.nation, Ussr | Turkey) => strength,
        Arm::Infantry | Arm::Cavalry | Arm::Garrison => strength + 1,
        Arm::Mountain => strength + 2,
        Arm::Armour | Arm::Para | Arm::Marine => 2 * strength + 1,
        Arm::Hq => 5,
    }
}

/// 15.9: what it costs to build now.
pub fn price(now: &Situation, unit: &Unit) -> i32 {
    cost(unit) + manpower::surcharge(now, unit)
}

/// The ground units that a nation's step may build, its stockless minors' included (15.72).
pub fn pool(now: &Situation, builder: Nation) -> impl Iterator<Item = UnitId> {
    let is_open = directive::may_build(now, builder);
    let is_due =
        move |place| place == Place::Pool && is_open || matches!(place, Place::Arrives(turn) if turn <= now.turn);
    let units = now.all_units().filter(move |(_, unit)| is_due(unit.place) && now.paymaster(unit.nation) == builder);
    let is_barred = |id, unit: &Unit| {
        unit.place == Place::Pool
            && now.industry.fallen.contains(&id)
            && (is_irreplaceable(now, unit) || awaits_the_war(now, unit))
    };
    units.filter(move |&(id, unit)| !is_barred(id, unit) && america::check_draft(now, unit).is_ok()).map(|(id, _)| id)
}

pub fn air_pool(now: &Situation, builder: Nation) -> impl Iterator<Item = Squadron> {
    now.air
        .at(Post::Pool)
        .filter(move |&squadron| now.paymaster(squadron.nation()) == builder && may_build(now, squadron))
        .filter(move |_| directive::may_build(now, builder))
}

/// 15.5
fn may_build(now: &Situation, squadron: Squadron) -> bool {
    match squadron.aircraft() {
        Aircraft::Tac => true,
        Aircraft::Sac => builds_bombers(now, squadron.nation()),
        Aircraft::Lsac => squadron.nation() == UnitedStates,
    }
}

fn builds_bombers(now: &Situation, nation: Nation) -> bool {
    matches!(nation, Britain | UnitedStates | Italy | Nation::Japan)
        || now.industry.licences.get(&nation).is_some_and(|&ally| now.power(nation).allies.contains(ally))
}

/// 15.5: the allies with SAC in their pools whose leave to build them this major may give or withdraw.
pub fn licensees(now: &Situation, major: Nation) -> Vec<Nation> {
    let pooled = now.air.at(Post::Pool).filter(|squadron| squadron.aircraft() != Aircraft::Tac).map(|it| it.nation());
    let is_open = |ally: &Nation| !builds_bombers(now, *ally) || now.industry.licences.get(ally) == Some(&major);
    let allies = pooled.filter(|&ally| now.power(ally).allies.contains(major) && builds_bombers(now, major));
    allies.filter(is_open).collect::<crate::Nations>().iter().collect()
}

/// 15.14: the combined game has those of both boxes.
fn markers(now: &Situation, nation: Nation, count: fn(&NationChart) -> u8) -> usize {
    let both = Theatre::BOTH.map(|it| now.charts.on(it, nation).map_or(0, count)).map(usize::from);
    if now.map.is_world() { both.into_iter().sum() } else { count(now.charts.of(nation)).into() }
}

pub fn beachheads_left(now: &Situation, nation: Nation) -> usize {
    let mix = if now.scenario.whole_war { markers(now, nation, |it| it.beachheads) } else { 0 };
    mix.saturating_sub(now.beachheads.values().filter(|&&owner| owner == nation).count())
}

pub fn airbases_left(now: &Situation, nation: Nation) -> usize {
    (markers(now, nation, |it| it.airbases) + upgrades::lent_airbases(now, nation))
        .saturating_sub(now.airbases.values().filter(|&&owner| owner == nation).count())
}

/// 13.62: the garrison counters that could be built as fortresses, from the pool or from the map.
pub fn spare_garrisons(now: &Situation, builder: Nation) -> impl Iterator<Item = UnitId> {
    now.all_units().map(|(id, _)| id).filter(move |&id| check_garrison(now, builder, id).is_ok())
}

pub fn has_choice(now: &Situation, builder: Nation) -> bool {
    let funds = funds(now, builder);
    pool(now, builder).any(|unit| price(now, now.unit(unit)) <= funds)
        || air_pool(now, builder).any(|it| it.aircraft().cost() <= funds)
        || funds >= AIRBASE_COST && airbases_left(now, builder) > 0
        || funds >= fortress_cost(true) && spare_garrisons(now, builder).next().is_some()
        || now.scenario.whole_war
            && (has_begun(now, builder)
                || funds >= BEACHHEAD_COST && beachheads_left(now, builder) > 0
                || trade::may_reroute(now, builder)
                || !licensees(now, builder).is_empty()
                || shipbuilding::has_choice(now, builder))
}

/// A nation that has begun is asked until it says that it is done, which settles its account.
fn has_begun(now: &Situation, builder: Nation) -> bool {
    now.queue.first() == Some(&builder) && !(now.industry.bought.is_empty() && now.industry.scrapped.is_empty())
}

pub fn fortress_cost(at_home: bool) -> i32 {
    if at_home { 15 } else { 20 }
}

pub fn decide(now: &Situation, builder: Nation, action: &Action) -> Result<Outcome, Refusal> {
    directive::check_build(now, builder, action)?;
    let outcome = carry_out(now, builder, action)?;
    let bought = outcome.events.iter().find_map(|event| match *event {
        Event::Brps { change, cause: Cause::Construction, .. } => {
            Some(Industry::Bought(Box::new(action.clone()), -change))
        }
        _ => None,
    });
    Ok(outcome.and_all(bought.filter(|_| now.scenario.whole_war).map(Into::into)))
}

fn carry_out(now: &Situation, builder: Nation, action: &Action) -> Result<Outcome, Refusal> {
    let cause = Cause::Construction;
    let (bill, events) = match *action {
        Action::Done => {
            caretaker::check_built(now, builder)?;
            return Ok(shipbuilding::finish(now, builder).and(Event::Finished(builder)));
        }
        Action::Place { ref units, at } => {
            let &[unit] = units.as_slice() else { return Err(Refusal::new("15.11", "Build one unit at a time")) };
            let piece = in_pool(now, builder, unit)?;
            let used = Yard::new(now, piece.nation).admit_unit(unit, at)?.map(|it| Industry::Used(it).into());
            let weakened = is_irreparable(piece).then_some(Event::Flipped { unit, reduced: true, cause });
            let placed = Event::Placed { unit, place: Place::Map(at), cause };
            (price(now, piece), [Some(placed), weakened, used].into_iter().flatten().collect())
        }
        Action::BuildForLater(unit) => {
            let piece = in_pool(now, builder, unit)?;
            let yard = Yard::new(now, piece.nation);
            let no_room = yard.sites(|hex| yard.check_unit(unit, hex)).is_empty();
            ensure!(no_room, "15.22", "A new unit waits a turn only if no city can take it");
            let weakened = piece.reduced.then_some(Event::Flipped { unit, reduced: true, cause });
            let delayed = Event::Placed { unit, place: Place::Arrives(now.turn.plus(1)), cause };
            (price(now, piece), [delayed].into_iter().chain(weakened).collect())
        }
        Action::PlaceAir { squadron, at } => {
            ensure!(may_build(now, squadron), "15.5", "{} builds SAC only by an ally's leave", squadron.nation());
            let holds = |pooled: Squadron| {
                (pooled.wing, pooled.post) == (squadron.wing, squadron.post)
                    && (1..=pooled.factors).contains(&squadron.factors)
            };
            ensure!(air_pool(now, builder).any(holds), "15.14", "Those aircraft are not in the force pool");
            let used = Yard::new(now, squadron.nation()).admit_air(squadron, at)?.map(|it| Industry::Used(it).into());
            let placed = Event::AirMoved { squadron, to: Post::Ready(at), cause };
            let events = [Some(placed), used, italy::on_air_built(squadron)].into_iter().flatten();
            (squadron.aircraft().cost() * i32::from(squadron.factors), events.collect())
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
            (fortress_cost(annexations::is_home_soil(now, builder, at)), vec![built])
        }
        Action::Economy(Order::BuildBeachhead(at)) => {
            ensure!(beachheads_left(now, builder) > 0, "15.14", "{builder} has no beachhead marker left");
            Yard::new(now, builder).check_beachhead(at)?;
            (BEACHHEAD_COST, vec![Event::BeachheadPlaced { nation: builder, at }])
        }
        Action::Economy(Order::License(to, granted)) => {
            let is_change = licensees(now, builder).contains(&to) && granted != builds_bombers(now, to);
            ensure!(is_change, "15.5", "Only a major that builds SAC gives an ally leave to, or withdraws it");
            (0, vec![Industry::Licensed { by: builder, to, granted }.into()])
        }
        Action::Economy(Order::Launch { flotilla, at }) => return shipbuilding::place(now, builder, flotilla, at),
        Action::Economy(Order::LayDown(flotilla)) => return shipbuilding::lay_down(now, builder, flotilla),
        Action::Economy(Order::Scrap(flotilla)) => return shipbuilding::scrap(now, builder, flotilla, Berth::Lost),
        Action::Economy(Order::Recall(flotilla)) => return shipbuilding::scrap(now, builder, flotilla, Berth::Pool),
        Action::Sea(sea::Action::Detour(detour)) => return trade::reroute(now, builder, detour),
        _ => return Err(out_of_place("3.13")),
    };
    Ok(Outcome::all(events).and_all(spend(now, builder, bill, cause)?))
}

fn in_pool<'a>(now: &'a Situation, builder: Nation, unit: UnitId) -> Result<&'a Unit, Refusal> {
    america::check_draft(now, now.unit(unit))?;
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
    empire::check_free_to_disband(now, garrison)
}
