//! Convoy disruption.

use itertools::Itertools;

use super::income;
use crate::{
    Cause, Economy, Event, Outcome, Power, Purpose, Roll, Side, Situation, Space, Step, Throw, allot::allot,
    places::LONDON, situation::Sketch,
};

/// The house rules' convoy zones in the open Atlantic, and the most that each can cost.
pub const ATLANTIC: [Space; 2] = [Space::zone(107), Space::zone(108)];
const ATLANTIC_LOSS: u32 = 3;

/// The raiders of one power in one zone.
#[derive(Clone, Debug)]
pub struct Blockade {
    pub zone: Space,
    pub raider: Power,
    /// Numbers of dice, by the highest face that counts.
    pub dice: Vec<(u8, u32)>,
}

/// What an economy can lose, and where.
fn stakes(now: &Situation, economy: Economy) -> Vec<(Space, u32)> {
    let lands = now.lands(economy.power()).filter(|&at| now.economy_of(at) == Some(economy));
    let has_lanes = economy == Economy::UkEurope && now.house_rules() && now.side_holds(Side::Allies, LONDON);
    let lanes = ATLANTIC.into_iter().filter(|_| has_lanes).map(|zone| (zone, ATLANTIC_LOSS));
    lands.map(|at| (at, now.income_of(at))).filter(|it| it.1 > 0).chain(lanes).collect()
}

fn is_at_stake(now: &Situation, stake: Space, zone: Space) -> bool {
    stake == zone || stake.is_land() && now.map.site(zone).convoy && now.map.touch(stake, zone)
}

fn victims<'a>(now: &'a Situation, power: Power) -> impl Iterator<Item = Economy> + 'a {
    power.economies().filter(|&economy| economy != Economy::China && income::collects(now, economy))
}

/// The most that a power can lose in a zone.
pub fn exposure(now: &Situation, power: Power, zone: Space) -> u32 {
    let stakes = victims(now, power).flat_map(|economy| stakes(now, economy));
    stakes.filter(|&(stake, _)| is_at_stake(now, stake, zone)).map(|(_, ipcs)| ipcs).sum()
}

pub fn blockades(now: &Situation, power: Power) -> Vec<Blockade> {
    let has_raiders = |&zone: &Space| now.has_enemy(power, zone, |kind| kind.is_warship());
    let zones = Space::zones().filter(has_raiders).filter(|&zone| exposure(now, power, zone) > 0);
    let blockade = |(zone, raider): (Space, Power)| {
        let afloat = now.groups(zone).flat_map(|group| group.units());
        let guests = afloat.clone().filter(|ship| !ship.damaged).flat_map(|ship| ship.cargo.iter().map(|it| it.unit()));
        let profiles = afloat.chain(guests).filter(|unit| unit.power == raider).map(|unit| now.profile(unit.kind));
        let dice = profiles.flat_map(|it| std::iter::repeat_n(it.convoy, it.convoy_dice.into())).sorted();
        let dice = dice.dedup_with_count().map(|(count, rating)| (rating, count as u32)).collect_vec();
        (now.at_war(power, raider) && !dice.is_empty()).then_some(Blockade { zone, raider, dice })
    };
    zones.cartesian_product(power.opposing_side().powers()).filter_map(blockade).collect()
}

pub fn attack(now: &Situation) -> Option<Step> {
    let blockades = blockades(now, now.power);
    let dice = blockades.iter().flat_map(|it| &it.dice).map(|&(_, count)| count).sum();
    (dice > 0).then(|| Roll::Convoys(blockades).dice(dice))
}

pub fn rolled(now: &Situation, blockades: &[Blockade], faces: &[u8]) -> Outcome {
    let (mut sketch, mut faces, mut claims) = (Sketch::new(now), faces.iter().copied(), Vec::new());
    for &Blockade { zone, raider, ref dice } in blockades {
        let throw = |&(rating, count): &(u8, u32)| Throw {
            faces: faces.by_ref().take(count as usize).collect(),
            scores_on: Some(rating),
        };
        let throws = dice.iter().map(throw).collect_vec();
        claims.push((zone, throws.iter().flat_map(Throw::scoring).map(u32::from).sum()));
        sketch.add([Event::Rolled { power: raider, at: Some(zone), purpose: Purpose::Convoy, throws }]);
    }
    for economy in victims(now, now.power) {
        let met = allot(&claims, &stakes(now, economy), |stake, zone| is_at_stake(now, stake, zone));
        claims.iter_mut().zip(&met).for_each(|(claim, met)| claim.1 -= met);
        let lost = met.iter().sum::<u32>().min(income::of_land(now, economy));
        sketch.apply(|now| now.pay(economy, -i64::from(lost), Cause::Convoys));
    }
    sketch.finish()
}
