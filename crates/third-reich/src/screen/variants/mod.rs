//! The prompts, log lines and sheet of the optional rules.

mod illustrations;
mod late_war;
pub(super) mod leaders;
mod log;

use engine::screen::{Help, Mark, Next, Role, Section, Sheet};
pub use log::describe;

use super::{
    desk::{Desk, act},
    words,
};
use crate::{
    Answer, Nations, Question, Situation,
    variants::{self, Action, Order, Variant, Wording, influence_order, oil, soviet_limits},
};

pub fn ask(desk: &mut Desk, question: &variants::Question) {
    let Wording { title, rule, text, decline, .. } = question.wording(desk.now);
    desk.offer.ask(title, rule, text);
    match question {
        variants::Question::Leaders(question) => leaders::illustrate(desk, question),
        variants::Question::Front => offer_secret_fronts(desk),
        _ => illustrations::add(desk, question),
    }
    if let Some(label) = decline {
        desk.finish(label);
    }
}

/// 22.5
fn offer_secret_fronts(desk: &mut Desk) {
    desk.offer.prompt.secret = true;
    let stand_in = words::chit(desk.now, crate::Chit::Secret(soviet_limits::next_number(desk.now)));
    desk.offer.figure("A secret choice is bought as", stand_in);
    for chit in soviet_limits::secret_choices(desk.now) {
        let answer = Answer { action: crate::Action::BuyChits, face_down: vec![chit] };
        desk.offer.option(format!("{}, in secret", words::chit(desk.now, chit)), Role::Plain, Next::Answer(answer));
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
        .chain(wells(now))
        .chain(oil_and_srs(now))
        .collect();
    (!sections.is_empty()).then(|| Sheet { title: "Optional rules".into(), sections })
}

/// Nothing on the map marks them.
fn wells(now: &Situation) -> Option<Section> {
    let rows = oil::FIELDS.iter().map(|&(name, hex)| {
        [name.to_owned(), hex.to_string(), now.controller(hex).map(|it| it.to_string()).unwrap_or_default()]
    });
    now.plays(Variant::Oil).then(|| Section::new("Oil fields").columns(["Field", "Hex", "Held by"]).rows(rows))
}

fn oil_and_srs(now: &Situation) -> Option<Section> {
    let nations = Nations::ALL.majors().filter(|_| now.plays(Variant::Oil));
    let rows = nations.flat_map(|nation| {
        let changes = oil::changes(now, nation).into_iter();
        changes.map(move |(change, reason)| [nation.to_string(), reason, format!("{change:+}")])
    });
    Some(Section::new("Oil and SRs, as things stand").rows(rows)).filter(|section| !section.rows.is_empty())
}
