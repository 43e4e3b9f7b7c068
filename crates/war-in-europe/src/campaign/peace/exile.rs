//! After the Soviet surrender (45.9).

use itertools::Itertools;

use super::{Milestone, war};
use crate::{
    Cause, Country, Hex, Nation, Plan, Side, Situation, Unit, Whereabouts,
    campaign::production::spiral,
    nations::{limits, surrender},
    places::is_east_edge,
    scenario::Manner,
};

pub(super) fn begin(plan: &mut Plan) {
    if !plan.has_surrendered(Nation::Soviet) || plan.campaign.peace.has_reached(Milestone::Exiled) {
        return;
    }
    plan.reach(Milestone::Exiled);
    war::end(plan, Side::Soviet, Side::Allies);
    let army = plan.army(Side::Soviet).map(|(unit, _)| unit).filter(|unit| unit.nation() == Nation::Soviet);
    let regulars = army.filter(|unit| !unit.arm().is_partisan());
    for id in regulars.map(|unit| unit.id).collect_vec() {
        plan.send(id, Whereabouts::Gone, Cause::Surrender);
    }
    surrender::drop_points(plan, |stock| stock.nation == Nation::Soviet && stock.asset.belongs_to_a_front());
    spiral::abandon(plan, Side::Soviet);
}

/// What Siberia builds afterwards enters anywhere along the east edge but Iran, whoever holds it.
pub fn doors(now: &Situation, unit: &Unit) -> Option<Vec<(Hex, Manner)>> {
    let is_open = |&hex: &Hex| {
        let is_land = is_east_edge(hex) && now.map.land.contains(hex) && !now.map.is_in(hex, Country::Iran);
        is_land
            && !now.lines(Side::Soviet).barred.contains(hex)
            && limits::may_enter(now, unit, Side::Soviet, hex).is_ok()
    };
    let is_exile = unit.nation() == Nation::Soviet && now.campaign.peace.has_reached(Milestone::Exiled);
    is_exile.then(|| now.map.rim.iter().filter(is_open).map(|hex| (hex, Manner::Edge)).collect())
}
