//! The prompts, log lines and sheet of the optional rules.

mod late_war;
pub(super) mod leaders;
mod log;

use engine::screen::{Help, Mark, Role, Section, Sheet};
pub use log::describe;

use super::desk::{Desk, act};
use crate::{
    Nations, Question, Situation,
    variants::{self, Action, Order, Variant, Wording, influence_order},
};

pub fn ask(desk: &mut Desk, question: &variants::Question) {
    let Wording { title, rule, text, decline, .. } = question.wording(desk.now);
    desk.offer.ask(title, rule, text);
    if let variants::Question::Leaders(question) = question {
        leaders::illustrate(desk, question);
    }
    if let Some(label) = decline {
        desk.finish(label);
    }
}

/// Adds the orders of optional rules to any prompt.
pub fn offer_orders(desk: &mut Desk, question: &Question) {
    if let Some(minor) = influence_order::floor(desk.now).filter(|_| desk.draft.politics.nation.is_none()) {
        desk.offer.figure("Being courted", minor);
    }
    if matches!(question, Question::BuyChits) && desk.now.plays(Variant::SustainedOffensive) {
        let shq = Section::new("SHQ (4.37)").text(Variant::SustainedOffensive.entry().explanation);
        desk.offer.prompt.card.iter_mut().for_each(|card| card.sections.push(shq.clone()));
    }
    for Order { label, action, hex } in variants::offered(desk.now, desk.nation, question) {
        if matches!(action, Action::Buy { minor, .. } if desk.draft.politics.nation != Some(minor)) {
            continue;
        }
        match hex {
            Some(hex) => desk.label(hex, Mark::Target, label, act(action.into())),
            None => desk.offer.option(label, Role::Plain, act(action.into())),
        }
    }
}

pub fn help(now: &Situation, question: &variants::Question) -> Help {
    let Wording { rule, advice, .. } = question.wording(now);
    let entry = now.variants().iter().map(|variant| variant.entry()).find(|entry| rule.starts_with(entry.rule));
    let (purpose, rules) = entry.map_or(("", &[][..]), |it| (it.explanation, std::slice::from_ref(&it.rule)));
    Help { purpose, advice, rules }
}

pub fn sheet(now: &Situation) -> Option<Sheet> {
    let entries = now.variants().iter().map(|variant| variant.entry());
    let sections: Vec<_> = entries
        .map(|it| Section::new(format!("{} ({})", it.name, it.rule)).text(it.explanation))
        .chain(oil(now))
        .collect();
    (!sections.is_empty()).then(|| Sheet { title: "Optional rules".into(), sections })
}

fn oil(now: &Situation) -> Option<Section> {
    let nations = Nations::ALL.majors().filter(|_| now.plays(Variant::Oil));
    let rows = nations.flat_map(|nation| {
        let changes = variants::oil::changes(now, nation).into_iter();
        changes.map(move |(change, reason)| [nation.to_string(), reason, format!("{change:+}")])
    });
    Some(Section::new("Oil and SRs, as things stand").rows(rows)).filter(|section| !section.rows.is_empty())
}
