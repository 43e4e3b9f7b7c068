//! Redeployment beyond one map: through the boxes, across America and Siberia, and to the other map.

use engine::{Refusal, screen::Mark};
use geography::Hex;

use super::order;
use crate::{
    Nation::{UnitedStates, Ussr},
    Theatre,
    pacific::{Action, america},
    redeployment::{self, overland},
    screen::{
        desk::Desk,
        words::{self, count},
    },
};

/// 7.52, 7.53, 23.1: the limits on SRs, besides the one for all of them.
pub fn show_limits(desk: &mut Desk) {
    let (now, nation) = (desk.now, desk.nation);
    if now.map.is_world() && Theatre::BOTH.iter().all(|&it| now.charts.on(it, nation).is_some()) {
        for theatre in Theatre::BOTH {
            desk.offer.figure(format!("In {}", words::theatre(theatre)), redeployment::left_on(now, nation, theatre));
        }
    }
    if nation == UnitedStates && now.map.has(Theatre::Pacific) {
        let left = america::west_coast_limit(now).saturating_sub(now.pacific.today.west_coast);
        desk.offer.figure("By the West Coast", left.min(redeployment::left(now, nation)));
        // It may also move British units, whose marks would draw the map away from its own.
        desk.open_at_home();
    }
}

/// Marks where the picked piece can go across America or Siberia.
pub fn show_crossings(desk: &mut Desk) {
    let (now, Some(cargo)) = (desk.now, desk.draft.cargo()) else { return };
    let price = count(overland::cost(now, cargo.start(now)), "SR");
    for to in overland::destinations(now, desk.nation, cargo) {
        // Every hex beyond Siberia costs the same, so only places with a name say so.
        let label = if now.map.site(to).name().is_some() { price.as_str() } else { "" };
        desk.destination(to, label, || order(Action::Cross { cargo, to }));
    }
}

/// Says so if the picked piece can go to the map that is not on the screen. Call it once all the marks are made.
pub fn mention_other_map(desk: &mut Desk) {
    let (map, Some(start), prompt) = (desk.now.map, desk.draft.hex, &mut desk.offer.prompt) else { return };
    let is_beyond = |space| map.hex_at(space).is_some_and(|hex| hex.is_annexed() != start.is_annexed());
    if prompt.spaces.iter().any(|it| it.mark == Mark::Destination && is_beyond(it.space)) {
        prompt.text.push_str(" Hexes are marked on the other map too: switch to it to see them.");
    }
}

/// Why a Soviet piece cannot go to a hex of the other map.
pub fn why_not(desk: &Desk, to: Hex) -> Result<(), Refusal> {
    let now = desk.now;
    let is_meant = |start: Hex| start.is_annexed() != to.is_annexed() && now.map.is_home(Ussr, to);
    let cargo = desk.draft.cargo().filter(|it| it.nation(now) == Ussr && is_meant(it.start(now)));
    cargo.map_or(Ok(()), |cargo| overland::cross(now, desk.nation, cargo, to).map(drop))
}
