//! The computer's use of its reinforcements, and what it owes to Barbarossa (7.77, 23.0, U1.0, W1.2).

use engine::computer::Character;

use crate::{
    Action, Answer, Asset, Command, Country, Decision, Front, Mark, Nation, Phase, Question, Side, Situation, Stock,
    campaign::tracks::{
        self, allies, barbarossa,
        refit::{self, Refit},
    },
    reinforcement::replacement,
    sea::supply_run,
    staff::{homeward, invasion, rearmament},
};

/// Replacement points that it keeps for its losses, and does not spend on new divisions.
const RESERVE: u16 = 6;
/// Whole divisions that it keeps in Britain, however short of men the front is.
const HOME_ARMY: usize = 8;
/// The Luftwaffe leaves for Russia in so many turns, at ten points from a front in each.
const AIR_NOTICE: u16 = 3;

pub fn counsel(now: &Situation, decision: &Decision, _: Character) -> Option<(Answer, &'static str)> {
    if decision.question != Question::Phase {
        return None;
    }
    if let Some(action) = tracks::usual(now) {
        return Some((Answer::open(action), "Takes what the calendar allows."));
    }
    if let commands @ [_, ..] = &homeward::orders(now)[..] {
        let reason = "Sends home the units that are to be rebuilt or withdrawn.";
        return Some((Answer::open(Action::Commands(commands.to_vec())), reason));
    }
    let (commands, reason) = match now.player {
        Side::Allies if now.phase.takes_arrivals() => match assignment(now) {
            Some(command) => (vec![command], "Gives its new points to the front that needs them."),
            None => (Vec::from_iter(reform(now)), "Re-forms the army in Britain."),
        },
        Side::Axis if now.phase == Phase::Reinforcement && !supply_run::hard_pressed(now).is_empty() => {
            (vec![Command::RunSupply], "Risks ships to supply its troops overseas.")
        }
        Side::Axis if barbarossa::is_ahead(now) => (for_russia(now), "Gathers the force that it owes to Barbarossa."),
        _ => return None,
    };
    (!commands.is_empty()).then(|| (Answer::open(Action::Commands(commands)), reason))
}

fn for_russia(now: &Situation) -> Vec<Command> {
    let steps: &[fn(&Situation) -> Vec<Command>] = match now.phase {
        Phase::Movement if now.date.after(AIR_NOTICE) >= barbarossa::DEADLINE => {
            &[invasion::flights, invasion::in_time]
        }
        Phase::Movement => &[invasion::in_time, rearmament::gather_cadres],
        Phase::Rail | Phase::Mechanized => &[invasion::in_time],
        _ => &[],
    };
    steps.iter().map(|step| step(now)).find(|commands| !commands.is_empty()).unwrap_or_default()
}

/// The points that the battlegroups in the field on a front would take.
fn need(now: &Situation, pool: Stock) -> u16 {
    let abroad = now.army(Side::Allies).filter(|&(unit, hex)| {
        let site = now.map.site(hex);
        let is_there = Some(site.front) == pool.front && site.country != Some(Country::GreatBritain);
        unit.is(Mark::Reduced) && unit.nation() == pool.nation && is_there
    });
    abroad.filter_map(|(unit, _)| replacement::price(unit)).filter(|it| it.0 == pool.asset).map(|it| it.1).sum()
}

/// The south gets the replacements that it lacks, and a third of the aircraft while their nation has troops there.
fn assignment(now: &Situation) -> Option<Command> {
    now.campaign.tracks.unassigned.keys().filter(|stock| stock.front == Some(Front::West)).find_map(|&stock| {
        let south = Stock { front: Some(Front::South), ..stock };
        let is_there =
            |(unit, hex): (&crate::Unit, _)| unit.nation() == stock.nation && now.map.site(hex).front == Front::South;
        let wanted = match stock.asset {
            Asset::Air if now.army(Side::Allies).any(is_there) => (now.stock(stock) + now.stock(south)) / 3,
            _ => need(now, south),
        };
        let points = wanted.saturating_sub(now.stock(south)).min(allies::assignable(now, stock));
        let command = tracks::Command::Assign { stock, to: Front::South, points }.into();
        crate::staff::Staff::new(now).give(Command::clone(&command)).then_some(command)
    })
}

/// Spare points make divisions of brigades. When the front has none, a unit at home is broken up for them.
fn reform(now: &Situation) -> Option<Command> {
    let is_at_home = |(unit, hex): &(&crate::Unit, _)| {
        unit.nation() == Nation::Commonwealth && now.map.is_in(*hex, Country::GreatBritain)
    };
    let divisions = now.army(Side::Allies).filter(is_at_home).filter(|(unit, _)| unit.can_form_battlegroup()).count();
    [Refit::Airborne, Refit::Expand, Refit::Dissolve].into_iter().find_map(|how| {
        let terms =
            now.army(Side::Allies).filter_map(|(unit, hex)| Some((unit, refit::check(now, unit, hex, how).ok()?)));
        let is_wise = |(unit, terms): &(&crate::Unit, refit::Terms)| match how {
            Refit::Dissolve => {
                let is_spare =
                    unit.counter.back.is_none() || divisions > HOME_ARMY && !allies::is_airborne_division(unit);
                is_spare && now.stock(terms.pool) == 0 && need(now, terms.pool) > 0
            }
            _ => now.stock(terms.pool) >= terms.points + RESERVE + need(now, terms.pool),
        };
        let (unit, _) = terms.filter(is_wise).min_by_key(|(unit, _)| unit.face().attack)?;
        Some(tracks::Command::Refit { unit: unit.id, how }.into())
    })
}
