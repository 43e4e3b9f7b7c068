//! What a position may hold that play could not have brought about.

use itertools::Itertools;

use crate::{
    Arm, Front, Hex, Mark, Side, Situation, Terrain, air,
    nations::limits,
    screen::terms::{adjective, count},
    zones::is_solid,
};

pub fn all(now: &Situation) -> Vec<String> {
    let hexes = now.units.iter().filter_map(|unit| unit.hex()).sorted().dedup();
    let mut doubts = hexes.flat_map(|hex| of_stack(now, hex)).collect_vec();
    for &side in &now.scenario.players {
        let name = adjective(side);
        let strays = |is_stray: &dyn Fn(Hex) -> bool| now.rails[side].iter().filter(|&hex| is_stray(hex)).count();
        let track = [
            (strays(&|hex| !now.map.rails.contains(hex)), "that the map has no railway in"),
            (strays(&|hex| now.enemies(side).any(|enemy| now.holds(enemy, hex))), "that an enemy holds"),
        ];
        let track = track.into_iter().filter(|&(hexes, _)| hexes > 0);
        doubts.extend(track.map(|(hexes, fault)| format!("There is {name} track in {} {fault}.", count(hexes, "hex"))));
        let overdrawn =
            Front::ALL.into_iter().filter(|&it| now.flying(side, it).total() > air::strength(now, side, it).into());
        doubts.extend(
            overdrawn.map(|front| format!("More {name} points fly on the {front} front than are based there.")),
        );
    }
    doubts
}

fn of_stack(now: &Situation, hex: Hex) -> Vec<String> {
    let settled = now.stack(hex).filter(|unit| is_solid(now, unit) && !unit.is_assaulting()).collect_vec();
    let owners = settled.iter().filter_map(|unit| now.owner(unit)).unique().collect_vec();
    let (site, is_own_track) = (now.map.site(hex), |side: Side| now.rails[side].contains(hex));
    let faults = [
        (owners.len() > 1, "holds units of two players (5.22)"),
        (owners.iter().any(|&side| now.crowd(side, hex) > Situation::stacking_limit(side)), "is overstacked (10.0)"),
        (
            owners.len() == 1 && limits::may_mix(settled.iter().copied()).is_err(),
            "holds nations that may not stack together",
        ),
        (
            site.terrain.is_land() && owners.iter().any(|&side| !now.holds(side, hex)),
            "is not held by the side that stands in it (3.27)",
        ),
        (
            site.terrain == Terrain::Lake && !now.going().passes(Default::default(), site),
            "is a lake that is not frozen (15.3)",
        ),
        (
            settled.iter().filter(|unit| unit.is(Mark::Fortified)).count() > 1,
            "holds more than one fortified unit (19.24)",
        ),
        (
            site.is_arctic && settled.iter().any(|unit| unit.arm().is_mechanized()),
            "is too far north for mechanized units (15.1)",
        ),
        (
            settled.iter().any(|it| {
                (it.is(Mark::Entrained) || it.arm() == Arm::Repair) && !now.owner(it).is_none_or(is_own_track)
            }),
            "has a train or a repair unit, and no track of its side (6.5)",
        ),
    ];
    faults.into_iter().filter(|&(holds, _)| holds).map(|(_, fault)| format!("{} {fault}.", now.map.name(hex))).collect()
}
