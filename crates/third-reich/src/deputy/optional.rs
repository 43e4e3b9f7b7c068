//! Standing orders for the questions of section 28 that come up turn after turn.

use engine::mail::{Brief, Instruction, Policy};

use super::replies::{ALWAYS, NEVER, Reply, everywhere};
use crate::{
    Action, Nation, Situation,
    variants::{self, Question, Variant, leaders},
};

static HALT: Policy = everywhere(
    "halt",
    "Paying to sway the halt",
    "28.2",
    &[
        NEVER,
        Instruction { id: "on", name: "5 BRPs to go on, while I have a chit in the cup" },
        Instruction { id: "stop", name: "5 BRPs to stop, once I have none" },
    ],
);
static LEADERS: Policy =
    everywhere("leaders", "Leaders in defence", "28.61", &[Instruction { id: "best", name: "Commit the best" }, NEVER]);
static CANNIBALISM: Policy = everywhere("cannibalism", "Cannibalism", "28.8", &[NEVER, ALWAYS]);

pub fn policies(variants: &[Variant]) -> impl Iterator<Item = &'static Policy> {
    let all = [(Variant::TurnEnd, &HALT), (Variant::GroundLeaders, &LEADERS), (Variant::Cannibalism, &CANNIBALISM)];
    all.into_iter().filter(|(variant, _)| variants.contains(variant)).map(|(_, policy)| policy)
}

pub fn reply(now: &Situation, nation: Nation, question: &Question, brief: &Brief) -> Option<Reply> {
    let policy = match question {
        Question::Halt(_) => &HALT,
        Question::Leaders(leaders::Question::Commit(_)) => &LEADERS,
        Question::Cannibalism(_) => &CANNIBALISM,
        _ => return None,
    };
    let instruction = brief.instruction(policy, &[])?;
    let has_chit = now.cup.iter().any(|&(owner, _)| owner == nation);
    let is_wanted = |action: &variants::Action| match instruction.id {
        "never" => false,
        "on" => has_chit && *action == variants::Action::SwayHalt(1),
        "stop" => !has_chit && *action == variants::Action::SwayHalt(-1),
        _ => true,
    };
    let chosen = question.choices(now, nation).into_iter().map(|order| order.action).find(is_wanted);
    Some((chosen.map_or(Action::Done, Into::into), policy, instruction))
}
