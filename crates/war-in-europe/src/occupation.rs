//! What follows when a unit enters a hex (3.27).

use crate::{
    Event, Fact, Fort, Hex, HexSet, Mark, Plan, Port, Script, Side, Unit,
    campaign::{peace, politics::bounds},
    nations::neutrals,
    places::LENINGRAD_PORT,
    sea::beachhead,
};

/// A unit of `side` has passed through these hexes, in company with `party`.
pub fn enter(plan: &mut Plan, side: Side, party: &[Unit], hexes: &[Hex]) {
    for &hex in hexes {
        neutrals::trespass(plan, side, party, hex);
    }
    let foreign = |hex: &Hex| plan.map.land.contains(*hex) && !plan.holds(side, *hex);
    let taken: HexSet = hexes.iter().copied().filter(foreign).collect();
    let is_enemy_track = |&hex: &Hex| {
        let is_foe = |other| plan.are_hostile(side, other) || peace::borders::is_fought_over(plan, side, hex);
        Side::ALL.into_iter().any(|other| other != side && plan.rails[other].contains(hex) && is_foe(other))
    };
    // 3.22.1, 6.53
    let cuts = party.iter().any(Unit::is_combat_unit);
    let cut: HexSet = hexes.iter().copied().filter(|hex| cuts && is_enemy_track(hex)).collect();
    if !cut.is_empty() {
        plan.emit(Event::Track { side: None, hexes: cut });
    }
    if !taken.is_empty() {
        taken.iter().for_each(|hex| capture(plan, side, hex));
        plan.emit(Event::Held { side: Some(side), hexes: taken });
    }
}

fn capture(plan: &mut Plan, side: Side, hex: Hex) {
    let site = plan.map.site(hex);
    // 3.22: only Tobruk survives a change of hands.
    if plan.fort(hex).is_some_and(|fort| fort != Fort::Tobruk) {
        plan.emit(Event::Ruined(hex));
    }
    if side != Side::Axis && plan.forts.contains_key(&hex) {
        plan.emit(Event::FortRemoved(hex));
    }
    // 7.47
    if site.port == Some(Port::Major) && !site.country.is_some_and(|country| plan.violated.contains(&country)) {
        plan.emit(Event::PortCaptured { hex, turn: plan.turn });
    }
    beachhead::recapture(plan, side, hex);
    if plan.is_campaign() {
        crate::campaign::production::outages::capture(plan, side, hex);
    }
    if hex == LENINGRAD_PORT && side != Side::Soviet {
        plan.note(Fact::LeningradLost);
    }
    strike_west(plan, side, hex);
    if side == Side::Allies && plan.script() == Script::France1944 && unpins(hex) {
        unpin(plan);
    }
}

/// 19.0, 43.36: starts the clock after which the French may fortify.
pub fn strike_west(plan: &mut Plan, side: Side, hex: Hex) {
    if side == Side::Axis && bounds::opens_the_west(plan, hex) {
        plan.note(Fact::WestInvaded);
    }
}

/// S8.4: the Allies have reached column 20 or row 07.
fn unpins(hex: Hex) -> bool {
    matches!(hex.number(), Some(('C', column, row)) if column >= 20 || row >= 7)
}

pub fn unpin(plan: &mut Plan) {
    plan.mark(plan.units.iter().map(|unit| unit.id).collect::<Vec<_>>(), Mark::Pinned, false);
}
