//! The table: the map fills the screen, between a strip of status above and the bar of decisions below.

mod banners;
mod bar;
mod card;
mod computer;
mod consent;
mod export;
mod header;
mod history;
mod keys;
mod mail;
mod overlays;
mod panels;
mod row;
mod session;
mod sheet;
mod sitting;
mod stage;
mod throw;
mod tools;
mod tutorial;
mod umpire;

use catalog::Table;
use leptos::prelude::*;

use self::{
    banners::{RehearsalBanner, SandboxBanner},
    bar::Bar,
    card::Card,
    computer::{Computer, ComputerBar},
    consent::Consent,
    header::Header,
    history::HistoryBar,
    keys::Keys,
    mail::{AwayBar, Hold, ProposalBar, SealBar, Seating},
    overlays::{Curtain, Notices, Report, VerdictCard},
    panels::Panels,
    session::Mode,
    sitting::Sitting,
    stage::{Stage, TableMap},
    throw::ThrowBar,
    tools::Tools,
    tutorial::Tutorial,
    umpire::UmpireBar,
};
pub use self::{
    panels::{Calculator, Settings},
    session::Session,
};
use crate::{
    map::{Artwork, Camera},
    opening::Opened,
    route::Company,
    site::keep_in_bar,
};

/// The real game, or for a while a sandbox in front of it.
#[component]
pub fn TableScreen(opened: Opened) -> impl IntoView {
    let Opened { table, artworks, autosave, company } = opened;
    let seating = RwSignal::new(company != Company::Here);
    let real = Sitting::new(table, Some(autosave));
    let sandbox = StoredValue::new_local(None::<Box<dyn Table>>);
    let (camera, laid_out) = (Camera::new(&artworks), Trigger::new());
    let artworks = StoredValue::new(artworks);
    move || {
        laid_out.track();
        untrack(|| {
            let sitting = sandbox.write_value().take().map_or(real, |table| Sitting::new(table, None));
            let lay_out = Callback::new(move |()| laid_out.notify());
            let session = Session::new(sitting, sandbox, lay_out);
            view! {
                <Laid session camera artworks />
                <Show when=move || seating.get()><Seating session company open=seating /></Show>
            }
        })
    }
}

#[component]
fn Laid(session: Session, camera: Camera, artworks: StoredValue<Vec<Artwork>>) -> impl IntoView {
    document().set_title(&format!("{} · Hexfront", session.board.read_value().title));
    provide_context(session);
    let stage = Stage::new(session, camera);
    let computer = Computer::new(session, stage);
    provide_context(computer);
    let mode = Memo::new(move |_| (session.mode.get(), session.hold.get(), session.throw.read().is_some()));
    keep_in_bar(move || {
        mode.track();
        session.prompt.track();
        session.throw.track();
    });
    let bar = move || match mode.get() {
        (Mode::Play, Some(Hold::Away), _) => view! { <AwayBar session /> }.into_any(),
        (Mode::Play, Some(Hold::Seal), _) => view! { <SealBar session /> }.into_any(),
        (Mode::Play, Some(Hold::Proposal), _) => view! { <ProposalBar session /> }.into_any(),
        (Mode::Play, Some(Hold::Computer), _) => view! { <ComputerBar computer /> }.into_any(),
        (Mode::Play, None, false) => view! { <Bar session stage /> }.into_any(),
        (Mode::Play, None, true) => view! { <ThrowBar session /> }.into_any(),
        (Mode::History, ..) => view! { <HistoryBar session stage /> }.into_any(),
        (Mode::Umpire, ..) => view! { <UmpireBar session /> }.into_any(),
    };

    view! {
        <main class="table" class:sandbox=session.is_sandbox>
            <Header session />
            <TableMap session stage artworks />
            <Card session stage />
            <div class="stage" node_ref=stage.element>
                <SandboxBanner session />
                <RehearsalBanner session />
                <Curtain session />
                <Tools session stage />
                <Report session stage />
                <VerdictCard session />
                <Panels session stage />
                <Notices session />
            </div>
            <Tutorial session stage />
            {bar}
            <Consent session />
            <Keys session stage />
        </main>
    }
}
