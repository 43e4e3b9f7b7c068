//! A Germany that surrenders during the East-West War fights on as an American ally (28.12).

use std::collections::BTreeMap;

use geography::Hex;

use crate::{
    Arm, Berth, Cause, Economy, Event, Flotilla,
    Nation::{self, Germany, UnitedStates, Ussr, WestGermany},
    Outcome, Place, Post, Situation, Squadron,
    air::FACTORS_PER_COUNTER,
    economy::conquests::Line,
    markers::Piece,
    politics,
    supply::{self, Supply},
    variants::{self, Roll, Routine},
};

const BRPS_FOR_A_CITY: i32 = 2;
pub const DISPERSES_ON: u8 = 4;

/// Germany's own counters on the board, but for HQs. Factors make up as few counters as they can.
fn counters(now: &Situation) -> Vec<(Piece, Hex)> {
    let split = |piece: Piece, hex, most: u8| {
        (0..piece.size()).step_by(most.max(1).into()).map(move |done| (piece.sized(most.min(piece.size() - done)), hex))
    };
    let ground = now.fielded().filter(|(_, it, _)| it.nation == Germany && it.origin.is_none() && it.arm() != Arm::Hq);
    let air = now.air.iter().filter(|it| it.nation() == Germany).filter_map(|it| {
        Some(split(Piece::Air(it), it.post.base().unwrap_or(Hex::NOWHERE), FACTORS_PER_COUNTER.try_into().ok()?))
            .filter(|_| it.post.base().is_some() || matches!(it.post, Post::Box(_)))
    });
    let ships = now.navy.iter().filter(|it| it.nation == Germany && it.berth.is_afloat()).map(|it| {
        split(Piece::Ships(it), it.berth.hex().unwrap_or(Hex::NOWHERE), now.charts.sea.largest_counter(it.ship))
    });
    ground.map(|(id, _, hex)| (Piece::Unit(id), hex)).chain(air.flatten()).chain(ships.flatten()).collect()
}

pub fn surrender(now: &Situation, conqueror: Nation) -> Outcome {
    let dice = u32::try_from(counters(now).len()).ok().filter(|&dice| dice > 0);
    Outcome::default()
        .then_all(dice.map(|dice| Roll::Dispersal.dice(dice)))
        .then_all([Routine::FoundWestGermany, Routine::GermanyFalls(conqueror)].map(Into::into))
}

pub fn dispersal_rolled(now: &Situation, faces: &[u8]) -> Outcome {
    let (supply, cause) = (Supply::of(now, Germany), Cause::Desertion);
    let modifier = |piece, hex: Hex| match hex {
        Hex::NOWHERE => 0,
        _ => {
            let is_pressed = hex.neighbours().iter().any(|&next| now.troops(next).contains(Ussr));
            let is_fed =
                if let Piece::Unit(unit) = piece { supply.feeds_unit(now, unit) } else { supply.feeds(now, hex) };
            u8::from(is_pressed) + u8::from(!is_fed)
        }
    };
    let gone = counters(now)
        .into_iter()
        .zip(faces)
        .filter(|&((piece, hex), face)| face + modifier(piece, hex) >= DISPERSES_ON);
    let losses = gone.map(|((piece, _), _)| match piece {
        Piece::Unit(unit) => supply::eliminate(now, unit, true, cause),
        Piece::Air(squadron) => Event::AirMoved { squadron, to: Post::Pool, cause },
        Piece::Ships(flotilla) => Event::ShipsMoved { flotilla, to: Berth::Pool, cause },
    });
    Outcome::of(variants::Event::Dispersal(faces.to_vec()).into()).and_all(losses)
}

/// It takes what Germany still holds at home. The ground under its forces abroad goes to the United States.
pub fn found(now: &Situation) -> Outcome {
    let mut taken = BTreeMap::<Nation, Vec<Hex>>::new();
    let manned: Vec<Hex> = counters(now).into_iter().map(|(_, hex)| hex).collect();
    for hex in now.map.grid.hexes().filter(|&hex| now.controller(hex) == Some(Germany)) {
        let heir = if now.map.is_home(Germany, hex) { WestGermany } else { UnitedStates };
        if heir == WestGermany || manned.contains(&hex) {
            taken.entry(heir).or_default().push(hex);
        }
    }
    let base = worth(now, Germany);
    let units = now.all_units().filter(|(_, it)| it.nation == Germany && it.origin.is_none() && it.arm() != Arm::Hq);
    let air = now.air.iter().filter(|it: &Squadron| it.nation() == Germany && it.post != Post::Dormant);
    let ships = now.navy.iter().filter(|it: &Flotilla| it.nation == Germany && it.berth != Berth::Lost);
    let to = WestGermany;
    Outcome::of(politics::Event::Founded { nation: to, economy: Some(Economy { base, stockpile: 0 }) }.into())
        .and(Event::Allied(to, UnitedStates))
        .and(politics::Event::Controlled { minor: to, by: Some(UnitedStates) }.into())
        .and(Event::WentToWar(to.into(), now.wars(UnitedStates).without(Germany)))
        .and_all(taken.into_iter().map(|(nation, hexes)| Event::ControlTaken { nation, hexes }))
        .and_all(units.filter(|(_, it)| it.place != Place::Lost).map(|(unit, _)| Event::UnitTransferred { unit, to }))
        .and_all(air.map(|squadron| Event::AirTransferred { squadron, to }))
        .and_all(ships.map(|flotilla| Event::ShipsTransferred { flotilla, to, prize: flotilla.prize }))
}

fn worth(now: &Situation, holder: Nation) -> i32 {
    let cities = now.map.centres().filter(|site| site.city.is_some() && now.map.is_home(Germany, site.id));
    cities.filter(|site| now.controller(site.id) == Some(holder)).map(|_| BRPS_FOR_A_CITY).sum()
}

pub fn income(now: &Situation) -> Vec<Line> {
    vec![("Cities in Germany".into(), worth(now, WestGermany))]
}
