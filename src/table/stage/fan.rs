//! A selected stack, spread out on the map to pick from.
//!
//! It opens on a second tap and shuts after a pick, because it covers spaces that the stack may move to.

use engine::screen::{Counter, Mark, PieceChoice, Prompt, SpaceId};
use leptos::{html::Div, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{Stage, cursor::focus_map};
use crate::{
    icon::{self, icon},
    pieces::counter,
    table::session::{Mode, Session},
};

/// In pixels: from one counter to the next, the height of a row, and what the frame and its button add to the width.
const PITCH: f64 = 66.0;
const ROW: f64 = 84.0;
const FRAME: f64 = 62.0;

/// The selected space, if the prompt offers several of its pieces and no others.
pub fn fannable(session: Session) -> Option<SpaceId> {
    let prompt = session.prompt.read();
    let Prompt { spaces, pieces, .. } = prompt.as_ref().filter(|prompt| prompt.pieces.len() > 1)?;
    let mut in_hand = spaces.iter().filter(|marked| super::is_in_hand(marked));
    let (selected, None) = (in_hand.next()?, in_hand.next()) else { return None };
    let view = session.view.read();
    let is_there = |piece: &PieceChoice| {
        let is_like = |other: &Counter| (other.livery, other.symbol) == (piece.counter.livery, piece.counter.symbol);
        view.stack_in(selected.space).is_some_and(|stack| stack.pieces().any(is_like))
    };
    let is_picking = selected.mark == Mark::Selected && selected.choice.is_some() && session.mode.get() == Mode::Play;
    (is_picking && !session.inspecting.get() && pieces.iter().all(is_there)).then_some(selected.space)
}

impl Stage {
    /// Opens the fan if this tap is for it, and otherwise shuts it. Returns whether it opened.
    pub(super) fn turn_fan(self, tapped: SpaceId) -> bool {
        let opens = self.fanned.get_untracked().is_none() && self.accents.fannable.get_untracked() == Some(tapped);
        self.fanned.maybe_update(|fanned| std::mem::replace(fanned, opens.then_some(tapped)) != *fanned);
        opens
    }
}

/// A piece that is in hand is taken alone, and one that is not is added.
fn pick(session: Session, index: usize) {
    let piece = |index: usize| session.prompt.with_untracked(|prompt| prompt.as_ref()?.pieces.get(index).cloned());
    let Some(picked) = piece(index) else { return };
    if !picked.chosen {
        return session.choose(picked.choice);
    }
    // Each choice makes a new prompt, in which the pieces keep their places.
    let count = session.prompt.read_untracked().as_ref().map_or(0, |prompt| prompt.pieces.len());
    for other in (0..count).filter(|&other| other != index).filter_map(piece).filter(|other| other.chosen) {
        session.choose(other.choice);
    }
}

#[component]
pub fn Fan(session: Session, stage: Stage) -> impl IntoView {
    let fanned = stage.fanned;
    Effect::new(move |_| {
        if fanned.get().is_some_and(|space| stage.accents.fannable.get() != Some(space)) {
            fanned.set(None);
        }
    });
    move || fanned.get().map(|space| view! { <Spread session stage space /> })
}

#[component]
fn Spread(session: Session, stage: Stage, space: SpaceId) -> impl IntoView {
    let pieces = Memo::new(move |_| session.prompt.read().as_ref().map(|it| it.pieces.clone()).unwrap_or_default());
    let element = NodeRef::<Div>::new();
    Effect::new(move |_| {
        let first = element.get()?.query_selector("button").ok()??.unchecked_into::<HtmlElement>();
        stage.accents.cursor.get_untracked().and_then(|_| first.focus().ok())
    });
    let shut = move || {
        focus_map();
        stage.fanned.set(None);
    };

    // Above the stack if there is room, and always within the stage.
    let place = Memo::new(move |_| {
        let (scale, at, clear) = (stage.camera.pose.read().scale, stage.on_screen(space), stage.clear().grown(-4.0));
        let count = pieces.read().len() as f64;
        let across = ((clear.width() - FRAME) / PITCH).floor().min(count).max(1.0);
        let (width, height, gap) = (across * PITCH + FRAME, (count / across).ceil() * ROW, 46.0 * scale);
        let top = if at.y - gap - height >= clear.top { at.y - gap - height } else { at.y + gap };
        let left = (at.x - width / 2.0).min(clear.right - width).max(clear.left);
        let top = top.min(clear.bottom - height).max(clear.top);
        [left, top, width, at.x - left, at.y - top].map(|pixels| format!("{pixels:.0}px"))
    });
    let piece = move |(index, piece): (usize, PieceChoice)| {
        let press = move |_| {
            pick(session, index);
            shut();
        };
        view! {
            <button class="leaf" aria-pressed=piece.chosen.to_string() disabled=piece.choice.is_none() on:click=press>
                {counter(&piece.counter)}
                <span>{piece.caption}</span>
            </button>
        }
    };
    view! {
        <div
            class="fan paper"
            role="group"
            aria-label="Take part of the stack"
            node_ref=element
            style:left=move || place.read()[0].clone()
            style:top=move || place.read()[1].clone()
            style:width=move || place.read()[2].clone()
            style:transform-origin=move || place.read()[3..].join(" ")
        >
            <div class="leaves">{move || pieces.get().into_iter().enumerate().map(piece).collect_view()}</div>
            <button class="square" aria-label="Fold the stack" aria-keyshortcuts="Escape" on:click=move |_| shut()>
                {icon(icon::CLOSE)}
            </button>
        </div>
    }
}
