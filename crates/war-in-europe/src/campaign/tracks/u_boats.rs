//! The U-boat war (22.0, 45.41).

use engine::ensure;

use super::{Event, LONGEST_DELAY, LONGEST_LEAD, Markers, Pace, Question, Roll, allies, record};
use crate::{Asset, Cause, Date, Form, Nation, Plan, Ruling, Side, Situation, Stock};

/// 22.31: the US marker is put on its track in this cycle, and the U-boats move it from the next.
pub const US_MARKER_STARTS: Date = Date::new(1, 1, 42);

fn fleet() -> Stock {
    Stock::of(Side::Axis, Asset::UBoat)
}

/// The boats that fight, and can be sunk.
pub fn on_patrol(now: &Situation) -> u16 {
    let is_withdrawn = now.campaign.tracks.truce || !now.are_hostile(Side::Axis, Side::Allies);
    if is_withdrawn { 0 } else { now.stock(fleet()) }
}

pub(super) fn put_to_sea(plan: &mut Plan) {
    plan.roll(1 + usize::from(on_patrol(plan) > 0), crate::Roll::Tracks(Roll::UBoats));
}

pub(super) fn rolled(plan: &mut Plan, die: u8, attrition: Option<u8>) {
    let (tables, year, boats, before) =
        (&plan.charts.tracks, plan.date.year(), on_patrol(plan), plan.campaign.tracks.markers);
    let (result, sunk) = (tables.pace(year, boats, die), attrition.map(|die| (die, tables.sunk(year, boats, die))));
    let (applied, markers) = advance(before, result, plan.date > US_MARKER_STARTS);
    record(plan, Event::UBoatWar { boats, die, result, applied, markers });
    if let Some((die, sunk)) = sunk {
        record(plan, Event::Attrition { die, sunk });
        plan.spend(fleet(), sunk, Cause::AtSea);
    }
    for (nation, from, to) in
        [(Nation::Commonwealth, before.commonwealth, markers.commonwealth), (Nation::Us, before.us, markers.us)]
    {
        for lag in (to..=from).rev() {
            allies::receive_convoy(plan, nation, plan.date.cycles_on((-lag).into()));
        }
    }
}

/// 22.13, 22.5: the result that counts, and where it leaves the markers.
fn advance(Markers { commonwealth, us, saved }: Markers, result: Pace, moves_us: bool) -> (Pace, Markers) {
    let (applied, saved) = match result {
        Pace::D if commonwealth.max(us) >= LONGEST_DELAY => (Pace::A1, saved.saturating_add(1)),
        Pace::A2 if saved > 0 => (Pace::A1, saved - 1),
        _ => (result, saved),
    };
    let moved = |lag: i8| (lag + 1 - applied as i8).max(LONGEST_LEAD);
    (applied, Markers { commonwealth: moved(commonwealth), us: if moves_us { moved(us) } else { us }, saved })
}

pub fn may_declare(now: &Situation, truce: bool) -> Ruling {
    let is_open = now.form() == Form::Europe && now.player == Side::Axis;
    ensure!(is_open, "45.41", "Only the Axis withdraws its U-boats, and only in a game of the whole war");
    ensure!(truce != now.campaign.tracks.truce, "45.41", "That is how things already stand");
    Ok(())
}

/// Withdrawing the boats takes both players, and the Axis alone sends them out again.
pub(super) fn declare(plan: &mut Plan, truce: bool) -> Ruling {
    may_declare(plan, truce)?;
    if truce {
        plan.ask(Side::Allies, crate::Question::Tracks(Question::Truce))
    } else {
        record(plan, Event::Truce(false))
    }
    Ok(())
}
