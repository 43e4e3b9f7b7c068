//! Britain's surrender, its war from overseas, and its liberation (18.4, 18.5).

use geography::Hex;

use crate::{
    Berth, Cause, Event,
    Nation::{self, Britain, France, FreeFrance, UnitedStates},
    Nations, Outcome, Place, Post, Ship, Situation,
    markers::{Marker, Note},
    politics::{Event as Politics, Fact, Routine, conquest::revival, forget, note, surrender},
};

/// 18.45, 18.46
pub const HOME_ISLANDS: i32 = 65;
/// 18.31, 18.44
const SOUTH_AFRICA: i32 = 5;
const LOST_TO_JAPAN: i32 = 25;
/// What the markers of the dominions are worth to its base.
const ANZAC: i32 = 5;
const INDIA: i32 = 10;

/// Its base when it fell.
fn fall(now: &Situation) -> Option<i32> {
    now.recall(|fact| if let Fact::BritainFell { base } = fact { Some(base) } else { None }).map(|(base, _)| base)
}

/// 18.41
pub fn surrender(now: &Situation, conqueror: Nation) -> Outcome {
    let base = now.power(Britain).economy.map_or(0, |economy| economy.base);
    let slips = now.navy.iter().filter(|it| {
        it.nation == Britain && matches!(it.ship, Ship::Surf | Ship::Cv) && matches!(it.berth, Berth::Arrives(_))
    });
    let is_given_up = |hex| now.map.is_home(Britain, hex) && !has_ships(now, hex);
    Outcome::of(note(Fact::BritainFell { base }))
        .and(Event::Conquered { territory: Britain.name().into(), by: conqueror })
        .and_all(surrender::plunder(now, Britain, conqueror))
        .and_all(slips.map(|flotilla| Event::ShipsMoved { flotilla, to: Berth::Pool, cause: Cause::Surrender }))
        .and_all(surrender::raze(now, Britain, |hex| is_given_up(hex) && now.troops(hex).is_empty()))
        .with(surrender::hand_over(now, Britain, conqueror, now.enemies(conqueror), is_given_up))
        .with(revival::free_conquests(now, Britain))
        .then(Routine::Settle.into())
}

fn has_ships(now: &Situation, hex: Hex) -> bool {
    now.navy.in_port(hex).any(|flotilla| flotilla.nation == Britain)
}

/// 18.42: whether a nation's pieces in this hex may not redeploy, and are lost if they stay until the turn ends.
pub fn is_stranded(now: &Situation, nation: Nation, hex: Hex) -> bool {
    nation == Britain && now.map.is_home(Britain, hex) && is_leaving(now)
}

fn is_leaving(now: &Situation) -> bool {
    now.britain_fell().is_some_and(|fell| fell.plus(1) == now.turn)
}

/// 18.42
pub fn evacuation(now: &Situation) -> Outcome {
    let Some(conqueror) = now.conqueror(Britain).filter(|_| is_leaving(now)) else { return Outcome::default() };
    let cause = Cause::Surrender;
    let is_caught = |nation, hex: Option<Hex>| hex.is_some_and(|hex| is_stranded(now, nation, hex));
    let ground = now.all_units().filter(|(_, unit)| is_caught(unit.nation, unit.hex()));
    let air = now.air.iter().filter(|it| is_caught(it.nation(), it.post.base()));
    let ships = now.navy.iter().filter(|it| is_caught(it.nation, it.berth.port()));
    let allies = now.enemies(conqueror).without(Britain);
    Outcome::all(ground.map(|(unit, _)| Event::Placed { unit, place: Place::Lost, cause }))
        .and_all(air.map(|squadron| Event::AirMoved { squadron, to: Post::Dormant, cause }))
        .and_all(ships.map(|flotilla| Event::ShipsMoved { flotilla, to: Berth::Lost, cause }))
        .and_all(surrender::raze(now, Britain, |_| true))
        .with(surrender::hand_over(now, Britain, conqueror, allies, |hex| now.map.is_home(Britain, hex)))
}

/// 18.5
pub fn liberation(now: &Situation) -> Outcome {
    let liberators =
        [Britain, France, FreeFrance, UnitedStates].into_iter().collect::<Nations>().without(now.enemies(Britain));
    let is_free = now.britain_fell() < Some(now.turn)
        && now.map.objectives_of(Britain).all(|hex| now.is_held_by(liberators, hex));
    match fall(now).filter(|_| is_free) {
        Some(base) => {
            Outcome::all([forget(Fact::BritainFell { base }), Politics::Merged(Britain.name().into()).into()])
        }
        None => Outcome::default(),
    }
}

/// 18.44: what is left of its base while it is conquered, with any growth since.
pub fn base_in_exile(now: &Situation) -> Option<i32> {
    let growth = now.power(Britain).economy?.base - fall(now).filter(|_| !now.map.is_world())?;
    let overseas = now.charts.politics.overseas.get(&Britain).copied().unwrap_or(0);
    let dominion = if now.markers.noted(&Note::SouthAfrica { loyal: false }).is_some() { 0 } else { SOUTH_AFRICA };
    Some(overseas + dominion + growth - if now.drawn(Marker::PearlHarbor).is_some() { LOST_TO_JAPAN } else { 0 })
}

/// 18.46: what its conqueror draws.
pub fn conquered_value(now: &Situation) -> i32 {
    let politics = &now.charts.politics;
    let east = if now.map.is_world() { now.charts.pacific.british_east } else { 0 };
    let first_base = politics.british_base + east + imperial_changes(now);
    let growth = fall(now).map_or(0, |base| base - first_base).max(0);
    (HOME_ISLANDS + 1) / 2 + (growth + 1) / 2
}

/// What the empire had added to its base, or taken away, before it fell. That is no growth.
fn imperial_changes(now: &Situation) -> i32 {
    let fell = now.britain_fell();
    let drawn = |marker| now.drawn(marker).filter(|&turn| Some(turn) <= fell);
    let secession = now.markers.noted(&Note::SouthAfrica { loyal: false }).map(|_| -SOUTH_AFRICA);
    let india = match drawn(Marker::IndianNationalArmy) {
        Some(_) => Some(-INDIA),
        None => drawn(Marker::MartialIndia).map(|_| INDIA),
    };
    [secession, india, drawn(Marker::AnzacTotalWar).map(|_| ANZAC)].into_iter().flatten().sum()
}
