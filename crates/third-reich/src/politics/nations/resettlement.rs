//! Peace with Honor: Vichy is founded, and what is left of the French forces is shared out over its land (19.22).

use engine::{Refusal, ensure};
use geography::Hex;
use itertools::Itertools;
use strum::VariantArray;

use super::{armistice, vichy};
use crate::{
    Action, Aircraft, Arm, Berth, Cause, Economy, Event, Flotilla,
    Nation::{self, France, Vichy},
    Outcome, Place, Post, Ship, Situation, Squadron, Unit, UnitId, Wing,
    air::{bases, factors},
    land::stacking,
    out_of_place,
    politics::{self, Fact, Question, Routine, Test, note},
    sea::ports,
};

const BASE: i32 = 10;
/// The TAC factors that stay at home, and as many again in the colonies.
const TAC_IN_EACH_PART: u8 = 2;

fn is_kept(unit: &Unit) -> bool {
    matches!(unit.arm(), Arm::Infantry | Arm::Cavalry)
}

/// The units that each take a die.
pub fn at_risk(now: &Situation) -> impl Iterator<Item = UnitId> {
    now.fielded().filter(|(_, unit, _)| unit.nation == France && is_kept(unit)).map(|(id, ..)| id)
}

fn is_colonial(now: &Situation, hex: Hex) -> bool {
    now.map.country(hex).is_some_and(|land| land.colony && land.owner == Some(France))
}

/// Everything that Vichy keeps waits off the map until its land is known.
pub fn disarm(now: &Situation, victor: Nation, faces: &[u8]) -> Outcome {
    let (cause, to) = (Cause::Surrender, Vichy);
    let rolls = at_risk(now).zip(faces.iter().copied()).collect_vec();
    let survives =
        |id, hex| rolls.iter().any(|&(unit, face)| unit == id && face > if is_colonial(now, hex) { 3 } else { 4 });
    let army = now.all_units().filter(|(_, unit)| unit.nation == France && unit.place != Place::Lost);
    let ground = army.flat_map(|(unit, piece)| match piece.place {
        Place::Map(hex) if survives(unit, hex) => {
            vec![Event::UnitTransferred { unit, to }, Event::Placed { unit, place: Place::Waiting(hex), cause }]
        }
        Place::Pool if is_kept(piece) => vec![Event::UnitTransferred { unit, to }],
        _ => vec![Event::Placed { unit, place: Place::Lost, cause }],
    });
    let air = now.air.iter().filter(|it| it.nation() == France && it.post != Post::Dormant).collect_vec();
    let tac = factors(
        air.iter().copied().filter(|it| it.aircraft() == Aircraft::Tac && !matches!(it.post, Post::PoolFrom(_))),
    );
    let kept = Squadron {
        wing: Wing(France, Aircraft::Tac),
        post: Post::Dormant,
        factors: tac.min((2 * TAC_IN_EACH_PART).into()).try_into().unwrap_or(0),
    };
    let ships = now.navy.iter().filter(|it| it.nation == France && it.berth != Berth::Lost).map(|flotilla| {
        match flotilla.berth.is_afloat() || flotilla.berth == Berth::Pool {
            true => Event::ShipsTransferred { flotilla, to, prize: false },
            false => Event::ShipsMoved { flotilla, to: Berth::Lost, cause },
        }
    });
    let in_the_zone = |hex| now.map.is_home(Vichy, hex);
    let yields = now.friends(victor) | France;
    let zone = now.map.grid.hexes().filter(|&hex| in_the_zone(hex) && now.is_held_by(yields, hex));
    let rolled = politics::Event::Rolled {
        test: Test::Disarmament,
        nation: France,
        faces: faces.to_vec(),
        modifier: 0,
        passed: true,
    };
    Outcome::all((!faces.is_empty()).then(|| rolled.into()))
        .and(politics::Event::Founded { nation: Vichy, economy: Some(Economy { base: BASE, stockpile: 0 }) }.into())
        .and_all(ground.chain(ships).collect_vec())
        .and_all(air.into_iter().map(|squadron| Event::AirMoved { squadron, to: Post::Dormant, cause }))
        .and(Event::AirTransferred { squadron: kept, to })
        .with(armistice::capitulate(now, victor, Vichy, |hex| !in_the_zone(hex)))
        .and(politics::Event::Ceded { territory: Vichy.name().into(), to }.into())
        .and(Event::ControlTaken { nation: Vichy, hexes: zone.collect() })
        .and_all([
            note(Fact::VichyFounded { patron: victor }),
            politics::Event::Attitude(Some(vichy::UNDECIDED)).into(),
        ])
        .then(Routine::Resettle.into())
}

