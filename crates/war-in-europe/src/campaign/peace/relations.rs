//! Who is at war with whom (37.0, 38.0, 41.12, U7.0).

use super::{Milestone, Status};
use crate::{Country, Date, Fact, Form, Hex, Nation, Side, Situation, Unit};

/// U7.0: an invasion is on time until the end of this turn.
pub const INVASION_DUE: Date = Date::new(1, 7, 41);
/// 45.51
pub const POLAND_OPENS: Date = Date::new(1, 10, 39);

/// Only War in Europe has anything but Total War.
pub fn status(now: &Situation) -> Status {
    if now.form() == Form::Europe && now.total_war.is_none() { now.campaign.peace.status } else { Status::TotalWar }
}

pub fn is_at_peace(now: &Situation) -> bool {
    status(now) == Status::Peace
}

/// U7.0: the Axis has let its time go by.
pub fn is_uninvaded(now: &Situation) -> bool {
    status(now) != Status::TotalWar && now.date > INVASION_DUE
}

/// 45.3, U7.0: the level at which the Soviet Union produces.
pub fn footing(now: &Situation) -> Status {
    if is_uninvaded(now) { Status::LimitedWar } else { status(now) }
}

/// 37.0: two players who are not at war are associates.
pub fn are_hostile(now: &Situation, one: Side, other: Side) -> bool {
    match (one.min(other), one.max(other)) {
        (Side::Axis, Side::Allies) => !now.campaign.peace.armistice,
        (Side::Axis, Side::Soviet) => !is_at_peace(now) && !now.campaign.peace.spares_axis,
        (Side::Allies, Side::Soviet) => now.knows(Fact::Estranged),
        _ => false,
    }
}

/// 38.11, 39.0: since when the Axis and the Soviet Union have been at war of either kind, if they are.
pub fn eastern_war(now: &Situation) -> Option<Date> {
    let began = now.campaign.peace.date_of(Milestone::PactBroken).or(now.total_war);
    began.filter(|_| are_hostile(now, Side::Axis, Side::Soviet))
}

/// 41.11, 41.12, 45.51: whether a side fights a small nation that one of its associates controls.
pub fn has_quarrel(now: &Situation, side: Side, nation: Nation) -> bool {
    let Some(owner) = now.side_of(nation).filter(|&owner| owner != side && now.form() == Form::Europe) else {
        return false;
    };
    match (side, nation) {
        (Side::Axis, _) => owner == Side::Soviet && nation != Nation::Soviet,
        (Side::Soviet, Nation::Polish) => now.date >= POLAND_OPENS,
        (Side::Soviet, Nation::Turkish) => {
            now.campaign.peace.has_reached(Milestone::TurkeyInvaded) && !now.has_surrendered(nation)
        }
        _ => false,
    }
}

/// The nation over whose country, which this hex is in, a side has such a quarrel.
pub fn quarrel_at(now: &Situation, side: Side, hex: Hex) -> Option<Nation> {
    let nation = match now.map.site(hex).country? {
        Country::Poland => Nation::Polish,
        Country::Turkey => Nation::Turkish,
        Country::Yugoslavia => Nation::Yugoslav,
        _ => return None,
    };
    has_quarrel(now, side, nation).then_some(nation)
}

/// Whether another player's unit is a side's enemy. In a quarrel, only those in the small nation's country are.
pub fn is_foe(now: &Situation, side: Side, owner: Side, unit: &Unit) -> bool {
    let is_invader = |hex| quarrel_at(now, owner, hex).is_some_and(|nation| now.side_of(nation) == Some(side));
    are_hostile(now, side, owner)
        || side != owner && (has_quarrel(now, side, unit.nation()) || unit.hex().is_some_and(is_invader))
}

/// In the order of their player turns.
pub fn order_of_play<'a>(now: &'a Situation) -> &'a [Side] {
    now.campaign.peace.order.as_ref().map_or(&now.scenario.players, |order| order)
}
