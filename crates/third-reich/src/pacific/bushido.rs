//! How the Japanese army lives far from home: supply in China (12.5), and without any (12.34).

use geography::{Hex, PerHex};
use itertools::Itertools;

use super::{Roll, Test, china};
use crate::{
    Arm, Cause, Hexside,
    Nation::Japan,
    Outcome, Situation, Terrain, UnitId, Zone,
    sea::Zones,
    supply::{self, Supply},
};

pub const HOLDS_OUT_ON: i32 = 3;
/// 12.5: how many hexes supply goes from each of these.
const FROM_A_RIVER: u8 = 2;
const FROM_A_CAPITAL: u8 = 3;
const FROM_A_BEACHHEAD: u8 = 4;
const FROM_AN_HQ: u8 = 2;

/// 12.5: the hexes that are supplied in those four ways. `seas` are the zones that Japanese supply reaches.
pub fn supply_in_china(now: &Situation, supply: &Supply, seas: Zones) -> PerHex<bool> {
    let map = now.map;
    let is_on_a_river = |hex: Hex| hex.neighbours().into_iter().any(|next| map.side(hex, next) == Some(Hexside::River));
    let coast = seas & Zones::of(&[Zone::YellowSea, Zone::EastChinaSea]);
    let is_navigable = |hex| china::contains(now, hex) && is_on_a_river(hex) && supply.passes_through(hex);
    let mouths = map.grid.hexes().filter(|&hex| map.seas.zones(hex).meets(coast) && is_navigable(hex));
    let upstream = spread(now, mouths.collect(), u8::MAX, |_, to| is_navigable(to));
    let capitals =
        china::provinces(now).flat_map(|it| &it.keys).filter(|&&hex| now.is_held_by(now.friends(Japan), hex));
    let beachheads = now.beachheads.iter().filter(|&(&hex, &owner)| owner == Japan && supply.traces_by_any_road(hex));

    let around = |sources: Vec<Hex>, range| spread(now, sources, range, |from, _| supply.passes_through(from));
    let mut fed = PerHex::new(map.grid);
    let direct = [
        around(upstream, FROM_A_RIVER),
        around(capitals.copied().collect(), FROM_A_CAPITAL),
        around(beachheads.map(|(&hex, _)| hex).collect(), FROM_A_BEACHHEAD),
    ];
    direct.into_iter().flatten().for_each(|hex| fed.set(hex, true));
    let hqs = now.fielded().filter(|&(_, unit, hex)| unit.nation == Japan && unit.arm() == Arm::Hq && fed.get(hex));
    around(hqs.map(|(.., hex)| hex).collect(), FROM_AN_HQ).into_iter().for_each(|hex| fed.set(hex, true));
    fed
}

/// These hexes, and those within so many steps of them by land.
fn spread(now: &Situation, mut reached: Vec<Hex>, range: u8, may_step: impl Fn(Hex, Hex) -> bool) -> Vec<Hex> {
    let (mut seen, mut ring) = (PerHex::<bool>::new(now.map.grid), 0);
    reached.iter().for_each(|&hex| seen.set(hex, true));
    for _ in 0..range {
        for index in std::mem::replace(&mut ring, reached.len())..reached.len() {
            let from = reached[index];
            for to in now.map.by_land(from) {
                if !seen.get(to) && may_step(from, to) {
                    seen.set(to, true);
                    reached.push(to);
                }
            }
        }
    }
    reached
}

/// 12.34: a die for each of these unsupplied units.
pub fn test(units: Vec<UnitId>) -> Outcome {
    let dice = u32::try_from(units.len()).ok().filter(|&dice| dice > 0);
    Outcome::default().then_all(dice.map(|dice| Roll::Bushido(units).dice(dice)))
}

pub fn modifier(now: &Situation, hex: Hex) -> i32 {
    let is_an_islet = now.map.by_land(hex).next().is_none() && now.map.off_map(hex).is_none();
    -i32::from(is_an_islet || now.map.site(hex).terrain == Terrain::Jungle)
}

pub(super) fn rolled(now: &Situation, units: &[UnitId], faces: &[u8]) -> Outcome {
    let fates = units.iter().zip(faces).flat_map(|(&unit, &face)| {
        let modifier = modifier(now, now.hex_of(unit));
        let holds_out = i32::from(face) + modifier >= HOLDS_OUT_ON;
        let loss = (!holds_out).then(|| supply::reduce(now, unit, false, Cause::Isolation));
        [Test::Bushido(unit).rolled(&[face], modifier, holds_out)].into_iter().chain(loss)
    });
    Outcome::all(fates.collect_vec())
}
