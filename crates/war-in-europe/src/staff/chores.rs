//! A sensible use of the phases that need little thought.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::{
    Arm, Command, Front, Hex, HexSet, Mark, Side, Situation, Unit, Whereabouts, fortify,
    map::spread,
    reinforcement::{reform, replacement},
    staff::Staff,
};

/// Rebuilds the strongest units first, away from the enemy if possible; combines the battlegroups that are left, and
/// places any fortification markers.
pub fn replacements(now: &Situation) -> Vec<Command> {
    let (mut staff, zone) = (Staff::new(now), now.enemy_zone(now.player));
    let is_engaged = |unit: &Unit| unit.hex().is_some_and(|hex| zone.contains(hex));
    let lacking = now.units_of(now.player).filter(|unit| replacement::can_be_rebuilt(now, unit));
    for unit in lacking
        .sorted_by_key(|unit| (Reverse(unit.counter.front.attack.max(unit.counter.front.defence)), is_engaged(unit)))
    {
        let upgrade = replacement::upgraded(unit.counter, true).is_ok() && unit.arm() == Arm::Static;
        let fronts = if unit.at == Whereabouts::Dead { Front::ALL.map(Some).to_vec() } else { vec![None] };
        staff.give_any(fronts.into_iter().map(|front| Command::Rebuild { unit: unit.id, front, upgrade }));
    }
    // In a campaign each battlegroup can become a division again.
    for (unit, _) in now.army(now.player).filter(|(unit, _)| unit.is(Mark::Reduced) && !now.is_campaign()) {
        let partners = reform::partners(&staff.plan, staff.plan.unit(unit.id));
        partners.into_iter().for_each(|units| _ = staff.give(Command::Combine { units, upgrade: false }));
    }
    if fortify::markers_in_hand(now) > 0 {
        let (near, nearer) = (spread(zone, 5, |_| true), spread(zone, 2, |_| true));
        let merit = |&hex: &Hex| {
            (near.contains(hex) && !nearer.contains(hex), now.map.places.get(&hex).map(|it| it.manufacturing))
        };
        let sites = fortify::marker_sites(now).into_iter().sorted_by_key(|hex| Reverse(merit(hex)));
        sites.take(fortify::markers_in_hand(now).into()).for_each(|hex| _ = staff.give(Command::Fort(hex)));
    }
    staff.commands
}

/// Digs in near the enemy and in threatened cities, and frees the divisions that the front has left behind.
pub fn fortifications(now: &Situation) -> Vec<Command> {
    let (mut staff, hostile) = (Staff::new(now), &now.lines(now.player).hostile);
    let [near, within_call] = [3, 12].map(|steps| spread(hostile, steps, |hex| now.map.land.contains(hex)));
    let mut tried = HexSet::default();
    for (unit, hex) in now.army(now.player).filter(|(unit, _)| unit.counter.fortified().is_some()) {
        let is_centre = now.map.places.get(&hex).is_some_and(|place| place.personnel || place.capital);
        let is_needed =
            if is_centre || unit.is(Mark::Fortified) { within_call.contains(hex) } else { near.contains(hex) };
        if unit.is(Mark::Fortified) && !is_needed {
            staff.give(Command::Unfortify(unit.id));
        } else if is_needed
            && now.crowd(now.player, hex) > 1
            && fortify::chance(now, unit, hex).is_ok()
            && tried.insert(hex)
        {
            staff.give(Command::Fortify(unit.id));
        }
    }
    staff.commands
}

/// Puts the markers just behind the enemy's front, on his railways and beside his strongest units.
pub fn interdictions(now: &Situation) -> Vec<Command> {
    let (mut staff, side) = (Staff::new(now), now.player);
    let enemies: Vec<Side> = now.enemies(side).collect();
    let near = spread(&now.lines(side).friendly, 4, |hex| now.map.land.contains(hex));
    let is_enemys = |hex| enemies.iter().any(|&enemy| now.holds(enemy, hex) && !now.enemy_zone(enemy).contains(hex));
    let merit = |hex: Hex| {
        let around = hex.within(2).flat_map(|near| now.stack(near)).filter(|unit| now.owner(unit) != Some(side));
        around.map(|unit| u32::from(unit.face().attack)).sum::<u32>() + 6 * u32::from(now.map.rails.contains(hex))
    };
    let points: u16 = Front::ALL.iter().map(|&front| now.flying(side, front).ground).sum();
    let targets = near.iter().filter(|&hex| is_enemys(hex) && crate::air::missions::may_interdict(now, hex).is_ok());
    let targets = targets.sorted_by_cached_key(|&hex| Reverse(merit(hex))).take(2 * usize::from(points));
    targets.for_each(|hex| _ = staff.give(Command::Interdict(hex)));
    staff.commands
}
