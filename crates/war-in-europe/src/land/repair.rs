//! Repair units (6.6).

use engine::ensure;

use crate::{
    Climate, Event, Fact, Hex, HexSet, Plan, Ruling, Side, Situation, Unit, Ways,
    campaign::{peace, politics::wards},
    map::{Feature, flood},
    nations::limits::{self, Bar},
    places::{HELSINKI, LENINGRAD, WARSAW},
};

/// 6.69: the hexes that a unit can repair in this turn, and those that it can convert.
pub fn rates(now: &Situation, at: Hex) -> (u8, u8) {
    let climate = now.map.site(at).climate;
    let is_spared = now.player == Side::Soviet && climate == Climate::Severe;
    let effects = now.going().effects(if is_spared { Climate::Moderate } else { climate });
    (effects.repair, effects.convert)
}

/// Whether the track there is of the other gauge than the side's.
pub fn is_misgauged(now: &Situation, side: Side, hex: Hex) -> bool {
    now.broad_gauge.contains(hex) != (side == Side::Soviet)
}

fn is_sound(now: &Situation, hex: Hex) -> bool {
    now.rails[now.player].contains(hex) && !wards::is_reserved(now, now.player, hex)
}

pub fn step(now: &Situation, unit: &Unit, from: Hex, to: Hex) -> Result<(), Bar> {
    if !now.map.has_between(from, to, Feature::Rail) {
        return Err(Bar("6.61", "A repair unit moves only along the track"));
    }
    if now.lines(now.player).barred.contains(to) {
        return Err(Bar("5.22", "Another player's unit holds that hex"));
    }
    limits::may_enter(now, unit, now.player, to)
}

/// Running over friendly track counts against the hexes of the turn, but is no work.
pub fn check(now: &Situation, unit: &Unit, start: Hex, path: &[Hex]) -> Ruling {
    for (from, &to) in [start].into_iter().chain(path.iter().copied()).zip(path) {
        step(now, unit, from, to).map_err(|bar| bar.at(now, to))?;
    }
    let (repair, convert) = rates(now, start);
    let (repair, convert) = (usize::from(repair), usize::from(convert));
    let work = path.iter().filter(|&&hex| !is_sound(now, hex));
    let converted = work
        .clone()
        .filter(|&&hex| is_misgauged(now, now.player, hex) && !peace::borders::is_welcome(now, hex))
        .count();
    let repaired = work.count() - converted;
    ensure!(path.len() <= repair.max(1), "6.69", "In this weather a repair unit covers {repair} hexes");
    ensure!(converted <= convert, "6.69", "In this weather a repair unit changes the gauge of {convert} hexes");
    let fits = converted == 0 || repaired * convert + converted * repair <= repair * convert;
    ensure!(fits, "6.69", "Changing the gauge leaves no time to repair other track too");
    Ok(())
}

/// Every path that it could work in this turn.
pub fn paths(now: &Situation, unit: &Unit, start: Hex) -> Vec<Vec<Hex>> {
    let ways = Ways::within(rates(now, start).0.max(1), start, |from, to| step(now, unit, from, to).ok().map(|()| 1));
    let paths = ways.hexes().filter(|&hex| hex != start).filter_map(|hex| ways.path(hex));
    paths.filter(|path| check(now, unit, start, path).is_ok()).collect()
}

pub fn mend(plan: &mut Plan, hex: Hex) {
    let side = plan.player;
    if is_sound(plan, hex) || !plan.map.rails.contains(hex) {
        return;
    }
    if is_misgauged(plan, side, hex) {
        plan.emit(Event::Regauged { hex, broad: side == Side::Soviet });
    }
    plan.emit(Event::Track { side: Some(side), hexes: HexSet::from_iter([hex]) });
    // 46.172
    if side == Side::Axis && LENINGRAD.iter().any(|&city| plan.rails[side].contains(city)) {
        let net = flood([HELSINKI], |from, to| {
            plan.rails[side].contains(to) && plan.map.has_between(from, to, Feature::Rail)
        });
        if net.contains(WARSAW) {
            plan.note(Fact::FinlandLinked);
        }
    }
}
