//! What the player has asked to be shown, as against what the game has put on the map.

use engine::{
    computer::Suggestion,
    screen::{Overlay, SpaceId},
};
use leptos::prelude::*;

use super::{
    Scene, arrows,
    geometry::{region_path, shape_path, translation},
};

const FAN: &str = "M-9 6l-2-11 7-1.5M9 6l2-11-7-1.5M-4.5-8h9v14h-9z";

#[derive(Clone, Copy)]
pub struct Accents {
    pub overlay: Memo<Option<Overlay>>,
    /// The space that the keys work on.
    pub cursor: RwSignal<Option<SpaceId>>,
    /// An area that has been looked up.
    pub found: RwSignal<Vec<SpaceId>>,
    pub suggestion: RwSignal<Option<Suggestion>>,
    /// The stack that another tap would fan out.
    pub fannable: Memo<Option<SpaceId>>,
}

impl Accents {
    pub fn put_away(self) {
        self.cursor.maybe_update(|cursor| cursor.take().is_some());
        self.found.maybe_update(|found| !std::mem::take(found).is_empty());
    }
}

#[component]
pub(super) fn Pointers(scene: Scene, accents: Accents) -> impl IntoView {
    let cased = |path: String| view! { <path class="casing" d=path.clone() /> <path d=path /> };
    let found = move || {
        let spaces = Some(accents.found.get()).filter(|spaces| !spaces.is_empty())?;
        Some(view! { <g class="found">{cased(region_path(&scene.board.read_value(), spaces))}</g> })
    };
    let suggested = move || {
        let (Suggestion { spaces, arrows, .. }, board) = (accents.suggestion.get()?, scene.board.read_value());
        let arrows = arrows::all(scene, &arrows);
        Some(
            view! { <g class="suggested"><g class="found">{cased(region_path(&board, spaces))}</g> <g inner_html=arrows /></g> },
        )
    };
    let cursor = move || {
        let board = scene.board.read_value();
        let space = board.spaces.get(accents.cursor.get()?.0)?;
        let outline = cased(shape_path(board.shape(space), if board.is_grid() { 1.04 } else { 1.0 }));
        Some(view! { <g class="cursor" data-cursor=space.id.clone() transform=translation(space.centre)>{outline}</g> })
    };
    let fan = move || {
        let place = translation(scene.board.read_value().centre(accents.fannable.get()?));
        Some(view! { <g class="fan-hint" transform=place + " translate(34 -36)"><circle r="16" /><path d=FAN /></g> })
    };
    view! { <g aria-hidden="true">{found} {suggested} {fan} {cursor}</g> }
}
