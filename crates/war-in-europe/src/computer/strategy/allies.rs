//! The Western Allies: France, Britain and Egypt are held, then Africa is cleared, and Italy and France are invaded.

use super::{
    aims::{Aim, Aims, Posture, places, resists},
    theatre::Theatre::{self, *},
};
use crate::{
    Asset, Nation, Region, Side, Situation, Stock,
    places::{ALEXANDRIA, ANTWERP, BRUSSELS, CHERBOURG, LE_HAVRE, PARIS, ROME, ROTTERDAM, WARSAW},
};

const HOME_ARMY: u32 = 48;
/// What the Commonwealth adds to the French army, and leaves in an Africa that it has cleared.
const EXPEDITION: u32 = 24;
const AFRICAN_GARRISON: u32 = 12;
/// The most that Italy is worth, once France is to be invaded.
const ITALIAN_ARMY: u32 = 200;
/// No invasion begins with fewer amphibious points.
const LANDING_CRAFT: u16 = 6;
const ITALIAN_PORTS: [&str; 9] =
    ["Syracuse", "Catania", "Palermo", "Messina", "Reggio", "Taranto", "Naples", "Genoa", "Venice"];

pub(super) fn plan(now: &Situation, aims: &mut Aims) {
    aims.of_mut(East).objectives = vec![WARSAW];
    let britain = aims.of_mut(Britain);
    britain.objectives = places(now, &["London", "Liverpool", "Glasgow"]);
    britain.garrisons = places(now, &["Birmingham"]);
    britain.need = HOME_ARMY + 2 * britain.balance.theirs.strength;
    let is_africa_clear = africa(now, aims.of_mut(Africa));
    let spare = |aims: &Aims, theatre| aims.of(theatre).balance.ours.strength.saturating_sub(aims.of(theatre).need);
    let afloat = now.units_of(Side::Allies).filter(|unit| super::is_at_sea(unit)).map(super::strength).sum::<u32>();
    let reserve = spare(aims, Britain) + spare(aims, Africa) + afloat;

    let italy = aims.of_mut(Italy);
    italy.garrisons = places(now, &["Naples"]);
    italy.objectives = places(now, &ITALIAN_PORTS).into_iter().chain([ROME]).chain(places(now, &["Milan"])).collect();
    let invades_italy = invades(now, italy, if is_africa_clear { reserve } else { 0 });
    if invades_italy {
        italy.need = (3 * italy.balance.theirs.strength / 2).clamp(HOME_ARMY, ITALIAN_ARMY);
    }
    let reserve = (reserve + italy.balance.ours.strength).saturating_sub(italy.need);
    // The desert army waits for Italy, since the way home is long and dangerous.
    let africa = aims.of_mut(Africa);
    if !invades_italy && now.side_of(Nation::Italian) == Some(Side::Axis) {
        africa.need = africa.need.max(africa.balance.ours.strength.min(ITALIAN_ARMY));
    }

    let west = aims.of_mut(West);
    // 42.18
    west.garrisons = now.map.german_centres().collect();
    west.objectives = [PARIS, BRUSSELS, ANTWERP, ROTTERDAM].into_iter().chain(west.garrisons.clone()).collect();
    aims.main = if resists(now, Nation::French) {
        let continentals = now
            .army(Side::Allies)
            .filter(|&(unit, hex)| unit.nation() != Nation::Commonwealth && Theatre::at(now, hex) == West);
        west.need = continentals.map(|(unit, _)| super::strength(unit)).sum::<u32>() + EXPEDITION;
        west.attack_if(west.balance.ours.power > 2 * west.balance.theirs.power, Posture::Advance);
        Britain
    } else if invades(now, west, reserve) {
        west.objectives.extend([CHERBOURG, LE_HAVRE]);
        west.need = west.balance.theirs.strength;
        // Once it is well ashore it can afford to wait.
        if now.holds(Side::Allies, PARIS) {
            west.attack_if(west.balance.favours_attack(), Posture::Advance);
        }
        West
    } else {
        Britain
    };
}

/// Returns whether the Axis has lost all its ports there.
fn africa(now: &Situation, aim: &mut Aim) -> bool {
    let ports = now.map.hexes_of(|place| place.port.is_some() && now.map.region(Region::Africa).contains(place.hex));
    let goals = Vec::from_iter(ports.filter(|&hex| now.holds(Side::Axis, hex)));
    let is_clear = goals.is_empty();
    // Nobody leaves before the last port has fallen.
    let army = (HOME_ARMY + 2 * aim.balance.theirs.strength).max(aim.balance.ours.strength);
    aim.need = if is_clear { AFRICAN_GARRISON } else { army };
    aim.attack_if(!is_clear && aim.balance.favours_attack(), Posture::Thrust);
    aim.objectives = goals.into_iter().chain([ALEXANDRIA]).collect();
    is_clear
}

/// Whether it should go ashore with this reserve, or stay there. It asks less to stay than to go.
fn invades(now: &Situation, aim: &mut Aim, reserve: u32) -> bool {
    let (ours, theirs) = (aim.balance.ours.strength + reserve, aim.balance.theirs.strength);
    let is_ashore = now.army(Side::Allies).any(|(unit, hex)| {
        let is_island = [Region::Sardinia, Region::Corsica].iter().any(|&it| now.map.region(it).contains(hex));
        unit.is_combat_unit() && super::strength(unit) > 0 && Theatre::at(now, hex) == aim.theatre && !is_island
    });
    let power = super::theatre::power(now, Nation::Us, ours);
    let has_craft = now.stock(Stock::of(Side::Allies, Asset::Amphibious)) >= LANDING_CRAFT;
    let is_occupied = aim.objectives.iter().any(|&hex| now.holds(Side::Axis, hex));
    let invades = match is_ashore {
        true => 3 * ours > theirs,
        false => {
            is_occupied
                && has_craft
                && now.side_of(Nation::Us).is_some()
                && ours > HOME_ARMY
                && 2 * power > 3 * aim.balance.theirs.power
        }
    };
    aim.attack_if(invades, Posture::Advance);
    invades
}
