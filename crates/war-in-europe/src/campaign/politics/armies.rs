//! The armed neutrals' war deployments and reinforcements (47.0).

use itertools::Itertools;

use super::{CHARTERS, Charter, Fall, Milestone, NORWEGIAN_DEPOTS, is_in_force, is_neutral, lands, reach, reached};
use crate::{
    Arm, Cause, Counter, Country, Event, Face, Hex, Mark, Nation, Plan, Region, Side, Situation, Size, Unit,
    Whereabouts, places::ANKARA, reinforcement::arrival, supply,
};

/// 47.43
const TURKISH_LEVY: Counter = Counter {
    nation: Nation::Turkish,
    arm: Arm::Static,
    size: Size::Division,
    front: Face { attack: 2, defence: 5, movement: 1 },
    back: Some(Face::new(1, 1)),
};

fn unmobilized(now: &Situation) -> Vec<&'static Charter> {
    let is_waiting = |it: &&Charter| !it.reserves.is_empty() && reached(now, Milestone::Mobilized(it.nation)).is_none();
    CHARTERS.iter().filter(is_waiting).filter(|it| !now.has_surrendered(it.nation)).collect()
}

fn reserves(charter: &Charter) -> impl Iterator<Item = Counter> {
    charter.reserves.iter().flat_map(|&(count, counter)| std::iter::repeat_n(counter, count))
}

/// A nation that is at war as a scenario opens has all its forces in the set-up.
pub(super) fn take_stock(plan: &mut Plan) {
    for charter in unmobilized(plan) {
        if plan.side_of(charter.nation).is_some() {
            reach(plan, Milestone::Mobilized(charter.nation));
        }
    }
}

/// As a reinforcement phase opens.
pub(super) fn reinforce(plan: &mut Plan) {
    let (side, due) = (plan.player, Whereabouts::Due { turn: plan.turn, entry: None });
    let is_ours = |now: &Situation, nation| now.side_of(nation) == Some(side) && !now.has_surrendered(nation);
    for charter in unmobilized(plan) {
        let places = match charter.nation {
            Nation::Greek if side == Side::Allies && greece_is_alarmed(plan) => greek_frontier(plan),
            nation if !is_ours(plan, nation) => continue,
            Nation::Norwegian => {
                let is_free = |&hex: &Hex| plan.holds(side, hex) && !plan.lines(side).barred.contains(hex);
                NORWEGIAN_DEPOTS.into_iter().filter(is_free).map(Whereabouts::Hex).collect()
            }
            _ => reserves(charter).map(|_| due).collect(),
        };
        reach(plan, Milestone::Mobilized(charter.nation));
        reserves(charter).zip(places).for_each(|(counter, at)| _ = plan.raise(counter, at, Cause::Reinforcement));
    }
    let has_levy = plan.units.iter().any(|unit| unit.counter == TURKISH_LEVY && arrival::is_waiting(plan, unit));
    if is_ours(plan, Nation::Turkish) && plan.holds(side, ANKARA) && !has_levy {
        plan.raise(TURKISH_LEVY, due, Cause::Reinforcement);
    }
    // 47.53
    let dead = plan.units.iter().filter(|unit| unit.nation() == Nation::Spanish && unit.at == Whereabouts::Dead);
    if let Some(&unit) = dead.max_by_key(|unit| unit.counter.front).filter(|_| is_ours(plan, Nation::Spanish)) {
        plan.emit(Event::Rebuilt { unit: unit.id, counter: unit.counter });
        plan.send(unit.id, due, Cause::Reinforcement);
    }
}

/// 47.22
fn greece_is_alarmed(now: &Situation) -> bool {
    let is_near = |hex| [Country::Yugoslavia, Country::Albania].iter().any(|&country| now.map.is_in(hex, country));
    is_neutral(now, Nation::Greek)
        && now.army(Side::Axis).any(|(it, hex)| it.nation() == Nation::German && is_near(hex))
}

/// Nobody commands a neutral, so its reserves take the emptiest hexes of its land frontier.
fn greek_frontier(now: &Situation) -> Vec<Whereabouts> {
    let is_foreign = |hex: &Hex| now.map.site(*hex).country.is_some_and(|country| country != Country::Greece);
    let land = lands::homeland(now, Country::Greece);
    let frontier = land.iter().filter(|hex| hex.neighbours().iter().any(is_foreign));
    let room = |hex| (now.stack(hex).count()..Situation::stacking_limit(Side::Soviet)).map(move |taken| (taken, hex));
    frontier.flat_map(room).sorted().map(|(_, hex)| Whereabouts::Hex(hex)).collect()
}

/// Where a waiting unit may appear, if politics decides that.
pub fn doors(now: &Situation, unit: &Unit) -> Option<Vec<Hex>> {
    let nation = Some(unit.nation()).filter(|_| is_in_force(now))?;
    if let Some(hex) = super::middle_east::door(now, unit) {
        return Some(vec![hex]);
    }
    Charter::of(nation).filter(|charter| charter.falls != Fall::AsUsual && nation != Nation::Yugoslav)?;
    let home = now.map.country(nation.home()?).iter();
    Some(match nation {
        Nation::Turkish => vec![ANKARA],
        // 47.22
        Nation::Greek => {
            let crete = now.map.region(Region::Crete);
            let has_had_one = now.army(now.player).any(|(it, hex)| it.is(Mark::Arrived) && crete.contains(hex));
            home.filter(|&hex| !(has_had_one && crete.contains(hex)) && supply::reaches(now, nation, hex)).collect()
        }
        _ => home.collect(),
    })
}
