//! What opens on demand at the side of the map.

mod calculator;
mod data;
mod figures;
mod find;
mod key;
mod log;
mod menu;
mod orders;
mod settings;
mod sheets;
mod tracks;

use engine::screen::SpaceId;
use leptos::prelude::*;

pub use self::{calculator::Calculator, log::log_line, settings::Settings};
use self::{
    data::OwnData,
    figures::Figures,
    find::Find,
    key::Key,
    log::Log,
    menu::Menu,
    orders::StandingOrders,
    sheets::{Inspection, Sheets},
    tracks::Tracks,
};
use super::{
    mail::Seats,
    session::{Panel, Session},
    stage::Stage,
};
use crate::icon::{self, icon};

#[component]
pub fn Panels(session: Session, stage: Stage) -> impl IntoView {
    let open = Memo::new(move |_| session.panel.get());
    // Kept here, so that the charts reopen where they were left.
    let sheet = RwSignal::new(String::new());
    let directory = StoredValue::new(None);

    let draw = move |panel: Panel| {
        let page = |body: AnyView| {
            view! { <div class="scroll" class:newest-last=panel == Panel::Log tabindex="0">{body}</div> }.into_any()
        };
        let (name, body) = match panel {
            Panel::Tracks => ("Tracks", page(view! { <Tracks session /> }.into_any())),
            Panel::Log => ("Log", page(view! { <Log session stage /> }.into_any())),
            Panel::Sheets => ("Charts", view! { <Sheets session chosen=sheet /> }.into_any()),
            Panel::Key => ("Key", page(view! { <Key session stage /> }.into_any())),
            Panel::Menu => ("More", page(view! { <Menu session stage /> }.into_any())),
            Panel::Find => ("Find", page(view! { <Find session stage directory /> }.into_any())),
            Panel::Figures => ("Plots and dice", page(view! { <Figures session /> }.into_any())),
            Panel::Calculator => {
                let game = session.peek(|table| table.summary().game);
                ("Odds calculator", page(view! { <Calculator game /> }.into_any()))
            }
            Panel::Data => ("Map, charts and scenario", page(view! { <OwnData session /> }.into_any())),
            Panel::Settings => ("Settings", page(view! { <Settings /> }.into_any())),
            Panel::Seats => ("Seats and mail", page(view! { <Seats session /> }.into_any())),
            Panel::Orders(space) => ("Standing orders", page(view! { <StandingOrders session space /> }.into_any())),
            Panel::Space(space) => {
                ("Inspection", page(view! { <Inspection session space /> {exceptions(session, space)} }.into_any()))
            }
        };
        let inspected = if let Panel::Space(space) = panel { Some(space) } else { None };
        let element = crate::site::visit(move || session.panel.set(None));
        view! {
            <aside
                node_ref=element
                tabindex="-1"
                class="panel paper"
                class:left=inspected.is_some_and(|space| stage.is_on_right(space))
                class:inspection=inspected.is_some()
                aria-label=name
            >
                <header>
                    <h2>{name}</h2>
                    <button class="square" aria-label="Close" aria-keyshortcuts="Escape" on:click=move |_| session.panel.set(None)>
                        {icon(icon::CLOSE)}
                    </button>
                </header>
                {body}
            </aside>
        }
    };
    // Each panel is a new element, so that it opens at its top.
    view! { <For each=move || open.get() key=|&panel| panel children=draw /> }
}

/// The way to a space's standing orders, where any could be given and would be followed.
fn exceptions(session: Session, space: SpaceId) -> Option<impl IntoView> {
    let is_worth_it = session.peek(|table| {
        let (here, is_by_mail) = (table.here(), table.places().iter().any(|place| place.is_by_mail()));
        here.iter().any(|seat| (is_by_mail || table.orders(seat).also_here) && !table.subjects(seat, space).is_empty())
    });
    let open = move |_| session.panel.set(Some(Panel::Orders(Some(space))));
    is_worth_it.then(|| view! { <button on:click=open>"Standing orders here"</button> })
}
