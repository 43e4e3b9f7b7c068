//! Fortified units (19.0) and fortification markers (16.5).

use engine::ensure;
use itertools::Itertools;

use crate::{
    Asset, Cause, Country, Event, Fact, Fort, Hex, Mark, Nation, Plan, Region, Roll, Ruling, Side, Situation, Stock,
    Tally, Trial, Unit, UnitId, Weather,
    campaign::peace,
    supply::{self, Network},
};

/// 19.0
const FRENCH_DELAY: u16 = 10;

fn is_idle(unit: &Unit) -> bool {
    !unit.is_any(&[Mark::Marched, Mark::Railed, Mark::Sailed, Mark::Flown, Mark::Attacked, Mark::Entrained])
}

/// Whether a division could be fortified where it stands, whenever that may be tried.
pub fn has_site(now: &Situation, unit: &Unit, hex: Hex) -> Ruling {
    ensure!(unit.counter.fortified().is_some(), "19.0", "Only Soviet 1-4 and French 3-4 infantry divisions fortify");
    ensure!(now.stack(hex).all(|other| !other.is(Mark::Fortified)), "19.24", "A hex holds one fortified unit");
    ensure!(now.fort(hex).is_none(), "19.26", "No unit fortifies in a printed fortification");
    Ok(())
}

/// The highest roll with which a division would fortify.
pub fn chance(now: &Situation, unit: &Unit, hex: Hex) -> Ruling<u8> {
    has_site(now, unit, hex)?;
    peace::borders::may_fortify(now, unit, hex)?;
    ensure!(now.turn > 1 && now.weather() != Weather::Mud, "19.12", "No unit fortifies on the first turn, or in mud");
    let is_ready = now.fact(Fact::WestInvaded).is_some_and(|turn| now.turn >= turn.max(1).saturating_add(FRENCH_DELAY));
    ensure!(
        unit.nation() != Nation::French || is_ready,
        "19.0",
        "The French fortify from ten turns after they are invaded"
    );
    ensure!(
        is_idle(unit) && !unit.is(Mark::Halted),
        "19.0",
        "The {unit} has moved, attacked or tried already in this turn"
    );
    ensure!(supply::is_supplied(now, unit), "19.11", "An unsupplied unit cannot fortify");
    let diggers = now.friends_in(now.player, hex).filter(|it| it.arm().is_infantry() && is_idle(it));
    Ok(diggers.map(|it| u32::from(it.face().defence)).sum::<u32>().min(6) as u8)
}

pub fn attempt(plan: &mut Plan, id: UnitId) -> Ruling {
    let (unit, hex) = plan.own_on_map(id)?;
    let highest = chance(plan, &unit, hex)?;
    plan.mark([id], Mark::Halted, true);
    if peace::is_at_peace(plan) {
        plan.count(Tally::Dug, 1);
    }
    if highest == 6 {
        plan.mark([id], Mark::Fortified, true)
    } else {
        plan.roll(1, Roll::Fortify(id, highest))
    }
    Ok(())
}

pub fn rolled(plan: &mut Plan, id: UnitId, highest: u8, die: u8) {
    let unit = *plan.unit(id);
    // 19.24: a second attempt in a hex is only a second chance.
    let is_needed = unit.hex().is_some_and(|hex| has_site(plan, &unit, hex).is_ok());
    if is_needed && plan.try_die(Trial::Fortify(id), plan.player, die, (1, highest)) {
        plan.mark([id], Mark::Fortified, true);
    }
}

pub fn abandon(plan: &mut Plan, id: UnitId) -> Ruling {
    ensure!(plan.own(id)?.is(Mark::Fortified), "19.14", "That unit is not fortified");
    plan.mark([id], Mark::Fortified, false);
    plan.mark([id], Mark::Halted, true);
    Ok(())
}

pub fn has_business(now: &Situation) -> bool {
    let mut diggers = now.army(now.player).filter(|(unit, _)| unit.counter.fortified().is_some());
    diggers.any(|(unit, hex)| unit.is(Mark::Fortified) || chance(now, unit, hex).is_ok())
}

pub fn markers_in_hand(now: &Situation) -> u16 {
    now.stock(Stock::of(now.player, Asset::Fortification)) * u16::from(now.player == Side::Axis)
}

/// 16.52 to 16.55: where a new marker may go.
pub fn marker_sites(now: &Situation) -> Vec<Hex> {
    let (map, side) = (now.map, Side::Axis);
    let network = Network::overland(now, Nation::German);
    let is_fit = |&hex: &Hex| {
        let is_overseas = [Region::Africa, Region::Sicily].iter().any(|&region| map.region(region).contains(hex))
            || map.is_in(hex, Country::GreatBritain);
        let is_free = !now.forts.contains_key(&hex) && now.fort(hex).is_none_or(|fort| fort == Fort::WestWall);
        let is_safe = now.holds(side, hex) && now.scenario.area.contains(hex) && !now.enemy_zone(side).contains(hex);
        is_safe && is_free && !is_overseas && network.supplies_by_land(now, Nation::German, hex)
    };
    network.reached.iter().filter(is_fit).collect()
}

pub fn place_marker(plan: &mut Plan, hex: Hex) -> Ruling {
    ensure!(markers_in_hand(plan) > 0, "16.52", "You have no fortification marker to place");
    let is_fit = marker_sites(plan).contains(&hex);
    ensure!(
        is_fit,
        "16.52",
        "A marker goes in an empty site of yours, supplied by rail from Germany and in no enemy zone"
    );
    plan.spend(Stock::of(Side::Axis, Asset::Fortification), 1, Cause::Choice);
    if plan.fort(hex).is_some() {
        plan.emit(Event::Ruined(hex));
    }
    // It is ready as the next cycle begins.
    plan.emit(Event::FortPlaced { hex, face_down_until: Some(plan.turn + 5 - plan.date.week()) });
    Ok(())
}

/// 16.54
pub fn finish_markers(plan: &mut Plan) {
    let is_ready = |&(&hex, until): &(&Hex, &Option<u16>)| {
        until.is_some_and(|turn| turn <= plan.turn) && !plan.enemy_zone(Side::Axis).contains(hex)
    };
    let ready =
        plan.forts.iter().filter(|_| plan.player == Side::Axis).filter(is_ready).map(|(&hex, _)| hex).collect_vec();
    ready.into_iter().for_each(|hex| plan.emit(Event::FortPlaced { hex, face_down_until: None }));
}

/// 3.26
pub fn raze(plan: &mut Plan, hex: Hex) -> Ruling {
    ensure!(
        plan.player == Side::Axis && plan.forts.contains_key(&hex),
        "3.26",
        "You have no fortification marker there"
    );
    plan.emit(Event::FortRemoved(hex));
    Ok(())
}
