//! When to go to war.

use itertools::Itertools;

use super::staff::Staff;
use crate::{
    Action,
    Power::{self, *},
    Situation,
    places::PARIS,
    politics::war,
};

pub fn declare(staff: &mut Staff) {
    for on in war::targets(&staff.now()).collect_vec() {
        if is_due(&staff.now(), on, staff.character.whim) {
            staff.order(Action::Declare(on), format!("There is more to gain from war with {on} than from peace."));
        }
    }
}

/// Germany and Japan each strike in the second round or the third, by the game's whim.
fn is_due(now: &Situation, on: Power, whim: u32) -> bool {
    let has_waited = |bit: u32| u32::from(now.round) >= 2 + (whim >> bit & 1);
    match (now.power, on) {
        (Germany, Ussr) => has_waited(0) && now.holder(PARIS).is_some_and(Power::is_axis) || now.round >= 4,
        (Italy, Ussr) => now.at_war(Germany, Ussr),
        (Germany | Italy, Usa) => now.has_a_war(Usa),
        (Germany | Italy, _) => false,
        (Japan, Ussr) => now.at_war(Germany, Ussr) && now.round >= 4,
        (Japan, _) => has_waited(1),
        (Ussr, Japan) => now.round >= 4,
        (Uk | Anzac | France, _) => now.at_war(Usa, Japan),
        _ => true,
    }
}
