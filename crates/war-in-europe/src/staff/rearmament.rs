//! Building what the Barbarossa force of War in the West lacks, since the game is lost without it (W1.6).

use itertools::Itertools;

use super::{Compass, Staff, economy::FRONT_LINE, homeward, invasion};
use crate::{
    Command, Counter, Date, Hex, Mark, Order, Situation, Unit, Whereabouts,
    campaign::{
        production::{Product, cadres},
        tracks::barbarossa,
    },
    map::spread,
};

/// Until then the army that is to beat France comes first.
const BEGINS: Date = Date::new(1, 5, 40);
/// About what one cycle's production can convert.
const MOST_CADRES: u16 = 6;

/// What must still be started, with one to spare of each kind, while it can be ready in time.
pub(super) fn wants(now: &Situation) -> Vec<(Product, u16)> {
    if !barbarossa::is_ahead(now) || now.date < BEGINS {
        return Vec::new();
    }
    let force = invasion::force(now).into_iter().map(|id| now.unit(id));
    let new = now.units.iter().filter(|unit| matches!(unit.at, Whereabouts::Due { .. } | Whereabouts::Trained));
    let is_timely = |date: Date| date <= barbarossa::DEADLINE;
    let lacking = barbarossa::fill(&barbarossa::owed(now), force.chain(new), drop);
    let wants = lacking.into_iter().filter_map(|(counter, lacking)| {
        let product = Product::Unit(counter);
        let recipe = now.charts.production.schedule.axis.iter().find(|recipe| recipe.makes == product)?;
        let spiral = now.campaign.production.spiral.iter();
        let coming = spiral.filter(|work| work.product == product && is_timely(work.due));
        let left = coming.fold(lacking as u16 + 1, |left, work| left.saturating_sub(work.count));
        is_timely(now.date.cycles_on(recipe.cycles.into())).then_some((product, left))
    });
    wants.collect()
}

fn is_called_home(now: &Situation, unit: &Unit) -> bool {
    let is_depot = |hex| now.map.places.get(&hex).is_some_and(|place| place.placement);
    matches!(unit.order, Some(Order::March(goal)) if barbarossa::is_ahead(now) && is_depot(goal))
}

/// Whether a unit is kept from the fighting for Barbarossa's sake, or is on its way home.
pub fn is_detached(now: &Situation, unit: &Unit) -> bool {
    invasion::is_bound_east(now, unit) || is_called_home(now, unit) || homeward::is_bound(now, unit)
}

/// 27.5: marches infantry to the placement hexes, where the mechanized divisions are built from it.
pub fn gather_cadres(now: &Situation) -> Vec<Command> {
    let is_mechanized =
        |product: Product| product.counter().is_some_and(|it| it.arm.is_mechanized() && it.back.is_some());
    let wanted: u16 = wants(now).into_iter().filter(|want| is_mechanized(want.0)).map(|want| want.1).sum();
    let front = spread(&now.lines(now.player).hostile, FRONT_LINE, |_| true);
    let depots = cadres::depots(now).iter().filter(|&hex| !front.contains(hex)).collect_vec();
    let infantry = now.army(now.player).filter(|(unit, _)| {
        unit.counter == Counter::GERMAN_INFANTRY && !unit.is(Mark::Reduced) && !invasion::is_bound_east(now, unit)
    });
    let way = |hex: Hex| depots.iter().map(|depot| depot.distance(hex)).min();
    let nearest = infantry.sorted_by_key(|&(unit, hex)| (!is_called_home(now, unit), way(hex)));
    let (mut staff, mut compass) = (Staff::new(now), Compass::default());
    for (place, (unit, hex)) in (0..).zip(nearest) {
        let open = depots.iter().copied().filter(|&depot| depot == hex || staff.plan.room(now.player, depot) > 0);
        match open.min_by_key(|depot| depot.distance(hex)).filter(|_| place < wanted.min(MOST_CADRES)) {
            Some(depot) => {
                staff.instruct(unit.id, Some(Order::March(depot)));
                staff.head_for(&mut compass, unit, depot, false);
            }
            None if is_called_home(now, unit) => staff.instruct(unit.id, None),
            None => {}
        }
    }
    staff.commands
}
