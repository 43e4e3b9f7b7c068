//! The computer's airborne units.

use crate::{
    Arm, Attack, Hex, Service, Unit, UnitId,
    air::bases,
    combat::attack,
    computer::{aims, survey::Survey},
};

/// A base so near to the enemy leaves most of a drop's range for what lies behind the line.
const NEAR: u8 = 3;
/// What an undefended hex must be worth, for a unit that may well be cut off there.
const PRIZE: i32 = 30;

/// Whether it keeps a unit for drops, rather than for the line.
pub fn is_kept(survey: &Survey, unit: &Unit) -> bool {
    unit.arm() == Arm::Airborne && survey.is_offensive && survey.is_strong()
}

/// Whether such a unit could drop into the fighting from a hex.
pub fn is_springboard(survey: &Survey, hex: Hex) -> bool {
    let is_near = survey.contact.to(hex).is_some_and(|it| it <= NEAR) && survey.distance(hex) <= 8;
    is_near && survey.lines.held.contains(hex) && bases::capacity(survey.now, Service::Air, hex) > 0
}

/// One of its units that could drop on a hex now.
pub fn jumper(survey: &Survey, target: Hex) -> Option<UnitId> {
    let own = survey.now.army(survey.camp).map(|it| it.0).filter(|it| survey.nations.contains(it.nation()));
    own.filter(|it| is_kept(survey, it)).find(|it| attack::may_drop(survey.now, it, target).is_ok()).map(|it| it.id)
}

/// A drop on the best prize that nobody defends.
pub fn seizure(survey: &Survey) -> Option<Attack> {
    let (now, lines) = (survey.now, survey.lines);
    let open =
        now.map.cities().map(|it| it.id).filter(|&hex| lines.hostile.contains(hex) && !lines.enemies.contains(hex));
    let drops =
        open.filter_map(|hex| Some(Attack { drops: vec![jumper(survey, hex)?], ..Attack::on(hex, Vec::new()) }));
    drops
        .filter(|it| aims::worth(now, it.target) >= PRIZE && attack::check(now, it).is_ok())
        .max_by_key(|it| aims::worth(now, it.target))
}
