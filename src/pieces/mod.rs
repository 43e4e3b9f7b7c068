//! The cardboard and the dice, drawn the same on the map, in the bar and in the panels.

mod counter;
mod dice;

use engine::screen::Livery;
use leptos::prelude::*;

pub use self::{
    counter::{blank, captioned, counter, face, in_words},
    dice::{dice, dice_in_brief, dice_label},
};

/// A nation's tag in its colours.
pub fn flag(livery: Livery) -> impl IntoView {
    view! {
        <span class="flag" role="img" aria-label=livery.name style:background=livery.fill style:color=livery.ink>
            {livery.tag}
        </span>
    }
}
