//! Standing orders for war and peace.

use engine::mail::{Brief, Instruction, Ordered, Policy, PolicyKind};

use super::{Question, partition::Partition, routine};
use crate::{Action, Answer, Decision, Phase, Situation, WarInEurope, campaign::cycle::Stage, staff};

const WINTER_WAR: Instruction = Instruction { id: "always", name: "The same, and fight the Winter War" };
const YIELD: Instruction = Instruction { id: "usual", name: "Keep the peace" };

static QUIET: Policy = Policy {
    id: "soviet-peace",
    name: "Soviet turns at Peace",
    rule: "45.54",
    kind: PolicyKind::Skip,
    instructions: &[Instruction { id: "usual", name: "Take the Pact's lands, and deploy" }, WINTER_WAR],
};
static PACT: Policy =
    Policy { id: "pact", name: "The Pact's demands", rule: "45.53", kind: PolicyKind::Reply, instructions: &[YIELD] };

pub static POLICIES: [&Policy; 2] = [&QUIET, &PACT];

/// Offers of peace fall under the order for associating. No order gives up units in Turkey, or redeploys the Soviets.
pub fn by_order(now: &Situation, decision: &Decision, brief: &Brief) -> Option<Ordered<WarInEurope>> {
    let is_routine = now.phase.is_in_player_turn() || now.phase == Phase::Cycle(Stage::Arrivals);
    let policy = match decision.question {
        crate::Question::Phase if is_routine && routine::is_quiet(now) => &QUIET,
        crate::Question::Peace(Question::Ultimatum | Question::Overstay(Partition::Poland)) => &PACT,
        _ => return None,
    };
    let instruction = brief.instruction(policy, &[])?;
    let orders = || [staff::claims(now, instruction.id == WINTER_WAR.id), staff::standing(now)];
    let action = match now.phase {
        Phase::Movement | Phase::Rail | Phase::Mechanized if decision.question == crate::Question::Phase => {
            let mut orders = orders().into_iter().chain(std::iter::once_with(|| staff::deploy(now)));
            orders.find(|all| !all.is_empty()).map_or(Action::Done, Action::Commands)
        }
        _ => decision.default_action(now),
    };
    Some(Ordered { answer: Answer::open(action), policy, instruction })
}
