//! The Italians who join either side after the surrender (U2.0).

use engine::Chance;
use itertools::Itertools;

use super::{Roll, delivery};
use crate::{Counter, Event, Form, Nation, Plan, Side, Situation, Step, Trial};

fn nation(side: Side) -> Nation {
    if side == Side::Axis { Nation::Italian } else { Nation::AlliedItalian }
}

/// The counters that a side has yet to draw. One that is lost does not go back.
pub fn pool(now: &Situation, side: Side) -> Vec<Counter> {
    let (tables, nation) = (&now.charts.tracks, nation(side));
    let listed = tables.italians.get(&nation).into_iter().flat_map(|lot| lot.0.iter().copied());
    let mut pool = tables.units(nation, listed).collect_vec();
    for unit in now.units.iter().filter(|unit| unit.nation() == nation && unit.at != crate::Whereabouts::Gone) {
        pool.extract_if(.., |counter| *counter == unit.counter).next();
    }
    pool
}

pub(super) fn muster(plan: &mut Plan) {
    if plan.form() != Form::East && plan.has_surrendered(Nation::Italian) {
        for side in [Side::Axis, Side::Allies] {
            if !pool(plan, side).is_empty() {
                plan.roll(1, crate::Roll::Tracks(Roll::Italians(side)));
            }
        }
    }
}

pub(super) fn rolled(plan: &mut Plan, side: Side, die: u8) {
    if plan.try_die(Trial::Italians(side), side, die, (1, 1)) {
        plan.step(Step::Roll(Chance::draw(pool(plan, side).len()), crate::Roll::Tracks(Roll::ItalianDraw(side))));
    }
}

pub(super) fn drawn(plan: &mut Plan, side: Side, place: u8) {
    let Some(&counter) = pool(plan, side).get(usize::from(place - 1)) else { return };
    if plan.side_of(counter.nation) != Some(side) {
        plan.emit(Event::Aligned { nation: counter.nation, side: Some(side) });
    }
    delivery::raise(plan, counter, None);
}
