//! Standing orders for the bombing war.

use engine::{
    Rules,
    mail::{Brief, Instruction, Ordered, Policy, PolicyKind},
};

use crate::{Decision, Phase, Question, Side, Situation, WarInEurope, campaign::cycle::Stage};

const USUAL: &[Instruction] = &[Instruction { id: "usual", name: "As proposed" }];

static INTERCEPTION: Policy = Policy {
    id: "interception",
    name: "Intercepting bombers",
    rule: "24.52",
    kind: PolicyKind::Reply,
    instructions: USUAL,
};
static RAIDS: Policy =
    Policy { id: "raids", name: "Targets and strikes", rule: "24.6", kind: PolicyKind::Skip, instructions: USUAL };
static BASING: Policy = Policy {
    id: "basing",
    name: "Strategic air deployment",
    rule: "24.1",
    kind: PolicyKind::Skip,
    instructions: USUAL,
};

pub static POLICIES: [&Policy; 3] = [&INTERCEPTION, &RAIDS, &BASING];

/// The questions in the course of the raids come only to a player who has asked for them.
pub fn by_order(now: &Situation, decision: &Decision, brief: &Brief) -> Option<Ordered<WarInEurope>> {
    let policy = match (decision.side, now.phase) {
        _ if decision.question != Question::Phase => return None,
        (Side::Axis, Phase::Cycle(Stage::Allocation)) => &INTERCEPTION,
        (_, Phase::Cycle(Stage::Targets | Stage::Allocation)) => &RAIDS,
        (_, Phase::Cycle(Stage::Basing)) => &BASING,
        _ => return None,
    };
    let instruction = brief.instruction(policy, &[])?;
    Some(Ordered { answer: now.rules.default_answer(now, decision), policy, instruction })
}
