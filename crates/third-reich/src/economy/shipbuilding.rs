//! Building ships (15.12, 15.13, 15.23) and scrapping them (15.6).

use engine::{Refusal, ensure};
use geography::Hex;
use itertools::Itertools;

use super::{Allowance, Event as Industry, brps, funds, spend};
use crate::{
    Berth, Cause, Event, Flotilla,
    Nation::{self, Britain, UnitedStates},
    Outcome, Port, Ship, Situation, Theatre,
    map::OffMap,
    markers::directive,
    pacific::america,
    sea::{Navigator, Routine, ports},
};

/// 15.13
pub const TURNS_ON_THE_SLIPS: u16 = 3;

/// 15.12, for a factor.
pub fn cost(ship: Ship) -> i32 {
    match ship {
        Ship::Sub => 2,
        Ship::Lc => 3,
        Ship::Surf | Ship::Cv => 4,
        Ship::Train => 15,
    }
}

pub fn is_slow(ship: Ship) -> bool {
    matches!(ship, Ship::Surf | Ship::Cv)
}

/// 3.11
pub fn additions<'a>(now: &'a Situation) -> impl Iterator<Item = Event> + 'a {
    let due = now.navy.iter().filter(|flotilla| matches!(flotilla.berth, Berth::PoolFrom(turn) if turn <= now.turn));
    due.map(|flotilla| Event::ShipsMoved { flotilla, to: Berth::Pool, cause: Cause::Reinforcement })
}

/// Every flotilla that a nation's step looks after, its stockless minors' included.
pub fn navy<'a>(now: &'a Situation, builder: Nation) -> impl Iterator<Item = Flotilla> + 'a {
    now.navy.iter().filter(move |flotilla| now.paymaster(flotilla.nation) == builder)
}

pub fn pool<'a>(now: &'a Situation, builder: Nation) -> impl Iterator<Item = Flotilla> + 'a {
    let is_open = directive::may_build(now, builder);
    navy(now, builder)
        .filter(move |flotilla| is_open && flotilla.berth == Berth::Pool && !flotilla.prize)
        .filter_map(|flotilla| america::within_limits(now, flotilla))
}

pub fn finished<'a>(now: &'a Situation, builder: Nation) -> impl Iterator<Item = Flotilla> + 'a {
    navy(now, builder).filter(|flotilla| matches!(flotilla.berth, Berth::Arrives(turn) if turn <= now.turn))
}

pub fn scrappable<'a>(now: &'a Situation, builder: Nation) -> impl Iterator<Item = Flotilla> + 'a {
    navy(now, builder).filter(|&flotilla| can_be_scrapped(now, flotilla))
}

pub fn has_choice(now: &Situation, builder: Nation) -> bool {
    let is_buildable = |it: Flotilla| {
        cost(it.ship) <= funds(now, builder)
            && (is_slow(it.ship) && has_shipyard(now, it.nation)
                || !yards(now, Flotilla { factors: 1, ..it }).is_empty())
    };
    scrappable(now, builder).next().is_some() || pool(now, builder).any(is_buildable)
}

/// 15.23: whether it has one inside its borders, whoever holds that now.
pub fn has_shipyard(now: &Situation, nation: Nation) -> bool {
    let is_own = |&hex: &Hex| now.map.site(hex).port == Some(Port::Shipyard) && now.map.is_home(nation, hex);
    now.map.seas.ports().iter().any(is_own)
}

/// Where these factors could be placed now: at home before abroad, and where there is most room.
pub fn yards(now: &Situation, flotilla: Flotilla) -> Vec<Hex> {
    let could_be = |&hex: &Hex| flotilla.ship == Ship::Lc || now.map.site(hex).port == Some(Port::Shipyard);
    let open = ports::all(now).filter(could_be).filter(|&hex| check_yard(now, flotilla, hex).is_ok());
    let rank = |&hex: &Hex| (!now.map.is_home(flotilla.nation, hex), u32::MAX - ports::room(now, hex, flotilla.ship));
    open.sorted_by_key(rank).collect()
}

fn check_yard(now: &Situation, flotilla: Flotilla, hex: Hex) -> Result<(), Refusal> {
    let Flotilla { nation, ship, berth, factors, .. } = flotilla;
    let joins_others = now.navy.in_port(hex).any(|other| (other.nation, other.ship) == (nation, ship));
    let is_shipyard = now.map.site(hex).port == Some(Port::Shipyard);
    Navigator::new(now, nation).check_port(hex)?;
    if nation == UnitedStates || now.map.is_us_box(hex) {
        ensure!(now.map.is_us_box(hex), "15.26", "New American units go in a US box");
    } else if nation == Britain && !now.map.has(Theatre::Europe) {
        ensure!(now.map.off_map(hex) == Some(OffMap::Britain), "15.27", "New British units go in the Britain box");
    } else if ship == Ship::Lc {
        ensure!(now.controller(hex) == Some(nation), "15.23", "New landing craft go to a port that {nation} controls");
    } else if has_shipyard(now, nation) {
        ensure!(
            is_shipyard && now.controller(hex) == Some(nation),
            "15.23",
            "New ships go to a shipyard that {nation} controls"
        );
        let is_forfeit = nation == Britain && now.britain_fell().is_some() && now.map.is_home(Britain, hex);
        ensure!(!is_forfeit, "18.41", "A surrendered Britain cannot use its home shipyards");
    } else {
        let is_allied = now.controller(hex).is_some_and(|major| now.power(nation).allies.contains(major));
        let reason = "has no shipyard, and only adds to its ships that lie in a major ally's";
        ensure!(is_shipyard && is_allied && joins_others, "15.23", "{nation} {reason}");
    }
    if berth == Berth::Pool && is_slow(ship) {
        let is_free = !now.industry.used.contains(&Allowance::Shipyard(hex, ship));
        let reason = "factor a turn to ships of that type that lie in it. Any more take three turns";
        ensure!(factors == 1 && joins_others && is_free, "15.13", "A shipyard adds one {ship} {reason}");
    }
    ports::check_room(now, hex, ship, factors.into())
}

