//! The table: the map fills the screen, between a strip of status above and the bar of decisions below.

mod bar;
mod card;
mod header;
mod overlays;
mod panels;
mod session;
mod sheet;
mod stage;
mod tools;

use leptos::prelude::*;

use self::{
    bar::Bar,
    card::Card,
    header::Header,
    overlays::{Curtain, Notices, Report, VerdictCard},
    panels::Panels,
    session::Session,
    stage::Stage,
    tools::Tools,
};
use crate::{
    map::{Camera, Map},
    opening::Opened,
};

#[component]
pub fn TableScreen(opened: Opened) -> impl IntoView {
    let Opened { table, board, artwork, autosave } = opened;
    document().set_title(&format!("{} · Hexfront", board.title));
    let session = Session::new(table, board, autosave);
    let stage = Stage::new(session, Camera::new(artwork.bounds));

    view! {
        <main class="table">
            <Header session />
            <Map
                artwork
                board=session.board
                view=session.view
                prompt=session.prompt
                camera=stage.camera
                tap=move |space| session.tap(space)
                inspect=move |space| session.inspect(space)
            />
            <Card session stage />
            <div class="stage" node_ref=stage.element>
                <Curtain session />
                <Tools session stage />
                <Report session stage />
                <VerdictCard session />
                <Panels session stage />
                <Notices session />
            </div>
            <Bar session />
        </main>
    }
}
