//! The pieces and quantities of a prompt.

use engine::{
    Refusal,
    screen::{Choice, Counter, PieceChoice, Prompt, Quantity},
};
use leptos::prelude::*;

use super::{
    control::{greyed, press},
    tally::{Count, Repeater, muster},
};
use crate::{
    icon::{self, icon},
    pieces::{captioned, counter},
    table::{
        row::{places, row},
        session::Session,
        stage::Stage,
    },
};

/// So many counters can change in the frame that answers a tap.
const FEW: usize = 6;

#[derive(Clone, Default, PartialEq)]
struct Contents {
    picks: Vec<Pick>,
    groups: Vec<Group>,
}

impl Contents {
    fn of(prompt: &Prompt) -> Self {
        Self { picks: picks(prompt), groups: groups(prompt) }
    }

    fn counters(&self) -> impl Iterator<Item = &Counter> {
        let counts = self.groups.iter().flat_map(|group| match group {
            Group::Muster(_, counts) => &counts[..],
            Group::Stepper(_) => &[],
        });
        self.picks.iter().map(|pick| &pick.counter).chain(counts.map(|count| &count.piece))
    }

    fn brings_a_crowd(&self, before: &Self) -> bool {
        let kept = self.counters().zip(before.counters()).filter(|(now, before)| now == before).count();
        self.counters().count() - kept > FEW
    }
}

#[derive(Clone, PartialEq)]
enum Group {
    Stepper(Box<Quantity>),
    Muster(String, Vec<Count>),
}

/// How a counter in the tray looks.
#[derive(Clone, PartialEq)]
struct Pick {
    index: usize,
    counter: Counter,
    caption: String,
    chosen: bool,
    is_offered: bool,
}

fn picks(prompt: &Prompt) -> Vec<Pick> {
    let pick = |(index, piece): (usize, &PieceChoice)| Pick {
        index,
        counter: piece.counter.clone(),
        caption: piece.caption.clone(),
        chosen: piece.chosen,
        is_offered: piece.choice.is_some(),
    };
    prompt.pieces.iter().enumerate().map(pick).collect()
}

fn groups(prompt: &Prompt) -> Vec<Group> {
    let mut groups = Vec::new();
    for (index, quantity) in prompt.quantities.iter().enumerate() {
        let tally = Count::of(index, quantity);
        match (quantity.tally.as_ref().map(|tally| &tally.heading), groups.last_mut()) {
            (None, _) => groups.push(Group::Stepper(Box::new(quantity.clone()))),
            (Some(heading), Some(Group::Muster(last, tallies))) if heading == last => tallies.extend(tally),
            (Some(heading), _) => groups.push(Group::Muster(heading.clone(), tally.into_iter().collect())),
        }
    }
    groups
}

#[component]
pub fn Tray(session: Session, stage: Stage) -> impl IntoView {
    let wanted = move || session.prompt.read().as_ref().map(Contents::of).unwrap_or_default();
    let shown = stage.afterwards_if(wanted, Contents::brings_a_crowd);
    let picks = Memo::new(move |_| shown.read().picks.clone());
    let groups = Memo::new(move |_| shown.read().groups.clone());
    let piece = move |Pick { index, counter, caption, chosen, is_offered }| {
        let face = captioned(&counter, &caption).0;
        let tap = move |_| {
            // The tray may be a frame behind the prompt.
            let piece = session.prompt.with_untracked(|prompt| prompt.as_ref()?.pieces.get(index).cloned());
            if let Some(piece) = piece.filter(|piece| piece.counter == counter) {
                press(session, piece.choice, piece.refusal.as_ref());
            }
        };
        view! {
            <button
                class="pick"
                aria-pressed=chosen.to_string()
                aria-disabled=greyed(!is_offered)
                on:click=tap
                inner_html=face
            ></button>
        }
    };
    let step = move |drawing, name: &'static str, choice: Option<Choice>, limit: Option<Refusal>| {
        let tap = move |_| press(session, choice, limit.as_ref());
        view! {
            <button class="square" data-step=name.to_lowercase() aria-label=name aria-disabled=greyed(choice.is_none()) on:click=tap>
                {icon(drawing)}
            </button>
        }
    };
    let quantity = move |Quantity { counter: divided, label, value, less, more, floor, ceiling, .. }| {
        let spoken = divided.as_ref().map_or_else(|| label.clone(), |piece| format!("{}: {label}", piece.label));
        view! {
            <div class="stepper" class:some={value > 0} role="group" aria-label=spoken>
                {divided.as_ref().map(counter)}
                <span>{label}</span>
                {step(icon::MINUS, "Less", less, floor)}
                <output>{value}</output>
                {step(icon::PLUS, "More", more, ceiling)}
            </div>
        }
    };
    let repeater = Repeater::new(session);
    let group = move |group: Memo<Option<Group>>| {
        // A muster follows its own counts.
        let outline = Memo::new(move |_| match group.read().as_ref()? {
            Group::Muster(heading, _) => Some(Group::Muster(heading.clone(), Vec::new())),
            stepper @ Group::Stepper(_) => Some(stepper.clone()),
        });
        let counts = Memo::new(move |_| match &*group.read() {
            Some(Group::Muster(_, counts)) => counts.clone(),
            _ => Vec::new(),
        });
        move || match outline.get()? {
            Group::Stepper(alone) => Some(quantity(*alone).into_any()),
            Group::Muster(heading, _) => Some(muster(repeater, heading, counts)),
        }
    };
    view! { <div class="tray">{row(picks, piece)} {places(groups, group)}</div> }
}