fn check_among(now: &Situation, flotilla: Flotilla, mut all: impl Iterator<Item = Flotilla>) -> Result<(), Refusal> {
    let is_listed = all.any(|other| Flotilla { factors: flotilla.factors, ..other } == flotilla);
    ensure!(is_listed && now.navy.holds(flotilla), "15.14", "Those ships are not in the force pool, or not finished");
    Ok(())
}

fn buy(now: &Situation, builder: Nation, flotilla: Flotilla, to: Berth) -> Result<Outcome, Refusal> {
    let price = if flotilla.berth == Berth::Pool { cost(flotilla.ship) * i32::from(flotilla.factors) } else { 0 };
    let cause = Cause::Construction;
    Ok(Outcome::of(Event::ShipsMoved { flotilla, to, cause }).and_all(spend(now, builder, price, cause)?))
}

pub fn place(now: &Situation, builder: Nation, flotilla: Flotilla, at: Hex) -> Result<Outcome, Refusal> {
    america::check_naval_limits(now, flotilla)?;
    check_among(now, flotilla, pool(now, builder).chain(finished(now, builder)))?;
    check_yard(now, flotilla, at)?;
    let is_rushed = flotilla.berth == Berth::Pool && is_slow(flotilla.ship);
    let used = is_rushed.then(|| Industry::Used(Allowance::Shipyard(at, flotilla.ship)).into());
    Ok(buy(now, builder, flotilla, Berth::Ready(at))?.and_all(used))
}

pub fn lay_down(now: &Situation, builder: Nation, flotilla: Flotilla) -> Result<Outcome, Refusal> {
    america::check_naval_limits(now, flotilla)?;
    check_among(now, flotilla, pool(now, builder))?;
    ensure!(is_slow(flotilla.ship), "15.13", "Only SURF and CV spend time on the slips");
    ensure!(has_shipyard(now, flotilla.nation), "15.23", "{} has no shipyard of its own", flotilla.nation);
    buy(now, builder, flotilla, Berth::Arrives(now.turn.plus(TURNS_ON_THE_SLIPS)))
}

/// Places whatever the builder has left on the slips. What no shipyard can take waits there.
pub fn launch(now: &Situation, builder: Nation) -> Outcome {
    let launched = finished(now, builder).find_map(|flotilla| {
        let &at = yards(now, Flotilla { factors: 1, ..flotilla }).first()?;
        let factors = flotilla.factors.min(u8::try_from(ports::room(now, at, flotilla.ship)).unwrap_or(u8::MAX));
        place(now, builder, Flotilla { factors, ..flotilla }, at).ok()
    });
    launched.map(|outcome| outcome.then(Routine::Launch(builder).into())).unwrap_or_default()
}

/// 15.62
fn can_be_scrapped(now: &Situation, flotilla: Flotilla) -> bool {
    let is_home_yard = |hex| now.map.site(hex).port == Some(Port::Shipyard) && now.map.is_home(flotilla.nation, hex);
    matches!(flotilla.berth, Berth::Arrives(_))
        || flotilla.berth.port().is_some_and(|port| flotilla.ship == Ship::Lc || is_home_yard(port))
}

/// 15.61: for good, or back to the pool.
pub fn scrap(now: &Situation, builder: Nation, flotilla: Flotilla, to: Berth) -> Result<Outcome, Refusal> {
    let is_own = now.navy.holds(flotilla) && now.paymaster(flotilla.nation) == builder;
    ensure!(is_own, "15.6", "{builder} has no such ships");
    ensure!(can_be_scrapped(now, flotilla), "15.62", "Ships are scrapped on the slips, or in a shipyard at home");
    let is_craft = flotilla.ship == Ship::Lc;
    ensure!(to == Berth::Lost || is_craft && !flotilla.prize, "15.61", "Only landing craft go back to the pool");
    Ok(Outcome::of(Event::ShipsMoved { flotilla, to, cause: Cause::Scrapping })
        .and_all((!is_craft).then(|| Industry::Scrapped(flotilla).into())))
}

/// 15.61: half the cost of those from the slips, and a third of the rest.
pub fn scrap_value(scrapped: impl Iterator<Item = Flotilla> + Clone) -> i32 {
    let cost_of = |new: bool| -> i32 {
        let counted = scrapped.clone().filter(|it| it.ship != Ship::Lc && matches!(it.berth, Berth::Arrives(_)) == new);
        counted.map(|it| cost(it.ship) * i32::from(it.factors)).sum()
    };
    cost_of(true) / 2 + cost_of(false) / 3
}

/// 3.13: scrap is paid for once the building is over.
pub fn finish(now: &Situation, builder: Nation) -> Outcome {
    let (bought, scrapped) = (&now.industry.bought, &now.industry.scrapped);
    Outcome::all((!bought.is_empty() || !scrapped.is_empty()).then(|| Industry::Closed.into()))
        .and_all(brps(now, builder, scrap_value(scrapped.iter().copied()), Cause::Scrapping))
        .then_all(finished(now, builder).next().map(|_| Routine::Launch(builder).into()))
}