/// Vichy's hexes at home or overseas that hold no stranger, cities first.
pub fn quarters(now: &Situation, overseas: bool) -> Vec<Hex> {
    let is_free = |&hex: &Hex| {
        now.controller(hex) == Some(Vichy) && (now.troops(hex) | now.aircraft(hex)).without(Vichy).is_empty()
    };
    let hexes = now.map.grid.hexes().filter(|&hex| now.map.is_home(Vichy, hex) != overseas).filter(is_free);
    let rank = |&hex: &Hex| {
        (!now.map.site(hex).capital && now.map.capital(Vichy) != Some(hex), now.map.site(hex).city.is_none())
    };
    hexes.filter(|&hex| now.map.site(hex).terrain.is_passable()).sorted_by_key(rank).collect()
}

fn is_overseas(now: &Situation, hex: Hex) -> bool {
    !now.map.is_home(Vichy, hex)
}

/// Sets everything down in a way that meets the terms, for France's player to rearrange.
pub fn begin(now: &Situation) -> Outcome {
    let (cause, home, overseas) = (Cause::Deployment, quarters(now, false), quarters(now, true));
    let survivors = now.all_units().filter(|(_, unit)| unit.nation == Vichy && matches!(unit.place, Place::Waiting(_)));
    let survivors = survivors.map(|(id, _)| id).collect_vec();
    let colonial = overseas.iter().take(survivors.len() / 3);
    let places = colonial.chain(&home).chain(&home).copied().map(Place::Map).chain(std::iter::repeat(Place::Pool));
    let ground = survivors.into_iter().zip(places).map(|(unit, place)| Event::Placed { unit, place, cause });
    let base = |hexes: &[Hex]| hexes.iter().copied().find(|&hex| bases::capacity(now, hex) > 0);
    let mut tac = now.air.at(Post::Dormant).filter(|it| it.nation() == Vichy).map(|it| it.factors).sum::<u8>();
    let air = [base(&home), base(&overseas)].map(|base| {
        let squadron =
            Squadron { wing: Wing(Vichy, Aircraft::Tac), post: Post::Dormant, factors: tac.min(TAC_IN_EACH_PART) };
        tac -= squadron.factors;
        (squadron.factors > 0).then_some(Event::AirMoved { squadron, to: base.map_or(Post::Pool, Post::Ready), cause })
    });
    let colonial_port = overseas
        .iter()
        .copied()
        .filter(|&hex| now.map.site(hex).port.is_some())
        .min_by_key(|&hex| ports::room(now, hex, Ship::Surf) < 36);
    let ships = Ship::VARIANTS.iter().flat_map(|&ship| {
        let mut share =
            colonial_port.map_or(0, |port| (now.navy.afloat(Vichy, ship) / 3).min(ports::room(now, port, ship)));
        let fleet = now.navy.iter().filter(move |it| (it.nation, it.ship) == (Vichy, ship) && it.berth.is_afloat());
        let parts = fleet.flat_map(move |flotilla| {
            let sent = u8::try_from(share).unwrap_or(u8::MAX).min(flotilla.factors);
            share -= u32::from(sent);
            [(sent, colonial_port), (flotilla.factors - sent, marseille(now))]
                .map(|(factors, port)| (Flotilla { factors, ..flotilla }, port))
        });
        parts.filter(|(flotilla, _)| flotilla.factors > 0)
    });
    let ships =
        ships.map(|(flotilla, port)| Event::ShipsMoved { flotilla, to: port.map_or(Berth::Pool, Berth::Ready), cause });
    Outcome::all(ground.chain(air.into_iter().flatten()).chain(ships).collect_vec())
        .then(Routine::Settle.into())
        .then(Question::Resettle.put_to(France))
}

pub fn marseille(now: &Situation) -> Option<Hex> {
    now.map.city("Marseille")
}

