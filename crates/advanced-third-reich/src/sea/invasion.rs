//! Landings on a hostile shore.

use engine::ensure;

use crate::{
    Detachment, Hex, Landing, Nations, Ruling, Service, Situation,
    sea::voyage::{self, Convoy, Purpose},
};

pub const MOST_UNITS: usize = 2;
/// So many idle naval factors add one to the attack.
const GUNS: u32 = 3;

/// 4.7, 4.72
pub fn may_invade(now: &Situation, hex: Hex) -> Ruling {
    let site = now.map.site(hex);
    ensure!(site.beach || site.island, "4.7", "Troops land only on a beach or a one-hex island");
    let is_guarded = |&nation: &_| {
        now.groups(Nations::from(nation), Service::Fleet)
            .filter(|it| it.at == hex.into())
            .map(|it| it.factors)
            .sum::<u16>()
            >= Service::Fleet.counter()
    };
    ensure!(
        !site.island || !now.forces.iter().map(|it| it.nation).any(|it| is_guarded(&it)),
        "4.72",
        "A one-hex island cannot be invaded while a whole fleet lies there"
    );
    Ok(())
}

pub(crate) fn check(now: &Situation, landing: &Landing, target: Hex, allies: Nations) -> Ruling<Convoy> {
    may_invade(now, target)?;
    now.check_draft(&landing.ships, &Vec::from_iter(now.ready(allies, Service::Fleet)), "R27")?;
    ensure!((1..=MOST_UNITS).contains(&landing.troops.len()), "R27", "One or two units attack from the sea");
    ensure!(landing.troops.iter().all(|&id| now.unit(id).counter.movement > 0), "6.1", "Replacements do not invade");
    Convoy::new(now, &landing.ships, &landing.troops, target, Purpose::Invasion(None))
}

/// What the ships that carry nobody add to the attack.
pub fn bombardment(now: &Situation, landing: &Landing) -> u32 {
    Detachment::total(&landing.ships).saturating_sub(voyage::INVASION * now.strength(&landing.troops)) / GUNS
}
