//! Amphibious points left on a beach (7.35).

use engine::ensure;

use crate::{Asset, Beachhead, Event, Hex, Plan, Ruling, Side, Situation, Stock, Tally, sea::ports};

/// 7.3
pub const RECYCLING_TURNS: u16 = 9;
pub const MOST_POINTS: u8 = 4;

/// 7.18, 7.35: how many more of the phasing player's units can pass over it in this turn.
pub fn spare(now: &Situation, hex: Hex) -> u16 {
    let working =
        now.beachheads.get(&hex).filter(|it| it.turn < now.turn && ports::has_beachhead(now, now.player, hex));
    working.map_or(0, |it| (2 * u16::from(it.points)).saturating_sub(now.tally(Tally::ThroughBeach(hex))))
}

/// The phasing player leaves so many points on a beach.
pub fn establish(plan: &mut Plan, hex: Hex, points: u8) {
    if points > 0 {
        recapture(plan, plan.player, hex);
        let old =
            plan.beachheads.get(&hex).copied().unwrap_or(Beachhead { side: plan.player, points: 0, turn: plan.turn });
        // 7.18: only the points that were there before can serve as a port in this turn.
        plan.count(Tally::ThroughBeach(hex), 2 * u16::from(points));
        plan.emit(Event::Beachhead { hex, now: Some(Beachhead { points: old.points + points, ..old }) });
    }
}

/// A side takes a hex, and another's points there go back to their owner.
pub fn recapture(plan: &mut Plan, by: Side, hex: Hex) {
    if plan.beachheads.get(&hex).is_some_and(|it| it.side != by) {
        recycle(plan, hex);
    }
}

pub fn lift(plan: &mut Plan, hex: Hex) -> Ruling {
    ensure!(plan.beachheads.get(&hex).is_some_and(|it| it.side == plan.player), "7.35", "You have no beachhead there");
    recycle(plan, hex);
    Ok(())
}

pub fn recycle(plan: &mut Plan, hex: Hex) {
    if let Some(&beachhead) = plan.beachheads.get(&hex) {
        plan.emit(Event::Beachhead { hex, now: None });
        plan.schedule(Stock::of(beachhead.side, Asset::Amphibious), beachhead.points.into(), RECYCLING_TURNS);
    }
}