/// The units that stand overseas, and how many should.
pub fn colonial_army(now: &Situation) -> (usize, usize) {
    let army = || now.fielded().filter(|(_, unit, _)| unit.nation == Vichy);
    let abroad = army().filter(|&(.., hex)| is_overseas(now, hex)).count();
    (abroad, if quarters(now, true).is_empty() { 0 } else { army().count() / 3 })
}

/// A move toward the right share, if one is needed and there is room for it.
pub fn correction(now: &Situation) -> Option<Action> {
    let (abroad, due) = colonial_army(now);
    let mut army = now
        .fielded()
        .filter(|&(_, unit, hex)| unit.nation == Vichy && abroad != due && is_overseas(now, hex) == (abroad > due));
    let units = vec![army.next()?.0];
    let at = quarters(now, abroad < due).into_iter().find(|&hex| stacking::check_room(now, &units, hex).is_ok())?;
    Some(Action::Place { units, at })
}

pub fn check_finished(now: &Situation) -> Result<(), Refusal> {
    let (abroad, due) = colonial_army(now);
    ensure!(correction(now).is_none(), "19.22", "A third of the units stand overseas: that is {due}, not {abroad}");
    Ok(())
}

pub fn decide(now: &Situation, action: &Action) -> Result<Outcome, Refusal> {
    let cause = Cause::Deployment;
    let check_hex = |at: Hex| {
        let is_free = (now.troops(at) | now.aircraft(at)).without(Vichy).is_empty();
        ensure!(
            now.controller(at) == Some(Vichy) && is_free && now.map.site(at).terrain.is_passable(),
            "19.22",
            "Choose a hex of Vichy or its colonies"
        );
        Ok(())
    };
    let moved = match *action {
        Action::Done => return check_finished(now).map(|()| Outcome::default()),
        Action::Place { ref units, at } => {
            let is_own =
                |&&unit: &&UnitId| now.unit(unit).nation == Vichy && now.unit(unit).hex().is_some_and(|hex| hex != at);
            let unit = units.first().filter(|_| units.len() == 1).filter(is_own);
            let &unit = unit.ok_or_else(|| Refusal::new("19.22", "Choose one Vichy unit that stands elsewhere"))?;
            check_hex(at)?;
            stacking::check_room(now, units, at)?;
            Event::Placed { unit, place: Place::Map(at), cause }
        }
        Action::PlaceAir { squadron, at } => {
            let from = squadron
                .post
                .base()
                .filter(|&from| squadron.nation() == Vichy && now.air.holds(squadron) && from != at);
            let stays = from.is_some_and(|from| is_overseas(now, from) == is_overseas(now, at));
            ensure!(stays, "19.22", "Two TAC stay at home and two overseas: move them within their part");
            check_hex(at)?;
            bases::check_landing(now, &[(squadron.wing, squadron.factors)], from, at)?;
            Event::AirMoved { squadron, to: Post::Ready(at), cause }
        }
        Action::Politics(politics::Action::Berth { flotilla, at }) => {
            let from = flotilla
                .berth
                .port()
                .filter(|&from| flotilla.nation == Vichy && now.navy.holds(flotilla) && from != at);
            let from = from.ok_or_else(|| Refusal::new("19.22", "Choose Vichy ships in another port"))?;
            ensure!(now.controller(at) == Some(Vichy), "19.22", "Choose a port of Vichy or its colonies");
            ensure!(is_overseas(now, at) || Some(at) == marseille(now), "19.22", "The fleet at home lies in Marseille");
            ports::check_room(now, at, flotilla.ship, flotilla.factors.into())?;
            let away = now.navy.iter().filter(|it| (it.nation, it.ship) == (Vichy, flotilla.ship));
            let away: u32 = away
                .filter(|it| it.berth.port().is_some_and(|port| is_overseas(now, port)))
                .map(|it| u32::from(it.factors))
                .sum();
            let fits = is_overseas(now, from)
                || !is_overseas(now, at)
                || away + u32::from(flotilla.factors) <= now.navy.afloat(Vichy, flotilla.ship) / 3;
            ensure!(fits, "19.22", "At most a third of each kind of ship goes to the colonies");
            Event::ShipsMoved { flotilla, to: Berth::Ready(at), cause }
        }
        _ => return Err(out_of_place("19.22")),
    };
    Ok(Outcome::of(moved).then(Question::Resettle.put_to(France)))
}
