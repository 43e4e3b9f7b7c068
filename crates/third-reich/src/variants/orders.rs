//! The orders that optional rules offer. The screen, self-play and the judge all read the same list.

use engine::Refusal;
use geography::Hex;

use super::{Action, Event, automatic_bribes, cavalry};
use crate::{Nation, Outcome, Question, Situation, out_of_place};

#[derive(Clone, Debug)]
pub struct Order {
    pub label: String,
    pub action: Action,
    /// Where it is given by a tap on the map. Any other order is a button.
    pub hex: Option<Hex>,
}

impl Order {
    pub(super) fn button(label: impl Into<String>, action: Action) -> Self {
        Self { label: label.into(), action, hex: None }
    }

    pub(super) fn at(hex: Hex, label: impl Into<String>, action: Action) -> Self {
        Self { label: label.into(), action, hex: Some(hex) }
    }
}

/// Every order of an optional rule that would be accepted.
pub fn offered(now: &Situation, nation: Nation, question: &Question) -> Vec<Order> {
    if let Question::Variants(question) = question {
        return question.choices(now, nation);
    }
    let offers = now.variants().iter().filter_map(|variant| variant.entry().orders);
    offers.flat_map(|orders| orders(now, nation, question)).collect()
}

/// An order given in an ordinary step.
pub fn judge(now: &Situation, nation: Nation, question: &Question, action: &Action) -> Result<Outcome, Refusal> {
    if !offered(now, nation, question).iter().any(|order| order.action == *action) {
        return Err(Refusal::new("3.0", "No optional rule in play allows that order now"));
    }
    match *action {
        Action::LeaveTalks => Ok(Outcome::of(Event::LeftTalks(nation).into())),
        Action::Buy { minor, against } => automatic_bribes::pay(now, nation, minor, against),
        Action::Dismount(unit) => Ok(cavalry::dismount(now, unit)),
        Action::Leaders(order) => Ok(order.carry_out(now, nation, question)),
        _ => Err(out_of_place("3.0")),
    }
}
