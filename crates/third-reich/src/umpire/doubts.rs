//! What an umpire may leave on the table, though the rules would not.

use itertools::Itertools;

use crate::{
    Situation,
    air::{bases, factors},
    land::stacking,
    sea::ports,
};

pub fn all(now: &Situation) -> Vec<String> {
    let troops = now.fielded().map(|(_, unit, hex)| (hex, unit.nation));
    let air = now.air.iter().filter_map(|it| Some((it.post.base()?, it.nation())));
    let ships = now.navy.iter().filter_map(|it| Some((it.berth.port()?, it.nation)));
    let pieces =
        troops.chain(air).chain(ships).filter(|&(hex, _)| !now.map.is_depot(hex)).sorted().dedup().collect_vec();

    let fallen = pieces.iter().map(|&(_, nation)| nation).unique().filter(|&it| now.power(it).surrendered.is_some());
    let mut doubts = fallen.map(|nation| format!("{nation} has surrendered, yet has pieces on the map.")).collect_vec();
    for &(hex, nation) in pieces.iter().filter(|&&(hex, nation)| now.is_held_by(now.enemies(nation), hex)) {
        doubts.push(format!("{nation} has pieces in {}, which an enemy controls.", now.map.name(hex)));
    }
    for hex in pieces.iter().map(|&(hex, _)| hex).dedup() {
        let faults = [
            (
                !stacking::is_unlimited(now, hex) && stacking::is_over_limit(now.units_in(hex).map(|(_, unit)| unit)),
                "is overstacked",
            ),
            (factors(now.air.based(hex)) > bases::capacity(now, hex), "has more aircraft than it can base (11.1)"),
            (now.navy.in_port(hex).next().is_some() && ports::kind(now, hex).is_none(), "has ships, but no port"),
        ];
        doubts.extend(faults.into_iter().filter(|it| it.0).map(|(_, fault)| format!("{} {fault}.", now.map.name(hex))));
    }
    let unplayed = now.powers.iter().filter(|(it, power)| !it.is_major() && power.controller.is_none());
    let unplayed = unplayed.filter(|&(&minor, _)| !now.wars(minor).is_empty());
    doubts.extend(unplayed.map(|(minor, _)| format!("{minor} is at war, but no major plays it (5.53).")));
    doubts
}
