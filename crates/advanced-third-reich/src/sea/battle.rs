//! Naval combat.

use crate::{
    Detachment, Event, Hex, Nation, OffMap, Plan, Roll, Routine, Service, Situation,
    sea::voyage::{self, Convoy},
};

/// Italian ships fight worse north of this row.
const ITALIAN_WATERS: i32 = Hex::named("N20").row();

#[derive(Clone, Debug)]
pub struct Engagement {
    pub convoy: Convoy,
    pub hunters: Vec<Detachment>,
}

/// Each side's worst nationality, and the larger side's advantage.
pub fn modifiers(now: &Situation, forces: [&[Detachment]; 2], hex: Option<Hex>) -> [i32; 2] {
    let quality = |it: &Detachment| {
        let is_far_north = it.nation == Nation::Italy && hex.is_some_and(|hex| hex.row() < ITALIAN_WATERS);
        i32::from(now.charts.naval_modifiers.get(&it.nation).copied().unwrap_or(-2)) - i32::from(is_far_north)
    };
    let factors = forces.map(Detachment::total);
    [0, 1].map(|side| {
        // The chart's thirds are rounded.
        let is_reached =
            |&&ratio: &&u16| 200 * factors[side] + factors[1 - side] >= 2 * u32::from(ratio) * factors[1 - side];
        forces[side].iter().map(quality).min().unwrap_or(-9)
            + now.charts.naval_ratios.iter().filter(is_reached).count() as i32
    })
}

pub(crate) fn begin(plan: &mut Plan, engagement: Engagement) {
    plan.roll(2, Roll::SeaBattle(engagement));
}

/// The loser loses the difference for each of its whole fleets, and the winner half as much. The interceptor wins a tie.
pub(crate) fn rolled(plan: &mut Plan, Engagement { mut convoy, hunters }: Engagement, dice: [u8; 2]) {
    let forces = [&hunters[..], &convoy.ships[..]];
    let (factors, modifiers) = (forces.map(Detachment::total), modifiers(plan, forces, convoy.goal()));
    let lead = i32::from(dice[0]) + modifiers[0] - i32::from(dice[1]) - modifiers[1];
    let loser = usize::from(lead >= 0);
    let fleets = (factors[loser] / u32::from(Service::Fleet.counter())).max(1);
    let lost = (lead.unsigned_abs() * fleets).min(factors[loser]);
    let losses = [0, 1].map(|side| if side == loser { lost } else { (lost / 2).min(factors[side]) });
    if let Some((hex, first)) = convoy.goal().or(plan.map.locate(OffMap::StrategicWarfare.into())).zip(hunters.first())
    {
        let nations = [first.nation, convoy.nation];
        plan.emit(Event::Clash {
            service: Service::Fleet,
            hex,
            nations,
            factors,
            dice: dice.into(),
            modifiers,
            losses,
        });
    }
    plan.thin(Service::Fleet, &hunters, losses[0]);
    voyage::sink(plan, &mut convoy, losses[1]);
    if lead >= 0 || convoy.ships.is_empty() {
        voyage::turn_back(plan, convoy)
    } else {
        plan.then(Routine::Arrive(convoy))
    }
}
