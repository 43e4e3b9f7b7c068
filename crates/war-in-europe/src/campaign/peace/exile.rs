//! After the Soviet surrender (45.9).

use itertools::Itertools;

use super::{Milestone, war};
use crate::{Arm, Asset, Cause, Nation, Plan, Side, Stock, Whereabouts};

pub(super) fn begin(plan: &mut Plan) {
    if !plan.has_surrendered(Nation::Soviet) || plan.campaign.peace.has_reached(Milestone::Exiled) {
        return;
    }
    plan.reach(Milestone::Exiled);
    war::end(plan, Side::Soviet, Side::Allies);
    let army = plan.army(Side::Soviet).map(|(unit, _)| unit).filter(|unit| unit.nation() == Nation::Soviet);
    let regulars = army.filter(|unit| !matches!(unit.arm(), Arm::Cadre | Arm::Guerrilla | Arm::Partisan));
    for id in regulars.map(|unit| unit.id).collect_vec() {
        plan.send(id, Whereabouts::Gone, Cause::Surrender);
    }
    for pool in [Asset::Arms, Asset::Personnel].map(|asset| Stock::of(Side::Soviet, asset)) {
        plan.spend(pool, plan.stock(pool), Cause::Surrender);
    }
}
