//! The log's words for war and peace.

use engine::screen::{
    LogLine,
    Weight::{Heading, News},
};

use crate::{
    Form, Situation,
    campaign::peace::{self, Claim, Event, Milestone, Status},
    screen::terms::{self, list},
};

pub fn describe(now: &Situation, event: &Event) -> Option<LogLine> {
    let (weight, text) = match *event {
        Event::Status { status: Status::Peace, .. } => (Heading, "The Soviet Union is at Peace again".into()),
        Event::Status { status, .. } => (Heading, format!("The Soviet Union goes to {}", status.name())),
        Event::Relations { by, with, hostile: true } => {
            (Heading, format!("{} go to war with the {}", terms::side(by), with.name()))
        }
        Event::Relations { by, with, .. } => (Heading, format!("The {} and the {} make peace", by.name(), with.name())),
        Event::Refused { by } => (News, format!("{} fight on: the offer of peace is refused.", terms::side(by))),
        Event::Annexed { claim: Claim::Karelia, .. } => (Heading, "The Soviet Union wins the Winter War".into()),
        Event::Annexed { claim, .. } => (Heading, format!("The Soviet Union annexes {}", claim.name())),
        Event::Restored(claim) => (News, format!("The Soviet Union has not annexed {}.", claim.name())),
        Event::Reached { milestone, .. } => (News, reached(now, milestone)?.into()),
        Event::Order(order) => {
            let order = order.as_ref().map_or(&now.scenario.players[..], |order| order);
            (News, format!("The order of play is now {} (37.4).", list(order.iter().map(|side| side.name()))))
        }
    };
    Some(LogLine::new(weight, text))
}

fn reached(now: &Situation, milestone: Milestone) -> Option<&'static str> {
    Some(match milestone {
        Milestone::ParisFell if now.form() == Form::Europe && peace::is_at_peace(now) => {
            "With Paris lost, the Soviets have four turns in which to demand Bessarabia (45.53)."
        }
        Milestone::BalticSeized => "The Axis moves on the Baltic States. Total War follows on 1/11/39 (45.52).",
        Milestone::Mobilized => "The Soviet militia is called up (U7.0).",
        Milestone::TurkeyInvaded => "If Turkey falls, the Axis and the Soviets will divide it (41.11).",
        Milestone::TurkeyPartitioned => "Turkey is divided between the Axis and the Soviets (41.11).",
        Milestone::Exiled => "What is left of the Soviet Union fights on from Siberia, for the Allied player (45.9).",
        Milestone::PactBroken | Milestone::ParisFell | Milestone::PeaceRestored => return None,
    })
}
