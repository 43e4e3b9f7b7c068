//! The orders and questions that section 28 adds. Whatever is not wanted here is declined.

use geography::Hex;

use super::staff::Staff;
use crate::{
    Nation, Odds, Situation,
    combat::engagement::Engagement,
    economy::funds,
    variants::{
        self, Action, Question, f_go,
        leaders::{self, Action as Staffing, Station},
    },
};

/// What a nation keeps for its army and its chits before it pays for any of these.
const RESERVE: i32 = 50;

type Advice = (Action, &'static str);

/// Gives one such order, if any is wanted. The step is planned again after it.
pub fn advise(staff: &mut Staff) -> bool {
    let (now, nation) = (staff.now(), staff.nation);
    let advice = match &staff.decision.question {
        _ if now.variants().is_empty() => None,
        crate::Question::Variants(question) => answer(&now, nation, question),
        step @ (crate::Question::Build | crate::Question::Redeploy) => open(&now, nation, step),
        _ => None,
    };
    // A standing order would commit him all the same.
    if advice.is_none() && matches!(staff.decision.question, crate::Question::Variants(Question::Leaders(_))) {
        staff.close("No leader is wanted here.");
        return true;
    }
    advice.is_some_and(|(action, reason)| staff.order(action, reason))
}

fn open(now: &Situation, nation: Nation, step: &crate::Question) -> Option<Advice> {
    variants::offered(now, nation, step).into_iter().find_map(|order| {
        let question = match (&order.action, step) {
            (Action::Leaders(Staffing::Admirals), _) => leaders::Question::Admirals,
            (Action::Leaders(Staffing::Generals), crate::Question::Build) => leaders::Question::Generals,
            (Action::Leaders(Staffing::Generals), _) => leaders::Question::Transfers,
            _ => return None,
        };
        lead(now, nation, &question).map(|(_, reason)| (order.action, reason))
    })
}

fn answer(now: &Situation, nation: Nation, question: &Question) -> Option<Advice> {
    let is_rich = |cost: i32| funds(now, nation) >= RESERVE + cost;
    let first = || Some(question.choices(now, nation).into_iter().next()?.action);
    match question {
        Question::Leaders(question) => lead(now, nation, question),
        Question::Halt(bidding) => {
            let chits = |wanted: &dyn Fn(Nation) -> bool| now.cup.iter().filter(|&&(owner, _)| wanted(owner)).count();
            let (own, hostile) = (chits(&|it| it == nation), chits(&|it| now.enemies(nation).contains(it)));
            match bidding.has_halted() {
                true if own >= hostile + 4 && is_rich(40) => {
                    Some((Action::CancelHalt, "Many of our chits are unplayed."))
                }
                false if own >= hostile + 3 && is_rich(20) => Some((Action::SwayHalt(1), "The chits left are ours.")),
                false if hostile >= own + 4 && is_rich(50) => {
                    Some((Action::SwayHalt(-1), "The chits left are theirs."))
                }
                _ => None,
            }
        }
        Question::Cannibalism(pair) => {
            let (whole, halves) = (pair.map(|id| now.unit(id).front.strength), pair.map(|id| now.unit(id).back));
            let gains = nation != Nation::Japan && whole.into_iter().max() > halves.into_iter().sum();
            Some((first().filter(|_| gains)?, "One whole unit is stronger than two reduced ones."))
        }
        &(Question::Research(cost) | Question::Heisenberg(cost)) if is_rich(2 * RESERVE + i32::from(cost)) => {
            Some((first()?, "We can spare the BRPs."))
        }
        Question::SuicideAttack => {
            let worth = |hex: Hex| {
                let pieces = now.units_in(hex).count() + now.air.based(hex).count() + now.navy.in_port(hex).count();
                f_go::toll(now, hex) + 3 * i32::try_from(pieces).unwrap_or(0)
            };
            let best = question.choices(now, nation).into_iter().max_by_key(|order| order.hex.map(worth))?;
            Some((best.action, "It is the greatest prize in reach."))
        }
        _ => None,
    }
}

fn lead(now: &Situation, nation: Nation, question: &leaders::Question) -> Option<Advice> {
    use leaders::Question::*;
    let orders = question.choices(now, nation);
    let find = |wanted: &dyn Fn(Staffing) -> bool| {
        orders.iter().map(|order| order.action.clone()).find(|it| matches!(*it, Action::Leaders(it) if wanted(it)))
    };
    let is_rich = funds(now, nation) >= RESERVE && now.fights_a_major(nation);
    let at_the_front = |question: &leaders::Question| {
        let enemies = |hex: Hex| {
            let near =
                now.fielded().filter(|&(_, it, at)| now.enemies(nation).contains(it.nation) && at.distance(hex) <= 5);
            near.map(|(_, unit, _)| unit.strength()).sum::<u32>()
        };
        let hqs =
            question.choices(now, nation).into_iter().filter_map(|order| Some((enemies(order.hex?), order.action)));
        hqs.max_by_key(|&(enemies, _)| enemies).map(|(_, action)| action)
    };
    Some(match question {
        Generals if is_rich => {
            (find(&|it| matches!(it, Staffing::Post(_, Station::Capital)))?, "An HQ has no general.")
        }
        Admirals if is_rich => (find(&|it| matches!(it, Staffing::Pick(_)))?, "The fleet can use another admiral."),
        Flagship(_) => (find(&|_| true)?, "These ships suit him best."),
        Transfers => {
            let is_idle = |id| now.station(id) == Station::Capital && at_the_front(&Headquarters(id)).is_some();
            (find(&|it| matches!(it, Staffing::Pick(id) if is_idle(id)))?, "A general is idle in the capital.")
        }
        Headquarters(_) => (at_the_front(question)?, "This HQ faces the most enemies."),
        Commit(call) => {
            let odds = Odds::of(&Engagement::of(now, &call.attack));
            let is_worth_it =
                if call.defending { odds.defender_hurt < 0.6 } else { odds.attacker_hurt < 0.6 && odds.cleared < 0.9 };
            (find(&|_| is_worth_it)?, "His dice count here, and the risk to him is fair.")
        }
        _ => return None,
    })
}
