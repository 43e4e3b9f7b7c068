//! The buttons that float over the map, and what they open there.

mod legend;
mod maps;

use leptos::prelude::*;

use self::{legend::Legend, maps::Maps};
use super::{
    session::{Panel, Session},
    stage::{Fan, Stage},
};
use crate::{
    icon::{self, icon},
    map::Overview,
    preferences::remembered,
};

const ZOOM_STEP: f64 = 1.4;

const LAYERS: &str = "M12 4l9 5-9 5-9-5zM3 14.5l9 5 9-5";
const OVERVIEW: &str = "M3 5h18v14H3zM11 11h7v5h-7z";
const FIND: &str = "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.5 15.5L21 21";
const NEXT: &str = "M3 7h10v10H3zM17 8l4 4-4 4";
const MORE: &str = "M5 12h.1M12 12h.1M19 12h.1";

#[component]
pub fn Tools(session: Session, stage: Stage) -> impl IntoView {
    let (inspecting, has_overview) = (session.inspecting, remembered::<bool>("overview"));
    // On a phone the spare tools wait behind a button.
    let unfolded = RwSignal::new(false);
    let toggle = |on: RwSignal<bool>| move || on.update(|on| *on = !*on);
    let last_lens = StoredValue::new(0);
    let toggle_overlay = move || match stage.lens.get_untracked() {
        Some(lens) => {
            last_lens.set_value(lens);
            stage.lens.set(None);
        }
        None => stage.lens.set(Some(last_lens.get_value())),
    };
    let has_overlay = Signal::derive(move || stage.lens.read().is_some());
    let all_have_acted = Memo::new(move |_| stage.still_to_act().is_empty());

    view! {
        <div class="tools" class:unfolded=unfolded>
            <div class="cluster">
                <Tool spare=true drawing=icon::PLUS name="Zoom in" keys="Plus =" press=move || stage.zoom(ZOOM_STEP) />
                <Tool spare=true drawing=icon::MINUS name="Zoom out" keys="-" press=move || stage.zoom(ZOOM_STEP.recip()) />
                <Tool drawing=icon::FIT name="Show the whole front" keys="W" press=move || stage.fit() />
            </div>
            <div class="cluster">
                <Tool spare=true drawing=icon::INSPECT name="Inspect" keys="I" on=inspecting press=toggle(inspecting) />
                <Tool spare=true drawing=FIND name="Search" keys="/" press=move || session.panel.set(Some(Panel::Find)) />
                <Tool spare=true drawing=OVERVIEW name="Overview" keys="V" on=has_overview press=toggle(has_overview) />
                <Tool spare=true drawing=LAYERS name="Overlays" keys="O" on=has_overlay press=toggle_overlay />
            </div>
            <div class="cluster unfolder">
                <Tool drawing=MORE name="All tools" on=unfolded press=toggle(unfolded) />
            </div>
            <div class="cluster" hidden=all_have_acted>
                <Tool drawing=NEXT name="Next unit to act" keys="N" press=move || stage.next_to_act() />
            </div>
        </div>
        <div class="map-corner">
            <Maps session stage />
            <For each=move || has_overview.get().then(|| stage.camera.map.get()) key=|&map| map let(_)>
                <Overview board=session.board view=session.view camera=stage.camera clear=move || stage.clear() />
            </For>
            <Show when=move || has_overlay.get()><Legend session stage /></Show>
        </div>
        <Fan session stage />
    }
}

#[component]
fn Tool(
    drawing: &'static str,
    name: &'static str,
    #[prop(optional)] keys: Option<&'static str>,
    #[prop(optional)] spare: bool,
    #[prop(optional, into)] on: Option<Signal<bool>>,
    press: impl Fn() + 'static,
) -> impl IntoView {
    let key = keys.and_then(|keys| keys.split(' ').next()).map(|key| format!(" ({})", key.replace("Plus", "+")));
    view! {
        <button
            class="square"
            class:spare=spare
            aria-label=name
            title=format!("{name}{}", key.unwrap_or_default())
            aria-keyshortcuts=keys
            aria-pressed=move || on.map(|on| on.get().to_string())
            on:click=move |_| press()
        >
            {icon(drawing)}
        </button>
    }
}
