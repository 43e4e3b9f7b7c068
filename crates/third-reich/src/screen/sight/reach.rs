//! How far aircraft can fly, and what an HQ can activate.

use engine::screen::{Overlay, Pattern};
use geography::Hex;
use itertools::Itertools;

use super::{FRIENDLY, HOSTILE, Look, NOTABLE, shade};
use crate::{
    Aircraft, Arm, Chit, FlightId, Impulse, Mission, Situation, Squadron, Unit, UnitId, air::routes::Pilot,
    impulse::activation, screen::words,
};

/// 11.21: from the chosen base, or else from all the nation's own.
pub fn air(&Look { now, nation, hex }: &Look) -> Overlay {
    let base = hex.filter(|&hex| now.aircraft(hex).contains(nation));
    let is_shown = |it: &Squadron| it.nation() == nation && base.map_or(it.post.is_ready(), |_| it.post.base() == base);
    let own = |aircraft| now.air.iter().filter(is_shown).filter(move |it| it.aircraft() == aircraft);
    let threats = now
        .air
        .iter()
        .filter(|it| it.post.is_ready() && it.aircraft() == Aircraft::Tac && now.enemies(nation).contains(it.nation()));
    let transfers = now.air.iter().filter(is_shown).filter(|_| base.is_some());
    let interception = Mission::Intercept(FlightId(0));
    let shades = [
        shade(now, "Change of base", (FRIENDLY, Pattern::Dashed), range(now, transfers, Mission::Rebase)),
        shade(now, "LSAC missions", (NOTABLE, Pattern::Level), range(now, own(Aircraft::Lsac), Mission::Bomb)),
        shade(now, "SAC missions", (NOTABLE, Pattern::Dots), range(now, own(Aircraft::Sac), Mission::Bomb)),
        shade(now, "TAC missions", (FRIENDLY, Pattern::Rising), range(now, own(Aircraft::Tac), Mission::Strafe)),
        shade(now, "TAC defend", (FRIENDLY, Pattern::Solid), range(now, own(Aircraft::Tac), Mission::DefensiveSupport)),
        shade(now, "Enemy TAC intercept", (HOSTILE, Pattern::Falling), range(now, threats, interception)),
    ];
    let note = match base {
        Some(base) => format!("From {}.", now.map.name(base)),
        None => "From every base with unspent aircraft. Tap a base to see it alone.".into(),
    };
    Overlay::of(shades, note)
}

fn range(now: &Situation, squadrons: impl Iterator<Item = Squadron>, mission: Mission) -> Vec<Hex> {
    let reach = |(nation, range, base): (crate::Nation, u8, Hex)| {
        Pilot::new(now, nation.into(), mission, range).routes(base).hexes().collect_vec()
    };
    let bases = squadrons.filter_map(|it| Some((it.nation(), it.aircraft().range(), it.post.base()?)));
    bases.sorted().dedup().flat_map(reach).collect()
}

/// 4.1: of the chosen HQ, or else of all the nation's own.
pub fn headquarters(&Look { now, nation, hex }: &Look) -> Overlay {
    let mut hqs = now.fielded().filter(|(_, unit, _)| unit.nation == nation && unit.arm() == Arm::Hq).collect_vec();
    let chosen = hqs.iter().copied().find(|&(.., at)| Some(at) == hex);
    hqs.retain(|&(.., at)| chosen.is_none() || Some(at) == hex);
    let impulses = |spent| {
        let activate = |&(id, _, at): &(UnitId, &Unit, Hex)| activation::activate(now, nation, Chit::Hq(id), Some(at));
        hqs.iter().filter(|(_, unit, _)| unit.spent == spent).map(activate).collect_vec()
    };
    let (ready, spent) = (impulses(false), impulses(true));
    let covered = |impulses: &[Impulse]| {
        now.map.grid.hexes().filter(|&hex| impulses.iter().any(|impulse| impulse.reaches(hex))).collect_vec()
    };
    let units = ready.iter().flat_map(|impulse| &impulse.active).map(|active| now.hex_of(active.unit));
    let under_way = now.impulse.iter().filter(|impulse| impulse.centre.is_some()).cloned().collect_vec();
    let shades = [
        shade(now, "Spent HQ", (FRIENDLY, Pattern::Dashed), covered(&spent)),
        shade(now, "Within reach", (FRIENDLY, Pattern::Rising), covered(&ready)),
        shade(now, "This impulse", (HOSTILE, Pattern::Dots), covered(&under_way)),
        shade(now, "Units it would activate", (NOTABLE, Pattern::Solid), units),
    ];
    let note = match chosen {
        Some((id, _, at)) => format!("{} in {}.", words::unit(now, id), now.map.name(at)),
        None if hqs.is_empty() => format!("{nation} has no HQ on the map."),
        None => "Four hexes, whatever lies between (4.13). Tap an HQ to see it alone.".into(),
    };
    Overlay::of(shades, note)
}
