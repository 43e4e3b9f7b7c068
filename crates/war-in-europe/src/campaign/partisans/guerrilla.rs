//! A partisan unit on the map: its zone, and where it may go (49.2).

use crate::{
    Arm, Country, Hex, HexSet, Nation, Side, Situation, Unit,
    campaign::peace,
    nations::limits::{Bar, bar_if},
    zones::is_solid,
};

/// 49.22: the hexes that a side's enemies hold by a partisan unit, with none of the side's own units to smother it.
pub fn haunts(now: &Situation, side: Side) -> HexSet {
    let is_foe = |unit: &Unit| now.owner(unit).is_some_and(|owner| peace::is_foe(now, side, owner, unit));
    let bands = now.units.iter().filter(|unit| unit.arm() == Arm::Guerrilla && is_foe(unit));
    let hexes = bands.filter(|unit| !is_comrade(now, side, unit)).filter_map(Unit::hex);
    hexes.filter(|&hex| !now.friends_in(side, hex).any(|unit| is_solid(now, unit))).collect()
}

/// 49.22: whether a side's partisans have a hex to themselves.
pub fn hold(now: &Situation, side: Side, hex: Hex) -> bool {
    now.friends_in(side, hex).any(|unit| unit.arm() == Arm::Guerrilla) && !now.lines(side).barred.contains(hex)
}

/// 50.46: whether a unit is a Yugoslav partisan, whom this side treats as its own in a stack.
pub fn is_comrade(now: &Situation, side: Side, unit: &Unit) -> bool {
    unit.nation() == Nation::Yugoslav && side != Side::Axis && now.is_campaign() && unit.arm().is_partisan()
}

/// 49.23: the one step that a partisan unit takes, in a phase of its own side's.
pub fn may_steal(now: &Situation, unit: &Unit, from: Hex, to: Hex) -> Result<(), Bar> {
    let (lines, country) = (now.lines(now.player), |hex| now.map.site(hex).country);
    let is_home = match unit.nation() {
        Nation::Soviet => country(to) == Some(Country::Ussr),
        _ => country(to) == country(from),
    };
    bar_if(!is_home || now.holder(to).is_none(), "49.0", "Partisans keep to the occupied land of their own country")?;
    let is_rash = lines.zone.contains(to) && !lines.hostile.contains(from);
    bar_if(is_rash, "49.23", "A partisan unit enters an enemy zone only to get out of an enemy's hex")
}
