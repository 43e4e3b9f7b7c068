//! Axis supply over the high seas (7.77 to 7.79).

use engine::ensure;

use crate::{
    Asset, Cause, Country, Event, Fact, Hex, HexSet, Plan, Roll, Ruling, Sea, Side, Situation, Stock, Tally, Trial,
    air::range,
    sea::{Lift, Passage},
    supply::{self, Quality},
};

fn points(now: &Situation, asset: Asset) -> u16 {
    now.stock(Stock::of(Side::Axis, asset))
}

pub fn is_running(now: &Situation) -> bool {
    now.fact(Fact::SupplyRun) == Some(now.turn)
        && points(now, Asset::NavalTransport) > 0
        && points(now, Asset::SurfaceFleet) > 0
}

/// 7.78: the phasing player's transports that it ties up, and as many surface points.
pub fn reserved(now: &Situation) -> u16 {
    u16::from(now.player == Side::Axis && is_running(now))
}

pub fn may_run(now: &Situation) -> Ruling {
    ensure!(now.player == Side::Axis, "7.77", "Only the Axis needs warships to supply a port");
    ensure!(!is_running(now), "7.79", "Supply is already being run in this turn");
    let has_ships = Lift::German.spare(now) > 0 && points(now, Asset::SurfaceFleet) > now.tally(Tally::Escorts);
    ensure!(has_ships, "7.77", "That takes a naval transport point and a surface fleet point that have not sailed");
    Ok(())
}

/// It lasts until the end of the game turn.
pub fn run(plan: &mut Plan) -> Ruling {
    may_run(plan)?;
    plan.emit(Event::Noted { fact: Fact::SupplyRun, value: Some(plan.turn) });
    Ok(())
}

/// The hexes of the Axis units that a run would bring into supply, one for each unit.
pub fn relieved(now: &Situation) -> Vec<Hex> {
    let mut running = Plan::new(now.rules, now);
    if run(&mut running).is_err() {
        return Vec::new();
    }
    let starving = now.army(Side::Axis).filter(|(unit, _)| !supply::is_supplied(now, unit));
    starving.filter(|(unit, _)| supply::is_supplied(&running, unit)).map(|(_, hex)| hex).collect()
}

/// Those of them that have an enemy near, and so are worth the risk to the ships.
pub fn hard_pressed(now: &Situation) -> Vec<Hex> {
    let is_enemy = |unit: &crate::Unit| now.owner(unit).is_some_and(|side| now.are_hostile(Side::Axis, side));
    let mut hexes = relieved(now);
    hexes.retain(|hex| hex.within(4).flat_map(|near| now.stack(near)).any(is_enemy));
    hexes
}

/// Whether ships from Germany reach some port of theirs only by leaving their own air cover, or under the Allies'.
fn is_exposed(now: &Situation) -> bool {
    let ports = || now.map.hexes_of(|place| place.port.is_some()).filter(|&hex| now.holds(Side::Axis, hex));
    let reached = |mut avoided: HexSet| -> HexSet {
        let home = || ports().filter(|&hex| now.map.is_in(hex, Country::Germany));
        let shores = Passage::new(now, Side::Axis, Lift::German).shores_reached(home().collect(), &mut avoided);
        home().chain(shores).collect()
    };
    let (ours, theirs) = (range::cover(now, Side::Axis, Quality::Major), range::cover(now, Side::Allies, Quality::Any));
    let is_unsafe = |&hex: &Hex| !ours.contains(hex) || theirs.contains(hex);
    let (anyhow, safely) =
        (reached(HexSet::default()), reached(now.map.sea(Sea::HighSeas).iter().filter(is_unsafe).collect()));
    ports().any(|hex| anyhow.contains(hex) && !safely.contains(hex))
}

pub fn risk(plan: &mut Plan) {
    if is_running(plan) && is_exposed(plan) {
        plan.roll(1, Roll::SupplyRun);
    }
}

pub fn rolled(plan: &mut Plan, die: u8) {
    if plan.try_die(Trial::SupplyRun, Side::Axis, die, (1, 3)) {
        let sunk = if die == 1 { Asset::SurfaceFleet } else { Asset::NavalTransport };
        plan.spend(Stock::of(Side::Axis, sunk), 1, Cause::AtSea);
    }
}
