//! Collecting income.

use super::{convoys, objectives};
use crate::{Advance, Cause, Economy, Event, Fact, Outcome, Power, Purpose, Roll, Situation, Throw, situation::Sketch};

/// The printed value of an economy's land.
pub fn of_land(now: &Situation, economy: Economy) -> u32 {
    now.lands(economy.power()).filter(|&at| now.economy_of(at) == Some(economy)).map(|at| now.income_of(at)).sum()
}

pub fn collects(now: &Situation, economy: Economy) -> bool {
    now.has_capital(economy) && !(economy == Economy::China && now.house_rules())
}

pub fn collect(now: &Situation) -> Outcome {
    let mut sketch = Sketch::new(now);
    for economy in now.power.economies().filter(|&economy| collects(now, economy)) {
        sketch.apply(|then| then.pay(economy, of_land(now, economy).into(), Cause::Income));
        sketch.apply(|then| then.pay(economy, objectives::earned(now, economy).into(), Cause::Objectives));
    }
    if now.power == Power::Ussr && collects(now, Economy::Ussr) && objectives::is_berlin_bonus_due(now) {
        sketch.add([Event::record(Fact::BerlinBonusPaid)]);
    }
    let has_bonds = now.knows(now.power, Advance::WarBonds) && bondholder(now).is_some();
    sketch.finish().then_all(convoys::attack(now)).then_all(has_bonds.then(|| Roll::WarBonds.dice(1)))
}

fn bondholder(now: &Situation) -> Option<Economy> {
    now.power.economies().find(|&economy| collects(now, economy))
}

pub fn war_bonds(now: &Situation, faces: &[u8]) -> Outcome {
    let throws = vec![Throw { faces: faces.into(), scores_on: None }];
    let ipcs = faces.iter().copied().map(i64::from).sum();
    Outcome::of(Event::Rolled { power: now.power, at: None, purpose: Purpose::WarBonds, throws })
        .and_all(bondholder(now).and_then(|economy| now.pay(economy, ipcs, Cause::WarBonds)))
}
